"""The legend under a hex map, which lists only what is in view."""

from collections.abc import Callable
from functools import partial

from bot.cogs.travel.pictures import symbols
from bot.cogs.travel.pictures.symbols import NIGHT, Look, Pen, corners, look_of
from bot.ui.canvas import INK, WHITE
from mechanics.travel.window import Window

Entry = tuple[str, Callable[[Pen], None]]


def legend(window: Window) -> list[Entry]:
    hexes = window.in_view.values()
    secrets = [secret for coord, secret in window.secrets.items() if coord in window]
    looks = sorted({look_of(hex) for hex in hexes}, key=lambda look: look.name)
    marks: list[tuple[bool, str, Callable[[Pen], None]]] = [
        (any(h.blight == 1 for h in hexes), "Blighted", partial(_blight, level=1)),
        (any(h.blight == 2 for h in hexes), "Deep blight", partial(_blight, level=2)),
        (True, "Terrain 1–4", partial(symbols.terrain, rating=3)),
        (any(h.river for h in hexes), "River", lambda p: symbols.river(p.canvas, [p.points(-25, 6, 25, -6)])),
        (any(h.road for h in hexes), "Road", lambda p: symbols.road(p.canvas, [p.points(-25, 6, 25, -6)])),
        (any(h.sanctuary for h in hexes), "Sanctuary", symbols.sanctuary),
        (any(coord in window for coord in window.trail[-1:]), "The party", symbols.party),
        (any(coord in window for coord in window.trail[:-1]), "Its trail", _trail),
        (any(s.region is not None for s in secrets), "Region", partial(symbols.region, number=1)),
        (len({s.region for s in secrets}) > 1, "Its border", _border),
        (any(s.encounters for s in secrets), "Encounter", symbols.encounter),
        (any(s.note for s in secrets), "Note", symbols.note),
        (any(s.places for s in secrets), "Hidden place", partial(_dark_label, text="Abc", bold=True)),
        (any(not s.seen for s in secrets), "Not yet seen", partial(_dark_label, text="0101", bold=False)),
    ]
    lands: list[Entry] = [(look.name, partial(_land, look=look)) for look in looks]
    return lands + [(name, draw) for shown, name, draw in marks if shown]


def _land(pen: Pen, look: Look) -> None:
    pen.canvas.polygon(corners(pen.at, 29), look.color, INK)
    look.symbol(Pen(pen.canvas, pen.at, 0.65))


def _blight(pen: Pen, level: int) -> None:
    pen.canvas.polygon(corners(pen.at, 29), WHITE, INK)
    symbols.blight(pen, level, 29)


def _border(pen: Pen) -> None:
    pen.line(-26, 8, -6, 8, 5, -10, 26, -10, width=6)


def _trail(pen: Pen) -> None:
    for at in pen.points(-19, 0, 0, 0, 19, 0):
        symbols.footstep(Pen(pen.canvas, at))


def _dark_label(pen: Pen, text: str, bold: bool) -> None:
    pen.canvas.box(pen.at, (58, 30 if bold else 24), NIGHT, symbols.GOLD if bold else None)
    pen.canvas.text(pen.at, text, 22, symbols.GOLD if bold else WHITE, bold=bold)
