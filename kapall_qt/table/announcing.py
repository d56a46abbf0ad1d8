"""Saying something to a screen reader."""

from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget


def announce(widget: QWidget, text: str) -> None:
    QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))
    # Older screen readers ignore announcements, but read a change on the focused widget.
    (widget.window().focusWidget() or widget).setAccessibleDescription(text)
