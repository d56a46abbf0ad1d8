"""Choosing a back or a felt by its thumbnail, among ours and the player's own pictures."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QBrush,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
    QPolygonF,
    QResizeEvent,
)
from PySide6.QtWidgets import QAbstractButton, QGroupBox, QRadioButton, QSizePolicy, QWidget

from kapall_qt.text.language import translate
from kapall_qt.ui.common.panels import inks_of

Key = Qt.Key

_MARGIN = 6  # around a thumbnail, for the ring and the badges
_RADIUS = 5
_BADGE = 22
_USUAL_COLUMNS = 5


class Art(NamedTuple):
    """A back or a felt, as the settings name it."""

    name: str
    picture: str = ""  # the file's name, for one of the player's own


Render = Callable[[Art, QSize, float], QPixmap]  # at a size and a pixel ratio


class Thumbnails(QGroupBox):
    """Rows of radio buttons that show their art, and after them a tile to add a picture.

    A thumbnail is rendered only once it has come into view, and only one between two events.
    """

    chosen = Signal(object)  # an Art
    removed = Signal(object)  # an Art

    def __init__(self, title: str, size: QSize, render: Render) -> None:
        super().__init__(title, flat=True)
        self._size, self._render = size, render
        self._cell = size + QSize(2 * _MARGIN, 2 * _MARGIN)
        self.tiles: dict[Art, _Tile] = {}
        self._current = Art("")
        self.remove_button, self.add_button = _RemoveButton(self), _AddButton(self)
        self.remove_button.setText(translate("Settings", "Remove this picture"))
        self.remove_button.setToolTip(self.remove_button.text())
        self.remove_button.setFixedSize(_BADGE + 2, _BADGE + 2)
        self.remove_button.clicked.connect(lambda: self.removed.emit(self._current))
        self.add_button.setFixedSize(self._cell)
        self._waiting: list[_Tile] = []
        self._renderer = QTimer(self, singleShot=True, interval=0)
        self._renderer.timeout.connect(self._render_one)
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    @property
    def buttons(self) -> list[QAbstractButton]:
        return [*self.tiles.values(), self.remove_button, self.add_button]

    def offer(self, names: dict[Art, str], current: Art) -> None:
        """Show a tile for each of `names`, in their order."""
        earlier, self.tiles = self.tiles, {}
        for art, name in names.items():
            tile = self.tiles[art] = earlier.pop(art) if art in earlier else self._new_tile(art)
            tile.setAccessibleName(name)
            tile.setToolTip(name)
        self._mark(current)
        for tile in earlier.values():
            tile.hide()
            tile.deleteLater()
        self._waiting = [tile for tile in self._waiting if tile.art in self.tiles]
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        width = _USUAL_COLUMNS * self._cell.width()
        return QSize(width, self.heightForWidth(width))

    def minimumSizeHint(self) -> QSize:
        return self._cell

    def heightForWidth(self, width: int) -> int:
        return self._corner(len(self.tiles), width).y() + self._cell.height()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_tiles()

    def paintEvent(self, event: QPaintEvent) -> None:
        """The title is drawn as a form's label is, without the style's frame."""
        with QPainter(self) as painter:
            painter.drawText(
                self.rect().adjusted(0, 2, 0, 0), Qt.TextFlag.TextShowMnemonic, self.title()
            )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        arts, columns = list(self.tiles), self._columns(self.width())
        steps: dict[int, int] = {
            Key.Key_Left: -1,
            Key.Key_Right: 1,
            Key.Key_Up: -columns,
            Key.Key_Down: columns,
            Key.Key_Home: -len(arts),
            Key.Key_End: len(arts),
        }
        if self.add_button.hasFocus():
            event.ignore()
        elif event.key() in steps:
            index = arts.index(self._current) + steps[event.key()]
            self._choose(arts[min(max(index, 0), len(arts) - 1)])
        elif event.key() == Key.Key_Delete and self._current.picture:
            self.removed.emit(self._current)
        else:
            event.ignore()

    def focus_on_choice(self) -> None:
        self.tiles[self._current].setFocus()

    def _new_tile(self, art: Art) -> "_Tile":
        tile = _Tile(self, art)
        tile.setFixedSize(self._cell)
        tile.clicked.connect(lambda: self._choose(art))
        tile.exposed.connect(lambda: self._queue(tile))
        tile.show()
        return tile

    def _choose(self, art: Art) -> None:
        self._mark(art)
        self.focus_on_choice()
        self.chosen.emit(art)

    def _mark(self, current: Art) -> None:
        self._current = current
        self.tiles[current].setChecked(True)
        for art, tile in self.tiles.items():  # Tab stops only at the chosen one.
            policy = Qt.FocusPolicy.StrongFocus if art == current else Qt.FocusPolicy.ClickFocus
            tile.setFocusPolicy(policy)
        if self.remove_button.hasFocus():
            self.focus_on_choice()
        self.remove_button.setVisible(bool(current.picture))
        self.remove_button.raise_()
        self._place_tiles()

    def _place_tiles(self) -> None:
        for index, button in enumerate((*self.tiles.values(), self.add_button)):
            button.move(self._corner(index, self.width()))
        corner = self.tiles[self._current].geometry().topRight()
        self.remove_button.move(corner - QPoint(_BADGE + 1, 0))

    def _columns(self, width: int) -> int:
        return max(width // self._cell.width(), 1)

    def _corner(self, index: int, width: int) -> QPoint:
        row, column = divmod(index, self._columns(width))
        top = self.fontMetrics().height() + 4
        return QPoint(column * self._cell.width(), top + row * self._cell.height())

    def _queue(self, tile: "_Tile") -> None:
        if tile not in self._waiting:
            self._waiting.append(tile)
        self._renderer.start()

    def _render_one(self) -> None:
        self._waiting = [tile for tile in self._waiting if not tile.visibleRegion().isEmpty()]
        if self._waiting:
            tile = self._waiting.pop(0)
            tile.thumbnail = self._render(tile.art, self._size, self.devicePixelRatioF())
            tile.update()
            self._renderer.start()


class _Tile(QRadioButton):
    exposed = Signal()  # without a thumbnail for this screen

    def __init__(self, parent: QWidget, art: Art) -> None:
        super().__init__(parent)
        self.art = art
        self.thumbnail: QPixmap | None = None

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self.thumbnail = None
        return super().event(event)

    def hitButton(self, point: QPoint) -> bool:
        return self.rect().contains(point)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # Qt's own arrows would stop at the end of a row.

    def paintEvent(self, event: QPaintEvent) -> None:
        inks, box = inks_of(self), _inside(self)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.thumbnail:
                painter.drawPixmap(box.topLeft(), self.thumbnail)
            else:
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(inks.faint)
                painter.drawRoundedRect(box, _RADIUS, _RADIUS)
            if self.isChecked():
                _paint_ring(painter, self, QPen(inks.text if _shows_focus(self) else inks.green, 3))
                centre = QRectF(self.rect()).bottomRight() - QPointF(_BADGE, _BADGE) / 2
                _paint_badge(painter, self, centre, QBrush(inks.green))
                painter.setPen(_stroke(QBrush(inks.on_ink)))
                tick = [centre + QPointF(*point) for point in ((-4.5, 0), (-1.5, 3.5), (4.5, -3.5))]
                painter.drawPolyline(QPolygonF(tick))
            elif self.underMouse():
                _paint_ring(painter, self, QPen(inks.quiet, 1.5))
        if not self.thumbnail:
            self.exposed.emit()


class _DrawnButton(QAbstractButton):
    """Enter presses the button, as it does a dialog's ordinary ones."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Key.Key_Return, Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)


