"""The mouse wheel's notches, which a touchpad sends in many small parts."""

from PySide6.QtGui import QWheelEvent

_NOTCH = 120  # in Qt's eighths of a degree


class WheelNotches:
    def __init__(self) -> None:
        self._turned = 0

    def completed_by(self, event: QWheelEvent) -> int:
        """Return the whole notches that `event` completes. Scrolling down is positive."""
        self._turned -= event.angleDelta().y()
        notches = int(self._turned / _NOTCH)
        self._turned -= notches * _NOTCH
        return notches
