"""Attacks and damage."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, Any

from bot.cogs.fights.cards import fight as cards
from bot.options.rolls import (
    AS_IT_IS,
    ActionRoll,
    Difficulty,
    Modifier,
)
from bot.options.targets import (
    Doer,
    Harmed,
    Victims,
    doer_of,
    targets_of,
    victim_names,
)
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.options import Between, Long, Suggest, Who, filled_character
from bot.ui.card import Accent, Card, Form, note
from bot.ui.facts import damage_words
from bot.ui.markup import bold, small
from mechanics.colossus.fight import after_destruction
from mechanics.core.abilities.held import UNARMED
from mechanics.core.characters.character import Character
from mechanics.core.errors import RuleError
from mechanics.core.fights import damage
from mechanics.core.fights.able import require_active, require_targets
from mechanics.core.fights.adversary import Adversary, Combatant, experiences_of
from mechanics.core.fights.harm import Harm, deliver, inflict, plain_harm
from mechanics.core.fights.naming import typed_names
from mechanics.core.stats import DamageType, Trait
from mechanics.core.text import named
from mechanics.play import attack as rules
from mechanics.play.abilities.using import Picks, adversary_attack, use
from mechanics.play.attempt import Attempt
from mechanics.play.blows import OpenAttack
from mechanics.play.reactions import DYNAMITE_DIFFICULTY, throw_dynamite
from mechanics.play.spell_attacks import attack_names, spell_named
from mechanics.play.weapon_damage import (
    Strike,
    free_damage,
)

handlers = Handlers("Fights")
handlers.group("damage", "Roll damage, or take it")


def weapon_names(ctx: Context, filled: Mapping[str, Any]) -> list[str]:
    return [*attack_names(ctx.world, filled_character(ctx, filled)), UNARMED]


def _items(ctx: Context, filled: Mapping[str, Any]) -> list[str]:
    return list(filled_character(ctx, filled).kit.items)


def _its_experiences(ctx: Context, filled: Mapping[str, Any]) -> list[str]:
    adversary = named(filled.get("adversary") or "", ctx.world.all(Adversary))
    return [experience.name for experience in experiences_of(ctx.world, adversary)] if adversary else []


WeaponName = Annotated[
    str | None, "An equipped weapon, if not your primary; a spell; or Unarmed", Suggest(weapon_names)
]
Versatile = Annotated[bool, "Use a Versatile weapon's other statistics"]
Melee = Annotated[bool | None, "Whether the target is within Melee range, for Paired"]
Direct = Annotated[bool, "Direct damage, which Armor Slots can't reduce"]
TypeOfDamage = Annotated[DamageType | None, "Physical or magic; tech damage counts as magic"]
SomeTargets = Annotated[
    str, "Characters or adversaries, separated by commas", Suggest(victim_names, several=True), Long()
]


@handlers.command("attack", Access.PLAYER, "target: Marsh wolf", overrulable=True)
def attack(
    ctx: Context,
    character: Who,
    weapon: WeaponName = None,
    target: Victims = None,
    difficulty: Difficulty = None,
    rolling: ActionRoll = AS_IT_IS,
    trait: Annotated[Trait | None, "Another trait than the weapon's"] = None,
    extra: Annotated[str | None, "Further damage on a hit, like 2d6 or 3"] = None,
    thrown: Annotated[bool, "Throw it, with Finesse, and lose it until you retrieve it"] = False,
    versatile: Versatile = False,
    melee: Melee = None,
    sightline: Annotated[bool, "Sightline: 2 Hope for advantage"] = False,
    quick_shot: Annotated[bool, "Quick Shot: 2 Hope for more damage"] = False,
    rope: Annotated[bool | None, "Roped: rope in place of damage; leave it out to choose after a hit"] = None,
    sweep: Annotated[bool, "A feature other than your weapon's lets you target several"] = False,
    ammunition: Annotated[str | None, "Special ammunition to use up", Suggest(_items)] = None,
    type_: TypeOfDamage = None,
) -> Card:
    """Attack with a weapon from your sheet. A hit rolls its damage and applies it."""
    targets = targets_of(ctx, target)
    strike = Strike(
        weapon=weapon,
        thrown=thrown,
        versatile=versatile,
        melee=melee,
        sightline=sightline,
        quick_shot=quick_shot,
        rope=rope,
        sweep=sweep,
        ammunition=ammunition,
        extra=extra,
        damage_type=type_,
    )
    attempt = rolling.attempt(trait, difficulty)
    return _attack(ctx, character, strike, attempt, targets)


def _attack(
    ctx: Context, character: Character, strike: Strike, attempt: Attempt, targets: list[Combatant]
) -> Card:
    spell = spell_named(ctx.world, character, strike.weapon)
    if spell and replace(strike, weapon=None) == Strike():
        use(ctx.world, spell, Picks(targets), attempt)
        topple_early(ctx, targets)
        return note(*cards.next_blows(ctx.world, character, targets))
    made = rules.attack(ctx.world, character, strike, attempt, targets)
    topple_early(ctx, targets)
    return cards.attack_card(ctx.world, character, targets, *made)


def topple_early(ctx: Context, targets: list[Combatant]) -> None:
    """Before the card is drawn, so that it offers no move on a fallen colossus."""
    for target in targets:
        if isinstance(target, Adversary) and target.defeated:
            after_destruction(ctx.world, target)


@handlers.action("attack.foe", Access.PLAYER)
def tap_attack(ctx: Context, foe: Adversary) -> Card:
    return _attack(ctx, ctx.character, Strike(), Attempt(), [foe])


@handlers.action("attack.choose", Access.PLAYER, reads=True)
def ask_how(ctx: Context, foe: Adversary) -> Form:
    require_active(ctx.world, ctx.character)
    require_targets(ctx.world, [foe])
    return cards.attack_form(ctx.character, foe, attack_names(ctx.world, ctx.character))


@handlers.action("attack.chosen", Access.PLAYER)
def attack_as_chosen(ctx: Context, character: Character, foe: Adversary, answers: dict[str, str]) -> Card:
    return ctx.as_command(
        "attack",
        character=ctx.act_for(character),
        target=typed_names(ctx.world, [foe], ctx.is_gm)[0],
        advantage=answers.get("edge") == "advantage",
        disadvantage=answers.get("edge") == "disadvantage",
        **{name: answers.get(name, "") for name in ("weapon", "experience", "extra")},
    )


@handlers.action("attack.pick", Access.PLAYER)
def pick_attack(ctx: Context, values: list[str]) -> Card:
    foe = ctx.world.need(Adversary, values[0])
    if foe.hidden:
        raise Adversary.missing()
    return tap_attack(ctx, foe)


def _land(ctx: Context, waiting: OpenAttack, rope: bool) -> Card:
    character = ctx.act_for(ctx.world.need(Character, waiting.owner))
    targets = rules.still_hit(ctx.world, waiting)
    ctx.touches_secret |= any(target.hidden for target in targets) and ctx.is_gm
    rules.land_open_attack(ctx.world, waiting, rope)
    ctx.use_up("attack.damage", "attack.rope")
    topple_early(ctx, targets)
    onward = cards.next_blows(ctx.world, character, targets)
    return Card("", small(f"{character.name} · {waiting.blow.weapon}"), *onward, accent=Accent.HARM)


@handlers.action("attack.damage", Access.PLAYER)
def roll_waiting_damage(ctx: Context, waiting: OpenAttack) -> Card:
    return _land(ctx, waiting, rope=False)


@handlers.action("attack.rope", Access.PLAYER)
def rope_instead(ctx: Context, waiting: OpenAttack) -> Card:
    return _land(ctx, waiting, rope=True)


@handlers.command(
    "damage roll",
    Access.PLAYER,
    "dice: d8+2 proficiency: True type: magic target: Marsh wolf",
    overrulable=True,
)
def roll(
    ctx: Context,
    character: Doer = None,
    dice: Annotated[
        str | None, "Like 3d6+2 mag, for a spell or a hazard; leave it out for your weapon"
    ] = None,
    target: Harmed = None,
    type_: TypeOfDamage = None,
    proficiency: Annotated[bool, "Roll the dice once for each point of Proficiency"] = False,
    critical: Annotated[bool, "Add the dice's maximum"] = False,
    direct: Direct = False,
    weapon: WeaponName = None,
    versatile: Versatile = False,
    melee: Melee = None,
) -> Card:
    """Roll damage with no attack roll, and apply it to any targets."""
    character, targets = doer_of(ctx, character), targets_of(ctx, target)
    if not dice or proficiency:
        character = character or ctx.character
    require_targets(ctx.world, targets)
    # A spell cast in a Blaze of Glory rolls its damage once the caster has fallen.
    if character and not (critical and character.status.beyond_recall):
        require_active(ctx.world, character)
    strike = Strike(weapon=weapon, versatile=versatile, melee=melee, damage_type=type_)
    plan = free_damage(ctx.world, character, dice, strike, proficiency=proficiency, direct=direct)
    keys = [target.key for target in targets]
    harm = Harm(
        plan=plan, targets=keys, critical_on=keys * critical, dealer=character.key if character else None
    )
    harm.moment = harm.moment.but(attack=character is not None, result=["critical"] * critical)
    inflict(ctx.world, harm)
    return Card("", small(character.name) if character else None, accent=Accent.HARM)


@handlers.command("damage take", Access.PLAYER, "amount: 9")
def take(
    ctx: Context,
    amount: Annotated[int, "The damage, before thresholds", Between(0, 9999)],
    character: Doer = None,
    type_: TypeOfDamage = None,
    direct: Direct = False,
    armor: Annotated[bool | None, "Mark an Armor Slot; leave it out to choose by button"] = None,
    adversary: Annotated[Adversary | None, "An adversary that takes it, in place of a character"] = None,
) -> Card:
    """Take damage: thresholds, resistance and armor are worked out for you."""
    if adversary and (character or armor):
        raise RuleError("“character” and “armor” are for a character. Leave them out, or the adversary.")
    creature = adversary or ctx.act_for(character or ctx.character)
    require_targets(ctx.world, [creature])
    deliver(ctx.world, plain_harm(creature, amount, [type_ or DamageType.PHYSICAL], direct), armor)
    unused = small("Armor Slots can't reduce direct damage.") if armor and direct else None
    return Card("", unused, accent=Accent.HARM)


@handlers.action("damage.armor", Access.PLAYER)
def use_armor(ctx: Context, character: Character, hit: str) -> Card:
    damage.use_armor(ctx.world, ctx.act_for(character), hit)
    return note(f"{character.name}'s armor takes some of the hit.")


@handlers.command("damage defenses", Access.PLAYER, "type: magic defense: resistant")
def defenses(
    ctx: Context,
    character: Who,
    type_: Annotated[DamageType, "Physical or magic; tech damage counts as magic"],
    defense: Annotated[damage.Defense, "Resistance halves it, and immunity cancels it"],
) -> Card:
    """Give a character resistance or immunity to a type of damage, or take it away."""
    damage.set_defense(character, type_, defense)
    state = "no defense against" if defense is damage.Defense.NONE else f"{defense} to"
    return note(f"{bold(character.name)}: {state} {damage_words(ctx.world, type_)} damage.")


@handlers.command("damage dynamite", Access.PLAYER, "target: Marsh wolf, Tobin", overrulable=True)
def dynamite(
    ctx: Context,
    character: Doer = None,
    target: Harmed = None,
    objects: Annotated[bool, "Also roll the damage to objects and structures"] = False,
    trait: Annotated[Trait, "What characters react with; Agility unless you say"] = Trait.AGILITY,
) -> Card:
    """Throw Dynamite. Everyone within Very Close range of it reacts, and the results are applied."""
    targets = targets_of(ctx, target)
    if not targets and not objects:
        raise RuleError("Name everyone within Very Close range of where it lands, or add objects: True.")
    to_objects = throw_dynamite(ctx.world, doer_of(ctx, character), targets, trait, objects)
    return Card(
        "Dynamite",
        small(f"Reaction rolls against Difficulty {DYNAMITE_DIFFICULTY}"),
        None if to_objects is None else f"Objects and structures take double: {bold(to_objects)}",
        accent=Accent.HARM,
    )


@handlers.command("adversary attack", Access.GM, "adversary: Marsh wolf target: Tobin", overrulable=True)
def its_attack(
    ctx: Context,
    adversary: Annotated[Adversary, "The attacker"],
    target: SomeTargets,
    advantage: Annotated[bool, "Roll a second d20 and keep the higher"] = False,
    disadvantage: Annotated[bool, "Roll a second d20 and keep the lower"] = False,
    modifier: Modifier = 0,
    experience: Annotated[
        str | None, "Its Experiences to use, for 1 Fear each", Suggest(_its_experiences, several=True), Long()
    ] = None,
    damage_: Annotated[str | None, "Other damage than its standard attack's, like 3d4+10 mag"] = None,
) -> Card:
    """Attack against Evasion, and apply the damage. A secret adversary is revealed by it."""
    ctx.touches_secret = False
    attempt = Attempt(
        modifier=modifier, advantage=advantage, disadvantage=disadvantage, experiences=experience
    )
    rolled = adversary_attack(ctx.world, adversary, targets_of(ctx, target), attempt, damage_)
    return cards.adversary_attack_card(adversary, rolled, "" if damage_ else adversary.attack.name)


@handlers.action("adversary.attack", Access.GM)
def pick_victim(ctx: Context, adversary: Adversary, values: list[str]) -> Card:
    ctx.touches_secret = False
    rolled = adversary_attack(
        ctx.world, adversary, [ctx.world.need(Character, key) for key in values], Attempt()
    )
    return cards.adversary_attack_card(adversary, rolled, adversary.attack.name)
