"""Where Kapall's files lie, how they are written and dated, and what can go wrong."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import date
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

APP_FOLDER = "kapall"

DateSource = Callable[[], date]
ProgressCallback = Callable[[float], object]  # takes the share that is done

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

    @property
    def importing(self) -> Path:
        return self.data / "importing"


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
    """A failure says why a file is not being written."""

    trouble: Trouble
    reason: str


class Incident(Enum):
    """An incident is something that happened to the database outside Kapall."""

    MISSING = auto()
    DAMAGED = auto()
    REPLACED = auto()  # by one that lacks games
    RESTORED = auto()  # from a dated backup, on purpose


class Recovery(NamedTuple):
    incident: Incident
    set_aside: Path | None = None  # the damaged file, or the backup from before the restoring
    games_from_file: int | None = None  # None if only the game on the table was cut short
    games_from_backup: int = 0
    backup_made_on: date | None = None


def ignore_progress(_share: float) -> None:
    pass


def stage(progress: ProgressCallback, start: float, end: float) -> ProgressCallback:
    """Return the progress of one part of a task."""
    return lambda share: progress(start + share * (end - start))


def write_atomically(path: Path, content: bytes) -> None:
    if path.exists() and not path.is_file():
        path.write_bytes(content)  # a pipe or a device must be written to, not replaced
        return
    with drafting(path) as draft:
        draft.write_bytes(content)


@contextmanager
def drafting(path: Path) -> Iterator[Path]:
    """Yield a file to write, which takes the place of `path` once it is whole and on the disk."""
    path = Path(os.path.realpath(path))  # a link stays a link
    draft = path.with_name(f".{path.name}.{os.getpid()}.draft")
    try:
        yield draft
        sync(draft)
        draft.replace(path)
    finally:
        if draft.exists():
            draft.unlink()


def sync(path: Path) -> None:
    with path.open("r+b") as file:
        _sync(file.fileno())


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":
        import fcntl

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


def signature_of(path: Path) -> tuple[int, ...] | None:
    """The signature differs once the file has been written to, and is None if it is not there."""
    try:
        status = path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return None
    return status.st_dev, status.st_ino, status.st_size, status.st_mtime_ns


def dated_sibling(path: Path, label: str) -> Path:
    """Return an unused name beside `path`, such as games.backup-20260131-120000.sqlite3."""
    stem = f"{path.stem}.{label}-{time.strftime('%Y%m%d-%H%M%S')}"
    while (sibling := path.with_name(stem + path.suffix)).exists():
        stem += "+"
    return sibling


def reason_of(error: Exception) -> str:
    """Tell why a write failed, without the error number and path that OSError adds."""
    return getattr(error, "strerror", None) or str(error)


def unix_microseconds() -> int:
    return round(_within_reason(time.time()) * 1e6)


def date_of(seconds: float) -> date:
    return date.fromtimestamp(_within_reason(seconds))


def local_date() -> date:
    if sys.platform != "win32":
        time.tzset()  # or the zone of the launch would hold for good
    return date_of(time.time())


def _within_reason(seconds: float) -> float:
    return min(max(seconds, _EARLIEST), _LATEST)
