"""Fingers act as a mouse. Qt would follow only the first one down, which may be resting."""

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QEventPoint, QInputDevice, QMouseEvent, QTouchEvent
from PySide6.QtWidgets import QApplication, QGraphicsView

from kapall_qt.table.pointer import Pointer

_TOUCH_SCREEN = QInputDevice.DeviceType.TouchScreen
_CLEAR_MOVEMENT = 2  # in drag distances; a resting finger wobbles less


class Fingers:
    """The newest finger plays, or the one that moves. None takes over from a drag."""

    def __init__(self, view: QGraphicsView, pointer: Pointer) -> None:
        self._view, self._pointer = view, pointer
        self._playing: int | None = None
        self._landed_at: dict[int, QPointF] = {}
        self._time = 0

    def follow(self, event: QEvent) -> bool:
        """Return whether the event was used. A touchpad's is not, since it moves the mouse."""
        if not isinstance(event, QTouchEvent) or event.deviceType() != _TOUCH_SCREEN:
            return False
        event.accept()
        self._time = event.timestamp()
        if event.type() == QEvent.Type.TouchCancel:
            self._playing, self._landed_at = None, {}
            self._pointer.end_gesture()
        for finger in event.points():
            if finger.state() == QEventPoint.State.Pressed:
                self._landed_at[finger.id()] = finger.position()
                self._take_over(finger.id())
            elif finger.state() == QEventPoint.State.Updated:
                self._move(finger.id(), finger.position())
            elif finger.state() == QEventPoint.State.Released:
                self._lift(finger.id(), finger.position())
        return True

    def _move(self, finger: int, point: QPointF) -> None:
        distance = (point - self._landed_at.get(finger, point)).manhattanLength()
        has_moved = distance > _CLEAR_MOVEMENT * QApplication.startDragDistance()
        is_free = finger != self._playing and not self._pointer.drag
        # It takes over only to drag, since a second press on the stock would be a second draw.
        if is_free and has_moved and self._pointer.can_drag_from(self._landed_at[finger]):
            self._pointer.end_gesture()
            self._take_over(finger)
        if finger == self._playing:
            self._send(QEvent.Type.MouseMove, point)

    def _lift(self, finger: int, point: QPointF) -> None:
        self._landed_at.pop(finger, None)
        if finger == self._playing:
            self._playing = None
            self._send(QEvent.Type.MouseButtonRelease, point)

    def _take_over(self, finger: int) -> None:
        if not self._pointer.drag:
            self._playing = finger
            self._send(QEvent.Type.MouseButtonPress, self._landed_at[finger])

    def _send(self, kind: QEvent.Type, point: QPointF) -> None:
        left, none = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton
        button = none if kind == QEvent.Type.MouseMove else left
        held = none if kind == QEvent.Type.MouseButtonRelease else left
        viewport, modifiers = self._view.viewport(), Qt.KeyboardModifier.NoModifier
        event = QMouseEvent(kind, point, viewport.mapToGlobal(point), button, held, modifiers)
        event.setTimestamp(self._time)
        QApplication.sendEvent(viewport, event)
