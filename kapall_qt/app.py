"""Builds the parts and connects them."""

import gc
import os
import signal
import sys
import time
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QEvent, QObject, QSettings, QSocketNotifier, QTimer
from PySide6.QtWidgets import QApplication

from kapall_qt import __version__
from kapall_qt.control.advice import Coach
from kapall_qt.control.controller import Controller
from kapall_qt.control.faults import FaultReporter
from kapall_qt.control.parts import Parts
from kapall_qt.control.preferences import Preferences
from kapall_qt.control.saving import Inbox, Saving
from kapall_qt.control.timing import Today
from kapall_qt.game.session import TimeSource
from kapall_qt.storage.database import Database
from kapall_qt.storage.files import DateSource, Paths, local_date
from kapall_qt.storage.games import GameStore
from kapall_qt.storage.instance import Instance, Launch
from kapall_qt.storage.records import Records
from kapall_qt.text.language import Language
from kapall_qt.ui.common.theme import Theme, application_icon
from kapall_qt.ui.window.main_window import MainWindow

if TYPE_CHECKING:
    from PySide6.QtGui import QFileOpenEvent


class Kapall(QObject):
    def __init__(
        self,
        launch: Launch,
        paths: Paths,
        instance: Instance,
        now: TimeSource = time.monotonic,
        today: DateSource = local_date,
    ) -> None:
        super().__init__()
        self._launch, self._paths, self._instance = launch, paths, instance
        self.faults = FaultReporter(paths.log)
        self.preferences = preferences = Preferences(paths.settings)
        self.language, self.theme = Language(self), Theme(self)
        self._hold_for_launch(launch)
        self._follow_settings()
        preferences.changed.connect(self._follow_settings)
        self.today = Today(self, today)
        self.database = Database(paths.database)
        self.store, self.records = GameStore(self.database, now, today), Records(self.database)
        self.controller = controller = Controller(self.store, self.records, preferences)
        self.coach = Coach(controller)
        self.saving = Saving(self.database, self.store, instance, controller, preferences)
        self.parts = Parts(
            controller, self.coach, preferences, self.records, self.saving, self.today, paths
        )
        self.window = MainWindow(self.parts)
        self._inbox = Inbox(self, paths, instance)
        self._inbox.launched.connect(self._receive)
        self._inbox.folder_changed.connect(self.saving.catch_up)
        self.saving.caught_up.connect(self._inbox.watch)
        self.faults.occurred.connect(self._show_fault)
        controller.start(launch)
        self.window.table.show_model()  # cards at once: the launch has no dealing to wait for
        self.window.table.view.first_painted.connect(self._finish_starting)

    def shut_down(self) -> None:
        self._inbox.close()
        self.window.close_unasked()
        self._instance.claim()  # the folder may have been deleted just now
        self.saving.close()
        self._instance.release()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """macOS passes a file that is opened with Kapall as an event, not an argument."""
        if event.type() == QEvent.Type.FileOpen:
            name = cast("QFileOpenEvent", event).file()
            QTimer.singleShot(0, self, lambda: self._receive(Launch(unread_file=name)))
            return True
        return False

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
        self.coach.keep_odds(self.preferences.current.show_odds)
        self._follow_up(self._launch)
        self._inbox.watch()
        if not self.database.failure and not self.database.backup.made_on:
            self.database.backup.renew()

    def _follow_settings(self) -> None:
        self.language.switch_to(self.preferences.current.language)
        self.theme.switch_to(self.preferences.current.theme)

    def _hold_for_launch(self, launch: Launch) -> None:
        given = {"draw": launch.draw, "language": launch.language}
        self.preferences.override(**{name: value for name, value in given.items() if value})

    def _follow_up(self, launch: Launch) -> None:
        """What a launch asks for besides a game on the table."""
        if launch.unread_file:
            self.window.sharing.load_file(launch.unread_file)
        elif launch.game and launch.game.is_decided():
            self.window.sharing.open_game(launch.game)
        elif launch.draw not in (None, self.controller.session.setup.rules.draw):
            self.window.dialogs.offer_new_rules()

    def _receive(self, launch: Launch) -> None:
        if launch.activation_token:
            os.environ["XDG_ACTIVATION_TOKEN"] = launch.activation_token
        if launch.game or launch.deal or launch.unread_file:
            self.window.dialogs.close_all()
        self._hold_for_launch(launch)
        self.controller.open_launch(launch)
        self.window.come_forward()
        self._follow_up(launch)

    def _show_fault(self, summary: str) -> None:
        self.window.notices.show_fault(summary, self.faults.log)
        self.window.table.show_model()


def create_application() -> QApplication:
    # Qt would split each small blit among threads, which is slower and makes frames uneven.
    os.environ.setdefault("QT_NO_GUI_THREADPOOL", "1")
    QApplication.setApplicationName("kapall")
    QApplication.setApplicationVersion(__version__)
    QApplication.setDesktopFileName("kapall")
    return QApplication(sys.argv[:1])


def run_window(launch: Launch, paths: Paths, instance: Instance) -> int:
    application = create_application()
    _close_on_signals(application)
    kapall = Kapall(launch, paths, instance)
    kapall.faults.install()
    if sys.platform == "darwin":
        application.installEventFilter(kapall)
    kapall.window.show()
    status = application.exec()
    kapall.shut_down()
    return status


def _close_on_signals(application: QApplication) -> None:
    if sys.platform == "win32":
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # every move is stored already
        return
    # Python runs no handler while Qt waits for events, but it does write to this pipe.
    reader, writer = os.pipe()
    os.set_blocking(writer, False)
    signal.set_wakeup_fd(writer)
    notifier = QSocketNotifier(reader, QSocketNotifier.Type.Read, application)
    notifier.activated.connect(lambda: application.exit())
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
            signal.signal(number, lambda *_: None)
