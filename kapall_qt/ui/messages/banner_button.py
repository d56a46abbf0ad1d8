"""A banner's button. It paints itself, since a style sheet takes most of a frame to apply."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

INK = QColor("#f4f6f8")
_GOLD, _ON_GOLD, _SLATE = QColor("#ffc531"), QColor("#1b1500"), QColor("#3a424c")


class BannerButton(QPushButton):
    """Without text, it is the cross that closes the banner."""

    def __init__(
        self, banner: QWidget, text: str, act: Callable[[], object], *, leads: bool = False
    ) -> None:
        super().__init__(text, banner)
        self.leads = leads
        font = banner.font()
        font.setBold(leads)
        self.setFont(font)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(
            QSizePolicy.Policy.Minimum if text else QSizePolicy.Policy.Fixed,
            QSizePolicy.Policy.Fixed,
        )
        self.clicked.connect(lambda: act())

    def sizeHint(self) -> QSize:
        metrics = self.fontMetrics()
        height = round(1.85 * metrics.height())
        return QSize(metrics.horizontalAdvance(self.text()) + height, height)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        area, radius = QRectF(self.rect()).adjusted(1, 1, -1, -1), self.height() / 4
        fill = _GOLD if self.leads else _SLATE
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(INK, 2) if self.hasFocus() else Qt.PenStyle.NoPen)
            if self.text() or self.underMouse():
                painter.setBrush(fill.lighter(118) if self.underMouse() else fill)
            painter.drawRoundedRect(area, radius, radius)
            painter.setPen(QPen(_ON_GOLD if self.leads else INK, self.height() / 20))
            painter.drawText(area, Qt.AlignmentFlag.AlignCenter, self.text())
            if not self.text():
                arm = self.height() / 7
                for reach in (QPointF(arm, arm), QPointF(arm, -arm)):
                    painter.drawLine(area.center() - reach, area.center() + reach)
