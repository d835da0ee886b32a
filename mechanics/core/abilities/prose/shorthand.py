"""What GMs type in a hurry, respelled as the phrases that the grammar knows."""

from mechanics.core.abilities.prose.grammar import fits, holds, pattern, starts
from mechanics.core.abilities.prose.prices import LIMIT

_DC = "(?:dc|difficulty|diff):? ?([0-9]{1,2})"
_ROLL = "(?: reaction)?(?: roll| check| save| saving throw)?"
_OUTCOME = "(?:hit|miss|success|failure)"
_ROLLED = r"(?:\battack(?: (?:roll|against|with|{edge}|{whom})){0,5}|\broll(?: \([0-9]{1,2}\))?)"

# Each is tried only if the text holds one of its cues, which is far quicker than searching for it.
_FREQUENCIES = (
    ("/|x ", r"\b([1-9])(?:x?/|x (?:per|a) )(?=[a-z])", r"\1 times per "),
    ("/", r"\b(once|twice)/", r"\1 per "),
    (
        "fight|combat|encounter|battle",
        r"\b({times}) (?:per|a) (?:fight|combat|encounter|battle)\b",
        r"\1 per scene",
    ),
    ("up to", r"^up to (?={times} per )", ""),
)
_RESPELLINGS = (
    (" in ", r" in (?={range}\b)", " within "),
    ("target w", r"(^|\. |attack |against )(?=target within )", r"\1a "),
    ("they're", r"\bthey're\b", "they are"),
    ("rest of", "for the rest of the scene", "until the scene ends"),
    # A roll, as "agility reaction roll (14)"
    ("dc|diff", rf"\b{_DC} ({{traits}}{_ROLL})", r"\2 (\1)"),
    ("dc|diff", rf"\b({{traits}}{_ROLL}),? (?:\({_DC}\)|(?:against |at )?{_DC})", r"\1 (\2\3)"),
    (
        "sav|reaction|(",
        r"\b({traits})(?: reaction)?(?: save| saving throw|(?= \([0-9]))",
        r"\1 reaction roll",
    ),
    ("check", r"\b({traits}(?: reaction)?) check\b", r"\1 roll"),
    ("pass|succeed", r"\b(?:pass(?:es)?|succeeds?(?: on| at)?) (?:an? )?(?={traits} )", "succeed on a "),
    ("roll", r"\b(?:makes?|rolls?) (?={traits}(?: reaction)? roll)", "make a "),
    (
        "roll",
        r"(^|[.:] |(?:hit|success|range|melee|close|far), )(?={traits}(?: reaction)? roll)",
        r"\1they must make a ",
    ),
    (": they", r"({picked}): they (?=must make a )", r"\1 "),
    (
        "to escape|to break free",
        r"\b(restrained|vulnerable)[,.]? \(?(?:they must make a )?({traits})(?: reaction)? roll"
        r"( \([0-9]{1,2}\))? to (?:escape|break free)\)?$",
        r"\1 until they succeed on a \2 roll\3",
    ),
    # Outcomes, as "on a failure"
    ("fail", r"\bon (?:a )?fail(?:ure|ed (?:reaction roll|roll|save))?\b(?! with)", "on a failure"),
    ("half", r"(?<=success[:,] )half(?: damage)?$", "they take half damage"),
    ("fail:", r"\bfail:", "failure:"),
    ("succe", r"\bon (?:a )?success(?:ful (?:reaction roll|roll|save))?\b", "on a success"),
    ("on hit|on miss", r"\bon (hit|miss)\b", r"on a \1"),
    ("successful attack", r"(?<=. )on a successful (?:attack|hit)(?=,)", "on a hit"),
    (" hits", r"(?<=[.,] )if (?:it|this|(?:the|this) attack) hits\b", "on a hit"),
    (" misses", r"(?<=[.,] )if (?:it|this|(?:the|this) attack) misses\b", "on a miss"),
    ("+", r"\bon an? ([0-9]{1,2})\+,?", r"on a \1 or higher,"),
    ("+", r"\b(minor|major|severe)\+", r"\1 or greater"),
    ("+", r"\b(deals?) \+({dice}|[0-9]{1,2}) damage", r"\1 an extra \2 damage"),
    ("extra|additional", r"\b(deals?) ({dice}|[0-9]{1,2}) (?:extra|additional) ", r"\1 an extra \2 "),
    # Triggers that leave out the owner
    ("it's", r"^({when}|while) it's ", r"\1 @ is "),
    ("it ", r"^({when}|while) it ", r"\1 @ "),
    ("when", r"\b(when(?:ever)?) (hit|attacked|defeated|killed|destroyed|spotlighted)\b", r"\1 @ is \2"),
    ("damaged", r"\b(when(?:ever)?) (?:@ is )?damaged\b", r"\1 @ takes damage"),
    ("on death", r"^(?:up)?on death[,:]", "when @ dies,"),
    (" it", r"^({when} an? {foe}{where}? (?:hits|misses|attacks)) it\b", r"\1 @"),
    ("melee attack", r"\b(by|from) a melee attack", r"\1 an attack within melee range"),
    (" back", r"\b(attacks?) back\b", r"\1 the attacker"),
)

