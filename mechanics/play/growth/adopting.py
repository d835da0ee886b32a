"""Giving abilities to a character whose sheet was typed in, without adding anything twice."""

from collections.abc import Sequence
from typing import ClassVar

from mechanics.core.abilities.effects import Hone
from mechanics.core.characters.character import Character
from mechanics.core.characters.growth import growth_of, owed, settled_level
from mechanics.core.characters.perks import fit_slots
from mechanics.core.characters.sheet import keep_totals
from mechanics.core.creatures.sources import Agenda
from mechanics.core.errors import RuleError
from mechanics.core.lore.library import browse
from mechanics.core.lore.lore import Sort
from mechanics.core.lore.perks import Perk
from mechanics.core.state.entities import Belonging
from mechanics.core.state.world import World
from mechanics.core.stats import tier_of
from mechanics.core.text import named
from mechanics.play.growth import steps
from mechanics.play.growth.drafts import Draft, Option, Progress, Step, Steps, finished
from mechanics.play.growth.learning import class_of, names_of, reach
from mechanics.play.growth.loadout import loadout_size, refit
from mechanics.play.growth.origins import ORIGINS, STAGES, take_numbers, take_up

_LEVELS, _STAGE = "Level-ups", "Subclass card"
_UP_TO_DATE = Option("Already on the sheet", "You owe nothing for the levels that you have")
_STILL_OWED = Option("Still to take", "You take them after this")


class Adoption(Draft, Belonging, kind="adoption"):
    """Asks only for what the character lacks."""

    gone: ClassVar[str] = Draft.gone

    def steps(self, world: World) -> Steps:
        character = world.need(Character, self.owner)
        level, calling = settled_level(world, character), class_of(world, character)
        if not character.perks_of(Sort.CLASS):
            if owed(world, character):
                hint = f"{character.name} has risen from level {level} to {character.level}."
                taken = yield Step(_LEVELS, [_UP_TO_DATE, _STILL_OWED], hint=hint)
                level = character.level if _UP_TO_DATE in taken else level
            classes = browse(world, Sort.CLASS)
            calling = yield from steps.one_of(steps.CLASS, Sort.CLASS, classes, character.class_name)
        tier, domain = tier_of(level), growth_of(world, character).second_domain
        branches = [perk.lore for perk in character.perks_of(Sort.SUBCLASS)]
        if calling and not branches and (branch := (yield from steps.subclass_step(world, calling))):
            branches.append(branch)
            stages = [Option(name) for name in STAGES[: tier - 1]] * (tier > 2)
            stage = yield Step(_STAGE, stages, hint="The highest that you have taken.")
            if stage and stage != stages[-1:] and not domain:  # a tier gives an upgrade or a second class
                domain, second = yield from steps.multiclass_steps(world, calling, "No second class")
                branches += [second] if second else []
        if not character.perks_of(Sort.ANCESTRY):
            yield from steps.ancestry_steps(world, calling)
        if not character.perks_of(Sort.COMMUNITY):
            yield steps.community_step(world, calling)
        known = names_of(character, Sort.CARD)
        extra = sum(branch.extra_cards for branch in branches)
        usual = level + 1 + extra - len(known)
        offered = steps.card_options(world, reach(calling, domain, level), known) * (usual > 0)
        first = calling.suggested.cards if calling and calling.suggested else []
        cards = yield Step(
            steps.CARDS,
            offered,
            _spread(world, offered, first, level)[:usual],
            max(0, usual + tier - 1 + extra * max(0, tier - 2)),  # an advancement in each tier gives one more
            f"At level {level}, most characters have {level + 1 + extra}.",
            "That's all",
        )
        held = [card.name for card in character.loadout] + [option.name for option in cards]
        yield steps.vault_step(held, loadout_size(world, character))
        for sort in dict.fromkeys(Sort(branch.learns) for branch in branches if branch.learns):
            known = names_of(character, sort)
            step = steps.lesson_step(
                world, sort, tier, steps.FIRST_LESSONS[sort] + level - 1 - len(known), known
            )
            step.decline, step.prefers = "That's all", [option.name for option in step.options]
            yield step


def _spread(world: World, offered: Sequence[Option], first: Sequence[str], level: int) -> list[str]:
    """The class's usual two, and one card of each later level."""
    levels = {card.name: card.level for card in browse(world, Sort.CARD)}
    later = {levels[option.name]: option.name for option in offered}
    return [
        *(name for name in first if named(name, offered)),
        *(later[n] for n in range(2, level + 1) if n in later),
    ]


def lacks_abilities(character: Character) -> bool:
    """Whether there is a class, subclass, heritage or first card still to take up."""
    return not all(character.perks_of(sort) for sort in (*ORIGINS, Sort.CARD))


def adoption_of(world: World, character: Character) -> Adoption:
    if not lacks_abilities(character):
        raise RuleError(f"{character.name} already has a class, a subclass, a heritage and cards.")
    id = character.key.id
    return world.get(Adoption, f"{Adoption.kind}:{id}") or world.put(Adoption(owner=character.key), id)


def _perks(world: World, character: Character, chosen: Progress) -> list[Perk]:
    """This also moves any cards of theirs that were picked for the vault."""
    perks = steps.perks_in(world, chosen)
    for perk in (*character.perks, *perks):
        perk.vaulted |= perk.sort is Sort.CARD and perk.name in chosen.names(steps.VAULT)
        if perk.sort is Sort.SUBCLASS and perk.name in chosen.names(steps.SUBCLASS):
            perk.stage = 1 + sum(map(STAGES.index, chosen.names(_STAGE)))
    return perks


def preview(world: World, character: Character, chosen: Progress) -> Character:
    """A copy, with the bonuses added."""
    copy = character.model_copy(deep=True)
    perks = _perks(world, copy, chosen)
    take_numbers(copy, perks)
    copy.perks += perks
    fit_slots(copy)
    return copy


def adopt(world: World, adoption: Adoption, keep: bool) -> Character:
    """`keep` leaves every total as it reads now, since its player has typed the bonuses in."""
    character, chosen = world.need(Character, adoption.owner), finished(world, adoption)
    before, growth = character.model_copy(deep=True), growth_of(world, character)
    growth.settled = (
        character.level if _UP_TO_DATE in chosen.taken(_LEVELS) else settled_level(world, character)
    )
    growth.second_domain = "".join(chosen.names(steps.SECOND_DOMAIN)) or growth.second_domain
    take_up(world, character, _perks(world, character, chosen))
    if keep:
        keep_totals(character, before)
        queue = world.scratch(Agenda).queue
        for trigger in [t for t in queue if any(isinstance(effect, Hone) for effect in t.clause.rule.do)]:
            queue.remove(trigger)
    refit(world, character)
    world.remove(adoption)
    return character
