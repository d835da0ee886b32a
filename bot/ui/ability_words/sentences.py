"""An ability as whole sentences, for a player who has no book to fall back on."""

import re
from collections.abc import Sequence
from itertools import pairwise

from bot.ui.ability_words import lasting, terms
from bot.ui.ability_words.changes import ROLLED, change_words
from bot.ui.ability_words.moments import moment
from bot.ui.ability_words.steps import step_words, who_of
from bot.ui.ability_words.terms import WATCHED, costs, given_words
from bot.ui.ability_words.voice import Voice, agreed, capitalised, either, joined
from mechanics.core.abilities import changes
from mechanics.core.abilities import effects as fx
from mechanics.core.abilities.effects import Effect, Rule
from mechanics.core.abilities.terms import When, Whom
from mechanics.core.text import listed

_PICKS = {
    "one": "one target",
    "several": "each target you pick",
    "ally": "one ally",
    "allies": "each ally you pick",
}
_AIMED = (fx.Try, fx.Call, fx.Damage, fx.Mark, fx.Clear, fx.GainHope, fx.LoseHope, fx.Impose, fx.Move)
_SUBJECT = re.compile(
    r"(?:you|they|the target|(?:one|each) (?:target|ally)(?: you pick)?|each of up to \w+ \w+) "
)
_ORDER = re.compile(r"you (?=(?:mark|clear|gain|lose|deal|take|make|become|leave|regain) )")
_COMMON = re.compile(r"^(?!Hope|Fear|Stress|I\b)[A-Z](?![A-Z]|\w* [A-Z][a-z])")  # a capital that is no name's


def rule_words(rule: Rule, voice: Voice, fleeting: bool = False) -> list[str]:
    """A `fleeting` rule is one that ends its condition."""
    voice = voice._replace(them=terms.other_side(rule), pile=rule.pile or voice.pile)
    rolls = capitalised(either(rule.given.trait)) if all(map(_changes_rolls, rule.do)) else ""
    narrowed = bool(rolls) and rule.when == [When.ALWAYS]
    event, tests = moment(rule, voice, frozenset(["trait"] * narrowed))
    if event.endswith(("deal damage", "take damage")) and _goes_without_saying(rule) and not fleeting:
        event = ""
    lead = "only if" if rule.when == [When.USED] else "while" if not event else "if"
    event = event and f"{'the next time' if fleeting else 'when'} {event}"
    setting, asked = joined(event, tests and f"{lead} {tests}"), rule.given.ask
    if asked and setting:
        setting, asked = f"{setting} ({asked})", ""
    elif asked:
        setting = "while that is so" if rule.when == [When.ALWAYS] else "if so"
    price = _price(rule, voice)
    head = joined(
        setting, terms.limit_words(rule), rule.optional and not price and voice.fill("if {me} wishes"),
        price and (price if rule.do else price.replace("for ", "costs ", 1)),
        rule.picks and voice.fill(f"pick {terms.CHOICES[rule.picks]}"),
    )  # fmt: skip
    bearer = voice._replace(me=voice.fill(WATCHED.get(rule.whose, "{me}"))) if not event else voice
    if event and rule.whose in WATCHED:
        bearer = voice._replace(me="they")
    told = _aimed(rule, rule.do, voice, bearer, When.BEING_HIT in rule.when, rolls * narrowed)
    if told and rule.when != [When.USED] and not head:
        return told
    return [asked] * bool(asked) + _after(head, told, ": ")


def _changes_rolls(effect: Effect) -> bool:
    if isinstance(effect, changes.Tilt):
        return effect.rolls in ROLLED
    return isinstance(effect, changes.Raise) and effect.bonus in ROLLED


def _goes_without_saying(rule: Rule) -> bool:
    """“You deal double damage” needs no “when you deal damage”."""
    ways = [getattr(effect, "deal", "") or getattr(effect, "take", "") for effect in rule.do]
    return (
        bool(ways) and {*ways} <= {"more", "less", "half", "double"} and not (rule.is_a_choice or rule.uses)
    )


