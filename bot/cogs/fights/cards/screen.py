"""The fight as the table sees it, and as the GM does."""

from collections.abc import Callable, Sequence

from bot.cogs.characters.cards.character import party_lines, usage_words
from bot.cogs.characters.cards.conditions import condition, condition_names
from bot.cogs.fights.cards import adversary as foes
from bot.cogs.fights.cards.calls import call_card
from bot.cogs.fights.cards.moves import (
    GM_MOVE,
    feature_lines,
    holds_up,
    in_full,
    move_buttons,
    offer_buttons,
    offer_words,
    pass_button,
)
from bot.cogs.rolls.cards.countdowns import reading
from bot.ui.card import MENU_ROOM, PLAY, Accent, Block, Button, Card, Choice, Menu, Style
from bot.ui.markup import bold, clip, dotted, lines, pips, small, struck
from mechanics.colossus.colossus import is_beaten, part_of
from mechanics.core.characters.growth import TOP_LEVEL
from mechanics.core.characters.party import party
from mechanics.core.characters.resources import MOST_FEAR, fear
from mechanics.core.creatures.creature import Creature
from mechanics.core.fights.able import passes, targetable
from mechanics.core.fights.adversary import Adversary, kind_name
from mechanics.core.fights.environment import Environment, adversaries_at, environment_named
from mechanics.core.fights.pending import Call, Offer, awaited_in
from mechanics.core.fights.spotlight import Spotlight, require_spotlight, spotlight_cost
from mechanics.core.fights.targeting import difficulty_against
from mechanics.core.rolls.countdowns import Countdown
from mechanics.core.state.world import World
from mechanics.core.text import counted, listed
from mechanics.encounter.encounter import Encounter
from mechanics.odds.fight.scene import can_weigh
from mechanics.play.abilities.using import moves_of
from mechanics.play.adversary_attack import require_in_play
from mechanics.play.fight import Fight, current_fight, overlooked
from mechanics.play.prepared import reached
from mechanics.play.rest import rests_allowed

FIGHT_LOST = "I can't update the fight's card, which may have been deleted. /fight show posts it again."
END = Button("End the fight (GM)", "fight.end")
_OFFERS_SHOWN, _OFFER_BUTTONS, _MENUS = 3, 9, 2
_ENCOUNTERS_SHOWN = 3
_FEATURE_ROOM = 3000


def _state(world: World, foe: Adversary, to_gm: bool) -> str:
    found = part_of(world, foe)
    broken = "Broken" * bool(found and found[1] and found[1].broken)
    numbers = dotted(foes.tracks_in_play(world, foe), foes.defenses(world, foe, short=True))
    return dotted(
        numbers * (to_gm or foe.shown),
        broken,
        clip(", ".join(condition_names(foe)), 80),
        "secret" * foe.secret,
    )


def _called(world: World, foe: Adversary) -> tuple[str, str]:
    """The name that it shares with others on its line, and the part that is its own."""
    whole = world.get(Adversary, foe.framework)
    shared = whole.name if whole else kind_name(foe.name)
    return shared, foe.name.removeprefix(shared).strip()


def _foe_lines(world: World, to_gm: bool, room: int) -> str:
    """Those that look alike share a line, so that a crowd fits."""
    rows: dict[tuple[str, str], list[str]] = {}
    fallen = []
    for foe in world.known(Adversary, to_gm):
        if is_beaten(world, foe) or foe.defeated:
            fallen += [foe.name] * (not (foe.framework and is_beaten(world, foe)))
        elif not (foe.secret and part_of(world, foe)):
            shared, own = _called(world, foe)
            rows.setdefault((shared, _state(world, foe, to_gm)), []).append(own)
    standing = [
        dotted(f"{bold(name)} {', '.join(filter(None, own))}".strip(), state)
        for (name, state), own in rows.items()
    ]
    return lines(clip(lines(*standing), room), small(struck(clip(", ".join(fallen), 200))) if fallen else "")


