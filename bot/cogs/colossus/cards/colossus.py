"""A colossus, as the GM sees it and as the table does."""

from bot.cogs.characters.cards.conditions import condition_names
from bot.cogs.colossus.cards.diagram import diagram
from bot.cogs.colossus.pictures import Limb
from bot.cogs.fights.cards.adversary import attack_line, lore
from bot.cogs.fights.cards.targets import attack_on
from bot.ui.card import Accent, Block, Button, Card, Choice, Menu, Style, note
from bot.ui.markup import bold, clip, dotted, lines, small, struck
from mechanics.colossus.building import unreachable
from mechanics.colossus.colossus import Colossus, Segment, parts
from mechanics.colossus.fight import riders_of
from mechanics.core.fights.adversary import Adversary
from mechanics.core.fights.damage import thresholds
from mechanics.core.fights.spotlight import Spotlight
from mechanics.core.state.world import World
from mechanics.core.text import counted, listed

_SEGMENT_ROOM, _FEATURE_ROOM = 1700, 600  # characters of one card


def _limb(world: World, colossus: Colossus, segment: Segment, body: Adversary, to_gm: bool) -> Limb:
    numbers = to_gm or body.shown
    return Limb(
        segment.label,
        "Destroyed" if body.defeated else "Broken" if segment.broken else "",
        f"Diff {body.difficulty} · HP {body.hp.marked}/{body.hp.slots}" * numbers,
        tuple(rider.name for rider in riders_of(world, segment)),
        segment.climbable and not colossus.defeated,
        segment.weak_point and numbers,
    )


def _row(world: World, limb: Limb, body: Adversary, to_gm: bool, room: int) -> str:
    """Nothing, where the diagram says it all."""
    name = clip(limb.label, 30)
    state = dotted(
        limb.state,
        limb.numbers.replace("Diff", "Difficulty"),
        "weak point" * limb.weak_point,
        *condition_names(body),
        listed(limb.riders) and f"carrying {listed(limb.riders)}",
    )
    if not state:
        return ""
    room -= len(name)
    more = dotted(attack_line(world, body), *(f.name.partition(" - ")[0] for f in body.features)) * to_gm
    left = room - len(state)
    return lines(
        dotted((struck if body.defeated else bold)(name), clip(state, room)),
        small(clip(more.replace(bold(body.attack.name), body.attack.name), left)) if left > 20 else "",
    )


def _numbers(world: World, framework: Adversary, bodies: list[Adversary], to_gm: bool) -> str:
    major, severe = thresholds(world, framework)
    stress, known = framework.stress, bodies and (to_gm or all(body.shown for body in bodies))
    return dotted(
        f"Difficulty {max(body.difficulty for body in bodies)}" if known else "",
        f"Thresholds {major}/{severe or 'none'}",
        f"Stress {stress.marked}/{stress.slots}" if stress.slots else "",
    )


def _advice(colossus: Colossus, framework: Adversary) -> str:
    if not colossus.segments:
        return "It has no segments yet. /colossus segment add gives it one."
    stranded = clip(listed(segment.label for segment in unreachable(colossus)), 120)
    seen = "Numbers shown." if framework.shown else "Numbers hidden."
    return lines(
        stranded and f"No climb reaches {stranded}.",
        "Secret until /colossus reveal." if colossus.secret else seen,
        "/adversary show gives a segment's features in full.",
    )


def _climb_menu(colossus: Colossus, limbs: list[Limb]) -> Menu:
    """The segments that someone can reach just now."""
    choices, limbed = [], list(zip(colossus.segments, limbs, strict=True))
    ridden = {segment.adversary for segment, limb in limbed if limb.riders}
    for segment, limb in limbed:
        if not segment.climbable and ridden.isdisjoint(segment.adjacent):
            continue
        near = [other.label for other in colossus.segments if other.adversary in segment.adjacent]
        ways = listed(["the ground"] * segment.climbable + near, "or")
        choices.append(Choice(limb.label, segment.adversary, clip(ways and f"From {ways}", 100)))
    return Menu("Climb on, or move to a segment", choices, "colossus.climb", colossus)


def _taps(world: World, colossus: Colossus, limbs: list[Limb], to_gm: bool) -> list[Block | None]:
    framework, *bodies = parts(world, colossus)
    if colossus.defeated or not bodies:
        return []
    if not to_gm:
        return [_climb_menu(colossus, limbs), attack_on(world, bodies)]
    if colossus.secret:
        return [[Button("Bring it onto the field", "colossus.reveal", colossus, style=Style.PRIMARY)]]
    able = [Choice(limb.label, body.key) for limb, body in zip(limbs, bodies, strict=True) if not limb.state]
    acted = world.one(Spotlight).acted
    waiting = [
        part for part in (*able, Choice("The whole colossus", framework.key)) if part.value not in acted
    ]
    return [Menu("Spotlight…", waiting, "colossus.spotlight")]


def colossus_card(world: World, colossus: Colossus, to_gm: bool, notice: str = "") -> Card:
    framework, *bodies = parts(world, colossus)
    limbs = [
        _limb(world, colossus, s, body, to_gm) for s, body in zip(colossus.segments, bodies, strict=True)
    ]
    numbers, room = to_gm or framework.shown, _SEGMENT_ROOM // max(1, len(limbs))
    kind = "Final Colossus" if colossus.final and numbers else "Colossus"
    return Card(
        colossus.name,
        notice,
        lines(
            small(dotted(f"Tier {framework.tier} {kind}" if numbers else kind, colossus.size)),
            bold("Defeated") * colossus.defeated,
            _numbers(world, framework, bodies, to_gm) * numbers,
            clip(", ".join(condition_names(framework)), 100),
        ),
        *diagram(colossus, limbs),
        lines(*(_row(world, limb, body, to_gm, room) for limb, body in zip(limbs, bodies, strict=True))),
        *(
            [clip(part, _FEATURE_ROOM + 50) for part in lore(world, framework, _FEATURE_ROOM)]
            if to_gm
            else []
        ),
        small(_advice(colossus, framework)) * to_gm,
        *_taps(world, colossus, limbs, to_gm),
        accent=Accent.SECRET if to_gm else Accent.HARM,
        private=to_gm,
        follows=colossus,
    )


def field_card(world: World, colossus: Colossus) -> Card:
    """The table's card, kept current through the fight."""
    return note(small("It is out of sight.")) if colossus.secret else colossus_card(world, colossus, False)


def colossi_card(world: World, to_gm: bool) -> Card:
    rows = [
        dotted(
            (struck if colossus.defeated else bold)(clip(colossus.name, 60)),
            counted(len(colossus.segments), "segment"),
            "defeated" if colossus.defeated else "secret" if colossus.secret else "on the field",
        )
        for colossus in world.known(Colossus, to_gm)
    ]
    empty = "There are none yet. Try /colossus sample or /colossus create." if to_gm else "None is in sight."
    return Card(
        "Colossi", lines(*rows) or empty, accent=Accent.SECRET if to_gm else Accent.HARM, private=to_gm
    )
