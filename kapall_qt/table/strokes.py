"""Lines drawn once into pixmaps, since cards move beneath them and the view does not antialias."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPixmap

from kapall_qt.table.svg import clear_pixmap


class Line(NamedTuple):
    colour: str
    width: float
    dashed: bool = False


class Stroke(NamedTuple):
    pixmap: QPixmap
    corner: QPointF


def stroke(path: QPainterPath, line: Line, ratio: float, fill: str | None = None) -> Stroke:
    pen = QPen(QColor(line.colour), line.width)
    pen.setStyle(Qt.PenStyle.DashLine if line.dashed else Qt.PenStyle.SolidLine)
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    reach = line.width / 2 + 1
    bounds = path.boundingRect().adjusted(-reach, -reach, reach, reach)
    pixels = QRectF(bounds.topLeft() * ratio, bounds.size() * ratio).toAlignedRect()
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


@lru_cache(maxsize=12)  # most rings go round a single card
def ring(
    width: float, height: float, gap: float, radius: float, line: Line, ratio: float
) -> Stroke:
    """Round a box whose corner is at the origin."""
    path = QPainterPath()
    outline = QRectF(0, 0, width, height).adjusted(-gap, -gap, gap, gap)
    path.addRoundedRect(outline, radius + gap, radius + gap)
    return stroke(path, line, ratio)
