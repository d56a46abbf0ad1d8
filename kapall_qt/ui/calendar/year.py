"""The year: twelve small months, each with its days won and its medal."""

from collections import Counter
from datetime import date

from PySide6.QtCore import QLocale, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QHBoxLayout, QWidget

from kapall_qt.storage.medals import Medal, last_of_month, medal_for
from kapall_qt.text.language import language_locale, sentence_case, translate
from kapall_qt.text.wording import number
from kapall_qt.ui.calendar.medals import MedalIcon, days_won_text, medal_name, paint_medal
from kapall_qt.ui.calendar.month import (
    CENTRE,
    WEEK,
    DayState,
    fitted,
    paint_day_tile,
    places_in_month,
)
from kapall_qt.ui.common.labels import plain_label, scaled_font
from kapall_qt.ui.common.panels import faded, inks_of, paint_panel

Key = Qt.Key
MONTHS = 12
_MOST_WEEKS = 6
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


def month_name(month: date) -> str:
    """Return the month with its year: "March 2027"."""
    return sentence_case(f"{language_locale().standaloneMonthName(month.month)} {month.year}")


class MonthCard(QAbstractButton):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.month = self._today = date.min
        self.days_won: set[date] = set()

    @property
    def medal(self) -> Medal | None:
        return medal_for(len(self.days_won), self.month)

    def present(self, month: date, days_won: set[date], today: date) -> None:
        self.month, self.days_won, self._today = month, days_won, today
        text = f"{month_name(month)}. {days_won_text(len(days_won), month)}"
        self.setAccessibleName(f"{text} {medal_name(self.medal)}." if self.medal else text)
        self.setToolTip(self.accessibleName() if self.isEnabled() else "")
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Key.Key_Space:
            super().keyPressEvent(event)
        else:
            event.ignore()  # The year's grid takes the arrows.

    def paintEvent(self, event: QPaintEvent) -> None:
        inks, line = inks_of(self), self.fontMetrics().height()
        margin = min(0.7 * line, self.height() / 12)
        room = QRectF(self.rect()).adjusted(1.3 * margin, margin, -1.3 * margin, -margin)
        has_days = room.height() > 6 * line
        heading = QRectF(room)
        heading.setHeight(max(2.2 * line, 0.2 * room.height()) if has_days else room.height())
        with QPainter(self) as painter:
            painter.setOpacity(1 if self.isEnabled() else 0.5)
            paint_panel(painter, self)
            if self.hasFocus() or (self.underMouse() and self.isEnabled()):
                painter.setPen(QPen(inks.text, 2) if self.hasFocus() else QPen(inks.quiet))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 10, 10)
            self._paint_heading(painter, heading)
            if has_days:
                self._paint_days(painter, room.adjusted(0, heading.height() + margin / 2, 0, 0))

    def _paint_heading(self, painter: QPainter, box: QRectF) -> None:
        inks, line = inks_of(self), self.fontMetrics().height()
        width = min(0.8 * box.height(), 0.33 * box.width())
        if self.medal:
            paint_medal(painter, box.adjusted(box.width() - width, 0, 0, 0), self.medal)
        upper = QRectF(box.x(), box.center().y() - 1.05 * line, box.width() - width - 2, 1.1 * line)
        painter.setFont(scaled_font(1, bold=True, of=self))
        names = [language_locale().standaloneMonthName(n + 1) for n in range(MONTHS)]
        if max(map(painter.fontMetrics().horizontalAdvance, names)) > upper.width():
            short = QLocale.FormatType.ShortFormat
            names = [language_locale().standaloneMonthName(n + 1, short) for n in range(MONTHS)]
        name = sentence_case(names[self.month.month - 1])
        painter.setFont(fitted(painter.font(), name, upper.width()))
        painter.setPen(inks.text)
        painter.drawText(upper, _LEFT, name)
        if self.isEnabled():
            painter.setFont(self.font())
            painter.setPen(inks.quiet)
            share = f"{len(self.days_won)}/{last_of_month(self.month).day}"
            painter.drawText(upper.translated(0, line), _LEFT, share)

    def _paint_days(self, painter: QPainter, room: QRectF) -> None:
        inks, line = inks_of(self), self.fontMetrics().height()
        width, height = room.width() / WEEK, room.height() / _MOST_WEEKS
        side = min(width, height)
        gap = max(side / 16, 1)
        for day, (row, column) in places_in_month(self.month).items():
            cell = QRectF(room.x() + column * width, room.y() + row * height, width, height)
            tile, is_won = cell.adjusted(gap, gap, -gap, -gap), day in self.days_won
            state = DayState.WAITING if day == self._today else DayState.MISSED
            paint_day_tile(painter, tile, DayState.WON if is_won else state, inks)
            if side > 1.15 * line:
                painter.setFont(scaled_font(0.8, bold=is_won, of=self))
                painter.setPen(
                    inks.on_ink if is_won else faded(inks.text, 110 if day > self._today else 190)
                )
                painter.drawText(tile, CENTRE, str(day.day))


