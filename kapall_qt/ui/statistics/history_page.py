"""Every played game, and what can be done with one."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QTreeView, QVBoxLayout, QWidget

from kapall_qt.control.coach import Coach
from kapall_qt.control.controller import Controller
from kapall_qt.game.cards import DECK
from kapall_qt.game.gamefile import GameFile
from kapall_qt.solver.verdict import Verdict
from kapall_qt.storage.history import Entry, Outcome
from kapall_qt.table.look import look_of
from kapall_qt.text.language import translate
from kapall_qt.ui.common.labels import plain_label
from kapall_qt.ui.common.prompts import open_modal
from kapall_qt.ui.statistics.history_model import HistoryModel
from kapall_qt.ui.statistics.replay_window import ReplayWindow


class HistoryPage(QWidget):
    game_chosen = Signal()

    def __init__(self, controller: Controller, coach: Coach) -> None:
        super().__init__()
        self._controller, self._coach = controller, coach
        self.model = HistoryModel(self, controller.store.database)
        self.view = QTreeView(rootIsDecorated=False, uniformRowHeights=True)
        self.view.setAccessibleName(translate("Statistics", "History"))
        self.view.setAlternatingRowColors(True)
        self.view.setModel(self.model)
        self.view.header().setSortIndicator(0, Qt.SortOrder.DescendingOrder)
        self.view.header().setResizeContentsPrecision(0)
        self.verdict = plain_label(wrap=True)
        self.resume = self._button(translate("History", "&Continue"), self._continue)
        self.again = self._button(translate("History", "&Deal again"), self._deal_again)
        self.watch = self._button(translate("History", "&Watch"), self._watch)
        self.judge = self._button(translate("History", "Could it have &been won?"), self._judge)
        row, column = QHBoxLayout(), QVBoxLayout(self)
        for button in (self.resume, self.again, self.watch, self.judge):
            row.addWidget(button)
        row.addStretch()
        column.addWidget(self.view)
        column.addWidget(self.verdict)
        column.addLayout(row)
        self.view.selectionModel().currentRowChanged.connect(self._follow_selection)
        self.view.activated.connect(self.watch.click)
        self.model.modelReset.connect(self._select_first)

    def load(self) -> None:
        if not self.view.isSortingEnabled():
            self.view.setSortingEnabled(True)  # which sorts, and so fetches the first page
            for column in range(self.model.columnCount()):
                self.view.resizeColumnToContents(column)
                self.view.setColumnWidth(column, self.view.columnWidth(column) + 14)

    @property
    def _selected(self) -> Entry | None:
        index = self.view.currentIndex()
        return self.model.games[index.row()] if index.isValid() else None

    def _button(self, text: str, act: Callable[[Entry], None]) -> QPushButton:
        button = QPushButton(text, autoDefault=False)
        button.clicked.connect(lambda: act(game) if (game := self._selected) else None)
        return button

    def _select_first(self) -> None:
        self.view.setCurrentIndex(self.model.index(0, 0))
        self._follow_selection()

    def _follow_selection(self) -> None:
        game = self._selected
        self._coach.reset()  # drops a question about another game
        self.verdict.clear()
        self.again.setEnabled(game is not None)
        self.watch.setEnabled(game is not None)
        self.resume.setEnabled(game is not None and game.cards_home < len(DECK))
        self.judge.setEnabled(game is not None and game.outcome is Outcome.LOST)

    def _continue(self, game: Entry) -> None:
        self._controller.continue_game(game.id)
        self.game_chosen.emit()

    def _deal_again(self, game: Entry) -> None:
        self._controller.deal_again(GameFile(game.deal, game.rules), game.daily)
        self.game_chosen.emit()

    def _watch(self, game: Entry) -> None:
        if stored := self._controller.store.load(game.id):
            look = look_of(self._controller.preferences.current)
            open_modal(ReplayWindow(self, stored.session, look))

    def _judge(self, game: Entry) -> None:
        self.verdict.setText(translate("Advice", "Thinking…"))
        self._coach.judge_deal(game.deal, game.rules, self._show_verdict)

    def _show_verdict(self, verdict: Verdict) -> None:
        self.verdict.setText(
            {
                Verdict.WINNABLE: translate("History", "Yes, this deal can be won."),
                Verdict.UNWINNABLE: translate(
                    "Advice", "This deal could never be won, however it was played."
                ),
                Verdict.UNKNOWN: translate(
                    "Advice", "Not sure: the search found neither a win nor a proof."
                ),
            }[verdict]
        )
        self.judge.setAccessibleDescription(self.verdict.text())
