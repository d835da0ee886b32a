"""Stat blocks as they are copied out of a PDF or a web page."""

import re

from mechanics.core.errors import RuleError
from mechanics.core.fights.standard import AdversaryType, EnvironmentType
from mechanics.core.stats import Range
from mechanics.library.adapters.entry import Entry
from mechanics.library.adapters.values import filled, numbered, quoted
from mechanics.library.pasted_text import cleaned, flowed, last_name, one_line

LONGEST = 20_000

_TYPES = "|".join([*AdversaryType, *EnvironmentType])
_HEADING = re.compile(
    r"Tier:?\s?(?P<tier>[^\sa-z]{0,2})[\s|,:·•–—-]{0,4}(?:Type:\s?)?"
    rf"(?P<type>(?:{_TYPES})(?:\s?\([^()]{{0,12}}\))?|(?!adversar|environment)[a-z]{{3,20}}$)"
    r"(?: (?:adversary|environment)$)?",
    re.IGNORECASE | re.MULTILINE,
)
_LABELS = {
    "Description": "Description",
    "Motives and Tactics": r"Motives(?:\s(?:&|and)\sTactics)?",
    "Impulses": "Impulses",
    "Difficulty": "Difficulty",
    "Thresholds": r"(?:Damage\s)?Thresholds?",
    "HP": r"HP|Hit\sPoints",
    "Stress": "Stress",
    "ATK": r"ATK|Attack\sModifier|Attack(?=:\s?[+−–-]\s?[0-9])",
    "Experience": "Experiences?",
    "Potential Adversaries": r"Potential\sAdversaries",
}
# A label for a number may go without its colon.
_ENDS = dict.fromkeys(("Difficulty", "Thresholds", "HP", "Stress", "ATK"), r"|(?=\s[+−–-]?[0-9]|\sNone)")
_LABEL = re.compile(
    "|".join(rf"((?:{label})(?:\s?:{_ENDS.get(column, '')}))" for column, label in _LABELS.items()),
    re.IGNORECASE,
)
_FORMS = "Passive|Action|Reaction|Evolution"
_FORM = re.compile(
    rf"\s?[-–—]\s?({_FORMS})(?:\s?:|$)|\s?\(({_FORMS})\)\s?[:.]?", re.IGNORECASE | re.MULTILINE
)
_FEATURES = re.compile(r"(?:FEAR\s)?FEATURES:?|(?:Fear )?Features:?(?=\s{0,2}[A-Z]|$)", re.MULTILINE)
_SUBHEADING = re.compile(r"(?:(?<=[.?!])|\n)\s{0,2}(?:(?:FEAR\s)?FEATURES|(?:Fear )?Features(?=:?\n)):?")
_RANGES = "|".join(sorted(Range, key=len, reverse=True))
_ATTACK = re.compile(
    r"(?P<atk>[+−–-]? ?[0-9]{1,2}(?:d[0-9]{1,2})?)[ |,]{0,4}(?P<name>[^|]{0,100}?)[ :|,–—-]{0,4}"
    rf"(?P<range>{_RANGES})(?: range)?[ |,:–—-]{{0,4}}"
    r"(?P<damage>[0-9d][0-9d +−–-]{0,20}(?:(?:direct|phy[a-z]*|mag[a-z]*|tech|damage|or|and)\b[ /]*)*)",
    re.IGNORECASE,
)
_VALUES = {
    "Thresholds": re.compile(r"(?:[0-9]+|None)(?: ?/ ?(?:[0-9]+|None))?", re.IGNORECASE),
    "HP": re.compile(r"[0-9]+\b(?![.,/][0-9])"),
    "Stress": re.compile(r"[0-9]+\b(?![.,/][0-9])|None", re.IGNORECASE),
}
_EDGES = " |·•;,"


def read_pasted(pasted: str) -> list[Entry]:
    """An entry for each stat block, whose notes quote whatever had no place in it."""
    if len(pasted) > LONGEST:
        raise RuleError(f"That is over {LONGEST} characters. Paste it in parts.")
    text, furniture = cleaned(pasted)
    headings = _headings(text)
    if not headings:
        raise RuleError(
            "I found no stat block there. Each needs its name, then a line like “Tier 1 Bruiser” "
            "or “Tier 2 Traversal”, then its numbers."
        )
    # What lies between two headings is one block's body and then the next one's name.
    ends = [0, *(heading.end() for heading in headings)]
    splits = [last_name(text[end : heading.start()]) for end, heading in zip(ends, headings, strict=False)]
    bodies = [*(body for body, _ in splits[1:]), text[ends[-1] :]]
    entries = [_block(s[1], heading, body) for s, heading, body in zip(splits, headings, bodies, strict=True)]
    if stray := [part for part in (splits[0][0].strip(), *furniture) if part]:
        entries[0] = entries[0]._replace(notes=(f"I could not place {_shown(stray)}.", *entries[0].notes))
    return entries


