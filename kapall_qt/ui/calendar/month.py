"""A month's grid of days, and the tiles that tell their states apart."""

from datetime import date, timedelta
from enum import Enum, auto

from PySide6.QtCore import QLocale, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QFont,
    QFontMetricsF,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QShowEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

from kapall_qt.storage.history import Outcome, PastGame
from kapall_qt.storage.medals import last_of_month
from kapall_qt.text.language import language_locale
from kapall_qt.ui.common.labels import scaled_font
from kapall_qt.ui.common.panels import Inks, faded, inks_of, paint_panel
from kapall_qt.ui.common.wheel import WheelNotches

Key = Qt.Key
CENTRE = Qt.AlignmentFlag.AlignCenter
WEEK = 7
_DAY_STEPS: dict[int, int] = {Key.Key_Left: -1, Key.Key_Right: 1, Key.Key_Up: -7, Key.Key_Down: 7}
_WIDEST_CELL = 1.7  # times its height


class DayState(Enum):
    WON = auto()
    BEGUN = auto()
    MISSED = auto()
    WAITING = auto()  # today, not yet begun
    PLAIN = auto()  # before the first game, or still to come


def best_win(games: list[PastGame]) -> PastGame | None:
    wins = (game for game in games if game.outcome is Outcome.WON)
    return min(wins, key=lambda game: game.moves - (game.par or 0), default=None)


def weekdays() -> list[int]:
    """Return the days of the region's week, with Monday as 1."""
    first: int = QLocale().firstDayOfWeek().value
    return [(first - 1 + step) % WEEK + 1 for step in range(WEEK)]


def places_in_month(month: date) -> dict[date, tuple[int, int]]:
    """Return each day's row and column."""
    first = month.replace(day=1)
    offset = weekdays().index(first.isoweekday())
    return {
        first + timedelta(days=n): divmod(offset + n, WEEK) for n in range(last_of_month(month).day)
    }


def fitted(font: QFont, text: str, width: float) -> QFont:
    """Return `font`, or as much smaller as one line of `text` needs."""
    needed, smaller = QFontMetricsF(font).horizontalAdvance(text), QFont(font)
    if needed > width > 0:
        smaller.setPointSizeF(font.pointSizeF() * 0.96 * width / needed)
    return smaller


