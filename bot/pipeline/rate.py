"""Each user's allowance of commands."""

import time

from cachetools import TTLCache

from mechanics.core.errors import RuleError


class RateLimit:
    def __init__(self, per_minute: int) -> None:
        self._per_minute = per_minute
        self._used: TTLCache[int, list[int]] = TTLCache(100_000, ttl=60, timer=lambda: time.monotonic())

    def spend(self, user: int) -> None:
        if not self._per_minute:
            return
        used = self._used.setdefault(user, [0])  # changed in place, so that the minute is not restarted
        used[0] += 1
        if used[0] > self._per_minute:
            raise RuleError(f"That is more than {self._per_minute} commands in a minute. Wait a moment.")
