"""Three questions about one set of rules: how am I doing, am I getting better, how good is that?"""

import math
from collections.abc import Callable, Iterator, Sequence
from statistics import fmean

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QGridLayout, QGroupBox, QHBoxLayout, QVBoxLayout, QWidget

from kapall_qt.control.parts import Parts
from kapall_qt.control.work import Priority
from kapall_qt.formats.notation import format_time
from kapall_qt.game.position import Rules
from kapall_qt.learning import profile
from kapall_qt.learning.trend import has_trend
from kapall_qt.solver.verdict import DealFacts, Verdict
from kapall_qt.storage.history import Listing, Outcome, PastGame
from kapall_qt.storage.statistics import Best
from kapall_qt.text.language import translate
from kapall_qt.text.wording import number, percent
from kapall_qt.ui.common.labels import fitting_font, plain_label, scaled_font, text_scale
from kapall_qt.ui.common.panels import Figure, faded, inks_of, paint_panel
from kapall_qt.ui.common.theme import ICON_SIZE, IconButton

CHARTED_GAMES = 100

LEAST_FOR_A_TREND = 4
_LONGEST_MEAN = 30

_GOLD = QColor("#e8a91f")
_ROW, _HIGHEST_TRENDS = 1.75, 24  # in lines of text


class Section(QGroupBox):
    """A section is a group, so that a screen reader says its heading on the way in."""

    def __init__(self, heading: str, *parts: QWidget) -> None:
        super().__init__(flat=True)
        self.setAccessibleName(heading)
        self._parts = parts
        self._grid, column = QGridLayout(), QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        self.heading = plain_label(heading)
        column.addWidget(self.heading)
        column.addLayout(self._grid, 1)
        self._grid.setSpacing(8)
        for index, part in enumerate(parts):
            self._grid.addWidget(part, index, 0)

    def fit(self, width: int) -> None:
        """Lay the panels in one row, or in as few equal rows as `width` allows."""
        shown = [part for part in self._parts if part.isVisibleTo(self)]
        widest = max(part.minimumSizeHint().width() for part in shown) + self._grid.spacing()
        rows = math.ceil(len(shown) / max(width // widest, 1))
        across = math.ceil(len(shown) / rows)
        for index, part in enumerate(shown):
            self._grid.removeWidget(part)
            self._grid.addWidget(part, *divmod(index, across))
        for column in range(len(self._parts)):
            self._grid.setColumnStretch(column, int(column < across))

    def paintEvent(self, event: QPaintEvent) -> None:
        """The heading and the panels are frame enough."""


class BestFigure(Figure):
    """A best figure shows a record, with a button that leads to its game."""

    chosen = Signal(object)  # the game's id, which overflows Signal(int)

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._game_id: int | None = None
        self.button = IconButton("next", translate("Statistics", "Review this game"))
        self.button.clicked.connect(lambda: self.chosen.emit(self._game_id))
        row = QHBoxLayout()
        self.column.insertLayout(1, row)
        row.addWidget(self.value)
        row.addWidget(self.button)
        row.addStretch()

    def present_best(self, best: Best | None, label_of: Callable[[int], str], detail: str) -> None:
        self._game_id = best.game_id if best else None
        self.button.setVisible(best is not None)
        self.present(label_of(best.value) if best else None, detail)


class ProgressTab(QWidget):
    game_chosen = Signal(object)

    def __init__(self, parts: Parts) -> None:
        super().__init__()
        self._parts, self._rules, self._room = parts, Rules(), 0
        self._records, self._facts = parts.records, parts.facts
        self.rate = Figure(translate("Statistics", "Win rate"))
        self.streak = Figure(translate("Statistics", "Winning streak"))
        self.time = BestFigure(translate("Statistics", "Best time"))
        self.moves = BestFigure(translate("Statistics", "Fewest moves"))
        self.score = BestFigure(translate("Statistics", "High score"))
        self.balance = Figure(translate("Statistics", "Vegas balance"))
        self.rate_trend = TrendChart(self.rate.name.text(), percent, is_rate=True)
        self.accuracy_trend = TrendChart(translate("Statistics", "Accuracy"), percent)
        self.time_trend = TrendChart(
            translate("Statistics", "Time to win"), lambda value: format_time(round(value))
        )
        self.par_trend = TrendChart(
            translate("Statistics", "Moves over par"), lambda value: f"{round(value):+}"
        )
        self.comparison = Comparison()
        figures = (self.rate, self.streak, self.time, self.moves, self.score, self.balance)
        trends = (self.rate_trend, self.accuracy_trend, self.time_trend, self.par_trend)
        column = QVBoxLayout(self)
        column.setSpacing(12)
        self._sections = (
            Section(translate("Statistics", "How am I doing?"), *figures),
            Section(translate("Statistics", "Am I getting better?"), *trends),
            Section(translate("Statistics", "How good is that?"), self.comparison),
        )
        for section, stretch in zip(self._sections, (0, 1, 0), strict=True):
            column.addWidget(section, stretch)
        column.addStretch()
        for best in (self.time, self.moves, self.score):
            best.chosen.connect(self.game_chosen)
        parts.facts.learned.connect(self._show_latest)
        parts.judge.learned.connect(self._show_accuracy)

    def set_scale(self, scale: float) -> None:
        """Size all that does not follow the page's font by itself."""
        line = QFontMetrics(scaled_font(scale)).height()
        for section in self._sections:
            section.heading.setFont(scaled_font(1.25 * scale, bold=True))
        self._sections[1].setMaximumHeight(_HIGHEST_TRENDS * line)
        self.comparison.setContentsMargins(0, 0, 0, round(3 * _ROW * line))
        for best in (self.time, self.moves, self.score):
            best.button.set_side(round(ICON_SIZE * scale))

    def fit(self, width: int) -> None:
        self._room = width
        for section in self._sections:
            section.fit(width - 4 * self.fontMetrics().height())

    def show_rules(self, rules: Rules) -> Iterator[None]:
        """Show the games under `rules`, and yield between the readings of the records."""
        self._rules = rules
        self._show_figures()
        self.fit(self._room)
        yield
        self._show_accuracy()
        yield
        self._parts.judge.want(self, rules, CHARTED_GAMES, Priority.STATISTICS)
        yield
        newest_first = self._show_latest()[::-1]
        wins = [game for game in newest_first if game.outcome is Outcome.WON]
        self._facts.want(self, coach_won=newest_first, par=wins, priority=Priority.STATISTICS)

    def _show_figures(self) -> None:
        tally, wins = self._records.tally(self._rules), self._records.win_figures(self._rules)
        won = translate("Statistics", "{won} won of {played}")
        self.rate.present(
            None if tally.rate is None else percent(tally.rate),
            won.format(won=number(tally.won), played=number(tally.won + tally.lost)),
        )
        longest = translate("Statistics", "Longest {count}")
        self.streak.present(
            number(tally.streak), longest.format(count=number(tally.longest_streak))
        )
        self.time.present_best(
            wins.best_time, format_time, _average(wins.average_milliseconds, format_time)
        )
        self.moves.present_best(wins.fewest_moves, number, _average(wins.average_moves, number))
        self.score.present_best(wins.high_score, number, "")
        self.score.setVisible(wins.high_score is not None)
        balance = self._records.vegas_balance(self._rules)
        self.balance.present(number(balance or 0), translate("Statistics", "All Vegas games"))
        self.balance.setVisible(balance is not None)

    def _show_accuracy(self) -> None:
        games = self._parts.learning.games(self._rules, CHARTED_GAMES)[::-1]
        judgements = [game.judgement for game in games if game.judgement]
        too_few = translate("Statistics", "Appears after a few games.")
        if len(games) >= LEAST_FOR_A_TREND > len(judgements):
            too_few = translate("Learn", "Looking through your games…")
        # Each decision weighs alike, and the figure is that of the games that Learn reads.
        shares = [each.accuracy or 0 for each in judgements]
        weights = [each.decisions for each in judgements]
        self.accuracy_trend.plot(shares, too_few, weights, profile.LATEST_GAMES)

    def _show_latest(self) -> list[PastGame]:
        """Return the finished games that it shows, oldest first."""
        listed = self._records.games(
            Listing(rules=self._rules, descending=True, limit=CHARTED_GAMES + 1)
        )
        finished = [game for game in listed if game.outcome is not Outcome.UNDER_WAY]
        games = finished[:CHARTED_GAMES][::-1]
        wins = [game for game in games if game.outcome is Outcome.WON and not game.from_file]
        after_games = translate("Statistics", "Appears after a few games.")
        after_wins = translate("Statistics", "Appears after a few wins.")
        awaits_par = any(game.par is None for game in wins[3:])
        self.rate_trend.plot([game.outcome is Outcome.WON for game in games], after_games)
        self.time_trend.plot([game.milliseconds for game in wins], after_wins)
        self.par_trend.plot(
            [game.moves - game.par for game in wins if game.par],
            translate("Statistics", "Working out par…") if awaits_par else after_wins,
        )
        self.comparison.compare(
            [(game, self._records.facts(game.deal, game.rules)) for game in games]
        )
        return games


def _average(value: int | None, label_of: Callable[[int], str]) -> str:
    if value is None:
        return translate("Statistics", "No record yet")
    return translate("Statistics", "Average {value}").format(value=label_of(value))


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

    def minimumSizeHint(self) -> QSize:
        metrics = self.fontMetrics()
        width = max(metrics.horizontalAdvance(self._title), 9 * metrics.height())
        return QSize(width + 28, 9 * metrics.height())

    def plot(
        self,
        values: Sequence[float],
        too_few: str,
        weights: Sequence[int] = (),
        latest: int | None = None,
    ) -> None:
        """The values come oldest first. A change that chance could explain shows as level.

        With `latest`, each figure is the mean of up to so many values, as they stood then.
        """

        def mean(start: int, end: int | None = None) -> float:
            return fmean(values[start:end], weights[start:end] or None)

        self.values, self._means, self.summary = values, [], too_few
        if len(values) >= LEAST_FOR_A_TREND:
            span = min(max(len(values) // 3, 2), _LONGEST_MEAN)
            ends = range(span, len(values) + 1)
            self._means = [mean(max(end - (latest or span), 0), end) for end in ends]
            first, last = self._label_of(self._means[0]), self._label_of(self._means[-1])
            text = translate("Statistics", "From {first} to {last}")
            if first == last or not has_trend(values):
                self._means = [mean(-(latest or len(values)))] * 2
                text = translate("Statistics", "Steady at {last}")
            self.summary = text.format(first=first, last=self._label_of(self._means[-1]))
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
            room = QSize(round(area.width()), round(1.4 * line))
            scale = 1.15 * text_scale(self.window().size())
            painter.setFont(fitting_font(self.summary, room, scale, bold=True))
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


class Comparison(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._names = (
            translate("Statistics", "You won"),
            translate("Statistics", "The fair coach wins"),
            translate("Statistics", "Could be won"),
        )
        self.counts, self.total, self.note = (0, 0, 0), 0, ""
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._label = plain_label(quiet=True, wrap=True)
        column = QVBoxLayout(self)
        column.setContentsMargins(14, 7, 14, 12)
        column.addWidget(self._label)

    def compare(self, games: Sequence[tuple[PastGame, DealFacts]]) -> None:
        """The bars hold only the games that are worked out, so they always cover the same deals."""
        known = [(game.outcome is Outcome.WON, f) for game, f in games if f.coach_won is not None]
        possible = [won or facts.verdict is Verdict.WINNABLE for won, facts in known]
        unsettled = sum(not won and facts.verdict is Verdict.UNKNOWN for won, facts in known)
        self.total = len(known)
        self.counts = (
            sum(won for won, _ in known),
            sum(bool(f.coach_won) for _, f in known),
            sum(possible),
        )
        if not games:
            self.note = translate("Statistics", "This appears when you have finished a game.")
        elif len(known) < len(games):
            text = translate("Statistics", "Working it out: game {done} of {count}.")
            self.note = text.format(done=len(known) + 1, count=len(games))
        else:
            self.note = (
                translate("Statistics", "The deals of your latest %n game(s).", "", len(games))
                if len(games) > 1
                else translate("Statistics", "The deal of your latest game.")
            )
            if unsettled:
                self.note += " " + translate(
                    "Statistics", "The solver could not settle %n of them.", "", unsettled
                )
        self._label.setText(self.note)
        bars = (f"{name}: {count}." for name, count in zip(self._names, self.counts, strict=True))
        self.setAccessibleName(" ".join([self.note, *bars]))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        inks, metrics = inks_of(self), self.fontMetrics()
        line, middle = metrics.height(), Qt.AlignmentFlag.AlignVCenter
        area = QRectF(self.rect()).adjusted(14, 9, -14, -9)
        left = area.left() + max(map(metrics.horizontalAdvance, self._names)) + line
        with QPainter(self) as painter:
            paint_panel(painter, self)
            for index, colour in enumerate((inks.green, inks.blue, _GOLD)):
                row = QRectF(
                    area.left(),
                    area.bottom() + (index - 3) * _ROW * line,
                    area.width(),
                    _ROW * line,
                )
                painter.setPen(inks.text)
                painter.setFont(self.font())
                painter.drawText(row, middle, self._names[index])
                painter.setFont(scaled_font(1.3, bold=True, of=self))
                count = str(self.counts[index]) if self.total else "–"
                painter.drawText(row, middle | Qt.AlignmentFlag.AlignRight, count)
                track = QRectF(
                    left, row.center().y() - 0.4 * line, row.right() - left - 3.2 * line, 0.8 * line
                )
                painter.setPen(Qt.PenStyle.NoPen)
                for fill, share in (
                    (inks.faint, 1.0),
                    (colour, self.counts[index] / (self.total or 1)),
                ):
                    painter.setBrush(fill)
                    bar = QRectF(track.left(), track.top(), share * track.width(), track.height())
                    painter.drawRoundedRect(bar, 0.4 * line, 0.4 * line)
