"""A run of clauses, each an effect: "deal 2d6 magic damage and the target must mark a Stress"."""

from itertools import chain

from mechanics.core.abilities.prose import fiction
from mechanics.core.abilities.prose.conditions import ROLLS, UNTIL, explained, hinder, impose
from mechanics.core.abilities.prose.draft import Draft, Handler, Who
from mechanics.core.abilities.prose.grammar import (
    Data,
    Found,
    Phrases,
    amount,
    fits,
    holds,
    need,
    starts,
    traits,
)
from mechanics.core.abilities.prose.harm import HARM
from mechanics.core.abilities.prose.plain import shown
from mechanics.core.abilities.prose.prices import cost
from mechanics.core.abilities.prose.summons import SUMMONS, summon

_OPENERS: Phrases[Handler] = Phrases()  # these lead straight in to the rest of their clause
_CLAUSES: Phrases[Handler] = Phrases("{end}")
_JOINT = "(?:,? (?:and|but|then)|,) "
_HOW = "(?: (?:in|by|within) (?:@(?:'s)?|the|[a-z]+)(?: (?!until|and|for|when|if|while|unless)[a-z]+){0,2})?"


def read_clauses(draft: Draft, words: str) -> None:
    while True:
        if (rest := _apply(draft, words, HARM, _CLAUSES)) is None:
            if (rest := _apply(draft, words, _OPENERS)) is not None:
                words = rest
                continue
            stop = holds("$|,| and | but | then | to (?=make|attack|deal|clear|force)", words)
            assert stop
            fiction.skip(draft, words[: stop.start()])
            rest = words[stop.start() :]
            rest = f",{rest[3:]}" if rest.startswith(" to ") else rest
        if not rest or (rest.startswith(" as ") and fiction.is_fiction(rest)):
            return
        joint = starts(_JOINT, rest)
        need(joint)
        words = rest[joint.end() if joint else 0 :]


def _apply(draft: Draft, words: str, *tables: Phrases[Handler]) -> str | None:
    for handler, found in chain.from_iterable(phrases.at(words) for phrases in tables):
        if handler(draft, found) is not False:
            return words[found.end() :]
    return None


def _sized(effect: Data, words: str | None) -> Data:
    return effect if amount(words) == "1" else effect | {"amount": amount(words)}


def _may(draft: Draft, words: str) -> None:
    if starts("(?:also )?{pay}", words):  # a cost is a choice already
        return
    if draft.effects:
        draft.enter(draft.once({"offer": draft.feature.title[:60]}), "then")
    elif draft.triggered:
        draft.rule["optional"] = True


@_OPENERS("(?:also|then|immediately|additionally,|must) ")
def _filler(draft: Draft, found: Found) -> None:
    pass


@_OPENERS(
    "({pay})(?: before the attack roll| instead of spending (?:a )?fear(?= to spotlight))?( to | and"
    " |, then |: |, (?=attack |make |summon |deal |all |each ))"
)
def _pay(draft: Draft, found: Found) -> bool:
    if draft.subject not in (Who.GM, Who.SELF):
        return False
    if found[2] != " to " and "fear" not in found[1]:
        if draft.subject is Who.SELF:
            return False
        need(not draft.effects and not draft.triggered)
    if draft.effects:
        need(not draft.for_each)
        draft.enter(draft.add({"offer": draft.feature.title[:60], "cost": cost(found[1])}), "then")
    else:
        paid = draft.rule.setdefault("cost", {})
        need(not paid.keys() & cost(found[1]).keys())
        paid |= cost(found[1])
    draft.subject = Who.GM
    return True


@_OPENERS("you (?:({can}) |must )?")
def _gm(draft: Draft, found: Found) -> None:
    draft.subject = Who.GM
    if found[1]:
        _may(draft, found.string[found.end() :])


