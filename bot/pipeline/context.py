"""What a handler is given: who is asking, and the campaign they are in."""

from copy import copy, deepcopy
from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self, TypeVar

import discord
from pydantic_core import to_json

from bot.pipeline.reach import missing
from bot.ui.card import Card, note
from mechanics.core.characters.character import Character
from mechanics.core.characters.party import active_character, characters_of
from mechanics.core.dice.source import Dice, WatchedDice
from mechanics.core.errors import RuleError
from mechanics.core.state.entities import Entity
from mechanics.core.state.formats import current_format
from mechanics.core.state.title import Title
from mechanics.core.state.world import Edit, Row, World
from mechanics.core.text import listed, namesake
from mechanics.kinds import KINDS
from storage.campaigns import WHOLE_SERVER, Campaign, Located, Server
from storage.entities import EntityStore
from storage.journal import Entry, Journal
from storage.session import Rehearsal, Session

if TYPE_CHECKING:
    from bot.pipeline.registry import Registry


E = TypeVar("E", bound=Entity)
_NO_CHARACTER = "You need a character for that. /play builds one, or a name is enough: /character create."
_TITLE = f"{Title.kind}:0"


class Access(Enum):
    ANYONE = "Anyone"  # needs no campaign
    TABLE = "Anyone in the campaign's channel"
    PLAYER = "Players and the GM"
    GM = "The GM"


def roles_of(person: discord.abc.User) -> frozenset[int]:
    """As the interaction gave them. `Member.roles` leaves out any that the bot has not cached."""
    return frozenset(getattr(person, "_roles", ()))


@dataclass(frozen=True)
class Caller:
    user: int
    name: str  # as the server shows it
    guild: int | None
    channel: int
    parent: int | None  # of a thread
    category: int | None
    roles: frozenset[int]
    manages_server: bool
    on_private_card: bool  # they tapped a message that only they can see
    interaction: discord.Interaction

    @classmethod
    def of(cls, interaction: discord.Interaction) -> Self:
        channel = interaction.channel
        parent = channel.parent_id if isinstance(channel, discord.Thread) else None
        outer = interaction.client.get_channel(parent) if parent else channel
        return cls(
            user=interaction.user.id,
            name=interaction.user.display_name,
            guild=interaction.guild_id,
            channel=interaction.channel_id or 0,
            parent=parent,
            category=getattr(outer, "category_id", None),
            roles=roles_of(interaction.user),
            interaction=interaction,
            on_private_card=bool(interaction.message and interaction.message.flags.ephemeral),
            manages_server=interaction.permissions.manage_guild or interaction.permissions.administrator,
        )

    @property
    def places(self) -> list[int]:
        """Where a campaign could be bound, from the narrowest to the widest."""
        return [
            place for place in (self.channel, self.parent, self.category, WHOLE_SERVER) if place is not None
        ]

    @property
    def out_of_reach(self) -> str:
        """What stops the bot from posting and editing here by itself, if anything."""
        steps = missing(self.interaction)
        return f"To mend that, {listed(steps)}." if steps else ""

    @property
    def host(self) -> int | None:
        """Whoever owns the bot's application."""
        if (application := self.interaction.client.application) is None:
            return None
        return application.team.owner_id if application.team else application.owner.id

    def runs(self, campaign: Campaign) -> bool:
        return self.user in campaign.roster.gms or not self.roles.isdisjoint(campaign.roster.gm_roles)


