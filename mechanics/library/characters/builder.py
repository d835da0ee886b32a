"""A character from daggerheart-character-builder, which saves ids and no text."""

import re
from string import capwords

from mechanics.core.creatures.creature import Experience
from mechanics.core.errors import RuleError
from mechanics.core.stats import tier_of
from mechanics.core.text import numbered
from mechanics.library.characters.nodes import Node, letters
from mechanics.library.characters.outline import TRAITS, Mention, Outline, Piece, Taken
from mechanics.play.growth.advancements import Advancement, opens_tier

FORMAT = "daggerheart-character-builder"

_VERSION = 1
_ID = re.compile(
    "(?:^|_)(?:subclass|class|ancestry|community|domain_card|transformation|weapon|armor|consumable)_"
)
_STAGES = {"foundation": 1, "specialization": 2, "mastery": 3}
_PICKS = {
    "traits": Advancement.TRAITS,
    "hitPoint": Advancement.HP,
    "stress": Advancement.STRESS,
    "evasion": Advancement.EVASION,
    "experience": Advancement.EXPERIENCES,
    "domainCard": Advancement.CARD,
    "subclass": Advancement.SUBCLASS,
    "proficiency": Advancement.PROFICIENCY,
    "multiclass": Advancement.MULTICLASS,
}
# What each chosen Experience gains, by how many were chosen. The file's modifiers leave these out.
_HONING = {"purposefuldesign": {1: 1}, "masterofthecraft": {1: 3, 2: 2}}
_PROSE = {
    "pronouns": "pronouns",
    "background.description": "background",
    "background.answers": "background",
    "connectionsNotes": "connections",
    "state.notes": "notes",
    "portrait": "portrait",
}


def characters_in(file: Node) -> list[Node]:
    if file["version"].number(_VERSION) > _VERSION:
        raise RuleError("That file comes from a newer character builder than I can read.")
    return file["characters"].each()


def _name(id: Node) -> str:
    """An id is a source, a kind and a name, as in srd_2_0_domain_card_rune_ward."""
    return capwords(_ID.split(id.name(), 1)[-1].replace("_", " "))


def _mentions(*ids: Node) -> list[Mention]:
    return [Mention(name) for id in ids if (name := _name(id))]


def read_builder(sheet: Node) -> Outline:
    level, state = sheet["level"].number(1, 1, 10), sheet["state"]
    outline = Outline(
        sheet["name"].name(),
        level,
        settled=level,
        traits={
            t: sheet["traits"][t].number() for t in TRAITS.values() if sheet["traits"][t].value is not None
        },
        proficiency=sheet["proficiency"].number(tier_of(level), 0),
        more_hp=sheet["hitPointSlotsBonus"].number(),
        more_stress=sheet["stressSlotsBonus"].number(),
        more_evasion=sheet["evasionBonus"].number(),
        communities=_mentions(sheet["heritage.communityId"]),
        transformation=_name(sheet["transformationId"]),
        consumables=_mentions(sheet["equipment.potionChoice"]),
        hp=state["hp"].number(least=0),
        stress=state["stress"].number(least=0),
        hope=state["hope"].number(2, 0),
        armor_marked=state["armor"].number(least=0),
        scars=state["scars"].number(least=0),
        conditions=[condition.name() for condition in state["conditions"].each()],
        left_out=[words for path, words in _PROSE.items() if sheet[path]],
    )
    _lore(outline, sheet)
    _gear(outline, sheet["equipment"])
    by_id = _experiences(outline, sheet["experiences"])
    outline.levels = [
        _taken(outline, entry, by_id, sheet["experiences"]) for entry in sheet["levelUps"].each()
    ]
    _choices(outline, sheet["effectChoices"], by_id)
    return outline


