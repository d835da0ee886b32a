"""Faction cards, the week's proposal and its news."""

from bot.ui.card import Accent, Button, Card, Choice, Form, Menu, Question, Style, page_of
from bot.ui.markup import bold, clip, dotted, lines, signed, small
from mechanics.core.state.calendar import Calendar
from mechanics.core.state.world import World
from mechanics.core.text import counted, listed
from mechanics.faction.factions import MOST_OF_A_KIND, RANKS, Faction, Holding, relationships
from mechanics.faction.objectives import MAJOR_LENGTH, MINOR_LENGTHS, Objective, is_public, objectives_of
from mechanics.faction.week import MOST_TRIGGERS, Achieved, Proposal, picked, running, triggered

SKIP = "skip"
# Each fits one message with the longest names.
_FACTIONS_ON_A_PAGE = 4
_PICKS_ON_A_PAGE = 6
_NEWS_ON_A_CARD = 15
_MOST_CHOICES = 25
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
    return [
        Button("Add objective", "faction.objective_form", faction),
        *(Button(f"Add {holding}", "faction.holding_form", faction, holding) for holding in Holding),
        *([Button("Relate", "faction.relate_form", faction)] if 0 < others <= _MOST_CHOICES else []),
        Button("New faction", "faction.form"),
    ]


def faction_card(world: World, faction: Faction, to_gm: bool) -> Card:
    ties = [
        f"{rank(value)}: {(other if one is faction else one).name}"
        for one, other, value in sorted(relationships(world, to_gm), key=lambda tie: -tie[2])
        if faction is one or faction is other
    ]
    holdings = (("Assets", faction.assets), ("Problems", faction.problems))
    body = [
        lines(*(f"{bold(label)}: {'; '.join(held)}" for label, held in holdings if held)),
        _objectives(world, faction, to_gm),
        lines(*ties),
    ]
    hint = "Give it an objective, and it will move each week."
    return Card(
        _named(faction),
        faction.description,
        *(body if any(body) else [small(hint if to_gm else "Nothing more is known.")]),
        _edits(world, faction) if to_gm else None,
        accent=Accent.SECRET if to_gm else Accent.PLAIN,
        private=to_gm,
    )


def overview(world: World, to_gm: bool, page: int) -> Card:
    shown, turns = page_of(world.known(Faction, to_gm), page, _FACTIONS_ON_A_PAGE, "faction.page", to_gm)
    entries = [lines(dotted(bold(f.name), "secret" * f.secret), _objectives(world, f, to_gm)) for f in shown]
    return Card(
        f"Factions, Week {world.one(Calendar).week}",
        *entries or ["No factions are known yet."],
        turns,
        [Button("Faction tick", "week.propose"), Button("New faction", "faction.form")] if to_gm else None,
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
        kinds = [kind for kind in _OUTCOMES if kind != "problem" or faction.problems]
        blocks.append(f"{bold(_named(faction))} achieves {bold(_named(objective))}. What comes of it?")
        blocks.append([Button(_OUTCOMES[kind], "objective.outcome", objective, kind) for kind in kinds])
    more = small(f"{len(owed) - 4} more after these.") if len(owed) > 4 else None
    return Card(title, told, *blocks, more, accent=Accent.SECRET, private=True)


def length_choices(usual: int) -> list[Choice]:
    return [
        Choice(f"{n} weeks ({'major' if n == MAJOR_LENGTH else 'minor'})", str(n), picked=n == usual)
        for n in (*MINOR_LENGTHS, MAJOR_LENGTH)
    ]


def outcome_form(faction: Faction, objective: Objective, kind: str) -> Form:
    seen = " (players will see)" * (objective.secret and not faction.secret)  # on the faction's card
    if kind == "problem":
        questions = [
            Question(
                "solved", f"The problem it is rid of{seen}", choices=[Choice(p, p) for p in faction.problems]
            )
        ]
    elif kind == "asset":
        questions = [Question("gained", f"The asset it gains{seen}")]
        if len(faction.assets) >= MOST_OF_A_KIND:
            questions.append(
                Question("lost_asset", "In place of", choices=[Choice(a, a) for a in faction.assets])
            )
    else:
        questions = [Question("other", "What happens", required=False, length=300)]
    usual = objective.length if objective.length in MINOR_LENGTHS else MAJOR_LENGTH if objective.major else 4
    questions += [
        Question("goal", "Its next goal, if any", required=False),
        Question("length", "The next goal's countdown", required=False, choices=length_choices(usual)),
    ]
    return Form(objective.name, questions, "objective.settled", objective)


def achievement(faction: Faction, objective: Objective, achieved: Achieved) -> str:
    return lines(
        f"{bold(faction.name)} has achieved {bold(objective.name)}.",
        achieved.gained and f"New asset: {achieved.gained}",
        achieved.lost_asset and f"Given up: {achieved.lost_asset}",
        achieved.solved and f"No longer a problem: {achieved.solved}",
        achieved.other,
    )
