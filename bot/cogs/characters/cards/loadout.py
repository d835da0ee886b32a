"""A character's loadout and vault."""

from collections.abc import Iterable

from bot.cogs.characters.cards.building import changes
from bot.cogs.characters.cards.drafts import card_line, menus, wording
from bot.ui.buttons import mark
from bot.ui.card import Accent, Button, Card, Choice
from bot.ui.markup import bold, dotted, lines, small
from bot.ui.words import Words
from mechanics.core.characters.character import Character
from mechanics.core.characters.downtime import open_rest
from mechanics.core.lore.lore import Sort
from mechanics.core.lore.perks import Perk
from mechanics.core.state.world import World
from mechanics.core.text import listed
from mechanics.play.growth.adopting import lacks_abilities
from mechanics.play.growth.learning import names_of
from mechanics.play.growth.loadout import Overflowed, loadout_size, recall_cost, vault_of
from mechanics.play.growth.steps import LESSONS

words = Words()


def fullness(world: World, character: Character) -> str:
    return f"Loadout {len(character.loadout)}/{loadout_size(world, character)}"


def totals_changed(world: World, before: Character, after: Character) -> str:
    """Marks are left to the facts."""
    unmarked = before.model_copy(deep=True)
    unmarked.stress.marked = after.stress.marked
    return changes(world, unmarked, after)


def _price(world: World, card: Perk) -> str:
    cost = recall_cost(world, card)
    return f"Costs {cost} Stress" if cost else "Free"


def _listing(head: str, cards: Iterable[Perk]) -> str:
    return lines(bold(head), *(dotted(card.name, card_line(card.lore)) for card in cards))


def _loaded(character: Character) -> list[Choice]:
    return [Choice(card.name, mark(card.name), card_line(card.lore)) for card in character.loadout]


def list_card(world: World, character: Character, own: bool) -> Card:
    vault = vault_of(character)
    lessons = (
        f"{title}: {listed(names)}" for sort, title in LESSONS.items() if (names := names_of(character, sort))
    )
    price = (
        "Recalling is free during this rest."
        if open_rest(world)
        else "Outside a rest, Recall is paid in Stress."
    )
    card = Card(
        f"{character.name}'s cards",
        _listing(fullness(world, character), character.loadout),
        lines(_listing("Vault", vault), small(price)) if vault else None,
        lines(*lessons),
        None if character.perks_of(Sort.CARD) else "No cards yet. /card add takes one.",
        accent=Accent.HOPE,
        private=True,
    )
    if own:
        stored = [Choice(held.name, mark(held.name), _price(world, held)) for held in vault]
        card.blocks += menus("Recall a card", stored, "card.recall", character)
        card.blocks += menus("Vault a card", _loaded(character), "card.vault", character)
        card.add("", [Button("Take up abilities", "build.adopt", character)] * lacks_abilities(character))
    return card


def swap_card(world: World, character: Character, card: Perk) -> Card:
    return Card(
        f"Recall {card.name}",
        dotted(fullness(world, character), _price(world, card)),
        "The loadout is full. Pick a card to vault in its place.",
        *menus("Vault a card", _loaded(character), "card.swap", character, mark(card.name)),
        [Button("Back", "card.list", character, True)],
        private=True,
    )


def learned_card(world: World, character: Character, perk: Perk, changes: str) -> Card:
    is_card = perk.sort is Sort.CARD
    return Card(
        f"{character.name} takes {perk.name}",
        lines(small(card_line(perk.lore) if is_card else perk.sort.title()), wording(perk.lore)),
        dotted(fullness(world, character) * is_card, changes),
        [Button("Cards", "card.list", character)] * perk.vaulted,
        accent=Accent.HOPE,
    )


@words.describe
def _overflowed(fact: Overflowed, world: World) -> str:
    return f"{bold(fact.character.name)} has no room for {listed(fact.cards)}, now in the vault."
