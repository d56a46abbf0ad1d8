"""The application's icon, in the formats that Windows and macOS want."""

import sys
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from kapall_qt.resource_files import RESOURCES

_FORMATS = {"win32": ("kapall.ico", 256), "darwin": ("kapall.icns", 1024)}


def for_this_system(folder: Path, platform: str = sys.platform) -> str | None:
    """None on Linux, where the icon belongs to the menu entry and not to the executable."""
    if platform not in _FORMATS:
        return None
    name, side = _FORMATS[platform]
    image = QImage(side, side, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(RESOURCES / "icons" / "kapall.svg")).render(painter)
    if not image.save(str(folder / name)):
        raise OSError(f"Qt could not write {folder / name}")
    return str(folder / name)
