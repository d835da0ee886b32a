"""Logging what went wrong without logging a secret."""

import logging
import secrets
import traceback

import discord

log = logging.getLogger(__name__)


def logged(error: Exception) -> str:
    """Log a fault, and return a reference to it. Its message is left out, since that can quote a secret."""
    reference = secrets.token_hex(3)
    status = f" (HTTP {error.status}, code {error.code})" if isinstance(error, discord.HTTPException) else ""
    trace = "".join(traceback.format_tb(error.__traceback__))
    log.error("Fault %s: %s%s\n%s", reference, type(error).__name__, status, trace, extra={"fault": error})
    return reference
