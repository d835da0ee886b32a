"""Making characters and keeping their sheets."""

from collections.abc import Mapping
from typing import Annotated, Any

import discord

from bot.cogs.characters.cards import character as cards
from bot.cogs.characters.cards.character import character_form
from bot.cogs.characters.cards.readings import differences, readings
from bot.cogs.gear.cards import outfitting
from bot.options.rolls import experience_names
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.options import Between, OneOf, Page, Suggest, Who, Whose
from bot.ui.buttons import BUILD
from bot.ui.card import Button, Card, Form, Style, note
from bot.ui.markup import bold, mention
from bot.ui.notes import secret_notes
from mechanics.core.characters import party, sheet
from mechanics.core.characters.character import MOST_SLOTS, Character, Status
from mechanics.core.characters.growth import set_level
from mechanics.core.errors import RuleError
from mechanics.core.lore.library import browse
from mechanics.core.lore.lore import Sort
from mechanics.core.state.settings import Settings
from mechanics.core.stats import Stat, Trait
from mechanics.core.text import listed, near_misses
from mechanics.feast.ingredients import Special
from mechanics.feast.meal import Stage
from mechanics.feast.pot import open_meal
from mechanics.play import death
from mechanics.play.growth import origins

handlers = Handlers("Characters")
handlers.group("character", "Make a character and keep their sheet")


ClassName = Annotated[
    str | None, "Sets HP, Evasion and Spellcast trait", Suggest(lambda *_: [c.name for c in sheet.CLASSES])
]
Score = Annotated[int | None, "The trait's modifier, such as 2 or -1", Between(-20, 20)]
Slots = Annotated[int | None, "How many slots the track has", Between(1, MOST_SLOTS)]
Threshold = Annotated[int | None, "The damage threshold, with level and armor included", Between(0, 200)]


def _lore(sort: Sort) -> Suggest:
    return Suggest(lambda ctx, _: [lore.name for lore in browse(ctx.world, sort)])


def _subclasses(ctx: Context, filled: Mapping[str, Any]) -> list[str]:
    own = origins.subclasses_of(ctx.world, filled.get("class") or "")
    return [lore.name for lore in own or browse(ctx.world, Sort.SUBCLASS)]


def _entered(*scores: int | None) -> dict[Trait, int]:
    return {trait: score for trait, score in zip(Trait, scores, strict=True) if score is not None}


def require_welcome(ctx: Context) -> None:
    roster = ctx.campaign.roster
    known = ctx.user in roster.invited or party.characters_of(ctx.world, ctx.user)
    closed = ctx.user in roster.barred or ctx.world.one(Settings).invite_only
    if closed and not known and not ctx.is_gm:
        raise RuleError("You need an invitation to join this campaign. Ask the GM for /campaign invite.")


@handlers.command("character create", Access.TABLE, "name: Wren class: Ranger agility: 2")
def create(
    ctx: Context,
    name: Annotated[str, "The character's name, which is all you need"],
    class_: ClassName = None,
    level: Annotated[int, "From 1 to 10", Between(1, 10)] = 1,
    agility: Score = None,
    strength: Score = None,
    finesse: Score = None,
    instinct: Score = None,
    presence: Score = None,
    knowledge: Score = None,
    subclass: Annotated[str | None, "Gives its abilities, and its class's", Suggest(_subclasses)] = None,
    ancestry: Annotated[str | None, "One, or a mix such as Goblin/Orc", _lore(Sort.ANCESTRY)] = None,
    community: Annotated[str | None, "Where they grew up", _lore(Sort.COMMUNITY)] = None,
) -> Card:
    """Make a character and start playing them."""
    require_welcome(ctx)
    traits = _entered(agility, strength, finesse, instinct, presence, knowledge)
    character = sheet.create_character(ctx.world, name, ctx.user, class_, level, traits)
    _offer_near_class(ctx, character, class_)
    if subclass or ancestry or community:
        origins.take_named(ctx.world, character, subclass, ancestry, community)
    return new_sheet(ctx, character)


def new_sheet(ctx: Context, character: Character) -> Card:
    card = cards.sheet(ctx.world, character)
    card.add("", outfitting(ctx.world, character))
    if ctx.world.one(Settings).feasts:
        card.add("", [Button("Forage for 1 Hope", "harvest.forage")])
    return card.journalled_as(f"{bold(character.name)} joins the party, played by {mention(ctx.user)}.")


