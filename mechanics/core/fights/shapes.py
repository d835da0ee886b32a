"""A stat block's other forms. The active one is written into the block, so no other rule need know of it."""

from pydantic import Field

from mechanics.core.creatures.creature import Track
from mechanics.core.fights.adversary import AdversaryAttack, StatBlock
from mechanics.core.fights.features import AdversaryFeature
from mechanics.core.state.entities import Belonging, Model
from mechanics.core.state.world import World
from mechanics.core.text import Name, named, take_out

MOST_FORMS = 8


class Shape(Model):
    """While a form is active, each stat that it has of its own holds the primary block's value."""

    name: Name
    own: list[str] = []  # the stats below that it overrides
    difficulty: int = 0
    major: int | None = None
    severe: int | None = None
    attack: AdversaryAttack = AdversaryAttack()
    hp: Track = Track(slots=0)
    stress: Track = Track(slots=0)
    features: list[AdversaryFeature] = Field([], max_length=20)


class Shapes(Belonging, kind="shapes"):
    forms: list[Shape] = Field([], max_length=MOST_FORMS)
    active: Name = ""
    covered: list[AdversaryFeature] = []  # primary features that the active form has its own version of

    @property
    def hidden(self) -> bool:
        return True


def shapes_of(world: World, block: StatBlock) -> Shapes | None:
    return world.get(Shapes, f"{Shapes.kind}:{block.key.id}")


def _swap(block: StatBlock, form: Shape) -> None:
    for stat in form.own:
        held = getattr(block, stat)
        setattr(block, stat, getattr(form, stat))
        setattr(form, stat, held)


def shift(block: StatBlock, shapes: Shapes, form: Shape | None) -> None:
    """Leave the active form, which keeps its wounds and edits, and take another or none."""
    if old := named(shapes.active, shapes.forms):
        _swap(block, old)
        old.features = take_out(block.features, lambda f: named(f.name, old.features) is not None)
        block.features += [f for f in shapes.covered if not named(f.name, block.features)]
    shapes.active, shapes.covered = "", []
    if form:
        _swap(block, form)
        shapes.covered = take_out(block.features, lambda f: named(f.name, form.features) is not None)
        block.features += [feature.model_copy() for feature in form.features]
        shapes.active = form.name


def unshifted(world: World, block: StatBlock) -> tuple[StatBlock, list[Shape]]:
    """Copies of the primary block and of its forms, whichever is active."""
    primary, shapes = block.model_copy(deep=True), shapes_of(world, block)
    if not shapes:
        return primary, []
    shapes = shapes.model_copy(deep=True)
    shift(primary, shapes, None)
    return primary, shapes.forms


def give_forms(world: World, block: StatBlock, forms: list[Shape]) -> None:
    """Give a new block unwounded copies of these forms."""
    for form in forms:
        copy = form.model_copy(deep=True)
        copy.hp.marked = copy.stress.marked = 0
        world.of(Shapes, block).forms.append(copy)
