"""The panel: who you are, what waits on you, what fits the scene, and menus for the rest."""

from collections.abc import Sequence

from bot.cogs.campaign.cards.welcome import resume_evening
from bot.cogs.characters.cards.character import party_lines
from bot.cogs.fights.cards.screen import start_button
from bot.cogs.memory.cards.resume import due_from_gm
from bot.cogs.play.cards.matters import is_theirs, part_for
from bot.cogs.play.cards.more import more_menus
from bot.cogs.play.cards.scene import foes_in_sight, scene
from bot.cogs.play.cards.viewer import Part, Viewer
from bot.ui.buttons import BUILD, FACTION_TICK, HELP
from bot.ui.card import INBOX, PLAY, Accent, Block, Button, Card, Style, has_room
from bot.ui.markup import bold, clip, dotted, lines, small
from bot.ui.room import some
from bot.ui.waiting import label_of, line_of
from mechanics.core.characters.character import Status
from mechanics.core.characters.resources import MOST_FEAR, fear
from mechanics.core.state.calendar import Calendar
from mechanics.faction.objectives import Objective
from mechanics.play.prepared import next_up, reached
from mechanics.play.waiting import Matter, Sort, open_matters

REFRESH = Button("Refresh", PLAY.action)
_MATTERS_SHOWN, _DUE_SHOWN = 3, 3


def no_campaign() -> Card:
    return Card(
        PLAY.label,
        "This channel has no campaign. Whoever starts one is its GM.",
        small("/roll and /dice work without one."),
        [Button("Start a campaign", "campaign.form", style=Style.PRIMARY), HELP],
        private=True,
    )


def out_of_bounds() -> Card:
    told = "This is the GM's prep channel. Use /play in the campaign's own channel."
    return Card(PLAY.label, told, [HELP], private=True)


def panel(viewer: Viewer) -> Card:
    matters = [] if viewer.in_prep else [m for m in open_matters(viewer.world) if m.sort is not Sort.FIGHT]
    theirs, others, elsewhere = _open(viewer, matters)
    parts = [_who(viewer), *theirs, *_desk(viewer), *others]
    parts += scene(viewer) if viewer.takes_part else []
    parts = _once_each(parts)
    foot: list[Block] = [elsewhere, *more_menus(viewer, matters), [REFRESH]]
    accent = Accent.SECRET if viewer.is_gm else Accent.HOPE
    while True:
        card = Card(
            PLAY.label,
            *(block for part in parts for block in part.blocks),
            *foot,
            accent=accent,
            private=True,
        )
        if has_room([card.title, *card.blocks]):
            return card
        parts.pop()  # the least pressing, which comes back as the rest are dealt with


def _once_each(parts: Sequence[Part]) -> list[Part]:
    """A camp and the road both offer a rest, and Discord refuses a message with two buttons alike."""
    seen, kept = set[tuple[str, ...]](), []
    for part in parts:
        effects = {Button("", c.action, *c.arguments).effect: c for c in part.controls}
        fresh = [control for effect, control in effects.items() if effect not in seen]
        seen.update(effects)
        if fresh or not part.controls:
            kept.append(Part(part.text, fresh))
    return kept


def _who(viewer: Viewer) -> Part:
    world, character = viewer.world, viewer.character
    if viewer.is_gm:
        week = world.one(Calendar).week
        told = dotted(
            bold("GM, in prep" if viewer.in_prep else "GM"),
            f"Fear {fear(world)}/{MOST_FEAR}",
            f"Week {week}" * (week > 1),
        )
        return Part(lines(told, party_lines(world, [character]) if character and not viewer.in_prep else ""))
    if viewer.present:
        return Part(party_lines(world, [viewer.present]))
    build = BUILD.styled(Style.PRIMARY)
    if not character:
        ways_in = viewer.open_to([build, Button("Just a name", "character.form")])
        return Part("You have no character yet." + " Ask the GM for an invitation." * (not ways_in), ways_in)
    ways_back = [
        Button(f"Play as {clip(c.name, 30)}", "play.as", c) for c in viewer.own if c is not character
    ]
    if character.status is Status.AWAY:
        ways_back.insert(0, Button("Rejoin the party", "character.back", character, style=Style.PRIMARY))
    else:
        ways_back.append(build)
    return Part(f"{bold(character.name)} is {character.status}.", viewer.open_to(ways_back[:4]))


def _open(viewer: Viewer, matters: Sequence[Matter]) -> tuple[list[Part], list[Part], str]:
    """What waits on them, what else they can join in, and a line for the rest."""
    theirs, others, rest = list[Part](), list[Part](), list[Matter]()
    for matter in sorted(matters, key=lambda matter: not is_theirs(viewer, matter)):
        part = part_for(viewer, matter) if len(theirs) + len(others) < _MATTERS_SHOWN else Part("")
        if part.controls:
            (theirs if is_theirs(viewer, matter) else others).append(part)
        else:
            rest.append(matter)
    if theirs:
        theirs[0] = theirs[0]._replace(text=lines(_heading("Waiting on you"), theirs[0].text))
    if others:  # or they would read as more of what the heading above them lists
        others[0] = others[0]._replace(text=lines(_heading("Open to you"), others[0].text))
    told = line_of(rest) if len(rest) == 1 else f"Also open: {some(dict.fromkeys(map(label_of, rest)))}"
    return theirs, others, small(told) if rest else ""


def _heading(title: str) -> str:
    return small(bold(title.upper()))


def _desk(viewer: Viewer) -> list[Part]:
    """For the GM alone: what is due, then the inbox, the week's tick and the next encounter."""
    if not viewer.is_gm:
        return []
    world, due = viewer.world, due_from_gm(viewer.world, viewer.unread)
    due, later = due[:_DUE_SHOWN], len(due[_DUE_SHOWN:])
    told = lines(
        _heading("Due from you"), *(f"• {line}" for line, _ in due), small(f"And {later} more.") * bool(later)
    )
    standing = [*resume_evening(world) * (not viewer.in_prep), INBOX]
    if viewer.in_prep or not foes_in_sight(viewer):  # in a fight, they are in the GM's menu
        if any(objective.running for objective in world.all(Objective)):
            standing.append(FACTION_TICK)
        if not reached(world) and (encounter := next_up(world)):
            standing.append(Button(start_button(encounter).label, "encounter.start", encounter))
    pressing = [button.styled(Style.PRIMARY) for _, button in due]
    buttons = pressing + [b for b in standing if b.effect not in {held.effect for held in pressing}]
    return [Part(told if due else "", viewer.open_to(buttons))]
