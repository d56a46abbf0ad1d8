"""Marks lie over the cards. Each kind has its own shape and colour, and none dims a card."""

import math
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple, TypeGuard

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainterPath, QPainterPathStroker, QPen, QPixmap, QPolygonF
from PySide6.QtWidgets import QGraphicsItem

from kapall_qt.game.cards import Card
from kapall_qt.game.moves import (
    COLUMNS,
    FOUNDATIONS,
    STOCK,
    Draw,
    Move,
    Pile,
    ToColumn,
    Turn,
    cards_in,
)
from kapall_qt.table.art import clear_pixmap, smooth_painter
from kapall_qt.table.layout import CORNER, Box
from kapall_qt.table.scene import TableScene
from kapall_qt.table.sprites import MARKS_Z, Sprite

# A colour of eight digits begins with its opacity.
GOLD, RED, _WHITE, DARK = "#ffc531", "#ff5546", "#ffffff", "#d714181c"
_BLUE, _BLUE_GLOW = "#2fa8ff", "#5a2fa8ff"
_MINT, _MINT_GLOW = "#7dffb0", "#507dffb0"
_NUMBER = "#beffffff"

_STRIP_PIXELS = 512
_LEAST_SHOWN = 0.7  # of a card, for its middle to be clear of its index


class Kind(Enum):
    MISTAKE = auto()
    HINT = auto()
    PLAN_ARROWS = auto()
    PLAN_TAGS = auto()
    MISTAKE_TAG = auto()
    SELECTION = auto()
    FOCUS = auto()
    DROP = auto()
    NUMBERS = auto()


class Pen(NamedTuple):
    colour: str
    width: float
    dashed: bool = False


class Patch(NamedTuple):
    """A mark is rendered once, since a pixmap is quicker to paint than a path."""

    pixmap: QPixmap
    corner: QPointF


