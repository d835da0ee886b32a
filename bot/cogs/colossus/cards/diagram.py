"""A colossus's body, as a picture."""

from functools import partial
from itertools import combinations

from bot.cogs.colossus.pictures import Limb, draw_colossus
from bot.ui.card import Picture
from bot.ui.key import Key
from bot.ui.markup import clip
from mechanics.colossus.colossus import Colossus
from mechanics.core.text import listed


def diagram(colossus: Colossus, limbs: list[Limb]) -> list[Picture | str]:
    """The picture, and the key to any names that it draws as numbers."""
    if not limbs:
        return []
    pairs = combinations(enumerate(colossus.segments), 2)
    joints = [(a, b) for (a, one), (b, other) in pairs if other.adversary in one.adjacent]
    told = "; ".join(f"{limbs[a].label} joins {limbs[b].label}" for a, b in joints)
    described = f"Segments: {listed(limb.label for limb in limbs)}. {told}"
    key = Key(name for limb in limbs for name in (limb.label, *limb.riders))
    drawn = [
        limb._replace(label=key.label(limb.label), riders=tuple(map(key.label, limb.riders)))
        for limb in limbs
    ]
    draw = partial(draw_colossus, drawn, joints, colossus.defeated)
    return [Picture(draw, "colossus.png", clip(described.strip(), 1000)), key.text]