def _price(rule: Rule | fx.Perhaps, voice: Voice) -> str:
    cost, up_to = listed(costs(rule.cost, voice)), getattr(rule, "up_to", "all")
    cost = re.sub(r"(\w+) equal to the number of targets", r"1 \1 per target", cost)
    if rule.count and "N " in cost:
        return f"for {cost} (you choose N{f', up to {voice.some(up_to)}' * (up_to != 'all')})"
    return joined(rule.count and terms.count_words(rule.count, voice, up_to), cost and f"for {cost}")


def _after(head: str, told: list[str], joint: str = ", ") -> list[str]:
    """The sentences, with a head on the first. What the player does is put as an order."""
    first = _ORDER.sub("", told[0], 1) if told and _ORDER.match(told[0]) else "".join(told[:1])
    return [joined(head, first, by=joint), *told[1:]]


def _aimed(
    rule: Rule | fx.Perhaps,
    effects: Sequence[Effect],
    voice: Voice,
    bearer: Voice | None = None,
    evading: bool = False,
    rolls: str = "",
) -> list[str]:
    """Whoever is picked is named once, and is “they” after that."""
    if not rule.targets:
        return effect_words(effects, voice, bearer, evading, rolls)
    picked = _PICKS[rule.targets]
    if rule.most != "all" and rule.targets in ("several", "allies"):
        picked = (
            f"each of up to {voice.some(rule.most, 'targets' if rule.targets == 'several' else 'allies')}"
        )
        picked = re.sub(r"(\w+) equal to that number", r"that many \1", picked)
    voice = voice._replace(them="the target" if voice.me == "they" else "they")
    if effects and isinstance(effects[0], _AIMED) and effects[0].to is Whom.TARGET:
        return effect_words(effects, voice, first=picked)
    picked = picked.replace("each of ", "").replace("each target you pick", "any targets")
    told = effect_words(effects, voice, bearer, evading)
    return [f"pick {picked.replace('each ally you pick', 'any allies')}", *(_after("", told) if told else [])]


def _together(clauses: list[str]) -> str:
    """A subject is not repeated."""
    runs: list[list[str]] = []
    last = ""
    for before, clause in pairwise(["", *clauses]):
        subject = found[0] if (found := _SUBJECT.match(clause)) else ""
        if subject and subject == last:
            having = all(said.startswith(f"{subject}have ") for said in (clause, before))
            runs[-1].append(clause.removeprefix(subject + "have " * having))
        else:
            runs.append([clause])
        last = subject
    *most, final = [*map(listed, runs)] or [""]
    return ", ".join([*most, f"and {final}"]) if most else final


def _renews(effect: Effect, then: Effect | None) -> bool:
    """Whether it ends a condition only so that the next effect can start it afresh."""
    return (
        isinstance(effect, fx.End)
        and isinstance(then, fx.Impose)
        and (effect.end, effect.to) == ([then.condition], then.to)
    )


def effect_words(
    effects: Sequence[Effect],
    voice: Voice,
    bearer: Voice | None = None,
    evading: bool = False,
    rolls: str = "",
    first: str = "",
) -> list[str]:
    """Plain effects share a sentence. One that branches ends it, and each branch is another."""
    told: list[str] = []
    clauses: list[str] = []
    asides: list[str] = []  # what a condition does, which can wait for the sentence to end
    joint = ""
    effects = [effect for effect, then in pairwise([*effects, None]) if effect and not _renews(effect, then)]
    for place, effect in enumerate(effects, 1):
        more: list[str] = []
        if isinstance(effect, changes.Change):
            clause = change_words(effect, voice, bearer or voice, evading=evading, rolls=rolls)
        else:
            first *= isinstance(effect, _AIMED) and effect.to is Whom.TARGET
            clause, more = _step(effect, voice._replace(them=first) if first else voice, voice)
        if clause and isinstance(effect, fx.Impose):
            asides, more, first = asides + more, [], ""
        clauses += filter(None, [clause])
        if more or place == len(effects):
            told += [joint + _together(clauses)] * bool(clauses) + asides + more
            joint = "either way, " * isinstance(effect, fx.Try | fx.Call | fx.Check | fx.Chance)
            clauses, asides, first = [], [], ""
    return told


def _branches(voice: Voice, *branches: tuple[str, Sequence[Effect]]) -> list[str]:
    worded = ((label, effect_words(held, voice)) for label, held in branches)
    return [sentence for label, told in worded if told for sentence in _after(label, told)]


