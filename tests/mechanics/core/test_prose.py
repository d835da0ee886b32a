import random
import subprocess
import sys

import pytest

from bot.ui.abilities import describe
from mechanics.core.abilities.ability import Ability
from mechanics.core.abilities.prose.features import Reading, read_feature

OWNER = "Grave Hound"
FEAR, STRESS = {"fear": 1}, {"stress": 1}
ALWAYS_MAGIC = {"when": "always", "do": [{"resist": ["magic"]}]}


def read(kind, text):
    return read_feature(f"Trick - {kind}", text, OWNER)


def whole(**data):
    return Reading(Ability.model_validate(data), whole=True)


def part(**data):
    return Reading(Ability.model_validate(data), whole=False)


def bite(*hit):
    return {"targets": "one", "do": [{"attack": "roll", "hit": list(hit)}]}


ACTIONS = {
    "Mark a Stress to attack one creature in Melee range. On a hit, they take 2d6 + 1 phy damage.": {
        "cost": STRESS,
        **bite({"damage": "2d6+1 phy"}),
    },
    "Attack a target. On a success, spend 2 Fear to deal d8 direct magic damage and clear a Hit Point.": bite(
        {"offer": "Trick", "cost": {"fear": 2}, "then": [{"damage": "1d8 direct mag"}, {"clear": "hp"}]}
    ),
    "Attack a target. On a hit, deal 4 magic damage. If they mark HP, they lose a Hope.": bite(
        {"damage": "4 mag", "wounded": [{"lose_hope": 1}]}
    ),
    "Attack a target. On a hit, Restrain them until they escape with a successful Finesse Roll (12).": bite(
        {"condition": "Restrained", "until": "temporary", "escape": "finesse", "difficulty": 12}
    ),
    "Attack a target. On a hit, they are Rotting until they rest. While Rotting, they can't clear HP.": bite(
        {
            "condition": "Rotting",
            "until": "rest",
            "rules": [{"when": "always", "do": [{"cannot": "clear hp"}]}],
        }
    ),
    "Make a standard attack with advantage against up to two Vulnerable PCs.": {
        "targets": "several",
        "most": 2,
        "given": {"target_has": "Vulnerable"},
        "do": [{"attack": "standard", "edge": "advantage"}],
    },
    "Spend a Fear to howl. Each PC within Far range must make a Presence or Instinct Reaction Roll (13). "
    "Those who fail take 2d4 magic damage and lose 2 Hope. Those who succeed take half damage.": {
        "cost": FEAR,
        "targets": "several",
        "do": [
            {
                "call": ["presence", "instinct"],
                "difficulty": 13,
                "fail": [{"damage": "2d4 mag"}, {"lose_hope": 2}],
                "success": [{"damage": "2d4 mag", "half": True}],
            }
        ],
    },
    "One PC must succeed on a Strength Reaction Roll or be thrown back to Far range.": {
        "targets": "one",
        "do": [{"call": "strength", "fail": [{"move": "is thrown back to Far range"}]}],
    },
    "A PC must lose a Hope. If they cannot lose a Hope, they mark 2 Stress instead.": {
        "targets": "one",
        "do": [{"lose_hope": 1, "otherwise": [{"mark": "stress", "amount": 2}]}],
    },
    "A target must mark 2 Stress or lose a Hope.": {
        "targets": "one",
        "do": [
            {
                "choose": {
                    "Mark 2 Stress": [{"mark": "stress", "amount": 2}],
                    "Lose a Hope": [{"lose_hope": 1}],
                },
                "by": "target",
            }
        ],
    },
    "Once per long rest, summon 1d4 Barrow Wolves. They appear at Far range.": {
        "uses": 1,
        "per": "long rest",
        "do": [{"summon": "Barrow Wolf", "amount": "1d4"}],
    },
    "Spend a Fear and mark a Stress to spotlight two allies.": {
        "cost": FEAR | STRESS,
        "targets": "allies",
        "most": 2,
        "do": [{"spotlight": True, "to": "target"}],
    },
    "Become Hidden until the Hound's next attack. This can be used twice per scene.": {
        "uses": 2,
        "do": [{"condition": "Hidden", "to": "self", "until": "lifted", "ends": "next attack"}],
    },
    "Roll a d6. On a 1-2, gain a Fear. On a 5 or higher, clear 2 Stress.": {
        "do": [
            {"roll": "1d6", "results": {"1-2": [{"gain_fear": 1}], "5-6": [{"clear": "stress", "amount": 2}]}}
        ]
    },
    "Spend a Fear to make an attack against a target in Melee. On a success, deal 2d6 physical damage and "
    "they become Vulnerable.": {
        "cost": FEAR,
        **bite({"damage": "2d6 phy"}, {"condition": "Vulnerable", "until": "temporary"}),
    },
    "A PC makes a Presence Roll. On a failure, they lose a Hope.": {
        "targets": "one",
        "do": [{"call": "presence", "action": True, "fail": [{"lose_hope": 1}]}],
    },
    "Mark a Stress to teleport to any grave within Far range.": {"cost": STRESS},
}
REACTIONS = {
    "Whenever the Hound takes magic damage, you may mark a Stress to reduce it by 1d6.": {
        "when": "taking damage",
        "given": {"type": "magic"},
        "cost": STRESS,
        "do": [{"take": "less", "amount": "1d6"}],
    },
    "When the Hound takes Major damage, gain 2 Fear.": {
        "when": "damaged",
        "given": {"severity": "major", "severity_below": "severe"},
        "do": [{"gain_fear": 2}],
    },
    "When a PC within Close range hits the Hound, they must mark a Stress.": {
        "when": "is hit",
        "given": {"ask": "Is the attacker within Close range?"},
        "do": [{"mark": "stress"}],
    },
    "When a PC rolls with Fear, the Hound can clear a Stress.": {
        "when": "rolls",
        "whose": "pc",
        "given": {"result": "fear"},
        "optional": True,
        "do": [{"clear": "stress"}],
    },
    "The first time the Hound marks HP, summon two Zombies.": {
        "when": "marks hp",
        "uses": 1,
        "do": [{"summon": "Zombie", "amount": 2}],
    },
    "Countdown (4). When the Hound enters the scene, start the countdown. When it triggers, gain 3 Fear.": {
        "when": "arrives",
        "do": [{"countdown": "Trick", "start": 4, "ticks": "standard"}],
        "also": [{"when": "countdown", "given": {"countdown": "Trick"}, "do": [{"gain_fear": 3}]}],
    },
}
PASSIVES = {
    "The Hound can fly and has resistance to magic damage.": ALWAYS_MAGIC,
    "While underground, the Hound is immune to all damage.": {
        "when": "always",
        "given": {"ask": "Is it underground?"},
        "do": [{"immune": ["physical", "magic"]}],
    },
    "The Grave Hound cannot be Restrained.": {"when": "always", "do": [{"shrugs": "Restrained"}]},
    "The Hound's attacks deal double damage to Vulnerable targets.": {
        "when": "dealing damage",
        "given": {"attack": True, "target_has": "Vulnerable"},
        "do": [{"deal": "double"}],
    },
    "If the Hound hits with a standard attack while Hidden, it deals 3d6 physical damage instead.": {
        "when": "dealing damage",
        "given": {"standard": True, "has": "Hidden"},
        "do": [{"deal": "instead", "amount": "3d6 phy"}],
    },
    "Resistant to magic damage. Spend a Fear to burrow up to Far range.": ALWAYS_MAGIC
    | {"also": [{"cost": FEAR}]},
    "The Hound can smell a lie.": {},
}
READ = [
    (kind, text, data)
    for kind, cases in {"action": ACTIONS, "reaction": REACTIONS, "passive": PASSIVES}.items()
    for text, data in cases.items()
]


