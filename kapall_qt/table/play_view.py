"""The playing view takes the mouse and fingers, and sends each press to its item."""

from functools import cached_property
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

from kapall_qt.table.hand import Hand
from kapall_qt.table.items import CardItem, PileItem
from kapall_qt.table.layout import Hit
from kapall_qt.table.look import Look
from kapall_qt.table.marks import Marks
from kapall_qt.table.pointer import Pointer
from kapall_qt.table.scene import TableScene
from kapall_qt.table.view import TableView

if TYPE_CHECKING:
    from kapall_qt.table.touch import Fingers

_Type = QEvent.Type
_TOUCH_EVENTS = {_Type.TouchBegin, _Type.TouchUpdate, _Type.TouchEnd, _Type.TouchCancel}


class PlayScene(TableScene):
    card_type, slot_type = CardItem, PileItem


class PlayView(TableView):
    pressed = Signal()
    scene_type = PlayScene
    has_strip = True

    def __init__(self, parent: QWidget, hand: Hand, look: Look) -> None:
        super().__init__(parent, hand.position, look)
        self._hand = hand
        self.marks = Marks(self.table)
        self.pointer = Pointer(self.table, self.marks, hand)
        for item in (*self.table.cards.values(), *self.table.slots.values()):
            cast("CardItem | PileItem", item).pointer = self.pointer
        self.setInteractive(True)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if _is_from_a_finger(event):
            return
        self.pressed.emit()
        controller, pointer, button = self._hand.controller, self.pointer, event.button()
        if controller.is_paused:
            controller.set_paused(False)
        elif self.table.is_stepping_slowly:
            self.table.skip_queued_steps()
        elif pointer.is_holding_a_card or button not in (button.LeftButton, button.RightButton):
            pointer.end_gesture()
        elif controller.is_playable:
            self._send_press(event, is_left=button == button.LeftButton)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Qt's double-clicks must be quick and steady, so the pointer tells them by itself."""
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not _is_from_a_finger(event):
            super().mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if not _is_from_a_finger(event):
            super().mouseReleaseEvent(event)
            self._give_mouse_to(None)

    def viewportEvent(self, event: QEvent) -> bool:
        is_touch = event.type() in _TOUCH_EVENTS and self._fingers.follow(event)
        return is_touch or super().viewportEvent(event)

    @cached_property
    def _fingers(self) -> "Fingers":
        from kapall_qt.table.touch import Fingers

        return Fingers(self, self.pointer)

    def _send_press(self, event: QMouseEvent, *, is_left: bool) -> None:
        point, time = event.position(), event.timestamp()
        is_second = is_left and self.pointer.is_second_press(point, time)
        hit = self.pointer.begin_press(point, time, is_second=is_second)
        self._give_mouse_to(hit)
        if hit and is_second:
            super().mouseDoubleClickEvent(event)
        elif hit:
            super().mousePressEvent(event)
        elif is_left:
            self._hand.select(None)
        else:
            self._hand.send_up_safe_cards()

    def _give_mouse_to(self, hit: Hit | None) -> None:
        """Qt would pick the item that is drawn under the pointer, not the one bound for there."""
        table = self.table
        if grabber := table.mouseGrabberItem():
            grabber.ungrabMouse()
        item = hit and (table.cards[hit.card] if hit.card else table.slots[hit.pile])
        table.keep_visible(item)
        if item:
            item.grabMouse()


def _is_from_a_finger(event: QMouseEvent) -> bool:
    """Windows sends mouse events for fingers too, which would count each touch twice."""
    device = event.deviceType()
    return device is device.TouchScreen
