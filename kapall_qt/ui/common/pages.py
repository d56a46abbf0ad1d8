"""The pages that take the game's place in the main window, and the way between them."""

import time
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QAccessible, QAction, QKeyEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QGroupBox, QWidget

from kapall_qt.control.parts import Parts
from kapall_qt.table.play_table import PlayTable

_INPUT = (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress)
_SHORT_STEP = 0.001  # Steps share a frame until they have taken so many seconds.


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

    def prepare(self) -> Iterator[None]:
        """Do what is slow before the page shows, and yield between pieces of a few milliseconds."""
        yield from ()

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
        self._steps: Iterator[None] | None = None
        self._next_step = QTimer(
            self, singleShot=True, interval=2, timerType=Qt.TimerType.PreciseTimer
        )
        self._next_step.timeout.connect(self._go_on_opening)
        table.view.felt_area = self

    @property
    def current(self) -> Page | None:
        return self.trail[-1] if self.trail else None

    @property
    def is_opening(self) -> bool:
        return self._steps is not None

    def open(self, page: Page) -> None:
        """What shows stays until `page` is ready, a few frames later. Any input cuts that short."""
        self.take_steps(self._open_in_steps(page))

    def take_steps(self, steps: Iterator[None]) -> None:
        """Spread the steps of an opening over frames. The last step may begin another opening."""
        self._finish_opening()
        self._steps = steps
        self.window().windowHandle().installEventFilter(self)
        if QAccessible.isActive():  # A screen reader must find the page as soon as it speaks.
            self._finish_opening()
        else:
            self._next_step.start()

    def back(self) -> None:
        self._finish_opening()
        self._follow(self.trail[:-1])
        self.refresh()

    def back_to_game(self) -> None:
        self._finish_opening()
        self._follow([])

    def remake(self) -> None:
        self._finish_opening()
        trail = [page.remade() for page in self.trail]
        for page in trail:
            list(self._prepare(page))
            page.hide()
        self._follow(trail)

    def refresh(self) -> None:
        if self.current:
            self.current.refresh()

    def tell(self, wording: Callable[[], str]) -> None:
        self.told.emit(wording)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._shown.setGeometry(self.rect())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _INPUT:
            self._finish_opening()
        return False

    def _put_aside(self, page: Page) -> None:
        """Beyond the window's edge a page is laid out as usual, and nothing of it is painted."""
        page.setGeometry(self.rect().translated(0, 2 * self.height()))

    def _prepare(self, page: Page) -> Iterator[None]:
        self._put_aside(page)
        yield from page.prepare()
        yield
        page.show()

    def _open_in_steps(self, page: Page) -> Iterator[None]:
        yield from self._prepare(page)
        yield
        self._follow([*(each for each in self.trail if type(each) is not type(page)), page])

    def _go_on_opening(self) -> None:
        start = time.perf_counter()
        while self._steps and time.perf_counter() - start < _SHORT_STEP:
            self._take_step()
        if self._steps:
            self._next_step.start()

    def _finish_opening(self) -> None:
        while self._steps:
            self._take_step()

    def _take_step(self) -> None:
        steps, self._steps = self._steps, None  # A step that fails ends the opening.
        if steps and next(steps, False) is None:
            self._steps = steps
        elif not self._steps:
            self.window().windowHandle().removeEventFilter(self)

    def _widget_to_focus(self) -> QWidget:
        """The focus returns to where it was, but the table does not repeat its last words."""
        focused, spoken = self._shown.focusWidget(), self.table.spoken
        return self._shown if not focused or (spoken and spoken.isAncestorOf(focused)) else focused

    def _follow(self, trail: list[Page]) -> None:
        left, self.trail = [page for page in self.trail if page not in trail], trail
        before, self._shown = self._shown, self.current or self.table
        if before is not self._shown:
            self.changing.emit()
            self._shown.setGeometry(self.rect())
            self._shown.setEnabled(True)
            self._shown.show()
            self._widget_to_focus().setFocus()
            before.hide()
            before.setEnabled(False)  # or what happens out of sight could take the focus
        for page in left:
            page.leave()
            self._put_aside(page)  # or deleting it would repaint the window
            page.deleteLater()
