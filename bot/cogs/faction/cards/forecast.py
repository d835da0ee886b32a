"""The objectives that land in the weeks ahead, for the GM."""

from itertools import accumulate

from bot.ui.card import Accent, Card
from bot.ui.markup import bold, lines, small, to_markdown
from mechanics.core.text import counted
from mechanics.odds.weeks import Outlook

_ROOM = 3000


def forecast_card(outlook: Outlook) -> Card:
    rows = [
        f"{bold(f'Week {due.week}')} · {due.faction}: {due.goal}{' (secret)' * due.secret}"
        for due in outlook.landings
    ]
    fit = sum(used <= _ROOM for used in accumulate(len(to_markdown(row)) + 1 for row in rows))
    return Card(
        f"Forecast from Week {outlook.now} to Week {outlook.now + outlook.weeks}",
        lines(*rows[:fit], f"…and {len(rows) - fit} more." if rows[fit:] else "") or "No objective lands.",
        small(
            lines(
                f"Still to land after that: {counted(outlook.later, 'objective')}." * bool(outlook.later),
                f"Already triggered, and taken as settled: {outlook.unsettled}." * bool(outlook.unsettled),
                "Each lands as its week begins, if you follow the proposals, settle each outcome at once "
                "and add no goals.",
            )
        ),
        accent=Accent.SECRET,
        private=True,
    )
