"""Duality rolls and plain dice, with their working."""

from bot.ui.card import Accent, Card
from bot.ui.markup import bold, dotted, lines, signed, small, struck
from mechanics.core.dice.expression import Rolled, RolledPool
from mechanics.core.rolls.duality import Duality, ExtraDie

_FACES_SHOWN = 200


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
    fear_die = "Fear Die" if roll.fear_sides == 12 else f"Fear Die (d{roll.fear_sides})"
    return dotted(
        f"Hope Die {roll.hope}",
        f"{fear_die} {roll.fear}",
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
    faces = list(map(str, rolled.faces[:room]))
    for position in rolled.dropped:
        if position < room:
            faces[position] = struck(faces[position])
    if len(rolled.faces) > room:
        faces.append(f"… {len(rolled.faces) - room} more")
    return f"{rolled.pool} ({', '.join(faces)})"


def breakdown(rolled: Rolled) -> str:
    room = _FACES_SHOWN // max(1, sum(isinstance(part, RolledPool) for part in rolled.parts))
    words = [_pool(part, room) if isinstance(part, RolledPool) else str(part) for part in rolled.parts]
    return " ".join(words).replace("( ", "(").replace(" )", ")").replace("*", "×").replace("-", "−")


def plain_dice(rolled: Rolled, who: str) -> Card:
    return Card(f"Total {rolled.total}", lines(small(dotted(who, rolled.label)), breakdown(rolled)))
