"""Labels whose text stays text."""

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPalette
from PySide6.QtWidgets import QLabel, QWidget

from kapall_qt.table.foot import LIGHT

_PLAIN_WINDOW = QSize(1120, 760)  # where text has the system's own size
_LARGEST, _SMALLEST = 2.6, 0.7


def plain_label(text: str = "", *, wrap: bool = False, quiet: bool = False) -> QLabel:
    label = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    label.setContentsMargins(0, 2, 0, 0)  # An accent on a capital reaches above the line.
    if quiet:
        label.setForegroundRole(QPalette.ColorRole.PlaceholderText)
    return label


def light_label(ink: QColor | str = LIGHT, *, wrap: bool = False) -> QLabel:
    """Return a label for the dark ground of a message, in either theme."""
    label = plain_label(wrap=wrap)
    palette = label.palette()
    palette.setColor(QPalette.ColorRole.WindowText, QColor(ink))
    label.setPalette(palette)
    return label


def enlarge(label: QLabel, factor: float) -> QLabel:
    font = label.font()
    font.setPointSizeF(font.pointSizeF() * factor)
    font.setBold(True)
    label.setFont(font)
    return label


def text_scale(window: QSize) -> float:
    """Words about the table grow with the window, in steps."""
    room = min(window.width() / _PLAIN_WINDOW.width(), window.height() / _PLAIN_WINDOW.height())
    return round(min(max(room, 1), _LARGEST), 1)


def scaled_font(scale: float, *, bold: bool = False, of: QWidget | None = None) -> QFont:
    """Scale the font `of` a widget, or else the application's."""
    font = of.font() if of else QFont()
    font.setPointSizeF(font.pointSizeF() * scale)
    font.setBold(bold)
    return font


def fitting_font(text: str, room: QSize, scale: float, *, bold: bool = False) -> QFont:
    """Return a font at `scale`, or as much smaller as the wrapped text needs."""
    while scale > _SMALLEST:
        metrics = QFontMetrics(scaled_font(scale, bold=bold))
        needed = metrics.boundingRect(QRect(QPoint(), room), Qt.TextFlag.TextWordWrap, text)
        if needed.height() <= room.height():
            break
        scale -= 0.1
    return scaled_font(scale, bold=bold)
