"""Sprites draw the cards, the slots and the stock's labels. A card's sprite also moves."""

import math
from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from kapall_qt.game.cards import Card
from kapall_qt.game.moves import STOCK, Area, Pile
from kapall_qt.game.position import Position
from kapall_qt.table.art import CardArt
from kapall_qt.table.layout import ASPECT, Box, Place
from kapall_qt.text.wording import pass_name

# A card at rest has its depth in the pile as its z value. These lie above all such cards.
LABEL_Z, FLYING_Z, MARKS_Z, HELD_Z = 60, 100, 200, 300
_FINE_PIXELS = 220
_SHAKE_SECONDS = 0.3
_TOP_OF_FACE, _TOP_OF_BACK = 0.34, 0.17  # the widest steps in a column, and a rounded corner


class Glide(NamedTuple):
    origin: QPointF
    facing: float
    start: float
    seconds: float
    is_deal: bool


class Sprite(QGraphicsPixmapItem):
    """Once it is fitted, a sprite's position is its card's corner, inside the shadow."""

    def __init__(self) -> None:
        super().__init__()
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)

    def fit(self, art: CardArt, width: float) -> None:
        self.setOffset(-art.margin, -art.margin)
        self.setScale(width / art.width)  # 1, except in the midst of a resize

    def set_picture(self, pixmap: QPixmap) -> None:
        """Qt would repaint even if the pixmap were the same."""
        if pixmap.cacheKey() != self.pixmap().cacheKey():
            self.setPixmap(pixmap)


class SlotSprite(Sprite):
    def __init__(self, pile: Pile) -> None:
        super().__init__()
        self.pile = pile


