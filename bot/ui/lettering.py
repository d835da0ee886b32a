"""A line of text in any mix of scripts: its fonts, its width and its ink."""

import math
import unicodedata
from contextlib import suppress
from functools import lru_cache
from itertools import groupby
from typing import Literal, NamedTuple

import regex
from PIL import Image, ImageDraw, ImageFont

from bot.ui import direction, fonts

SCALE = 2  # pixels drawn for each one kept

_CLUSTER = regex.compile(r"\X")
_INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\s]")
_DIRECTIONAL = regex.compile(r"\p{Bidi_Control}")
_EMOJI = regex.compile(r"\p{Emoji_Presentation}(?!\ufe0e)|\p{Emoji}[\ufe0f\u20e3\p{Emoji_Modifier}]")
_UNSHAPED = regex.compile(
    r"[\p{Latin}\p{Greek}\p{Cyrillic}\p{Armenian}\p{Georgian}\p{Han}\p{Kana}\p{Hira}\p{Hangul}\p{Common}]\ufe0f?"
)
_HAN, _KANA, _HANGUL = map(regex.compile, (r"\p{Han}", r"[\p{Kana}\p{Hira}]", r"\p{Hangul}"))


class Run(NamedTuple):
    """Letters that share a font and a direction."""

    text: str
    font: str
    direction: Literal["ltr", "rtl"] | None
    language: str | None

    def width(self, size: int) -> float:
        font = fonts.opened(self.font)
        return font.getlength(self.text, direction=self.direction, language=self.language) * size / font.size


def clusters(text: str) -> list[str]:
    """What a reader takes for single letters, each with its marks."""
    return _CLUSTER.findall(text)


def is_emoji(cluster: str) -> bool:
    return bool(_EMOJI.match(cluster))


def _font_of(cluster: str, bold: bool) -> str | None:
    letters = _INVISIBLE.sub("", cluster)
    if letters and not _UNSHAPED.fullmatch(cluster) and not direction.shaper():
        return None
    return fonts.font_for(letters, bold, is_emoji(cluster))


def can_draw(text: str) -> bool:
    """Whether this host has the fonts for it, and the shaper if its script needs one."""
    return text.isascii() or all(_font_of(c, True) for c in clusters(unicodedata.normalize("NFC", text)))


def _language(text: str) -> str | None:
    """A guess, since Japanese, Korean and Chinese write some of the same characters differently."""
    han = "".join(_HAN.findall(text))
    if not han or not direction.shaper():
        return None
    if _HANGUL.search(text):
        return "ko"
    for codec, language in () if _KANA.search(text) else (("gb2312", "zh-Hans"), ("big5", "zh-Hant")):
        with suppress(UnicodeEncodeError):
            han.encode(codec)
            return language
    return "ja"


def runs(text: str, bold: bool = False) -> list[Run]:
    """A line's runs, from left to right."""
    text = unicodedata.normalize("NFC", text)
    levels, language = direction.levels(text), _language(text)
    letters = [
        (levels[found.start()], _font_of(found[0], bold) or fonts.roboto(bold), found[0])
        for found in _CLUSTER.finditer(text)
        if not _DIRECTIONAL.match(found[0])
    ]
    pieces = []
    for (level, font), group in groupby(letters, lambda letter: letter[:2]):
        words = "".join(letter[2] for letter in group)
        if not direction.shaper():
            words = "".join(c for c in words if c == " " or not _INVISIBLE.match(c))
        pieces.append((level, Run(words, font, "rtl" if level % 2 else None, language)))
    return direction.left_to_right(pieces)


@lru_cache(maxsize=32)
def plain_font(size: int, bold: bool) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(fonts.roboto(bold), size * SCALE)


@lru_cache(maxsize=2048)
def is_plain(text: str) -> bool:
    """Whether Roboto draws it as it stands."""
    return text.isascii() or all(
        len(c) == 1 and (c == " " or not _INVISIBLE.match(c)) and _font_of(c, True) == fonts.roboto(True)
        for c in clusters(text)
    )


@lru_cache(maxsize=2048)
def text_width(text: str, size: int, bold: bool = False) -> float:
    if is_plain(text):
        return plain_font(size, bold).getlength(text) / SCALE
    return sum(run.width(size) for run in runs(text, bold))


def write(
    image: Image.Image, start: tuple[float, float], text: str, size: int, color: str, bold: bool
) -> None:
    """Draw a line that is not plain, from the left end of its baseline."""
    x, y = start
    for run in runs(text, bold):
        font = fonts.opened(run.font)
        left, top, right, bottom = font.getbbox(run.text, "RGBA", run.direction, None, run.language, 0, "ls")
        if right > left and bottom > top:
            # An emoji's soft edge is already blended with black, and a letter's is not.
            backing = "#00000000" if is_emoji(run.text) else f"{color}00"
            tile = Image.new("RGBA", (math.ceil(right - left), math.ceil(bottom - top)), backing)
            ImageDraw.Draw(tile).text(
                (-left, -top),
                run.text,
                color,
                font,
                "ls",
                direction=run.direction,
                language=run.language,
                embedded_color=True,
            )
            share = size * SCALE / font.size
            tile = tile.resize((math.ceil(tile.width * share), math.ceil(tile.height * share)))
            image.paste(tile, (round(x * SCALE + left * share), round(y * SCALE + top * share)), tile)
        x += run.width(size)
