"""Writing stat blocks, bringing adversaries into play, and keeping them for later."""

from dataclasses import dataclass, replace
from itertools import count, islice

from mechanics.core.characters.character import Character
from mechanics.core.characters.party import party_tier
from mechanics.core.creatures.creature import Experience, Track
from mechanics.core.errors import RuleError
from mechanics.core.fights.adversary import (
    Adversary,
    AdversaryAttack,
    BestiaryEntry,
    Defeated,
    StatBlock,
    arrive,
    kind_name,
)
from mechanics.core.fights.features import features_of
from mechanics.core.fights.scaling import BENCHMARKS, scaled, scaled_forms
from mechanics.core.fights.shapes import give_forms, shapes_of, unshifted
from mechanics.core.fights.standard import ADVERSARIES, AdversaryType
from mechanics.core.state.world import World
from mechanics.core.stats import DamageType, Range
from mechanics.core.text import NAME_LENGTH, named, namesake, near_misses, spelling
from mechanics.core.written_damage import WrittenDamage, read_written


@dataclass(frozen=True, kw_only=True)
class Stats:
    """What the GM typed. None leaves a value alone, and a threshold of 0 removes it."""

    hp: int | None = None
    difficulty: int | None = None
    major: int | None = None
    severe: int | None = None
    stress: int | None = None
    tier: int | None = None
    type: AdversaryType | None = None
    attack: str | None = None
    modifier: str | None = None
    damage: str | None = None
    damage_type: DamageType | None = None
    range: Range | None = None
    edible: bool | None = None
    direct: bool | None = None
    horde: int | None = None
    description: str | None = None
    motives: str | None = None


@dataclass(frozen=True)
class Arrival:
    adversaries: list[Adversary]
    copied: bool  # from the bestiary
    assumed: list[str]  # the fields of Stats that took a typical value
    renamed: list[tuple[str, str]]  # secret adversaries that gave up their name
    namesake: str  # a character whose name it would have had
    meant: BestiaryEntry | None  # a stat block that the name nearly matches
    typed: int  # a bit for each field of Stats that was given


def _given(**values: object) -> dict[str, object]:
    return {field: value for field, value in values.items() if value is not None}


