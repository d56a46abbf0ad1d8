"""A small line chart of one figure over the latest wins."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from kapall_qt.text.language import translate


class Chart(QWidget):
    def __init__(self, title: str, label_of: Callable[[int], str]) -> None:
        super().__init__()
        self._title, self._label_of = title, label_of
        self.values: Sequence[int] = ()
        self.setAccessibleName(title)
        self.setMinimumSize(220, 110)

    def plot(self, values: Sequence[int]) -> None:
        self.values = values
        self.setAccessibleDescription(", ".join(map(self._label_of, values[-10:])))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, line = self.palette(), self.fontMetrics().height()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(palette.base())
            painter.drawRoundedRect(self.rect(), 8, 8)
            painter.setPen(palette.text().color())
            painter.drawText(12, line + 4, self._title)
            painter.setPen(palette.placeholderText().color())
            if self.values:
                self._paint_values(
                    painter, QRectF(self.rect()).adjusted(12, 2 * line + 4, -16, -line)
                )
            else:
                empty = translate("Statistics", "No wins yet")
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, empty)

    def _paint_values(self, painter: QPainter, area: QRectF) -> None:
        low, high, metrics = min(self.values), max(self.values), self.fontMetrics()
        labels_left = area.left()
        area.setLeft(labels_left + metrics.horizontalAdvance(self._label_of(high)) + 12)

        def height_of(value: int) -> float:
            share = (value - low) / (high - low) if high > low else 0.5
            return area.bottom() - share * area.height()

        quiet, accent = painter.pen().color(), self.palette().highlight().color()
        for value in {low, high}:
            y = height_of(value)
            painter.setPen(quiet)
            painter.drawText(QPointF(labels_left, y + metrics.ascent() / 2), self._label_of(value))
            painter.setPen(QColor(128, 128, 128, 60))
            painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y))
        step = area.width() / max(len(self.values) - 1, 1)
        points = [QPointF(area.left() + i * step, height_of(v)) for i, v in enumerate(self.values)]
        painter.setPen(QPen(accent, 1.6))
        painter.drawPolyline(QPolygonF(points))
        for point, value in zip(points, self.values, strict=True):
            painter.setBrush(QColor("#ffc531") if value == low else accent)
            radius = 4 if value == low else 1.6
            painter.drawEllipse(point, radius, radius)
