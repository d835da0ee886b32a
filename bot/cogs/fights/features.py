"""Using features, and answering the offers that they make."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from bot.cogs.fights.cards import moves, screen
from bot.options.targets import SEVERAL, offered, targets_of
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.options import Between, Long, Page, Suggest
from bot.ui.buttons import mark
from bot.ui.card import Card, note
from mechanics.core.characters.character import Character
from mechanics.core.creatures.creature import Creature
from mechanics.core.creatures.sources import Clause
from mechanics.core.errors import RuleError
from mechanics.core.fights.adversary import Adversary, Combatant, combatants_at
from mechanics.core.fights.features import Featured
from mechanics.core.fights.pending import Offer
from mechanics.core.fights.scope import Scope
from mechanics.core.state.entities import Entity, Key
from mechanics.core.text import Labelled, find, named
from mechanics.play.abilities import using as rules
from mechanics.play.abilities.resolving import candidates, most_count

handlers = Handlers("Fights")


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
    raise RuleError("It no longer has that feature.")


def _advance(
    ctx: Context, holder: Entity, which: str, count: int = 0, targets: Sequence[Combatant] = ()
) -> Card:
    """Ask for whatever has yet to be picked, or else do it."""
    world, scope = ctx.world, _scope(ctx, holder, which)
    rule = scope.clause.rule
    rules.require_usable(world, scope, offered=isinstance(holder, Offer))
    count = count or int(most_count(scope) == 1)
    if (rule.count and not count) or (rule.targets and not targets):
        ctx.passing = True
        return moves.picker(scope, holder, which, count).in_place()
    summary = f"{scope.bearer.name}: {scope.name}."
    if isinstance(holder, Offer):
        rules.take(world, holder, targets, count)
        return behind_the_screen(ctx, summary)
    rules.use(world, scope.clause, targets, count)
    return behind_the_screen(ctx, summary, scope.bearer)


def _scope(ctx: Context, holder: Entity, which: str) -> Scope:
    if isinstance(holder, Offer):
        return holder.kept.scope(ctx.world)
    return Scope(ctx.world, _clause(rules.moves_of(ctx.world, ctx.world.need(Creature, holder.key)), which))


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
    return _advance(ctx, adversary, mark(clause.thing.id), count or 0, targets_of(ctx, target))


@handlers.action("feature.read", Access.GM, reads=True)
def read(ctx: Context, creature: Featured, page: Page) -> Card:
    return moves.features_card(ctx.world, creature, page).in_place()


@handlers.action("ability.use", Access.GM)
def tap(ctx: Context, holder: Entity, which: str) -> Card:
    return _advance(ctx, holder, which)


@handlers.action("ability.count", Access.GM)
def pick_count(ctx: Context, holder: Entity, which: str, values: list[str]) -> Card:
    return _advance(ctx, holder, which, int(values[0]))


@handlers.action("ability.aim", Access.GM)
def pick_targets(ctx: Context, holder: Entity, which: str, count: int, values: list[str]) -> Card:
    return _advance(ctx, holder, which, count, combatants_at(ctx.world, map(Key, values)))


@handlers.action("ability.everyone", Access.GM)
def pick_everyone(ctx: Context, holder: Entity, which: str, count: int) -> Card:
    return _advance(ctx, holder, which, count, candidates(_scope(ctx, holder, which)))


@handlers.action("ability.switch", Access.GM)
def switch(ctx: Context, creature: Creature, which: str, on: bool) -> Card:
    rules.flip(clause := _clause(rules.switches_of(ctx.world, creature), which), on)
    return behind_the_screen(
        ctx, f"{creature.name}: {clause.held.name} is {'on' if on else 'off'}.", creature
    )


@handlers.action("offer.take", Access.PLAYER)
def take(ctx: Context, offer: Offer, option: int) -> Card:
    label = list(offer.options)[option] if offer.options else ""
    if offer.chooser:
        chooser = ctx.act_for(ctx.world.need(Character, offer.chooser))
        rules.take(ctx.world, offer, option=label)
        return note(f"{chooser.name} chooses: {label}." if label else "")
    if not label:
        return _advance(ctx, offer, "")
    rules.take(ctx.world, offer, option=label)
    return behind_the_screen(ctx, f"{offer.kept.name}: {label}.")


@handlers.action("offer.pass", Access.GM)
def pass_(ctx: Context, step: int) -> Card:
    if not (offers := [offer for offer in ctx.world.all(Offer) if offer.hidden and offer.key.age[0] <= step]):
        raise Offer.missing()
    rules.decline(ctx.world, offers)
    return behind_the_screen(ctx, "The GM passes.")
