"""A run being dragged: it lifts, trails behind the pointer, and marks where it would land."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF

from kapall_qt.game.cards import Card
from kapall_qt.game.choices import move_to
from kapall_qt.game.moves import COLUMNS, FOUNDATIONS, Pile
from kapall_qt.table.card_sprite import HELD_Z, ArtItem
from kapall_qt.table.marks import Kind, Marks

if TYPE_CHECKING:
    from kapall_qt.table.scene import TableScene

# How much of its own place a card must still cover to count as not moved: more if it also touches
# a pile that would take it.
_OWN_SHARE, _OWN_SHARE_BESIDE_TARGET = 0.4, 0.7
_STILL_SECONDS = 0.012
_TRAIL_SECONDS = 0.032  # how far the last card of a run lags behind the first


class Drag:
    def __init__(
        self, scene: "TableScene", marks: Marks, run: Sequence[Card], grip: QPointF
    ) -> None:
        self.card = run[0]
        self.target: Pile | None = None
        self.is_at_own_place = True
        self._scene, self._marks = scene, marks
        self._items = [scene.cards[card] for card in run]
        first = self._items[0].place
        self._source = first.pile
        self._grip = grip - QPointF(first.x, first.y)
        piles = (FOUNDATIONS[self.card.suit], *COLUMNS)
        self._zones = {pile: scene.layout.zone(pile) for pile in piles}
        self._takers = {pile for pile in piles if move_to(scene.position, self.card, pile)}
        self._steps = [QPointF(0, b.place.y - a.place.y) for a, b in pairwise(self._items)]
        self._moved_at = self._trailed_at = scene.ticker.now()
        for depth, item in enumerate(self._items):
            item.hold(HELD_Z + 1 + depth)
        scene.refresh()  # uncovers the card beneath
        # Only the last card shows whole; the others' own shadows do for their edges.
        self._shadow = self._new_shadow()
        self._covered = self._bounds()

    @property
    def is_over_another_pile(self) -> bool:
        overlaps = self._overlaps()
        return bool(overlaps) and max(overlaps, key=overlaps.__getitem__) != self._source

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
        target = None if self.is_at_own_place else target
        if target != self.target:
            self.target = target
            self._marks.clear(Kind.DROP)
            if target:
                self._marks.show_drop(target)

    def end(self) -> None:
        """Send the cards back. If a move follows, they turn towards its target instead."""
        self._marks.clear(Kind.DROP)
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

    def _new_shadow(self) -> ArtItem:
        art, shadow = self._scene.art, ArtItem()
        shadow.setPixmap(art.lifted_shadow)
        shadow.setOffset(art.lifted_offset)
        shadow.setScale(self._items[0].scale())
        shadow.setPos(self._items[-1].pos())
        shadow.setZValue(HELD_Z)
        self._scene.addItem(shadow)
        return shadow

    def _catch_up(self, now: float) -> bool:
        """Only once the pointer rests. Until then its own events move the trailing cards."""
        return bool(self._items) and (now - self._moved_at < _STILL_SECONDS or self._trail(now))

    def _trail(self, now: float) -> bool:
        elapsed, self._trailed_at = min(now - self._trailed_at, 0.02), now
        lag = _TRAIL_SECONDS * self._scene.look.pace / math.sqrt(len(self._steps) or 1)
        kept = math.exp(-elapsed / lag) if lag else 0
        is_trailing = False
        for (ahead, item), step in zip(pairwise(self._items), self._steps, strict=True):
            # Sideways only: trailing downwards would hide the indices or tear the run apart.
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
