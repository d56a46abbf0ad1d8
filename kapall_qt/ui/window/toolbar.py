"""The main window's toolbar, and its menu for the next game."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import QEvent, QObject, QSize, Qt, Signal
from PySide6.QtGui import QAction, QFont, QFontMetrics, QMouseEvent
from PySide6.QtWidgets import QMenu, QSizePolicy, QToolBar, QToolButton, QWidget

from kapall_qt.control.preferences import Preferences
from kapall_qt.game.position import DRAW_COUNTS, Rules
from kapall_qt.game.session import DealKind
from kapall_qt.text.language import translate
from kapall_qt.text.wording import kind_name, rules_name
from kapall_qt.ui.common.labels import plain_label, scaled_font
from kapall_qt.ui.common.theme import ICON_SIZE, changes_look, line_icon
from kapall_qt.ui.pane.commands import PAGES, Actions, Command, specs

_PLAY = (Command.UNDO, Command.HINT)
_CLICKS = (
    QEvent.Type.MouseButtonPress,
    QEvent.Type.MouseButtonDblClick,
    QEvent.Type.MouseButtonRelease,
)
_BURST_MS = 700  # between the clicks of one burst


class Toolbar(QToolBar):
    """What is used in every game comes first, and the pages stand at the far end."""

    def __init__(self, window: QWidget, actions: Actions) -> None:
        super().__init__(window, movable=False, iconSize=QSize(ICON_SIZE, ICON_SIZE))
        self._actions = actions
        self.marks_calendar = False
        self.toggleViewAction().setVisible(False)
        self.buttons: dict[Command, QToolButton] = {}
        self.new_game = QToolButton(self)
        self.new_game.setPopupMode(QToolButton.ToolButtonPopupMode.MenuButtonPopup)
        self.title = plain_label()
        self.title.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.title.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self._places = {Command.NEW: self._add(Command.NEW, self.new_game)}
        for command in (Command.BACK, *_PLAY):
            self._places[command] = self._add(command, QToolButton(self))
        self.addWidget(self.title)
        for command in (*PAGES, Command.SETTINGS):
            self._places[command] = self._add(command, QToolButton(self))
        self._places[Command.BACK].setVisible(False)
        self._name = ""
        self._back_clicked_at: int | None = None

    def event(self, event: QEvent) -> bool:
        if changes_look(event) and self.isVisible():
            self.draw_icons()
        return super().event(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """New game takes the place of Back, and one click too many must not deal a game."""
        if event.type() not in _CLICKS or not isinstance(event, QMouseEvent):
            return False
        last, now = self._back_clicked_at, event.timestamp()
        is_stray = watched is self.new_game and last is not None and 0 <= now - last < _BURST_MS
        self._back_clicked_at = now if is_stray or watched is not self.new_game else None
        return is_stray

    def show_page(self, name: str, commands: Mapping[Command, QAction]) -> None:
        """Offer Back and a page's own `commands`, or with no `name` those of the game."""
        self._name = name
        for command in (Command.NEW, Command.BACK):
            self.buttons[command].installEventFilter(self)
        self._places[Command.NEW].setVisible(not name)
        self._places[Command.BACK].setVisible(bool(name))
        for command in _PLAY:
            # Showing a place enables its button, so the action must have the last word.
            self._places[command].setVisible(not name or command in commands)
            button, action = self.buttons[command], commands.get(command, self._actions[command])
            action.setIcon(self._actions[command].icon())
            button.removeAction(button.defaultAction())
            button.setDefaultAction(action)
        self.fit_words(self.width())
        if layout := self.layout():
            layout.activate()

    def fit_words(self, width: int) -> None:
        """The pages' buttons give up their words first, and then Undo and Hint."""
        metrics, style = QFontMetrics(QFont()), Qt.ToolButtonStyle
        self.title.setFont(scaled_font(1, bold=True))
        # The height is fixed, so that the table keeps its size whichever buttons have words.
        self.setFixedHeight(max(ICON_SIZE, metrics.height()) + 16)
        shown = [command for command, place in self._places.items() if place.isVisible()]
        room = width - len(shown) * (ICON_SIZE + 14) - 30
        title = self.title.fontMetrics()
        self.title.setText(title.elidedText(self._name, Qt.TextElideMode.ElideRight, room))
        room -= title.horizontalAdvance(self.title.text())
        for group in ((Command.NEW, Command.BACK), _PLAY, PAGES):
            buttons = [self.buttons[command] for command in group if command in shown]
            room -= sum(metrics.horizontalAdvance(button.text()) + 8 for button in buttons)
            for button in buttons:
                button.setToolButtonStyle(
                    style.ToolButtonTextBesideIcon if room >= 0 else style.ToolButtonIconOnly
                )

    def mark_calendar(self, is_marked: bool) -> None:
        """Give the calendar's button a dot while today's deal is not won."""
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
        for command in _PLAY:
            self.buttons[command].defaultAction().setIcon(self._actions[command].icon())

    def _add(self, command: Command, button: QToolButton) -> QAction:
        """Fetching Qt's own buttons would make PySide set up every widget class, which is slow."""
        self.buttons[command] = button
        button.setAutoRaise(True)
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        button.setIconSize(self.iconSize())
        button.setDefaultAction(self._actions[command])
        return self.addWidget(button)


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
