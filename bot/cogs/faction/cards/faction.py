"""Faction cards, the week's proposal and its news."""

from bot.ui.buttons import FACTION_TICK
from bot.ui.card import MENU_ROOM, Accent, Button, Card, Choice, Form, Menu, Question, Style, page_of
from bot.ui.markup import bold, clip, dotted, lines, signed, small
from bot.ui.notes import with_notes
from mechanics.core.state.calendar import Calendar
from mechanics.core.state.world import World
from mechanics.core.text import counted, listed
from mechanics.faction.factions import MOST_OF_A_KIND, RANKS, Deed, Faction, Holding, relationships
from mechanics.faction.objectives import (
    MAJOR_LENGTH,
    MINOR_LENGTHS,
    Agenda,
    Objective,
    is_public,
    lengths_with_room,
    objectives_of,
    usual_length,
)
from mechanics.faction.week import MOST_TRIGGERS, Proposal, picked, running, triggered

SKIP = "skip"
# Each fits one message with the longest names.
_FACTIONS_ON_A_PAGE = 4
_PICKS_ON_A_PAGE = 6
_NEWS_ON_A_CARD = 15
_OUTCOMES = {"asset": "Gain an asset", "problem": "Lose a problem", "other": "Other"}


def rank(value: int) -> str:
    return f"{RANKS[value]} ({signed(value) if value else 0})"


def countdown(objective: Objective) -> str:
    return f"{objective.name} {objective.left}/{objective.length}"


def _objective(objective: Objective, to_gm: bool) -> str:
    # Players are not told that one is waiting, since that could betray a secret one ahead of it.
    marks = ["secret" * objective.secret, "waiting" * (not objective.started)] if to_gm else []
    scale = "Major" if objective.major else "Minor"
    return dotted(f"{scale}: {countdown(objective)}", "triggered" * (not objective.left), *marks)


def _objectives(world: World, faction: Faction, to_gm: bool) -> str:
    objectives = sorted(objectives_of(world, faction, to_gm), key=lambda objective: not objective.major)
    return lines(*(_objective(objective, to_gm) for objective in objectives))


def _named(entry: Faction | Objective) -> str:
    return entry.name + " (secret)" * entry.secret


def _edits(world: World, faction: Faction) -> list[Button]:
    others = len(world.all(Faction)) - 1
    lengths = lengths_with_room(objectives_of(world, faction))
    roomy = [holding for holding in Holding if len(faction.held(holding)) < MOST_OF_A_KIND]
    return [
        *([Button("Add objective", "faction.objective_form", faction)] if lengths else []),
        *(Button(f"Add {holding}", "faction.holding_form", faction, holding) for holding in roomy),
        *([Button("Relate", "faction.relate_form", faction)] if 0 < others <= MENU_ROOM else []),
        *_new_faction(world),
    ]


def _new_faction(world: World) -> list[Button]:
    return [Button("New faction", "faction.form")] if len(world.all(Faction)) < Faction.most else []


def _holdings(faction: Faction, holding: Holding, to_gm: bool) -> list[str]:
    shown = faction.shown(holding)
    if not to_gm:
        return shown
    held = faction.held(holding)
    return [
        *(text + " (lost in secret)" * (text not in held) for text in shown),
        *(f"{text} (secret)" for text in held if text not in shown),
    ]


def _reveal_menu(faction: Faction) -> Menu:
    deeds = {deed.goal: deed for deed in faction.secret_deeds}.values()
    choices = [Choice(deed.goal, deed.goal, clip(dotted(*_changes(deed)), 100)) for deed in deeds]
    return Menu("Reveal a secret outcome", choices[:MENU_ROOM], "objective.reveal", faction)


def faction_card(world: World, faction: Faction, to_gm: bool) -> Card:
    ties = [
        f"{rank(value)}: {(other if one is faction else one).name}"
        for one, other, value in sorted(relationships(world, to_gm), key=lambda tie: -tie[2])
        if faction is one or faction is other
    ]
    holdings = [(f"{holding.title()}s", _holdings(faction, holding, to_gm)) for holding in Holding]
    body = [
        lines(*(f"{bold(label)}: {'; '.join(held)}" for label, held in holdings if held)),
        _objectives(world, faction, to_gm),
        lines(*ties),
    ]
    hint = "Give it an objective, and it will move each week."
    card = Card(
        _named(faction),
        faction.description,
        *(body if any(body) else [small(hint if to_gm else "Nothing more is known.")]),
        _reveal_menu(faction) if to_gm and not faction.secret else None,
        _edits(world, faction) if to_gm else None,
        accent=Accent.SECRET if to_gm else Accent.PLAIN,
        private=to_gm,
    )
    return with_notes(card, world, faction, to_gm)


def overview(world: World, to_gm: bool, page: int) -> Card:
    shown, turns = page_of(world.known(Faction, to_gm), page, _FACTIONS_ON_A_PAGE, "faction.page", to_gm)
    entries = [lines(dotted(bold(f.name), "secret" * f.secret), _objectives(world, f, to_gm)) for f in shown]
    return Card(
        f"Factions, Week {world.one(Calendar).week}",
        *entries or ["No factions are known yet."],
        turns,
        [FACTION_TICK] * bool(shown) + _new_faction(world) if to_gm else None,
        accent=Accent.SECRET if to_gm else Accent.PLAIN,
        private=to_gm,
    )


def _step(objective: Objective) -> str:
    return f"{objective.left}/{objective.length} → {objective.left - 1 or 'triggers'}"


