"""Hearthward's Discord side. `create_bot` is the one public entry point."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from bot.client import create_bot
    from bot.config import Config

__all__ = ["Config", "create_bot"]
_HOMES = {"Config": "bot.config", "create_bot": "bot.client"}


def __getattr__(name: str) -> Any:
    """Imported on first use, so that `hearthward health` loads none of the bot."""
    if name not in _HOMES:
        raise AttributeError(f"module 'bot' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
