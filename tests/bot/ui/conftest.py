import pytest
from PIL import features

from bot.ui import direction, fonts, lettering

CACHES = (
    fonts._installed,
    fonts.font_for,
    fonts.opened,
    direction.shaper,
    lettering.is_plain,
    lettering.text_width,
)


def forget():
    for cache in CACHES:
        cache.cache_clear()


@pytest.fixture
def host(monkeypatch):
    """Call it to take away the host's fonts, its shaper or both."""

    def change(*, fonts_in=None, shaper=True):
        if fonts_in is not None:
            monkeypatch.setattr(fonts, "folders", lambda: fonts_in)
        if not shaper:
            monkeypatch.setattr(features, "check", lambda feature: False)
            monkeypatch.setattr("PIL.ImageFont.core.HAVE_RAQM", False)
        forget()

    forget()
    yield change
    forget()


@pytest.fixture
def bare(host):
    host(fonts_in=[], shaper=False)


@pytest.fixture
def noto():
    wanted = {"notosanscjk", "notosansarabic", "notocoloremoji"}
    if not (direction.shaper() and wanted <= fonts._installed().keys()):
        pytest.skip("needs the fonts and FriBiDi named in docs/setup.md")
