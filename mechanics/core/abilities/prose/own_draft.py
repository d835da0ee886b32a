"""A character's rule while it is being read."""

from dataclasses import dataclass, field

from mechanics.core.abilities.prose.grammar import Data, amount, fits, holds, need
from mechanics.core.abilities.prose.plain import shown


@dataclass
class Own:
    rule: Data = field(default_factory=dict)
    given: Data = field(default_factory=dict)
    do: list[Data] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    roll: Data | None = None  # what "on a success" refers to
    call: Data | None = None  # what "targets who fail" refers to
    about_them: bool = False  # the last subject was the target, and a bare verb may share it
    paid: bool = False  # the branch is that of an offer
    open: bool = False  # the words so far promise something that has yet to come

    def __post_init__(self) -> None:
        self.branch = self.do

    @property
    def when(self) -> str:
        return str(self.rule.get("when", "used"))

    @property
    def by_choice(self) -> bool:
        return self.when != "used" or bool(self.rule.keys() & {"cost", "uses", "optional", "kind"})

    def add(self, effect: Data) -> None:
        need(self.when != "being hit" or "amend" in effect)  # a miss would not set it off
        need(self.when != "always" or effect.keys() & {"bonus", "edge", "resist", "immune"})
        need(not self.roll or self.branch is not self.do)  # it may be meant to depend on the roll
        need(not self.call or effect is self.call or all(held is not self.call for held in self.branch))
        self.branch.append(effect)
        self.open = False

    def on_self(self, effect: Data, subject: bool) -> None:
        need((subject or not self.about_them) and not self.call)
        self.about_them = False
        self.add(effect | {"to": "self"})

    def on_them(self, effect: Data) -> None:
        need(self.rule.get("targets") in ("one", "several") or self.when in ("hits", "is hit", "is missed"))
        self.add(effect)

    def aim(self, words: str, one: str = "one", several: str = "several") -> None:
        need("targets" not in self.rule and not self.do)
        count = fits("(up to )?({n}) (?!group|number).*", words)
        most = amount(count[2]) if count else "all"
        self.rule["targets"] = one if most == "1" else several
        self.rule |= {"most": most} if most not in ("1", "all") else {}
        if count is None or most != "1":
            self.notes += [shown(words)] * (" within " in words or most == "all")
        elif reach := holds("within {range}", words):
            self.notes.append(shown(reach[0]))

    def retime(self, when: str, *times: str) -> None:
        """A change to dice comes before they count, which is earlier than the text's trigger."""
        need(self.when in (when, *times) and (not self.do or self.when == when) and not self.roll)
        if self.when == "hits":
            need("result" not in self.given)
            self.given["attack"] = True
        self.rule["when"] = when
