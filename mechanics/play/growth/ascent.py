"""The choices of one level-up. Each step offers only what is legal."""

from collections.abc import Generator
from dataclasses import dataclass, field
from typing import ClassVar

from pydantic import Field

from mechanics.core.characters.character import Character
from mechanics.core.characters.growth import TOP_LEVEL, growth_of, owed, settled_level
from mechanics.core.lore.lore import Sort
from mechanics.core.state.entities import Belonging
from mechanics.core.state.world import World
from mechanics.core.stats import Trait, tier_of
from mechanics.core.text import counted
from mechanics.play.growth import steps
from mechanics.play.growth.advancements import (
    TERMS,
    Advancement,
    growing_die,
    marked_traits,
    opens_tier,
    times_left,
    upgradable,
)
from mechanics.play.growth.drafts import Draft, Option, Step, Steps
from mechanics.play.growth.learning import Reach, class_of, names_of, reach
from mechanics.play.growth.loadout import loadout_size
from mechanics.play.growth.origins import STAGES

ADVANCEMENTS = ("First advancement", "Second advancement")
TRAITS = ("Traits", "More traits")
EXPERIENCES = ("Experiences", "More Experiences")
UPGRADES = ("Subclass card", "Another subclass card")
TRADE, TRADE_FOR = "Trade away", "Trade for"
NEW_EXPERIENCE = Option("Your new Experience", "You name it at the end")

_USUAL = (Advancement.PROFICIENCY, Advancement.SUBCLASS, Advancement.TRAITS, Advancement.HP)


class Ascent(Draft, Belonging, kind="ascent"):
    gone: ClassVar[str] = Draft.gone

    level: int = Field(2, ge=2, le=TOP_LEVEL)

    def steps(self, world: World) -> Steps:
        return _Chooser(world, world.need(Character, self.owner), self.level).steps()


def ascent_of(world: World, character: Character) -> Ascent | None:
    """The level-up that they owe next."""
    if not owed(world, character):
        return None
    level, id = settled_level(world, character) + 1, character.key.id
    begun = world.get(Ascent, f"{Ascent.kind}:{id}")
    return (
        begun if begun and begun.level == level else world.put(Ascent(owner=character.key, level=level), id)
    )


def _now(bonus: int) -> str:
    return f"Now {bonus:+}".replace("-", "−")


@dataclass
class _Chooser:
    world: World
    character: Character
    level: int
    pending: list[Advancement] = field(default_factory=list)
    raised: list[Trait] = field(default_factory=list)
    upgraded: list[str] = field(default_factory=list)
    new_domain: str = ""
    extra_cards: int = 0

    def steps(self) -> Steps:
        world, character = self.world, self.character
        lessons = {Sort(p.lore.learns): 1 for p in character.perks_of(Sort.SUBCLASS) if p.lore.learns}
        for title in ADVANCEMENTS:
            usual = sorted(_USUAL, key=lambda kind: kind in self.pending)
            if not (taken := (yield Step(title, self._advancements(), usual))):
                break
            kind = Advancement(taken[0].name)
            if kind is Advancement.MULTICLASS and (first := class_of(world, character)):
                self.new_domain, branch = yield from steps.multiclass_steps(world, first)
                self.extra_cards += branch.extra_cards if branch else 0
                if branch and branch.learns:
                    lessons.setdefault(Sort(branch.learns), steps.FIRST_LESSONS[Sort(branch.learns)])
            yield from self._details(kind, self.pending.count(kind))
            self.pending.append(kind)
        yield from self._cards()
        for sort, count in lessons.items():
            yield steps.lesson_step(world, sort, tier_of(self.level), count, names_of(character, sort))

    def _advancements(self) -> list[Option]:
        world, character = self.world, self.character
        first = class_of(world, character)
        spare_cards = len(self._card_options(self._reach(), [])) - self.pending.count(Advancement.CARD)
        possible = {
            Advancement.TRAITS: len(self._unmarked()) > 1,
            Advancement.EXPERIENCES: len(self._experiences()) > 1,
            Advancement.CARD: spare_cards > 1,
            Advancement.DIE: growing_die(character),
            Advancement.SUBCLASS: upgradable(character, self.upgraded),
            Advancement.MULTICLASS: first
            and character.perks_of(Sort.CLASS)
            and steps.other_classes(world, first),
        }
        return [
            Option(
                kind.value,
                "Takes both advancements" if TERMS[kind].cost > 1 else f"{counted(times, 'slot')} left",
            )
            for kind, times in times_left(
                character, growth_of(world, character), self.level, self.pending
            ).items()
            if possible.get(kind, True)
        ]

    def _unmarked(self) -> list[Trait]:
        marked = marked_traits(growth_of(self.world, self.character), self.level) + self.raised
        return [trait for trait in Trait if trait not in marked]

    def _experiences(self) -> list[Option]:
        own = [Option(held.name, _now(held.bonus)) for held in self.character.experiences]
        return own + [NEW_EXPERIENCE] * opens_tier(self.level)

    def _details(self, kind: Advancement, again: int) -> Steps:
        character = self.character
        if kind is Advancement.TRAITS:
            traits = [Option(t.title(), _now(character.stat(t))) for t in self._unmarked()]
            best = sorted(self._unmarked(), key=lambda trait: -character.stat(trait))
            taken = yield Step(TRAITS[again], traits, best, 2, "They stay marked until the next tier.")
            self.raised += [Trait(option.name.lower()) for option in taken]
        elif kind is Advancement.EXPERIENCES:
            yield Step(EXPERIENCES[again], self._experiences(), count=2)
        elif kind is Advancement.SUBCLASS:
            cards = upgradable(character, self.upgraded)
            taken = yield Step(
                UPGRADES[again], [Option(p.name, STAGES[n - 1], Sort.SUBCLASS) for p, n in cards]
            )
            self.upgraded += [option.name for option in taken]
            self.extra_cards += sum(p.lore.extra_cards for p, _ in cards if p.name == self.upgraded[-1])

    def _reach(self) -> Reach:
        second = self.new_domain or growth_of(self.world, self.character).second_domain
        return reach(class_of(self.world, self.character), second, self.level)

    def _card_options(self, within: Reach, new: list[Option]) -> list[Option]:
        known = names_of(self.character, Sort.CARD) + [option.name for option in new]
        return steps.card_options(self.world, within, known)

    def _cards(self) -> Steps:
        count = 1 + self.extra_cards + self.pending.count(Advancement.CARD)
        new = yield Step(steps.CARDS, self._card_options(self._reach(), []), count=count)
        old, bought = yield from self._trade(new)
        held = [card.name for card in self.character.loadout if card.name != old]
        held += [option.name for option in new + bought]
        yield steps.vault_step(held, loadout_size(self.world, self.character))

    def _trade(self, new: list[Option]) -> Generator[Step, list[Option], tuple[str, list[Option]]]:
        def offers(level: int) -> list[Option]:
            return self._card_options({d: min(level, most) for d, most in self._reach().items()}, new)

        levels = {card.name: card.lore.level for card in self.character.perks_of(Sort.CARD)}
        by_level = {level: offers(level) for level in set(levels.values())}
        own = [Option(name, sort=Sort.CARD) for name, level in levels.items() if by_level[level]]
        hint = "You may trade one card for another of its level or lower."
        if not (old := (yield Step(TRADE, own, hint=hint, decline="Keep my cards"))):
            return "", []
        return old[0].name, (yield Step(TRADE_FOR, by_level[levels[old[0].name]]))
