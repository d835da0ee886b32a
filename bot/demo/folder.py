"""The folder in which the demo keeps its campaign."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from bot.config import ConfigError
from bot.demo.table import DATABASE, LASTING_SERVER
from storage.sqlite import claimed

_MARK = "hearthward-demo.txt"


class Folder:
    """Its mark is empty until set-up has finished, so that a start that was cut short begins again."""

    def __init__(self, path: Path) -> None:
        self.path, self.mark, self._database = path, path / _MARK, path / DATABASE

    @property
    def is_set_up(self) -> bool:
        return self._database.exists() and self.mark.stat().st_size > 0

    def finish_set_up(self) -> None:
        self.mark.write_text("`hearthward demo --keep` keeps a campaign in this folder.\n", encoding="utf-8")

    def clear(self) -> None:
        self.mark.write_bytes(b"")
        for ending in ("", "-wal", "-shm"):
            (self.path / f"{DATABASE}{ending}").unlink(missing_ok=True)

    def is_the_demos(self) -> bool:
        """False if a real bot's database was put here, or a real bot was run on this one."""
        if not self._database.exists():
            return True
        if not (tables := self._read("SELECT name FROM sqlite_master WHERE type = 'table'")):
            return True
        return "campaigns" in tables and self._read("SELECT guild FROM campaigns") <= {LASTING_SERVER}

    def has_campaign_in(self, channel: int) -> bool:
        return channel in self._read("SELECT place FROM bindings")

    def last_interaction(self) -> int:
        return max(
            self._read("SELECT interaction FROM journal UNION SELECT interaction FROM questions") | {0}
        )

    def forget_cards(self) -> None:
        """Messages are not kept, and the bot would report each card that it could no longer edit."""
        with closing(sqlite3.connect(self._database)) as database, database:
            database.execute("DELETE FROM cards")

    def _read(self, query: str) -> set[Any]:
        with closing(sqlite3.connect(f"{self._database.resolve().as_uri()}?mode=ro", uri=True)) as database:
            return {value for (value,) in database.execute(query)}


@contextmanager
def claim(path: Path) -> Iterator[Folder]:
    """Take a new or empty folder, or one that the demo has used. Any other is left as it is."""
    folder = Folder(path)
    refusal = ConfigError(f"{path} holds something other than a demo; give --keep a new or empty folder.")
    try:
        path.mkdir(parents=True, exist_ok=True)
        if not (folder.is_the_demos() if folder.mark.exists() else not any(path.iterdir())):
            raise refusal
        folder.mark.touch()
    except (FileExistsError, sqlite3.Error):
        raise refusal from None
    except OSError as error:
        raise ConfigError(f"Can't keep the demo in {path} ({error.strerror}).") from None
    with claimed(path / "demo", alone=True):
        if not folder.is_set_up:
            folder.clear()
        yield folder