def _offer_near_class(ctx: Context, character: Character, typed: str | None) -> None:
    """Any class is accepted, so a slip would quietly make a homebrew one."""
    names = [known.name for known in sheet.CLASSES]
    if typed and character.class_name not in names and (near := near_misses(typed, names, cutoff=0.7)):
        told = f"I don't know the class “{typed}”, so it sets no HP or Evasion. Did you mean {near[0]}?"
        ctx.asides.append(
            note(told, [Button(f"Make it {near[0]}", "character.class", character, near[0])], private=True)
        )


@handlers.action("character.class", Access.PLAYER)
def correct_class(ctx: Context, character: Character, name: str) -> Card:
    ctx.use_up("character.class")
    return set_(ctx, ctx.act_for(character), class_=name)


@handlers.action("character.form", Access.TABLE, reads=True)
def ask_for_character(ctx: Context) -> Form:
    require_welcome(ctx)
    return character_form()


@handlers.action("character.made", Access.TABLE)
def make_from_form(ctx: Context, answers: dict[str, str]) -> Card:
    scores = answers.get("traits", "").replace(",", " ").split()
    if len(scores) not in (0, len(Trait)):
        raise RuleError(
            f"Give all six traits or none, in this order: {listed(trait.title() for trait in Trait)}."
        )
    traits = {trait.value: score for trait, score in zip(Trait, scores, strict=False)}
    return ctx.as_command("character create", name=answers["name"], class_=answers.get("class"), **traits)


@handlers.command("character show", Access.TABLE, reads=True)
def show(ctx: Context, character: Whose) -> Card:
    """Show a character's sheet."""
    ctx.asides += secret_notes(ctx.world, character, None if ctx.is_gm else ctx.user)
    return cards.sheet(ctx.world, character)


@handlers.command("character set", Access.PLAYER, "level: 2 evasion: 13")
def set_(
    ctx: Context,
    character: Who,
    rename: Annotated[str | None, "A new name"] = None,
    class_: ClassName = None,
    level: Annotated[int | None, "From 1 to 10", Between(1, 10)] = None,
    agility: Score = None,
    strength: Score = None,
    finesse: Score = None,
    instinct: Score = None,
    presence: Score = None,
    knowledge: Score = None,
    spellcast: Annotated[str | None, "The Spellcast trait", OneOf((*Trait, "none"))] = None,
    proficiency: Annotated[int | None, "How many damage dice a weapon rolls", Between(0, 12)] = None,
    evasion: Annotated[int | None, "Evasion, with gear included", Between(0, 99)] = None,
    armor_score: Annotated[int | None, "Armor Score, with gear included", Between(0, MOST_SLOTS)] = None,
    major: Threshold = None,
    severe: Threshold = None,
    hp_slots: Slots = None,
    stress_slots: Slots = None,
    hope_slots: Slots = None,
    scars: Annotated[int | None, "Each takes away a Hope slot", Between(0, MOST_SLOTS)] = None,
) -> Card:
    """Change any number on a sheet."""
    before = character.model_copy(deep=True)
    ctx.world.rename(character, rename or character.name)
    if class_:
        origins.change_class(ctx.world, character, class_)
    set_level(ctx.world, character, level or character.level)
    character.traits |= _entered(agility, strength, finesse, instinct, presence, knowledge)
    if spellcast:
        character.spellcast = None if spellcast == "none" else Trait(spellcast)
    character.hp.resize(hp_slots or character.hp.slots)
    character.stress.resize(stress_slots or character.stress.slots)
    character.hope_slots = hope_slots or character.hope_slots
    character.scars = character.scars if scars is None else scars
    stats = (Stat.PROFICIENCY, Stat.EVASION, Stat.ARMOR_SCORE, Stat.MAJOR, Stat.SEVERE)
    for stat, value in zip(stats, (proficiency, evasion, armor_score, major, severe), strict=True):
        if value is not None:
            sheet.set_stat(character, stat, value)
    sheet.keep_in_bounds(character)
    if character == before:
        raise RuleError("That changes nothing. Fill in the options that you want to change.")
    _offer_near_class(ctx, character, class_)
    changes = differences(readings(ctx.world, before), readings(ctx.world, character))
    return cards.sheet(ctx.world, character).journalled_as(
        f"{bold(character.name)}'s sheet: {changes or 'edited'}"
    )


