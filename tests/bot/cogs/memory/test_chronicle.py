import re
import subprocess
import sys
from base64 import b64decode
from html.parser import HTMLParser

import pytest

from bot.cogs.memory.chronicle.figures import MOST_PICTURES
from bot.ui.hypertext import to_html
from bot.ui.markup import bold, channel_link, clip, code, heading, lines, mention, raw, small
from mechanics.faction.factions import Faction
from tests.bot.cogs.memory.helpers import cook, fell, note, store
from tests.helpers import refused, state
from tests.process.test_demo_page import CHROMIUM, QUIET
from tests.shortcuts import Snapshot
from tests.walks.scenes import PLANTED, SECRET, play

HOSTILE = """</title></style><script>x()</script>"><img src=x onerror=x()>{{7*7}}&lt;<@1>."""
TAGS = {
    *("html", "head", "meta", "title", "style", "body", "header", "nav", "main", "footer", "section", "a"),
    *("article", "h1", "h2", "h3", "p", "b", "s", "strong", "small", "br", "bdi", "details", "summary"),
    *("figure", "figcaption", "img"),
}


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.html, self.tags, self.text = html, [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data

    @property
    def pictures(self):
        return [attributes for tag, attributes in self.tags if tag == "img"]


async def chronicle(person, edition=""):
    reply = await person("/session chronicle", **{"edition": edition} if edition else {})
    assert reply.private == (edition == "gm")
    (file,) = reply.files.values()
    return Page(file.decode())


async def an_evening(table):
    await fell(table, "Ogre")
    await cook(table)
    await table.mira("/dice expression: d6 for the bridge")
    await table.gm("/session end")


async def test_the_chronicle_holds_the_story_map_web_cookbook_party_and_notes(sample):
    store(sample, [note("Ysolde", "Keeps the ferry.", "npc")])
    await an_evening(sample)
    await sample.mira("/dice expression: d6 taken back")
    await sample.mira("/stress mark amount: 3")
    await sample.mira("/undo")
    before, page = state(sample), await chronicle(sample.mira)
    for words in ("Defeated: Ogre", "Game session 2", "Ferry chowder", "Marsh guide", "Keeps the ferry."):
        assert words in page.text
    assert re.search("<details>.*for the bridge.*</details>", page.html, re.DOTALL)
    assert "Stress 5/6" not in page.text and "<@" not in page.text
    hexes, points, web = page.pictures
    assert "hex map" in hexes["alt"] and "Old Mill" in points["alt"] and "Nemeses" in web["alt"]
    for picture in page.pictures:
        assert b64decode(picture["src"].removeprefix("data:image/png;base64,")).startswith(b"\x89PNG")
    assert state(sample) == before


async def test_a_bare_campaign_leaves_out_what_it_lacks(table):
    page = await chronicle(table.mira)
    assert [attributes["href"] for tag, attributes in page.tags if tag == "a"] == ["#story", "#party"]


async def test_only_the_gm_gets_the_gms_edition(sample):
    await play(sample, PLANTED)
    store(sample, [note("", "The duke is a heron.", secret=True)])
    await refused(sample, sample.mira("/session chronicle edition: gm"), "Only the GM")
    text = (await chronicle(sample.gm, "gm")).text
    for words in ("The duke is a heron.", "The Drowned Court", "answers to a bell", SECRET):
        assert words in text and words not in (await chronicle(sample.gm)).text


async def test_campaigns_that_differ_only_in_secrets_give_players_the_same_bytes(sample):
    start = Snapshot(sample)
    start.restore()  # which also winds the dice back
    await an_evening(sample)
    plain = await chronicle(sample.mira)
    start.restore()
    await play(sample, PLANTED)
    store(sample, [note(SECRET, SECRET, secret=True), note(SECRET, SECRET, "npc", secret=True)])
    Snapshot(sample).restore()
    await an_evening(sample)
    await play(sample, f"/adversary hp adversary: {SECRET} amount: 9\n/countdown tick countdown: {SECRET}")
    assert (await chronicle(sample.mira)).html == plain.html == (await chronicle(sample.gm)).html


async def plant_hostile_names(table):
    store(table, [note(HOSTILE, HOSTILE)])
    await table.gm("/campaign rename", name=HOSTILE)
    await table.mira("/character set", rename=HOSTILE)
    await table.gm("/faction create", name=HOSTILE, description=HOSTILE)
    await table.gm("/faction relate other: Reed Folk rank: 1", faction=HOSTILE)
    await table.gm("/point add secret: False", name=HOSTILE)
    await table.gm("/map place add hex: 0202", name=HOSTILE)
    await table.gm("/cookbook edit recipe: Ferry chowder", rename=HOSTILE, method=HOSTILE)
    await table.gm("/character create", name="W" * 100)
    await table.gm("/adversary edit adversary: Marsh wolf", rename=f"Dire {HOSTILE}")
    await table.gm("/adversary hp amount: 9", adversary=f"Dire {HOSTILE}")
    assert not table.was_refused()


@pytest.mark.parametrize("edition", ["players", "gm"])
async def test_hostile_names_stay_text(sample, edition):
    await plant_hostile_names(sample)
    page = await chronicle(sample.gm, edition)
    assert {tag for tag, _ in page.tags} <= TAGS and page.text.count(HOSTILE) > 12
    known = {"lang", "charset", "http-equiv", "content", "name", "class", "id", "dir", "href", "alt", "src"}
    assert {name for _, attributes in page.tags for name in attributes} <= known
    addresses = [value for _, held in page.tags for name, value in held.items() if name in ("href", "src")]
    assert all(address.startswith(("#", "data:image/png;base64,")) for address in addresses)
    assert "content=\"default-src 'none'; img-src data:;" in page.html


@pytest.mark.skipif(not CHROMIUM, reason="needs chromium on PATH")
async def test_a_phone_shows_it_styled_and_no_wider_than_its_screen(sample):
    playwright = pytest.importorskip("playwright.async_api", reason="needs playwright")
    await plant_hostile_names(sample)
    html = (await chronicle(sample.gm, "gm")).html
    async with playwright.async_playwright() as driver:
        browser = await driver.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        page, complaints = await browser.new_page(viewport={"width": 360, "height": 700}), []
        page.on("console", lambda message: complaints.append(message.text))
        await page.set_content(html)
        await page.locator("summary").click()
        assert await page.evaluate("document.documentElement.scrollWidth") == 360
        assert await page.evaluate("[...document.images].every(image => image.naturalWidth > 0)")
        assert complaints == []


@pytest.mark.parametrize(
    ("text", "html"),
    [
        (f"{mention(7)} and {mention(8)} in {channel_link(9)}", "&lt;Mira&gt; and someone in a channel"),
        (raw("<@&5>") + raw(" ") + raw("<t:86400:f>") + code(" /roll"), "a role 2 January 1970 /roll"),
        (
            lines(heading("A"), small(bold("b") + " & c")),
            "<strong>A</strong><br><small><b>b</b> &amp; c</small>",
        ),
        ("שרה לוי, ليلى 2/6", "<bdi>שרה לוי</bdi>, <bdi>ليلى</bdi> 2/6"),
        (clip(bold("cut short"), 5) + "<@7>", "cut…&lt;@7&gt;"),
    ],
)
def test_a_cards_text_becomes_html(text, html):
    assert to_html(text, {7: "<Mira>"}) == html


async def test_a_wide_map_takes_several_sheets_and_a_vast_one_says_that_it_runs_on(table):
    for hex in ("0101", "2001", "2020"):
        await table.gm(f"/map set hex: {hex} habitat: forest")
    page = await chronicle(table.gm, "gm")
    assert len(page.pictures) == 3 and "runs on" not in page.text
    for hex in ("4040", "6060", "8080", "9999"):
        await table.gm(f"/map set hex: {hex} habitat: forest")
    page = await chronicle(table.gm, "gm")
    assert len(page.pictures) == MOST_PICTURES and "runs on" in page.text
    assert (await chronicle(table.mira)).pictures == []


async def test_many_factions_take_several_pages(table):
    store(table, [Faction(name=f"House {n}") for n in range(Faction.most)])
    page = await chronicle(table.mira)
    assert len({picture["src"] for picture in page.pictures}) == len(page.pictures) > 1


def test_the_template_library_waits_for_the_first_chronicle():
    check = "import sys, bot; bot.create_bot(bot.Config()); sys.exit('jinja2' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0
