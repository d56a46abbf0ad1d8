"""The toolbar, whose buttons show their words where there is room."""

from collections.abc import Iterable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QSizePolicy, QToolBar, QToolButton, QWidget

from kapall_qt.text.language import translate
from kapall_qt.ui.common.icons import ICON_SIZE, line_icon
from kapall_qt.ui.window.actions import TOOLBAR, TOOLBAR_END, Actions, Command, specs


class Toolbar(QToolBar):
    def __init__(self, window: QWidget, actions: Actions) -> None:
        super().__init__(window, movable=False, iconSize=QSize(ICON_SIZE, ICON_SIZE))
        self._actions = actions
        self.marks_calendar = False
        self.toggleViewAction().setVisible(False)
        # Our own button: fetching Qt's makes PySide set up every widget class, which is slow.
        self.new_game = QToolButton(self, autoRaise=True)
        self.new_game.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.new_game.setPopupMode(QToolButton.ToolButtonPopupMode.MenuButtonPopup)
        self.new_game.setDefaultAction(actions[Command.NEW])
        self.new_game.setIconSize(self.iconSize())
        self.toolButtonStyleChanged.connect(self.new_game.setToolButtonStyle)
        spring = QWidget()
        spring.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.addWidget(self.new_game)
        fill(self, actions, TOOLBAR[1:])
        self.addWidget(spring)
        fill(self, actions, TOOLBAR_END)

    def fit_words(self, width: int) -> None:
        """The buttons at the far end give theirs up first."""
        start, end = ([self._actions[c] for c in group if c] for group in (TOOLBAR, TOOLBAR_END))
        room = width - len(start + end) * (ICON_SIZE + 20) - 50

        def fits(actions: list[QAction]) -> bool:
            return sum(self.fontMetrics().horizontalAdvance(a.iconText()) for a in actions) < room

        priority, style = QAction.Priority, Qt.ToolButtonStyle
        end_priority = priority.NormalPriority if fits(start + end) else priority.LowPriority
        for action in end:
            action.setPriority(end_priority)
        self.setToolButtonStyle(
            style.ToolButtonTextBesideIcon if fits(start) else style.ToolButtonIconOnly
        )

    def mark_calendar(self, is_marked: bool) -> None:
        """With a dot, while today's deal is not won."""
        action = self._actions[Command.CALENDAR]
        if is_marked:
            action.setToolTip(translate("Action", "Calendar: today’s deal is waiting"))
        else:
            action.setToolTip(translate("Action", "Calendar: today’s deal is won"))
        if is_marked != self.marks_calendar:
            self.marks_calendar = is_marked
            action.setIcon(line_icon("calendar", self, dotted=is_marked))

    def draw_icons(self) -> None:
        for command, spec in specs().items():
            if spec.icon:
                dotted = command is Command.CALENDAR and self.marks_calendar
                self._actions[command].setIcon(line_icon(spec.icon, self, dotted=dotted))


def fill(holder: QMenu | QToolBar, actions: Actions, commands: Iterable[Command | None]) -> None:
    for command in commands:
        if command:
            holder.addAction(actions[command])
        else:
            holder.addSeparator()
