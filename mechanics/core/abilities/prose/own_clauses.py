"""The effects that a character's text can name, each as one clause."""

from collections.abc import Callable

from mechanics.core.abilities.prose.grammar import (
    Data,
    Found,
    Phrases,
    amount,
    damage,
    fits,
    holds,
    need,
    traits,
)
from mechanics.core.abilities.prose.own_draft import Own
from mechanics.core.abilities.prose.plain import shown

FOES = (
    r"(?:all(?: other)?|each|any number of|a group of|(?:up to )?{n}) (?:{foe}|adversary|adversaries)"
    r"(?: in front of you)?(?: within {range}(?: of you)?)?"
)
_TRACK = "hp|stress|armor slots?"
_STATS = {
    "evasion": "evasion", "armor score": "armor score", "proficiency": "proficiency",
    "damage thresholds": "thresholds", "thresholds": "thresholds", "attack rolls": "attacks",
    "action rolls": "actions", "reaction rolls": "reactions", "spellcast rolls": "spellcast",
    "severe threshold": "severe threshold", "severe damage threshold": "severe threshold",
    "major threshold": "major threshold", "major damage threshold": "major threshold",
    "all of your character traits": "traits", "all your traits": "traits", "damage rolls": "damage",
}  # fmt: skip
_STAT = f"(?:your )?({'|'.join(_STATS)}|{{trait}})"
_OWN_NUMBER = "your (proficiency|level|tier|spellcast|{trait})(?: trait)?"
_LASTS: dict[str, Data] = {
    "your next rest": {"until": "rest"}, "you rest": {"until": "rest"},
    "your next long rest": {"until": "lifted", "ends": "long rest"},
    "the end of the scene": {"until": "scene"}, "the scene ends": {"until": "scene"},
}  # fmt: skip
_UNTIL = f"(?: until ({'|'.join(_LASTS)}))?"
_FROM_THE_START = "(?: at character creation)?"
_GAINS = "(?:you )?(?:gain|have|get) "
_SELF = "(?:you )?(?:immediately )?"
_THEM = "(?:the target|that target|they|targets you succeed against) (?:must |also )?"


clause: Phrases[Callable[[Own, Found], None]] = Phrases("(?=$|,| and | then | as )")


def _you(found: Found) -> bool:
    return found[0].startswith("you ")


def _dealt(words: str, using: str | None) -> str:
    """With a trait or Proficiency, that is the number of dice."""
    written = damage(words)
    if not using:
        return written
    need(fits("1d.*", written))
    return f"{{{using}}}{written[1:]}"


_USING = "(?: using your (proficiency|spellcast)(?: trait)?)?"


@clause(
    rf"make an? (spellcast|{{traits}}) roll(?: \(([0-9]{{1,2}})\))?"
    rf"(?: (?:against|to (?:throw|hurl) this [a-z]+ at) ({FOES}))?"
)
def _roll(own: Own, found: Found) -> None:
    need(own.when == "used" and not own.do)
    if found[3]:
        own.aim(found[3])
    need(found[2] or "targets" in own.rule)
    roll: Data = {"attempt": traits(found[1]) or ["spellcast"]} | (
        {"difficulty": int(found[2])} if found[2] else {}
    )
    own.add(roll)
    own.roll, own.open = roll, True


@clause(f"(?:you )?deal(?:ing)? ({{damage}}){_USING}(?: to (them|the target|the attacker|{FOES}))?")
def _deal(own: Own, found: Found) -> None:
    need(not own.about_them or _you(found))
    if found[3] and fits(FOES, found[3]):
        own.aim(found[3])
    need(own.when != "hits")  # it may be meant as part of the hit
    own.on_them({"damage": _dealt(found[1], found[2])})


def _theirs(own: Own, found: Found) -> None:
    need(own.about_them or holds("^" + _THEM, found[0]))
    own.about_them = True


@clause(f"(?:{_THEM})?takes? ({{damage}}){_USING}")
def _suffer(own: Own, found: Found) -> None:
    _theirs(own, found)
    need(own.when != "hits")
    own.on_them({"damage": _dealt(found[1], found[2])})


@clause(f"(?:{_THEM})?(?:{{is}}|becomes?) temporarily (restrained|vulnerable)")
def _afflict(own: Own, found: Found) -> None:
    _theirs(own, found)
    own.on_them({"condition": found[1].title()})


