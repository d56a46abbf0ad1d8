"""The words that go with a page's table, as in a review or a puzzle, and at most one button."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from kapall_qt.ui.common.labels import fitting_font, light_label, scaled_font
from kapall_qt.ui.messages.banners import BannerButton, Button, Message, Notice

_LINES_BELOW = 4.2


class Caption(QWidget):
    """Below the table it keeps its height, so that the cards keep their size."""

    def __init__(self) -> None:
        super().__init__()
        self._message, self._scale, self._is_below = Message(""), 1.0, True
        self._accent: QColor | None = None
        self.label = light_label(wrap=True)
        self.label.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.button = BannerButton(self, "", lambda: self._offer and self._offer.act(), leads=True)
        self.button.hide()
        self._box = QBoxLayout(QBoxLayout.Direction.LeftToRight, self)
        self._box.addWidget(self.label, 1)
        self._box.addWidget(self.button)

    @staticmethod
    def height_below(scale: float) -> int:
        return round(_LINES_BELOW * QFontMetrics(scaled_font(scale)).lineSpacing())

    @property
    def _offer(self) -> Button | None:
        return next(iter(self._message.buttons), None)

    def text(self) -> str:
        return self._message.text

    def fit(self, scale: float, *, is_below: bool) -> None:
        self._scale, self._is_below = scale, is_below
        gap, directions = QFontMetrics(scaled_font(scale)).height() // 2, QBoxLayout.Direction
        self._box.setDirection(directions.LeftToRight if is_below else directions.TopToBottom)
        edge = 2 if is_below else gap
        self._box.setContentsMargins(2 * gap, edge, gap, edge)
        self.button.setFont(scaled_font(0.9 * scale, bold=True))
        self._fit_text()

    def say(self, message: Message, accent: QColor | None = None) -> None:
        self._message, self._accent = message, accent
        formats = Qt.TextFormat
        self.label.setTextFormat(formats.RichText if message.markup else formats.PlainText)
        self.label.setText(message.markup or message.text)
        self.button.setText(self._offer.text if self._offer else "")
        self.button.setVisible(self._offer is not None)
        self._fit_text()
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_text()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(Notice.ADVICE.value))
            if self._accent:
                edge = self._box.contentsMargins().left() // 3
                painter.fillRect(0, 0, edge, self.height(), self._accent)

    def _fit_text(self) -> None:
        font = scaled_font(self._scale)
        if self._is_below:
            button = self.button.sizeHint().width() + self._box.spacing() if self._offer else 0
            room = self.size().shrunkBy(self._box.contentsMargins()) - QSize(button, 2)
            font = fitting_font(self.text(), room, self._scale)
        self.label.setFont(font)
