"""Tag Team rolls."""

from typing import Annotated

from bot.cogs.fights.cards.fight import next_blows
from bot.cogs.fights.fight import WeaponName, topple_early
from bot.cogs.rolls.cards import rolls
from bot.cogs.rolls.cards import teamwork as cards
from bot.options.rolls import Difficulty, Experiences, TraitName, trait_of
from bot.options.targets import targets_of, victim_names
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.options import Suggest, Who
from bot.ui.card import Card, Choice, Menu, note
from bot.ui.markup import small
from mechanics.core.abilities.held import UNARMED
from mechanics.core.characters.character import Character
from mechanics.core.errors import RuleError
from mechanics.core.fights.adversary import Adversary
from mechanics.core.fights.naming import typed_names
from mechanics.core.rolls.teamwork import need_open, open_for
from mechanics.core.stats import Trait
from mechanics.core.text import listed
from mechanics.play import tag_team as rules
from mechanics.play.attempt import Attempt
from mechanics.play.spell_attacks import attack_names
from mechanics.play.tag_team import TagTeam

handlers = Handlers("Rolls")
handlers.group("tagteam", "Two characters roll, and one result stands for both")
handlers.shared_card(TagTeam, cards.tag_team_card)


@handlers.command("tagteam start", Access.PLAYER, "difficulty: 14 trait: agility", overrulable=True)
def start(
    ctx: Context,
    character: Who,
    partner: Annotated[Character | None, "Who with; leave it out to let anyone join"] = None,
    target: Annotated[str | None, "Whom you both attack", Suggest(victim_names)] = None,
    difficulty: Difficulty = None,
    trait: TraitName = None,
    weapon: WeaponName = None,
    experience: Experiences = None,
) -> Card:
    """Spend 3 Hope on a Tag Team roll, once per game session, or post its card again."""
    if team := open_for(ctx.world, TagTeam, character):
        card = cards.tag_team_card(ctx.world, team)
        card.add(small("This one was already open. Finish it before you start another."))
        return card
    targets = targets_of(ctx, target)
    if len(targets) > 1:
        raise RuleError("A Tag Team attack has one target.")
    attempt = Attempt(trait=trait_of(character, trait), difficulty=difficulty, experiences=experience)
    team = rules.start_tag_team(
        ctx.world, character, ctx.user, attempt, partner, next(iter(targets), None), weapon
    )
    return cards.tag_team_card(ctx.world, team)


@handlers.action("tagteam.against", Access.PLAYER)
def start_against(ctx: Context, foe: Adversary) -> Card:
    return start(ctx, ctx.character, target=typed_names(ctx.world, [foe], ctx.is_gm)[0])


@handlers.command("tagteam join", Access.PLAYER, "trait: strength", overrulable=True)
def join(
    ctx: Context,
    character: Who,
    initiator: Annotated[Character | None, "Whose Tag Team roll, if not the newest"] = None,
    trait: TraitName = None,
    weapon: WeaponName = None,
    experience: Experiences = None,
) -> Card:
    """Join a Tag Team roll with a weapon, trait or Experience of your choice."""
    team = need_open(ctx.world, TagTeam, initiator)
    rules.join_tag_team(ctx.world, team, character, trait_of(character, trait), weapon, experience)
    return cards.tag_team_card(ctx.world, team)


def _tap_in(ctx: Context, team: TagTeam, trait: Trait | None) -> Card:
    invited = ctx.world.get(Character, team.partner)
    rules.join_tag_team(ctx.world, team, ctx.act_for(invited) if invited else ctx.character, trait)
    return cards.tag_team_card(ctx.world, team).in_place()


@handlers.action("tagteam.join", Access.PLAYER)
def join_attack(ctx: Context, team: TagTeam) -> Card:
    return _tap_in(ctx, team, None)


@handlers.action("tagteam.how", Access.PLAYER, reads=True)
def offer_attacks(ctx: Context, team: TagTeam) -> Card:
    invited = ctx.world.get(Character, team.partner)
    partner = ctx.act_for(invited) if invited else ctx.character
    rules.require_joinable(ctx.world, team, partner)
    names = [*attack_names(ctx.world, partner)[:24], UNARMED]
    menu = Menu("Join with…", [Choice(name, name) for name in names], "tagteam.with", team, partner)
    return note(menu, private=True)


@handlers.action("tagteam.with", Access.PLAYER, once=True)
def join_with(ctx: Context, team: TagTeam, partner: Character, values: list[str]) -> Card:
    rules.join_tag_team(ctx.world, team, ctx.act_for(partner), weapon=values[0])
    return cards.tag_team_card(ctx.world, team)


@handlers.action("tagteam.trait", Access.PLAYER)
def join_with_trait(ctx: Context, team: TagTeam, values: list[str]) -> Card:
    return _tap_in(ctx, team, Trait(values[0]))


@handlers.action("tagteam.choose", Access.PLAYER)
def choose(ctx: Context, team: TagTeam, roller: Character) -> Card:
    pair = [ctx.world.need(Character, key) for key in team.shares]
    if not any(map(ctx.may_act_for, pair)):
        raise RuleError("Only the two who rolled, or the GM, can choose.")
    roll = rules.choose_roll(ctx.world, team, roller)
    targets = [target] if (target := rules.target_of(ctx.world, team)) else []
    topple_early(ctx, targets)
    card = rolls.duality(roll, listed(character.name for character in pair), "Tag Team")
    card.blocks += next_blows(ctx.world, roller, targets)
    return card


@handlers.action("tagteam.close", Access.PLAYER)
def close(ctx: Context, team: TagTeam) -> Card:
    ctx.require_opener(team.opener, "close it")
    rules.close_tag_team(ctx.world, team)
    return cards.tag_team_card(ctx.world, team).in_place()
