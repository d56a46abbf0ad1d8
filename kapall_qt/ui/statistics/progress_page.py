"""Three questions about one set of rules: how am I doing, am I getting better, how good is that?"""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QGroupBox, QHBoxLayout, QVBoxLayout, QWidget

from kapall_qt.control.survey import Survey
from kapall_qt.game.clock import format_time
from kapall_qt.game.position import Rules
from kapall_qt.solver.questions import FindPar, TryDeal
from kapall_qt.storage.history import Entry, Listing, Outcome
from kapall_qt.storage.records import Records
from kapall_qt.storage.statistics import Best
from kapall_qt.text.language import translate
from kapall_qt.text.wording import percent
from kapall_qt.ui.common.icons import icon_button
from kapall_qt.ui.common.labels import enlarge, number, plain_label
from kapall_qt.ui.common.panels import Figure
from kapall_qt.ui.statistics.comparison import Comparison
from kapall_qt.ui.statistics.trend_chart import TrendChart

LATEST_GAMES = 100


class Section(QGroupBox):
    """A group, so that a screen reader says its heading on the way in."""

    def __init__(self, heading: str, *parts: QWidget) -> None:
        super().__init__(flat=True)
        self.setAccessibleName(heading)
        row, column = QHBoxLayout(), QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(enlarge(plain_label(heading), 1.25))
        column.addLayout(row, 1)
        row.setSpacing(8)
        for part in parts:
            row.addWidget(part, 1)

    def paintEvent(self, event: QPaintEvent) -> None:
        """The heading and the panels are frame enough."""


class BestFigure(Figure):
    """A record, with a button that leads to its game."""

    chosen = Signal(object)  # the game's id, which overflows Signal(int)

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._game_id: int | None = None
        self.button = icon_button(self, "next", translate("Statistics", "Review this game"))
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


class ProgressPage(QWidget):
    game_chosen = Signal(object)

    def __init__(self, records: Records, survey: Survey) -> None:
        super().__init__()
        self._records, self._survey, self._rules = records, survey, Rules()
        self.rate = Figure(translate("Statistics", "Win rate"))
        self.streak = Figure(translate("Statistics", "Winning streak"))
        self.time = BestFigure(translate("Statistics", "Best time"))
        self.moves = BestFigure(translate("Statistics", "Fewest moves"))
        self.score = BestFigure(translate("Statistics", "High score"))
        self.balance = Figure(translate("Statistics", "Vegas balance"))
        self.rate_trend = TrendChart(self.rate.name.text(), percent, is_rate=True)
        self.time_trend = TrendChart(
            translate("Statistics", "Time to win"), lambda value: format_time(round(value))
        )
        self.par_trend = TrendChart(
            translate("Statistics", "Moves over par"), lambda value: f"{round(value):+}"
        )
        self.comparison = Comparison()
        figures = (self.rate, self.streak, self.time, self.moves, self.score, self.balance)
        trends = (self.rate_trend, self.time_trend, self.par_trend)
        column = QVBoxLayout(self)
        column.setSpacing(12)
        column.addWidget(Section(translate("Statistics", "How am I doing?"), *figures))
        column.addWidget(Section(translate("Statistics", "Am I getting better?"), *trends), 1)
        column.addWidget(Section(translate("Statistics", "How good is that?"), self.comparison))
        for best in (self.time, self.moves, self.score):
            best.chosen.connect(self.game_chosen)
        survey.learned.connect(self._show_latest)

    def show_rules(self, rules: Rules) -> None:
        self._rules = rules
        self._show_figures()
        newest_first = self._show_latest()[::-1]
        wins = [game for game in newest_first if game.outcome is Outcome.WON]
        self._survey.want(
            [
                *(TryDeal(game.deal, rules) for game in newest_first),
                *(FindPar(game.deal, rules) for game in wins),
            ]
        )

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

    def _show_latest(self) -> list[Entry]:
        """Returns the finished games that it shows, oldest first."""
        listed = self._records.games(
            Listing(rules=self._rules, descending=True, limit=LATEST_GAMES + 1)
        )
        finished = [game for game in listed if game.outcome is not Outcome.UNDER_WAY]
        games = finished[:LATEST_GAMES][::-1]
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
