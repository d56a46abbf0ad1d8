"""Writing files so that a crash or a full disk never leaves half of one."""

import os
import time
from pathlib import Path


def write_atomically(path: Path, content: bytes) -> None:
    draft = path.with_name(f".{path.name}.{os.getpid()}.draft")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        if draft.exists():
            draft.unlink()


def dated_sibling(path: Path, label: str) -> Path:
    """An unused name beside `path`, such as games.backup-20260131-120000.sqlite3."""
    stem = f"{path.stem}.{label}-{time.strftime('%Y%m%d-%H%M%S')}"
    while (sibling := path.with_name(stem + path.suffix)).exists():
        stem += "+"
    return sibling
