"""Using features, and answering the offers that they make."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Annotated, Any

from bot.cogs.fights.cards import moves, screen
from bot.cogs.fights.cards import own as own_cards
from bot.options.targets import SEVERAL, offered, targets_of
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.options import Between, Long, Page, Suggest
from bot.ui.buttons import mark
from bot.ui.card import Card, note
from mechanics.core.characters.character import Character
from mechanics.core.creatures.clauses import Clause
from mechanics.core.creatures.creature import Creature
from mechanics.core.errors import RuleError
from mechanics.core.fights.adversary import Adversary, combatants_at
from mechanics.core.fights.aiming import candidates, may_be_aimless, most_count
from mechanics.core.fights.features import Featured
from mechanics.core.fights.pending import Offer, Waiting
from mechanics.core.fights.scope import Scope
from mechanics.core.state.entities import Entity, Key
from mechanics.core.text import Labelled, find, named
from mechanics.play.abilities import using as rules
from mechanics.play.attempt import Attempt

handlers = Handlers("Fights")

UNPICKED = rules.Picks(count=0)


def behind_the_screen(ctx: Context, summary: str, creature: Creature | None = None) -> Card:
    """The table is told what it sees, and the GM's own card is brought up to date."""
    world = ctx.world
    if any(not fact.for_gm for fact in world.facts):
        ctx.announce(note())
    still_here = creature and world.get(Creature, creature.key)
    card = screen.creature_card(world, still_here) if still_here else screen.gm_card(world)
    return card.in_place().journalled_as(summary)


def _clause(among: Sequence[Clause], which: str) -> Clause:
    if clause := next((clause for clause in among if mark(clause.id) == which), None):
        return clause
    raise RuleError("That feature is no longer there.")


def _require_say(ctx: Context, decider: Creature | None) -> None:
    if isinstance(decider, Character):
        ctx.act_for(decider)
    else:
        ctx.check(Access.GM)


def advance(
    ctx: Context,
    holder: Entity,
    which: str,
    picks: rules.Picks = UNPICKED,
    attempt: Attempt | None = None,
    aimless: bool = False,
) -> Card:
    """Ask for whatever has yet to be picked, or else do it."""
    world, scope = ctx.world, _scope(ctx, holder, which)
    rule, own = scope.clause.rule, not holder.hidden and scope.bearer.is_pc
    rules.require_usable(world, scope, offered=isinstance(holder, Offer))
    picks = replace(picks, count=picks.count or int(most_count(scope) == 1 or not rule.count))
    aimless |= may_be_aimless(scope) and not candidates(scope)
    if (
        not picks.count
        or (rule.picks and not picks.choice)
        or (rule.targets and not (picks.targets or aimless))
    ):
        if (attempt and attempt != Attempt()) or (picks.targets and scope.bearer.is_pc):
            lacking = "count" if not picks.count else "choice" if rule.picks else "target"
            raise RuleError(
                f"{scope.name} also needs its “{lacking}”. With no other option, it asks for each."
            )
        ctx.passing = True
        return moves.picker(scope, holder, which, picks.count).in_place()
    if isinstance(holder, Offer):
        rules.take(world, holder, picks)
    else:
        rules.use(world, scope.clause, picks, attempt)
    if own:
        return note()
    summary = f"{scope.bearer.name}: {scope.name}."
    return behind_the_screen(ctx, summary, None if isinstance(holder, Offer) else scope.bearer)


def _scope(ctx: Context, holder: Entity, which: str) -> Scope:
    if isinstance(holder, Offer):
        _require_say(ctx, ctx.world.get(Creature, holder.chooser))
        return holder.kept.scope(ctx.world)
    creature = ctx.world.need(Creature, holder.key)
    _require_say(ctx, creature)
    scope = Scope(ctx.world, _clause(rules.moves_of(ctx.world, creature), which))
    if scope.clause.rule.cost.fear != "0":
        ctx.require_gm("spend Fear")
    return scope


def _by_label(ctx: Context, foe: Adversary) -> list[Labelled[Clause]]:
    usable = rules.moves_of(ctx.world, foe)
    return [Labelled(moves.move_label(clause, usable)[:100], clause) for clause in usable]


def _usable(ctx: Context, filled: Mapping[str, Any]) -> list[str]:
    foe = named(filled.get("adversary") or "", ctx.world.all(Adversary)) if ctx.is_gm else None
    return [move.name for move in _by_label(ctx, foe)] if foe else []


