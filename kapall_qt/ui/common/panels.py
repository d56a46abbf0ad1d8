"""The colours, rounded panels and tabs that the pages share."""

from typing import NamedTuple

from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import (
    QDialog,
    QHBoxLayout,
    QStackedWidget,
    QTabBar,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from kapall_qt.ui.common.labels import plain_label, scaled_font


class Inks(NamedTuple):
    """An ink can be read as text on a panel, and takes `on_ink` as text on itself."""

    green: QColor
    red: QColor
    blue: QColor
    amber: QColor
    violet: QColor
    on_ink: QColor
    text: QColor
    quiet: QColor
    faint: QColor


_WIDEST_LINES = 80
_LIGHT = ("#1c7a4d", "#c62f25", "#1f6fb5", "#9a6200", "#7a45c2", "#ffffff")
_DARK = ("#4cc38a", "#ff7a6e", "#62b0f5", "#f2b63c", "#c3a0f7", "#10151a")


def inks_of(widget: QWidget) -> Inks:
    palette = widget.palette()
    green, red, blue, amber, violet, on_ink = map(
        QColor, _DARK if palette.base().color().lightness() < 128 else _LIGHT
    )
    text = palette.text().color()
    return Inks(green, red, blue, amber, violet, on_ink, text, faded(text, 165), faded(text, 30))


def faded(colour: QColor, alpha: int) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), alpha)


def paint_panel(painter: QPainter, widget: QWidget) -> None:
    inks = inks_of(widget)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    by_keys = widget.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
    painter.setPen(inks.green if widget.hasFocus() and by_keys else inks.faint)
    painter.setBrush(widget.palette().base())
    painter.drawRoundedRect(QRectF(widget.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 10, 10)


class Panel(QWidget):
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_panel(painter, self)


class Figure(Panel):
    """A figure is a large number with its name and a detail. Tab stops at it for screen readers."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.name, self.detail = plain_label(name, quiet=True), plain_label(quiet=True, wrap=True)
        self.value = plain_label()
        self._size_value()
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(14, 9, 14, 9)
        self.column.setSpacing(0)
        for label in (self.name, self.value, self.detail):
            self.column.addWidget(label)
        self.column.addStretch()

    def present(self, value: str | None, detail: str = "") -> None:
        self.value.setText(value or "–")
        self.detail.setText(detail)
        self.setAccessibleName(f"{self.name.text()}: {value or '–'}. {detail}".strip())

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._size_value()

    def _size_value(self) -> None:
        self.value.setFont(scaled_font(2.2, bold=True, of=self))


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

    def showEvent(self, event: QShowEvent) -> None:
        """Orca enters a dialog by its selected tab, past the title, so the pane says that."""
        dialog = self.window()
        if isinstance(dialog, QDialog) and (pane := self.findChild(QStackedWidget)):
            pane.setAccessibleName(dialog.windowTitle())
        super().showEvent(event)


class PageTabs(Tabs):
    """The tabs stand in the middle of a page, no wider than is easy to read.

    Controls stand beside them, or in a narrow window on a row of their own beneath.
    """

    def __init__(self, page: QWidget, *controls: QWidget) -> None:
        super().__init__()
        self._controls, self._blank = QWidget(), QWidget()
        row = QHBoxLayout(self._controls)
        row.setContentsMargins(0, 0, 0, 2)
        for control in controls:
            row.addWidget(control)
        self.setCornerWidget(self._controls)
        self._limit_width()
        self.column, across = QVBoxLayout(page), QHBoxLayout()
        self.column.addLayout(across, 1)
        across.addWidget(self)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._limit_width()
        super().changeEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        fits = self.tabBar().sizeHint().width() + self._controls.sizeHint().width() <= self.width()
        if fits != (self.cornerWidget() is self._controls):
            self.setCornerWidget(self._controls if fits else self._blank)
            if not fits:
                self.column.addWidget(self._controls, alignment=Qt.AlignmentFlag.AlignRight)
            self._controls.show()
        super().resizeEvent(event)

    def _limit_width(self) -> None:
        self.setMaximumWidth(_WIDEST_LINES * self.fontMetrics().height())
