"""In a night show a sky comes down over the felt, and the cards leave home and come back."""

from collections.abc import Iterator
from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPixmap
from PySide6.QtWidgets import QStyleOptionGraphicsItem, QWidget

from kapall_qt.game.cards import DECK, Card
from kapall_qt.table.celebration.show import Show, eased, new_canvas, turn_of
from kapall_qt.table.scene import TableScene
from kapall_qt.table.sprites import Sprite

# A picture is drawn in steps, one in each frame, since no frame has time for all of it.
Steps = Iterator[None]

_DUSK, _FALL_SECONDS = 0.5, 1.2  # The sky is drawn before night begins to fall.
_EDGE, _EDGE_STRIPS = 0.1, 16  # The edge of the night is soft, over this share of the height.
_FIRST_FLIGHT, _FLIGHT_SECONDS = 0.6, 0.8
_SKY_BANDS, _STARS = 8, 160


class NightShow(Show):
    stagger: float  # the seconds from one card's leaving to the next's

    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene)
        self._sky = new_canvas(*self._pixels, QImage.Format.Format_RGB32)
        self._steps: Steps = iter(())
        self._night = 0.0
        self._sprites: dict[Card, Sprite] = {}
        self._poses: dict[Card, tuple[float, QPointF]] = {}

    def advance_to(self, time: float) -> None:
        next(self._steps, None)
        if time > _DUSK:
            for _ in self._steps:  # A slow machine has had fewer frames than there are steps.
                pass
        self._let_night_fall(eased(min(time - _DUSK, self.seconds - time) / _FALL_SECONDS))
        since_still, away = min(time, self.seconds - time) - _FIRST_FLIGHT, set()
        for card in DECK:
            if share := eased((since_still - turn_of(card) * self.stagger) / _FLIGHT_SECONDS):
                away.add(card)
                self._move_card(card, share, time)
            elif card in self._sprites:
                self._sprites[card].hide()
        self._show_piles(away)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        if not self._night:
            return
        sky = self._sky
        edge = round(_EDGE * sky.height() / _EDGE_STRIPS)
        solid = round(self._night * (sky.height() + edge * _EDGE_STRIPS)) - edge * _EDGE_STRIPS
        painter.save()
        painter.scale(1 / self._ratio, 1 / self._ratio)
        if solid > 0:
            painter.drawImage(0, 0, sky, 0, 0, sky.width(), solid)
        for strip in range(_EDGE_STRIPS):
            if 0 <= (top := solid + strip * edge) < sky.height():
                painter.setOpacity(1 - (strip + 0.5) / _EDGE_STRIPS)
                painter.drawImage(0, top, sky, 0, top, sky.width(), edge)
        painter.restore()

    def _picture_of(self, card: Card) -> QPixmap:
        """Return how the card looks while it is away."""
        raise NotImplementedError

    def _place_of(self, card: Card, time: float) -> QPointF:
        """Return where the middle of the card's picture is while it is away."""
        raise NotImplementedError

    def _move_card(self, card: Card, share: float, time: float) -> None:
        if card not in self._sprites:
            sprite = self._sprites[card] = self._new_sprite()
            sprite.setPixmap(picture := self._picture_of(card))
            sprite.setOffset(-picture.rect().center().toPointF() / self._ratio)
            sprite.setZValue(self._depth_of(card))
        pose = share, self._place_of(card, time)
        if pose != self._poses.get(card):
            self._poses[card], home = pose, QPointF(*self._homes[card.suit].centre)
            self._put(self._sprites[card], home + (pose[1] - home) * share)

    def _lands_by(self, card: Card, time: float) -> bool:
        return _FIRST_FLIGHT + turn_of(card) * self.stagger + _FLIGHT_SECONDS <= time

    def _depth_of(self, card: Card) -> float:
        return 1 + DECK.index(card)

    def _let_night_fall(self, night: float) -> None:
        if night != self._night:
            height = self._bounds.height()
            edge = _EDGE * height + _EDGE_STRIPS  # The strips are rounded to whole pixels.
            low, high = sorted((night, self._night))
            top, foot = low * (1 + _EDGE) * height - edge - _EDGE_STRIPS, high * (height + edge)
            self.update(0, top, self._bounds.width(), foot - top + 1)
            self._night, self._table.felt_is_covered = night, night == 1


def paint_starry_sky(sky: QImage, dark: QBrush, chance: Random) -> Steps:
    width, height = sky.width(), sky.height()
    band = -(-height // _SKY_BANDS)
    for top in range(0, height, band):
        with QPainter(sky) as painter:
            painter.fillRect(0, top, width, band, dark)
        yield
    with QPainter(sky) as painter:
        for _ in range(_STARS):
            x, y, glow = (chance.random() for _ in range(3))
            side = 1 + glow**3 * height / 500
            star = QRectF(x * width, y * height, side, side)
            painter.fillRect(star, QColor(255, 255, 255, round(70 + 170 * glow)))