@clause(
    "mak(?:e|ing) (?:them|the target) temporarily (restrained|vulnerable)",
    "temporarily (restrain)(?:ing)? (?:them|the target)",
)
def _make(own: Own, found: Found) -> None:
    own.on_them({"condition": "Vulnerable" if found[1] == "vulnerable" else "Restrained"})


@clause(f"(?:{_THEM}|force (?:them|the target) to |must )?marks? ({{amount}}) (hp|stress)")
def _force(own: Own, found: Found) -> None:
    if not found[0].startswith("force"):
        _theirs(own, found)
    own.on_them({"mark": found[2], "amount": amount(found[1])})


@clause(f"(?:{_THEM})?{{is}} ((?:knocked|pushed|forced|thrown) back to {{range}})")
def _shove(own: Own, found: Found) -> None:
    _theirs(own, found)
    own.on_them({"move": f"is {shown(found[1])}"})


@clause(rf"(?:{_THEM}|must )make an? (?:({{traits}}) )?reaction roll \(([0-9]{{1,2}})\)")
def _call(own: Own, found: Found) -> None:
    _theirs(own, found)
    need(not own.call)
    own.call = {"call": traits(found[1] or ""), "difficulty": int(found[2])}
    own.on_them(own.call)
    own.open = True


@clause("take half damage")
def _halved(own: Own, found: Found) -> None:
    need(own.call and own.branch is own.call.get("success"))
    harm = [effect for effect in (own.call or {}).get("fail", []) if "damage" in effect]
    need(len(harm) == 1)
    own.on_them(harm[0] | {"half": True})


def _clearing(count: str, track: str) -> Data:
    return {"clear": track.split()[0], "amount": amount(count)}


@clause(f"clear ({{amount}}|all) ({_TRACK}) (?:on|from) (an ally(?: within {{range}}(?: of you)?)?)")
def _heal(own: Own, found: Found) -> None:
    need(not own.about_them)
    own.aim(found[3], "ally")
    own.add(_clearing(found[1], found[2]) | {"to": "target"})


@clause(f"{_SELF}clear ({{amount}}|all) ({_TRACK})(?: (and|or) (?:({{amount}}|all) )?({_TRACK}))?")
def _clear(own: Own, found: Found) -> None:
    need(not found[3] or found[4] or found[1] == "all")
    effects = [_clearing(found[1], found[2]), *([_clearing(found[4] or "all", found[5])] if found[3] else [])]
    if found[3] == "or":
        need(found[2] != found[5])
        effects = [{"choose": {shown(f"Clear {e['amount']} {e['clear']}"): [e] for e in effects}}]
    for effect in effects:
        own.on_self(effect, _you(found))


@clause(f"{_SELF}gain ({{amount}}) hope")
def _hope(own: Own, found: Found) -> None:
    own.on_self({"gain_hope": amount(found[1])}, _you(found))


@clause("(?:you )?become hidden")
def _hide(own: Own, found: Found) -> None:
    own.on_self({"condition": "Hidden"}, _you(found))


def _hold(own: Own, change: Data, until: str | None, subject: bool) -> None:
    """What has no end is passive, unless it is paid for or waits for something."""
    if until:
        need(
            not any(effect.get("condition") == "this" for effect in own.branch)
        )  # one would replace the other
        own.on_self({"condition": "this", "gives": [change]} | _LASTS[until], subject)
        return
    when = "dealing damage" if "deal" in change else "always"
    need(own.when in (when, "always") or not (own.by_choice or own.do))
    need(not own.do or own.when == when)
    need(not own.rule.keys() & {"cost", "uses", "optional", "kind"})
    own.rule["when"] = when
    own.add(change)


def _raising(stat: str, by: str) -> Data:
    if stat != "damage rolls":
        return {"bonus": _STATS.get(stat, stat), "amount": by}
    return {"deal": "less" if by.startswith("-") else "more", "amount": by.removeprefix("-")}


_BY = r"(?:an? )?(?:permanent )?([-+][0-9]{1,2})(?: bonus| penalty)? to "


@clause(f"(?:{_GAINS})?{_BY}your next (?:({{trait}}|attack|action) )?roll")
def _next_roll(own: Own, found: Found) -> None:
    _for_one_roll(own, {"bonus": "all", "amount": found[1].removeprefix("+")}, found[2], _you(found))


@clause(
    f"{_GAINS}advantage on (?:your next|an?) ({{trait}}|attack|action|reaction)(?: roll)?",
    "your next (action|attack)(?: roll)? has advantage",
)
def _edge(own: Own, found: Found) -> None:
    need(own.when == "used" or "your next" in found[0])
    _for_one_roll(own, {"edge": "advantage", "rolls": "all"}, found[1], _you(found))


