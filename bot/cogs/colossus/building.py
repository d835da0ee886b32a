"""Building colossi and showing them."""

from collections.abc import Mapping
from typing import Annotated, Any

from bot.cogs.colossus.cards.colossus import colossi_card, colossus_card, field_card
from bot.cogs.fights import adversary as option
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.options import Between, Long, OneOf, Suggest
from bot.ui.card import Card
from bot.ui.markup import bold
from mechanics.colossus import building
from mechanics.colossus.colossus import Colossus, Segment, part_of
from mechanics.colossus.fight import topple_if_spent
from mechanics.colossus.plans import build_colossus, samples
from mechanics.core.errors import RuleError
from mechanics.core.fights.adversary import Adversary
from mechanics.core.fights.bestiary import Stats, restat
from mechanics.core.text import find, named, namesake

handlers = Handlers("Colossi")
handlers.group("colossus", "Foes so large that they are climbed, and fought a segment at a time")
handlers.group("colossus segment", "The parts of a colossus's body")
handlers.shared_card(Colossus, field_card)
handlers.shown_on(Adversary, lambda world, part: found[0] if (found := part_of(world, part)) else None)


def segment_names(ctx: Context, filled: Mapping[str, Any]) -> list[str]:
    colossus = named(filled.get("colossus") or "", ctx.world.known(Colossus, ctx.is_gm))
    return [segment.label for segment in colossus.segments] if colossus else []


Which = Annotated[Colossus, "Which colossus"]
WhichSegment = Annotated[str, "Which segment", Suggest(segment_names)]
Size = Annotated[str | None, "How big it is, like 90 ft. tall"]
Major = Annotated[int | None, "The Major threshold of every segment", Between(1, 999)]
Description = Annotated[str | None, "What it is like", Long(400)]
Motives = Annotated[str | None, "Its motives and tactics", Long(200)]
Adjacent = Annotated[
    str | None, "The segments it joins, with commas; or none", Long(), Suggest(segment_names, several=True)
]
Climbable = Annotated[bool | None, "Whether it can be climbed onto from the ground; at first it can"]
WeakPoint = Annotated[bool | None, "Whether destroying it defeats the colossus"]
NewName = Annotated[str | None, "A new name"]
SAMPLE = "colossus: Ashwalker"


def _built(ctx: Context, colossus: Colossus, told: str) -> Card:
    topple_if_spent(ctx.world, colossus)
    option.announce_defeats(ctx)
    return colossus_card(ctx.world, colossus, True, told).journalled_as(f"{bold(colossus.name)}: {told}")


def _place(
    colossus: Colossus, segment: Segment, adjacent: str | None, climbable: bool | None, weak: bool | None
) -> None:
    if adjacent:
        building.set_adjacent(colossus, segment, building.find_segments(colossus, adjacent))
    segment.climbable = segment.climbable if climbable is None else climbable
    segment.weak_point = segment.weak_point if weak is None else weak


@handlers.command("colossus create", Access.GM, "name: Cairnback tier: 2 size: 120 ft. long")
def create(
    ctx: Context,
    name: Annotated[str, "What it is called"],
    tier: option.Tier = None,
    size: Size = None,
    major: Major = None,
    severe: option.Severe = None,
    stress: option.StressSlots = None,
    description: Description = None,
    motives: Motives = None,
) -> Card:
    """Start a colossus, in secret. Numbers you leave out are typical for the tier."""
    stats = Stats(
        tier=tier, major=major, severe=severe, stress=stress, description=description, motives=motives
    )
    return _built(ctx, building.create_colossus(ctx.world, name, stats, size or ""), "Created.")


@handlers.command("colossus sample", Access.GM, "which: mirebell")
def sample(
    ctx: Context,
    which: Annotated[
        str, "Ashwalker is tier 1 and Mirebell tier 2", OneOf(tuple(plan.name.lower() for plan in samples()))
    ] = "ashwalker",
    name: Annotated[str | None, "Another name for it"] = None,
) -> Card:
    """Add a ready-made colossus, in secret."""
    plan = find(which, samples(), "sample")
    if other := namesake(name or plan.name, ctx.world.all(Colossus)):
        raise RuleError(f"There is already a colossus called {other.name}. Give this one another name.")
    return _built(
        ctx, build_colossus(ctx.world, plan.model_copy(update={"name": name or plan.name})), "Added."
    )


