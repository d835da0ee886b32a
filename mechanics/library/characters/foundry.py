"""A character actor from Foundryborne, the Daggerheart system for Foundry VTT, in its 1.x and 2.x shapes."""

from string import capwords
from typing import Any

from pydantic import ValidationError

from mechanics.core.characters.money import COINS, Unit
from mechanics.core.creatures.creature import Experience
from mechanics.core.errors import RuleError
from mechanics.core.state.bounds import refusal_for
from mechanics.core.stats import Trait, tier_of
from mechanics.core.text import numbered
from mechanics.library.characters import foundry_items as items
from mechanics.library.characters.nodes import Node
from mechanics.library.characters.outline import TRAITS, Mention, Outline, Piece, Taken
from mechanics.play.growth.advancements import Advancement

_SELECTIONS = {
    "trait": Advancement.TRAITS,
    "hitPoint": Advancement.HP,
    "stress": Advancement.STRESS,
    "evasion": Advancement.EVASION,
    "experience": Advancement.EXPERIENCES,
    "domainCard": Advancement.CARD,
    "subclass": Advancement.SUBCLASS,
    "proficiency": Advancement.PROFICIENCY,
    "multiclass": Advancement.MULTICLASS,
    "dice": Advancement.DIE,
}
_GOLD = {"coins": Unit.CREDITS, "handfuls": Unit.HANDFULS, "bags": Unit.BAGS, "chests": Unit.CHESTS}
_CARDS = {kind: kind for kind in ("ability", "spell", "grimoire")}
_GRANTERS = ("class", "subclass", "ancestry", "community", "transformation")
_UNREAD = {
    "biography.background": "background",
    "biography.connections": "connections",
    "biography.characteristics.pronouns": "pronouns",
    "biography.characteristics.age": "age",
    "biography.characteristics.faith": "faith",
    "companion": "the companion's own sheet",
    "advantageSources": "sources of advantage",
    "disadvantageSources": "sources of disadvantage",
    "damageThresholds.major": "thresholds typed on the actor",
    "damageThresholds.severe": "thresholds typed on the actor",
    **{
        f"resistance.{kind}.{what}": f"{kind} {what}"
        for kind in ("physical", "magical")
        for what in ("resistance", "immunity", "reduction")
    },
}
_STARTING_TRAITS = 3  # their sum


def read_foundry(actor: Node) -> Outline:
    system, resources = actor["system"], actor["system.resources"]
    settled, scars = system["levelData.level.current"].number(1, 1, 10), system["scars"]
    scores = {trait: system["traits"][trait]["value"] for trait in Trait}
    outline = Outline(
        actor["name"].name(),
        max(settled, system["levelData.level.changed"].number(1, 1, 10)),
        settled,
        traits={trait: score.number() for trait, score in scores.items() if score.value is not None},
        proficiency=system["proficiency"].number(1, 0),
        more_hp=resources["hitPoints.max"].number(),
        more_stress=resources["stress.max"].number(6) - 6,
        more_evasion=system["evasion"].number(),
        hope_slots=resources["hope.max"].number(6, 1, 12),
        coins=sum(system["gold"][key].number(0, 0, 10**5) * COINS[unit] for key, unit in _GOLD.items()),
        hp=resources["hitPoints.value"].number(least=0),
        stress=resources["stress.value"].number(least=0),
        hope=resources["hope.value"].number(2, 0),
        scars=len(scars.each()) if isinstance(scars.value, dict | list) else scars.number(least=0),
        left_out=[words for path, words in _UNREAD.items() if system[path]],
    )
    for key, resource in resources.entries().items():
        if key not in ("hitPoints", "stress", "hope", "armor") and resource["value"]:
            outline.left_out.append(f"the count of {capwords(Node(key, resource.path).name())}")
    for effect in actor["effects"].each():
        if not effect["disabled"].flag():
            statuses = [status.name() for status in effect["statuses"].each()]
            outline.conditions += statuses or [effect["name"].name()]
    held = actor["items"].each()
    _items(outline, held)
    _levels(outline, system, {item["_id"].text(): item["name"].name() for item in held})
    return outline


def _items(outline: Outline, held: list[Node]) -> None:
    granted: dict[tuple[str, bool], list[Node]] = {}
    owners = {(item["type"].text(), item["system.isMulticlass"].flag()) for item in held}
    rest = []
    for item in held:
        if not item["name"].name():
            raise item["name"].refusal("a name")
        owner = items.origin(item)[:2] if item["type"].text() == "feature" else None
        if owner and owner in owners and owner[0] in _GRANTERS:
            granted.setdefault(owner, []).append(item)
        else:
            rest.append(item)
    for item in sorted(rest, key=lambda item: item["system.isMulticlass"].flag()):
        try:
            _item(outline, item, granted.pop((item["type"].text(), item["system.isMulticlass"].flag()), []))
        except ValidationError as error:
            raise RuleError(f"In {item['name'].name()}: {refusal_for(error)}") from None


