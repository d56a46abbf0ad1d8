"""Where Kapall's files lie, how they are written and dated, and what can go wrong."""

import os
import sys
import time
from collections.abc import Callable
from datetime import date
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

APP_FOLDER = "kapall"

DateSource = Callable[[], date]

_EARLIEST, _LATEST = 86_400, 32_000_000_000  # within what the schema and every system take


class Paths(NamedTuple):
    data: Path
    config: Path

    @property
    def database(self) -> Path:
        return self.data / "games.sqlite3"

    @property
    def settings(self) -> Path:
        return self.config / "settings.json"

    @property
    def pictures(self) -> Path:
        return self.data / "pictures"

    @property
    def log(self) -> Path:
        return self.data / "errors.log"

    @property
    def lock(self) -> Path:
        return self.data / "window.lock"

    @property
    def inbox(self) -> Path:
        return self.data / "inbox"


def find_paths(data_dir: Path | None) -> Paths:
    if data_dir is not None:
        folder = Path(os.path.expanduser(data_dir)).absolute()  # noqa: PTH111 (Path's own can raise)
        return Paths(folder, folder)
    import platformdirs

    return Paths(
        platformdirs.user_data_path(APP_FOLDER, appauthor=False),
        platformdirs.user_config_path(APP_FOLDER, appauthor=False),
    )


class Trouble(Enum):
    DISK = auto()  # may pass
    NEWER = auto()
    NOT_UPGRADED = auto()


class Failure(NamedTuple):
    """It says why a file is not being written."""

    trouble: Trouble
    reason: str


class Recovery(NamedTuple):
    set_aside: Path | None  # None if the file was missing
    games_from_file: int | None = None  # None if only the game on the table was cut short
    games_from_backup: int = 0
    backup_made_on: date | None = None


def write_atomically(path: Path, content: bytes) -> None:
    if path.exists() and not path.is_file():
        path.write_bytes(content)  # a pipe or a device must be written to, not replaced
        return
    path = Path(os.path.realpath(path))  # a link stays a link
    draft = path.with_name(f".{path.name}.{os.getpid()}.draft")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            _sync(file.fileno())
        draft.replace(path)
    finally:
        if draft.exists():
            draft.unlink()


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":
        import fcntl
        from contextlib import suppress

        # There, fsync stops at the drive's cache. Network drives refuse the fuller one.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def identity_of(path: Path) -> tuple[int, int] | None:
    """The identity differs once the file has been replaced, and is None if it is not there."""
    try:
        status = path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return None
    return status.st_dev, status.st_ino


def dated_sibling(path: Path, label: str) -> Path:
    """Return an unused name beside `path`, such as games.backup-20260131-120000.sqlite3."""
    stem = f"{path.stem}.{label}-{time.strftime('%Y%m%d-%H%M%S')}"
    while (sibling := path.with_name(stem + path.suffix)).exists():
        stem += "+"
    return sibling


def reason_of(error: Exception) -> str:
    """Tell why a write failed, without the error number and path that OSError adds."""
    return getattr(error, "strerror", None) or str(error)


def unix_time() -> int:
    return _within_reason(time.time())


def date_of(seconds: float) -> date:
    return date.fromtimestamp(_within_reason(seconds))


def local_date() -> date:
    if sys.platform != "win32":
        time.tzset()  # or the zone of the launch would hold for good
    return date_of(time.time())


def _within_reason(seconds: float) -> int:
    return min(max(int(seconds), _EARLIEST), _LATEST)
