"""Fights that are played out: who does what, and that every built-in thing can take part."""

import pytest

from bot.sampling import SeededDice
from mechanics.core.characters.party import party
from mechanics.core.characters.perks import grant
from mechanics.core.characters.resources import Fear, fear
from mechanics.core.creatures.creature import Track
from mechanics.core.fights.adversary import Adversary, BestiaryEntry
from mechanics.core.fights.bestiary import Stats, add_adversaries
from mechanics.core.fights.features import understood
from mechanics.core.fights.pending import Call
from mechanics.core.fights.standard import ADVERSARIES, ENVIRONMENTS
from mechanics.core.lore.library import find_perk
from mechanics.core.lore.lore import SHELVES, Sort
from mechanics.core.stats import DamageType
from mechanics.encounter.encounter import Encounter, Group
from mechanics.kinds import KINDS
from mechanics.odds.fight import tactics
from mechanics.odds.fight.bout import Bout
from mechanics.odds.fight.scene import WhatIf, stage
from mechanics.odds.fight.tally import Tally
from mechanics.play.growth.building import build_of, make_ready
from tests.mechanics.helpers import arm, hurt, refusal

CLASSES = SHELVES[Sort.CLASS].names


def recruit(world, *classes):
    return [make_ready(world, build_of(world, n), name) for n, name in enumerate(classes, 1)]


def against(world, *names, environment="", what_if=WhatIf()):  # noqa: B008
    encounter = Encounter(groups=[Group(name=name) for name in names], environment=environment)
    return stage(world, encounter, what_if)


def play(staged, seed=0):
    world = staged.scene.begin(SeededDice(seed))
    return Bout(world).play(), world


@pytest.mark.parametrize("part", range(8))
def test_every_stat_block_card_and_environment_fights_alike_with_and_without_the_kept_index(
    memory, monkeypatch, part
):
    def keep_nothing(creature, keeps):
        hold_steady(creature, keeps)
        vars(creature)["stamp"] = object  # a new one each time, which equals no other

    hold_steady, names, cards = tactics.hold_steady, ADVERSARIES.names, SHELVES[Sort.CARD].names
    for n in range(part, len(names) // 3, 8):
        world = memory.world()
        heroes = recruit(world, CLASSES[n % len(CLASSES)], CLASSES[(n + 5) % len(CLASSES)])
        for card in cards[3 * n % len(cards) :][:3]:
            if card not in [perk.name for perk in heroes[0].perks]:
                grant(world, heroes[0], find_perk(world, Sort.CARD, card))
        place = ENVIRONMENTS.names[n] if n < len(ENVIRONMENTS.names) else ""
        staged = against(world, *names[3 * n : 3 * n + 3], environment=place)
        tally, after = play(staged, n)
        with monkeypatch.context() as patched:
            patched.setattr(tactics, "hold_steady", keep_nothing)
            afresh, after_afresh = play(staged, n)
        assert tally.undecided == 0, staged.foes
        assert (tally, after.edits()) == (afresh, after_afresh.edits()), staged.foes


def test_a_success_with_hope_keeps_the_spotlight_and_the_weakest_foe_goes_first(
    world, dice, mira, wolf, bear
):
    arm(world, mira, "Broadsword")
    wolf.hp.marked, bear.hp.marked = 4, 5
    scene = stage(world, None, WhatIf()).scene
    with dice.rolling("d12=12,11 d8=1 d12=12,11 d8=7"):
        tally = Bout(scene.begin(dice)).play()
    assert (tally.won, tally.lengths, tally.marked) == (1, {2: 1}, [0])


def test_the_gm_pays_for_a_second_spotlight_and_armor_can_save_from_a_death_move(
    world, dice, mira, wolf, bear
):
    hurt(mira, hp=5, armor=2)
    world.one(Fear).value = 0
    played = stage(world, None, WhatIf()).scene.begin(dice)
    with dice.rolling("d12=1,2 d20=15 d8=1 d20=15 d8=1 d12=12"):
        tally = Bout(played).play()
    assert (tally.lost, tally.death_moves, tally.marked, fear(played)) == (1, 1, [1], 0)


def test_a_wizard_casts_what_beats_the_staff_and_the_rest_is_named(world):
    [wizard] = recruit(world, "Wizard")
    staged = against(world, "Bear")
    assert "Power Push" in [clause.held.name for clause in tactics.attacks_of(wizard)]
    assert {"Telepathy", "Minor Health Potion"} <= {*staged.left_out[wizard.name]}
    assert "Power Push" not in staged.left_out[wizard.name]


def test_a_foe_pays_for_its_best_action(world, dice, mira):
    hurt(mira, hp=5, armor=3)
    played = against(world, "Bear").scene.begin(dice)
    with dice.rolling("d12=1,2 d20=15 d4=1,1,1 d12=12"):  # Bite is 3d4+10, and Claws 1d8+3
        Bout(played).play()
    assert played.latest(Adversary).stress.marked == 1


def test_a_short_rest_heals_by_its_own_dice_and_feeds_fear(world, dice, mira):
    hurt(mira, hp=5, stress=2, armor=3)
    world.one(Fear).value = 1
    scene = against(world, "Bear", what_if=WhatIf(rested=True)).scene
    with dice.rolling("d4=2 d4=1 d4=3"):
        rested = scene.begin(dice)
    [after] = party(rested)
    assert (after.hp.marked, after.armor_marked, after.stress.marked, fear(rested)) == (2, 1, 2, 4)


def test_what_if_adds_an_unharmed_foe_or_takes_the_last_away(memory):
    with memory.action() as world:
        recruit(world, "Bard")
        for foe in add_adversaries(world, "Bear", Stats(hp=9), 2).adversaries:
            foe.hp.marked = 3

    def bears(more):
        world = stage(memory.world(), None, WhatIf("Bear", more)).scene.begin(memory.dice)
        return [(foe.name, foe.hp.free) for foe in world.all(Adversary)]

    assert bears(1) == [("Bear 1", 6), ("Bear 2", 6), ("Bear 3", 9)]
    assert bears(-1) == [("Bear 1", 6)]
    with refusal("leaves no Bear"):
        bears(-2)


def test_a_scene_carries_only_the_stat_blocks_that_can_be_summoned(world, mira):
    call = understood(
        "Call - Action", "Spend a Fear to summon two Bog Imps, who appear at Close range.", "Hag"
    )
    world.add(BestiaryEntry(name="Hag", features=[call]))
    for name in ("Bog Imp", "Heron"):
        world.add(BestiaryEntry(name=name, hp=Track(slots=1)))
    carried = against(world, "Hag").scene.begin(SeededDice())
    assert [block.name for block in carried.all(BestiaryEntry)] == ["Bog Imp"]


def test_a_fight_that_nobody_can_win_ends_undecided(world, mira, wolf):
    mira.immune_to = wolf.immune_to = [DamageType.PHYSICAL]
    tally, _ = play(stage(world, None, WhatIf()))
    assert (tally.undecided, tally.lengths) == (1, {150: 1})


@pytest.mark.parametrize(("won", "fights"), [(81, 263), (0, 20), (500, 1000)])
def test_the_margin_ends_at_the_chance_from_which_the_count_is_just_plausible(won, fights):
    share = won / fights
    farthest = share + Tally(fights=fights).margin_of(won)
    assert (farthest - share) / (farthest * (1 - farthest) / fights) ** 0.5 == pytest.approx(1.96)


def test_a_call_names_every_kind_that_can_refer_to_it():
    holders = {kind for kind, cls in KINDS.items() if "Kept" in cls.model_json_schema().get("$defs", {})}
    assert holders == set(Call.referred_by)
