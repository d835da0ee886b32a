"""A character's sheet."""

from enum import StrEnum
from typing import ClassVar

from pydantic import Field

from mechanics.core.abilities.held import Held
from mechanics.core.abilities.terms import Given, filled, flat
from mechanics.core.creatures.clauses import index_of
from mechanics.core.creatures.creature import Creature
from mechanics.core.creatures.sources import bearer_passes
from mechanics.core.gear.items import Kit, Weapon, feature_bonuses
from mechanics.core.lore.lore import Sort
from mechanics.core.lore.perks import LOOT, Gain, Perk, held_by
from mechanics.core.stats import Bonus, Modifier, Modifiers, Stat, Trait, tier_of
from mechanics.core.text import Name

MOST_SLOTS = 12
COINS_IN_A_HANDFUL = 10
_NUMBERS: dict[str, Trait | Stat] = {"proficiency": Stat.PROFICIENCY, **{trait: trait for trait in Trait}}
_GROUPS: dict[str, str] = {
    Stat.MAJOR: "thresholds",
    Stat.SEVERE: "thresholds",
    **dict.fromkeys(Trait, "traits"),
}
_TOUCHED = 4  # cards of one domain


class Status(StrEnum):
    PRESENT = "present"
    AWAY = "away"
    RETIRED = "retired"
    DEAD = "dead"
    LOST = "lost to the Shadow"
    RECOVERING = "in the infirmary"

    @property
    def beyond_recall(self) -> bool:
        """Whether only the GM can end it."""
        return self in (Status.DEAD, Status.LOST, Status.RECOVERING)


