"""A condition, for a player: whom it is on, and how long it lasts."""

from collections.abc import Iterator

from bot.ui.ability_words import terms
from bot.ui.ability_words.moments import moment
from bot.ui.ability_words.voice import Voice, a, agreed, capitalised, either, is_a_state, joined, whom
from mechanics.core.abilities.effects import AddTokens, End, Impose, RemoveTokens, Rule, every_effect
from mechanics.core.abilities.terms import When
from mechanics.core.stats import Until

_SINGULAR = {"have": "has", "are": "is", "can't": "can't"}


def _ends_itself(rule: Rule) -> bool:
    last = rule.do[-1] if rule.do else None
    return isinstance(last, End) and last.end == ["this"] and not (rule.is_a_choice or When.USED in rule.when)


def _for_one_hit(step: Impose) -> bool:
    return step.ends == ["next damage"] and [rule.when for rule in step.rules] == [[When.DEALING_DAMAGE]]


def rules_to_tell(step: Impose) -> Iterator[tuple[Rule, bool]]:
    """Each without its ending, and whether it applies only once."""
    for rule in step.rules:
        if not _ends_itself(rule):
            yield rule, _for_one_hit(step)
        elif len(rule.do) > 1:
            yield rule.model_copy(update={"do": rule.do[:-1]}), True


def bearer_of(step: Impose, voice: Voice, who: str) -> Voice:
    effects = every_effect(effect for rule in step.rules for effect in rule.do)
    fixed = step.stacks != "0" and not any(isinstance(effect, AddTokens | RemoveTokens) for effect in effects)
    me = "you" if who == "you" else "they"
    stacks = step.stacks if fixed and (me == voice.me or "{" not in voice.plain(step.stacks)) else ""
    return Voice(voice.amount, me, source=voice.me, name=voice.name, stacks=stacks)


def _endings(step: Impose, bearer: Voice) -> list[str]:
    told = {"next reaction"} if "next roll" in step.ends else {"next damage"} if _for_one_hit(step) else set()
    ends = terms.endings(step.model_copy(update={"ends": [e for e in step.ends if e not in told]}), bearer)
    for rule in step.rules:
        if _ends_itself(rule) and len(rule.do) == 1:
            ends.append(joined(*moment(rule, bearer._replace(them=terms.other_side(rule))), by=" while "))
    return ends


def _footnotes(step: Impose, bearer: Voice) -> list[str]:
    imposer = bearer._replace(me=bearer.source)
    roll = joined(
        capitalised(either(step.escape)), "roll", step.difficulty and f"({step.difficulty})", by=" "
    )
    return [
        *[f"it comes with {imposer.of(step.stacks, 'tokens')}"] * (step.stacks != "0" and not bearer.stacks),
        *[f"{a(roll)} ends it"] * (roll != "roll"),
        *[f"{imposer.me} can keep up only one at a time"] * bool(step.group),
    ]


def condition_words(
    step: Impose, bearer: Voice, who: str, holds: str, waits: list[str]
) -> tuple[str, list[str]]:
    """A clause, and any further sentences. A simple one with no name of its own is told by what it does."""
    ends, after, unnamed = _endings(step, bearer), _footnotes(step, bearer), step.condition == "this"
    name = (bearer.name or "the effect") if unnamed else step.condition
    once = bool(waits) and waits[0].startswith("the next time") and not holds
    temporary = step.until is Until.TEMPORARY and not ends and not once
    if temporary and who == "you":
        ends, temporary = ["you end it or rest"], False
    until = f"until {either(ends)}" if ends else step.cure and f"until cured ({step.cure})"
    if unnamed and once and who == "you" and not until:
        return "", waits + after
    if unnamed and until and holds.startswith(f"{bearer.me} ") and not waits:
        if who == bearer.me:
            return f"{holds} {until}", after
        if " and " not in holds:
            verb, _, rest = holds.removeprefix("they ").partition(" ")
            return f"{who} {_SINGULAR.get(verb, f'{verb}s')} {rest} {until}", after
    told, state = [holds] * bool(holds) + waits, is_a_state(name) and not unnamed
    if told and not once:
        told[0] = f"while {name if state else 'it lasts'}{':' if told[0].endswith('?') else ','} {told[0]}"
    if state:
        clause = joined(who, agreed(who, "becomes"), "temporarily" * temporary, name, until, by=" ")
    elif who == "you":
        clause = f"{name} is active {until}" if until else f"{name} becomes active"
    else:
        clause = joined(name, "temporarily" * temporary, "affects", whom(who), until, by=" ")
    return clause, told + after