class _AddButton(_DrawnButton):
    def paintEvent(self, event: QPaintEvent) -> None:
        inks, box = inks_of(self), _inside(self)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(inks.quiet, 1.2, Qt.PenStyle.DashLine))
            painter.setBrush(inks.faint if self.underMouse() else Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(box.adjusted(0.6, 0.6, -0.6, -0.6), _RADIUS, _RADIUS)
            _paint_cross(painter, box.center(), QPointF(9, 0), QBrush(inks.text))
            if _shows_focus(self):
                _paint_ring(painter, self, QPen(inks.text, 3))


class _RemoveButton(_DrawnButton):
    def paintEvent(self, event: QPaintEvent) -> None:
        inks, centre = inks_of(self), QRectF(self.rect()).center()
        is_lit = self.underMouse() or self.hasFocus()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            _paint_badge(painter, self, centre, QBrush(inks.red if is_lit else inks.text))
            _paint_cross(painter, centre, QPointF(3.5, 3.5), QBrush(inks.on_ink))


def _inside(tile: QWidget) -> QRectF:
    return QRectF(tile.rect()).adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)


def _shows_focus(tile: QWidget) -> bool:
    return tile.hasFocus() and tile.window().testAttribute(
        Qt.WidgetAttribute.WA_KeyboardFocusChange
    )


def _stroke(ink: QBrush) -> QPen:
    return QPen(ink, 2, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)


def _paint_ring(painter: QPainter, tile: QWidget, pen: QPen) -> None:
    painter.setPen(pen)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(_inside(tile).adjusted(-3.5, -3.5, 3.5, 3.5), _RADIUS + 3, _RADIUS + 3)


def _paint_badge(painter: QPainter, widget: QWidget, centre: QPointF, fill: QBrush) -> None:
    painter.setPen(QPen(widget.palette().window(), 2))
    painter.setBrush(fill)
    painter.drawEllipse(centre, _BADGE / 2 - 1, _BADGE / 2 - 1)


def _paint_cross(painter: QPainter, centre: QPointF, arm: QPointF, ink: QBrush) -> None:
    painter.setPen(_stroke(ink))
    for each in (arm, QPointF(-arm.y(), arm.x())):
        painter.drawLine(centre - each, centre + each)
