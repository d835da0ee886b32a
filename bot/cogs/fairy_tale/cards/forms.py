"""An adversary's forms."""

from bot.cogs.fights.cards.adversary import attack_line
from bot.ui.card import Accent, Card
from bot.ui.markup import bold, clip, dotted, lines, small
from mechanics.core.fights.adversary import Adversary
from mechanics.core.fights.shapes import Shape, unshifted
from mechanics.core.state.world import World
from mechanics.core.text import find


def form_card(world: World, foe: Adversary, name: str) -> Card:
    form = find(name, unshifted(world, foe)[1], "form")
    limits = f"Thresholds {form.major}/{form.severe or 'none'}" if form.major else "No thresholds"
    own = {
        "hp": f"HP {form.hp.marked}/{form.hp.slots}",
        "stress": f"Stress {form.stress.marked}/{form.stress.slots}",
        "difficulty": f"Difficulty {form.difficulty}",
        "major": limits,
    }
    room = 1500 // max(1, len(form.features))
    return Card(
        f"{foe.name}: {form.name}",
        lines(
            dotted(*(words for stat, words in own.items() if stat in form.own)),
            attack_line(world, foe.model_copy(update={"attack": form.attack})) * ("attack" in form.own),
        ),
        lines(*(bold(f.name) + (f.text and f": {clip(f.text, room)}") for f in form.features)),
        small("Everything else comes from its primary block. /adversary transform changes form."),
        accent=Accent.SECRET,
        private=True,
    )


def transformed(foe: Adversary, form: Shape | None) -> Card:
    told = f"takes a new form: {bold(form.name)}" if form else "returns to its primary form"
    return Card("", f"{bold(foe.name)} {told}.", accent=Accent.HARM)
