"""The art turns SVG files into pixmaps of cards and slots, with their shadows baked in.

A pixmap of the exact size is sharp, and many times quicker to paint than a scaled one.
"""

import re
from functools import cached_property, lru_cache
from pathlib import Path

from PySide6.QtCore import QByteArray, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QFontMetricsF,
    QImage,
    QPainter,
    QPen,
    QPixmap,
    QTransform,
)
from PySide6.QtSvg import QSvgRenderer

from kapall_qt.game.cards import CARD_BACK, DECK, Card, Suit
from kapall_qt.installation import RESOURCES
from kapall_qt.table.layout import ASPECT, CORNER
from kapall_qt.table.look import Deck
from kapall_qt.table.pictures import covering
from kapall_qt.text.cards import short_name

# The black suits stay dark and the red ones warm, since play goes by alternating colour.
FOUR_COLOUR_INKS = {Suit.CLUBS: "#001a8c", Suit.DIAMONDS: "#d96a00"}
_BLACK_INK, _RED_INK = "#12141a", "#dc1f2b"
_PAPER, _EDGE = "#fffdf8", "#8b8a86"
_SHADOW_RINGS = 6
_REVEALED_TINT, _REVEALED_EDGE = "#bfd6f6", "#1d4f9c"


class CardArt:
    """The art of one deck at one size. A pixmap is rendered when it is first needed."""

    def __init__(self, deck: Deck, width: float, pixel_ratio: float) -> None:
        self.deck, self.width, self.pixel_ratio = deck, width, pixel_ratio
        pixels = round(width * pixel_ratio)
        self._margin = max(3, round(pixels * 0.04))
        self.margin = self._margin / pixel_ratio  # the room for the shadow, in logical pixels
        self.lifted_offset = QPointF(-2 * self.margin, -0.5 * self.margin)
        self._card = QRectF(self._margin, self._margin, pixels, round(pixels * ASPECT))
        self._faces: dict[Card, QPixmap] = {}
        self._revealed: dict[Card, QPixmap] = {}
        self._tops: dict[tuple[int, float], QPixmap] = {}
        self._slots: dict[str | None, QPixmap] = {}
        self._labels = {"": QPixmap()}

    @cached_property
    def back(self) -> QPixmap:
        pixmap = self._shadow.copy()
        with QPainter(pixmap) as painter:
            paint_back(painter, self.deck, self._card)
        return self._finished(pixmap)

    def face(self, card: Card) -> QPixmap:
        if card not in self._faces:
            ink = FOUR_COLOUR_INKS.get(card.suit) if self.deck.four_colours else None
            svg = read_svg(RESOURCES / "faces" / self.deck.face / f"{card}.svg", ink)
            if f'id="rank-{self.deck.language}"' in svg:
                svg = svg.replace('"#rank-en"', f'"#rank-{self.deck.language}"')
            self._faces[card] = self._over_shadow(svg)
        return self._faces[card]

    def revealed_face(self, card: Card) -> QPixmap:
        """Return the face as it shows while the card lies face down."""
        if card not in self._revealed:
            pixmap = self.face(card).copy()
            pixmap.setDevicePixelRatio(1)
            with smooth_painter(pixmap) as painter:
                mark_as_revealed(painter, self._card, CORNER * self._card.width())
            self._revealed[card] = self._finished(pixmap)
        return self._revealed[card]

    def top_of(self, pixmap: QPixmap, share: float) -> QPixmap:
        """Return the top of a face or the back, down to this share of the card's height."""
        key = pixmap.cacheKey(), share
        if key not in self._tops:
            height = self._margin + round(share * self._card.height())
            self._tops[key] = pixmap.copy(0, 0, pixmap.width(), height)
        return self._tops[key]

    def prepare_one(self) -> bool:
        """Render one pixmap ahead of need, and return whether more remain."""
        card = next((card for card in DECK if card not in self._faces), None)
        _ = self.face(card) if card else (self.lifted_shadow, self.back)
        return card is not None

    def prepare_all(self) -> None:
        while self.prepare_one():
            pass

    def slot(self, mark: str | None) -> QPixmap:
        if mark not in self._slots:
            self._slots[mark] = self._render_slot(mark)
        return self._slots[mark]

    def label(self, text: str) -> QPixmap:
        if text not in self._labels:
            self._labels[text] = self._render_label(text)
        return self._labels[text]

    @cached_property
    def lifted_shadow(self) -> QPixmap:
        """A dragged card casts this shadow, which lies at `lifted_offset` from it."""
        pixmap = self._blurred(3 * self._margin, 0.0, alpha=70)
        card = QRectF(-self.lifted_offset * self.pixel_ratio, self._card.size())
        inset = CORNER * card.width()
        with QPainter(pixmap) as painter:
            # The card covers the middle anyway, and clear pixels are quicker to paint.
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Clear)
            painter.fillRect(card.adjusted(2, inset, -2, -inset), Qt.GlobalColor.black)
        return self._finished(pixmap)

    @cached_property
    def _shadow(self) -> QPixmap:
        return self._blurred(self._margin, drop=0.3, alpha=75)

    def _blurred(self, margin: int, drop: float, alpha: int) -> QPixmap:
        """Faint rings, each inside the last, give a soft edge for far less than a real blur."""
        size = self._card.size().toSize()
        pixmap = clear_pixmap(size.width() + 2 * margin, size.height() + 2 * margin)
        core = QRectF(margin, margin * (1 + drop), size.width(), size.height())
        rings = _SHADOW_RINGS * margin // self._margin
        with smooth_painter(pixmap) as painter:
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

    def _render_slot(self, mark: str | None) -> QPixmap:
        pixmap = clear_pixmap(self._shadow.width(), self._shadow.height())
        width = self._card.width()
        pen_width = max(1.0, width / 90)
        with smooth_painter(pixmap) as painter:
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

    def _render_label(self, text: str) -> QPixmap:
        font, width = QFont(), self._card.width()
        font.setBold(True)
        share = 0.15 if text.isdigit() else 0.1
        font.setPixelSize(round(max(share * width, 9 * self.pixel_ratio)))
        height = round(font.pixelSize() * 1.55)
        length = round(QFontMetricsF(font).horizontalAdvance(text) + 0.7 * height)
        pixmap = clear_pixmap(length, height)
        with smooth_painter(pixmap) as painter:
            painter.setBrush(QColor(18, 22, 26, 225))
            painter.drawRoundedRect(pixmap.rect(), height / 2, height / 2)
            painter.setFont(font)
            painter.setPen(Qt.GlobalColor.white)
            painter.drawText(pixmap.rect(), Qt.AlignmentFlag.AlignCenter, text)
        return self._finished(pixmap)

    def _finished(self, pixmap: QPixmap) -> QPixmap:
        pixmap.setDevicePixelRatio(self.pixel_ratio)
        return pixmap


