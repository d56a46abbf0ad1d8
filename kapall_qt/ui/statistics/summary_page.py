"""Played, won, streaks and bests for each set of rules, with charts of the chosen one's wins."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QHBoxLayout,
    QHeaderView,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from kapall_qt.game.clock import format_time
from kapall_qt.game.position import Rules
from kapall_qt.storage.database import Database
from kapall_qt.storage.statistics import Tally, latest_wins, tallies, vegas_balance
from kapall_qt.text.language import translate
from kapall_qt.text.wording import rules_name
from kapall_qt.ui.common.labels import number, plain_label
from kapall_qt.ui.statistics.chart import Chart

CHARTED_WINS = 100


class SummaryPage(QWidget):
    def __init__(self, database: Database, rules: Rules) -> None:
        super().__init__()
        self._database, self._first_rules = database, rules
        self._tallies: list[Tally] = []
        self.table = QTreeWidget()
        self.table.setRootIsDecorated(False)
        self.table.setAccessibleName(translate("Statistics", "Summary"))
        self.table.setHeaderLabels(
            [
                translate("History", "Rules"),
                translate("Statistics", "Played"),
                translate("Statistics", "Won"),
                translate("Statistics", "Rate"),
                translate("Statistics", "Streak"),
                translate("Statistics", "Longest"),
                translate("Statistics", "Fewest moves"),
                translate("Statistics", "Best time"),
            ]
        )
        header = self.table.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.table.currentItemChanged.connect(self._plot)
        self.times = Chart(translate("Statistics", "Time of the latest wins"), format_time)
        self.moves = Chart(translate("Statistics", "Moves of the latest wins"), number)
        self.balance = plain_label()
        charts, column = QHBoxLayout(), QVBoxLayout(self)
        charts.addWidget(self.times)
        charts.addWidget(self.moves)
        column.addWidget(self.table, 2)
        column.addWidget(self.balance)
        column.addLayout(charts, 3)
        self.reload()

    def reload(self) -> None:
        self.table.clear()
        self._tallies = self._database.read(tallies)
        for tally in self._tallies:
            item = QTreeWidgetItem(self.table, _cells(tally))
            for column in range(1, item.columnCount()):
                item.setTextAlignment(
                    column, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
                )
            if tally.rules == self._first_rules or tally is self._tallies[0]:
                self.table.setCurrentItem(item)
        balance = self._database.read(vegas_balance)
        text = translate("Statistics", "Vegas balance: {balance}")
        self.balance.setText(text.format(balance=number(balance)))
        self.balance.setVisible(balance != 0)

    def _plot(self, item: QTreeWidgetItem | None) -> None:
        wins = []
        if item:
            rules = self._tallies[self.table.indexOfTopLevelItem(item)].rules
            wins = self._database.read(lambda c: latest_wins(c, rules, CHARTED_WINS))
        self.times.plot([win.milliseconds for win in wins])
        self.moves.plot([win.moves for win in wins])


def _cells(tally: Tally) -> list[str]:
    rate = "–" if tally.rate is None else f"{tally.rate:.0%}"
    best = tally.bests
    return [
        rules_name(tally.rules),
        *(number(tally.played), number(tally.won), rate),
        *(number(tally.streak), number(tally.longest_streak)),
        *((number(best.moves), format_time(best.milliseconds)) if best else ("–", "–")),
    ]