@pytest.mark.parametrize(("kind", "text", "data"), READ)
def test_stock_phrasing_is_read_whole(kind, text, data):
    assert read(kind, text) == whole(kind=kind, **data)


@pytest.mark.parametrize(("kind", "text", "data"), READ)
def test_case_emphasis_and_quotes_do_not_matter(kind, text, data):
    dressed = " ".join(f"**{word}**" if place % 2 else f"_{word}_" for place, word in enumerate(text.split()))
    assert read(kind, dressed.upper().replace("'", "’")) == read(kind, text)


@pytest.mark.parametrize(("kind", "text", "data"), READ)
def test_one_unknown_rule_leaves_nothing_automated(kind, text, data):
    reading = read(kind, f"{text} Their armor melts at dawn.")
    assert not reading.whole
    assert reading.ability.model_fields_set <= {"kind", "cost", "uses", "per"}


@pytest.mark.parametrize(
    ("kind", "terse", "full"),
    [
        (
            "action",
            "Costs 1 Fear. Attack a PC in Melee, on a hit 2d8+2 phy",
            "Spend a Fear to attack a PC. On a success, deal 2d8+2 physical damage.",
        ),
        (
            "action",
            "[1 stress] Attack vs a target w/ adv\nHit: 1d10 phys & Restrained (DC 14 Strength to escape)",
            "Mark a Stress to attack a target with advantage. On a hit, deal 1d10 physical damage and "
            "Restrain them until they succeed on a Strength Roll (14).",
        ),
        (
            "action",
            "Attack all enemies in Close for 4 mag",
            "Attack all targets. On a hit, deal 4 magic damage.",
        ),
        ("action", "Attack a PC. Deals 2d6 phy on a hit", "Attack a PC. On a hit, deal 2d6 physical damage."),
        ("action", "Attack a PC. If it hits they lose 1 Hope", "Attack a PC. On a hit, they lose a Hope."),
        ("action", "1 Fear: attack 2 PCs", "Spend a Fear to make a standard attack against two PCs."),
        (
            "action",
            "1/scene: everyone in Close makes a DC 14 Agility roll or takes 2d6 mag",
            "Once per scene, all targets must make an Agility Reaction Roll (14) or take 2d6 magic damage.",
        ),
        (
            "action",
            "Breathes fire on all PCs in Close. DC 14 Agility, 3d6 mag on a fail, half on a success",
            "All PCs make an Agility Reaction Roll (14). Those who fail take 3d6 magic damage. "
            "Those who succeed take half damage.",
        ),
        (
            "action",
            "PCs in Far make an Instinct save (DC 13). Fail: mark 2 stress. Success: mark 1 stress",
            "All PCs make an Instinct Reaction Roll (13). Those who fail mark 2 Stress. "
            "Those who succeed mark a Stress.",
        ),
        ("action", "Heal 2 HP (2x per fight)", "Twice per scene, clear 2 HP."),
        ("action", "Roll a d6, on a 5+ gain 2 fear", "Roll a d6. On a 5 or higher, gain 2 Fear."),
        (
            "reaction",
            "When hit by a melee attack, mark a Stress to attack back",
            "When the Hound is hit within Melee range, mark a Stress to attack the attacker.",
        ),
        (
            "reaction",
            "When damaged, spend a Fear to halve it",
            "When the Hound takes damage, spend a Fear to take half damage.",
        ),
        (
            "reaction",
            "1/scene, when it takes major+ damage gain a Fear",
            "Once per scene, when the Hound takes Major or greater damage, gain a Fear.",
        ),
        ("passive", "Resists magic", "The Hound is resistant to magic damage."),
        (
            "passive",
            "+2 Difficulty while flying",
            "While flying, the Hound has a +2 bonus to its Difficulty.",
        ),
        ("passive", "Reduce magic damage taken by 2", "When the Hound takes magic damage, reduce it by 2."),
    ],
)
def test_shorthand_reads_as_the_full_wording_does(kind, terse, full):
    assert read(kind, terse).whole
    assert read(kind, terse) == read(kind, full)


