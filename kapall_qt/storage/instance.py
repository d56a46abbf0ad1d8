"""A lock keeps a data folder to one window, and later launches leave requests in its inbox."""

import json
import os
import sys
import time
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from zc.lockfile import LockError, SimpleLockFile

from kapall_qt import __version__
from kapall_qt.formats.errors import InputError
from kapall_qt.formats.gamefile import read_game, write_game
from kapall_qt.game.position import StatedRules
from kapall_qt.game.session import Game
from kapall_qt.storage.files import Paths, identity_of

HANDOVER_SECONDS = 10


class Launch(NamedTuple):
    """A launch asks these things of the window."""

    game: Game | None = None
    deal: int | None = None
    rules: StatedRules = StatedRules()
    language: str | None = None
    unread_file: str | None = None  # for the window to open, or to explain where no terminal can
    activation_token: str | None = None  # Wayland raises a window only with one
    completes_import: bool = False  # `kapall import` has prepared one, and waits.


class Holder(Enum):
    """The holder of a data folder is the one window that may write to it."""

    THIS_PROCESS = auto()
    SAME_VERSION = auto()
    OTHER_VERSION = auto()  # which might not understand a request


class Lock:
    """The lock is the operating system's, so it ends with its process however that ends."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._file: SimpleLockFile | None = None
        self._identity: tuple[int, int] | None = None

    def take(self) -> bool:
        """Return False if another process has it. A file system without locks keeps nobody out."""
        if self._file and identity_of(self._path) == self._identity:
            return True
        self.release()  # A deleted lock keeps nobody out either.
        try:
            self._file, self._identity = SimpleLockFile(self._path), identity_of(self._path)
        except LockError as error:
            return not isinstance(error.__context__, BlockingIOError | PermissionError)
        return True

    def release(self) -> None:
        if file := self._file:
            self._file = None
            file.close()


class Instance:
    """Every version locks one file, and each locks a file of its own to say which it is."""

    def __init__(self, paths: Paths) -> None:
        self._paths = paths
        self._folder_lock = Lock(paths.lock)
        self._version_lock = Lock(paths.lock.with_stem(f"{paths.lock.stem}-{__version__}"))

    def claim(self) -> Holder:
        """Take the folder if it is free, and make again whatever was deleted."""
        with suppress(OSError):  # Nothing can be stored there, so there is nothing to guard.
            self._paths.inbox.mkdir(parents=True, exist_ok=True)
            if not self._version_lock.take():
                return Holder.SAME_VERSION
            if not self._folder_lock.take():
                self._version_lock.release()
                return Holder.OTHER_VERSION
        return Holder.THIS_PROCESS

    def release(self) -> None:
        self._folder_lock.release()
        self._version_lock.release()

    def claim_or_hand_over(self, launch: Launch) -> Holder:
        """Give `launch` to a window of the same version. Raises OSError if it does not answer."""
        if (holder := self.claim()) is not Holder.SAME_VERSION:
            return holder
        fields = launch._asdict() | {"game": launch.game and write_game(launch.game)}
        request = self._paths.inbox / f"{time.time_ns()}-{os.getpid()}.json"
        draft = request.with_suffix(".draft")
        deadline = time.monotonic() + HANDOVER_SECONDS
        _allow_coming_forward()
        try:
            draft.write_text(json.dumps(fields), encoding="utf-8")
            draft.rename(request)
            while request.exists() and (holder := self.claim()) is Holder.SAME_VERSION:
                if time.monotonic() > deadline:
                    raise TimeoutError
                time.sleep(0.02)
        finally:
            draft.unlink(missing_ok=True)
            request.unlink(missing_ok=True)
        return holder


def take_request(request: Path) -> Launch | None:
    """Return None for a request that is damaged, or was left by a launch that was killed."""
    with suppress(OSError, ValueError, TypeError, KeyError, InputError):
        text, age = request.read_bytes(), time.time() - request.stat().st_mtime
        request.unlink()
        fields = json.loads(text)
        fields["game"] = fields["game"] and read_game(fields["game"].encode())
        if age <= 2 * HANDOVER_SECONDS:
            return Launch(**fields)
    return None


def _allow_coming_forward() -> None:
    """Windows raises a window only by leave of the program that the player has just started."""
    if sys.platform == "win32":
        import ctypes

        any_process = -1
        ctypes.windll.user32.AllowSetForegroundWindow(any_process)
