"""Stat blocks from a table's files."""

import re

from mechanics.core.creatures.creature import Experience, Track
from mechanics.core.errors import RuleError
from mechanics.core.fights.adversary import AdversaryAttack, BestiaryEntry
from mechanics.core.fights.features import AdversaryFeature
from mechanics.core.fights.shapes import shapes_of
from mechanics.core.fights.standard import ADVERSARIES, AdversaryType, StandardAdversary
from mechanics.core.state.world import World
from mechanics.core.stats import DamageType, Range
from mechanics.core.text import NAME_LENGTH, fold, straighten
from mechanics.core.written_damage import TYPE_WORDS, read_written
from mechanics.library.equipment import damage_cell, name_of, prose, read_thresholds, tiered, titled
from mechanics.library.namesakes import built_in, stat_block_features, stat_block_remark, written_features
from mechanics.library.records import Content, Record, each_once, feature_cells, plain_number, store_all

_TYPE = f"(?:{'|'.join(TYPE_WORDS)})"
_AMOUNT = r"[+-]?(?:[0-9]{0,3}d[0-9]{1,3}|[0-9]{1,3})(?:[+-](?:[0-9]{0,3}d[0-9]{1,3}|[0-9]{1,3}))*"
# Only a feature that opens with the plain statement counts, since others depend on circumstances.
_DIRECT = re.compile(r"(?:the [\w ]{1,40}'s|its|their) attacks deal direct damage\.")
_SUBJECT = r"(?:the )?[\w-]+(?: [\w-]+)?"
_OF_A_TYPE = r"((?:physical|magic)(?: and (?:physical|magic))?)(?:al)? damage(?:\.|$)"
_RESISTS = re.compile(rf"{_SUBJECT} (?:(?:is|are) resistant|ha(?:s|ve) resistance) to {_OF_A_TYPE}")
_IMMUNE = re.compile(rf"{_SUBJECT} (?:(?:is|are) immune|ha(?:s|ve) immunity) to {_OF_A_TYPE}")
_NO_THRESHOLD = ("", "none", "-", "0", "n/a")


def _plain(cell: str) -> str:
    return re.sub(" ?([+-]) ?", r"\1", straighten(cell).lower())


def _type(record: Record) -> tuple[AdversaryType, int | None]:
    if horde := re.fullmatch(r"horde\(([1-9][0-9]{0,2}|)/hp\)", fold(record.text("Type"))):
        return AdversaryType.HORDE, int(horde[1]) if horde[1] else None
    return record.choice(list(AdversaryType), "Type") if record.text("Type") else AdversaryType.STANDARD, None


def _thresholds(cell: str) -> tuple[int | None, int | None]:
    if fold(cell) in ("none", "none/none", "-"):
        return None, None
    if major := re.fullmatch("([0-9]{1,3})/(?:none|-)", fold(cell)):
        return int(major[1]), None
    return read_thresholds(cell)


def _modifier(cell: str) -> str:
    if not re.fullmatch(_AMOUNT, plain := re.sub("[.,]00?$", "", _plain(cell))):
        raise RuleError("Write the attack bonus as a number or dice, like +2 or +2d4.")
    return AdversaryAttack(modifier=plain.removeprefix("+")).modifier


def _damage(cell: str) -> AdversaryAttack:
    """An attack with only its damage filled in. A stat block's “phy or mag” is both at once."""
    try:
        written = read_written(cell)
    except RuleError:
        raise RuleError("Write damage like 2d8+3 phy, 4 mag or 1d10 direct phy.") from None
    attack = AdversaryAttack(damage=written.dice)
    attack.set_damage(written._replace(joined_by="and"))
    return attack


