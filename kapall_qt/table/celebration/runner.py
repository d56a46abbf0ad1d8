"""The runner plays one celebration on a table, and takes it away when it ends."""

import math

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QWidget

from kapall_qt.table.celebration import Celebration
from kapall_qt.table.celebration.show import Show
from kapall_qt.table.scene import TableScene

_Type = QEvent.Type
_INPUT = (_Type.KeyPress, _Type.MouseButtonPress, _Type.TouchBegin, _Type.Wheel)


class Runner(QObject):
    def __init__(self, table: QWidget, scene: TableScene) -> None:
        super().__init__(table)
        self._table, self._scene = table, scene
        self.kind: Celebration | None = None
        self._show: Show | None = None
        self._start = 0.0
        table.installEventFilter(self)

    def start(self, kind: Celebration | None) -> None:
        """Nothing starts with the motion off, out of sight, or during another celebration."""
        if self.kind or not (self._scene.look.pace and self._table.isVisible()):
            return
        self.kind = kind or Celebration.NORTHERN_LIGHTS
        self._start = self._scene.ticker.now()
        self._scene.ticker.run(self._advance)
        self._table.window().windowHandle().installEventFilter(self)

    def end(self) -> None:
        if self.kind:
            self._table.window().windowHandle().removeEventFilter(self)
        if self._show and self._show.scene():
            self._scene.removeItem(self._show)
            self._scene.felt_is_covered = False
            self._scene.hide_cards(False)
        self._show = self.kind = None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Any input to the window ends a celebration, and so does hiding the table."""
        if event.type() in _INPUT or event.type() == _Type.Hide:
            self.end()
        return False

    def _advance(self, now: float) -> bool:
        """Loading a show takes a frame, and so does adding it, which repaints the whole table."""
        if not self.kind:
            return False
        if not self._show:
            self._show = _show_of(self.kind)(self._scene)
            return True
        if not self._show.scene():
            self._scene.addItem(self._show)
            self._scene.hide_cards(True)
        # The whole pace would make a fast show frantic and a slow one tedious.
        seconds = (now - self._start) / math.sqrt(self._scene.look.pace)
        if seconds < self._show.seconds:
            self._show.advance_to(seconds)
        else:
            self.end()
        return self.kind is not None


def _show_of(kind: Celebration) -> type[Show]:
    match kind:
        case Celebration.BOUNCING_CARDS:
            from kapall_qt.table.celebration.bouncing_cards import BouncingCards

            return BouncingCards
        case Celebration.NORTHERN_LIGHTS:
            from kapall_qt.table.celebration.northern_lights import NorthernLights

            return NorthernLights
        case Celebration.FIREWORKS:
            from kapall_qt.table.celebration.fireworks import Fireworks

            return Fireworks
