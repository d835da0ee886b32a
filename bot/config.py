"""Settings: from `config.toml`, with the environment taking precedence."""

import os
import tomllib
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, SecretStr, ValidationError, ValidationInfo, field_validator
from pydantic_settings import BaseSettings, PydanticBaseSettingsSource, SettingsConfigDict, SettingsError
from sqlalchemy import make_url
from sqlalchemy.exc import ArgumentError

from mechanics.core.text import listed

_DRIVERS = {
    "sqlite": "sqlite+aiosqlite",
    "postgresql": "postgresql+asyncpg",
    "postgres": "postgresql+asyncpg",
}


class ConfigError(Exception):
    """One sentence that names the fix."""


class Config(BaseModel):
    """Exactly what it is given: only `load_config` looks at files and the environment."""

    model_config = ConfigDict(extra="forbid")

    discord_token: SecretStr | None = None
    database_url: str = "sqlite+aiosqlite:///hearthward.db"
    commands_per_minute: int = Field(60, ge=0)
    log_level: Literal["debug", "info", "warning", "error"] = "info"
    api_url: str = Field("https://discord.com/api/v10", pattern=r"^https?://\S+$")
    gateway_url: str = Field("wss://gateway.discord.gg/", pattern=r"^wss?://\S+$")
    shard_count: int = Field(1, ge=1)
    shard_ids: list[int] | None = Field(None, min_length=1)  # this process's share; None is all of them

    @field_validator("shard_ids")
    @classmethod
    def _within_the_count(cls, ids: list[int] | None, info: ValidationInfo) -> list[int] | None:
        if ids and not all(0 <= id < info.data.get("shard_count", 1) for id in ids):
            raise ValueError("each must be from 0 to one less than shard_count")
        return ids and sorted(set(ids))

    @field_validator("log_level", mode="before")
    @classmethod
    def _any_case(cls, level: object) -> object:
        return level.lower() if isinstance(level, str) else level

    @field_validator("database_url")
    @classmethod
    def _known_database(cls, url: str) -> str:
        try:
            parsed = make_url(url)
        except (ArgumentError, ValueError):
            parsed = None
        if (
            not parsed
            or parsed.get_backend_name() not in _DRIVERS
            or parsed.database in (None, "", ":memory:")
        ):
            raise ValueError(
                "it should look like sqlite+aiosqlite:///hearthward.db or postgresql://user@host/name"
            )
        return parsed.set(drivername=_DRIVERS[parsed.get_backend_name()]).render_as_string(
            hide_password=False
        )


class _FromEnvironment(BaseSettings, Config):
    model_config = SettingsConfigDict(env_prefix="HEARTHWARD_", env_ignore_empty=True, extra="forbid")

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        return env_settings, init_settings


def load_config(path: Path | None = None) -> Config:
    """Read `path`, or `config.toml` if there is one."""
    file = path or Path("config.toml")
    try:
        values = tomllib.loads(file.read_text(encoding="utf-8-sig")) if path or file.exists() else {}
    except UnicodeDecodeError:
        raise ConfigError(f"{file} is not UTF-8 text; save it again with the UTF-8 encoding.") from None
    except tomllib.TOMLDecodeError as error:
        raise ConfigError(
            f"{file} is not valid TOML ({error}); "
            "put text in straight quotes, and Windows paths in 'single' ones."
        ) from None
    except OSError as error:
        raise ConfigError(f"Can't read {file} ({error.strerror}); check the path.") from None
    if unknown := sorted(values.keys() - Config.model_fields.keys()):
        raise ConfigError(
            f"{file} has no setting called {unknown[0]}; use {listed(Config.model_fields, 'or')}."
        )
    if token := os.environ.get("DISCORD_TOKEN", "").strip():
        values["discord_token"] = token
    try:
        return _FromEnvironment(**values)
    except SettingsError:  # the one setting that is read as JSON
        raise ConfigError("Correct HEARTHWARD_SHARD_IDS: write a list, like [0, 1].") from None
    except ValidationError as error:
        problem = error.errors()[0]
        name, reason = str(problem["loc"][0]), problem["msg"].removeprefix("Value error, ")
        raise ConfigError(
            f"Correct {name} in {file}, or HEARTHWARD_{name.upper()}: {reason[0].lower()}{reason[1:]}."
        ) from None
