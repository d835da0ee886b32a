"""Preparing a fight, and starting it."""

from collections.abc import Mapping
from typing import Annotated, Any

from bot.cogs.encounter.bestiary import Habitat, Word, carried
from bot.cogs.encounter.cards import encounter as cards
from bot.cogs.fights.adversary import block_suggestions
from bot.cogs.fights.cards.screen import fight_card, gm_card, left_over
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.options import Between, Page, Suggest
from bot.ui.card import Button, Card, Form, Question, note
from bot.ui.markup import bold
from mechanics.core.errors import RuleError
from mechanics.core.fights.environment import environment_names
from mechanics.core.text import Labelled, find, named, numbered
from mechanics.encounter import encounter as rules
from mechanics.encounter.encounter import MOST_FOES, Encounter, Group, Pitch
from mechanics.play import prepared
from mechanics.play.fight import current_fight, show_fight
from mechanics.travel.points import Point

handlers = Handlers("Encounters")
handlers.group("encounter", "Fights that the GM prepares in secret")


def _members(ctx: Context, filled: Mapping[str, Any]) -> list[str]:
    encounter = named(filled.get("encounter") or "", ctx.world.all(Encounter))
    return [cards.group_label(group) for group in encounter.groups] if encounter else []


Which = Annotated[Encounter, "Which encounter"]
Count = Annotated[int, "How many", Between(1, MOST_FOES)]
Scene = Annotated[
    str | None,
    "The environment that it is set in, or none",
    Suggest(lambda ctx, _: environment_names(ctx.world)),
]
At = Annotated[
    str | None,
    "Where it waits: a hex, a place, a point, a hunt's beat, or nowhere",
    Suggest(lambda ctx, _: (spot.name for spot in prepared.spots(ctx.world))),
]
SAMPLE = "encounter: Toll at the ford"


def _set_scene(ctx: Context, encounter: Encounter, environment: str | None, at: str | None) -> None:
    if environment:
        rules.set_environment(ctx.world, encounter, environment)
    if at:
        prepared.wait_at(ctx.world, encounter, at)


@handlers.command("encounter create", Access.GM, "name: Wolves at dusk at: 0203")
def create(
    ctx: Context, name: Annotated[str, "What you call it"], environment: Scene = None, at: At = None
) -> Card:
    """Prepare a fight. Players learn nothing of it until you start it."""
    _set_scene(ctx, encounter := ctx.world.add(Encounter(name=name)), environment, at)
    return cards.encounter_card(ctx.world, encounter, "Created.")


@handlers.command("encounter add", Access.GM, f"{SAMPLE} adversary: Dire Wolf count: 2")
def add(
    ctx: Context,
    encounter: Which,
    adversary: Annotated[
        str,
        "A standard stat block, or one from your bestiary",
        Suggest(lambda ctx, filled: block_suggestions(ctx, filled.get("adversary") or "")),
    ],
    count: Count = 1,
    tier: Annotated[int | None, "Scale it to this tier", Between(1, 4)] = None,
) -> Card:
    """Add adversaries to an encounter, and count its Battle Points."""
    group = rules.add_foes(ctx.world, encounter, adversary, count, tier)
    return cards.encounter_card(ctx.world, encounter, f"Added {count} × {group.name}.")


@handlers.command("encounter edit", Access.GM, f"{SAMPLE} pitch: harder")
def edit(
    ctx: Context,
    encounter: Which,
    rename: Annotated[str | None, "A new name"] = None,
    environment: Scene = None,
    at: At = None,
    pitch: Annotated[Pitch | None, "Easier or shorter, standard, or harder or longer"] = None,
    fierce: Annotated[bool | None, "Add 2 to all of their damage, for 2 Battle Points"] = None,
    party: Annotated[
        int | None, "How many characters to plan for; 0 counts those present", Between(0, 12)
    ] = None,
) -> Card:
    """Change an encounter's name, environment, place or budget."""
    before = encounter.model_dump()
    ctx.world.rename(encounter, rename or encounter.name)
    _set_scene(ctx, encounter, environment, at)
    encounter.pitch = pitch or encounter.pitch
    encounter.fierce = encounter.fierce if fierce is None else fierce
    encounter.party = encounter.party if party is None else party or None
    told = "Nothing changed." if encounter.model_dump() == before else "Edited."
    return cards.encounter_card(ctx.world, encounter, told).in_place()


@handlers.action("encounter.pitch", Access.GM)
def set_pitch(ctx: Context, encounter: Encounter, fierce: bool, values: list[str]) -> Card:
    if values[0] == cards.FIERCE:
        return edit(ctx, encounter, fierce=fierce)
    return edit(ctx, encounter, pitch=Pitch(values[0]))


def _spot_name(ctx: Context, encounter: Encounter) -> str:
    point = ctx.world.get(Point, encounter.point)
    return point.name if point else encounter.hex or encounter.beat.title()


@handlers.action("encounter.ask", Access.GM, reads=True)
def ask(ctx: Context, encounter: Encounter) -> Form:
    hint = "A hex like 0304, a place, a point, or a hunt's beat"
    questions = [
        Question("at", "Where it waits", _spot_name(ctx, encounter), required=False, hint=hint),
        Question("environment", "Its environment", encounter.environment, required=False),
    ]
    return Form(encounter.name, questions, "encounter.placed", encounter)


