"""The command that does each remedy."""

from bot.ui.words import Words
from mechanics.faction.remedies import Remedy

REMEDIES = {
    Remedy.CREATE_FACTION: "Start with /faction create.",
    Remedy.PROPOSE_AGAIN: "Use /faction tick again.",
    Remedy.PROPOSE_NEXT_WEEK: "/faction tick proposes the next.",
    Remedy.REMOVE_ASSET: "/faction asset remove makes room.",
    Remedy.REMOVE_PROBLEM: "/faction problem remove makes room.",
    Remedy.SETTLE_OUTCOME: "/faction tick asks for its outcome.",
    Remedy.START_OBJECTIVE: "/faction objective start begins it.",
}
words = Words(REMEDIES)
