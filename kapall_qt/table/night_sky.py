"""Northern lights over mountains, drawn once: a still backdrop, and a curtain that drifts."""

import math
import random
from functools import cached_property

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPixmap, QPolygonF

from kapall_qt.table.svg import clear_pixmap

_RAYS = 240
_RAY_HEIGHT, _FOLD = 0.42, 0.1  # of the sky's height
_MOUNTAIN_HEIGHT = 0.2


class NightSky:
    """Sizes are in device pixels."""

    def __init__(self, width: int, height: int) -> None:
        self._width, self._height = width, height
        self._chance = random.Random(0)

    def prepare(self, layers: int) -> None:
        """Draw the first few layers, so that no one frame has to draw them all."""
        for name in ("_stars", "_mountains", "_backdrop", "_curtain")[:layers]:
            getattr(self, name)

    def paint(self, painter: QPainter, time: float) -> None:
        painter.drawPixmap(0, 0, self._backdrop)
        seam = round(0.035 * time % 1 * self._width)  # its left edge continues its right
        top = round((0.14 + 0.025 * math.sin(0.8 * time)) * self._height)
        for left in (seam - self._width, seam):
            painter.drawPixmap(left, top, self._curtain)

    @cached_property
    def _stars(self) -> QPixmap:
        sky = QPixmap(self._width, self._height)
        sky.fill(QColor("#0a1730"))
        with QPainter(sky) as painter:
            for _ in range(160):
                x, y, glow = (self._chance.random() for _ in range(3))
                side = 1 + glow**3 * self._height / 500
                star = QRectF(x * self._width, y * self._height, side, side)
                painter.fillRect(star, QColor(255, 255, 255, round(70 + 170 * glow)))
        return sky

    @cached_property
    def _backdrop(self) -> QPixmap:
        self._hang_curtain(self._stars, QColor("#8f6bff"), top=-0.12, phase=2)
        with QPainter(self._stars) as painter:
            painter.drawPixmap(0, self._height - self._mountains.height(), self._mountains)
        return self._stars

    @cached_property
    def _curtain(self) -> QPixmap:
        layer = clear_pixmap(self._width, round((_RAY_HEIGHT + 2 * _FOLD) * self._height))
        self._hang_curtain(layer, QColor("#35f2a0"), top=0, phase=0)
        return layer

    @cached_property
    def _mountains(self) -> QPixmap:
        layer = clear_pixmap(self._width, round(_MOUNTAIN_HEIGHT * self._height))
        floor = [QPointF(self._width, layer.height()), QPointF(0, layer.height())]
        with QPainter(layer) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for colour, summit, peaks in (("#14284a", 0.0, 22), ("#060d1c", 0.45, 14)):
                depths = [summit + 0.25 * (i % 2 + self._chance.random()) for i in range(peaks + 1)]
                ridge = [
                    QPointF(self._width * i / peaks, depth * layer.height())
                    for i, depth in enumerate(depths)
                ]
                painter.setBrush(QColor(colour))
                painter.drawPolygon(QPolygonF(ridge + floor))
        return layer

    def _hang_curtain(self, layer: QPixmap, colour: QColor, top: float, phase: float) -> None:
        ray = clear_pixmap(math.ceil(self._width / _RAYS), round(_RAY_HEIGHT * self._height))
        glow = QLinearGradient(0, 0, 0, ray.height())
        for stop, alpha in ((0, 0), (0.45, 50), (0.78, 150), (0.9, 230), (0.95, 110), (1, 0)):
            colour.setAlpha(alpha)
            glow.setColorAt(stop, colour)
        with QPainter(ray) as painter:
            painter.fillRect(ray.rect(), glow)
        with QPainter(layer) as painter:
            for x in range(0, self._width, ray.width()):
                along = math.tau * x / self._width + phase
                fold = 1 + 0.75 * math.sin(along) + 0.25 * math.sin(3 * along + 1)
                shimmer = math.sin(17 * along) * math.sin(6 * along)
                painter.setOpacity(0.6 + 0.2 * shimmer + 0.2 * math.sin(2 * along))
                painter.drawPixmap(x, round((top + _FOLD * fold) * self._height), ray)
