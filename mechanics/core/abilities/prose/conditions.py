"""Conditions: imposing one, what ends it, and later sentences that say what it does."""

from collections.abc import Callable

from mechanics.core.abilities.prose.draft import Draft, Who
from mechanics.core.abilities.prose.fiction import is_fiction
from mechanics.core.abilities.prose.grammar import (
    Data,
    Found,
    Phrases,
    UnreadError,
    amount,
    damage,
    damage_types,
    fits,
    holds,
    need,
    pattern,
    starts,
    traits,
)
from mechanics.core.abilities.prose.plain import shown

UNTIL = r"(?: until (?P<until>.+?)(?=$|, and | and (?:must|you|the|@|takes?|loses?|marks?)\b))?"
_WHILE = "while (?:(?:they|the target|a target) {is} |they're )?"
_ZONE = r"\b(?:area|aura|cloud|zone|inside)\b|\bwhile (?![a-z]+ed,)"
_NAMES = "[a-z]+(?: and {state})?"
_ESCAPE = (
    r"(?:(?:they(?:'re| are)? )?(?:break free|escape|overcome the [a-z]+|[a-z]+ed)"
    r"(?:, (?:end|clear)ing both conditions,)? with a successful"
    r"|they succeed on an?) ({traits}) roll(?: \(([0-9]{1,2})\))?"
)
_LASTS = {
    "the scene ends|the end of the scene": "scene",
    "(?:their )?next rest|they (?:next )?(?:take a )?rest": "rest",
    "they spend (?:a )?hope": "hope spent",
}
_ENDINGS = {
    "they next act|(?:after )?their next (?:action(?: roll)?|roll)": "next roll",
    "(?:after )?their next attack|they (?:next )?attack": "next attack",
    "(?:their )?next roll with hope|they (?:next )?roll with hope": "roll with hope",
    "(?:their )?next roll with fear|they (?:next )?roll with fear": "roll with fear",
    "the next roll with hope": "any roll with hope",
    "the next roll with fear": "any roll with fear",
    "they (?:next )?take damage": "damaged",
    "they clear (?:a |an |at least (?:1|one) |any )?hp": "clears hp",
    "they clear (?:a |at least (?:1|one) |any )?stress": "clears stress",
    "they(?:'re| are) next spotlighted": "spotlight",
    "@ takes? damage": "source damaged",
    "@ takes? major or (?:greater|higher) damage": "source major",
    "@ takes? severe damage": "source severe",
    "@ (?:{is} (?:defeated|destroyed)|marks? {their} last hp)": "source defeated",
}
_ROLLS = {
    "attack rolls": "attacks",
    "attacks": "attacks",
    "action rolls": "actions",
    "reaction rolls": "reactions",
    "all rolls": "all",
}
ROLLS = "|".join(_ROLLS)

RIDERS: Phrases[Callable[[Draft, Found], None]] = Phrases("$")


def explained(draft: Draft) -> list[str]:
    """The conditions that the feature itself goes on to explain."""
    return pattern(f"{_WHILE}([a-z]+),").findall(draft.feature.text)


def impose(draft: Draft, names: list[str], found: Found) -> None:
    """Two at once are one condition, so that one roll ends both."""
    effect: Data = {"condition": names[0].title()}
    if names[1:]:
        effect = {"condition": draft.feature.title, "counts_as": names}
    if "temporarily" in found[0] and not found["until"]:
        effect["until"] = "temporary"
    effect = draft.on_subject(effect)
    if found["until"]:
        end_on(effect, found["until"])
    # One that merely "is" so, or is so somewhere, may last exactly as long as its cause does.
    elif not found.groupdict().get("how") and (
        draft.beaten or not (starts("{is} ", found[0]) or holds(_ZONE, draft.feature.text))
    ):
        draft.inflicted.append(effect)


def hinder(draft: Draft, edge: str, rolls: str, until: str | None) -> None:
    effect = {"condition": draft.feature.title, "rules": [tilt(edge, rolls)]}
    need(until)
    end_on(draft.on_subject(effect), until or "")


def tilt(edge: str, rolls: str) -> Data:
    return {"when": "always", "do": [{"edge": edge, "rolls": _ROLLS[rolls]}]}


