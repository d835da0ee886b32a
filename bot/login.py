"""Logging in to Discord, and saying in a sentence why that failed."""

import ssl
from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

from bot.config import Config, ConfigError

_BAD_TOKEN = "Discord refused the token; reset it on the application's Bot page."
_CLOSE_CODES = {
    4004: _BAD_TOKEN,
    4010: "Discord refused the shards; check shard_count and shard_ids.",
    4011: "Discord needs more shards for this many servers; raise shard_count.",
}


class OutageError(Exception):
    """Discord is out of reach for now."""


def token_of(config: Config) -> str:
    token = config.discord_token.get_secret_value().strip() if config.discord_token else ""
    if not token:
        raise ConfigError(
            "No bot token: set DISCORD_TOKEN, or discord_token in config.toml (see docs/setup.md)."
        )
    if not (token.isascii() and token.isprintable()):
        raise ConfigError("The bot token has stray characters in it; copy it again from the Bot page.")
    return token


def is_passing(error: discord.HTTPException) -> bool:
    return error.status == 429 or error.status >= 500


@contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure:
        raise ConfigError(_BAD_TOKEN) from None
    except discord.ConnectionClosed as closed:
        other = f"Discord refused the connection (code {closed.code}); upgrade Hearthward."
        raise ConfigError(_CLOSE_CODES.get(closed.code, other)) from None
    except discord.HTTPException as error:
        if is_passing(error):
            raise OutageError(f"Discord is not answering (HTTP {error.status}); try again later.") from None
        raise ConfigError(
            f"Discord refused to start the bot (HTTP {error.status}, code {error.code}); "
            "check api_url, or upgrade Hearthward."
        ) from None
    except (aiohttp.ClientConnectorCertificateError, ssl.SSLCertVerificationError):
        raise OutageError(
            "Can't verify Discord's certificate; check this machine's clock and update its root certificates "
            "(on macOS, run Python's Install Certificates.command)."
        ) from None
    except (aiohttp.ClientError, OSError):
        raise OutageError("Can't reach Discord; check this machine's internet connection.") from None