@pytest.mark.parametrize(
    ("name", "text", "sure"),
    [
        ("Bite (1 Fear)", "Attack a PC", True),
        ("Bite - Action (1 Fear)", "Spend a Fear to attack a PC", True),
        ("Bite (2 Fear)", "Spend a Fear to attack a PC", False),
        ("Bite (1 Fear)", "", False),
    ],
)
def test_a_cost_in_the_name_is_paid_once(name, text, sure):
    reading = read_feature(name, text, OWNER)
    assert reading.whole == sure
    assert [rule.cost.fear for rule in reading.ability.rules] == ["1"]


@pytest.mark.parametrize(
    ("name", "text", "data"),
    [
        ("Minion (3)", "", {"like": "minion", "amount": 3}),
        ("HORDE (1d4 + 1) - passive", "", {"like": "horde", "amount": "1d4+1"}),
        ("**Relentless (2)**", "", {"like": "relentless", "amount": 2}),
        ("Momentum", "", {"kind": "reaction", "like": "momentum"}),
        ("Group Attack", "", {"kind": "action", "like": "group attack", "amount": "standard"}),
        ("Tireless", "The Hound may be spotlighted twice each GM turn.", {"like": "relentless", "amount": 2}),
        ("Momentum", "Whenever the Hound hits a PC, gain 1 Fear.", {"kind": "reaction", "like": "momentum"}),
        (
            "Minion (4)",
            "It is defeated if it takes any damage. For each 4 damage dealt to it, defeat another Minion.",
            {"like": "minion", "amount": 4},
        ),
        (
            "Horde (d6)",
            "If the Hounds have marked at least half their HP, their standard attacks deal d6 magic instead.",
            {"like": "horde", "amount": "1d6 mag"},
        ),
        (
            "Group Attack - Action",
            "Spend 1 Fear to pick a target and spotlight all Hounds within Close range. They move into Melee "
            "and make a single shared attack. On a hit, they each deal 3 physical damage.",
            {"kind": "action", "like": "group attack", "amount": "3 phy"},
        ),
    ],
)
def test_stock_features(name, text, data):
    assert read_feature(name, text, OWNER) == whole(**data)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("Minion", ""),
        ("Relentless (X)", ""),
        ("Minion (3)", "The Hound serves whoever feeds it."),
        ("Relentless (2)", "The Hound can be spotlighted three times per GM turn."),
        ("Momentum", "Whenever the Hound hits a PC, gain 2 Fear."),
    ],
)
def test_a_stock_name_is_not_enough(name, text):
    assert not read_feature(name, text, OWNER).ability.like


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("passive", "The Hound is resistant to physical damage from silver."),
        ("passive", "In moonlight, the Hound is immune to magic damage."),
        ("passive", "All targets within Melee range take 1d6 magic damage."),
        ("passive", "The Hound moves through walls and devours anyone inside."),
        ("reaction", "When the Hound takes Severe damage, reduce it by 5."),
        ("reaction", "When the Hound takes damage or is Restrained, you gain a Fear."),
        ("reaction", "When the Hound hits a PC, they must mark a Stress."),
        ("reaction", "When the Hound marks HP, it marks an additional HP."),
        ("reaction", "When the Hound is hit, the attacker can mark a Stress to shove it."),
        ("reaction", "When a PC makes an attack, the target must mark a Stress."),
        ("reaction", "When the Hound dies, all PCs lose a Hope and the attacker marks a Stress."),
        ("action", "Attack a target. On a hit, deal 2d6 magic damage. The target must mark a Stress."),
        ("action", "Attack a target. On a hit, the target takes 2d6 magic damage and clear a HP."),
        ("action", "Make a standard attack against a target and knock them back to Far range."),
        ("action", "Make a standard attack. On a hit, the target takes 1d4 magic damage."),
        ("action", "Choose a target. Three hours later, they take 2d6 magic damage."),
        ("action", "Lay a snare. A creature who moves into Melee range of the Hound takes 4 damage."),
        ("action", "Bless a pup, clearing 2 HP."),
        ("action", "Put a target to sleep."),
        ("action", "Summon a thunderstorm."),
        ("action", "A target is Restrained."),
        ("action", "A target is Dazed until they rest."),
        ("action", "A target is temporarily Restrained by the Hound next turn."),
        ("action", "A target must mark a Stress to avoid being eaten."),
        ("action", "A target takes 0d0 magic damage."),
        ("action", "Costs 1 Fear per target. Attack all PCs in Close"),
        ("action", "All PCs in Close take 1d6 mag (1 Stress)"),
        ("action", "Attack a PC. On a hit, deal 2d6 phy (1 Fear)"),
        ("action", "Attack a PC. On a hit, 2d6 phy and mark a Stress"),
        ("action", "Attack a PC. On a hit, they become Vulnerable for 2 rounds"),
        ("action", "Attack a PC. Critical hit: 4d6 phy"),
        ("action", "Make a standard attack. Hit: 1d6 mag"),
        ("action", "Breathe fire and attack all PCs in Close"),
        ("action", "Create a cloud of smoke. All PCs in Close become Vulnerable"),
        ("action", "A PC makes a Presence roll. On a success, mark a Stress"),
        ("action", "DC 15 Strength or be knocked back"),
        ("passive", "Immune to magic"),
        ("passive", "Costs 1 Fear to spotlight the Hound"),
        ("passive", "If a target is in Melee, they take double damage"),
    ],
)
def test_doubt_reads_nothing(kind, text):
    assert read(kind, text) == part(kind=kind)


