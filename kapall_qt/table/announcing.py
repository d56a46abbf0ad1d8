"""Saying something to a screen reader, once, without moving the focus."""

import sys

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget


def announce(widget: QWidget, text: str) -> None:
    if sys.platform != "linux":
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))
        return
    # Only the newest Orca hears announcements, but all read a new description of the focus.
    focused = widget.window().focusWidget() or widget
    focused.setAccessibleDescription(text)
    if not focused.findChild(_Eraser):
        focused.installEventFilter(_Eraser(focused))


class _Eraser(QObject):
    """Or the text would be read again whenever the focus came back."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut and isinstance(watched, QWidget):
            watched.setAccessibleDescription("")
        return False
