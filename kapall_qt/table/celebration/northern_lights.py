"""After a win night falls, the northern lights come out, and the cards dance in a ring.

Nothing is scaled, turned or faded while it moves, since a frame at 4K has time only to copy pixels.
"""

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
from kapall_qt.table.sprites import HELD_Z, Sprite

SECONDS = 14.0
_FALL_SECONDS, _DUSK = 1.2, 0.2  # The sky is drawn before night begins to fall.
_EDGE, _EDGE_STRIPS = 0.1, 16  # The edge of the night is soft, over this share of the height.
_FLIGHT_SECONDS, _STAGGER = 0.8, 0.05
_DANCER_SCALE = 0.36
_PETAL, _PETALS = 0.04, 6
_LAYERS_PER_SECOND = 30

_RAYS = 240
_RAY_HEIGHT, _FOLD = 0.42, 0.1  # of the sky's height
_MOUNTAIN_HEIGHT = 0.2


class NorthernLights(QGraphicsItem):
    """It paints the sky. The cards are its children."""

    def __init__(self, scene: TableScene) -> None:
        super().__init__()
        self._table, self._layout = scene, scene.layout
        self._bounds, self._art = scene.sceneRect(), scene.art
        size = self._bounds.size() * self._layout.pixel_ratio
        self._sky = NightSky(math.ceil(size.width()), math.ceil(size.height()))
        margin = 0.8 * self._layout.card_width * _DANCER_SCALE
        across, down = self._layout.width / 2 - margin, self._layout.height / 2 - margin
        self._radii = min(across, 1.5 * down) / (1 + _PETAL), down / (1 + _PETAL)
        self._night = 0.0
        self._homes = [self._layout.slot(pile) for pile in FOUNDATIONS]
        self._piles = [self._new_sprite() for _ in FOUNDATIONS]
        self._dancers: dict[Card, Sprite] = {}
        for pile, home in zip(self._piles, self._homes, strict=True):
            pile.fit(self._art, home.width)
            pile.setPos(home.x, home.y)
        self.setZValue(HELD_Z)
        self.advance_to(0)

    def advance_to(self, time: float) -> bool:
        self._sky.prepare(int(time * _LAYERS_PER_SECOND))
        self._let_night_fall(_smooth(min(time - _DUSK, SECONDS - time) / _FALL_SECONDS))
        since_still = min(time, SECONDS - time) - _FALL_SECONDS / 2
        tops = [QPixmap()] * len(FOUNDATIONS)
        for index, card in enumerate(DECK):
            if share := _away(card, since_still):
                self._move_dancer(index, share, time)
            else:
                tops[card.suit] = self._art.face(card)
                if card in self._dancers:
                    self._dancers[card].hide()
        for pile, top in zip(self._piles, tops, strict=True):
            pile.set_picture(top)
        return time < SECONDS

    def boundingRect(self) -> QRectF:
        return self._bounds

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        if not self._night:
            return
        sky = self._sky.picture
        edge = round(_EDGE * sky.height() / _EDGE_STRIPS)
        solid = round(self._night * (1 + _EDGE) * sky.height()) - edge * _EDGE_STRIPS
        painter.save()
        painter.scale(1 / self._layout.pixel_ratio, 1 / self._layout.pixel_ratio)
        if solid > 0:
            painter.drawPixmap(0, 0, sky, 0, 0, sky.width(), solid)
        for strip in range(_EDGE_STRIPS):
            if 0 <= (top := solid + strip * edge) < sky.height():
                painter.setOpacity(1 - (strip + 0.5) / _EDGE_STRIPS)
                painter.drawPixmap(0, top, sky, 0, top, sky.width(), edge)
        painter.restore()

    def _let_night_fall(self, night: float) -> None:
        if night != self._night:
            low, high = (each * (1 + _EDGE) for each in sorted((night, self._night)))
            height = self._bounds.height()
            self.update(
                0,
                (low - 1.1 * _EDGE) * height,
                self._bounds.width(),
                (high - low + 1.2 * _EDGE) * height,
            )
            self._night, self._table.felt_is_covered = night, night == 1

    def _new_sprite(self) -> Sprite:
        sprite = Sprite()
        sprite.setParentItem(self)
        return sprite

    def _move_dancer(self, index: int, share: float, time: float) -> None:
        """The ring swells into petals, which travel round it."""
        card, (across, down), ratio = DECK[index], self._radii, self._layout.pixel_ratio
        flatness = (across - down) / (across + down)
        along = math.tau * (index / len(DECK) - 0.75)
        around = along - flatness / 4 * math.sin(2 * along)  # evenly spaced on an ellipse
        if card not in self._dancers:
            self._dancers[card] = self._new_dancer(index, around - flatness * math.sin(2 * around))
        swell = 1 + _PETAL * math.sin(_PETALS * along - 2.4 * time)
        x = self._layout.width / 2 + across * swell * math.sin(around)
        y = self._layout.height / 2 - down * swell * math.cos(around)
        home_x, home_y = self._homes[card.suit].centre
        x, y = home_x + (x - home_x) * share, home_y + (y - home_y) * share
        self._dancers[card].setPos(round(x * ratio) / ratio, round(y * ratio) / ratio)
        self._dancers[card].show()

    def _new_dancer(self, index: int, angle: float) -> Sprite:
        face, smooth = self._art.face(DECK[index]), Qt.TransformationMode.SmoothTransformation
        small = face.scaledToWidth(round(face.width() * _DANCER_SCALE), smooth)
        turned, dancer = (
            small.transformed(QTransform().rotateRadians(angle), smooth),
            self._new_sprite(),
        )
        dancer.setPixmap(turned)
        dancer.setOffset(-turned.rect().center().toPointF() / self._layout.pixel_ratio)
        dancer.setZValue(1 + index)
        return dancer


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
        for name in ("_stars", "_mountains", "_backdrop", "picture")[:layers]:
            getattr(self, name)

    @cached_property
    def picture(self) -> QPixmap:
        self._hang_curtain(self._backdrop, QColor("#35f2a0"), top=0.14, phase=0)
        return self._backdrop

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