def proposal_card(world: World, proposal: Proposal, page: int, notice: str = "") -> Card:
    choices = running(world)
    picks = picked(world, proposal)
    busy = [world.need(Faction, key) for key in choices if choices[key]]
    shown, turns = page_of(busy, page, _PICKS_ON_A_PAGE, "week.page", proposal)
    blocks: list[str | Menu] = []
    for faction in shown:
        pick = picks.get(faction.key)
        options = [
            Choice(o.name, o.key, dotted(_step(o), "secret" * o.secret)) for o in choices[faction.key]
        ] + [Choice("Skip this week", SKIP)]
        blocks.append(
            f"{bold(_named(faction))}: "
            + (
                f"{_named(pick)} {_step(pick)}"
                if pick
                else "skipped"
                if faction.key in proposal.chosen
                else "no pick yet"
            )
        )
        blocks.append(Menu("Change or skip", options, "week.pick", proposal, faction, page))
    landing = [_named(world.need(Faction, key)) for key, pick in picks.items() if pick.left == 1]
    idle = [_named(world.need(Faction, key)) for key in choices if not choices[key]]
    summary = lines(
        dotted(f"{counted(len(picks), 'countdown')} to tick", f"{len(landing)} will trigger"),
        small(clip(f"Triggering: {listed(landing)}", 300)) if landing else None,
        small("More than two at once can leave quiet weeks after.") if len(landing) > MOST_TRIGGERS else None,
        small(clip(f"No countdown running: {listed(idle)}", 300)) if idle else None,
    )
    buttons = [Button("Advance week", "week.advance", proposal, style=Style.PRIMARY), *turns]
    if owed := triggered(world):
        buttons.append(Button(f"Settle {counted(len(owed), 'outcome')}", "week.outcomes"))
    title = f"Faction tick: the end of Week {world.one(Calendar).week}"
    return Card(title, notice, summary, *blocks, buttons, accent=Accent.SECRET, private=True)


def progress(world: World, objective: Objective) -> str:
    state = countdown(objective) + ("" if objective.left else f" · {bold('it comes to pass')}")
    return f"{bold(world.need(Faction, objective.faction).name)}: {state}"


def news(world: World, moved: list[Objective]) -> list[Card]:
    told = [progress(world, objective) for objective in moved if is_public(world, objective)]
    told = told or ["No news reaches the party."]
    title = f"Week {world.one(Calendar).week}"
    return [
        Card(f"{title}, continued" if n else title, lines(*told[n : n + _NEWS_ON_A_CARD]))
        for n in range(0, len(told), _NEWS_ON_A_CARD)
    ]


def outcomes(world: World, title: str, told: str = "") -> Card:
    """The GM's private card, which asks about each triggered countdown in turn."""
    owed = triggered(world)
    blocks: list[str | list[Button]] = []
    for objective in owed[:4]:
        faction = world.need(Faction, objective.faction)
        kinds = [kind for kind in _OUTCOMES if kind != "problem" or faction.held(Holding.PROBLEM)]
        blocks.append(f"{bold(_named(faction))} achieves {bold(_named(objective))}. What comes of it?")
        blocks.append([Button(_OUTCOMES[kind], "objective.outcome", objective, kind) for kind in kinds])
    more = small(f"{len(owed) - 4} more after these.") if len(owed) > 4 else None
    return Card(title, told, *blocks, more, accent=Accent.SECRET, private=True)


def length_question(label: str, agenda: Agenda, like: int = MINOR_LENGTHS[0]) -> Question:
    """Only lengths that the card has room for, with the one nearest `like` picked."""
    nearest = usual_length(agenda, like)
    choices = [
        Choice(f"{n} weeks ({'major' if n == MAJOR_LENGTH else 'minor'})", str(n), picked=n == nearest)
        for n in lengths_with_room(agenda)
    ]
    return Question("length", label, required=False, choices=choices)


def outcome_form(world: World, objective: Objective, kind: str) -> Form:
    faction = world.need(Faction, objective.faction)
    assets, problems = ([Choice(text, text) for text in faction.held(holding)] for holding in Holding)
    seen = " (players will see)" if is_public(world, objective) else " (in secret)"
    if kind == "problem":
        questions = [Question("solved", f"The problem it is rid of{seen}", choices=problems)]
    elif kind == "asset":
        questions = [Question("gained", f"The asset it gains{seen}")]
        if len(assets) >= MOST_OF_A_KIND:
            questions.append(Question("lost_asset", "In place of", choices=assets))
    else:
        questions = [Question("other", f"What happens{seen}", required=False, length=300)]
    others = [other for other in objectives_of(world, faction) if other is not objective]
    if lengths_with_room(others):
        known = "Players see it with the faction" if faction.secret else "Players see it"
        secrecy = [
            Choice(known, "no", picked=not objective.secret),
            Choice("Keep it secret", "yes", picked=objective.secret),
        ]
        questions += [
            Question("goal", "Its next goal, if any", required=False),
            length_question("The next goal's countdown", others, objective.length),
            Question("secret", "Who knows the next goal", required=False, choices=secrecy),
        ]
    return Form(objective.name, questions, "objective.settled", objective)


def _changes(deed: Deed) -> list[str]:
    return [
        deed.gained and f"New asset: {deed.gained}",
        deed.given_up and f"Given up: {deed.given_up}",
        deed.solved and f"No longer a problem: {deed.solved}",
    ]


def achievement(faction: Faction, deed: Deed, other: str | None = None) -> str:
    return lines(f"{bold(faction.name)} has achieved {bold(deed.goal)}.", *_changes(deed), other)


def settled(faction: Faction, deed: Deed, other: str | None, following: Objective | None) -> str:
    """The GM's account of an outcome, which says what the players can see of it."""
    unseen = "Players see none of this until you reveal it from the faction's card."
    return lines(
        achievement(faction, deed, other),
        small(unseen) if deed in faction.secret_deeds else None,
        dotted(f"Next: {countdown(following)}", "secret" if following.secret else "not secret")
        if following
        else None,
    )
