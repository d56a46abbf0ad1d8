"""The main window: the table or a page, with the menus, toolbar and status bar."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QEvent, QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow, QMenu

from kapall_qt.control.parts import Parts
from kapall_qt.control.timing import Hold
from kapall_qt.text.language import translate
from kapall_qt.ui.common.labels import text_scale
from kapall_qt.ui.common.pages import Pages
from kapall_qt.ui.messages.banners import Message, Notice
from kapall_qt.ui.messages.notices import Notices
from kapall_qt.ui.pane import commands as actions
from kapall_qt.ui.pane.commands import Command
from kapall_qt.ui.pane.pane import Handlers, PlayingPane
from kapall_qt.ui.window.status_bar import StatusBar
from kapall_qt.ui.window.toolbar import NextGameMenu, Toolbar

if TYPE_CHECKING:
    from PySide6.QtGui import QActionGroup

    from kapall_qt.ui.transfer import TransferDialogs
    from kapall_qt.ui.window.dialogs import Dialogs
    from kapall_qt.ui.window.navigation import Navigation
    from kapall_qt.ui.window.page_note import PageNote
    from kapall_qt.ui.window.sharing import Sharing

SMALLEST = QSize(560, 360)  # fits 1366x768 at 175 %
PREFERRED = QSize(1120, 820)


class MainWindow(QMainWindow):
    def __init__(self, parts: Parts) -> None:
        super().__init__()
        self._parts = parts
        self._controller = controller = parts.controller
        self._closes_unasked = False
        self._scale = 1.0
        self.pane = PlayingPane(self, controller, parts.adviser, parts.preferences)
        self.pages = Pages(self.pane.table)
        self.pane.add_commands(self._handlers())
        self.table, self.commands = self.pane.table, self.pane.commands
        self.notices = Notices(
            parts, self.pane, lambda: self.navigation.show_review(at_solution=True)
        )
        self.status = StatusBar(parts, self.table, self.notices.banners)
        for signal in (controller.changed, controller.status_changed, controller.pause_changed):
            signal.connect(self._enable_actions)
        controller.changed.connect(self._follow_win)
        parts.today.changed.connect(self.mark_calendar)
        parts.preferences.changed.connect(self.follow_settings)
        parts.consent_wanted.connect(lambda *both: self.dialogs.ask_consent(*both))
        self.table.escaped.connect(self._escape)
        self.pages.changing.connect(self._follow_page)
        self.pages.told.connect(self.notices.show_note)
        self.notices.told.connect(self._tell_on_page)
        self.commands[Command.BACK].setEnabled(False)
        self.setCentralWidget(self.pages)
        self._add_menus_and_toolbar()
        self.setAcceptDrops(True)
        self.setMinimumSize(SMALLEST)
        self._restore_size()
        self._retranslate()
        self.toolbar.draw_icons()
        self.table.setFocus()

    @cached_property
    def dialogs(self) -> "Dialogs":
        from kapall_qt.ui.window.dialogs import Dialogs

        return Dialogs(self, self._parts, self.notices)

    @cached_property
    def navigation(self) -> "Navigation":
        from kapall_qt.ui.window.navigation import Navigation

        return Navigation(self.pages, self._parts, lambda: self.transfer)

    @cached_property
    def page_note(self) -> "PageNote":
        from kapall_qt.ui.window.page_note import PageNote

        return PageNote(self.pages)

    @cached_property
    def _table_commands(self) -> "QActionGroup":
        """A group disables its actions together, and each keeps its own state for afterwards."""
        from PySide6.QtGui import QActionGroup

        group = QActionGroup(self)
        group.setExclusive(False)
        for command in actions.AT_THE_TABLE:
            group.addAction(self.commands[command])
        return group

    @cached_property
    def transfer(self) -> "TransferDialogs":
        from kapall_qt.ui.transfer import TransferDialogs

        transfer = TransferDialogs(self, self._parts)
        transfer.done.connect(self.notices.show_note)
        transfer.done.connect(self.mark_calendar)
        transfer.done.connect(self.pages.refresh)
        transfer.failed.connect(self.notices.show_problem)
        return transfer

    @cached_property
    def sharing(self) -> "Sharing":
        from kapall_qt.ui.window.sharing import Sharing

        return Sharing(self.pages, self._parts, self.notices, lambda: self.transfer)

    def come_forward(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()

    def close_unasked(self) -> None:
        self._closes_unasked = True
        self.close()

    def mark_calendar(self) -> None:
        self.toolbar.mark_calendar(not self._parts.records.is_day_won(self._parts.today.date()))

    def follow_settings(self) -> None:
        self._parts.adviser.keep_odds(self._parts.preferences.current.show_odds)

    def event(self, event: QEvent) -> bool:
        kind, types = event.type(), QEvent.Type
        if kind == types.WindowActivate:
            self._controller.timekeeper.hold(Hold.INACTIVE, False)
            self.mark_calendar()
        elif kind == types.WindowDeactivate:
            self._controller.timekeeper.hold(Hold.INACTIVE, True)
        elif kind == types.WindowStateChange:
            self._controller.timekeeper.hold(Hold.MINIMISED, self.isMinimized())
            self.commands[Command.FULL_SCREEN].setChecked(self.isFullScreen())
        elif kind == types.LanguageChange:
            self._retranslate()
            self.pages.remake()
        elif kind == types.FontChange:
            self._fit_text()
            self.pages.remake()
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.toolbar.fit_words(self.width())
        if text_scale(self.size()) != self._scale:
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
            self.pages.back_to_game()
            self.pane.close()

    def _handlers(self) -> Handlers:
        controller = self._controller
        return {
            Command.BACK: self.pages.back,
            Command.NEW: lambda: self._at_the_table(controller.new_game),
            Command.RESTART: controller.restart,
            Command.DAILY: lambda: self._at_the_table(
                lambda: controller.open_daily(self._parts.today.date())
            ),
            Command.CALENDAR: lambda: self.navigation.show_calendar(),
            Command.OPEN: lambda: self.sharing.ask_what_to_open(),
            Command.SAVE_AS: lambda: self.sharing.ask_file_to_save(),
            Command.COPY: lambda: self.sharing.copy(),
            Command.COPY_POSITION: lambda: self.sharing.copy_position(),
            Command.PASTE: lambda: self.sharing.paste(),
            Command.EXPORT: lambda: self.transfer.ask_to_export(),
            Command.IMPORT: lambda: self.transfer.ask_to_import(),
            Command.PAUSE: lambda: controller.set_paused(not controller.is_paused),
            Command.STATISTICS: lambda: self.navigation.show_statistics(),
            Command.SETTINGS: lambda: self.dialogs.show_settings(),
            Command.FULL_SCREEN: self._toggle_full_screen,
            Command.QUIT: self.close,
            Command.REVIEW: lambda: self.navigation.show_review(),
            Command.LEARN: lambda: self.navigation.show_learning(),
            Command.FIRST_LESSON: lambda: self.navigation.show_first_lesson(),
            Command.WINNING_MOVE: lambda: self._parts.assistance.show_winning_move(),
            Command.CHECK: lambda: self._parts.assistance.check(),
            Command.RULES: lambda: self.dialogs.show_rules(),
            Command.KEYS: lambda: self.dialogs.show_keys(self.commands),
            Command.ABOUT: lambda: self.dialogs.show_about(),
        }

    def _at_the_table(self, act: Callable[[], None]) -> None:
        self.pages.back_to_game()
        act()

    def _follow_page(self) -> None:
        """Give the clock, the commands and the bars to the page that is about to show."""
        page = self.pages.current
        self._controller.timekeeper.hold(Hold.PAGE, page is not None)
        self._table_commands.setEnabled(page is None)
        self.commands[Command.BACK].setEnabled(page is not None)
        self.toolbar.show_page(page.name if page else "", page.commands if page else {})
        self._fill_menus()
        self._set_title()

    def _tell_on_page(self, kind: Notice, message: Message) -> None:
        """Lasting trouble also waits at the table, but a note is said once."""
        if self.pages.current:
            self.page_note.say(kind, message)
            self.notices.banners.hide(Notice.NOTE, Notice.PROBLEM)

    def _enable_actions(self) -> None:
        controller, session = self._controller, self._controller.session
        for peek in (Command.WINNING_MOVE, Command.CHECK):
            self.commands[peek].setEnabled(controller.is_playable)
        self.commands[Command.PAUSE].setEnabled(not session.is_over)
        self.commands[Command.PAUSE].setChecked(controller.is_paused)
        # A held key stops at the deal, and does not run on into the game before.
        self.commands[Command.UNDO].setAutoRepeat(not controller.can_go_back)

    def _follow_win(self) -> None:
        if self._controller.session.is_over:
            self.mark_calendar()

    def _escape(self) -> None:
        had_banner = self.notices.dismiss()
        self._parts.adviser.stop()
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
        self.commands |= actions.create_actions(self, (Command.NEXT_GAME, Command.PEEKING))
        self.commands[Command.NEXT_GAME].setMenu(self.next_game)
        self.menus: list[QMenu] = []
        for _ in actions.MENUS:
            self.menus.append(self.menuBar().addMenu(""))
            self.menus[-1].aboutToShow.connect(self.table.pointer.end_gesture)
        self._fill_menus()
        self.toolbar = Toolbar(self, self.commands)
        self.toolbar.new_game.setMenu(self.next_game)
        self.addToolBar(self.toolbar)

    def _fill_menus(self) -> None:
        offered = {**self.commands, **(self.pages.current.commands if self.pages.current else {})}
        for menu, commands in zip(self.menus, actions.MENUS, strict=True):
            menu.clear()
            for command in commands:
                if command:
                    menu.addAction(offered[command])
                else:
                    menu.addSeparator()

    def _set_title(self) -> None:
        page = self.pages.current
        self.setWindowTitle(f"{page.name} — Kapall" if page else "Kapall")

    def _fit_text(self) -> None:
        self._scale = text_scale(self.size())
        self.toolbar.fit_words(self.width())
        self.status.set_scale(self._scale)
        self.notices.banners.rebuild(self._scale)

    def _restore_size(self) -> None:
        stored = QByteArray.fromBase64(self._parts.preferences.current.geometry.encode())
        if not self.restoreGeometry(stored):
            self.resize(PREFERRED.boundedTo(self.screen().availableSize() * 0.9))

    def _retranslate(self) -> None:
        self._set_title()
        self.table.setAccessibleName(translate("Spoken", "Card table"))
        actions.retranslate(self.commands)
        for menu, title in zip(self.menus, actions.menu_titles(), strict=True):
            menu.setTitle(title)
        self.mark_calendar()
        self._fit_text()
        self.status.refresh()
        self.table.redraw_marks()
