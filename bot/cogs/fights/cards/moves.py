"""A creature's features and the offers that come up, as words and as taps."""

from collections.abc import Sequence

from bot.ui.abilities import cost_words, describe, describe_effects, describe_rule
from bot.ui.buttons import mark
from bot.ui.card import MENU_ROOM, Accent, Block, Button, Card, Choice, Menu, Style, page_of
from bot.ui.facts import damage_words
from bot.ui.markup import bold, clip, dotted, lines, small
from mechanics.core.abilities.ability import Kind
from mechanics.core.abilities.effects import Become, End, Perhaps
from mechanics.core.abilities.terms import When
from mechanics.core.creatures.clauses import Clause
from mechanics.core.creatures.creature import Creature
from mechanics.core.fights.able import passes
from mechanics.core.fights.adversary import combatants_at
from mechanics.core.fights.aiming import (
    candidates,
    may_be_aimless,
    most_count,
    most_targets,
    options,
    within_reach,
)
from mechanics.core.fights.features import AdversaryFeature, Featured
from mechanics.core.fights.harm import WaitingHit
from mechanics.core.fights.pending import Offer, Waiting
from mechanics.core.fights.scope import Scope
from mechanics.core.state.entities import Entity
from mechanics.core.state.world import World
from mechanics.core.text import listed
from mechanics.play.abilities.throws import WaitingRoll
from mechanics.play.abilities.using import moves_of, require_usable, switches_of

GM_MOVE = Button("GM's move", "fight.gm")
_PAGE_ROOM = 3500


def feature_words(world: World, feature: AdversaryFeature) -> str:
    """A table's own wording comes before ours."""
    ability = feature.ability
    return damage_words(world, feature.text or (describe(ability) if ability else ""))


def feature_lines(world: World, features: Sequence[AdversaryFeature], space: int) -> str:
    """The longest are cut first, to about `space` characters in all."""
    texts = [feature_words(world, feature) for feature in features]
    room = space
    while (
        room > 20
        and sum(len(f.name) + min(room, len(t)) for f, t in zip(features, texts, strict=True)) > space
    ):
        room -= 10
    told = []
    for feature, text in zip(features, texts, strict=True):
        kind = f" ({feature.kind})" * (feature.kind is not Kind.PASSIVE and not feature.text and bool(text))
        told.append(bold(feature.name) + kind + (f": {clip(text, max(20, room))}" if text else ""))
    return lines(*told)


def in_full(world: World, creature: Featured, space: int) -> list[Button]:
    """For a card that has had to cut a feature short."""
    cut = sum(len(f.name) + len(feature_words(world, f)) for f in creature.features) > space
    return [Button("Read in full", "feature.read", creature, 1)] * cut


def features_card(world: World, creature: Featured, page: int) -> Card:
    pages = [""]
    for told in (feature_lines(world, [feature], _PAGE_ROOM) for feature in creature.features):
        pages += [""] * (len(pages[-1]) + len(told) > _PAGE_ROOM and bool(pages[-1]))
        pages[-1] = lines(pages[-1], told)
    [shown], turns = page_of(pages, page, 1, "feature.read", creature)
    back = Button("Back", "creature.open", creature)
    return Card(creature.name, shown, [*turns, back], accent=Accent.SECRET, private=True)


def voice(creature: Creature) -> str:
    return "you" if creature.is_pc else "it"


def move_label(clause: Clause, among: Sequence[Clause]) -> str:
    """Rules of one feature are told apart by their question, or else by what they do."""
    rule, name = clause.rule, clause.held.name
    if rule.given.ask and (clause.place or clause.condition):
        return f"{name}: {rule.given.ask}"
    if next(other for other in among if other.held.name == name).id == clause.id:
        return name
    return f"{name}: {describe_effects(rule.do, clause.held.amount, me=voice(clause.bearer)).strip('“')}"


def price(clause: Clause) -> str:
    return cost_words(clause.rule.cost, clause.held.amount, clause.pile)


def usable(world: World, creature: Creature) -> list[tuple[str, Clause]]:
    """What can be done just now, each with its label."""
    moves = moves_of(world, creature)
    able = {clause.id: clause for clause in moves if passes(require_usable, world, Scope(world, clause))}
    return [(move_label(clause, moves), clause) for clause in able.values()]


def switch_buttons(world: World, creature: Creature) -> list[Button]:
    buttons = {}
    for clause in switches_of(world, creature):
        on = clause.id in creature.usage.switches
        label = f"{'☑' if on else '☐'} {clause.rule.given.ask}"
        buttons[clause.id] = Button(label, "ability.switch", creature, mark(clause.id), not on)
    return list(buttons.values())


def move_buttons(world: World, creature: Creature) -> list[Button]:
    buttons = []
    for label, clause in usable(world, creature):
        style = Style.PRIMARY if clause.held.ability.kind is Kind.ACTION else Style.PLAIN
        if label == clause.held.name and clause.condition and clause.rule.do == [End(end=["this"])]:
            label = f"End {label}"  # its name alone reads as imposing it
        buttons.append(
            Button(
                dotted(clip(label, 60), price(clause)), "ability.use", creature, mark(clause.id), style=style
            )
        )
    return buttons + switch_buttons(world, creature)


def rule_words(scope: Scope) -> str:
    held = scope.clause.held
    told = describe_rule(scope.clause.rule, held.amount, me=voice(scope.bearer))
    return " ".join(filter(None, (told, held.ability.note)))


