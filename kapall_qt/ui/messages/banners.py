"""Messages that float over the table and never block it."""

from collections.abc import Callable, Sequence
from enum import Enum
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from kapall_qt.text.language import translate
from kapall_qt.ui.common.icons import line_icon
from kapall_qt.ui.common.labels import enlarge, plain_label

_MARGIN = 10
_STYLE = """
QLabel { color: #f4f6f8; }
QPushButton { color: #f4f6f8; background: #3a424c; border: 2px solid transparent;
              border-radius: 7px; padding: 4px 11px; outline: none; }
QPushButton:hover { background: #4b5560; }
QPushButton:focus { border-color: #ffffff; }
QPushButton[leads="true"] { color: #1b1500; background: #ffc531; font-weight: bold; }
QPushButton[leads="true"]:hover { background: #ffd563; }
QPushButton:flat { background: transparent; padding: 3px; }
"""


class Slot(Enum):
    """One banner at a time in each. All but the last stack upwards from the bottom edge."""

    ADVICE = "#161b21"
    FINISH = "#123524"
    QUESTION = "#17222e"
    PROBLEM = "#5c1d1b"
    DAMAGE = "#5a2a12"
    SAVING = "#57350a"
    CENTRE = "#12171d"


class Choice(NamedTuple):
    text: str
    act: Callable[[], object]


class Message(NamedTuple):
    text: str
    choices: Sequence[Choice] = ()
    title: str = ""
    closable: bool = True


class Banner(QWidget):
    def __init__(
        self, table: QWidget, slot: Slot, message: Message, close: Callable[[], None]
    ) -> None:
        super().__init__(table)
        self.message = message
        self._colour = QColor(slot.value)
        self._colour.setAlpha(238)
        self.setStyleSheet(_STYLE)
        self._label = plain_label(message.text, wrap=True)
        self.buttons = [self._button(choice) for choice in message.choices]
        for button in self.buttons[:1]:
            button.setProperty("leads", True)
        if slot is Slot.CENTRE:
            self._lay_out_as_card()
        else:
            self._lay_out_as_bar(close)

    def fit_within(self, width: int) -> None:
        """As wide as its longest line asks, since Qt would wrap a label far sooner."""
        self._label.setWordWrap(False)
        self._activate_layout()
        natural = self.sizeHint().width()
        self._label.setWordWrap(natural > width)
        self._activate_layout()
        width = min(natural, width)
        self.resize(width, max(self.heightForWidth(width), self.minimumSizeHint().height()))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(255, 255, 255, 46))
            painter.setBrush(self._colour)
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 12, 12)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()  # not for a card that lies beneath

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focused = next((button for button in self.buttons if button.hasFocus()), None)
        if focused and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            focused.click()
        else:
            event.ignore()

    def _activate_layout(self) -> None:
        if layout := self.layout():
            layout.invalidate()
            layout.activate()

    def _button(self, choice: Choice) -> QPushButton:
        button = QPushButton(choice.text)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        button.clicked.connect(lambda: choice.act())
        return button

    def _lay_out_as_bar(self, close: Callable[[], None]) -> None:
        row = QHBoxLayout(self)
        row.setContentsMargins(16, 7, 8 if self.message.closable else 16, 7)
        row.addWidget(self._label, 1)
        row.addSpacing(6)
        if self.message.closable:
            cross = self._button(Choice("", close))
            cross.setFlat(True)
            cross.setIcon(line_icon("close", self, "#c9ced4"))
            cross.setIconSize(QSize(16, 16))
            cross.setAccessibleName(translate("Banner", "Close"))
            self.buttons.append(cross)
        for button in self.buttons:
            row.addWidget(button)

    def _lay_out_as_card(self) -> None:
        column, row = QVBoxLayout(self), QHBoxLayout()
        column.setContentsMargins(30, 20, 30, 20)
        column.setSpacing(10)
        for label in (enlarge(plain_label(self.message.title), 2), self._label):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            column.addWidget(label)
        column.addSpacing(4)
        column.addLayout(row)
        row.addStretch()
        for button in self.buttons:
            row.addWidget(button)
        row.addStretch()


class Banners(QObject):
    def __init__(self, table: QWidget, announce: Callable[[str], None]) -> None:
        super().__init__(table)
        self._table, self._announce = table, announce
        self.shown: dict[Slot, Banner] = {}
        self._wordings: dict[Slot, Callable[[], Message]] = {}

    def show(self, slot: Slot, wording: Callable[[], Message]) -> None:
        """`wording` is called again when the language changes."""
        self.hide(slot)
        self._table.installEventFilter(self)
        message = wording()
        self._wordings[slot] = wording
        self.shown[slot] = banner = Banner(self._table, slot, message, lambda: self.hide(slot))
        banner.show()
        self._arrange()
        if slot is Slot.CENTRE and banner.buttons:
            banner.buttons[0].setFocus()
        self._announce(f"{message.title}\n{message.text}".strip())

    def hide(self, *slots: Slot) -> None:
        for slot in slots:
            if banner := self.shown.pop(slot, None):
                if any(button.hasFocus() for button in banner.buttons):
                    self._table.setFocus()
                banner.hide()
                banner.deleteLater()
                self._arrange()

    def retranslate(self) -> None:
        for slot in list(self.shown):
            self.show(slot, self._wordings[slot])

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._arrange()
        return False

    def _arrange(self) -> None:
        area = self._table.rect()
        bottom = area.height()
        for slot in Slot:
            if banner := self.shown.get(slot):
                banner.fit_within(min(area.width() - 2 * _MARGIN, 980))
                bottom -= banner.height() + _MARGIN
                top = (area.height() - banner.height()) // 2 if slot is Slot.CENTRE else bottom
                banner.move((area.width() - banner.width()) // 2, top)
