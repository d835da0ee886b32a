"""Flight artifacts, and what each trait looks like in the air."""

from bot.ui.card import INBOX, Button, Card, page_of
from bot.ui.markup import bold, clip, dotted, lines, small
from bot.ui.words import Words
from mechanics.core.characters.character import Character
from mechanics.core.characters.party import in_play
from mechanics.core.state.world import World
from mechanics.core.stats import Trait
from mechanics.core.text import listed
from mechanics.school.flight import Artifact, Faltered, MayBeGrounded

words = Words()

_PAGE = 3  # descriptions are long

HINTS = {
    Trait.AGILITY: "Agility: tuck in, roll and outrun whatever is behind you.",
    Trait.STRENGTH: "Strength: hold your line against the gale, or barge through.",
    Trait.FINESSE: "Finesse: slip through the narrowest gap with the lightest touch.",
    Trait.INSTINCT: "Instinct: feel where the wind is going, and what the clouds hide.",
    Trait.PRESENCE: "Presence: put on such a show that every eye follows you.",
    Trait.KNOWLEDGE: "Knowledge: work out the best course and the moment to take it.",
}


def entry(character: Character, artifact: Artifact) -> str:
    state = "flying" if artifact.flying else "on the ground"
    return lines(
        dotted(bold(character.name), artifact.name + " (lost)" * artifact.lost, state),
        small(clip(artifact.description, 500)),
    )


def overview(world: World, page: int) -> Card:
    owned = [(world.need(Character, artifact.owner), artifact) for artifact in world.all(Artifact)]
    fliers = [entry(character, artifact) for character, artifact in owned if in_play(character)]
    shown, turns = page_of(fliers, page, _PAGE, "flight.page")
    told = lines(*shown) or "Nobody can fly yet. Start with /flight artifact."
    return Card("Flight", told, turns, private=True)


@words.describe
def _faltered(fact: Faltered, world: World) -> str:
    return f"{fact.character.name} falters in the air."


@words.next_steps
def _to_the_inbox(fact: Faltered, world: World) -> list[Button]:
    return [INBOX]


@words.describe
def _may_be_grounded(fact: MayBeGrounded, world: World) -> str:
    return (
        f"{bold(fact.character.name)} {listed(fact.causes)} in flight. If that ends it, use /flight ground."
    )