class Context:
    def __init__(
        self, registry: "Registry", session: Session, caller: Caller, dice: Dice, interaction: int
    ) -> None:
        self.registry = registry
        self.session = session
        self.caller = caller
        self.user = caller.user
        self.dice = WatchedDice(dice)
        self.located: Located | None = (
            self.server.locate(caller.places, interaction, registry.preloads) if caller.guild else None
        )
        self.announcements: list[tuple[Card, int | None]] = []  # each with its channel, if not this one
        self.asides: list[Card] = []  # further private cards for the caller

        self.touches_secret = False  # makes the reply private, whatever the handler returns
        self.recall = ""  # something typed, for autocomplete to offer this person again
        self.reverses: list[int] = []  # the steps that an undo takes back
        self.restates: list[Entry] = []  # what a redo puts back in the journal
        self.noteworthy = False  # journal it even if no entity changed
        self.passing = False  # no action of the caller's as far as undo goes, such as reading the inbox
        self.used_up: set[str] = set()

    @cached_property
    def server(self) -> Server:
        if self.caller.guild is None:
            raise RuleError("Campaigns are played in a server's channels. Here you can use /roll and /dice.")
        return Server(self.session, self.caller.guild)

    @property
    def here(self) -> Located:
        if self.located is None:
            raise RuleError("This channel has no campaign. Start one with /campaign create.")
        return self.located

    @property
    def campaign(self) -> Campaign:
        return self.here.campaign

    @cached_property
    def world(self) -> World:
        world = World(
            KINDS,
            EntityStore(self.session, self.campaign.id),
            self.dice,
            self.here.last_step + 1,
            self.dice.aside(),
            self.session.pause,
        )
        title = Row(_TITLE, 0, current_format(), to_json({"name": self.campaign.name}).decode())
        if self.here.preloaded is None:
            world.seed([title])
        else:
            world.seed([title, *self.here.preloaded], whole_kinds=self.registry.preloads)
        return world

    def stored(self, kinds: list[str]) -> list[Row]:
        """Rows as they are saved, for a worker to read."""
        return EntityStore(self.session, self.campaign.id).by_kind(kinds)

    def matching(self, cls: type[E], typed: str, count: int) -> list[E]:
        """For autocomplete: the first that the caller may know of, without reading a large kind whole."""
        for most in (count, cls.most):  # the second time only if secrets crowded the first out
            keys = EntityStore(self.session, self.campaign.id).matching(cls.kind, typed, most)
            self.world.load_keys(keys)
            found = [e for key in keys if (e := self.world.get(cls, key)) and (self.is_gm or not e.hidden)]
            if len(found) >= count or len(keys) < most:
                break
        return found[:count]

    def shared_card(self, entity: Entity) -> Card:
        """An entity's card as the table sees it, whichever cog draws it."""
        return self.registry.shared_cards[entity.kind].draw(self.world, entity)

    @property
    def journal(self) -> Journal:
        return Journal(self.session, self.campaign.id)

    @property
    def is_gm(self) -> bool:
        return self.located is not None and self.caller.runs(self.campaign)

    @property
    def reader(self) -> int | None:
        """Whose secrets the caller may read: their own, or as None everyone's."""
        return None if self.is_gm else self.user

    def check(self, access: Access) -> None:
        if access is Access.ANYONE:
            return
        if self.caller.runs(self.campaign):
            return
        if self.here.prep:
            raise RuleError("This is the GM's prep channel. Play in the campaign's own channel.")
        if access is Access.GM:
            raise RuleError("Only the GM can do that.")
        if access is Access.PLAYER and not characters_of(self.world, self.user):
            raise RuleError(_NO_CHARACTER)

    def require_gm(self, what: str) -> None:
        if not self.is_gm:
            raise RuleError(f"Only the GM can {what}.")

    def require_opener(self, opener: int, what: str) -> None:
        if self.user != opener and not self.is_gm:
            raise RuleError(f"Only the GM, or whoever opened this card, can {what}.")

    @property
    def own_character(self) -> Character | None:
        if self.located is None or (self.here.prep and not self.is_gm):
            return None
        return active_character(self.world, self.user, self.is_gm)

    @property
    def character(self) -> Character:
        if character := self.own_character:
            return character
        if self.is_gm and self.world.all(Character):
            raise RuleError("Name a character, or take one up with /character switch.")
        raise RuleError(_NO_CHARACTER)

    def may_act_for(self, character: Character) -> bool:
        return self.is_gm or character.player == self.user

    def act_for(self, character: Character) -> Character:
        if not self.may_act_for(character):
            raise RuleError(f"Only {character.name}'s player or the GM can do that.")
        return character

    def rehearse(self, dice: WatchedDice) -> None:
        """Carry on with dice that are not the table's."""
        self.dice = dice
        self.__dict__.pop("world", None)

    def understudy(self, dice: WatchedDice) -> Self:
        """A copy in which a handler can be tried. Nothing that it does is kept."""
        twin = copy(self)
        twin.session, twin.announcements, twin.asides, twin.used_up = Rehearsal(self.session), [], [], set()
        twin.located = replace(self.here, campaign=deepcopy(self.campaign))
        twin.__dict__.pop("server", None)
        twin.rehearse(dice)
        return twin

    def use_up(self, *actions: str) -> None:
        """Take these actions' buttons and menus off the message that was tapped."""
        self.used_up.update(actions)

    def as_command(self, command: str, /, **sent: Any) -> Card:
        """Run a command on a form's answers, so that the two share their limits. A blank is left out."""
        declared = self.registry.commands[command]
        card = declared.function(self, **declared.arguments(self, declared.from_form(sent)))
        assert isinstance(card, Card)
        return card

    def relocate(self, located: Located | None) -> None:
        """Carry on in another campaign, after this channel's binding has changed."""
        self.located = located
        self.__dict__.pop("world", None)

    def require_free_name(self, name: str, for_new: bool = True) -> None:
        if other := namesake(name, (c for c in self.server.campaigns() if for_new or c is not self.campaign)):
            raise RuleError(f"This server already has a campaign called {other.name}. Pick another name.")

    def save(self, edits: list[Edit]) -> None:
        stored = [edit for edit in edits if edit.key != _TITLE]
        if len(stored) < len(edits):
            self.campaign.name = self.world.one(Title).name
            self.require_free_name(self.campaign.name, for_new=False)
            self.server.save(self.campaign)
        EntityStore(self.session, self.campaign.id).save(stored)

    def save_campaign(self) -> None:
        """Save the campaign's roster, which is journalled but never undone."""
        self.server.save(self.campaign)
        self.noteworthy = True

    def announce(self, card: Card, at_home: bool = False) -> None:
        """Post a public card after the reply, which is how a private command reaches the table."""
        self.announcements.append((card, self.campaign.roster.home if at_home or self.here.prep else None))

    def show_table(self, card: Card, receipt: str) -> Card:
        """The reply for a card that the table must see. In a prep channel, that is only the receipt."""
        if not self.here.prep:
            return card
        self.announce(card)
        return note(receipt, private=True)
