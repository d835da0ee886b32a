"""The command that does each remedy."""

from bot.ui.words import Words
from mechanics.hunt.remedies import Remedy

REMEDIES = {
    Remedy.AWAIT_START: "The GM begins one with /hunt start.",
    Remedy.END: "Finish with /hunt end.",
    Remedy.SEE_CLUES: "Give its number from /hunt show.",
    Remedy.SEE_LATEST: "/hunt show has the latest one.",
    Remedy.START_ANOTHER: "Begin another with /hunt start.",
}
words = Words(REMEDIES)
