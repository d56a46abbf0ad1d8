"""Messages along the foot of the table. They never block it, and the cards make room for them."""

import sys
from collections.abc import Callable, Sequence
from enum import Enum
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QAction, QColor, QFont, QKeyEvent, QPainter, QPaintEvent, QPalette, QPen
from PySide6.QtWidgets import (
    QBoxLayout,
    QGroupBox,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QSizePolicy,
    QWidget,
)

from kapall_qt.table.play_table import PlayTable
from kapall_qt.text.language import translate
from kapall_qt.ui.common.labels import enlarge, plain_label, scaled_font

_CARD_MARGIN = 10
_ROOMY_WIDTH = 800
_LEAST_TEXT_SHARE = 0.5  # of a bar's width; with less, the buttons go under the text

INK = QColor("#f4f6f8")
_GOLD, _ON_GOLD, _SLATE = QColor("#ffc531"), QColor("#1b1500"), QColor("#3a424c")


class Notice(Enum):
    """Each kind of message has its colour. Of all but the last, only the most urgent shows."""

    PROBLEM = "#5c1d1b"
    DAMAGE = "#5a2a12"
    SETTINGS = "#5a2f10"
    SAVING = "#57350a"
    FAULT = "#4f1a2a"
    QUESTION = "#17222e"
    NOTE = "#1b2027"
    SLIP = "#18232b"
    ADVICE = "#161b21"
    NUDGE = "#1a222b"
    FINISH = "#123524"
    OFFER = "#1a2a22"
    WELCOME = "#1a2a23"
    CENTRE = "#12171d"  # a card in the middle of the table


class Button(NamedTuple):
    text: str
    act: Callable[[], object]

    @classmethod
    def of(cls, action: QAction, text: str = "") -> "Button":
        return cls(text or action.iconText(), action.trigger)


class Message(NamedTuple):
    text: str
    buttons: Sequence[Button] = ()
    title: str = ""
    closable: bool = True
    markup: str = ""  # the text as rich text, to be shown in its place

    @property
    def spoken(self) -> str:
        lines = f"{self.title}\n{self.text}".strip().replace("  ·  ", ", ").splitlines()
        return " ".join(line if line[-1] in ".!?…" else f"{line}." for line in lines)