def _experiences(cell: str) -> list[Experience]:
    parts = re.split(r"(?<=[0-9]) ?[,;\n]\s*", cell)
    found = [re.fullmatch(r"(.{1,100}?) ?([+−–-]) ?([0-9]{1,2})", part) for part in parts if part]
    if not all(found):
        raise RuleError("Give each Experience a bonus, like “Tracker +2, Climber +1”.")
    return [Experience(name=m[1], bonus=int(straighten(m[2]) + m[3])) for m in found if m]


def _damage_types(record: Record, column: str, otherwise: str = "") -> list[DamageType]:
    cell = fold(record.text(column))
    if cell and not re.fullmatch(rf"none|-|{_TYPE}(?:(?:,|/|and){_TYPE})?", cell):
        record.refuse(column, "It should be physical, magic, both with a comma, or none.")
    named = {kind for word, kind in TYPE_WORDS.items() if word in (cell or otherwise)}
    return [kind for kind in DamageType if kind in named]


def _built_in(name: str) -> StandardAdversary | None:
    """A phase is printed as “Dragon: Ashen Tyrant”, and ours goes by the last part."""
    return built_in(ADVERSARIES, name) or built_in(ADVERSARIES, name.rpartition(":")[2])


def _limits(record: Record, kind: AdversaryType) -> tuple[int | None, int | None]:
    minion = kind is AdversaryType.MINION
    if record.text("Thresholds") or not (minion or record.text("Major") or record.text("Severe")):
        return record.read(_thresholds, "Thresholds")
    major, severe = (
        None if fold(plain_number(record.text(column))) in _NO_THRESHOLD else record.between(1, 999, column)
        for column in ("Major", "Severe")
    )
    if severe and not major:
        record.refuse("Major", "It is empty, but there is a Severe threshold.")
    if major and severe and severe < major:
        record.refuse("Severe", f"It can't be below the Major threshold ({major}).")
    return major, severe


def _attack(record: Record, says_direct: bool) -> AdversaryAttack:
    damage = record.read(lambda _: _damage(damage_cell(record)), "Damage")
    if kinds := _damage_types(record, "Damage Type"):
        if not read_written(damage_cell(record)).types:
            damage.damage_type, damage.mixed = kinds[0], len(kinds) > 1
        elif damage.damage_type not in kinds:
            record.refuse("Damage Type", "The Damage column says otherwise.")
    name, bonus = record.limited(NAME_LENGTH, "Attack"), ["ATK", "Attack Modifier"]
    if re.fullmatch(_AMOUNT, _plain(plain_number(name))):  # some tools' "Attack" is the modifier
        if record.text(*bonus) and record.read(_modifier, *bonus) != _modifier(plain_number(name)):
            record.refuse("Attack", "It holds a modifier, and ATK holds another.")
        name, bonus = "", ["Attack"]
    return AdversaryAttack(
        name=name or record.limited(NAME_LENGTH, "Weapon") or "Attack",
        modifier=record.read(_modifier, *bonus) if record.text(*bonus) else "0",
        range=record.choice(list(Range), "Range") if record.text("Range") else Range.MELEE,
        damage=damage.damage,
        damage_type=damage.damage_type,
        mixed=damage.mixed,
        direct=record.flag("Direct", default=damage.direct or says_direct),
    )


