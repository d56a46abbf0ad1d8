"""Our icons, drawn for the screen that shows them."""

from PySide6.QtGui import QColor, QIcon, QPainter, QPalette
from PySide6.QtWidgets import QWidget

from kapall_qt.resource_files import RESOURCES
from kapall_qt.table.svg import read_svg, svg_pixmap

ICON_SIZE = 22


def line_icon(name: str, widget: QWidget, ink: str | None = None) -> QIcon:
    """In the colour of `widget`'s text, at its pixel ratio."""
    icon, ratio = QIcon(), widget.devicePixelRatioF()
    side = round(ICON_SIZE * ratio)
    shape = svg_pixmap(read_svg(RESOURCES / "icons" / f"{name}.svg"), side, side)
    for mode, group in (
        (QIcon.Mode.Normal, QPalette.ColorGroup.Active),
        (QIcon.Mode.Disabled, QPalette.ColorGroup.Disabled),
    ):
        pixmap = shape.copy()
        with QPainter(pixmap) as painter:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
            colour = widget.palette().color(group, QPalette.ColorRole.ButtonText)
            painter.fillRect(pixmap.rect(), QColor(ink) if ink else colour)
        pixmap.setDevicePixelRatio(ratio)
        icon.addPixmap(pixmap, mode)
    return icon


def application_icon() -> QIcon:
    icon, svg = QIcon(), read_svg(RESOURCES / "icons" / "kapall.svg")
    for side in (32, 64, 256):
        icon.addPixmap(svg_pixmap(svg, side, side))
    return icon
