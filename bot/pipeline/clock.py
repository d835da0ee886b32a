"""How long ago Discord sent an interaction, whatever the host's clock says."""

import math
import time

import discord

_DRIFT = 0.0005  # seconds a second: five times what a poor clock gains


class Ages:
    """The quickest arrival so far stands for no delay. A wrong clock shifts every arrival alike."""

    def __init__(self) -> None:
        self._quickest = math.inf
        self._last = time.monotonic()

    def of(self, interaction: discord.Interaction) -> float:
        now = time.monotonic()
        lag = now - interaction.created_at.timestamp()
        self._quickest, self._last = min(lag, self._quickest + _DRIFT * max(0, now - self._last)), now
        return lag - self._quickest
