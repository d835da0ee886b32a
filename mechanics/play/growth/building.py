"""Making a whole character by the book."""

from collections.abc import Generator, Sequence
from typing import ClassVar

from mechanics.core.characters.character import Character
from mechanics.core.characters.growth import growth_of, party_level
from mechanics.core.characters.sheet import create_character, set_experience
from mechanics.core.errors import RuleError
from mechanics.core.gear.catalogue import Gear, catalogue
from mechanics.core.gear.items import Armor, Weapon
from mechanics.core.inventory.carrying import change_count, receive
from mechanics.core.lore.library import browse
from mechanics.core.lore.lore import Lore, Sort, Suggestion
from mechanics.core.state.settings import Settings
from mechanics.core.state.world import World
from mechanics.core.stats import DamageType, Trait
from mechanics.core.text import fold, listed, named, numbered
from mechanics.play.growth import steps
from mechanics.play.growth.drafts import (
    Draft,
    Option,
    Progress,
    Step,
    Steps,
    choose,
    finished,
    open_step,
    suggest_the_rest,
)
from mechanics.play.growth.learning import reach
from mechanics.play.growth.origins import take_up

POTIONS = ("Minor Health Potion", "Minor Stamina Potion")
SUPPLIES = ("Torch", "Rope", "Basic supplies")
_SPREAD = (("Trait at +2", 2, 1), ("Traits at +1", 1, 2), ("Trait at −1", -1, 1))  # the other two are 0
_PRIMARY, _SECONDARY, _ARMOR = "Primary weapon", "Secondary weapon", "Armor"
_USES = {
    Trait.AGILITY: "Running, jumping and dodging",
    Trait.STRENGTH: "Lifting, breaking and holding",
    Trait.FINESSE: "Aim, stealth and fine work",
    Trait.INSTINCT: "Noticing things and finding the way",
    Trait.PRESENCE: "Winning people over, or fooling them",
    Trait.KNOWLEDGE: "Remembering and working things out",
}


class Build(Draft, kind="build"):
    noun: ClassVar[str] = "character in the making"

    player: int  # a Discord user, who has one at a time

    def steps(self, world: World) -> Steps:
        calling = yield from steps.one_of(steps.CLASS, Sort.CLASS, browse(world, Sort.CLASS), _gap(world))
        if calling is None:
            return
        branch = yield from steps.subclass_step(world, calling)
        spellcast = branch.spellcast if branch else None
        yield from steps.ancestry_steps(world, calling)
        yield steps.community_step(world, calling)
        best = yield from _trait_steps(calling.suggested, spellcast)
        yield from _gear_steps(world, calling.suggested, best, spellcast is not None)
        cards = steps.card_options(world, reach(calling, "", 1), ())
        usual = calling.suggested.cards if calling.suggested else ()
        yield Step(steps.CARDS, cards, usual, count=2 + (branch.extra_cards if branch else 0))
        if branch and branch.learns:
            sort = Sort(branch.learns)
            yield steps.lesson_step(world, sort, 1, steps.FIRST_LESSONS[sort])


def _gap(world: World) -> str:
    """A class that is easy to start with, and that the party lacks."""
    played = {character.class_name for character in world.all(Character)}
    return next(
        (name for name in ("Guardian", "Wizard", "Ranger", "Bard", "Rogue") if name not in played), ""
    )


def _ranked(usual: Suggestion | None) -> list[Trait]:
    scores = dict(zip(Trait, usual.traits, strict=True)) if usual else {}
    return sorted(Trait, key=lambda trait: -scores.get(trait, 0))


def _trait_steps(usual: Suggestion | None, spellcast: Trait | None) -> Generator[Step, list[Option], Trait]:
    """Ends with the highest."""
    ranked = sorted(_ranked(usual), key=lambda trait: trait is not spellcast)
    placed: list[Trait] = []
    for title, score, count in _SPREAD:
        left = [
            Option(t.title(), _USES[t] + ". You cast with it" * (t is spellcast))
            for t in Trait
            if t not in placed
        ]
        taken = yield Step(title, left, ranked if score > 0 else ranked[::-1], count)
        placed += [Trait(option.name.lower()) for option in taken]
    return placed[0]


