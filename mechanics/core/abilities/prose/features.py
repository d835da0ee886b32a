"""A homebrew or imported feature, read as an ability."""

from dataclasses import dataclass

from pydantic import ValidationError

from mechanics.core.abilities.ability import Ability, Kind
from mechanics.core.abilities.prose import plain
from mechanics.core.abilities.prose.grammar import Data, UnreadError, fits, holds, need, starts
from mechanics.core.abilities.prose.headings import Heading, read_heading
from mechanics.core.abilities.prose.prices import LIMIT, price
from mechanics.core.abilities.prose.rules import read_rules
from mechanics.core.abilities.prose.shorthand import respelled
from mechanics.core.abilities.prose.stock import read_stock
from mechanics.core.text import NAME_LENGTH

# These bound the time that any pattern can take.
_LONGEST_TEXT, _LONGEST_SENTENCE = 2000, 400


@dataclass(frozen=True)
class Reading:
    ability: Ability
    whole: bool  # if not, the ability has only its kind, cost and uses


def read_feature(name: str, text: str, owner: str) -> Reading:
    """`name` may end with its kind, as in "Bite - Action". `owner` is the name of the stat block."""
    heading, owner = read_heading(name[: 2 * NAME_LENGTH]), owner[:NAME_LENGTH]
    sentences = plain.sentences(text[:_LONGEST_TEXT], owner)
    if sentences and (found := fits(f"({'|'.join(Kind)})(?:(?::| -) (.+))?", sentences[0])):
        heading = heading._replace(kind=heading.kind or Kind(found[1]))
        sentences[:1] = [found[2]] if found[2] and "@" in found[2] else plain.sentences(found[2] or "", owner)
    readable = len(text) <= _LONGEST_TEXT and all(len(s) <= _LONGEST_SENTENCE for s in sentences)
    sentences = respelled([sentence[:_LONGEST_SENTENCE] for sentence in sentences])
    paid = price(sentences)
    # The text may repeat what the name says, and it is paid only once.
    if heading.tag and not price(tags := respelled([heading.tag])).items() <= paid.items():
        readable &= bool(sentences) and not price(tags).keys() & paid.keys()
        sentences, paid = [*tags, *sentences], price(tags) | paid
    kind = heading.kind or _likely_kind(sentences, paid)
    try:
        need(readable)
        return Reading(Ability.model_validate(_whole(heading, kind, sentences, owner)), whole=True)
    except (UnreadError, ValidationError):
        return Reading(Ability.model_validate({"kind": kind} | paid), whole=False)


def _whole(heading: Heading, kind: Kind, sentences: list[str], owner: str) -> Data:
    if not heading.rest and (stock := read_stock(heading, sentences, owner)):
        return stock
    need(sentences and kind is not Kind.EVOLUTION)
    need(not holds("[0-9]", heading.amount))  # a number or a cost there would go unread
    title = heading.title[:NAME_LENGTH] or "Affected"
    first, *also = read_rules(title, kind, [*filter(None, [heading.rest]), *sentences]) or [{}]
    return {"kind": kind} | first | ({"also": also} if also else {})


def _likely_kind(sentences: list[str], paid: Data) -> Kind:
    opening = next((s for s in sentences if not fits(f"{{pay}}|{LIMIT}", s)), "")
    if starts("(?:{when}|before|the first time) ", opening):
        return Kind.REACTION if paid or holds("(?:you|they|@) {can} ", opening) else Kind.PASSIVE
    orders = "{pay}|{times} per|(?:@ makes|make|attack|summon|choose|deal|spotlight|force) "
    return Kind.ACTION if sentences and starts(orders, sentences[0]) else Kind.PASSIVE
