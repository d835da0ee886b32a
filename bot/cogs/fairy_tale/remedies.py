"""The command that does each remedy."""

from bot.ui.words import Words
from mechanics.fairy_tale.remedies import Remedy

REMEDIES = {
    Remedy.ADD_FORM: "Give it one with /adversary form add.",
    Remedy.CHANGE_FORM_FIRST: "Use /adversary transform first.",
    Remedy.EDIT_ANSWER: "Use /villain edit instead.",
    Remedy.EDIT_BLOCK: "/adversary edit changes that.",
    Remedy.EDIT_CURSE: "/curse edit changes it.",
    Remedy.JOIN_OR_BEGIN: "Use /villain show to join or begin.",
    Remedy.READ_DOSSIER: "Read the result with /villain dossier.",
    Remedy.RESUME_OR_FINISH: "Use /villain show, or /villain finish.",
    Remedy.REVEAL_VICTIM: "Use /adversary reveal first.",
    Remedy.SEE_NUMBERS: "The numbers are in /villain dossier.",
    Remedy.SEE_PROMPTS: "See /villain prompt list.",
    Remedy.SEE_VILLAIN: "See where it stands with /villain show.",
    Remedy.START_OR_READ: "Use /villain start, or read one with /villain dossier.",
    Remedy.WAIT_OR_FINISH: "Wait for someone to join, or use /villain finish.",
}
words = Words(REMEDIES)
