"""`hearthward demo`, started as a user starts it, outside the checkout."""

import os
import re
import shutil
import subprocess
import sysconfig

import pytest

from bot.demo import tour
from bot.pipeline.delivery import tell
from tests.shortcuts import Snapshot

DEMO = [shutil.which("hearthward", path=sysconfig.get_path("scripts")), "demo"]
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


@pytest.fixture(autouse=True)
def environment(monkeypatch):
    monkeypatch.setenv("PYTHONUTF8", "1")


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


@pytest.fixture
def address(tmp_path):
    with subprocess.Popen(
        [*DEMO, "--no-browser"],
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        encoding="utf-8",
        env=os.environ | {"TMPDIR": str(tmp_path)},
    ) as demo:
        try:
            yield re.search(r"http://(127\.0\.0\.1|localhost):\S+", demo.stdout.readline())[0]
        finally:
            demo.terminate()


@pytest.mark.skipif(not CHROMIUM, reason="needs chromium on PATH")
def test_the_page_plays_as_its_welcome_says(address):
    playwright = pytest.importorskip("playwright.sync_api", reason="needs playwright")
    expect = playwright.expect
    expect.set_options(timeout=30_000)
    with playwright.sync_playwright() as driver:
        page = driver.chromium.launch(executable_path=CHROMIUM, args=QUIET).new_page()
        page.goto(address)
        channel = page.locator("#channel-message-list")

        def settle():
            expect(page.locator("#preview-app")).to_have_attribute("aria-busy", "false")

        def send(command):
            settle()
            page.locator("#channel-composer-input").press_sequentially(command)
            expect(page.locator(".command-entry").first).to_contain_text(command)
            page.keyboard.press("Enter")
            expect(page.locator("[data-command-chip]")).to_be_visible()
            page.locator("#send-message").click()

        def tap(label):
            settle()
            channel.get_by_role("button", name=label, exact=True).click()

        def view_as(person):
            settle()
            page.get_by_label("Viewing as").select_option(label=person)

        def add(ingredient):
            tap("Add ingredients")
            expect(channel).to_contain_text("put in?")  # until then, the last menu is the welcome card's
            channel.get_by_role("combobox").last.click()
            page.get_by_role("option", name=ingredient).click()
            page.get_by_role("button", name="Apply").click()
            expect(channel).to_contain_text(f"adds {ingredient}")

        send("/faction tick")
        tap("Advance week")
        expect(channel).to_contain_text("Week 2")
        expect(channel).to_contain_text("The Drowned Court")

        view_as("Mira's player")
        expect(channel).not_to_contain_text("The Drowned Court")
        expect(channel).to_contain_text("Week 2")
        send("/harvest")
        expect(channel).to_contain_text("Mira forages")
        send("/feast")
        add("Direbear meat")
        view_as("Tobin's player")
        add("Mushroom caps")
        view_as("Mira's player")
        tap("Cook it all")
        expect(channel).to_contain_text("Meal Rating")
        tap("Eat")
        expect(channel).to_contain_text("Eaten by Mira")
