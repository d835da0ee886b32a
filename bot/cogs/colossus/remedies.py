"""The command that does each remedy."""

from bot.ui.words import Words
from mechanics.colossus.remedies import Remedy

REMEDIES = {
    Remedy.ADD_SEGMENT: "Give it one with /colossus segment add.",
    Remedy.CLEAR_HP: "/adversary hp with a negative amount restores it.",
    Remedy.MEND_SEGMENT: "/colossus mend clears that.",
    Remedy.REMOVE_COLOSSUS: "/colossus remove takes the whole of it.",
    Remedy.REVEAL: "Use /colossus reveal first.",
}
words = Words(REMEDIES)
