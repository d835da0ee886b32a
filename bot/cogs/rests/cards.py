from bot.ui.buttons import travel_on
from bot.ui.card import PLAY, Accent, Button, Card, Choice, Menu, Style, note
from bot.ui.markup import bold, lines, small
from bot.ui.words import Words
from mechanics.core.characters.character import Character
from mechanics.core.characters.downtime import Move, MoveMade, Pick, Rest, RestStage, open_rest
from mechanics.core.characters.party import party
from mechanics.core.state.world import World
from mechanics.core.text import counted
from mechanics.play.rest import FOR_ALLIES, RestFear, offered_moves, rests_allowed

words = Words()

FOR_AN_ALLY = "ally:"
FREE = "free"
_SLOTS = ("First move", "Second move", "Third move", "Fourth move")
_ALLY_LABELS = {Move.TEND: "Tend an ally's wounds", Move.REPAIR: "Repair an ally's armor"}


def title(rest: Rest) -> str:
    return "Long rest" if rest.long else "Short rest"


def move_name(move: Move) -> str:
    return move.capitalize().replace("stress", "Stress").replace("exhaustion", "Exhaustion")


def _detail(move: Move, long: bool) -> str:
    amount = "all" if long else "1d4 + tier"
    return {
        Move.TEND: f"Clear {amount} HP",
        Move.CLEAR_STRESS: f"Clear {amount} Stress",
        Move.REPAIR: f"Clear {amount} Armor Slots",
        Move.PREPARE: "Gain 1 Hope, or 2 if someone else prepares too",
        Move.EASE: "Every two of these lower the party's Exhaustion by one",
        Move.FEAST: "Keep a move for the meal; joining it takes one anyway",
    }.get(move, "")


def pick_words(world: World, pick: Pick) -> str:
    about = ally.name if (ally := world.get(Character, pick.ally)) else pick.note
    return move_name(pick.move) + (f" ({about})" if about else "")


def rest_card(world: World, rest: Rest) -> Card:
    if rest.stage is not RestStage.OPEN:
        return Card("", small(f"{title(rest)}, {rest.stage}."), follows=rest).as_spent()
    entries = []
    for character in party(world):
        picks = [pick_words(world, pick) for _, pick in sorted(rest.picks.get(character.key, {}).items())]
        left = [f"{owed} to pick"] if (owed := rest.moves_of(character) - len(picks)) > 0 else []
        entries.append(f"{bold(character.name)}: {', '.join(picks + left)}")
    moves = offered_moves(world, rest)
    choices = [Choice(move_name(move), move, _detail(move, rest.long)) for move in moves]
    choices += [
        Choice(_ALLY_LABELS[move], FOR_AN_ALLY + move, _detail(move, rest.long))
        for move in moves
        if move in FOR_ALLIES and len(entries) > 1
    ]
    choices.append(Choice("Free this move", FREE, "Take back your pick, to join a meal or eat out"))
    kitchen = [Button("Make a feast", "pot.open"), Button("Forage for 1 Hope", "harvest.forage")]
    cooking = Move.FEAST in moves or any(rest.has_picked(c, Move.FEAST, spent=False) for c in party(world))
    return Card(
        title(rest),
        lines(small(f"{counted(rest.moves, 'move')} each, made when the rest is finished."), *entries),
        *(
            Menu(name, choices, "rest.pick", rest, slot)
            for slot, name in enumerate(
                _SLOTS[: max(map(rest.moves_of, party(world)), default=rest.moves)], 1
            )
        ),
        [*kitchen * cooking, Button("Finish rest", "rest.finish", rest, style=Style.PRIMARY), PLAY],
        accent=Accent.GOOD,
        follows=rest,
    )


def outside_a_rest(world: World, what: str) -> tuple[str, list[Button]]:
    """For something that the book makes a downtime move, and that the bot allows at any time."""
    if open_rest(world):
        return "", []
    begin = [
        Button(f"Start a {'long' if long else 'short'} rest", "rest.begin", long)
        for long in rests_allowed(world)
    ]
    return small(f"By the book, {what} is a downtime move, and no rest is under way."), begin


def ally_menu(world: World, rest: Rest, character: Character, slot: int, move: Move) -> Card:
    allies = [Choice(a.name, a.key) for a in party(world) if a is not character and not a.dying]
    menu = Menu("Which ally?", allies, "rest.ally", rest, character, slot, move)
    return note(
        _ALLY_LABELS[move] if allies else "Nobody else in the party can be helped now.", menu, private=True
    )


def rest_ended(world: World, rest: Rest) -> Card:
    outcome = ""
    if rest.stage is RestStage.INTERRUPTED:
        outcome = "It counts as a short rest." if rest.long else "Nobody gains its benefits."
    made = (pick.move for picks in rest.picks.values() for pick in picks.values() if pick.spent)
    lasting = {Move.FEAST, Move.CRAFT} | ({Move.RESTAURANT} if rest.stage is RestStage.INTERRUPTED else set())
    fell_through = rest.stage is RestStage.CANCELLED or (
        rest.stage is RestStage.INTERRUPTED and not rest.long
    )
    if fell_through and lasting.intersection(made):
        outcome = lines(outcome, small("Meals and crafting stand, as they would outside a rest."))
    return Card(f"{title(rest)} {rest.stage}", outcome, [*travel_on(world), PLAY], accent=Accent.GOOD)


@words.describe
def _move(fact: MoveMade, world: World) -> str:
    rolled = f", d4 ({fact.die}) + tier {fact.tier}" if fact.die else ""
    return small(f"{fact.who}: {move_name(fact.move)}{f' ({fact.note})' if fact.note else ''}{rolled}")


@words.describe
def _fear(fact: RestFear, world: World) -> str:
    party_size = f" + {counted(fact.party_size, 'character')}" if fact.party_size else ""
    return small(f"The GM gains Fear: d4 ({fact.die}){party_size}")