def picker(scope: Scope, holder: Entity, which: str, count: int) -> Card:
    """The next thing to pick for a rule: how many, and then which or at whom."""
    rule, blocks = scope.clause.rule, list[Block]()
    if rule.count and not count:
        most = min(most_count(scope), MENU_ROOM)
        numbers = [Choice(str(number), str(number)) for number in range(most, 0, -1)]
        blocks.append(Menu("How many?", numbers, "ability.count", holder, which))
    elif rule.picks:
        names = [Choice(name, name) for name in options(scope)]
        blocks.append(
            Menu(f"Which {rule.picks}?", names[-MENU_ROOM:], "ability.choose", holder, which, count)
        )
    else:
        pool, most = candidates(scope), most_targets(scope)
        names = [Choice(creature.name, creature.key) for creature in within_reach(scope)[:MENU_ROOM]]
        least = min(rule.given.targets or 1, most)
        blocks.append(Menu("Aim it at…", names, "ability.aim", holder, which, count, most=most, least=least))
        everyone = "The whole party" if pool and pool[0].is_pc else "All of them"
        blocks.append(
            [
                *[Button(everyone, "ability.everyone", holder, which, count, style=Style.PRIMARY)]
                * (1 < len(pool) <= most),
                *[Button("Something else", "ability.aimless", holder, which, count)]
                * (may_be_aimless(scope) and not isinstance(holder, Offer)),
            ]
        )
    if scope.bearer.is_pc:
        back = Button("Back", "sheet.use", scope.bearer)
    else:
        back = GM_MOVE if isinstance(holder, Offer) else Button("Back", "creature.open", holder)
    title = dotted(scope.bearer.name, scope.name)
    return Card(title, rule_words(scope), *blocks, [back], accent=Accent.SECRET, private=True)


def _outcome(scope: Scope) -> str:
    """A rule that only ends something, perhaps with a chance to keep it, is told as that ending."""
    steps = [step for step in scope.clause.rule.do if not isinstance(step, Perhaps)]
    endings = [s for s in steps if isinstance(s, End) or (isinstance(s, Become) and s.become == "none")]
    if not steps or endings != steps:
        return f"{bold(scope.name)} takes effect"
    names = steps[0].end if isinstance(steps[0], End) else ["this"]
    if {"all", "newest"} & {*names}:
        return f"{bold(scope.name)} takes effect"
    ended = [bold(scope.name if name == "this" else name) for name in names]
    return f"{listed(ended)} end{'s' * (len(ended) == 1)}"


def offer_words(world: World, offer: Offer) -> str:
    scope = offer.kept.scope(world)
    if offer.chooser:
        chooser = world.need(Creature, offer.chooser).name
        if offer.lessened:
            return f"{bold(scope.name)} waits to see whether {chooser} marks an Armor Slot."
        if offer.certain:
            return f"Unless {chooser} marks an Armor Slot, {_outcome(scope)}."
        if offer.options:
            default = small(f"If {chooser} acts first, it is “{next(reversed(offer.options))}”.")
            return lines(f"{bold(scope.name)}: {chooser} chooses.", default)
        rule = offer.kept.rule
        does = describe_effects(rule.do, offer.kept.amount, me="you", evading=When.BEING_HIT in rule.when)
        parts = (f"{chooser} may use {offer.name or scope.name}.", rule.given.ask, does)
        return small(clip(" ".join(filter(None, parts)), 300))
    choices = [f"{label}: {describe_effects(do, offer.kept.amount)}" for label, do in offer.options.items()]
    aimed = "" if scope.clause.rule.targets else listed(target.name for target in scope.targets)
    about = aimed and f"on {aimed}"
    if waiting := world.get(WaitingHit, offer.hit):
        victims = listed(target.name for target in combatants_at(world, waiting.harm.targets))
        about = f"{waiting.harm.amount or 'the'} damage to {victims} waits"
    return lines(
        dotted(bold(offer.kept.who), scope.name, about),
        small(clip(lines(*choices) or rule_words(scope), 500)),
    )


def holds_up(world: World, offer: Offer) -> bool:
    """A roll that has been counted can still be changed, but nothing waits for that."""
    waiting = world.get(Waiting, offer.hit)
    return bool(waiting) and not (isinstance(waiting, WaitingRoll) and waiting.throw.counted)


def offer_buttons(world: World, offer: Offer) -> list[Button]:
    scope = offer.kept.scope(world)
    chooser = world.get(Creature, offer.chooser)
    whose = f" ({clip(chooser.name if chooser else offer.kept.who, 24)})"
    if offer.options:
        return [
            Button(clip(label, 52) + whose, "offer.take", offer, n) for n, label in enumerate(offer.options)
        ]
    if offer.certain:
        return [Button(f"No armor{whose}", "offer.take", offer, 0)]
    label = dotted(clip(offer.name or scope.name, 34), price(scope.clause))
    take = [Button(label + whose, "offer.take", offer, 0, style=Style.PRIMARY)]
    waiting = world.get(Waiting, offer.hit) if chooser else None
    last = waiting and [other for other in world.known(Offer) if other.hit == offer.hit][-1].key == offer.key
    stand = (
        "Roll the damage"
        if isinstance(waiting, WaitingHit) and waiting.harm.amount is None
        else "Let it stand"
    )
    if any(other.hit != offer.hit and holds_up(world, other) for other in world.known(Offer)):
        stand += whose  # or one card could have two buttons that read the same
    return take * passes(require_usable, world, scope, offered=True) + (
        [Button(stand, "offer.stand", waiting)] if waiting and last and holds_up(world, offer) else []
    )


def pass_button(offers: Sequence[Offer]) -> list[Button]:
    """It declines all the GM's offers up to the newest of these."""
    label = "Let the damage land" if any(offer.hit for offer in offers) else "Pass"
    return [Button(label, "offer.pass", max(offer.key.age[0] for offer in offers))] if offers else []
