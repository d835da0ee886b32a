"""The other names that tools give to our columns."""

import re
from functools import lru_cache


def _table(**columns: str) -> dict[str, str]:
    return {alias: column for column, aliases in columns.items() for alias in aliases.split()}


_DESCRIBED = _table(name="title", description="desc summary shortdescription descriptionmarkdown")
_THRESHOLDS = _table(
    minor="minorthreshold thresholdminor thresholdsminor damagethresholdsminor",
    major="majorthreshold thresholdmajor thresholdsmajor damagethresholdsmajor damagethresholdmajor "
    "majordamagethreshold basemajor basemajorthreshold basethresholdsmajor",
    severe="severethreshold thresholdsevere thresholdssevere damagethresholdssevere damagethresholdsevere "
    "severedamagethreshold basesevere baseseverethreshold basethresholdssevere",
)
_DAMAGE = _table(
    damage="dmg damagedice damagedie damageroll damageformula",
    damagebonus="damagemodifier damagemod",
    damagetype="damagetypes dmgtype",
    dicecount="damagecount damagedicecount",
)
# What an adversary's attack has, under any word for the attack, as in `weaponRange` or `attack.range`.
_ATTACK = {
    f"{attack}{part}": column
    for attack in ("attack", "atk", "weapon", "standardattack", "defaultattack", "basicattack")
    for part, column in (
        _table(
            weapon="name description weapon",
            atk="modifier mod bonus",
            range="range",
            damage="damage dice",
            damagetype="damagetype",
            damagebonus="damagebonus",
        )
        | _DAMAGE
    ).items()
}
_LOOT = _DESCRIBED | _table(description="text effect")

# By the name of a `Content`, or "" for every kind. Both sides are `column_key`s.
ALIASES: dict[str, dict[str, str]] = {
    "": {"hitpoints": "hp"},
    "adversaries": _DESCRIBED
    | _THRESHOLDS
    | _DAMAGE
    | _ATTACK
    | _table(
        name="adversaryname",
        type="role category classification adversarytype",
        motivesandtactics="motives motivestactics tactics",
        difficulty="dc diff",
        thresholds="threshold damagethresholds",
        hp="maxhp hpmax maxhitpoints hitpointsmax health",
        stress="maxstress stressmax",
        atk="tohit",
        experience="experiences xp exp",
        horde="hordehp hordesize hordenumber countperhp",
        resists="resistance resistances",
        immuneto="immunity immunities",
    ),
    "environments": _DESCRIBED
    | _table(
        name="environmentname",
        type="category environmenttype",
        impulses="impulse",
        difficulty="dc diff",
        potentialadversaries="adversaries possibleadversaries suggestedadversaries",
    ),
    "weapons": _DAMAGE | _table(name="title weaponname", trait="attacktrait", range="attackrange"),
    "armor": _THRESHOLDS
    | _table(
        name="title armorname",
        basethresholds="thresholds damagethresholds",
        basescore="score armorscore basearmorscore",
    ),
    "cards": _table(name="title", recall="recallcost", text="description desc effect", type="cardtype"),
    "classes": _DESCRIBED
    | _table(
        evasion="startingevasion baseevasion",
        hp="startinghp startinghitpoints basehp",
        items="classitems",
        hopefeatname="hopefeaturename",
        hopefeattext="hopefeaturetext hopefeaturedescription",
    ),
    "subclasses": _DESCRIBED | _table(spellcasttrait="spellcast spellcastingtrait"),
    "ancestries": _DESCRIBED,
    "communities": _DESCRIBED,
    "items": _LOOT,
    "consumables": _LOOT,
    "beastforms": _table(name="title", advantageon="advantage advantages gainadvantageon"),
}

# Keys that only gather others, as in {"stats": {"hp": 5}}.
GROUPS = frozenset(
    ("stats", "statblock", "data", "combat", "attributes", "resources", "adversary", "environment")
)
# Keys that hold features, with the form that each implies.
FEATURE_LISTS = {
    **dict.fromkeys(("feats", "features", "feat", "feature", "abilities", "moves", "fearfeatures"), ""),
    "passives": "Passive",
    "actions": "Action",
    "reactions": "Reaction",
}
FEATURE_PARTS = _table(
    name="name title",
    text="text desc description effect rules rulesmarkdown",
    type="type kind category classification actiontype featuretype",
    cost="cost",
    fear="fearcost costsfear",
    stress="stresscost",
    countdown="countdown",
    bullets="bullets",
    questions="questions question flavor",
)

_FEATURE_TEXT = re.compile("(feat(?:ure)?[0-9]{0,3})(?:desc|description|effect)")


@lru_cache(maxsize=8192)
def canonical(kind: str, key: str) -> str:
    if kind in ALIASES and (feature := _FEATURE_TEXT.fullmatch(key)):
        return f"{feature[1]}text"
    return ALIASES.get(kind, {}).get(key) or ALIASES[""].get(key, key)
