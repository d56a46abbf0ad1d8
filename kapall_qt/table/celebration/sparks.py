"""The light of a firework: a rocket's tail, its burst, and the burst's gleam on the water.

All the sparks of a burst slow and sink alike, so one transform places them at any moment.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QPolygonF,
    QRadialGradient,
    QTransform,
)
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from kapall_qt.game.cards import Suit
from kapall_qt.table.art import clear_pixmap
from kapall_qt.table.celebration.show import eased

GOLD, SILVER, RED, GREEN = "#ffc24d", "#cfe4ff", "#ff4d63", "#4dffa6"
BLUE, VIOLET, ORANGE = "#5ab4ff", "#c583ff", "#ff8f3d"
_SUIT_COLOURS = {Suit.SPADES: BLUE, Suit.HEARTS: RED, Suit.CLUBS: GREEN, Suit.DIAMONDS: ORANGE}
_PAIRS = ((RED, GOLD), (BLUE, SILVER), (GREEN, GOLD), (VIOLET, GREEN), (ORANGE, BLUE))
_DRAG = 2.9  # A spark loses speed at this rate.
_TRAIL_PARTS, _SHORTEST_TRAIL = 3, 0.012  # The second is of the radius.
_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))
_PETAL = 8  # steps along each side of a petal
_GROUPS = 3
_TWINKLE = 9  # radians a second, which is under one and a half twinkles
_FINE_UNIT = 16  # With this many pixels to a unit, smoothing a line is slow and does not show.
_PUFFS, _EMBER_SECONDS, _RIPPLES = 24, 0.5, 44


class Stars(NamedTuple):
    """Sparks of one colour, at the points of the unit circle where they come to rest."""

    colour: str
    points: list[QPointF]
    glitter: Sequence[QPointF] = ()  # Finer sparks, with no halo or trail, fill the shape.


class Shell(NamedTuple):
    stars: Sequence[Stars]
    seconds: float
    trail: float  # the seconds for which a spark's path glows
    sink: float  # in radii, by the end
    turn: float = 0  # in degrees, by the end


def peony(chance: Random) -> Shell:
    outer, inner = chance.choice(_PAIRS)
    stars = (
        Stars(outer, _ball(52, 1, chance)),
        Stars(inner, _ball(20, 0.48, chance), _ball(90, 0.8, chance)),
    )
    return Shell(stars, seconds=2.0, trail=0.85, sink=0.24)


def willow(chance: Random) -> Shell:
    stars = Stars(
        chance.choice((GOLD, GOLD, SILVER)), _ball(50, 0.95, chance), _ball(80, 0.8, chance)
    )
    return Shell([stars], seconds=2.3, trail=1.5, sink=0.5)


def suit_shell(suit: Suit, chance: Random) -> Shell:
    outline, tilt = _suit_outline(suit), QTransform().rotate(chance.uniform(-14, 14))
    points = [tilt.map(outline.pointAtPercent(i / 64)) for i in range(64)]
    shape = QPolygonF(points)
    glitter = [
        point for point in _sunflower(700) if shape.containsPoint(point, Qt.FillRule.OddEvenFill)
    ]
    stars = [Stars(_SUIT_COLOURS[suit], points, glitter)]
    return Shell(stars, seconds=2.2, trail=0.2, sink=0.12)


def rose(colours: tuple[str, str], turn: float) -> Shell:
    """The eight-petalled rose has four pairs of slanted petals, one of each colour."""
    stitches = [(along, out) for along in range(_PETAL + 1) for out in range(_PETAL + 1)]
    edge, inside = list[QPointF](), list[QPointF]()
    for along, out in stitches:
        point = QPointF(0.04 + 0.36 * out / _PETAL, 0.1 + (0.44 * along + 0.36 * out) / _PETAL)
        is_edge = {along, out} & {0, _PETAL}
        (edge if is_edge and along % 2 == out % 2 == 0 else inside).append(point)
    stars = []
    for colour, side in zip(colours, (1, -1), strict=True):
        quarters = [QTransform().rotate(90 * quarter).scale(side, 1) for quarter in range(4)]
        points, glitter = (
            [each.map(p) for each in quarters for p in part] for part in (edge, inside)
        )
        stars.append(Stars(colour, points, glitter))
    return Shell(stars, seconds=4.0, trail=0, sink=0.07, turn=turn)


def _ball(count: int, radius: float, chance: Random) -> list[QPointF]:
    """Return points spread evenly over a sphere, as seen from afar."""
    start, points = chance.uniform(0, math.tau), []
    for index in range(count):
        angle = start + index * _GOLDEN_ANGLE
        reach = radius * math.sqrt(1 - (index / count) ** 2) * chance.uniform(0.92, 1)
        points.append(QPointF(reach * math.cos(angle), reach * math.sin(angle)))
    return points


def _sunflower(count: int) -> Iterator[QPointF]:
    """Yield points spread evenly over the unit circle."""
    for index in range(count):
        angle, reach = index * _GOLDEN_ANGLE, math.sqrt(index / count)
        yield QPointF(reach * math.cos(angle), reach * math.sin(angle))


def _suit_outline(suit: Suit) -> QPainterPath:
    """Return a suit's outline: down its right half, and back up the mirror image."""
    half = QPainterPath()
    match suit:
        case Suit.HEARTS:
            half.moveTo(0, -0.42)
            half.cubicTo(0.25, -1.1, 1.65, -0.55, 0, 0.9)
        case Suit.DIAMONDS:
            half.moveTo(0, -0.98)
            half.quadTo(0.3, -0.42, 0.72, 0)
            half.quadTo(0.3, 0.42, 0, 0.98)
        case Suit.SPADES:
            half.moveTo(0, -0.95)
            half.cubicTo(1.5, 0.25, 0.55, 0.85, 0.09, 0.38)
        case Suit.CLUBS:
            half.moveTo(0, -0.92)
            half.cubicTo(0.42, -0.92, 0.5, -0.42, 0.24, -0.2)
            half.cubicTo(1.1, -0.45, 1.05, 0.95, 0.09, 0.38)
    if suit in (Suit.SPADES, Suit.CLUBS):
        half.quadTo(0.12, 0.75, 0.32, 0.9)
        half.lineTo(0, 0.9)
    half.connectPath(QTransform.fromScale(-1, 1).map(half.toReversed()))
    return half


