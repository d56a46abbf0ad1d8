"""Every played game, and what can be done with one."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import (
    QAbstractTableModel,
    QDateTime,
    QEvent,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QResizeEvent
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
from kapall_qt.formats.notation import format_time
from kapall_qt.game.cards import DECK
from kapall_qt.game.deal import is_numbered
from kapall_qt.game.position import Rules
from kapall_qt.game.session import Game
from kapall_qt.storage.history import Listing, Order, Outcome, PastGame
from kapall_qt.storage.records import Records
from kapall_qt.text.language import language_locale, translate
from kapall_qt.text.wording import daily_name, deal_name, number, rules_name
from kapall_qt.ui.common.dialogs import ask_to_save_game, copied_text, copy_game

PAGE = 200
_ROWS_IN_SIGHT = 60  # at most, on a tall screen
ORDERS = (
    Order.STARTED,
    Order.DEAL,
    Order.RULES,
    Order.OUTCOME,
    Order.MOVES,
    Order.PAR,
    Order.TIME,
    Order.SCORE,
)
_FIGURES = (Order.MOVES, Order.PAR, Order.TIME, Order.SCORE)
_LEAST_NEEDED = (Order.SCORE, Order.PAR, Order.RULES, Order.TIME, Order.MOVES)
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_ROOT = QModelIndex()

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole


class HistoryModel(QAbstractTableModel):
    def __init__(self, parent: QObject, records: Records) -> None:
        super().__init__(parent)
        self._records = records
        self._listing = Listing(has_positions=True, order=Order.STARTED, descending=True)
        self.games: list[PastGame] = []
        self._has_more = False
        self._headers = (
            translate("History", "Started"),
            translate("History", "Deal"),
            translate("History", "Rules"),
            translate("History", "Result"),
            translate("History", "Moves"),
            translate("History", "Par"),
            translate("History", "Time"),
            translate("History", "Score"),
        )

    def filter(self, outcome: Outcome | None, rules: Rules | None) -> None:
        self._listing = self._listing._replace(outcome=outcome, rules=rules)
        self.reload()

    def reload(self) -> None:
        self.beginResetModel()
        self.games = self._page(0)
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.games)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(ORDERS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if role == Role.TextAlignmentRole and ORDERS[section] in _FIGURES:
            return _RIGHT
        is_title = orientation == Qt.Orientation.Horizontal and role == Role.DisplayRole
        return self._headers[section] if is_title else None

    def data(self, index: Index, role: int = 0) -> Any:
        if role == Role.DisplayRole:
            return _cell(self.games[index.row()], ORDERS[index.column()])
        if role == Role.TextAlignmentRole and ORDERS[index.column()] in _FIGURES:
            return _RIGHT
        return None

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        descending = order == Qt.SortOrder.DescendingOrder
        self._listing = self._listing._replace(order=ORDERS[column], descending=descending)
        self.reload()

    def canFetchMore(self, parent: Index) -> bool:
        return self._has_more and not parent.isValid()

    def fetchMore(self, parent: Index) -> None:
        if more := self._page(len(self.games)):
            self.beginInsertRows(_ROOT, len(self.games), len(self.games) + len(more) - 1)
            self.games += more
            self.endInsertRows()

    def _page(self, offset: int) -> list[PastGame]:
        page = self._records.games(self._listing._replace(offset=offset, limit=PAGE))
        self._has_more = len(page) == PAGE
        return page

    def fill_in_par(self, rows: range) -> None:
        for row in rows:
            game = self.games[row]
            if game.lacks_par and (par := self._records.facts(game.deal, game.rules).par):
                self.games[row] = game._replace(par=par)
                self.dataChanged.emit(self.index(row, 0), self.index(row, len(ORDERS) - 1))


def outcome_name(outcome: Outcome) -> str:
    return {
        Outcome.WON: translate("History", "Won"),
        Outcome.LOST: translate("History", "Lost"),
        Outcome.UNDER_WAY: translate("History", "Under way"),
    }[outcome]


def _cell(game: PastGame, column: Order) -> str:
    match column:
        case Order.DEAL if game.daily:
            return daily_name(game.daily)
        case Order.DEAL:
            return str(game.deal) if is_numbered(game.deal) else deal_name(game.deal)
        case Order.RULES:
            return rules_name(game.rules)
        case Order.OUTCOME:
            return _result(game)
        case Order.MOVES:
            return number(game.moves)
        case Order.PAR:
            return number(game.par) if game.par else ""
        case Order.TIME:
            return format_time(game.milliseconds)
        case Order.SCORE:
            return "" if game.score is None else number(game.score)
        case _:
            started = QDateTime.fromSecsSinceEpoch(int(game.started.timestamp()))
            return language_locale().toString(started, translate("Date", "d MMM yyyy, HH:mm"))


def _result(game: PastGame) -> str:
    if game.outcome is Outcome.WON and game.assisted:
        return translate("History", "Won, assisted")
    if game.outcome is not Outcome.WON and game.cards_home == len(DECK):
        return translate("History", "Solution shown")
    return outcome_name(game.outcome)


class _RoomyCells(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        line = option.fontMetrics.height()
        return super().sizeHint(option, index) + QSize(line, 2 * line // 3)


class _HistoryView(QTreeView):
    """In a narrow window the least needed columns go, so that no row scrolls sideways."""

    def __init__(self, model: HistoryModel) -> None:
        super().__init__(rootIsDecorated=False, uniformRowHeights=True)
        self._room = 0
        self._widths: dict[Order, int] = {}
        self.setAlternatingRowColors(True)
        self.setAccessibleName(translate("History", "History"))
        self.setAllColumnsShowFocus(True)
        self.setItemDelegate(_RoomyCells(self))
        self.setModel(model)
        header = self.header()
        header.setSortIndicator(0, Qt.SortOrder.DescendingOrder)
        header.setResizeContentsPrecision(0)
        header.setStretchLastSection(False)
        # Figures get all the room that they need, and the deal's name what is left.
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(ORDERS.index(Order.DEAL), QHeaderView.ResizeMode.Stretch)
        model.modelReset.connect(self._measure_columns)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._measure_columns()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._room = event.size().width()
        self._choose_columns()
        super().resizeEvent(event)

    def _measure_columns(self) -> None:
        self._widths = {
            order: max(self.sizeHintForColumn(column), self.header().sectionSizeHint(column))
            for column, order in enumerate(ORDERS)
        }
        self._choose_columns()

    def _choose_columns(self) -> None:
        widths = dict(self._widths)
        for order in _LEAST_NEEDED:
            if sum(widths.values()) > self._room:
                del widths[order]
        for column, order in enumerate(ORDERS):
            self.setColumnHidden(column, order in self._widths and order not in widths)


class HistoryTab(QWidget):
    game_laid = Signal()
    review_wanted = Signal(object)  # a game's id
    told = Signal(object)  # a function that words a note

    def __init__(self, parts: Parts) -> None:
        super().__init__()
        self._controller, self._records = parts.controller, parts.records
        self.model = HistoryModel(self, parts.records)
        self._facts, self._assistance = parts.facts, parts.assistance
        self.outcome, self.rules = QComboBox(), QComboBox()
        self._outcomes, self._rule_sets = [None, *Outcome], [None, *parts.records.played_rules()]
        self.outcome.setAccessibleName(translate("History", "Result"))
        self.outcome.addItems([translate("History", "All results"), *map(outcome_name, Outcome)])
        self.rules.setAccessibleName(translate("History", "Rules"))
        self.rules.addItem(translate("History", "All rules"))
        self.rules.addItems([rules_name(rules) for rules in self._rule_sets if rules])
        self.view = _HistoryView(self.model)
        self.review = self._button(translate("History", "&Review"), self._review)
        self.resume = self._button(translate("History", "Con&tinue"), self._continue)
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
        scroll_bar = self.view.verticalScrollBar()
        for signal in (self.model.modelReset, scroll_bar.valueChanged, parts.facts.learned):
            signal.connect(self._follow_par)

    def load(self) -> None:
        if not self.view.isSortingEnabled():
            self.view.setSortingEnabled(True)  # This sorts, and so fetches the first page.

    @property
    def _selected(self) -> PastGame | None:
        index = self.view.currentIndex()
        return self.model.games[index.row()] if index.isValid() else None

    def _button(self, text: str, act: Callable[[PastGame], None]) -> QPushButton:
        button = QPushButton(text)
        button.clicked.connect(lambda: act(game) if (game := self._selected) else None)
        return button

    def _filter(self) -> None:
        outcome = self._outcomes[self.outcome.currentIndex()]
        self.model.filter(outcome, self._rule_sets[self.rules.currentIndex()])

    def _select_first(self) -> None:
        self.view.setCurrentIndex(self.model.index(0, 0))
        self._follow_selection()

    def _follow_par(self) -> None:
        """Par takes seconds, so it is asked for only in the rows that can be seen."""
        first, games = self.view.verticalScrollBar().value(), self.model.games
        rows = range(len(games))[first : first + _ROWS_IN_SIGHT]
        self.model.fill_in_par(rows)
        self._facts.want(self, par=[games[row] for row in rows if games[row].lacks_par])

    def _follow_selection(self) -> None:
        game = self._selected
        for button in self._buttons:
            button.setEnabled(game is not None)
        self.resume.setEnabled(game is not None and game.cards_home < len(DECK))

    def _review(self, game: PastGame) -> None:
        self.review_wanted.emit(game.id)

    def _continue(self, game: PastGame) -> None:
        def lay() -> None:
            self._controller.continue_game(game.id)
            self.game_laid.emit()

        if session := self._records.session(game.id):
            self._assistance.show_stored_game(session, lay)

    def _deal_again(self, game: PastGame) -> None:
        if session := self._records.session(game.id):
            self._controller.deal_again(Game(session.setup.deal, game.rules), game.daily)
            self.game_laid.emit()

    def _copy(self, game: PastGame) -> None:
        if session := self._records.session(game.id):
            copy_game(session, self._records)
            self.told.emit(copied_text)

    def _save(self, game: PastGame) -> None:
        if session := self._records.session(game.id):
            ask_to_save_game(self, session.as_game(), self.told.emit)


def _row(*widgets: QWidget) -> QHBoxLayout:
    row = QHBoxLayout()
    for widget in widgets:
        row.addWidget(widget)
    row.addStretch()
    return row
