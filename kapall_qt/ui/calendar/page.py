"""The calendar: a month of daily deals, the streak, and the chosen day's games."""

from datetime import date
from enum import Enum, auto

from PySide6.QtCore import QDate, QEvent, QLocale, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPen, QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from kapall_qt.control.parts import Parts
from kapall_qt.game.cards import DECK
from kapall_qt.game.position import DRAW_COUNTS, Rules
from kapall_qt.storage.history import Entry, Listing, Outcome
from kapall_qt.text.language import language_locale, translate
from kapall_qt.text.wording import day_name, moves_text, number, rules_name, sentence_case
from kapall_qt.ui.common.dialogs import scrolling
from kapall_qt.ui.common.labels import enlarge, plain_label, scaled_font
from kapall_qt.ui.common.pages import Page, Pages
from kapall_qt.ui.common.panels import Figure, Inks, Panel, faded, inks_of
from kapall_qt.ui.common.theme import IconButton, changes_look

Align = Qt.AlignmentFlag

Key = Qt.Key
_DAY_STEPS: dict[int, int] = {Key.Key_Left: -1, Key.Key_Right: 1, Key.Key_Up: -7, Key.Key_Down: 7}


class DayState(Enum):
    WON = auto()
    BEGUN = auto()
    MISSED = auto()
    WAITING = auto()  # today, not yet begun
    PLAIN = auto()  # before the first game, or still to come


def best_win(games: list[Entry]) -> Entry | None:
    wins = (game for game in games if game.outcome is Outcome.WON)
    return min(wins, key=lambda game: game.moves - (game.par or 0), default=None)


def day_of(day: QDate) -> date:
    return date(day.year(), day.month(), day.day())


def paint_day_tile(painter: QPainter, tile: QRectF, state: DayState, inks: Inks) -> None:
    """A tile is filled, dashed or plain, so that the states differ without their colours too."""
    clear = QColor(0, 0, 0, 0)
    fill, edge = {
        DayState.WON: (inks.green, clear),
        DayState.BEGUN: (faded(inks.amber, 45), inks.amber),
        DayState.MISSED: (faded(inks.text, 22), clear),
        DayState.WAITING: (faded(inks.green, 40), clear),
        DayState.PLAIN: (clear, clear),
    }[state]
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(edge, 1.5, Qt.PenStyle.DashLine))
    painter.setBrush(fill)
    painter.drawRoundedRect(tile, min(tile.height() / 4, 8), min(tile.height() / 4, 8))


