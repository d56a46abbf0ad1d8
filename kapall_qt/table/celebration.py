"""After a win night falls, the northern lights come out, and the cards dance in a ring."""

import math
import random
from functools import cached_property

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPixmap, QPolygonF, QTransform
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from kapall_qt.game.cards import DECK, KING, Card
from kapall_qt.game.moves import FOUNDATIONS
from kapall_qt.table.art import clear_pixmap, smooth_painter
from kapall_qt.table.scene import TableScene
from kapall_qt.table.sprites import HELD_Z

SECONDS = 14.0
_FADE_SECONDS = 1.2
_FLIGHT_SECONDS, _STAGGER = 0.8, 0.05
_DANCER_SCALE = 0.42
_FINE_PIXELS = 130  # cards this wide look good enough without smoothing
_PETAL = 0.05
_LAYERS_PER_SECOND, _DUSK = 30, 0.2  # the sky is drawn before dusk begins

_RAYS = 240
_RAY_HEIGHT, _FOLD = 0.42, 0.1  # of the sky's height
_MOUNTAIN_HEIGHT = 0.2


class Celebration(QGraphicsItem):
    def __init__(self, scene: TableScene) -> None:
        super().__init__()
        self._table, self._layout = scene, scene.layout
        self._bounds, self._art = scene.sceneRect(), scene.art
        self._full_width = self._layout.card_width * (1 + 2 * self._art.margin / self._art.width)
        self._dancers: dict[Card, QPixmap] = {}
        ratio, width = self._layout.pixel_ratio, self._layout.card_width * _DANCER_SCALE
        self._is_coarse = width * ratio < _FINE_PIXELS
        size = self._bounds.size() * ratio
        self._sky = NightSky(math.ceil(size.width()), math.ceil(size.height()))
        self._homes = [self._layout.slot(pile).centre for pile in FOUNDATIONS]
        across, down = self._layout.width / 2 - 0.8 * width, self._layout.height / 2 - 0.8 * width
        self._radii = min(across, 1.5 * down) / (1 + _PETAL), down / (1 + _PETAL)
        self._start = scene.ticker.now()
        self._time = 0.0
        self.setZValue(HELD_Z)

    def advance_to(self, now: float) -> bool:
        self._time = now - self._start
        self._table.felt_is_covered = self._night == 1
        self.update()
        return self._time < SECONDS

    @property
    def _night(self) -> float:
        return _smooth(min(self._time - _DUSK, SECONDS - self._time) / _FADE_SECONDS)

    def boundingRect(self) -> QRectF:
        return self._bounds

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        self._sky.prepare(int(self._time * _LAYERS_PER_SECOND))
        if night := self._night:
            painter.save()
            painter.setOpacity(night)
            painter.scale(1 / self._layout.pixel_ratio, 1 / self._layout.pixel_ratio)
            self._sky.paint(painter, self._time)
            painter.restore()
        self._paint_cards(painter)

    def _paint_cards(self, painter: QPainter) -> None:
        since_still = min(self._time, SECONDS - self._time)
        all_out = _away(DECK[-KING], since_still) == 1  # the last ace leaves last
        away = [1.0] * len(DECK) if all_out else [_away(card, since_still) for card in DECK]
        # Smoothing is slow, and a rough edge does not show while the cards fly out.
        is_smooth = self._is_coarse and all_out
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, is_smooth)
        for index in sorted(range(len(DECK)), key=lambda index: away[index] > 0):
            card, share = DECK[index], away[index]
            if card.rank == KING or away[index + 1] > 0:  # else still under the next card
                pixmap = self._dancer(card) if share > 0.3 else self._art.face(card)
                painter.setTransform(self._placing(index, share, pixmap))
                painter.drawPixmap(0, 0, pixmap)
        painter.restore()

    def _dancer(self, card: Card) -> QPixmap:
        """Return a small copy. Turning 52 full-size cards, or rendering them anew, is too slow."""
        if card not in self._dancers:
            face, smooth = self._art.face(card), Qt.TransformationMode.SmoothTransformation
            self._dancers[card] = face.scaledToWidth(round(face.width() * _DANCER_SCALE), smooth)
        return self._dancers[card]

    def _placing(self, index: int, share: float, pixmap: QPixmap) -> QTransform:
        """The matrix is computed by hand, since calls into Qt are slower than the arithmetic."""
        home_x, home_y = self._homes[index // KING]
        ring_x, ring_y, angle = self._in_ring(index)
        x, y = home_x + (ring_x - home_x) * share, home_y + (ring_y - home_y) * share
        size = _DANCER_SCALE + (1 - _DANCER_SCALE) * (1 - share) ** 4
        middle = pixmap.deviceIndependentSize() / 2
        across, down = middle.width(), middle.height()
        scale = size * self._full_width / (2 * across)
        cos, sin = scale * math.cos(angle * share), scale * math.sin(angle * share)
        left, top = x - across * cos + down * sin, y - across * sin - down * cos
        return QTransform(cos, sin, -sin, cos, left, top)

    def _in_ring(self, index: int) -> tuple[float, float, float]:
        """Return a card's centre and angle in a turning wreath that swells into eight petals."""
        across, down = self._radii
        flatness = (across - down) / (across + down)
        share = math.tau * (index / len(DECK) - 0.75) + 0.3 * self._time
        around = share - flatness / 4 * math.sin(2 * share)  # evenly spaced on an ellipse
        petals = 1 + _PETAL * math.sin(0.5 * self._time) * math.sin(8 * share - 1.2 * self._time)
        return (
            self._layout.width / 2 + across * petals * math.sin(around),
            self._layout.height / 2 - down * petals * math.cos(around),
            around - flatness * math.sin(2 * around),
        )


def _away(card: Card, seconds: float) -> float:
    """Return 0 for a card on its foundation, and 1 in the ring. Kings leave first."""
    return _smooth((seconds - ((KING - card.rank) * 4 + card.suit) * _STAGGER) / _FLIGHT_SECONDS)


def _smooth(progress: float) -> float:
    progress = min(max(progress, 0), 1)
    return progress * progress * (3 - 2 * progress)


class NightSky:
    """The sky has stars, mountains and two curtains of light. Its sizes are in device pixels."""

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
        with smooth_painter(layer) as painter:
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
