"""When a rule applies. What only the table can judge, such as range, becomes a question for the GM."""

from typing import NamedTuple

from mechanics.core.abilities.prose.draft import Draft, Who
from mechanics.core.abilities.prose.fiction import is_fiction, is_harmless
from mechanics.core.abilities.prose.grammar import (
    Data,
    UnreadError,
    fits,
    holds,
    need,
    number,
    starts,
    traits,
)
from mechanics.core.abilities.prose.plain import shown


class _Event(NamedTuple):
    wording: str
    when: str
    they: Who
    other: str = ""
    whose: str = ""
    given: Data = {}


_ATTACK = "(?:an? |their |its )?(?P<standard>standard )?attack(?: roll)?"
_OWN_ATTACK = "(?:@'s|an?(?=[a-z ]+ (?:by|from) @)) (?P<standard>standard )?attacks?(?: (?:by|from) @)?"
_HURT = (
    "(?:(?P<severity>minor|major|severe)(?P<greater> or (?:greater|higher|more))? )?(?P<type>{type} )?damage"
)
_HP = "(?:(?P<marked>{n}) or more |(?P<fewer>{n}) or fewer |an? |any )?hp"
_BY_ATTACK = "(?P<attack> from an? (?:successful )?attack(?: against them)?)?"
_NEAR = "(?P<near> within {range}(?: of @)?)?"
_PC = f"an? (?:pc|character|creature){_NEAR}"
_FOE = f"an? {{foe}}{_NEAR}"
_ALLY = f"(?:an ally|another adversary){_NEAR}"
_VICTIM = "(?: against)?(?: an? (?P<state>{state} )?(?P<foe>{foe}))?"
_RESULT = (
    "(?P<result>(?:rolls (?:a (?:failure|success)(?: with (?:hope|fear))?|with (?:hope|fear))|"
    "(?:fails|succeeds) with (?:hope|fear)|fails (?:a|an action) roll))"
)
_SUFFERER = "(?:an? )?(?P<foe>{foe})(?: who)?"
_WOUNDS = {"attack": True, "marked": 1}
_EVENTS = (
    _Event(
        f"@ (?:makes? a successful|succeeds? on|successfully makes?|hits? with) {_ATTACK}{_VICTIM}",
        "hits",
        Who.SELF,
        "target",
    ),
    _Event(f"@ hits?{_VICTIM}", "hits", Who.SELF, "target"),
    _Event(f"@ (?:misses|miss|fails?)(?: on| with)? {_ATTACK}{_VICTIM}", "misses", Who.SELF, "target"),
    _Event(f"@ misses{_VICTIM}", "misses", Who.SELF, "target"),
    _Event(f"@ (?:makes? {_ATTACK}|attacks){_VICTIM}", "attacks", Who.SELF, "target"),
    _Event(f"making {_ATTACK}", "attacks", Who.SELF, "target"),
    _Event(f"rolling damage for {_OWN_ATTACK}", "dealing damage", Who.SELF, "target", given={"attack": True}),
    _Event(
        f"{_OWN_ATTACK} causes an? {{foe}} to mark hp", "deals damage", Who.TARGET, "target", given=_WOUNDS
    ),
    _Event(f"{_SUFFERER} marks? hp from {_OWN_ATTACK}", "deals damage", Who.TARGET, "target", given=_WOUNDS),
    _Event(
        f"{_SUFFERER} takes? damage from {_OWN_ATTACK}",
        "deals damage",
        Who.TARGET,
        "target",
        given={"attack": True},
    ),
    _Event(f"{_SUFFERER} takes? damage from @", "deals damage", Who.TARGET, "target"),
    _Event(f"@ deals? {_HURT}(?: to an? (?P<foe>{{foe}}))?", "deals damage", Who.SELF, "target"),
    _Event(f"@ takes? {_HURT}{_BY_ATTACK}", "damaged", Who.SELF, "attacker"),
    _Event(f"{_FOE} deals {_HURT} to @", "damaged", Who.TARGET, "target or attacker"),
    _Event(
        "@ (?:marks? {their} last hp|{is} (?:defeated|destroyed|killed)|dies)",
        "defeated",
        Who.SELF,
        "attacker",
    ),
    _Event("@ marks? hp from (?P<type>{type} )damage", "damaged", Who.SELF, "attacker", given={"marked": 1}),
    _Event(f"@ marks? {_HP}{_BY_ATTACK}", "marks hp", Who.SELF, "attacker"),
    _Event(
        "@ {has} (?:marked )?(?P<total>{n}) or more (?:of {their} hp|hp marked|marked hp)",
        "marks hp",
        Who.SELF,
    ),
    _Event(
        f"{_FOE} (?:makes a successful attack against|hits) @", "is hit", Who.TARGET, "target or attacker"
    ),
    _Event(
        f"a successful attack{_NEAR} against @|@ {{is}} hit(?: by an attack)?",
        "is hit",
        Who.UNCLEAR,
        "attacker",
    ),
    _Event(
        f"{_FOE} (?:misses|fails an attack(?: roll)? against) @",
        "is missed",
        Who.TARGET,
        "target or attacker",
    ),
    _Event(f"{_FOE} (?:attacks|makes an attack against) @", "attacked", Who.TARGET, "target or attacker"),
    _Event("@ {is} attacked", "attacked", Who.SELF, "attacker"),
    _Event(
        "@ (?:{is} (?:spotlighted|in the spotlight)|takes? the spotlight)|you spotlight @",
        "spotlight",
        Who.SELF,
    ),
    _Event("@ (?:(?:enters?|appears? in) the (?:scene|battlefield)|first appears?)", "arrives", Who.SELF),
    _Event(f"{_PC} {_RESULT}", "rolls", Who.TARGET, "target", "pc"),
    _Event(f"{_PC} makes an? (?:action|(?P<traits>{{traits}})) roll", "rolls", Who.TARGET, "target", "pc"),
    _Event(f"{_PC} makes an attack(?: roll)?", "attacks", Who.TARGET, "character", "pc"),
    _Event(f"an? (?:pc|character){_NEAR} takes {_HURT}", "damaged", Who.TARGET, "target", "pc"),
    _Event(f"{_PC} spends (?:a )?hope", "spends hope", Who.TARGET, "target", "pc"),
    _Event(f"{_ALLY} (?:dies|is defeated)", "defeated", Who.UNCLEAR, whose="ally"),
    _Event(f"{_ALLY} deals damage(?: to (?:an? )?{{foe}})?", "dealing damage", Who.UNCLEAR, whose="ally"),
    _Event(
        f"{_FOE} takes damage from (?:another|a different) adversary",
        "dealing damage",
        Who.UNCLEAR,
        whose="ally",
    ),
    _Event(f"you spotlight {_ALLY}", "spotlight", Who.UNCLEAR, whose="ally"),
)
_NEXT_SEVERITY = {"minor": "major", "major": "severe"}


