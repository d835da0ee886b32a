"""A game session's deeds, as a few sentences."""

from collections import Counter

from bot.ui.markup import bold, clip
from bot.ui.room import some
from mechanics.core.characters.character import Status
from mechanics.core.fights.adversary import kind_name
from mechanics.play.deeds import Account, Deed, Feat

_FATES: dict[str, str] = {
    Status.DEAD: "died",
    Status.RETIRED: "retired",
    Status.LOST: "was lost to the Shadow",
    Status.RECOVERING: "went to the infirmary",
}
_LABELS = {
    Feat.FATE: "Fates",
    Feat.FOE: "Defeated",
    Feat.QUEST: "Quests completed",
    Feat.HUNT: "Hunts ended",
    Feat.PLACE: "Places found",
    Feat.LEVEL: "Levels",
    Feat.DISH: "Cooked",
    Feat.DOOM: "Came to pass",
    Feat.COUNTDOWN: "Countdowns triggered",
    Feat.ACHIEVEMENT: "Factions' successes",
    Feat.PROGRESS: "Faction moves",
}
_PHRASE = 120


def account_lines(account: Account, most: int | None = None) -> list[str]:
    """A line for each sort of deed, naming at `most` so many."""
    told = []
    for feat, deeds in account.items():
        phrases = _phrases(feat, deeds, most)
        if most and len(phrases) > most + 1:
            phrases = [*phrases[:most], f"and {len(phrases) - most} more"]
        shown = (clip(phrase, _PHRASE) if most else phrase for phrase in phrases)
        told.append(f"{bold(_LABELS[feat])}: {'; '.join(shown)}")
    return told


def _phrases(feat: Feat, deeds: list[Deed], most: int | None) -> list[str]:
    match feat:
        case Feat.FATE:
            return [f"{deed.name} {_FATES.get(deed.detail, 'came back')}" for deed in deeds]
        case Feat.FOE:
            kinds = Counter(kind_name(deed.name) for deed in deeds)
            return [kind if count == 1 else f"{kind} ×{count}" for kind, count in kinds.items()]
        case Feat.LEVEL:
            reached, who = {deed.name: deed.detail for deed in deeds}, dict[str, list[str]]()
            for name, level in reached.items():
                who.setdefault(level, []).append(name)
            return [f"{some(names, most)} reached level {level}" for level, names in who.items()]
        case Feat.DISH:
            return [f"{deed.name} (Meal Rating {deed.detail})" for deed in deeds]
    return list(dict.fromkeys(_phrase(deed) for deed in deeds))


def _phrase(deed: Deed) -> str:
    detail = " ".join(deed.detail.split())
    match deed.feat:
        case Feat.ACHIEVEMENT:
            return f"{deed.name} achieved “{detail}”"
        case Feat.PROGRESS:
            return f"{deed.name} worked on “{detail}”"
        case Feat.DOOM:
            return f"{detail.removesuffix('.')} ({deed.name})"
    return deed.name or detail
