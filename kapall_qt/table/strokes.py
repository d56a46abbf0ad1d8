"""Lines drawn once into pixmaps, since cards move beneath them and the view does not antialias."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPixmap, QPolygonF

from kapall_qt.table.svg import clear_pixmap

_STRIP_PIXELS = 512


class Line(NamedTuple):
    colour: str
    width: float
    dashed: bool = False


class Stroke(NamedTuple):
    pixmap: QPixmap
    corner: QPointF


def stroke(
    path: QPainterPath,
    line: Line,
    ratio: float,
    fill: str | None = None,
    part: QRect | None = None,
) -> Stroke:
    """Only `part` of it, in device pixels, if that is given."""
    pen = QPen(QColor(line.colour), line.width)
    pen.setStyle(Qt.PenStyle.DashLine if line.dashed else Qt.PenStyle.SolidLine)
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    pixels = part or _in_pixels(path.boundingRect(), line.width, ratio)
    corner = pixels.topLeft().toPointF() / ratio
    pixmap = clear_pixmap(pixels.width(), pixels.height())
    pixmap.setDevicePixelRatio(ratio)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(-corner)
        painter.setPen(pen)
        painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
        painter.drawPath(path)
    return Stroke(pixmap, corner)


def in_strips(path: QPainterPath, line: Line, ratio: float, fill: str) -> list[Stroke]:
    """A slanting shape fills little of its bounds, so strips are far quicker to draw and show."""
    whole, strips = _in_pixels(path.boundingRect(), line.width, ratio), []
    outline, margin = path.toFillPolygon(), line.width + 1
    for left in range(whole.left(), whole.right() + 1, _STRIP_PIXELS):
        strip = QRect(left, whole.top(), _STRIP_PIXELS, whole.height())
        near = QRectF(strip.topLeft().toPointF() / ratio, strip.size().toSizeF() / ratio)
        inside = outline.intersected(QPolygonF(near.adjusted(-margin, 0, margin, 0)))
        part = strip & _in_pixels(inside.boundingRect(), line.width, ratio)
        if not part.isEmpty():
            piece = QPainterPath()  # its cut edges lie just outside the strip
            piece.addPolygon(inside)
            strips.append(stroke(piece, line, ratio, fill, part))
    return strips


def _in_pixels(bounds: QRectF, line_width: float, ratio: float) -> QRect:
    reach = line_width / 2 + 1
    grown = bounds.adjusted(-reach, -reach, reach, reach)
    return QRectF(grown.topLeft() * ratio, grown.size() * ratio).toAlignedRect()


@lru_cache(maxsize=12)  # most rings go round a single card
def ring(
    width: float, height: float, gap: float, radius: float, line: Line, ratio: float
) -> Stroke:
    """Round a box whose corner is at the origin."""
    path = QPainterPath()
    outline = QRectF(0, 0, width, height).adjusted(-gap, -gap, gap, gap)
    path.addRoundedRect(outline, radius + gap, radius + gap)
    return stroke(path, line, ratio)