class _Swatch(QWidget):
    def __init__(self, state: DayState) -> None:
        super().__init__()
        self._state = state
        self.setFixedSize(self.fontMetrics().height(), self.fontMetrics().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            tile = QRectF(self.rect()).adjusted(1, 1, -1, -1)
            paint_day_tile(painter, tile, self._state, inks_of(self))


class Month(QCalendarWidget):
    def __init__(self, today: date, first_day: date, first_month: date) -> None:
        super().__init__()
        self._first_day = first_day
        self.setLocale(language_locale())
        self.setFirstDayOfWeek(QLocale().firstDayOfWeek())
        self.setMinimumDate(QDate(first_month.year, first_month.month, 1))
        self.games: dict[date, list[Entry]] = {}
        self.setNavigationBarVisible(False)
        self.setDateEditEnabled(False)
        self.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
        self._colour_headers()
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
        return DayState.MISSED if self._first_day <= day < self._today else DayState.PLAIN

    def changeEvent(self, event: QEvent) -> None:
        if changes_look(event):
            self._colour_headers()

    def paintCell(self, painter: QPainter, rect: QRect, day: QDate) -> None:
        painter.save()
        painter.fillRect(rect, self.palette().base())
        if day.month() == self.monthShown():
            self._paint_day(painter, QRectF(rect).adjusted(4, 4, -4, -4), day_of(day))
        else:
            painter.setPen(faded(inks_of(self).text, 50))
            painter.drawText(rect, Align.AlignCenter, str(day.day()))
        painter.restore()

    def _colour_headers(self) -> None:
        plain = QTextCharFormat()
        plain.setBackground(self.palette().base())
        plain.setForeground(inks_of(self).quiet)
        self.setHeaderTextFormat(plain)
        for weekday in Qt.DayOfWeek:
            self.setWeekdayTextFormat(weekday, plain)

    def _paint_day(self, painter: QPainter, tile: QRectF, day: date) -> None:
        inks, state, line = inks_of(self), self.state_of(day), self.fontMetrics().height()
        paint_day_tile(painter, tile, state, inks)
        if day == self.day:
            painter.setPen(QPen(inks.text, 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(tile.adjusted(-2.5, -2.5, 2.5, 2.5), 10, 10)
        ink = faded(inks.text, 90) if day > self._today else inks.text
        painter.setPen(inks.on_ink if state is DayState.WON else ink)
        win = best_win(self.games.get(day, []))
        if win and tile.height() > 2 * line:
            painter.setFont(scaled_font(0.85))
            against_par = f"{win.moves}/{win.par}" if win.par else str(win.moves)
            below = QRectF(tile.left(), tile.center().y() + 0.1 * line, tile.width(), line)
            painter.drawText(below, Align.AlignCenter, against_par)
            tile = tile.translated(0, -0.45 * line)
        painter.setFont(scaled_font(1.2, bold=state is DayState.WON or day == self._today))
        painter.drawText(tile, Align.AlignCenter, str(day.day))


class CalendarPage(Page):
    def __init__(self, pages: Pages, parts: Parts) -> None:
        super().__init__(pages, parts, translate("Calendar", "Calendar"))
        today = parts.today.date()
        first_day = min(parts.records.first_day() or today, today)
        self.month = month = Month(
            today, first_day, min(parts.records.first_daily() or today, first_day)
        )
        self.month_title = enlarge(plain_label(), 1.5)
        self.earlier = IconButton("previous", translate("Calendar", "Previous month"))
        self.later = IconButton("next", translate("Calendar", "Next month"))
        self.streak = Figure(translate("Calendar", "Days in a row"))
        self.day_title = enlarge(plain_label(), 1.25)
        self.results = {draw: plain_label(wrap=True, quiet=True) for draw in DRAW_COUNTS}
        self.buttons = {draw: QPushButton() for draw in DRAW_COUNTS}
        row = QHBoxLayout(self)
        self.panel = self._month_panel()
        row.addWidget(self.panel, 1)
        row.addWidget(self._side())
        for draw, button in self.buttons.items():
            button.clicked.connect(lambda _=False, draw=draw: self._play(draw))
        self.earlier.clicked.connect(lambda: self._turn_page(-1))
        self.later.clicked.connect(lambda: self._turn_page(1))
        month.currentPageChanged.connect(self.refresh)
        month.selectionChanged.connect(self._show_day)
        month.activated.connect(lambda: self._play(self._likely_draw()))
        parts.today.changed.connect(self.refresh)
        parts.facts.learned.connect(self.refresh)
        self.refresh()
        self.panel.setFocus()

    def remade(self) -> "CalendarPage":
        return CalendarPage(self.pages, self.parts)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if not self.panel.hasFocus():
            super().keyPressEvent(event)
        elif key in _DAY_STEPS:
            self.month.setSelectedDate(self.month.selectedDate().addDays(_DAY_STEPS[key]))
        elif key in (Key.Key_PageUp, Key.Key_PageDown):
            self._turn_page(-1 if key == Key.Key_PageUp else 1)
        elif key in (Key.Key_Return, Key.Key_Enter, Key.Key_Space):
            self._play(self._likely_draw())
        else:
            super().keyPressEvent(event)

    def _month_panel(self) -> Panel:
        panel, top, legend = Panel(), QHBoxLayout(), QHBoxLayout()
        # The panel takes the keys and tells the day, since Qt's grid reads out bare numbers.
        panel.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        for part in (self.month, *self.month.findChildren(QWidget)):
            part.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        top.addWidget(self.month_title, 1)
        top.addWidget(self.earlier)
        top.addWidget(self.later)
        for state, name in (
            (DayState.WON, translate("Calendar", "Won: moves/par")),
            (DayState.BEGUN, translate("Calendar", "Begun")),
            (DayState.MISSED, translate("Calendar", "Missed")),
        ):
            legend.addWidget(_Swatch(state))
            legend.addWidget(plain_label(name, quiet=True))
            legend.addSpacing(10)
        legend.addStretch()
        column = QVBoxLayout(panel)
        column.setContentsMargins(14, 9, 14, 9)
        column.addLayout(top)
        column.addWidget(self.month, 1)
        column.addLayout(legend)
        return panel

    def _side(self) -> QWidget:
        page, day = QWidget(), Panel()
        inside, column = QVBoxLayout(day), QVBoxLayout(page)
        inside.setContentsMargins(14, 9, 14, 12)
        inside.addWidget(self.day_title)
        for draw in DRAW_COUNTS:
            inside.addSpacing(6)
            inside.addWidget(enlarge(plain_label(rules_name(Rules(draw))), 1))
            inside.addWidget(self.results[draw])
            inside.addWidget(self.buttons[draw])
        inside.addStretch()
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.streak)
        column.addWidget(day, 1)
        side = scrolling(page)
        side.setFixedWidth(16 * self.fontMetrics().height())
        return side

    def _turn_page(self, months: int) -> None:
        self.month.setSelectedDate(self.month.selectedDate().addMonths(months))

    def refresh(self) -> None:
        records, today = self.parts.records, self.parts.today.date()
        first = date(self.month.yearShown(), self.month.monthShown(), 1)
        games = records.games(Listing(month=first))
        self.month.set_today(today)
        self.month.show_games(games)
        name = language_locale().standaloneMonthName(first.month)
        self.month_title.setText(sentence_case(f"{name} {first.year}"))
        self.earlier.setEnabled(first > day_of(self.month.minimumDate()))
        self.later.setEnabled(first < today.replace(day=1))
        streak = records.daily_streak(today)
        longest = translate("Statistics", "Longest {count}").format(count=number(streak.longest))
        how = translate("Calendar", "Win each day’s deal on its day.")
        self.streak.present(number(streak.current), f"{longest}. {how}")
        self._show_day()
        self.parts.facts.want(self, par=[game for game in games if game.lacks_par])

    def _games(self, draw: int) -> list[Entry]:
        return [
            game for game in self.month.games.get(self.month.day, []) if game.rules.draw == draw
        ]

    def _is_unfinished(self, draw: int) -> bool:
        return any(game.cards_home < len(DECK) for game in self._games(draw)[-1:])

    def _spoken_day(self) -> str:
        results = (
            f"{rules_name(Rules(draw))}: {label.text()}." for draw, label in self.results.items()
        )
        return " ".join([f"{self.day_title.text()}.", *results])

    def _show_day(self) -> None:
        self.day_title.setText(day_name(self.month.day))
        for draw, button in self.buttons.items():
            games = self._games(draw)
            self.results[draw].setText(_result_text(games))
            if self._is_unfinished(draw):
                button.setText(translate("Calendar", "Continue"))
            else:
                button.setText(
                    translate("Calendar", "Play again") if games else translate("Calendar", "Play")
                )
            button.setAccessibleName(f"{button.text()}: {rules_name(Rules(draw))}")
        if self.panel.accessibleName() != self._spoken_day():
            self.panel.setAccessibleName(self._spoken_day())

    def _likely_draw(self) -> int:
        """Return the draw of the settings, unless only the other has a game to resume."""
        usual = self.parts.preferences.current.draw
        return next(filter(self._is_unfinished, (usual, *DRAW_COUNTS)), usual)

    def _play(self, draw: int) -> None:
        self.pages.back_to_game()
        self.parts.controller.open_daily(self.month.day, draw)


def _result_text(games: list[Entry]) -> str:
    """Tell of the day's best win, and of the attempt that Continue would resume."""
    if not games:
        return translate("Calendar", "Not played")
    win, moves = best_win(games), moves_text(games[-1].moves)
    if not win:
        return translate("Calendar", "Begun, {moves}").format(moves=moves)
    text = translate("Calendar", "Won, {moves}").format(moves=moves_text(win.moves))
    if win.par:
        text += " · " + translate("Victory", "Par {par}").format(par=win.par)
    if games[-1].cards_home < len(DECK):
        later = translate("Calendar", "Continue resumes another attempt, {moves}")
        text += ".\n" + later.format(moves=moves)
    return text
