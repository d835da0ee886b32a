"""An Iconic Weapon, and what a character can craft."""

from collections import Counter

from bot.cogs.gear.cards import defenses, numbers, outfitting
from bot.cogs.rests.cards import outside_a_rest
from bot.cogs.tech.cards.scrap import parts_words
from bot.ui.buttons import mark
from bot.ui.card import Accent, Button, Card, Choice, Form, Menu, Question, note, page_of
from bot.ui.facts import damage_words
from bot.ui.markup import bold, clip, dotted, lines, small
from mechanics.core.characters.character import Character
from mechanics.core.state.settings import Settings
from mechanics.core.state.world import World
from mechanics.core.stats import Range, Trait
from mechanics.core.text import counted, named
from mechanics.tech.blueprints import Blueprint, blueprints
from mechanics.tech.crafting import Shortfall, obstacle, shortfall
from mechanics.tech.iconic import Workshop, iconic_of, require_iconic, slots
from mechanics.tech.stash import Parts

PAGE = 5


def _cost(world: World, parts: Parts, relics: int) -> str:
    words = [parts_words(world, parts)] if parts.pieces or parts.relics else []
    return ", ".join(words + [f"any {counted(relics, 'Relic')}"] * bool(relics))


def _effect(blueprint: Blueprint) -> str:
    return " ".join(filter(None, [blueprint.feature.text if blueprint.feature else "", blueprint.text]))


def entry(world: World, blueprint: Blueprint, longest: int = 1000) -> str:
    needs = dotted(
        blueprint.requires, blueprint.trait and f"{blueprint.trait.title()} {blueprint.at_least:+}"
    )
    cost = clip(_cost(world, blueprint.cost, blueprint.relics), longest) or "nothing"
    return lines(
        dotted(bold(blueprint.name), f"Tier {blueprint.tier} {'Upgrade' if blueprint.feature else 'item'}"),
        clip(damage_words(world, _effect(blueprint)), longest + 70),
        small(dotted(f"Costs {cost}", needs and clip(f"Requires {needs}", longest))),
    )


def weapon_card(world: World, character: Character, news: str = "") -> Card:
    weapon, workshop = require_iconic(character), world.of(Workshop, character)
    used, room = len(workshop.installed), slots(character)
    spare = Counter(upgrade.name for upgrade in workshop.spare)
    spares = ", ".join(name + (f" ×{count}" if count > 1 else "") for name, count in spare.items())
    card = Card(
        weapon.name,
        news,
        lines(
            small(f"{character.name}'s Iconic Weapon"),
            None if news else workshop.description,
            numbers(world, weapon),
            f"Bonded: +{character.level} to damage rolls.",
        ),
        lines(
            bold(f"Upgrade slots {used}/{room}"),
            *(
                clip(f"{upgrade.name}: {damage_words(world, upgrade.feature.text)}", 220)
                for upgrade in workshop.installed
            ),
            f"That is {used - room} too many for tier {character.tier}. Use /iconic uninstall."
            if used > room
            else None,
            small(clip(f"Spare: {spares}", 400)) if spares else None,
        ),
        small(defenses(world, character)),
        [Button("What can I craft?", "iconic.browse", character), *outfitting(world, character)],
    )
    return card.journalled_as(news) if news else card


def _by_the_book(world: World) -> tuple[str, list[Button]]:
    return outside_a_rest(world, "crafting") if world.one(Settings).tech else ("", [])


def relic_menu(character: Character, blueprint: Blueprint, relics: list[str]) -> Card:
    copies = [
        (name, copy) for name, held in Counter(relics).items() for copy in range(min(held, blueprint.relics))
    ]
    choices = [Choice(name, f"{mark(name)}-{copy}") for name, copy in copies[:25]]
    wanted = counted(blueprint.relics, "Relic")
    menu = Menu(
        f"Pick {wanted}",
        choices,
        "iconic.relics",
        character,
        mark(blueprint.name),
        most=blueprint.relics,
        least=blueprint.relics,
    )
    return note(f"{bold(blueprint.name)} takes {wanted} of any kind.", menu, private=True)


def crafted(world: World, character: Character, blueprint: Blueprint) -> Card:
    installed = world.of(Workshop, character).installed
    fits = iconic_of(character) and len(installed) < slots(character) and not named(blueprint.name, installed)
    return Card(
        f"{character.name} crafts {blueprint.name}",
        damage_words(world, _effect(blueprint)),
        small("Fit it with /iconic install or /iconic swap.") if blueprint.feature and not fits else None,
        [Button("Install", "iconic.install", character, mark(blueprint.name))]
        if blueprint.feature and fits
        else None,
        *_by_the_book(world),
        accent=Accent.GOOD,
    )


def design_form(character: Character) -> Form:
    traits = [Choice(f"{trait.title()} {character.stat(trait):+}", trait.value) for trait in Trait]
    questions = [
        Question("name", "Name"),
        Question("trait", "Trait it attacks with", choices=traits),
        Question("range", "Range", choices=[Choice(reach.title(), reach.value) for reach in Range]),
        Question("damage", "Damage, like d8+1 or d10 tech", "d8+1"),
        Question("description", "What it looks like", required=False, length=300),
    ]
    return Form("Design an Iconic Weapon", questions, "iconic.designed", character)


def _standing(world: World, blueprint: Blueprint, short: Shortfall, longest: int = 130) -> str:
    if not short:
        return "✓ Ready to craft"
    parts = _cost(world, short.parts, short.relics)
    if parts and parts == _cost(world, blueprint.cost, blueprint.relics):
        parts = "every Part"
    return clip("Lacks " + ", ".join(filter(None, [*short.prerequisites, parts])), longest)


def blueprint_card(world: World, character: Character, blueprint: Blueprint) -> Card:
    standing = _standing(world, blueprint, shortfall(world, character, blueprint), 800)
    return Card("", entry(world, blueprint), standing, private=True)


def upgrades_card(world: World, character: Character, page: int) -> Card:
    """What is ready comes first, and then what lacks least. The menu offers the page's own."""
    rated = [(blueprint, shortfall(world, character, blueprint)) for blueprint in blueprints(world)]
    rated.sort(key=lambda pair: pair[1].size)
    shown, turns = page_of(rated, page, PAGE, "iconic.page", character)
    owned = world.of(Workshop, character).upgrades
    entries = (
        lines(
            entry(world, blueprint, 130),
            dotted(
                _standing(world, blueprint, short),
                "Already crafted" if named(blueprint.name, owned) else None,
            ),
        )
        for blueprint, short in shown
    )
    choices = [
        Choice(
            blueprint.name, mark(blueprint.name), clip(_cost(world, blueprint.cost, blueprint.relics), 100)
        )
        for blueprint, short in shown
        if not short
    ]
    return Card(
        f"What {character.name} can craft",
        small(f"{sum(not short for _, short in rated)} of {len(rated)} ready. In a rest, each takes a move."),
        "\n\n".join(entries),
        obstacle(world, character) or Menu("Craft…", choices, "iconic.craft", character),
        turns,
        *_by_the_book(world),
        [] if iconic_of(character) else outfitting(world, character),
        private=True,
    )
