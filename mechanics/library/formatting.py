"""A file's text without its Markdown and HTML, which a card would show as stray marks."""

import html
import re

from mechanics.core.text import tidy_text

_BLOCKS = "p|div|br|hr|ul|ol|h[1-6]|blockquote|table|tr"
_INLINE = "a|b|i|u|s|em|strong|span|sup|sub|small|code|font|li|td|th|tbody|thead"
_REST_OF_TAG = r"(?:\s[^<>=]{0,40}=[^<>]{0,500})?\s?/?>"
# Only known tags and paired marks go, so that "a < b", "2 * 3" and "snake_case" stay as typed.
_STEPS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (rf"(?i)<li{_REST_OF_TAG}(?:\s?<p>)?", "\n- "),
        (rf"(?i)</?(?:{_BLOCKS}){_REST_OF_TAG}", "\n"),
        (r"(?i)</t[dh]>", " "),
        (rf"(?i)</?(?:{_INLINE}){_REST_OF_TAG}", ""),
        (r"(?m)^[*•] ", "- "),
        (r"(?m)^#{2,6} ", ""),
        (r"\*{2,}", ""),
        (r"(?<![\w*])\*(?=\S)([^*\n]{1,1000})(?<=\S)\*(?!\w)", r"\1"),
        (r"(?<!\w)_{1,3}(?=[^\s_])([^_\n]{1,1000})(?<=\S)_{1,3}(?!\w)", r"\1"),
        (r"(?<=\w)_([.,:;!?])_", r"\1"),
        (r"\n{3,}", "\n\n"),
    )
]
_ENTITY = re.compile(r"&#?\w{1,8};")


def unformatted(text: str) -> str:
    for pattern, replacement in _STEPS:
        text = pattern.sub(replacement, text)
    return tidy_text(_ENTITY.sub(lambda found: html.unescape(found[0]), text))
