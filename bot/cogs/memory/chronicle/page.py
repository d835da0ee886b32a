"""The chronicle as HTML that loads nothing and runs nothing."""

from base64 import b64encode
from collections.abc import Mapping, Sequence
from functools import cache
from hashlib import sha256
from importlib.resources import files
from typing import TYPE_CHECKING

from bot.cogs.help.cards import NOTICE
from bot.cogs.memory.chronicle.contents import Contents
from bot.ui.hypertext import date_words, to_html

if TYPE_CHECKING:
    from jinja2 import Template


def _read(name: str) -> str:
    return files(__package__).joinpath(name).read_text(encoding="utf-8")


def _base64(data: bytes) -> str:
    return b64encode(data).decode()


def _dates(times: Sequence[int]) -> str:
    return " to ".join(dict.fromkeys(map(date_words, times)))


@cache
def _template() -> "Template":
    import jinja2  # on first use, since most processes never write a chronicle

    environment = jinja2.Environment(
        autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters |= {"base64": _base64, "dates": _dates}
    return environment.from_string(_read("chronicle.html"))


def write_page(campaign: str, contents: Contents, people: Mapping[int, str]) -> str:
    from markupsafe import Markup

    style = _read("chronicle.css")
    return _template().render(
        campaign=campaign,
        contents=contents,
        notice=NOTICE,
        marked=lambda text: Markup(to_html(text, people)),
        style=Markup(style),
        style_hash=_base64(sha256(style.encode()).digest()),
    )
