"""Features and Experiences, in the shapes that tools give them."""

import re

from mechanics.library.adapters.values import signed, text
from mechanics.library.aliases import FEATURE_PARTS
from mechanics.library.records import column_key

_FORM = re.compile(r"\b(passive|action|reaction|evolution)\b", re.IGNORECASE)
_FORM_IN_NAME = re.compile(r"[-–—(] ?(passive|action|reaction|evolution)\b", re.IGNORECASE)


def _lines(value: object, mark: str = "") -> str:
    parts = value if isinstance(value, list) else [value]
    return "\n".join(mark + said for part in parts if (said := text(part)))


def _with_cost(cost: object, said: str) -> str:
    """A cost goes back into the sentence, which is where abilities are read from."""
    if isinstance(cost, dict):
        kind, amount = text(cost, "type", "resource"), text(cost, "amount", "value") or "1"
        pairs = [(kind, amount)] if kind else [(str(key), text(held)) for key, held in cost.items()]
        cost = " and ".join(f"{amount} {kind}" for kind, amount in pairs if amount not in ("", "0"))
    price = text(cost).rstrip(".")
    if price.lower() in ("", "0", "none", "false") or price.lower() in said.lower():
        return said
    if bare := re.fullmatch(r"(?:(an?|[0-9]{1,2}) )?(fear|stress|hope)", price, re.IGNORECASE):
        resource = bare[2].title()
        if re.search(rf"(?:spend|mark)\w* \w+ {resource}", said, re.IGNORECASE):
            return said
        amount = "a" if bare[1] in (None, "1") else bare[1]
        price = f"{'Mark' if resource == 'Stress' else 'Spend'} {amount} {resource}"
    elif not price[0].isalpha():
        price = f"Cost: {price}"
    return f"{price} {said}" if said[:1].islower() else f"{price}. {said}".strip()


def feature(value: object, form: str, unused: dict[str, str]) -> tuple[str, str]:
    """A name and a text. `form` is what its list implies, and parts with no meaning go into `unused`."""
    if not isinstance(value, dict):
        name, _, said = text(value).partition(":")
        value = {"name": name, "text": said}
    elif len(value) == 1 and column_key(str(key := next(iter(value)))) not in FEATURE_PARTS:
        value = {"name": key, "text": value[key]}
    parts: dict[str, object] = {}
    for key, held in value.items():
        part = FEATURE_PARTS.get(column_key(str(key)))
        nested = part != "cost" and isinstance(held, dict)
        if held and (not part or nested or parts.setdefault(part, held) != held):
            unused[f"Feature {key}"] = "…"
    name, said = text(parts.get("name")), _lines(parts.get("text"))
    said = _with_cost(parts.get("cost"), said)
    for resource in ("fear", "stress"):
        if (amount := text(parts.get(resource)).lower().replace("true", "1")) not in ("", "0", "false"):
            said = _with_cost(f"{amount} {resource}", said)
    if (size := text(parts.get("countdown"))) and "countdown" not in f"{name} {said}".lower():
        said = f"{size if 'countdown' in size.lower() else f'Countdown ({size})'}. {said}"
    if typed := _FORM.search(stated := text(parts.get("type"))):
        form = typed[1].title()
    if stated and (not typed or typed[0] != stated):
        unused["Feature type, beyond Passive, Action or Reaction"] = "…"
    if form and name and not _FORM_IN_NAME.search(name):
        name = f"{name} - {form}"
    after = (_lines(parts.get("bullets"), "- "), _lines(parts.get("questions")))
    return name, "\n".join(filter(None, (said, *(part for part in after if part not in said))))


def experiences(value: object) -> str:
    """From a list of sentences or of objects, or from an object keyed by name."""
    if isinstance(value, dict):
        value = [value] if "name" in value else [{key: held} for key, held in value.items()]
    found = []
    for held in value if isinstance(value, list) else [value]:
        if isinstance(held, dict) and len(held) == 1 and "name" not in held:
            ((name, bonus),) = held.items()
            held = bonus if isinstance(bonus, dict) else {"name": name, "value": bonus}
        if isinstance(held, dict):
            bonus = signed(text(held, "value", "bonus", "modifier", "mod"))
            held = f"{text(held, 'name', 'label', 'title', 'experience')} {bonus}"
        found.append(text(held))
    return ", ".join(filter(None, found))
