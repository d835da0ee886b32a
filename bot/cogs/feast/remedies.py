"""The command that does each remedy."""

from bot.ui.words import Words
from mechanics.feast.remedies import Remedy

REMEDIES = {
    Remedy.COOK: "The chef taps Roll or Cook it all.",
    Remedy.EAT_OR_CLOSE: "Tap Eat, or use /pot close to start another.",
    Remedy.GIVE_FLAVORS: "For a new one, give its flavors too, like “Bitter (1), Savory (2)”.",
    Remedy.MAKE_ROOM: "Cook one, or use /pantry give or /pantry drop.",
    Remedy.START_ANOTHER_MEAL: "/feast starts another.",
    Remedy.START_MEAL: "/feast starts one.",
}
words = Words(REMEDIES)
