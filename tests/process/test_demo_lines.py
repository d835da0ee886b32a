"""Commands pasted into the demo's page."""

import discord
import pytest

from bot import Config, create_bot
from bot.demo import lines, tour
from mechanics.core.errors import RuleError

PEOPLE = {"Player": 1, "Mira's player": 2}


@pytest.fixture(scope="module")
def commands():
    return create_bot(Config()).pipeline.registry.commands


async def test_every_example_and_stop_on_the_tour_reads_as_the_tests_run_it(server):
    examples = [
        command.usage
        for command in server.commands.values()
        if not any(option.type is discord.Attachment and option.required for option in command.options)
    ]
    stops = [step for steps in (tour.TOUR | tour.OWN).values() for step in steps if step.startswith("/")]
    for line in examples + stops:
        assert lines.read(line, server.commands, {"Player": server.tobin}) == server.parse(line)


@pytest.mark.parametrize(
    ("line", "name", "options"),
    [
        ("  /ROLL\tTrait :Agility\n difficulty:+12 \n", "roll", {"trait": "agility", "difficulty": 12}),
        (
            "`/faction  create name: Eel\u00a0Men secret: true`",
            "faction create",
            {"name": "Eel Men", "secret": True},
        ),
        ("/faction create name: Eels secret: FALSE", "faction create", {"name": "Eels", "secret": False}),
        (
            "/hunt clue text: Text: at 10:30, a warning: run",
            "hunt clue",
            {"text": "Text: at 10:30, a warning: run"},
        ),
        (
            "/character assign character: Pell user: mira's player",
            "character assign",
            {"character": "Pell", "user": 2},
        ),
    ],
)
def test_spacing_and_capitals_do_not_matter(commands, line, name, options):
    assert lines.is_command(line)
    assert lines.read(line, commands, PEOPLE) == (name, options)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("/atack target: Marsh wolf", "no command called “/atack”. Did you mean /attack"),
        ("/zzzz", "Try /play or /help"),
        ("/faction", "needs another word: /faction "),
        ("/faction tik", "Did you mean /faction tick"),
        ("/roll agility", "can't place “agility”"),
        ("/play now", "can't place “now”"),
        ("/roll colour: red", "no option called “colour”. It takes"),
        ("/faction create name: Eels secert: True", "Did you mean “secret”"),
        ("/roll difficulty: hard", "must be a whole number, not “hard”"),
        ("/roll difficulty: 99999", "must be from"),
        ("/roll difficulty:", "needs a value"),
        ("/roll difficulty: 5 difficulty: 6", "given twice"),
        ("/roll trait: luck", "must be agility, "),
        ("/faction create name: Eels secret: maybe", "True or False"),
        ("/faction create", "needs “name”.\nFor example: /faction create name: "),
        ("/faction create name: " + "e" * 500, "at most"),
        ("/character assign character: Pell user: @Nobody", "must be @Player or @Mira's player"),
        ("/campaign import file: road.json", "pick it from the list"),
        ("/play\n/help", "one command at a time"),
    ],
)
def test_a_slip_is_named(commands, line, words):
    with pytest.raises(RuleError, match=words):
        lines.read(line, commands, PEOPLE)


@pytest.mark.parametrize("line", ["hello", "try /play", "/", "// aside", "1/2", "/2 of it"])
def test_chat_is_not_a_command(line):
    assert not lines.is_command(line)
