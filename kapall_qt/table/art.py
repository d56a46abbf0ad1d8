"""Pixmaps of cards and slots for one deck at one size, with their shadows baked in.

Drawn at their exact size they are both sharp and many times quicker than scaled ones.
"""

import re
from functools import cached_property
from pathlib import Path

from PySide6.QtCore import QByteArray, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen, QPixmap
from PySide6.QtSvg import QSvgRenderer

from kapall_qt.game.cards import DECK, Card, Suit
from kapall_qt.installation import RESOURCES
from kapall_qt.table.layout import ASPECT, CORNER
from kapall_qt.table.look import Deck

# Dark for the black suits and warm for the red, since play goes by alternating colour.
FOUR_COLOUR_INKS = {Suit.CLUBS: "#001a8c", Suit.DIAMONDS: "#d96a00"}
_SHADOW_RINGS = 6


class CardArt:
    def __init__(self, deck: Deck, width: float, pixel_ratio: float) -> None:
        self.deck, self.width, self.pixel_ratio = deck, width, pixel_ratio
        pixels = round(width * pixel_ratio)
        self._margin = max(3, round(pixels * 0.04))
        self._card = QRectF(self._margin, self._margin, pixels, round(pixels * ASPECT))
        self._faces: dict[Card, QPixmap] = {}
        self._slots: dict[str | None, QPixmap] = {}
        self._labels = {"": QPixmap()}

    @property
    def margin(self) -> float:
        """The room for the shadow around a card, in logical pixels."""
        return self._margin / self.pixel_ratio

    @cached_property
    def back(self) -> QPixmap:
        return self._over_shadow(read_svg(RESOURCES / "backs" / f"{self.deck.back}.svg"))

    def face(self, card: Card) -> QPixmap:
        if card not in self._faces:
            ink = FOUR_COLOUR_INKS.get(card.suit) if self.deck.four_colours else None
            svg = read_svg(RESOURCES / "faces" / self.deck.face / f"{card}.svg", ink)
            if f'id="rank-{self.deck.language}"' in svg:
                svg = svg.replace('"#rank-en"', f'"#rank-{self.deck.language}"')
            self._faces[card] = self._over_shadow(svg)
        return self._faces[card]

    def prepare_one(self) -> bool:
        """Render one pixmap ahead of need. False once all are ready."""
        card = next((card for card in DECK if card not in self._faces), None)
        _ = self.face(card) if card else self.lifted_shadow
        return card is not None

    def prepare_all(self) -> None:
        while self.prepare_one():
            pass

    def slot(self, mark: str | None) -> QPixmap:
        if mark not in self._slots:
            self._slots[mark] = self._drawn_slot(mark)
        return self._slots[mark]

    def label(self, text: str) -> QPixmap:
        if text not in self._labels:
            self._labels[text] = self._drawn_label(text)
        return self._labels[text]

    @cached_property
    def lifted_shadow(self) -> QPixmap:
        """For a card held above the table. It lies at `lifted_offset` from the card."""
        pixmap = self._blurred(3 * self._margin, 0.0, alpha=70)
        card = QRectF(-self.lifted_offset * self.pixel_ratio, self._card.size())
        inset = CORNER * card.width()
        with QPainter(pixmap) as painter:
            # The card covers the middle anyway, and clear pixels are quicker to paint.
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Clear)
            painter.fillRect(card.adjusted(2, inset, -2, -inset), Qt.GlobalColor.black)
        return self._finished(pixmap)

    @property
    def lifted_offset(self) -> QPointF:
        """So that the shadow falls down and to the right."""
        return QPointF(-2 * self.margin, -0.5 * self.margin)

    @cached_property
    def _shadow(self) -> QPixmap:
        return self._blurred(self._margin, drop=0.3, alpha=75)

    def _blurred(self, margin: int, drop: float, alpha: int) -> QPixmap:
        """Faint rings, each inside the last, give a soft edge for far less than a real blur."""
        size = self._card.size().toSize()
        pixmap = clear_pixmap(size.width() + 2 * margin, size.height() + 2 * margin)
        core = QRectF(margin, margin * (1 + drop), size.width(), size.height())
        rings = _SHADOW_RINGS * margin // self._margin
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for ring in range(rings):
                inward = (ring + 1) / rings
                painter.setBrush(QColor(0, 0, 0, round(2 * alpha * inward / rings)))
                grow = margin * (1 - drop) * (1 - 1.25 * inward)
                radius = CORNER * size.width() + max(grow, 0)
                painter.drawRoundedRect(core.adjusted(-grow, -grow, grow, grow), radius, radius)
        return pixmap

    def _over_shadow(self, svg: str) -> QPixmap:
        pixmap = self._shadow.copy()
        with QPainter(pixmap) as painter:
            paint_svg(painter, svg, self._card)
        return self._finished(pixmap)

    def _drawn_slot(self, mark: str | None) -> QPixmap:
        pixmap = clear_pixmap(self._shadow.width(), self._shadow.height())
        width = self._card.width()
        pen_width = max(1.0, width / 90)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(255, 255, 255, 56), pen_width))
            painter.setBrush(QColor(0, 0, 0, 34))
            outline = self._card.adjusted(pen_width, pen_width, -pen_width, -pen_width)
            painter.drawRoundedRect(outline, CORNER * width, CORNER * width)
            if mark:
                side = round(width * 0.5)
                symbol = svg_pixmap(read_svg(RESOURCES / "marks" / f"{mark}.svg"), side, side)
                painter.setOpacity(0.16 if mark == "king" else 0.36)
                painter.drawPixmap((outline.center() - symbol.rect().toRectF().center()), symbol)
        return self._finished(pixmap)

    def _drawn_label(self, text: str) -> QPixmap:
        font, width = QFont(), self._card.width()
        font.setBold(True)
        share = 0.15 if text.isdigit() else 0.1
        font.setPixelSize(round(max(share * width, 9 * self.pixel_ratio)))
        height = round(font.pixelSize() * 1.55)
        pixmap = clear_pixmap(
            round(QFontMetricsF(font).horizontalAdvance(text) + 0.7 * height), height
        )
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(18, 22, 26, 225))
            painter.drawRoundedRect(pixmap.rect(), height / 2, height / 2)
            painter.setFont(font)
            painter.setPen(Qt.GlobalColor.white)
            painter.drawText(pixmap.rect(), Qt.AlignmentFlag.AlignCenter, text)
        return self._finished(pixmap)

    def _finished(self, pixmap: QPixmap) -> QPixmap:
        pixmap.setDevicePixelRatio(self.pixel_ratio)
        return pixmap


def read_svg(path: Path, ink: str | None = None) -> str:
    """The root's `color` is what `currentColor` means in the rest of the file."""
    text = path.read_text(encoding="utf-8")
    return re.sub(r' color="[^"]*"', f' color="{ink}"', text, count=1) if ink else text


def paint_svg(painter: QPainter, svg: str, bounds: QRectF) -> None:
    QSvgRenderer(QByteArray(svg.encode())).render(painter, bounds)


def clear_pixmap(width: int, height: int) -> QPixmap:
    pixmap = QPixmap(width, height)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


def svg_pixmap(svg: str, width: int, height: int) -> QPixmap:
    pixmap = clear_pixmap(width, height)
    with QPainter(pixmap) as painter:
        paint_svg(painter, svg, QRectF(pixmap.rect()))
    return pixmap
