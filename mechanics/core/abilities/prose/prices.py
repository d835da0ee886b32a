"""What a feature costs the GM and how often it may be used, which can be read even if the rest can't."""

from mechanics.core.abilities.prose.grammar import Data, amount, fits, holds, number, starts

LIMIT = "({times}) (?:per|each|a) (scene|long rest|rest|session|(?:gm )?turn)"
LIMIT_SENTENCE = f"(?:this(?: [a-z]+)? can (?:only )?be used (?:only )?)?{LIMIT}"
# A bare "mark a Stress" is the GM's only as the main verb: elsewhere it may be a target's.
_LEAD = "(?:(?:{when}|while|before|on|as|{times})[ ][^,]*, ){0,3}"
_PAID = (
    "(?:you (?:{can}|must)|(?:^|, )@ {can}) (?:also )?({pay})(?= to | and | before |$)",
    f"^{_LEAD}({{pay}})(?= to | instead of )",
    "^({pay})(?= and | as (?!usual|normal)|,|:|$)",
    "(?:^|, | and | then )(spend (?:{n} )?fear)(?= to | and |,|$)",
)


def cost(words: str) -> Data:
    found = starts("[a-z]+ (?:({n}) )?(fear|stress|hp)", words)
    assert found
    each = amount(found[1])
    if " per pc" in words:
        return {found[2]: "{pcs}" if each == "1" else f"{each}*{{pcs}}"}
    return {found[2]: each}


def limit(times: str, per: str) -> Data:
    return {"uses": number(times)} | ({} if per == "scene" else {"per": per.removeprefix("gm ")})


def price(sentences: list[str]) -> Data:
    """The first cost that the GM pays, and the first limit."""
    data: Data = {}
    for sentence in sentences:
        if "uses" not in data and (
            found := starts(f"{LIMIT}[, ]", sentence) or fits(LIMIT_SENTENCE, sentence)
        ):
            data |= limit(found[1], found[2])
        if "cost" not in data and (found := next(filter(None, (holds(p, sentence) for p in _PAID)), None)):
            data["cost"] = cost(found[1])
            if second := starts(" and ({pay}) to ", sentence[found.end(1) :]):
                data["cost"] |= cost(second[1])
    return data
