"""The moment at which a character's rule applies, with its tests worked into the telling."""

import re

from bot.ui.ability_words import terms
from bot.ui.ability_words.terms import OF_THE_TABLE, WATCHED, given_words
from bot.ui.ability_words.voice import Voice, a, agreed, capitalised, either, joined
from mechanics.core.abilities.effects import Rule
from mechanics.core.abilities.terms import When

_ROLLS = {When.ROLLS, When.REACTS, When.ROLLING}
_DEALS, _TAKES = {When.DEALING_DAMAGE, When.DEALS_DAMAGE}, {When.TAKING_DAMAGE, When.DAMAGED}
_EVENTS = terms.TRIGGERS | {
    When.DEALING_DAMAGE: "deals {damage}", When.TAKING_DAMAGE: "takes {damage}",
    When.ATTACKS: "makes an attack", When.IS_MISSED: "is attacked and missed",
}  # fmt: skip
_BELOW = {"major": "Minor", "severe": "Minor or Major"}


def _rolling(rule: Rule, who: str, said: set[str]) -> str:
    given = rule.given
    said |= {"result", "trait", *["spell"] * bool(given.spell), *["attack"] * bool(given.attack)}
    only = {When.ROLLS: False, When.REACTS: True}.get(rule.when[0]) if len(rule.when) == 1 else None
    reaction = given.reaction if only is None else only
    said |= {"reaction"} if given.reaction == reaction else set()
    sort = joined(
        capitalised(either(given.trait)), given.spell and "Spellcast", given.attack and "attack", by=" "
    )
    kind = "reaction" if reaction else "action" * (reaction is False and not given.attack)
    roll = a(joined(sort, kind, "roll", by=" "))
    die = "".join(f" with {word.title()}" for word in ("hope", "fear") if word in given.result)
    verbs = {
        "critical": "gets a critical on",
        "success": "succeeds on",
        "failure": "fails",
        "unsuccessful": "fails",
    }
    verb = next((verbs[result] for result in verbs if result in given.result), "makes")
    if verb == "makes" and die:
        return f"{who} {agreed(who, 'rolls')}{die}" + f" on {roll}" * (roll != "a roll")
    return f"{who} {agreed(who, verb)} {roll}{die}"


def _damage(rule: Rule, said: set[str]) -> str:
    given, dealt = rule.given, {*rule.when} <= _DEALS
    if given.severity:
        size = terms.severity_words(given.severity)
    else:
        size = _BELOW.get(given.severity_below or "", "")
        said |= {"severity_below"} if size else set()
    if given.spell:
        cause = "a spell" + " attack" * bool(given.attack)
    elif given.weapon:
        cause = {"this": "this weapon", "any": "a weapon"}.get(given.weapon, "the primary weapon")
    else:
        cause = ("a non-spell attack" if given.spell is False else "an attack") * bool(given.attack)
        said |= {"spell"} if cause else set()
    said |= {"severity", "type", *(field for field in ("attack", "spell", "melee") if getattr(given, field))}
    said |= {"weapon"} if not given.spell else set()
    wounds = given.marked == 1 and not given.severity and "that marks HP"
    said |= {"marked"} if given.marked == 1 else set()
    whom = given.target and ((given.target == "pc" and "a character") or "an adversary")
    said |= {"target"} if dealt or not cause else set()
    other = "target" in said and whom and f"{'to' if dealt else 'from'} {whom}"
    return joined(
        size, given.type, "damage", wounds, other,
        cause and f"{'with' if dealt else 'from'} {cause}", given.melee and "within Melee", by=" ",
    )  # fmt: skip


def _events(rule: Rule, voice: Voice, said: set[str]) -> str:
    given, who = rule.given, voice.fill(WATCHED.get(rule.whose, "{me}"))
    if {*rule.when} <= _ROLLS:
        return _rolling(rule, who, said)
    if rule.when == [When.HITS] and given.result == ["critical"]:
        said.add("result")
        return f"{who} {agreed(who, 'lands')} a critical hit"
    if rule.when == [When.RESTS] and given.rest:
        said.add("rest")
        return f"{who} {agreed(who, 'takes')} a {given.rest} rest"
    damage = _damage(rule, said) if {*rule.when} <= _DEALS or {*rule.when} <= _TAKES else "damage"
    own = [_EVENTS[when] for when in rule.when if when not in OF_THE_TABLE]
    deeds = either(agreed(who, event).format(damage=damage, countdown="countdown") for event in own)
    return either(
        [*[f"{who} {deeds}"] * bool(own), *(_EVENTS[when] for when in rule.when if when in OF_THE_TABLE)]
    )


def _obvious(rule: Rule, voice: Voice) -> set[str]:
    """Tests that only keep a pointless offer from being made."""
    given = rule.given
    spends = rule.count == "tokens" or rule.cost.tokens != "0"
    return {"ask", *["lacks"] * (given.lacks == [voice.name]), *["tokens"] * (given.tokens == 1 and spends)}


def moment(rule: Rule, voice: Voice, said: frozenset[str] = frozenset()) -> tuple[str, str]:
    """What happens, if the rule waits for something, and the tests that are not part of that."""
    told = {*said, *_obvious(rule, voice)}
    event = "" if rule.when in ([When.USED], [When.ALWAYS]) else _events(rule, voice, told)
    tests = given_words(rule.given, voice, told)
    return event, re.sub(r"(^|and )(?=(?:not )?from an|within Melee|beyond Melee)", r"\1it is ", tests)
