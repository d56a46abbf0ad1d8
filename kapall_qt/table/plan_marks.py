"""A plan's marks: a tag where each card lands, its letter where it starts, and an arrow between.

Tags lie under one another on a pile's top card, so a card can land on one that has yet to arrive.
"""

from collections import Counter
from collections.abc import Iterator, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen

from kapall_qt.coach.plan_steps import STEPS_SHOWN, PlanStep, letter_of
from kapall_qt.game.cards import Card
from kapall_qt.game.moves import (
    COLUMNS,
    FOUNDATIONS,
    STOCK,
    Area,
    Draw,
    Move,
    Pile,
    ToFoundation,
    Turn,
    cards_in,
    run_from,
)
from kapall_qt.game.position import Position
from kapall_qt.table.art import clear_pixmap, ink_of, smooth_painter
from kapall_qt.table.layout import Box
from kapall_qt.table.marks import DARK, GOLD, Patch, arrow
from kapall_qt.table.scene import TableScene
from kapall_qt.text.cards import short_name

_PALE_GOLD = "#ffeab0"  # for the steps after the next
_DEEP_RED = "#d92b1e"
_PAPER, _INK = "#fffdf8", "#12141a"
# These lengths are in card heights.
_TAG_HEIGHT, _FIRST_TAG = 0.175, 0.35
_LEAST_TAG_PIXELS = 14
_TAGS_IN_TOP_ROW = 3  # More would hang over the columns.


