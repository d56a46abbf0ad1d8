"""Night falls, the northern lights come out, and the cards dance in a ring."""

import math
from random import Random

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QImage,
    QLinearGradient,
    QPainter,
    QPixmap,
    QPolygonF,
    QTransform,
)

from kapall_qt.game.cards import DECK, Card
from kapall_qt.table.art import clear_pixmap, smooth_painter
from kapall_qt.table.celebration.night import NightShow, Steps, paint_starry_sky
from kapall_qt.table.scene import TableScene

_DANCER_SCALE = 0.36
_PETAL, _PETALS = 0.04, 6

_RAYS, _RAYS_PER_STEP = 240, 60
_RAY_HEIGHT, _FOLD, _MOUNTAIN_HEIGHT = 0.42, 0.1, 0.2  # of the sky's height


class NorthernLights(NightShow):
    seconds, stagger = 14.0, 0.05

    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene)
        self._steps = _paint_sky(self._sky, self._chance)
        margin = 0.8 * self._layout.card_width * _DANCER_SCALE
        across, down = self._layout.width / 2 - margin, self._layout.height / 2 - margin
        self._radii = min(across, 1.5 * down) / (1 + _PETAL), down / (1 + _PETAL)
        self._flatness = (self._radii[0] - self._radii[1]) / sum(self._radii)

    def _angles_of(self, card: Card) -> tuple[float, float]:
        """Return the card's angle on a circle, and the one that spaces it evenly on the ellipse."""
        along = math.tau * (DECK.index(card) / len(DECK) - 0.75)
        return along, along - self._flatness / 4 * math.sin(2 * along)

    def _picture_of(self, card: Card) -> QPixmap:
        _, around = self._angles_of(card)
        turn = QTransform().rotateRadians(around - self._flatness * math.sin(2 * around))
        small = self._small_face(card, (self._art.width + 2 * self._art.margin) * _DANCER_SCALE)
        return small.transformed(turn, Qt.TransformationMode.SmoothTransformation)

    def _place_of(self, card: Card, time: float) -> QPointF:
        """The ring swells into petals, which travel round it."""
        (along, around), (across, down) = self._angles_of(card), self._radii
        swell = 1 + _PETAL * math.sin(_PETALS * along - 2.4 * time)
        outward = QPointF(across * math.sin(around), -down * math.cos(around))
        return self._bounds.center() + outward * swell


def _paint_sky(sky: QImage, chance: Random) -> Steps:
    yield from paint_starry_sky(sky, QBrush(QColor("#0a1730")), chance)
    phase = chance.uniform(0, math.tau)
    yield from _hang_curtain(sky, QColor("#8f6bff"), top=-0.12, phase=phase + 2)
    yield from _raise_mountains(sky, chance)
    yield from _hang_curtain(sky, QColor("#35f2a0"), top=0.14, phase=phase)


def _raise_mountains(sky: QImage, chance: Random) -> Steps:
    width, height = sky.width(), sky.height()
    floor = [QPointF(width, height), QPointF(0, height)]
    for colour, summit, peaks in (("#14284a", 1.0, 22), ("#060d1c", 0.55, 14)):
        rises = [summit - 0.25 * (i % 2 + chance.random()) for i in range(peaks + 1)]
        ridge = [
            QPointF(width * i / peaks, height * (1 - _MOUNTAIN_HEIGHT * rise))
            for i, rise in enumerate(rises)
        ]
        with smooth_painter(sky) as painter:
            painter.setBrush(QColor(colour))
            painter.drawPolygon(QPolygonF(ridge + floor))
        yield


def _hang_curtain(sky: QImage, colour: QColor, top: float, phase: float) -> Steps:
    width, height = sky.width(), sky.height()
    ray = clear_pixmap(math.ceil(width / _RAYS), round(_RAY_HEIGHT * height))
    glow = QLinearGradient(0, 0, 0, ray.height())
    for stop, alpha in ((0, 0), (0.45, 50), (0.78, 150), (0.9, 230), (0.95, 110), (1, 0)):
        colour.setAlpha(alpha)
        glow.setColorAt(stop, colour)
    with QPainter(ray) as painter:
        painter.fillRect(ray.rect(), glow)
    for count, x in enumerate(range(0, width, ray.width()), 1):
        along = math.tau * x / width + phase
        fold = 1 + 0.75 * math.sin(along) + 0.25 * math.sin(3 * along + 1)
        shimmer = math.sin(17 * along) * math.sin(6 * along)
        with QPainter(sky) as painter:
            painter.setOpacity(0.6 + 0.2 * shimmer + 0.2 * math.sin(2 * along))
            painter.drawPixmap(x, round((top + _FOLD * fold) * height), ray)
        if count % _RAYS_PER_STEP == 0:
            yield