def _lore(outline: Outline, sheet: Node) -> None:
    second, heritage = sheet["multiclass"], sheet["heritage"]
    outline.classes = _mentions(sheet["classId"], second["classId"])
    outline.second_domain = capwords(second["domain"].name())
    for id, stage in ((sheet["subclassId"], sheet["subclassTier"]), (second["subclassId"], second["tier"])):
        if name := _name(id):
            outline.subclasses.append(Mention(name, stage=stage.one_of(_STAGES, 1)))
    outline.ancestries = _mentions(*heritage["ancestryIds"].each())
    if len(outline.ancestries) > 1:
        chosen = {
            _name(one["ancestryId"]): one["featureName"].name() for one in heritage["chosenFeatures"].each()
        }
        for ancestry in outline.ancestries:
            ancestry.only = chosen.get(ancestry.name, "")
    vault = {_name(id) for id in sheet["domainVaultIds"].each()}
    outline.cards = _mentions(*sheet["domainCardIds"].each())
    for card in outline.cards:
        card.vaulted = card.name in vault


def _gear(outline: Outline, equipment: Node) -> None:
    for slot in ("primaryWeaponId", "secondaryWeaponId"):
        if (name := _name(equipment[slot])) not in ("", "Unarmed"):
            outline.weapons.append(Piece(name, secondary=slot == "secondaryWeaponId"))
    if (name := _name(equipment["armorId"])) not in ("", "Unarmored"):
        outline.armor.append(Piece(name))


def _experiences(outline: Outline, entries: Node) -> dict[str, Experience]:
    """One that is not yet named still has its bonus, so it gets a name to change later."""
    by_id = {}
    for place, entry in entries.entries().items():
        name = numbered(entry["name"].name() or "Unnamed", (held.name for held in outline.experiences))
        outline.experiences.append(Experience(name=name, bonus=entry["modifier"].number(2)))
        by_id[entry["id"].text() or place] = outline.experiences[-1]
    return by_id


def _picked(ids: Node, by_id: dict[str, Experience]) -> list[Experience]:
    return [by_id[id.text()] for id in ids.each() if id.text() in by_id]


def _taken(outline: Outline, entry: Node, by_id: dict[str, Experience], experiences: Node) -> Taken:
    taken = Taken(entry["level"].number(0, 2, 10), traded=_name(entry["exchange.outCardId"]))
    cards = [entry["mandatoryCardId"], entry["exchange.inCardId"], *entry["grantedCardIds"].each()]
    for pick in entry["picks"].each():
        label = pick["optionLabel"].name() or pick["key"].name()
        kind = _PICKS.get(pick["key"].name(), Advancement.DIE if "combo" in letters(label) else None)
        if kind is None:
            outline.left_out.append(f"level {taken.level}'s advancement “{label}”")
            continue
        taken.add(kind)
        taken.traits += [trait.one_of(TRAITS) for trait in pick["traits"].each()]
        taken.honed += [experience.name for experience in _picked(pick["experienceIds"], by_id)]
        taken.upgraded += [int(pick["target"].text() == "multiclass")] * (kind is Advancement.SUBCLASS)
        cards.append(pick["cardId"])
    taken.cards = [card.name for card in _mentions(*cards)]
    for held, experience in zip(experiences.each(), outline.experiences, strict=True):
        if opens_tier(taken.level) and held["sinceLevel"].number() == taken.level:
            taken.experience = experience.name
    return taken


def _choices(outline: Outline, choices: Node, by_id: dict[str, Experience]) -> None:
    """The builder counts an answer only once its option is picked too."""
    held = {letters(m.only or m.name) for m in (*outline.cards, *outline.ancestries)}
    for key, answer in choices.entries().items():
        id, _, feature = key.partition(":")
        owner = _name(Node(id, answer.path))
        what, picked = letters(feature or owner), _picked(answer["experienceIds"], by_id)
        bonus = _HONING.get(what, {}).get(len(picked))
        if bonus and answer["optionId"] and held & {what, letters(owner)}:
            for experience in picked:
                experience.bonus += bonus
            outline.chosen.append(owner)
        elif answer["optionId"] or answer["optionIds"]:
            outline.left_out.append(f"the choice made for {Node(feature, answer.path).name() or owner}")
