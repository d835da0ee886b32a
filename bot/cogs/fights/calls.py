"""Calling for a roll, and answering one."""

from typing import Annotated

from bot.cogs.fights.cards import calls as cards
from bot.cogs.rolls.cards import rolls
from bot.options.conditions import CONDITION_NAMES, warn_of_a_slip
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.options import Between, Long, Suggest
from bot.ui.card import Card, Form
from bot.ui.markup import dotted
from mechanics.core.characters.character import Character
from mechanics.core.characters.party import party
from mechanics.core.errors import RuleError
from mechanics.core.fights.pending import Call
from mechanics.core.stats import Trait
from mechanics.core.text import find_several, whole_number
from mechanics.play import calls as rules
from mechanics.play.adversary_attack import Reacted
from mechanics.play.attempt import Attempt

handlers = Handlers("Fights")
handlers.shared_card(Call, cards.call_card)


@handlers.command("call", Access.GM, "trait: agility difficulty: 14 damage: 2d6 mag")
def call_(
    ctx: Context,
    trait: Annotated[Trait, "The trait to add"],
    difficulty: Annotated[int, "The total needed to succeed", Between(0, 99)],
    who: Annotated[
        str | None,
        "Characters, separated by commas; everyone present unless you say",
        Suggest(lambda ctx, _: [character.name for character in party(ctx.world)], several=True),
        Long(),
    ] = None,
    reaction: Annotated[bool, "False makes it an action roll, which brings Hope and Fear"] = True,
    damage: Annotated[str | None, "Damage on a failure, like 2d6+1 mag, rolled once for all"] = None,
    half: Annotated[bool, "A success takes half of the damage"] = False,
    condition: Annotated[str | None, "A condition on a failure", CONDITION_NAMES] = None,
    stress: Annotated[int, "Stress to mark on a failure", Between(0, 12)] = 0,
    label: Annotated[str, "What it is for"] = "",
) -> Card:
    """Call for a roll from some or all of the party. Each makes it with one tap."""
    world = ctx.world
    named = find_several(who, world.all(Character), "character") if who else party(world)
    fail, success = rules.stakes(damage, half, condition, stress)
    warn_of_a_slip(ctx, condition)
    call = Call(
        name=label,
        kept=rules.unowned(label or "Damage"),
        traits=[trait],
        difficulty=difficulty,
        reaction=reaction,
        fail=fail,
        success=success,
    )
    rules.call_for(world, call, list({character.key: character for character in named}.values()))
    card = cards.call_card(world, call).journalled_as(f"A roll is called for: {cards.kind_of(call)}.")
    return ctx.show_table(card, "It is posted at the table.")


@handlers.action("call.ask", Access.GM, reads=True)
def ask(ctx: Context) -> Form:
    return cards.call_form()


@handlers.action("call.asked", Access.GM)
def asked(ctx: Context, answers: dict[str, str]) -> Card:
    return ctx.as_command(
        "call", **{name: answers.get(name, "") for name in ("trait", "difficulty", "damage", "condition")}
    )


def _roller(ctx: Context, call: Call) -> Character:
    """Their active character, or another of theirs who still owes the roll."""
    owing, active = rules.able_to_answer(ctx.world, call), ctx.own_character
    own = [character for character in owing if character is active or character.player == ctx.user]
    if not own and not active:
        raise RuleError("You have no character in that roll. The GM rolls for others with “Roll for…”.")
    return active if active and (active in own or not own) else own[0]


def _roll(ctx: Context, call: Call, character: Character, attempt: Attempt) -> Card:
    roll = rules.answer_call(ctx.world, call, character, attempt)
    return rolls.duality(roll, character.name, dotted(call.kept.who, call.name))


@handlers.action("call.roll", Access.PLAYER)
def roll(ctx: Context, call: Call) -> Card:
    return _roll(ctx, call, _roller(ctx, call), Attempt())


@handlers.action("call.trait", Access.PLAYER)
def roll_trait(ctx: Context, call: Call, values: list[str]) -> Card:
    return _roll(ctx, call, _roller(ctx, call), Attempt(trait=Trait(values[0])))


@handlers.action("call.choose", Access.PLAYER, reads=True)
def choose(ctx: Context, call: Call) -> Form:
    rules.require_owed(ctx.world, call, character := _roller(ctx, call))
    return cards.roll_form(call, character)


@handlers.action("call.chosen", Access.PLAYER)
def chosen(ctx: Context, call: Call, character: Character, answers: dict[str, str]) -> Card:
    attempt = Attempt(
        trait=Trait(trait) if (trait := answers.get("trait")) else None,
        experiences=answers.get("experience"),
        advantage=answers.get("edge") == "advantage",
        disadvantage=answers.get("edge") == "disadvantage",
        modifier=whole_number(answers.get("modifier", "").strip() or "0", "What to add"),
    )
    return _roll(ctx, call, ctx.act_for(character), attempt)


@handlers.action("call.for", Access.GM)
def roll_for(ctx: Context, call: Call, values: list[str]) -> Card:
    return _roll(ctx, call, ctx.world.need(Character, values[0]), Attempt())


@handlers.action("call.rest", Access.GM)
def roll_for_the_rest(ctx: Context, call: Call) -> Card:
    world = ctx.world
    if not rules.able_to_answer(world, call):
        raise RuleError("Nobody is left to roll.")
    while owing := rules.able_to_answer(world, call):
        start = len(world.facts)
        made = rules.answer_call(world, call, owing[0], Attempt(), final=True)
        world.facts.insert(start, Reacted(owing[0], made, bool(made.succeeded), made.critical))
    return Card(call.name)


@handlers.action("call.close", Access.GM)
def close(ctx: Context, call: Call) -> Card:
    rules.close_call(call)
    return cards.call_card(ctx.world, call).in_place().journalled_as("The called roll is closed.")