def ink_of(card: Card, deck: Deck) -> str:
    """Return the colour in which to write the card's name."""
    plain = _RED_INK if card.is_red else _BLACK_INK
    return FOUR_COLOUR_INKS.get(card.suit, plain) if deck.four_colours else plain


def mark_as_revealed(painter: QPainter, card: QRectF, radius: float) -> None:
    """Tint a face, and give it a dashed edge, so that colour need not tell it from the others."""
    width = max(card.width() / 45, 0.8)
    painter.save()
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(_REVEALED_TINT))
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Multiply)
    painter.drawRoundedRect(card, radius, radius)
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
    painter.setPen(QPen(QColor(_REVEALED_EDGE), width, Qt.PenStyle.DashLine))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    inset = width / 2
    painter.drawRoundedRect(card.adjusted(inset, inset, -inset, -inset), radius, radius)
    painter.restore()


def paint_back(painter: QPainter, deck: Deck, card: QRectF) -> None:
    """The player's own picture lies within the same white edge as our backs have."""
    if not deck.picture:
        paint_svg(painter, read_svg(RESOURCES / "backs" / f"{deck.back}.svg"), card)
        return
    unit, ratio = card.width() / 250, painter.device().devicePixelRatioF()
    inside = card.adjusted(5 * unit, 5 * unit, -5 * unit, -5 * unit)
    picture = QBrush(covering(deck.picture, (inside.size() * ratio).toSize() + QSize(1, 1)))
    picture.setTransform(
        QTransform.fromTranslate(inside.x(), inside.y()).scale(1 / ratio, 1 / ratio)
    )
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    for brush, inset in ((QBrush(QColor(_EDGE)), 0), (QBrush(QColor(_PAPER)), 1.5), (picture, 5)):
        edge, radius = inset * unit, CORNER * card.width() - inset * unit
        painter.setBrush(brush)
        painter.drawRoundedRect(card.adjusted(edge, edge, -edge, -edge), radius, radius)


@lru_cache(maxsize=2 * len(DECK))
def small_card(card: Card, deck: Deck, width: int, height: int, ratio: float) -> QPixmap:
    """A face has only its rank and suit, since a whole one could not be read at this size."""
    pixmap, box = (
        clear_pixmap(round(width * ratio), round(height * ratio)),
        QRectF(0, 0, width, height),
    )
    pixmap.setDevicePixelRatio(ratio)
    with smooth_painter(pixmap) as painter:
        if card == CARD_BACK:
            paint_back(painter, deck, box)
            return pixmap
        painter.setBrush(QColor(_PAPER))
        painter.drawRoundedRect(box, width / 8, width / 8)
        painter.setPen(QColor(ink_of(card, deck)))
        name, font = short_name(card), QFont()
        font.setPixelSize(round(0.5 * height))
        painter.setFont(font)
        painter.drawText(
            box.adjusted(0, 0.42 * height, 0, 0), Qt.AlignmentFlag.AlignCenter, name[-1]
        )
        font.setBold(True)
        font.setPixelSize(round(0.44 * height))
        painter.setFont(font)
        # A ten is squeezed to fit, as it is on the cards.
        squeeze = min(0.86 * width / QFontMetricsF(font).horizontalAdvance(name[:-1]), 1)
        painter.scale(squeeze, 1)
        painter.drawText(
            QRectF(0, 0, width / squeeze, 0.54 * height), Qt.AlignmentFlag.AlignCenter, name[:-1]
        )
    return pixmap


def read_svg(path: Path, ink: str | None = None) -> str:
    """Return the file's text, with `ink` as the root's `color`, which `currentColor` means."""
    text = path.read_text(encoding="utf-8")
    return re.sub(r' color="[^"]*"', f' color="{ink}"', text, count=1) if ink else text


def paint_svg(painter: QPainter, svg: str, bounds: QRectF) -> None:
    QSvgRenderer(QByteArray(svg.encode())).render(painter, bounds)


def clear_pixmap(width: int, height: int) -> QPixmap:
    pixmap = QPixmap(width, height)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


def smooth_painter(picture: QPixmap | QImage) -> QPainter:
    """Return a painter with antialiasing and no pen."""
    painter = QPainter(picture)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    return painter


def svg_pixmap(svg: str, width: int, height: int) -> QPixmap:
    pixmap = clear_pixmap(width, height)
    with QPainter(pixmap) as painter:
        paint_svg(painter, svg, QRectF(pixmap.rect()))
    return pixmap
