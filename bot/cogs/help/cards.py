"""The cards of `/help`."""

from collections.abc import Collection, Sequence

from bot.cogs.campaign.cards.welcome import GUIDES
from bot.cogs.help.links import Links
from bot.cogs.help.rulings import Passage
from bot.cogs.help.search import Answer, Named
from bot.cogs.help.topics import TOPICS, Listing
from bot.ui.buttons import mark
from bot.ui.card import Accent, Block, Button, Card, Choice, Form, Menu, Question, Style, page_of
from bot.ui.markup import bold, clip, code, dotted, heading, lines, raw, small
from mechanics.play.systems import System

NOTICE = (
    "Hearthward is Daggerheart™ Compatible. It includes materials from the "
    + raw("[Daggerheart System Reference Document 2.0](https://www.daggerheart.com/srd/)")
    + ", © Critical Role, LLC, created by Darrington Press and used under the "
    + raw("[Darrington Press Community Gaming License](https://darringtonpress.com/license/)")
    + ". We restated them as data and code; there are no earlier modifications by others. "
    "Neither Critical Role nor Darrington Press endorses this project."
)

ASK = Button("Ask a question", "help.ask")
COMMANDS_A_PAGE, PASSAGES_A_PAGE = 8, 6
_QUOTED = 450  # characters of a ruling among other answers
_BASICS = ("/character build", "/roll", "/attack", "/rest short", "/board show", "/undo")


def _card(title: str, *blocks: Block | None) -> Card:
    return Card(title, *blocks, accent=Accent.HEARTH, private=True)


def _menu(current: str = "", first: Collection[str] = ()) -> Menu:
    topics = sorted(TOPICS, key=lambda topic: topic not in first)
    choices = [Choice(topic, topic, TOPICS[topic].about, topic == current) for topic in topics]
    return Menu("Every command, by topic", choices, "help.topic")


def contents(systems: list[System] | None, for_gm: bool, links: Links) -> Card:
    """`systems` is None outside a campaign."""
    play = f"{links.to('/play')} shows what you can do now, as buttons. It is the one command to know."
    if systems is None:
        lead, buttons = f"{play} It needs a campaign: start one with {links.to('/campaign create')}.", [ASK]
        more = f"{links.to('/roll')} and {links.to('/dice')} work without one."
    else:
        lead, buttons = play, [Button("Play", "play.open", style=Style.PRIMARY), ASK]
        firsts = {s: GUIDES[s].for_gm if for_gm else GUIDES[s].for_players for s in systems}
        more = lines(
            bold("This campaign uses") if systems else None,
            *(f"{system}: {links.to(usage)}" for system, usage in firsts.items()),
            bold("In any campaign"),
            dotted(*map(links.to, _BASICS)),
        )
    menu = _menu(first=[GUIDES[system].topic for system in systems or ()])
    return _card("Hearthward", lead, buttons, more, menu, [Button("Privacy", "privacy.show")], small(NOTICE))


def question_form() -> Form:
    hint = "In your own words, such as “how do I heal?”"
    return Form("Ask a question", [Question("topic", "What do you want to do?", hint=hint)], "help.search")


def _name(command: Listing, links: Links) -> str:
    name = links.to(f"/{command.name}") if command.usage.startswith("/") else code(command.usage)
    return name + " (GM)" * command.gm_only


def _command(command: Listing, links: Links) -> str:
    example = small(code(command.usage)) if ": " in command.usage else None
    return lines(_name(command, links), command.description, example)


def topic(title: str, commands: Sequence[Listing], page: int, links: Links) -> Card:
    """A topic, or a top-level command with all that are under it."""
    steps = TOPICS[title].steps if title in TOPICS and page == 1 else {}
    named = {command.name: command for command in commands}
    opening = [f"{step}: {_name(named[name], links)}" for name, step in steps.items() if name in named]
    shown, turns = page_of(commands, page, COMMANDS_A_PAGE, "help.page", title)
    return _card(
        title,
        lines(*(f"{bold(number)} · {step}" for number, step in enumerate(opening, 1))),
        heading("Commands") if opening else None,
        *(_command(command, links) for command in shown),
        [*turns, ASK],
        _menu(title),
    )


def command(shown: Listing, siblings: Sequence[Listing], links: Links) -> Card:
    return _card(
        f"/{shown.name}",
        _command(shown, links),
        small(lines(*(f"{code(name)} {about}" for name, about in shown.options.items()))),
        lines(bold("See also"), dotted(*(_name(other, links) for other in siblings))) if siblings else None,
        [Button(shown.topic, "help.page", shown.topic, 1), ASK],
    )


def _answer(answer: Answer, links: Links) -> str:
    if isinstance(answer, Listing):
        return _command(answer, links)
    if isinstance(answer, Named):
        return lines(links.to("/lookup"), f"Read about {bold(answer.name)}.")
    return lines(
        bold(links.rich(answer.heading.replace("**", ""))),
        clip(links.rich(answer.text), _QUOTED),
        small(f"From the rules: {answer.page_title}"),
    )


def _read_on(answer: Passage | Named) -> Button:
    if isinstance(answer, Named):
        return Button(f"Look up {answer.name}", "help.lookup", mark(answer.name))
    page = answer.number // PASSAGES_A_PAGE + 1
    return Button(f"Rules: {answer.page.replace('-', ' ').capitalize()}", "help.rules", answer.page, page)


def answers(question: str, found: Sequence[Answer], links: Links) -> Card:
    nothing = "I found nothing for that. Try other words for what you want to do, or pick a topic."
    return _card(
        f"“{question}”",
        *([_answer(answer, links) for answer in found] or [nothing]),
        [*(_read_on(answer) for answer in found if not isinstance(answer, Listing)), ASK],
        _menu(),
    )


def rules(passages: Sequence[Passage], page: int, links: Links) -> Card:
    shown, turns = page_of(passages, page, PASSAGES_A_PAGE, "help.rules", passages[0].page)
    told, section = [], ""
    for passage in shown:
        subject = passage.subject and bold(links.rich(passage.subject.replace("**", "")))
        opens = heading(passage.section) if passage.section != section else None
        told.append(lines(opens, subject, links.rich(passage.text)))
        section = passage.section
    return _card(f"Rules: {passages[0].page_title}", *told, [*turns, ASK], _menu())
