"""One window for each data folder: a lock, and an inbox in which later launches leave requests."""

import json
import os
import sys
import time
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer, Signal
from zc.lockfile import LockError, SimpleLockFile

from kapall_qt import __version__
from kapall_qt.formats.errors import InputError
from kapall_qt.formats.gamefile import read_game, write_game
from kapall_qt.game.position import StatedRules
from kapall_qt.game.session import Game
from kapall_qt.storage.files import Paths, identity_of

HANDOVER_SECONDS = 10
SETTLE_MS = 400  # long enough for a folder's removal to end before the folder is made again
POLL_MS = 1000


class Launch(NamedTuple):
    """A launch asks these things of the window."""

    game: Game | None = None
    deal: int | None = None
    rules: StatedRules = StatedRules()
    language: str | None = None
    unread_file: str | None = None  # for the window to open, or to explain where no terminal can
    activation_token: str | None = None  # Wayland raises a window only with one


class Holder(Enum):
    """One window at a time holds the data folder."""

    THIS_PROCESS = auto()
    SAME_VERSION = auto()
    OTHER_VERSION = auto()  # which might not understand a request


class _Lock:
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
        self._folder_lock = _Lock(paths.lock)
        self._version_lock = _Lock(paths.lock.with_stem(f"{paths.lock.stem}-{__version__}"))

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


class Inbox(QObject):
    """It hears of later launches, and of files deleted from the data folder."""

    launched = Signal(object)  # a Launch
    folder_changed = Signal()

    def __init__(self, parent: QObject, paths: Paths) -> None:
        super().__init__(parent)
        self._paths = paths
        self._watcher = QFileSystemWatcher(self)
        self._watcher.directoryChanged.connect(self._on_change)
        self._later = QTimer(self, singleShot=True)
        self._later.timeout.connect(self.folder_changed)

    def watch(self) -> None:
        """Call this after every change, since a folder that was deleted is watched no longer."""
        if watched := self._watcher.directories():
            self._watcher.removePaths(watched)
        # Qt cannot watch a folder that is not there, or whose name is not Unicode.
        if self._watcher.addPaths([str(self._paths.data), str(self._paths.inbox)]):
            self._later.start(POLL_MS)
        self._collect()

    def close(self) -> None:
        self._watcher.blockSignals(True)
        self._later.stop()

    def _on_change(self) -> None:
        self._later.start(SETTLE_MS)
        self._collect()

    def _collect(self) -> None:
        for request in sorted(self._paths.inbox.glob("*.json")):
            if launch := _take(request):
                self.launched.emit(launch)


def _take(request: Path) -> Launch | None:
    """Return None for a request that is damaged, or was left by a launch that was killed."""
    with suppress(OSError, ValueError, TypeError, KeyError, InputError):
        text, age = request.read_bytes(), time.time() - request.stat().st_mtime
        request.unlink()
        fields = json.loads(text)
        fields["game"] = fields["game"] and read_game(fields["game"].encode())
        if fields.get("draw"):  # Earlier versions send the draw alone.
            fields["rules"] = StatedRules(draw=fields["draw"])
        if age <= 2 * HANDOVER_SECONDS:
            return Launch(**{name: fields[name] for name in Launch._fields if name in fields})
    return None


def _allow_coming_forward() -> None:
    """Windows raises a window only by leave of the program that the player has just started."""
    if sys.platform == "win32":
        import ctypes

        any_process = -1
        ctypes.windll.user32.AllowSetForegroundWindow(any_process)
