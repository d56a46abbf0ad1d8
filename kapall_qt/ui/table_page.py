"""A page with a table to play on, a caption, and a column at the side for all else."""

from collections.abc import Iterator

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFontMetrics, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QPushButton, QScrollArea, QVBoxLayout, QWidget

from kapall_qt.control.parts import Parts
from kapall_qt.control.quiz import Quiz
from kapall_qt.table.layout import Layout
from kapall_qt.text.language import translate
from kapall_qt.ui.common.labels import scaled_font, text_scale
from kapall_qt.ui.common.pages import Page, Pages
from kapall_qt.ui.messages.caption import Caption
from kapall_qt.ui.pane.commands import retranslate
from kapall_qt.ui.pane.pane import PlayingPane

_LARGEST_SIDE = 0.46  # of the page's width
_LEAST_SHARE = 0.97  # of the cards' size, which a caption below them must leave
# These are in lines of text.
_SIDE, _WIDE_CAPTION, _ROOMY_HEIGHT = 19, 28, 28


class _Side(QScrollArea):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # The arrows are the page's. Tab scrolls to what it reaches.


class TablePage(Page):
    """The cards are as large as the window allows, and only the window's size changes them.

    A subclass puts a heading into `side` first, and then whatever else it has.
    """

    def __init__(self, pages: Pages, parts: Parts, name: str, quiz: Quiz) -> None:
        super().__init__(pages, parts, name)
        self.quiz, self._laid_out_for = quiz, QSize()
        self.pane = PlayingPane(self, quiz.controller, quiz.adviser, parts.preferences)
        self.commands = self.pane.commands
        retranslate(self.pane.commands)
        self.table, self.caption = self.pane.table, Caption()
        self.table.setParent(self)
        self.table.view.felt_area = pages
        self.table.setAccessibleName(translate("Spoken", "Card table"))
        self._area = _Side(self, widgetResizable=True)
        self._area.setFrameShape(QFrame.Shape.NoFrame)
        self._area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._area.setWidget(column := QWidget())
        self.side = QVBoxLayout(column)
        self.caption.setParent(self)

    def add_button(self, text: str = "") -> QPushButton:
        button = QPushButton(text)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A click leaves the keys where they were.
        self.side.addWidget(button)
        return button

    def set_scale(self, scale: float, *, is_roomy: bool) -> None:
        """Size and place the page's own parts. Its words grow with the window."""

    def prepare(self) -> Iterator[None]:
        self._lay_out()
        yield
        self.table.start_speaking()
        yield
        yield from self.table.view.prepare(self.table.size())

    def leave(self) -> None:
        self.quiz.close()
        self.pane.close()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def _lay_out(self) -> None:
        if self.size() == self._laid_out_for:
            return
        self._laid_out_for = self.size()
        scale = text_scale(self.window().size())
        line, height = QFontMetrics(scaled_font(scale)).height(), self.height()
        is_roomy = height >= _ROOMY_HEIGHT * line
        self._area.setFont(scaled_font(scale))
        self.side.setContentsMargins(*[round(0.6 * line) if is_roomy else 4] * 4)
        width = self.width() - min(_SIDE * line, round(_LARGEST_SIDE * self.width()))
        foot = Caption.height_below(1.15 * scale)
        full, lessened = (Layout(width, each).card_width for each in (height, height - foot))
        is_below = width >= _WIDE_CAPTION * line and lessened >= _LEAST_SHARE * full
        self._area.setGeometry(width, 0, self.width() - width, height)
        self.table.setGeometry(0, 0, width, height - foot * is_below)
        self.caption.fit(1.15 * scale if is_below else scale, is_below=is_below)
        # Room to spare keeps what lies under the caption from moving with each sentence.
        self.caption.label.setMinimumHeight(0 if is_below or not is_roomy else 4 * line)
        self.side.removeWidget(self.caption)
        if is_below:
            self.caption.setParent(self)
            self.caption.setGeometry(0, height - foot, width, foot)
        else:
            self.side.insertWidget(int(is_roomy), self.caption)
        self.caption.show()
        self.set_scale(scale, is_roomy=is_roomy)
        QWidget.setTabOrder(self.table, self.caption.label)
        QWidget.setTabOrder(self.caption.label, self.caption.button)
