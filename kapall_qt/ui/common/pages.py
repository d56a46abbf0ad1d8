"""The pages that take the game's place in the main window, and the way between them."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QGroupBox, QWidget

from kapall_qt.control.parts import Parts
from kapall_qt.table.play_table import PlayTable


class Page(QGroupBox):
    """A page is a group, so that a screen reader says its name on the way in."""

    def __init__(self, pages: "Pages", parts: Parts, name: str) -> None:
        super().__init__(pages)
        self.pages, self.parts, self.name = pages, parts, name
        self.commands: Mapping[Any, QAction] = {}  # These stand in for the game's.
        self.setAccessibleName(name)
        self.setContentsMargins(0, 0, 0, 0)

    def remade(self) -> "Page":
        """Return this page built afresh, for another language or size of print."""
        raise NotImplementedError

    def refresh(self) -> None:
        """Read the records again, which another page or an import may have changed."""

    def leave(self) -> None:
        """Stop the page's work, just before the page is deleted."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if is_enter and isinstance(focused := self.focusWidget(), QAbstractButton):
            focused.click()
        elif event.key() == Qt.Key.Key_Escape and not event.isAutoRepeat():
            self.pages.back()
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        """A page has no frame."""


class Pages(QWidget):
    """The window's central widget shows the game's table, or the last page of the trail.

    The trail holds one page of each kind at most, so going round in circles piles nothing up.
    """

    changing = Signal()  # `current` is about to show, so the window fits its bars to it.
    told = Signal(object)  # a function that words a note for the player

    def __init__(self, table: PlayTable) -> None:
        super().__init__()
        table.setParent(self)
        self.table = table
        self._shown: QWidget = table
        self.trail: list[Page] = []

    @property
    def current(self) -> Page | None:
        return self.trail[-1] if self.trail else None

    def open(self, page: Page) -> None:
        self._follow([*(each for each in self.trail if type(each) is not type(page)), page])

    def back(self) -> None:
        self._follow(self.trail[:-1])
        self.refresh()

    def back_to_game(self) -> None:
        self._follow([])

    def remake(self) -> None:
        self._follow([page.remade() for page in self.trail])

    def refresh(self) -> None:
        if self.current:
            self.current.refresh()

    def tell(self, wording: Callable[[], str]) -> None:
        self.told.emit(wording)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._shown.setGeometry(self.rect())

    def _follow(self, trail: list[Page]) -> None:
        left, self.trail = [page for page in self.trail if page not in trail], trail
        before, self._shown = self._shown, self.current or self.table
        if before is not self._shown:
            self.changing.emit()
            self._shown.setGeometry(self.rect())
            self._shown.setEnabled(True)
            self._shown.show()
            (self._shown.focusWidget() or self._shown).setFocus()
            before.hide()
            before.setEnabled(False)  # or what happens out of sight could take the focus
        for page in left:
            page.leave()
            page.deleteLater()
