"""The chance of winning over a game, with its key moments. A click or a drag goes to a move."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QLinearGradient,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
    QPolygonF,
)
from PySide6.QtWidgets import QWidget

from kapall_qt.review.findings import KeyMoment, ReviewedGame
from kapall_qt.table.art import clear_pixmap
from kapall_qt.text.language import translate
from kapall_qt.text.wording import percent
from kapall_qt.ui.common.labels import scaled_font
from kapall_qt.ui.common.panels import Inks, faded, inks_of, paint_panel

Align = Qt.AlignmentFlag
_SNAP_PIXELS = 7


def moment_ink(moment: KeyMoment, inks: Inks) -> QColor:
    return {
        KeyMoment.MISTAKE: inks.red,
        KeyMoment.DOUBTFUL: inks.amber,
        KeyMoment.TAKEN_BACK: inks.quiet,
        KeyMoment.MOVES_LOST: inks.violet,
    }.get(moment, inks.blue)


class OddsGraph(QWidget):
    chosen = Signal(int)

    def __init__(self, game: ReviewedGame) -> None:
        super().__init__()
        self.number = 0
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setMinimumHeight(4 * self.fontMetrics().height())
        self.setAccessibleName(translate("Review", "Chance of winning, from the cards seen"))
        self.plot(game)

    def plot(self, game: ReviewedGame) -> None:
        self._game, self.values = game, game.analysis.odds
        if game.last > game.length:
            self.values += (0.0,)  # Giving up loses all that was left.
        self._drawn = QPixmap()
        self.update()

    def point_at(self, number: int) -> None:
        self.number = number
        self.update()

    def place_of(self, number: int) -> QPointF:
        area = self._area
        value = self.values[number] if number < len(self.values) else 0.5
        x = area.left() + area.width() * number / max(self._game.last, 1)
        return QPointF(x, area.bottom() - value * area.height())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        x = event.position().x()
        distances = {
            number: abs(self.place_of(number).x() - x) for number in self._game.key_moments()
        }
        nearest = min(distances, key=distances.__getitem__, default=None)
        if nearest is not None and distances[nearest] <= _SNAP_PIXELS:
            self.chosen.emit(nearest)
        else:
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        share = (event.position().x() - self._area.left()) / self._area.width()
        self.chosen.emit(round(min(max(share, 0), 1) * self._game.last))

    def changeEvent(self, event: QEvent) -> None:
        self._drawn = QPixmap()  # It has the old colours and font.
        super().changeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        if self._drawn.size() != self.size() * ratio:  # Only the cursor changes as one browses.
            self._drawn = clear_pixmap(*(self.size() * ratio).toTuple())
            self._drawn.setDevicePixelRatio(ratio)
            with QPainter(self._drawn) as painter:
                painter.setFont(self.font())
                self._paint_graph(painter)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._drawn)
            self._paint_cursor(painter)

    @property
    def _unit(self) -> float:
        """Return a length that is about a pixel at the usual size of text."""
        return self.fontMetrics().height() / 14

    @property
    def _area(self) -> QRectF:
        metrics = self.fontMetrics()
        left = metrics.horizontalAdvance(percent(1)) + 20
        return QRectF(self.rect()).adjusted(
            left, metrics.height() + 14, -16 * self._unit, -12 * self._unit
        )

    def _paint_graph(self, painter: QPainter) -> None:
        inks, area, game = inks_of(self), self._area, self._game
        paint_panel(painter, self)
        painter.setPen(inks.quiet)
        if game.solution_from is None:  # The solution has a title of its own.
            title = translate("Review", "Chance of winning")
            painter.drawText(QPointF(9, self.fontMetrics().ascent() + 6), title)
        painter.setFont(scaled_font(0.85, of=self))
        for value in (0, 0.5, 1) if area.height() > 50 else (0, 1):
            y = area.bottom() - value * area.height()
            painter.setPen(inks.faint)
            painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y))
            painter.setPen(inks.quiet)
            label = QRectF(0, y - 20, area.left() - 8, 40)
            painter.drawText(label, Align.AlignRight | Align.AlignVCenter, percent(value))
        if game.solution_from is not None:
            self._paint_solution(painter, game.solution_from)
        self._paint_line(painter)
        for detour in game.detours:
            first, last = (self.place_of(each).x() for each in (detour.move, detour.last_move))
            painter.setPen(QPen(inks.violet, 3 * self._unit, c=Qt.PenCapStyle.RoundCap))
            painter.drawLine(QPointF(first, area.bottom()), QPointF(last, area.bottom()))
        for number, moment in game.key_moments().items():
            self._paint_moment(painter, number, moment)

    def _paint_solution(self, painter: QPainter, first: int) -> None:
        band, ink, text = self._area, inks_of(self).green, translate("Review", "The solver’s win")
        band.setLeft(self.place_of(first).x())
        painter.fillRect(band, faded(ink, 30))
        painter.setPen(ink)
        painter.drawText(
            QRectF(0, 0, band.right(), band.top() - 5), Align.AlignRight | Align.AlignBottom, text
        )

    def _paint_line(self, painter: QPainter) -> None:
        inks, area = inks_of(self), self._area
        stride = max(len(self.values) // self.width(), 1)
        heights = self.values[::stride]
        points = [
            self.place_of(index * stride)
            for index in range(len(heights))
            if heights[index - 1 : index + 2] != (heights[index],) * 3  # most moves change nothing
        ]
        if not points:
            return
        glow = QLinearGradient(area.topLeft(), area.bottomLeft())
        glow.setColorAt(0, faded(inks.green, 110))
        glow.setColorAt(1, faded(inks.green, 15))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(glow)
        painter.drawPolygon(
            QPolygonF([area.bottomLeft(), *points, QPointF(points[-1].x(), area.bottom())])
        )
        painter.setPen(
            QPen(
                inks.green, 2.2 * self._unit, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin
            )
        )
        painter.drawPolyline(QPolygonF(points))

    def _paint_moment(self, painter: QPainter, number: int, moment: KeyMoment) -> None:
        """A mistake is a disc, any other costly move a small one, and luck a diamond."""
        ink, centre = moment_ink(moment, inks_of(self)), self.place_of(number)
        if self._game.mistake(number):
            painter.setPen(QPen(ink, 3 * self._unit, c=Qt.PenCapStyle.RoundCap))
            painter.drawLine(self.place_of(number - 1), centre)
        painter.save()
        painter.translate(centre)
        painter.scale(self._unit, self._unit)
        painter.setPen(QPen(self.palette().base(), 1.5))
        painter.setBrush(ink)
        if moment is KeyMoment.MISTAKE:
            painter.drawEllipse(QPointF(), 6.5, 6.5)
        elif moment not in (KeyMoment.GOOD_LUCK, KeyMoment.BAD_LUCK):
            painter.drawEllipse(QPointF(), 4.5, 4.5)
        else:
            corners = [QPointF(0, -7), QPointF(6, 0), QPointF(0, 7), QPointF(-6, 0)]
            painter.drawPolygon(QPolygonF(corners))
        painter.restore()

    def _paint_cursor(self, painter: QPainter) -> None:
        inks, area, place = inks_of(self), self._area, self.place_of(self.number)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(inks.quiet, 1.2))
        painter.drawLine(QPointF(place.x(), area.top() - 3), QPointF(place.x(), area.bottom() + 3))
        if self.number < len(self.values):
            painter.setPen(QPen(inks.text, 2))
            painter.drawEllipse(place, 7.5 * self._unit, 7.5 * self._unit)