class CardSprite(Sprite):
    def __init__(self, card: Card, art: CardArt) -> None:
        super().__init__()
        self.card = card
        self.place = Place(STOCK, 0, 0, 0, face_up=False)
        self.facing = 0.0  # from 0, face down, to 1, face up
        self.is_held = False
        self._art = art
        self._pictured: tuple[bool, bool, bool] | None = None
        self._glide: Glide | None = None
        self._is_shown = True
        self._is_flying = False
        self._shake_start: float | None = None

    @property
    def is_moving(self) -> bool:
        return self._glide is not None or self._shake_start is not None

    @property
    def is_at_rest(self) -> bool:
        return not (self.is_moving or self.is_held)

    @property
    def is_being_dealt(self) -> bool:
        return self._glide is not None and self._glide.is_deal

    def rests_at(self, point: QPointF) -> bool:
        return self.is_at_rest and self.pos() == point

    def fit(self, art: CardArt, width: float) -> None:
        super().fit(art, width)
        if art is not self._art:
            self._art, self._pictured = art, None
            self.setPixmap(QPixmap())  # or a hidden card would keep the old one in memory

    def set_shown(self, visible: bool, *, is_covered: bool = False) -> None:
        """A hidden card gets no pixmap, and a covered one only its top, so that less is painted."""
        if visible != self._is_shown:  # asked of every card in every frame
            self._is_shown = visible
            self.setVisible(visible)
        art, shows_face, is_revealed = self._art, self.facing > 0.5, self.place.is_revealed
        if visible and (shows_face, is_revealed, is_covered) != self._pictured:
            self._pictured = shows_face, is_revealed, is_covered
            if shows_face:
                whole, share = art.face(self.card), _TOP_OF_FACE
            elif is_revealed:
                whole, share = art.revealed_face(self.card), _TOP_OF_FACE
            else:
                whole, share = art.back, _TOP_OF_BACK
            self.setPixmap(art.top_of(whole, share) if is_covered else whole)

    def jump_to(self, place: Place) -> None:
        self.place = place
        self._glide, self._shake_start, self._is_flying = None, None, False
        self.setPos(place.x, place.y)
        self.setZValue(place.depth)
        self._turn_to(float(place.face_up))

    def glide_to(self, place: Place, start: float, seconds: float) -> None:
        self._is_flying |= place.pile != self.place.pile or self.zValue() >= HELD_Z
        is_deal = self.place.pile == STOCK and place.pile.area is Area.COLUMN
        self.place, self._shake_start = place, None
        self._glide = Glide(self.pos(), self.facing, start, seconds, is_deal)

    def follow_resize(self, place: Place) -> None:
        if self._glide or self.is_held:
            self.place = place
        else:
            self.jump_to(place)

    def hold(self, z: float) -> None:
        self._glide, self._shake_start, self.is_held = None, None, True
        self.setZValue(z)
        self._turn_to(1.0)

    def shake(self, now: float) -> None:
        if not self._glide and not self.is_held:
            self._shake_start = now

    def advance_to(self, now: float) -> None:
        if self._glide:
            self._advance_glide(self._glide, (now - self._glide.start) / self._glide.seconds)
        elif self._shake_start is not None:
            progress = (now - self._shake_start) / _SHAKE_SECONDS
            if progress >= 1:
                self.jump_to(self.place)
            else:
                swing = math.sin((progress + 0.04) * 6 * math.pi) * (1 - progress)
                self._move_to(QPointF(self.place.x + 0.06 * self._art.width * swing, self.place.y))

    def _move_to(self, point: QPointF) -> None:
        ratio = self._art.pixel_ratio
        self.setPos((point * ratio).toPoint().toPointF() / ratio)  # sharp in flight too

    def _advance_glide(self, glide: Glide, progress: float) -> None:
        if progress >= 1:
            self.jump_to(self.place)
        elif progress > 0:
            eased, goal = 1 - (1 - progress) ** 3, QPointF(self.place.x, self.place.y)
            self._move_to(glide.origin + (goal - glide.origin) * eased)
            turned = math.sin(progress * math.pi / 2)
            self._turn_to(glide.facing + (self.place.face_up - glide.facing) * turned)
            # A pile being turned over keeps its old order until its faces are out of sight.
            keeps_order = not self.place.face_up and self.facing > 0.5
            depth = self.zValue() % FLYING_Z if keeps_order else self.place.depth
            self.setZValue(depth + FLYING_Z * self._is_flying)

    def _turn_to(self, facing: float) -> None:
        if facing == self.facing:
            return
        self.facing = facing
        turn, modes = QTransform(), Qt.TransformationMode
        if 0 < facing < 1:
            width = self._art.width * self.scale()
            middle = QPointF(width / 2, width * ASPECT / 2)
            angle = math.pi * (facing if facing <= 0.5 else facing - 1)
            # A slant stands in for perspective, which costs three times as much to paint.
            slant, swell = -0.16 * math.sin(angle), 1 + 0.05 * abs(math.sin(angle))
            turn.translate(middle.x(), middle.y())
            turn.scale(max(math.cos(angle), 0.03), swell).shear(0, slant)
            turn.translate(-middle.x(), -middle.y())
        # Smoothing a large card is slow, and makes no visible difference.
        smooth = 0 < facing < 1 and self._art.width * self._art.pixel_ratio < _FINE_PIXELS
        mode = modes.SmoothTransformation if smooth else modes.FastTransformation
        self.setTransformationMode(mode)
        self.setTransform(turn)


class StockLabels:
    """Two labels on the stock give its number of cards and, under a limit, the pass."""

    def __init__(self, scene: QGraphicsScene) -> None:
        self._items = (Sprite(), Sprite())
        self.texts = ("", "")
        for item in self._items:
            item.setZValue(LABEL_Z)
            scene.addItem(item)

    def show(self, position: Position, art: CardArt, slot: Box) -> None:
        passes = pass_name(position) if position.rules.passes else ""
        self.texts = str(len(position.stock) or ""), passes
        scale = slot.width / art.width
        for item, text, down in zip(self._items, self.texts, (0.86, 0.12), strict=True):
            pixmap = art.label(text)
            size = pixmap.deviceIndependentSize() * scale
            x = slot.centre[0] - size.width() / 2
            y = slot.y + down * slot.height - size.height() / 2
            item.set_picture(pixmap)
            item.setScale(scale)
            item.setPos(*(round(each * art.pixel_ratio) / art.pixel_ratio for each in (x, y)))

    def set_visible(self, visible: bool) -> None:
        for item in self._items:
            item.setVisible(visible)
