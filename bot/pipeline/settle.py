"""The end of a transaction: complete the reply, fit it to Discord, journal it and save."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace

from pydantic_core import to_json

from bot.pipeline.context import Context
from bot.pipeline.render import Message, render
from bot.pipeline.spent import spent_by
from bot.ui.card import INBOX, PLAY, Accent, Button, Card, note
from bot.ui.markup import bold, lines, mention
from mechanics.core.state.entities import Entity, Key
from mechanics.core.state.history import Footprint
from mechanics.core.state.settings import Settings
from mechanics.core.state.world import Edit, Fact
from storage.journal import Entry
from storage.notices import ANY_GM, Notice, Notices

UNREAD = Notice(ANY_GM, "inbox", True, "Something of yours has come up. It is in /gm inbox.")


@dataclass(frozen=True)
class Act:
    """What the journal needs to know of a call."""

    name: str
    reads: bool
    interaction: int
    at: int
    tap: str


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
    by_gm: bool = False
    stale: list[Key] = field(default_factory=list)  # entities whose shared cards must be redrawn
    undid: bool = False
    saved: bool = False
    used_up: Collection[str] = ()  # actions whose components come off the tapped message


def settle(ctx: Context, act: Act, card: Card) -> Settled:
    card.private |= ctx.touches_secret
    if ctx.located is None:
        return Settled([_outgoing(ctx, card)], saved=not act.reads and ctx.caller.guild is not None)
    world, roster = ctx.world, ctx.campaign.roster
    if not act.reads:
        for cog in ctx.registry.cogs:
            cog.after_action(world)
    edits = world.edits()
    if act.reads and (edits or ctx.dice.drawn):
        raise TypeError(f"{act.name} is declared to only read")

    gm_note, gm_buttons = _add_facts(ctx, card)
    for opened in ctx.registry.narrator.opened(world, world.facts):
        ctx.announce(opened)
    outgoing = [_outgoing(ctx, card), *(_outgoing(ctx, news, channel) for news, channel in ctx.announcements)]
    outgoing += [_outgoing(ctx, aside) for aside in ctx.asides]
    if gm_note and ctx.is_gm:
        aside = Card("For the GM", gm_note, gm_buttons, accent=Accent.SECRET, private=True)
        outgoing.append(_outgoing(ctx, aside))
    elif gm_note and roster.gm_channel:
        copy = render(Card("For the GM", gm_note, accent=Accent.SECRET))
        outgoing.append(Outgoing(copy, channel=roster.gm_channel, quiet=True))
    elif any(fact.urgent for fact in world.facts) and not ctx.is_gm:
        Notices(ctx.session, ctx.campaign.id).keep(UNREAD)

    saved = bool(edits or ctx.dice.drawn or ctx.noteworthy or gm_note)
    if saved:
        ctx.save(edits)
    if saved or not (act.reads or ctx.passing):
        entry = _entry(ctx, act, *(_told(ctx, card, gm_note) if saved else ()))
        ctx.journal.append(entry, act.interaction, edits, Footprint.of(world, edits))
    outgoing += _reminders(ctx, edits)
    return Settled(
        outgoing,
        ctx.campaign.id,
        ctx.is_gm,
        _stale(ctx, edits),
        undid=bool(ctx.reverses),
        saved=saved,
        used_up=ctx.used_up,
    )


def _stale(ctx: Context, edits: list[Edit]) -> list[Key]:
    world, hosts, stale = ctx.world, ctx.registry.hosts, []
    for key, *rows in edits:
        # Redrawing for a secret would show the table that something had been edited.
        if key.kind in ctx.registry.shared_cards and not all(row and world.read(row).hidden for row in rows):
            stale.append(key)
        if key.kind not in hosts:
            continue
        entity = world.get(Entity, key) or next(world.read(row) for row in rows if row)
        found = [host.key for find in hosts[key.kind] if (host := find(world, entity))]
        if found:  # most rolls have none, and so parse no row
            before, after = (world.read(row).in_view if row else None for row in rows)
            if before != after:
                stale += found
    return stale


def _reminders(ctx: Context, edits: list[Edit]) -> list[Outgoing]:
    """A mention for whoever the game has just come to wait on. It is the only message that notifies."""
    world = ctx.world
    if not edits or not world.one(Settings).reminders or ctx.here.prep or ctx.reverses:
        return []
    waits = {}
    for edit in edits:
        for cog in ctx.registry.cogs:
            wait = cog.reminder(world, world.get(Entity, edit.key))
            if wait and wait[0] != ctx.user and wait != cog.reminder(world, world.before(edit)):
                user, to = wait
                waits[user] = note(f"{mention(user)}, the table is waiting for you to {to}.", [PLAY])
    return [Outgoing(replace(render(card, ctx), notifies=user)) for user, card in waits.items()]


def _add_facts(ctx: Context, card: Card) -> tuple[str, list[Button]]:
    """Put the rules' facts on the card, and return what is for the GM alone."""
    world, narrator = ctx.world, ctx.registry.narrator
    if card.private and ctx.announcements:  # the table's news belongs on the card that the table sees
        card = ctx.announcements[0][0]
    for_gm_only = card.private and ctx.is_gm
    earlier = [fact for fact in world.earlier if not fact.for_gm]
    apart = set(map(id, earlier))
    shown = [fact for fact in world.facts if (for_gm_only or not fact.for_gm) and id(fact) not in apart]
    buttons = narrator.next_steps(world, shown)
    if ctx.is_gm:  # who is told at once
        buttons = [button for button in buttons if button is not INBOX]
    told = narrator.tell(world, shown)
    card.add(told, buttons)
    card.summary = card.summary and lines(card.summary, told)
    if earlier:
        _add_earlier(ctx, card, earlier)
    if not (secret := [fact for fact in world.facts if fact.for_gm and not for_gm_only]):
        return "", []
    for_them = [button for button in narrator.next_steps(world, secret) if button is not INBOX]
    return narrator.tell(world, secret), for_them


