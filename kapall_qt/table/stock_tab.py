"""A faint row of cards under the stock opens the strip."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QAction, QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolButton

from kapall_qt.game.moves import COLUMNS, STOCK
from kapall_qt.table.play_table import PlayTable

_ICON_WIDTH = 0.4  # of the stock's, which leaves the column's number free


class StockTab(QToolButton):
    """The tab shows once a card has been drawn, since until then there is nothing to remember."""

    def __init__(self, table: PlayTable, action: QAction) -> None:
        super().__init__(table)
        self._table = table
        self.setDefaultAction(action)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        table.redrawn.connect(self._follow)
        self._follow()

    def paintEvent(self, event: QPaintEvent) -> None:
        height, width = 0.56 * self.height(), _ICON_WIDTH * self.width()
        pitch = min(0.86 * height, width / 3.4)
        card = QRectF((width - 2.8 * pitch) / 2, 0.24 * self.height(), 0.8 * pitch, height)
        is_lit = self.underMouse() or self.isChecked()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(255, 255, 255, 235 if is_lit else 110))
            for each in range(3):
                painter.drawRoundedRect(card.translated(each * pitch, 0), pitch / 6, pitch / 6)

    def _follow(self) -> None:
        controller, layout = self._table.hand.controller, self._table.scene.layout
        position, stock = controller.position, layout.slot(STOCK)
        has_drawn = position.waste or position.turnovers or controller.session.seen_in_stock
        has_cards = bool(has_drawn and position.stock + position.waste)
        self.setVisible(has_cards and self.defaultAction().isEnabled())
        top = stock.y + stock.height
        area = QRectF(stock.x, top, stock.width, layout.slot(COLUMNS[0]).y - top)
        self.setGeometry(area.toRect())
