"""Iconic Weapons, and crafting and fitting their Upgrades."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any

from bot.cogs.tech.cards import iconic as cards
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.options import Long, Page, Suggest, Who, Whose, filled_character
from bot.ui.buttons import mark as mark_of
from bot.ui.card import Card, Form, note
from bot.ui.markup import bold
from mechanics.core.characters.character import Character
from mechanics.core.errors import RuleError
from mechanics.core.gear.catalogue import Counted
from mechanics.core.stats import Range, Trait
from mechanics.core.text import Named
from mechanics.tech import crafting, iconic
from mechanics.tech.blueprints import blueprints, find_blueprint
from mechanics.tech.iconic import Workshop
from mechanics.tech.stash import Stash

handlers = Handlers("Tech")
handlers.group("iconic", "Iconic Weapons, their Upgrades and crafting")


def _workshop(ctx: Context, filled: Mapping[str, Any]) -> Workshop:
    return ctx.world.of(Workshop, filled_character(ctx, filled))


def _blueprints(ctx: Context, filled: Mapping[str, Any]) -> list[str]:
    return [blueprint.name for blueprint in blueprints(ctx.world)]


def _relics(ctx: Context, filled: Mapping[str, Any]) -> list[str]:
    return list(ctx.world.of(Stash, filled_character(ctx, filled)).parts.relics)


def _owned(ctx: Context, filled: Mapping[str, Any]) -> list[str]:
    return [made.name for made in crafting.breakable(ctx.world, filled_character(ctx, filled))]


def _installed(ctx: Context, filled: Mapping[str, Any]) -> list[str]:
    return [upgrade.name for upgrade in _workshop(ctx, filled).installed]


def _spare(ctx: Context, filled: Mapping[str, Any]) -> list[str]:
    return [upgrade.name for upgrade in _workshop(ctx, filled).spare]


def _marked(mark: str, things: Iterable[Named]) -> str:
    for thing in things:
        if mark_of(thing.name) == mark:
            return thing.name
    raise RuleError("That is no longer there. /iconic upgrades shows what can be crafted now.")


Installed = Annotated[str, "The Upgrade to take out", Suggest(_installed)]
Spare = Annotated[str, "The Upgrade to put in", Suggest(_spare)]


@handlers.command(
    "iconic design", Access.PLAYER, "name: Stormrod trait: agility range: far damage: d8+1", overrulable=True
)
def design(
    ctx: Context,
    character: Who,
    name: Annotated[str, "What it is called"],
    trait: Annotated[Trait, "The trait it attacks with"],
    range_: Annotated[Range, "How far it reaches"],
    damage: Annotated[str, "Like d8+1, or d10 tech for tech damage"],
    description: Annotated[str | None, "What it looks like", Long()] = None,
) -> Card:
    """Design your Iconic Weapon. Designing it again keeps its Upgrades."""
    iconic.design(ctx.world, character, name, trait, range_, damage, description)
    return cards.weapon_card(ctx.world, character)


@handlers.action("iconic.form", Access.PLAYER, reads=True)
def open_form(ctx: Context, character: Character) -> Form:
    return cards.design_form(character if ctx.may_act_for(character) else ctx.character)


@handlers.action("iconic.designed", Access.PLAYER)
def designed(ctx: Context, character: Character, answers: dict[str, str]) -> Card:
    return ctx.as_command("iconic design", character=ctx.act_for(character), **answers)


@handlers.command("iconic show", Access.TABLE, reads=True)
def show(ctx: Context, character: Whose) -> Card:
    """Show an Iconic Weapon, its slots and its Upgrades."""
    return cards.weapon_card(ctx.world, character)


@handlers.command("iconic upgrades", Access.TABLE, reads=True)
def upgrades(
    ctx: Context,
    character: Whose,
    blueprint: Annotated[str | None, "One to read in full", Suggest(_blueprints)] = None,
    page: Page = 1,
) -> Card:
    """See what you can craft now, and what you lack for the rest."""
    if blueprint:
        return cards.blueprint_card(ctx.world, character, find_blueprint(ctx.world, blueprint))
    return cards.upgrades_card(ctx.world, character, page)


@handlers.action("iconic.browse", Access.TABLE, reads=True)
def browse(ctx: Context, character: Character) -> Card:
    whose = character if ctx.may_act_for(character) else ctx.own_character or character
    return cards.upgrades_card(ctx.world, whose, 1)


@handlers.action("iconic.page", Access.TABLE, reads=True)
def turn_page(ctx: Context, character: Character, page: int) -> Card:
    return cards.upgrades_card(ctx.world, character, page).in_place()


@handlers.command("iconic craft", Access.PLAYER, "blueprint: Gyro Grip", overrulable=True)
def craft(
    ctx: Context,
    character: Who,
    blueprint: Annotated[str, "The Upgrade or item", Suggest(_blueprints)],
    relics: Annotated[
        str | None, "Which Relics to use, if there is a choice", Long(), Suggest(_relics, several=True)
    ] = None,
) -> Card:
    """Craft an Upgrade or item from your Scrap. In a rest, this takes a downtime move."""
    found = find_blueprint(ctx.world, blueprint)
    crafting.craft(ctx.world, character, found, relics)
    return cards.crafted(ctx.world, character, found)


@handlers.action("iconic.craft", Access.PLAYER)
def pick_craft(ctx: Context, character: Character, values: list[str]) -> Card:
    blueprint = find_blueprint(ctx.world, _marked(values[0], blueprints(ctx.world)))
    if relics := crafting.relic_choice(ctx.world, ctx.act_for(character), blueprint):
        return cards.relic_menu(character, blueprint, relics)
    return craft(ctx, character, blueprint.name)


@handlers.action("iconic.relics", Access.PLAYER)
def pick_relics(ctx: Context, character: Character, mark: str, values: list[str]) -> Card:
    held = [*map(Counted, ctx.world.of(Stash, ctx.act_for(character)).parts.relics)]
    relics = ", ".join(_marked(value.partition("-")[0], held) for value in values)
    ctx.use_up("iconic.relics")
    return craft(ctx, character, _marked(mark, blueprints(ctx.world)), relics)


@handlers.command("iconic install", Access.PLAYER, "upgrade: Honed Emitter", overrulable=True)
def install(ctx: Context, character: Who, upgrade: Spare) -> Card:
    """Put an Upgrade into a free slot, during downtime."""
    fitted = iconic.install(ctx.world, character, upgrade)
    return cards.weapon_card(ctx.world, character, f"{character.name} installs {bold(fitted.name)}.")


@handlers.action("iconic.install", Access.PLAYER)
def tap_install(ctx: Context, character: Character, mark: str) -> Card:
    ctx.use_up("iconic.install")
    return install(ctx, ctx.act_for(character), _marked(mark, ctx.world.of(Workshop, character).upgrades))


@handlers.command("iconic uninstall", Access.PLAYER, "upgrade: Guard Plate", overrulable=True)
def uninstall(ctx: Context, character: Who, upgrade: Installed) -> Card:
    """Take an Upgrade out and keep it, during downtime."""
    spare = iconic.uninstall(ctx.world, character, upgrade)
    return cards.weapon_card(ctx.world, character, f"{character.name} takes out {bold(spare.name)}.")


@handlers.command(
    "iconic swap", Access.PLAYER, "remove: Guard Plate install: Honed Emitter", overrulable=True
)
def swap(ctx: Context, character: Who, remove: Installed, install: Spare) -> Card:
    """Put one Upgrade in place of another, during downtime."""
    old, new = iconic.swap(ctx.world, character, remove, install)
    return cards.weapon_card(ctx.world, character, f"{character.name} swaps {old.name} for {bold(new.name)}.")


@handlers.command("iconic dismantle", Access.PLAYER, "upgrade: Honed Emitter", overrulable=True)
def dismantle(
    ctx: Context,
    character: Who,
    upgrade: Annotated[str, "The Upgrade or item to break down", Suggest(_owned)],
) -> Card:
    """Break an Upgrade or a crafted item back into exactly the Parts that it cost."""
    broken = crafting.dismantle(ctx.world, character, upgrade)
    return note(f"{character.name} breaks down {bold(broken.name)}.")
