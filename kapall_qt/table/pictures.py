"""The player's own pictures: taking one in, keeping it, and fitting it to a card or the table."""

import hashlib
from enum import Enum, auto
from pathlib import Path

from PySide6.QtCore import QBuffer, QRect, QSize, Qt
from PySide6.QtGui import QColor, QImage, QImageReader, QPainter

from kapall_qt.storage.files import write_atomically

MOST_MEGABYTES, MOST_MEGAPIXELS = 50, 60
FORMATS = (b"jpeg", b"png", b"webp")
BRIGHTEST_TABLE = 104  # of 255; white marks stand out against this by 5.5 to 1

_QUALITY = 93
_Smooth = Qt.TransformationMode.SmoothTransformation


class Unfit(Enum):
    NO_PICTURE = auto()
    TOO_LARGE = auto()


class PictureError(Exception):
    def __init__(self, cause: Unfit) -> None:
        super().__init__(cause)
        self.cause = cause


def read_picture(path: Path) -> QImage:
    """Return it upright, as its EXIF tag has it. Its size is checked before it is decoded."""
    reader = QImageReader(str(path))
    reader.setDecideFormatFromContent(True)
    reader.setAutoTransform(True)
    if not path.is_file() or reader.format().data() not in FORMATS:
        raise PictureError(Unfit.NO_PICTURE)
    pixels = reader.size().width() * reader.size().height()
    if path.stat().st_size > MOST_MEGABYTES * 10**6 or pixels > MOST_MEGAPIXELS * 10**6:
        raise PictureError(Unfit.TOO_LARGE)
    if (image := reader.read()).isNull():
        raise PictureError(Unfit.NO_PICTURE)
    return image


def store_picture(image: QImage, largest: QSize, folder: Path) -> str:
    """Return the name of the copy. It is new for each picture, so no old one is ever shown."""
    size = image.size().boundedTo(largest)
    opaque = QImage(size, QImage.Format.Format_RGB32)
    opaque.fill(Qt.GlobalColor.white)
    with QPainter(opaque) as painter:
        painter.drawImage(0, 0, image.scaled(size, mode=_Smooth))
    file = QBuffer()
    opaque.save(file, "JPEG", _QUALITY)  # type: ignore[call-overload]
    content = bytes(file.data().data())
    name = f"{hashlib.sha256(content).hexdigest()[:16]}.jpg"
    folder.mkdir(parents=True, exist_ok=True)
    write_atomically(folder / name, content)
    return name


def stored_picture(folder: Path, name: str) -> str:
    """Return its path, or nothing if it is missing or no picture."""
    path = str(folder / Path(name).name)
    return path if name and QImageReader(path).size().isValid() else ""


def covering(path: str, size: QSize) -> QImage:
    """Return the middle of the picture, scaled so that it just covers `size`."""
    reader = QImageReader(path)
    whole = reader.size().scaled(size, Qt.AspectRatioMode.KeepAspectRatioByExpanding)
    middle = QRect(0, 0, size.width(), size.height())
    middle.moveCenter(QRect(0, 0, whole.width(), whole.height()).center())
    reader.setScaledSize(whole)  # A JPEG is then decoded no finer than is needed.
    reader.setQuality(100)
    return reader.read().copy(middle).convertToFormat(QImage.Format.Format_RGB32)


def darkened(image: QImage) -> QImage:
    """Dim a table's picture as far as it needs, and cap its highlights."""
    sample = image.scaled(16, 10, mode=_Smooth)
    lights = [sample.pixelColor(x, y).value() for x in range(16) for y in range(10)]
    shade = round(255 * min(BRIGHTEST_TABLE / max(*lights, 1), 1))
    modes = QPainter.CompositionMode
    with QPainter(image) as painter:
        for mode, grey in (
            (modes.CompositionMode_Multiply, shade),
            (modes.CompositionMode_Darken, BRIGHTEST_TABLE),
        ):
            painter.setCompositionMode(mode)
            painter.fillRect(image.rect(), QColor(grey, grey, grey))
    return image
