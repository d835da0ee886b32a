"""Duality rolls and plain dice, with their working."""

from functools import lru_cache

from bot.ui.card import Accent, Card
from bot.ui.markup import bold, clip, dotted, lines, signed, small, struck
from mechanics.core.dice.expression import Pool, Rolled, RolledPool
from mechanics.core.rolls.duality import Duality, ExtraDie

_FACES_SHOWN = 200
_REPEATS_LENGTH = 1500  # shared between the rows, so that every total fits in one message even when escaped
_FUDGE = {-1: "−", 0: "0", 1: "+"}
_SYMBOLS: dict[int | str, str] = {"*": "×", "-": "−"}
_pool_name = lru_cache(maxsize=512)(Pool.__str__)


def _extra(die: ExtraDie) -> str:
    told = f"{die.source} d{die.sides} {signed(die.sign * die.face)}"
    return told if die.counts else struck(told)


def verdict(roll: Duality) -> str:
    if roll.reaction and not roll.critical:
        return {True: "Success", False: "Failure", None: "Reaction roll"}[roll.succeeded]
    return roll.outcome or f"Rolled with {'Hope' if roll.with_hope else 'Fear'}"


def accent(roll: Duality) -> Accent:
    if roll.critical:
        return Accent.GOOD
    return Accent.PLAIN if roll.reaction else Accent.HOPE if roll.with_hope else Accent.FEAR


def edges(advantages: list[str], disadvantages: list[str]) -> str:
    kinds = (("Advantage", advantages), ("Disadvantage", disadvantages))
    return small(dotted(*(f"{kind}: {', '.join(sources)}" for kind, sources in kinds if sources)))


def terms(roll: Duality) -> str:
    hope_die, fear_die = (
        "" if sides == 12 else f" (d{sides})" for sides in (roll.hope_sides, roll.fear_sides)
    )
    return dotted(
        f"Hope Die{hope_die} {roll.hope}",
        f"Fear Die{fear_die} {roll.fear}",
        *(f"{bonus.source} {signed(bonus.amount)}" for bonus in roll.bonuses),
        *map(_extra, roll.extra),
    )


def working(roll: Duality) -> str:
    return lines(
        bold(f"Total {roll.total}")
        + ("" if roll.difficulty is None or roll.concealed else f" against Difficulty {roll.difficulty}"),
        terms(roll),
        edges(roll.advantages, roll.disadvantages),
    )


def duality(roll: Duality, who: str, label: str, practice: bool = False) -> Card:
    about = dotted(who, label, "reaction roll" * roll.reaction, "practice: nothing changes" * practice)
    escape = "A critical also escapes whatever a success would still suffer." * (
        roll.reaction and roll.critical
    )
    return Card(verdict(roll), lines(small(about), working(roll), small(escape)), accent=accent(roll))


def _pool(rolled: RolledPool, room: int) -> str:
    pool, faces = rolled.pool, rolled.faces
    shown = list(map(_FUDGE.__getitem__ if pool.fudge else str, faces[:room]))
    if pool.steps:
        _mark(rolled, shown)
    if len(faces) > room:
        shown.append(f"… {len(faces) - room} more")
    return f"{_pool_name(pool)} ({', '.join(shown)}{'' if rolled.successes is None else _tally(rolled)})"


def _mark(rolled: RolledPool, shown: list[str]) -> None:
    """Show which faces were changed, dropped or counted."""
    room = len(shown)
    if rolled.forced:
        for position, face in rolled.forced.items():
            if position < room:
                shown[position] = f"{face}→{shown[position]}"
    for position in rolled.dropped:
        if position < room:
            shown[position] = struck(shown[position])
    for position in rolled.successes or ():
        if position < room:
            shown[position] = bold(shown[position])


def _tally(rolled: RolledPool) -> str:
    hits, misses = len(rolled.successes or ()), len(rolled.failures)
    less = f", less {misses} failure{'s' * (misses != 1)}" * bool(misses)
    return f": {hits} success{'es' * (hits != 1)}{less}"


def _words_inside(rolled: Rolled) -> bool:
    """Whether any words come between terms. Then they all read best beside their own."""
    words = rolled.expression.words
    return bool(words) and min(words) < len(rolled.parts) - 1


def breakdown(rolled: Rolled) -> str:
    expression = rolled.expression
    room = _FACES_SHOWN // (len(expression.pools) * expression.times or 1) or 1
    words = expression.words if expression.words and _words_inside(rolled) else None
    text, gap = "", ""
    for position, part in enumerate(rolled.parts):
        if isinstance(part, RolledPool):
            text += gap + _pool(part, room)
        else:
            text += ")" if part == ")" else f"{gap}{_SYMBOLS.get(part, part)}"
        gap = "" if part == "(" else " "
        if words and position in words:
            text += f" {words[position]}"
    return text


def plain_dice(rolled: Rolled, who: str) -> Card:
    if rolled.again:
        return _repeated(rolled, who)
    about = dotted(who, "" if _words_inside(rolled) else rolled.label)
    return Card(f"Total {rolled.total}", lines(small(about), breakdown(rolled)))


def _repeated(rolled: Rolled, who: str) -> Card:
    rolls = rolled.rolls
    room = _REPEATS_LENGTH // len(rolls)
    rows = [clip(f"{bold(roll.total)} = {breakdown(roll)}", room) for roll in rolls]
    about = dotted(who, rolled.label, f"together {sum(roll.total for roll in rolls)}")
    return Card(f"{len(rolls)} rolls", lines(small(about), *rows))
