"""The fight's card, the GM's side of it, and the environment."""

from typing import Annotated

from bot.cogs.fights import adversary, fight
from bot.cogs.fights.cards import screen as cards
from bot.cogs.fights.features import behind_the_screen
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.options import Suggest
from bot.ui.card import Card, Choice, Form, Question, note
from bot.ui.markup import bold, clip
from mechanics.colossus.colossus import is_beaten
from mechanics.core.characters.character import Character
from mechanics.core.characters.party import party
from mechanics.core.characters.resources import Fear
from mechanics.core.creatures.creature import Creature
from mechanics.core.errors import RuleError
from mechanics.core.fights.adversary import Adversary, in_danger
from mechanics.core.fights.environment import (
    Environment,
    environment_names,
    leave_environment,
    start_environment,
)
from mechanics.core.fights.pending import Offer
from mechanics.core.fights.spotlight import end_gm_turn
from mechanics.core.gear.catalogue import catalogue
from mechanics.core.rolls.countdowns import Countdown
from mechanics.core.state.settings import Settings
from mechanics.core.text import listed, named
from mechanics.play import fight as rules
from mechanics.play.abilities import using
from mechanics.play.abilities.resolving import resolve
from mechanics.play.fight import Fight

handlers = Handlers("Fights")
handlers.group("fight", "One card that keeps a fight in view")
handlers.group("environment", "The place or event that a scene is set in")
handlers.shared_card(Fight, cards.fight_card, if_lost=cards.FIGHT_LOST, paced=True)
for shown in (Adversary, Character, Countdown, Environment, Fear, Settings):
    handlers.shown_on(shown, lambda world, _: rules.current_fight(world))


@handlers.command("fight show", Access.PLAYER)
@handlers.action("fight.show", Access.PLAYER)
def show(ctx: Context) -> Card:
    """Post the fight's card, with any open rolls and choices. The GM also gets the numbers."""
    card = cards.fight_card(ctx.world, rules.show_fight(ctx.world)).journalled_as("The fight is shown.")
    if ctx.is_gm:
        ctx.announce(card)
    for waiting in cards.still_open(ctx.world):
        ctx.announce(waiting)
    if not ctx.is_gm:
        return card
    return cards.gm_card(ctx.world).in_place().journalled_as("The GM opens the fight.")


@handlers.command("fight end", Access.GM)
@handlers.action("fight.end", Access.GM)
def end(ctx: Context) -> Card:
    """End what lasts a scene, and offer the harvest, Scrap and loot."""
    rules.end_fight(ctx.world)
    return cards.aftermath(ctx.world)


@handlers.action("fight.gm", Access.GM, reads=True)
def gm_side(ctx: Context) -> Card:
    return cards.gm_card(ctx.world).in_place()


@handlers.action("creature.open", Access.GM, reads=True)
def open_(ctx: Context, creature: Creature) -> Card:
    return cards.creature_card(ctx.world, creature).in_place()


@handlers.action("fight.look", Access.GM, reads=True)
def look(ctx: Context, menu: int, values: list[str]) -> Card:
    return open_(ctx, ctx.world.need(Creature, values[0]))


@handlers.action("fight.attack", Access.PLAYER)
def attack(ctx: Context, menu: int, values: list[str]) -> Card:
    return fight.pick_attack(ctx, values)


@handlers.action("fight.spotlight", Access.GM)
def spotlight(ctx: Context, menu: int, values: list[str]) -> Card:
    using.spotlight(ctx.world, foe := ctx.world.need(Adversary, values[0]))
    return behind_the_screen(ctx, f"{foe.name} is spotlit.", foe)


@handlers.action("fight.turn", Access.GM)
def new_turn(ctx: Context) -> Card:
    end_gm_turn(ctx.world)
    return behind_the_screen(ctx, "A new GM turn.")


@handlers.action("fight.stand", Access.GM)
def stand(ctx: Context, step: int) -> Card:
    """Turn down the players' offers that the card showed, and none made since."""
    if not (offers := [offer for offer in cards.holding_up(ctx.world) if offer.key.age[0] <= step]):
        raise Offer.missing()
    using.decline(ctx.world, offers)
    return behind_the_screen(ctx, "The GM lets it stand.")


@handlers.action("fight.clear", Access.GM)
def clear(ctx: Context) -> Card:
    """Unlike the command, it ends nothing: its card outlives its fight, and another may be on."""
    world = ctx.world
    if not (fallen := [foe for foe in world.all(Adversary) if is_beaten(world, foe)]):
        raise RuleError("The fallen have been cleared already.")
    adversary.confirm_waste(world, fallen)
    world.remove(*fallen)
    return adversary.removed(world, fallen)


@handlers.action("fight.dismiss", Access.GM)
def dismiss(ctx: Context, step: int) -> Card:
    """Only those who were in play by `step`, since a later fight's foes are not that card's to send off."""
    world = ctx.world
    if not (leaving := [foe for foe in cards.survivors(world) if foe.key.age[0] <= step]):
        raise RuleError("None of them is still standing.")
    names = clip(listed(foe.name for foe in leaving), 1000)
    if rules.current_fight(world) or in_danger(world):
        world.confirm(f"A fight is on, and this takes {names} out of it.", go="Send them away")
    world.remove(*leaving)
    ctx.use_up("fight.dismiss")
    return note(f"{names} {'is' if len(leaving) == 1 else 'are'} gone from the scene.")


@handlers.action("fight.loot", Access.GM, reads=True)
def ask_loot(ctx: Context) -> Form:
    finders = [Choice(character.name, character.name) for character in party(ctx.world)[:25]]
    if not finders:
        raise RuleError("Nobody is present to take it.")
    questions = [
        Question("character", "Who takes it", choices=finders),
        Question("item", "Something found: a weapon, armor or any item", required=False),
        Question("amount", "Handfuls of gold, or Credits", required=False, length=4),
    ]
    return Form("Hand out loot", questions, "fight.looted")


@handlers.action("fight.looted", Access.GM)
def loot(ctx: Context, answers: dict[str, str]) -> Card:
    finder, item, amount = (answers.get(name, "").strip() for name in ("character", "item", "amount"))
    if not (item or amount):
        raise RuleError("Name something found, or an amount.")
    paid = ctx.as_command("gold gain", character=finder, amount=amount) if amount else note()
    count = "" if named(item, catalogue(ctx.world)) else "1"  # which makes an unknown name a new item
    return ctx.as_command("gear give", character=finder, item=item, count=count) if item else paid


@handlers.command("environment start", Access.GM, "name: Abandoned Grove")
def start(
    ctx: Context,
    name: Annotated[
        str,
        "A standard environment, or one of your own",
        Suggest(lambda ctx, _: environment_names(ctx.world)),
    ],
) -> Card:
    """Set the scene in an environment, in place of any other. Its features are buttons on your card."""
    place = start_environment(ctx.world, name)
    resolve(ctx.world)
    ctx.announce(cards.environment_news(ctx.world, place))
    return cards.creature_card(ctx.world, place).journalled_as(f"{place.name} begins.")


@handlers.action("environment.leave", Access.GM)
def leave(ctx: Context, place: Environment) -> Card:
    leave_environment(ctx.world, place)
    return note(f"{bold(place.name)} is left behind.")
