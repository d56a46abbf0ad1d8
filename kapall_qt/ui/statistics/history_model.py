"""The played games as a table model. SQL sorts them, and they are fetched a page at a time."""

from typing import Any

from PySide6.QtCore import (
    QAbstractTableModel,
    QDateTime,
    QLocale,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
)

from kapall_qt.game.cards import DECK
from kapall_qt.game.clock import format_time
from kapall_qt.storage.database import Database
from kapall_qt.storage.history import Entry, Order, Outcome, entries
from kapall_qt.text.language import translate
from kapall_qt.text.wording import rules_name
from kapall_qt.ui.common.labels import number

PAGE = 200
ORDERS = (
    Order.STARTED,
    Order.DEAL,
    Order.RULES,
    Order.OUTCOME,
    Order.MOVES,
    Order.TIME,
    Order.SCORE,
)
_FIGURES = (Order.MOVES, Order.TIME, Order.SCORE)
_ROOT = QModelIndex()

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole


class HistoryModel(QAbstractTableModel):
    def __init__(self, parent: QObject, database: Database) -> None:
        super().__init__(parent)
        self._database = database
        self._order, self._descending = Order.STARTED, True
        self.games: list[Entry] = []
        self._has_more = False
        self._headers = (
            translate("History", "Started"),
            translate("History", "Deal"),
            translate("History", "Rules"),
            translate("History", "Result"),
            translate("History", "Moves"),
            translate("History", "Time"),
            translate("History", "Score"),
        )

    def reload(self) -> None:
        self.beginResetModel()
        self.games = self._page(0)
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.games)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(ORDERS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        is_title = orientation == Qt.Orientation.Horizontal and role == Role.DisplayRole
        return self._headers[section] if is_title else None

    def data(self, index: Index, role: int = 0) -> Any:
        if role == Role.DisplayRole:
            return _cell(self.games[index.row()], ORDERS[index.column()])
        if role == Role.TextAlignmentRole and ORDERS[index.column()] in _FIGURES:
            return Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        return None

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self._order, self._descending = ORDERS[column], order == Qt.SortOrder.DescendingOrder
        self.reload()

    def canFetchMore(self, parent: Index) -> bool:
        return self._has_more and not parent.isValid()

    def fetchMore(self, parent: Index) -> None:
        if more := self._page(len(self.games)):
            self.beginInsertRows(_ROOT, len(self.games), len(self.games) + len(more) - 1)
            self.games += more
            self.endInsertRows()

    def _page(self, offset: int) -> list[Entry]:
        order, descending = self._order, self._descending
        page = self._database.read(
            lambda c: list(entries(c, order, descending=descending, offset=offset, limit=PAGE))
        )
        self._has_more = len(page) == PAGE
        return page


def _cell(game: Entry, column: Order) -> str:
    match column:
        case Order.DEAL if game.daily:
            return translate("History", "{deal} (daily)").format(deal=game.deal)
        case Order.DEAL:
            return str(game.deal)
        case Order.RULES:
            return rules_name(game.rules)
        case Order.OUTCOME:
            return _result(game)
        case Order.MOVES:
            return number(game.moves)
        case Order.TIME:
            return format_time(game.milliseconds)
        case Order.SCORE:
            return "" if game.score is None else number(game.score)
        case _:
            started = QDateTime.fromSecsSinceEpoch(int(game.started.timestamp()))
            return QLocale().toString(started, QLocale.FormatType.ShortFormat)


def _result(game: Entry) -> str:
    if game.outcome is Outcome.WON:
        if game.assisted:
            return translate("History", "Won, assisted")
        return translate("History", "Won")
    if game.cards_home == len(DECK):
        return translate("History", "Solution shown")
    if game.outcome is Outcome.UNDER_WAY:
        return translate("History", "Under way")
    return translate("History", "Lost")
