"""What holds for every interaction: once only, none lost, answered in time, and honest about faults."""

import copy
import logging

import pytest

from bot.demo.table import as_read, open_table
from bot.pipeline import respond
from bot.pipeline.custom_id import Tap
from bot.pipeline.render import render
from bot.ui.card import Card
from bot.ui.markup import bold, heading, small, to_markdown
from mechanics.core.characters import money
from mechanics.core.errors import RuleError
from tests.declared import ACTIONS
from tests.helpers import query, refused, seen_by, shows, state


class Overlap:
    """Sends interactions without waiting for each, which SimCord otherwise does."""

    def __init__(self, table):
        self.env = table.env

    async def __aenter__(self):
        async def at_once(**_):
            pass

        self.env._settle_internal = at_once

    async def __aexit__(self, *_):
        del self.env._settle_internal
        await self.env.settle()


async def test_200_commands_at_once_lose_no_update(table):
    async with Overlap(table):
        sent = [await (table.mira, table.gm)[n % 2]("/gold gain character: Mira") for n in range(200)]
    assert all(reply.result.acknowledged for reply in sent)
    shows(await table.mira("/character show"), "Gold 2 chests, 1 handful")


@pytest.mark.parametrize("restart", [False, True])
async def test_an_interaction_delivered_twice_applies_once(table, restart):
    backend, emitted = table.env.backend, []
    emit = backend.emit

    def twice(event, payload, **options):
        if event == "INTERACTION_CREATE":
            emitted.append(copy.deepcopy(payload))
            emit(event, copy.deepcopy(payload), **options)
        emit(event, payload, **options)

    backend.emit = twice
    await table.mira("/stress mark")
    backend.emit = emit
    if restart:
        await table.restart()
    emit("INTERACTION_CREATE", emitted[0])
    await table.env.settle()
    shows(await table.mira("/character show"), "Stress 1/6")


async def test_two_taps_at_once_leave_the_card_showing_both(table):
    card = await table.gm("/rest short")
    async with Overlap(table):
        await table.mira.pick(card, "Prepare")
        await table.tobin.pick(card, "Repair armor")
    shows(card, "Mira: Prepare", "Tobin: Repair armor")


async def test_a_late_answer_keeps_its_visibility(table, monkeypatch):
    monkeypatch.setattr(respond, "PATIENCE", 0)
    public = await table.mira("/hope gain")
    assert public.result.response is None and [post.private for post in public.posts] == [False]
    assert "Hope 3/6" in seen_by(table, table.tobin)
    await refused(table, table.mira("/hope spend amount: 9"), "has 3")
    rest = await table.gm("/rest short")
    await table.mira.pick(rest, "Prepare")
    shows(rest, "Mira: Prepare")
    await table.tobin.tap(rest, "Finish rest")
    assert "Only the GM" in seen_by(table, table.tobin) and "Only the GM" not in seen_by(table, table.mira)


async def test_an_expired_interaction_is_not_committed(table, monkeypatch):
    monkeypatch.setattr(respond, "PATIENCE", 0)
    table.may_go_unanswered, before = True, state(table)
    table.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    await table.mira("/hope gain")
    assert state(table) == before


async def test_a_fault_changes_nothing_and_gives_a_reference_that_is_logged(
    table, faults, monkeypatch, caplog
):
    def broken(world, character, coins):
        character.coins += coins
        raise ValueError("".join(["a sec", "ret"]))

    monkeypatch.setattr(money, "earn", broken)
    with caplog.at_level(logging.ERROR):
        reply = await refused(table, table.mira("/gold gain"), "Reference")
    assert reply.text.rstrip(".").split()[-1] in caplog.text and "a secret" not in caplog.text + reply.text
    faults.pop()


async def test_each_user_has_their_own_allowance(tmp_path):
    async with open_table(tmp_path, commands_per_minute=2) as table:
        for _ in range(2):
            shows(await table.mira("/roll"), "Total")
        await refused(table, table.mira("/roll"), "more than 2")
        shows(await table.tobin("/roll"), "Total")


async def test_an_old_button_cannot_reach_the_channels_next_campaign(table):
    rest = await table.gm("/rest short")
    await table.gm("/campaign unbind")
    await table.gm("/campaign create name: Another")
    await refused(table, table.gm.tap(rest, "Finish rest"), "no longer played")


@pytest.mark.parametrize("custom_id", ["", "junk", "2|rest.finish|1||rest:1.1", "1|unheard.of|1|"])
def test_an_unknown_button_is_refused(custom_id):
    with pytest.raises(RuleError, match="doesn't know"):
        Tap.decode(custom_id, ACTIONS)


async def test_a_deleted_card_does_not_stop_the_action(table):
    rest = await table.gm("/rest short")
    table.env.backend.delete_message(table.channel.id, rest.message.id)
    shows(await table.mira("/rest move move: prepare"), "Mira picks Prepare")
    shows(await table.gm("/rest short"), "Mira: Prepare")


async def test_a_card_posted_again_retires_the_old_one(table):
    first, second = await table.gm("/rest short"), await table.mira("/rest short")
    assert first.deleted and second.buttons
    assert len(query(table, "SELECT * FROM cards")) == 1


@pytest.mark.parametrize(
    "typed",
    [
        "# big",
        "-# small",
        "> quote",
        "1. list",
        "**b** _i_ ~~s~~ ||x|| `c`",
        "[a](https://b.example)",
        "\\",
        "<@1>",
    ],
)
def test_users_text_reads_as_typed(typed):
    for text in (typed, bold(typed), small(typed)):
        assert as_read(to_markdown(text)) == typed
    assert to_markdown(typed) != typed


async def test_text_past_the_limit_is_cut_and_attached_whole():
    message = render(Card("Title", "*😀" * 3000, "the end"))
    texts = [part["content"] for part in message.view.to_components()[0]["components"] if "content" in part]
    assert sum(len(text.encode("utf-16-le")) // 2 for text in texts) <= 4000 and texts[-1] == "the end"
    assert "*😀" * 3000 in message.attachments[0].data.decode()


@pytest.mark.parametrize("unit", ["*", "😀", "*😀", small("#") + "\n", heading("-") + "\n"])
def test_text_that_is_short_until_it_is_escaped_still_fits(unit):
    for length in range(800, 4001, 100):
        message = render(Card("", unit * (length // len(unit))))
        text = message.view.to_components()[0]["components"][0]["content"]
        assert len(text.encode("utf-16-le")) // 2 <= 4000


async def test_a_refused_form_hands_back_what_was_typed_as_text(table):
    form = await table.gm.tap(await table.gm("/encounter create name: Den"), "Where it waits")
    refusal = await refused(table, table.gm.fill(form, at="0909", environment="**Old** Weir"))
    assert refusal.text.count("**Old** Weir") == 1
    form = await table.gm.tap(await table.gm("/encounter show encounter: Den"), "Where it waits")
    await refused(
        table, table.gm.fill(form, at="0909", environment="Raging River"), "You wrote “Raging River”."
    )