def _entry(record: Record) -> BestiaryEntry:
    kind, horde = _type(record)
    major, severe = _limits(record, kind)
    name = titled(name_of(record))
    features = stat_block_features(record, written_features(record), name, _built_in(name))
    texts = [straighten(feature.text).lower() for feature in features]
    resisted = " ".join(match[1] for match in map(_RESISTS.match, texts) if match)
    immune = " ".join(match[1] for match in map(_IMMUNE.match, texts) if match)
    for feature, text in zip(features, texts, strict=True):
        # The stat block's own fields hold these, where a column or an edit can overrule them.
        stated = any(pattern.match(text) for pattern in (_RESISTS, _IMMUNE, _DIRECT))
        if stated and feature.own and len(feature.own.rules) == 1:
            feature.own = None
    experience = ("Experience", "Experiences")
    return BestiaryEntry(
        name=name,
        tier=record.between(1, 4, "Tier", default=1),
        type=kind,
        horde=horde
        or (record.between(0, 999, "Horde", default=0) if kind is AdversaryType.HORDE else 0)
        or None,
        description=prose(record, "Description"),
        motives=prose(record, "Motives and Tactics", "Motives & Tactics", "Motives"),
        difficulty=record.between(0, 99, "Difficulty"),
        major=major,
        severe=severe,
        hp=Track(slots=record.between(1, 999, "HP", "Hit Points")),
        stress=Track(slots=0 if fold(record.text("Stress")) == "none" else record.between(0, 999, "Stress")),
        attack=_attack(record, any(map(_DIRECT.match, texts))),
        experiences=record.read(_experiences, *experience) if record.text(*experience) else [],
        features=features,
        resists=_damage_types(record, "Resists", resisted),
        immune_to=_damage_types(record, "Immune To", immune),
        edible=record.flag("Edible", default=True),
        prize=record.limited(NAME_LENGTH, "Prize"),
    )


def _identity(entry: BestiaryEntry) -> str:
    return fold(entry.name)


def _remove(world: World, entry: BestiaryEntry) -> None:
    if shapes := shapes_of(world, entry):
        world.remove(shapes)
    world.remove(entry)


def _rows(entry: BestiaryEntry) -> list[dict[str, str]]:
    attack = entry.attack
    counted = entry.horde and entry.type is AdversaryType.HORDE
    row = {
        "Name": entry.name,
        "Tier": str(entry.tier),
        "Type": f"Horde ({entry.horde}/HP)" if counted else entry.type.title(),
        "Description": entry.description,
        "Motives and Tactics": entry.motives,
        "Difficulty": str(entry.difficulty),
        "Thresholds": f"{entry.major} / {entry.severe}" if entry.major else "None",
        "HP": str(entry.hp.slots),
        "Stress": str(entry.stress.slots),
        "ATK": attack.modifier,
        "Attack": attack.name,
        "Range": attack.range.title(),
        "Damage": f"{attack.damage} {'phy/mag' if attack.mixed else attack.damage_type[:3]}",
        "Direct": "yes" if attack.direct else "no",
        "Experience": ", ".join(f"{e.name} {e.bonus:+}" for e in entry.experiences),
        "Resists": ", ".join(entry.resists) or "none",
        "Immune To": ", ".join(entry.immune_to) or "none",
        "Edible": "yes" if entry.edible else "no",
        "Prize": entry.prize,
    }
    return [row | feature_cells([(feature.name, feature.text) for feature in entry.features])]


def _remark(entries: list[BestiaryEntry]) -> str:
    return stat_block_remark([(e.name, bool(_built_in(e.name)), e.features) for e in entries])


_HERON = BestiaryEntry(
    name="Bog Heron",
    major=6,
    severe=11,
    motives="Wait, spear, swallow",
    attack=AdversaryAttack(name="Beak", modifier="1", damage="1d8+2"),
    experiences=[Experience(name="Standing still")],
    features=[AdversaryFeature(name="Stilts - Passive", text="Mud and shallows never slow it.")],
)

ADVERSARY_CONTENT = Content[BestiaryEntry](
    name="adversaries",
    nouns=("adversary", "adversaries"),
    signature=tuple(
        ("Name", "Difficulty", limit, hp, "Damage")
        for limit in ("Thresholds", "Major")
        for hp in ("HP", "Hit Points")
    ),
    parse=lambda records: each_once(tiered(records), _entry, _identity),
    store=lambda world, entries: store_all(world, BestiaryEntry, entries, _identity),
    held=lambda world: world.all(BestiaryEntry),
    label=lambda entry: entry.name,
    remove=_remove,
    rows=_rows,
    template=_rows(_HERON),
    remark=_remark,
)
