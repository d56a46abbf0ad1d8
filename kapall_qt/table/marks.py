"""Marks over the cards. Each kind differs in shape as well as colour, and none dims a card."""

import math
from enum import Enum, auto
from typing import TYPE_CHECKING

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QPainter,
    QPainterPath,
    QPainterPathStroker,
    QPen,
    QPolygonF,
)
from PySide6.QtWidgets import QGraphicsItem

from kapall_qt.game.cards import Card
from kapall_qt.game.choices import run_from
from kapall_qt.game.moves import (
    COLUMNS,
    FOUNDATIONS,
    STOCK,
    Draw,
    Move,
    Pile,
    ToFoundation,
    Turn,
)
from kapall_qt.table.card_sprite import MARKS_Z, ArtItem
from kapall_qt.table.layout import CORNER, Box
from kapall_qt.table.svg import clear_pixmap

if TYPE_CHECKING:
    from kapall_qt.table.scene import TableScene

_RED = QColor("#ff5546")
_GOLD, _BLUE, _MINT = QColor("#ffc531"), QColor("#2fa8ff"), QColor("#7dffb0")
_WHITE, _DARK = QColor("#ffffff"), QColor(20, 24, 28, 215)


class Kind(Enum):
    MISTAKE = auto()
    HINT = auto()
    SELECTION = auto()
    FOCUS = auto()
    DROP = auto()
    NUMBERS = auto()


