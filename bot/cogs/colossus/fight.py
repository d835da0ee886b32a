"""Climbing a colossus, running it, and what its defeat brings."""

from collections.abc import Callable, Mapping
from typing import Annotated, Any

from bot.cogs.colossus.cards import fight as cards
from bot.cogs.fights.cards.targets import from_the_perch
from bot.cogs.rolls.cards import rolls
from bot.options.rolls import (
    AS_IT_IS,
    ActionRoll,
    Difficulty,
)
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.options import Between, Suggest, Who, filled_character
from bot.ui.card import Card, note
from bot.ui.markup import bold
from mechanics.colossus import fight, power
from mechanics.colossus.colossus import Colossus
from mechanics.colossus.power import MOST_POWER, MOST_SIPHON, FinalPower
from mechanics.core.characters.character import Character
from mechanics.core.characters.party import in_play
from mechanics.core.errors import RuleError
from mechanics.core.fights.able import passes
from mechanics.core.fights.adversary import Adversary
from mechanics.core.fights.spotlight import end_gm_turn
from mechanics.core.state.world import World
from mechanics.core.stats import Trait
from mechanics.play import climbing
from mechanics.play.abilities import using

handlers = Handlers("Colossi")


def _those_that_pass(check: Callable[[Context, Mapping[str, Any], Adversary], bool]) -> Suggest:
    return Suggest(
        lambda ctx, filled: [p.name for p in ctx.world.known(Adversary, ctx.is_gm) if check(ctx, filled, p)]
    )


def _to_move(check: Callable[[World, Character, Adversary], object]) -> Suggest:
    return _those_that_pass(
        lambda ctx, filled, part: (
            not part.secret and passes(check, ctx.world, filled_character(ctx, filled), part)
        )
    )


def _to_set(broken: bool) -> Suggest:
    return _those_that_pass(lambda ctx, _, part: passes(fight.require_change, ctx.world, part, broken))


_TO_ACT = _those_that_pass(lambda ctx, _, part: passes(fight.require_actor, ctx.world, part))
Which = Annotated[Colossus, "The colossus"]
_LEGS = "segment: Ashwalker Left Leg"


@handlers.command("colossus climb", Access.PLAYER, _LEGS, overrulable=True)
def climb(
    ctx: Context,
    character: Who,
    segment: Annotated[Adversary, "The segment", _to_move(fight.needs_a_leap)],
    trait: Annotated[Trait | None, "For a leap: your better of Agility and Strength unless you say"] = None,
    difficulty: Difficulty = None,
    rolling: ActionRoll = AS_IT_IS,
) -> Card:
    """Climb onto a colossus, or leap to an adjacent segment with an action roll."""
    attempt = rolling.attempt(trait, difficulty)
    roll = climbing.climb(ctx.world, character, segment, attempt)
    if roll is None:
        return note(
            f"{character.name} climbs onto {bold(segment.name)}.", *from_the_perch(ctx.world, character)
        )
    card = rolls.duality(roll, character.name, f"leaping to {segment.name}")
    card.add(
        f"{character.name} {'is on' if in_play(character) else 'reaches'} {bold(segment.name)}."
        if roll.succeeded
        else f"{character.name} does not get across."
    )
    card.blocks += from_the_perch(ctx.world, character)
    return card


@handlers.action("colossus.climb", Access.PLAYER)
def pick_segment(ctx: Context, colossus: Colossus, values: list[str]) -> Card:
    return climb(ctx, ctx.character, ctx.world.need(Adversary, values[0]))


@handlers.command("colossus pull", Access.PLAYER, _LEGS, overrulable=True)
@handlers.action("colossus.pull", Access.PLAYER)
def pull(
    ctx: Context,
    character: Who,
    segment: Annotated[Adversary, "The segment", _to_move(fight.require_landing)],
) -> Card:
    """Land on a segment with no roll, as when your own pull moves you in place of the colossus."""
    climbing.pull(ctx.world, ctx.act_for(character), segment)
    ctx.use_up("colossus.pull")
    return note(f"{character.name} lands on {bold(segment.name)}.", *from_the_perch(ctx.world, character))


