"""Messages in the foot of the table. They never block it, move no card and hide no index.

A message that is too long for the foot rises over the bare felt, and where there is none, scrolls.
"""

import sys
from collections.abc import Callable, Sequence
from enum import Enum
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QEvent, QObject, QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QAction,
    QColor,
    QFont,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QPalette,
    QPen,
    QRegion,
)
from PySide6.QtWidgets import (
    QBoxLayout,
    QGroupBox,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QSizePolicy,
    QWidget,
)

from kapall_qt.table.foot import GROUND, LIGHT, Foot
from kapall_qt.table.play_table import PlayTable
from kapall_qt.text.language import translate
from kapall_qt.ui.common.labels import enlarge, plain_label, scaled_font

if TYPE_CHECKING:
    from PySide6.QtWidgets import QScrollArea

_CARD_MARGIN = 10
_ROOMY_WIDTH = 800
_SCALES = (1, 0.85, 0.7)  # of the buttons, as room gets short
_SMALLEST_TEXT = 0.85

INK = QColor(LIGHT)
GOLD, QUIET = QColor("#ffc531"), QColor("#b4bdc8")
_ON_GOLD, _SLATE = QColor("#1b1500"), QColor("#3a424c")
_EDGE = QColor(255, 255, 255, 46)


class Notice(Enum):
    """A kind of message, with its colour. Of all but the last, only the most urgent shows."""

    PROBLEM = "#5c1d1b"
    DAMAGE = "#5a2a12"
    SETTINGS = "#5a2f10"
    SAVING = "#57350a"
    FAULT = "#4f1a2a"
    QUESTION = "#17222e"
    NOTE = "#1b2027"
    SLIP = "#18232b"
    ADVICE = GROUND
    NUDGE = "#1a222b"
    FINISH = "#123524"
    OFFER = "#1a2a22"
    WELCOME = "#1a2a23"
    CENTRE = "#12171d"  # a card in the middle of the table


class Button(NamedTuple):
    text: str
    act: Callable[[], object]
    is_quiet: bool = False  # Only its words show, so that it does not compete with the first.

    @classmethod
    def of(cls, action: QAction, text: str = "", *, is_quiet: bool = False) -> "Button":
        return cls(text or action.iconText(), action.trigger, is_quiet)


class Message(NamedTuple):
    text: str
    buttons: Sequence[Button] = ()
    title: str = ""
    closable: bool = True
    markup: str = ""  # the text as rich text, to be shown in its place

    @property
    def spoken(self) -> str:
        lines = f"{self.title}\n{self.text}".strip().splitlines()
        return " ".join(line if line[-1] in ".!?…" else f"{line}." for line in lines)


