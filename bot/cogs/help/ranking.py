"""Which documents answer a question best.

A document scores for the share of the question that it holds anywhere, and again for its one phrase that
comes nearest to being the question. Rare words count for more than common ones.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from bot.cogs.help.terms import Term, Thesaurus, stem, words
from bot.cogs.help.vocabulary import Vocabulary

FILLER = 0.7  # the weight of a word such as "the", where a rare word has about 6
UNKNOWN = 2.0  # that of a word that nothing holds, which is often a name
BY_SENSE = 0.85  # the worth of another word for the one typed
IN_A_PHRASE = 0.85  # that of a word anywhere in a document's phrases, where one in its name has 1
RESPELLED = 0.6  # how far a corrected word is trusted, since it may have been right
BREADTH = 0.8  # the higher, the more of the question a phrase must account for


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
        pairs = (pair for d in documents for phrase in d.phrases if len(pair := words(phrase)) == 2)
        self._run_together = {"".join(way): way for pair in pairs for way in (pair, pair[::-1])}
        self._framing = set(vocabulary.framing)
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
            held = [(term, IN_A_PHRASE) for phrase in document.phrases for term in terms_of(phrase)]
            for text, worth in document.texts:
                held += [(term, worth) for term in terms_of(text) if term.stem not in self._filler]
            for term, worth in held:
                for key in term:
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

    def terms(self, question: str) -> dict[Term, float]:
        """Each with how far it is trusted."""
        typed = words(question)
        typed = [word for word in typed if word not in self._framing] or typed
        stems = [stem(part) for word in typed for part in self._respelled(word)]
        sure = set(map(stem, typed))
        found = self._thesaurus.terms(stems)
        return {term: 1 if sure.issuperset(term.stem.split()) else RESPELLED for term in found}

    def is_filler(self, word: str) -> bool:
        return stem(word) in self._filler or word in self._framing

    def scores(self, asked: Mapping[Term, float]) -> dict[int, float]:
        """By document, from 0 to 2."""
        weights = {term: self._weight(term) * trust for term, trust in asked.items()}
        whole = sum(weights.values())
        shares = {term: weight / whole for term, weight in weights.items()}
        held: dict[int, float] = defaultdict(float)
        for term, share in shares.items():
            exact = self._holders.get(term.stem, {})
            for number, worth in self._holders.get(term.sense, {}).items():
                held[number] += share * max(worth * BY_SENSE, exact.get(number, 0))
        nearest: dict[int, float] = defaultdict(float)
        by_sense = {term.sense: share for term, share in shares.items()}
        for phrase in {phrase for sense in by_sense for phrase in self._phrases.get(sense, ())}:
            likeness = self._likeness(phrase, shares, by_sense)
            for number in self._owners[phrase]:
                nearest[number] = max(nearest[number], likeness)
        return {number: share + nearest[number] for number, share in held.items()}

    def _likeness(
        self, phrase: Iterable[Term], shares: Mapping[Term, float], by_sense: Mapping[str, float]
    ) -> float:
        """A phrase must be nearly all there, but a question may say more than the phrase."""
        present = length = accounted = 0.0
        for term in phrase:
            length += (weight := self._weight(term))
            if term.sense in by_sense:
                present += weight * (1 if term in shares else BY_SENSE)
                accounted += by_sense[term.sense]
        return math.pow(present / length, 2) * math.pow(min(1, accounted), BREADTH)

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
        if word in self._run_together:
            return self._run_together[word]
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
        begun = (other for other in self._spellings if other.startswith(word))
        return [max(begun, key=self._spellings.__getitem__, default=word)]
