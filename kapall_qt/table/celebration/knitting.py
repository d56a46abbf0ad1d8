"""The pattern of an Icelandic sweater, knitted stitch by stitch in any order.

A chart is a list of rows, which repeat across the table. Its digits stand for the four yarns.
"""

import math
from random import Random

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QLinearGradient, QPainter, QPen, QPixmap

from kapall_qt.table.art import clear_pixmap, smooth_painter
from kapall_qt.table.celebration.show import new_canvas

Chart = list[str]
_Mode = QPainter.CompositionMode

# The yarns are the body's, the bands', the light one and the bright one.
_COLOURWAYS = (
    ("#27406b", "#182746", "#f1e9d6", "#d8483f"),
    ("#a52533", "#651526", "#f6ecd8", "#eeb63f"),
    ("#6f6a66", "#2c2a2d", "#f1eadb", "#d99a3a"),
    ("#1f6470", "#143843", "#f0ead8", "#f08a4b"),
    ("#7b5438", "#3a281f", "#f3e7cf", "#79b4c4"),
    ("#c08a2e", "#3b2a20", "#f6eedc", "#c8402f"),
    ("#2f6b3f", "#183a26", "#f3ecd8", "#e0503f"),
    ("#54407c", "#2b2148", "#f1ebe0", "#58d3a0"),
)
_BORDERS = (
    ["0300", "3330", "0300"],
    ["3000", "0303", "0030"],
    ["3300", "0033", "3300"],
)
_YOKES = (
    ["22222222", "22232222", "22222220", "02222200", "00222000", "00020000", "00020000"],
    ["222222", "232222", "222020", "222000", "020000", "020030", "000000"],
)
_SUITS = [
    "11111211111 11331113311 11112221111 11111311111",
    "11112221111 13333133331 11122222111 11113331111",
    "11122222111 33333333333 11122222111 11113331111",
    "11222222211 33333333333 11112221111 11133333111",
    "12222222221 33333333333 12211211221 11333333311",
    "22222222222 13333333331 22222222222 13333333331",
    "22222222222 11333333311 22222222222 11333333311",
    "22222222222 11133333111 22221212222 11133333111",
    "12221212221 11113331111 12211211221 11113331111",
    "11111211111 11111311111 11111211111 11113331111",
    "11122222111 11111111111 11122222111 11111311111",
]
_FLECKS = ["000000", "200000", "000000", "000000", "000200", "000000"]
_ROWS_CLEARED = 4  # in a frame
_PETAL = 4  # stitches along each side of a petal of the rose
_ROWS, _LEAST_HEIGHT, _WIDTH, _OVERHANG = 70, 4, 1.2, 1.5  # The last two are of a row's height.


