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

from kapall_qt.control.survey import Survey
from kapall_qt.game.cards import DECK
from kapall_qt.game.clock import format_time
from kapall_qt.game.deal import OWN_DEALS
from kapall_qt.game.position import Rules
from kapall_qt.solver.questions import FindPar
from kapall_qt.storage.history import Entry, Listing, Order, Outcome
from kapall_qt.storage.records import Records
from kapall_qt.text.language import translate
from kapall_qt.text.wording import daily_name, deal_name, rules_name
from kapall_qt.ui.common.labels import number

PAGE = 200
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
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_ROOT = QModelIndex()

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole


class HistoryModel(QAbstractTableModel):
    def __init__(self, parent: QObject, records: Records, survey: Survey) -> None:
        super().__init__(parent)
        self._records, self._survey = records, survey
        self._listing = Listing(order=Order.STARTED, descending=True)
        self._awaiting_par: set[int] = set()  # rows
        self.games: list[Entry] = []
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
        survey.learned.connect(self._fill_in_par)

    def filter(self, outcome: Outcome | None, rules: Rules | None) -> None:
        self._listing = self._listing._replace(outcome=outcome, rules=rules)
        self.reload()

    def reload(self) -> None:
        self.beginResetModel()
        self.games, self._awaiting_par = self._page(0), set()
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
            self._want_par(index.row())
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

    def _page(self, offset: int) -> list[Entry]:
        page = self._records.games(self._listing._replace(offset=offset, limit=PAGE))
        self._has_more = len(page) == PAGE
        return page

    def _want_par(self, row: int) -> None:
        """Only for rows that are looked at, since each takes seconds."""
        game = self.games[row]
        if game.outcome is Outcome.WON and not game.par and row not in self._awaiting_par:
            self._awaiting_par.add(row)
            self._survey.want([FindPar(game.deal, game.rules)])

    def _fill_in_par(self) -> None:
        for row in list(self._awaiting_par):
            game = self.games[row]
            if par := self._records.facts(game.deal, game.rules).par:
                self._awaiting_par.remove(row)
                self.games[row] = game._replace(par=par)
                self.dataChanged.emit(self.index(row, 0), self.index(row, len(ORDERS) - 1))


def outcome_name(outcome: Outcome) -> str:
    return {
        Outcome.WON: translate("History", "Won"),
        Outcome.LOST: translate("History", "Lost"),
        Outcome.UNDER_WAY: translate("History", "Under way"),
    }[outcome]


def _cell(game: Entry, column: Order) -> str:
    match column:
        case Order.DEAL if game.daily:
            return daily_name(game.daily)
        case Order.DEAL:
            return deal_name(game.deal) if game.deal in OWN_DEALS else str(game.deal)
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
            return QLocale().toString(started, translate("Date", "d MMM yyyy, HH:mm"))


def _result(game: Entry) -> str:
    if game.outcome is Outcome.WON and game.assisted:
        return translate("History", "Won, assisted")
    if game.outcome is not Outcome.WON and game.cards_home == len(DECK):
        return translate("History", "Solution shown")
    return outcome_name(game.outcome)