def paint_day_tile(painter: QPainter, tile: QRectF, state: DayState, inks: Inks) -> None:
    """A tile is filled, dashed or outlined, so that the states differ without their colours too."""
    fill, edge = {
        DayState.WON: (inks.green, None),
        DayState.BEGUN: (faded(inks.amber, 45), inks.amber),
        DayState.MISSED: (faded(inks.text, 22), None),
        DayState.WAITING: (faded(inks.green, 40), inks.green),
        DayState.PLAIN: (None, faded(inks.text, 18)),
    }[state]
    style = Qt.PenStyle.DashLine if state is DayState.BEGUN else Qt.PenStyle.SolidLine
    painter.setPen(QPen(edge, max(tile.height() / 60, 1.5), style) if edge else Qt.PenStyle.NoPen)
    painter.setBrush(fill or Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(tile, radius := _radius(tile), radius)


def _radius(tile: QRectF) -> float:
    side = min(tile.width(), tile.height())
    return min(side / 4, 4 + side / 14)


class Swatch(QWidget):
    def __init__(self, state: DayState) -> None:
        super().__init__()
        self._state = state

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            tile = QRectF(self.rect()).adjusted(1, 1, -1, -1)
            paint_day_tile(painter, tile, self._state, inks_of(self))


class MonthGrid(QWidget):
    """The grid is one widget, which a screen reader knows by the chosen day's name."""

    day_asked = Signal(object)  # a date, which may lie out of range
    turned = Signal(int)  # by this many months
    activated = Signal()

    def __init__(self, today: date) -> None:
        super().__init__()
        self.day = self.today = self.first_day = today
        self.games: dict[date, list[PastGame]] = {}
        self._pressed: date | None = None
        self._notches = WheelNotches()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def show_games(self, games: list[PastGame]) -> None:
        self.games = {}
        for game in games:
            if game.daily:
                self.games.setdefault(game.daily, []).append(game)
        self.update()

    def state_of(self, day: date) -> DayState:
        if games := self.games.get(day):
            return DayState.WON if best_win(games) else DayState.BEGUN
        if day == self.today:
            return DayState.WAITING
        return DayState.MISSED if self.first_day <= day < self.today else DayState.PLAIN

    def cells(self) -> dict[date, QRectF]:
        places, line = places_in_month(self.day), self.fontMetrics().height()
        margin = min(0.8 * line, self.width() / 60)
        room = QRectF(self.rect()).adjusted(margin, margin + 1.3 * line, -margin, -margin)
        height = room.height() / (places[last_of_month(self.day)][0] + 1)
        width = min(room.width() / WEEK, _WIDEST_CELL * room.height() / 5)
        left = room.center().x() - width * WEEK / 2
        return {
            day: QRectF(left + column * width, room.top() + row * height, width, height)
            for day, (row, column) in places.items()
        }

    def update_days(self, *days: date) -> None:
        for day in days:
            self.update(self.cells()[day].toAlignedRect().adjusted(-3, -3, 3, 3))

    def showEvent(self, event: QShowEvent) -> None:
        self._pressed = None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in _DAY_STEPS:
            self.day_asked.emit(self.day + timedelta(days=_DAY_STEPS[key]))
        elif key in (Key.Key_Home, Key.Key_End):
            self.day_asked.emit(
                self.day.replace(day=1) if key == Key.Key_Home else last_of_month(self.day)
            )
        elif key in (Key.Key_Return, Key.Key_Enter, Key.Key_Space):
            self.activated.emit()
        else:
            event.ignore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed = self._day_at(event)
        if self._pressed:
            self.day_asked.emit(self._pressed)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """A double-click that began on a month of the year plays nothing."""
        if self._pressed and self._day_at(event) == self._pressed:
            self.activated.emit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if months := self._notches.completed_by(event):
            self.turned.emit(months)

    def paintEvent(self, event: QPaintEvent) -> None:
        cells = self.cells()
        with QPainter(self) as painter:
            paint_panel(painter, self)
            self._paint_weekdays(painter, cells)
            for day, cell in cells.items():
                if event.region().intersects(cell.toAlignedRect().adjusted(-3, -3, 3, 3)):
                    self._paint_day(painter, cell, day)

    def _day_at(self, event: QMouseEvent) -> date | None:
        if event.button() != Qt.MouseButton.LeftButton:
            return None
        days = (day for day, cell in self.cells().items() if cell.contains(event.position()))
        return next((day for day in days if day <= self.today), None)

    def _paint_weekdays(self, painter: QPainter, cells: dict[date, QRectF]) -> None:
        short, first = QLocale.FormatType.ShortFormat, cells[self.day.replace(day=1)]
        names = [language_locale().standaloneDayName(day, short) for day in weekdays()]
        left, height = (
            min(cell.left() for cell in cells.values()),
            1.3 * self.fontMetrics().height(),
        )
        widest = max(names, key=self.fontMetrics().horizontalAdvance)
        painter.setFont(fitted(self.font(), widest, 0.85 * first.width()))
        painter.setPen(inks_of(self).quiet)
        for column, name in enumerate(names):
            box = QRectF(left + column * first.width(), first.top() - height, first.width(), height)
            painter.drawText(box, CENTRE, name)

    def _paint_day(self, painter: QPainter, cell: QRectF, day: date) -> None:
        inks, state, line = inks_of(self), self.state_of(day), self.fontMetrics().height()
        gap = max(min(cell.width(), cell.height()) / 18, 2.5)
        tile = cell.adjusted(gap, gap, -gap, -gap)
        paint_day_tile(painter, tile, state, inks)
        if day == self.day:
            painter.setPen(QPen(inks.text, max(0.55 * gap, 2)))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(
                cell.adjusted(0.15 * gap, 0.15 * gap, -0.15 * gap, -0.15 * gap),
                radius := _radius(tile) + gap,
                radius,
            )
        ink = faded(inks.text, 110) if day > self.today else inks.text
        painter.setPen(inks.on_ink if state is DayState.WON else ink)
        scale = min(max(min(tile.width(), tile.height()) / line / 3, 1), 1.8)
        win = best_win(self.games.get(day, []))
        if win and min(tile.width() / 2.8, tile.height() / 2.2) > line:
            against_par = f"{win.moves}/{win.par}" if win.par else str(win.moves)
            font = scaled_font(0.6 + 0.25 * scale, of=self)
            painter.setFont(fitted(font, against_par, tile.width() - 4))
            painter.drawText(tile.translated(0, 0.6 * scale * line), CENTRE, against_par)
            tile.translate(QPointF(0, -0.4 * scale * line))
        is_bold = state is DayState.WON or day == self.today
        painter.setFont(scaled_font(scale, bold=is_bold, of=self))
        painter.drawText(tile, CENTRE, str(day.day))
