"""The foot lies under the felt at a fixed height. It holds the status, and a message over that."""

import math

from PySide6.QtCore import QObject, QRect, QRectF, Signal
from PySide6.QtWidgets import QWidget

from kapall_qt.table.scene import TableScene

GROUND, LIGHT = "#161b21", "#f4f6f8"  # of every message on the table, and of its words


class Foot(QObject):
    """A long message rises from it over bare felt, and lifts a strip that lies below the cards."""

    resized = Signal()
    strip_toggled = Signal()
    rose = Signal()

    def __init__(self, table: QWidget, scene: TableScene) -> None:
        super().__init__(table)
        self._table, self._scene = table, scene
        self.status: QWidget | None = None  # Without it, the foot has no height.
        self.ground = GROUND
        self._rise = 0
        self._shows_strip = False

    @property
    def height(self) -> int:
        return self.status.height() if self.status else 0

    @property
    def strip_room(self) -> QRect:
        room = self._kept_for_strip
        return room if self._is_strip_beside else room.translated(0, -self._rise)

    @property
    def beside_strip(self) -> QRect:
        """Return the strip's place if it shows beside the cards, and else an empty rectangle."""
        return self._kept_for_strip if self._shows_strip and self._is_strip_beside else QRect()

    @property
    def most_rise(self) -> int:
        """Return how far a message can rise before it, or the strip on it, hides an index."""
        layout, positions = self._scene.layout, (self._scene.showing, self._scene.position)
        lowest = max((b.y + b.height for p in positions for b in layout.indices(p)), default=0)
        lifts_strip = self._shows_strip and not self._is_strip_beside
        return max(math.floor((layout.strip.y if lifts_strip else layout.height) - lowest), 0)

    def hold(self, status: QWidget) -> None:
        self.status = status
        status.setParent(self._table)
        status.show()

    def set_height(self, height: int) -> None:
        if self.status:
            self.status.setFixedHeight(height)
            self.resized.emit()

    def note_strip(self, *, shows: bool) -> None:
        if shows != self._shows_strip:
            self._shows_strip = shows
            self.strip_toggled.emit()

    def note_message(self, ground: str = GROUND, rise: int = 0) -> None:
        if self.status and ground != self.ground:
            self.ground = ground
            self.status.update()
        if rise != self._rise:
            self._rise = rise
            self.rose.emit()

    @property
    def _kept_for_strip(self) -> QRect:
        return QRectF(*self._scene.layout.strip).toRect()

    @property
    def _is_strip_beside(self) -> bool:
        return self._scene.layout.strip.y == 0
