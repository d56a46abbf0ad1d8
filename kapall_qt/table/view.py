"""The view shows a scene on the felt, and keeps it laid out for its size."""

import math
from collections.abc import Iterator
from functools import cache
from weakref import WeakValueDictionary

from PySide6.QtCore import QCoreApplication, QEvent, QRect, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QPainter, QPixmap, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QGraphicsView, QWidget

from kapall_qt.formats.notation import parse_line
from kapall_qt.game.deal import lay_out
from kapall_qt.game.moves import apply_all
from kapall_qt.game.position import Position, Rules
from kapall_qt.table.layout import Layout
from kapall_qt.table.look import Look, felt_pixmap
from kapall_qt.table.scene import TableScene

SHARPEN_AFTER_MS = 90

_felts: WeakValueDictionary[object, QPixmap] = WeakValueDictionary()  # those that are in use


class TableView(QGraphicsView):
    first_painted = Signal()
    scene_type = TableScene
    has_strip = False  # whether room is kept for the stock's strip

    def __init__(self, parent: QWidget | None, position: Position, look: Look) -> None:
        super().__init__(parent)
        self.table = self.scene_type(self, position, look)
        self._felt = QPixmap()
        self._has_painted = self._reveals = False
        self._felt_key: tuple[str, int, int, str] | None = None
        self._sharpener = QTimer(self, singleShot=True, interval=SHARPEN_AFTER_MS)
        self._sharpener.timeout.connect(self.sharpen)
        # Fetching Qt's own viewport makes PySide set up every widget class, which slows the launch.
        self._canvas = QWidget()
        self.felt_area = self._canvas  # Views that begin at one corner of an area share its felt.
        self.setViewport(self._canvas)
        self.setScene(self.table)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.SmartViewportUpdate)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setInteractive(False)
        # A dropped file is the window's business.
        self.setAcceptDrops(False)
        self._canvas.setAcceptDrops(False)
        self._canvas.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def set_look(self, look: Look) -> None:
        if look != self.table.look:
            self.table.look = look
            self.sharpen()

    def reveal(self, reveals: bool) -> None:
        """Show the faces of the columns' face-down cards, or their backs again."""
        if reveals != self._reveals:
            self._reveals = reveals
            self.sharpen()

    def sharpen(self) -> None:
        """Render the cards and the felt at their exact size. A resize only stretches them."""
        self._sharpener.stop()
        self._arrange(sharp=True)
        pixels = self.felt_area.size().toSizeF() * self.devicePixelRatioF()
        look = self.table.look
        key = (look.felt, math.ceil(pixels.width()), math.ceil(pixels.height()), look.felt_picture)
        if key != self._felt_key:
            self._felt_key, self._felt = key, _felts.get(key) or felt_pixmap(*key)
            _felts[key] = self._felt
        self._canvas.update()

    def prepare(self, size: QSize) -> Iterator[None]:
        return self.table.prepare(self._layout_for(size))

    def note_moved_cards(self) -> None:
        """Call this before each repaint of the window.

        Qt marks a moved item's old place for repainting in a queued call. A repaint that comes
        before that call misses the old place, and leaves a trace of the card on the felt.
        """
        QCoreApplication.sendPostedEvents(self.table, QEvent.Type.MetaCall)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.table.ticker.match_screen(self.screen().refreshRate())
        layout, size = self.table.layout, self._canvas.size()
        wanted = (size.width(), size.height(), self.devicePixelRatioF())
        if (layout.width, layout.height, layout.pixel_ratio) != wanted or not self._has_painted:
            self.sharpen()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.isVisible() and self._felt_key:
            self._arrange(sharp=False)
            self._sharpener.start()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange and self.isVisible():
            self._sharpener.start()
        return super().event(event)

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        if self.table.felt_is_covered:
            return
        ratio = self.devicePixelRatioF()
        whole = QRectF(0, 0, self._felt.width() / ratio, self._felt.height() / ratio)
        if self._sharpener.isActive():
            whole = QRectF(self.felt_area.rect())
        painter.drawPixmap(whole, self._felt, QRectF(self._felt.rect()))
        if not self._has_painted:
            self._has_painted = True
            QTimer.singleShot(0, self, self.first_painted.emit)

    def _arrange(self, *, sharp: bool) -> None:
        self.table.arrange(self._layout_for(self._canvas.size()), self.table.look, sharp=sharp)

    def _layout_for(self, size: QSize) -> Layout:
        look = self.table.look
        settings = (self.devicePixelRatioF(), look.index_size, look.left_handed)
        return Layout(
            size.width(), size.height(), *settings, has_strip=self.has_strip, reveals=self._reveals
        )


@cache
def sample_position() -> Position:
    """Return the middle of a game, for the pictures in the settings and the help."""
    line = "AS-F turn-7 AH-F turn-6 JS-1 turn-7 draw 4D-3 AC-F 3C-3 turn-5 QD-5 turn-6 2S-F turn-6"
    return apply_all(lay_out(1, Rules(draw=3)), parse_line(f"{line} draw"))