def end_on(effect: Data, words: str) -> None:
    if effect.get("to") == "self":
        words = words.replace("@'s", "their")
    for way in pattern(",? or (?!greater|higher|{trait})(?:until )?").split(words):
        if ending := next((end for said, end in _ENDINGS.items() if fits(said, way)), None):
            effect.setdefault("ends", []).append(ending)
            effect.setdefault("until", "lifted")
            continue
        need(effect.get("until", "lifted") == "lifted")  # a condition has room for only one of the rest
        if until := next((until for said, until in _LASTS.items() if fits(said, way)), None):
            effect["until"] = until
        elif found := fits(_ESCAPE, way):
            effect |= {"until": "temporary", "escape": traits(found[1])}
            effect |= {"difficulty": int(found[2])} if found[2] else {}
        else:
            need(way.startswith("they ") and is_fiction(way))
            effect |= {"until": "cure", "cure": shown(way)}


def check_condition(effect: Data) -> None:
    """What it does is never guessed, and it must have some way to end."""
    need("until" in effect)
    need(effect.keys() & {"rules", "counts_as"} or fits("{state}", effect["condition"].lower()))


@RIDERS(
    r"(?:the target|a target|targets|they) can (break free.+?)"
    r"(?: or {is} freed(?: automatically)? {when} (.+))?"
)
def _escape(draft: Draft, found: Found) -> None:
    effect = draft.only("condition")
    need("to" not in effect)
    if effect.get("until") == "temporary" and "escape" not in effect:
        del effect["until"]
    end_on(effect, " or ".join(filter(None, [f"they {found[1]}", found[2]])))


@RIDERS(
    r"{when} (@ [^,]+), (?:the target|they|all (?:[a-z]+ )?targets) {is} freed"
    r"(?: and the condition (?:is cleared|ends))?"
)
def _release(draft: Draft, found: Found) -> None:
    end_on(draft.only("condition"), found[1])


@RIDERS(rf"{_WHILE}({_NAMES})(?: in this way)?, (they|(?:the|a) target|targets|@) (.+)")
def _meaning(draft: Draft, found: Found) -> None:
    effect = draft.only("condition")
    need(found[1].split(" and ") in ([effect["condition"].lower()], effect.get("counts_as")))
    need(found[2] == "they" or (found[2] == "@") == ("to" in effect))
    for words in pattern(",? (?:and|but) (?!magic)").split(found[3]):
        if state := fits("(?:{is} )?(?:also )?({state})", words):
            effect.setdefault("counts_as", []).append(state[1])
        else:
            effect.setdefault("rules", []).append(_bearers_rule(words))
    draft.subject = Who.UNCLEAR


def _bearers_rule(words: str) -> Data:
    if found := fits(f"{{has}} ({{edge}}) on ({ROLLS})", words):
        return tilt(found[1], found[2])
    if found := fits(f"makes? ({ROLLS}) with ({{edge}})", words):
        return tilt(found[2], found[1])
    if found := fits("{cannot} (move|act|gain hope|spend hope|clear hp|clear stress|use armor)", words):
        return {"when": "always", "do": [{"cannot": found[1]}]}
    if guard := defence(words):
        return {"when": "always", "do": [guard]}
    if found := fits("(?:must )?(.+) {when} they make an action roll", words):
        if hurt := fits("takes? ({damage})", found[1]):
            return {"when": "rolls", "do": [{"damage": damage(hurt[1]), "to": "self"}]}
        if mark := fits("marks? ({amount}) (?:additional )?(stress|hp)", found[1]):
            return {"when": "rolls", "do": [{"mark": mark[2], "amount": amount(mark[1]), "to": "self"}]}
    raise UnreadError


def defence(words: str) -> Data | None:
    guard = "(?:(?:{is}|{has}) )?((?:resistant|resistance|immune|immunity) to|resists)"
    # "Immune to magic" may mean every spell, and not only its damage.
    kinds = (
        " (all(?= )|(?:both )?{type}(?: and {type})?)(?: damage|(?<!immune to magic)(?<!immunity to magic))"
    )
    found = fits(guard + kinds, words)
    return found and {"resist" if found[1].startswith("r") else "immune": damage_types(found[2])}
