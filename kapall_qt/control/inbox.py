"""Hearing of later launches, and of files deleted from the data folder."""

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer, Signal

from kapall_qt.storage.instance import Instance
from kapall_qt.storage.paths import Paths

# Long enough for a folder's removal to end before the folder is made again.
SETTLE_MS = 400
POLL_MS = 1000


class Inbox(QObject):
    launched = Signal(object)  # a Launch
    folder_changed = Signal()

    def __init__(self, parent: QObject, paths: Paths, instance: Instance) -> None:
        super().__init__(parent)
        self._folders, self._instance = [str(paths.data), str(paths.inbox)], instance
        self._watcher = QFileSystemWatcher(self)
        self._watcher.directoryChanged.connect(self._on_change)
        self._later = QTimer(self, singleShot=True)
        self._later.timeout.connect(self.folder_changed)

    def watch(self) -> None:
        """Again after every change, since a folder that was deleted is watched no longer."""
        if watched := self._watcher.directories():
            self._watcher.removePaths(watched)
        # Qt cannot watch a folder that is not there, or whose name is not Unicode.
        if self._watcher.addPaths(self._folders):
            self._later.start(POLL_MS)
        self._collect()

    def close(self) -> None:
        self._watcher.blockSignals(True)
        self._later.stop()

    def _on_change(self) -> None:
        self._later.start(SETTLE_MS)
        self._collect()

    def _collect(self) -> None:
        for launch in self._instance.collect():
            self.launched.emit(launch)
