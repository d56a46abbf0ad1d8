"""The line of words under a table that has no banners, as in a review or a lesson."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QResizeEvent, QTextDocument
from PySide6.QtWidgets import QLabel, QSizePolicy

from kapall_qt.ui.common.labels import fitting_font, scaled_font
from kapall_qt.ui.messages.banners import INK, BannerButton, Button, Message, Notice

_FLAGS = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap


class Caption(QLabel):
    """It keeps its height, so that the cards keep their size."""

    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self._scale = 1.0
        self._accent: QColor | None = None
        self._offer: Button | None = None
        self._markup = ""
        self.button = BannerButton(self, "", lambda: self._offer and self._offer.act(), leads=True)
        self.button.hide()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def set_scale(self, scale: float) -> None:
        self._scale = scale
        self.setFixedHeight(round(3.7 * QFontMetrics(scaled_font(scale)).lineSpacing()))
        self.button.setFont(scaled_font(0.9 * scale, bold=True))
        self._place_button()

    def say(self, message: Message, accent: QColor | None = None) -> None:
        """It has room for one button."""
        offer = message.buttons[0] if message.buttons else None
        self._accent, self._offer, self._markup = accent, offer, message.markup
        self.setText(message.text)
        self.button.setText(offer.text if offer else "")
        self.button.setVisible(offer is not None)
        self._place_button()
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_button()

    def _place_button(self) -> None:
        size = self.button.sizeHint()
        left = self.width() - size.width() - self.height() // 7
        self.button.setGeometry(left, (self.height() - size.height()) // 2, *size.toTuple())

    def paintEvent(self, event: QPaintEvent) -> None:
        edge = self.height() // 10
        room = self.rect().adjusted(3 * edge, 2, -2 * edge, -2)
        if self._offer:
            room.setRight(self.button.x() - edge)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(Notice.ADVICE.value))
            if self._accent:
                painter.fillRect(0, 0, edge, self.height(), self._accent)
            painter.setFont(fitting_font(self.text(), room.size(), self._scale))
            painter.setPen(INK)
            if self._markup:
                text = QTextDocument(defaultFont=painter.font(), documentMargin=0)
                text.setHtml(f'<span style="color: {INK.name()}">{self._markup}</span>')
                text.setTextWidth(room.width())
                painter.translate(room.left(), round((self.height() - text.size().height()) / 2))
                text.drawContents(painter)
            else:
                painter.drawText(room, _FLAGS, self.text())
