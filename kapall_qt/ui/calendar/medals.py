"""The medals: their drawings, their words, and a month's progress from one to the next."""

import math
from datetime import date

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QPolygonF,
    QTransform,
)
from PySide6.QtWidgets import QVBoxLayout, QWidget

from kapall_qt.storage.medals import Medal, last_of_month, medal_for, next_medal
from kapall_qt.text.language import translate
from kapall_qt.text.wording import number
from kapall_qt.ui.common.labels import plain_label
from kapall_qt.ui.common.panels import Inks, Panel, faded, inks_of

MEDAL_ASPECT = 1.3  # height to width, with the ribbon

# Each metal has a light, a middle and a dark tone, and then its ribbon's colour.
_COLOURS = {
    Medal.BRONZE: ("#f3bf92", "#c47a3f", "#6f3b16", "#2b8055"),
    Medal.SILVER: ("#ffffff", "#b9c3ce", "#556170", "#2f74b5"),
    Medal.GOLD: ("#fff2ac", "#f0b62a", "#8a5a00", "#c62f35"),
}
_STRIPES = {Medal.BRONZE: (0,), Medal.SILVER: (-0.11, 0.11), Medal.GOLD: (-0.17, 0, 0.17)}
_PETAL = ((0.04, -0.1), (0.45, -0.52), (0.45, -1), (0.04, -0.58))


def medal_name(medal: Medal) -> str:
    return {
        Medal.BRONZE: translate("Calendar", "Bronze medal"),
        Medal.SILVER: translate("Calendar", "Silver medal"),
        Medal.GOLD: translate("Calendar", "Gold medal"),
    }[medal]


def days_won_text(days_won: int, month: date) -> str:
    text = translate("Calendar", "Days won: {won} of {days}.")
    return text.format(won=number(days_won), days=number(last_of_month(month).day))


def _next_medal_text(days_won: int, month: date) -> str:
    if not (medal := next_medal(days_won, month)):
        return translate("Calendar", "Every day is won.")
    left = medal.days_needed(month) - days_won
    return {
        Medal.BRONZE: translate("Calendar", "%Ln more day(s) for bronze.", "", left),
        Medal.SILVER: translate("Calendar", "%Ln more day(s) for silver.", "", left),
        Medal.GOLD: translate("Calendar", "%Ln more day(s) for gold.", "", left),
    }[medal]


