"""Bringing adversaries into a fight, tracking them, and clearing them away."""

from collections.abc import Callable
from typing import Annotated

from bot.cogs.fights.cards import adversary as cards
from bot.cogs.fights.cards.targets import attack_on
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.options import Between, Page, Suggest
from bot.ui.buttons import mark
from bot.ui.card import MENU_ROOM, Card, note
from bot.ui.markup import bold, clip, lines
from mechanics.colossus import building
from mechanics.colossus.colossus import framed_by, is_beaten, part_of
from mechanics.colossus.fight import Toppled
from mechanics.core.errors import RuleError
from mechanics.core.fights import bestiary
from mechanics.core.fights.able import require_targets
from mechanics.core.fights.adversary import (
    Adversary,
    BestiaryEntry,
    Defeated,
    bring_on,
    change_hp,
    change_stress,
    kind_name,
    with_whole,
)
from mechanics.core.fights.standard import ADVERSARIES, AdversaryType
from mechanics.core.state.world import World
from mechanics.core.stats import DamageType, Range
from mechanics.core.text import counted, fold
from mechanics.play.fight import clear_away

handlers = Handlers("Fights")
handlers.group("adversary", "The foes in a fight, and the stat blocks kept for later")


def block_suggestions(ctx: Context, typed: str) -> list[str]:
    own = [entry.name for entry in ctx.matching(BestiaryEntry, typed, MENU_ROOM)]
    return own + [name for name in sorted(ADVERSARIES.matching(typed)) if fold(name) not in map(fold, own)]


Foe = Annotated[Adversary, "Which adversary"]
HitPoints = Annotated[int | None, "Its maximum Hit Points", Between(1, 999)]
Difficulty = Annotated[int | None, "What a roll against it must reach", Between(0, 99)]
Major = Annotated[int | None, "Its Major threshold; with 0, any damage defeats it", Between(0, 999)]
Severe = Annotated[int | None, "Its Severe threshold; 0 for none", Between(0, 999)]
StressSlots = Annotated[int | None, "Its Stress slots", Between(0, 99)]
Tier = Annotated[int | None, "Its tier", Between(1, 4)]
Type = Annotated[AdversaryType | None, "Its role in a fight"]
AttackName = Annotated[str | None, "What its attack is called"]
AttackModifier = Annotated[str | None, "Its attack modifier, like +2 or 2d4"]
Damage = Annotated[str | None, "Its damage, like 1d8+3 or 2d6 direct mag"]
DamageKind = Annotated[DamageType | None, "The type of its damage"]
Reach = Annotated[Range | None, "The range of its attack"]
Edible = Annotated[bool | None, "Whether it can be harvested for a feast"]
Amount = Annotated[int, "How many to mark; a negative number clears", Between(-99, 99)]
Numbers = Annotated[bool | None, "Show its numbers too, or hide them again"]
SAMPLE = "adversary: Marsh wolf"


def _tables_view(ctx: Context, foe: Adversary) -> Card:
    """An adversary's stat block, or the whole colossus for a framework."""
    colossus = framed_by(ctx.world, foe)
    return ctx.shared_card(colossus) if colossus else cards.stat_card(ctx.world, foe, to_gm=False)


def announce_defeats(ctx: Context) -> None:
    """An edit is private, but a defeat that it causes is the table's news."""
    if any(isinstance(fact, Defeated | Toppled) and not fact.for_gm for fact in ctx.world.facts):
        ctx.announce(note())


