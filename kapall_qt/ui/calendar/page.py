"""The calendar's page: a month or the year, the chosen day's games, medals and the streak."""

from datetime import date

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from kapall_qt.control.parts import Parts
from kapall_qt.game.cards import DECK
from kapall_qt.game.position import DRAW_COUNTS, Rules
from kapall_qt.storage.history import Listing, PastGame
from kapall_qt.storage.medals import last_of_month, medal_for
from kapall_qt.text.language import translate
from kapall_qt.text.wording import day_name, moves_text, number, rules_name
from kapall_qt.ui.calendar.medals import MEDAL_ASPECT, MedalIcon, MedalPanel
from kapall_qt.ui.calendar.month import DayState, MonthGrid, Swatch, best_win
from kapall_qt.ui.calendar.year import MONTHS, MonthCard, YearGrid, YearTotals, month_name
from kapall_qt.ui.common.dialogs import scrolling
from kapall_qt.ui.common.labels import plain_label, scaled_font, text_scale
from kapall_qt.ui.common.pages import Page, Pages
from kapall_qt.ui.common.panels import Figure, Panel, inks_of
from kapall_qt.ui.common.theme import ICON_SIZE, IconButton

_PAGE_STEPS: dict[int, int] = {Qt.Key.Key_PageUp: -1, Qt.Key.Key_PageDown: 1}
_SIDE_SHARE, _SIDE_LINES = 0.3, (11.5, 19)  # of the page's width, and its limits in lines of text
_ROOMY = QSize(34, 20)  # in lines of text


class _ViewButton(QAbstractButton):
    """The chosen view's button is filled, which the style's own shows too faintly in the dark."""

    def __init__(self, text: str) -> None:
        super().__init__(text=text)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self._is_chosen = False

    def mark(self, *, is_chosen: bool) -> None:
        """A checkable button's change would be spoken in place of the view that it opens."""
        self._is_chosen = is_chosen
        self.update()

    def sizeHint(self) -> QSize:
        line = self.fontMetrics().height()
        return QSize(max(self.fontMetrics().horizontalAdvance(self.text()), 2 * line) + line, line)

    def paintEvent(self, event: QPaintEvent) -> None:
        inks, box = inks_of(self), QRectF(self.rect()).adjusted(1, 1, -1, -1)
        plain = inks.faint if self.underMouse() else self.palette().base()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(inks.text, 2) if self.hasFocus() else QPen(inks.faint))
            painter.setBrush(inks.green if self._is_chosen else plain)
            painter.drawRoundedRect(box, box.height() / 4, box.height() / 4)
            painter.setPen(inks.on_ink if self._is_chosen else inks.text)
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, self.text())


