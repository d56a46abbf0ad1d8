"""A note or a notice of trouble, at the foot of a page that covers the game's own banners."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeySequence, QPainter, QPaintEvent, QShortcut
from PySide6.QtWidgets import QHBoxLayout, QWidget

from kapall_qt.table.spoken import announce
from kapall_qt.text.language import translate
from kapall_qt.ui.common.labels import light_label
from kapall_qt.ui.common.pages import Pages
from kapall_qt.ui.messages.banners import BannerButton, Message, Notice, paint_foot


class PageNote(QWidget):
    def __init__(self, pages: Pages) -> None:
        super().__init__(pages)
        self._pages, self._kind = pages, Notice.NOTE
        self.label, self.cross = light_label(wrap=True), BannerButton(self, "", self.hide)
        row = QHBoxLayout(self)
        row.addWidget(self.label, 1)
        row.addWidget(self.cross)
        QShortcut(QKeySequence.StandardKey.Cancel, self, self.hide)  # as with a banner
        self.hide()
        pages.changing.connect(self.hide)
        pages.installEventFilter(self)

    def say(self, kind: Notice, message: Message) -> None:
        self._kind = kind
        self.label.setText(message.text)
        self.cross.setAccessibleName(translate("Banner", "Close"))
        self._place()
        self.raise_()
        self.show()
        self.update()
        announce(self._pages, message.spoken)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_foot(painter, self.rect(), self._kind.value)

    def _place(self) -> None:
        width = self._pages.width()
        height = self.heightForWidth(width)
        self.setGeometry(0, self._pages.height() - height, width, height)