class Marks:
    def __init__(self, scene: "TableScene") -> None:
        self._scene = scene
        self.items: dict[Kind, list[QGraphicsItem]] = {kind: [] for kind in Kind}

    def clear(self, *kinds: Kind) -> None:
        for kind in kinds:
            while self.items[kind]:
                self._scene.removeItem(self.items[kind].pop())

    def show_selection(self, card: Card) -> None:
        """A blue glow around the whole run."""
        outline = self._outline(self._run_box(card), 0.5)
        self._stroke(Kind.SELECTION, outline, _faded(_BLUE, 90), 3.2)
        self._stroke(Kind.SELECTION, outline, _BLUE, 1.3)

    def show_drop(self, pile: Pile) -> None:
        """A wide, bright halo."""
        top = self._scene.top_box(pile)
        self._stroke(Kind.DROP, self._outline(top, 2.4), _faded(_MINT, 80), 4.8)
        self._stroke(Kind.DROP, self._outline(top, 0.6), _MINT, 1.2)

    def show_focus(self, pile: Pile, card: Card | None) -> None:
        """White brackets at the corners."""
        box = self._run_box(card) if card else self._scene.top_box(pile)
        grow, arm = 2.2 * self._unit, 9 * self._unit
        rect = QRectF(*box).adjusted(-grow, -grow, grow, grow)
        brackets = QPainterPath()
        for x, across in ((rect.left(), arm), (rect.right(), -arm)):
            for y, down in ((rect.top(), arm), (rect.bottom(), -arm)):
                brackets.moveTo(x + across, y)
                brackets.lineTo(x + across * 0.45, y)
                brackets.quadTo(x, y, x, y + down * 0.45)
                brackets.lineTo(x, y + down)
        self._stroke(Kind.FOCUS, brackets, _DARK, 2.2)
        self._stroke(Kind.FOCUS, brackets, _WHITE, 1.2)

    def show_hint(self, move: Move) -> None:
        """Gold rings joined by an arrow."""
        source, target = self._ends(move)
        self._stroke(Kind.HINT, self._outline(source, 0.5), _GOLD, 1.4)
        if target:
            self._stroke(Kind.HINT, self._outline(target, 0.5), _GOLD, 1.1, dashed=True)
            self._arrow(Kind.HINT, self._anchor(source), QPointF(*target.centre), _GOLD)

    def show_mistake(self, move: Move) -> None:
        """A red ring and arrow, with a cross where the move starts."""
        source, target = self._ends(move)
        start, unit = self._anchor(source), self._unit
        self._stroke(Kind.MISTAKE, self._outline(source, 1.6), _RED, 1.2)
        if target:
            self._arrow(Kind.MISTAKE, start, QPointF(*target.centre), _RED)
        disc, cross = QPainterPath(), QPainterPath()
        disc.addEllipse(start, 5 * unit, 5 * unit)
        for arm in (QPointF(2 * unit, 2 * unit), QPointF(2 * unit, -2 * unit)):
            cross.moveTo(start - arm)
            cross.lineTo(start + arm)
        self._stroke(Kind.MISTAKE, disc, _DARK, 0.35, fill=_RED)
        self._stroke(Kind.MISTAKE, cross, _WHITE, 1.1)

    def show_column_numbers(self) -> None:
        for pile in COLUMNS:
            slot = self._scene.layout.slot(pile)
            centre = QPointF(slot.centre[0], slot.y - 0.068 * slot.height)
            self._text(Kind.NUMBERS, str(pile.number + 1), centre, 0.1, _faded(_WHITE, 190))

    @property
    def _unit(self) -> float:
        return max(self._scene.layout.card_width / 40, 1.8)

    def _run_box(self, card: Card) -> Box:
        run = run_from(self._scene.position, card) or (card,)
        return self._scene.box_of(card).through(self._scene.box_of(run[-1]))

    def _ends(self, move: Move) -> tuple[Box, Box | None]:
        if isinstance(move, Draw):
            return self._scene.top_box(STOCK), None
        if isinstance(move, Turn):
            return self._scene.top_box(COLUMNS[move.column]), None
        pile = (
            FOUNDATIONS[move.card.suit] if isinstance(move, ToFoundation) else COLUMNS[move.column]
        )
        return self._run_box(move.card), self._scene.top_box(pile)

    def _anchor(self, run: Box) -> QPointF:
        """On the part of the run's first card that shows."""
        height = self._scene.layout.card_height
        return QPointF(run.centre[0], run.y + height * (0.15 if run.height > height + 1 else 0.5))

    def _outline(self, box: Box, units_out: float) -> QPainterPath:
        grow = units_out * self._unit
        radius = CORNER * self._scene.layout.card_width + grow
        path = QPainterPath()
        path.addRoundedRect(QRectF(*box).adjusted(-grow, -grow, grow, grow), radius, radius)
        return path

    def _arrow(self, kind: Kind, start: QPointF, tip: QPointF, colour: QColor) -> None:
        unit = self._unit
        # Bowed downwards, where it crosses the fewest indices.
        bend = (start + tip) / 2 + QPointF(0, 0.18 * abs(tip.x() - start.x()))
        heading = QLineF(bend, tip)
        along = (tip - bend) / math.hypot(heading.dx(), heading.dy())
        across, neck = QPointF(-along.y(), along.x()), tip - along * 7 * unit
        curve = QPainterPath(start)
        curve.quadTo(bend, neck + along * unit)
        stroker = QPainterPathStroker()
        stroker.setWidth(2.2 * unit)
        stroker.setCapStyle(Qt.PenCapStyle.RoundCap)
        head = QPainterPath()
        head.addPolygon(QPolygonF([tip, neck + across * 4 * unit, neck - across * 4 * unit, tip]))
        self._stroke(kind, stroker.createStroke(curve).united(head), _DARK, 0.35, fill=colour)

    def _text(self, kind: Kind, text: str, centre: QPointF, size: float, colour: QColor) -> None:
        font = QFont()
        font.setBold(True)
        font.setPixelSize(max(round(size * self._scene.layout.card_height), 10))
        item = self._scene.addSimpleText(text, font)
        item.setBrush(colour)
        item.setPos(centre - item.boundingRect().center())
        self._keep(kind, item)

    def _stroke(
        self,
        kind: Kind,
        path: QPainterPath,
        colour: QColor,
        units: float,
        *,
        fill: QColor | None = None,
        dashed: bool = False,
    ) -> None:
        pen = QPen(colour, units * self._unit)
        pen.setStyle(Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine)
        pen.setCapStyle(Qt.PenCapStyle.RoundCap)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        item = _baked(path, pen, fill, self._scene.layout.pixel_ratio)
        self._scene.addItem(item)
        self._keep(kind, item)

    def _keep(self, kind: Kind, item: QGraphicsItem) -> None:
        item.setZValue(MARKS_Z + kind.value)
        self.items[kind].append(item)


def _baked(path: QPainterPath, pen: QPen, fill: QColor | None, ratio: float) -> ArtItem:
    """Drawn once, since cards move beneath it and the view itself does not antialias."""
    reach = pen.widthF() / 2 + 1
    bounds = path.boundingRect().adjusted(-reach, -reach, reach, reach)
    pixels = QRectF(bounds.topLeft() * ratio, bounds.size() * ratio).toAlignedRect()
    corner = pixels.topLeft().toPointF() / ratio
    pixmap = clear_pixmap(pixels.width(), pixels.height())
    pixmap.setDevicePixelRatio(ratio)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(-corner)
        painter.setPen(pen)
        painter.setBrush(fill or Qt.BrushStyle.NoBrush)
        painter.drawPath(path)
    item = ArtItem()
    item.setPixmap(pixmap)
    item.setPos(corner)
    return item


def _faded(colour: QColor, alpha: int) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), alpha)
