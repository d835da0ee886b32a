"""The command that does each remedy."""

from bot.ui.words import Words
from mechanics.library.remedies import Remedy

REMEDIES = {
    Remedy.ATTACH_EXPORT: "Attach the .json file from /campaign export.",
    Remedy.ATTACH_WHOLE_EXPORT: "Attach the one from /campaign export.",
    Remedy.CHOOSE_KIND: "/library template shows each kind's. For a plain list, choose the kind.",
    Remedy.IMPORT_AS_CAMPAIGN: "Use /campaign import for it.",
    Remedy.IMPORT_AS_CHARACTER: "Use /character import for it.",
    Remedy.IMPORT_AS_CONTENT: "For weapons, adversaries and lists, use /library import.",
    Remedy.PASTE: "For a stat block, copy its text into /library paste.",
    Remedy.SEE_COLUMNS: "/library template shows them.",
    Remedy.SEE_TEMPLATE: "/library template shows what it should hold.",
}
words = Words(REMEDIES)
