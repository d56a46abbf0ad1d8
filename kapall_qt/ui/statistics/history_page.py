"""Every played game, and what can be done with one."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import (
    QComboBox,
    QHBoxLayout,
    QHeaderView,
    QPushButton,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTreeView,
    QVBoxLayout,
    QWidget,
)

from kapall_qt.control.parts import Parts
from kapall_qt.control.survey import Survey
from kapall_qt.game.cards import DECK
from kapall_qt.game.gamefile import GameFile
from kapall_qt.storage.history import Entry, Order, Outcome
from kapall_qt.text.language import translate
from kapall_qt.text.wording import rules_name
from kapall_qt.ui.common.game_export import ask_to_save_game, copied_text, copy_game
from kapall_qt.ui.statistics.history_model import ORDERS, HistoryModel, Index, outcome_name


class _RoomyCells(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        line = option.fontMetrics.height()
        return super().sizeHint(option, index) + QSize(line, 2 * line // 3)


class HistoryPage(QWidget):
    game_laid = Signal()
    review_wanted = Signal(object)  # a game's id
    told = Signal(str)

    def __init__(self, parts: Parts, survey: Survey) -> None:
        super().__init__()
        self._controller, self._records = parts.controller, parts.records
        self.model = HistoryModel(self, parts.records, survey)
        self.outcome, self.rules = QComboBox(), QComboBox()
        self._outcomes, self._rule_sets = [None, *Outcome], [None, *parts.records.played_rules()]
        self.outcome.setAccessibleName(translate("History", "Result"))
        self.outcome.addItems([translate("History", "All results"), *map(outcome_name, Outcome)])
        self.rules.setAccessibleName(translate("History", "Rules"))
        self.rules.addItem(translate("History", "All rules"))
        self.rules.addItems([rules_name(rules) for rules in self._rule_sets if rules])
        self.view = self._new_view()
        self.review = self._button(translate("History", "&Review"), self._review)
        self.resume = self._button(translate("History", "&Continue"), self._continue)
        self.again = self._button(translate("History", "&Deal again"), self._deal_again)
        self.copy = self._button(translate("History", "C&opy"), self._copy)
        self.save = self._button(translate("History", "Save &as…"), self._save)
        self._buttons = (self.review, self.resume, self.again, self.copy, self.save)
        column = QVBoxLayout(self)
        column.addLayout(_row(self.outcome, self.rules))
        column.addWidget(self.view)
        column.addLayout(_row(*self._buttons))
        for box in (self.outcome, self.rules):
            box.currentIndexChanged.connect(self._filter)
        self.view.selectionModel().currentRowChanged.connect(self._follow_selection)
        self.view.activated.connect(self.review.click)
        self.model.modelReset.connect(self._select_first)

    def load(self) -> None:
        if not self.view.isSortingEnabled():
            self.view.setSortingEnabled(True)  # which sorts, and so fetches the first page

    @property
    def _selected(self) -> Entry | None:
        index = self.view.currentIndex()
        return self.model.games[index.row()] if index.isValid() else None

    def _new_view(self) -> QTreeView:
        view = QTreeView(rootIsDecorated=False, uniformRowHeights=True)
        view.setAlternatingRowColors(True)
        view.setAccessibleName(translate("History", "History"))
        view.setAllColumnsShowFocus(True)
        view.setItemDelegate(_RoomyCells(view))
        view.setModel(self.model)
        header = view.header()
        header.setSortIndicator(0, Qt.SortOrder.DescendingOrder)
        header.setResizeContentsPrecision(0)
        header.setStretchLastSection(False)
        # Figures get all the room that they need, and the deal's name what is left.
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(ORDERS.index(Order.DEAL), QHeaderView.ResizeMode.Stretch)
        return view

    def _button(self, text: str, act: Callable[[Entry], None]) -> QPushButton:
        button = QPushButton(text, autoDefault=False)
        button.clicked.connect(lambda: act(game) if (game := self._selected) else None)
        return button

    def _filter(self) -> None:
        outcome = self._outcomes[self.outcome.currentIndex()]
        self.model.filter(outcome, self._rule_sets[self.rules.currentIndex()])

    def _select_first(self) -> None:
        self.view.setCurrentIndex(self.model.index(0, 0))
        self._follow_selection()

    def _follow_selection(self) -> None:
        game = self._selected
        for button in self._buttons:
            button.setEnabled(game is not None)
        self.resume.setEnabled(game is not None and game.cards_home < len(DECK))

    def _review(self, game: Entry) -> None:
        self.review_wanted.emit(game.id)

    def _continue(self, game: Entry) -> None:
        self._controller.continue_game(game.id)
        self.game_laid.emit()

    def _deal_again(self, game: Entry) -> None:
        self._controller.deal_again(GameFile(game.deal, game.rules), game.daily)
        self.game_laid.emit()

    def _copy(self, game: Entry) -> None:
        if session := self._records.session(game.id):
            copy_game(session, self._records)
            self.told.emit(copied_text())

    def _save(self, game: Entry) -> None:
        if session := self._records.session(game.id):
            ask_to_save_game(self, session.game_file(), lambda wording: self.told.emit(wording()))


def _row(*widgets: QWidget) -> QHBoxLayout:
    row = QHBoxLayout()
    for widget in widgets:
        row.addWidget(widget)
    row.addStretch()
    return row