@_OPENERS("(?:have )?(@|they|it) (?:({can}) )?", "have (them) ()")
def _pronoun(draft: Draft, found: Found) -> None:
    draft.subject = Who.SELF if found[1] == "@" else draft.they
    if found[1] == "it":
        draft.subject = Who.SELF if draft.they is Who.SELF else Who.UNCLEAR
    if draft.subject is Who.TARGET:
        draft.aim("they")
    elif draft.they is Who.TARGET and found[1] == "@":
        draft.they = Who.UNCLEAR
    if found[2]:
        need(draft.subject is Who.SELF)
        _may(draft, found.string[found.end() :])


@_OPENERS("(?:forc|caus)(?:e|es|ing) ({whom}) to ", "(?:makes?|making|leaving) ({whom}) ", "({whom}) ")
def _target(draft: Draft, found: Found) -> None:
    if draft.effects and "results" in draft.effects[-1] and not fits("{known}", found[1]):
        # Whom it strikes is worth asking only if the die says so.
        need(not draft.other and "targets" not in draft.rule and fits("all {foe}{where}{0,2}", found[1]))
        draft.enter(draft.add({"offer": draft.feature.title[:60], "targets": "several"}), "then")
        draft.other, draft.for_each = "target", False
    else:
        draft.aim(found[1])
    draft.subject = Who.TARGET


@_OPENERS(r"(?:succeed on|makes?) (?:an? )?({traits})( reaction)? roll(?: \(([0-9]{1,2})\))? or ")
def _call_or(draft: Draft, found: Found) -> None:
    nested = draft.roll
    _call(draft, found)
    if "tries to" not in draft.feature.text:  # rolling to avoid something is a reaction
        draft.effects[-1].pop("action", None)
    draft.enter(draft.effects[-1], "fail")
    draft.for_each = draft.several
    if nested:  # a later "on a failure" could mean either roll
        draft.roll = None


@_CLAUSES(r"makes? (?:an? )?({traits})( reaction)? roll(?: \(([0-9]{1,2})\))?(?: to see [a-z ]+$)?")
def _call(draft: Draft, found: Found) -> None:
    need(draft.subject is Who.TARGET)
    effect: Data = {"call": traits(found[1])} | ({} if found[2] else {"action": True})
    draft.roll = draft.at_target(effect | ({"difficulty": int(found[3])} if found[3] else {}))


@_CLAUSES(
    "(?:makes?|making) (?:an? |{their} )?(?:(?P<standard>standard )|melee |ranged )?attack(?: roll)?"
    "(?: with (?P<edge>{edge}))?(?: against (?P<whom>{whom}))?"
    "(?: with (?P<late>{edge}))?(?: using @'s [a-z ]{1,40}$)?",
    "attacks? (?:against )?(?P<whom>{whom})(?: with (?P<edge>{edge}))?",
)
def _attack(draft: Draft, found: Found) -> None:
    said = found.groupdict()
    draft.by_owner()
    need(not draft.roll and (said["whom"] or not draft.other))
    draft.aim(said["whom"] or ("the target" if "targets" in draft.rule else "a target"))
    effect = {"attack": "standard" if said.get("standard") else "roll"}
    edge = said["edge"] or said.get("late")
    draft.roll = draft.at_target(effect | ({"edge": edge} if edge else {}))


@_CLAUSES("(?:choose|pick|target) (?:({picked})|an? (?:(group)|point|spot|area){where}{0,2})")
def _choose(draft: Draft, found: Found) -> None:
    draft.by_owner()
    if found[1] or found[2]:
        draft.aim(found[1] or "all targets")


@_CLAUSES(
    r"(?:marks?|marking) (?:({amount}) )?(?:additional |extra )?(stress|hp|armor)"
    r"(?:(?<=armor) slots?(?: without (?:receiving|gaining) (?:its|their) benefits?)?"
    r"(?: \(they can still use armor[a-z ]*\))?)?"
)
def _mark(draft: Draft, found: Found) -> bool:
    if draft.subject is Who.GM:
        if found.end() < len(found.string):
            return False
        need(not draft.effects and not draft.triggered and "cost" not in draft.rule)
        need(fits("{pay}", found[0]))
        draft.rule["cost"] = cost(found[0])
        return True
    # Marking HP in answer to marking HP would never end.
    need(not (draft.subject is Who.SELF and draft.rule.get("when") == f"marks {found[2]}"))
    draft.on_subject(_sized({"mark": found[2]}, found[1]))
    return True


