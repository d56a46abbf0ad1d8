"""Playing time."""

import time
from collections.abc import Callable

TICK_SECONDS = 1.0
SLEEP_SECONDS = 3.0

TimeSource = Callable[[], float]


class Clock:
    """A stopwatch on a monotonic source, to be read at least every tick while it runs.

    Some platforms' monotonic time goes on while the computer sleeps, so a long gap
    between two readings is taken for sleep and left out.
    """

    def __init__(self, source: TimeSource = time.monotonic, milliseconds: int = 0) -> None:
        self._source = source
        self._seconds = milliseconds / 1000
        self._read_at: float | None = None

    @property
    def running(self) -> bool:
        return self._read_at is not None

    def set_running(self, running: bool) -> None:
        self._catch_up()
        self._read_at = self._source() if running else None

    def milliseconds(self) -> int:
        self._catch_up()
        return round(self._seconds * 1000)

    def _catch_up(self) -> None:
        if self._read_at is not None:
            now = self._source()
            if now - self._read_at < SLEEP_SECONDS:
                self._seconds += now - self._read_at
            self._read_at = now


def format_time(milliseconds: int) -> str:
    minutes, seconds = divmod(milliseconds // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
