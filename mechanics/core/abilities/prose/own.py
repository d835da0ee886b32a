"""A character's card, feature or item, read as an ability."""

from collections.abc import Callable

from pydantic import ValidationError

from mechanics.core.abilities.ability import Ability
from mechanics.core.abilities.prose import plain
from mechanics.core.abilities.prose.features import Reading
from mechanics.core.abilities.prose.fiction import is_fiction
from mechanics.core.abilities.prose.grammar import (
    Data,
    Found,
    Phrases,
    UnreadError,
    amount,
    fits,
    holds,
    need,
    number,
    pattern,
    starts,
)
from mechanics.core.abilities.prose.own_clauses import FOES, clause
from mechanics.core.abilities.prose.own_draft import Own

_LONGEST_TEXT, _LONGEST_SENTENCE, _LONGEST_NOTE = 2000, 400, 400
_LIMIT = "({times}) per (scene|long rest|rest|session)"
_PRICE = "(?:spend {n} hope|mark {n} (?:stress|hp|armor slots?))"
_PAY = f"{_PRICE}(?: and {_PRICE})?"
_SOMEONE = (
    r"\b(?:{foe}|attacker|all(?:y|ies)|party|anyone|someone|them|they|their|gm|weapons?|vault|loadout|tokens?"
    r"|spellcast|immediately|instead|only|more|less|fewer|one|two|three|times?|range|while"
    r"|as long|needs?|requires?)\b"
)
_QUALIFIES = r"\b(?:all(?:y|ies)|party|only|instead|while|as long|that|who|or|but|yourself|all|each|other)\b"
# Each is a trigger, and the tests that come with it.
_TRIGGERS: dict[str, tuple[str, Data]] = {
    "you (?:succeed on|make a successful) (?:an )?attack(?: against (?:a target|an adversary))?": (
        "hits",
        {},
    ),
    "you succeed on an attack against a target within melee range": ("hits", {"melee": True}),
    "you critically succeed on an attack": ("hits", {"result": "critical"}),
    "you (?:fail|miss) an attack": ("misses", {}),
    "you deal damage": ("deals damage", {}),
    "you deal damage to an adversary": ("deals damage", {"target": "adversary"}),
    "an attack (?:made )?against you fails": ("is missed", {}),
    "you(?: are|'re) (?:targeted|hit) by an attack": ("being hit", {}),
    "you fail an action roll": ("rolls", {"result": "failure", "reaction": False}),
    "you roll with fear": ("rolls", {"result": "fear", "reaction": False}),
    "you roll with hope": ("rolls", {"result": "hope", "reaction": False}),
    "you (?:take|finish) a rest": ("rests", {}),
    "you (?:take|finish) a long rest": ("rests", {"rest": "long"}),
    "you (?:take|finish) a short rest": ("rests", {"rest": "short"}),
}

# What may come before a sentence's effects.
_lead: Phrases[Callable[[Own, Found], None]] = Phrases()


def _sentence(words: str) -> str:
    return f"{words[0].upper()}{words[1:]}."


def _cost(words: str) -> Data:
    paid = pattern("({n}) (hope|stress|hp|armor)").findall(words)
    need(len({what for _, what in paid}) == len(paid))
    return {what: amount(count) for count, what in paid}


def _limit(times: str, per: str) -> Data:
    return {"uses": number(times), "per": per}


@_lead(f"{_LIMIT}(?:,|:)? (?!on a success)")
def _limited(own: Own, found: Found) -> None:
    need("uses" not in own.rule and not own.do)
    own.rule |= _limit(found[1], found[2])


@_lead(f"(?:{_LIMIT},? )?on a (success|failure), ", "()()(?=targets you (succe)ed against )")
def _branch(own: Own, found: Found) -> None:
    need(own.roll and not own.call)  # after a second roll, it could mean either
    assert own.roll
    side = "fail" if found[3] == "failure" else "success"
    need(side not in own.roll and not (own.open and own.branch is not own.do))
    if found[1]:
        need("uses" not in own.rule and side == "success" and "fail" not in own.roll)
        own.rule |= _limit(found[1], found[2])
        own.roll["fail"] = [{"regain": "this"}]
    own.branch = own.roll[side] = []
    own.about_them, own.paid, own.open = False, False, True


