"""The cloth under the cards."""

import math
import random
from functools import cache

from PySide6.QtCore import QPointF
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPixmap, QRadialGradient, qRgba

# The colour in the middle, and in the corners.
FELTS = {
    "moss": ("#2b8055", "#124530"),
    "ocean": ("#286c94", "#102f4c"),
    "heather": ("#83394e", "#3d1626"),
    "basalt": ("#4b535c", "#1c2026"),
}
_GRAIN_SIZE = 192


def felt_pixmap(name: str, width: int, height: int) -> QPixmap:
    lit, shaded = FELTS[name]
    light = QRadialGradient(QPointF(width / 2, height * 0.3), math.hypot(width / 2, height * 0.75))
    light.setColorAt(0.08, QColor(lit))
    light.setColorAt(1, QColor(shaded))
    image = QImage(width, height, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        painter.fillRect(image.rect(), light)
        painter.fillRect(image.rect(), QBrush(_grain()))
    return QPixmap.fromImage(image)


@cache
def _grain() -> QImage:
    """Faint fibres, which also hide the gradient's bands."""
    noise = random.Random(0).randbytes(_GRAIN_SIZE**2)
    image = QImage(noise, _GRAIN_SIZE, _GRAIN_SIZE, QImage.Format.Format_Indexed8)
    image.setColorTable([qRgba(v, v, v, alpha) for v in (0, 255) for alpha in range(8)] * 16)
    return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