@_CLAUSES("spend (?:{n} )?fear$")
def _spend(draft: Draft, found: Found) -> None:
    need(draft.subject is Who.GM and not draft.effects and "cost" not in draft.rule)
    draft.rule["cost"] = cost(found[0])


@_CLAUSES(
    "(?:clear|heal|regain|recover)(?:s|ing)? ({amount}|all) (hp|stress)"
    "(?: (and|or) ({amount}|all) (hp|stress))?"
)
def _clear(draft: Draft, found: Found) -> None:
    need(draft.subject is not Who.UNCLEAR)
    if draft.subject is Who.TARGET:  # "it takes damage, and clear a HP" turns back to the GM
        need(starts("[a-z]+s ", found[0]) or not draft.branch)
    else:
        need(not (draft.bystander and starts("[a-z]+ing |heal", found[0])))
    need(found[0].startswith("clear") or not starts("regain.*stress", found[0]))  # which way is unclear
    whose = {"to": "target"} if draft.subject is Who.TARGET else {}
    pairs = [found.group(1, 2), found.group(4, 5)][: 1 + bool(found[3])]
    effects = [_sized({"clear": track} | whose, size) for size, track in pairs]
    if found[3] == "or":
        need(not whose)
        effects = [{"choose": {shown(f"Clear {effect['clear']}"): [effect] for effect in effects}}]
    for effect in effects:
        (draft.at_target if whose else draft.once)(effect)


@_CLAUSES("(marks? {amount} (?:stress|hp)|loses? {amount} hope) or ((?:take|mark|lose) [^,]+)$")
def _either(draft: Draft, found: Found) -> None:
    need(draft.subject is Who.TARGET and " and " not in found[2] and not draft.branch)
    branch, options = draft.branch, {}
    for words in found.groups():
        read_clauses(draft, words)
        need(len(branch) == 1)
        options[shown(words.capitalize())] = [branch.pop()]
    draft.at_target({"choose": options, "by": "target"})


@_CLAUSES("(?:loses?|losing) (?:({amount}|all) )?hope")
def _lose_hope(draft: Draft, found: Found) -> None:
    need(draft.subject is Who.TARGET)
    draft.at_target({"lose_hope": amount(found[1])})


@_CLAUSES("gains? (?:({amount}) )?hope")
def _gain_hope(draft: Draft, found: Found) -> None:
    need(draft.subject is Who.TARGET)
    draft.at_target({"gain_hope": amount(found[1])})


@_CLAUSES("(gain|lose) (?:({amount}) )?fear( for each)?")
def _fear(draft: Draft, found: Found) -> None:
    need(draft.subject is Who.GM and draft.for_each == bool(found[3]))
    draft.add({f"{found[1]}_fear": amount(found[2])})


@_CLAUSES(
    f"(?:(?:{{is}}|be|becomes?|becoming) )?(?:temporarily )?({{state}})(?: and ({{state}}))?"
    f"(?P<how>{_HOW}){UNTIL}"
)
def _become(draft: Draft, found: Found) -> None:
    if draft.subject is Who.GM and found[0].startswith("become ") and not draft.effects:
        draft.subject = Who.SELF
    elif draft.subject is Who.GM and draft.beaten and starts("restrained|vulnerable", found[0]):
        draft.subject = Who.TARGET
    need(fiction.is_fiction(found["how"]))
    impose(draft, [name for name in found.group(1, 2) if name], found)


@_CLAUSES(f"(?:(?:{{is}}|be|becomes?|becoming) )?(?:temporarily )?([a-z]+){UNTIL}")
def _become_named(draft: Draft, found: Found) -> bool:
    if found[1] not in explained(draft):
        return False
    impose(draft, [found[1]], found)
    return True


@_CLAUSES(f"(?:temporarily )?([a-z]{{3,}}?)(?:e?s|e|ing)? ({{whom}}){UNTIL}")
def _inflict(draft: Draft, found: Found) -> bool:
    forms = (f"{found[1]}ed", f"{found[1]}{found[1][-1]}ed")
    name = next((name for name in ("restrained", *explained(draft)) if name in forms), None)
    if not name:
        return False
    draft.by_owner()
    draft.aim(found[2])
    subject, draft.subject = draft.subject, Who.TARGET
    impose(draft, [name], found)
    draft.subject = subject
    return True


