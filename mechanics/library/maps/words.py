"""A hex in a few words and quoted labels, as a Text Mapper line or a grid's cell has it."""

import html
import re
from typing import Any

from mechanics.core.errors import RuleError
from mechanics.core.text import fold, named
from mechanics.library.cells import short
from mechanics.library.maps.draft import Draft
from mechanics.library.maps.terrain import BLIGHTS, OCEAN, RIVERS, ROADS, SITES, terrain_of
from mechanics.travel.atlas import Ground, Hex, Land, Place
from mechanics.travel.editing import MOST_PER_HEX

MOST_WORDS = 30
LONGEST = 10_000  # five names, each with every character spelt as an entity

# After a label come its size and any SVG transforms, which only matter to a drawing.
_LABEL = re.compile(r'(?:\b([a-z]{1,20})=)?["“]([^"“”]*)["”]')
_STYLED_LABEL = re.compile(_LABEL.pattern + r"\s*[0-9]*(?:\s*[a-z]{1,20}\([^()]*\))*")
_ENTITY = re.compile(r"&#?\w{1,8};")
_STATED = re.compile(r"(terrain|blight|danger-d|ground)-?([0-9]{1,9}|(?<=ground-)[a-z]+)")
_SCALES = {
    "terrain": ("terrain", (1, 2, 3, 4)),
    "blight": ("blight", (0, 1, 2)),
    "danger-d": ("encounter_die", (4, 6, 8)),
    "ground": ("ground", tuple(Ground)),
}
_FLAGS = {"sanctuary": "sanctuary"} | dict.fromkeys(ROADS, "road") | dict.fromkeys(RIVERS, "river")
_OPEN_SEA = "open-sea"  # for ocean whose habitat is not Aquatic
_ALWAYS_HELD = {"habitat", "ocean", "road", "river", "places"}


def _stated(name: str, typed: str) -> dict[str, Any]:
    field, values = _SCALES[name]
    if (value := next((value for value in values if str(value) == typed), None)) is None:
        raise RuleError(f"“{typed[:20]}” is not a {name.removesuffix('-d')}: {', '.join(map(str, values))}.")
    return {field: value}


def read_land(draft: Draft, text: str) -> tuple[dict[str, Any], list[str]]:
    """The fields that some words set, and the sites among them, such as a tower."""
    fields: dict[str, Any] = {}
    lands, sites, strange = [], [], []
    if len(words := re.findall(r"[^\s,;/|():+&]+", text)) > MOST_WORDS:
        raise RuleError(f"It has more than {MOST_WORDS} words for its land.")
    for typed in words:
        word = fold(typed).strip(".")
        if stated := _STATED.fullmatch(f"terrain-{word}" if word.isdigit() else word):
            fields |= _stated(*stated.groups())
        elif word in _FLAGS:
            fields[_FLAGS[word]] = True
        elif word == _OPEN_SEA:
            fields["ocean"] = True
        elif word in BLIGHTS:
            fields.setdefault("blight", 1)
        elif terrain := terrain_of(word):
            lands.append((terrain, word))
        elif word not in SITES and word.strip("-"):
            strange.append(typed)
        if word in SITES:
            sites.append(word)
    if strange and not lands:
        raise RuleError(f"“{' '.join(strange)[:40]}” is no terrain that I know. Use a word such as forest.")
    draft.pass_over("Words", *strange)
    if lands:
        terrain, word = min(lands)
        fields = {"habitat": terrain.habitat, "ocean": terrain.land == OCEAN} | fields
        if word != terrain.land:
            draft.taken[word[:40], terrain.land] += 1
    return fields, sites


def with_places(hex: Hex, places: list[Place]) -> Hex:
    for place in places:
        if not named(place.name, hex.places):
            hex.places.append(place)
        if len(hex.places) > MOST_PER_HEX:
            raise RuleError(f"A hex has room for {MOST_PER_HEX} places.")
    return hex


def site_places(sites: list[str]) -> list[Place]:
    return [Place(name=site.replace("-", " ").capitalize()) for site in sites]


def read_hex(draft: Draft, text: str, styled: bool) -> Hex:
    if len(text) > LONGEST:
        raise RuleError(f"It is longer than {LONGEST} characters.")
    pattern = _STYLED_LABEL if styled else _LABEL
    words = pattern.sub(" ", text)
    if re.search('["“”]', words):
        raise RuleError("A label's quotation mark is missing.")
    fields, sites = read_land(draft, words)
    places, notes = [], []
    for tag, quoted in pattern.findall(text):
        if not fold(label := _ENTITY.sub(lambda entity: html.unescape(entity[0]), quoted)):
            continue
        if tag in ("", "name", "secret"):
            places.append(Place(name=short(label), hidden=tag == "secret"))
        else:
            notes.append(label if tag == "note" else f"{tag}: {label}")
    if notes:
        fields["note"] = "\n".join(notes)
    hex = with_places(Hex(**fields), places or site_places(sites))
    if "habitat" not in fields:
        draft.taken["no terrain", hex.habitat] += 1
    draft.tells_secrets |= any(place.hidden for place in places)
    # A file with ratings is written for this game, so what it leaves unsaid is not there.
    draft.holds |= {*_ALWAYS_HELD, *fields, *([*Land.model_fields, "encounter_die"] * ("terrain" in fields))}
    return hex


def land_words(hex: Hex) -> list[str]:
    """All but its habitat, road and river."""
    words = (
        f"terrain-{hex.terrain}",
        hex.ocean and hex.habitat != "aquatic" and _OPEN_SEA,
        hex.blight and f"blight-{hex.blight}",
        hex.sanctuary and not hex.firelit and "sanctuary",
        hex.ground and f"ground-{hex.ground}",
        hex.encounter_die != 6 and f"danger-d{hex.encounter_die}",
    )
    return [word for word in words if isinstance(word, str)]


def land_name(hex: Hex) -> str:
    return OCEAN if hex.ocean and hex.habitat == "aquatic" else hex.habitat


def label(place: Place) -> str:
    """Text Mapper copies a label into SVG as it stands, so markup is spelt as entities."""
    name = re.sub('[&<>"“”=]', lambda mark: f"&#{ord(mark[0])};", place.name)
    return f'{"secret=" * place.hidden}"{name}"'
