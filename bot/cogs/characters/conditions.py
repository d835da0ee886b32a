"""/condition."""

from collections.abc import Mapping
from typing import Annotated, Any

from bot.cogs.characters.cards import conditions as cards
from bot.cogs.rolls.cards import rolls
from bot.options.conditions import CONDITION_NAMES, warn_of_a_slip
from bot.options.rolls import (
    AS_IT_IS,
    ActionRoll,
    Difficulty,
    TraitName,
    trait_of,
)
from bot.options.targets import Doer, doer_of, targets_of
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.options import Between, Long, MaybeWho, OneOf, Page, Suggest, Who, filled_character
from bot.ui.card import Card, note
from bot.ui.markup import bold, clip, small
from mechanics.core.characters.character import Character
from mechanics.core.characters.party import in_play
from mechanics.core.creatures.creature import Condition, Creature
from mechanics.core.fights.able import require_able, targetable
from mechanics.core.fights.adversary import Adversary, Combatant, combatants
from mechanics.core.fights.naming import find_combatant, typed_names
from mechanics.core.stats import Stat, Trait, Until
from mechanics.core.text import fold
from mechanics.play import conditions as rules
from mechanics.play.attempt import Attempt

handlers = Handlers("Conditions and countdowns")
handlers.group("condition", "Conditions and temporary effects")

_STATS: dict[str, Trait | Stat] = {**{s.value: s for s in Stat}, **{t.value: t for t in Trait}}


def _on(ctx: Context, filled: Mapping[str, Any]) -> list[Condition]:
    if target := filled.get("target"):
        return find_combatant(ctx.world, target, ctx.is_gm).conditions
    return filled_character(ctx, filled).conditions


def _subject_names(ctx: Context, filled: Mapping[str, Any]) -> list[str]:
    own = [c for c in combatants(ctx.world, ctx.is_gm) if isinstance(c, Adversary) or ctx.may_act_for(c)]
    return typed_names(ctx.world, targetable(ctx.world, own, wounding=False), ctx.is_gm)


Target = Annotated[
    str | None,
    "An adversary or character, if not your own",
    Suggest(lambda ctx, _: typed_names(ctx.world, combatants(ctx.world, ctx.is_gm), ctx.is_gm)),
]
Subjects = Annotated[
    str | None,
    "Adversaries or characters, separated by commas, if not your own",
    Suggest(_subject_names, several=True),
    Long(),
]
Held = Annotated[str, "Which condition", Suggest(lambda ctx, filled: [c.name for c in _on(ctx, filled)])]
Source = Annotated[
    str | None,
    "Which source, when it has several",
    Suggest(lambda ctx, filled: [c.source for c in _on(ctx, filled)]),
]


def _named(ctx: Context, target: str) -> Combatant:
    creature = find_combatant(ctx.world, target, ctx.is_gm)
    ctx.touches_secret |= creature.hidden
    return creature


def _subject(ctx: Context, character: Character | None, target: str | None) -> Combatant:
    creature = _named(ctx, target) if target else character or ctx.character
    return ctx.act_for(creature) if isinstance(creature, Character) else creature


@handlers.command("condition add", Access.PLAYER, "condition: Hidden")
def add(
    ctx: Context,
    condition: Annotated[
        str,
        "Hidden, Restrained, Vulnerable, Roped or any other",
        CONDITION_NAMES,
    ],
    character: Doer = None,
    target: Subjects = None,
    until: Annotated[
        str | None,
        "What ends it; temporary unless you say",
        OneOf(tuple(u for u in Until if u is not Until.LIFTED)),
    ] = None,
    cure: Annotated[str, "What ends a special condition, in your own words"] = "",
    source: Annotated[str, "What imposed it. With two sources, both must end"] = "",
    stat: Annotated[str | None, "A number that it changes", OneOf(tuple(_STATS))] = None,
    amount: Annotated[int | None, "What it adds to that number", Between(-99, 99)] = None,
) -> Card:
    """Put a condition or temporary effect on characters or adversaries."""
    character = doer_of(ctx, character)
    creatures = targets_of(ctx, target) or [character or ctx.character]
    terms = (Until(until) if until else None, cure, source, _STATS[stat] if stat else None, amount)
    buttons = []
    for creature in creatures:
        if isinstance(creature, Character):
            ctx.act_for(creature)
        held = rules.compose(condition, *terms, on_adversary=isinstance(creature, Adversary))
        rules.impose(ctx.world, creature, held, by=character)
        whose = f": {clip(creature.name, 40)}" * (len(creatures) > 1)
        buttons += cards.way_out(creature, held, ctx.world.step, whose)
    if not stat:
        warn_of_a_slip(ctx, condition)
    card = note(buttons)
    if fold(condition) == "cursed":
        card.add(small("For a curse that no roll or rest ends, the GM uses /curse add."))
    card.facts_at = 0
    return card