@_CLAUSES(f"(?:{{has}}|gains?) ({{edge}}) on (?:their next (action|attack)(?: roll)?|({ROLLS}){UNTIL})")
def _edge(draft: Draft, found: Found) -> None:
    if found[2]:
        hinder(draft, found[1], f"{found[2]} rolls", f"their next {found[2]}")
    else:
        hinder(draft, found[1], found[3], found["until"])


@_CLAUSES("the target's next (action|attack)(?: roll)? has ({edge})")
def _next_edge(draft: Draft, found: Found) -> None:
    draft.aim("the target")
    draft.subject = Who.TARGET
    hinder(draft, found[2], f"{found[1]} rolls", f"their next {found[1]}")


_PUSHED = {"knock": "knocked", "push": "pushed", "pull": "pulled", "drag": "dragged", "throw": "thrown"}
_AWAY = (
    "(?: back| away)? (?:to|into) {range}(?: of (?:@|where they were))?| back| over| down| out of the area"
)


@_CLAUSES(f"(?:(?:{{is}}|be) )?((?:{'|'.join(_PUSHED.values())})(?:{_AWAY}))")
def _moved(draft: Draft, found: Found) -> None:
    need(draft.subject is Who.TARGET)
    draft.at_target({"move": f"is {shown(found[1])}"})


@_CLAUSES(f"({'|'.join(_PUSHED)})(?:e?s|g?ing)? ({{whom}})({_AWAY})")
def _move(draft: Draft, found: Found) -> None:
    draft.by_owner()
    draft.aim(found[2])
    draft.at_target({"move": f"is {_PUSHED[found[1]]}{shown(found[3])}"})


@_CLAUSES("(?:aren't|isn't|{is} not) (?:moved|knocked back)")
def _unmoved(draft: Draft, found: Found) -> None:
    need(draft.subject is Who.TARGET and draft.branch is (draft.roll or {}).get("success"))


@_CLAUSES("(?:{is}|be) [a-z]+ed (?:in|by|with) [a-z ]+(?=, (?:making|taking|becoming) )")
def _described(draft: Draft, found: Found) -> bool:
    """What that means in the rules comes next."""
    return fiction.is_fiction(found[0])


@_CLAUSES(
    "(?:takes? the spotlight|(?:be|{is}) spotlighted)(?: again)?",
    "spotlight @(?! and up to| and {amount} )(?: again)?(?: as an additional gm move)?"
    "(?: instead of spending (?:a )?fear)?",
)
def _spotlight(draft: Draft, found: Found) -> None:
    draft.by_owner()
    need(not any("summon" in effect for effect in draft.effects))
    draft.once({"spotlight": True})


@_CLAUSES(
    "spotlight (@ and )?(?:up to )?({amount}|all) (?:other )?"
    "(?:ally|allies|adversary|adversaries){where}{0,2}"
)
def _spotlight_allies(draft: Draft, found: Found) -> None:
    draft.by_owner()
    most = amount(found[2])
    draft.pick("ally" if most == "1" else "allies", "" if most in ("1", "all") else most)
    if found[1]:
        draft.once({"spotlight": True})
    draft.at_target({"spotlight": True, "to": "target"})


@_CLAUSES("roll (?:an? |1)?d([0-9]{1,3})")
def _roll(draft: Draft, found: Found) -> None:
    need(draft.subject is Who.GM)
    draft.once({"roll": f"1d{found[1]}", "results": {}})


@_CLAUSES("(?:activate|start) (?:the countdown|it)")
def _activate(draft: Draft, found: Found) -> None:
    need(draft.subject is Who.GM and draft.feature.countdown)
    draft.once(draft.feature.countdown or {})
    if "hp_marked" in draft.given:  # that stays true, and would start it afresh with every wound
        draft.rule.setdefault("uses", 1)


_CLAUSES(*SUMMONS)(summon)