def _item(outline: Outline, item: Node, features: list[Node]) -> None:
    name, system = item["name"].name(), item["system"]
    for part in (item, *features):
        _unread(outline, part, name)

    def mention(**facts: Any) -> Mention:
        return Mention(name, items.with_features(outline, item, features, **facts), added=_added(features))

    match kind := item["type"].text():
        case "class":
            domains = [capwords(domain.name()) for domain in system["domains"].each()]
            hp, evasion = system["hitPoints"].number(6, 1, 12), system["evasion"].number(10, 0, 30)
            outline.classes.append(mention(domains=domains, hp=hp, evasion=evasion))
            if system["isMulticlass"].flag() and domains:
                outline.second_domain = domains[0]
        case "subclass":
            trait = system["spellcastingTrait"]
            outline.subclasses.append(mention(spellcast=trait.one_of(TRAITS) if trait else None))
            outline.subclasses[-1].stage = system["featureState"].number(1, 1, 3)
        case "ancestry":
            outline.ancestries.append(mention())
        case "community":
            outline.communities.append(mention())
        case "transformation":
            outline.transformation = name
        case "domainCard":
            card = items.single(
                outline,
                item,
                domain=capwords(system["domain"].name()),
                level=system["level"].number(1, 1, 10),
                recall=system["recallCost"].number(0, 0, 12),
                type=system["type"].one_of(_CARDS, "ability"),
            )
            outline.cards.append(Mention(name, card, vaulted=system["inVault"].flag()))
        case "feature":
            outline.features.append(Mention(name, items.single(outline, item)))
        case "loot" | "consumable":
            loot = items.single(outline, item, spent=kind == "consumable")
            place = outline.items if kind == "loot" else outline.consumables
            place.append(Mention(name, loot, count=system["quantity"].number(1, 0, 999)))
        case "weapon":
            weapon = items.weapon_of(outline, item)
            outline.weapons.append(Piece(name, weapon, system["equipped"].flag(), system["secondary"].flag()))
            _spares(outline, item)
        case "armor":
            armor = items.armor_of(outline, item)
            outline.armor.append(Piece(name, armor, system["equipped"].flag()))
            outline.armor_marked += armor.marked * system["equipped"].flag()
            _spares(outline, item)
        case _:
            outline.left_out.append(name)


def _unread(outline: Outline, item: Node, owner: str) -> None:
    name, resource = item["name"].name(), item["system.resource"]
    effects = (e for e in item["effects"].each() if e["transfer"].flag() and not e["disabled"].flag())
    if any(effect["changes"] or effect["system.changes"] for effect in effects):
        outline.automated += [name, owner]
    counted = resource["value"] and str(resource["value"].value) != str(resource["max"].value)
    if counted or any(action["uses.value"] for action in item["system.actions"].each()):
        outline.left_out.append(f"the tokens or spent uses of {name}")


def _spares(outline: Outline, item: Node) -> None:
    if (more := item["system.quantity"].number(1, 0, 999) - 1) > 0:
        outline.items.append(Mention(item["name"].name(), count=more))


def _added(features: list[Node]) -> list[str]:
    """Those that are not from the system's own compendiums."""
    sources = ((feature["name"].name(), feature["_stats.compendiumSource"].text()) for feature in features)
    return [name for name, source in sources if not source.startswith("Compendium.daggerheart.")]


def _levels(outline: Outline, system: Node, names: dict[str, str]) -> None:
    by_id: dict[str, Experience] = {}
    for id, entry in system["experiences"].entries().items():
        name = numbered(entry["name"].name() or "Unnamed", (held.name for held in by_id.values()))
        by_id[id] = Experience(name=name, bonus=entry["value"].number())
        outline.left_out += ["the descriptions of Experiences"] * bool(entry["description"])
    outline.experiences = list(by_id.values())
    if any(experience.bonus > 2 for experience in outline.experiences):  # a gift was typed in
        outline.chosen = [mention.name for mention in (*outline.ancestries, *outline.cards)]
    for level, entry in system["levelData.levelups"].entries().items():
        taken = Taken(Node(level, entry.path).number(0, 1, 10))
        if 1 < taken.level <= outline.settled:
            _fill(outline, taken, entry, by_id, names)
            outline.levels.append(taken)
    if _typed_in(outline):
        outline.notes.append(
            "Its level-ups look typed into its numbers already, so I did not add them again."
        )
        return
    outline.proficiency += tier_of(outline.settled) - 1 + outline.times(Advancement.PROFICIENCY)
    outline.more_hp += outline.times(Advancement.HP)
    outline.more_stress += outline.times(Advancement.STRESS)
    outline.more_evasion += outline.times(Advancement.EVASION)
    outline.traits = {trait: score + outline.raised(trait) for trait, score in outline.traits.items()}
    for experience in outline.experiences:
        experience.bonus += sum(taken.honed.count(experience.name) for taken in outline.levels)


def _typed_in(outline: Outline) -> bool:
    """A world can turn level-up automation off. The actor doesn't say so, but its base numbers have risen."""
    untouched = outline.times(Advancement.TRAITS) and sum(outline.traits.values()) <= _STARTING_TRAITS
    return outline.proficiency >= tier_of(outline.settled) > 1 and not untouched


def _fill(
    outline: Outline, taken: Taken, entry: Node, by_id: dict[str, Experience], names: dict[str, str]
) -> None:
    new = [by_id[id] for id in entry["achievements.experiences"].entries() if id in by_id]
    taken.experience = new[0].name if new else ""
    cards = [card["itemUuid"] for card in entry["achievements.domainCards"].each()]
    for selection in entry["selections"].each():
        if (kind := _SELECTIONS.get(selection["type"].name())) is None:
            outline.left_out.append(f"level {taken.level}'s advancement “{selection['type'].name()}”")
            continue
        taken.add(kind)
        if kind is Advancement.TRAITS:
            taken.traits += [trait.one_of(TRAITS) for trait in selection["data"].each()]
        elif kind is Advancement.EXPERIENCES:
            taken.honed += [by_id[id.text()].name for id in selection["data"].each() if id.text() in by_id]
        elif kind is Advancement.SUBCLASS:
            taken.upgraded.append(int(selection["secondaryData.isMulticlass"].flag()))
        elif kind is Advancement.CARD:
            cards.append(selection["itemUuid"])
    taken.cards = [name for card in cards if (name := names.get(card.text().rpartition(".")[2]))]