@pytest.mark.parametrize(
    ("text", "data"),
    [
        ("**Spend 2 Fear** to swap two souls.", {"cost": {"fear": 2}}),
        ("Spend a Fear per PC to swap their souls.", {"cost": {"fear": "{pcs}"}}),
        (
            "Twice per session, mark a Stress to swap two souls.",
            {"cost": STRESS, "uses": 2, "per": "session"},
        ),
        ("When the moon rises, you can mark 2 Stress to swap two souls.", {"cost": {"stress": 2}}),
    ],
)
def test_an_unread_feature_keeps_a_button_with_its_price(text, data):
    reading = read("Action", text)
    assert reading == part(kind="action", **data)
    assert [(rule.when, rule.do) for rule in reading.ability.rules] == [(["used"], [])]


@pytest.mark.parametrize(
    ("name", "text", "kind"),
    [
        ("Bite (Reaction)", "Chomp.", "reaction"),
        ("Bite", "Action: Chomp.", "action"),
        ("Bite", "Spend a Fear to chomp.", "action"),
        ("Bite", "When it rains, you can mark a Stress to chomp.", "reaction"),
        ("Chain Reaction", "It clanks.", "passive"),
    ],
)
def test_kind(name, text, kind):
    assert read_feature(name, text, OWNER).ability.kind == kind


