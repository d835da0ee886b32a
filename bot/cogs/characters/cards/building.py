"""Building a character, and taking up abilities on a sheet that was typed in."""

from bot.cogs.characters.cards.drafts import back, choices_made, menus, step_blocks
from bot.cogs.characters.cards.readings import differences, readings
from bot.ui.buttons import mark
from bot.ui.card import Accent, Button, Card, Choice, Form, Question, Style
from bot.ui.markup import bold, dotted, lines, small
from mechanics.core.characters.character import Character
from mechanics.core.state.world import World
from mechanics.play.growth.adopting import Adoption, preview
from mechanics.play.growth.building import POTIONS, Build, ready_made, usual_words
from mechanics.play.growth.drafts import finished, progress

_TITLE = "Build a character"


def build_card(world: World, build: Build, page: int = 1) -> Card:
    chosen = progress(world, build)
    again = [Button("Start over", "draft.restart", build)] * bool(chosen.done)
    if not chosen.step:
        name = Button("Name them", "build.name", build, style=Style.PRIMARY)
        told = "Last come a name, two Experiences and a potion."
        return Card(
            _TITLE,
            choices_made(chosen),
            told,
            [name, *back(build, chosen), *again],
            accent=Accent.HOPE,
            private=True,
        )
    card = Card(_TITLE, *step_blocks(world, build, chosen, page), again, accent=Accent.HOPE, private=True)
    if not chosen.done:
        ready = [
            Choice(
                f"{usual.name}, {lore.name}",
                mark(lore.name),
                dotted(usual.subclass, usual.ancestry, usual.community),
            )
            for lore, usual in ready_made(world)
        ]
        card.blocks += menus("Or play a ready-made character now", ready, "build.ready", build)[:2]
        card.blocks.append(small("You can leave at any step. /character build brings you back."))
    return card


def naming_form(world: World, build: Build) -> Form:
    name, (first, second) = usual_words(world, finished(world, build))
    hint = "A few words on what they are good at. Spend a Hope to add +2 to a roll that it fits."
    potions = [
        Choice(potion, potion, f"Clears 1d4 {track}", picked=track == "HP")
        for potion, track in zip(POTIONS, ("HP", "Stress"), strict=True)
    ]
    questions = [
        Question("name", "Name", name),
        Question("first", "First Experience", first, hint=hint),
        Question("second", "Second Experience", second),
        Question("potion", "Potion", required=False, choices=potions),
    ]
    return Form("Name your character", questions, "build.made", build)


def changes(world: World, before: Character, after: Character) -> str:
    return differences(readings(world, before), readings(world, after))


def adoption_card(world: World, adoption: Adoption, page: int = 1) -> Card:
    character, chosen = world.need(Character, adoption.owner), progress(world, adoption)
    title = f"{character.name}'s abilities"
    if chosen.step:
        told = small("Nothing changes until you have seen what it would do.") * (not chosen.done)
        return Card(
            title, told, *step_blocks(world, adoption, chosen, page), accent=Accent.HOPE, private=True
        )
    before, after = (readings(world, sheet) for sheet in (character, preview(world, character, chosen)))
    terms = differences({key: before[key] for key in ("Class", "Spellcast trait")}, after)
    totals = differences(
        {key: before[key] for key in before if key not in ("Class", "Spellcast trait")}, after
    )
    if totals:
        told = lines(
            bold("With the bonuses added"), totals, "If your sheet counts them already, keep your totals."
        )
        buttons = [
            Button("Keep my totals", "build.adopted", adoption, True, style=Style.PRIMARY),
            Button("Add the bonuses", "build.adopted", adoption, False),
        ]
    else:
        told = "No total on the sheet changes."
        buttons = [Button("Take them up", "build.adopted", adoption, False, style=Style.PRIMARY)]
    return Card(
        title,
        choices_made(chosen),
        lines(terms, told),
        buttons + back(adoption, chosen),
        accent=Accent.HOPE,
        private=True,
    )