class Knitting:
    """The knitting's sizes are in device pixels."""

    def __init__(self, width: int, height: int, felt: QColor, chance: Random) -> None:
        self.row_height = max(round(min(height, width) / _ROWS), _LEAST_HEIGHT)
        self._stitch_width = round(self.row_height * _WIDTH)
        self._columns = math.ceil(width / self._stitch_width)
        self.rows = math.ceil(height / self.row_height)
        self._chart = _sweater(self.rows, chance)
        self._stitches = {
            str(yarn): [
                self._draw_stitch(QColor(colour).lighter(shade)) for shade in (94, 100, 106)
            ]
            for yarn, colour in enumerate(_colourway(felt, chance))
        }
        self._chance = chance
        self._canvas = new_canvas(width, height, QImage.Format.Format_ARGB32_Premultiplied)
        self._top = self._foot = 0  # Only the part of the canvas between these is shown.
        self._missing = [set(range(self._columns)) for _ in range(self.rows)]

    def knit_around(self, point: QPointF, radius: float) -> None:
        """The radius is in rows."""
        x, y = point.x() / self._stitch_width, point.y() / self.row_height
        for row in range(max(round(y - radius), 0), min(round(y + radius), self.rows)):
            reach = math.sqrt(max(radius**2 - (row + 0.5 - y) ** 2, 0)) / _WIDTH
            if columns := self._missing[row].intersection(
                range(round(x - reach), round(x + reach))
            ):
                self._knit(row, columns)

    def finish_row(self, row: int) -> None:
        self._knit(row, set(self._missing[row]))

    def unravel_row(self, row: int) -> None:
        self._top = (row + 1) * self.row_height

    def clear_ahead(self) -> None:
        """Clear a little more of the canvas, since no frame has time to clear it all."""
        self._clear_to(self._foot + _ROWS_CLEARED * self.row_height)

    def paint(self, painter: QPainter) -> None:
        if self._foot > self._top:
            painter.drawImage(0, self._top, self._canvas, 0, self._top, -1, self._foot - self._top)

    def _clear_to(self, foot: int) -> None:
        if (foot := min(foot, self._canvas.height())) > self._foot:
            with QPainter(self._canvas) as painter:
                painter.setCompositionMode(_Mode.CompositionMode_Source)
                band = QRect(0, self._foot, self._canvas.width(), foot - self._foot)
                painter.fillRect(band, Qt.GlobalColor.transparent)
            self._foot = foot

    def _knit(self, row: int, columns: set[int]) -> None:
        """A stitch goes under the tip of the one above it, and its own tip over the next row."""
        self._clear_to((row + 2) * self.row_height)
        self._missing[row] -= columns
        yarns, y = self._chart[row], row * self.row_height
        with QPainter(self._canvas) as painter:
            for column in columns:
                shades = self._stitches[yarns[(column - self._columns // 2) % len(yarns)]]
                x, stitch = column * self._stitch_width, self._chance.choice(shades)
                painter.setCompositionMode(_Mode.CompositionMode_DestinationOver)
                painter.drawPixmap(x, y, stitch, 0, 0, -1, self.row_height)
                painter.setCompositionMode(_Mode.CompositionMode_SourceOver)
                painter.drawPixmap(x, y + self.row_height, stitch, 0, self.row_height, -1, -1)

    def _draw_stitch(self, colour: QColor) -> QPixmap:
        """Two plump legs make a V, over the shade of the wool behind them."""
        pixmap = clear_pixmap(self._stitch_width, round(self.row_height * _OVERHANG))
        light = QLinearGradient(-0.26, 0, 0.26, 0)
        for stop, brightness in ((0, 76), (0.4, 108), (0.65, 102), (1, 72)):
            light.setColorAt(stop, colour.lighter(brightness))
        with smooth_painter(pixmap) as painter:
            painter.scale(self._stitch_width, self.row_height)
            painter.fillRect(QRectF(0, 0, 1, 1), colour.darker(165))
            for side in (-1, 1):
                painter.save()
                painter.translate(0.5 + 0.24 * side, 0.72)
                painter.shear(-0.2 * side, 0)
                painter.scale(side, 1)
                painter.setBrush(light)
                painter.drawEllipse(QPointF(), 0.235, 0.76)
                painter.setPen(QPen(QColor(0, 0, 0, 22), 0.04))
                for twist in (-0.35, 0, 0.35):
                    painter.drawLine(QPointF(-0.16, twist - 0.16), QPointF(0.16, twist + 0.16))
                painter.restore()
        return pixmap


def _colourway(felt: QColor, chance: Random) -> tuple[str, ...]:
    """Choose among the yarns that stand out most against the felt."""

    def channels(colour: QColor) -> tuple[int, ...]:
        return colour.red(), colour.green(), colour.blue()

    ranked = sorted(
        _COLOURWAYS, key=lambda yarns: math.dist(channels(QColor(yarns[0])), channels(felt))
    )
    return chance.choice(ranked[len(ranked) // 2 :])


def _sweater(rows: int, chance: Random) -> Chart:
    """The bands lie at the top and the foot, since the win card covers the middle."""
    border, yoke = chance.choice(_BORDERS), chance.choice(_YOKES)
    suits = [row.replace(" ", "11") + "11" for row in _SUITS]
    upper, lower = chance.sample([_roses(), suits], 2)
    top = [*border, "2", "1", *upper, "1", *yoke]
    foot = [*yoke[::-1], "1", *lower, "1", "2", *border]
    return top + (_FLECKS * rows)[: max(rows - len(top) - len(foot), 0)] + foot


def _roses() -> Chart:
    """Return a band of eight-petalled roses, with a diamond between each two."""

    def yarn(across: int, down: int) -> str:
        near, far = sorted((across, down))
        if 0 < near <= _PETAL and 0 < far - near <= _PETAL:
            return "2"
        return "3" if far == 0 or half - across + down in (0, 2) else "1"

    half, reach = 3 * _PETAL, 2 * _PETAL
    return [
        "".join(yarn(abs(x), abs(y)) for x in range(-half, half)) for y in range(-reach, reach + 1)
    ]
