"""The pointer keeps the state of a gesture between the mouse's events."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QObject, QPointF, QRectF, QTimer
from PySide6.QtWidgets import QApplication

from kapall_qt.game.cards import Card
from kapall_qt.game.moves import COLUMNS, FOUNDATIONS, STOCK, Pile, move_to, run_from
from kapall_qt.game.position import Position
from kapall_qt.table.hand import Hand
from kapall_qt.table.layout import Hit, Layout
from kapall_qt.table.marks import Marks
from kapall_qt.table.scene import TableScene
from kapall_qt.table.sprites import HELD_Z, CardSprite, Sprite

DOUBLE_CLICK_MS = 700  # or the system's interval, if that is longer

# A card counts as not moved while it covers this share of its own place. The share is larger
# if the card also touches a pile that would take it.
_OWN_SHARE, _OWN_SHARE_BESIDE_TARGET = 0.4, 0.7
_STILL_SECONDS = 0.012
_TRAIL_SECONDS = 0.032  # how far the last card of a run lags behind the first


class _Press(NamedTuple):
    hit: Hit
    layout: Layout  # the move that a press makes can shrink the cards
    position: Position
    milliseconds: int


class _Grip(NamedTuple):
    point: QPointF
    run: tuple[Card, ...]  # what a drag from here would lift
    may_click: bool


class Drag:
    """A run follows the pointer, and its target is the legal pile that it overlaps most."""

    def __init__(self, scene: TableScene, marks: Marks, run: Sequence[Card], grip: QPointF) -> None:
        self.target: Pile | None = None
        self.is_at_own_place = True
        self._scene, self._marks = scene, marks
        self._items = [scene.cards[card] for card in run]
        first = self._items[0].place
        self._source = first.pile
        self._grip = grip - QPointF(first.x, first.y)
        piles = (FOUNDATIONS[run[0].suit], *COLUMNS)
        self._zones = {pile: scene.layout.zone(pile) for pile in piles}
        self._takers = {pile for pile in piles if move_to(scene.position, run[0], pile)}
        self._steps = [QPointF(0, b.place.y - a.place.y) for a, b in pairwise(self._items)]
        self._moved_at = self._trailed_at = scene.ticker.now()
        for depth, item in enumerate(self._items):
            item.hold(HELD_Z + 1 + depth)
        scene.refresh()  # uncovers the card beneath
        # Only the last card shows whole; the others' own shadows do for their edges.
        self._shadow = self._new_shadow()
        self._covered = self._bounds()

    @property
    def other_pile_beneath(self) -> Pile | None:
        overlaps = self._overlaps()
        pile = max(overlaps, key=overlaps.__getitem__, default=None)
        return None if pile == self._source else pile

    def move(self, pointer: QPointF) -> None:
        self._items[0].setPos(pointer - self._grip)
        self._moved_at = self._scene.ticker.now()
        if self._trail(self._moved_at):
            self._scene.ticker.run(self._catch_up)
        overlaps = self._overlaps()
        legal = (pile for pile in overlaps if pile in self._takers)
        target = max(legal, key=overlaps.__getitem__, default=None)
        needed = _OWN_SHARE_BESIDE_TARGET if target else _OWN_SHARE
        self.is_at_own_place = self._share_of_own_place() >= needed
        self.target = None if self.is_at_own_place else target
        self._marks.show_drop(self.target)

    def end(self) -> None:
        """Send the cards back. If a move follows, they turn towards its target instead."""
        self._marks.show_drop(None)
        self._scene.removeItem(self._shadow)
        items, self._items = self._items, []
        self._scene.put_back(items)

    def _share_of_own_place(self) -> float:
        lead, box_at = self._items[0], self._scene.layout.card_box
        own = box_at(lead.place.x, lead.place.y)
        return own.overlap(box_at(lead.x(), lead.y())) / own.overlap(own)

    def _overlaps(self) -> dict[Pile, float]:
        lead = self._items[0]
        box = self._scene.layout.card_box(lead.x(), lead.y())
        return {pile: area for pile, zone in self._zones.items() if (area := box.overlap(zone))}

    def _new_shadow(self) -> Sprite:
        art, shadow = self._scene.art, Sprite()
        shadow.setPixmap(art.lifted_shadow)
        shadow.setOffset(art.lifted_offset)
        shadow.setScale(self._items[0].scale())
        shadow.setPos(self._items[-1].pos())
        shadow.setZValue(HELD_Z)
        self._scene.addItem(shadow)
        return shadow

    def _catch_up(self, now: float) -> bool:
        """Move the trailing cards once the pointer rests. Until then its own events do that."""
        return bool(self._items) and (now - self._moved_at < _STILL_SECONDS or self._trail(now))

    def _trail(self, now: float) -> bool:
        """Pull each card after the one ahead of it, and return whether any still lags."""
        elapsed, self._trailed_at = min(now - self._trailed_at, 0.02), now
        lag = _TRAIL_SECONDS * self._scene.look.pace / math.sqrt(len(self._steps) or 1)
        kept = math.exp(-elapsed / lag) if lag else 0
        is_trailing = False
        for (ahead, item), step in zip(pairwise(self._items), self._steps, strict=True):
            # Cards lag only sideways, since a lag downwards would hide indices or tear the run.
            behind = (item.x() - ahead.x()) * kept
            is_trailing |= abs(behind) > 0.3
            item.setPos(ahead.pos() + step + QPointF(behind if abs(behind) > 0.3 else 0, 0))
        self._shadow.setPos(self._items[-1].pos())
        # A run's cards lie close together, so one rectangle paints faster than many.
        before, self._covered = self._covered, self._bounds()
        self._scene.update(before | self._covered)
        return is_trailing

    def _bounds(self) -> QRectF:
        return self._items[0].sceneBoundingRect() | self._shadow.sceneBoundingRect()


class Pointer(QObject):
    def __init__(self, scene: TableScene, marks: Marks, hand: Hand) -> None:
        super().__init__(scene)
        self._scene, self._marks, self.hand = scene, marks, hand
        self.drag: Drag | None = None
        self.clicked: Card | None = None  # by a click that a second one would make a double
        self._first_press: _Press | None = None
        self._latest_press: _Press | None = None
        self._grip: _Grip | None = None
        self._in_front: CardSprite | None = None
        self._waiting_target: Pile | None = None
        self._wait = QTimer(self, singleShot=True)
        self._wait.timeout.connect(self.end_gesture)

    @property
    def is_holding_a_card(self) -> bool:
        return bool(self.drag or self._in_front)

    def can_drag_from(self, point: QPointF) -> bool:
        hit = self._scene.layout.hit(self.hand.position, point.x(), point.y())
        return bool(hit and hit.card and self.hand.can_pick_up(hit.card))

    def is_second_press(self, point: QPointF, milliseconds: int) -> bool:
        """Return whether a press comes soon after a first, and on the card as it lay then."""
        first = self._first_press
        return (
            first is not None
            and 0 <= milliseconds - first.milliseconds <= _double_click_ms()
            and first.layout.hit(first.position, point.x(), point.y()) == first.hit
        )

    def begin_press(self, point: QPointF, milliseconds: int, *, is_second: bool) -> Hit | None:
        """Return what is pressed, going by where the cards are bound for and not by the frame."""
        if is_second:
            clicked = self.clicked
            self.cancel()
            self.clicked = clicked
        else:
            self.end_gesture()
        self._scene.skip_queued_steps()
        layout, position = self._scene.layout, self.hand.position
        hit = layout.hit(position, point.x(), point.y())
        # Every press on the stock is a draw, however quick.
        press = _Press(hit, layout, position, milliseconds) if hit and hit.pile != STOCK else None
        self._latest_press, self._first_press = press, None if is_second else press
        return hit

    def count_as_first_click(self, card: Card) -> None:
        """Let this press begin a double-click, so that one can follow the turning of a card."""
        self._first_press, self.clicked = self._latest_press, card

    def grip(self, item: CardSprite | None, point: QPointF, *, may_click: bool = True) -> None:
        run = run_from(self.hand.position, item.card) if item else ()
        self._grip = _Grip(point, run, may_click)

    def bring_to_front(self, item: CardSprite) -> None:
        """Show a covered card whole, until the button is let go."""
        self._first_press = None
        if item.place.face_up:
            item.jump_to(item.place)
            item.setZValue(HELD_Z)
            self._in_front = item
            self._scene.refresh()

    def drag_to(self, point: QPointF) -> None:
        grip = self._grip
        if grip and grip.run and not self.drag:
            if (point - grip.point).manhattanLength() < QApplication.startDragDistance():
                return
            self.drag = Drag(self._scene, self._marks, grip.run, grip.point)
        if self.drag:
            self.drag.move(point)
            if not self.drag.is_at_own_place:
                self.hand.select(None)

    def release(self, point: QPointF) -> tuple[bool, Pile | None]:
        """Let go, and return whether that made a click, and the pile of a drop, legal or not."""
        self.drag_to(point)
        is_click, pile = bool(self._grip and self._grip.may_click), None
        if self.drag and not self.drag.is_at_own_place:
            self._first_press = None
            is_click, pile = False, self.drag.target or self.drag.other_pile_beneath
        self._put_cards_back()
        return is_click, pile

    def put_down_unless_doubled(self, pile: Pile, card: Card) -> None:
        """Wait, since the click may begin a double-click that sends `card` to its foundation."""
        self.clicked, self._waiting_target = card, pile
        self._wait.start(_double_click_ms())

    def make_waiting_move(self) -> None:
        if self._waiting_target:
            self.end_gesture()

    def end_gesture(self) -> None:
        """Put dragged cards back, and make the move of a click that was waiting."""
        target, self._first_press = self._waiting_target, None
        self.cancel()
        if target:
            self.hand.put_down(target)

    def cancel(self) -> None:
        """Put dragged cards back, and forget a click that was waiting."""
        self._wait.stop()
        self.clicked = self._waiting_target = None
        self._put_cards_back()

    def _put_cards_back(self) -> None:
        self._grip = None
        if drag := self.drag:
            self.drag = None
            drag.end()
        if in_front := self._in_front:
            self._in_front = None
            in_front.setZValue(in_front.place.depth)
            self._scene.refresh()


def _double_click_ms() -> int:
    return max(DOUBLE_CLICK_MS, QApplication.doubleClickInterval())
