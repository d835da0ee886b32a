"""Hearthward's Discord side. `create_bot` is the one public entry point."""

from bot.client import create_bot
from bot.config import Config

__all__ = ["Config", "create_bot"]
