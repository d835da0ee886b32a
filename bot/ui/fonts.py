"""Which font draws a letter: Roboto, which is a dependency, or else one of the host's.

The host's fonts are not looked for until a name needs one. Pillow holds the GIL while it uses a font, so
threads may share them.
"""

import os
import re
import unicodedata
from contextlib import suppress
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path

from PIL import ImageFont

# Families are file names, in lower case and without punctuation. Noto's are found by the script's name.
_EMOJI = ("notocoloremoji", "applecoloremoji", "seguiemj", "notoemoji")
_CJK = (
    *("notosanscjk", "notosanscjkjp", "notosanscjksc", "notosanscjkkr"),
    *("hiraginosansgb", "applesdgothicneo"),  # macOS
    *("msyh", "yugothm", "malgun"),  # Windows
)
_GENERAL = (
    *("notosans", "notosanssymbols", "notosanssymbols2", "notosansmath"),
    *("segoeui", "nirmala", "leelawui", "ebrima", "seguisym"),  # Windows
    *("arialunicode", "applesymbols"),  # macOS
    "dejavusans",
)
_STYLE = re.compile(r"-(regular|vf)$|\[.*\]$|[-_ ]")
_SIZES = (64, 109)  # a font of bitmaps opens only at its own size, and Noto's emoji are the second
_NO_SUCH_LETTER = "\U0010ffff"


def roboto(bold: bool) -> str:
    return str(files("font_roboto").joinpath("files", f"Roboto-{'Bold' if bold else 'Regular'}.ttf"))


def folders() -> list[Path]:
    """Where Linux, macOS and Windows keep fonts."""
    home = os.environ.get("HOME", "")
    places = [
        *(Path(base, "share/fonts") for base in ("/usr", "/usr/local", "/run/current-system/sw")),
        *(Path(base, "Library/Fonts") for base in ("/System", "/", home)),
        Path(os.environ.get("XDG_DATA_HOME") or Path(home, ".local/share"), "fonts"),
        Path(home, ".fonts"),
        Path(os.environ.get("WINDIR", ""), "Fonts"),
        Path(os.environ.get("LOCALAPPDATA", ""), "Microsoft/Windows/Fonts"),
    ]
    return [place for place in places if place.is_absolute()]


@cache
def _installed() -> dict[str, str]:
    """Each family's file. A bold one's family ends in "bold"."""
    paths = [Path(at, name) for top in folders() for at, _, names in os.walk(top) for name in names]
    fonts = sorted(path for path in paths if path.suffix.lower() in (".ttf", ".otf", ".ttc"))
    return {_STYLE.sub("", path.stem.lower()): str(path) for path in fonts}


def _open(path: str, layout: ImageFont.Layout | None) -> ImageFont.FreeTypeFont:
    with suppress(OSError):
        return ImageFont.FreeTypeFont(path, _SIZES[0], layout_engine=layout)
    return ImageFont.FreeTypeFont(path, _SIZES[1], layout_engine=layout)


@lru_cache(maxsize=24)
def opened(path: str) -> ImageFont.FreeTypeFont:
    """A font at one large size. Its letters are reduced to fit, since each size would cost its own memory."""
    font = _open(path, None)
    with suppress(OSError, ValueError):  # a variable font may start out thin
        font.set_variation_by_name("Regular")
    return font


def _ink(font: ImageFont.FreeTypeFont, letter: str) -> bytes:
    return bytes(font.getmask(letter, "L"))


@lru_cache(maxsize=8)
def _probe(path: str) -> tuple[ImageFont.FreeTypeFont, bytes]:
    """A font that does no shaping, and the box that it draws for a letter it lacks."""
    font = _open(path, ImageFont.Layout.BASIC)
    return font, _ink(font, _NO_SUCH_LETTER)


@lru_cache(maxsize=8192)
def _has(path: str, letter: str) -> bool:
    try:
        font, box = _probe(path)
        ink = _ink(font, letter)
    except OSError:  # a damaged file, or a format that FreeType can't draw
        return False
    return ink != box and any(ink)


def _families(letter: str, emoji: bool) -> list[str]:
    name = re.sub("[ -]", "", unicodedata.name(letter, "").lower())
    own = [f"noto{style}{name[:end]}" for style in ("sans", "serif") for end in range(len(name), 1, -1)]
    if emoji:
        return [*_EMOJI, *_GENERAL]
    if unicodedata.east_asian_width(letter) in "WFH":
        return [*own, *_CJK, *_GENERAL]
    return [*own, *_GENERAL, *_CJK, *_EMOJI]


@lru_cache(maxsize=4096)
def font_for(letters: str, bold: bool, emoji: bool) -> str | None:
    """The file of a font that has all of a letter and its marks."""
    if not emoji and (letters.isascii() or all(_has(roboto(bold), letter) for letter in letters)):
        return roboto(bold)
    installed = _installed()
    for family in _families(letters[0], emoji):
        for path in map(installed.get, [family + "bold"] * bold + [family]):
            if path and all(_has(path, letter) for letter in letters):
                return path
    return None
