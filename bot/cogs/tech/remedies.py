"""The command that does each remedy."""

from bot.ui.words import Words
from mechanics.tech.remedies import Remedy

REMEDIES = {
    Remedy.AWAIT_PILE: "The GM posts some with /scrap gather and its counts.",
    Remedy.CHOOSE_RELICS: "Choose with the “relics” option of /iconic craft.",
    Remedy.DESIGN_ICONIC: "Make one with /iconic design.",
    Remedy.REDEFINE: "/iconic define with its name replaces it.",
    Remedy.SEE_STOCK: "/merchant show lists the stock.",
    Remedy.SWAP: "Use /iconic swap.",
    Remedy.UNINSTALL: "Use /iconic uninstall.",
}
words = Words(REMEDIES)