class CalendarPage(Page):
    def __init__(self, pages: Pages, parts: Parts) -> None:
        super().__init__(pages, parts, translate("Calendar", "Calendar"))
        self._earliest = today = parts.today.date()
        self.shows_year = False
        self.heading, self.medal_icon = plain_label(), MedalIcon()
        self.earlier, self.later = IconButton("previous", ""), IconButton("next", "")
        self.month_button = _ViewButton(translate("Calendar", "Month"))
        self.year_button = _ViewButton(translate("Calendar", "Year"))
        self.month, self.year, self.totals = MonthGrid(today), YearGrid(), YearTotals()
        self.medals, self.streak = MedalPanel(), Figure(translate("Calendar", "Days in a row"))
        self.day_title = plain_label(wrap=True)
        self._draw_names = {draw: plain_label(rules_name(Rules(draw))) for draw in DRAW_COUNTS}
        self.results = {draw: plain_label(wrap=True, quiet=True) for draw in DRAW_COUNTS}
        self.buttons = {draw: QPushButton() for draw in DRAW_COUNTS}
        self._legend, self._side = _legend(), scrolling(self._side_panels())
        self._lay_out()
        for draw, button in self.buttons.items():
            button.clicked.connect(lambda _=False, draw=draw: self._play(draw))
        self.earlier.clicked.connect(lambda: self._turn_page(-1))
        self.later.clicked.connect(lambda: self._turn_page(1))
        self.month_button.clicked.connect(lambda: self._show_view(year=False))
        self.year_button.clicked.connect(lambda: self._show_view(year=True))
        self.month.day_asked.connect(self._choose)
        self.month.turned.connect(self._turn_page)
        self.month.activated.connect(lambda: self._play(self._likely_draw()))
        self.year.chosen.connect(self._open_month)
        parts.today.changed.connect(self.refresh)
        parts.facts.learned.connect(self.refresh)
        self._show_view(year=False)

    def remade(self) -> "CalendarPage":
        page = CalendarPage(self.pages, self.parts)
        page.month.day = self.month.day
        page._show_view(year=self.shows_year)
        return page

    def refresh(self) -> None:
        records, today = self.parts.records, self.parts.today.date()
        self.month.today = today
        self.month.first_day = min(records.first_day() or today, today, self.month.first_day)
        self._earliest = min(records.first_daily() or today, self.month.first_day).replace(day=1)
        self.month.day = day = self._within_range(self.month.day)
        if self.shows_year:
            days_won = records.days_won_in_year(day.year)
            self.year.present(day.year, days_won, self._earliest, today)
            self.totals.present(self.year.cards)
            self.heading.setText(str(day.year))
            self.medal_icon.medal = None
            self.earlier.present("previous", translate("Calendar", "Previous year"))
            self.later.present("next", translate("Calendar", "Next year"))
            first, last = date(day.year, 1, 1), date(day.year, 12, 31)
        else:
            self._load_month()
            self.heading.setText(month_name(day))
            self.earlier.present("previous", translate("Calendar", "Previous month"))
            self.later.present("next", translate("Calendar", "Next month"))
            first, last = day.replace(day=1), last_of_month(day)
        self.medal_icon.update()
        for button, has_more in (
            (self.earlier, first > self._earliest),
            (self.later, last < today),
        ):
            if button.hasFocus() and not has_more:
                self._focus_on_view()
            button.setEnabled(has_more)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _PAGE_STEPS:
            if isinstance(card := self.focusWidget(), MonthCard):
                self.month.day = _in_month(self.month.day, card.month.year, card.month.month)
            self._turn_page(_PAGE_STEPS[event.key()])
            self._focus_on_view()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Text, margins and drawings grow with the window."""
        scale = text_scale(self.window().size())
        self.setFont(scaled_font(scale))
        line = self.fontMetrics().height()
        is_roomy = self.width() >= _ROOMY.width() * line and self.height() >= _ROOMY.height() * line
        sizes: dict[QLabel, float] = {
            self.heading: 1.6 if is_roomy else 1.15,
            self.day_title: 1.25 if is_roomy else 1,
            self.medals.heading: 1.25 if is_roomy else 1,
        }
        for label, size in (sizes | dict.fromkeys(self._draw_names.values(), 1)).items():
            label.setFont(scaled_font(scale * size, bold=True))
        margin = line if is_roomy else line // 3
        self._column.setContentsMargins(margin, margin // 2, margin, margin)
        for layout in (self._column, self._month_row, self._side_column):
            layout.setSpacing(max(margin // 2, 4))
        for panel in self._side.findChildren(Panel):
            if inside := panel.layout():
                inside.setContentsMargins(*(margin + 2, margin // 2 + 3) * 2)
        for icon in (self.medal_icon, *self.totals.icons):
            width = line * (1.7 if is_roomy else 1.1)
            icon.setFixedSize(round(width), round(width * MEDAL_ASPECT))
        for swatch in self._legend.findChildren(Swatch):
            swatch.setFixedSize(line, line)
        for button in (
            self.earlier,
            self.later,
            self.month_button,
            self.year_button,
            *self.buttons.values(),
        ):
            button.setMinimumHeight(round(line * (2 if is_roomy else 1.4)))
        for arrow in (self.earlier, self.later):
            arrow.set_side(round(ICON_SIZE * scale))
        side = min(max(_SIDE_SHARE * self.width(), _SIDE_LINES[0] * line), _SIDE_LINES[1] * line)
        self._side.setFixedWidth(round(side))
        # Where the legend has no room, the chosen day's words still say the same.
        has_room = self._legend.sizeHint().width() <= self.width() - side - 3 * margin
        self._legend.setVisible(is_roomy and has_room)

    def _lay_out(self) -> None:
        top, self._column = QHBoxLayout(), QVBoxLayout(self)
        self._month_view, self._year_view = QWidget(), QWidget()
        self._column.addLayout(top)
        for view in (self._month_view, self._year_view):
            self._column.addWidget(view, 1)
        top.addSpacing(4)
        top.addWidget(self.heading)
        top.addWidget(self.medal_icon)
        top.addStretch()
        for button in (self.earlier, self.later, self.month_button, self.year_button):
            top.addWidget(button)
        self._month_row, left = QHBoxLayout(self._month_view), QVBoxLayout()
        self._month_row.setContentsMargins(0, 0, 0, 0)
        self._month_row.addLayout(left, 1)
        left.addWidget(self.month, 1)
        left.addWidget(self._legend)
        self._month_row.addWidget(self._side)
        column = QVBoxLayout(self._year_view)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.year, 1)
        column.addWidget(self.totals)

    def _side_panels(self) -> QWidget:
        inside = QVBoxLayout(day := Panel())
        inside.setSpacing(3)
        inside.addStretch()
        inside.addWidget(self.day_title)
        for draw in DRAW_COUNTS:
            inside.addStretch()
            for widget in (self._draw_names[draw], self.results[draw], self.buttons[draw]):
                inside.addWidget(widget)
        inside.addStretch()
        self.streak.name.setWordWrap(True)
        self.streak.column.insertStretch(0)
        self._side_column = QVBoxLayout(side := QWidget())
        self._side_column.setContentsMargins(0, 0, 0, 0)
        for panel, stretch in ((day, 2), (self.medals, 2), (self.streak, 1)):
            self._side_column.addWidget(panel, stretch)
        return side

    def _show_view(self, *, year: bool) -> None:
        self.shows_year = year
        self.month_button.mark(is_chosen=not year)
        self.year_button.mark(is_chosen=year)
        self.refresh()
        shown, hidden = self._month_view, self._year_view
        if year:
            shown, hidden = hidden, shown
        shown.show()
        self._focus_on_view()
        hidden.hide()

    def _focus_on_view(self) -> None:
        (self.year.cards[self.month.day.month - 1] if self.shows_year else self.month).setFocus()

    def _open_month(self, month: date) -> None:
        self.month.day = _in_month(self.month.day, month.year, month.month)
        self._show_view(year=False)

    def _turn_page(self, pages: int) -> None:
        day = self.month.day
        year, month = divmod(
            day.year * MONTHS + day.month - 1 + pages * (MONTHS if self.shows_year else 1), MONTHS
        )
        self._choose(_in_month(day, year, month + 1))

    def _within_range(self, day: date) -> date:
        return min(max(day, self._earliest), self.month.today)

    def _choose(self, day: date) -> None:
        before, self.month.day = self.month.day, self._within_range(day)
        if self.month.day.replace(day=1) == before.replace(day=1):
            self.month.update_days(before, self.month.day)
            self._show_day()
        else:
            self.refresh()

    def _load_month(self) -> None:
        records, day = self.parts.records, self.month.day
        games, days_won = records.games(Listing(month=day)), len(records.days_won_in_month(day))
        self.month.show_games(games)
        self.medals.present(days_won, day)
        self.medal_icon.medal = medal_for(days_won, day)
        streak = records.daily_streak(self.month.today)
        longest = translate("Statistics", "Longest {count}").format(count=number(streak.longest))
        how = translate("Calendar", "Win each day’s deal on its day.")
        self.streak.present(number(streak.current), f"{longest}. {how}")
        self._show_day()
        self.parts.facts.want(self, par=[game for game in games if game.lacks_par])

    def _games(self, draw: int) -> list[PastGame]:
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
        if self.month.accessibleName() != self._spoken_day():
            self.month.setAccessibleName(self._spoken_day())

    def _likely_draw(self) -> int:
        """Return the draw of the settings, unless only the other has a game to resume."""
        usual = self.parts.preferences.current.draw
        return next(filter(self._is_unfinished, (usual, *DRAW_COUNTS)), usual)

    def _play(self, draw: int) -> None:
        self.pages.back_to_game()
        self.parts.controller.open_daily(self.month.day, draw)


def _in_month(day: date, year: int, month: int) -> date:
    """Return the same day of another month, or that month's last."""
    last = last_of_month(date(year, month, 1))
    return last.replace(day=min(day.day, last.day))


def _legend() -> QWidget:
    row = QHBoxLayout(legend := QWidget())
    row.setContentsMargins(8, 0, 0, 0)
    for state, name in (
        (DayState.WON, translate("Calendar", "Won: moves/par")),
        (DayState.BEGUN, translate("Calendar", "Begun")),
        (DayState.MISSED, translate("Calendar", "Missed")),
    ):
        row.addWidget(Swatch(state))
        row.addWidget(plain_label(name, quiet=True))
        row.addSpacing(10)
    row.addStretch()
    return legend


def _result_text(games: list[PastGame]) -> str:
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