def test_an_owner_named_like_a_game_term_does_not_capture_it():
    reading = read_feature("Spring - Action", "The target marks a Stress.", "Target Dummy")
    assert reading == whole(kind="action", targets="one", do=[{"mark": "stress"}])


def test_garbled_text_never_raises():
    chance = random.Random(1)
    odd = [
        "@",
        "{pcs}",
        "(",
        ")",
        "\x00",
        "\ud800",
        "İ",
        "٣",
        "999",
        "0",
        "d0",
        "\n",
        ".",
        ",",
        "Action:",
        "the",
    ]
    words = [word for _, text, _ in READ for word in text.split()] + odd * 10
    for _ in range(3000):
        kind, text, _ = chance.choice(READ)
        garbled = text.split()
        for _ in range(chance.randint(1, 2)):
            place = chance.randrange(len(garbled) + 1)
            garbled[place : place + chance.randint(0, 2)] = chance.choices(words, k=chance.randint(0, 2))
        name = chance.choice([f"Trick - {kind}", "", " ".join(chance.choices(odd, k=3))])
        owner = chance.choice([OWNER, OWNER, "", " ".join(chance.choices(words, k=3))])
        describe(read_feature(name, " ".join(garbled), owner).ability)


@pytest.mark.parametrize(
    "unit",
    [
        "a",
        "the Hound ",
        "when a, ",
        "(",
        "within Close range ",
        "howl. ",
        "9",
        "- ",
        "attack targets in Far on a hit ",
    ],
)
@pytest.mark.parametrize("length", [390, 1990, 1_000_000])
def test_repetitive_text_automates_nothing(unit, length):
    text = unit * (length // len(unit))
    assert not read_feature(text, text, text).ability.do
    assert not read_feature("Trick - Action", text, OWNER).ability.do


def test_importing_compiles_nothing():
    check = (
        "from mechanics.core.abilities.prose import features, grammar;"
        "assert not grammar.pattern.cache_info().currsize"
    )
    subprocess.run([sys.executable, "-c", check], check=True)
