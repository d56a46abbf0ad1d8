"""Where a won game's moves went: its count beside the coach's and par, and what is said of it."""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QVBoxLayout, QWidget

from kapall_qt.review.findings import ReviewedGame
from kapall_qt.review.wasted import Detour, DetourCause
from kapall_qt.text.cards import card_name
from kapall_qt.text.language import translate
from kapall_qt.ui.common.labels import plain_label
from kapall_qt.ui.common.panels import inks_of
from kapall_qt.ui.messages.win_figures import OTHERS_BAR, PAR_BAR, ResultBars, Row

_OWN_BAR = QColor("#e0a030")  # shows in either theme


class _Bars(ResultBars):
    @property
    def inks(self) -> tuple[QColor, QColor]:
        inks = inks_of(self)
        return inks.text, inks.quiet


class MoveCounts(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.bars, self.account = _Bars(), plain_label(wrap=True)
        self.bars.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.bars.setToolTip(
            translate(
                "Review",
                "The coach sees only the cards that a player sees. "
                "Par is the shortest win that Kapall can find with every card in sight.",
            )
        )
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 4, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.bars)
        column.addWidget(self.account)

    def present(self, game: ReviewedGame, count: int, par: int | None) -> None:
        """`count` is the window's, with undos. A row waits for its figure, so nothing moves."""
        found = game.move_count
        coach_moves = found and (found.coach_moves or 0)
        rows = [
            Row(translate("Victory", "This game"), _OWN_BAR, count),
            Row(translate("Review", "The coach"), OTHERS_BAR, coach_moves),
        ]
        if isinstance(game.game.deal, int):
            rows.append(Row(translate("Victory", "Par"), PAR_BAR, par))
        self.bars.present(rows)
        self.account.setText(" ".join(_account(game)))
        self.bars.setAccessibleDescription(self.account.text())


def _account(game: ReviewedGame) -> Iterator[str]:
    if not (found := game.move_count):
        return
    if not found.coach_moves:
        yield translate("Review", "The coach does not win this deal.")
    if saving := sum(each.saving for each in found.detours):
        yield translate("Review", "Detours cost %Ln move(s).", "", saving)
    else:
        yield translate("Review", "Kapall finds no detour.")
    if undone := sum(game.undo_costs.values()):
        yield translate("Review", "Undoing cost %Ln move(s).", "", undone)


def about_moves_lost(game: ReviewedGame, number: int) -> Iterator[str]:
    if detour := game.detour(number):
        yield translate("Review", "A detour: it cost %Ln move(s).", "", detour.saving)
        yield _cause(detour)
        if detour.was_coachs:
            yield translate("Review", "The coach would have made that move too.")
    if undone := game.undo_costs.get(number):
        yield translate("Review", "Just before this, undoing cost %Ln move(s).", "", undone)


def _cause(detour: Detour) -> str:
    if not (card := detour.card):
        if detour.cause is DetourCause.IDLE_DRAWS:
            return translate("Review", "The same cards could be played with fewer draws.")
        return translate("Review", "There was a shorter way from here.")
    name, numbers = card_name(card), detour.moves_of(card)
    if detour.cause is DetourCause.MOVED_AGAIN:
        text = translate("Review", "{card:The} was moved again at move {move}.")
        return text.format(card=name, move=numbers[1])
    text = translate("Review", "{card:The} could have been played, but waited until move {move}.")
    return text.format(card=name, move=numbers[0])


def shorter_caption(detour: Detour) -> str:
    """Return what is said while the shorter way is played through."""
    if detour.seen_part == detour.line:
        text = translate(
            "Review",
            "This way reaches the position after move {move} in %Ln move(s) instead of {played}.",
            "",
            len(detour.line),
        )
    else:
        text = translate(
            "Review",
            "These steps, and then the game’s own, reach the position after move {move} "
            "in %Ln move(s) instead of {played}.",
            "",
            len(detour.line),
        )
    return text.format(move=detour.last_move, played=len(detour.played))


def moves_badge(moves: int) -> str:
    return translate("Review", "+%Ln move(s)", "", moves)