@handlers.command("colossus dismount", Access.PLAYER)
@handlers.action("colossus.dismount", Access.PLAYER)
def dismount(ctx: Context, character: Who) -> Card:
    """Get off the colossus, by choice, a push or a fall."""
    if fight.perch_of(ctx.world, ctx.act_for(character)) is None:
        raise RuleError(f"{character.name} is not on a colossus.")
    fight.put_on(ctx.world, character, None)
    return note(f"{bold(character.name)} is back on the ground.")


@handlers.command("colossus break", Access.GM, _LEGS)
def break_(ctx: Context, segment: Annotated[Adversary, "The segment", _to_set(broken=True)]) -> Card:
    """Make a segment Broken, so that it can't act or react."""
    fight.set_broken(ctx.world, segment, True)
    return note(f"{bold(segment.name)} is Broken.")


@handlers.command("colossus mend", Access.GM, _LEGS)
def mend(ctx: Context, segment: Annotated[Adversary, "The segment", _to_set(broken=False)]) -> Card:
    """Clear a segment's Broken condition."""
    fight.set_broken(ctx.world, segment, False)
    return note(f"{bold(segment.name)} is working again.")


@handlers.command("colossus spotlight", Access.GM, "part: Ashwalker Left Leg", overrulable=True)
def spotlight(
    ctx: Context,
    part: Annotated[Adversary, "A segment, or the colossus for its framework", _TO_ACT],
    new_turn: Annotated[bool, "This begins a GM turn, though nobody has rolled since the last"] = False,
) -> Card:
    """Spotlight a segment or the framework. After the first in a turn, each costs a Fear."""
    if new_turn:
        end_gm_turn(ctx.world)
    fight.require_part(ctx.world, part)
    using.spotlight(ctx.world, part)
    ctx.asides.append(cards.its_moves(ctx.world, part))
    return note()


@handlers.action("colossus.spotlight", Access.GM)
def pick_spotlight(ctx: Context, values: list[str]) -> Card:
    part = ctx.world.need(Adversary, values[0])
    ctx.touches_secret = part.hidden
    return spotlight(ctx, part)


@handlers.command("colossus defeat", Access.GM, "colossus: Ashwalker")
def defeat(ctx: Context, colossus: Which) -> Card:
    """Declare a colossus defeated."""
    fight.defeat(ctx.world, colossus)
    return note()


@handlers.command("colossus power", Access.TABLE)
def power_(
    ctx: Context,
    power: Annotated[int | None, "GM only: set the Power Die", Between(0, MOST_POWER)] = None,
    siphon: Annotated[int | None, "GM only: set the Siphoning Die", Between(1, MOST_SIPHON)] = None,
    defeats: Annotated[int | None, "GM only: set how many colossi have fallen", Between(0, 99)] = None,
) -> Card:
    """Show the Power and Siphoning Dice, and how near the Final Colossus is."""
    for field, value in (("power", power), ("siphon", siphon), ("defeats", defeats)):
        if value is not None:
            ctx.require_gm("set the Final Colossus's dice")
            setattr(ctx.world.one(FinalPower), field, value)
    return cards.power_card(ctx.world)


@handlers.command("colossus final", Access.GM, "colossus: Ashwalker overrule: True", overrulable=True)
def final(ctx: Context, colossus: Which) -> Card:
    """Make a colossus the Final Colossus, with thresholds from the Power Die."""
    power.make_final(ctx.world, colossus)
    thresholds = "Thresholds {}/{}".format(*ctx.world.one(FinalPower).thresholds)
    return note(f"{bold(colossus.name)} is the Final Colossus: {thresholds}", private=True)
