"""Whether games and settings are reaching the disk, and trying again while they are not."""

from PySide6.QtCore import QObject, QTimer, Signal

from kapall_qt.control.main_controller import MainController
from kapall_qt.control.preferences import Preferences
from kapall_qt.game.session import Game
from kapall_qt.storage.files import Failure, Trouble
from kapall_qt.storage.games import GameStore
from kapall_qt.storage.instance import Holder, Instance

RETRY_MS = 2000
IDLE_MS = 1000  # without a write; the file is then made whole, and backed up


class Saving(QObject):
    failure_changed = Signal()
    recovered = Signal(object)  # a Recovery
    caught_up = Signal()

    def __init__(
        self,
        store: GameStore,
        instance: Instance,
        controller: MainController,
        preferences: Preferences,
    ) -> None:
        super().__init__(controller)
        self._database, self._store, self._instance = store.database, store, instance
        self._controller, self._preferences = controller, preferences
        self.failure: Failure | None = None
        self._recoveries_told, self._generation = 0, store.database.generation
        self._retry = QTimer(self, singleShot=True, interval=RETRY_MS)
        self._retry.timeout.connect(self.catch_up)
        self._idle = QTimer(self, singleShot=True, interval=IDLE_MS)
        self._idle.timeout.connect(self.settle)
        self._database.on_write = self._idle.start
        for signal in (controller.changed, controller.status_changed, preferences.saved):
            signal.connect(self._look)

    def unsaved_game(self) -> Game | None:
        """Return the last game played, if after one more try its moves are not on the disk."""
        self.catch_up()
        session = self._store.unsaved_game
        return session.as_game() if session else None

    def settle(self) -> None:
        if not self._database.settle():
            self._idle.start()
        self._follow_storage()
        self._look()

    def catch_up(self) -> None:
        # A read-only folder could not be locked at the launch.
        if self._instance.claim() is Holder.THIS_PROCESS:
            self._database.catch_up()
            self._preferences.catch_up()
            self._instance.claim()  # It may have become writable since the claim above.
            self._follow_storage()
            self.caught_up.emit()
        self._look()

    def close(self) -> None:
        self._retry.stop()
        self._idle.stop()
        self._database.close()

    def _follow_storage(self) -> None:
        if not self._database.is_unread and self._generation != self._database.generation:
            self._generation = self._database.generation
            self._controller.follow_storage()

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
