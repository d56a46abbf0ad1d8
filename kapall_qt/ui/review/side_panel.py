"""Beside the review's table: the key moments, where there is room for them, over all the moves."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QVBoxLayout

from kapall_qt.text.language import translate
from kapall_qt.ui.common.labels import plain_label, scaled_font
from kapall_qt.ui.common.panels import Panel
from kapall_qt.ui.review.move_list import MoveList
from kapall_qt.ui.review.reviewed_game import ReviewedGame

_WIDTH_IN_LINES = 19
_MOST_MOMENTS = 7
_ROWS_FOR_MOMENTS = 14  # a panel of fewer rows is left to the moves


class SidePanel(Panel):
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
        self.setMinimumHeight(1)  # or the key moments would keep the window from shrinking

    def set_scale(self, scale: float) -> None:
        self.setFont(scaled_font(scale))
        self.setFixedWidth(_WIDTH_IN_LINES * self.fontMetrics().height())

    def list_game(self, game: ReviewedGame) -> None:
        self.moves.list_moves(game, range(game.length + 1))
        self.moments.list_moves(game, list(game.notes()))
        self._fit_moments()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_moments()

    def _fit_moments(self) -> None:
        row = self.moves.sizeHintForRow(0)
        has_room = self.height() >= _ROWS_FOR_MOMENTS * row
        rows = min(len(self.moments.numbers), _MOST_MOMENTS) * has_room
        self.moments.setFixedHeight(rows * row + 4)
        self.moments.setVisible(rows > 0)
        self._moments_title.setVisible(rows > 0)
