"""The command that does each remedy."""

from bot.ui.words import Words
from mechanics.grimdark.remedies import Remedy

REMEDIES = {
    Remedy.KINDLE: "/bonfire kindle keeps it burning.",
    Remedy.LIGHT_FIRST: "Use /bonfire light first.",
    Remedy.NAME_BONFIRE: "Name one from /bonfire show.",
    Remedy.SEE_BEARERS: "/bonfire show says who does.",
}
words = Words(REMEDIES)