def _menus(prompt: str, choices: Sequence[Choice], action: str) -> list[Menu]:
    starts = range(0, min(len(choices), _MENUS * MENU_ROOM), MENU_ROOM)
    return [
        Menu(f"{prompt} (more)" if n else prompt, choices[n : n + MENU_ROOM], action, n // MENU_ROOM)
        for n in starts
    ]


def attack_menus(world: World) -> list[Menu]:
    open_to = targetable(world, world.known(Adversary))
    return _menus("Attack…", [Choice(foe.name, foe.key) for foe in open_to], "fight.attack")


def _fear(world: World) -> str:
    return f"Fear {fear(world)}/{MOST_FEAR} {pips(fear(world), MOST_FEAR)}"


def _countdowns(world: World, to_gm: bool) -> str:
    return clip(dotted(*(reading(c) for c in world.known(Countdown, to_gm) if c.left)), 300)


def _about(world: World, place: Environment) -> str:
    return clip(entry.about, 400) if (entry := environment_named(world, place.name)) else ""


def fight_card(world: World, fight: Fight) -> Card:
    if fight.over:
        return Card("The fight is over", follows=fight).as_spent()
    place, waiting = world.latest(Environment), overlooked(world, fight)
    return Card(
        "The fight",
        lines(bold(place.name), small(_about(world, place))) if place else None,
        _foe_lines(world, False, 1400) or "No foe is in sight.",
        clip(party_lines(world, party(world)), 1500),
        lines(
            _fear(world),
            _countdowns(world, False),
            small(clip(f"Not in the spotlight lately: {listed(c.name for c in waiting)}", 200))
            if waiting
            else "",
        ),
        *attack_menus(world),
        [PLAY, GM_MOVE, END],
        accent=Accent.HARM,
        follows=fight,
    )


def _offers(world: World) -> list[Block]:
    """Damage that waits comes first, and then the newest."""
    offers = sorted([o for o in reversed(world.all(Offer)) if o.hidden], key=lambda o: not o.hit)
    shown = offers[:_OFFERS_SHOWN]
    more = small(f"{counted(len(offers) - len(shown), 'more offer')} after these.") * (offers != shown)
    buttons = [button for offer in shown for button in offer_buttons(world, offer)][:_OFFER_BUTTONS]
    return [
        lines(*(clip(offer_words(world, offer), 380) for offer in shown), more),
        buttons + pass_button(offers),
    ]


def holding_up(world: World) -> list[Offer]:
    """The players' offers that a roll or damage waits for."""
    return [offer for offer in world.known(Offer) if holds_up(world, offer)]


def _awaited(world: World) -> tuple[str, list[Button]]:
    """What the players owe, since its cards have often scrolled away by the GM's move."""
    offers = holding_up(world)
    owed = [f"{c.name} to make a death move" for c in party(world) if c.dying]
    owed += [f"{c.name} to roll" for call in world.all(Call) for c in awaited_in(world, call)]
    owed += [f"{world.need(Creature, o.chooser).name} to use {o.name or o.kept.name} or not" for o in offers]
    told = clip(f"{bold('Waiting for')} {listed(dict.fromkeys(owed))}.", 300) if owed else ""
    newest = max((offer.key.age[0] for offer in offers), default=0)
    return told, [Button("Let it stand", "fight.stand", newest)] * bool(offers)


def _spotlights(world: World) -> list[Choice]:
    checks: tuple[Callable[[World, Adversary], None], ...] = (require_in_play, require_spotlight)
    able = [foe for foe in world.all(Adversary) if all(passes(check, world, foe) for check in checks)]
    costs = [spotlight_cost(world, foe) for foe in able]
    return [
        Choice(foe.name, foe.key, dotted(f"{cost} Fear" if cost else "Free", "reveals it" * foe.secret))
        for foe, cost in zip(able, costs, strict=True)
    ]


def start_button(encounter: Encounter) -> Button:
    return Button(f"Start {clip(encounter.name, 60)}", "encounter.start", encounter, style=Style.PRIMARY)


def start_buttons(world: World) -> list[Button]:
    """For the GM alone: the encounters that the party has come to."""
    return [start_button(encounter) for encounter in reached(world)[:_ENCOUNTERS_SHOWN]]


def gm_card(world: World) -> Card:
    place, acted = world.latest(Environment), world.one(Spotlight).acted
    seen: list[Creature] = [c for c in party(world) if any(m.condition for m in moves_of(world, c))]
    seen += [
        foe
        for foe in world.all(Adversary)
        if not is_beaten(world, foe) and not (foe.secret and foe.framework)
    ]
    spotlit = listed(dict.fromkeys(world.need(Adversary, key).name for key in acted))
    awaited, stand = _awaited(world)
    return Card(
        "The GM's move",
        *_offers(world),
        awaited,
        stand,
        _foe_lines(world, True, 2000 - len(awaited))
        or "No foe is in sight. /adversary add knows the standard ones.",
        lines(_fear(world), _countdowns(world, True), small(spotlit and clip(f"This turn: {spotlit}", 200))),
        *_menus("Spotlight…", _spotlights(world), "fight.spotlight"),
        *_menus("Look at…", [Choice(creature.name, creature.key) for creature in seen], "fight.look"),
        [
            *([Button(clip(place.name, 40), "creature.open", place)] if place else []),
            *[Button("New GM turn", "fight.turn")] * bool(acted),
            Button("Call for a roll", "call.ask"),
            END if current_fight(world) else Button("Show the table", "fight.show"),
            *[Button("Odds", "odds.encounter")]
            * any(f.in_scene and not part_of(world, f) for f in world.all(Adversary))
            * can_weigh(world),
            *start_buttons(world),
        ],
        accent=Accent.SECRET,
        private=True,
    )


def _environment_card(world: World, place: Environment) -> Card:
    entry = environment_named(world, place.name)
    known = adversaries_at(world, entry) if entry else []
    return Card(
        place.name,
        lines(
            small(dotted(f"Tier {place.tier}", entry.type.title() if entry and entry.type else None)),
            dotted(f"Difficulty {difficulty_against(world, place)}", usage_words(place)),
            _about(world, place),
            f"Impulses: {clip(entry.motives, 300)}" if entry and entry.motives else None,
            *map(condition, place.conditions),
        ),
        feature_lines(world, place.features, _FEATURE_ROOM),
        move_buttons(world, place) + in_full(world, place, _FEATURE_ROOM),
        Menu("Bring in…", [Choice(name, name) for name in known[:MENU_ROOM]], "adversary.pick"),
        [GM_MOVE, Button("Leave it", "environment.leave", place)],
        accent=Accent.SECRET,
        private=True,
    )


def creature_card(world: World, creature: Creature) -> Card:
    """The GM's card for anything that has features."""
    if isinstance(creature, Environment):
        return _environment_card(world, creature)
    if isinstance(creature, Adversary):
        card = foes.stat_card(world, creature, to_gm=True)
    else:
        told = lines(*map(condition, creature.conditions)) or "No conditions."
        card = Card(
            creature.name, told, move_buttons(world, creature)[-20:], accent=Accent.SECRET, private=True
        )
    card.add("", [GM_MOVE])
    return card


def environment_news(world: World, place: Environment) -> Card:
    return Card(place.name, _about(world, place), accent=Accent.FEAR)


def survivors(world: World) -> list[Adversary]:
    """Not a colossus, which is fought over several scenes."""
    return [foe for foe in world.known(Adversary) if not (foe.defeated or part_of(world, foe))]


def left_over(world: World) -> list[Adversary]:
    """The fallen of a scene that has ended, with nothing more to give."""
    fallen = (foe for foe in world.known(Adversary) if foe.defeated and not foe.engaged)
    return [foe for foe in fallen if not (part_of(world, foe) or foes.harvest_button(world, foe))]


def aftermath(world: World) -> Card:
    """What the fight leaves to be taken."""
    place, fallen = world.latest(Environment), [f for f in world.known(Adversary) if is_beaten(world, f)]
    harvests = [button for foe in fallen for button in foes.harvest_button(world, foe)]
    standing = survivors(world)
    newest = max((foe.key.age[0] for foe in standing), default=0)
    return Card(
        "The fight is over",
        clip(f"Defeated: {listed(foe.name for foe in fallen if not foe.framework)}.", 1000) if fallen else "",
        clip(f"Still standing: {listed(foe.name for foe in standing)}.", 1000) if standing else "",
        harvests[:15],
        small("/harvest takes the rest.") * (len(harvests) > 15),
        [
            *foes.spoils(world, anyway=True) * bool(fallen),
            *[Button("Roll loot (GM)", "loot.ask"), Button("Hand out loot (GM)", "fight.loot")]
            * bool(fallen and party(world)),
            *[Button("Clear the fallen (GM)", "fight.clear")] * bool(fallen),
            *[Button("Send the survivors away (GM)", "fight.dismiss", newest)] * bool(standing),
            *([Button(f"Leave {clip(place.name, 40)} (GM)", "environment.leave", place)] if place else []),
        ],
        [
            *(
                Button("Long rest" if long else "Short rest", "rest.begin", long)
                for long in rests_allowed(world)
            ),
            *[Button("Level up the party (GM)", "advance.party")]
            * any(c.level < TOP_LEVEL for c in party(world)),
            PLAY,
        ],
        accent=Accent.GOOD,
    )


def still_open(world: World) -> list[Card]:
    """The rolls and choices that players owe, to be posted again."""
    calls = [call_card(world, call) for call in world.all(Call) if awaited_in(world, call)][-_OFFERS_SHOWN:]
    offers = world.known(Offer)[-_OFFER_BUTTONS:]
    buttons = [button for offer in offers for button in offer_buttons(world, offer)]
    return [*calls, *[Card("", lines(*(offer_words(world, o) for o in offers)), buttons)] * bool(offers)]