def paint_medal(
    painter: QPainter, box: QRectF, medal: Medal, outline: QColor | None = None
) -> None:
    """Fit the medal into `box`. One that is not yet earned is only an `outline`.

    Bronze is round, silver has six sides and gold has rays, so that none needs its colour.
    """
    radius = min(box.width(), box.height() / MEDAL_ASPECT) / 2
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(box.center() + QPointF(0, (MEDAL_ASPECT - 1) * radius))
    painter.scale(radius, radius)
    if outline:
        painter.setPen(QPen(outline, max(0.035, 1.1 / radius), j=Qt.PenJoinStyle.RoundJoin))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawPath(_rim(medal))
        painter.fillPath(_rose(), faded(outline, outline.alpha() // 2))
    else:
        _paint_ribbon(painter, medal)
        _paint_metal(painter, medal)
    painter.restore()


def _paint_ribbon(painter: QPainter, medal: Medal) -> None:
    ribbon, top = QColor(_COLOURS[medal][3]), 1 - 2 * MEDAL_ASPECT
    painter.setPen(Qt.PenStyle.NoPen)
    for side, colour in ((1, ribbon.darker(135)), (-1, ribbon)):
        stripes = [(middle, 0.035, QColor("#fffdf8")) for middle in _STRIPES[medal]]
        for middle, half, ink in ((0, 0.3, colour), *stripes):
            upper, lower = 0.56 * side + middle, middle
            corners = (
                (upper - half, top),
                (upper + half, top),
                (lower + half, -0.6),
                (lower - half, -0.6),
            )
            painter.setBrush(ink)
            painter.drawPolygon(QPolygonF([QPointF(*corner) for corner in corners]))


def _paint_metal(painter: QPainter, medal: Medal) -> None:
    light, middle, dark = map(QColor, _COLOURS[medal][:3])
    for path, towards in ((_rim(medal), 1), (_circle(0.68), -1)):  # The face is sunk into the rim.
        shine = QLinearGradient(-0.7 * towards, -towards, 0.7 * towards, towards)
        shine.setStops([(0, light), (0.55, middle), (1, middle.darker(125))])
        painter.setPen(QPen(faded(dark, 190), 0.035, j=Qt.PenJoinStyle.RoundJoin))
        painter.setBrush(shine)
        painter.drawPath(path)
    painter.fillPath(_rose().translated(0.02, 0.03), light)
    painter.fillPath(_rose(), dark)


def _circle(radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(QPointF(), radius, radius)
    return path


def _rim(medal: Medal) -> QPainterPath:
    if medal is Medal.BRONZE:
        return _circle(0.9)
    radii, path = [0.98] * 6 if medal is Medal.SILVER else [0.98, 0.77] * 12, QPainterPath()
    turns = (math.tau * n / len(radii) for n in range(len(radii)))
    path.addPolygon(
        [QPointF(math.sin(t), math.cos(t)) * r for t, r in zip(turns, radii, strict=True)]
    )
    path.closeSubpath()
    return path


def _rose() -> QPainterPath:
    """Return the eight-petal rose of our cards."""
    path, petal = QPainterPath(), QPolygonF([QPointF(*corner) for corner in _PETAL])
    for angle in range(0, 360, 90):
        for side in (-1, 1):
            path.addPolygon(QTransform().rotate(angle).scale(0.52 * side, 0.52).map(petal))
            path.closeSubpath()
    return path


class MedalIcon(QWidget):
    def __init__(self, medal: Medal | None = None) -> None:
        super().__init__()
        self.medal = medal

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.medal:
            with QPainter(self) as painter:
                paint_medal(painter, QRectF(self.rect()), self.medal)


class _Track(QWidget):
    """The three medals stand over three bars, which the days won fill in turn."""

    def __init__(self) -> None:
        super().__init__()
        self.days_won, self.month = 0, date.min

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 5 * self.fontMetrics().height())

    def sizeHint(self) -> QSize:
        return QSize(0, 7 * self.fontMetrics().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        inks, line, width = inks_of(self), self.fontMetrics().height(), self.width() / len(Medal)
        earlier = 0
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index, medal in enumerate(Medal):
                needed = medal.days_needed(self.month)
                box = QRectF(index * width, 0, width, self.height()).adjusted(2, 0, -2, 0)
                outline = None if self.days_won >= needed else faded(inks.text, 90)
                paint_medal(painter, box.adjusted(3, 0, -3, -2.1 * line), medal, outline)
                bar = QRectF(box.left(), box.bottom() - 1.6 * line, box.width(), 0.4 * line)
                _paint_bar(painter, bar, (self.days_won - earlier) / (needed - earlier), inks)
                painter.setPen(inks.quiet)
                below = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom
                painter.drawText(box, below, number(needed))
                earlier = needed


def _paint_bar(painter: QPainter, bar: QRectF, share: float, inks: Inks) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    for part, ink in ((1, inks.faint), (min(share, 1), inks.green)):
        if part > 0:
            painter.setBrush(ink)
            filled = QRectF(bar.x(), bar.y(), part * bar.width(), bar.height())
            painter.drawRoundedRect(filled, bar.height() / 2, bar.height() / 2)


class MedalPanel(Panel):
    """The panel shows a month's medals. Tab stops at it for screen readers."""

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.heading, self.detail = plain_label(wrap=True), plain_label(wrap=True, quiet=True)
        self._track = _Track()
        column = QVBoxLayout(self)
        column.addStretch()
        for widget in (self.heading, self._track, self.detail):
            column.addWidget(widget)
        column.addStretch()

    def present(self, days_won: int, month: date) -> None:
        medal = medal_for(days_won, month)
        self.heading.setText(
            medal_name(medal) if medal else translate("Calendar", "The month’s medals")
        )
        self.detail.setText(
            f"{days_won_text(days_won, month)}\n{_next_medal_text(days_won, month)}"
        )
        self.setAccessibleName(
            " ".join([f"{self.heading.text()}.", *self.detail.text().splitlines()])
        )
        self._track.days_won, self._track.month = days_won, month
        self._track.update()
