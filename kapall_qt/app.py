"""Builds the parts and connects them."""

import gc
import os
import signal
import sys
import time

from PySide6.QtCore import QFileSystemWatcher, QObject, QSettings, QTimer
from PySide6.QtWidgets import QApplication

from kapall_qt import __version__
from kapall_qt.control.coach import Coach
from kapall_qt.control.controller import Controller
from kapall_qt.control.faults import FaultReporter
from kapall_qt.control.preferences import Preferences
from kapall_qt.game.clock import TimeSource
from kapall_qt.storage.database import Database
from kapall_qt.storage.games import GameStore
from kapall_qt.storage.instance import Instance, Launch
from kapall_qt.storage.paths import Paths
from kapall_qt.text.language import Language
from kapall_qt.ui.common.icons import application_icon
from kapall_qt.ui.common.theme import Theme
from kapall_qt.ui.window.main_window import MainWindow

RETRY_SAVING_MS = 2000


class Kapall(QObject):
    def __init__(
        self, launch: Launch, paths: Paths, instance: Instance, now: TimeSource = time.monotonic
    ) -> None:
        super().__init__()
        self._paths, self._instance = paths, instance
        self.faults = FaultReporter(paths.log)
        self.preferences = Preferences(paths.settings)
        self.language, self.theme = Language(self), Theme(self)
        self._hold_for_launch(launch)
        self._follow_settings()
        self.preferences.changed.connect(self._follow_settings)
        self.database = Database(paths.database)
        self.controller = Controller(GameStore(self.database, now), self.preferences)
        self.coach = Coach(self.controller)
        self.window = MainWindow(self.controller, self.coach)
        self._inbox = QFileSystemWatcher(self)
        self._inbox.directoryChanged.connect(self._receive_launches)
        self._retry = QTimer(self, singleShot=True, interval=RETRY_SAVING_MS)
        self._retry.timeout.connect(self.catch_up)
        self.controller.changed.connect(self._watch_saving)
        self.controller.status_changed.connect(self._watch_saving)
        self.preferences.changed.connect(self._watch_saving)
        self.faults.occurred.connect(self._show_fault)
        self.controller.start(launch)
        self.window.table.show_model()  # cards at once: the launch has no dealing to wait for
        self._comment_on(launch)
        self.window.table.view.first_painted.connect(self._finish_starting)

    def catch_up(self) -> None:
        if self._instance.claim():  # a read-only folder could not be locked at the launch
            self._watch_inbox()
            self.database.catch_up()
            self.preferences.catch_up()
        self._watch_saving()

    def shut_down(self) -> None:
        self.window.close()
        self._retry.stop()
        self.database.close()
        self._instance.release()

    def _finish_starting(self) -> None:
        """All that the first frame could do without."""
        gc.freeze()  # what the launch made stays, so no later collection need walk it
        gc.enable()
        # Qt's file dialog remembers its folder there, and --data-dir holds all that we write.
        QSettings.setPath(
            QSettings.Format.NativeFormat, QSettings.Scope.UserScope, str(self._paths.config)
        )
        QApplication.setWindowIcon(application_icon())
        self.window.table.start_speaking()
        self._watch_inbox()

    def _watch_inbox(self) -> None:
        if not self._inbox.directories() and self._paths.inbox.is_dir():
            self._inbox.addPath(str(self._paths.inbox))
            self._receive_launches()

    def _follow_settings(self) -> None:
        self.language.switch_to(self.preferences.current.language)
        self.theme.switch_to(self.preferences.current.theme)

    def _hold_for_launch(self, launch: Launch) -> None:
        given = {"draw": launch.draw, "language": launch.language}
        self.preferences.override(**{name: value for name, value in given.items() if value})

    def _comment_on(self, launch: Launch) -> None:
        if launch.bad_file:
            self.window.dialogs.load_file(launch.bad_file)
        elif launch.draw not in (None, self.controller.session.setup.rules.draw):
            self.window.notices.offer_new_rules()

    def _receive_launches(self) -> None:
        for launch in self._instance.collect():
            if launch.activation_token:
                os.environ["XDG_ACTIVATION_TOKEN"] = launch.activation_token
            if launch.game or launch.deal:
                self.window.dialogs.close_all()
            self._hold_for_launch(launch)
            self.controller.open_launch(launch)
            self._comment_on(launch)
            self.window.come_forward()

    def _watch_saving(self) -> None:
        self.window.notices.follow_storage()
        is_behind = self.database.failure and not self.database.is_newer
        if (is_behind or self.preferences.failure) and not self._retry.isActive():
            self._retry.start()

    def _show_fault(self, summary: str) -> None:
        self.window.notices.show_fault(summary, self.faults.log)
        self.window.table.show_model()


def create_application() -> QApplication:
    # Sharing out each small blit among threads costs more than it saves, and unevenly.
    os.environ.setdefault("QT_NO_GUI_THREADPOOL", "1")
    QApplication.setApplicationName("kapall")
    QApplication.setApplicationVersion(__version__)
    QApplication.setDesktopFileName("kapall")
    return QApplication(sys.argv[:1])


def run_window(launch: Launch, paths: Paths, instance: Instance) -> int:
    # Every move is stored already, so Ctrl+C may simply end the process.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    application = create_application()
    kapall = Kapall(launch, paths, instance)
    kapall.faults.install()
    kapall.window.show()
    status = application.exec()
    kapall.shut_down()
    return status
