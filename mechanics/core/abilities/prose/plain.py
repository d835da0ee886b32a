"""Prose reduced to the one spelling that the grammar knows, and back to words fit to show."""

from string import capwords

from mechanics.core.abilities.prose.grammar import pattern
from mechanics.core.text import straighten, tidy_text

_MARKUP = str.maketrans("", "", '*_`~"@{}')
_SYNONYMS = {
    "hit point": "hp", "hit points": "hp", "magical": "magic", "mag": "magic", "phy": "physical",
    "dmg": "damage", "armour": "armor", "player character": "pc", "player characters": "pcs",
    "spotlit": "spotlighted", "the gm gains": "you gain", "this adversary": "@", "this creature": "@",
    "phys": "physical", "adv": "advantage", "disadv": "disadvantage", "vs": "against", "versus": "against",
    "everyone": "all targets", "everybody": "all targets", "all players": "all pcs", "each player": "each pc",
    "basic attack": "standard attack", "normal attack": "standard attack", "must either": "must",
}  # fmt: skip
_SYNONYM = rf"\b(?:{'|'.join(_SYNONYMS)})\b"
# In a stat block's name, these are still the game's own words.
_RESERVED = "of|the|a|an|and|(?:target|attack|attacker|creature|pc|scene|spotlight|countdown|damage|area)s?"
_BEFORE_A_NAME = ("", "when", "if", "while")


def unmarked(text: str) -> str:
    return " ".join(tidy_text(straighten(text).translate(_MARKUP)).split())


def sentences(text: str, owner: str) -> list[str]:
    """In lower case, with "@" for the owner, and without examples or questions for the table."""
    plain = unmarked(text).lower().replace(" & ", " and ").replace(" w/ ", " with ").replace(" vs. ", " vs ")
    plain = pattern(_SYNONYM).sub(lambda found: _SYNONYMS[found[0]], plain)
    plain = pattern(r"(?<=[0-9]) ?([-+]) ?(?=[0-9])").sub(r"\1", plain)
    plain = pattern(r" \((?:such as|for example|prioritizing)\b[^()0-9]{0,100}\)").sub("", plain)
    words = pattern(r"[\w-]+").findall(unmarked(owner).lower())
    names = {name.removesuffix("s") for word in words for name in (word, word.rpartition("-")[2])}
    parts = (part.strip(" .!") for part in pattern(r"(?<=[.!?]) |;").split(plain))
    return [
        _owned(part, names) for part in parts if part and not pattern(r"(?:wh|how )[^0-9]*\?").fullmatch(part)
    ]


def _owned(sentence: str, names: set[str]) -> str:
    """Prose calls the Grave Hound "the Hound" or "the Hounds", and terse prose drops the article."""
    parts = pattern(r"([^\w@-]+)").split(sentence)  # words, with what is between them
    named = [part.removesuffix("s") in names and part not in ("", "s") for part in parts]
    kept: list[str] = []
    place = 0
    while place < len(parts):
        before = parts[place - 2] if place else ""
        article = before in ("the", "this") and parts[place - 1] == " "
        bare = before in _BEFORE_A_NAME or (before == "of" and parts[max(place - 4, 0)] in ("range", "front"))
        if named[place] and (article or bare) and not _reserved(parts[place]):
            last = place
            while parts[last + 1 : last + 2] == [" "] and named[last + 2]:
                last += 2
            while _reserved(parts[last]):
                last -= 2
            kept[len(kept) - 2 * article :] = ["@"]
            place = last
        else:
            kept.append(parts[place])
        kept += parts[place + 1 : place + 2]
        place += 2
    return pattern("@'(?!s)").sub("@'s", "".join(kept))


def _reserved(word: str) -> bool:
    return bool(pattern(_RESERVED).fullmatch(word))


def shown(words: str) -> str:
    words = words.replace("@'s", "its").replace("@", "it")
    words = pattern(r"\b(?:hp|n?pc(?=s?\b))").sub(lambda found: found[0].upper(), words)
    terms = r"\b(?:(?:very )?(?:close|far)|melee|{state}|{trait}|stress|hope|fear)\b"
    return pattern(terms).sub(lambda found: capwords(found[0]), words)
