"""Clauses that bring other adversaries into the scene."""

from string import capwords

from mechanics.core.abilities.prose import fiction
from mechanics.core.abilities.prose.draft import Draft, Who
from mechanics.core.abilities.prose.grammar import Data, Found, amount, holds, need, pattern

_NAME = r"(?P<name>[a-z@][a-z'-]*(?: (?!who\b|which\b|that\b|and\b|to\b|at\b|within\b)[a-z'-]+){0,4})"
_AT_ONCE = "(?: and (?:{is} )?(?:immediately )?(?P<spotlit>spotlighted|takes? the spotlight|spotlight them))?"
_ARRIVES = f"(?P<arrives>(?:,? (?:who|which|that) appears?)? (?:at|within) {{range}}(?: of @)?)?{_AT_ONCE}"
_PURPOSE = "(?: to (?P<purpose>[a-z@' ]+)$)?"
_PLURALS = {
    "(?<=[lr])ves|(?<=ie)ves": "f", "(?<=zomb)ies|(?<=pix)ies|(?<=faer)ies": "ie", "ies": "y",
    "(?:(?<=ch|sh|ss)|(?<=x))es": "", "men": "man", "s": "",
}  # fmt: skip

SUMMONS = (
    f"summons? (?P<count>{{amount}}) {_NAME}{_ARRIVES}{_PURPOSE}",
    f"summons? a number of {_NAME} equal to (?P<party>(?:twice )?the number of pcs){_ARRIVES}",
    rf"(?P<swap>split) (?:them|it|@) into (?P<count>{{amount}}) {_NAME}"
    rf"(?: \(with no marked hp or stress\))?{_AT_ONCE}",
    f"(?P<swap>replace) (?:them|it|@) with (?:the |an? )?{_NAME}{_AT_ONCE}",
)


def summon(draft: Draft, found: Found) -> None:
    said = found.groupdict()
    draft.by_owner()
    name, count = said["name"], amount(said.get("count"))
    if party := said.get("party"):
        count = "2*{pcs}" if party.startswith("twice") else "{pcs}"
    # One that neither arrives nor acts may be a storm or a sword.
    need(count != "1" or said.get("arrives") or said["spotlit"] or said.get("swap"))
    need(
        not holds(
            r"@|\b(?:of|or|from|with|in|on|for|per|more|other|random|{foe}|ally|allies|copy|copies)\b", name
        )
    )
    name = pattern(" (?:minion|horde)s?$").sub("", name)
    need(fiction.is_fiction(name) and fiction.is_fiction(said.get("purpose") or ""))
    need(not said.get("swap") or draft.they is Who.SELF)
    if count != "1" and name == said["name"]:
        name = _singular(name)
    effect: Data = {"summon": capwords(name)} | ({} if count == "1" else {"amount": count})
    draft.once(effect | ({"spotlit": True} if said["spotlit"] else {}))
    if said.get("swap"):
        draft.once({"leave": True})
    draft.they = Who.UNCLEAR


def _singular(name: str) -> str:
    for plural, single in _PLURALS.items():
        if found := holds(f"(?:{plural})$", name):
            return name[: found.start()] + single
    return name
