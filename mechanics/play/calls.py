"""Rolls that the GM or a feature calls for, which each character makes in their own time."""

from collections.abc import Sequence
from dataclasses import replace

from mechanics.core.abilities import effects as fx
from mechanics.core.abilities.effects import Effect, Rule
from mechanics.core.characters.character import Character
from mechanics.core.characters.conditions import AILMENTS
from mechanics.core.characters.party import require_present
from mechanics.core.errors import RuleError
from mechanics.core.fights.able import passes, require_able
from mechanics.core.fights.pending import Call, Kept, awaited_in, open_call
from mechanics.core.rolls.duality import Duality
from mechanics.core.state.world import World
from mechanics.core.stats import Trait
from mechanics.core.text import listed, named
from mechanics.core.written_damage import read_written
from mechanics.play.abilities.resolving import resolve
from mechanics.play.abilities.throws import let_stand
from mechanics.play.action import make_throw
from mechanics.play.attempt import Attempt


def stakes(
    damage: str | None, half: bool, condition: str | None, stress: int
) -> tuple[list[Effect], list[Effect]]:
    """What a failure brings, and what a success does."""
    if half and not damage:
        raise RuleError("“half” needs a “damage” to halve.")
    fail: list[Effect] = []
    if damage:
        written = read_written(damage)
        damage = " ".join(
            [written.dice, *["direct"] * written.direct, " and ".join(written.dealt_as())]
        ).strip()
        fail.append(fx.Damage(damage=damage))
    if stress:
        fail.append(fx.Mark(mark="stress", amount=str(stress)))
    if condition:
        known = named(condition, AILMENTS)
        fail.append(
            fx.Impose(condition=known.name, until=known.until) if known else fx.Impose(condition=condition)
        )
    return fail, [fx.Damage(damage=damage, half=True)] if damage and half else []


def call_for(world: World, call: Call, characters: Sequence[Character]) -> Call:
    if not characters:
        raise RuleError("Nobody is present to roll.")
    for character in characters:
        require_present(character)
    call.called = [character.key for character in characters]
    return open_call(world, call)


def unowned(label: str) -> Kept:
    """Stands behind a call that no feature made."""
    return Kept(name=label, rule=Rule())


def require_owed(world: World, call: Call, character: Character) -> None:
    if character.key in call.results:
        raise RuleError(f"{character.name} has rolled for that already.")
    if call.closed:
        raise Call.missing()
    if character.key not in call.called:
        raise RuleError(f"That roll is for {listed(c.name for c in awaited_in(world, call)) or 'others'}.")
    require_present(character)
    require_able(world, character, call.reaction)


def able_to_answer(world: World, call: Call) -> list[Character]:
    return [
        character for character in awaited_in(world, call) if passes(require_owed, world, call, character)
    ]


def answer_call(
    world: World, call: Call, character: Character, attempt: Attempt, final: bool = False
) -> Duality:
    require_owed(world, call, character)
    traits = call.traits or list(Trait)
    if attempt.trait not in (None, *traits):
        raise RuleError(f"That roll uses {listed((trait.title() for trait in traits), 'or')}.")
    attempt = replace(
        attempt,
        trait=attempt.trait or max(traits, key=character.stat),
        difficulty=call.difficulty,
        concealed=call.concealed,
        reaction=call.reaction,
        advantage=attempt.advantage or call.edge == "advantage",
        disadvantage=attempt.disadvantage or call.edge == "disadvantage",
    )
    throw = make_throw(world, character, attempt)
    throw.kept = call.kept.model_copy(update={"targets": [character.key], "call": call.key, "attack": None})
    throw.success, throw.fail = call.success, call.fail
    let_stand(world, throw, final)
    resolve(world)
    return throw.roll


def close_call(call: Call) -> None:
    if call.closed:
        raise Call.missing()
    call.closed = True