class Marks:
    """There is at most one mark of each kind, and showing None clears it."""

    def __init__(self, scene: TableScene) -> None:
        self._scene = scene
        self.items: dict[Kind, list[QGraphicsItem]] = {kind: [] for kind in Kind}
        self._drawn_for: dict[Kind, tuple[Box | None, ...]] = {}

    def clear(self, *kinds: Kind) -> None:
        for kind in kinds:
            self._drawn_for.pop(kind, None)
            while self.items[kind]:
                self._scene.removeItem(self.items[kind].pop())

    def place(self, kind: Kind, patch: Patch) -> None:
        item = Sprite()
        item.setPixmap(patch.pixmap)
        item.setPos(patch.corner)
        self._scene.addItem(item)
        self._keep(kind, item)

    def show_selection(self, card: Card | None) -> None:
        """Put a blue glow around the whole run."""
        self._glow(card and self._run_box(card))

    def show_chosen(self, card: Card) -> None:
        """Put the glow around what shows of this one card."""
        scene = self._scene
        box, place = scene.box_of(card), scene.layout.places(scene.position)[card]
        for covering in cards_in(scene.position, place.pile)[place.depth + 1 :][:1]:
            x, y, *_ = scene.box_of(covering)
            box = box._replace(width=x - box.x or box.width, height=y - box.y or box.height)
        self._glow(box)

    def show_drop(self, pile: Pile | None) -> None:
        """Put a wide, bright halo around the pile that would take a drop."""
        if self._is_new(top := pile and self._scene.top_box(pile), Kind.DROP):
            self._ring(Kind.DROP, top, 2.4, Pen(_MINT_GLOW, 4.8))
            self._ring(Kind.DROP, top, 0.6, Pen(_MINT, 1.2))

    def show_focus(self, pile: Pile | None, card: Card | None) -> None:
        """Put white brackets at the corners."""
        box = pile and (self._run_box(card) if card else self._scene.top_box(pile))
        if not self._is_new(box, Kind.FOCUS):
            return
        rect, arm, brackets = self._outline(box, 2.2), 9 * self._unit, QPainterPath()
        for x, across in ((rect.left(), arm), (rect.right(), -arm)):
            for y, down in ((rect.top(), arm), (rect.bottom(), -arm)):
                brackets.moveTo(x + across, y)
                brackets.lineTo(x + across * 0.45, y)
                brackets.quadTo(x, y, x, y + down * 0.45)
                brackets.lineTo(x, y + down)
        self._draw(Kind.FOCUS, brackets, Pen(DARK, 2.2))
        self._draw(Kind.FOCUS, brackets, Pen(_WHITE, 1.2))

    def show_hint(self, move: Move | None, *, with_arrow: bool = True) -> None:
        """Join two gold rings by an arrow, or only ring the card."""
        source, target = self._ends(move)
        target = target if with_arrow else None
        if self._is_new(source, Kind.HINT, target):
            self._ring(Kind.HINT, source, 0.5, Pen(GOLD, 1.4))
            if target:
                self._ring(Kind.HINT, target, 0.5, Pen(GOLD, 1.1, dashed=True))
                self._arrow(Kind.HINT, source, target, GOLD)

    def show_mistake(self, move: Move | None) -> None:
        """Draw a red ring and arrow, with a cross where the move starts."""
        source, target = self._ends(move)
        if not self._is_new(source, Kind.MISTAKE, target):
            return
        start, unit = QPointF(*self._last_card(source).centre), self._unit
        self._ring(Kind.MISTAKE, source, 1.6, Pen(RED, 1.2))
        if target:
            self._arrow(Kind.MISTAKE, source, target, RED)
        disc, cross = QPainterPath(), QPainterPath()
        disc.addEllipse(start, 5 * unit, 5 * unit)
        for arm in (QPointF(2 * unit, 2 * unit), QPointF(2 * unit, -2 * unit)):
            cross.moveTo(start - arm)
            cross.lineTo(start + arm)
        self._draw(Kind.MISTAKE, disc, Pen(DARK, 0.35), fill=RED)
        self._draw(Kind.MISTAKE, cross, Pen(_WHITE, 1.1))

    def show_numbers(self, wanted: bool) -> None:
        slots = [self._scene.layout.slot(pile) for pile in COLUMNS]
        if not self._is_new(slots[0] if wanted else None, Kind.NUMBERS):
            return
        font = QFont()
        font.setBold(True)
        font.setPixelSize(max(round(0.1 * slots[0].height), 10))
        for number, slot in enumerate(slots, 1):
            item = self._scene.addSimpleText(str(number), font)
            item.setBrush(QColor(_NUMBER))
            centre = QPointF(slot.centre[0], slot.y - 0.068 * slot.height)
            item.setPos(centre - item.boundingRect().center())
            self._keep(Kind.NUMBERS, item)

    @property
    def _unit(self) -> float:
        """Gaps and pens are measured in this unit, which grows with the cards."""
        return max(self._scene.layout.card_width / 40, 1.3)

    def _glow(self, box: Box | None) -> None:
        if self._is_new(box, Kind.SELECTION):
            self._ring(Kind.SELECTION, box, 0.5, Pen(_BLUE_GLOW, 3.2))
            self._ring(Kind.SELECTION, box, 0.5, Pen(_BLUE, 1.3))

    def _is_new(self, box: Box | None, kind: Kind, target: Box | None = None) -> TypeGuard[Box]:
        """Clear a mark that lies elsewhere, and return whether one must be drawn at `box`."""
        if self._drawn_for.get(kind) == (box, target):
            return False
        self.clear(kind)
        self._drawn_for[kind] = box, target
        return box is not None

    def _run_box(self, card: Card) -> Box:
        """Return the box of `card` and the cards on it."""
        scene = self._scene
        pile = scene.layout.places(scene.position)[card].pile
        return scene.box_of(card).through(scene.top_box(pile))

    def _ends(self, move: Move | None) -> tuple[Box | None, Box | None]:
        if move is None:
            return None, None
        if isinstance(move, Draw):
            return self._scene.top_box(STOCK), None
        if isinstance(move, Turn):
            return self._scene.top_box(COLUMNS[move.column]), None
        pile = COLUMNS[move.column] if isinstance(move, ToColumn) else FOUNDATIONS[move.card.suit]
        return self._run_box(move.card), self._scene.top_box(pile)

    def _last_card(self, run: Box) -> Box:
        """Return what always shows of the run's last card."""
        layout = self._scene.layout
        return layout.on_table(layout.card_box(run.x, run.y + run.height - layout.card_height))

    def _anchor(self, run: Box, other_end: Box) -> QPointF:
        """Return where an arrow meets the run's last card, so as to cover no index.

        That is its middle, or its side if little more than its index is on the table.
        """
        last = self._last_card(run)
        if last.height >= _LEAST_SHOWN * self._scene.layout.card_height:
            return QPointF(*last.centre)
        reach = last.width / 2 + self._unit
        return QPointF(*last.centre) + QPointF(math.copysign(reach, other_end.x - run.x), 0)

    def _outline(self, box: Box, gap: float) -> QRectF:
        """Return `box` with a gap around it, but clear of the index of a card that it lies on."""
        layout, position, grow = self._scene.layout, self._scene.position, gap * self._unit
        above = layout.hit(position, box.centre[0], box.y - 1)
        lies_on_a_face = above and above.card and layout.places(position)[above.card].face_up
        top = 0.4 * self._unit if lies_on_a_face else -grow
        return QRectF(*box).adjusted(-grow, top, grow, grow)

    def _arrow(self, kind: Kind, source: Box, target: Box, colour: str) -> None:
        """Add an arrow with the next frame, since a long one takes much of a frame to draw."""
        unit, start, tip = self._unit, self._anchor(source, target), self._anchor(target, source)
        # It bows downwards, where it crosses the fewest indices, and leaves a run sideways.
        rise = start.y() - tip.y() if source.height > target.height + 1 else 0
        bend = (start + tip) / 2 + QPointF(0, max(0.18 * abs(tip.x() - start.x()), 0.75 * rise))
        wanted_for = self._drawn_for[kind]

        def draw(now: float) -> bool:
            if self._drawn_for.get(kind) is wanted_for:
                for strip in arrow(start, bend, tip, unit, self._scene.layout.pixel_ratio, colour):
                    self.place(kind, strip)
            return False

        self._scene.ticker.run(draw)

    def _ring(self, kind: Kind, box: Box, gap: float, pen: Pen) -> None:
        layout, unit, corner = self._scene.layout, self._unit, QPointF(box.x, box.y)
        # Measured from the corner and rounded, rings of one size share a pixmap.
        rect = self._outline(box, gap).translated(-corner)
        edges = tuple(round(each, 3) for each in (rect.x(), rect.y(), rect.width(), rect.height()))
        radius, pen = CORNER * layout.card_width + gap * unit, pen._replace(width=pen.width * unit)
        patch = _ring_patch(Box(*edges), radius, pen, layout.pixel_ratio)
        self.place(kind, Patch(patch.pixmap, patch.corner + corner))

    def _draw(self, kind: Kind, path: QPainterPath, pen: Pen, fill: str | None = None) -> None:
        pen = pen._replace(width=pen.width * self._unit)
        self.place(kind, stroke(path, pen, self._scene.layout.pixel_ratio, fill))

    def _keep(self, kind: Kind, item: QGraphicsItem) -> None:
        item.setZValue(MARKS_Z + kind.value)
        self.items[kind].append(item)


