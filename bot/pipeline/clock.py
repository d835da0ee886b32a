"""How long ago Discord sent an interaction, whatever the host's clock says."""

import math
import time

import discord

_DRIFT = 0.0005  # seconds a second: five times what a poor clock gains


def sent_at(interaction: discord.Interaction) -> float:
    """In Unix time, by Discord's clock."""
    return ((interaction.id >> 22) + discord.utils.DISCORD_EPOCH) / 1000


class Ages:
    """The quickest arrival so far stands for no delay. A wrong clock shifts every arrival alike."""

    def __init__(self) -> None:
        self._quickest = math.inf
        self._last = time.monotonic()

    def of(self, interaction: discord.Interaction) -> float:
        now = time.monotonic()
        lag = now - sent_at(interaction)
        self._quickest, self._last = min(lag, self._quickest + _DRIFT * max(0, now - self._last)), now
        return lag - self._quickest
