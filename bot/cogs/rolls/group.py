"""Help an Ally and group actions."""

from typing import Annotated

from bot.cogs.rolls.cards import rolls
from bot.cogs.rolls.cards import teamwork as cards
from bot.options.rolls import (
    AS_IT_IS,
    ActionRoll,
    Difficulty,
    ReactionRoll,
    TraitName,
    trait_of,
)
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.options import Between, OneOf, Who
from bot.ui.card import Card
from bot.ui.markup import bold, dotted
from mechanics.core.characters.character import Character
from mechanics.core.rolls.teamwork import GroupRoll, HelpCall, need_open, open_for
from mechanics.core.stats import Trait
from mechanics.play import group as rules
from mechanics.play.attempt import Attempt

handlers = Handlers("Rolls")
handlers.group("group", "Help an ally, or act as a group")
handlers.shared_card(HelpCall, cards.help_card)
handlers.shared_card(GroupRoll, cards.group_card)

SomeTrait = Annotated[str, "The trait to add", OneOf((*Trait, "spellcast"))]
Leader = Annotated[Character | None, "Whose group action, if not the newest"]


@handlers.command("group help", Access.PLAYER, "trait: agility difficulty: 12", overrulable=True)
def ask(ctx: Context, character: Who, trait: TraitName = None, difficulty: Difficulty = None) -> Card:
    """Ask allies to help with your next action roll, or post that card again."""
    call = rules.ask_for_help(ctx.world, character, ctx.user, trait_of(character, trait), difficulty)
    return cards.help_card(ctx.world, call)


def _give(ctx: Context, call: HelpCall, helper: Character) -> Card:
    rules.give_help(ctx.world, call, helper)
    asker = ctx.world.need(Character, call.owner)
    return cards.help_card(ctx.world, call).journalled_as(f"{bold(helper.name)} helps {asker.name}.")


@handlers.command("group assist", Access.PLAYER, overrulable=True)
def assist(
    ctx: Context, character: Who, ally: Annotated[Character | None, "Who asked, if not the latest to"] = None
) -> Card:
    """Spend a Hope to answer a call for help, as any of your characters."""
    return _give(ctx, need_open(ctx.world, HelpCall, ally), character)


@handlers.action("help.give", Access.PLAYER)
def give_help(ctx: Context, call: HelpCall) -> Card:
    return _give(ctx, call, ctx.character).in_place()


@handlers.action("help.roll", Access.PLAYER)
def roll_with_help(ctx: Context, call: HelpCall) -> Card:
    asker = ctx.act_for(ctx.world.need(Character, call.owner))
    return rolls.duality(rules.roll_with_help(ctx.world, call), asker.name, "")


@handlers.action("help.close", Access.PLAYER)
def close_help(ctx: Context, call: HelpCall) -> Card:
    ctx.require_opener(call.opener, "close it")
    rules.close_help(ctx.world, call)
    return cards.help_card(ctx.world, call).in_place()


@handlers.command("group action", Access.PLAYER, "difficulty: 12 trait: agility", overrulable=True)
def action(
    ctx: Context,
    character: Who,
    difficulty: Annotated[int, "The total needed to succeed, for everyone", Between(0, 99)],
    trait: TraitName = None,
    label: Annotated[str, "What the group is doing"] = "",
) -> Card:
    """Lead a group action, which others join with reaction rolls."""
    added, group = trait_of(character, trait), open_for(ctx.world, GroupRoll, character)
    if group and group.difficulty == difficulty and not group.purpose:
        group.trait, group.label = added or group.trait, label or group.label
    else:
        group = rules.open_group(ctx.world, character, ctx.user, added, difficulty, label)
    return cards.group_card(ctx.world, group)


@handlers.command("group show", Access.TABLE, reads=True)
def show(ctx: Context, leader: Leader = None) -> Card:
    """Post an open group action's card again."""
    return cards.group_card(ctx.world, need_open(ctx.world, GroupRoll, leader))


@handlers.command("group trait", Access.PLAYER, "trait: instinct")
def change_trait(ctx: Context, character: Who, trait: SomeTrait) -> Card:
    """Change the trait that you lead a group action with."""
    group = need_open(ctx.world, GroupRoll, character)
    group.trait = trait_of(character, trait)
    return cards.group_card(ctx.world, group)


def _join(ctx: Context, group: GroupRoll, member: Character, attempt: Attempt) -> Card:
    roll = rules.join_group(ctx.world, group, member, attempt)
    return rolls.duality(roll, member.name, dotted("Group action", group.label))


@handlers.command("group join", Access.PLAYER, "trait: instinct", overrulable=True)
def join(
    ctx: Context,
    character: Who,
    trait: SomeTrait,
    leader: Leader = None,
    rolling: ReactionRoll = AS_IT_IS,
) -> Card:
    """Join a group action with a reaction roll, as any of your characters."""
    attempt = rolling.attempt(trait_of(character, trait))
    return _join(ctx, need_open(ctx.world, GroupRoll, leader), character, attempt)


@handlers.action("group.join", Access.PLAYER)
def pick_trait(ctx: Context, group: GroupRoll, values: list[str]) -> Card:
    rolled = _join(ctx, group, ctx.character, Attempt(trait=Trait(values[0])))
    return cards.group_card(ctx.world, group).in_place().journalled_as(rolled.text)


def _lead(ctx: Context, group: GroupRoll, attempt: Attempt) -> Card:
    leader = ctx.act_for(ctx.world.need(Character, group.owner))
    roll = rules.lead_group(ctx.world, group, attempt)
    return rolls.duality(roll, leader.name, dotted("Group action", group.label))


@handlers.command("group roll", Access.PLAYER, overrulable=True)
def roll(
    ctx: Context,
    character: Who,
    rolling: ActionRoll = AS_IT_IS,
) -> Card:
    """Make the leader's roll of a group action, with an Experience or a modifier."""
    attempt = rolling.attempt()
    return _lead(ctx, need_open(ctx.world, GroupRoll, character), attempt)


@handlers.action("group.roll", Access.PLAYER)
def lead(ctx: Context, group: GroupRoll) -> Card:
    return _lead(ctx, group, Attempt())


@handlers.action("group.close", Access.PLAYER)
def close_group(ctx: Context, group: GroupRoll) -> Card:
    ctx.require_opener(group.opener, "close it")
    rules.close_group(group)
    return cards.group_card(ctx.world, group).in_place()