@handlers.command("condition clear", Access.PLAYER, "condition: Restrained", overrulable=True)
def clear(
    ctx: Context, condition: Held, character: MaybeWho, target: Target = None, source: Source = None
) -> Card:
    """End a condition. On an adversary it is the GM's move, unless you are letting go of it."""
    world, creature = ctx.world, _subject(ctx, character, target)
    if isinstance(creature, Adversary) and not ctx.is_gm:
        own = {other.key for other in world.all(Character) if ctx.may_act_for(other)}
        if not any(held.holder in own for held in creature.conditions):
            ctx.require_gm("end a condition on an adversary")
        found = [held for held in rules.find_held(creature, condition, source) if held.holder in own]
        if not found:
            ctx.require_gm("end a condition on an adversary")
        rules.clear(world, creature, found[0])
        return note(f"{bold(world.need(Character, found[0].holder).name)} lets go.")
    return _end(ctx, creature, rules.find_held(creature, condition, source)[0])


@handlers.action("condition.end", Access.PLAYER)
def tap_end(ctx: Context, creature: Creature, step: int) -> Card:
    if isinstance(creature, Character):
        return _end(ctx, ctx.act_for(creature), rules.gained_at(creature, step))
    ctx.require_gm("end a condition on an adversary")
    adversary = ctx.world.need(Adversary, creature.key)
    return _end(ctx, adversary, rules.gained_at(adversary, step))


def _end(ctx: Context, creature: Combatant, held: Condition) -> Card:
    world = ctx.world
    if isinstance(creature, Character):
        if rules.is_the_gms_to_end(world, held):
            ctx.require_gm(f"end {held.name} before an HP is cleared")
        rules.clear(world, creature, held)
    elif roll := rules.shake_off(world, creature, held):
        card = rolls.duality(roll, world.need(Character, held.holder).name, f"to hold {creature.name}")
        card.add(f"{bold(creature.name)} is still {held.name}." if roll.succeeded else "")
        return card
    return note()


@handlers.command(
    "condition escape", Access.PLAYER, "condition: Restrained trait: agility difficulty: 12", overrulable=True
)
def escape(
    ctx: Context,
    condition: Held,
    character: Who,
    trait: TraitName = None,
    difficulty: Difficulty = None,
    rolling: ActionRoll = AS_IT_IS,
    source: Source = None,
) -> Card:
    """Make an action roll to end a temporary condition."""
    held = rules.temporary(character, condition, source)
    attempt = rolling.attempt(trait_of(character, trait), difficulty)
    return _escape(ctx, character, held, attempt)


@handlers.action("condition.struggle", Access.PLAYER, reads=True)
def ask_trait(ctx: Context, character: Character, step: int) -> Card:
    require_able(ctx.world, ctx.act_for(character))
    return cards.trait_menu(character, rules.gained_at(character, step))


@handlers.action("condition.escape", Access.PLAYER)
def tap_escape(ctx: Context, character: Character, step: int, values: list[str]) -> Card:
    held = rules.gained_at(ctx.act_for(character), step)
    return _escape(ctx, character, held, Attempt(trait=Trait(values[0])))


def _escape(ctx: Context, character: Character, held: Condition, attempt: Attempt) -> Card:
    roll = rules.escape(ctx.world, character, held, attempt)
    card = rolls.duality(roll, character.name, f"to end {held.name}")
    if roll.succeeded is False:
        card.add(f"{bold(character.name)}: {held.name} remains.")
    return card


@handlers.command("condition show", Access.TABLE, reads=True)
def show(ctx: Context, target: Target = None) -> Card:
    """Show everyone's conditions, or one creature's, and what ends them."""
    return turn_one(ctx, _named(ctx, target), 1) if target else turn(ctx, 1)


@handlers.action("condition.page", Access.TABLE, reads=True)
def turn(ctx: Context, page: Page) -> Card:
    active = [
        c for c in combatants(ctx.world) if (in_play(c) if isinstance(c, Character) else not c.defeated)
    ]
    return cards.listing(active, page, "condition.page").in_place()


@handlers.action("condition.page_of", Access.TABLE, reads=True)
def turn_one(ctx: Context, creature: Creature, page: Page) -> Card:
    return cards.listing([creature], page, "condition.page_of", creature).in_place()
