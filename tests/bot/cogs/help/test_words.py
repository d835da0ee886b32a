"""The vocabulary, the topics and the rulings name only what is real."""

import re

import pytest

from bot import Config, create_bot
from bot.cogs.help import cards, loading, rulings
from bot.cogs.help.links import Links
from bot.cogs.help.terms import stem
from bot.cogs.help.topics import TOPICS
from bot.cogs.help.vocabulary import vocabulary
from bot.pipeline.render import MOST_CHARACTERS
from bot.ui.markup import to_markdown


@pytest.fixture(scope="module")
def commands():
    return {listing.name: listing for listing in loading.listings(create_bot(Config()).pipeline.registry)}


def test_the_vocabulary_names_only_real_commands_and_every_page(commands):
    assert vocabulary().commands.keys() <= commands.keys()
    assert sorted(vocabulary().rules) == rulings.page_names()


def test_the_vocabulary_covers_what_a_newcomer_looks_for(commands):
    """That is all that a player can use, each topic's steps, and something under every top-level command."""
    covered = vocabulary().commands.keys()
    wanted = {name for name, command in commands.items() if not command.gm_only}
    assert wanted.union(*(topic.steps for topic in TOPICS.values())) - covered == set()
    assert {commands[name].root for name in covered} == {command.root for command in commands.values()}


def test_each_topic_has_three_steps_of_its_own(commands):
    for title, topic in TOPICS.items():
        assert [commands[name].topic for name in topic.steps] == [title] * 3


@pytest.mark.parametrize("forms", ["move moves moved moving", "use uses used using", "ally allies", "d6 3d8"])
def test_a_words_forms_are_one(forms):
    assert len(set(map(stem, forms.split()))) == 1


def test_a_page_is_cut_into_rows_paragraphs_and_items():
    page = (
        "# Omens\n\n| Sign | Command | Cost |\n|---|---|---|\n| A [crow](crow.md) | `/omen` | 1 \\| 2 |\n\n"
        "## Reading\n\nWrite it\nso:\n\n```text\none\n\ntwo\n```\n\n- First\n  item\n- Second\n"
    )
    assert [(passage.heading, passage.text) for passage in rulings.read("omens", page)] == [
        ("A crow", "`/omen`\nCost: 1 | 2"),
        ("Reading", "Write it so:\n`one`\n`two`"),
        ("Reading", "First item"),
        ("Reading", "Second"),
    ]


@pytest.mark.parametrize("name", rulings.page_names())
def test_every_page_of_rulings_fits_on_cards_with_no_markdown_showing(commands, name):
    links = Links(commands, dict.fromkeys((command.split()[0] for command in commands), 10**19))
    passages = rulings.passages(name)
    for page in range(1, len(passages) // cards.PASSAGES_A_PAGE + 2):
        markdown = to_markdown(cards.rules(passages, page, links).text)
        assert len(markdown) <= MOST_CHARACTERS
        assert not re.search(r"\\[`*]|\]\(|\|---", re.sub(r"(?<!\\)`[^`]+`", "", markdown)), markdown