def _add_earlier(ctx: Context, card: Card, facts: list[Fact]) -> None:
    """What had been waiting is the table's news, even when this action is a secret."""
    narrator = ctx.registry.narrator
    if not (told := narrator.tell(ctx.world, facts)):
        return
    if card.private:
        ctx.announce(card := note())
    card.add(lines(bold("Before that"), told), narrator.next_steps(ctx.world, facts))
    card.summary = card.summary and lines(card.summary, told)


def _outgoing(ctx: Context, card: Card, channel: int | None = None) -> Outgoing:
    if not card.title and not card.blocks:  # its facts went elsewhere, and Discord refuses an empty card
        card.add("Done.")
    follows = card.follows.key if card.follows and not card.private else None
    return Outgoing(render(card, ctx), card.private, card.replaces, follows, channel)


def _entry(ctx: Context, act: Act, public: str = "", private: str = "", gm_note: str = "") -> Entry:
    return Entry(
        step=ctx.world.step,
        actor=ctx.user,
        by_gm=ctx.is_gm,
        at=act.at,
        action=act.name,
        public=public,
        private=private,
        gm_note=gm_note,
        dice=to_json(ctx.dice.drawn).decode(),
        recall=ctx.recall or spent_by(ctx),
        tap=act.tap,
        reverses=" ".join(map(str, ctx.reverses)),
    )


def _told(ctx: Context, card: Card, gm_note: str) -> Sequence[str]:
    """The journal's words: for everyone, for the caller and the GM, and for the GM's inbox."""
    if again := ctx.restates:
        return [
            lines(*texts) for texts in zip(*((e.public, e.private, e.gm_note) for e in again), strict=True)
        ]
    cards = [card, *(news for news, _ in ctx.announcements if news is not card)]
    # What the GM does in a prep channel stays out of the players' journal, announcements aside.
    hushed = [c for c in cards if (c.private and not c.public_summary) or (ctx.here.prep and c is card)]
    public = lines(*[c.summary or c.text for c in cards if c not in hushed])
    return public, lines(*[c.summary or c.text for c in hushed]), gm_note
