"""Loading our SVG art, in the colour wanted."""

import re
from pathlib import Path

from PySide6.QtCore import QByteArray, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer


def read_svg(path: Path, ink: str | None = None) -> str:
    """The root's `color` is what `currentColor` means in the rest of the file."""
    text = path.read_text(encoding="utf-8")
    return re.sub(r' color="[^"]*"', f' color="{ink}"', text, count=1) if ink else text


def paint_svg(painter: QPainter, svg: str, bounds: QRectF) -> None:
    QSvgRenderer(QByteArray(svg.encode())).render(painter, bounds)


def clear_pixmap(width: int, height: int) -> QPixmap:
    pixmap = QPixmap(width, height)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


def svg_pixmap(svg: str, width: int, height: int) -> QPixmap:
    pixmap = clear_pixmap(width, height)
    with QPainter(pixmap) as painter:
        paint_svg(painter, svg, QRectF(pixmap.rect()))
    return pixmap
