"""Made-up characters in the shapes that other tools save."""

import json

TRAITS = ("agility", "strength", "finesse", "instinct", "presence", "knowledge")


def saved(fields):
    return ("character.json", json.dumps(fields).encode())


def _id(kind, name):
    return f"srd_2_0_{kind}_{name}"


def _cards(*names):
    return [_id("domain_card", name) for name in names]


def built(**changes):
    """A level 5 Guardian with a second class and a mixed ancestry."""
    first, second = _id("ancestry", "giant"), _id("ancestry", "simiah")
    bard = {"classId": _id("class", "bard"), "subclassId": _id("subclass", "wordsmith"), "domain": "GRACE"}
    picks = {
        2: [{"key": "traits", "traits": ["strength", "presence"]}, {"key": "hitPoint"}],
        3: [{"key": "evasion"}, {"key": "experience", "experienceIds": ["a", "c"]}],
        4: [{"key": "stress"}, {"key": "domainCard", "cardId": _id("domain_card", "reckless")}],
        5: [{"key": "multiclass", **bard}],
    }
    cards = _cards("get_back_up", "whirlwind", "a_soldiers_bond", "scramble", "deadly_focus", "enrapture")
    return {
        "name": "Odile Marsh",
        "pronouns": "she/her",
        "level": 5,
        "classId": _id("class", "guardian"),
        "subclassId": _id("subclass", "stalwart"),
        "subclassTier": "foundation",
        "multiclass": bard | {"level": 5, "tier": "foundation"},
        "heritage": {
            "ancestryMode": "mixed",
            "ancestryIds": [first, second],
            "chosenFeatures": [
                {"ancestryId": first, "featureName": "Endurance"},
                {"ancestryId": second, "featureName": "Nimble"},
            ],
            "communityId": _id("community", "wanderborne"),
        },
        "traits": dict(zip(TRAITS, (1, 3, -1, 0, 2, 0), strict=True)),
        "proficiency": 3,
        "hitPointSlotsBonus": 1,
        "stressSlotsBonus": 1,
        "evasionBonus": 1,
        "equipment": {
            "primaryWeaponId": _id("weapon", "mace"),
            "secondaryWeaponId": _id("weapon", "round_shield"),
            "armorId": _id("armor", "chainmail_armor"),
            "potionChoice": _id("consumable", "minor_health_potion"),
        },
        "experiences": [
            {"id": "a", "name": "Lock keeper", "modifier": 3, "sinceLevel": 1},
            {"id": "b", "name": "Eel wrangler", "modifier": 2, "sinceLevel": 1},
            {"id": "c", "name": "Flood warden", "modifier": 3, "sinceLevel": 2},
            {"id": "d", "name": "Ballad monger", "modifier": 2, "sinceLevel": 5},
        ],
        "domainCardIds": [*cards, *_cards("reckless")],
        "domainVaultIds": cards[:2],
        "levelUps": [{"level": n, "picks": picks[n], "mandatoryCardId": cards[n]} for n in picks],
        "state": {"hp": 2, "stress": 1, "hope": 4, "armor": 1, "scars": 1, "conditions": ["restrained"]},
    } | changes


def builder_file(*characters):
    return {"format": "daggerheart-character-builder", "version": 1, "characters": list(characters)}


def item(type, name, effects=(), **system):
    return {"_id": name.replace(" ", ""), "type": type, "name": name, "system": system, "effects": effects}


def feature(name, owner, part="", text="", shape="old", second=False):
    if shape == "new":
        granter = {"id": "x", "type": owner, "multiclass": second, "identifier": part}
        return item("feature", name, description=text, granter=granter)
    origin = {"originItemType": owner, "identifier": part, "multiclassOrigin": second}
    return item("feature", name, description=text, **origin)


def weapon(name, die, bonus, trait, range, shape="old", effects=(), **system):
    part = {"value": {"dice": die, "bonus": bonus}, "type": ["physical"], "applyTo": "hitPoints"}
    damage = {"main": part} if shape == "new" else {"parts": [part]}
    attack = {"range": range, "roll": {"trait": trait}, "damage": damage}
    return item("weapon", name, effects, attack=attack, **system)


def armor(name, major, severe, score, marked=0, shape="old", **system):
    new = {"armor": {"current": marked, "max": score}}
    slots = new if shape == "new" else {"baseScore": score, "marks": {"value": marked}}
    return item("armor", name, baseThresholds={"major": major, "severe": severe}, **slots, **system)


def actor(shape="old", more=(), **changes):
    """A level 5 Rogue with base numbers, whose mixed ancestry has a name of its own."""
    new = shape == "new"
    selections = {
        2: [{"type": "trait", "data": ["finesse", "agility"]}, {"type": "stress", "value": 1}],
        3: [{"type": "hitPoint", "value": 1}, {"type": "experience", "data": ["a", "b"], "value": 1}],
        4: [{"type": "evasion", "value": 1}, {"type": "trait", "data": ["instinct", "presence"]}],
        5: [{"type": "subclass", "secondaryData": {"isMulticlass": "false"}}, {"type": "hitPoint"}],
    }
    levelups = {str(level): {"selections": picks} for level, picks in selections.items()}
    levelups["5"]["achievements"] = {
        "experiences": {"c": {"name": "Bell ringer", "modifier": 2}},
        "domainCards": [{"itemUuid": "Actor.x.Item.Hush"}],
    }
    names = {"a": "Roof runner", "b": "Fence", "c": "Bell ringer"}
    system = {
        "resources": {
            "hitPoints": {"value": 3, "max": None if new else 0},
            "stress": {"value": 2, "max": None if new else 6},
            "hope": {"value": 5, "max": None if new else 6},
        },
        "traits": {t: {"value": n} for t, n in zip(TRAITS, (1, -1, 2, 0, 1, 0), strict=True)},
        "proficiency": 1,
        "evasion": 0,
        "experiences": {id: {"name": name, "value": 2} for id, name in names.items()},
        "gold": {"coins": 0, "handfuls": 4, "bags": 2, "chests": 0},
        "scars": 1 if new else {"s": {"name": "The drop"}},
        "biography": {"background": "<p>Raised in a belfry.</p>"},
        "levelData": {"level": {"current": 5, "changed": 5}, "levelups": levelups},
    }
    items = [
        item("class", "Rogue", domains=["midnight", "grace"], hitPoints=6, evasion=12),
        item("subclass", "Nightwalker", spellcastingTrait="finesse", featureState=2),
        item("ancestry", "Belfry folk"),
        feature("High Stamina", "ancestry", "primary", shape=shape),
        feature("Danger Sense", "ancestry", "secondary", shape=shape),
        item("community", "Slyborne"),
        item("domainCard", "Pick and Pull", domain="midnight", inVault=True),
        item("domainCard", "Hush", domain="midnight", level=5, inVault=False),
        weapon("Dagger", "d8", 1, "finesse", "melee", shape, equipped=True),
        weapon("Crossbow", "d6", 1, "finesse", "far", shape, equipped=False),
        armor("Gambeson Armor", 5, 11, 3, 2, shape, equipped=True),
        item("consumable", "Minor Stamina Potion", quantity=2),
        item("loot", "Bell rope", quantity=1, description=""),
    ]
    return {"name": "Quill", "type": "character", "system": system | changes, "items": [*items, *more]}
