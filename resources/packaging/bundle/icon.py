"""The application's icon, in the formats that Windows and macOS want."""

import struct
import sys
from pathlib import Path

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from kapall_qt.installation import RESOURCES

WINDOWS_SIDES = (256, 64, 48, 32, 24, 20, 16)
_ICO_HEADER, _ICO_ENTRY = struct.Struct("<3H"), struct.Struct("<4B2H2I")


def for_this_system(folder: Path, platform: str = sys.platform) -> str | None:
    """None on Linux, where the icon belongs to the menu entry and not to the executable."""
    if platform == "win32":
        return str(windows_icon(folder))
    if platform == "darwin":
        return str(saved(_drawn(1024), folder / "kapall.icns"))
    return None


def windows_icon(folder: Path) -> Path:
    """Drawn at each size, since Windows shrinks coarsely. Qt's own writer takes only one."""
    pictures = [saved(_drawn(side), folder / "icon.png").read_bytes() for side in WINDOWS_SIDES]
    index = _ICO_HEADER.pack(0, 1, len(pictures))
    offset = _ICO_HEADER.size + _ICO_ENTRY.size * len(pictures)
    for side, picture in zip(WINDOWS_SIDES, pictures, strict=True):
        index += _ICO_ENTRY.pack(side % 256, side % 256, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    path = folder / "kapall.ico"
    path.write_bytes(index + b"".join(pictures))
    return path


def draw_on(image: QImage, place: QRectF) -> None:
    with QPainter(image) as painter:
        QSvgRenderer(str(RESOURCES / "icons" / "kapall.svg")).render(painter, place)


def saved(image: QImage, path: Path) -> Path:
    if not image.save(str(path)):
        raise OSError(f"Qt could not write {path}")
    return path


def _drawn(side: int) -> QImage:
    image = QImage(side, side, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    draw_on(image, QRectF(image.rect()))
    return image
