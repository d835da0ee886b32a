"""The shared cards for Help an Ally, group actions and Tag Team rolls."""

from bot.cogs.rolls.cards import rolls
from bot.ui.card import Button, Card, Choice, Menu, Style
from bot.ui.markup import bold, dotted, lines, signed, small
from bot.ui.words import Words
from mechanics.core.characters.character import Character
from mechanics.core.rolls.teamwork import GroupRoll, HelpCall, Teamwork
from mechanics.core.state.entities import Key
from mechanics.core.state.world import World
from mechanics.core.stats import Trait
from mechanics.core.text import listed
from mechanics.play.group import HELP_HOPE
from mechanics.play.tag_team import DamageSummed, TagTeam, target_of

words = Words()

_TRAITS = [Choice(trait.title(), trait.value) for trait in Trait]


def _name(world: World, key: Key) -> str:
    return world.need(Character, key).name


def _terms(team: Teamwork, *first: str | None) -> str:
    difficulty = None if team.difficulty is None else f"Difficulty {team.difficulty}"
    return dotted(*first, team.trait.title() if team.trait else None, difficulty)


def _over(title: str, team: Teamwork, *told: str | None) -> Card:
    return Card(title, lines(*told, small(f"This {team.noun} {team.stage}.")), follows=team)


def help_card(world: World, call: HelpCall) -> Card:
    asker = _name(world, call.owner)
    title = f"{asker} asks for help"
    helping = f"Helping: {bold(listed(_name(world, key) for key in call.helpers))}" if call.helpers else ""
    if not call.open:
        return _over(title, call, _terms(call), helping).as_spent(not helping)
    return Card(
        title,
        lines(
            _terms(call),
            helping or "Nobody is helping yet.",
            small(
                f"Spend {HELP_HOPE} Hope to roll a d6 for {asker}'s next action roll. The highest d6 counts."
            ),
        ),
        [
            Button("Help", "help.give", call, style=Style.PRIMARY),
            Button("Roll", "help.roll", call),
            Button("Close", "help.close", call),
        ],
        follows=call,
    )


def group_card(world: World, group: GroupRoll) -> Card:
    leader = _name(world, group.owner)
    title = f"Group action: {group.label}" if group.label else "Group action"
    told = [_terms(group, f"{bold(leader)} leads")]
    for key, roll in group.reactions.items():
        told += [
            f"{bold(_name(world, key))}: {roll.total}, {rolls.verdict(roll).lower()}",
            small(rolls.terms(roll)),
        ]
    if not group.open:
        return _over(title, group, *told).as_spent(not group.reactions)
    return Card(
        title,
        lines(
            *told,
            f"{leader} rolls at {bold(signed(group.modifier))}." if group.reactions else None,
            small(f"Each success gives +1 and each failure −1. {leader} can roll at any time."),
        ),
        Menu("Join with a reaction roll", _TRAITS, "group.join", group),
        [Button("Roll", "group.roll", group, style=Style.PRIMARY), Button("Close", "group.close", group)],
        follows=group,
    )


def tag_team_card(world: World, team: TagTeam) -> Card:
    partner = _name(world, team.partner) if team.partner else None
    title = f"Tag Team: {_name(world, team.owner)}" + (f" and {partner}" if partner else "")
    target = target_of(world, team)
    attack = f"Attack on {target.name}" if target and not target.hidden else "Attack"
    told = [_terms(team, attack if team.weapon else None, *team.experiences)]
    for key, share in team.shares.items():
        who = dotted(bold(_name(world, key)), share.blow.weapon if share.blow else None)
        told += [f"{who}: {share.roll.total}, {rolls.verdict(share.roll)}", small(rolls.terms(share.roll))]
        told.append(rolls.edges(share.roll.advantages, share.roll.disadvantages))
    if not team.open:
        return _over(title, team, *told).as_spent(not team.shares)
    if team.shares:
        rollers = [world.need(Character, key) for key in team.shares]
        picks = [
            Button(f"Use {c.name}'s roll", "tagteam.choose", team, c, style=Style.PRIMARY) for c in rollers
        ]
        hint = small("Either of you chooses the roll that stands for both.")
        return Card(title, lines(*told, hint), picks, follows=team)
    close = Button("Close", "tagteam.close", team)
    text = lines(*told, f"Waiting for {partner or 'a partner'}. Joining rolls for both.")
    if team.weapon:
        join = Button("Join", "tagteam.join", team, style=Style.PRIMARY)
        return Card(title, text, [join, Button("Join with…", "tagteam.how", team), close], follows=team)
    return Card(title, text, Menu("Join with a trait", _TRAITS, "tagteam.trait", team), [close], follows=team)


@words.describe
def _summed(fact: DamageSummed, world: World) -> str:
    lead = "If the GM says it hits" if fact.undecided else "As one hit"
    return f"{lead}: {' + '.join(map(str, fact.parts))} = {bold(f'{sum(fact.parts)} damage')}"