class Character(Creature, kind="character"):
    most: ClassVar[int] = 100
    referable: ClassVar[bool] = True
    is_pc: ClassVar[bool] = True
    takes_part: ClassVar[bool] = True
    gone: ClassVar[str] = "That character is no longer in the campaign."

    player: int | None = None  # a Discord user
    status: Status = Status.PRESENT
    class_name: Name = ""
    level: int = Field(1, ge=1, le=10)
    traits: dict[Trait, Modifier] = {}  # empty until any is entered
    spellcast: Trait | None = None
    adjustments: Modifiers = {}  # whatever the bot does not model, such as advancements and domain cards
    base_evasion: int = 10
    hope: int = Field(2, ge=0, le=MOST_SLOTS)
    hope_slots: int = Field(6, ge=1, le=MOST_SLOTS)
    scars: int = Field(0, ge=0, le=MOST_SLOTS)
    armor_marked: int = Field(0, ge=0, le=MOST_SLOTS)
    coins: int = Field(COINS_IN_A_HANDFUL, ge=0, le=10**9)
    linked: bool = True  # their Tech Link is connected, which matters only in a tech campaign
    kit: Kit = Kit()
    perks: list[Perk] = Field([], max_length=120)
    gains: list[Gain] = Field([], max_length=80)
    granted: dict[Name, Modifier] = {}  # the slots of each track that come from those two
    open_hits: list[str] = []  # recent hits that an Armor Slot may still soften
    overkill: int = Field(0, ge=0)  # HP that those hits would have marked past the last slot
    dying: bool = False  # owes a death move
    stricken: bool = False  # owes it for something other than wounds, so healing does not cancel it
    unconscious: bool = False
    mends_by_resting: bool = True
    blazing: bool = False  # their next action is a critical, and their last

    @property
    def tier(self) -> int:
        return tier_of(self.level)

    @property
    def made_death_move(self) -> bool:
        """Whether they have chosen one that is still running its course."""
        return self.unconscious or self.blazing

    @property
    def most_hope(self) -> int:
        return max(0, self.hope_slots - self.scars)

    @property
    def in_scene(self) -> bool:
        return self.status is Status.PRESENT

    @property
    def on_their_feet(self) -> bool:
        return self.in_scene and not (self.unconscious or self.dying)

    def abilities(self) -> list[Held]:
        found = []
        for item in self.kit.equipped:
            found += item.abilities()
        if self.perks:
            carried = self.kit.items
            active = [p for p in self.perks if not p.vaulted and (p.sort not in LOOT or p.name in carried)]
            found += held_by(active, self.tier)
        return found + super().abilities()

    def stamp(self) -> tuple[object, ...]:
        kit, stress = self.kit, self.stress
        held = len(kit.items), len(self.perks), kit.primary, kit.secondary, kit.armor
        return stress.marked >= stress.slots, held, *map(id, self.conditions)

    def perks_of(self, sort: Sort) -> list[Perk]:
        return [perk for perk in self.perks if perk.sort is sort]

    @property
    def loadout(self) -> list[Perk]:
        return [card for card in self.perks_of(Sort.CARD) if not card.vaulted]

    @classmethod
    def may_watch(cls, body: str) -> bool:
        return super().may_watch(body) or '"perks":[{' in body or '"power":"' in body

    def fits(self, given: Given) -> bool:
        state = {
            "armored": self.kit.armor,
            "unarmed": not self.kit.wielded,
            "formed": self.perks_of(Sort.BEASTFORM),
        }
        cards = [card for card in self.loadout if given.cards and card.lore.domain == given.cards]
        return all(getattr(given, test) in (None, bool(so)) for test, so in state.items()) and (
            not given.cards or len(cards) >= _TOUCHED
        )

    def abilities_out_of_hand(self, weapon: str) -> list[Held]:
        away = self.kit.thrown + self.kit.stowed if weapon else ()
        return [held for w in away if w.name == weapon for held in w.abilities()] if away else []

    def variable(self, name: str) -> int:
        if name == "spellcast":
            return self.stat(self.spellcast) if self.spellcast else 0
        if name in ("armor_score", "armor_free"):
            return max(0, self.stat(Stat.ARMOR_SCORE) - self.armor_marked * (name == "armor_free"))
        return self.stat(_NUMBERS[name]) if name in _NUMBERS else super().variable(name)

    def added(self, what: str) -> list[Bonus]:
        """What advancements and abilities add to a number, apart from any that depend on a roll."""
        names = (what, _GROUPS.get(what))
        found = [Bonus(gain.source, gain.amount) for gain in self.gains if gain.stat in names]
        for clause, change in index_of(self).raises(*names):
            if bearer_passes(clause, clause.rule.given):
                text = change.amount.replace("{amount}", clause.held.amount)
                text = text.replace("{tokens}", str(clause.tokens))
                found.append(Bonus(clause.held.name, flat(filled(text, self.variable))))
        return found

    def bonuses(self, stat: Trait | Stat) -> list[Bonus]:
        # A weapon's attack and damage bonuses are its own, so the attack adds them.
        own = stat in (Stat.ATTACK, Stat.DAMAGE)
        items = [item for item in self.kit.equipped if not (own and isinstance(item, Weapon))]
        found = [bonus for item in items for bonus in feature_bonuses(item, stat)] + super().bonuses(stat)
        return found if stat is Stat.ATTACK else found + self.added(stat)

    def parts(self, stat: Trait | Stat) -> list[Bonus]:
        return [*self._base(stat), Bonus("Set by hand", self.adjustments.get(stat, 0)), *self.bonuses(stat)]

    def unbounded(self, stat: Trait | Stat) -> int:
        return sum(part.amount for part in self.parts(stat))

    def stat(self, stat: Trait | Stat) -> int:
        if self.memo is None:
            return self._stat(stat)
        index = index_of(self)
        if (value := index.worked_out.get(stat)) is None:
            value, raises = self._stat(stat), index.raises(stat, _GROUPS.get(stat))
            if not any(c.rule.given.model_fields_set or "{" in by.amount for c, by in raises):
                index.worked_out[stat] = value
        return value

    def _stat(self, stat: Trait | Stat) -> int:
        value = self.unbounded(stat)
        if stat is Stat.ARMOR_SCORE:
            return max(0, min(value, MOST_SLOTS))
        return max(0, value) if stat is Stat.PROFICIENCY else value

    def _base(self, stat: Trait | Stat) -> list[Bonus]:
        armor, level = self.kit.armor, Bonus("Level", self.level)
        match stat:
            case Trait():
                return [Bonus("Base", self.traits.get(stat, 0))]
            case Stat.EVASION:
                return [Bonus(self.class_name or "Base", self.base_evasion)]
            case Stat.PROFICIENCY:
                return [Bonus("Tier", self.tier)]  # both rise at levels 2, 5 and 8
            case Stat.ARMOR_SCORE if armor:
                return [Bonus(armor.name, armor.score)]
            case Stat.MAJOR:
                return [level, Bonus(armor.name, armor.major)] if armor else [level]
            case Stat.SEVERE:
                return [level, Bonus(armor.name, armor.severe) if armor else Bonus("No armor", self.level)]
        return []