def _shown(parts: list[str]) -> str:
    cut = [line if len(line := one_line(part)) <= 80 else f"{line[:79]}…" for part in parts]
    return ", ".join(map(quoted, cut[:5])) + (f" and {len(cut) - 5} more" if len(cut) > 5 else "")


def _headings(text: str) -> list[re.Match[str]]:
    """Those that open a block, since a feature may also speak of a Tier 1 Minion."""
    found, headings = list(_HEADING.finditer(text)), []
    for heading, end in zip(found, [*(later.start() for later in found[1:]), len(text)], strict=False):
        before, after = text[: heading.start()], _FORM.split(text[heading.end() : end], 1)[0]
        alone = before[-1:] in "\n" and after[:1] in "\n"
        in_sentence = re.search(r"\b(?:an?|the|one|two|three|four|of|any|[0-9]+)\s$", before[-8:])
        labelled = any(label[0].endswith(":") for label in _LABEL.finditer(after))
        if not in_sentence and (alone or labelled or len(_LABEL.findall(after)) > 2):
            headings.append(heading)
    return headings


def _block(name: str, heading: re.Match[str], body: str) -> Entry:
    stray: list[str] = []
    top, features = _features(body, stray)
    cells = _fields(top, stray)
    kind = one_line(heading["type"])
    is_place = kind.lower() in list(EnvironmentType) and not cells.keys() & {"HP", "Thresholds", "ATK"}
    # Some PDFs draw digits from a private font. A blank would be read as tier 1.
    tier = heading["tier"] if heading["tier"].isalnum() else "?"
    notes = [f"{quoted(name)}: I could not place {_shown(stray)}."] if stray else []
    if any(re.search(r"(?i)Difficulty: ?[0-9]+\W+(Thresholds|Potential)", said) for _, said in features):
        notes.append(f"{quoted(name)}: a feature seems to hold another stat block, which has no Tier line.")
    return Entry(
        "environments" if is_place else "adversaries",
        filled({"Name": name, "Tier": tier, "Type": kind} | cells | numbered("Feat", features)),
        tuple(notes),
    )


def _features(body: str, stray: list[str]) -> tuple[str, list[tuple[str, str]]]:
    """What comes before the features, and each one's name and text."""
    forms = list(_FORM.finditer(body))
    top, *under = _FEATURES.split(body[: forms[0].start()] if forms else body, 1)
    if not forms:
        stray.extend(filter(str.strip, under))
        return top, []
    before, name = last_name(under[0] if under else top)
    if not under:
        top = before
    elif before.strip():
        stray.append(before)
    features, opening = [], forms[0]
    for form in forms[1:]:
        said, later = last_name(_SUBHEADING.sub("\n", body[opening.end() : form.start()]))
        if not said.rstrip(" \n-").endswith(":"):  # or it is one that this feature grants
            features.append((_titled(name, opening), flowed(said)))
            name, opening = later, form
    last = body[opening.end() :].strip()
    # A page's menu or footer follows the last sentence, and is not one itself.
    if tail := re.search(r"(?<=[.?!])(?:\n+(?!- )[^\n.?!]{1,60}){1,20}$", last):
        stray.append(tail[0])
        last = last[: tail.start()]
    return top, [*features, (_titled(name, opening), flowed(last))]


def _titled(name: str, form: re.Match[str]) -> str:
    return f"{name} - {(form[1] or form[2]).title()}"


def _fields(top: str, stray: list[str]) -> dict[str, str]:
    labels = list(_LABEL.finditer(top))
    cells = filled({"Description": one_line(top[: labels[0].start()] if labels else top).strip(_EDGES)})
    for label, end in zip(labels, [*(later.start() for later in labels[1:]), len(top)], strict=False):
        column = list(_LABELS)[(label.lastindex or 1) - 1]
        value = one_line(top[label.end() : end]).strip(_EDGES)
        rest = ""
        if column in cells:
            rest = top[label.start() : end]
        elif column == "ATK" and (attack := _ATTACK.match(value)):
            cells |= {"ATK": attack["atk"], "Attack": attack["name"], "Range": attack["range"]}
            cells["Damage"], rest = attack["damage"].strip(), value[attack.end() :]
        elif column in _VALUES and (found := _VALUES[column].match(value)):
            cells[column], rest = found[0], value[found.end() :]
        else:
            cells[column] = value
        if rest := rest.strip(f"{_EDGES}\n○◯□☐"):  # a sheet's boxes to tick say nothing more
            stray.append(rest)
    return cells
