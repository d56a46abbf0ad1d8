"""The strip shows the waste and the stock in one row, as far as the player has seen them."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QToolButton, QWidget

from kapall_qt.coach.seen import Seen
from kapall_qt.coach.stock import Shift, reach, shift, talon
from kapall_qt.game.cards import Card
from kapall_qt.game.moves import STOCK, WASTE
from kapall_qt.table.art import small_card
from kapall_qt.table.layout import ASPECT
from kapall_qt.table.look import Deck
from kapall_qt.table.marks import GOLD, RED
from kapall_qt.table.plan_marks import paint_disc
from kapall_qt.text.language import translate
from kapall_qt.text.stock import shift_heading, spoken_stock
from kapall_qt.text.wording import pile_name

_GROUND, _LIGHT, _QUIET = "#1f262e", "#f4f6f8", "#aab3bd"
_GREEN = "#1fa85c"
_DIMMED = 0.66
_MOST_CARDS = 24
# These lengths are in pitches, from one card to the next.
_CARD_WIDTH, _GAP, _MARGIN = 0.9, 0.5, 0.25
_TABLE_HEIGHT = 19  # at the least, unless the cards would be too small to read
_LEAST_PITCH, _LEAST_HEIGHT = 22, 24  # in pixels
_LOW_TABLE = 300  # pixels; a lower one has no room for the piles' names

Align = Qt.AlignmentFlag


class Sign(Enum):
    THIS_PASS = auto()
    NEXT_PASS = auto()
    GAINED = auto()
    LOST = auto()


class Contents(NamedTuple):
    seen: Seen
    deck: Deck
    picked: Mapping[Card, int | None]  # with the number of the plan's step that plays each
    previews: bool  # what taking the waste's top card would change


class StockStrip(QWidget):
    def __init__(self, table: QWidget, contents: Contents) -> None:
        super().__init__(table)
        self.contents = contents
        self._pitch = self._line = self._heading = 0.0
        self._card_size = QSize()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.close_button = _Cross(self)

    @property
    def shift(self) -> Shift | None:
        return shift(self.contents.seen) if self.contents.previews else None

    def present(self, contents: Contents, table: QSize) -> None:
        """Lie along the table's foot. The height does not depend on the cards that are left."""
        self.contents = contents
        around, largest = _GAP + 2 * _MARGIN, max(table.height() / _TABLE_HEIGHT, _LEAST_PITCH)
        pitch = min(table.width() / (_MOST_CARDS + around), largest)
        # On a narrow table, the cards grow wider as they grow fewer.
        roomy = table.width() / (len(talon(contents.seen)) + around)
        self._pitch = min(roomy, max(pitch, _LEAST_PITCH))
        self._card_size = QSize(
            round(_CARD_WIDTH * self._pitch),
            round(max(ASPECT * _CARD_WIDTH * pitch, _LEAST_HEIGHT)),
        )
        self._line = 1.4 * max(0.31 * pitch, 0.85 * self.fontInfo().pixelSize())
        self._heading = self._line + 2 if table.height() >= _LOW_TABLE else 0.5 * self._line
        legend = self._line + 0.22 * pitch if contents.seen.rules.draw > 1 else 0
        height = round(self._heading + self._card_size.height() + legend + 0.2 * pitch)
        self.setGeometry(0, table.height() - height, table.width(), height)
        side = round(self._line + 4)
        self.close_button.setGeometry(table.width() - 2 * side, 0, 2 * side, side)
        self.close_button.setVisible(self._heading > self._line)
        self.close_button.setAccessibleName(translate("Banner", "Close"))
        if (name := spoken_stock(contents.seen)) != self.accessibleName():
            self.setAccessibleName(name)
        self.update()

    def signs(self) -> dict[int, Sign]:
        """Return the sign under each place of the row that has one."""
        change, seen = self.shift, self.contents.seen
        reached = change.reach if change else reach(seen)
        signs: dict[int, Sign] = {}
        if seen.rules.draw > 1:
            signs |= dict.fromkeys(reached.later_passes, Sign.NEXT_PASS)
            signs |= dict.fromkeys(reached.this_pass, Sign.THIS_PASS)
        if change:
            signs |= dict.fromkeys(change.gained, Sign.GAINED)
            signs |= dict.fromkeys(change.lost, Sign.LOST)
        return signs

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(_GROUND))
            painter.fillRect(0, 0, self.width(), 1, QColor(255, 255, 255, 46))
            if self.hasFocus():
                painter.setPen(QPen(QColor(_LIGHT), 2))
                painter.drawRect(self.rect().adjusted(1, 1, -1, -1))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            font = QFont()
            font.setPixelSize(round(self._line / 1.4))
            painter.setFont(font)
            painter.setPen(QColor(_QUIET))
            if not talon(self.contents.seen):
                painter.drawText(self.rect(), Align.AlignCenter, self.accessibleName())
                return
            if self._heading > self._line:
                self._paint_names(painter)
            if self.contents.seen.rules.draw > 1:
                self._paint_legend(painter)
            self._paint_cards(painter)
            position = self.contents.seen.position
            if position.waste and position.stock:
                divider = QRectF(self._gap(), self._heading, 1, self._card_size.height())
                painter.fillRect(divider, QColor(_QUIET))

    def _box(self, place: int) -> QRectF:
        position = self.contents.seen.position
        length = len(talon(self.contents.seen)) + _GAP - (1 - _CARD_WIDTH)
        along = place + _GAP * (place >= len(position.waste)) - length / 2
        corner = QPointF(round(self.width() / 2 + along * self._pitch), round(self._heading))
        return QRectF(corner, self._card_size)

    def _gap(self) -> int:
        """Return the middle of the gap between the waste and the stock."""
        stock = self._box(len(self.contents.seen.position.waste))
        return round(stock.left() - (_GAP + 1 - _CARD_WIDTH) * self._pitch / 2)

    def _paint_names(self, painter: QPainter) -> None:
        """Each pile's name stands by the gap between them, where the next cards are drawn."""
        position = self.contents.seen.position
        waste, stock = (
            pile_name(pile) if cards else ""
            for pile, cards in ((WASTE, position.waste), (STOCK, position.stock))
        )
        space, metrics = 0.3 * self._pitch, QFontMetricsF(painter.font())
        least = metrics.horizontalAdvance(waste) + space + 2
        most = self.close_button.x() - metrics.horizontalAdvance(stock) - space
        middle = min(max(self._gap(), least), most)
        left = QRectF(0, 1, middle - space, self._line)
        painter.drawText(left, Align.AlignRight | Align.AlignVCenter, waste)
        right = QRectF(middle + space, 1, self.width(), self._line)
        painter.drawText(right, Align.AlignVCenter, stock)

    def _paint_cards(self, painter: QPainter) -> None:
        seen, deck, picked, _ = self.contents
        change, signs, pitch = self.shift, self.signs(), self._pitch
        bright = (change.reach if change else reach(seen)).places
        for place, card in enumerate(talon(seen)):
            box = self._box(place)
            is_taken = bool(change) and place == len(seen.position.waste) - 1
            is_bright = place in bright or card in picked
            painter.setOpacity(0.25 if is_taken else 1 if is_bright else _DIMMED)
            picture = small_card(card, deck, *self._card_size.toTuple(), self.devicePixelRatioF())
            painter.drawPixmap(box.topLeft(), picture)
            painter.setOpacity(1)
            if card in picked or is_taken:
                style = Qt.PenStyle.DotLine if is_taken else Qt.PenStyle.SolidLine
                painter.setPen(QPen(QColor(GOLD if card in picked else _LIGHT), pitch / 11, style))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(box, pitch / 9, pitch / 9)
            if sign := signs.get(place):
                self._paint_sign(painter, sign, QPointF(box.center().x(), box.bottom() + pitch / 7))
        for place, card in enumerate(talon(seen)):
            if number := picked.get(card):
                disc = QRectF(0, 0, 0.9 * self._line, 0.9 * self._line)
                disc.moveCenter(self._box(place).topRight())
                paint_disc(painter, disc, number, GOLD)

    def _paint_sign(self, painter: QPainter, sign: Sign, centre: QPointF) -> None:
        """Each has its own shape, so that colour need not tell them apart."""
        radius = self._line / 4
        if sign in (Sign.THIS_PASS, Sign.NEXT_PASS):
            tip, side = QPointF(0, -0.8 * radius), QPointF(radius, 0)
            painter.setPen(QPen(QColor(_LIGHT), max(radius / 4, 1)))
            painter.setBrush(QColor(_LIGHT if sign is Sign.THIS_PASS else _GROUND))
            painter.drawPolygon([centre + tip, centre - tip + side, centre - tip - side])
            return
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(_GREEN if sign is Sign.GAINED else RED))
        painter.drawEllipse(centre, 1.55 * radius, 1.55 * radius)
        painter.setPen(QPen(QColor("white"), radius / 2.4))
        arms = [QPointF(radius, 0)] + [QPointF(0, radius)] * (sign is Sign.GAINED)
        for arm in arms:
            painter.drawLine(centre - arm * 0.7, centre + arm * 0.7)

    def _legend(self) -> list[tuple[Sign | None, str]]:
        names = {
            Sign.GAINED: translate("Stock", "comes within reach"),
            Sign.LOST: translate("Stock", "goes out of reach"),
        }
        heading: list[tuple[Sign | None, str]] = []
        if self.contents.previews:
            heading = [(None, shift_heading(self.contents.seen))]
        else:
            names = {
                Sign.THIS_PASS: translate("Stock", "on top in this pass"),
                Sign.NEXT_PASS: translate("Stock", "on top in the next pass"),
            }
        shown = set(self.signs().values())
        entries = [(sign, name) for sign, name in names.items() if sign in shown]
        if heading and not entries:
            return [*heading, (None, translate("Stock", "the same cards come up"))]
        return [*heading, *entries]

    def _paint_legend(self, painter: QPainter) -> None:
        line, metrics, entries = self._line, QFontMetricsF(painter.font()), self._legend()
        widths = [metrics.horizontalAdvance(text) + line * bool(sign) for sign, text in entries]
        space = max(min(line, (self.width() - sum(widths)) / (len(entries) + 1)), 2)
        x = max((self.width() - sum(widths) - space * (len(entries) - 1)) / 2, 0)
        y = self.height() - line - 2
        for (sign, text), width in zip(entries, widths, strict=True):
            if sign:
                self._paint_sign(painter, sign, QPointF(x + 0.4 * line, y + line / 2))
            painter.setPen(QColor(_LIGHT if self.contents.previews else _QUIET))
            room = QRectF(x + line * bool(sign), y, width + 2, line)
            painter.drawText(room, Align.AlignVCenter, text)
            x += width + space


class _Cross(QToolButton):
    def __init__(self, strip: QWidget) -> None:
        super().__init__(strip)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def paintEvent(self, event: QPaintEvent) -> None:
        centre, arm = QRectF(self.rect()).center(), self.height() / 5
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(_LIGHT if self.underMouse() else _QUIET), arm / 2.8))
            for each in (QPointF(arm, arm), QPointF(arm, -arm)):
                painter.drawLine(centre - each, centre + each)
