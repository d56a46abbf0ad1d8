"""The windows' colours and icons, light or dark."""

import sys

from PySide6.QtCore import QObject, QPointF, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPalette, QPen
from PySide6.QtWidgets import QApplication, QToolButton, QWidget

from kapall_qt.installation import RESOURCES
from kapall_qt.table.art import read_svg, svg_pixmap

Role = QPalette.ColorRole
Scheme = Qt.ColorScheme

# Light, then dark.
_COLOURS = {
    (Role.Window,): ("#f3f2ee", "#23262b"),
    (Role.Base, Role.ToolTipBase): ("#ffffff", "#191b1f"),
    (Role.AlternateBase,): ("#f6f6f3", "#202328"),
    (Role.Button,): ("#fafaf8", "#32363d"),
    (Role.WindowText, Role.Text, Role.ButtonText, Role.ToolTipText): ("#1e2226", "#e8eaed"),
    (Role.PlaceholderText,): ("#666c73", "#a9afb7"),
    (Role.Highlight, Role.Accent, Role.Link): ("#21744c", "#3fae7a"),
    (Role.HighlightedText,): ("#ffffff", "#0c1410"),
}
_DISABLED_TEXT = ("#7d8187", "#9298a1")
_SCHEMES = {"system": Scheme.Unknown, "light": Scheme.Light, "dark": Scheme.Dark}

ICON_SIZE = 22
_DOT = QColor("#f08c00")


class Theme(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._setting = ""
        if _style_name() == "windowsvista":  # Windows 10's, which is never dark
            QApplication.setStyle("fusion")
        QApplication.styleHints().colorSchemeChanged.connect(self._repaint)

    def switch_to(self, setting: str) -> None:
        if self._setting != setting:
            self._setting = setting
            QApplication.styleHints().setColorScheme(_SCHEMES[setting])
            self._repaint()

    def _repaint(self) -> None:
        if palette := palette_for(self._setting):
            QApplication.setPalette(palette)
            # A menu's separators are dark lines, which need a lighter ground than a dark list's.
            palette.setColor(Role.Base, palette.button().color())
            QApplication.setPalette(palette, "QMenu")  # type: ignore[arg-type]


def palette_for(setting: str) -> QPalette | None:
    """None on Windows 11 and macOS, whose own styles follow the colour scheme by themselves."""
    if _style_name() in ("windows11", "macos"):
        return None
    scheme = QApplication.styleHints().colorScheme() if setting == "system" else _SCHEMES[setting]
    return _palette(dark=scheme is Scheme.Dark)


def _style_name() -> str:
    # Linux has Fusion. To ask there would only slow the launch, as PySide set up QStyle.
    return "fusion" if sys.platform == "linux" else QApplication.style().name()


def _palette(*, dark: bool) -> QPalette:
    palette = QPalette(QColor(_COLOURS[Role.Button,][dark]), QColor(_COLOURS[Role.Window,][dark]))
    for roles, colours in _COLOURS.items():
        for role in roles:
            palette.setColor(role, QColor(colours[dark]))
    for role in (Role.WindowText, Role.Text, Role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, role, QColor(_DISABLED_TEXT[dark]))
    palette.setColor(QPalette.ColorGroup.Disabled, Role.Button, palette.window().color())
    # Some styles emboss disabled text with this, which blurs it on a dark ground.
    palette.setColor(QPalette.ColorGroup.Disabled, Role.Light, palette.window().color())
    return palette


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
