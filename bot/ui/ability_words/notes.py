"""An ability as terse notes, for a GM who is running several at once."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.ui.ability_words import terms
from bot.ui.ability_words.changes import change_words
from bot.ui.ability_words.steps import step_words, who_of
from bot.ui.ability_words.terms import OF_THE_TABLE, WATCHED, costs, count_words, given_words
from bot.ui.ability_words.voice import Voice, agreed, capitalised, either, joined, opened
from mechanics.core.abilities import effects as fx
from mechanics.core.abilities.changes import Change
from mechanics.core.abilities.effects import Effect, Rule
from mechanics.core.abilities.terms import When
from mechanics.core.stats import Until
from mechanics.core.text import listed

_PICKS = {"one": "one target", "several": "chosen targets", "ally": "one ally", "allies": "chosen allies"}


class _Said(NamedTuple):
    head: str
    branches: Sequence[tuple[str, Sequence[Effect]]] = ()
    them: str = ""  # what the branches call the target, if the head has not made that plain


def _picked(targets: fx.Picks, most: str, voice: Voice) -> str:
    if targets in ("several", "allies") and most != "all":
        return f"up to {voice.some(most, 'targets' if targets == 'several' else 'allies')}"
    return _PICKS[targets]


def _trigger(rule: Rule, voice: Voice) -> str:
    """Tests on the damage or the countdown read best inside the trigger."""
    given, said, events = rule.given, {"ask"}, [terms.TRIGGERS[when] for when in rule.when]
    if all("{damage}" in event for event in events):
        said |= {"severity", "type"}
    severity = "severity" in said and given.severity and terms.severity_words(given.severity)
    damage = joined(severity, "type" in said and given.type, "damage", by=" ")
    if rule.when == [When.COUNTDOWN]:
        said.add("countdown")
    who = voice.fill(WATCHED.get(rule.whose, "{me}"))
    happens, named = [], False
    for when, event in zip(rule.when, events, strict=True):
        event = event.format(damage=damage, countdown=given.countdown or "countdown")
        if when is When.COUNTDOWN:
            happens.append(event if given.countdown and "countdown" in said else f"{voice.my} {event}")
        elif when in OF_THE_TABLE:
            happens.append(event)
        else:
            happens.append(f"{who} " * (not named) + agreed(who, event))
        named = when not in {*OF_THE_TABLE, When.COUNTDOWN}
    trigger = f"when {either(happens)}"
    if rule.when in ([When.ROLLS], [When.ROLLING]) and given.result:
        said.add("result")
        trigger = f"when {who} {agreed(who, 'rolls')} {terms.result_words(given.result)}"
    tests = given_words(given, voice, said)
    if rule.when in ([When.USED], [When.ALWAYS]):
        return tests and f"{'while' if rule.when == [When.ALWAYS] else 'only if'} {tests}"
    return joined(trigger, tests and f"if {tests}")


def rule_words(rule: Rule, voice: Voice, *, nested: bool = False) -> str:
    voice = voice._replace(them="" if rule.targets else terms.other_side(rule), pile=rule.pile or voice.pile)
    picked = rule.targets and _picked(rule.targets, rule.most, voice)
    cost = " and ".join(costs(rule.cost, voice))
    head = joined(
        joined(_trigger(rule, voice), rule.given.ask and f"[{rule.given.ask}]", by=" "),
        terms.limit_words(rule),
        rule.optional and not cost and "optionally",
        rule.count and count_words(rule.count, voice, rule.up_to),
        rule.picks and voice.fill(f"pick {terms.CHOICES[rule.picks]}"),
        cost and f"{'for' if rule.do else 'costs'} {cost}",
        picked and f"{'for' if rule.targets in ('ally', 'allies') else 'at'} {picked}",
    )
    bearer = Voice(me=voice.fill(WATCHED[rule.whose])) if rule.whose in WATCHED else voice
    done = effect_words(rule.do, voice, nested=nested, bearer=bearer, evading=When.BEING_HIT in rule.when)
    return joined(head, done, by=": ")


def effect_words(
    effects: Sequence[Effect],
    voice: Voice,
    *,
    nested: bool = False,
    bearer: Voice | None = None,
    evading: bool = False,
) -> str:
    """The outermost branches are sentences, and any within them are in brackets."""
    words, joint = "", ""
    for effect in effects:
        if isinstance(effect, Change):
            said = _Said(change_words(effect, voice, bearer or voice, evading=evading))
        else:
            said = _step(effect, voice)
        inner = voice._replace(them=said.them)
        worded = [(label, effect_words(held, inner, nested=True)) for label, held in said.branches]
        branches = [f"{label}: {held}" for label, held in worded if held]
        if not (said.head or branches):
            continue
        if not branches:
            words, joint = words + joint + said.head, ", "
        elif nested or isinstance(effect, fx.Damage | fx.Mark | fx.LoseHope):
            words, joint = words + joint + joined(said.head, f"({'; '.join(branches)})", by=" "), ", "
        else:
            first, *rest = filter(None, [said.head, *branches])
            words += (". Then " if joint == ", " else joint) + ". ".join([first, *map(opened, rest)])
            joint = ". In any case, "
    return words


def _step(step: fx.Step, voice: Voice) -> _Said:
    who = who_of(step, voice)
    match step:
        case fx.Attack():
            return _Said(step_words(step, voice), [("hit", step.hit), ("miss", step.miss)])
        case fx.Try() | fx.Call():
            return _Said(step_words(step, voice), [("failure", step.fail), ("success", step.success)])
        case fx.Damage():
            return _Said(step_words(step, voice), [("if that marks HP", step.wounded)])
        case fx.Mark() | fx.LoseHope():
            return _Said(step_words(step, voice), [("if unable", step.otherwise)])
        case fx.Impose():
            return _Said(f"{f'{who} becomes' if who else 'become'} {_condition(step, voice)}")
        case fx.Say():
            return _Said(step.say and f"“{step.say}”")
        case fx.Check():
            tests = given_words(step.check, voice._replace(them=who))
            otherwise = "otherwise" if step.then else f"unless {tests}"
            return _Said("", [(f"if {tests}", step.then), (otherwise, step.otherwise)], who)
        case fx.Chance():
            results = [
                (f"{'for each' if step.each else 'on'} {span.replace('-', '–')}", held)
                for span, held in step.results.items()
            ]
            return _Said(step_words(step, voice), results, who)
        case fx.Choose():
            chooses = f"{'the GM' if step.by == 'gm' else who or 'the target'} chooses"
            head = f"{chooses} {either(f'“{label}”' for label in step.choose)}"
            labelled = [(f"“{label}”", held) for label, held in step.choose.items()]
            return _Said(chooses if all(step.choose.values()) else head, labelled, who)
        case fx.Perhaps():
            cost = " and ".join(costs(step.cost, voice))
            label = joined(
                f"optional “{step.offer}”",
                step.count and count_words(step.count, voice),
                cost and f"for {cost}",
                step.targets and f"at {_picked(step.targets, step.most, voice)}",
            )
            return _Said("" if step.then else label, [(label, step.then)], "" if step.targets else who)
    return _Said(step_words(step, voice))


def _condition(step: fx.Impose, voice: Voice) -> str:
    bearer, ends = (
        Voice(voice.amount, "the bearer"),
        terms.endings(step, Voice(me="its bearer", source="its source")),
    )
    temporary = step.until is Until.TEMPORARY
    escape = joined(
        capitalised(either(step.escape)), "roll", step.difficulty and f"({step.difficulty})", by=" "
    )
    details = joined(
        step.counts_as and f"counts as {listed(name.title() for name in step.counts_as)}",
        ", ".join(f"{number:+} {capitalised(stat)}" for stat, number in step.modifiers.items()),
        step.stacks != "0" and f"adds {voice.of(step.stacks, 'tokens')}",
        *(rule_words(rule, bearer, nested=True) for rule in step.rules),
        temporary and escape != "roll" and f"escape: {escape}",
        temporary and escape == "roll" and "temporary",
        step.group and "one at a time",
        step.cure and f"cure: {step.cure}",
        f"ends when {either(ends)}" if ends else step.until is Until.LIFTED and "until lifted",
        by="; ",
    )  # fmt: skip
    return f"{(voice.name or 'Affected') if step.condition == 'this' else step.condition} ({details})"
