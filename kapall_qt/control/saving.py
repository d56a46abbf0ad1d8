"""The data folder while the window is open: saving that fails, and later launches."""

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer, Signal

from kapall_qt.control.controller import Controller
from kapall_qt.control.preferences import Preferences
from kapall_qt.game.session import Game
from kapall_qt.storage.database import Database
from kapall_qt.storage.files import Failure, Paths, Trouble
from kapall_qt.storage.games import GameStore
from kapall_qt.storage.instance import Instance

RETRY_MS = 2000

# Long enough for a folder's removal to end before the folder is made again.
SETTLE_MS = 400
POLL_MS = 1000


class Saving(QObject):
    failure_changed = Signal()
    recovered = Signal(object)  # a Recovery
    caught_up = Signal()

    def __init__(
        self,
        database: Database,
        store: GameStore,
        instance: Instance,
        controller: Controller,
        preferences: Preferences,
    ) -> None:
        super().__init__(controller)
        self._database, self._store, self._instance = database, store, instance
        self._controller, self._preferences = controller, preferences
        self.failure: Failure | None = None
        self._recoveries_told = 0
        self._retry = QTimer(self, singleShot=True, interval=RETRY_MS)
        self._retry.timeout.connect(self.catch_up)
        for signal in (controller.changed, controller.status_changed, preferences.saved):
            signal.connect(self._look)

    def unsaved_game(self) -> Game | None:
        """The last game played, if after one more try its moves are still not on the disk."""
        self.catch_up()
        session = self._store.unsaved_game
        return session.as_game() if session else None

    def catch_up(self) -> None:
        database = self._database
        before = (database.failure, database.generation)
        if self._instance.claim():  # a read-only folder could not be locked at the launch
            database.catch_up()
            self._preferences.catch_up()
            if not database.is_unread and before != (database.failure, database.generation):
                self._controller.follow_storage()
            self.caught_up.emit()
        self._look()

    def close(self) -> None:
        self._retry.stop()
        self._database.close()

    def _look(self) -> None:
        for recovery in self._database.recoveries[self._recoveries_told :]:
            self._recoveries_told += 1
            self.recovered.emit(recovery)
        of_settings = self._preferences.failure
        failure = self._database.failure or (
            Failure(Trouble.DISK, of_settings) if of_settings else None
        )
        if failure and failure.trouble is Trouble.DISK and not self._retry.isActive():
            self._retry.start()
        was, self.failure = self.failure, failure
        if (was and was.trouble) != (failure and failure.trouble):
            self.failure_changed.emit()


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
