"""Cards and piles handle the mouse: pressing, dragging, dropping and double-clicking.

The pointer keeps a gesture's state between events, and the hand passes each move on to the
controller. No rule is decided here.
"""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGraphicsSceneMouseEvent

from kapall_qt.game.moves import STOCK, cards_in
from kapall_qt.table.pointer import Pointer
from kapall_qt.table.sprites import CardSprite, SlotSprite


class CardItem(CardSprite):
    pointer: Pointer  # given by the view

    def mousePressEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        """Draw from the stock, turn a face-down top card, or take hold of the card."""
        hand, pile = self.pointer.hand, self.place.pile
        is_on_top = pile == STOCK or cards_in(hand.position, pile)[-1:] == (self.card,)
        if event.button() == Qt.MouseButton.RightButton:
            self.pointer.bring_to_front(self)
        elif not (is_on_top and hand.draw_or_turn(pile)):
            self.pointer.grip(self, event.scenePos())

    def mouseMoveEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        """Drag the card, with the cards on it."""
        self.pointer.drag_to(event.scenePos())

    def mouseReleaseEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        """Drop the card on a pile. If it is let go on its own place, it was only clicked."""
        is_click, pile = self.pointer.release(event.scenePos())
        if pile:
            self.pointer.hand.drop(self.card, pile)
        elif is_click:
            self._click()

    def mouseDoubleClickEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        """Play the card to its best place.

        If the first click did something itself, such as turn or play a card, this adds nothing.
        Either way a card that is still here can be dragged on.
        """
        pointer, pile = self.pointer, self.place.pile
        if self.card == pointer.clicked:
            pointer.hand.auto_move(self.card)
        elif not pointer.hand.plays_on_one_click:
            pointer.count_as_first_click(self.card)
        if self.place.pile == pile:
            pointer.grip(self, event.scenePos(), may_click=False)

    def _click(self) -> None:
        """Put the selected card down here, or else play or select this one."""
        pointer, hand, pile = self.pointer, self.pointer.hand, self.place.pile
        if hand.fits_on(pile):
            if hand.can_go_up(self.card):
                pointer.put_down_unless_doubled(pile, self.card)
            else:
                hand.put_down(pile)
        elif not hand.can_pick_up(self.card):
            hand.click_pile(pile)
        elif hand.plays_on_one_click:
            hand.auto_move(self.card)
        else:
            hand.select(None if self.card == hand.card else self.card)
            pointer.clicked = self.card


class PileItem(SlotSprite):
    pointer: Pointer  # given by the view

    def mousePressEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        """The empty stock turns the waste over."""
        if event.button() == Qt.MouseButton.RightButton:
            self.pointer.hand.send_up_safe_cards()
        elif self.pile == STOCK:
            self.pointer.hand.draw_or_turn(STOCK)
        else:
            self.pointer.grip(None, event.scenePos())

    def mouseMoveEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        """There is nothing to drag, so a click may slide as far as it likes."""

    def mouseReleaseEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        """Put the selected card down here."""
        is_click, _ = self.pointer.release(event.scenePos())
        if is_click:
            self.pointer.hand.click_pile(self.pile)

    def mouseDoubleClickEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        """The first click has done all that there is to do."""
