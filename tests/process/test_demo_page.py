"""`hearthward demo`, started as a user starts it, outside the checkout."""

import os
import re
import shutil
import socket
import subprocess
import sysconfig
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from bot.demo import tour
from bot.pipeline.delivery import tell
from tests.shortcuts import Snapshot

DEMO = [shutil.which("hearthward", path=sysconfig.get_path("scripts")), "demo"]
ROOT = Path(__file__).parents[2]
PHONE, DESKTOP = {"width": 390, "height": 844}, {"width": 1280, "height": 720}
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


@pytest.fixture(autouse=True)
def environment(monkeypatch):
    monkeypatch.setenv("PYTHONUTF8", "1")
    monkeypatch.setenv("PYTHONPATH", str(ROOT))  # this checkout, even if another is installed


def test_the_printed_evening_reaches_a_meal_rating(tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    done = subprocess.run([*DEMO, "--print"], cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stderr) == (0, "")
    story = r"types /faction tick.*Week 2.*types /harvest.*types /feast.*5d12 \+ 3d8 \+ 1d4.*Meal Rating \d+"
    assert re.search(story, done.stdout, re.DOTALL)
    assert re.search(
        "Minor Treant 1.*Swarm of Rats is defeated.*Swarm of Rats: 2 ingredients", done.stdout, re.S
    )
    adventure = "Wizard.*Guardian.*Dire Wolf is defeated.*Finish rest.*taken by Bram.*Bram takes level 2"
    assert re.search(adventure, done.stdout, re.S) and "Finish anyway" not in done.stdout
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("afresh", [False, True])
async def test_the_welcomes_suggestions_work_in_turn_and_alone(server, monkeypatch, afresh):
    refusals = []

    async def refuse(responder, sentence):
        refusals.append(sentence)
        await tell(responder, sentence)

    monkeypatch.setattr("bot.pipeline.run.tell", refuse)
    await tour.set_up_tour(server)
    start = Snapshot(server)
    for name, *steps in tour.TOUR.values():
        if afresh:
            start.restore()
        person, reply = server.people[name], None
        for step in steps:
            reply = await (person(step) if step.startswith("/") else person.tap(reply, step))
            assert refusals == [], step


def test_the_printed_tour_is_short_and_leads_with_play():
    rows = tour.listing(tour.FIRST).splitlines()
    assert rows[0].endswith(" /play") and len(rows) < 10
    assert len(tour.listing(tour.TOUR).splitlines()) > len(tour.TOUR)


def test_a_port_in_use_gets_one_sentence(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        flags = ["--empty", "--no-browser", "--port", str(port)]
        done = subprocess.run([*DEMO, *flags], cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stderr) == (
        2,
        f"Can't serve the demo on port {port}; try another --port.\n",
    )


class Tab:
    def __init__(self, page):
        self.page = page
        self.channel = page.locator("#channel-message-list")
        self.last = self.channel.locator("> article").last
        self.box = page.locator("#channel-composer-input")

    def settle(self):
        self.page.wait_for_function("() => window.simcordPreview?.ready && !simcordPreview.awaitingRevision")

    def paste(self, line):
        self.settle()
        self.box.fill("")
        self.page.evaluate("line => navigator.clipboard.writeText(line)", line)
        self.box.press("ControlOrMeta+V")
        self.box.press("Enter")

    def choose(self, command):
        self.settle()
        self.box.press_sequentially(command)
        expect(self.page.locator(".command-entry").first).to_contain_text(command)
        self.page.keyboard.press("Enter")
        expect(self.page.locator("[data-command-chip]")).to_be_visible()

    def button(self, label):
        self.settle()
        return self.channel.get_by_role("button", name=label, exact=True).last

    def view_as(self, person):
        self.settle()
        self.page.get_by_label("Viewing as").select_option(label=person)
        self.settle()


@pytest.fixture(scope="module")
def started(tmp_path_factory):
    """One demo and one browser for all the tabs, which leave each other's parts of the campaign alone."""
    if not CHROMIUM:
        pytest.skip("needs chromium on PATH")
    folder = tmp_path_factory.mktemp("demo")
    settings = os.environ | {"TMPDIR": str(folder), "PYTHONUTF8": "1", "PYTHONPATH": str(ROOT)}
    with subprocess.Popen(
        [*DEMO, "--no-browser"], cwd=folder, stdout=subprocess.PIPE, encoding="utf-8", env=settings
    ) as demo:
        try:
            yield re.search(r"http://127\.0\.0\.1:\S+", demo.stdout.readline())[0]
        finally:
            demo.terminate()


@pytest.fixture
def open_tab(started):
    expect.set_options(timeout=60_000)
    errors = []
    with sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=CHROMIUM, args=QUIET)

        def open_as(person, size=PHONE):
            page = browser.new_page(viewport=size, permissions=["clipboard-read", "clipboard-write"])
            page.on("pageerror", lambda error: errors.append(error))
            page.goto(started)
            tab = Tab(page)
            tab.view_as(person)
            return tab

        yield open_as
    assert errors == []


def test_cards_are_played_by_picking_and_tapping(open_tab):
    tab = open_tab("GM", DESKTOP)
    page, channel = tab.page, tab.channel

    def send(command):
        tab.choose(command)
        page.locator("#send-message").click()

    def add(ingredient):
        tab.button("Add ingredients").click()
        expect(channel).to_contain_text("put in?")  # until then, the last menu is another card's
        channel.get_by_role("combobox").last.click()
        page.get_by_role("option", name=ingredient).click()
        page.get_by_role("button", name="Apply").click()
        expect(channel).to_contain_text(f"adds {ingredient}")

    send("/faction tick")
    tab.button("Advance week").click()
    expect(channel).to_contain_text("Week 2")
    expect(channel).to_contain_text("The Drowned Court")

    tab.view_as("Mira's player")
    expect(channel).not_to_contain_text("The Drowned Court")
    expect(channel).to_contain_text("Week 2")
    send("/harvest")
    expect(channel).to_contain_text("Mira forages")
    send("/feast")
    add("Direbear meat")
    tab.view_as("Tobin's player")
    add("Mushroom caps")
    tab.view_as("Mira's player")
    tab.button("Cook it all").click()
    expect(channel).to_contain_text("Meal Rating")
    other = open_tab("GM")
    tab.button("Eat").click()
    expect(channel).to_contain_text("Eaten by Mira")
    expect(other.channel).to_contain_text("Eaten by Mira")


def test_a_pasted_line_runs_as_the_viewer_and_a_slip_is_explained(open_tab):
    tab = open_tab("Tobin's player")
    tab.paste("/play")
    expect(tab.last).to_contain_text(re.compile("Tobin's player used /play.*Only you can see this", re.S))
    tab.paste("/roll trait: strength difficulty: hard")
    expect(tab.last).to_contain_text("must be a whole number")
    expect(tab.box).to_have_value("/roll trait: strength difficulty: hard")
    tab.paste(" /roll  trait:Strength label: lifting the gate")
    expect(tab.last).to_contain_text(re.compile("used /roll.*Tobin.*lifting the gate", re.S))
    expect(tab.box).to_have_value("")
    tab.paste("Shall we /roll for it?")
    expect(tab.last).to_contain_text(re.compile("Tobin's player.*Shall we /roll for it", re.S))
    tab.paste("/character build")
    tab.button("Suggest the rest").click()
    tab.button("Name them").click()
    expect(tab.page.locator("#modal-root")).to_contain_text("First Experience")

    tab = open_tab("Mira's player")
    expect(tab.channel).to_contain_text("lifting the gate")
    expect(tab.channel).not_to_contain_text(re.compile("Tobin's player used /play|must be a whole number"))


@pytest.mark.parametrize("size", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_replies_and_options_are_in_view_even_after_a_reload(open_tab, size):
    tab = open_tab("Mira's player", size)
    for line, words in (("/help", "used /help"), ("/party", "used /party"), ("/help", "used /help")):
        tab.paste(line)
        expect(tab.last.get_by_text(words)).to_be_in_viewport()
    tab.paste("/roll trait: agility label: after the help")
    expect(tab.last.get_by_text("after the help")).to_be_in_viewport()

    tab.page.reload()
    expect(tab.page.locator("#viewer-picker option:checked")).to_have_text("Mira's player")
    expect(tab.last.get_by_text("after the help")).to_be_in_viewport()

    tab.choose("/faction create")
    option = tab.page.locator(".command-option-input").first
    option.fill("The Wardens of the Marsh Road")
    assert option.evaluate("box => box.scrollWidth <= box.clientWidth + 1")


def test_a_reply_is_shown_to_someone_reading_far_back(open_tab):
    tab = open_tab("Tobin's player")
    for number in range(51):  # one more than the page holds
        tab.settle()
        tab.box.fill(f"Aside {number}")
        tab.box.press("Enter")
        expect(tab.box).to_have_value("")
    tab.page.reload()
    expect(tab.channel.get_by_text("Aside 50")).to_be_in_viewport()
    tab.settle()
    tab.page.get_by_role("button", name="Load earlier messages").click()
    expect(tab.channel).not_to_contain_text("Aside 50")
    tab.paste("/party")
    expect(tab.last.get_by_text("used /party")).to_be_in_viewport()


def test_the_odds_of_a_fight_arrive(open_tab):
    tab = open_tab("GM")
    tab.paste("/odds fight encounter: Toll at the ford")
    expect(tab.last).to_contain_text(re.compile(r"Victory \d+%.*After a short rest", re.S))
