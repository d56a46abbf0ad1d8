"""A small chart of one figure over the latest games: each game's value, and a running mean."""

from collections.abc import Callable, Sequence
from statistics import fmean

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from kapall_qt.text.language import translate
from kapall_qt.ui.common.labels import scaled_font
from kapall_qt.ui.common.panels import faded, inks_of, paint_panel

LEAST_FOR_A_TREND = 4
_LONGEST_MEAN = 30


class TrendChart(QWidget):
    def __init__(
        self, title: str, label_of: Callable[[float], str], *, is_rate: bool = False
    ) -> None:
        super().__init__()
        self._title, self._label_of, self._is_rate = title, label_of, is_rate
        self.values: Sequence[float] = ()
        self.summary = ""
        self._means: list[float] = []
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMinimumSize(190, 9 * self.fontMetrics().height())

    def plot(self, values: Sequence[float], too_few: str) -> None:
        """Oldest first."""
        self.values, self._means, self.summary = values, [], too_few
        if len(values) >= LEAST_FOR_A_TREND:
            span = min(max(len(values) // 3, 2), _LONGEST_MEAN)
            self._means = [fmean(values[i : i + span]) for i in range(len(values) - span + 1)]
            first, last = self._label_of(self._means[0]), self._label_of(self._means[-1])
            text = translate("Statistics", "From {first} to {last}")
            if first == last:
                text = translate("Statistics", "Steady at {last}")
            self.summary = text.format(first=first, last=last)
        self.setAccessibleName(f"{self._title}: {self.summary}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        inks, line = inks_of(self), self.fontMetrics().height()
        area = QRectF(self.rect()).adjusted(14, 9, -14, -0.9 * line)
        with QPainter(self) as painter:
            paint_panel(painter, self)
            painter.setPen(inks.quiet)
            painter.drawText(area, Qt.TextFlag.TextDontClip, self._title)
            if not self._means:
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(area.adjusted(0, line, 0, 0), flags, self.summary)
                return
            self._paint_values(painter, area.adjusted(0, 3.1 * line, 0, 0))
            painter.setPen(inks.text)
            painter.setFont(scaled_font(1.15, bold=True))
            painter.drawText(area.adjusted(0, line, 0, 0), Qt.TextFlag.TextDontClip, self.summary)

    def _paint_values(self, painter: QPainter, area: QRectF) -> None:
        inks, metrics = inks_of(self), self.fontMetrics()
        low, high = (0, 1) if self._is_rate else (min(self.values), max(self.values))
        labels_left = area.left()
        widest = max(metrics.horizontalAdvance(self._label_of(end)) for end in (low, high))
        area.setLeft(labels_left + widest + 10)

        def point(index: float, value: float) -> QPointF:
            share = (value - low) / (high - low) if high > low else 0.5
            x = area.left() + index / (len(self.values) - 1) * area.width()
            return QPointF(x, area.bottom() - share * area.height())

        for value in {low, high}:
            y = point(0, value).y()
            painter.setPen(inks.quiet)
            painter.drawText(
                QPointF(labels_left, y + metrics.capHeight() / 2), self._label_of(value)
            )
            painter.setPen(inks.faint)
            painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y))
        stretch = (len(self.values) - 1) / (len(self._means) - 1)
        means = [point(index * stretch, mean) for index, mean in enumerate(self._means)]
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(faded(inks.green, 40 if self._is_rate else 90))
        if self._is_rate:
            painter.drawPolygon(QPolygonF([area.bottomLeft(), *means, area.bottomRight()]))
        else:
            for index, value in enumerate(self.values):
                painter.drawEllipse(point(index, value), 2, 2)
        painter.setPen(
            QPen(inks.green, 2.4, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
        )
        painter.drawPolyline(QPolygonF(means))
        painter.setBrush(inks.green)
        painter.drawEllipse(means[-1], 3, 3)