@handlers.command("colossus edit", Access.GM, f"{SAMPLE} stress: 5")
def edit(
    ctx: Context,
    colossus: Which,
    rename: NewName = None,
    tier: option.Tier = None,
    size: Size = None,
    major: Major = None,
    severe: option.Severe = None,
    stress: option.StressSlots = None,
    description: Description = None,
    motives: Motives = None,
    secret: Annotated[bool | None, "Hide it from players, or show it without an announcement"] = None,
) -> Card:
    """Change a colossus's framework. /adversary feature and /adversary experience add the rest."""
    stats = Stats(
        tier=tier, major=major, severe=severe, stress=stress, description=description, motives=motives
    )
    building.edit_colossus(ctx.world, colossus, stats, rename)
    colossus.size = size or colossus.size
    if secret is not None:
        building.set_secret(ctx.world, colossus, secret)
    return _built(ctx, colossus, "Edited." if ctx.world.edits() else "Nothing changed.")


@handlers.command("colossus remove", Access.GM, SAMPLE)
def remove(ctx: Context, colossus: Which) -> Card:
    """Take a colossus and all its segments out of the campaign."""
    return option.remove(ctx, ctx.world.need(Adversary, colossus.framework))


@handlers.command("colossus segment add", Access.GM, f"{SAMPLE} name: Chimney hp: 3 adjacent: Head, Torso")
def add_segment(
    ctx: Context,
    colossus: Which,
    name: Annotated[str, "The part of its body, like Head"],
    difficulty: option.Difficulty = None,
    hp: option.HitPoints = None,
    adjacent: Adjacent = None,
    climbable: Climbable = None,
    weak_point: WeakPoint = None,
    attack: option.AttackName = None,
    modifier: option.AttackModifier = None,
    damage: option.Damage = None,
) -> Card:
    """Give a colossus a segment. Numbers you leave out are typical for the tier."""
    stats = Stats(hp=hp, difficulty=difficulty, attack=attack, modifier=modifier, damage=damage)
    _place(colossus, building.add_segment(ctx.world, colossus, name, stats), adjacent, climbable, weak_point)
    return _built(ctx, colossus, f"{name} is added.")


@handlers.command("colossus segment edit", Access.GM, f"{SAMPLE} segment: Left Arm climbable: True")
def edit_segment(
    ctx: Context,
    colossus: Which,
    segment: WhichSegment,
    rename: NewName = None,
    difficulty: option.Difficulty = None,
    hp: option.HitPoints = None,
    adjacent: Adjacent = None,
    climbable: Climbable = None,
    weak_point: WeakPoint = None,
    attack: option.AttackName = None,
    modifier: option.AttackModifier = None,
    damage: option.Damage = None,
) -> Card:
    """Change a segment. A list of adjacent segments replaces the old one."""
    world, found = ctx.world, building.find_segment(colossus, segment)
    stats = Stats(hp=hp, difficulty=difficulty, attack=attack, modifier=modifier, damage=damage)
    restat(world, world.need(Adversary, found.adversary), stats)
    _place(colossus, found, adjacent, climbable, weak_point)
    if rename:
        building.rename_segment(world, colossus, found, rename)
    return _built(ctx, colossus, f"{found.label} is edited." if world.edits() else "Nothing changed.")


@handlers.command("colossus segment remove", Access.GM, f"{SAMPLE} segment: Right Arm")
def remove_segment(ctx: Context, colossus: Which, segment: WhichSegment) -> Card:
    """Take a segment off a colossus. Anyone on it is back on the ground."""
    found = building.find_segment(colossus, segment)
    building.remove_segment(ctx.world, colossus, found)
    return _built(ctx, colossus, f"{found.label} is removed.")


@handlers.command("colossus reveal", Access.GM, f"{SAMPLE} numbers: True")
def reveal(ctx: Context, colossus: Which, numbers: option.Numbers = None) -> Card:
    """Bring a colossus onto the field, or show the numbers of one that is there."""
    return option.reveal(ctx, ctx.world.need(Adversary, colossus.framework), numbers)


@handlers.action("colossus.reveal", Access.GM)
def tap_reveal(ctx: Context, colossus: Colossus) -> Card:
    if not colossus.secret:
        raise RuleError(f"{colossus.name} is already on the field.")
    reveal(ctx, colossus)
    return _built(ctx, colossus, "It takes the field.").in_place()


@handlers.command("colossus show", Access.TABLE, reads=True)
def show(
    ctx: Context,
    colossus: Annotated[Colossus | None, "Which colossus, if not the one on the field"] = None,
    share: Annotated[bool, "GM only: post the players' version for the table"] = False,
) -> Card:
    """Draw a colossus and who is on it. The GM sees everything, privately."""
    to_gm = ctx.is_gm and not share
    known = ctx.world.known(Colossus, to_gm)
    likely = [c for c in known if not c.secret and not c.defeated] or known
    colossus = colossus or (likely[0] if len(likely) == 1 else None)
    if colossus is None:
        return colossi_card(ctx.world, to_gm)
    if colossus.secret and not to_gm:
        raise RuleError(f"{colossus.name} is still secret. /colossus reveal brings it onto the field.")
    return colossus_card(ctx.world, colossus, to_gm)
