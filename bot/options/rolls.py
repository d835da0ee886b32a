"""The options of a Duality roll."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any

from bot.pipeline.context import Context
from bot.pipeline.options import Between, Long, OneOf, Rare, Suggest, filled_character
from mechanics.core.characters.character import Character
from mechanics.core.errors import RuleError
from mechanics.core.stats import Trait
from mechanics.play.attempt import Attempt


def experience_names(ctx: Context, filled: Mapping[str, Any]) -> list[str]:
    return [experience.name for experience in filled_character(ctx, filled).experiences]


TraitName = Annotated[str | None, "The trait to add", OneOf((*Trait, "spellcast"))]
Difficulty = Annotated[int | None, "The total needed to succeed", Between(0, 99)]
Modifier = Annotated[int, "Anything else to add or subtract", Between(-99, 99)]
Advantage = Annotated[bool, "Add a d6"]
Disadvantage = Annotated[bool, "Subtract a d6"]
Experiences = Annotated[
    str | None,
    "Experiences to use for 1 Hope each, separated by commas",
    Suggest(experience_names, several=True),
    Long(),
]
Token = Annotated[bool, "Vampire: spend a token to make the Fear Die a d20", Rare()]


def trait_of(character: Character, name: str | None) -> Trait | None:
    if name != "spellcast":
        return Trait(name) if name else None
    if character.spellcast is None:
        raise RuleError(f"{character.name} has no Spellcast trait. /character set gives them one.")
    return character.spellcast


@dataclass(frozen=True, kw_only=True)
class ReactionRoll:
    """What a player may add to any roll. As a handler's parameter, it stands for an option per field."""

    modifier: Modifier = 0
    advantage: Advantage = False
    disadvantage: Disadvantage = False
    experience: Experiences = None

    def attempt(self, trait: Trait | None = None, difficulty: int | None = None, **more: bool) -> Attempt:
        return Attempt(
            trait=trait,
            difficulty=difficulty,
            modifier=self.modifier,
            advantage=self.advantage,
            disadvantage=self.disadvantage,
            experiences=self.experience,
            **more,
        )


@dataclass(frozen=True, kw_only=True)
class ActionRoll(ReactionRoll):
    token: Token = False

    def attempt(self, trait: Trait | None = None, difficulty: int | None = None, **more: bool) -> Attempt:
        return super().attempt(trait, difficulty, token=self.token, **more)


AS_IT_IS = ActionRoll()
