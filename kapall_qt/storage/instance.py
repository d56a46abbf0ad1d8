"""One window for each data folder: a lock, and an inbox for later launches.

The lock is the operating system's, so it ends with its process however that ends.
"""

import json
import os
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

from kapall_qt.formats.errors import InputError
from kapall_qt.formats.gamefile import read_game, write_game
from kapall_qt.game.session import Game
from kapall_qt.storage.files import Paths, identity_of

HANDOVER_SECONDS = 10


class Launch(NamedTuple):
    """What a launch asks of the window."""

    game: Game | None = None
    deal: int | None = None
    draw: int | None = None
    language: str | None = None
    unread_file: str | None = None  # for the window to open, or to explain where no terminal can
    activation_token: str | None = None  # Wayland raises a window only with one


class WindowNotAnsweringError(Exception):
    pass


class Instance:
    def __init__(self, paths: Paths) -> None:
        self._paths = paths
        self._lock: BinaryIO | None = None
        self._lock_identity: tuple[int, int] | None = None

    def claim(self) -> bool:
        """False while another window holds the folder. Makes again whatever was deleted."""
        try:
            if self._lock and identity_of(self._paths.lock) != self._lock_identity:
                self.release()  # a deleted lock keeps nobody out
            self._paths.inbox.mkdir(parents=True, exist_ok=True)
            if self._lock:
                return True
            file = self._paths.lock.open("ab")
        except OSError:
            return True  # nothing can be stored there either, so there is nothing to guard
        try:
            _lock_exclusively(file)
        except OSError as error:
            file.close()
            return not isinstance(error, BlockingIOError | PermissionError)
        self._lock, self._lock_identity = file, identity_of(self._paths.lock)
        return True

    def release(self) -> None:
        if self._lock:
            self._lock.close()
            self._lock = None

    def hand_over(self, launch: Launch) -> bool:
        """Give `launch` to the open window. False if it closed and the folder is now ours."""
        fields = launch._asdict() | {"game": launch.game and write_game(launch.game)}
        letter = self._paths.inbox / f"{time.time_ns()}-{os.getpid()}.json"
        draft = letter.with_suffix(".draft")
        deadline = time.monotonic() + HANDOVER_SECONDS
        _allow_coming_forward()
        try:
            draft.write_text(json.dumps(fields), encoding="utf-8")
            draft.rename(letter)
            while letter.exists():
                if self.claim():
                    return False
                if time.monotonic() > deadline:
                    raise WindowNotAnsweringError
                time.sleep(0.02)
        finally:
            draft.unlink(missing_ok=True)
            letter.unlink(missing_ok=True)
        return True

    def collect(self) -> list[Launch]:
        launches = []
        for letter in sorted(self._paths.inbox.glob("*.json")):
            with suppress(OSError, ValueError, TypeError, KeyError, InputError):
                launches.append(_take(letter))
        return launches


def _take(letter: Path) -> Launch:
    text, age = letter.read_text(encoding="utf-8"), time.time() - letter.stat().st_mtime
    letter.unlink()
    if age > 2 * HANDOVER_SECONDS:
        raise ValueError("left by a launch that was killed")
    fields = json.loads(text)
    return Launch(**fields | {"game": fields["game"] and read_game(fields["game"].encode())})


def _allow_coming_forward() -> None:
    """Windows raises a window only by leave of the program that the player has just started."""
    if sys.platform == "win32":
        import ctypes

        any_process = -1
        ctypes.windll.user32.AllowSetForegroundWindow(any_process)


def _lock_exclusively(file: BinaryIO) -> None:
    if sys.platform == "win32":
        import msvcrt

        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
