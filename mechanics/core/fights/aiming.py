"""What may be picked for a rule: its targets, a number, or one thing of its bearer's."""

from collections.abc import Sequence

from mechanics.core.abilities.changes import Reach
from mechanics.core.abilities.held import Moment
from mechanics.core.abilities.terms import has_dice
from mechanics.core.characters.character import Character
from mechanics.core.characters.resources import keeps_sheets
from mechanics.core.fights.adversary import Adversary, Combatant, segments_of
from mechanics.core.fights.paying import affordable
from mechanics.core.fights.scope import Scope, standing
from mechanics.core.fights.standard import AdversaryType
from mechanics.core.lore.library import browse
from mechanics.core.lore.lore import Sort

_OFF_THE_SHEET = 6  # Hope, Stress or Armor Slots that a player may have, when the sheet is kept elsewhere


def candidates(scope: Scope) -> list[Combatant]:
    """The side that a rule is meant for."""
    world, rule, bearer = scope.world, scope.clause.rule, scope.bearer
    allies = rule.targets in ("ally", "allies")
    if allies == bearer.is_pc:
        able: list[Combatant] = [character for character in world.all(Character) if character.in_scene]
    else:
        foes = world.all(Adversary)
        able = [f for f in foes if f.in_scene or (allies and rule.raises_the_fallen and not f.secret)]
        able = [f for f in able if allies or not (isinstance(f, Adversary) and segments_of(world, f))]
        able += [
            f for f in foes if allies and f.secret and f.hp.free and f.type is not AdversaryType.COLOSSUS
        ]
    return [creature for creature in able if scope.suits(rule.given, creature)]


def within_reach(scope: Scope) -> list[Combatant]:
    """An area may catch the bearer's own side too, and so may anything of a character's."""
    rule = scope.clause.rule
    both = rule.targets == "several" or (rule.targets == "one" and scope.bearer.is_pc)
    others: Sequence[Combatant] = scope.allies() if both else ()
    return candidates(scope) + [ally for ally in others if scope.suits(rule.given, ally)]


def may_be_aimless(scope: Scope) -> bool:
    """A character may act against something that the bot does not track."""
    return scope.bearer.is_pc and scope.clause.rule.targets in ("one", "several")


def most_targets(scope: Scope) -> int:
    """Where dice say how many, any may be picked, and the first so many count."""
    rule, pool = scope.clause.rule, len(within_reach(scope))
    if has_dice(scope.text(rule.most)):
        return pool
    if scope.clause.held.ability.strike:
        reaches = standing(scope.world, scope.bearer, Reach, Moment(attack=True))
        return min(pool, max((own.plain(c.reach) for own, c in reaches if own.automatic), default=1))
    return min(pool, 1 if rule.targets in ("one", "ally") else max(1, scope.plain(rule.most, all=pool)))


def most_count(scope: Scope) -> int:
    rule = scope.clause.rule
    if rule.count in ("hope", "stress", "armor") and scope.bearer.is_pc and not keeps_sheets(scope.world):
        most = _OFF_THE_SHEET
    elif rule.count:
        variable = {"stress": "stress_free", "armor": "armor_free"}.get(rule.count, rule.count)
        most = scope.variable(variable) + (rule.count == "kin")
    else:
        most = 1
    return min(most, scope.plain(rule.up_to))


def options(scope: Scope) -> dict[str, int]:
    """What its `picks` may name, each with its level."""
    character, picks = scope.bearer, scope.clause.rule.picks
    if not (picks and isinstance(character, Character)):
        return {}
    if picks == "beastform":
        return {
            form.name: form.tier
            for form in browse(scope.world, Sort.BEASTFORM)
            if form.tier <= character.tier
        }
    if picks == "experience":
        return {experience.name: experience.bonus for experience in character.experiences}
    cards = (card for card in character.perks_of(Sort.CARD) if card.vaulted == (picks == "vaulted card"))
    return {card.name: card.lore.level for card in cards}


def is_open(scope: Scope) -> bool:
    """Whether it can be paid for, and has something to be used on."""
    rule = scope.clause.rule
    aimless = (rule.targets and not candidates(scope)) or (rule.picks and not options(scope))
    return not aimless and most_count(scope) > 0 and affordable(scope)
