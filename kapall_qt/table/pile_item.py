"""A pile's own place under the mouse: its empty slot, and the felt below a column."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGraphicsSceneMouseEvent

from kapall_qt.game.moves import STOCK, Pile
from kapall_qt.table.card_sprite import ArtItem
from kapall_qt.table.pointer import Ending, Pointer


class PileItem(ArtItem):
    pointer: Pointer  # given by the table that is played on

    def __init__(self, pile: Pile) -> None:
        super().__init__()
        self.pile = pile

    def mousePressEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        """The empty stock turns the waste over."""
        if event.button() == Qt.MouseButton.RightButton:
            self.pointer.hand.send_up_safe_cards()
        elif self.pile == STOCK:
            self.pointer.hand.tap(STOCK)
        else:
            self.pointer.grip(None, event.scenePos())

    def mouseMoveEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        """There is nothing to drag, so a click may slide as far as it likes."""

    def mouseReleaseEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        """Put down here what is picked up."""
        if self.pointer.release(event.scenePos()).ending is Ending.CLICK:
            self.pointer.hand.click_pile(self.pile)

    def mouseDoubleClickEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        """The first click has done all that there is to do."""