@handlers.command("adversary use", Access.GM, "adversary: Bear feature: Bite target: Tobin", overrulable=True)
def use(
    ctx: Context,
    adversary: Annotated[Adversary, "Which adversary"],
    feature: Annotated[str, "One of its actions", Suggest(_usable)],
    target: Annotated[str | None, SEVERAL, Suggest(lambda ctx, _: offered(ctx), several=True), Long()] = None,
    count: Annotated[int | None, "How many take part, or how much it spends", Between(1, 99)] = None,
) -> Card:
    """Use a feature. It is paid for, rolled and applied, as by its button on the adversary's card."""
    usable = _by_label(ctx, adversary)
    idle = (f for f in adversary.features if not any(move.thing.held.giver is f for move in usable))
    if other := named(feature, (Labelled(name, f) for f in idle for name in (f.title, f.name))):
        how = (
            "applies by itself, or is offered when its moment comes"
            if other.thing.ability
            else "is only text"
        )
        raise RuleError(f"{other.thing.title} {how}, so there is nothing to use.")
    clause = named(feature, (Labelled(move.thing.held.giver.name, move.thing) for move in usable))
    clause = clause or named(feature, (Labelled(move.thing.held.name, move.thing) for move in usable))
    clause = clause or find(feature, usable, f"action of {adversary.name}'s")
    return advance(ctx, adversary, mark(clause.thing.id), rules.Picks(targets_of(ctx, target), count or 0))


@handlers.action("feature.read", Access.GM, reads=True)
def read(ctx: Context, creature: Featured, page: Page) -> Card:
    return moves.features_card(ctx.world, creature, page).in_place()


@handlers.action("ability.use", Access.PLAYER)
def tap(ctx: Context, holder: Entity, which: str) -> Card:
    return advance(ctx, holder, which)


@handlers.action("ability.count", Access.PLAYER)
def pick_count(ctx: Context, holder: Entity, which: str, values: list[str]) -> Card:
    return advance(ctx, holder, which, rules.Picks(count=int(values[0])))


@handlers.action("ability.choose", Access.PLAYER)
def pick_option(ctx: Context, holder: Entity, which: str, count: int, values: list[str]) -> Card:
    return advance(ctx, holder, which, rules.Picks(count=count, choice=values[0]), aimless=True)


@handlers.action("ability.aim", Access.PLAYER)
def pick_targets(ctx: Context, holder: Entity, which: str, count: int, values: list[str]) -> Card:
    if not (targets := [t for t in combatants_at(ctx.world, map(Key, values)) if ctx.is_gm or not t.hidden]):
        raise Adversary.missing()
    return advance(ctx, holder, which, rules.Picks(targets, count))


@handlers.action("ability.everyone", Access.PLAYER)
def pick_everyone(ctx: Context, holder: Entity, which: str, count: int) -> Card:
    return advance(ctx, holder, which, rules.Picks(candidates(_scope(ctx, holder, which)), count))


@handlers.action("ability.aimless", Access.PLAYER)
def pick_nobody(ctx: Context, holder: Entity, which: str, count: int) -> Card:
    return advance(ctx, holder, which, rules.Picks(count=count), aimless=True)


@handlers.action("ability.switch", Access.PLAYER)
def switch(ctx: Context, creature: Creature, which: str, on: bool) -> Card:
    _require_say(ctx, creature)
    rules.flip(clause := _clause(rules.switches_of(ctx.world, creature), which), on)
    summary = f"{creature.name}: {clause.held.name} is {'on' if on else 'off'}."
    if isinstance(creature, Character):
        return own_cards.use_card(ctx.world, creature).in_place().journalled_as(summary, public=True)
    return behind_the_screen(ctx, summary, creature)


@handlers.action("offer.take", Access.PLAYER)
def take(ctx: Context, offer: Offer, option: int) -> Card:
    label, chooser = (
        list(offer.options)[option] if offer.options else "",
        ctx.world.get(Creature, offer.chooser),
    )
    if not (label or offer.certain):
        return advance(ctx, offer, "")
    _require_say(ctx, chooser)
    rules.take(ctx.world, offer, option=label)
    if chooser:
        return note(f"{chooser.name} chooses: {label}." if label else "")
    return behind_the_screen(ctx, f"{offer.kept.name}: {label}.")


@handlers.action("offer.stand", Access.PLAYER)
def let_stand(ctx: Context, waiting: Waiting) -> Card:
    """Whoever it concerns can turn down everyone's offers, and anyone else their own."""
    world = ctx.world
    concerned = any(
        isinstance(c, Character) and ctx.may_act_for(c) for c in rules.concerned_in(world, waiting)
    )
    offers = [offer for offer in world.known(Offer) if offer.hit == waiting.key]
    if not (own := [o for o in offers if concerned or ctx.may_act_for(world.need(Character, o.chooser))]):
        raise RuleError("That is not waiting for you.")
    rules.decline(world, own)
    return note(
        "That still waits for someone else." * bool(world.get(Waiting, waiting.key))
        or ("" if world.facts else "It stands.")
    )


@handlers.action("offer.pass", Access.GM)
def pass_(ctx: Context, step: int) -> Card:
    if not (offers := [offer for offer in ctx.world.all(Offer) if offer.hidden and offer.key.age[0] <= step]):
        raise Offer.missing()
    rules.decline(ctx.world, offers)
    return behind_the_screen(ctx, "The GM passes.")
