"""Sentences that follow from an earlier effect, such as "On a success, ..."."""

from collections.abc import Callable

from mechanics.core.abilities.prose.clauses import read_clauses
from mechanics.core.abilities.prose.draft import Draft, Who
from mechanics.core.abilities.prose.grammar import (
    Data,
    Found,
    Phrases,
    amount,
    fits,
    holds,
    need,
    number,
    starts,
)

SEQUELS: Phrases[Callable[[Draft, Found], None]] = Phrases("$")
_THOSE = "(?:(?:all|any|each|an?) )?(?:{foe}|those)"
_HIT = f"{_THOSE} (?:(?:@|they|(?:the|this) attack) succeed(?:s|ed)? against|(?:who are |that are )?hit)"
_FAILS = "for each {foe} (?:who|that) fail(?:s|ed)?(?: the(?: reaction)? roll)?"
_WOUNDED = "mark(?:s|ed)? hp(?: from (?:this|the) (?:attack|damage))?"


def _outcome(draft: Draft, *, success: bool, tag: str = "", more: bool = False) -> None:
    roll = draft.roll or {}
    need(roll and (not tag or tag in roll))
    side = (("miss", "hit") if "attack" in roll else ("fail", "success"))[success]
    need(more or side not in roll)
    draft.enter(roll, side)
    draft.for_each = "call" in roll and draft.several
    draft.they = Who.TARGET


def _of_target(draft: Draft, words: str) -> None:
    draft.subject = draft.they = Who.TARGET
    read_clauses(draft, words)


def _orders_the_roller(draft: Draft, words: str) -> bool:
    """As in "Fail: mark 2 Stress". After a success that could be the adversary, unless failing is alike."""
    roll = draft.roll or {}
    if "call" not in roll or not starts(
        "tak(?:e|ing) |lose {n} hope|become |mark {amount} [a-z]+(?:$|,| and )", words
    ):
        return False
    return draft.beaten or any(words.split()[0] in ("take", *effect) for effect in roll.get("fail", []))


@SEQUELS(
    "(additionally, )?on (?:an? )?(success|hit|failure|miss)[,:] (.+)", "()(success|hit|failure|miss): (.+)"
)
def _on_outcome(draft: Draft, found: Found) -> None:
    tag = "attack" if found[2] in ("hit", "miss") else ""
    _outcome(draft, success=found[2] in ("success", "hit"), tag=tag, more=bool(found[1]))
    # After an attack, "they" is plainly the target only where something bad follows from a hit.
    suffering = found[2] in ("success", "hit") and not holds(
        "(?<!until )they (?!take|lose|must|are|become)", found[3]
    )
    if "attack" in (draft.roll or {}) and not suffering:
        draft.they = Who.UNCLEAR
    if fits("no effect|nothing(?: happens)?", found[3]):
        need("call" in (draft.roll or {}))
        return
    if _orders_the_roller(draft, found[3]):
        draft.subject = Who.TARGET
    read_clauses(draft, found[3].replace("targets are ", "the targets are ", found[3].startswith("targets")))


@SEQUELS(f"{_HIT} (.+)")
def _those_hit(draft: Draft, found: Found) -> None:
    _outcome(draft, success=True, tag="attack")
    _of_target(draft, found[1])


@SEQUELS(f"(.+) to {_HIT}")
def _to_those_hit(draft: Draft, found: Found) -> None:
    _outcome(draft, success=True, tag="attack")
    read_clauses(draft, found[1])


@SEQUELS(
    f"{_THOSE} (?:who|that) (fail|succeed)s? (.+)",
    "if (?:they|the target) (fail|succeed)s?, ((?:they|the target) .+)",
)
def _those_rolling(draft: Draft, found: Found) -> None:
    _outcome(draft, success=found[1] == "succeed", tag="call")
    _of_target(draft, found[2])


@SEQUELS(f"{_FAILS}, (?:you )?gain ({{amount}}) fear", f"(?:you )?gain ({{amount}}) fear {_FAILS}")
def _fear_for_failures(draft: Draft, found: Found) -> None:
    _outcome(draft, success=False, tag="call", more=True)
    draft.add({"gain_fear": amount(found[1])})


@SEQUELS(f"(?:you )?gain ({{amount}}) fear for each {{foe}} (?:who|that) {_WOUNDED}")
def _fear_for_wounds(draft: Draft, found: Found) -> None:
    draft.enter(draft.only("damage"), "wounded")
    draft.add({"gain_fear": amount(found[1])})


@SEQUELS(f"if (?:the target|a target|they) {_WOUNDED}, (.+)", f"{_THOSE} (?:who|that) {_WOUNDED} (.+)")
def _wounded(draft: Draft, found: Found) -> None:
    draft.enter(draft.only("damage"), "wounded")
    draft.for_each = False
    _of_target(draft, found[1])


@SEQUELS(
    "if (?:they|(?:the|a) {foe}) {cannot} (?:mark (?:an? )?(armor|stress)(?: slot)?|lose (?:a )?hope), (.+)"
)
def _unable(draft: Draft, found: Found) -> None:
    tried = [e for e in draft.effects if (e.get("mark") == found[1] if found[1] else "lose_hope" in e)]
    need(len(tried) == 1 and "to" not in tried[0])
    draft.enter(tried[0], "otherwise")
    draft.for_each = False
    _of_target(draft, found[2].replace("must instead ", "must ").removesuffix(" instead"))


@SEQUELS("if (?:@|they) succeeds? against (?:more than ({n})|({n}) or more) targets?, (you .+)")
def _many_hit(draft: Draft, found: Found) -> None:
    _outcome(draft, success=True, tag="attack", more=True)
    least = number(found[1]) + 1 if found[1] else number(found[2])
    draft.enter(draft.add({"check": {"targets": least}}), "then")
    read_clauses(draft, found[3])


@SEQUELS(r"on (?:a result of |an? )?([0-9]{1,3})(?: or (higher|more|lower|less)|-([0-9]{1,3}))?, (.+)")
def _on_result(draft: Draft, found: Found) -> None:
    chance = draft.only("results")
    low, high, sides = int(found[1]), int(found[3] or found[1]), int(chance["roll"][2:])
    if found[2]:
        low, high = (low, sides) if found[2] in ("higher", "more") else (1, low)
    taken = [[int(face) for face in span.split("-")] for span in chance["results"]]
    need(1 <= low <= high <= sides and all(high < span[0] or low > span[-1] for span in taken))
    draft.enter(chance["results"], f"{low}-{high}" if low < high else str(low))
    read_clauses(draft, found[4])


@SEQUELS("(?:attacks they make|their attacks) while spotlighted (?:in )?this way deal half damage")
def _weakened(draft: Draft, found: Found) -> None:
    need(draft.do == [{"spotlight": True, "to": "target"}])
    halved: Data = {"when": "dealing damage", "given": {"attack": True}, "do": [{"deal": "half"}]}
    effect = {"condition": draft.feature.title, "until": "scene", "ends": "next attack", "rules": [halved]}
    draft.do.insert(0, effect)


@SEQUELS(
    "(?:immediately )?spotlight (?:both of |all of |each of )?them(?: immediately)?()",
    "(?:they|the [a-z ]{1,40}|@) appears? (?:at|within)"
    " {range}( and (?:immediately takes? the spotlight|{is} immediately spotlighted))?",
)
def _summoned(draft: Draft, found: Found) -> None:
    effect = draft.only("summon")
    if found[1] is not None:
        effect["spotlit"] = True
