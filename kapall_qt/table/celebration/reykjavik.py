"""Reykjavík on a winter night, seen across the water, with cards for its nearest houses.

Lengths are in units, a hundred to the height of a wide table. Heights count up from the shore.
"""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QBrush, QColor, QImage, QLinearGradient, QPainter, QPixmap, QPolygonF

from kapall_qt.table.art import clear_pixmap, smooth_painter
from kapall_qt.table.celebration.night import Steps, paint_starry_sky

WATER = 9  # units from the shore to the table's foot
ROOFS = ("#c8372f", "#2f7fb8", "#2f9467", "#e2a42e", "#c8372f", "#7a5bb0", "#e0693a")
_LAMPS = ("#ffd98a", "#ffc766", "#fff1c9")
_SNOW = "#eef4ff"
_CHURCH_AT, _PERLAN_AT, _HARPA_AT, _BEAM_AT = 0.15, 0.9, 0.73, 0.035  # shares of the width
# Esja's long, flat ridge, as heights at even steps from left to right.
_ESJA = (15, 17, 21, 20, 24, 27, 26, 30, 33, 33.5, 33, 34, 34.5, 33, 34, 33.5, 32, 33, 29, 25, 22)


def unit_of(width: float, height: float) -> float:
    return min(height / 100, width / 150)