def _set_thresholds(block: StatBlock, stats: Stats) -> None:
    major, severe = block.major, block.severe
    if stats.type and (stats.type is AdversaryType.MINION) != (block.type is AdversaryType.MINION):
        major = severe = None
        wanted = stats.type is not AdversaryType.MINION
    else:
        wanted = False
    if stats.major is not None:
        wanted = stats.major > 0
    if major is None and (wanted or (stats.severe and stats.major is None)):
        typical = BENCHMARKS[block.tier]
        fits = not stats.severe or typical.major < stats.severe
        major = stats.major or (typical.major if fits else max(1, (stats.severe or 0) // 2))
        severe = typical.severe if typical.severe > major else min(999, 2 * major)
    if stats.major is not None:
        major, severe = stats.major or None, severe if stats.major else None
    if stats.severe is not None:
        severe = stats.severe or None
    if severe and not major:
        raise RuleError("With no Major threshold, any damage defeats it, so it can't have a Severe one.")
    if severe and major and severe < major:
        raise RuleError(f"The Severe threshold ({severe}) can't be below the Major one ({major}).")
    block.major, block.severe = major, severe


def apply_stats(block: StatBlock, stats: Stats) -> None:
    block.tier = stats.tier or block.tier
    _set_thresholds(block, stats)
    for field in ("type", "difficulty", "edible", "description", "motives"):
        if (value := getattr(stats, field)) is not None:
            setattr(block, field, value)
    if stats.horde is not None:
        block.horde = stats.horde or None
    for track, slots in ((block.hp, stats.hp), (block.stress, stats.stress)):
        if slots is not None:
            track.resize(slots)
    block.attack = _changed_attack(block.attack, stats)


def _changed_attack(old: AdversaryAttack, stats: Stats) -> AdversaryAttack:
    written = read_written(stats.damage) if stats.damage else WrittenDamage(old.damage)
    if written.direct and stats.direct is False:
        raise RuleError("The dice say direct damage, and “direct” says not. Give only one.")
    modifier = stats.modifier and stats.modifier.removeprefix("+")
    given = _given(name=stats.attack, modifier=modifier, range=stats.range, direct=stats.direct)
    attack = old.model_copy(update=given)
    attack.set_damage(written, stats.damage_type)
    return AdversaryAttack.model_validate(attack.model_dump())


def restat(world: World, foe: Adversary, stats: Stats) -> None:
    """Change an adversary in play. Lowering its HP to what it has marked defeats it."""
    standing = not foe.defeated
    apply_stats(foe, stats)
    if standing and foe.defeated:
        world.report(Defeated(foe))


def _typical_block(tier: int, minion: bool) -> StatBlock:
    """A minion's block, which gains thresholds on being given any other type."""
    typical = BENCHMARKS[tier]
    return StatBlock(
        tier=tier,
        type=AdversaryType.MINION,
        difficulty=typical.difficulty,
        hp=Track(slots=1 if minion else 4),
        stress=Track(slots=1 if minion else 3),
        attack=AdversaryAttack(
            modifier=str(typical.modifier), damage=str(2 * tier) if minion else typical.dice
        ),
    )


def _unharmed(block: StatBlock) -> dict[str, object]:
    fields = block.model_dump(include=set(StatBlock.model_fields) - {"name", "conditions", "usage"})
    return fields | {"hp": {"slots": block.hp.slots}, "stress": {"slots": block.stress.slots}}


def _free_names(world: World, name: str, wanted: int, others: list[Adversary]) -> list[str]:
    taken = {spelling(other.name) for other in (*others, *world.all(Character))}
    kin = any(spelling(kind_name(other.name)) == spelling(name) for other in others)
    if wanted == 1 and not kin and spelling(name) not in taken:
        return [name]
    stem = (kind_name(name) if spelling(name) in taken else name)[: NAME_LENGTH - 5]
    names = (f"{stem} {number}" for number in count(2 if spelling(stem) in taken else 1))
    return list(islice((free for free in names if spelling(free) not in taken), wanted))


def _christen(world: World, foes: list[Adversary], name: str) -> list[tuple[str, str]]:
    """Name those who have none. A gap in the numbering would give a secret one away, so those make way."""
    others = [other for other in world.known(Adversary, to_gm=foes[0].secret) if other.name]
    names = _free_names(world, name, len(foes), others)
    displaced = [other for free in names if (other := namesake(free, world.all(Adversary)))]
    if part := next((other for other in displaced if other.type is AdversaryType.COLOSSUS), None):
        raise RuleError(f"The name {part.name} belongs to a colossus. Pick another name.")
    old_names = [other.name for other in displaced]
    for other in displaced:
        other.name = ""
    for foe, free in zip(foes, names, strict=True):
        world.rename(foe, free)
    for other, old in zip(displaced, old_names, strict=True):
        world.rename(other, _free_names(world, kind_name(old), 1, world.all(Adversary))[0])
    return [(old, other.name) for old, other in zip(old_names, displaced, strict=True)]


def _copy_forms(world: World, entry: BestiaryEntry, foes: list[Adversary], tier: int | None = None) -> None:
    if entry.key and (shapes := shapes_of(world, entry)):
        for foe in foes:
            give_forms(world, foe, scaled_forms(shapes.forms, entry.tier, tier or entry.tier))


def standard_block(name: str) -> BestiaryEntry | None:
    """A built-in stat block, which is no part of any campaign."""
    if not (entry := ADVERSARIES.get(name)):
        return None
    called, modifier, reach, damage = entry.attack
    attack = AdversaryAttack(name=called, modifier=str(modifier).removeprefix("+"), range=reach)
    attack.set_damage(read_written(damage)._replace(joined_by="and"))
    major, severe, *_ = (*entry.thresholds, None, None)
    return BestiaryEntry(
        **entry.model_dump(include={"name", "tier", "type", "horde", "motives", "difficulty", "edible"}),
        description=entry.about,
        major=major,
        severe=severe,
        hp=Track(slots=entry.hp),
        stress=Track(slots=entry.stress),
        attack=attack,
        experiences=[Experience(name=name, bonus=bonus) for name, bonus in entry.experiences.items()],
        features=features_of(entry),
    )


def stat_block(world: World, name: str) -> BestiaryEntry | None:
    """A table's own comes before a built-in one."""
    return named(name, world.all(BestiaryEntry)) or standard_block(name)


def block_names(world: World) -> list[str]:
    return [*ADVERSARIES.names, *(entry.name for entry in world.all(BestiaryEntry))]


def full_name(world: World, name: str) -> str:
    """Prose may call a stat block by its last words alone."""
    longer = {other for other in block_names(world) if other.lower().endswith(f" {name.lower()}")}
    return longer.pop() if len(longer) == 1 and not stat_block(world, name) else name


def add_adversaries(
    world: World, name: str, stats: Stats, number: int = 1, secret: bool = False, scaled_to: int | None = None
) -> Arrival:
    entry = stat_block(world, name)
    assumed = []
    if entry:
        name, block = (
            entry.name,
            StatBlock.model_validate(_unharmed(scaled(entry, scaled_to) if scaled_to else entry)),
        )
        apply_stats(block, stats)
    else:
        block = _typical_block(stats.tier or party_tier(world), stats.type is AdversaryType.MINION)
        apply_stats(block, replace(stats, type=stats.type or AdversaryType.STANDARD))
        numbers = ("hp", "difficulty", "major", "severe", "stress", "modifier", "damage")
        assumed = [f for f in numbers if getattr(stats, f) is None and getattr(block, f, True) is not None]

    fields = _unharmed(block) | {"secret": secret, "block": name if entry else ""}
    added = [world.add(Adversary.model_validate(fields)) for _ in range(number)]
    renamed, meant = _christen(world, added, name), None
    if entry:
        _copy_forms(world, entry, added, scaled_to)
    elif near := near_misses(name, block_names(world)):
        meant = stat_block(world, near[0])
    for foe in [] if secret else added:
        arrive(world, foe)
    twin = namesake(name, world.all(Character))
    typed = sum(1 << n for n, value in enumerate(vars(stats).values()) if value is not None)
    return Arrival(added, entry is not None, assumed, renamed, twin.name if twin else "", meant, typed)


def add_another(world: World, foe: Adversary) -> Adversary:
    """One more like it, unharmed."""
    primary, forms = unshifted(world, foe)
    twin = world.add(Adversary.model_validate(_unharmed(primary) | {"block": foe.block}))
    _christen(world, [twin], kind_name(foe.name))
    give_forms(world, twin, forms)
    return twin


def _typed_for(foe: Adversary, typed: int) -> Stats:
    """What the GM gave for an adversary, read back from it."""
    attack = foe.attack
    held = {
        **vars(foe),
        **vars(attack),
        "attack": attack.name,
        "hp": foe.hp.slots,
        "stress": foe.stress.slots,
    }
    held["major"], held["severe"] = foe.major or 0, foe.severe or 0
    given = {field: held[field] for n, field in enumerate(vars(Stats())) if typed >> n & 1}
    if "damage" in given:
        kind = " phy/mag" if attack.mixed else " mag" * (attack.damage_type is DamageType.MAGIC)
        given["damage"] += " direct" * attack.direct + kind
    return Stats(**given)


def correct(world: World, first: Adversary, entry: BestiaryEntry, typed: int) -> Arrival:
    """Make those who arrived together under a mistyped name copies of the entry. Their wounds stay."""
    step = first.key.age[0]
    foes = [foe for foe in world.all(Adversary) if foe.key.age[0] == step]
    if any(world.revision(foe) != step or shapes_of(world, foe) for foe in foes):
        loss = (
            f"{first.name} has changed since it arrived. Its wounds and conditions stay, and edits are lost."
        )
        world.confirm(loss, go=f"Make it {entry.name}")
    for foe in foes:
        block, standing = StatBlock.model_validate(_unharmed(entry)), not foe.defeated
        apply_stats(block, _typed_for(foe, typed))
        for new, old in ((block.hp, foe.hp), (block.stress, foe.stress)):
            new.marked = min(new.slots, old.marked)
        for field in StatBlock.model_fields.keys() - {"key", "conditions", "usage"}:
            setattr(foe, field, getattr(block, field))
        foe.block = entry.name
        if shapes := shapes_of(world, foe):
            world.remove(shapes)
        if standing and foe.defeated:
            world.report(Defeated(foe))
    _copy_forms(world, entry, foes)
    return Arrival(foes, True, [], _christen(world, foes, entry.name), "", None, typed)


def keep(world: World, block: StatBlock, name: str) -> bool:
    """Save a stat block without its wounds or conditions. True if it replaced one of that name."""
    primary, forms = unshifted(world, block)
    if old := namesake(name, world.all(BestiaryEntry)):
        if _unharmed(old) != _unharmed(primary):
            world.confirm(f"The bestiary has a different {old.name}, which this replaces.", go="Replace it")
        if shapes := shapes_of(world, old):
            world.remove(shapes)
        world.remove(old)
    give_forms(world, world.add(BestiaryEntry.model_validate(_unharmed(primary) | {"name": name})), forms)
    return old is not None
