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
from kapall_qt.control.faults import FaultReporter
from kapall_qt.control.inbox import Inbox
from kapall_qt.control.parts import Parts
from kapall_qt.game.session import Game, TimeSource
from kapall_qt.storage.files import DateSource, Paths, local_date
from kapall_qt.storage.instance import Holder, Instance, Launch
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
        self.parts = parts = Parts(paths, instance, now, today)
        self.language, self.theme = Language(self), Theme(self)
        parts.preferences.override(launch.rules, launch.language)
        self._follow_settings()
        parts.preferences.changed.connect(self._follow_settings)
        self.window = MainWindow(parts)
        self._inbox = Inbox(self, paths)
        self._inbox.launched.connect(self._receive)
        self._inbox.folder_changed.connect(parts.saving.catch_up)
        parts.saving.caught_up.connect(self._inbox.watch)
        self.faults.occurred.connect(self._show_fault)
        self._is_newcomer = parts.store.is_empty and not (launch.game or launch.deal)
        parts.controller.start()
        self._lay(launch)
        self.window.table.show_model()  # The launch has no dealing to wait for.
        self.window.table.view.first_painted.connect(self._finish_starting)

    def shut_down(self) -> None:
        self._inbox.close()
        self.window.close_unasked()
        self._instance.claim()  # The folder may have been deleted just now.
        self.parts.close()
        self._instance.release()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """macOS passes a file that is opened with Kapall as an event, not an argument."""
        if event.type() == QEvent.Type.FileOpen:
            name = cast("QFileOpenEvent", event).file()
            QTimer.singleShot(0, self, lambda: self._receive(Launch(unread_file=name)))
            return True
        return False

    def _finish_starting(self) -> None:
        """Do all that the first frame could do without."""
        gc.freeze()  # What the launch made stays, so no later collection need walk it.
        gc.enable()
        # Qt's file dialog remembers its folder there, and --data-dir holds all that we write.
        QSettings.setPath(
            QSettings.Format.NativeFormat, QSettings.Scope.UserScope, str(self._paths.config)
        )
        QApplication.setWindowIcon(application_icon())
        self.window.table.start_speaking()
        self.window.follow_settings()
        self.parts.preferences.catch_up()
        if self._is_newcomer and not self.parts.preferences.current.lesson_offered:
            self.window.notices.offer_first_lesson()
        self._follow_up(self._launch)
        self._inbox.watch()
        if os.path.exists(self._paths.importing):  # noqa: PTH110 (Path's own can raise)
            from kapall_qt.storage.importing import clear_workspace

            clear_workspace(self._paths)

    def _follow_settings(self) -> None:
        self.language.switch_to(self.parts.preferences.current.language)
        self.theme.follow(self.parts.preferences.current)

    def _needs_window(self, game: Game) -> bool:
        """Whether a file opens in the review, or only after a question."""
        return bool(game.line) and (
            game.is_decided() or not self.parts.assistance.is_free_to_show(game)
        )

    def _lay(self, launch: Launch) -> None:
        if not (launch.game and self._needs_window(launch.game)):
            self.parts.controller.open_launch(launch)

    def _follow_up(self, launch: Launch) -> None:
        """Do what a launch asks for besides a game on the table."""
        rules = self.parts.controller.session.setup.rules
        if launch.unread_file:
            self.window.sharing.load_file(launch.unread_file)
        elif launch.game and self._needs_window(launch.game):
            self.window.sharing.open_game(launch.game)
        elif rules.under(launch.rules) != rules:
            self.window.dialogs.offer_new_rules()

    def _receive(self, launch: Launch) -> None:
        if launch.completes_import:
            self.window.transfer.complete_for_command()
            return
        if launch.activation_token:
            os.environ["XDG_ACTIVATION_TOKEN"] = launch.activation_token
        if launch.game or launch.deal or launch.unread_file:
            self.window.dialogs.close_all()
            self.window.pages.back_to_game()
        self.parts.preferences.override(launch.rules, launch.language)
        self._lay(launch)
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
    # Cocoa sends each argument as a file to open, unless Qt has it in its own list.
    return QApplication(sys.argv if sys.platform == "darwin" else sys.argv[:1])


def run_window(launch: Launch, paths: Paths, instance: Instance) -> int:
    application = create_application()
    _close_on_signals(application)
    if instance.claim() is not Holder.THIS_PROCESS:
        from kapall_qt.ui.window.dialogs import wait_for_other_version

        holder = wait_for_other_version(launch, paths, instance)
        if holder is not Holder.THIS_PROCESS:
            return 0 if holder is Holder.SAME_VERSION else 1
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
