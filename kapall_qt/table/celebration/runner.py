"""The runner plays one celebration on a table, and takes it away when it ends."""

import math

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QWidget

from kapall_qt.table.celebration import Celebration
from kapall_qt.table.celebration.northern_lights import NorthernLights
from kapall_qt.table.scene import TableScene

_Type = QEvent.Type
_INPUT = (_Type.KeyPress, _Type.MouseButtonPress, _Type.TouchBegin, _Type.Wheel)


class Runner(QObject):
    def __init__(self, table: QWidget, scene: TableScene) -> None:
        super().__init__(table)
        self._table, self._scene = table, scene
        self.kind: Celebration | None = None
        self._show: NorthernLights | None = None
        self._start = 0.0
        table.installEventFilter(self)

    def start(self, kind: Celebration | None) -> None:
        """Nothing starts with the motion off, out of sight, or during another celebration."""
        if self._show or not (self._scene.look.pace and self._table.isVisible()):
            return
        self.kind = kind or Celebration.NORTHERN_LIGHTS
        self._show, self._start = NorthernLights(self._scene), self._scene.ticker.now()
        self._scene.addItem(self._show)
        self._scene.hide_cards(True)
        self._scene.ticker.run(self._advance)
        self._table.window().windowHandle().installEventFilter(self)

    def end(self) -> None:
        if show := self._show:
            self._show = self.kind = None
            self._table.window().windowHandle().removeEventFilter(self)
            self._scene.removeItem(show)
            self._scene.felt_is_covered = False
            self._scene.hide_cards(False)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Any input to the window ends a celebration, and so does hiding the table."""
        if event.type() in _INPUT or event.type() == _Type.Hide:
            self.end()
        return False

    def _advance(self, now: float) -> bool:
        # The whole pace would make a fast show frantic and a slow one tedious.
        seconds = (now - self._start) / math.sqrt(self._scene.look.pace or 1)
        if self._show and not self._show.advance_to(seconds):
            self.end()
        return self._show is not None
