"""The players' map and the GM's key, as pictures."""

from dataclasses import replace
from functools import partial

from bot.cogs.travel.cards.map_key import start_button
from bot.cogs.travel.pictures.hexmap import draw_map
from bot.ui.card import Accent, Button, Card, Picture
from bot.ui.key import Key
from mechanics.core.errors import RuleError
from mechanics.core.state.world import World
from mechanics.travel.grid import Coord
from mechanics.travel.window import USUAL_WINDOW, Window, key_window, players_window


def players_map(world: World, around: Coord | None = None, size: int = USUAL_WINDOW) -> Card:
    window = players_window(world, around, size)
    if window is None and around:
        raise RuleError(f"The party knows nothing of the land around {around}. Leave out “around”.")
    if window is None:
        raise RuleError("The party's map is blank. It fills in once the GM uses /travel start.")
    return Card("The party's map", _whereabouts(window), *_picture(window), _pans(window, size, "map.pan"))


def key_map(world: World, around: Coord | None = None, size: int = USUAL_WINDOW) -> Card:
    window = key_window(world, around, size)
    if window is None:
        where = f" around {around}" if around else " yet"
        raise RuleError(f"There are no hexes{where}. Make some with /map generate or /map set.")
    return Card(
        "The GM's key",
        _whereabouts(window),
        *_picture(window),
        _pans(window, size, "map.pan_key"),
        start_button(world),
        accent=Accent.SECRET,
        private=True,
    )


def _whereabouts(window: Window) -> str:
    first, last = (Coord(window.columns[end], window.rows[end]) for end in (0, -1))
    hexes = f"Hex {first}." if first == last else f"Hexes {first} to {last}."
    return f"{hexes} The party is at {window.party}." if window.party else hexes


def _picture(window: Window) -> tuple[Picture, str]:
    """The picture, and the key to any names that it draws as numbers."""
    in_view = window.in_view
    hidden = {coord: secret for coord, secret in window.secrets.items() if coord in in_view}
    named = [hex.places for hex in in_view.values()] + [secret.places for secret in hidden.values()]
    key = Key(name for places in named for name in places)
    if key.text:
        hexes = {c: h.model_copy(update={"places": [*map(key.label, h.places)]}) for c, h in in_view.items()}
        secrets = {c: replace(s, places=[*map(key.label, s.places)]) for c, s in hidden.items()}
        window = replace(window, hexes=window.hexes | hexes, secrets=window.secrets | secrets)
    lands = sorted({"ocean" if hex.ocean else hex.habitat for hex in in_view.values()})
    return Picture(partial(draw_map, window), "map.png", f"A hex map showing {', '.join(lands)}."), key.text


def _pans(window: Window, size: int, action: str) -> list[Button]:
    """Not the bare directions, which move the party on the travel card."""
    return [Button(f"Pan {side}", action, str(to), size) for side, to in window.pans(size).items()]
