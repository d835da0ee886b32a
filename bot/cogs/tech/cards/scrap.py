"""Scrap: stashes, piles, the table and merchants' stock."""

from bot.ui.buttons import mark
from bot.ui.card import Accent, Button, Card, Choice, Form, Menu, Question, Style, note
from bot.ui.facts import purse
from bot.ui.markup import bold, clip, dotted, lines, small
from bot.ui.words import Words
from mechanics.core.characters.character import Character
from mechanics.core.characters.money import price, sum_words
from mechanics.core.state.world import World
from mechanics.core.text import counted, listed
from mechanics.tech.link import LinkChanged
from mechanics.tech.merchants import Merchant
from mechanics.tech.piles import Pile, waiting
from mechanics.tech.scrap import (
    TABLE,
    VALUES,
    Category,
    Fight,
    Mix,
    PartsChanged,
    labels_in,
    price_of_one,
    spelled,
    value_of,
    worths,
)
from mechanics.tech.stash import RELIC_VALUE, Parts, ScrapNames, Stash

words = Words()


def parts_words(world: World, parts: Parts, longest: int = 1000) -> str:
    return clip(", ".join(spelled(world, parts)), longest) or "nothing"


def _die(category: Category) -> str:
    return f"d{len(TABLE[category].faces)}"


def _shelves(world: World, parts: Parts) -> list[str]:
    """A block per category that has anything, with each piece's count and price."""
    names = world.one(ScrapNames)
    shelves = {
        category.title(): [
            (names.of(p), n, worth) for p in row.pieces for worth, n in worths(parts, p).items()
        ]
        for category, row in TABLE.items()
    } | {"Relics": [(name, count, RELIC_VALUE) for name, count in parts.relics.items()]}
    blocks = []
    for title, held in shelves.items():
        rows = [dotted(f"{clip(name, 60)} ×{n}", f"{sum_words(world, each)} each") for name, n, each in held]
        if rows:
            blocks.append(lines(bold(title), *rows[:20], f"and {len(rows) - 20} more" if rows[20:] else None))
    return blocks


def _priced(world: World, parts: Parts, dearest: bool) -> list[Choice]:
    return [
        Choice(
            label.name, mark(label.piece or label.name), sum_words(world, price_of_one(parts, label, dearest))
        )
        for label in labels_in(world, parts)[:25]
    ]


def stash_card(world: World, character: Character) -> Card:
    parts = world.of(Stash, character).parts
    worth = value_of(parts)
    return Card(
        f"{character.name}'s Scrap",
        dotted(
            purse(world, character.coins), f"Tech Link {'connected' if character.linked else 'disconnected'}"
        ),
        *(_shelves(world, parts) or ["No Scrap yet."]),
        small(f"It would all sell for {sum_words(world, worth)}.") if worth else None,
        Menu("Sell one…", _priced(world, parts, dearest=True), "scrap.sell", character),
        [Button("What can I craft?", "iconic.browse", character)],
    )


def merchant_card(world: World, merchant: Merchant) -> Card:
    return Card(
        merchant.name,
        *(_shelves(world, merchant.stock) or ["Nothing is in stock."]),
        small("/merchant buy takes several at once, and /merchant sell trades yours in."),
        Menu("Buy one…", _priced(world, merchant.stock, dearest=False), "merchant.buy", merchant),
        follows=merchant,
    )


def table_card(world: World) -> Card:
    names = world.one(ScrapNames)
    blocks = []
    for category, row in TABLE.items():
        entries = []
        for piece in row.pieces:
            low, high = VALUES[piece], VALUES[piece] + row.faces.count(piece) - 1
            faces = f"{low}–{high}" if high > low else str(low)
            entries.append(
                dotted(
                    f"{faces}: {names.of(piece)}",
                    price(world, low) + f", or up to {high} by its face" * (high > low),
                )
            )
        blocks.append(lines(bold(f"{category.title()} ({_die(category)})"), *entries))
    relics = small(
        f"A Relic is worth {sum_words(world, RELIC_VALUE)}. Buying and selling prices are the same."
    )
    return Card("Scrap table", *blocks, relics, private=True)


def reward_form() -> Form:
    questions = [
        Question("adversaries", "What the party fought", choices=[Choice(m.capitalize(), m) for m in Mix]),
        Question("fight", "How hard it was", choices=[Choice(f.capitalize(), f) for f in Fight]),
    ]
    return Form("Gather Scrap", questions, "pile.asked")


def pile_card(world: World, pile: Pile) -> Card:
    pool = lines(*(bold(f"{counted(n, kind.title()[:-1])} ({_die(kind)})") for kind, n in pile.dice.items()))
    rolled = clip(listed(world.need(Character, key).name for key in pile.rolled), 1000)
    left = clip(listed(character.name for character in waiting(world, pile)), 1000)
    state = "The pile is closed." if pile.closed else left and f"Still to roll: {left}"
    buttons = [Button("Roll", "pile.roll", pile, style=Style.PRIMARY), Button("Close", "pile.close", pile)]
    return Card(
        "Scrap to gather",
        lines(pool, small("Each character rolls all of these dice, once.")),
        lines(rolled and f"Rolled: {rolled}", state),
        None if pile.closed else buttons,
        accent=Accent.PLAIN if pile.closed else Accent.GOOD,
        follows=pile,
    ).as_spent(pile.closed)


def haul(character: Character, faces: dict[Category, tuple[int, ...]]) -> Card:
    dice = (f"{kind.title()} {_die(kind)} ({', '.join(map(str, rolled))})" for kind, rolled in faces.items())
    return note(small(dotted(*dice)), [Button("What can I craft?", "iconic.browse", character)])


@words.describe
def _changed(fact: PartsChanged, world: World) -> str:
    return f"{bold(fact.who)} {'gains' if fact.gained else 'parts with'} {parts_words(world, fact.parts)}."


@words.describe
def _link(fact: LinkChanged, world: World) -> str:
    lost = f", and {counted(fact.picks_lost, 'picked move')} lost" if fact.picks_lost else ""
    return f"{bold(fact.who)}: Tech Link {'connected' if fact.connected else 'disconnected'}{lost}."
