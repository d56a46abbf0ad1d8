"""Our icons, drawn for the screen that shows them."""

from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QColor, QIcon, QPainter, QPalette, QPen
from PySide6.QtWidgets import QToolButton, QWidget

from kapall_qt.resource_files import RESOURCES
from kapall_qt.table.svg import read_svg, svg_pixmap

ICON_SIZE = 22
_DOT = QColor("#f08c00")


def line_icon(name: str, widget: QWidget, *, dotted: bool = False) -> QIcon:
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
            painter.fillRect(pixmap.rect(), colour)
            if dotted:
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QPen(widget.palette().window(), side / 14))
                painter.setBrush(_DOT)
                painter.drawEllipse(QPointF(0.77 * side, 0.23 * side), 0.22 * side, 0.22 * side)
        pixmap.setDevicePixelRatio(ratio)
        icon.addPixmap(pixmap, mode)
    return icon


def icon_button(parent: QWidget, icon: str, name: str) -> QToolButton:
    button = QToolButton(parent, autoRaise=True)
    button.setText(name)
    button.setToolTip(name)
    button.setIcon(line_icon(icon, parent))
    button.setIconSize(QSize(ICON_SIZE, ICON_SIZE))
    return button


def application_icon() -> QIcon:
    icon, svg = QIcon(), read_svg(RESOURCES / "icons" / "kapall.svg")
    for side in (32, 64, 256):
        icon.addPixmap(svg_pixmap(svg, side, side))
    return icon
