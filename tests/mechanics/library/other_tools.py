"""Content of our own, in other tools' shapes."""


def document(name, type, /, items=(), effects=(), **system):
    token = {"light": {"animation": {"speed": {"deep": {"deeper": 5}}}}}
    held = {"items": list(items), "effects": list(effects), "prototypeToken": token}
    return {"name": name, "type": type, "system": system, "_stats": {"systemId": "daggerheart"}} | held


def hit(dice, bonus, kind="physical", **more):
    value = {"custom": {"enabled": False}, "dice": dice, "bonus": bonus, "flatMultiplier": 2}
    return {"value": value, "applyTo": "hitPoints", "type": [kind]} | more


def foundry_crab(damage=None, features=(), **system):
    attack = {"name": "Pincer", "roll": {"bonus": -1}, "range": "veryClose"}
    fields = {
        "tier": 2,
        "type": "bruiser",
        "difficulty": 13,
        "description": "<p>A crab that lives in a sunken&nbsp;bell.</p>",
        "motivesAndTactics": "Pinch, toll",
        "damageThresholds": {"major": 9, "severe": 18},
        "resources": {"hitPoints": {"value": 1, "max": 6}, "stress": {"value": 0, "max": 3}},
        "experiences": {"a1": {"name": "Tides", "value": 2}},
        "attack": attack | {"damage": damage or {"main": hit("d8", 3, "magical"), "resources": {}}},
    }
    return document("Bell Crab", "adversary", features, **fields | system)


def en(text):
    return {"de-DE": "Nein", "en-US": text}


def searched(name, *paragraphs):
    """A feature of daggersearch's."""
    return {"description": [{"paragraph": en(text)} for text in paragraphs]} | (
        {"name": en(name)} if name else {}
    )


CRAB = """\
BELL CRAB
Tier 2 Bruiser
A crab that lives in a sunken bell.
Motives & Tactics: Pinch, toll
Difficulty: 13 | Thresholds: 9/18 | HP: 6 | Stress: 3
ATK: -1 | Pincer: Very Close | 2d8+3 mag
Experience: Tides +2
FEATURES
Bronze House - Passive: Nets and hooks slide off it.
Who Rang? - Action: Mark a Stress to call a Tier 1 Minion out of the first flood pool.
"""
FERRY = """\
ROPE FERRY
Tier 1 Traversal
A raft on a frayed line.
Impulses: Sway, snap
Difficulty: 11
Potential Adversaries: Bell Crab
FEATURES
Slack Line - Reaction: When the rope dips, everyone gets wet.
"""
