"""The menu on the New game button: the draw, and the kind of deal."""

from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from kapall_qt.control.preferences import Preferences
from kapall_qt.game.position import DRAW_COUNTS, Rules
from kapall_qt.game.session import DealKind
from kapall_qt.text.language import translate
from kapall_qt.text.wording import kind_name, rules_name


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
