"""A few quiet words over the foot of the table, which go by themselves and move no card."""

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from kapall_qt.table.play_table import PlayTable
from kapall_qt.ui.common.labels import scaled_font, text_scale

SHOWN_MS = 3500
_GROUND, _INK = QColor(18, 22, 26, 225), QColor("#f4f6f8")


class Remark(QWidget):
    def __init__(self, table: PlayTable) -> None:
        super().__init__(table)
        self._table, self.text = table, ""
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._timer = QTimer(self, singleShot=True, interval=SHOWN_MS)
        self._timer.timeout.connect(self.hide)
        table.hand.play.changed.connect(self.hide)
        table.scene.resized.connect(self.hide)

    def say(self, text: str) -> None:
        table, self.text = self._table, text
        self.setFont(scaled_font(1.1 * text_scale(table.window().size())))
        metrics = self.fontMetrics()
        line = metrics.height()
        self.resize(min(metrics.horizontalAdvance(text) + 2 * line, table.width()), 2 * line)
        floor = table.height() - round(table.scene.layout.foot)
        self.move((table.width() - self.width()) // 2, floor - self.height() - line)
        self.show()
        self.raise_()
        self.update()
        self._timer.start()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(_GROUND)
            painter.drawRoundedRect(QRectF(self.rect()), self.height() / 2, self.height() / 2)
            painter.setPen(_INK)
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, self.text)
