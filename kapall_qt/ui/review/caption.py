"""The bar under the review's table. It keeps its height, so that the cards keep their size."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from kapall_qt.ui.common.labels import fitting_font, scaled_font
from kapall_qt.ui.messages.banner_button import INK
from kapall_qt.ui.messages.banners import Slot

_FLAGS = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap


class Caption(QLabel):
    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self._scale = 1.0
        self._accent: QColor | None = None
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def set_scale(self, scale: float) -> None:
        self._scale = scale
        self.setFixedHeight(round(3.7 * QFontMetrics(scaled_font(scale)).lineSpacing()))

    def say(self, text: str, accent: QColor | None = None) -> None:
        self._accent = accent
        self.setText(text)

    def paintEvent(self, event: QPaintEvent) -> None:
        edge = self.height() // 10
        room = self.rect().adjusted(3 * edge, 2, -2 * edge, -2)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(Slot.ADVICE.value))
            if self._accent:
                painter.fillRect(0, 0, edge, self.height(), self._accent)
            painter.setFont(fitting_font(self.text(), room.size(), self._scale))
            painter.setPen(INK)
            painter.drawText(room, _FLAGS, self.text())
