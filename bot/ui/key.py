"""Numbers for the names that a picture can't show. Its card spells them out, in the reader's own fonts."""

from collections.abc import Callable, Iterable
from itertools import count

from bot.ui.lettering import can_draw, clusters, is_emoji
from bot.ui.markup import bold, lines


class Key:
    def __init__(self, names: Iterable[str], fits: Callable[[str], bool] = lambda _: True) -> None:
        """`names` are those in the picture and no others, or the card could give away a secret."""
        unique = dict.fromkeys(names)
        taken = {name.partition(" ")[0] for name in unique}
        free = (f"#{n}" for n in count(1) if f"#{n}" not in taken)
        self._fits = fits
        self._numbers = {name: next(free) for name in unique if not (can_draw(name) and fits(name))}

    def label(self, name: str) -> str:
        """What to draw for a name. One that lacks only its emoji keeps its words."""
        if name not in self._numbers:
            return name
        words = "".join(c for c in clusters(name) if not is_emoji(c)).split()
        label = " ".join([self._numbers[name], *words])
        return label if can_draw(label) and self._fits(label) else self._numbers[name]

    @property
    def text(self) -> str:
        return lines(*(f"{bold(number)} {name}" for name, number in self._numbers.items()))
