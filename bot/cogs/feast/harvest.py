"""Harvesting creatures and foraging."""

from collections.abc import Mapping
from typing import Annotated, Any

from bot.cogs.feast.cards import ingredients as cards
from bot.options.ingredients import specials
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.options import Between, MaybeWho, Suggest
from bot.ui.card import Card, Form, Question, note
from bot.ui.markup import bold
from mechanics.core.characters.character import Character
from mechanics.core.characters.party import require_present
from mechanics.core.errors import RuleError
from mechanics.core.fights.adversary import Adversary
from mechanics.core.text import NAME_LENGTH, find, named
from mechanics.feast import harvest as rules
from mechanics.feast.flavors import flavor_words, read_flavors
from mechanics.feast.harvest import Spoils
from mechanics.feast.ingredients import known_ingredients, serving
from mechanics.feast.pantry import Pantry, is_just_full

handlers = Handlers("Feasts")
handlers.shared_card(Spoils, cards.spoils_card)


def _open_spoils(ctx: Context) -> list[Spoils]:
    return [spoils for spoils in ctx.world.all(Spoils) if spoils.open]


def _creatures(ctx: Context, filled: Mapping[str, Any]) -> list[str]:
    fallen = [foe.name for foe in ctx.world.known(Adversary) if foe.harvestable]
    return fallen + [spoils.name for spoils in _open_spoils(ctx)]


@handlers.command("harvest", Access.PLAYER, "creature: Cave boar hp: 6", overrulable=True)
def harvest(
    ctx: Context,
    character: MaybeWho,
    creature: Annotated[
        str | None, "The defeated creature; leave it out to forage", Suggest(_creatures)
    ] = None,
    hp: Annotated[
        int | None, "Its maximum Hit Points, unless it is a tracked adversary", Between(1, 999)
    ] = None,
    special: Annotated[
        str | None, "GM only: a special ingredient from a Leader or Solo", Suggest(specials)
    ] = None,
    name: Annotated[str | None, "When foraging: what to call the find"] = None,
    flavors: Annotated[str | None, "GM only, when foraging: its flavors, in place of a roll"] = None,
) -> Card:
    """Forage for 1 Hope, or harvest a defeated creature for the party."""
    world = ctx.world
    if special or flavors:
        ctx.require_gm("choose what is found")
    if creature is None and hp is None and special is None:
        forager = character or ctx.character
        return cards.foraged(
            world, forager, rules.forage(world, forager, name, read_flavors(flavors) if flavors else None)
        )
    if name or flavors:
        raise RuleError(
            "“name” and “flavors” are for foraging. The GM changes a harvest with its Edit button."
        )
    foe = named(creature or "", world.known(Adversary, ctx.is_gm))
    spoils = named(creature or "", reversed(_open_spoils(ctx)))
    if spoils and hp is None and not special and not world.overruled and not (foe and foe.harvestable):
        return cards.spoils_card(world, spoils)
    prize = serving(world, find(special, known_ingredients(world), "ingredient").name) if special else None
    if foe:
        if foe.defeated and hp not in (None, foe.hp.slots):
            raise RuleError(
                f"{foe.name} is a tracked adversary, so its own Hit Points count. Leave out “hp”."
            )
        return cards.spoils_card(world, rules.harvest_adversary(world, foe, ctx.user, prize))
    if hp is None:
        raise RuleError("Give the creature's maximum Hit Points too, as “hp”.")
    return cards.spoils_card(world, rules.harvest(world, creature or "Beast", hp, ctx.user, prize))


@handlers.action("adversary.harvest", Access.PLAYER)
def tap_harvest(ctx: Context, foe: Adversary) -> Card:
    return cards.spoils_card(ctx.world, rules.harvest_adversary(ctx.world, foe, ctx.user, None))


@handlers.action("harvest.ask", Access.GM, reads=True)
def ask(ctx: Context) -> Form:
    questions = [Question("creature", "The creature"), Question("hp", "Its maximum Hit Points", length=3)]
    return Form("Harvest a creature", questions, "harvest.asked")


@handlers.action("harvest.asked", Access.GM)
def asked(ctx: Context, answers: dict[str, str]) -> Card:
    if not answers["creature"].strip():  # with no options at all, the command forages
        raise RuleError("“creature” can't be blank.")
    return ctx.as_command("harvest", creature=answers["creature"], hp=answers["hp"])


@handlers.action("harvest.forage", Access.PLAYER)
def tap_forage(ctx: Context) -> Card:
    return harvest(ctx, ctx.character)


@handlers.action("spoils.take", Access.PLAYER)
def take(ctx: Context, spoils: Spoils, position: int) -> Card:
    if is_just_full(ctx.world, ctx.character):
        require_present(ctx.character)
        rules.untaken(spoils, position)
        ctx.passing = True
        return cards.swap_menu(ctx.world, ctx.character, spoils, position)
    taken = rules.take_cut(ctx.world, spoils, position, ctx.character)
    return (
        cards.spoils_card(ctx.world, spoils)
        .in_place()
        .journalled_as(f"{ctx.character.name} takes {bold(taken.name)}.")
    )


@handlers.action("spoils.swap", Access.PLAYER)
def swap(ctx: Context, spoils: Spoils, position: int, character: Character, values: list[str]) -> Card:
    held = ctx.world.of(Pantry, ctx.act_for(character)).ingredients
    if (dropped := next((i for i in held if i.id == values[0]), None)) is None:
        raise RuleError(f"{character.name} no longer carries that. Tap Take again.")
    held.remove(dropped)
    taken = rules.take_cut(ctx.world, spoils, position, character)
    told = f"{character.name} drops {bold(dropped.name)} and takes {bold(taken.name)}."
    return note(told, private=True).in_place().journalled_as(told, public=True)


@handlers.action("spoils.close", Access.PLAYER)
def close(ctx: Context, spoils: Spoils) -> Card:
    ctx.require_opener(spoils.opener, "close the harvest")
    spoils.closed = True
    return (
        cards.spoils_card(ctx.world, spoils)
        .in_place()
        .journalled_as(f"The rest of {spoils.name} is left behind.")
    )


@handlers.action("spoils.edit", Access.GM, reads=True)
def edit(ctx: Context, spoils: Spoils) -> Form:
    if not spoils.open:
        raise RuleError("Nothing is left of that harvest.")
    questions = [
        Question(
            str(position),
            f"Ingredient {position + 1} (name: flavors)",
            f"{cut.ingredient.name}: {flavor_words(cut.ingredient.flavors)}",
            length=2 * NAME_LENGTH,
        )
        for position, cut in enumerate(spoils.cuts)
        if not cut.taken
    ]
    return Form(spoils.name, questions, "spoils.edited", spoils)


@handlers.action("spoils.edited", Access.GM)
def edited(ctx: Context, spoils: Spoils, answers: dict[str, str]) -> Card:
    for position, typed in answers.items():
        if not spoils.cuts[int(position)].taken:
            rules.change_cut(ctx.world, spoils, int(position), typed)
    return cards.spoils_card(ctx.world, spoils).in_place()
