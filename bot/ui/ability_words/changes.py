"""Words for the effects that change a roll, damage or a number."""

import re

from bot.ui.ability_words.voice import HALF, Voice, capitalised, either, joined
from mechanics.core.abilities import changes
from mechanics.core.text import listed

_ROLLS = {
    "attacks": "{my} attacks", "actions": "{my} action rolls", "reactions": "{my} reaction rolls",
    "all": "all {my} rolls", "attacks against": "attacks against {on_me}",
    "rolls against": "rolls against {on_me}",
}  # fmt: skip
_RAISED = _ROLLS | {
    "spellcast": "{my} Spellcast Rolls", "traits": "all {my} traits", "hp slots": "{my} HP slots",
    "loadout": "the size of {my} loadout", "moves": "{my} downtime moves",
}  # fmt: skip
ROLLED = ("attacks", "actions", "reactions", "all", "spellcast")
_COUNTED = {
    "hp slots": "HP slot", "stress slots": "Stress slot", "hope slots": "Hope slot", "moves": "downtime move",
    "loadout": "loadout card",
}  # fmt: skip
_BARRED = {"cast": "cast spells"}
_DAMAGE = {
    "instead": "{damage} instead", "half": "half damage", "double": "double damage", "nothing": "no damage",
    "direct": "the damage is direct", "mixed": "the damage is both physical and magic",
    "hp more": "{more} HP marked", "hp fewer": "{less} HP marked", "over": "{me} takes the damage instead",
    "extra die": "roll an extra damage die and drop the lowest",
    "proficiency": "roll the damage with {proficiency}", "die": "the damage dice are d{some}s",
    "exploding": "each damage die that shows its highest face adds another die",
    "reroll": "reroll each damage die that shows {some} or less",
    "ones": "each 1 on a damage die counts as {some}",
    "combo": "roll a die of {some} sides until one falls below the one before, and add them all",
    "best die": "one damage die counts as its highest face",
}  # fmt: skip
# To a player, after “deal” or “take”.
_DONE = {
    "more": "{extra}", "less": "{extra}", "instead": "{damage} instead", "half": "half damage",
    "double": "double damage", "nothing": "no damage", "hp more": "", "hp fewer": "",
}  # fmt: skip
_AMENDS = {
    "reroll": "reroll the dice", "reroll hope": "reroll the Hope Die", "reroll fear": "reroll the Fear Die",
    "advantage": "add an advantage die", "disadvantage": "the roll has disadvantage",
    "swap": "swap the Hope and Fear Dice", "succeed": "the roll succeeds", "miss": "the attack misses",
    "critical": "the roll is a critical success", "with hope": "it becomes a roll with Hope",
    "with fear": "it becomes a roll with Fear",
}  # fmt: skip