@_lead("targets who (fail|succeed) ")
def _reacted(own: Own, found: Found) -> None:
    side = "fail" if found[1] == "fail" else "success"
    need(own.call and side not in own.call)
    assert own.call
    own.branch = own.call[side] = []
    own.about_them = own.open = True


def _start(own: Own, when: str, given: Data) -> None:
    need(own.when == "used" and not own.do and not own.rule.keys() & {"cost", "kind"})
    own.rule["when"], own.open = when, True
    own.given |= given


@_lead(*(f"(?:when|whenever) ({trigger}), " for trigger in _TRIGGERS))
def _triggered(own: Own, found: Found) -> None:
    _start(own, *next(meaning for trigger, meaning in _TRIGGERS.items() if fits(trigger, found[1])))


@_lead("(?:when|whenever) you (?:would )?take(?: (severe))?(?: ({type}))? damage, ")
def _hurt(own: Own, found: Found) -> None:
    _start(own, "damaged", {test: found[n] for n, test in enumerate(("severity", "type"), 1) if found[n]})


@_lead("while (?:you are |you're )?wearing armor, ")
def _armored(own: Own, found: Found) -> None:
    _start(own, "always", {"armored": True})


@_lead(f"(?:you {{can}} )?({_PAY})(?: to |, then |, | and |: |$)")
def _paid(own: Own, found: Found) -> None:
    """After a roll, paying is a further choice."""
    need(not own.about_them and "cost" not in own.rule)
    if not own.do:
        need(own.when == "used" or found[0].startswith("you") or found[0].endswith(" to "))
        own.rule["cost"] = _cost(found[1])
    else:
        need(own.roll and own.branch is not own.do and found[0].endswith(" to ") and not own.paid)
        offer: Data = {"offer": "Go on", "cost": _cost(found[1]), "then": []}
        own.add(offer)
        own.branch, own.paid = offer["then"], True
    own.open = True


@_lead("(?:you {can} )?(?:drink|eat|consume|use|activate) (?:this|these)(?: [a-z]+){1,2}? to ")
def _consumed(own: Own, found: Found) -> None:
    need(not own.do and own.when == "used")
    own.rule["kind"], own.open = "action", True


@_lead(f"(?:choose|target) ({FOES})$")
def _chosen(own: Own, found: Found) -> None:
    own.aim(found[1])
    own.open = True


@_lead("you {can} ")
def _optional(own: Own, found: Found) -> None:
    need(not own.do)
    own.rule |= {"kind": "action"} if own.when == "used" else {"optional": True}


def _is_colour(words: str) -> bool:
    """Only description, which is kept for the table to read."""
    return is_fiction(words) and not holds(_SOMEONE, words)


def _past_colour(own: Own, rest: str, purpose: bool) -> str:
    """Words that no clause matches may describe what is done. A `purpose` follows a price."""
    if found := fits("([^,]+?)(?:, (?=dealing |making )| and (?=make an? ))(.+)", rest):
        need((purpose or own.branch is not own.do) and is_fiction(found[1]))
        need(not holds(_QUALIFIES, found[1]))
        own.notes.append(plain.shown(found[1]))
        return found[2]
    need(_is_colour(rest))
    if own.branch is not own.do:
        need(not own.branch and not own.call and not starts("the target |targets ", rest))
        own.add({"say": _sentence(plain.shown(rest))})
    else:
        need(not own.do and own.when == "used" and (purpose or (not own.rule and starts("your |you ", rest))))
        own.notes.append(plain.shown(rest))
    return ""


def _read_sentence(own: Own, sentence: str) -> None:
    rest, led = sentence, False
    while rest and (lead := next(_lead.at(rest), None)) and not (led and not lead[1][0]):
        lead[0](own, lead[1])
        rest, led = rest[lead[1].end() :], True
    if not led and own.do:
        # It belongs with the last sentence only if it goes on about the same target.
        need(starts("the target |they ", rest) and own.branch is not own.do and not own.paid and not own.call)
    if rest and not any(clause.at(rest)):
        need(led or not own.do)
        rest = _past_colour(own, rest, purpose=sentence.endswith(f" to {rest}"))
    while rest:
        found = next(clause.at(rest), None)
        need(found)
        assert found
        found[0](own, found[1])
        rest = rest[found[1].end() :]
        if rest.startswith(" as "):
            need(own.branch is not own.do and is_fiction(rest) and not holds(_QUALIFIES, rest[4:]))
            need(not starts(" as (?:long|if|though|well|an?|many|much|often|far|soon|usual) ", rest))
            return
        rest = pattern("^(?:,? (?:and then|and|then)|,) ").sub("", rest)


