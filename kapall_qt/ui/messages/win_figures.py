"""The win card's drawings: the wreath, and the bars that set a game against the player's best."""

import math
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPainterPath, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from kapall_qt.control.wins import Exclusion, Feat, Win
from kapall_qt.formats.notation import format_time
from kapall_qt.storage.medals import Medal
from kapall_qt.text.language import translate
from kapall_qt.text.wording import moves_text, number
from kapall_qt.ui.common.labels import scaled_font
from kapall_qt.ui.messages.banners import GOLD, INK, QUIET

OTHERS_BAR, PAR_BAR = QColor("#74839a"), QColor("#4cc3a0")
_METALS = {Medal.BRONZE: QColor("#dd955a"), Medal.SILVER: QColor("#d3dbe4"), Medal.GOLD: GOLD}
_LEAVES = 7
_ROW = 1.3  # lines of text
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


class Wreath(QWidget):
    """A laurel wreath holds the headline's figure, or else a star."""

    def __init__(self) -> None:
        super().__init__()
        self._colour, self._figure = GOLD, 0

    def present(self, win: Win, feat: Feat) -> None:
        figures = {Feat.FIRST_WIN: 1, Feat.MILESTONE: win.wins, Feat.STREAK: win.streak}
        self._colour = QUIET if win.exclusion else GOLD
        if daily := win.daily:
            figures[Feat.DAILY_STREAK] = daily.streak
            if daily.medal and feat is Feat.MEDAL:
                self._colour = _METALS[daily.medal]
        self._figure = figures.get(feat, 0)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        radius, centre = self.width() / 2, QRectF(self.rect()).center()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self._figure:
                font, digits = self.font(), str(self._figure)
                font.setBold(True)
                font.setPixelSize(round(radius * min(0.8, 1.4 / len(digits))))
                painter.setFont(font)
                painter.setPen(self._colour)
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, digits)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(self._colour)
            painter.translate(centre)
            painter.scale(radius, radius)
            if not self._figure:
                painter.drawPolygon(_star())
            for _ in range(2):
                self._paint_branch(painter)
                painter.scale(-1, 1)

    def _paint_branch(self, painter: QPainter) -> None:
        """Pairs of leaves climb from the foot of a circle of radius 1."""
        leaf = QPainterPath()
        leaf.quadTo(0.15, -0.125, 0.33, 0)
        leaf.quadTo(0.15, 0.125, 0, 0)
        for index in range(_LEAVES + 1):
            pair = ((-42, self._colour.darker(135)), (24, self._colour))
            for lean, colour in pair if index < _LEAVES else ((-10, self._colour),):
                painter.save()
                painter.rotate(-5 - 19.5 * index)
                painter.translate(0, 0.78)
                painter.rotate(lean)
                painter.scale(size := 1 - 0.025 * index, size)
                painter.fillPath(leaf, colour)
                painter.restore()


def _star() -> QPolygonF:
    corners = [((0.42, 0.18)[i % 2], i * math.pi / 5) for i in range(10)]
    return QPolygonF([QPointF(r * math.sin(turn), -r * math.cos(turn)) for r, turn in corners])


class Row(NamedTuple):
    name: str
    colour: QColor
    moves: int | None  # None while par is being worked out, and 0 if none was found
    milliseconds: int | None = None

    @property
    def figures(self) -> tuple[str, str]:
        moves = "…" if self.moves is None else number(self.moves) if self.moves else "–"
        return moves, "" if self.milliseconds is None else format_time(self.milliseconds)

    @property
    def spoken(self) -> str:
        figures = filter(None, (moves_text(self.moves or 0), self.figures[1]))
        return f"{self.name}: {', '.join(figures)}." if self.moves else ""


def rows_of(win: Win) -> list[Row]:
    """Par has its row before it is known, so that nothing moves when it comes."""
    rows = [Row(translate("Victory", "This game"), GOLD, win.moves, win.milliseconds)]
    of_rules = translate("Victory", "Your best")
    if win.moves_saved(win.best) or win.time_saved(win.best):
        of_rules = translate("Victory", "Previous best")
    of_deal = None if win.best_of_deal == win.best else win.best_of_deal
    for name, best in ((of_rules, win.best), (translate("Victory", "On this deal"), of_deal)):
        # A game that sets no record is not measured against one.
        if best and not win.exclusion:
            time = None if win.milliseconds is None else best.milliseconds
            rows.append(Row(name, OTHERS_BAR, best.moves, time))
    if win.exclusion is not Exclusion.POSITION:
        rows.append(Row(translate("Victory", "Par"), PAR_BAR, win.par))
    return rows


class ResultBars(QLabel):
    """Bars for moves and time, a row for each result. The label's text is for screen readers."""

    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self.rows: list[Row] = []
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    @property
    def inks(self) -> tuple[QColor, QColor]:
        """Return the colours of the first row's words, and of the others'."""
        return INK, QUIET

    def present(self, rows: list[Row]) -> None:
        self.rows = rows
        self.update()
        self.setText(" ".join(filter(None, (row.spoken for row in self.rows))))

    def sizeHint(self) -> QSize:
        return QSize(0, round(self.fontMetrics().height() * (1 + _ROW * len(self.rows))))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        metrics = self.fontMetrics()
        line = metrics.height()
        names = max(metrics.horizontalAdvance(row.name) for row in self.rows)
        columns = 1 if self.rows[0].milliseconds is None else 2
        width = (self.width() - names) / columns
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index, row in enumerate(self.rows):
                painter.setPen(self.inks[bool(index)])
                box = QRectF(0, line * (1 + _ROW * index), self.width(), _ROW * line)
                painter.drawText(box, _LEFT, row.name)
            for column in range(columns):
                area = QRectF(names + column * width + line, 0, width - line, line)
                self._paint_column(painter, column, area)

    def _paint_column(self, painter: QPainter, column: int, heading: QRectF) -> None:
        line, bold = heading.height(), scaled_font(1, bold=True, of=self)
        painter.setPen(self.inks[1])
        painter.setFont(scaled_font(0.85, of=self))
        titles = translate("Victory", "Moves"), translate("Victory", "Time")
        painter.drawText(heading, _LEFT, titles[column])
        values = [(row.moves, row.milliseconds)[column] or 0 for row in self.rows]
        texts = [row.figures[column] for row in self.rows]
        figures = max(map(QFontMetrics(bold).horizontalAdvance, texts))
        length, thickness = heading.width() - figures - 0.5 * line, 0.5 * line
        for index, (row, value, text) in enumerate(zip(self.rows, values, texts, strict=True)):
            if not text:
                continue
            box = QRectF(heading.x(), line * (1 + _ROW * index), heading.width(), _ROW * line)
            if value:
                bar = QRectF(0, 0, max(length * value / max(values), thickness), thickness)
                bar.translate(box.x(), box.center().y() - thickness / 2)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(row.colour)
                painter.drawRoundedRect(bar, thickness / 2, thickness / 2)
                box.setLeft(bar.right() + 0.4 * line)
            painter.setPen(self.inks[bool(index)])
            painter.setFont(self.font() if index else bold)
            painter.drawText(box, _LEFT, text)
