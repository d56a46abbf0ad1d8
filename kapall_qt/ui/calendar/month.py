"""A month of daily deals at a glance."""

from datetime import date
from enum import Enum, auto

from PySide6.QtCore import QDate, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget

from kapall_qt.storage.history import Entry, Outcome
from kapall_qt.ui.common.labels import scaled_font
from kapall_qt.ui.common.panels import Inks, faded, inks_of

Align = Qt.AlignmentFlag


class DayState(Enum):
    WON = auto()
    BEGUN = auto()
    MISSED = auto()
    WAITING = auto()  # today, not yet begun
    TO_COME = auto()


def best_win(games: list[Entry]) -> Entry | None:
    wins = (game for game in games if game.outcome is Outcome.WON)
    return min(wins, key=lambda game: game.moves - (game.par or 0), default=None)


def day_of(day: QDate) -> date:
    return date(day.year(), day.month(), day.day())


def paint_day_tile(painter: QPainter, tile: QRectF, state: DayState, inks: Inks) -> None:
    """Filled, dashed or plain, so that the states differ without their colours too."""
    clear = QColor(0, 0, 0, 0)
    fill, edge = {
        DayState.WON: (inks.green, clear),
        DayState.BEGUN: (faded(inks.amber, 45), inks.amber),
        DayState.MISSED: (faded(inks.text, 22), clear),
        DayState.WAITING: (faded(inks.green, 40), clear),
        DayState.TO_COME: (clear, clear),
    }[state]
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(edge, 1.5, Qt.PenStyle.DashLine))
    painter.setBrush(fill)
    painter.drawRoundedRect(tile, min(tile.height() / 4, 8), min(tile.height() / 4, 8))


class Month(QCalendarWidget):
    def __init__(self, today: date) -> None:
        super().__init__()
        self.games: dict[date, list[Entry]] = {}
        self.setNavigationBarVisible(False)
        self.setDateEditEnabled(False)
        self.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
        plain = QTextCharFormat()
        plain.setBackground(self.palette().base())
        plain.setForeground(inks_of(self).quiet)
        self.setHeaderTextFormat(plain)
        for weekday in Qt.DayOfWeek:
            self.setWeekdayTextFormat(weekday, plain)
        self.set_today(today)
        self.setSelectedDate(self.maximumDate())

    @property
    def day(self) -> date:
        return day_of(self.selectedDate())

    def set_today(self, today: date) -> None:
        self._today = today
        self.setMaximumDate(QDate(today.year, today.month, today.day))

    def show_games(self, games: list[Entry]) -> None:
        self.games = {}
        for game in games:
            if game.daily:
                self.games.setdefault(game.daily, []).append(game)
        self.updateCells()

    def state_of(self, day: date) -> DayState:
        if games := self.games.get(day):
            return DayState.WON if best_win(games) else DayState.BEGUN
        if day == self._today:
            return DayState.WAITING
        return DayState.MISSED if day < self._today else DayState.TO_COME

    def paintCell(self, painter: QPainter, rect: QRect, day: QDate) -> None:
        painter.save()
        painter.fillRect(rect, self.palette().base())
        if day.month() == self.monthShown():
            self._paint_day(painter, QRectF(rect).adjusted(4, 4, -4, -4), day_of(day))
        else:
            painter.setPen(faded(inks_of(self).text, 50))
            painter.drawText(rect, Align.AlignCenter, str(day.day()))
        painter.restore()

    def _paint_day(self, painter: QPainter, tile: QRectF, day: date) -> None:
        inks, state, line = inks_of(self), self.state_of(day), self.fontMetrics().height()
        paint_day_tile(painter, tile, state, inks)
        if day == self.day:
            painter.setPen(QPen(inks.text, 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(tile.adjusted(-2.5, -2.5, 2.5, 2.5), 10, 10)
        colours = {DayState.WON: inks.on_ink, DayState.TO_COME: faded(inks.text, 90)}
        painter.setPen(colours.get(state, inks.text))
        win = best_win(self.games.get(day, []))
        if win and tile.height() > 2 * line:
            painter.setFont(scaled_font(0.85))
            against_par = f"{win.moves}/{win.par}" if win.par else str(win.moves)
            below = QRectF(tile.left(), tile.center().y() + 0.1 * line, tile.width(), line)
            painter.drawText(below, Align.AlignCenter, against_par)
            tile = tile.translated(0, -0.45 * line)
        painter.setFont(scaled_font(1.2, bold=state is DayState.WON or day == self._today))
        painter.drawText(tile, Align.AlignCenter, str(day.day))
