"""Three bars over the same deals: the player's wins, the fair coach's, and the possible ones."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from kapall_qt.solver.verdict import DealFacts, Verdict
from kapall_qt.storage.history import Entry, Outcome
from kapall_qt.text.language import translate
from kapall_qt.ui.common.labels import scaled_font
from kapall_qt.ui.common.panels import inks_of, paint_panel

_GOLD = QColor("#e8a91f")
_ROW = 1.75  # in lines of text


class Comparison(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._names = (
            translate("Statistics", "You won"),
            translate("Statistics", "The fair coach wins"),
            translate("Statistics", "Could be won"),
        )
        self.counts, self.total, self.note = (0, 0, 0), 0, ""
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setFixedHeight(round((3 * _ROW + 1.3) * self.fontMetrics().height()) + 18)

    def compare(self, games: Sequence[tuple[Entry, DealFacts]]) -> None:
        """The bars hold only the games that are worked out, so they always cover the same deals."""
        known = [(game.outcome is Outcome.WON, f) for game, f in games if f.coach_won is not None]
        possible = [won or facts.verdict is Verdict.WINNABLE for won, facts in known]
        unsettled = sum(not won and facts.verdict is Verdict.UNKNOWN for won, facts in known)
        self.total = len(known)
        self.counts = (
            sum(won for won, _ in known),
            sum(bool(f.coach_won) for _, f in known),
            sum(possible),
        )
        if not games:
            self.note = translate("Statistics", "This appears when you have finished a game.")
        elif len(known) < len(games):
            text = translate(
                "Statistics", "Working it out: {done} of your latest %n game(s).", "", len(games)
            )
            self.note = text.format(done=len(known))
        else:
            self.note = translate(
                "Statistics", "The deals of your latest %n game(s).", "", len(games)
            )
            if unsettled:
                self.note += " " + translate(
                    "Statistics", "The solver could not settle %n of them.", "", unsettled
                )
        bars = (f"{name}: {count}." for name, count in zip(self._names, self.counts, strict=True))
        self.setAccessibleName(" ".join([self.note, *bars]))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        inks, metrics = inks_of(self), self.fontMetrics()
        line, middle = metrics.height(), Qt.AlignmentFlag.AlignVCenter
        area = QRectF(self.rect()).adjusted(14, 9, -14, -9)
        left = area.left() + max(map(metrics.horizontalAdvance, self._names)) + line
        with QPainter(self) as painter:
            paint_panel(painter, self)
            painter.setPen(inks.quiet)
            painter.drawText(area, Qt.TextFlag.TextDontClip, self.note)
            for index, colour in enumerate((inks.green, inks.blue, _GOLD)):
                row = QRectF(
                    area.left(), area.top() + (1.3 + index * _ROW) * line, area.width(), _ROW * line
                )
                painter.setPen(inks.text)
                painter.setFont(self.font())
                painter.drawText(row, middle, self._names[index])
                painter.setFont(scaled_font(1.3, bold=True))
                count = str(self.counts[index]) if self.total else "–"
                painter.drawText(row, middle | Qt.AlignmentFlag.AlignRight, count)
                track = QRectF(
                    left, row.center().y() - 0.4 * line, row.right() - left - 3.2 * line, 0.8 * line
                )
                painter.setPen(Qt.PenStyle.NoPen)
                for fill, share in (
                    (inks.faint, 1.0),
                    (colour, self.counts[index] / (self.total or 1)),
                ):
                    painter.setBrush(fill)
                    bar = QRectF(track.left(), track.top(), share * track.width(), track.height())
                    painter.drawRoundedRect(bar, 0.4 * line, 0.4 * line)
