"""The end of a transaction: complete the reply, fit it to Discord, journal it and save."""

import json
from dataclasses import dataclass, field

import discord

from bot.cards.card import INBOX, Accent, Card
from bot.cards.facts import next_steps, tell
from bot.cards.markup import lines
from bot.pipeline.context import Context
from bot.pipeline.handlers import SHARED_CARDS, Handler
from bot.pipeline.render import Message, render
from mechanics.core.entities import Key
from mechanics.core.world import Edit
from mechanics.play.aftermath import follow_up
from storage.entities import EntityStore
from storage.journal import Entry


@dataclass(frozen=True)
class Outgoing:
    message: Message
    private: bool = False
    replaces: bool = False
    follows: Key | None = None
    channel: int | None = None  # somewhere other than where the interaction came from
    quiet: bool = False  # the caller must not learn of it, even if it fails


@dataclass
class Settled:
    """Everything to send once the transaction has committed."""

    outgoing: list[Outgoing]
    campaign: int = 0
    stale: list[Key] = field(default_factory=list)  # entities whose shared cards must be redrawn
    undid: bool = False
    saved: bool = False


def settle(ctx: Context, handler: Handler, card: Card, interaction: discord.Interaction) -> Settled:
    card.private |= ctx.touches_secret
    if ctx.located is None:
        return Settled([_outgoing(ctx, card)])
    world, roster = ctx.world, ctx.campaign.roster
    if not handler.reads:
        follow_up(world)
    edits = world.edits()
    if handler.reads and (edits or ctx.dice.drawn):
        raise TypeError(f"{handler.name} is declared to only read")

    gm_note = _add_facts(ctx, card)
    outgoing = [_outgoing(ctx, card), *(_outgoing(ctx, news, channel) for news, channel in ctx.announcements)]
    outgoing += [_outgoing(ctx, aside) for aside in ctx.asides]
    if gm_note and ctx.is_gm:
        outgoing.append(_outgoing(ctx, Card("For the GM", gm_note, accent=Accent.SECRET, private=True)))
    elif gm_note and roster.gm_channel:
        copy = render(Card("For the GM", gm_note, accent=Accent.SECRET))
        outgoing.append(Outgoing(copy, channel=roster.gm_channel, quiet=True))

    saved = bool(edits or ctx.dice.drawn or ctx.noteworthy or gm_note)
    if saved:
        _record(ctx, handler, card, gm_note, edits, interaction)
    stale = [edit.key for edit in edits if edit.key.kind in SHARED_CARDS]
    return Settled(outgoing, ctx.campaign.id, stale, undid=not ctx.undoable, saved=saved)


def _add_facts(ctx: Context, card: Card) -> str:
    """Put the rules' facts on the card, and return what is for the GM alone."""
    world = ctx.world
    if card.private and ctx.announcements:  # the table's news belongs on the card that the table sees
        card = ctx.announcements[0][0]
    for_gm_only = card.private and ctx.is_gm
    shown = [fact for fact in world.facts if for_gm_only or not fact.for_gm]
    steps = {
        (b.action, b.label, *map(str, b.arguments)): b for fact in shown for b in next_steps(fact, world)
    }
    buttons = list(steps.values())
    if ctx.gm_notes and not ctx.is_gm:
        buttons = [*(button for button in buttons if button.action != "gm.inbox"), INBOX]
    told = tell(world, shown)
    card.add(told, buttons)
    card.summary = card.summary and lines(card.summary, told)
    return lines(*ctx.gm_notes, tell(world, (f for f in world.facts if f.for_gm and not for_gm_only)))


def _outgoing(ctx: Context, card: Card, channel: int | None = None) -> Outgoing:
    follows = card.follows.key if card.follows and not card.private else None
    return Outgoing(render(card, ctx), card.private, card.replaces, follows, channel)


def _record(
    ctx: Context,
    handler: Handler,
    card: Card,
    gm_note: str,
    edits: list[Edit],
    interaction: discord.Interaction,
) -> None:
    cards = [card, *(news for news, _ in ctx.announcements if news is not card)]
    # What the GM does in a prep channel stays out of the players' journal, announcements aside.
    hushed = [c for c in cards if (c.private and not c.public_summary) or (ctx.here.prep and c is card)]
    entry = Entry(
        step=ctx.world.step,
        actor=ctx.user,
        by_gm=ctx.is_gm,
        at=int(interaction.created_at.timestamp()),
        action=handler.name,
        public=lines(*(c.summary or c.text for c in cards if c not in hushed)),
        private=lines(*(c.summary or c.text for c in hushed)),
        gm_note=gm_note,
        dice=json.dumps(ctx.dice.drawn, separators=(",", ":")),
    )
    EntityStore(ctx.connection, ctx.campaign.id).save(edits)
    ctx.journal.append(entry, interaction.id, edits if ctx.undoable else [])
