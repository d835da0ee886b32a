"""Objectives, and the week that moves them."""

from collections.abc import Mapping
from typing import Annotated, Any

from bot.cogs.faction.cards import faction as cards
from bot.cogs.faction.faction import Which, edited, filled_faction
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.options import Between, Page, Suggest
from bot.ui.card import Card, Form, note
from bot.ui.markup import bold, lines
from mechanics.core.errors import RuleError
from mechanics.core.state.calendar import Calendar
from mechanics.core.text import tidy_name
from mechanics.faction import objectives as rules
from mechanics.faction import week
from mechanics.faction.factions import Deed, Faction, Holding
from mechanics.faction.objectives import Objective, find_objective, is_public
from mechanics.faction.outcomes import Achieved, deeds_to_reveal, reveal_deed, settle_objective
from mechanics.faction.week import Proposal

handlers = Handlers("Factions")
handlers.group("faction objective", "A faction's objectives and their countdowns")


def _goals(ctx: Context, filled: Mapping[str, Any]) -> list[str]:
    return [objective.name for objective in rules.objectives_of(ctx.world, filled_faction(ctx, filled))]


def _secrets(ctx: Context, filled: Mapping[str, Any]) -> list[str]:
    faction = filled_faction(ctx, filled)
    goals = [objective.name for objective in rules.objectives_of(ctx.world, faction) if objective.secret]
    return list(dict.fromkeys(goals + [deed.goal for deed in faction.secret_deeds]))


Goal = Annotated[str, "The objective", Suggest(_goals)]
Length = Annotated[int, "Weeks it takes: 10 for a major objective, 4 to 6 for a minor one", Between(1, 20)]
_SAMPLE = "faction: Salt Guild goal: Buy the toll bridge"


@handlers.command(
    "faction objective add", Access.GM, "faction: Salt Guild goal: Hold a regatta length: 4", overrulable=True
)
def add(
    ctx: Context,
    faction: Which,
    goal: Annotated[str, "What it wants to achieve"],
    length: Length,
    secret: Annotated[bool, "Hide it from players until you reveal it"] = False,
) -> Card:
    """Give a faction an objective. It starts at once if the faction has a countdown free."""
    objective = rules.add_objective(ctx.world, faction, goal, length, secret)
    return edited(ctx, faction, f"new objective, {cards.countdown(objective)}.")


@handlers.command("faction objective edit", Access.GM, f"{_SAMPLE} secret: True", overrulable=True)
def edit(
    ctx: Context,
    faction: Which,
    goal: Goal,
    rename: Annotated[str | None, "A new wording"] = None,
    length: Length | None = None,
    secret: Annotated[bool | None, "Hide it from players, or show it without an announcement"] = None,
) -> Card:
    """Reword an objective, change its length or hide it."""
    objective = find_objective(ctx.world, faction, goal)
    if not (rename or length) and secret is None:
        raise RuleError("Give a new “rename”, “length” or “secret”.")
    rules.reword(ctx.world, objective, rename or objective.name)
    if length:
        rules.resize(ctx.world, objective, length)
    objective.secret = objective.secret if secret is None else secret
    return edited(ctx, faction, f"objective edited, {cards.countdown(objective)}.")


@handlers.command("faction objective tick", Access.GM, f"{_SAMPLE} amount: 2")
def tick(
    ctx: Context,
    faction: Which,
    goal: Goal,
    amount: Annotated[int, "Steps closer; a negative number is a setback", Between(-20, 20)] = 1,
) -> Card:
    """Move a countdown down or up because of what happened in the story."""
    objective = find_objective(ctx.world, faction, goal)
    rules.tick_objective(objective, amount)
    told = cards.progress(ctx.world, objective)
    if not is_public(ctx.world, objective):
        return cards.outcomes(ctx.world, "", told)
    if not objective.left:
        ctx.asides.append(cards.outcomes(ctx.world, ""))
    return note(told)


@handlers.command(
    "faction objective start",
    Access.GM,
    "faction: Reed Folk goal: Map the old causeway instead: Mend the eel weirs",
    overrulable=True,
)
def start(
    ctx: Context,
    faction: Which,
    goal: Goal,
    instead: Annotated[str | None, "A running objective to pause", Suggest(_goals)] = None,
) -> Card:
    """Start a waiting objective in place of a running one, which keeps its progress."""
    objective = find_objective(ctx.world, faction, goal)
    rules.start_instead(
        ctx.world, objective, find_objective(ctx.world, faction, instead) if instead else None
    )
    return edited(ctx, faction, f"started {cards.countdown(objective)}.")


@handlers.command("faction objective reveal", Access.GM, "faction: Salt Guild goal: Bribe the harbor master")
def reveal(ctx: Context, faction: Which, goal: Annotated[str, "The objective", Suggest(_secrets)]) -> Card:
    """Make a secret objective known, or what came of one, and announce it."""
    _require_known(faction)
    if deeds := deeds_to_reveal(faction, goal):
        return _reveal_deeds(ctx, faction, deeds)
    objective = find_objective(ctx.world, faction, goal)
    if not objective.secret:
        raise RuleError("That objective is already known.")
    objective.secret = False
    ctx.announce(Card("A plan comes to light", cards.progress(ctx.world, objective)))
    return note(f"{bold(objective.name)} is revealed.", private=True)