@handlers.command("adversary add", Access.GM, "name: Bog lurker hp: 5 difficulty: 12 count: 2")
def add(
    ctx: Context,
    name: Annotated[
        str,
        "A standard adversary, one from your bestiary, or a new name",
        Suggest(lambda ctx, filled: block_suggestions(ctx, filled.get("name") or "")),
    ],
    hp: HitPoints = None,
    difficulty: Difficulty = None,
    major: Major = None,
    severe: Severe = None,
    stress: StressSlots = None,
    tier: Tier = None,
    type_: Type = None,
    attack: AttackName = None,
    modifier: AttackModifier = None,
    damage: Damage = None,
    damage_type: DamageKind = None,
    range_: Reach = None,
    count: Annotated[int, "How many of them", Between(1, 20)] = 1,
    edible: Edible = None,
    secret: Annotated[bool, "Hide it from players until you reveal it"] = False,
) -> Card:
    """Bring adversaries into play. Numbers you leave out are typical for the tier."""
    stats = bestiary.Stats(
        hp=hp,
        difficulty=difficulty,
        major=major,
        severe=severe,
        stress=stress,
        tier=tier,
        type=type_,
        attack=attack,
        modifier=modifier,
        damage=damage,
        damage_type=damage_type,
        range=range_,
        edible=edible,
    )
    arrival = bestiary.add_adversaries(ctx.world, name, stats, count, secret)
    if not secret:
        ctx.announce(cards.appearance(ctx.world, arrival.adversaries))
    return cards.added(ctx.world, arrival)


@handlers.action("adversary.correct", Access.GM)
def correct(ctx: Context, first: Adversary, entry: BestiaryEntry, typed: int) -> Card:
    mistyped = kind_name(first.name)
    arrival = bestiary.correct(ctx.world, first, entry, typed)
    if seen := [foe for foe in arrival.adversaries if not foe.secret]:
        ctx.announce(note(f"Not {mistyped}, but {cards.names(seen)}.", attack_on(ctx.world, seen)))
    return cards.added(ctx.world, arrival).in_place()


@handlers.action("adversary.standard", Access.GM)
def correct_to_standard(ctx: Context, first: Adversary, which: str, typed: int) -> Card:
    name = next((name for name in ADVERSARIES.names if mark(name) == which), "")
    if not (entry := bestiary.stat_block(ctx.world, name)):
        raise BestiaryEntry.missing()
    return correct(ctx, first, entry, typed)


@handlers.action("adversary.pick", Access.GM)
def pick(ctx: Context, values: list[str]) -> Card:
    return add(ctx, values[0])


@handlers.command("adversary show", Access.TABLE, reads=True)
def show(
    ctx: Context, adversary: Annotated[Adversary | None, "Which adversary; leave it out to list all"] = None
) -> Card:
    """Show an adversary, or list them all. The GM sees everything, privately."""
    if adversary:
        # The GM gets a framework's own card, which has room for its features in full.
        return cards.stat_card(ctx.world, adversary, True) if ctx.is_gm else _tables_view(ctx, adversary)
    return cards.roster(ctx.world, ctx.is_gm, 1)


@handlers.action("adversary.page", Access.TABLE, reads=True)
def turn(ctx: Context, whole: int, page: Page) -> Card:
    # The GM may be turning a player's public list.
    return cards.roster(ctx.world, bool(whole) and ctx.is_gm, page).in_place()


@handlers.command("adversary reveal", Access.GM, f"{SAMPLE} numbers: True")
def reveal(
    ctx: Context,
    adversary: Foe,
    numbers: Numbers = None,
) -> Card:
    """Reveal a secret adversary, or the numbers of one that players can already see."""
    colossus, segment = part_of(ctx.world, adversary) or (None, None)
    if colossus and (colossus.secret or not segment):
        arrives = colossus.secret
        shown = building.reveal(ctx.world, colossus, numbers)
        if arrives or shown:
            card = ctx.shared_card(colossus)
            card.blocks[:0] = ["It takes the field."] * arrives
            ctx.announce(card)
        return _revealed(colossus.name, shown)
    shown = (adversary.shown or not adversary.secret) if numbers is None else numbers
    if not adversary.secret and shown == adversary.shown:
        raise RuleError(
            f"{adversary.name} is in sight, with its numbers already {'shown' if shown else 'hidden'}."
        )
    was_secret, adversary.shown = adversary.secret, shown
    bring_on(ctx.world, adversary)
    if shown:
        ctx.announce(cards.stat_card(ctx.world, adversary, to_gm=False))
    elif was_secret:
        ctx.announce(cards.appearance(ctx.world, [adversary]))
    return _revealed(adversary.name, shown)


def _revealed(name: str, shown: bool) -> Card:
    return note(f"Players see {bold(name)}, {'with' if shown else 'without'} its numbers.", private=True)


