"""A table's wording for its lore, divided into features."""

import re

from mechanics.core.abilities.ability import Ability
from mechanics.core.lore.lore import Lore

_NOT_A_NAME = r"(?i:once|twice|when|while|on an?|spend|mark|make|choose|costs?|action|reaction|passive)\b"
_HEAD = re.compile(rf"\**(?!{_NOT_A_NAME})([^\s:.,{{*|-][^:.,{{*|\n]{{0,59}})\**:\**(?=\s|$)")
_BRACED_OR_BAR = re.compile(r"[{}|]")


def is_data(text: str) -> bool:
    """Whether it is written in the YAML of an ability."""
    first = re.match(r"\s*(?:\{|(\w+):)", text)
    return first is not None and (first[1] is None or first[1] in Ability.model_fields)


def _between_bars(text: str) -> list[str]:
    parts, start, depth = [], 0, 0
    for found in _BRACED_OR_BAR.finditer(text):
        depth = max(0, depth + (found[0] == "{") - (found[0] == "}"))
        if found[0] == "|" and not depth:
            parts.append(text[start : found.start()])
            start = found.end()
    return [part.strip() for part in (*parts, text[start:]) if part.strip()]


def divided(text: str) -> list[tuple[str, str]]:
    """Each feature's name, if it has one, and text. A bar starts another, as does a line with a name."""
    if is_data(text):
        return [("", text)]
    found: list[tuple[str, str]] = []
    for part in _between_bars(text):
        if is_data(part) or not _HEAD.match(part):
            found.append(("", part))
            continue
        for line in part.splitlines():
            if (head := _HEAD.match(line)) and not (found and is_data(line)):
                found.append((head[1].strip(), line[head.end() :]))
            else:
                found[-1] = found[-1][0], f"{found[-1][1]}\n{line}"
    return found


def texts_of(lore: Lore) -> dict[str, str]:
    """The table's words for each feature that has any."""
    return lore.wording | typed_texts(lore)


def typed_texts(lore: Lore) -> dict[str, str]:
    """Those that were not imported. Text that can't be divided is the entry's own."""
    abilities = lore.abilities()
    parts = {name: text.strip() for name, text in divided(lore.text)}
    if lore.text and (([*abilities] == [lore.name] and lore.does) or not parts.keys() <= abilities.keys()):
        return {lore.name: lore.text}
    return parts


def joined(texts: dict[str, str]) -> str:
    """The form that `texts_of` divides again."""
    return "\n".join(f"{name}: {text}" for name, text in texts.items())