def read_trigger(draft: Draft, words: str) -> bool:
    """False if the words start with no event that the engine sees."""
    for event in _EVENTS:
        if found := starts(f"(?:{event.wording})(?= |$)", words):
            break
    else:
        return False
    said = {name: held for name, held in found.groupdict().items() if held}
    draft.rule |= {"when": event.when} | ({"whose": event.whose} if event.whose else {})
    draft.other = event.other
    draft.they = Who.UNCLEAR if event.they is Who.SELF and "foe" in said else event.they
    draft.test(event.given | _tests(said))
    if "fewer" in said:  # which includes none
        draft.rule["when"] = "damaged"
    if "near" in said:
        _qualify(draft, said["near"])
    _qualify(draft, words[found.end() :])
    return True


def _tests(said: dict[str, str]) -> Data:
    tests: Data = {name: True for name in ("standard", "attack") if name in said}
    if severity := said.get("severity"):
        tests["severity"] = severity
        if "greater" not in said and severity in _NEXT_SEVERITY:
            tests["severity_below"] = _NEXT_SEVERITY[severity]
    if "type" in said:
        tests["type"] = said["type"].strip()
    if "marked" in said:
        tests["marked"] = number(said["marked"])
    if "fewer" in said:
        tests["marked_below"] = number(said["fewer"]) + 1
    if "total" in said:
        tests["hp_marked"] = number(said["total"])
    if "state" in said:
        tests["target_has"] = said["state"].strip().title()
    if said.get("foe", "").startswith("pc"):
        tests["target"] = "pc"
    if "traits" in said:
        tests["trait"] = traits(said["traits"])
    if result := said.get("result"):
        stems = {"fail": "failure", "succe": "success", "hope": "hope", "fear": "fear"}
        tests["result"] = [word for stem, word in stems.items() if stem in result]
    return tests


