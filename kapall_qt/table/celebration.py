"""A win: night falls, the northern lights come out, and the cards dance in a ring."""

import math
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from kapall_qt.game.cards import DECK, KING, Card
from kapall_qt.game.moves import FOUNDATIONS
from kapall_qt.table.card_sprite import HELD_Z
from kapall_qt.table.night_sky import NightSky
from kapall_qt.table.scene import TableScene

SECONDS = 14.0
_FADE_SECONDS = 1.2
_FLIGHT_SECONDS, _STAGGER = 0.8, 0.05
_DANCER_SCALE = 0.42
_FINE_PIXELS = 130  # cards this wide look good enough without smoothing
_PETAL = 0.05
_LAYERS_PER_SECOND, _DUSK = 30, 0.2  # the sky is drawn before dusk begins


class _Sprite(NamedTuple):
    pixmap: QPixmap
    card_width: float  # without the shadow
    middle: tuple[float, float]


def _sprite(pixmap: QPixmap, card_width: float) -> _Sprite:
    size = pixmap.deviceIndependentSize()
    return _Sprite(pixmap, card_width, (size.width() / 2, size.height() / 2))


class Celebration(QGraphicsItem):
    def __init__(self, scene: TableScene) -> None:
        super().__init__()
        self._table, self._layout = scene, scene.layout
        self._bounds = scene.sceneRect()
        self._dancers: dict[Card, _Sprite] = {}
        ratio, width = self._layout.pixel_ratio, self._layout.card_width * _DANCER_SCALE
        self._is_coarse = width * ratio < _FINE_PIXELS
        size = self._bounds.size() * ratio
        self._sky = NightSky(math.ceil(size.width()), math.ceil(size.height()))
        self._homes = [self._layout.slot(pile).centre for pile in FOUNDATIONS]
        across, down = (
            side / 2 - 0.8 * width for side in (self._layout.width, self._layout.height)
        )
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
                sprite = self._dancer(card) if share > 0.3 else self._full_size(card)
                painter.setTransform(self._placing(index, share, sprite))
                painter.drawPixmap(0, 0, sprite.pixmap)
        painter.restore()

    def _full_size(self, card: Card) -> _Sprite:
        return _sprite(self._table.art.face(card), self._table.art.width)

    def _dancer(self, card: Card) -> _Sprite:
        """A scaled copy. Turning 52 full-size cards, or rendering the SVG again, is too slow."""
        if card not in self._dancers:
            face = self._table.art.face(card)
            pixels = round(face.width() * _DANCER_SCALE)
            small = face.scaledToWidth(pixels, Qt.TransformationMode.SmoothTransformation)
            self._dancers[card] = _sprite(small, self._table.art.width * pixels / face.width())
        return self._dancers[card]

    def _placing(self, index: int, share: float, sprite: _Sprite) -> QTransform:
        """The matrix is computed by hand, since calls into Qt are slower than the arithmetic."""
        home_x, home_y = self._homes[index // KING]
        ring_x, ring_y, angle = self._in_ring(index)
        x, y = home_x + (ring_x - home_x) * share, home_y + (ring_y - home_y) * share
        size = _DANCER_SCALE + (1 - _DANCER_SCALE) * (1 - share) ** 4
        scale = size * self._layout.card_width / sprite.card_width
        cos, sin = scale * math.cos(angle * share), scale * math.sin(angle * share)
        across, down = sprite.middle
        left, top = x - across * cos + down * sin, y - across * sin - down * cos
        return QTransform(cos, sin, -sin, cos, left, top)

    def _in_ring(self, index: int) -> tuple[float, float, float]:
        """A card's centre and angle in a turning wreath that swells into eight petals."""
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
    """From 0 on its foundation to 1 in the ring. Kings leave first and return last."""
    return _smooth((seconds - ((KING - card.rank) * 4 + card.suit) * _STAGGER) / _FLIGHT_SECONDS)


def _smooth(progress: float) -> float:
    progress = min(max(progress, 0), 1)
    return progress * progress * (3 - 2 * progress)