def arrow(
    start: QPointF, bend: QPointF, tip: QPointF, unit: float, ratio: float, colour: str
) -> list[Patch]:
    along = (tip - bend) / math.hypot(*(tip - bend).toTuple())
    across, neck = QPointF(-along.y(), along.x()), tip - along * 7 * unit
    curve = QPainterPath(start)
    curve.quadTo(bend, neck + along * unit)
    stroker = QPainterPathStroker()
    stroker.setWidth(2.2 * unit)
    stroker.setCapStyle(Qt.PenCapStyle.RoundCap)
    head = QPainterPath()
    head.addPolygon(QPolygonF([tip, neck + across * 4 * unit, neck - across * 4 * unit, tip]))
    shape = stroker.createStroke(curve).united(head)
    return in_strips(shape, Pen(DARK, max(0.35 * unit, 0.6)), ratio, colour)


def stroke(
    path: QPainterPath, pen: Pen, ratio: float, fill: str | None = None, part: QRect | None = None
) -> Patch:
    """Render the path, or only `part` of it, which is given in device pixels."""
    style = Qt.PenStyle.DashLine if pen.dashed else Qt.PenStyle.SolidLine
    rounded = Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
    pixels = part or _in_pixels(path.boundingRect(), pen.width, ratio)
    corner = pixels.topLeft().toPointF() / ratio
    pixmap = clear_pixmap(pixels.width(), pixels.height())
    pixmap.setDevicePixelRatio(ratio)
    with smooth_painter(pixmap) as painter:
        painter.translate(-corner)
        painter.setPen(QPen(QColor(pen.colour), pen.width, style, *rounded))
        painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
        painter.drawPath(path)
    return Patch(pixmap, corner)


def in_strips(path: QPainterPath, pen: Pen, ratio: float, fill: str) -> list[Patch]:
    """A slanting shape fills little of its bounds, so strips are far quicker to draw and show."""
    whole, strips = _in_pixels(path.boundingRect(), pen.width, ratio), []
    outline, margin = path.toFillPolygon(), pen.width + 1
    for left in range(whole.left(), whole.right() + 1, _STRIP_PIXELS):
        strip = QRect(left, whole.top(), _STRIP_PIXELS, whole.height())
        near = QRectF(strip.topLeft().toPointF() / ratio, strip.size().toSizeF() / ratio)
        inside = outline.intersected(QPolygonF(near.adjusted(-margin, 0, margin, 0)))
        part = strip & _in_pixels(inside.boundingRect(), pen.width, ratio)
        if not part.isEmpty():
            piece = QPainterPath()  # its cut edges lie just outside the strip
            piece.addPolygon(inside)
            strips.append(stroke(piece, pen, ratio, fill, part))
    return strips


def _in_pixels(bounds: QRectF, pen_width: float, ratio: float) -> QRect:
    reach = pen_width / 2 + 1
    grown = bounds.adjusted(-reach, -reach, reach, reach)
    return QRectF(grown.topLeft() * ratio, grown.size() * ratio).toAlignedRect()


@lru_cache(maxsize=12)  # most rings go round a single card
def _ring_patch(box: Box, radius: float, pen: Pen, ratio: float) -> Patch:
    path = QPainterPath()
    path.addRoundedRect(QRectF(*box), radius, radius)
    return stroke(path, pen, ratio)
