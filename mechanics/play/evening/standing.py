"""How things stand at the table, read from the campaign so that play outside the guide counts too."""

from dataclasses import dataclass

from mechanics.core.characters.character import Character
from mechanics.core.characters.party import party
from mechanics.core.fights.adversary import Adversary
from mechanics.core.fights.pending import Call, awaited_in
from mechanics.core.state.world import Fact, World
from mechanics.feast.harvest import Spoils
from mechanics.feast.meal import Meal, Stage
from mechanics.feast.pot import hungry, open_meal
from mechanics.play.evening.adventure import Turn, adventure
from mechanics.play.evening.progress import Evening, Step
from mechanics.play.fight import Fight, current_fight

NEED_A_PARTY = (Step.ROLL, Step.FIGHT, Step.HARVEST, Step.FEAST)


@dataclass(frozen=True)
class StepPlayed(Fact):
    """The table has done what the last step asked of it."""


def on_their_feet(world: World) -> list[Character]:
    return [character for character in party(world) if character.on_their_feet]


def trail_roll(world: World) -> Call | None:
    return next((call for call in reversed(world.all(Call)) if call.name == adventure().roll.label), None)


def yet_to_roll(world: World) -> list[Character]:
    return awaited_in(world, call) if (call := trail_roll(world)) else []


def foes_of(world: World) -> list[Adversary]:
    return [foe for key in world.one(Evening).foes if (foe := world.get(Adversary, key))]


def still_fighting(world: World) -> list[Adversary]:
    return [foe for foe in foes_of(world) if not foe.defeated]


def roll_turn(world: World) -> Turn | None:
    """It goes well if at least half of those who rolled succeeded."""
    rolls = list(call.results.values()) if (call := trail_roll(world)) else []
    if not rolls:
        return None
    return Turn.UNHEARD if 2 * sum(bool(roll.succeeded) for roll in rolls) >= len(rolls) else Turn.HEARD


def fight_turn(world: World) -> Turn | None:
    """None if it was skipped, or cleared away so that nobody can tell."""
    if world.one(Evening).fought and not on_their_feet(world):
        return Turn.LOST
    if not foes_of(world):
        return None
    return Turn.FLED if still_fighting(world) else Turn.WON


def _just_played(world: World, step: Step) -> bool:
    """`step` is the next one, so each case asks about the one before it."""
    match step:
        case Step.HOOK | Step.ROLL:
            return any(edit.before is None for edit in world.edits(Character))
        case Step.FIGHT:
            return bool(world.edits(Call)) and not yet_to_roll(world)
        case Step.HARVEST:
            decided = fight_turn(world) in (Turn.WON, Turn.LOST)
            if current_fight(world):
                return decided and bool(world.edits(Adversary) or world.edits(Character))
            return bool(world.edits(Fight))
        case Step.FEAST:
            return bool(world.edits(Spoils)) and not any(spoils.open for spoils in world.all(Spoils))
        case Step.NIGHT:
            meal = open_meal(world)
            return bool(world.edits(Meal)) and (
                not meal or (meal.stage is Stage.SERVED and not hungry(world, meal))
            )
    return False


def _call_on_newcomers(world: World) -> None:
    """Building a character takes longer than the hook, and would otherwise cost its player the first roll."""
    made = {edit.key for edit in world.edits(Character) if edit.before is None}
    if made and (call := trail_roll(world)) and not call.closed:
        call.called += [c.key for c in party(world) if c.key in made and c.key not in call.called]


def follow_evening(world: World) -> None:
    """After an action. By then the guide has scrolled away, so that action's card must lead back to it."""
    evening = world.get(Evening, f"{Evening.kind}:0")
    if not (evening and evening.under_way) or world.edits(Evening):
        return
    if evening.step is Step.FIGHT:
        _call_on_newcomers(world)
    if _just_played(world, evening.step):
        world.report(StepPlayed())
