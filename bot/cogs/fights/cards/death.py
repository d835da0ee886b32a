"""Death moves."""

from bot.ui.card import Accent, Button, Card, Choice, Menu, Style
from bot.ui.markup import bold, dotted, lines, small
from bot.ui.words import Words
from mechanics.core.characters.character import Character, Status
from mechanics.core.characters.resources import ChoiceStands, Dying, keeps_sheets
from mechanics.core.state.settings import Settings
from mechanics.core.state.world import World
from mechanics.play.death import Avoided, Died, Reprieve, Risked, reprieve_of, splits
from mechanics.school.infirmary import Admitted, Discharged
from mechanics.transformation.state import nature_of

words = Words()


@words.describe
def _dying(fact: Dying, world: World) -> str:
    if nature_of(world, fact.character).failed_risk:
        return f"{bold(fact.character.name)} must still give up an HP slot, or let go."
    fate, fall = ("the infirmary", "fall") if world.one(Settings).less_lethal else ("death", "die")
    return lines(
        bold(f"{fact.character.name} must make a death move."),
        small(
            f"Blaze of Glory: one last critical, then {fate}.\n"
            "Avoid Death: fall unconscious and risk a scar.\n"
            f"Risk It All: rise with Hope, or {fall} with Fear."
        ),
    )


@words.next_steps
def _moves(fact: Dying, world: World) -> list[Button]:
    if nature_of(world, fact.character).failed_risk:
        return _last_choice(fact.character)
    # One blow can fell several characters, whose buttons must be told apart.
    fallen = {other.character.key for other in world.facts if isinstance(other, Dying)}
    whose = f": {fact.character.name}" * (len(fallen) > 1)
    return [
        Button(f"Blaze of Glory{whose}", "death.blaze", fact.character, style=Style.DANGER),
        Button(f"Avoid Death{whose}", "death.avoid", fact.character),
        Button(f"Risk It All{whose}", "death.risk", fact.character, style=Style.DANGER),
    ]


def _last_choice(character: Character) -> list[Button]:
    return [
        Button("Give up an HP slot", "death.persist", character, True, style=Style.PRIMARY),
        Button("Let go", "death.persist", character, False, style=Style.DANGER),
    ]


@words.describe
def _stands(fact: ChoiceStands, world: World) -> str:
    state = "in a Blaze of Glory" if fact.character.blazing else "unconscious"
    return f"{fact.character.name} has already chosen, and is still {state}."


@words.describe
def _died(fact: Died, world: World) -> str:
    return bold(f"{fact.character.name} has died.")


def blaze(world: World, character: Character) -> Card:
    fate = "go to the infirmary" if world.one(Settings).less_lethal else "die"
    told = f"{bold(character.name)}'s next action roll is a critical success. Then they {fate}."
    return Card("Blaze of Glory", told, accent=Accent.HARM)


def avoided(world: World, character: Character, roll: Avoided) -> Card:
    name = bold(character.name)
    hope = f"Hope {character.hope}/{character.most_hope}" if keeps_sheets(world) else "cross out a Hope slot"
    return Card(
        "Avoid Death",
        lines(
            f"Hope Die {roll.face} against level {character.level}: {'a' if roll.scarred else 'no'} scar.",
            dotted(f"Scars {character.scars}", hope) if roll.scarred else None,
            {
                Status.RETIRED: f"That was the last Hope slot, so {name} has retired.",
                Status.LOST: f"That was the last Hope slot. {name} succumbs, and runs into the dark.",
            }.get(
                character.status,
                f"{name} is unconscious until an ally clears one of their HP or a long rest ends.",
            ),
        ),
        accent=Accent.HARM if roll.scarred else Accent.PLAIN,
    )


def risked(world: World, character: Character, roll: Risked) -> Card:
    faces = dotted(f"Hope Die {roll.hope}", f"Fear Die {roll.fear}")
    if roll.fear > roll.hope:
        offer = "A Reanimated can turn it into a success by losing an HP slot for good." * character.dying
        return Card(
            "Risk It All",
            lines(faces, "Fear is higher.", offer),
            _last_choice(character) * character.dying,
            accent=Accent.FEAR,
        )
    name = bold(character.name)
    if roll.fear == roll.hope:
        told = f"A critical: {name} stays up and clears all HP and Stress."
        return Card("Risk It All", lines(faces, told), accent=Accent.GOOD)
    reprieve = reprieve_of(world, character)
    return Card(
        "Risk It All",
        lines(
            faces,
            f"{name} stays up and clears up to {roll.hope}, split between HP and Stress.",
            None if keeps_sheets(world) else "Split it on your own sheet, with at least 1 HP.",
        ),
        split_menu(character, reprieve) if reprieve else None,
        accent=Accent.HOPE,
    )


def persisted(world: World, character: Character, hope: int) -> Card:
    reprieve = reprieve_of(world, character)
    told = f"{bold(character.name)} loses an HP slot for good, and clears up to {hope} between HP and Stress."
    return Card(
        "", told if hope else None, split_menu(character, reprieve) if reprieve else None, accent=Accent.FEAR
    )


@words.describe
def _admitted(fact: Admitted, world: World) -> str:
    until = f"Week {fact.stay.week} or Day {fact.stay.day}, whichever is first"
    return f"{bold(fact.who)} is in the infirmary until {until}."


@words.describe
def _discharged(fact: Discharged, world: World) -> str:
    return f"{bold(fact.who)} is back from the infirmary."


def split_menu(character: Character, reprieve: Reprieve) -> Menu:
    choices = [
        Choice(f"{hp} HP and {stress} Stress", str(hp)) for hp, stress in splits(character, reprieve.points)
    ]
    return Menu(f"Split the remaining {reprieve.points}", choices, "death.split", reprieve)
