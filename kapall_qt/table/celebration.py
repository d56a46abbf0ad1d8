"""A win: night falls, the northern lights come out, and the cards dance in a ring."""

import math
import random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from kapall_qt.game.cards import DECK, KING, Card
from kapall_qt.game.moves import FOUNDATIONS
from kapall_qt.table.art import CardArt
from kapall_qt.table.card_item import HELD_Z
from kapall_qt.table.scene import TableScene
from kapall_qt.table.svg import clear_pixmap

SECONDS = 14.0
_FADE_SECONDS = 1.2
_FLIGHT_SECONDS, _STAGGER = 0.9, 0.035
_DANCER_SCALE = 0.56
_RAYS = 220
# Each curtain's colour, and the height of its lower hem on the table.
_CURTAINS = (("#8f6bff", 0.42), ("#35f2a0", 0.62))


class Celebration(QGraphicsItem):
    def __init__(self, scene: TableScene) -> None:
        super().__init__()
        self._table, self._layout = scene, scene.layout
        self._bounds = scene.sceneRect()
        # Smaller cards of their own: turning 52 at full size would not fit in a frame.
        ratio = self._layout.pixel_ratio
        width = round(self._layout.card_width * _DANCER_SCALE * ratio) / ratio
        self._art = CardArt(scene.look.deck, width, ratio)
        self._ray_width = math.ceil(self._bounds.width() / _RAYS)
        self._rays = [self._ray(QColor(colour)) for colour, _ in _CURTAINS]
        chance = random.Random(0)
        self._stars = [
            (chance.random(), chance.random() ** 1.4, chance.random()) for _ in range(90)
        ]
        self._start = scene.ticker.now()
        self._time = 0.0
        self.setZValue(HELD_Z)

    def advance_to(self, now: float) -> bool:
        self._time = now - self._start
        self.update()
        return self._time < SECONDS

    def boundingRect(self) -> QRectF:
        return self._bounds

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        night = _smooth(min(self._time, SECONDS - self._time) / _FADE_SECONDS)
        painter.fillRect(self._bounds, QColor(6, 14, 34, round(255 * night)))
        self._paint_stars(painter, night)
        self._paint_lights(painter, night)
        painter.setOpacity(1)
        self._paint_cards(painter)

    def _ray(self, colour: QColor) -> QPixmap:
        ray = clear_pixmap(self._ray_width, round(self._bounds.height() * 0.45))
        glow = QLinearGradient(0, 0, 0, ray.height())
        for stop, alpha in ((0, 0), (0.45, 50), (0.78, 150), (0.9, 230), (0.95, 110), (1, 0)):
            colour.setAlpha(alpha)
            glow.setColorAt(stop, colour)
        with QPainter(ray) as painter:
            painter.fillRect(ray.rect(), glow)
        return ray

    def _paint_stars(self, painter: QPainter, night: float) -> None:
        width, height, white = self._bounds.width(), self._bounds.height(), QColor("white")
        for x, y, phase in self._stars:
            painter.setOpacity(night * (0.5 + 0.4 * math.sin(2 * self._time + 40 * phase)))
            side = 1 + phase * height / 600
            painter.fillRect(QRectF(x * width, y * height, side, side), white)

    def _paint_lights(self, painter: QPainter, night: float) -> None:
        width, height = self._bounds.width(), self._bounds.height()
        for ray, (_, hem) in zip(self._rays, _CURTAINS, strict=True):
            time = self._time + 20 * hem
            for x in range(0, math.ceil(width), self._ray_width):
                along = x / width
                fold = 0.09 * math.sin(5 * along + 0.5 * time) + 0.025 * math.sin(13 * along - time)
                shimmer = math.sin(47 * along + 1.7 * time) * math.sin(19 * along - 1.1 * time)
                swell = math.sin(4 * along - 0.6 * time)
                painter.setOpacity(night * (0.5 + 0.2 * shimmer + 0.28 * swell))
                painter.drawPixmap(x, round((hem + fold) * height) - ray.height(), ray)

    def _paint_cards(self, painter: QPainter) -> None:
        base = painter.transform()
        away = {card: self._away(card) for card in DECK}
        for card in sorted(DECK, key=lambda card: away[card] > 0):
            if away[card] == 0 and card.rank < KING and away[DECK[DECK.index(card) + 1]] == 0:
                continue  # still under the next card of its foundation
            home = QPointF(*self._layout.slot(FOUNDATIONS[card.suit]).centre)
            spot, angle = self._in_ring(card)
            share = away[card]
            centre = home + (spot - home) * share
            pixmap = self._art.face(card) if share > 0.8 else self._table.art.face(card)
            scale = 1 + (_DANCER_SCALE - 1) * share
            if share > 0.8:
                scale /= _DANCER_SCALE
            turn = QTransform.fromTranslate(centre.x(), centre.y())
            painter.setTransform(turn.rotate(angle * share).scale(scale, scale) * base)
            # In fast flight nobody sees the rough edge, and the frame is spared.
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, share > 0.8)
            size = pixmap.deviceIndependentSize()
            painter.drawPixmap(QPointF(-size.width() / 2, -size.height() / 2), pixmap)
        painter.setTransform(base)

    def _away(self, card: Card) -> float:
        """From 0 on its foundation to 1 in the ring. Kings leave first and return last."""
        delay = ((KING - card.rank) * 4 + card.suit) * _STAGGER
        return _smooth((min(self._time, SECONDS - self._time) - delay) / _FLIGHT_SECONDS)

    def _in_ring(self, card: Card) -> tuple[QPointF, float]:
        around = math.tau * (card.suit * KING + card.rank) / len(DECK) + 0.35 * self._time
        petals = 1 + 0.075 * math.sin(8 * around - 1.2 * self._time) * math.sin(0.5 * self._time)
        reach = 0.62 * self._art.width * 1.4
        across = min(self._bounds.width() / 2 - reach, 0.75 * self._bounds.height()) / 1.075
        down = (self._bounds.height() / 2 - reach) / 1.075
        offset = QPointF(across * math.sin(around), -down * math.cos(around)) * petals
        # Leaning with the ring but never upside down, so every angle is a short turn from home.
        return self._bounds.center() + offset, 24 * math.sin(2 * around) + 10 * math.sin(self._time)


def _smooth(progress: float) -> float:
    progress = min(max(progress, 0), 1)
    return progress * progress * (3 - 2 * progress)