class PlanMarks:
    """A plan's marks are for `position`, which need not be the one that the cards are bound for."""

    def __init__(self, scene: TableScene, position: Position) -> None:
        self._layout, self._deck, self._position = scene.layout, scene.look.deck, position
        self._height = max(_TAG_HEIGHT * scene.layout.card_height, _LEAST_TAG_PIXELS)
        self._tags: Counter[Pile] = Counter()
        self._landed: dict[Card, QRectF] = {}

    def mistake(self, move: Move) -> Patch:
        """Return a red tag that names the move, and so stays true while other cards move."""
        card = None if isinstance(move, Draw | Turn) else move.card
        box = self._layout.on_table(self._top_box(_target(move)))
        foot = box.y + box.height - 0.7 * self._height
        if card is None:  # The stock's count lies at its foot.
            return self._tag(
                QPointF(box.x + box.width - 0.7 * self._height, foot), None, _DEEP_RED
            )[1]
        return self._tag(QPointF(box.centre[0], foot), None, _DEEP_RED, card)[1]

    def steps(self, steps: Sequence[PlanStep]) -> Iterator[tuple[list[Patch], list[Patch]]]:
        """Yield each step's arrow and its tags, as far as they have room."""
        for index, step in enumerate(steps[:STEPS_SHOWN]):
            piles = [STOCK] * bool(step.draws) + ([_target(step.move)] if step.move else [])
            if any(p.area is not Area.COLUMN and self._tags[p] == _TAGS_IN_TOP_ROW for p in piles):
                return
            yield self._step(step, is_next=not index)

    def _step(self, step: PlanStep, *, is_next: bool) -> tuple[list[Patch], list[Patch]]:
        colour, card = GOLD if is_next else _PALE_GOLD, step.card
        start, tags = None, []
        if step.draws:
            start, tag = self._tag(self._next_on(STOCK), step.number, colour, f"×{step.draws}")
            tags.append(tag)
        if step.move is None:
            return [], tags
        end, tag = self._tag(self._next_on(_target(step.move)), step.number, colour, card or "")
        tags.append(tag)
        if card is None:
            return [], tags
        if card in self._landed:
            start = self._landed[card]
        elif corner := step.number and self._corner_of(card):
            start, tag = self._tag(corner, step.number, colour)
            tags.append(tag)
        elif not is_next:
            start = None  # The stock's strip has its letter, and more arrows would only tangle.
        self._landed |= dict.fromkeys(run_from(step.position, card), end)
        return self._arrow(start, end, colour, 0.8 if is_next else 0.45) if start else [], tags

    def _top_box(self, pile: Pile) -> Box:
        cards = cards_in(self._position, pile)
        return self._layout.box_of(self._position, cards[-1]) if cards else self._layout.slot(pile)

    def _next_on(self, pile: Pile) -> QPointF:
        box, above = self._top_box(pile), self._tags[pile]
        self._tags[pile] += 1
        first = _FIRST_TAG * box.height - (0.3 * self._height if pile == STOCK else 0)
        step, lowest = 1.06 * self._height, self._layout.floor - self._height / 2
        # Tags that would run off the table go on upwards, along the middle of the column.
        top = min(box.y + first, lowest)
        below = int((lowest - top) / step)
        return QPointF(box.centre[0], top + step * (above if above <= below else below - above))

    def _corner_of(self, card: Card) -> QPointF | None:
        """Return the card's top right corner, if it shows."""
        place = self._layout.places(self._position)[card]
        is_on_top = cards_in(self._position, place.pile)[-1] == card
        if not (place.face_up and (is_on_top or place.pile.area is Area.COLUMN)):
            return None
        inset = 0.6 * self._height
        return QPointF(place.x + self._layout.card_width - inset, place.y + inset)

    def _arrow(self, start: QRectF, end: QRectF, colour: str, weight: float) -> list[Patch]:
        """Draw an arrow from the side of one tag to the side of the other."""
        across = end.center().x() - start.center().x()
        is_upright = abs(across) < 0.6 * self._layout.card_width
        goes_right = across > 0 and not is_upright
        tail = QPointF(start.left() if across < 0 and not is_upright else start.right(), 0)
        tip = QPointF(end.left() if goes_right else end.right(), end.center().y())
        tail.setY(start.center().y())
        if is_upright:
            bend = (tail + tip) / 2 + QPointF(0.45 * self._layout.card_width, 0)
        else:
            bend = (tail + tip) / 2 + QPointF(0, 0.16 * abs(across))
        unit = weight * self._height / 9
        return arrow(tail, bend, tip, unit, self._layout.pixel_ratio, colour)

    def _tag(
        self, centre: QPointF, number: int | None, colour: str, label: Card | str = ""
    ) -> tuple[QRectF, Patch]:
        """Render `label` beside a step's letter, beside a cross for None, or alone for 0."""
        height, ratio, font = self._height, self._layout.pixel_ratio, QFont()
        font.setBold(True)
        font.setPixelSize(round(0.68 * height))
        text = label if isinstance(label, str) else short_name(label)
        room = QFontMetricsF(font).horizontalAdvance(text) + 0.45 * height if text else 0
        lead = 0.15 * height if number == 0 else height
        whole = QRectF(1, 1, lead + room, height)
        pixmap = clear_pixmap(round((whole.width() + 3) * ratio), round((height + 3) * ratio))
        pixmap.setDevicePixelRatio(ratio)
        with smooth_painter(pixmap) as painter:
            painter.setPen(QPen(QColor(DARK), max(height / 22, 1)))
            painter.setBrush(QColor(colour if number is None else _PAPER))
            painter.drawRoundedRect(whole, height / 2, height / 2)
            if number != 0:
                paint_disc(painter, QRectF(1, 1, height, height), number, colour)
            painter.setFont(font)
            ink = _INK if isinstance(label, str) else ink_of(label, self._deck)
            painter.setPen(QColor(_PAPER if number is None else ink))
            beside = whole.adjusted(lead, 0, -0.15 * height, 0)
            painter.drawText(beside, Qt.AlignmentFlag.AlignCenter, text)
        corner = ((centre - whole.center()) * ratio).toPoint().toPointF() / ratio
        return whole.translated(corner), Patch(pixmap, corner)


def paint_disc(painter: QPainter, disc: QRectF, number: int | None, colour: str) -> None:
    """Paint a step's letter on a disc, or without a step only a cross."""
    size, font = disc.height(), QFont()
    if number is None:
        painter.setPen(QPen(QColor("white"), size / 8, c=Qt.PenCapStyle.RoundCap))
        for arm in (QPointF(size, size) / 5.5, QPointF(size, -size) / 5.5):
            painter.drawLine(disc.center() - arm, disc.center() + arm)
        return
    painter.setPen(QPen(QColor(DARK), max(size / 22, 1)))
    painter.setBrush(QColor(colour))
    painter.drawEllipse(disc)
    font.setBold(True)
    font.setPixelSize(round(0.72 * size))
    painter.setFont(font)
    painter.setPen(QColor(_INK))
    painter.drawText(
        disc.translated(0, -size / 20), Qt.AlignmentFlag.AlignCenter, letter_of(number)
    )


def _target(move: Move) -> Pile:
    if isinstance(move, Draw):
        return STOCK
    return FOUNDATIONS[move.card.suit] if isinstance(move, ToFoundation) else COLUMNS[move.column]
