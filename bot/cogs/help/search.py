"""The commands and rulings that answer a question."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from bot.cogs.help import rulings
from bot.cogs.help.ranking import Document, Index
from bot.cogs.help.rulings import Passage
from bot.cogs.help.terms import stem, words
from bot.cogs.help.topics import Listing, by_use
from bot.cogs.help.vocabulary import vocabulary

LEAST = 0.3  # a lower score is chance
MOST_RULINGS = 2
# What a score is multiplied by.
MOST_USED, NOT_THEIRS, RULING, RULING_ASKED_FOR = 1.15, 0.8, 0.85, 1.2


class Named(NamedTuple):
    """Something in the question that `/lookup` knows."""

    name: str


Answer = Listing | Passage | Named


class Search:
    def __init__(self, commands: Iterable[Listing]) -> None:
        listings, known = by_use(commands), vocabulary()
        passages = [passage for page in rulings.page_names() for passage in rulings.passages(page)]
        self._answers: list[Listing | Passage] = [*listings, *passages]
        self._index = Index([*map(_of_command, listings), *map(_of_passage, passages)], known)
        self._pages = Index([Document(known.rules.get(p, ()), (), p) for p in rulings.page_names()], known)
        self._asking_why = [f" {_stems(phrase)} " for phrase in known.asking_why]
        self._asking = {stem(word) for word in ("work", "look", "tell", "rule")}
        self._command_words = {
            stem(word) for listing in listings for word in words(" ".join(_of_command(listing).phrases))
        } | {stem(other) for others in known.same.values() for other in others}
        self._page_use = {page: 0.85 + 0.15 * 0.9**place for place, page in enumerate(known.rules)}
        places: Counter[str] = Counter()
        self._use: dict[str, float] = {}
        for listing in listings:
            self._use[listing.name] = 1 + (MOST_USED - 1) * 0.9 ** places[listing.topic]
            places[listing.topic] += 1

    def answers(self, question: str, for_player: bool, names: Iterable[str], count: int) -> list[Answer]:
        """The best first. `names` are those that the asker can look up."""
        why = any(phrase in f" {_stems(question)} " for phrase in self._asking_why)
        found: list[Answer] = [*self._ranked(question, for_player, why)]
        if named := self._named(question, names):
            name, is_all, is_new = named
            if is_all or is_new:
                found = [a for a in found if not (isinstance(a, Listing) and a.name == "lookup")]
                found.insert(0 if is_all and (is_new or why) else 2, Named(name))
        return found[:count]

    def _ranked(self, question: str, for_player: bool, why: bool) -> list[Listing | Passage]:
        asked = self._index.terms(question)
        pages = {rulings.page_names()[n]: score for n, score in self._pages.scores(asked).items()}
        scored = []
        for number, score in self._index.scores(asked).items():
            answer = self._answers[number]
            if isinstance(answer, Listing):
                score *= self._use[answer.name] * (NOT_THEIRS if for_player and answer.gm_only else 1)
            else:
                # The page's words find the page, and a passage's own words pick it from the rest.
                lower, higher = sorted([score, pages.get(answer.page, 0)])
                score = (0.7 * higher + 0.3 * lower) * self._page_use.get(answer.page, 1)
                score *= RULING_ASKED_FOR if why else RULING
            scored.append((-score, number))
        scored.sort()
        return _varied([self._answers[number] for score, number in scored if -score >= LEAST])

    def _named(self, question: str, names: Iterable[str]) -> tuple[str, bool, bool] | None:
        """The longest name in a question, whether it is all that is asked, and whether no command uses it."""
        from rapidfuzz import fuzz, process  # not at start-up, since most runs never need it

        typed = words(question)
        meant = [word for word in typed if not self._index.is_filler(word) and stem(word) not in self._asking]
        spelled = {_spelled(name): name for name in names}
        line = f" {' '.join(typed)} "
        held = [n for n in spelled if f" {n} " in line and set(n.split()) & set(meant)]
        name = max(held, key=len, default="")
        if not set(meant) <= set(name.split()) and not self._command_words.issuperset(map(stem, meant)):
            # The whole question, as a name may have filler in it, and then only its telling words.
            for wording in (typed, meant):
                if near := process.extractOne(
                    " ".join(wording), list(spelled), scorer=fuzz.ratio, score_cutoff=85
                ):
                    return spelled[near[0]], True, True
        if not name:
            return None
        parts = name.split()
        is_new = not self._command_words.issuperset(map(stem, parts))
        return spelled[name], set(meant) <= set(parts), is_new or len(parts) > 1


@lru_cache(maxsize=4096)
def _spelled(name: str) -> str:
    return " ".join(words(name))


def _stems(text: str) -> str:
    return " ".join(map(stem, words(text)))


def _of_command(command: Listing) -> Document:
    phrases = [command.name, *vocabulary().commands.get(command.name, ())]
    texts = [
        (command.name, 1),
        (command.description, 0.65),
        (command.topic, 0.4),
        (" ".join(map(" ".join, command.options.items())), 0.35),
    ]
    return Document(phrases, texts, command.name)


def _of_passage(passage: Passage) -> Document:
    called = " ".join(vocabulary().rules.get(passage.page, ()))
    texts = [
        (passage.heading, 1),
        (passage.section, 0.8),
        (passage.text, 0.6),
        (passage.page_title, 0.5),
        (called, 0.3),
    ]
    return Document([passage.heading], texts, passage.page)


def _varied(answers: Sequence[Listing | Passage]) -> list[Listing | Passage]:
    """One passage from a page, and few in all, so that rulings never crowd out the commands."""
    pages: set[str] = set()
    kept = []
    for answer in answers:
        if isinstance(answer, Passage):
            if answer.page in pages or len(pages) == MOST_RULINGS:
                continue
            pages.add(answer.page)
        kept.append(answer)
    return kept
