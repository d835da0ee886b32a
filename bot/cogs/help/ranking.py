"""Which documents answer a question best.

A document scores for the share of the question that it holds anywhere, and again for its one phrase that
comes nearest to being the question. Rare words count for more than common ones.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from bot.cogs.help.terms import Term, Thesaurus, stem, words
from bot.cogs.help.vocabulary import Vocabulary

FILLER = 0.5  # the weight of a word such as "the", where a rare word has about 6
UNKNOWN = 2.0  # that of a word that nothing holds, which is often a name
BY_SENSE = 0.85  # the worth of another word for the one typed


class Document(NamedTuple):
    phrases: Sequence[str]  # what it is called
    texts: Sequence[tuple[str, float]]  # what else it says, and how much each counts, up to 1
    family: str  # a word is as common as the number of families that use it


class Index:
    def __init__(self, documents: Sequence[Document], vocabulary: Vocabulary) -> None:
        self._thesaurus = Thesaurus(vocabulary.same)
        self._filler = set(map(stem, vocabulary.filler.split()))
        self._holders: dict[str, dict[int, float]] = defaultdict(dict)
        self._owners: dict[tuple[Term, ...], list[int]] = defaultdict(list)
        self._phrases: dict[str, list[tuple[Term, ...]]] = defaultdict(list)
        self._spellings: Counter[str] = Counter()
        stem_of = cache(stem)

        @cache
        def terms_of(text: str) -> tuple[Term, ...]:
            self._spellings.update(spelled := words(text))
            return tuple(dict.fromkeys(self._thesaurus.terms(list(map(stem_of, spelled)))))

        for others in vocabulary.same.values():
            terms_of(" ".join(others))
        terms_of(vocabulary.filler)
        for number, document in enumerate(documents):
            for phrase in document.phrases:
                self._owners[terms_of(phrase)].append(number)
            for text, worth in (*((phrase, 1.0) for phrase in document.phrases), *document.texts):
                for key in {key for term in terms_of(text) for key in term}:
                    self._holders[key][number] = max(worth, self._holders[key].get(number, 0))
        for terms in self._owners:
            for sense in {term.sense for term in terms}:
                self._phrases[sense].append(terms)
        self._stems = set(map(stem_of, self._spellings))
        families = len({document.family for document in documents})
        self._rarity = {
            key: math.log(1 + families / len({documents[number].family for number in holders}))
            for key, holders in self._holders.items()
        }

    def terms(self, question: str) -> list[Term]:
        stems = [stem(part) for word in words(question) for part in self._respelled(word)]
        return list(dict.fromkeys(self._thesaurus.terms(stems)))

    def is_filler(self, word: str) -> bool:
        return stem(word) in self._filler

    def scores(self, asked: Sequence[Term]) -> dict[int, float]:
        """By document, from 0 to 2."""
        whole = sum(map(self._weight, asked))
        held: dict[int, float] = defaultdict(float)
        for term in asked:
            exact = self._holders.get(term.stem, {})
            for number, worth in self._holders.get(term.sense, {}).items():
                held[number] += self._weight(term) * max(worth * BY_SENSE, exact.get(number, 0)) / whole
        nearest: dict[int, float] = defaultdict(float)
        for phrase in {phrase for term in asked for phrase in self._phrases.get(term.sense, ())}:
            likeness = self._likeness(phrase, asked, whole)
            for number in self._owners[phrase]:
                nearest[number] = max(nearest[number], likeness)
        return {number: share + nearest[number] for number, share in held.items()}

    def _likeness(self, phrase: Iterable[Term], asked: Sequence[Term], whole: float) -> float:
        """A phrase must be nearly all there, but a question may say more than the phrase."""
        senses = {term.sense for term in asked}
        shared = length = 0.0
        for term in phrase:
            length += (weight := self._weight(term))
            shared += weight * (1 if term in asked else BY_SENSE if term.sense in senses else 0)
        return (shared / length) ** 2 * math.sqrt(min(1, shared / whole))

    def _weight(self, term: Term) -> float:
        if term.stem in self._filler or term.stem.isdigit():
            return FILLER
        return self._rarity.get(term.sense, UNKNOWN)

    def _respelled(self, word: str) -> list[str]:
        """The known word that this may be a slip for, or the two that it runs together."""
        from rapidfuzz import process  # not at start-up, since most runs never need it
        from rapidfuzz.distance import OSA

        if stem(word) in self._stems or len(word) < 4 or not word.isalpha():
            return [word]
        slips = 1 if len(word) < 8 else 2
        found = process.extract(
            word, list(self._spellings), scorer=OSA.distance, score_cutoff=slips, limit=20
        )
        # People seldom get the first letter wrong, and swap letters more often than they change them.
        if near := [
            (distance, sorted(other) != sorted(word), -self._spellings[other], other)
            for other, distance, _ in found
            if other[0] == word[0]
        ]:
            return [min(near)[-1]]
        halves = ([word[:cut], word[cut:]] for cut in range(2, len(word) - 1))
        if pair := next((pair for pair in halves if all(self._spellings[half] > 5 for half in pair)), None):
            return pair
        begun = (other for other in self._spellings if other.startswith(word))
        return [max(begun, key=self._spellings.__getitem__, default=word)]
