"""What a character can do, as their player sees it."""

from bot.cogs.characters.cards.character import usage_words
from bot.cogs.fights.cards.moves import price, switch_buttons, usable
from bot.ui.abilities import describe, describe_effects
from bot.ui.buttons import mark
from bot.ui.card import MENU_ROOM, Accent, Button, Card, Choice, Menu, page_of
from bot.ui.facts import damage_words
from bot.ui.markup import bold, clip, dotted, lines, signed, small
from mechanics.core.abilities.effects import Become, End, Impose, Say
from mechanics.core.abilities.held import Held
from mechanics.core.characters.character import Character
from mechanics.core.fights.able import targetable
from mechanics.core.fights.adversary import Adversary
from mechanics.core.lore.perks import Perk
from mechanics.core.state.world import World
from mechanics.core.stats import Trait

_MENUS, _PAGE_ROOM = 4, 3000


def use_card(world: World, character: Character) -> Card:
    choices = []
    for label, clause in usable(world, character):
        does = describe_effects(clause.rule.do, clause.held.amount, me="you", name=clause.held.name)
        if all(isinstance(effect, Impose | End | Become | Say) for effect in clause.rule.do):
            does = clause.held.ability.note or does  # which says when it applies
        choices.append(Choice(dotted(clip(label, 70), price(clause)), mark(clause.id), does))
    starts = range(0, min(len(choices), _MENUS * MENU_ROOM), MENU_ROOM)
    return Card(
        f"{character.name}'s abilities",
        usage_words(character),
        "" if choices else "Nothing can be used just now. Reactions are offered when their moment comes.",
        *(
            Menu("More…" if n else "Use…", choices[n : n + MENU_ROOM], "sheet.pick", character, n)
            for n in starts
        ),
        switch_buttons(world, character)[:15],
        [Button("Read them all", "sheet.read", character, 1)] * bool(character.perks),
        accent=Accent.HOPE,
        private=True,
    )


def _entry(world: World, held: Held, perk: Perk) -> str:
    own = perk.lore.wording.get(held.name) or (perk.lore.text if len(perk.abilities()) == 1 else "")
    told = damage_words(world, own or describe(held.ability, held.amount, me="you"))
    return lines(bold(held.name) + f" ({perk.name})" * (perk.name != held.name), clip(told, _PAGE_ROOM))


def reading_card(world: World, character: Character, page: int) -> Card:
    pages = [""]
    for told in (
        _entry(world, held, held.giver) for held in character.abilities() if isinstance(held.giver, Perk)
    ):
        pages += [""] * (len(pages[-1]) + len(told) > _PAGE_ROOM and bool(pages[-1]))
        pages[-1] = lines(pages[-1], told)
    [shown], turns = page_of(pages, page, 1, "sheet.read", character)
    back = Button("Use…", "sheet.use", character)
    return Card(f"{character.name}'s abilities", shown, [*turns, back], accent=Accent.HOPE, private=True)


def roll_card(character: Character) -> Card:
    traits = [Choice(f"{trait.title()} {signed(character.stat(trait))}", trait) for trait in Trait]
    spell = [Choice(f"Spellcast {signed(character.variable('spellcast'))}", "spellcast")] * bool(
        character.spellcast
    )
    return Card(
        character.name,
        Menu("An action roll with…", traits + spell, "sheet.rolled", character, False),
        Menu("A reaction roll with…", traits, "sheet.rolled", character, True),
        small("/roll takes a Difficulty, Experiences and advantage."),
        private=True,
    )


def attack_card(world: World, character: Character) -> Card:
    foes = [Choice(foe.name, foe.key) for foe in targetable(world, world.known(Adversary)) if not foe.hidden]
    return Card(character.name, Menu("Attack…", foes[:MENU_ROOM], "sheet.attacked", character), private=True)