class Light(QGraphicsItem):
    """A light is drawn afresh for each age, in seconds, and is hidden before and after its life."""

    def __init__(self, seconds: float) -> None:
        super().__init__()
        self._bounds, self.seconds, self.age = QRectF(), seconds, 0.0
        self.hide()

    def set_age(self, age: float) -> None:
        is_alight = 0 < age < self.seconds
        self.setVisible(is_alight)
        if is_alight:
            self.prepareGeometryChange()
            self.age = age
            self._bounds = self._extent()

    def boundingRect(self) -> QRectF:
        return self._bounds

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        self._shine(painter)

    def _extent(self) -> QRectF:
        raise NotImplementedError

    def _shine(self, painter: QPainter) -> None:
        raise NotImplementedError


class Burst(Light):
    def __init__(
        self, shell: Shell, centre: QPointF, radius: float, unit: float, ratio: float
    ) -> None:
        super().__init__(shell.seconds)
        self._glow = max(round(1.2 * unit * ratio), 4) / ratio
        self._is_coarse = unit * ratio < _FINE_UNIT
        self._shell, self._centre, self._radius, self._unit = shell, centre, radius, unit
        self._points = [QPolygonF(stars.points) for stars in shell.stars]
        self._glitter = [
            [QPolygonF(stars.glitter[group::_GROUPS]) for group in range(_GROUPS)]
            for stars in shell.stars
        ]
        self._heads = [_spark(stars.colour, self._glow, ratio) for stars in shell.stars]

    def _spread(self, age: float) -> QTransform:
        age, shell = max(age, 0), self._shell
        reach, share = self._radius * (1 - math.exp(-_DRAG * age)), age / shell.seconds
        drop = shell.sink * self._radius * share**2
        spread = QTransform.fromTranslate(self._centre.x(), self._centre.y() + drop)
        return spread.rotate(shell.turn * (share - 0.5)).scale(reach, reach)

    def _spreads(self) -> list[QTransform]:
        """Return the spread now, and at the end of each part of the trails."""
        parts = range(_TRAIL_PARTS + 1)
        return [self._spread(self.age - self._shell.trail * i / _TRAIL_PARTS) for i in parts]

    def _extent(self) -> QRectF:
        extent, glow = QRectF(), self._glow + 1
        for spread in self._spreads():
            for points in self._points:
                extent |= spread.map(points).boundingRect()
        return extent.adjusted(-glow, -glow, glow, glow)

    def _shine(self, painter: QPainter) -> None:
        brightness = eased(self.age / 0.12) * eased((self.seconds - self.age) / 0.8)
        spreads = self._spreads()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, self._is_coarse)
        for stars, points, glitter, head in zip(
            self._shell.stars, self._points, self._glitter, self._heads, strict=True
        ):
            paths = [spread.map(points) for spread in spreads]
            self._draw_trails(painter, stars.colour, paths, brightness)
            painter.setPen(QPen(QColor(stars.colour).lighter(115), 0.32 * self._unit))
            sparks = paths[0].toList()
            # The sparks twinkle in groups, so that the whole stays steady.
            for group in range(_GROUPS):
                twinkle = 0.5 + 0.5 * math.sin(_TWINKLE * self.age + group * math.tau / _GROUPS)
                painter.setOpacity(brightness * (1 - 0.6 * twinkle))
                painter.drawPoints(spreads[0].map(glitter[group]))
                painter.setOpacity(brightness * (1 - 0.55 * twinkle * self.age / self.seconds))
                self._draw_heads(painter, head, sparks[group::_GROUPS])

    def _draw_trails(
        self, painter: QPainter, colour: str, paths: list[QPolygonF], brightness: float
    ) -> None:
        for part, (heads, ends) in enumerate(pairwise(paths)):
            if QLineF(heads.first(), ends.first()).length() > _SHORTEST_TRAIL * self._radius:
                strength = 1 - part / _TRAIL_PARTS
                painter.setOpacity(0.9 * brightness * strength)
                painter.setPen(_pen(colour, self._unit * (0.06 + 0.18 * strength)))
                painter.drawLines(list(map(QLineF, heads.toList(), ends.toList())))

    def _draw_heads(self, painter: QPainter, head: QPixmap, points: list[QPointF]) -> None:
        painter.translate(-self._glow, -self._glow)
        for point in points:
            painter.drawPixmap(point, head)
        painter.translate(self._glow, self._glow)