def paint_foot(painter: QPainter, area: QRect, ground: str) -> None:
    painter.fillRect(area, QColor(ground))
    painter.fillRect(0, 0, area.width(), 1, _EDGE)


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
        self._content = QWidget(self)
        self._scroller: QScrollArea | None = None
        self._box = QBoxLayout(QBoxLayout.Direction.TopToBottom, self._content)
        self._box.setSpacing(self._gap)
        if kind is Notice.CENTRE:
            self._lay_out_as_card()
        else:
            self._box.addWidget(self._label, 1)
            self._box.addLayout(self._row)

    def fit_as_card(self, room: QSize) -> None:
        around = 8 * self._gap
        for scale in _SCALES:
            if (buttons := self._scale_buttons(scale)) + around <= room.width():
                break
        width = max(max(self._text_width(), buttons) + around, self._box.minimumSize().width())
        width = min(width, room.width())
        self._take_size(width, min(self._height_for(width), room.height()))

    def fit_as_bar(self, table: QSize, foot: Foot, corners: Sequence[int]) -> None:
        """Fill the foot, but for the widest of the `corners` at its right end that can be spared.

        A message that does not fit first rises, then gets smaller, takes the corner, and scrolls.
        """
        width, low, strip = table.width(), foot.height, foot.beside_strip
        high = low + foot.most_rise
        tries = [(1.0, corner, low) for corner in corners]
        tries += [(scale, corner, high) for scale in _SCALES for corner in corners]
        tries += [(scale, 0, high) for scale in _SCALES]
        for scale, corner, allowed in tries:
            self._label.setFont(scaled_font(max(scale, _SMALLEST_TEXT), of=self))
            buttons = self._scale_buttons(scale)
            if not self._lay_out_in_a_row(width, buttons, corner, low):
                self._lay_out_in_two_rows(corner, low, strip)
            if self._box.minimumSize().width() <= width and self._height_for(width) <= allowed:
                break
        self._take_size(width, min(max(self._height_for(width), low), high))
        self.move(0, table.height() - self.height())
        left_open = QRegion(width - corner, self.height() - low + 1, corner, low)
        self.setMask(QRegion(self.rect()) - left_open - QRegion(strip.translated(-self.pos())))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self._kind is Notice.CENTRE:
                colour = QColor(self._kind.value)
                colour.setAlpha(238)
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(_EDGE)
                painter.setBrush(colour)
                outline = QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
                painter.drawRoundedRect(outline, 1.6 * self._gap, 1.6 * self._gap)
            else:
                paint_foot(painter, self.rect(), self._kind.value)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focused = next((button for button in self.buttons if button.hasFocus()), None)
        if focused and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            focused.click()
        else:
            event.ignore()

    def _text_width(self) -> int:
        return self._label.fontMetrics().size(0, self.message.text).width() + 2

    def _height_for(self, width: int) -> int:
        return max(self._box.totalHeightForWidth(width), self._box.minimumSize().height())

    def _lay_out_in_a_row(self, width: int, buttons: int, corner: int, foot: int) -> bool:
        """Return whether the text fits the foot beside the buttons, which take so much width."""
        gap = self._gap
        spare = max(width - corner - buttons - 4 * gap - self._text_width(), 0)
        # The message is in the middle of the table, as far as the corner allows.
        left = min((spare + corner) // 2, spare)
        self._box.setDirection(QBoxLayout.Direction.LeftToRight)
        self._box.setContentsMargins(2 * gap + left, 1, corner + gap + spare - left, 1)
        self._box.setSpacing(gap)
        self._row.setContentsMargins(0, 0, 0, 0)
        self._label.setContentsMargins(0, 0, 0, 0)
        return self._height_for(width) <= foot and self._box.minimumSize().width() <= width

    def _lay_out_in_two_rows(self, corner: int, foot: int, strip: QRect) -> None:
        """The buttons are in the foot, and the text is above them, clear of the `strip`."""
        gap, button = self._gap, max((each.sizeHint().height() for each in self.buttons), default=0)
        edge = max(foot - button, 0) // 2
        self._box.setDirection(QBoxLayout.Direction.TopToBottom)
        self._box.setContentsMargins(2 * gap, gap // 2, gap, 0)
        self._box.setSpacing(0)
        self._row.setContentsMargins(0, edge, corner, edge)
        if len(self.buttons) == 1:  # Alone, a button would stretch across the whole window.
            self._row.setAlignment(Qt.AlignmentFlag.AlignLeft)
        left, right = (0, strip.width()) if strip.x() else (strip.width(), 0)
        self._label.setContentsMargins(left, 2, right, 0)

    def _take_size(self, width: int, height: int) -> None:
        self.resize(width, height)
        if self._height_for(width) > height and not self._scroller:
            self._scroller = _scrolling(self._content, self)
        (self._scroller or self._content).setGeometry(self.rect())

    def _scale_buttons(self, scale: float) -> int:
        """Return the width that the buttons then take."""
        for button in self.buttons:
            button.setFont(scaled_font(scale, bold=button.leads, of=self))
        self._row.invalidate()
        self._box.invalidate()
        return max(sum(each.sizeHint().width() + self._gap for each in self.buttons) - self._gap, 0)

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


def _scrolling(content: QWidget, banner: QWidget) -> "QScrollArea":
    from PySide6.QtWidgets import QScrollArea  # Few messages need it, and it is slow to set up.

    focused = content.focusWidget()
    area = QScrollArea(banner, widgetResizable=True)
    area.setFrameShape(QScrollArea.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setViewport(QWidget())
    area.setWidget(content)
    content.setAutoFillBackground(False)
    area.show()
    if focused:
        focused.setFocus()
    return area


class Banners(QObject):
    """Banners show one at a time. The others wait until it has gone."""

    hidden = Signal(object)  # a Notice whose message is gone for good

    def __init__(self, table: PlayTable) -> None:
        super().__init__(table)
        self._table = table
        self.shown: dict[Notice, Banner] = {}
        self._wordings: dict[Notice, Callable[[], Message]] = {}
        self._scale = 1.0
        self._figures: Sequence[QWidget] = ()
        table.scene.rearranged.connect(self._arrange)
        table.foot.strip_toggled.connect(self._arrange)
        table.redrawn.connect(self._follow_cards)

    @property
    def bar(self) -> Notice | None:
        return next((s for s in Notice if s in self._wordings and s is not Notice.CENTRE), None)

    def leave_showing(self, *figures: QWidget) -> None:
        """Keep bars clear of the `figures` at the foot's right end, or at least of the last."""
        self._figures = figures
        for each in figures:
            each.installEventFilter(self)

    def show(self, kind: Notice, wording: Callable[[], Message]) -> None:
        """`wording` is called again when the language changes."""
        self._wordings[kind] = wording
        self._remove(kind)
        self._update()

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
        if event.type() == QEvent.Type.Move:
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
        message = self._wordings[kind]()
        is_large = kind is Notice.CENTRE and self._table.width() >= _ROOMY_WIDTH
        font = scaled_font(self._scale * (1.2 if is_large else 1))
        self.shown[kind] = Banner(self._table, kind, message, font, lambda: self.hide(kind))
        return self.shown[kind]

    def _remove(self, kind: Notice) -> None:
        if banner := self.shown.pop(kind, None):
            if (focused := banner.focusWidget()) and focused.hasFocus():
                self._table.setFocus()
            banner.hide()
            banner.deleteLater()

    def _follow_cards(self) -> None:
        """A bar that has risen over the felt gives way to a column that grows."""
        foot, bar = self._table.foot, self.bar and self.shown.get(self.bar)
        if bar and bar.height() > foot.height and bar.height() > foot.height + foot.most_rise:
            self._arrange()

    def _arrange(self) -> None:
        table, kind = self._table, self.bar
        width, floor = table.width(), table.view.height()
        if kind and (bar := self.shown.get(kind)):
            corners = [width - each.x() for each in self._figures if each.width()]
            bar.fit_as_bar(table.size(), table.foot, corners)
            floor = bar.y()
            table.foot.note_message(kind.value, bar.height() - table.foot.height)
        else:
            table.foot.note_message()
        if card := self.shown.get(Notice.CENTRE):
            card.fit_as_card(QSize(width - 2 * _CARD_MARGIN, floor))
            card.move((width - card.width()) // 2, (floor - card.height()) // 2)
        for banner in self.shown.values():
            banner.show()


class BannerButton(QPushButton):
    """Without text, it is the cross that closes the banner.

    It paints itself, since a style sheet takes most of a frame to apply.
    """

    def __init__(
        self,
        banner: QWidget,
        text: str,
        act: Callable[[], object],
        is_quiet: bool = False,
        *,
        leads: bool = False,
    ) -> None:
        super().__init__(text, banner)
        self.leads, self.is_quiet = leads, is_quiet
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
        fill, ink = (GOLD, _ON_GOLD) if self.leads else (_SLATE, QUIET if self.is_quiet else INK)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(INK, 2) if self.hasFocus() else Qt.PenStyle.NoPen)
            if (self.text() and not self.is_quiet) or self.underMouse():
                painter.setBrush(fill.lighter(118) if self.underMouse() else fill)
            painter.drawRoundedRect(area, radius, radius)
            painter.setPen(QPen(ink, self.height() / 20))
            painter.drawText(area, Qt.AlignmentFlag.AlignCenter, self.text())
            if not self.text():
                arm = self.height() / 7
                for reach in (QPointF(arm, arm), QPointF(arm, -arm)):
                    painter.drawLine(area.center() - reach, area.center() + reach)
