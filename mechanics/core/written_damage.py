"""The one reader of damage as people and files write it. Every word is applied or refused."""

import re
from functools import lru_cache
from typing import NamedTuple

from mechanics.core.dice.expression import parse
from mechanics.core.errors import RuleError
from mechanics.core.stats import DamageType
from mechanics.core.text import straighten

TYPE_WORDS = {
    **dict.fromkeys(("phy", "phys", "physical"), DamageType.PHYSICAL),
    **dict.fromkeys(("mag", "magic", "magical", "tech"), DamageType.MAGIC),
}
_TYPE = f"(?:{'|'.join(TYPE_WORDS)})(?![a-z])"
_WORD = rf"(?:{_TYPE}(?: ?(?:or|and|/|&) ?{_TYPE})?|(?:direct|damage|dmg)(?![a-z]))"
_RUN = rf"{_WORD}(?:,? ?{_WORD})*"
_WORDS = re.compile(rf"\( ?{_RUN} ?\)|\[ ?{_RUN} ?\]|(?<![a-z]){_RUN}")
# What a plain roll may take for a label or a number of repeats, even in mid-expression.
_NOT_DICE = re.compile(r"[^\W\d]{3,}|\[.*|#.*|(?<=[0-9]) [0-9].*")


class WrittenDamage(NamedTuple):
    dice: str
    types: tuple[DamageType, ...] = ()  # those that were named
    direct: bool = False
    joined_by: str = ""  # "or", "and" or "/", between two types

    def dealt_as(self, option: DamageType | None = None) -> tuple[DamageType, ...]:
        """Its types, given what a separate option says. Two mean damage that is both at once."""
        if self.joined_by == "or" and len(self.types) > 1:
            if option is None:
                raise RuleError("Pick one type of damage, or write “phy and mag” for both at once.")
            return (option,)
        if option and self.types not in ((), (option,)):
            raise RuleError(
                f"The dice say {' and '.join(self.types)} damage, and the type says {option}. Give only one."
            )
        return self.types or ((option,) if option else ())


@lru_cache(maxsize=512)
def read_written(typed: str) -> WrittenDamage:
    """Read "2d8+3", "2d6 magic", "4 direct phy" or "d6 phy or mag"."""
    text = " ".join(straighten(typed).lower().split())
    words = re.findall("[a-z]+|[/&]", " ".join(_WORDS.findall(text)))
    rest = re.sub(" ?([-+*/]) ?", r"\1", " ".join(_WORDS.sub(" ", text).split()))
    if not rest:
        raise RuleError("Damage needs dice or a number, like 2d8+3 mag.")
    if stray := (found[0].strip() if (found := _NOT_DICE.search(rest)) else parse(rest).label):
        raise RuleError(
            f"I can't apply “{stray}” to damage. Give dice and numbers, "
            "with any of physical, magic, tech and direct, like 2d8+3 mag."
        )
    named = {TYPE_WORDS.get(word) for word in words}
    return WrittenDamage(
        dice=rest.removeprefix("+"),
        types=tuple(kind for kind in DamageType if kind in named),
        direct="direct" in words,
        joined_by=next((word for word in ("or", "/") if word in words), "and" * (named >= {*DamageType})),
    )
