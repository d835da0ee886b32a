"""The kinds of content that belong to the optional systems."""

from typing import Any

from mechanics.library.colossi import COLOSSI
from mechanics.library.doom_tracks import DOOM_TRACKS
from mechanics.library.factions import FACTIONS
from mechanics.library.ingredients import INGREDIENTS
from mechanics.library.lists import PROMPTS, RUMORS
from mechanics.library.records import Content
from mechanics.library.upgrades import UPGRADES

OTHERS: list[Content[Any]] = [INGREDIENTS, FACTIONS, UPGRADES, COLOSSI, DOOM_TRACKS, RUMORS, PROMPTS]
