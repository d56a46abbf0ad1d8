"""Beside the review's table: the key moments, over a list of all the moves."""

import re
from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QPersistentModelIndex,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QKeyEvent, QPainter, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import (
    QFrame,
    QListView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QVBoxLayout,
)

from kapall_qt.game.moves import DRAW
from kapall_qt.review.findings import KeyMoment, ReviewedGame
from kapall_qt.text.language import translate
from kapall_qt.text.wording import percent
from kapall_qt.ui.common.labels import plain_label, scaled_font
from kapall_qt.ui.common.panels import Panel, faded, inks_of
from kapall_qt.ui.review.odds_graph import moment_ink
from kapall_qt.ui.review.wording import badge_text, caption, move_entry

Index = QModelIndex | QPersistentModelIndex
Align, Role = Qt.AlignmentFlag, Qt.ItemDataRole
_ROOT = QModelIndex()

_MOST_MOMENTS = 7
_LEAST_ROWS = 5  # of the list of all moves


class _Moves(QAbstractListModel):
    def __init__(self, view: QListView, game: ReviewedGame) -> None:
        super().__init__(view)
        self.game = game
        self.numbers: Sequence[int] = ()
        self.moments: dict[int, KeyMoment] = {}

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.numbers)

    def data(self, index: Index, role: int = 0) -> Any:
        if role == Role.AccessibleTextRole:
            return caption(self.game, self.numbers[index.row()])
        return (
            move_entry(self.game, self.numbers[index.row()]) if role == Role.DisplayRole else None
        )


class _Row(QStyledItemDelegate):
    def __init__(self, view: QListView, moves: _Moves) -> None:
        super().__init__(view)
        self._view, self._moves = view, moves

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, round(1.6 * self._view.fontMetrics().height()))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        inks, line = inks_of(self._view), self._view.fontMetrics().height()
        game, number = self._moves.game, self._moves.numbers[index.row()]
        row, moment = QRectF(option.rect), self._moves.moments.get(number)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(self._view.font())
        if option.state & QStyle.StateFlag.State_Selected:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(faded(inks.green, 60))
            painter.drawRoundedRect(row, 6, 6)
        painter.setPen(inks.green if game.is_solvers(number) else inks.quiet)
        numbers = QRectF(row.left(), row.top(), 2 * line, row.height())
        painter.drawText(
            numbers,
            Align.AlignRight | Align.AlignVCenter,
            str(number) if 0 < number <= game.length else "",
        )
        row.adjust(2.6 * line, 0, -0.4 * line, 0)
        painter.setPen(inks.quiet)
        if moment:
            badge = badge_text(game, number, moment)
            row.setRight(self._paint_badge(painter, row, moment, badge) - 4)
            painter.setFont(self._view.font())
        elif (odds := game.odds(number)) is not None:
            painter.drawText(row, Align.AlignRight | Align.AlignVCenter, percent(odds))
        text, metrics = move_entry(game, number), painter.fontMetrics()
        if moment:
            text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, round(row.width()))
        # Draws are most of a game, so they stand back from the moves that were choices.
        is_idle = number and not moment and game.move(number) == DRAW
        plain, red = (inks.quiet, faded(inks.red, 175)) if is_idle else (inks.text, inks.red)
        for piece in filter(None, re.split(r"(\w+[♥♦])", text)):
            painter.setPen(red if piece.endswith(("♥", "♦")) else plain)
            painter.drawText(row, Align.AlignVCenter, piece)
            row.adjust(metrics.horizontalAdvance(piece), 0, 0, 0)
        painter.restore()

    def _paint_badge(self, painter: QPainter, row: QRectF, moment: KeyMoment, text: str) -> float:
        """Return its left edge."""
        inks = inks_of(self._view)
        painter.setFont(scaled_font(0.85, bold=True, of=self._view))
        metrics = painter.fontMetrics()
        badge = QRectF(
            0, 0, metrics.horizontalAdvance(text) + metrics.height(), 1.35 * metrics.height()
        )
        badge.moveCenter(row.center())
        badge.moveRight(row.right())
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(moment_ink(moment, inks))
        painter.drawRoundedRect(badge, badge.height() / 2, badge.height() / 2)
        painter.setPen(inks.on_ink)
        painter.drawText(badge, Align.AlignCenter, text)
        return badge.left()


class MoveList(QListView):
    chosen = Signal(int)

    def __init__(self, name: str, game: ReviewedGame) -> None:
        super().__init__(uniformItemSizes=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self._moves = _Moves(self, game)
        self._is_following = False
        self.setAccessibleName(name)
        self.setModel(self._moves)
        self.setItemDelegate(_Row(self, self._moves))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.selectionModel().selectionChanged.connect(self._on_selection)

    @property
    def numbers(self) -> Sequence[int]:
        return self._moves.numbers

    def list_moves(self, game: ReviewedGame, numbers: Sequence[int]) -> None:
        moves = self._moves
        moves.game, moves.moments = game, game.key_moments()
        if numbers != moves.numbers:
            moves.beginResetModel()
            moves.numbers = numbers
            moves.endResetModel()
        self.setDirtyRegion(self.rect())  # Fetching the viewport makes PySide set up every widget.

    def point_at(self, number: int) -> None:
        self._is_following = True
        if number in self.numbers:
            index = self._moves.index(self.numbers.index(number))
            is_far = abs(index.row() - self.currentIndex().row()) > 1
            self.setCurrentIndex(index)
            if is_far:
                self.scrollTo(index, QListView.ScrollHint.PositionAtCenter)
        else:
            self.clearSelection()
        self._is_following = False

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.scrollTo(self.currentIndex())

    def wheelEvent(self, event: QWheelEvent) -> None:
        """A list that can scroll keeps the wheel, at its ends too."""
        super().wheelEvent(event)
        event.setAccepted(self.verticalScrollBar().maximum() > 0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            super().keyPressEvent(event)
        else:
            event.ignore()  # the page's own keys

    def _on_selection(self) -> None:
        if not self._is_following:
            for index in self.selectedIndexes():
                self.chosen.emit(self.numbers[index.row()])


class MovesPanel(Panel):
    def __init__(self, game: ReviewedGame) -> None:
        super().__init__()
        self.moments = MoveList(translate("Review", "Key moments"), game)
        self.moves = MoveList(translate("History", "Moves"), game)
        self.moves.setMinimumHeight(1)
        self._moments_title = plain_label(self.moments.accessibleName(), quiet=True)
        column = QVBoxLayout(self)
        column.setContentsMargins(8, 8, 6, 8)
        column.setSpacing(4)
        column.addWidget(self._moments_title)
        column.addWidget(self.moments)
        column.addWidget(plain_label(self.moves.accessibleName(), quiet=True))
        column.addWidget(self.moves, 1)

    def sizeHint(self) -> QSize:
        """The panel takes what the side has left, and the key moments never ask for more."""
        return QSize(0, 2 * _LEAST_ROWS * self.fontMetrics().height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def list_game(self, game: ReviewedGame) -> None:
        self.moves.list_moves(game, range(game.last + 1))
        self.moments.list_moves(game, list(game.key_moments()))
        self._fit_moments()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_moments()

    def _fit_moments(self) -> None:
        row = self.moves.sizeHintForRow(0)
        spare = self.height() // max(row, 1) - _LEAST_ROWS - 2  # The titles take two rows.
        rows = max(min(len(self.moments.numbers), _MOST_MOMENTS, spare), 0)
        self.moments.setFixedHeight(rows * row + 4)
        self.moments.setVisible(rows > 0)
        self._moments_title.setVisible(rows > 0)
