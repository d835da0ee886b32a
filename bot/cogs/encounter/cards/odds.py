"""The odds of a fight, while they are worked out and once they are known."""

from functools import partial

from bot.cogs.encounter.pictures import Chance, Wounds, draw_odds, fits
from bot.cogs.fights.cards.moves import GM_MOVE
from bot.ui.buttons import mark
from bot.ui.card import Accent, Block, Button, Card, Choice, Menu, Picture
from bot.ui.key import Key
from bot.ui.markup import bold, clip, dotted, lines, small
from mechanics.core.text import counted, listed
from mechanics.odds.fight.scene import Staged, WhatIf
from mechanics.odds.fight.tactics import CAUGHT
from mechanics.odds.fight.tally import Tally

WAY_OF_PLAYING = (
    "Characters take turns. Each attacks the foe with the fewest HP left, with the weapon or ability that "
    "deals most. They mark Armor Slots, and take every reaction that they can pay for short of their last "
    "Stress. The fallen Avoid Death. Nobody flees, heals, Helps or uses an Experience.\n"
    "After a failure or a roll with Fear, the GM spotlights the foe that has waited longest, and spends a "
    "Fear on a second. Each uses the attack that deals most, on a character at random.\n"
    f"Everyone is in range, and an area catches {CAUGHT}."
)


def _percent(count: int, tally: Tally) -> str:
    """Never all or nothing, unless every fight went that way."""
    rounded = round(100 * count / tally.fights)
    return f"{min(99, max(1, rounded)) if 0 < count < tally.fights else rounded}%"


def _chances(tally: Tally) -> list[Chance]:
    counts = {"Victory": tally.won, "Death move": tally.death_moves, "Everyone falls": tally.lost}
    return [
        Chance(label, n / tally.fights, tally.margin_of(n), _percent(n, tally)) for label, n in counts.items()
    ]


def _chance_lines(tally: Tally) -> str:
    return lines(*(f"{bold(f'{c.label} {c.told}')} ±{100 * c.margin:.0f}" for c in _chances(tally)))


def progress_card(tally: Tally) -> Card:
    so_far = (
        lines(small(f"After {counted(tally.fights, 'fight')}:"), _chance_lines(tally)) if tally.fights else ""
    )
    return Card("Playing it out…", so_far, accent=Accent.SECRET, private=True)


def _supposing(what_if: WhatIf) -> str:
    foes = f"{abs(what_if.more)} {'more' if what_if.more > 0 else 'fewer'} {what_if.foe}" * bool(what_if.more)
    told = listed(filter(None, [foes, "after a short rest" * what_if.rested]))
    return told and bold(f"What if: {told}")


def _what_ifs(staged: Staged, what_if: WhatIf, encounter: str) -> list[Block]:
    asked = encounter, mark(what_if.foe), what_if.more
    foes = [Choice(name, mark(name)) for name in dict.fromkeys([*staged.foes, *filter(None, [what_if.foe])])]
    fewer = [foe for foe in foes if foe.label in staged.foes and sum(staged.foes.values()) > 1]
    label = "Without the rest" if what_if.rested else "After a short rest"
    back = Button("Back to the encounter", "encounter.open", encounter) if encounter else GM_MOVE
    return [
        Menu("What if: one more…", foes, "odds.change", *asked, what_if.rested, 1),
        Menu("What if: one fewer…", fewer, "odds.change", *asked, what_if.rested, -1),
        [Button(label, "odds.again", *asked, not what_if.rested), back],
    ]


def odds_card(name: str, staged: Staged, what_if: WhatIf, tally: Tally, encounter: str) -> Card:
    """`encounter` is a key, or empty for the fight in play."""
    party = staged.scene.party
    wounds = [
        Wounds(who, marked / tally.fights, round(free / tally.fights))
        for who, marked, free in zip(party, tally.marked, tally.free, strict=True)
    ]
    key = Key(party, fits)
    drawn = [one._replace(name=key.label(one.name)) for one in wounds]
    foes = ", ".join(f"{count} × {foe}" for foe, count in staged.foes.items())
    unused = "; ".join(f"{who}: {', '.join(names)}" for who, names in staged.left_out.items())
    return Card(
        f"The odds of {name}",
        lines(_supposing(what_if), small(clip(dotted(foes, f"Fear {staged.fear}"), 300))),
        lines(
            _chance_lines(tally),
            f"Undecided {_percent(tally.undecided, tally)}" if tally.undecided else "",
            small(
                f"From {counted(tally.fights, 'fight')}. Each margin is in points, and holds 19 times in 20."
            ),
        ),
        Picture(partial(draw_odds, _chances(tally), drawn), "odds.png", "The same chances and HP, as bars"),
        key.text,
        lines(
            f"HP marked: {dotted(*(f'{one.name} {one.expected:.1f}' for one in wounds))}",
            f"Length: about {counted(round(tally.mean_length), 'turn')} of the characters', "
            f"mostly {tally.length_at(0.1)} to {tally.length_at(0.9)}",
        ),
        small(WAY_OF_PLAYING),
        small(
            lines(
                f"Not in the fight: {listed(staged.absent)}." * bool(staged.absent),
                unused and f"Left out, wholly or in part. {unused}.",
            )
        ),
        *_what_ifs(staged, what_if, encounter),
        accent=Accent.SECRET,
        private=True,
    )
