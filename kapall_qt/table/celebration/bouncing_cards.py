"""The cards bounce off the table one by one, and knit a sweater's pattern along their paths."""

import math
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QStyleOptionGraphicsItem, QWidget

from kapall_qt.game.cards import DECK, KING, Card
from kapall_qt.table.celebration.knitting import Knitting
from kapall_qt.table.celebration.show import Show, clamped, eased, turn_of
from kapall_qt.table.look import FELTS
from kapall_qt.table.scene import TableScene
from kapall_qt.table.sprites import Sprite

# These are seconds from the start.
_FINISH, _RETURN, _UNRAVEL = 11.2, 13.6, 14.2
_SWEEP_SECONDS, _DROP_SECONDS, _DROP_STAGGER = 1.1, 0.25, 0.095
# The first cards leave further apart than the rest, so that the eye can follow one.
_FIRST_LEAP, _STAGGER, _SLOW_START = 0.15, 0.17, 1.0
_GRAVITY = 3.0  # in heights of the table
_SMALL, _SHRINK_SECONDS = 0.56, 0.2  # A card shrinks as it leaves, to have room to bounce.
_THIN_TRAIL, _THICK_TRAIL = 1.4, 3.0  # the first and the last card's, in rows to either side


class Leap(NamedTuple):
    """A card's flight. Its height is above the table's foot, in heights of the table."""

    start: float
    seconds: float
    across: float  # pixels a second
    height: float
    rise: float
    spring: float  # the share of its speed that a bounce leaves it

    def height_after(self, seconds: float) -> float:
        height, rise = self.height, self.rise
        landing = math.sqrt(rise**2 + 2 * _GRAVITY * height)
        while seconds > (airborne := (rise + landing) / _GRAVITY):
            seconds -= airborne
            height, rise, landing = 0, landing * self.spring, landing * self.spring
        return height + rise * seconds - _GRAVITY * seconds**2 / 2


class BouncingCards(Show):
    seconds = 15.4

    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene)
        self._knitting = Knitting(*self._pixels, QColor(FELTS[scene.look.felt][0]), self._chance)
        self._leaps = {card: self._plan_leap(card) for card in DECK}
        self._sprites: dict[Card, Sprite] = {}
        self._time = 0.0

    def advance_to(self, time: float) -> None:
        self._knitting.clear_ahead()
        away = set()
        for card, leap in self._leaps.items():
            dropped = (time - _RETURN - (card.rank + card.suit / 4) * _DROP_STAGGER) / _DROP_SECONDS
            if time > leap.start and dropped < 1:
                away.add(card)
            if 0 < time - leap.start < leap.seconds:
                self._leave_trail(card, time)
                self._fly(card, time)
            elif 0 < dropped < 1:
                self._drop(card, dropped)
            elif card in self._sprites:
                self._sprites[card].hide()
        self._show_piles(away)
        self._sweep(_FINISH, time, self._knitting.finish_row)
        self._sweep(_UNRAVEL, time, self._knitting.unravel_row)
        self._time = time

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        painter.save()
        painter.scale(1 / self._ratio, 1 / self._ratio)
        self._knitting.paint(painter)
        painter.restore()

    def _plan_leap(self, card: Card) -> Leap:
        """Most cards make for the farther side, where there is room to bounce."""
        home, chance, width = self._homes[card.suit], self._chance, self._bounds.width()
        goes_far = card.rank == KING or chance.random() < 0.72
        goes_left = (home.centre[0] > width / 2) == goes_far
        way = -home.x - 0.85 * home.width if goes_left else width - home.x - 0.15 * home.width
        seconds = chance.uniform(1.7, 2.8) if goes_far else chance.uniform(1.1, 1.8)
        height = 1 - (home.y + home.height) / self._bounds.height()
        rise, spring = chance.uniform(0.2, 1.1), chance.uniform(0.72, 0.92)
        turn = turn_of(card)
        start = _FIRST_LEAP + turn * _STAGGER + _SLOW_START * (1 - math.exp(-turn / 3))
        return Leap(start, seconds, way / seconds, height, rise, spring)

    def _foot_of(self, card: Card, time: float) -> QPointF:
        """Return the middle of the card's lower edge."""
        leap = self._leaps[card]
        x = self._homes[card.suit].centre[0] + leap.across * (time - leap.start)
        return QPointF(x, self._bounds.height() * (1 - leap.height_after(time - leap.start)))

    def _sprite_of(self, card: Card) -> Sprite:
        if card not in self._sprites:
            self._sprites[card] = self._new_sprite()
            self._sprites[card].setPixmap(self._art.face(card))
            self._sprites[card].setZValue(len(DECK) - turn_of(card))
        return self._sprites[card]

    def _fly(self, card: Card, time: float) -> None:
        sprite, home, margin = self._sprite_of(card), self._homes[card.suit], self._art.margin
        shrunk = eased((time - self._leaps[card].start) / _SHRINK_SECONDS)
        scale = 1 - (1 - _SMALL) * shrunk
        if shrunk < 1:
            sprite.setScale(scale)
        elif sprite.pixmap().width() == self._art.face(card).width():
            sprite.setScale(1)
            sprite.setPixmap(self._small_face(card, _SMALL * (home.width + 2 * margin)))
        corner = QPointF(home.width / 2 + margin, home.height + margin) * scale
        self._put(sprite, self._foot_of(card, time) - corner)

    def _drop(self, card: Card, share: float) -> None:
        sprite, home, margin = self._sprite_of(card), self._homes[card.suit], self._art.margin
        sprite.set_picture(self._art.face(card))
        sprite.setScale(1)
        sprite.setZValue(card.rank)
        above = (1 - share) ** 2 * (home.y + 1.1 * home.height)
        self._put(sprite, QPointF(home.x - margin, home.y - margin - above))

    def _leave_trail(self, card: Card, time: float) -> None:
        """The wool comes from low on the card, so that its arcs reach the table's foot."""
        rows = _THIN_TRAIL + (_THICK_TRAIL - _THIN_TRAIL) * (turn_of(card) / len(DECK)) ** 2
        row = self._knitting.row_height / self._ratio
        times = max(self._time, self._leaps[card].start), time
        path = QLineF(*(self._foot_of(card, each) for each in times)).translated(0, -rows * row)
        steps = math.ceil(path.length() / (rows * row))
        for step in range(steps):
            self._knitting.knit_around(path.pointAt((step + 1) / steps) * self._ratio, rows)
        reach, passed = (rows + 1.5) * row, QRectF(path.p1(), path.p2()).normalized()
        self._table.update(passed.adjusted(-reach, -reach, reach, reach))

    def _sweep(self, start: float, time: float, work: Callable[[int], None]) -> None:
        """Work on the rows whose turn has come since the last frame, from the top down."""
        first, last = (
            round(self._knitting.rows * clamped((each - start) / _SWEEP_SECONDS))
            for each in (self._time, time)
        )
        for row in range(first, last):
            work(row)
        if last > first:
            height = self._knitting.row_height / self._ratio
            self.update(0, first * height, self._bounds.width(), (last - first + 1) * height)
