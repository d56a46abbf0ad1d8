"""The windows' colours and icons, light or dark."""

import sys
from functools import cache

from PySide6.QtCore import QEvent, QObject, QPointF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QIcon, QPainter, QPalette, QPen, QPixmap, QStyleHints
from PySide6.QtWidgets import QApplication, QToolButton, QWidget

from kapall_qt.installation import RESOURCES
from kapall_qt.storage.settings import Settings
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

LARGE_PRINT = 1.4  # times the system's size of text
ICON_SIZE = 22
_DOT = QColor("#f08c00")


class Theme(QObject):
    """The theme gives every window its colours and its size of text."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._setting = ""
        # Windows 10's own style is never dark, but it does follow High Contrast.
        if _style_name() == "windowsvista" and not _wants_contrast():
            QApplication.setStyle("fusion")
        _style_hints().colorSchemeChanged.connect(self._repaint)
        _style_hints().accessibility().contrastPreferenceChanged.connect(self._repaint)

    def follow(self, settings: Settings) -> None:
        if self._setting != settings.theme:
            self._setting = settings.theme
            _style_hints().setColorScheme(_SCHEMES[settings.theme])
            self._repaint()
        font = QFont(_system_font())
        font.setPointSizeF(font.pointSizeF() * (LARGE_PRINT if settings.face == "large" else 1))
        if font != QApplication.font():
            QApplication.setFont(font)

    def _repaint(self) -> None:
        palette = palette_for(self._setting)
        QApplication.setPalette(palette)
        if palette.resolveMask():
            # A menu's separators are dark lines, which need a lighter ground than a dark list's.
            palette.setColor(Role.Base, palette.button().color())
            QApplication.setPalette(palette, "QMenu")  # type: ignore[arg-type]


def palette_for(setting: str) -> QPalette:
    """A palette with no colour set leaves them to the system, where it knows them best."""
    if _style_name() in ("windows11", "macos") or (setting == "system" and _wants_contrast()):
        return QPalette()
    scheme = _style_hints().colorScheme() if setting == "system" else _SCHEMES[setting]
    return _palette(dark=scheme is Scheme.Dark)


def check_box_palette(window: QWidget) -> QPalette:
    """In a dark theme, an empty box would otherwise be all but invisible."""
    palette = QPalette()
    palette.setColor(Role.Base, window.palette().button().color().lighter(150))
    return palette


def _wants_contrast() -> bool:
    preference = _style_hints().accessibility().contrastPreference()
    return preference is Qt.ContrastPreference.HighContrast


@cache
def _style_hints() -> QStyleHints:
    """Keep the hints, since PySide invalidates what they return once their wrapper is gone."""
    return QApplication.styleHints()


@cache
def _system_font() -> QFont:
    return QApplication.font()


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


@cache
def _icon_shape(name: str, side: int) -> QPixmap:
    return svg_pixmap(read_svg(RESOURCES / "icons" / f"{name}.svg"), side, side)


def line_icon(name: str, widget: QWidget, *, dotted: bool = False, size: int = ICON_SIZE) -> QIcon:
    """Draw it in the colour of `widget`'s text, at its pixel ratio."""
    icon, ratio = QIcon(), widget.devicePixelRatioF()
    side = round(size * ratio)
    shape = _icon_shape(name, side)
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


class IconButton(QToolButton):
    """A button whose icon is drawn again whenever the colours or the screen change."""

    def __init__(self, icon: str, name: str) -> None:
        super().__init__(autoRaise=True)
        self.setIconSize(QSize(ICON_SIZE, ICON_SIZE))
        self.present(icon, name)

    def present(self, icon: str, name: str) -> None:
        self._icon = icon
        self.setText(name)
        self.setToolTip(name)
        self._draw_icon()

    def set_side(self, side: int) -> None:
        self.setIconSize(QSize(side, side))
        self._draw_icon()

    def event(self, event: QEvent) -> bool:
        if changes_look(event):
            self._draw_icon()
        return super().event(event)

    def _draw_icon(self) -> None:
        self.setIcon(line_icon(self._icon, self, size=self.iconSize().width()))


def changes_look(event: QEvent) -> bool:
    """Whether a widget must draw again what it has drawn into pixmaps."""
    return event.type() in (QEvent.Type.PaletteChange, QEvent.Type.DevicePixelRatioChange)


def application_icon() -> QIcon:
    icon, svg = QIcon(), read_svg(RESOURCES / "icons" / "kapall.svg")
    for side in (32, 64, 256):
        icon.addPixmap(svg_pixmap(svg, side, side))
    return icon
