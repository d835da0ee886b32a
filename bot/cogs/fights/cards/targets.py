"""Taps that start an attack, or a move about a colossus."""

from collections.abc import Sequence

from bot.ui.card import MENU_ROOM, Block, Button, Choice, Menu, Style
from bot.ui.markup import clip
from mechanics.colossus.colossus import part_of
from mechanics.colossus.fight import perch_of, ways_from
from mechanics.core.characters.character import Character
from mechanics.core.characters.party import party
from mechanics.core.characters.resources import require_hope
from mechanics.core.fights.able import passes, require_active, require_mobile, targetable
from mechanics.core.fights.adversary import Adversary, Combatant
from mechanics.core.state.world import World
from mechanics.play.adversary_attack import require_standard_attack, standard_reach
from mechanics.play.tag_team import TAG_TEAM_HOPE


def _attacks(foe: Adversary, called: str, style: Style = Style.PLAIN) -> list[Button]:
    return [
        Button(f"Attack {clip(called, 40)}", "attack.foe", foe, style=style),
        Button("Attack with…", "attack.choose", foe),
    ]


def attack_on(world: World, targets: Sequence[Combatant]) -> Block | None:
    """A button for a lone adversary that can be attacked, or a menu for several."""
    foes = [foe for foe in targetable(world, targets) if isinstance(foe, Adversary) and not foe.hidden]
    if len(foes) == 1:
        return _attacks(foes[0], foes[0].name)
    choices = [Choice(foe.name, foe.key) for foe in foes[:MENU_ROOM]]
    return Menu("Attack…", choices, "attack.pick") if foes else None


def attack_by(world: World, foe: Adversary) -> Menu | None:
    """The GM's menu for a standard attack, which leaves out whoever stands on the attacker."""
    reached = [c for c in party(world) if passes(require_standard_attack, world, foe, [c])][:MENU_ROOM]
    choices = [Choice(character.name, character.key) for character in reached]
    most = standard_reach(world, foe)
    return Menu("It attacks…", choices, "adversary.attack", foe, most=most) if choices else None


def from_the_perch(world: World, character: Character) -> list[Block]:
    """What a character on a colossus can do next."""
    perch = perch_of(world, character)
    found = perch and part_of(world, world.need(Adversary, perch.adversary))
    if not perch or not found or not passes(require_active, world, character):
        return []
    body = world.need(Adversary, perch.adversary)
    buttons, onward = [], []
    if targetable(world, [body]):
        buttons += _attacks(body, perch.label, Style.PRIMARY)
        if passes(require_hope, world, character, TAG_TEAM_HOPE):
            buttons.append(Button("Tag Team", "tagteam.against", body))
    if passes(require_mobile, world, character):
        buttons.append(Button("Get down", "colossus.dismount", character))
        onward = [Choice(way.label, way.adversary) for way in ways_from(found[0], perch)]
    blocks: list[Block] = [buttons] if buttons else []
    return blocks + ([Menu("Leap to…", onward, "colossus.climb", found[0])] if onward else [])