def _finished(own: Own) -> Data:
    need(own.do and not own.open)
    if own.when == "rolls":
        own.given.pop("reaction", None)
    kind = (
        "action"
        if own.when == "used"
        else "reaction"
        if own.rule.keys() & {"cost", "optional"}
        else "passive"
    )
    return own.rule | {"kind": kind, "do": own.do} | ({"given": own.given} if own.given else {})


def _whole(sentences: list[str], spent: bool) -> Data:
    drafts = [Own(rule={"kind": "action"} if spent else {})]
    for sentence in sentences:
        apart = starts("(?:additionally, )?(?=when |whenever |while )", sentence)
        if apart and drafts[-1].do:
            # A second rule stands alone only beside a passive. It may otherwise be part of the first.
            need(not spent and drafts[0].when == "always" and not drafts[0].given and len(drafts) == 1)
            drafts.append(Own())
        elif apart and spent:
            drafts[-1].rule.pop("kind", None)
        _read_sentence(drafts[-1], sentence[apart.end() :] if apart else sentence)
    first, *also = map(_finished, drafts)
    need(not spent or drafts[0].when == "used" or first["kind"] == "reaction")
    note = " ".join(_sentence(words) for draft in drafts for words in draft.notes)
    also = [{key: value for key, value in rule.items() if key != "kind"} for rule in also]
    return first | ({"note": note} if note else {}) | ({"also": also} if also else {})


def _price(sentences: list[str]) -> Data:
    """What is paid at the outset, whatever follows. A price that hangs on a roll is left to the player."""
    data: Data = {}
    for sentence in sentences:
        if holds(r"\broll\b", sentence) and not holds(f"{_LIMIT}|{_PRICE}", sentence):
            if holds(r"\bmake an? [a-z]+ roll", sentence):
                break
            continue
        if starts("additionally|on a |if |- ", sentence) or holds(" on a success", sentence):
            break
        if limit := starts(f"{_LIMIT}[,: ]", sentence):
            data |= _limit(limit[1], limit[2])
        lead = f"(?:{_LIMIT},? )?(?:(?:when|whenever|while|before|after) [^:]*?, (?=you {{can}} ))?"
        if paid := starts(f"{lead}(?:you {{can}} )?(?P<pay>{_PAY})(?= to | and |, |: |$)", sentence):
            data["cost"] = _cost(paid["pay"])
        if data:
            break
    return data


def _only_priced(sentences: list[str], text: str, spent: bool) -> Ability:
    note = plain.unmarked(text)
    data = {"note": note if len(note) <= _LONGEST_NOTE else f"{note[: _LONGEST_NOTE - 1]}…"}
    try:
        paid = _price(sentences)
    except UnreadError:
        paid = {}
    used = paid or spent or any(starts("(?:you {can} )?(?:make an?|spend|mark) ", s) for s in sentences)
    return Ability.model_validate(data | paid | ({"kind": "action"} if used else {}))


def read_own(text: str, spent: bool = False, as_text: bool = False) -> Reading:
    """A consumable is `spent` by its use, so nothing in it is passive."""
    sentences = [s.replace("they're ", "they are ") for s in plain.sentences(text[:_LONGEST_TEXT], "")]
    try:
        need(
            not as_text and len(text) <= _LONGEST_TEXT and all(len(s) <= _LONGEST_SENTENCE for s in sentences)
        )
        # The shared spelling takes "you" for the GM, and drops questions.
        need(sentences and not holds(r"(?i)\bgm\b|\?|\beveryone\b", text))
        return Reading(Ability.model_validate(_whole(sentences, spent)), whole=True)
    except (UnreadError, ValidationError):
        return Reading(_only_priced([s[:_LONGEST_SENTENCE] for s in sentences], text, spent), whole=False)
