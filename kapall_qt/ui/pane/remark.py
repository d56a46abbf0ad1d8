"""A few quiet words just above the columns, where they hide no index. They go by themselves."""

from PySide6.QtCore import QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from kapall_qt.game.moves import COLUMNS
from kapall_qt.table.foot import LIGHT
from kapall_qt.table.play_table import PlayTable
from kapall_qt.ui.common.labels import fitting_font, scaled_font, text_scale

SHOWN_MS = 3500
_GROUND, _INK = QColor(18, 22, 26, 225), QColor(LIGHT)


class Remark(QWidget):
    def __init__(self, table: PlayTable) -> None:
        super().__init__(table)
        self._table, self.text = table, ""
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._timer = QTimer(self, singleShot=True, interval=SHOWN_MS)
        self._timer.timeout.connect(self.hide)
        table.hand.controller.changed.connect(self.hide)
        table.scene.resized.connect(self.hide)

    def say(self, text: str) -> None:
        table, self.text = self._table, text
        scale = 1.1 * text_scale(table.window().size())
        line = QFontMetrics(scaled_font(scale)).height()
        self.setFont(fitting_font(text, QSize(table.width() - 2 * line, line), scale))
        metrics = self.fontMetrics()
        width = min(metrics.horizontalAdvance(text) + 2 * line, table.width())
        self.resize(width, round(1.7 * metrics.height()))
        columns = round(table.scene.layout.slot(COLUMNS[0]).y)
        self.move((table.width() - width) // 2, columns - self.height() - 2)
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
