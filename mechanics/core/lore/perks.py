"""What one character has of the lore."""

from collections.abc import Iterable

from pydantic import Field

from mechanics.core.abilities.ability import Ability
from mechanics.core.abilities.changes import OnASheet
from mechanics.core.abilities.held import Held
from mechanics.core.lore.lore import SHELVES, Lore, Sort
from mechanics.core.state.entities import Model
from mechanics.core.stats import Modifier
from mechanics.core.text import Name

LOOT = (Sort.ITEM, Sort.CONSUMABLE)


class Perk(Model):
    sort: Sort
    name: Name
    own: Lore | None = None  # their copy of a table's own, which is not built in
    only: list[Name] = []  # its features that they have, if not all: of a mixed ancestry, or a second class
    stage: int = Field(1, ge=1, le=3)
    vaulted: bool = False
    level: int = Field(0, ge=0, le=10)  # the level-up that brought it

    @property
    def lore(self) -> Lore:
        return self.own or SHELVES[self.sort].get(self.name) or Lore(name=self.name)

    def abilities(self) -> dict[str, Ability]:
        found = self.lore.abilities(self.stage)
        return {name: found[name] for name in found if name in self.only} if self.only else found


class Gain(Model):
    """A lasting change to a number, such as an advancement."""

    source: Name
    stat: OnASheet
    amount: Modifier = 1
    level: int = Field(0, ge=0, le=10)


def _amount(ability: Ability, tier: int) -> str:
    return ability.amounts[min(tier, len(ability.amounts)) - 1] if ability.amounts else ability.amount


def held_by(perks: Iterable[Perk], tier: int) -> list[Held]:
    found = {
        name: Held(name, a, perk, None, _amount(a, tier))
        for perk in perks
        for name, a in perk.abilities().items()
    }
    for held in list(found.values()):
        better = held.ability
        found.pop(better.replaces, None)
        if old := found.get(better.improves):
            if better.amounts or better.amount != "0":
                old = old._replace(own_amount=held.amount)
            if better.uses:
                also = [
                    rule.model_copy(update={"uses": rule.uses and better.uses}) for rule in old.ability.also
                ]
                changes = {"uses": old.ability.uses and better.uses, "also": also}
                old = old._replace(ability=old.ability.model_copy(update=changes))
            found[old.name] = old
    return list(found.values())