class Banner(QGroupBox):
    def __init__(
        self, table: QWidget, kind: Notice, message: Message, font: QFont, close: Callable[[], None]
    ) -> None:
        super().__init__(table)
        self.message, self._kind = message, kind
        self.setAccessibleName(message.title)
        self.setFont(font)
        self.setContentsMargins(0, 0, 0, 0)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent, kind is not Notice.CENTRE)
        self._label = self._light(plain_label(message.text, wrap=True))
        if message.markup:
            self._label.setTextFormat(Qt.TextFormat.RichText)
            self._label.setText(message.markup)
        self.buttons = [
            BannerButton(self, *choice, leads=not index)
            for index, choice in enumerate(message.buttons)
        ]
        if message.closable and kind is not Notice.CENTRE:
            self.buttons.append(BannerButton(self, "", close))
            self.buttons[-1].setAccessibleName(translate("Banner", "Close"))
        self._gap = round(0.45 * self.fontMetrics().height())
        self._row = QHBoxLayout()
        self._row.setSpacing(self._gap)
        for button in self.buttons:
            self._row.addWidget(button)
        self._box = QBoxLayout(QBoxLayout.Direction.TopToBottom, self)
        self._box.setSpacing(self._gap)
        if kind is Notice.CENTRE:
            self._lay_out_as_card()
        else:
            self._box.addWidget(self._label, 1)
            self._box.addLayout(self._row)

    def reword(self, message: Message) -> None:
        """Change only the text, so that a button keeps its focus."""
        self.message = message
        self._label.setText(message.text)

    def fit_within(self, width: int) -> None:
        metrics, gap = self._label.fontMetrics(), self._gap
        text = metrics.size(0, self.message.text).width() + 2
        buttons = self._fit_buttons(width - 4 * gap)
        if self._kind is Notice.CENTRE:
            width = min(max(max(text, buttons) + 8 * gap, self._box.minimumSize().width()), width)
        else:
            side = max((width - text - buttons - 3 * gap) // 2, 2 * gap)
            room = width - 2 * side - buttons
            in_one_row = room >= min(text, _LEAST_TEXT_SHARE * width)
            directions = QBoxLayout.Direction
            self._box.setDirection(directions.LeftToRight if in_one_row else directions.TopToBottom)
            self._box.setContentsMargins(side, gap, side, gap)
        self.resize(
            width, max(self._box.totalHeightForWidth(width), self._box.minimumSize().height())
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        colour, edge = QColor(self._kind.value), QColor(255, 255, 255, 46)
        with QPainter(self) as painter:
            if self._kind is Notice.CENTRE:
                colour.setAlpha(238)
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(edge)
                painter.setBrush(colour)
                outline = QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
                painter.drawRoundedRect(outline, 1.6 * self._gap, 1.6 * self._gap)
            else:
                painter.fillRect(self.rect(), colour)
                painter.fillRect(0, 0, self.width(), 1, edge)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focused = next((button for button in self.buttons if button.hasFocus()), None)
        if focused and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            focused.click()
        else:
            event.ignore()

    def _fit_buttons(self, width: int) -> int:
        """Give the buttons the largest text that fits `width`, and return what they take."""
        for scale in (1, 0.9, 0.8, 0.7):
            for button in self.buttons:
                button.setFont(scaled_font(scale, bold=button.leads, of=self))
            needed = (
                sum(button.sizeHint().width() + self._gap for button in self.buttons) - self._gap
            )
            if needed <= width:
                break
        return max(needed, 0)

    def _light(self, label: QLabel) -> QLabel:
        palette = label.palette()
        palette.setColor(QPalette.ColorRole.WindowText, INK)
        label.setPalette(palette)
        label.setFont(self.font())
        return label

    def _lay_out_as_card(self) -> None:
        gap = self._gap
        self._box.setContentsMargins(4 * gap, 2 * gap, 4 * gap, 3 * gap)
        for label in (enlarge(self._light(plain_label(self.message.title)), 2), self._label):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            self._box.addWidget(label)
        self._box.addSpacing(gap)
        self._box.addLayout(self._row)
        self._row.setAlignment(Qt.AlignmentFlag.AlignCenter)


class Banners(QObject):
    """One bar shows at a time. The others wait, and show when it has gone."""

    hidden = Signal(object)  # a Notice whose message is gone for good

    def __init__(self, table: PlayTable) -> None:
        super().__init__(table)
        self._table = table
        self.shown: dict[Notice, Banner] = {}
        self._wordings: dict[Notice, Callable[[], Message]] = {}
        self._scale = 1.0
        table.floor_moved.connect(self._arrange)

    @property
    def bar(self) -> Notice | None:
        return next((s for s in Notice if s in self._wordings and s is not Notice.CENTRE), None)

    def show(self, kind: Notice, wording: Callable[[], Message]) -> None:
        """`wording` is called again when the language changes."""
        self._wordings[kind] = wording
        self._remove(kind)
        self._update()

    def reword(self, kind: Notice) -> None:
        if banner := self.shown.get(kind):
            banner.reword(self._wordings[kind]())
            self._arrange()

    def hide(self, *kinds: Notice) -> None:
        if gone := [kind for kind in kinds if self._wordings.pop(kind, None)]:
            self._update()
        for kind in gone:
            self.hidden.emit(kind)

    def rebuild(self, scale: float) -> None:
        """Make the banners again, in the present language and size of text."""
        self._scale = scale
        for kind, banner in list(self.shown.items()):
            had_focus = any(button.hasFocus() for button in banner.buttons)
            for button in self._build(kind).buttons[:had_focus]:
                button.setFocus()
        self._arrange()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._arrange()
        return False

    def _update(self) -> None:
        due = [kind for kind in self._wordings if kind in (self.bar, Notice.CENTRE)]
        for kind in self.shown.keys() - due:
            self._remove(kind)
        new = {kind: self._build(kind) for kind in due if kind not in self.shown}
        self._arrange()
        for kind, banner in new.items():
            if kind is Notice.CENTRE:
                banner.buttons[0].setFocus()
            # The pane speaks advice, and Orca reads a card by itself as the focus enters it.
            if kind is not Notice.ADVICE and (kind is not Notice.CENTRE or sys.platform != "linux"):
                self._table.announce(banner.message.spoken)

    def _build(self, kind: Notice) -> Banner:
        self._remove(kind)
        self._table.installEventFilter(self)
        message = self._wordings[kind]()
        is_large = kind is Notice.CENTRE and self._table.width() >= _ROOMY_WIDTH
        font = scaled_font(self._scale * (1.2 if is_large else 1))
        self.shown[kind] = Banner(self._table, kind, message, font, lambda: self.hide(kind))
        return self.shown[kind]

    def _remove(self, kind: Notice) -> None:
        if banner := self.shown.pop(kind, None):
            if any(button.hasFocus() for button in banner.buttons):
                self._table.setFocus()
            banner.hide()
            banner.deleteLater()

    def _arrange(self) -> None:
        width, height, foot = self._table.width(), self._table.floor, 0
        if bar := self.bar and self.shown.get(self.bar):
            bar.fit_within(width)
            foot = bar.height()
            bar.move(0, height - foot)
        if card := self.shown.get(Notice.CENTRE):
            card.fit_within(width - 2 * _CARD_MARGIN)
            card.move((width - card.width()) // 2, (height - foot - card.height()) // 2)
        for banner in self.shown.values():
            banner.show()
        self._table.keep_clear(banner=foot)


class BannerButton(QPushButton):
    """Without text, it is the cross that closes the banner.

    It paints itself, since a style sheet takes most of a frame to apply.
    """

    def __init__(
        self, banner: QWidget, text: str, act: Callable[[], object], *, leads: bool = False
    ) -> None:
        super().__init__(text, banner)
        self.leads = leads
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
