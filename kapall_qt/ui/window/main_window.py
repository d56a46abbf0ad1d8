"""The main window: the table, with its menus, toolbar and status bar."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QEvent, QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow, QMenu

from kapall_qt.control.parts import Parts
from kapall_qt.control.timing import Hold
from kapall_qt.table.play_table import PlayTable
from kapall_qt.text.language import translate
from kapall_qt.ui.common.labels import text_scale
from kapall_qt.ui.messages.notices import AdviceNotices, Notices, StorageNotices
from kapall_qt.ui.pane import commands as actions
from kapall_qt.ui.pane.commands import Command
from kapall_qt.ui.pane.pane import (
    Commentary,
    Handlers,
    connect_commands,
    enable_play_commands,
    play_handlers,
)
from kapall_qt.ui.window.bars import NextGameMenu, StatusBar, Toolbar, fill

if TYPE_CHECKING:
    from kapall_qt.ui.window.dialogs import Dialogs, Peeks
    from kapall_qt.ui.window.sharing import Sharing

SMALLEST = QSize(560, 360)  # fits 1366x768 at 175 %
PREFERRED = QSize(1120, 820)


class MainWindow(QMainWindow):
    def __init__(self, parts: Parts) -> None:
        super().__init__()
        self._parts = parts
        controller, preferences, coach = parts.controller, parts.preferences, parts.coach
        self._controller = controller
        self._closes_unasked = False
        self.commands = actions.create_actions(self)
        # First, so that whoever hears of a change next finds the actions up to date.
        for signal in (controller.changed, controller.status_changed, controller.pause_changed):
            signal.connect(self._enable_actions)
        self.table = table = PlayTable(controller, preferences)
        self.status = StatusBar(controller, preferences, coach)
        self.commentary = Commentary(controller, preferences, table)
        self.notices = Notices(controller, preferences, parts.records, table, self.commands)
        self.advice = AdviceNotices(controller, coach, table, self.notices.banners, self.commands)
        StorageNotices(parts.saving, self.notices.banners)
        controller.changed.connect(coach.follow_game)
        controller.pause_changed.connect(coach.follow_game)
        controller.changed.connect(self._follow_win)
        parts.today.changed.connect(self.mark_calendar)
        preferences.changed.connect(self._follow_settings)
        table.escaped.connect(self._escape)
        self.setCentralWidget(table)
        self.setStatusBar(self.status)
        self._add_menus_and_toolbar()
        connect_commands(self.commands, play_handlers(controller, coach) | self._handlers(), table)
        self.setAcceptDrops(True)
        self.setMinimumSize(SMALLEST)
        self._restore_size()
        self._retranslate()
        self.toolbar.draw_icons()
        table.setFocus()

    @cached_property
    def dialogs(self) -> "Dialogs":
        from kapall_qt.ui.window.dialogs import Dialogs

        return Dialogs(self, self._parts, self.notices)

    @cached_property
    def sharing(self) -> "Sharing":
        from kapall_qt.ui.window.sharing import Sharing

        return Sharing(self, self._parts, self.notices)

    @cached_property
    def peeks(self) -> "Peeks":
        from kapall_qt.ui.window.dialogs import Peeks

        return Peeks(self, self._parts, self.advice)

    def come_forward(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()

    def close_unasked(self) -> None:
        self._closes_unasked = True
        self.close()

    def mark_calendar(self) -> None:
        self.toolbar.mark_calendar(not self._parts.records.is_day_won(self._parts.today.date()))

    def event(self, event: QEvent) -> bool:
        kind, types = event.type(), QEvent.Type
        if kind == types.UpdateRequest:
            self.table.view.note_moved_cards()
        elif kind == types.WindowActivate:
            self._controller.timekeeper.hold(Hold.INACTIVE, False)
            self.mark_calendar()
        elif kind == types.WindowDeactivate:
            self.table.pointer.end_gesture()
            self._controller.timekeeper.hold(Hold.INACTIVE, True)
        elif kind == types.WindowStateChange:
            self._controller.timekeeper.hold(Hold.MINIMISED, self.isMinimized())
            self.commands[Command.FULL_SCREEN].setChecked(self.isFullScreen())
        elif kind == types.LanguageChange:
            self._retranslate()
        elif kind in (types.PaletteChange, types.DevicePixelRatioChange) and self.isVisible():
            self.toolbar.draw_icons()
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not actions.trigger_by_place(self.commands, event):
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_text()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()[:1]):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.sharing.load_file(event.mimeData().urls()[0].toLocalFile())

    def closeEvent(self, event: QCloseEvent) -> None:
        self.table.let_go()
        for_good = self._closes_unasked or not self.sharing.ask_about_unsaved(self.close_unasked)
        event.setAccepted(for_good)
        if for_good:
            self._controller.timekeeper.hold(Hold.CLOSED, True)
            self._parts.preferences.update(geometry=self.saveGeometry().toBase64().toStdString())
            self.dialogs.close_all()
            for part in (self._parts.coach, self.notices, self.commentary):
                part.close()

    def _handlers(self) -> Handlers:
        controller = self._controller
        return {
            Command.NEW: controller.new_game,
            Command.RESTART: controller.restart,
            Command.DAILY: lambda: controller.open_daily(self._parts.today.date()),
            Command.CALENDAR: lambda: self.dialogs.show_calendar(),
            Command.OPEN_DEAL: lambda: self.sharing.ask_deal(),
            Command.OPEN_FILE: lambda: self.sharing.ask_file_to_open(),
            Command.SAVE_AS: lambda: self.sharing.ask_file_to_save(),
            Command.COPY: lambda: self.sharing.copy(),
            Command.PASTE: lambda: self.sharing.paste(),
            Command.PAUSE: lambda: controller.set_paused(not controller.is_paused),
            Command.STATISTICS: lambda: self.dialogs.show_statistics(),
            Command.SETTINGS: lambda: self.dialogs.show_settings(),
            Command.FULL_SCREEN: self._toggle_full_screen,
            Command.QUIT: self.close,
            Command.REVIEW: lambda: self.peeks.review(),
            Command.WINNING_MOVE: lambda: self.peeks.show_winning_move(),
            Command.CHECK: lambda: self.peeks.check(),
            Command.REWIND: lambda: self.peeks.rewind(),
            Command.SOLUTION: lambda: self.peeks.show_solution(),
            Command.RULES: lambda: self.dialogs.show_rules(),
            Command.KEYS: lambda: self.dialogs.show_keys(self.commands),
            Command.ABOUT: lambda: self.dialogs.show_about(),
        }

    def _enable_actions(self) -> None:
        controller, session = self._controller, self._controller.session
        playable = controller.is_playable
        enable_play_commands(self.commands, controller)
        peeks = (Command.WINNING_MOVE, Command.CHECK, Command.SOLUTION)
        enabled = dict.fromkeys(peeks, playable) | {
            Command.REWIND: playable and session.can_undo,
            Command.REVIEW: session.is_over or (playable and session.count > 0),
            Command.PAUSE: not session.is_over,
        }
        for command, is_enabled in enabled.items():
            self.commands[command].setEnabled(is_enabled)
        self.commands[Command.PAUSE].setChecked(controller.is_paused)
        # A held key stops at the deal, and does not run on into the game before.
        self.commands[Command.UNDO].setAutoRepeat(session.can_undo)

    def _follow_win(self) -> None:
        if self._controller.session.is_over:
            self.mark_calendar()

    def _follow_settings(self) -> None:
        self._parts.coach.keep_odds(self._parts.preferences.current.show_odds)
        self._fit_text()

    def _escape(self) -> None:
        had_banner = self.notices.dismiss()
        self._parts.coach.stop()
        if had_banner:
            self.table.announce(translate("Spoken", "Message closed."))
        elif self.isFullScreen():
            self._toggle_full_screen()
        else:
            self.table.announce(translate("Spoken", "Nothing is picked up."))

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _add_menus_and_toolbar(self) -> None:
        self.next_game = NextGameMenu(self, self._parts.preferences)
        self.next_game.chosen.connect(lambda values: self.dialogs.change_settings(values))
        self.commands[Command.NEXT_GAME].setMenu(self.next_game)
        self.menus: list[QMenu] = []
        for commands in actions.MENUS:
            self.menus.append(self.menuBar().addMenu(""))
            self.menus[-1].aboutToShow.connect(self.table.pointer.end_gesture)
            fill(self.menus[-1], self.commands, commands)
        self.toolbar = Toolbar(self, self.commands)
        self.toolbar.new_game.setMenu(self.next_game)
        self.addToolBar(self.toolbar)

    def _fit_text(self) -> None:
        self.toolbar.fit_words(self.width())
        scale = text_scale(self.size(), self._parts.preferences.current)
        self.status.set_scale(scale)
        self.notices.banners.set_scale(scale)

    def _restore_size(self) -> None:
        stored = QByteArray.fromBase64(self._parts.preferences.current.geometry.encode())
        if not self.restoreGeometry(stored):
            self.resize(PREFERRED.boundedTo(self.screen().availableSize() * 0.9))

    def _retranslate(self) -> None:
        self.setWindowTitle("Kapall")
        self.table.setAccessibleName(translate("Spoken", "Card table"))
        actions.retranslate(self.commands)
        for menu, title in zip(self.menus, actions.menu_titles(), strict=True):
            menu.setTitle(title)
        self.mark_calendar()
        self._fit_text()
        self.status.refresh()
        self.notices.banners.rebuild()
        self.table.redraw_marks()
