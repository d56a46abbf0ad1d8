"""Writing files so that a crash or a full disk never leaves half of one."""

import os
import sys
import time
from pathlib import Path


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
    """Differs once the file has been replaced. None when it is not there."""
    try:
        status = path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return None
    return status.st_dev, status.st_ino


def dated_sibling(path: Path, label: str) -> Path:
    """An unused name beside `path`, such as games.backup-20260131-120000.sqlite3."""
    stem = f"{path.stem}.{label}-{time.strftime('%Y%m%d-%H%M%S')}"
    while (sibling := path.with_name(stem + path.suffix)).exists():
        stem += "+"
    return sibling


def reason_of(error: Exception) -> str:
    """Why a write failed, without the error number and path that OSError adds."""
    return getattr(error, "strerror", None) or str(error)
