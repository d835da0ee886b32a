"""The command that does each remedy."""

from bot.ui.words import Words
from mechanics.travel.remedies import Remedy

_SWITCH = "The GM can switch with /campaign set setting: travel value:"
REMEDIES = {
    Remedy.ADD_HEX: "Add it with /map set or /map region add.",
    Remedy.BUY_SUPPLIES: "Here supplies come from /supplies buy.",
    Remedy.CALL_ENCOUNTER: "Here Fear is spent with /travel encounter.",
    Remedy.CONNECT_POINTS: "Lay one with /point connect.",
    Remedy.END_REST: "Finish the rest, or use /rest cancel, before moving on.",
    Remedy.ERASE_FIRST: "Pick an empty hex, or use /map erase first.",
    Remedy.FIND_PASSAGE: "/travel vessel says that the party has one.",
    Remedy.FIND_SANCTUARY: "Travel to one, or the GM makes one with /map set.",
    Remedy.GO_NEARER: "Try a nearer hex, or /travel vessel.",
    Remedy.HIDE_PATH_FIRST: "Make that path secret first, with /point connect.",
    Remedy.JUST_GO: "Here the party moves with /travel go.",
    Remedy.JUST_REST: "Here the party rests with /rest short or /rest long.",
    Remedy.MAKE_CAMP: "Use /camp make.",
    Remedy.MAKE_HEX: "Make one with /map generate or /map set.",
    Remedy.MAKE_HEXES: "Make some with /map generate or /map set.",
    Remedy.MARK_ANY_TIME: "/doom mark works at any time.",
    Remedy.MARK_FURTHER: "/doom mark goes further.",
    Remedy.MOVE_OR_STOP: "Move it with /travel start, or use /travel stop.",
    Remedy.MOVE_PARTY: "Move it first, with /travel start.",
    Remedy.NEXT_NIGHT: "The next night comes after /travel roll, or the GM's /travel wait.",
    Remedy.PLAN_ROUTE: "Here /odds route finds the way.",
    Remedy.ROLL_AFRESH: "/travel encounter source: fresh roll makes one up.",
    Remedy.ROLL_TO_TRAVEL: "Use /travel roll.",
    Remedy.SEARCH_FOR_SUPPLIES: "Try /supplies search.",
    Remedy.SEE_BOXES: "/doom show lists its boxes.",
    Remedy.SEE_HEX: "See /map hex.",
    Remedy.SEE_MAP: "/map show draws it.",
    Remedy.SEE_PATHS: "/map show draws the paths.",
    Remedy.SEE_RUMORS: "See /map rumor list.",
    Remedy.START_JOURNEY: "The GM begins one with /travel start.",
    Remedy.SWITCH_TO_HEXCRAWL: f"{_SWITCH} hexcrawl.",
    Remedy.SWITCH_TO_HEXPLORATION: f"{_SWITCH} hexploration.",
    Remedy.SWITCH_TO_POINTCRAWL: f"{_SWITCH} pointcrawl.",
    Remedy.WRITE_RUMOR: "Write one with /map region edit.",
}
words = Words(REMEDIES)