@handlers.command("character experience", Access.PLAYER, "name: Raised by smugglers")
def experience(
    ctx: Context,
    character: Who,
    name: Annotated[str, "The Experience", Suggest(experience_names)],
    bonus: Annotated[int, "2 unless you say otherwise; 0 removes it", Between(0, 20)] = 2,
) -> Card:
    """Add, change or remove an Experience."""
    sheet.set_experience(character, name, bonus)
    return note(f"{bold(character.name)}'s Experiences: {cards.experiences(character) or 'none'}")


@handlers.command("character switch", Access.PLAYER, "character: Mira")
def switch(ctx: Context, character: Annotated[Character, "One of yours; for the GM, any"]) -> Card:
    """Choose which character your commands and taps act for."""
    if not party.in_play(ctx.act_for(character)):
        party.require_present(character)
    party.take_seat(ctx.world, ctx.user, character)
    return note(f"You are now playing {bold(character.name)}.", private=True)


@handlers.command("character list", Access.TABLE, reads=True)
@handlers.action("character.page", Access.TABLE, reads=True)
def list_(ctx: Context, page: Page = 1) -> Card:
    """List every character and who plays them."""
    card = cards.roll_call(ctx.world, ctx.own_character, page)
    card.add("", [BUILD] * (ctx.own_character is None))
    return card.in_place()


def _leave(ctx: Context, character: Character, status: Status) -> None:
    meal = open_meal(ctx.world)
    if (
        meal
        and meal.stage is Stage.COOKING
        and meal.has(Special.RISKY)
        and character.key in (meal.chef, *meal.diners)
    ):
        ctx.require_gm("let someone step away from a Risky dish that is on the fire")
    if character.status.beyond_recall:  # or leaving and returning would undo a death
        raise RuleError(f"{character.name} is {character.status}. The GM can end that with /character back.")
    party.set_status(character, status)


@handlers.command("character away", Access.PLAYER)
def away(ctx: Context, character: Who) -> Card:
    """Sit out for now. An away character counts for nothing, and nobody waits for them."""
    _leave(ctx, character, Status.AWAY)
    return note(f"{bold(character.name)} is away until /character back.")


@handlers.command("character back", Access.PLAYER, "character: Pell")
def back(ctx: Context, character: Who) -> Card:
    """Rejoin the party."""
    if character.status.beyond_recall:
        ctx.require_gm(f"bring back someone who is {character.status}")
    death.bring_back(ctx.world, character)
    return note(f"{bold(character.name)} is back with the party.")


@handlers.action("character.back", Access.PLAYER)
def tap_back(ctx: Context, character: Character) -> Card:
    return back(ctx, ctx.act_for(character))


@handlers.command("character retire", Access.PLAYER)
def retire(ctx: Context, character: Who) -> Card:
    """End a character's adventures. Their sheet is kept."""
    _leave(ctx, character, Status.RETIRED)
    return note(f"{bold(character.name)} has retired.")


@handlers.command("character assign", Access.GM, "character: Pell user: @Player")
def assign(
    ctx: Context,
    character: Annotated[Character, "Which character"],
    user: Annotated[discord.User, "Their new player"],
) -> Card:
    """Hand a character to a player."""
    if user.bot:
        raise RuleError("That is a bot. Pick a person.")
    party.hand_over(ctx.world, character, user.id)
    return note(f"{bold(character.name)} is now played by {mention(user.id)}.")


@handlers.command("character delete", Access.PLAYER, "character: Mira", reads=True)
def delete(ctx: Context, character: Annotated[Character, "One of yours; for the GM, any"]) -> Card:
    """Remove a character and all they carry, after asking."""
    confirm = Button("Delete", "character.delete", ctx.act_for(character), style=Style.DANGER)
    return note(
        f"Delete {bold(character.name)} and all they carry? /character retire keeps the sheet.",
        [confirm],
        private=True,
    )


@handlers.action("character.delete", Access.PLAYER)
def confirm_delete(ctx: Context, character: Character) -> Card:
    ctx.world.remove(ctx.act_for(character))
    return note(f"{bold(character.name)} has been deleted. /undo brings them back.")


@handlers.command("party", Access.TABLE, reads=True)
@handlers.action("party.page", Access.TABLE, reads=True)
def party_(ctx: Context, page: Page = 1) -> Card:
    """Show everyone's Hope, Stress, HP and Armor, the GM's Fear, and what is open."""
    return cards.party_card(ctx.world, page).in_place()
