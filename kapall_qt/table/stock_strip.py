"""The strip shows the waste and the stock in order, as far as the player has seen them.

Below the cards it is one row. Beside them it has rows of three, which in draw 3 are the draws.
"""

import math
from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QToolButton, QWidget

from kapall_qt.game.cards import Card
from kapall_qt.game.moves import STOCK, WASTE
from kapall_qt.game.reach import Shift, reach, shift, talon
from kapall_qt.game.seen import Seen
from kapall_qt.table.art import mark_as_revealed, small_card
from kapall_qt.table.foot import LIGHT
from kapall_qt.table.layout import ASPECT
from kapall_qt.table.look import Deck
from kapall_qt.table.marks import GOLD, RED
from kapall_qt.table.plan_marks import paint_disc
from kapall_qt.text.language import translate
from kapall_qt.text.stock import shift_heading, spoken_revealed, spoken_stock
from kapall_qt.text.wording import pile_name

_GROUND, _QUIET = "#1f262e", "#aab3bd"
_GREEN = "#1fa85c"
_DIMMED = 0.66
_MOST_CARDS, _PER_ROW = 24, 3
_MOST_ROWS = _MOST_CARDS // _PER_ROW + 1  # Each pile begins a row.
# These lengths are in pitches, from one card to the next.
_CARD_WIDTH, _GAP, _MARGIN = 0.9, 0.5, 0.25
_SIGN, _TALLEST_CARD = 0.3, 1.45
_LEAST_PITCH = 22  # pixels
_LEGEND_LINES = 6  # beside the cards, where the words wrap
# These widths are in lines of text. With less, a strip beside the cards has no words, and one below
# them has only the legend.
_WIDTH_FOR_WORDS, _WIDTH_FOR_NAMES = 6, 34

Align = Qt.AlignmentFlag
_WRAP = Qt.TextFlag.TextWordWrap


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
    revealed: frozenset[Card] = frozenset()  # unseen cards, which `seen` names all the same


