"""Clauses that deal damage, or change damage that is about to land."""

from mechanics.core.abilities.prose.draft import Draft, Handler, Who
from mechanics.core.abilities.prose.grammar import Data, Found, Phrases, amount, damage, need

HARM: Phrases[Handler] = Phrases("{end}")


@HARM(
    "(?:the attack |they )?(?:deals?|dealing) ({damage}|(?:major|severe) damage) instead"
    "(?: of {their} standard damage)?"
)
def _deal_instead(draft: Draft, found: Found) -> None:
    need(draft.subject is not Who.TARGET)
    dealt = found[1].split()[0] if found[1][0] in "ms" else damage(found[1])
    if draft.roll:
        _hurt(draft, {"damage": dealt})
    else:
        need(draft.given.get("standard"))
        draft.change({"deal": "instead", "amount": dealt})


@HARM("(?:the attack |they )?deals? (double|half|direct) damage")
def _deal_otherwise(draft: Draft, found: Found) -> None:
    need(draft.subject is not Who.TARGET)
    draft.change({"deal": found[1]})


@HARM(
    r"(?:gain an? \+([0-9]{1,2}) bonus|add (?:an? )?({dice}|[0-9]{1,2})) to the damage(?: roll)?",
    "(?:the attack |they )?deals? an (?:extra|additional) ({dice}|[0-9]{1,2})() damage",
)
def _deal_more(draft: Draft, found: Found) -> None:
    need(draft.subject is not Who.TARGET)
    draft.change({"deal": "more", "amount": amount(found[1] or found[2])})


@HARM("gain a bonus to the damage roll equal to @'s (?:current )?(?:number of )?marked hp")
def _deal_by_wounds(draft: Draft, found: Found) -> None:
    draft.by_owner()
    draft.change({"deal": "more", "amount": "{hp_marked}"})


@HARM("reduces? (?:it|(?:the|that) damage) by ({dice}|[0-9]{1,2})")
def _take_less(draft: Draft, found: Found) -> None:
    draft.by_owner()
    draft.change({"take": "less", "amount": amount(found[1])})


@HARM("halves? (?:it|(?:the|that) damage)")
def _halve(draft: Draft, found: Found) -> None:
    draft.by_owner()
    draft.change({"take": "half"})


@HARM("takes? (half|double|no) damage")
def _take_part(draft: Draft, found: Found) -> None:
    if draft.subject is not Who.TARGET:
        draft.by_owner()
        draft.change({"take": found[1].replace("no", "nothing")})
    elif found[1] == "no":
        need(draft.roll and draft.roll.get("attack") != "standard")
    else:
        full = draft.only("damage")
        roll = draft.roll or {}
        need(found[1] == "half" and any(draft.branch is roll.get(side) for side in ("success", "miss")))
        draft.at_target({"damage": full["damage"], "half": True})


@HARM("(?:deals?|dealing) ({damage}|@'s standard (?:attack )?damage)(?: to ({whom}))?")
def _deal(draft: Draft, found: Found) -> None:
    draft.by_owner()
    # Straight after its own attack, this could replace the damage or add to it.
    need(found[2] or draft.branch is not draft.do or draft.other == "target or attacker")
    if found[2]:
        draft.aim(found[2])
    _hurt(draft, {"damage": "standard" if found[1][0] == "@" else damage(found[1])})


@HARM("(?:takes?|taking|suffers?) ({damage})(?: from the [a-z]+)?")
def _take(draft: Draft, found: Found) -> None:
    need(draft.subject is Who.TARGET)
    need((draft.roll or {}).get("attack") != "standard")  # this could be as well as its own, or instead
    _hurt(draft, {"damage": damage(found[1])})


@HARM("{damage}")
def _bare(draft: Draft, found: Found) -> None:
    need(draft.beaten and (draft.roll or {}).get("attack") != "standard")
    _hurt(draft, {"damage": damage(found[0])})


def _hurt(draft: Draft, effect: Data) -> None:
    if (roll := draft.roll) and roll.get("attack") == "standard":  # the damage named replaces its own
        need(draft.branch is roll.get("hit"))
        roll["attack"] = "roll"
    draft.at_target(effect)
