"""The command that does each remedy."""

from bot.ui.words import Words
from mechanics.school.remedies import Remedy

REMEDIES = {
    Remedy.MAKE_ARTIFACT: "Make it with /flight artifact.",
    Remedy.RECOVER_ARTIFACT: "Use /flight recover once it is found.",
}
words = Words(REMEDIES)