@handlers.action("objective.reveal", Access.GM)
def tap_reveal(ctx: Context, faction: Faction, values: list[str]) -> Card:
    _require_known(faction)
    if not (deeds := deeds_to_reveal(faction, values[0])):
        raise RuleError("That outcome is no longer a secret.")
    return _reveal_deeds(ctx, faction, deeds).in_place()


def _require_known(faction: Faction) -> None:
    if faction.secret:
        raise RuleError(f"{faction.name} is itself a secret. Use /faction reveal first.")


def _reveal_deeds(ctx: Context, faction: Faction, deeds: list[Deed]) -> Card:
    for deed in deeds:
        reveal_deed(faction, deed)
    ctx.announce(Card("A plan comes to light", *(cards.achievement(faction, deed) for deed in deeds)))
    return edited(ctx, faction, f"outcome revealed, {deeds[0].goal}.")


@handlers.command("faction objective remove", Access.GM, _SAMPLE)
def remove(ctx: Context, faction: Which, goal: Goal) -> Card:
    """Remove an objective. A waiting one takes its place."""
    objective = find_objective(ctx.world, faction, goal)
    rules.remove_objective(ctx.world, objective)
    return edited(ctx, faction, f"objective removed, {objective.name}.")


@handlers.command("faction tick", Access.GM)
@handlers.action("week.propose", Access.GM)
def propose(ctx: Context) -> Card:
    """Propose this week's move for every faction, to change and then advance."""
    return cards.proposal_card(ctx.world, week.propose(ctx.world), 1).journalled_as(
        "The week's faction moves proposed."
    )


@handlers.action("week.page", Access.GM, reads=True)
def turn(ctx: Context, proposal: Proposal, page: Page) -> Card:
    return cards.proposal_card(ctx.world, proposal, page).in_place()


@handlers.action("week.pick", Access.GM)
def pick(ctx: Context, proposal: Proposal, faction: Faction, page: Page, values: list[str]) -> Card:
    objective = None if values[0] == cards.SKIP else ctx.world.need(Objective, values[0])
    week.change_pick(proposal, faction, objective)
    summary = f"{bold(faction.name)} this week: {objective.name if objective else 'skipped'}."
    return cards.proposal_card(ctx.world, proposal, page).in_place().journalled_as(summary)


@handlers.action("week.advance", Access.GM, once=True)
def advance(ctx: Context, proposal: Proposal) -> Card:
    world = ctx.world
    if week.misses_a_faction(world, proposal):
        notice = "Objectives have changed, so the week has not moved. Check these picks, then advance."
        card = cards.proposal_card(world, week.propose(world), 1, bold(notice))
        return card.in_place().journalled_as("The week's faction moves proposed again.")
    moved = week.advance_week(world, proposal)
    for card in cards.news(world, moved):
        ctx.announce(card)
    unseen = lines(
        *(cards.progress(world, objective) for objective in moved if not is_public(world, objective))
    )
    told = lines("In secret:", unseen) if unseen else ""
    return cards.outcomes(world, f"Week {world.one(Calendar).week} begins", told).in_place()


@handlers.action("week.outcomes", Access.GM, reads=True)
def outcomes(ctx: Context) -> Card:
    if not week.triggered(ctx.world):
        raise RuleError("Every triggered countdown has been settled.")
    return cards.outcomes(ctx.world, "Triggered countdowns")


@handlers.action("objective.outcome", Access.GM, reads=True)
def ask_outcome(ctx: Context, objective: Objective, kind: str) -> Form:
    faction = ctx.world.need(Faction, objective.faction)
    if objective.left:
        raise RuleError("That countdown has been set back, so it has no outcome yet.")
    if kind == "problem" and not faction.held(Holding.PROBLEM):
        raise RuleError(f"{faction.name} has no problem left to lose.")
    return cards.outcome_form(ctx.world, objective, kind)


@handlers.action("objective.settled", Access.GM)
def settle(ctx: Context, objective: Objective, answers: dict[str, str]) -> Card:
    world, faction = ctx.world, ctx.world.need(Faction, objective.faction)
    gained = tidy_name(answers["gained"]) if "gained" in answers else None
    achieved = Achieved(gained, answers.get("lost_asset"), answers.get("solved"), answers.get("other"))
    public, following = is_public(world, objective), None
    deed = settle_objective(world, objective, achieved)
    if public:
        ctx.announce(note(cards.achievement(faction, deed, achieved.other)))
    if answers.get("goal", "").strip():
        ctx.as_command(
            "faction objective add",
            faction=faction,
            goal=answers["goal"],
            length=answers.get("length")
            or rules.usual_length(rules.objectives_of(world, faction), objective.length),
            secret={"yes": True, "no": False}.get(answers.get("secret", ""), objective.secret),
        )
        following = world.latest(Objective)
    return cards.outcomes(world, "", cards.settled(faction, deed, achieved.other, following)).in_place()


@handlers.command("faction week", Access.GM, "week: 12")
def set_week(ctx: Context, week: Annotated[int, "The current week", Between(1, 9999)]) -> Card:
    """Correct the week's number, without moving any countdown."""
    ctx.world.one(Calendar).week = week
    return note(f"It is now Week {week}.")
