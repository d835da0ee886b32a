"""Mistakes in an ability that its shape allows, but that would make it do nothing."""

from mechanics.core.abilities import effects as e
from mechanics.core.abilities.changes import Cannot
from mechanics.core.abilities.terms import OF_THE_BEARER, When, Whom, Whose
from mechanics.core.lore.lore import Lore

NO_TARGET = {
    *(When.USED, When.ARRIVES, When.SPOTLIGHT, When.GAINS_CONDITION, When.MARKS_STRESS, When.MARKS_ARMOR),
    *(
        When.CLEARS_HP,
        When.CLEARS_STRESS,
        When.GAINS_HOPE,
        When.SPENDS_HOPE,
        When.ROLLS,
        When.REACTS,
        When.RESTS,
    ),
    *(When.GAINED, When.SCENE_ENDS, When.SESSION_STARTS, When.SESSION_ENDS),
}
NEED_A_TARGET = (e.Attack, e.Call, e.Damage, e.Mark, e.LoseHope, e.GainHope, e.Impose, e.DeathMove, e.Move)


def all_rules(ability):
    """Its conditions' rules too."""
    rules = list(ability.rules)
    for rule in rules:
        rules += [own for effect in all_effects(rule) if isinstance(effect, e.Impose) for own in effect.rules]
    return rules


def all_effects(rule):
    return [inner for effect in rule.do for inner in (effect, *e.within(effect))]


def aimless(effects, aimed):
    for effect in effects:
        if isinstance(effect, e.Step):
            has = aimed or effect.to is not Whom.TARGET or bool(getattr(effect, "targets", None))
            has = aimed if isinstance(effect, e.OwnStep) else has
            if isinstance(effect, NEED_A_TARGET) and not has:
                yield effect
            for branch in e.branches(effect):
                yield from aimless(branch, has)


def faults(entry):
    features = entry.abilities() if isinstance(entry, Lore) else entry.features
    rules = [(name, rule) for name, ability in features.items() for rule in all_rules(ability)]
    started = {fx.countdown for _, rule in rules for fx in all_effects(rule) if isinstance(fx, e.Start)}
    for name, ability in features.items():
        if not (ability.rules or ability.note or ability.manual or ability.improves):
            yield f"{name}: says nothing"
    for name, rule in rules:
        aimed = (
            bool(rule.targets)
            or rule.whose in (Whose.PC, Whose.ALLY, Whose.FOE)
            or not NO_TARGET & set(rule.when)
        )
        yield from (f"{name}: nobody for {effect!r:.60}" for effect in aimless(rule.do, aimed))
        if (
            When.ROLLING in rule.when
            and rule.is_a_choice
            and not rule.given.model_fields_set - {"ask", "reaction"}
        ):
            yield f"{name}: would hold up every roll"
        if any(isinstance(effect, Cannot) for effect in rule.do) and any(
            test not in OF_THE_BEARER and not test.startswith(("target", "mine"))
            for test in rule.given.model_fields_set
        ):
            yield f"{name}: “cannot” sees no roll or hit"
        if When.COUNTDOWN in rule.when and rule.given.countdown not in started:
            yield f"{name}: “given” must name a countdown that it starts"
        for effect in all_effects(rule):
            if isinstance(effect, e.Check) and effect.check.ask:
                yield f"{name}: a check can't ask"
            if isinstance(effect, e.Tick) and effect.tick not in started:
                yield f"{name}: nothing starts {effect.tick}"
