import pytest

from mechanics.core.characters.downtime import Move, Pick
from mechanics.core.state.settings import Settings, TravelRules
from mechanics.faction.factions import Faction
from mechanics.feast import pot
from mechanics.feast.cooking import roll_pot
from mechanics.feast.eating import eat
from mechanics.feast.ingredients import serving
from mechanics.play.attempt import Attempt
from mechanics.play.group import join_group, lead_group, open_group
from mechanics.play.rest import begin_rest, choose_move
from mechanics.play.systems import System, in_use, pick_systems
from mechanics.play.tag_team import join_tag_team, start_tag_team
from mechanics.play.waiting import awaited
from tests.mechanics.helpers import refusal, switch

MIRA, TOBIN, GM = 1, 2, 9


def whom(world, entity):
    wait = awaited(world, entity)
    return wait and wait.user


@pytest.mark.parametrize(("dying", "user"), [(True, MIRA), (False, None)])
def test_a_death_move_is_waited_for(world, mira, dying, user):
    mira.dying = dying
    assert whom(world, mira) == user


def test_a_rest_waits_on_the_last_to_pick_and_then_on_its_opener(world, mira, tobin):
    rest = begin_rest(world, False, GM, 2)
    for picker, user in ((mira, None), (mira, TOBIN), (tobin, TOBIN), (tobin, GM)):
        choose_move(world, rest, picker, Pick(move=Move.REPAIR), None)
        assert whom(world, rest) == user


def test_a_meal_waits_on_its_chef_and_then_on_its_last_diner(world, dice, mira, tobin):
    meal = pot.open_pot(world, GM, mira)
    for _ in range(2):
        pot.put_in(meal, serving(world, "Acid dragon saliva"))
    for diner, user in ((mira, None), (tobin, MIRA)):
        pot.join(world, meal, diner)
        assert whom(world, meal) == user
    for faces, user in (("1,1,2,3", MIRA), ("4,4", None)):
        with dice.rolling(f"d10={faces}"):
            roll_pot(world, meal)
        assert whom(world, meal) == user
    eat(world, meal, mira)
    assert whom(world, meal) == TOBIN


def test_a_group_action_waits_on_its_last_member_and_then_on_its_leader(world, mira, tobin):
    action = open_group(world, mira, GM, None, 12, "")
    assert whom(world, action) == TOBIN
    join_group(world, action, tobin, Attempt())
    assert whom(world, action) == MIRA
    lead_group(world, action)
    assert whom(world, action) is None


def test_a_tag_team_waits_on_the_named_partner(world, mira, tobin):
    mira.hope = 3
    team = start_tag_team(world, mira, GM, Attempt(), tobin)
    assert whom(world, team) == TOBIN
    join_tag_team(world, team, tobin)
    assert whom(world, team) != TOBIN


def test_picking_systems_moves_only_their_own_switches(world):
    settings = world.one(Settings)
    switch(world, tech=True)
    pick_systems(world, [System.FEASTS, System.POINTCRAWL])
    assert in_use(world) == [System.FEASTS, System.POINTCRAWL, System.TECH]
    pick_systems(world, [System.HUNTING])
    assert (settings.feasts, settings.tech, settings.travel) == (False, True, TravelRules.POINTCRAWL)
    assert in_use(world) == [System.TECH, System.HUNTING]
    with refusal("one"):
        pick_systems(world, [System.HEXCRAWL, System.POINTCRAWL])


@pytest.mark.parametrize(("secret", "systems"), [(True, []), (False, [System.FACTIONS])])
def test_a_secret_does_not_show_its_system_in_use(world, secret, systems):
    world.add(Faction(name="Cult", secret=secret))
    assert in_use(world) == systems