@handlers.action("encounter.placed", Access.GM)
def place(ctx: Context, encounter: Encounter, answers: dict[str, str]) -> Card:
    at, environment = (answers.get(name, "").strip() for name in ("at", "environment"))
    return edit(ctx, encounter, environment=environment or "none", at=at or prepared.NOWHERE)


def _group(encounter: Encounter, id: str) -> Group:
    if group := next((group for group in encounter.groups if cards.group_id(group) == id), None):
        return group
    raise RuleError(f"That adversary is no longer in {encounter.name}.")


@handlers.action("encounter.adjust", Access.GM, once=True)
def adjust(ctx: Context, encounter: Encounter, by: int, values: list[str]) -> Card:
    group = _group(encounter, values[0])
    if by > 0:
        return add(ctx, encounter, group.name, 1, group.tier).in_place()
    return remove(ctx, encounter, cards.group_label(group), 1).in_place()


@handlers.command("encounter remove", Access.GM, SAMPLE)
def remove(
    ctx: Context,
    encounter: Which,
    adversary: Annotated[str | None, "Take out only this adversary", Suggest(_members)] = None,
    count: Annotated[int | None, "How many of them, if not all", Between(1, MOST_FOES)] = None,
) -> Card:
    """Take adversaries out of an encounter, or remove the whole of it."""
    if not adversary:
        if count:
            raise RuleError("A “count” needs an “adversary” to take out.")
        ctx.world.remove(encounter)
        return note(f"{bold(encounter.name)} is removed. /undo brings it back.", private=True)
    labelled = [Labelled(cards.group_label(group), group) for group in encounter.groups]
    plain = named(adversary, labelled) or named(adversary, (Labelled(g.name, g) for g in encounter.groups))
    group = (plain or find(adversary, labelled, f"adversary in {encounter.name}")).thing
    rules.drop_foes(encounter, group, count := count or group.count)
    return cards.encounter_card(ctx.world, encounter, f"Took out {count} × {group.name}.")


@handlers.command("encounter suggest", Access.GM, "habitat: forest")
@handlers.action("encounter.suggest", Access.GM)
def suggest(
    ctx: Context,
    encounter: Annotated[Encounter | None, "The encounter to fill, if not a new one"] = None,
    habitat: Habitat = "",
    word: Word = "",
) -> Card:
    """Fill an encounter's Battle Points with adversaries that suit the party and the place."""
    world, word = ctx.world, carried(word)
    if not encounter:
        encounter = world.add(
            Encounter(name=numbered("Suggested fight", (e.name for e in world.all(Encounter))))
        )
    again = (
        None if encounter.groups else Button("Suggest another", "encounter.again", encounter, habitat, word)
    )
    prepared.suggest(world, encounter, habitat, word)
    return cards.encounter_card(world, encounter, "Filled by the dice.", again).in_place()


@handlers.action("encounter.fill", Access.GM, once=True)
def fill(ctx: Context, encounter: Encounter) -> Card:
    return suggest(ctx, encounter)


@handlers.action("encounter.again", Access.GM, once=True)
def suggest_again(ctx: Context, encounter: Encounter, habitat: str, word: str) -> Card:
    encounter.groups = []
    return suggest(ctx, encounter, habitat, word)


@handlers.command("encounter show", Access.GM, SAMPLE, reads=True)
def show(ctx: Context, encounter: Which) -> Card:
    """Show an encounter, with its Battle Points."""
    return cards.encounter_card(ctx.world, encounter)


@handlers.command("encounter list", Access.GM, reads=True)
@handlers.action("encounter.page", Access.GM, reads=True)
def list_(ctx: Context, page: Page = 1) -> Card:
    """List your encounters, and where each waits."""
    return cards.encounter_list(ctx.world, page).in_place()


@handlers.action("encounter.open", Access.GM, reads=True)
def open_(ctx: Context, encounter: Encounter) -> Card:
    return show(ctx, encounter).in_place()


@handlers.action("encounter.pick", Access.GM, reads=True)
def pick(ctx: Context, values: list[str]) -> Card:
    return open_(ctx, ctx.world.need(Encounter, values[0]))


@handlers.command("encounter start", Access.GM, SAMPLE)
@handlers.action("encounter.start", Access.GM)
def start(ctx: Context, encounter: Which) -> Card:
    """Bring an encounter's adversaries and environment into play, and show the table the fight."""
    if not current_fight(ctx.world):
        ctx.world.remove(*left_over(ctx.world))
    prepared.start(ctx.world, encounter)
    ctx.announce(fight_card(ctx.world, show_fight(ctx.world)).journalled_as("A fight begins."))
    return gm_card(ctx.world).journalled_as(f"{bold(encounter.name)} starts.")


@handlers.action("encounter.new", Access.GM, reads=True)
def ask_for_name(ctx: Context) -> Form:
    return Form("Prepare an encounter", [Question("name", "What you call it")], "encounter.named")


@handlers.action("encounter.named", Access.GM)
def named_by_form(ctx: Context, answers: dict[str, str]) -> Card:
    return ctx.as_command("encounter create", name=answers["name"])