# Sentences that were run together, or that lack a comma. A line break marks where to part them.
_BREAKS = (
    (
        "half",
        r",? (?:or |and )?(?:takes? )?half(?: damage)? on a success$",
        r"\nthose who succeed take half damage",
    ),
    (" for ", rf"({_ROLLED}) for (?={{damage}}$)", r"\1\non a hit, deal "),
    (":", rf"(?<!\bon a)(?<!\bon),? (?:on a )?({_OUTCOME}): ", r"\non a \1, "),
    ("on a", rf"(?:({_ROLLED}),?|,)(?: and)? on a ({_OUTCOME}),? (?!with |and |or )", r"\1\non a \2, "),
    ("on a", rf"(?m)^on a ({_OUTCOME}) (?!with |and |or )", r"on a \1, "),
    (
        "on a",
        rf"(?m)(?:^|({_ROLLED})(?:,| and) )((?:(?! and )[^,\n])+) on a ({_OUTCOME})$",
        r"\1\non a \3, \2",
    ),
    ("roll a", r"(roll an? d[0-9]{1,3}), (?=on an? [0-9])", r"\1\n"),
    ("if the", r"^(if (?:they|the target) (?:fail|succeed)s?) (?=they )", r"\1, "),
    ("while", r"^(while [a-z]+ed) (?=they |the target )", r"\1, "),
    (
        "when",
        r"^(when(?:ever)? [^,]* (?:fear|hope|damage|hp|hits?|dies|defeated|{range})) "
        r"(?=(?:they|it|you|the attacker|spend|gain) [^,]*$)",
        r"\1, ",
    ),
)

_PRICE = "(?:{n} )?(?:fear|stress)"
_LIMIT = LIMIT.replace("(?:", "(").replace("(", "(?:")  # without its groups
_TAG = f"(?:costs?:? )?{_PRICE}|{_LIMIT}"
_BRACKETED = rf"[(\[]((?:{_TAG})(?:, (?:{_TAG}))?)[)\]]"
_LABEL = (
    rf"(?:{_BRACKETED}[:,.]?|(costs?:? {_PRICE})(?:[:,.]| -| to(?! spotlight)"
    r"|(?= (?:attack|make|summon|deal|all|each) |$))"
    rf"|({{n}} (?:fear|stress)|{_LIMIT})(?:[:,.]| -))(?: |$)"
)


def respelled(sentences: list[str]) -> list[str]:
    tags, text = _tags(_rewritten(". ".join(sentences), _FREQUENCIES))
    text = _rewritten(text, _RESPELLINGS)
    parts = [part for sentence in text.split(". ") for part in _rewritten(sentence, _BREAKS).split("\n")]
    return [*map(_spelled_out, tags), *filter(None, parts)]


def _rewritten(text: str, rewrites: tuple[tuple[str, str, str], ...]) -> str:
    for cues, source, replacement in rewrites:
        for cue in cues.split("|"):
            if cue in text:
                text = pattern(source).sub(replacement, text)
                break
    return text


def _tags(text: str) -> tuple[list[str], str]:
    """Costs and limits that label the whole feature, such as "(1 Fear)", and the text without them."""
    tags: list[str] = []
    while len(tags) < 3 and (found := starts(_LABEL, text)):
        tags += (found[1] or found[2] or found[3]).split(", ")
        text = text[found.end() :]
    # At the end, one may belong to the last outcome or option alone.
    if ("cost" in text or text.endswith((")", "]"))) and not holds(r"\b{can}\b", text):
        if found := holds(rf"\. (costs?:? {_PRICE}|{_BRACKETED})$", text):
            return [*tags, *(found[2] or found[1]).split(", ")], text[: found.start()]
        # A bare "(1 Stress)" there may be what the target marks.
        if not holds(rf"\. |\b{_OUTCOME}\b|[(\[]{{n}} stress", text) and (
            found := holds(f"(?: {_BRACKETED}|, (costs {_PRICE}))$", text)
        ):
            return [*tags, *(found[1] or found[2]).split(", ")], text[: found.start()]
    return tags, text


def _spelled_out(tag: str) -> str:
    if found := fits(f"(?:costs?:? )?({_PRICE})", tag):
        return f"{'spend' if tag.endswith('fear') else 'mark'} {found[1]}"
    return tag
