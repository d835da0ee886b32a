"""Sentences that are simply true of the owner, such as a resistance or a bonus."""

from collections.abc import Callable

from mechanics.core.abilities.prose.conditions import ROLLS, defence, tilt
from mechanics.core.abilities.prose.fiction import is_harmless
from mechanics.core.abilities.prose.grammar import (
    Data,
    Found,
    Phrases,
    amount,
    fits,
    holds,
    number,
    pattern,
    starts,
)
from mechanics.core.abilities.prose.triggers import circumstance

_FACTS: Phrases[Callable[[Found], Data]] = Phrases("$")
_BONUSES = {"difficulty": "difficulty", "attack rolls": "attacks", "damage thresholds": "thresholds"}


def read_standing(sentence: str) -> list[Data] | None:
    """Its rules, of which pure fiction has none, or None if it is another kind of sentence."""
    sentence = sentence.removeprefix("while spotlighted, ") if "standard attack" in sentence else sentence
    sweep = "when @ makes? a standard attack, {it} {can} attack (.+ targets) within {range}"
    if found := fits(sweep, sentence):
        sentence = f"@ can make their standard attack against {found[1]}"
    if found := fits("(?:while|if|when) (?P<test>[^,]+), (?P<fact>.+)", sentence) or fits(
        "(?P<fact>.+?) (?:while|if|when) (?P<test>[^,]+)", sentence
    ):
        rules = _facts(found["fact"])
        if not rules:
            return rules if found["test"].startswith(("@ is", "flying")) else None
        if holds(r"\b{foe}\b", found["test"]) and not starts("@|it |its ", found["fact"]):
            return None  # it may be about that creature
        tests = circumstance(found["test"])
        return [rule | {"given": rule.get("given", {}) | tests} for rule in rules]
    return _facts(sentence)


def _facts(words: str) -> list[Data] | None:
    for handler, found in _FACTS.at(words):
        return [handler(found)]
    subject = pattern("{it} ").match(words)
    rules = []
    for part in pattern(",? and (?!magic|physical)").split(words[subject.end() if subject else 0 :]):
        if guard := defence(part):
            rules.append(_always(guard))
        elif fact := next(_FACTS.at(f"@ {part}"), None):
            rules.append(fact[0](fact[1]))
        elif not (subject and is_harmless(part.removeprefix("can "))):
            return None
    return rules


def _always(effect: Data, **given: object) -> Data:
    return {"when": "always", "do": [effect]} | ({"given": given} if given else {})


def _dealing(deal: str, **given: object) -> Data:
    return {"when": "dealing damage", "do": [{"deal": deal}]} | ({"given": given} if given else {})


@_FACTS(
    r"{it} (?:(?:{has}|gains?|gets?) (?:an? )?)?([-+][0-9]{1,2})(?: bonus| penalty)?(?: to)?"
    rf"(?: {{their}})? ({'|'.join(_BONUSES)})"
)
def _bonus(found: Found) -> Data:
    return _always({"bonus": _BONUSES[found[2]], "amount": found[1].lstrip("+")})


@_FACTS(f"{{it}} {{has}} ({{edge}}) on (?:{{their}} )?({ROLLS})")
def _edge(found: Found) -> Data:
    return tilt(found[1], found[2])


@_FACTS("(?:all )?attack(?:s| rolls)(?: made)? against (?:@|them|it) (?:have|are made with) ({edge})")
def _edge_against(found: Found) -> Data:
    return _always({"edge": found[1], "rolls": "attacks against"})


@_FACTS("{it} (?:{cannot} (?:be|become)|{is} immune to being) ({state}(?: or {state})?)")
def _shrug(found: Found) -> Data:
    return _always({"shrugs": [name.title() for name in found[1].split(" or ")]})


@_FACTS(
    "(?:{it}|(?:{their} )?(standard )?(attack)s?) deals?"
    " (direct|double|an (?:extra|additional) (?:{dice}|[0-9]{1,2})) damage"
    "(?: to (?:{foe} with (0|no) hope|({state}) {foe}))?"
)
def _deals(found: Found) -> Data:
    given: Data = {"standard": True} if found[1] else {"attack": True} if found[2] else {}
    given |= {"target": "pc", "target_hope_below": 1} if found[4] else {}
    given |= {"target_has": found[5].title()} if found[5] else {}
    if not found[3].startswith("an "):
        return _dealing(found[3], **given)
    return _dealing("more", **given) | {"do": [{"deal": "more", "amount": amount(found[3].split()[-1])}]}


@_FACTS(
    "{it} takes? (?P<how>half|double) (?:(?P<type>{type}) )?damage",
    "{it} takes? (?P<how>half|double) damage from (?P<type>{type})(?: damage)?",
    "reduces? (?:all )?(?:(?P<type>{type}) )?damage (?:taken|{it} takes?) by (?P<less>{dice}|[0-9]{1,2})",
)
def _takes(found: Found) -> Data:
    said = found.groupdict()
    effect = {"take": said["how"]} if "how" in said else {"take": "less", "amount": amount(said["less"])}
    return {"when": "taking damage", "do": [effect]} | (
        {"given": {"type": said["type"]}} if said["type"] else {}
    )


@_FACTS(
    "(?:damage (?:dealt by|from) )?@'s standard attack (?:is(?: considered)?|counts as|deals) both"
    " physical and magic(?: damage)?"
)
def _mixed(found: Found) -> Data:
    return _dealing("mixed", standard=True)


@_FACTS("you must spend ({n}) fear to spotlight @")
def _toll(found: Found) -> Data:
    return _always({"toll": amount(found[1])})


@_FACTS("{it} {can} make {their} standard attack against (?:up to )?(all|{n}) targets(?: within range)?")
def _reach(found: Found) -> Data:
    return _always({"reach": amount(found[1])})


@_FACTS("{it} {can} be spotlighted (?:up to )?({times}) per gm turn")
def _spotlights(found: Found) -> Data:
    return _always({"spotlights": number(found[1])})