def _qualify(draft: Draft, words: str) -> None:
    if words.endswith(" for the first time"):
        need("uses" not in draft.rule and "whose" not in draft.rule)
        draft.rule["uses"] = 1
        words = words.removesuffix(" for the first time")
    if not words:
        return
    if found := fits("(?: while| from)? (within {range})(?: of @)?", words):
        who = "the attacker" if "attacker" in draft.other else "the target"
        who = {"pc": "the character", "ally": "the ally"}.get(draft.rule.get("whose", ""), who)
        if draft.rule["when"] == "dealing damage":
            who = "the target"
        draft.test({"ask": f"Is {who} {shown(found[1])}?"})
    elif found := fits(" (?:and|while) (.+)", words):
        need(draft.they is Who.SELF or not starts("they|it |{state}", found[1]))
        draft.test(circumstance(found[1]))
    else:
        # "Or" may bring in a second trigger, and the rest a limit or a delay.
        need(starts(" (?:from|with|against|that) ", words))
        need(not holds(r"\b(?:or|first|next|time|per)\b", words))
        draft.test({"ask": f"{'Is it one' if words.startswith(' that') else 'Is it'}{shown(words)}?"})


def circumstance(words: str) -> Data:
    """Tests for what follows "while" or "if"."""
    if found := fits("(?:{it}(?: {is}|'re|'s) )?({state})", words):
        return {"has": found[1].title()}
    if found := fits("the target is ({state})", words):
        return {"target_has": found[1].title()}
    if fits("{it} {has} any marked hp", words):
        return {"hp_marked": 1}
    if found := fits("{it} {has} ({n}) or (more|fewer) (?:marked hp|hp marked)", words):
        return (
            {"hp_marked": number(found[1])}
            if found[2] == "more"
            else {"hp_marked_below": number(found[1]) + 1}
        )
    if found := fits(
        "(?:{it}(?: {is}|'re|'s) )?"
        "((?:[a-z]+(?:ing|ed)|(?:with)?in|on|under(?:water|ground)|airborne)(?: .+)?)",
        words,
    ):
        need(is_fiction(found[1]))
        return {"ask": f"Is it {shown(found[1])}?"}
    if found := fits("(.+?) ({is}) ((?:within|in|on) .+)", words):
        return {"ask": f"{found[2].title()} {shown(found[1])} {shown(found[3])}?"}
    raise UnreadError


def read_occasion(draft: Draft, words: str, *, event: bool) -> None:
    """What follows "when", "if" or "while", up to the comma."""
    if found := fits("(@ {is} {state}) when they (.+)", words):
        draft.test(circumstance(found[1]))
        words = f"@ {found[2]}"
    if event and not draft.triggered and read_trigger(draft, words):
        return
    mover = fits("(@|an? {foe}) ((?:moves?|sees?) .+?)(?: to make an attack)?", words)
    if (
        event and mover and is_harmless(mover[2].replace("sees a", "sees"))
    ):  # only the table sees it: a button
        need(not draft.triggered)
        draft.they = Who.SELF
        if mover[1] != "@":
            draft.aim(mover[1])
        return
    draft.test(circumstance(words))
    if words.startswith("@"):
        draft.they = Who.SELF if not holds(r"\b(?:{foe}|ally)\b", words) else Who.UNCLEAR
