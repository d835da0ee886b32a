"""Undoing what copying does to a page's text."""

import re
import unicodedata

from mechanics.core.text import tidy_text
from mechanics.library.adapters.values import unescaped

_LIGATURE = re.compile("[\ufb00-\ufb06]")
_TAG = re.compile(r"</?(?:(p|div|br|li|tr|h[1-6])|b|i|em|strong|span|u|ul|ol)\b[^<>]{0,200}>", re.IGNORECASE)
_FURNITURE = re.compile(
    r"(?:[0-9]{1,3} )?Daggerheart SRD(?: [0-9]{1,3})?|Page [0-9]{1,3}(?: of [0-9]{1,3})?"
    r"|(?:Tier [1-4] )?(?:Adversaries|Environments)(?: \(Levels? [0-9 –-]{1,6}\))?(?<!potential adversaries)",
    re.IGNORECASE,
)
# Words that abilities and labels are read by, so a line break must not leave a hyphen in one.
_GAME_WORDS = (
    "action adversaries attack countdown damage difficulty experience failure features impulses magic "
    "motives passive physical potential reaction restrained spotlight standard success tactics target "
    "targets thresholds vulnerable"
)
_SMALL = {
    "a",
    "an",
    "and",
    "as",
    "at",
    "by",
    "for",
    "from",
    "in",
    "into",
    "of",
    "on",
    "or",
    "the",
    "to",
    "with",
}
_SENTENCE_END = re.compile(r"[.!?][”\"’)]*\s?(?=[“\"]?[^\W_])")


def one_line(text: str) -> str:
    return " ".join(text.split())


def flowed(text: str) -> str:
    """With only the line breaks that were meant: between paragraphs, and before a bullet."""
    return re.sub(r"(?<!\n)\n(?!\n|- |[0-9]\. )", " ", text.strip())


def cleaned(pasted: str) -> tuple[str, list[str]]:
    """Plain lines, and the page headers and footers that were among them."""
    text = unescaped(_TAG.sub(lambda tag: "\n" if tag[1] else "", pasted))
    text = _LIGATURE.sub(lambda glyph: unicodedata.normalize("NFKC", glyph[0]), text)
    text = tidy_text(re.sub("\u00ad\\s{0,3}|[\u200b\ufeff]", "", text))
    text = re.sub(r"(?<!-)(f[il]) (?=[a-z])", r"\1", text)  # a PDF leaves a gap after a ligature
    text = re.sub(r"!?\[\[?([^\[\]\n]{0,100})\](?:\([^()\s]{0,300}\)|\])", r"\1", text)
    text = re.sub(r"(?m)^(?:> ?){1,5}(?:\[![\w-]{1,30}\][+-]? ?)?", "", text)
    text = re.sub(r"(?m)^(?:#{1,6} ?|[-=_*|: ]{3,}$|```\w*$)", "", text)
    text = re.sub(r"(?m)^(?:[•◦▪●] ?|\* )", "- ", text)
    text = tidy_text(re.sub(r"[*`]|(?<![^\W_])_|_(?![^\W_])|\\(?=[^\w\s])", "", text))
    whole = {*_GAME_WORDS.split(), *re.findall(r"\w+", text.lower())}
    text = re.sub(
        r"\b(\w{1,30})-\n([^\W\d]\w{0,30})",
        lambda cut: cut[1] + ("" if (cut[1] + cut[2]).lower() in whole else "-") + cut[2],
        text,
    )
    kept, furniture = list[str](), []
    for line in text.split("\n"):
        ended = not kept or not kept[-1] or kept[-1][-1] in ".!?"
        numbered_page = ended and len(line) < 4 and line.isdigit()
        if numbered_page or (_FURNITURE.fullmatch(line) and (ended or "SRD" in line or "Page" in line)):
            furniture.append(line)
        elif line or (kept and kept[-1]):
            kept.append(line)
    return "\n".join(kept), furniture


def _is_title(text: str) -> bool:
    words = text.split()
    return len(text) <= 80 and all(w.lstrip('(“"')[:1].isupper() or w in _SMALL or w[0] == "(" for w in words)


def last_name(text: str) -> tuple[str, str]:
    """What comes first, and the name that this text ends with. Line breaks may be extra or missing."""
    text = text.rstrip(" \n|–—-:(")
    line = text.rfind("\n") + 1
    near = max(0, len(text) - 120)
    sentence = max((end.end() for end in _SENTENCE_END.finditer(text, near)), default=0)
    start = max(line, sentence)
    if sentence > line and _is_title(text[line:]):  # such as "St. Orrin"
        start = line
    elif line > sentence and "\n\n" not in text[sentence:].strip() and _is_title(text[sentence:]):
        # A name that ran over its line, unless its first part is a heading in other letters.
        start = sentence if text[sentence:line].isupper() == text[line:].isupper() else line
    elif len(text) - start > 80 or (not line and ":" in text[start:] and not _is_title(text[start:])):
        capitals = re.search(r"(?:[A-Z][\w’'-]*,? )*[A-Z][\w’'-]*[!?]?(?: \([^()]*\))?$", text[near:])
        start = near + capitals.start() if capitals else len(text)
    return text[:start], one_line(text[start:]).removeprefix("- ")