class Tail(Light):
    """Embers fall from a rocket, whose `path` gives its place at each share of the climb."""

    def __init__(
        self, path: Callable[[float], QPointF], climb: float, unit: float, chance: Random
    ) -> None:
        super().__init__(climb + _EMBER_SECONDS)
        self._unit = unit
        self._puffs = []
        for puff in range(_PUFFS):
            shares = (max(puff - chance.random(), 0) / _PUFFS for _ in range(7))
            embers = [path(share) + QPointF(chance.gauss(0, 0.35 * unit), 0) for share in shares]
            self._puffs.append((climb * puff / _PUFFS, QPolygonF(embers)))

    def _glowing(self) -> Iterator[tuple[float, QPolygonF]]:
        for born, embers in self._puffs:
            if 0 < (spent := (self.age - born) / _EMBER_SECONDS) < 1:
                yield spent, embers.translated(0, 3 * self._unit * spent)

    def _extent(self) -> QRectF:
        corners = [point for _, embers in self._glowing() for point in embers.toList()]
        unit = self._unit
        return QPolygonF(corners).boundingRect().adjusted(-unit, -unit, unit, unit)

    def _shine(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for spent, embers in self._glowing():
            painter.setOpacity(1 - spent**2)
            painter.setPen(
                QPen(
                    QColor(GOLD).lighter(round(140 - 50 * spent)), (0.42 - 0.2 * spent) * self._unit
                )
            )
            painter.drawPoints(embers)


class Gleam(Light):
    """Ripples take the colour of the burst above them."""

    def __init__(self, shell: Shell, water: QRectF, ratio: float, chance: Random) -> None:
        super().__init__(shell.seconds)
        width, height = (water.size() * ratio).toSize().toTuple()
        self._water, self._ripples = water, clear_pixmap(width, height)
        with QPainter(self._ripples) as painter:
            for row in range(_RIPPLES):
                side, length = chance.triangular(-1, 1), chance.uniform(0.1, 0.3) * width
                x = (0.5 + 0.35 * side) * width - length / 2
                painter.setOpacity(0.8 * (1 - abs(side)) * (1 - 0.6 * row / _RIPPLES))
                ripple = QRectF(x, height * row / _RIPPLES, length, max(height / _RIPPLES, 1))
                painter.fillRect(ripple, QColor(shell.stars[0].colour))
        self._ripples.setDevicePixelRatio(ratio)

    def _extent(self) -> QRectF:
        return self._water.adjusted(-1, -1, 1, 1)

    def _shine(self, painter: QPainter) -> None:
        painter.setOpacity(eased(self.age / 0.35) * eased(1.4 * (1 - self.age / self.seconds)))
        painter.drawPixmap(self._water.topLeft(), self._ripples)


def _pen(colour: str, width: float) -> QPen:
    """Qt draws a line with flat ends many times quicker than one with round ends."""
    return QPen(QColor(colour), width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.FlatCap)


def _spark(colour: str, radius: float, ratio: float) -> QPixmap:
    """Return a white-hot point in a halo."""
    pixels = round(radius * ratio)
    pixmap, halo = clear_pixmap(2 * pixels, 2 * pixels), QColor(colour)
    glow = QRadialGradient(pixels, pixels, pixels)
    glow.setColorAt(0.1, QColor("white"))
    for stop, alpha in ((0.22, 255), (0.36, 95), (0.62, 28), (1, 0)):
        halo.setAlpha(alpha)
        glow.setColorAt(stop, halo)
    with QPainter(pixmap) as painter:
        painter.fillRect(pixmap.rect(), glow)
    pixmap.setDevicePixelRatio(ratio)
    return pixmap
