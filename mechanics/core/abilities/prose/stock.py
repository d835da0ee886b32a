"""The features that many stat blocks share, known by their wording or, if there is none, by name."""

from mechanics.core.abilities.ability import Kind
from mechanics.core.abilities.prose.grammar import Data, amount, damage, fits, need, number
from mechanics.core.abilities.prose.headings import Heading

# A pattern for each sentence. Those that only restate a general rule may be left out.
_WORDINGS = {
    "minion": (
        r"{it} {is} defeated {when} {it} takes? any damage",
        r"\. for (?:every|each) (?P<count>{n}) damage (?:a pc deals|dealt) to (?:@|them|it), ",
        r"(?:defeat|the pc defeats) (?:an additional|another) minion(?: within range)?"
        r"(?: (?:that )?(?:the|their) attack would (?:succeed against|hit))?",
    ),
    "horde": (
        r"{when} @ {has} (?=[^,]*marked)(?:marked )?(?:half or more|at least half) ",
        r"(?:of )?(?:{their} )?hp(?: marked)?, ",
        r"(?:{their} )?standard attacks? deals? (?P<damage>{damage}) instead",
    ),
    "relentless": (
        r"(?:@ )?{can} be spotlighted (?:up to )?(?P<count>{times}) (?:per|each|in a) (?:gm )?turn",
        r"(?:\. spend fear as (?:usual|normal)(?: to spotlight(?: @| them| it| her| him)?)?)?",
    ),
    "momentum": (
        r"{when} @ (?:makes? a successful attack against|hits?) a pc, (?:you )?gain (?:a|1|one) fear",
    ),
    "group attack": (
        r"spend (?:a|1|one) fear to (?:choose|pick) a target and spotlight all (?P<kin>[^.,]{1,100}?) ",
        r"within close range(?: of (?:them|it|the target))?",
        r"\. (?:those minions|they|@) move into melee(?: range)?(?: (?:of|with) the target)? ",
        r"and make (?:one|a|a single) shared attack(?: roll)?",
        r"\. on a (?:success|hit), they (?:each deal|deal(?=[^.]* each)) (?P<damage>{damage})(?: each)?",
        r"(?:\. combine (?:this|the|their) damage)?",
    ),
    "slow": (
        r"{when} you spotlight @ and {it} (?:don't|doesn't) have a token(?: on {their} stat block)?, ",
        r"{it} {cannot} act(?: yet)?",
        r"\. place a token(?: on {their} stat block)?(?: and describe [^.,0-9]{1,60})?",
        r"\. {when} you spotlight @ and {it} {has} a token(?: on {their} stat block)?, ",
        r"(?:clear|remove) (?:the token|it) and {it} can act",
    ),
}
_KINDS = {"momentum": Kind.REACTION, "group attack": Kind.ACTION}
_AMOUNTS = {"minion": "[1-9][0-9]?", "relentless": "[1-9][0-9]?", "horde": "{dice}|[0-9]{1,3}"}


def read_stock(heading: Heading, sentences: list[str], owner: str) -> Data | None:
    if not sentences:
        return _by_name(heading)
    text = ". ".join(sentences)
    for like, wording in _WORDINGS.items():
        if found := fits("".join(wording), text):
            said = found.groupdict()
            if kin := said.get("kin"):
                need(_same_kind(kin, owner))
            size = damage(said["damage"]) if "damage" in said else said.get("count") and number(said["count"])
            if size and fits("{dice}|[0-9]+", heading.amount):
                need(amount(heading.amount) == str(size).split()[0])
            return _like(like, heading, str(size or ""))
    return None


def _by_name(heading: Heading) -> Data | None:
    like = heading.title.lower()
    if like in _AMOUNTS:
        return _like(like, heading, amount(heading.amount)) if fits(_AMOUNTS[like], heading.amount) else None
    if like == "group attack" and fits("[0-9]{0,3}", heading.amount):
        return _like(like, heading, heading.amount or "standard")
    return _like(like, heading, "") if like in _WORDINGS and not heading.amount else None


def _same_kind(kin: str, owner: str) -> bool:
    """The stock rule counts only its own stat block. Words are cut short to allow for plurals."""
    return all(word[: max(3, len(word) - 3)] in owner.lower() for word in kin.replace("@", "").split())


def _like(like: str, heading: Heading, size: str) -> Data:
    # An action or reaction adds no button of its own to a stock ability, so any kind is safe.
    kind = heading.kind or _KINDS.get(like, Kind.PASSIVE)
    return {"kind": kind, "like": like} | ({"amount": size} if size else {})