def _step(step: fx.Step, voice: Voice, later: Voice) -> tuple[str, list[str]]:
    """Its clause, and the sentences that follow it, which are in the `later` voice."""
    who = who_of(step, voice)
    if step.to is not Whom.TARGET:
        later = later._replace(them="you" if who == "you" else "they")
    they = "you" if who == "you" else "they"
    match step:
        case fx.Try():
            unaimed = who == "the target" and (step.difficulty or "weapon" not in step.attempt)
            clause = step_words(step, voice._replace(them="") if unaimed else voice)
            return clause, _branches(later, ("on a success", step.success), ("on a failure", step.fail))
        case fx.Attack():
            return step_words(step, voice), _branches(later, ("on a hit", step.hit), ("on a miss", step.miss))
        case fx.Call():
            results = (f"if {they} fail", step.fail), (f"if {they} succeed", step.success)
            return step_words(step, voice), _branches(later._replace(them=they), *results)
        case fx.Damage():
            return step_words(step, voice), _branches(later, ("if that marks HP", step.wounded))
        case fx.Mark() | fx.LoseHope():
            return step_words(step, voice), _branches(later, (f"if {they} can't", step.otherwise))
        case fx.Chance():
            lead = "for each" if step.each else "on"
            results_of = ((f"{lead} {span.replace('-', '–')}", held) for span, held in step.results.items())
            return step_words(step, voice), _branches(later, *results_of)
        case fx.Check():
            tests = given_words(step.check, later)
            otherwise = "otherwise" if step.then else f"unless {tests}"
            return "", _branches(later, (f"if {tests}", step.then), (otherwise, step.otherwise))
        case fx.Say():
            return "", [_COMMON.sub(lambda word: word[0].lower(), step.say)] * bool(step.say)
        case fx.Choose():
            return _choice(step, later, "you" if step.by == "gm" else who)
        case fx.Perhaps():
            head = joined(f"you can choose “{step.offer}”", _price(step, later), by=" ")
            return "", _after(head, _aimed(step, step.then, later), ": ")
        case fx.Impose():
            return _condition(step, voice, who)
    return step_words(step, voice), []


def _choice(step: fx.Choose, voice: Voice, chooser: str) -> tuple[str, list[str]]:
    chooses = "choose" if chooser == "you" else f"{chooser} {agreed(chooser, 'chooses')}"
    told = {label: effect_words(held, voice) for label, held in step.choose.items()}
    numbers = [label.removeprefix("+") for label in told]
    if len(told) > 3 and all(map(str.isdigit, numbers)):
        alike = {
            tuple(re.sub(rf"\b{n}\b(?! Hope| Stress| HP)", "N", sentence) for sentence in option)
            for n, option in zip(numbers, told.values(), strict=True)
        }
        if len(alike) == 1 and int(numbers[-1]) - int(numbers[0]) == len(numbers) - 1:
            return f"{chooses} N, from {numbers[0]} to {numbers[-1]}", [*alike.pop()]
    plain = not any(isinstance(e, fx.Say) for held in step.choose.values() for e in held)
    if plain and all(len(option) == 1 for option in told.values()):
        return "", [f"{chooses} one: {'; or '.join(_after('', option)[0] for option in told.values())}"]
    return f"{chooses} one", [s for label, option in told.items() for s in _after(f"“{label}”", option, ": ")]


def _condition(step: fx.Impose, voice: Voice, who: str) -> tuple[str, list[str]]:
    bearer = lasting.bearer_of(step, voice, who)
    holds = [bearer.fill("{me} counts as {}", name.title()) for name in step.counts_as]
    holds += [
        bearer.fill("{me} has {:+} to {}", by, capitalised(stat)) for stat, by in step.modifiers.items()
    ]
    waits = []
    for rule, fleeting in lasting.rules_to_tell(step):
        told = rule_words(rule, bearer, fleeting)
        if rule.when != [When.USED] and len(told) == 1 and ": " not in told[0]:
            holds += told
        elif rule.when == [When.USED] and not (rule.is_a_choice or rule.uses or rule.given.model_fields_set):
            waits += _after(bearer.fill("whenever {me} likes"), told, ": ")
        else:
            waits += told
    return lasting.condition_words(step, bearer, who, _together(holds), waits)
