"""A roll that the GM or a feature has called for."""

from bot.cogs.rolls.cards.rolls import verdict
from bot.ui.abilities import describe_effects
from bot.ui.card import Accent, Block, Button, Card, Choice, Form, Menu, Question, Style
from bot.ui.markup import bold, clip, dotted, lines, signed, small
from bot.ui.words import Words
from mechanics.core.characters.character import Character
from mechanics.core.fights.adversary import combatants_at
from mechanics.core.fights.pending import Call, Called, awaited_in
from mechanics.core.state.world import World
from mechanics.core.stats import Trait
from mechanics.core.text import listed
from mechanics.play.calls import able_to_answer

words = Words()

_TRAITS = [Choice(trait.title(), trait) for trait in Trait]


def kind_of(call: Call) -> str:
    traits = listed((trait.title() for trait in call.traits), "or")
    return f"{traits} {'reaction' if call.reaction else 'action'} roll".strip()


def _taps(world: World, call: Call) -> list[Block]:
    able = able_to_answer(world, call)
    close = Button("Close (GM)", "call.close", call)
    if not able:
        return [[close]] if awaited_in(world, call) else []
    roll = Button("Roll", "call.roll", call, style=Style.PRIMARY)
    return [
        [roll] if call.traits else Menu("Roll with…", _TRAITS, "call.trait", call),
        [
            Button("Roll with more…", "call.choose", call),
            Button("Roll for the rest (GM)", "call.rest", call),
            close,
        ],
        Menu("Roll for… (GM)", [Choice(c.name, c.key) for c in able] * (len(able) > 1), "call.for", call),
    ]


def call_card(world: World, call: Call) -> Card:
    rows = []
    for character in combatants_at(world, call.called):
        roll = call.results.get(character.key)
        waits = "did not roll" if call.closed or not character.in_scene else "to roll"
        rows.append(f"{character.name}: {f'{bold(verdict(roll))} ({roll.total})' if roll else waits}")
    own = not call.kept.who and call.fail  # what a feature does is seen only as it happens
    kind = kind_of(call)
    return Card(
        call.name or kind[0].upper() + kind[1:],
        lines(
            dotted(
                call.kept.who,
                kind * bool(call.name),
                f"Difficulty {call.difficulty}" * (not call.concealed),
                call.edge,
            ),
            small(f"On a failure: {describe_effects(call.fail)}") if own else "",
            small(f"On a success: {describe_effects(call.success)}") if own and call.success else "",
        ),
        clip(lines(*rows), 2500),
        *_taps(world, call),
        accent=Accent.FEAR if awaited_in(world, call) else Accent.PLAIN,
        follows=call,
    )


def roll_form(call: Call, character: Character) -> Form:
    traits = [Choice(f"{t.title()} {signed(character.stat(t))}", t) for t in call.traits or Trait]
    known = [Choice(f"{e.name} {signed(e.bonus)}", e.name) for e in character.experiences]
    edges = [Choice(edge.title(), edge) for edge in ("advantage", "disadvantage")]
    questions = [
        *[Question("trait", "Trait", required=False, choices=traits)] * (len(traits) > 1),
        *[Question("experience", "An Experience, for 1 Hope", required=False, choices=known)] * bool(known),
        Question("edge", "Advantage or disadvantage", required=False, choices=edges),
        Question("modifier", "Anything else to add, like 2 or -1", required=False, length=3),
    ]
    return Form(f"{character.name}: {kind_of(call)}", questions, "call.chosen", call, character)


def call_form() -> Form:
    difficulties = [Choice(str(number), str(number), picked=number == 12) for number in range(5, 30)]
    questions = [
        Question("trait", "Everyone makes a reaction roll with", choices=_TRAITS),
        Question("difficulty", "Difficulty", choices=difficulties),
        Question("damage", "Damage on a failure, like 2d6 mag", required=False),
        Question("condition", "A condition on a failure", required=False),
    ]
    return Form("Call for a roll", questions, "call.asked")


@words.describe
def _called(fact: Called, world: World) -> str:
    return ""  # its own card says it


@words.opens
def _post(fact: Called, world: World) -> Card:
    who = listed(character.name for character in combatants_at(world, fact.call.called))
    return call_card(world, fact.call).journalled_as(f"{who}: {kind_of(fact.call)} called for.")
