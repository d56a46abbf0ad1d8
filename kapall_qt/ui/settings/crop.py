"""Choosing a picture for the backs or the table, and the part of it to use."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QWheelEvent,
)
from PySide6.QtWidgets import QDialog, QFormLayout, QSlider, QVBoxLayout, QWidget

from kapall_qt.storage.files import reason_of
from kapall_qt.table.pictures import (
    MOST_MEGABYTES,
    MOST_MEGAPIXELS,
    PictureError,
    Unfit,
    read_picture,
    store_picture,
)
from kapall_qt.text.language import translate
from kapall_qt.text.storage import reason_text
from kapall_qt.ui.common.dialogs import (
    ask_for_file,
    file_name,
    ok_and_cancel,
    open_modal,
    save_failure,
)
from kapall_qt.ui.common.labels import plain_label

# A picture is kept in this shape, and no larger: enough for a card or a table on a 4K screen.
SIZES = {"back": QSize(960, 1360), "felt": QSize(3840, 2400)}

_SHOWN = QSize(1600, 1600)
_ZOOMS = (100, 400)  # per cent
_KEY_STEP = 0.04  # of the frame
_ARROWS = {
    Qt.Key.Key_Left: QPointF(-1, 0),
    Qt.Key.Key_Right: QPointF(1, 0),
    Qt.Key.Key_Up: QPointF(0, -1),
    Qt.Key.Key_Down: QPointF(0, 1),
}


def picture_title(name: str) -> str:
    if name == "back":
        return translate("Picture", "A picture for the backs")
    return translate("Picture", "A picture for the table")


def ask_for_picture(
    parent: QWidget,
    name: str,
    folder: Path,
    adopt: Callable[[str, bool], None],
    tell: Callable[[str], None],
) -> None:
    """`adopt` gets the name of the copy in `folder` and whether it is new, `tell` any trouble."""

    def crop(chosen: str) -> None:
        try:
            dialog = CropDialog(parent, name, read_picture(Path(chosen)))
        except PictureError as error:
            tell(_refusal(error.cause).format(name=file_name(chosen)))
        except OSError as error:
            text = translate("Picture", "Cannot read {name}: {cause}.")
            tell(text.format(name=file_name(chosen), cause=reason_text(reason_of(error))))
        else:
            dialog.accepted.connect(lambda: store(chosen, dialog.frame.cropped()))
            open_modal(dialog)

    def store(chosen: str, image: QImage) -> None:
        try:
            earlier = set(folder.glob("*"))
            stored = store_picture(image, SIZES[name], folder)
            adopt(stored, folder / stored not in earlier)
        except OSError as error:
            tell(save_failure(chosen, error))

    kinds = [
        translate("Picture", "Pictures (*.jpg *.jpeg *.png *.webp)"),
        translate("Files", "All files (*)"),
    ]
    chooser = ask_for_file(parent, picture_title(name), kinds, None)
    chooser.fileSelected.connect(crop, Qt.ConnectionType.QueuedConnection)
    open_modal(chooser)


def _refusal(cause: Unfit) -> str:
    if cause is Unfit.NO_PICTURE:
        return translate("Picture", "{name} is not a JPEG, PNG or WebP picture.")
    if cause is Unfit.DAMAGED:
        return translate("Picture", "{name} is cut short or damaged.")
    text = translate("Picture", "{name} is past the limit of {size} MB or {pixels} megapixels.")
    return text.format(name="{name}", size=MOST_MEGABYTES, pixels=MOST_MEGAPIXELS)


class CropDialog(QDialog):
    def __init__(self, parent: QWidget, name: str, image: QImage) -> None:
        super().__init__(parent)
        self.setWindowTitle(picture_title(name))
        how = translate("Picture", "Drag the frame, or move it with the arrow keys.")
        self.zoom = QSlider(Qt.Orientation.Horizontal)
        self.zoom.setRange(*_ZOOMS)
        self.zoom.setSingleStep(10)
        self.frame = CropFrame(image, SIZES[name], self.zoom)
        self.frame.setAccessibleName(how)
        form, column = QFormLayout(), QVBoxLayout(self)
        form.addRow(translate("Picture", "&Zoom:"), self.zoom)
        column.addWidget(plain_label(how, wrap=True))
        column.addWidget(self.frame, 1)
        column.addLayout(form)
        column.addWidget(ok_and_cancel(self))
        self.resize(720, 620)
        self.frame.setFocus()


class CropFrame(QWidget):
    """The frame shows the whole picture, dimmed outside the part that is kept."""

    def __init__(self, image: QImage, shape: QSize, zoom: QSlider) -> None:
        super().__init__()
        self._image, self._zoom = image, zoom
        keep, smooth = (
            Qt.AspectRatioMode.KeepAspectRatio,
            Qt.TransformationMode.SmoothTransformation,
        )
        self._shown = image.scaled(_SHOWN, keep, smooth)
        self._largest = QSizeF(shape).scaled(QSizeF(image.size()), keep)
        self._centre = QRectF(image.rect()).center()
        self._grip = QPointF()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.SizeAllCursor)
        self.setMinimumSize(200, 120)
        zoom.valueChanged.connect(lambda: self._move_to(self._centre))

    @property
    def part(self) -> QRectF:
        """Return the part that is kept, in the picture's own pixels."""
        part = QRectF(QPointF(), self._largest * _ZOOMS[0] / self._zoom.value())
        part.moveCenter(self._centre)
        return part

    def cropped(self) -> QImage:
        return self._image.copy(self.part.toAlignedRect() & self._image.rect())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grip = self._centre - event.position() / self._scale

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._move_to(self._grip + event.position() / self._scale)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._zoom.setValue(self._zoom.value() + event.angleDelta().y() // 8)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (step := _ARROWS.get(Qt.Key(event.key()))) is None:
            event.ignore()
        else:
            self._move_to(self._centre + step * _KEY_STEP * self.part.width())

    def paintEvent(self, event: QPaintEvent) -> None:
        scale, part = self._scale, self.part
        whole = QRectF(QPointF(), QSizeF(self._image.size()) * scale)
        whole.moveCenter(QRectF(self.rect()).center())
        kept = QRectF(whole.topLeft() + part.topLeft() * scale, part.size() * scale)
        outside = QPainterPath()
        outside.addRect(whole)
        outside.addRect(kept)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.fillRect(whole, Qt.GlobalColor.white)
            painter.drawImage(whole, self._shown)
            painter.fillPath(outside, QColor(0, 0, 0, 160))
            for colour, width in (("#14181c", 4), ("#ffc531" if self.hasFocus() else "white", 2)):
                painter.setPen(QPen(QColor(colour), width))
                painter.drawRect(kept)

    @property
    def _scale(self) -> float:
        room = self.size() - QSize(6, 6)
        return min(room.width() / self._image.width(), room.height() / self._image.height())

    def _move_to(self, centre: QPointF) -> None:
        half = self.part.size() / 2
        x = min(max(centre.x(), half.width()), self._image.width() - half.width())
        y = min(max(centre.y(), half.height()), self._image.height() - half.height())
        self._centre = QPointF(x, y)
        self.update()
