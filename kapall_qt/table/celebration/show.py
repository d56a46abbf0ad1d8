"""A show is what a celebration draws. Its cards stand in for the table's, which are hidden.

No large picture is scaled or turned while it moves, since a frame at 4K has time only to copy it.
"""

import math
import mmap
import random
from collections.abc import Container

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPixmap
from PySide6.QtWidgets import QGraphicsItem

from kapall_qt.game.cards import DECK, KING, Card, Suit
from kapall_qt.game.moves import FOUNDATIONS
from kapall_qt.table.scene import TableScene
from kapall_qt.table.sprites import HELD_Z, Sprite


class Show(QGraphicsItem):
    """A show paints its backdrop. Whatever moves is a child of it."""

    seconds: float  # at the normal pace

    def __init__(self, scene: TableScene) -> None:
        super().__init__()
        self._table, self._layout, self._art = scene, scene.layout, scene.art
        self._bounds, self._ratio = scene.sceneRect(), scene.layout.pixel_ratio
        size = self._bounds.size() * self._ratio
        self._pixels = math.ceil(size.width()), math.ceil(size.height())
        self._chance = random.Random(random.random())
        self._homes = [self._layout.slot(pile) for pile in FOUNDATIONS]
        self._piles = [self._new_sprite() for _ in FOUNDATIONS]
        for pile, home in zip(self._piles, self._homes, strict=True):
            pile.fit(self._art, home.width)
            pile.setPos(home.x, home.y)
        self.setZValue(HELD_Z)

    def advance_to(self, time: float) -> None:
        """Show the moment that is `time` seconds from the start."""
        raise NotImplementedError

    def boundingRect(self) -> QRectF:
        return self._bounds

    def _new_sprite(self) -> Sprite:
        sprite = Sprite()
        sprite.setParentItem(self)
        return sprite

    def _small_face(self, card: Card, width: float) -> QPixmap:
        smooth = Qt.TransformationMode.SmoothTransformation
        return self._art.face(card).scaledToWidth(round(width * self._ratio), smooth)

    def _put(self, sprite: Sprite, point: QPointF) -> None:
        """A sprite is sharp only on whole pixels."""
        sprite.setPos((point * self._ratio).toPoint().toPointF() / self._ratio)
        sprite.show()

    def _show_piles(self, away: Container[Card]) -> None:
        tops = {card.suit: card for card in DECK if card not in away}
        for suit, pile in zip(Suit, self._piles, strict=True):
            pile.set_picture(self._art.face(tops[suit]) if suit in tops else QPixmap())


def new_canvas(width: int, height: int, form: QImage.Format) -> QImage:
    """Return an image in memory of its own, which the heap would keep after the show."""
    return QImage(
        memoryview(mmap.mmap(-1, 4 * width * height, access=mmap.ACCESS_COPY)), width, height, form
    )


def turn_of(card: Card) -> int:
    """Return how many cards leave the foundations before this one. Kings leave first."""
    return (KING - card.rank) * len(FOUNDATIONS) + card.suit


def clamped(progress: float) -> float:
    return min(max(progress, 0), 1)


def eased(progress: float) -> float:
    progress = clamped(progress)
    return progress * progress * (3 - 2 * progress)