class StockStrip(QWidget):
    def __init__(self, table: QWidget, contents: Contents) -> None:
        super().__init__(table)
        self.contents = contents
        self._pitch = self._line = 0.0
        self.boxes: list[QRectF] = []
        self._names: list[tuple[QRectF, Align, str]] = []
        self._legend_room = self._divider = QRectF()
        self._is_upright = False
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.close_button = _Cross(self)

    @property
    def shift(self) -> Shift | None:
        return shift(self.contents.seen) if self.contents.previews else None

    def present(self, contents: Contents, room: QRect) -> None:
        """Fill the `room` that the layout keeps for the strip."""
        self.contents, self._is_upright = contents, room.height() > room.width()
        self.setGeometry(room)
        if self._is_upright:
            self._lay_out_in_rows()
        else:
            self._lay_out_in_one_row()
        self.close_button.setAccessibleName(translate("Banner", "Close"))
        name = spoken_stock(contents.seen)
        if contents.revealed:
            name = f"{name} {spoken_revealed(contents.seen.position, contents.revealed)}"
        if name != self.accessibleName():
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
            if self.hasFocus():
                painter.setPen(QPen(QColor(LIGHT), 2))
                painter.drawRect(self.rect().adjusted(1, 1, -1, -1))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            font = QFont()
            font.setPixelSize(round(self._line / 1.4))
            painter.setFont(font)
            painter.setPen(QColor(_QUIET))
            if not talon(self.contents.seen):
                empty = spoken_stock(self.contents.seen)
                painter.drawText(self.rect(), Align.AlignCenter | _WRAP, empty)
                return
            for room, alignment, name in self._names:
                painter.drawText(room, alignment | Align.AlignVCenter, name)
            if self.contents.seen.rules.draw > 1 and not self._legend_room.isEmpty():
                (self._paint_legend_as_list if self._is_upright else self._paint_legend)(painter)
            self._paint_cards(painter)
            position = self.contents.seen.position
            if position.waste and position.stock:
                painter.fillRect(self._divider, QColor(_QUIET))

    def _lay_out_in_one_row(self) -> None:
        """The line under the cards has a pile's name at each end, and the legend between them."""
        seen, width, height = self.contents.seen, self.width(), self.height()
        waste, count = len(seen.position.waste), len(talon(seen))
        self._line = line = 1.4 * max(0.15 * height, 0.85 * self.fontInfo().pixelSize())
        top = round(0.1 * height)
        tall = (height - top - line - 1) / (1 + _SIGN * (seen.rules.draw > 1) / ASPECT)
        # On a narrow table, the cards grow wider as they grow fewer.
        roomy = (width - 2 * line) / (count + _GAP + 2 * _MARGIN)
        self._pitch = pitch = min(roomy, max(tall / ASPECT / _CARD_WIDTH, _LEAST_PITCH))
        size = QSize(round(_CARD_WIDTH * pitch), round(min(tall, _TALLEST_CARD * pitch)))
        top += round((tall - size.height()) / 2)
        left = (width - (count + _GAP - (1 - _CARD_WIDTH)) * pitch) / 2
        lefts = (left + (place + _GAP * (place >= waste)) * pitch for place in range(count))
        self.boxes = [QRectF(QPointF(round(x), top), size) for x in lefts]
        gap = left + (waste + (_GAP - 1 + _CARD_WIDTH) / 2) * pitch
        self._divider = QRectF(round(gap), top, 1, size.height())
        margin = min(left, width / 4)
        words = QRectF(margin, height - line - 1, width - 2 * margin, line)
        self._legend_room = words
        # The names give way to a legend that would run into them.
        has_room = seen.rules.draw == 1 or words.width() > _WIDTH_FOR_NAMES * line
        if seen.rules.draw == 1:
            before, after = QRectF(words), QRectF(words)
            before.setCoords(0, words.top(), gap - line / 2, words.bottom())
            after.setCoords(gap + line / 2, words.top(), width, words.bottom())
            self._name_piles((before, Align.AlignRight), (after, Align.AlignLeft))
        elif has_room:
            self._name_piles((words, Align.AlignLeft), (words, Align.AlignRight))
        else:
            self._names = []
        side = round(line + 4)
        self.close_button.setGeometry(width - side, 0, side, side)

    def _lay_out_in_rows(self) -> None:
        """The waste is above the stock, each under its name, and the legend is at the bottom."""
        seen, width, height = self.contents.seen, self.width(), self.height()
        self._pitch = pitch = width / (_PER_ROW + _MARGIN)
        self._line = line = 1.4 * max(0.24 * pitch, 0.85 * self.fontInfo().pixelSize())
        has_words, has_signs = width >= _WIDTH_FOR_WORDS * line, seen.rules.draw > 1
        heading, legend = 1.3 * line if has_words else 0.3 * pitch, has_words * has_signs
        below = (_SIGN if has_signs else 1 - _CARD_WIDTH) * pitch
        top = 0.0 if has_words else 0.5 * pitch  # The cross then has a row of its own.
        free = height - top - 2 * heading - legend * _LEGEND_LINES * line
        step = min(free / _MOST_ROWS, ASPECT * _CARD_WIDTH * pitch + below)
        size = QSize(round(_CARD_WIDTH * pitch), round(step - below))
        left, headings = (width - (_PER_ROW - 1 + _CARD_WIDTH) * pitch) / 2, []
        self.boxes = []
        for count in (len(seen.position.waste), len(seen.position.stock)):
            headings.append(QRectF(left, top, width - 2 * left, heading))
            top += heading * bool(count)
            for row, across in (divmod(place, _PER_ROW) for place in range(count)):
                corner = QPointF(round(left + across * pitch), round(top + row * step))
                self.boxes.append(QRectF(corner, size))
            top += math.ceil(count / _PER_ROW) * step
        self._divider = QRectF(
            left, round(headings[1].center().y()), width - 2 * left, not has_words
        )
        self._name_piles(*((room, Align.AlignLeft) for room in headings if has_words))
        lines = legend * _LEGEND_LINES * line
        self._legend_room = QRectF(left, height - lines, width - 2 * left, lines)
        side = round(heading if has_words else 0.8 * pitch)
        self.close_button.setGeometry(width - side, 0, side, side)

    def _name_piles(self, *rooms: tuple[QRectF, Align]) -> None:
        position = self.contents.seen.position
        piles = zip(rooms, (WASTE, STOCK), (position.waste, position.stock), strict=False)
        self._names = [(*room, pile_name(pile)) for room, pile, cards in piles if cards]

    def _paint_cards(self, painter: QPainter) -> None:
        seen, deck, picked, _, revealed = self.contents
        change, signs, pitch = self.shift, self.signs(), self._pitch
        bright = (change.reach if change else reach(seen)).places
        for place, card in enumerate(talon(seen)):
            box = self.boxes[place]
            is_taken = bool(change) and place == len(seen.position.waste) - 1
            is_bright = place in bright or card in picked
            painter.setOpacity(0.25 if is_taken else 1 if is_bright else _DIMMED)
            picture = small_card(
                card, deck, *box.size().toSize().toTuple(), self.devicePixelRatioF()
            )
            painter.drawPixmap(box.topLeft(), picture)
            if card in revealed:
                mark_as_revealed(painter, box, box.width() / 8)
            painter.setOpacity(1)
            if card in picked or is_taken:
                style = Qt.PenStyle.DotLine if is_taken else Qt.PenStyle.SolidLine
                painter.setPen(QPen(QColor(GOLD if card in picked else LIGHT), pitch / 11, style))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(box, pitch / 9, pitch / 9)
            if sign := signs.get(place):
                self._paint_sign(painter, sign, QPointF(box.center().x(), box.bottom() + pitch / 7))
        for place, card in enumerate(talon(seen)):
            if number := picked.get(card):
                disc = QRectF(0, 0, 0.9 * self._line, 0.9 * self._line)
                disc.moveCenter(self.boxes[place].topRight())
                paint_disc(painter, disc, number, GOLD)

    def _paint_sign(self, painter: QPainter, sign: Sign, centre: QPointF) -> None:
        """Paint a sign. Their shapes differ, so that colour need not tell them apart."""
        radius = min(self._line / 4, max(self._pitch / 9, 3))
        if sign in (Sign.THIS_PASS, Sign.NEXT_PASS):
            tip, side = QPointF(0, -0.8 * radius), QPointF(radius, 0)
            painter.setPen(QPen(QColor(LIGHT), max(radius / 4, 1)))
            painter.setBrush(QColor(LIGHT if sign is Sign.THIS_PASS else _GROUND))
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
        y = self._legend_room.y()
        for (sign, text), width in zip(entries, widths, strict=True):
            if sign:
                self._paint_sign(painter, sign, QPointF(x + 0.4 * line, y + line / 2))
            painter.setPen(QColor(LIGHT if self.contents.previews else _QUIET))
            room = QRectF(x + line * bool(sign), y, width + 2, line)
            painter.drawText(room, Align.AlignVCenter, text)
            x += width + space

    def _paint_legend_as_list(self, painter: QPainter) -> None:
        line, top = self._line, self._legend_room.top()
        for sign, text in self._legend():
            room = self._legend_room.adjusted(line * bool(sign), 0, 0, 0)
            room.setTop(top)
            if sign:
                self._paint_sign(painter, sign, QPointF(room.x() - 0.6 * line, top + 0.42 * line))
            painter.setPen(QColor(LIGHT if self.contents.previews else _QUIET))
            painter.drawText(room, _WRAP, text)
            top += painter.boundingRect(room, _WRAP, text).height() + 0.2 * line


class _Cross(QToolButton):
    def __init__(self, strip: QWidget) -> None:
        super().__init__(strip)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def paintEvent(self, event: QPaintEvent) -> None:
        centre, arm = QRectF(self.rect()).center(), self.height() / 5
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(LIGHT if self.underMouse() else _QUIET), arm / 2.8))
            for each in (QPointF(arm, arm), QPointF(arm, -arm)):
                painter.drawLine(centre - each, centre + each)