def change_words(
    change: changes.Change, voice: Voice, bearer: Voice, *, evading: bool = False, rolls: str = ""
) -> str:
    """The `bearer` is whom it applies to, who may not be the one that has the rule.

    `rolls` narrows those that it changes, as in "Agility".
    """
    match change:
        case changes.Raise(bonus=what):
            return _raised(what, voice.plain(change.amount), voice, bearer, rolls)
        case changes.Tilt() if voice.to_a_player:
            if change.rolls.endswith("against"):
                return f"{bearer.fill(_ROLLS[change.rolls])} have {change.edge}"
            return bearer.fill("{me} has {} on {}", change.edge, _own_rolls(change.rolls, rolls))
        case changes.Tilt():
            return f"{change.edge} on {bearer.fill(_ROLLS[change.rolls])}"
        case changes.DualityDie():
            return f"{bearer.my} {change.die.title()} Die is a d{change.sides}"
        case changes.Critical():
            return f"{bearer.my} attacks are critical on {change.critical_from}–20"
        case changes.Resist():
            return bearer.fill("{me} resists {} damage", listed(change.resist))
        case changes.Immune():
            return bearer.fill("{me} is immune to {} damage", listed(change.immune))
        case changes.Shrug(shrugs=names):
            return bearer.fill(
                "{me} ignores all conditions" if "all" in names else "{me} is never {}", either(names)
            )
        case changes.Cannot():
            return (
                f"{bearer.me} can't {capitalised(either(_BARRED.get(deed, deed) for deed in change.cannot))}"
            )
        case changes.Spotlights():
            return f"up to {voice.some(change.spotlights, 'spotlight', 'spotlights')} in a GM turn"
        case changes.Toll():
            return f"spotlighting {bearer.me} costs {voice.some(change.toll, 'Fear')}"
        case changes.Overflow():
            return f"every {voice.some(change.overflow, 'damage')} defeats another Minion"
        case changes.Reach():
            return f"one attack can be aimed at {voice.some(change.reach, 'target', 'targets')} in range"
        case changes.Ammo():
            return f"holds {voice.some(change.ammo, 'shot', 'shots')}"
        case changes.Rope():
            return "can rope its target"
        case changes.Returns():
            return "a thrown weapon comes back"
        case changes.Bite():
            return f"{bearer.my} bite can pass on the {change.curse}'s curse"
        case changes.Casts():
            return bearer.fill("{me} casts whichever spell the habitat fuels")
        case changes.Amend(amend="add") if voice.to_a_player:
            raised = f"{bearer.my} Evasion" if evading else "the roll"
            return f"add {voice.some(change.amount)} to {raised}"
        case changes.Amend(amend="add"):
            return voice.signed(change.amount, bearer.fill("to {my} Evasion") if evading else "to the roll")
        case changes.Amend():
            return "the attacker rerolls" if evading and change.amend == "reroll" else _AMENDS[change.amend]
        case changes.Deal(deal=how) | changes.Take(take=how):
            return _to_damage(
                how, voice.plain(change.amount), voice, bearer, isinstance(change, changes.Deal)
            )
    raise NotImplementedError(type(change))


def _own_rolls(which: str, narrowed: str) -> str:
    kind = {"attacks": "attacks", "actions": "action rolls", "reactions": "reaction rolls", "all": "rolls"}
    return joined(narrowed, kind.get(which, "Spellcast Rolls"), by=" ")


def _raised(what: str, amount: str, voice: Voice, bearer: Voice, rolls: str) -> str:
    raised = bearer.fill(_RAISED.get(what, f"{{my}} {capitalised(what)}"))
    if not voice.to_a_player:
        return voice.signed(amount, f"to {raised}")
    if what in ROLLED:
        raised = _own_rolls(what, rolls)
    if what in _COUNTED and amount.isdigit():
        return bearer.fill(
            "{me} has {}", voice.some(amount, f"extra {_COUNTED[what]}", f"extra {_COUNTED[what]}s")
        )
    if lone := re.fullmatch(rf"(0?-)?(\{{\w+\}}|{HALF.pattern})", amount):
        return bearer.fill(
            "{me} has {}", voice.some(lone[2], f"a {'penalty' if lone[1] else 'bonus'} to {raised}")
        )
    return bearer.fill("{me} has {}", voice.signed(amount, f"to {raised}"))


def _to_damage(how: str, amount: str, voice: Voice, bearer: Voice, dealing: bool) -> str:
    if voice.to_a_player and how in _DONE:
        verb, up = "deals" if dealing else "takes", how.endswith("more") != amount.startswith("-")
        amount = amount.removeprefix("-")
        extra = voice.damage(amount).replace("damage", f"{'extra' if up else 'less'} damage", 1)
        marks = f"marks {voice.some(amount, 'HP more' if up else 'HP fewer')}"
        if how.startswith("hp"):
            return f"the target {marks}" if dealing else bearer.fill("{me} marks {}", marks[6:])
        return bearer.fill(f"{{me}} {verb} {_DONE[how]}", extra=extra, damage=voice.damage(amount))
    if how in ("more", "less"):
        return voice.damage(f"{'+' if how == 'more' else '−'}{amount}")
    if how == "reroll" and amount == "0":
        return "reroll each damage die that shows its lower half"
    more, less, some = voice.some(f"+{amount}"), voice.some(f"−{amount}"), voice.some(amount)
    return voice.fill(
        _DAMAGE[how],
        more=more,
        less=less,
        some=some,
        proficiency=voice.signed(amount, "Proficiency"),
        damage=voice.damage(amount),
    )