def _for_one_roll(own: Own, change: Data, kind: str | None, subject: bool) -> None:
    condition: Data = {"condition": "this", "until": "lifted"}
    if kind in ("attack", "action", "reaction"):
        change |= {"bonus" if "bonus" in change else "rolls": f"{kind}s"}
        condition |= {"gives": [change], "ends": "next roll" if kind == "action" else f"next {kind}"}
    else:
        given = {"given": {"trait": kind}} if kind else {}
        ending = {"when": ["rolls", "reacts"], "do": [{"end": "this"}]}
        condition["rules"] = [{"when": "always", "do": [change]} | given, ending | given]
    need(
        own.when != "always"
        and own.by_choice
        and not any(effect.get("condition") == "this" for effect in own.branch)
    )
    own.on_self(condition, subject)


@clause(f"(?:{_GAINS})?{_BY}your evasion against (?:the|that|this) attack")
def _dodge(own: Own, found: Found) -> None:
    own.retime("being hit")
    own.add({"amend": "add", "amount": found[1].removeprefix("+")})


@clause(
    f"(?:{_GAINS})?{_BY}(?:your|the) damage roll",
    f"{_GAINS}a bonus to (?:your|the) damage roll equal to {_OWN_NUMBER}",
    "(?:deal|dealing) an (?:extra|additional) ({dice}|[0-9]{1,2}) damage",
    "add an? ({dice}) to (?:your|the) damage roll",
)
def _harder(own: Own, found: Found) -> None:
    need(not own.about_them and not found[1].startswith("-"))
    own.retime("dealing damage", "hits", "deals damage")
    more = amount(found[1].removeprefix("+")) if holds("[0-9]", found[1]) else f"{{{found[1]}}}"
    own.add({"deal": "more", "amount": more})


@clause(f"(?:{_GAINS})?{_BY}{_STAT}{_UNTIL}{_FROM_THE_START}")
def _bonus(own: Own, found: Found) -> None:
    _hold(own, _raising(found[2], found[1].removeprefix("+")), found[3], _you(found))


@clause(f"{_GAINS}a bonus to {_STAT} equal to (half )?{_OWN_NUMBER}{_UNTIL}")
def _scaled_bonus(own: Own, found: Found) -> None:
    by = f"({{{found[3]}}}+1)/2" if found[2] else f"{{{found[3]}}}"
    need(found[1] != found[3])
    _hold(own, _raising(found[1], by), found[4], _you(found))


@clause(f"{_GAINS}an (?:additional|extra) (hp|stress) slot{_FROM_THE_START}")
def _slot(own: Own, found: Found) -> None:
    _hold(own, {"bonus": f"{found[1]} slots", "amount": 1}, None, _you(found))


@clause(
    f"(?:you )?(?:have|gain|are|become) (resistance|resistant|immunity|immune) to ({{type}}) damage{_UNTIL}"
)
def _resist(own: Own, found: Found) -> None:
    _hold(own, {found[1][:6].replace("immuni", "immune"): found[2]}, found[3], _you(found))


@clause("reduce the severity(?: of the damage)? by one threshold", "mark (?:1|one) fewer hp")
def _soften(own: Own, found: Found) -> None:
    own.retime("taking damage", "damaged")
    own.add({"take": "hp fewer"})


@clause("(?:reduce (?:the|that) damage|reduce it) by ({amount})", "(halve|negate) (?:the|that) damage")
def _lessen(own: Own, found: Found) -> None:
    own.retime("taking damage", "damaged")
    way = {"halve": "half", "negate": "nothing"}.get(found[1])
    own.add({"take": way} if way else {"take": "less", "amount": amount(found[1])})


@clause("halve incoming (?:({type}) )?damage")
def _brace(own: Own, found: Found) -> None:
    need("cost" in own.rule)
    own.retime("taking damage", "used")
    own.given |= {"type": found[1]} if found[1] else {}
    own.add({"take": "half"})


@clause(
    "reroll (?:your|the) (?:(hope|fear) die|duality dice)",
    "(?:change|turn) it into a roll (with hope)(?: instead)?",
)
def _amend(own: Own, found: Found) -> None:
    need("result" in own.given and own.rule.keys() & {"cost", "optional"})
    own.retime("rolling", "rolls")
    way = found[1] if found[1] == "with hope" else f"reroll {found[1] or ''}".strip()
    own.add({"amend": way})
