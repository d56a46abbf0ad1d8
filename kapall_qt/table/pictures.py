"""The player's own pictures: taking one in, keeping it, and fitting it to a card or the table."""

import hashlib
import re
import struct
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path

from PySide6.QtCore import QBuffer, QRect, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QColorSpace,
    QImage,
    QImageIOHandler,
    QImageReader,
    QPainter,
    QTransform,
)

from kapall_qt.storage.files import write_atomically

MOST_MEGABYTES, MOST_MEGAPIXELS = 50, 60
BRIGHTEST_TABLE = 104  # of 255; white marks stand out against this by 5.5 to 1

_QUALITY = 93
_MOST_BYTES_A_PIXEL = 8  # at 16 bits a channel
_SIGNATURE = re.compile(rb"(?P<jpeg>\xff\xd8)|(?P<png>\x89PNG)|(?P<webp>RIFF....WEBP)", re.DOTALL)
_STORED_NAME = re.compile(r"[0-9a-f]{16}\.jpg")
_EXIF_HEADER = b"Exif\0\0"
Orientation = QImageIOHandler.Transformation
_Smooth = Qt.TransformationMode.SmoothTransformation


class Unfit(Enum):
    NO_PICTURE = auto()
    TOO_LARGE = auto()
    DAMAGED = auto()


class PictureError(Exception):
    def __init__(self, cause: Unfit) -> None:
        super().__init__(cause)
        self.cause = cause


def read_picture(path: Path) -> QImage:
    """Return the picture upright and in sRGB. Its size is checked before it is decoded."""
    if not path.is_file():
        raise PictureError(Unfit.NO_PICTURE)
    if path.stat().st_size > MOST_MEGABYTES * 10**6:
        raise PictureError(Unfit.TOO_LARGE)
    data = path.read_bytes()
    if not (kind := _SIGNATURE.match(data)):
        raise PictureError(Unfit.NO_PICTURE)
    QImageReader.setAllocationLimit(MOST_MEGAPIXELS * _MOST_BYTES_A_PIXEL)
    file = QBuffer()  # From a file, Qt would take a pixel ratio from a name such as wall@2x.jpg.
    file.setData(data)
    reader = QImageReader(file)
    reader.setAutoTransform(False)
    if reader.size().width() * reader.size().height() > MOST_MEGAPIXELS * 10**6:
        raise PictureError(Unfit.TOO_LARGE)
    is_jpeg = kind.lastgroup == "jpeg"
    turn = reader.transformation() if is_jpeg else _turn_in(_exif_of(data, kind.lastgroup))
    if (is_jpeg and _is_cut_jpeg(data)) or (image := reader.read()).isNull():
        raise PictureError(Unfit.DAMAGED)
    return _turned(_in_srgb(image), turn)


def _is_cut_jpeg(data: bytes) -> bool:
    """Qt fills the missing part with grey. A thumbnail has its own end mark, and is passed over."""
    start = 2
    while data[start : start + 1] == b"\xff" and data[start + 1 : start + 2] not in b"\xda\xff":
        start += 2 + int.from_bytes(data[start + 2 : start + 4])
    return data.find(b"\xff\xd9", start) < 0


def _exif_of(data: bytes, kind: str | None) -> bytes:
    """Return the EXIF chunk of a PNG or a WebP file, if it has one."""
    start = 8 if kind == "png" else 12
    while start + 8 <= len(data):
        if kind == "png":
            size, name = struct.unpack_from(">I4s", data, start)
        else:
            name, size = struct.unpack_from("<4sI", data, start)
        if name.upper() == b"EXIF":
            return data[start + 8 : start + 8 + size].removeprefix(_EXIF_HEADER)
        start += 8 + size + (4 if kind == "png" else size % 2)
    return b""


def _turn_in(exif: bytes) -> Orientation:
    """Qt reads the orientation only in a JPEG, so `exif` is lent to one of a single pixel."""
    pixel = QImage(1, 1, QImage.Format.Format_RGB32)
    pixel.fill(0)
    jpeg, segment, file = _as_jpeg(pixel), (_EXIF_HEADER + exif)[:0xFFFD], QBuffer()
    file.setData(jpeg[:2] + b"\xff\xe1" + (len(segment) + 2).to_bytes(2) + segment + jpeg[2:])
    return QImageReader(file).transformation()


def _turned(image: QImage, turn: Orientation) -> QImage:
    across = -1 if turn & Orientation.TransformationMirror else 1
    down = -1 if turn & Orientation.TransformationFlip else 1
    angle = 90 if turn & Orientation.TransformationRotate90 else 0
    return image.transformed(QTransform().rotate(angle).scale(across, down))


def _in_srgb(image: QImage) -> QImage:
    """QPainter converts no colours. A picture that names no colour space is taken for sRGB."""
    if image.colorSpace().isValid():
        srgb = QColorSpace(QColorSpace.NamedColorSpace.SRgb)
        image.convertToColorSpace(srgb, QImage.Format.Format_ARGB32)
    return image


def _as_jpeg(image: QImage) -> bytes:
    file = QBuffer()
    image.save(file, "JPEG", _QUALITY)  # type: ignore[call-overload]
    return bytes(file.data().data())


def store_picture(image: QImage, largest: QSize, folder: Path) -> str:
    """Return the name of the copy. It is new for each picture, so no old one is ever shown."""
    size = image.size().boundedTo(largest)
    opaque = QImage(size, QImage.Format.Format_RGB32)
    opaque.fill(Qt.GlobalColor.white)
    with QPainter(opaque) as painter:
        painter.drawImage(0, 0, image.scaled(size, mode=_Smooth))
    content = _as_jpeg(opaque)
    name = f"{hashlib.sha256(content).hexdigest()[:16]}.jpg"
    folder.mkdir(parents=True, exist_ok=True)
    write_atomically(folder / name, content)
    return name


def stored_picture(folder: Path, name: str) -> str:
    """Return its path, or nothing if it is missing or no picture."""
    path = str(folder / Path(name).name)
    return path if name and QImageReader(path).size().isValid() else ""


def stored_pictures(folder: Path, *, tall: bool) -> list[str]:
    """Name the stored copies that are taller than wide, or else the others, oldest first."""
    found = []
    for path in folder.glob("*"):
        with suppress(OSError):
            if _STORED_NAME.fullmatch(path.name) and path.is_file():
                width, height = QImageReader(str(path)).size().toTuple()
                if width > 0 and (height > width) == tall:
                    found.append((path.stat().st_mtime_ns, path.name))
    return [name for _, name in sorted(found)]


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