def _gear_steps(world: World, usual: Suggestion | None, best: Trait, casts: bool) -> Steps:
    common = {name for _, ready in ready_made(world) for name in ready.gear}
    stock = sorted((i for i in catalogue(world) if i.tier == 1), key=lambda item: item.name not in common)
    arms = [
        w
        for w in stock
        if isinstance(w, Weapon) and (casts or w.either_type or w.damage_type is not DamageType.MAGIC)
    ]
    arms.sort(key=lambda weapon: weapon.trait is not best)

    kit = usual.gear if usual else []

    def step(title: str, items: Sequence[Gear], decline: str, prefers: Sequence[str]) -> Step:
        items = sorted(items, key=lambda item: item.name not in kit)
        return Step(title, [Option(item.name, gear=item) for item in items], prefers, decline=decline)

    if not world.one(Settings).tech:  # where an Iconic Weapon takes their place
        primaries = [weapon for weapon in arms if not weapon.secondary]
        as_usual = usual and _ranked(usual)[0] is best
        fitting = kit if as_usual else [weapon.name for weapon in primaries]
        taken = yield step(_PRIMARY, primaries, "No weapon", fitting)
        if not any(isinstance(option.gear, Weapon) and option.gear.two_handed for option in taken):
            yield step(_SECONDARY, [w for w in arms if w.secondary and not w.two_handed], "No secondary", kit)
    armor = [item for item in stock if isinstance(item, Armor)]
    yield step(_ARMOR, armor, "No armor", kit if usual else [item.name for item in armor])


def build_of(world: World, player: int) -> Build:
    begun = (build for build in world.all(Build) if build.player == player)
    return next(begun, None) or world.add(Build(player=player))


def ready_made(world: World) -> list[tuple[Lore, Suggestion]]:
    return [(lore, lore.suggested) for lore in browse(world, Sort.CLASS) if lore.suggested]


def usual_words(world: World, chosen: Progress) -> tuple[str, list[str]]:
    """A free name and two Experiences to suggest, if the class has any."""
    for lore, usual in ready_made(world):
        if lore.name in chosen.names(steps.CLASS):
            return numbered(usual.name, (c.name for c in world.all(Character))), usual.experiences
    return "", ["", ""]


def make(world: World, build: Build, name: str, experiences: Sequence[str], potion: str) -> Character:
    """They join at the party's level, and owe each level-up on the way to it."""
    chosen = finished(world, build)
    if not fold(name):
        raise RuleError("A character needs a name.")
    if len({fold(words) for words in experiences} - {""}) != 2:
        raise RuleError("A character starts with two different Experiences.")
    if potion not in POTIONS:
        raise RuleError(f"The potion is a {listed(POTIONS, 'or a')}.")
    scores = {Trait(n.lower()): score for title, score, _ in _SPREAD for n in chosen.names(title)}
    traits = dict.fromkeys(Trait, 0) | scores
    character = create_character(world, name, build.player, None, party_level(world), traits)
    growth_of(world, character).settled = 1
    for words in experiences:
        set_experience(character, words, 2)
    take_up(world, character, steps.perks_in(world, chosen))
    told = len(world.facts)
    for step in chosen.done:
        for gear in (option.gear for option in step.taken if option.gear):
            receive(world, character, gear.model_copy(deep=True), danger=False)
    for item in (potion, *SUPPLIES):
        change_count(world, character, item, 1)
    del world.facts[told:]  # a new sheet needs no account of each piece
    world.remove(build)
    return character


def make_ready(world: World, build: Build, class_name: str) -> Character:
    build.picks = {}
    step = open_step(world, build)
    choose(build, step, [named(class_name, step.options) or Option(class_name)])
    suggest_the_rest(world, build)
    return make(world, build, *usual_words(world, finished(world, build)), POTIONS[0])