class YearGrid(QWidget):
    chosen = Signal(object)  # the first day of a month

    def __init__(self) -> None:
        super().__init__()
        self.cards = [MonthCard(self) for _ in range(MONTHS)]
        self._columns = 4
        for card in self.cards:
            card.clicked.connect(lambda _=False, card=card: self.chosen.emit(card.month))

    def present(self, year: int, days_won: set[date], earliest: date, today: date) -> None:
        for index, card in enumerate(self.cards):
            month = date(year, index + 1, 1)
            card.setEnabled(earliest <= month <= today)
            card.present(month, {day for day in days_won if day.month == month.month}, today)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Take the number of columns that makes the months squarest."""
        gap = round(0.5 * min(self.fontMetrics().height(), self.height() / 20))
        width, height = self.width() + gap, self.height() + gap
        is_low = height < 14 * self.fontMetrics().height()  # The months then show no days.
        self._columns = columns = max(
            (3, 4) if is_low else (2, 3, 4, 6), key=lambda n: min(width / n, height * n / MONTHS)
        )
        width, height = width // columns, height * columns // MONTHS
        for index, card in enumerate(self.cards):
            row, column = divmod(index, columns)
            card.setGeometry(column * width, row * height, width - gap, height - gap)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        steps: dict[int, int] = {
            Key.Key_Left: -1,
            Key.Key_Right: 1,
            Key.Key_Up: -self._columns,
            Key.Key_Down: self._columns,
            Key.Key_Home: -MONTHS,
            Key.Key_End: MONTHS,
        }
        cards, focused = [card for card in self.cards if card.isEnabled()], self.focusWidget()
        if event.key() in steps and isinstance(focused, MonthCard):
            index = cards.index(focused) + steps[event.key()]
            cards[min(max(index, 0), len(cards) - 1)].setFocus()
        else:
            event.ignore()


class YearTotals(QWidget):
    """The line counts the year's days won and its medals. Tab stops at it for screen readers."""

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.days = plain_label()
        self.icons = [MedalIcon(medal) for medal in Medal]
        self.counts = {medal: plain_label() for medal in Medal}
        row = QHBoxLayout(self)
        row.setContentsMargins(8, 0, 8, 0)
        row.addWidget(self.days, 1)
        for icon, count in zip(self.icons, self.counts.values(), strict=True):
            row.addSpacing(10)
            row.addWidget(icon)
            row.addWidget(count)

    def present(self, cards: list[MonthCard]) -> None:
        won, medals = sum(len(card.days_won) for card in cards), Counter(c.medal for c in cards)
        self.days.setText(translate("Calendar", "Days won: {won}").format(won=number(won)))
        for medal, label in self.counts.items():
            label.setText(number(medals[medal]))
        text = translate("Calendar", "Bronze medals: {bronze}. Silver: {silver}. Gold: {gold}.")
        counts = text.format(**{medal.name.lower(): medals[medal] for medal in Medal})
        self.setAccessibleName(f"{self.days.text()}. {counts}")

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.hasFocus():
            with QPainter(self) as painter:
                paint_panel(painter, self)
