"""The main window's toolbar, and its menu for the next game."""

from collections.abc import Iterable
from typing import Any

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QAction, QFont, QFontMetrics
from PySide6.QtWidgets import QMenu, QSizePolicy, QToolBar, QToolButton, QWidget

from kapall_qt.control.preferences import Preferences
from kapall_qt.game.position import DRAW_COUNTS, Rules
from kapall_qt.game.session import DealKind
from kapall_qt.text.language import translate
from kapall_qt.text.wording import kind_name, rules_name
from kapall_qt.ui.common.theme import ICON_SIZE, changes_look, line_icon
from kapall_qt.ui.pane.commands import TOOLBAR, TOOLBAR_END, Actions, Command, specs


class Toolbar(QToolBar):
    def __init__(self, window: QWidget, actions: Actions) -> None:
        super().__init__(window, movable=False, iconSize=QSize(ICON_SIZE, ICON_SIZE))
        self._actions = actions
        self.marks_calendar = False
        self.toggleViewAction().setVisible(False)
        # Fetching Qt's own button would make PySide set up every widget class, which is slow.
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

    def event(self, event: QEvent) -> bool:
        if changes_look(event) and self.isVisible():
            self.draw_icons()
        return super().event(event)

    def fit_words(self, width: int) -> None:
        """The buttons at the far end give theirs up first."""
        start, end = ([self._actions[c] for c in group if c] for group in (TOOLBAR, TOOLBAR_END))
        room, metrics = width - len(start + end) * (ICON_SIZE + 20) - 50, QFontMetrics(QFont())

        def fits(actions: list[QAction]) -> bool:
            return sum(metrics.horizontalAdvance(a.iconText()) for a in actions) < room

        priority, style = QAction.Priority, Qt.ToolButtonStyle
        end_priority = priority.NormalPriority if fits(start + end) else priority.LowPriority
        for action in end:
            action.setPriority(end_priority)
        self.setToolButtonStyle(
            style.ToolButtonTextBesideIcon if fits(start) else style.ToolButtonIconOnly
        )

    def mark_calendar(self, is_marked: bool) -> None:
        """It has a dot while today's deal is not won."""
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


class NextGameMenu(QMenu):
    chosen = Signal(object)  # the settings to change, as a dict

    def __init__(self, parent: QWidget, preferences: Preferences) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self.aboutToShow.connect(self._fill)

    def _fill(self) -> None:
        settings = self._preferences.current
        self.clear()
        self._add_group("draw", {draw: rules_name(Rules(draw)) for draw in DRAW_COUNTS})
        self.addSeparator()
        if settings.rules.passes is None:
            self._add_group("deals", {kind.value: kind_name(kind) for kind in DealKind})
        else:
            note = translate("Settings", "With limited passes, deals are random.")
            self.addAction(note).setEnabled(False)

    def _add_group(self, setting: str, names: dict[Any, str]) -> None:
        from PySide6.QtGui import QActionGroup

        group = None
        for value, name in names.items():
            action = self.addAction(name)
            group = group or QActionGroup(action)  # so that it goes when the menu is cleared
            group.addAction(action)
            action.setCheckable(True)
            action.setChecked(getattr(self._preferences.current, setting) == value)
            action.triggered.connect(
                lambda _=False, value=value: self.chosen.emit({setting: value})
            )
