from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum


class AnyRemedy(Enum):
    """A way out of a refusal. Each system lists its own, and the bot knows which command does each."""


class RuleError(Exception):
    """A refusal: a plain sentence for the player that says what is wrong, and the remedies that apply."""

    def __init__(self, problem: str, *remedies: AnyRemedy) -> None:
        super().__init__(problem)
        self.remedies = remedies


class LimitError(RuleError):
    """A refusal that the GM may overrule."""


class DamagedError(RuleError):
    """A stored row that can't be read. Its key is for the host, since even a kind can be a secret."""

    def __init__(self, key: str) -> None:
        super().__init__(
            "Part of this campaign's saved data is damaged, so nothing was done. It is not what you typed. "
            "Whoever runs this bot can find it with “hearthward doctor”."
        )
        self.key = key


class UnconfirmedError(RuleError):
    """An action that would destroy someone's work, and waits for a yes. `go` says what a yes does."""

    def __init__(self, loss: str, go: str) -> None:
        super().__init__(loss)
        self.go = go


class OvertakenError(RuleError):
    """What had been waiting has left this action nothing to do. That much is kept."""


@contextmanager
def suggesting(remedy: AnyRemedy) -> Iterator[None]:
    """Add a remedy to any refusal raised inside."""
    try:
        yield
    except RuleError as refusal:
        refusal.remedies += (remedy,)
        raise
