"""A character's own abilities, and the buttons of their sheet."""

from collections.abc import Mapping
from typing import Annotated, Any

from bot.cogs.characters.cards.character import totals
from bot.cogs.fights import fight
from bot.cogs.fights.cards import moves
from bot.cogs.fights.cards import own as cards
from bot.cogs.fights.features import advance
from bot.options.rolls import AS_IT_IS, ActionRoll, Difficulty
from bot.options.targets import Targets, targets_of
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.options import Between, Page, Suggest, Who, filled_character
from bot.ui.buttons import mark
from bot.ui.card import Card, note
from bot.ui.markup import bold
from mechanics.core.characters.character import Character
from mechanics.core.characters.perks import set_counter
from mechanics.core.creatures.clauses import Clause
from mechanics.core.errors import RuleError
from mechanics.core.fights.able import require_able, require_active, targetable
from mechanics.core.fights.adversary import Adversary
from mechanics.core.fights.naming import typed_names
from mechanics.core.inventory.carrying import identify
from mechanics.core.stats import Trait
from mechanics.core.text import NAME_LENGTH, Labelled, find, listed, named
from mechanics.play.abilities import using as rules

handlers = Handlers("Characters")


def _by_label(ctx: Context, character: Character) -> list[Labelled[Clause]]:
    usable = rules.moves_of(ctx.world, character)
    return [Labelled(moves.move_label(clause, usable)[:NAME_LENGTH], clause) for clause in usable]


def _usable(ctx: Context, filled: Mapping[str, Any]) -> list[str]:
    return [move.name for move in _by_label(ctx, filled_character(ctx, filled))]


def _explain_unusable(character: Character, name: str) -> None:
    for perk in character.perks:
        features = [Labelled(feature, ability) for feature, ability in perk.abilities().items()]
        if perk.vaulted and (named(name, [perk]) or named(name, features)):
            raise RuleError(f"{perk.name} is in the vault. /card recall brings it back.")
        if found := named(name, features):
            how = (
                "applies by itself, or is offered when its moment comes"
                if found.thing.rules
                else "needs no roll"
            )
            raise RuleError(f"{found.name} {how}. /lookup says what it does.")
        if named(name, [perk]) and (inside := [f.name for f in features if f.thing.rules]):
            raise RuleError(f"Name one thing of {perk.name}'s: {listed(inside, 'or')}.")


@handlers.command("use", Access.PLAYER, "ability: Minor Health Potion", overrulable=True)
def use(
    ctx: Context,
    character: Who,
    ability: Annotated[str, "A spell, feature or item", Suggest(_usable)],
    target: Targets = None,
    difficulty: Difficulty = None,
    rolling: ActionRoll = AS_IT_IS,
    trait: Annotated[Trait | None, "Another trait than the ability's"] = None,
    count: Annotated[int | None, "How much to spend, where you choose", Between(1, 99)] = None,
    choice: Annotated[str, "The beastform, card or Experience that it asks for"] = "",
) -> Card:
    """Cast a spell, or use a feature or an item. It is paid for, rolled and applied."""
    identify(ctx.world, character, ability)  # a potion from before it had abilities
    usable = _by_label(ctx, character)
    if not named(ability, usable):
        _explain_unusable(character, ability)
    clause = find(ability, usable, f"ability of {character.name}'s").thing
    picks = rules.Picks(targets_of(ctx, target), count or 0, choice)
    return advance(
        ctx, character, mark(clause.id), picks, rolling.attempt(trait, difficulty), difficulty is not None
    )


@handlers.command("character counter", Access.PLAYER, "name: Arrows amount: 12")
def counter(
    ctx: Context,
    character: Who,
    name: Annotated[
        str,
        "An ability's tokens, or a count of your own",
        Suggest(lambda c, f: filled_character(c, f).usage.piles),
    ],
    amount: Annotated[int | None, "What it stands at; leave it out to remove it", Between(0, 999)] = None,
) -> Card:
    """Keep a count on your sheet, or correct an ability's tokens."""
    name = set_counter(character, name, amount)
    return note(f"{bold(character.name)}: {name} {'is removed.' if amount is None else amount}")


@handlers.action("sheet.use", Access.PLAYER, reads=True)
def offer_abilities(ctx: Context, character: Character) -> Card:
    return cards.use_card(ctx.world, ctx.act_for(character)).in_place()


@handlers.action("sheet.pick", Access.PLAYER)
def pick_ability(ctx: Context, character: Character, menu: int, values: list[str]) -> Card:
    return advance(ctx, character, values[0])


@handlers.action("sheet.read", Access.TABLE, reads=True)
def read(ctx: Context, character: Character, page: Page) -> Card:
    return cards.reading_card(ctx.world, character, page).in_place()


@handlers.action("sheet.totals", Access.TABLE, reads=True)
def show_totals(ctx: Context, character: Character) -> Card:
    return totals(character)


@handlers.action("sheet.roll", Access.PLAYER, reads=True)
def offer_rolls(ctx: Context, character: Character) -> Card:
    require_able(ctx.world, ctx.act_for(character), reaction=True)
    return cards.roll_card(character)


@handlers.action("sheet.rolled", Access.PLAYER)
def roll(ctx: Context, character: Character, reaction: bool, values: list[str]) -> Card:
    return ctx.as_command("roll", character=ctx.act_for(character), trait=values[0], reaction=reaction)


@handlers.action("sheet.attack", Access.PLAYER)
def offer_foes(ctx: Context, character: Character) -> Card:
    require_active(ctx.world, ctx.act_for(character))
    if all(foe.hidden for foe in targetable(ctx.world, ctx.world.known(Adversary))):
        return fight.attack(ctx, character)
    ctx.passing = True
    return cards.attack_card(ctx.world, character)


@handlers.action("sheet.attacked", Access.PLAYER)
def attack(ctx: Context, character: Character, values: list[str]) -> Card:
    if (foe := ctx.world.need(Adversary, values[0])).hidden:
        raise Adversary.missing()
    return fight.attack(ctx, ctx.act_for(character), target=typed_names(ctx.world, [foe], ctx.is_gm)[0])