class City:
    """The city paints itself on a sky, a step at a time."""

    def __init__(self, sky: QImage, chance: Random) -> None:
        self._sky, self._chance = sky, chance
        self._unit = unit_of(sky.width(), sky.height())
        self._width = sky.width() / self._unit
        self._shore = sky.height() - WATER * self._unit

    def paint(self) -> Steps:
        dark = _fade(0, self._shore, "#040818", "#0a1436", "#1b2258", "#5a3a6e")
        yield from paint_starry_sky(self._sky, dark, self._chance)
        for at, paint in (
            (_BEAM_AT, _peace_tower),
            (0, self._esja),
            (0, self._gullies),
            (_CHURCH_AT, _hallgrimskirkja),
            (_PERLAN_AT, _perlan),
            (0, self._hills),
            (_HARPA_AT, self._harpa),
            (0, self._streets),
            (0, self._water),
        ):
            yield
            with self._painter(at) as painter:
                paint(painter)

    @contextmanager
    def _painter(self, at: float) -> Iterator[QPainter]:
        with smooth_painter(self._sky) as painter:
            painter.translate(at * self._sky.width(), self._shore)
            painter.scale(self._unit, -self._unit)
            yield painter

    def _ridge(self) -> list[tuple[float, float]]:
        return [(self._width * i / (len(_ESJA) - 1), height) for i, height in enumerate(_ESJA)]

    def _esja(self, painter: QPainter) -> None:
        snow = _fade(35, 12, "#7f8cc4", "#3d447f", "#232755")
        _fill(painter, snow, [(0, 10), *self._ridge(), (self._width, 10)])

    def _gullies(self, painter: QPainter) -> None:
        for x, top in self._ridge():
            for _ in range(2):
                lean, foot = self._chance.uniform(-4, 6), top * self._chance.uniform(0.35, 0.6)
                knee = (x + lean / 2 + self._chance.uniform(1, 2.6), (top + foot) / 2)
                gully = [(x, top - 0.2), knee, (x + lean, foot), (x + lean / 3 - 0.4, knee[1])]
                _fill(painter, QColor(20, 24, 66, 70), gully)

    def _hill_height(self, x: float) -> float:
        shares = (x / self._width - at for at in (_CHURCH_AT, _PERLAN_AT))
        return 13 + sum(4.5 * math.exp(-((share / 0.11) ** 2)) for share in shares)

    def _hills(self, painter: QPainter) -> None:
        """Gables crowd the skyline."""
        outline, x = [(self._width + 4, -1.0), (0.0, -1.0)], 0.0
        while x < self._width:
            width = self._chance.uniform(2, 3.8)
            eaves = self._hill_height(x) + self._chance.uniform(-0.8, 0.8)
            ridge = eaves + self._chance.choice((0, 1, 1.3))
            outline += [(x, eaves), (x + width / 2, ridge), (x + width, eaves)]
            x += width
        _fill(painter, QColor("#0f1533"), outline)

    def _streets(self, painter: QPainter) -> None:
        for _ in range(round(3 * self._width)):
            x, lamp = self._chance.uniform(0, self._width), QColor(self._chance.choice(_LAMPS))
            lamp.setAlphaF(self._chance.uniform(0.35, 1))
            y = round(self._chance.uniform(3, self._hill_height(x) - 2))
            if abs(x - _HARPA_AT * self._width) > 11:
                painter.fillRect(QRectF(round(x), y, 0.4, 0.55), lamp)

    def _harpa(self, painter: QPainter) -> None:
        """The concert hall's two leaning blocks are of glass cells, lit in many colours."""
        hue = self._chance.uniform(0.42, 0.6)
        for left, right, low, high in ((-10, -1, 22, 25), (-0.5, 10, 21, 24)):
            _fill(
                painter,
                QColor("#111c44"),
                [(left + 1, 0), (left - 0.8, low), (right + 0.8, high), (right - 1, 0)],
            )
            for row in range(6, 2 * high // 3 + 1):
                for x in range(math.ceil(left), right):
                    y = 1.5 * row + 0.75 * (x % 2)
                    if y + 1.6 < low + (high - low) * (x - left) / (right - left):
                        glow = QColor.fromHsvF(hue + 0.014 * (x + 10), 0.65, 1)
                        glow.setAlphaF(self._chance.uniform(0.15, 0.9))
                        painter.fillRect(QRectF(x + 0.1, y, 0.7, 1.2), glow)

    def _water(self, painter: QPainter) -> None:
        painter.fillRect(
            QRectF(0, -WATER, self._width, WATER), _fade(0, -WATER, "#232550", "#060a1e")
        )
        for _ in range(round(4 * self._width)):
            depth, lamp = self._chance.random() ** 1.7, QColor(self._chance.choice(_LAMPS + ROOFS))
            lamp.setAlphaF(0.5 * (1 - depth) + 0.04)
            x, length = self._chance.uniform(-2, self._width), self._chance.uniform(0.8, 3.5)
            painter.fillRect(QRectF(x, -0.6 - depth * WATER, length, 0.16), lamp)
        painter.fillRect(QRectF(0, -0.3, self._width, 0.9), QColor("#aab6de"))


def _peace_tower(painter: QPainter) -> None:
    """A column of light rises from Viðey."""
    for half in (1.1, 0.6, 0.25):
        beam = _fade(10, 90, "#60a8d8ff", "#28a8d8ff", "#00a8d8ff")
        painter.fillRect(QRectF(-half, 10, 2 * half, 80), beam)


def _hallgrimskirkja(painter: QPainter) -> None:
    """The floodlit church's columns sweep up to its tower, like basalt."""
    painter.translate(0, 16)
    lit, shaded = _fade(0, 36, "#ffe9bd", "#d9d4dc", "#a9b0d6"), _fade(0, 36, "#d9b88c", "#7f86b4")
    for column in range(11, 0, -1):
        height, half = 3.4 + 20 * math.exp(-column / 2.9), 2.2 + 0.85 * column
        painter.fillRect(QRectF(-half, 0, 2 * half, height - 0.3), shaded)
        painter.fillRect(QRectF(0.25 - half, 0, 2 * half - 0.5, height), lit)
    painter.fillRect(QRectF(-2.5, 0, 5, 23.5), shaded)
    for step in range(8):
        half = 2.25 - 0.28 * step
        painter.fillRect(QRectF(-half, 0, 2 * half, 24.6 + 1.2 * step), lit)
    for bar in (QRectF(-0.12, 33, 0.24, 2.4), QRectF(-0.6, 34.3, 1.2, 0.24)):
        painter.fillRect(bar, QColor(_SNOW))
    for x, foot, half, height in (
        (0, 0, 0.9, 4.4),
        (0, 6.5, 0.4, 7),
        *((x, 21.6, 0.26, 2) for x in (-1, 0, 1)),
    ):
        top = foot + height
        arch = [(x - half, foot), (x - half, top - half), (x, top + half), (x + half, top - half)]
        _fill(painter, QColor("#3a3560"), [*arch, (x + half, foot)])
    painter.drawEllipse(QPointF(0, 18.6), 1.15, 1.15)
    painter.setBrush(QColor("#fff6d8"))
    painter.drawEllipse(QPointF(0, 18.6), 0.95, 0.95)
    painter.fillRect(QRectF(-0.09, 18.5, 0.18, 0.95), QColor("#3a3560"))  # It is midnight.


def _perlan(painter: QPainter) -> None:
    """A glass dome lies on tanks of hot water."""
    painter.setBrush(_fade(23, 29, "#d6f4ff", "#3f8fd8"))
    painter.drawEllipse(QPointF(0, 23.5), 5, 5)
    painter.setBrush(QColor(20, 40, 100, 45))
    for half in (3.6, 1.6):
        painter.drawEllipse(QPointF(0, 23.5), half, 5)
    painter.fillRect(QRectF(-0.15, 28.4, 0.3, 0.9), QColor(_SNOW))
    for left in (-8.1, -2.6, 2.9):
        steel = QLinearGradient(left, 0, left + 5.2, 0)
        for stop, colour in ((0, "#6f77a8"), (0.35, "#e6e4ee"), (1, "#4a5186")):
            steel.setColorAt(stop, QColor(colour))
        painter.fillRect(QRectF(left, 14, 5.2, 9.6), steel)
    painter.fillRect(QRectF(-8.4, 23.5, 16.8, 0.4), QColor(_LAMPS[0]))


def house(face: QPixmap, roof: QColor, *, is_far: bool) -> QPixmap:
    """Return a card in lamplight, under a snowy roof of corrugated iron."""
    width, gable = face.width(), round(0.5 * face.width())
    pixmap = clear_pixmap(width, face.height() + gable)
    with smooth_painter(pixmap) as painter:
        painter.drawPixmap(face.rect().translated(0, gable), face)
        eaves = gable + 0.05 * width
        _fill(
            painter,
            QColor(_SNOW),
            [(0, eaves), (0, gable), (width / 2, 0), (width, gable), (width, eaves)],
        )
        _fill(
            painter, roof, [(0.02 * width, eaves), (width / 2, 0.11 * width), (0.98 * width, eaves)]
        )
        painter.setBrush(QColor(_LAMPS[0]))
        painter.drawEllipse(QPointF(width / 2, 0.38 * width), 0.07 * width, 0.07 * width)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
        painter.fillRect(
            0, round(eaves), width, face.height(), QColor(255, 170, 40, 78 if is_far else 44)
        )
        painter.fillRect(pixmap.rect(), QColor(52, 22, 50, 80 if is_far else 8))
    pixmap.setDevicePixelRatio(face.devicePixelRatio())
    return pixmap


def _fade(start: float, end: float, *colours: str) -> QBrush:
    """Return a gradient through the colours, from one height to another."""
    gradient = QLinearGradient(0, start, 0, end)
    for index, colour in enumerate(colours):
        gradient.setColorAt(index / (len(colours) - 1), QColor(colour))
    return QBrush(gradient)


def _fill(
    painter: QPainter, brush: QBrush | QColor, corners: Sequence[tuple[float, float]]
) -> None:
    painter.setBrush(brush)
    painter.drawPolygon(QPolygonF([QPointF(*corner) for corner in corners]))