def _adjust(
    ctx: Context, foe: Adversary, amount: int, change: Callable[[World, Adversary, int], None]
) -> Card:
    if not amount:
        raise RuleError("Give a positive amount to mark, or a negative one to clear.")
    change(ctx.world, foe, amount)
    bodies = with_whole(ctx.world, foe)
    if unseen := [f"{bold(b.name)}: {cards.tracks_in_play(ctx.world, b)}" for b in bodies if not b.shown]:
        ctx.asides.append(note(lines(*unseen), private=True))
    return note()


@handlers.command("adversary hp", Access.GM, f"{SAMPLE} amount: 1")
def hp_(ctx: Context, adversary: Foe, amount: Amount) -> Card:
    """Mark or clear an adversary's Hit Points, with no thresholds involved."""
    if framed_by(ctx.world, adversary):
        raise RuleError(f"{adversary.name}'s Hit Points are in its segments. Name one of those.")
    if (found := part_of(ctx.world, adversary)) and found[0].defeated:
        raise RuleError(f"{found[0].name} has been defeated. /undo or /rewind takes that back.")
    return _adjust(ctx, adversary, amount, change_hp)


@handlers.command("adversary stress", Access.GM, f"{SAMPLE} amount: 1")
def stress_(ctx: Context, adversary: Foe, amount: Amount) -> Card:
    """Mark or clear an adversary's Stress."""
    if amount > 0:
        require_targets(ctx.world, [adversary], wounding=False)
    return _adjust(ctx, adversary, amount, change_stress)


@handlers.command("adversary remove", Access.GM, SAMPLE)
def remove(ctx: Context, adversary: Foe) -> Card:
    """Take an adversary out of play."""
    colossus, segment = part_of(ctx.world, adversary) or (None, None)
    if colossus and segment:
        building.remove_segment(ctx.world, colossus, segment)
    elif colossus:
        building.remove_colossus(ctx.world, colossus)
    else:
        ctx.world.remove(adversary)
    return note(f"{bold(adversary.name)} is gone.")


def confirm_waste(world: World, gone: list[Adversary]) -> None:
    if wasted := cards.unharvested(world, gone):
        world.confirm(f"Never harvested: {clip(wasted, 500)}. Clearing loses that food.", go="Clear anyway")


def removed(world: World, gone: list[Adversary]) -> Card:
    told = f"Removed {counted(len(gone), 'adversary', 'adversaries')}, leaving {len(world.all(Adversary))}."
    return note(told, private=True)


@handlers.command("adversary clear", Access.GM, "all: True")
def clear(
    ctx: Context,
    all_: Annotated[bool, "Also remove those still standing, and secret ones other than colossi"] = False,
) -> Card:
    """End the fight and remove the defeated. Harvest them first."""
    world = ctx.world
    if not world.all(Adversary):
        raise RuleError("There are no adversaries to clear.")
    # A colossus that has yet to take the field is preparation, and no part of this fight.
    gone = clear_away(
        world, lambda foe: is_beaten(world, foe) or (all_ and not (foe.secret and part_of(world, foe)))
    )
    confirm_waste(world, gone)
    if world.known(Adversary) or any(not foe.secret for foe in gone):
        ctx.announce(note("The fight is over."))
    return removed(world, gone)


@handlers.command("adversary keep", Access.GM, SAMPLE)
def keep(
    ctx: Context, adversary: Foe, name: Annotated[str | None, "What to call it in the bestiary"] = None
) -> Card:
    """Save an adversary's stat block in the bestiary, to add again by name."""
    if part_of(ctx.world, adversary):
        raise RuleError(
            "The bestiary can't hold a colossus or its parts. A secret one keeps until you reveal it."
        )
    name = name or kind_name(adversary.name)
    replaced = bestiary.keep(ctx.world, adversary, name)
    told = f"{bold(name)} is {'updated' if replaced else 'kept'} in the bestiary. /adversary add copies it."
    return note(told, private=True)


@handlers.command("adversary forget", Access.GM, "name: Marsh wolf")
def forget(ctx: Context, name: Annotated[BestiaryEntry, "The stat block"]) -> Card:
    """Remove a stat block from the bestiary. Copies in play stay."""
    ctx.world.remove(name)
    return note(f"{bold(name.name)} is no longer in the bestiary.", private=True)
