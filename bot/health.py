"""What a running bot leaves in its folder: a heartbeat, and the times of its recent starts."""

import logging
import time
from contextlib import suppress
from pathlib import Path

log = logging.getLogger(__name__)

FOLDER = Path(".hearthward")
HEARTBEAT, STARTS = FOLDER / "heartbeat", FOLDER / "starts"
STALE_SECONDS = 60
FREE_STARTS = 5
LONGEST_GAP = 180  # seconds per shard: 480 of the 1,000 daily logins that Discord allows
DAY = 86_400


def is_healthy() -> bool:
    try:
        return time.time() - HEARTBEAT.stat().st_mtime < STALE_SECONDS
    except OSError:
        return False


def beat() -> None:
    with suppress(OSError):
        HEARTBEAT.touch()


def forget(file: Path) -> None:
    with suppress(OSError):
        file.unlink()


def pause_before(now: float, starts: list[float], shard_count: int) -> float:
    """How long to wait, given the last day's starts that ended in no clean stop."""
    if len(starts) < FREE_STARTS:
        return 0
    gap = min(5 << (len(starts) - FREE_STARTS), LONGEST_GAP * shard_count)
    return min(gap, max(0, starts[-1] + gap - now))  # the clock may have been set back


def recent_starts(now: float) -> list[float]:
    try:
        return [at for at in map(float, STARTS.read_text().split()) if now - at < DAY]
    except (OSError, ValueError):
        return []


def record_start(now: float) -> None:
    try:
        FOLDER.mkdir(exist_ok=True)
        (FOLDER / ".gitignore").write_text("*\n")
        STARTS.write_text(" ".join(map(str, [*recent_starts(now), now])))
    except OSError as error:
        log.warning("Can't write to %s (%s): no health check or crash back-off", FOLDER, error.strerror)
