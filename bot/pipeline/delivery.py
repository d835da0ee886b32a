"""What is saved is shown: in the reply, in the channel, or at its owner's next command."""

import logging
from contextlib import suppress

import discord

from bot.pipeline.doubt import UncertainError
from bot.pipeline.faults import logged
from bot.pipeline.reach import remedy_for
from bot.pipeline.registry import Registry
from bot.pipeline.render import render
from bot.pipeline.respond import FAILURES, ExpiredError, Responder
from bot.pipeline.settle import UNREAD, Outgoing, Settled
from bot.pipeline.shared_cards import LostCardError, Place, SharedCards, post_to
from bot.ui.card import INBOX, Accent, Card, note
from bot.ui.markup import channel_link, lines, small
from mechanics.core.errors import RuleError
from mechanics.core.state.entities import Key
from storage.database import Database
from storage.notices import ANY_GM, Notice, Notices
from storage.posts import Post
from storage.session import Session

log = logging.getLogger(__name__)

_UNSENT = (*FAILURES, ExpiredError, UncertainError)


class Delivery:
    """One interaction's messages."""

    def __init__(
        self,
        interaction: discord.Interaction,
        responder: Responder,
        database: Database,
        cards: SharedCards,
        place: Place,
    ) -> None:
        self._interaction, self._responder = interaction, responder
        self._database, self._cards, self._place = database, cards, place

    async def send(self, settled: Settled, registry: Registry) -> None:
        source, stale, campaign = self._interaction.message, set(settled.stale), self._place.campaign
        fresh, replaced = {}, False
        if settled.used_up and source and source.flags.ephemeral:
            # Only the answer itself can edit a private message, so the reply has to follow it.
            replaced = True
            if not (settled.outgoing[0].private and settled.outgoing[0].replaces):
                await self._responder.take_off(settled.used_up)
        with self._cards.sending(campaign) as contested:
            for number, outgoing in enumerate(settled.outgoing):
                post = await self._post(outgoing, settled, f"{self._interaction.id}.{number}")
                in_place = bool(post and source and post.message == source.id)
                replaced |= in_place
                if post and outgoing.follows:
                    if not in_place:
                        fresh[outgoing.follows] = post
                    stale.discard(outgoing.follows)
                    if contested() or self._cards.is_redrawing(campaign, outgoing.follows):
                        stale.add(outgoing.follows)
        if settled.used_up and not replaced:
            await self._responder.take_off(settled.used_up)
        for key, post in fresh.items():
            await self._cards.posted(self._place, key, post, registry.shared_cards[key.kind].typed_into)
        # A paced card may wait, so it goes last.
        for key in sorted(stale, key=lambda key: registry.shared_cards[key.kind].paced):
            await self._refresh(key, registry, settled.undid)

    async def send_notices(self) -> None:
        """Each is taken before it is sent, so that it is never told twice."""

        def take(session: Session) -> list[Notice]:
            ctx = self._place.context(session)
            return Notices(session, ctx.campaign.id).take(ctx.user, ctx.is_gm) if ctx.located else []

        for notice in await self._database.change(self._place.guild, take):
            try:
                card = Card("", notice.text, [INBOX] * (notice.mark == UNREAD.mark), accent=Accent.SECRET)
                await self._responder.send(render(card), private=True)
            except UncertainError:
                pass
            except _UNSENT:
                await self._keep(notice)

    async def _post(self, outgoing: Outgoing, settled: Settled, mark: str) -> Post | None:
        here = self._interaction.channel_id or 0
        try:
            if outgoing.channel:
                return await post_to(self._interaction.client, outgoing.channel, outgoing.message)
            shown = await self._responder.send(
                outgoing.message, private=outgoing.private, replace=outgoing.replaces
            )
            return Post(here, shown) if shown else None
        except RuleError as refusal:
            await tell(self._responder, str(refusal))
            return None
        except Exception as error:
            remedy, fault = remedy_for(error), error
            reference = f" Reference: {logged(error)}." if _is_ours(error) else ""
        if outgoing.quiet:  # the caller must not learn of it
            await self._tell_the_gm(outgoing.channel or here, "copy your inbox to", remedy)
        elif outgoing.channel or not settled.saved:
            where = f" in {channel_link(outgoing.channel)}" if outgoing.channel else ""
            kept = " The result is saved, and is in /journal." * settled.saved
            await tell(
                self._responder, f"I could not post a message{where}.{kept} {remedy}{reference}".strip()
            )
            if remedy and outgoing.channel and not settled.by_gm:
                await self._tell_the_gm(outgoing.channel, "post in", remedy)
        else:
            return await self._rescue(outgoing, settled, mark, certain=not isinstance(fault, UncertainError))
        return None

    async def _rescue(self, outgoing: Outgoing, settled: Settled, mark: str, certain: bool) -> Post | None:
        """Show a saved result whose reply failed. One that may have been shown is never posted again."""
        log.warning("Discord did not take a reply, so it goes to the channel or waits for its owner")
        here = self._interaction.channel_id or 0
        if certain and not outgoing.private:
            try:
                return await post_to(self._interaction.client, here, outgoing.message)
            except Exception as error:
                if remedy := remedy_for(error):
                    await self._tell_the_gm(here, "post in", remedy)
        if not outgoing.message.notifies:
            did = "did not show" if certain else "may not have shown"
            text = lines(
                small(f"Discord {did} this earlier reply. What it says is saved."), outgoing.message.text
            )
            await self._keep(Notice(self._interaction.user.id, mark, settled.by_gm, text))
        return None

    async def _refresh(self, key: Key, registry: Registry, undid: bool) -> None:
        shared = registry.shared_cards[key.kind]
        try:
            await self._cards.refresh(
                self._place, key, undid=undid, paced=shared.paced, trusted=bool(shared.if_lost)
            )
        except LostCardError as lost:
            if shared.if_lost:
                await tell(self._responder, shared.if_lost)
            if remedy := remedy_for(lost.cause):
                await self._tell_the_gm(lost.channel, "keep a card current in", remedy)

    async def _tell_the_gm(self, channel: int, doing: str, remedy: str) -> None:
        text = f"I could not {doing} {channel_link(channel)}. {remedy or 'Discord was not answering.'}"
        await self._keep(Notice(ANY_GM, f"channel {channel}", True, text))

    async def _keep(self, notice: Notice) -> None:
        if not self._place.campaign:
            return
        await self._database.change(
            self._place.guild, lambda s: Notices(s, self._place.campaign).keep(notice)
        )


def _is_ours(error: Exception) -> bool:
    """Whether the bot is at fault, and not Discord or the server's settings."""
    if isinstance(error, discord.HTTPException):
        return error.status == 400 and not remedy_for(error)
    return not isinstance(error, _UNSENT)


async def tell(responder: Responder, sentence: str) -> None:
    """A private sentence, if Discord will still take one."""
    with suppress(*_UNSENT):
        await responder.send(render(note(sentence)), private=True)
