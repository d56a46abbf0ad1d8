"""The main window: the table, with its menus, toolbar and status bar."""

from collections.abc import Callable, Iterable
from datetime import date
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QEvent, QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow, QMenu, QSizePolicy, QToolBar, QWidget

from kapall_qt.control.coach import Coach
from kapall_qt.control.controller import Controller
from kapall_qt.control.timekeeper import Hold
from kapall_qt.game.automatic import safe_move
from kapall_qt.table.play_table import PlayTable
from kapall_qt.text.language import translate
from kapall_qt.ui.common.icons import ICON_SIZE, line_icon
from kapall_qt.ui.messages.notices import Notices
from kapall_qt.ui.window import actions
from kapall_qt.ui.window.actions import Command
from kapall_qt.ui.window.commentary import Commentary
from kapall_qt.ui.window.status_bar import StatusBar

if TYPE_CHECKING:
    from kapall_qt.ui.window.dialogs import Dialogs

SMALLEST = QSize(640, 480)
PREFERRED = QSize(1120, 820)


class MainWindow(QMainWindow):
    def __init__(self, controller: Controller, coach: Coach) -> None:
        super().__init__()
        self._controller, self._coach = controller, coach
        self.commands = actions.create_actions(self)
        # First, so that whoever hears of a change next finds the actions up to date.
        controller.changed.connect(self._enable_actions)
        controller.status_changed.connect(self._enable_actions)
        self.table = PlayTable(controller)
        self.status = StatusBar(controller)
        self.commentary = Commentary(controller, self.table)
        self.notices = Notices(controller, coach, self.table, self.commands)
        controller.changed.connect(coach.reset)
        controller.preferences.changed.connect(coach.reset)
        controller.preferences.changed.connect(self.status.refresh)
        self.setCentralWidget(self.table)
        self.setStatusBar(self.status)
        self.menus = [self._new_menu(commands) for commands in actions.MENUS]
        self.toolbar = self._new_toolbar()
        for command, act in self._handlers().items():
            self.commands[command].triggered.connect(lambda _=False, act=act: self._run(act))
        self.addActions(list(self.commands.values()))
        self.setAcceptDrops(True)
        self.setMinimumSize(SMALLEST)
        self._restore_size()
        self._draw_icons()
        self._retranslate()
        self.table.setFocus()

    @cached_property
    def dialogs(self) -> "Dialogs":
        from kapall_qt.ui.window.dialogs import Dialogs

        return Dialogs(self, self._controller, self._coach, self.notices)

    def come_forward(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()

    def event(self, event: QEvent) -> bool:
        kind, types = event.type(), QEvent.Type
        if kind == types.UpdateRequest:
            self.table.view.note_moved_cards()
        elif kind in (types.WindowBlocked, types.WindowUnblocked):
            self._controller.timekeeper.hold(Hold.BEHIND_DIALOG, kind == types.WindowBlocked)
        elif kind == types.WindowStateChange:
            self._controller.timekeeper.hold(Hold.MINIMISED, self.isMinimized())
            self.commands[Command.FULL_SCREEN].setChecked(self.isFullScreen())
        elif kind == types.WindowDeactivate:
            self.table.pointer.cancel()
        elif kind == types.LanguageChange:
            self._retranslate()
        elif kind in (types.PaletteChange, types.DevicePixelRatioChange) and self.isVisible():
            self._draw_icons()
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_toolbar()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()[:1]):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.dialogs.load_file(event.mimeData().urls()[0].toLocalFile())

    def closeEvent(self, event: QCloseEvent) -> None:
        self._controller.timekeeper.hold(Hold.CLOSED, True)
        self._controller.preferences.update(geometry=self.saveGeometry().toBase64().toStdString())
        self.dialogs.close_all()
        self._coach.close()
        self.commentary.close()

    def _handlers(self) -> dict[Command, Callable[[], object]]:
        controller, coach = self._controller, self._coach
        return {
            Command.NEW: controller.new_game,
            Command.RESTART: controller.restart,
            Command.DAILY: lambda: controller.open_daily(date.today()),
            Command.OPEN_DEAL: lambda: self.dialogs.ask_deal(),
            Command.OPEN_FILE: lambda: self.dialogs.ask_file_to_open(),
            Command.SAVE_AS: lambda: self.dialogs.ask_file_to_save(),
            Command.PAUSE: lambda: controller.set_paused(not controller.is_paused),
            Command.STATISTICS: lambda: self.dialogs.show_statistics(),
            Command.SETTINGS: lambda: self.dialogs.show_settings(),
            Command.FULL_SCREEN: self._toggle_full_screen,
            Command.QUIT: self.close,
            Command.UNDO: controller.undo,
            Command.REDO: controller.redo,
            Command.SEND_UP: controller.send_up_safe_cards,
            Command.FINISH: controller.finish,
            Command.HINT: coach.hint,
            Command.SHOW_MOVES: coach.show_moves,
            Command.CHECK: coach.check,
            Command.REWIND: coach.rewind,
            Command.SOLUTION: coach.show_solution,
            Command.RULES: lambda: self.dialogs.show_rules(),
            Command.KEYS: lambda: self.dialogs.show_keys(self.commands),
            Command.ABOUT: lambda: self.dialogs.show_about(),
        }

    def _run(self, act: Callable[[], object]) -> None:
        self.table.let_go()
        act()

    def _enable_actions(self) -> None:
        controller, session = self._controller, self._controller.session
        playable = controller.is_playable
        advice = (Command.HINT, Command.SHOW_MOVES, Command.CHECK, Command.SOLUTION)
        enabled = dict.fromkeys(advice, playable) | {
            Command.UNDO: playable and session.can_undo,
            Command.REWIND: playable and session.can_undo,
            Command.REDO: playable and session.can_redo,
            Command.SEND_UP: playable and safe_move(session.position) is not None,
            Command.FINISH: controller.can_finish,
            Command.PAUSE: not session.is_over,
        }
        for command, is_enabled in enabled.items():
            self.commands[command].setEnabled(is_enabled)
        self.commands[Command.PAUSE].setChecked(controller.is_paused)

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _new_menu(self, commands: Iterable[Command | None]) -> QMenu:
        menu = self.menuBar().addMenu("")
        self._fill(menu, commands)
        return menu

    def _new_toolbar(self) -> QToolBar:
        toolbar = QToolBar(self, movable=False, iconSize=QSize(ICON_SIZE, ICON_SIZE))
        toolbar.toggleViewAction().setVisible(False)
        spring = QWidget()
        spring.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self._fill(toolbar, actions.TOOLBAR)
        toolbar.addWidget(spring)
        self._fill(toolbar, actions.TOOLBAR_END)
        self.addToolBar(toolbar)
        return toolbar

    def _fill(self, holder: QMenu | QToolBar, commands: Iterable[Command | None]) -> None:
        for command in commands:
            if command:
                holder.addAction(self.commands[command])
            else:
                holder.addSeparator()

    def _fit_toolbar(self) -> None:
        """Words beside the icons where they fit."""
        shown = [self.commands[c] for c in (*actions.TOOLBAR, *actions.TOOLBAR_END) if c]
        words = sum(self.fontMetrics().horizontalAdvance(action.iconText()) for action in shown)
        fits = words + len(shown) * (ICON_SIZE + 20) + 30 < self.width()
        style = Qt.ToolButtonStyle
        self.toolbar.setToolButtonStyle(
            style.ToolButtonTextBesideIcon if fits else style.ToolButtonIconOnly
        )

    def _restore_size(self) -> None:
        stored = QByteArray.fromBase64(self._controller.preferences.current.geometry.encode())
        if not self.restoreGeometry(stored):
            self.resize(PREFERRED.boundedTo(self.screen().availableSize() * 0.92))

    def _draw_icons(self) -> None:
        for command, spec in actions.specs().items():
            if spec.icon:
                self.commands[command].setIcon(line_icon(spec.icon, self))

    def _retranslate(self) -> None:
        self.setWindowTitle("Kapall")
        self.table.setAccessibleName(translate("Spoken", "Card table"))
        actions.retranslate(self.commands)
        for menu, title in zip(self.menus, actions.menu_titles(), strict=True):
            menu.setTitle(title)
        self._fit_toolbar()
        self.status.refresh()
        self.notices.banners.retranslate()
        self.table.redraw_marks()
