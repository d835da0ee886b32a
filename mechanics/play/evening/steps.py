"""What each step sets going, by the same rules as the GM would use without a guide."""

from itertools import count
from typing import NamedTuple

from mechanics.core.characters.character import Character
from mechanics.core.characters.downtime import MOVES_PER_REST, Rest, open_rest
from mechanics.core.characters.party import party, party_tier
from mechanics.core.characters.resources import clear_hp, gain_fear
from mechanics.core.fights.adversary import Adversary
from mechanics.core.fights.pending import Call
from mechanics.core.lore.lore import Sort
from mechanics.core.state.notes import Note, NoteKind
from mechanics.core.state.settings import Settings
from mechanics.core.state.world import World
from mechanics.core.text import listed, numbered
from mechanics.encounter.encounter import Encounter, add_foes
from mechanics.feast.harvest import Spoils, harvest, harvest_adversary, ingredient_count
from mechanics.feast.ingredients import serving
from mechanics.feast.meal import Meal, Stage
from mechanics.feast.pot import open_pot, put_in
from mechanics.play import prepared
from mechanics.play.calls import call_for, close_call, unowned
from mechanics.play.evening.adventure import Turn, adventure
from mechanics.play.evening.progress import Evening
from mechanics.play.evening.standing import foes_of, on_their_feet, roll_turn, still_fighting, trail_roll
from mechanics.play.fight import Fight, clear_away, current_fight, show_fight
from mechanics.play.loot import Hoard, Rarity, roll_loot
from mechanics.play.notes import write_note
from mechanics.play.rest import begin_rest, finish_rest, rests_allowed
from mechanics.play.rest_losses import confirm_losses
from mechanics.play.systems import Picked, System, pick_systems

_MOST_FOLLOWERS = 11
_LARGEST_CATCH = 4  # ingredients, which is all that one creature gives


class Haul(NamedTuple):
    fallen: list[Spoils]
    catch: list[Spoils]


class Supper(NamedTuple):
    rest: Rest | None
    meal: Meal
    woken: list[Character]


class Ending(NamedTuple):
    hoard: Hoard
    quest: Note


def has_been_played(world: World) -> bool:
    """Whether a change of rules would come as news to anyone."""
    return bool(world.all(Character))


def turn_feasts_on(world: World) -> None:
    settings, picked = world.one(Settings), world.one(Picked).systems
    if has_been_played(world) and not settings.feasts:
        world.confirm(
            "This turns feasts on for the whole campaign: at rests, cooking replaces the moves that clear "
            "HP, clear Stress and gain Hope.",
            go="Turn feasts on",
        )
    travel = settings.travel
    pick_systems(world, [system for system in System if system in picked or system is System.FEASTS])
    settings.travel, settings.feasts = travel, True  # either may have been set by hand since it was picked


def call_the_roll(world: World) -> Call:
    roll = adventure().roll
    call = Call(
        name=roll.label,
        kept=unowned(roll.label),
        traits=[roll.trait],
        difficulty=roll.difficulty,
        reaction=False,
    )
    return call_for(world, call, party(world))


def prepare_fight(world: World) -> Encounter:
    """A foe for each character who is present and never fewer than two, at the party's tier."""
    written, tier = adventure(), party_tier(world)
    encounter = world.add(Encounter(name=numbered(written.title, (e.name for e in world.all(Encounter)))))
    add_foes(world, encounter, written.fight.leader, 1, tier)
    add_foes(
        world, encounter, written.fight.follower, min(max(1, len(party(world)) - 1), _MOST_FOLLOWERS), tier
    )
    return encounter


def start_fight(world: World) -> Fight:
    """Whoever has not made the roll misses it."""
    if others := [foe.name for foe in world.all(Adversary) if foe.in_scene]:
        world.confirm(
            f"Already in play, and so in this fight too: {listed(others[:8])}.", go="Start it anyway"
        )
    if (call := trail_roll(world)) and not call.closed:
        close_call(call)
    if roll_turn(world) is Turn.HEARD:
        gain_fear(world, 1)
    evening, before = world.one(Evening), {foe.key for foe in world.all(Adversary)}
    prepared.start(world, prepare_fight(world))
    evening.fought, evening.foes = True, [foe.key for foe in world.all(Adversary) if foe.key not in before]
    return show_fight(world)


def stop_fighting(world: World) -> None:
    """End the evening's fight if it is still on. Its survivors leave, and no other adversary does."""
    standing, fight = still_fighting(world), current_fight(world)
    if standing and fight and on_their_feet(world):
        names = listed(foe.name for foe in standing)
        world.confirm(f"The fight is still on. Ending it lets {names} get away.", go="End it anyway")
    if standing or (fight and foes_of(world) and not any(foe.in_scene for foe in world.all(Adversary))):
        ours = world.one(Evening).foes
        clear_away(world, lambda foe: foe.key in ours and not foe.defeated)  # a waiting hit may yet fell one


def bring_in_the_haul(world: World, opener: int) -> Haul:
    """However the fight went, there is an ingredient for each character."""
    stop_fighting(world)
    foes, catch = foes_of(world), []
    for foe in foes:
        if foe.harvestable:
            harvest_adversary(world, foe, opener, None)
    names = {foe.name for foe in foes}  # a player may have harvested one already
    fallen = [spoils for spoils in world.all(Spoils) if spoils.open and spoils.name in names]
    short = len(party(world)) - sum(ingredient_count(foe.hp.slots) for foe in foes if foe.harvested)
    for lacking in range(short, 0, -_LARGEST_CATCH):
        hit_points = next(hp for hp in count(1) if ingredient_count(hp) >= min(lacking, _LARGEST_CATCH))
        catch.append(harvest(world, adventure().catch.name, hit_points, opener, None))
    return Haul(fallen, catch)


def _bring_round(world: World) -> list[Character]:
    """The innkeeper rouses the unconscious, so that even a beaten party has a chef."""
    fallen = [character for character in party(world) if character.unconscious]
    for character in fallen:
        clear_hp(world, character, 1)
    return fallen


def lay_the_table(world: World, opener: int) -> Supper:
    """A rest or a pot that is open already is the one that is used."""
    stop_fighting(world)
    woken = _bring_round(world)
    if allowed := rests_allowed(world):
        begin_rest(world, allowed[0], opener, MOVES_PER_REST)
    meal = open_pot(world, opener, next(iter(on_their_feet(world)), None), fresh=True)
    if meal.stage is Stage.FILLING:
        put_in(meal, serving(world, adventure().gift.name, adventure().gift.flavors))
    return Supper(open_rest(world), meal, woken)


def end_the_rest(world: World) -> Rest | None:
    """A step of its own, since loot that is rolled as a rest ends would be left behind with it."""
    stop_fighting(world)
    if rest := open_rest(world):
        confirm_losses(world, rest, interrupted=False)
        finish_rest(world, rest)
    return rest


def end_the_adventure(world: World) -> Ending:
    stop_fighting(world)
    world.remove(*(foe for foe in foes_of(world) if foe.harvested))  # or the next fight would list them
    quest, thread = adventure().quest, adventure().thread
    write_note(world, Note(name=thread.name, text=thread.text, sort=NoteKind.NPC, secret=True))
    return Ending(
        roll_loot(world, Sort.CONSUMABLE, Rarity.COMMON),
        write_note(world, Note(name=quest.name, text=quest.text, sort=NoteKind.QUEST)),
    )
