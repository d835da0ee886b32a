"""A rule while it is being read: where the next effect goes, and whom the pronouns mean."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto

from mechanics.core.abilities.prose.grammar import Data, Found, amount, fits, holds, need, starts


class Who(Enum):
    GM = auto()  # the subject of an order, such as "deal" or "clear"
    SELF = auto()
    TARGET = auto()
    UNCLEAR = auto()


@dataclass
class Feature:
    """What all the rules of a feature share."""

    title: str
    text: str
    countdown: Data | None = None  # the effect that starts it


@dataclass
class Draft:
    feature: Feature
    rule: Data = field(default_factory=dict)
    given: Data = field(default_factory=dict)
    do: list[Data] = field(default_factory=list)
    effects: list[Data] = field(default_factory=list)  # at every depth, in the order read
    subject: Who = Who.GM
    they: Who = Who.UNCLEAR
    other: str = ""  # what the text may call the trigger's target, if it has one
    roll: Data | None = None  # what "on a success" refers to
    for_each: bool = False  # the branch runs for each of several targets, and the text has not said so
    targets_used: bool = False
    vague: bool = False  # some fiction was skipped that only makes sense as the lead-in to an effect
    bystander: bool = False  # that fiction brought in someone or something else
    movement: str = ""
    inflicted: list[Data] = field(default_factory=list)  # conditions that are temporary unless it says more

    def __post_init__(self) -> None:
        self.branch = self.do

    @property
    def triggered(self) -> bool:
        return "when" in self.rule

    @property
    def several(self) -> bool:
        return self.rule.get("targets") in ("several", "allies")

    @property
    def beaten(self) -> bool:
        """Whether this is the branch for a target who was hit, or who failed."""
        return any(self.branch is (self.roll or {}).get(side) for side in ("hit", "fail"))

    def test(self, tests: Data) -> None:
        if "ask" in tests and "ask" in self.given:
            tests = tests | {"ask": f"{self.given.pop('ask')} {tests['ask']}"}
        need(not tests.keys() & self.given.keys())
        self.given |= tests

    def add(self, effect: Data) -> Data:
        self.branch.append(effect)
        self.effects.append(effect)
        return effect

    def at_target(self, effect: Data) -> Data:
        need(self.other or "targets" in self.rule)
        need(not self.roll or self.branch is not self.do)  # it may be meant to depend on the roll
        self.targets_used = True
        return self.add(effect)

    def once(self, effect: Data) -> Data:
        """For an effect on the owner or the GM, which several targets must not multiply."""
        need(not self.for_each)
        return self.add(effect)

    def on_subject(self, effect: Data) -> Data:
        need(self.subject in (Who.SELF, Who.TARGET))
        return self.at_target(effect) if self.subject is Who.TARGET else self.once(effect | {"to": "self"})

    def by_owner(self) -> None:
        need(self.subject in (Who.GM, Who.SELF))

    def enter(self, effect: Data, branch: str) -> None:
        self.branch = effect.setdefault(branch, [])

    def only(self, tag: str) -> Data:
        """The one effect of its kind that a later sentence can mean."""
        found = [effect for effect in self.effects if tag in effect]
        need(len(found) == 1)
        return found[0]

    def aim(self, words: str) -> None:
        """Take these words to be the target, and have the GM pick it unless it is known."""
        if words == "the attacker":
            need(self.other.endswith("attacker") and "targets" not in self.rule)
            self.other = "target or attacker"
        elif not fits("{known}", words):
            self._pick_named(words)
        elif "targets" not in self.rule:
            if self.other:
                need("target" in self.other or words in ("they", "them"))
            else:
                need(not self.triggered and words not in ("they", "them"))
                self.pick("several" if words.endswith("s") else "one")
        self.they = Who.TARGET

    def _pick_named(self, words: str) -> None:
        need(" who " not in words or not (self.vague or "cost" in self.rule))  # paid for now, felt later
        count = starts("(?:up to )?({amount}) (?!number)", words)
        most = amount(count[1]) if count else ""
        self.pick("one" if most == "1" else "several", "" if most == "1" else most)
        if state := holds("{state}", words):
            self.test({"target_has": state[0].title()})

    def pick(self, targets: str, most: str = "") -> None:
        need(not self.targets_used and self.rule.get("targets", targets) == targets)
        # Picks replace the trigger's target, so the trigger's tests would fall on the wrong one.
        need(not any(test.startswith("target") for test in self.given))
        need(not any("check" in effect or "results" in effect for effect in self.effects))
        self.rule |= {"targets": targets} | ({"most": most} if most else {})

    def change(self, effect: Data) -> None:
        """A change to damage has to come before it lands, which is earlier than the text's trigger."""
        when = self.rule.get("when")
        need(self.branch is self.do and not self.given.keys() & {"marked", "marked_below", "severity"})
        need(not self.do or when in ("dealing damage", "taking damage"))
        if "take" in effect:
            need(when in ("damaged", "taking damage") and "whose" not in self.rule)
            self.rule["when"] = "taking damage"
        else:
            need(when in ("attacks", "hits", "deals damage", "dealing damage"))
            need(self.rule.get("whose") != "pc")
            if when in ("attacks", "hits") and "standard" not in self.given:
                self.given["attack"] = True
            self.rule["when"] = "dealing damage"
        self.add(effect)


# A handler returns False, having changed nothing, to let later patterns try.
Handler = Callable[[Draft, Found], bool | None]
