"""The window's watch on its data folder."""

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer, Signal

from kapall_qt.storage.files import Paths
from kapall_qt.storage.instance import take_request

SETTLE_MS = 400  # long enough for a folder's removal to end before the folder is made again
POLL_MS = 1000


class Inbox(QObject):
    """The inbox hears of later launches, and of files deleted from the data folder."""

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
            if launch := take_request(request):
                self.launched.emit(launch)
