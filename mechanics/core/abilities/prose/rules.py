"""A feature's sentences, in order, as rules."""

from mechanics.core.abilities.ability import Kind
from mechanics.core.abilities.prose.clauses import read_clauses
from mechanics.core.abilities.prose.conditions import RIDERS, check_condition
from mechanics.core.abilities.prose.draft import Draft, Feature, Who
from mechanics.core.abilities.prose.grammar import Data, amount, fits, holds, need, starts
from mechanics.core.abilities.prose.prices import LIMIT, LIMIT_SENTENCE, limit
from mechanics.core.abilities.prose.sequels import SEQUELS
from mechanics.core.abilities.prose.standing import read_standing
from mechanics.core.abilities.prose.triggers import read_occasion, read_trigger

_COUNTDOWN = r"countdown \((loop )?({dice}|[0-9]{1,2})\)"
_OCCASION = "({when}|while|before(?= rolling)|on(?= a successful attack )|the first time) ([^,]+), "
_VICTIMS = "((?:an? )?{foe} who (?:marks? hp|takes? damage) from @(?:'s (?:standard )?attacks?)?) (.+)"


def read_rules(title: str, kind: Kind, sentences: list[str]) -> list[Data]:
    reader = _Reader(Feature(title, ". ".join(sentences)), kind)
    for sentence in sentences:
        reader.read(sentence)
    return reader.finish()


def _is_resisted(draft: Draft, call: Data) -> bool:
    """A roll against a blast or a blow is a reaction roll, though GMs often leave out the word."""
    harmed = any("damage" in effect for effect in call.get("fail", []))
    return (draft.several or harmed) and "tries to" not in draft.feature.text


class _Reader:
    def __init__(self, feature: Feature, kind: Kind) -> None:
        self.feature, self.kind = feature, kind
        self.standing: list[Data] = []
        self.drafts: list[Draft] = []

    def read(self, sentence: str) -> None:
        draft = self.drafts[-1] if self.drafts else None
        if self._countdown(sentence):
            return
        if found := fits(LIMIT_SENTENCE, sentence):
            need(len(self.drafts) <= 1 and not self.standing)
            self._limit(draft or self._open(), found[1], found[2])
            return
        if draft and draft.effects:
            draft.subject = Who.GM
            for phrases in (RIDERS, SEQUELS):
                for handler, found in phrases.at(sentence):
                    handler(draft, found)
                    return
        if self.kind is Kind.PASSIVE and not draft and (rules := read_standing(sentence)) is not None:
            self.standing += rules
        elif draft and not (draft.effects and starts(_OCCASION, sentence)):
            self._go_on(draft, sentence)
        else:
            # After a button or a condition, a "when" may hold only while that lasts.
            need(not draft or (draft.triggered and not any("condition" in e for e in draft.effects)))
            need(not draft or starts("when(?:ever)? ", sentence))
            need(not any("given" in rule for rule in self.standing))
            self._begin(self._open(), sentence)
            need(not draft or self.drafts[-1].triggered)

    def _open(self) -> Draft:
        self.drafts.append(Draft(self.feature))
        return self.drafts[-1]

    def _limit(self, draft: Draft, times: str, per: str) -> None:
        need("uses" not in draft.rule)
        draft.rule |= limit(times, per)

    def _countdown(self, sentence: str) -> bool:
        title, start = self.feature.title, self.feature.countdown
        if found := fits(_COUNTDOWN, sentence):
            need(not start)
            start = {"countdown": title, "start": amount(found[2]), "ticks": "standard"}
            self.feature.countdown = start | ({"loop": "same"} if found[1] else {})
        elif start and (found := fits("(?:it|the countdown) ticks down {when} (.+)", sentence)):
            draft = self._open()
            need(read_trigger(draft, found[1]))
            draft.add({"tick": title})
            start["ticks"] = "by rule"
        elif start and (found := fits("when (?:it|the countdown) (?:triggers|reaches 0), (.+)", sentence)):
            draft = self._open()
            draft.rule["when"], draft.given["countdown"] = "countdown", title
            read_clauses(draft, found[1])
        return bool(found)

    def _begin(self, draft: Draft, sentence: str) -> None:
        if found := fits(_VICTIMS, sentence):
            need(not draft.triggered and read_trigger(draft, found[1]))
            draft.subject, sentence = Who.TARGET, found[2]
        while found := starts(f"{LIMIT},? ", sentence) or starts(_OCCASION, sentence):
            if found[1] == "the first time":
                need(read_trigger(draft, f"{found[2]} for the first time"))
            elif fits("{times}", found[1]):
                self._limit(draft, found[1], found[2])
            else:
                read_occasion(draft, found[2], event=found[1] != "while")
            sentence = sentence[found.end() :]
        read_clauses(draft, sentence)

    def _go_on(self, draft: Draft, sentence: str) -> None:
        draft.subject = Who.GM
        if not draft.effects:
            need(not (draft.triggered or draft.vague) or not starts(_OCCASION, sentence))
            self._begin(draft, sentence)
            return
        # After a roll or inside a branch, a bare sentence could belong to one outcome or to all.
        if draft.roll or draft.branch is not draft.do:
            need(draft.branch is not draft.do and holds("^(?:@ )?then |^@ can then ", sentence))
            need(not draft.several and not (draft.roll or {}).keys() & {"miss", "success"})
        read_clauses(draft, sentence)

    def finish(self) -> list[Data]:
        if start := self.feature.countdown:
            need(any(effect is start for draft in self.drafts for effect in draft.effects))
            need(any(draft.rule.get("when") == "countdown" for draft in self.drafts))
        return [*self.standing, *map(self._finished, self.drafts)]

    def _finished(self, draft: Draft) -> Data:
        for effect in draft.inflicted:
            effect.setdefault("until", "temporary")
        for effect in draft.effects:
            if effect.get("action") and _is_resisted(draft, effect):
                del effect["action"]
            if effect.get("attack") == "roll" and "hit" not in effect:
                need(not draft.vague)
                effect["attack"] = "standard"  # it names nothing else for a hit to do
            if "condition" in effect:
                check_condition(effect)
            elif "call" in effect or effect.get("attack") == "roll":
                need(any(effect.get(side) for side in ("hit", "miss", "fail", "success")))
            elif "offer" in effect or "results" in effect:
                need(effect.get("then") or effect.get("results"))
        if not draft.effects:
            need(not draft.vague and not draft.rule.get("targets"))
            need(draft.movement or not draft.triggered)
            if draft.triggered:
                draft.add({"move": draft.movement, "to": "self"})
        else:
            need(draft.targets_used or "targets" not in draft.rule)
        # A passive with no trigger may be meant to hold all the time, which a button would not do.
        if self.kind is Kind.PASSIVE and draft.effects and not draft.triggered:
            need(
                draft.rule.keys() & {"cost", "uses"} or holds(r"\bmoves? (?:into|within)", self.feature.text)
            )
        parts = {"given": draft.given, "do": draft.do}
        return draft.rule | {name: part for name, part in parts.items() if part}
