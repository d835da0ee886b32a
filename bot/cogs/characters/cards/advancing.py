"""Level-ups: their choices, their record, and the call to take one."""

from collections.abc import Sequence

from bot.cogs.characters.cards.drafts import back, choices_made, step_blocks
from bot.ui.card import Accent, Button, Card, Form, Question, Style, note
from bot.ui.markup import bold, clip, dotted, lines, small
from bot.ui.words import Words
from mechanics.colossus.power import LevelGained
from mechanics.core.characters.character import Character
from mechanics.core.characters.growth import LevelUp, growth_of, latest_taken, owed
from mechanics.core.characters.party import in_play
from mechanics.core.state.world import World
from mechanics.core.text import listed
from mechanics.play.growth.advancements import Advancement, opens_tier
from mechanics.play.growth.ascent import Ascent
from mechanics.play.growth.drafts import progress
from mechanics.play.growth.levelling import usual_experience

words = Words()

_START = Button("Level up", "advance.start", style=Style.PRIMARY)
_MOST_OWING = 20


def advance_button(world: World, character: Character) -> list[Button]:
    button = Button("Level up", "advance.start", character, style=Style.PRIMARY)
    return [button] * bool(owed(world, character))


def take_back_button(world: World, character: Character) -> list[Button]:
    record, growth = latest_taken(world, character), growth_of(world, character)
    return [Button(f"Take back level {record.level}", "advance.back", growth)] if record else []


def owing_card(world: World) -> Card:
    owing = [c for c in world.all(Character) if in_play(c) and owed(world, c)]
    if not owing:
        return note("Nobody has a level-up to take.", private=True)
    buttons = [Button(clip(c.name, 40), "advance.start", c) for c in owing[:_MOST_OWING]]
    more = small("/character advance takes the others." * (len(owing) > _MOST_OWING))
    return Card("Level up for whom?", "Each player can take their own.", buttons, more, private=True)


def party_card(risen: Sequence[Character]) -> Card:
    told = lines(*(f"{bold(character.name)}: Level {character.level}" for character in risen))
    return Card("The party levels up", told, [_START], accent=Accent.GOOD)


def _achievement(level: int) -> str:
    if not opens_tier(level):
        return ""
    cleared = " Your marked traits are cleared." * (level > 2)
    return f"A new tier: you gain an Experience at +2, and your Proficiency has risen by 1.{cleared}"


def ascent_card(world: World, ascent: Ascent, page: int = 1) -> Card:
    character, chosen = world.need(Character, ascent.owner), progress(world, ascent)
    title = f"{character.name}: Level {ascent.level}"
    if not chosen.step:
        action = "advance.name" if opens_tier(ascent.level) else "advance.take"
        buttons = [
            Button(f"Take level {ascent.level}", action, ascent, style=Style.PRIMARY),
            *back(ascent, chosen),
        ]
        return Card(
            title, choices_made(chosen), _achievement(ascent.level), buttons, accent=Accent.GOOD, private=True
        )
    blocks = step_blocks(world, ascent, chosen, page)
    if not chosen.done:
        others = [Button("Already on my sheet", "advance.pass", ascent), *take_back_button(world, character)]
        blocks = [
            lines(_achievement(ascent.level), small("Your thresholds have risen with your level.")),
            *blocks,
            others,
        ]
    return Card(title, *blocks, accent=Accent.GOOD, private=True)


def experience_form(character: Character, ascent: Ascent) -> Form:
    usual = usual_experience(character, ascent.level)
    question = Question(
        "experience", "Your new Experience", usual, hint="A few words on what the road has taught you"
    )
    return Form(f"Level {ascent.level}", [question], "advance.named", ascent)


def record_line(record: LevelUp) -> str:
    detailed = {
        Advancement.TRAITS: f"+1 {listed(trait.title() for trait in record.traits)}",
        Advancement.EXPERIENCES: f"+1 to {listed(record.honed)}",
        Advancement.SUBCLASS: f"The next {listed(record.upgraded)} card",
    }
    told = dotted(
        *(said for kind, said in detailed.items() if kind in record.advancements),
        *(name for name in record.advancements if name not in detailed),
        record.experience and f"New Experience: {record.experience}",
        f"Gains {listed(record.learned)}" if record.learned else None,
        f"Gives up {record.traded.name}" if record.traded else None,
        f"Vaults {listed(record.vaulted)}" if record.vaulted else None,
    )
    return told or "Applied by hand"


def record_card(world: World, character: Character) -> Card:
    taken = (f"{bold(f'Level {r.level}')}: {record_line(r)}" for r in growth_of(world, character).levels)
    return Card(
        f"{character.name}: Level {character.level}",
        lines(*taken),
        "No level-up is owed. The GM raises the party's level with /character level.",
        take_back_button(world, character),
        private=True,
    )


def taken_card(world: World, character: Character, changes: str) -> Card:
    record = growth_of(world, character).levels[-1]
    return Card(
        f"{character.name} takes level {record.level}",
        record_line(record),
        small(changes),
        take_back_button(world, character),
        accent=Accent.GOOD,
    )


@words.next_steps
def _level_up(fact: LevelGained, world: World) -> list[Button]:
    return [_START] * bool(fact.levels)
