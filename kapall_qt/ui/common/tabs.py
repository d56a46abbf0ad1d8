"""Tabs with room for their words."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QTabBar, QTabWidget


class _RoomyTabBar(QTabBar):
    def tabSizeHint(self, index: int) -> QSize:
        """Qt's own height cuts the accent off a capital, as in "Útlit"."""
        line = self.fontMetrics().height()
        return super().tabSizeHint(index) + QSize(line, line // 2)


class Tabs(QTabWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setTabBar(_RoomyTabBar())
        self.setDocumentMode(True)
        self.tabBar().setExpanding(False)
