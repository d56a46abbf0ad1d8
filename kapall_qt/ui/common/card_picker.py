"""Naming a card, by pointing at it or by typing its short name."""

from collections.abc import Callable, Collection

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QKeySequence, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QSizePolicy, QVBoxLayout, QWidget

from kapall_qt.game.cards import DECK, KING, Card, Suit
from kapall_qt.table.art import small_card
from kapall_qt.table.look import Deck
from kapall_qt.table.marks import GOLD
from kapall_qt.table.spoken import announce
from kapall_qt.text.cards import is_start_of_card, typed_card
from kapall_qt.text.language import translate
from kapall_qt.ui.common.labels import plain_label

_CELL_ASPECT = 1.2


class CardGrid(QWidget):
    """Every card keeps its place, so that the hand learns where it is."""

    chosen = Signal(object)  # a Card

    def __init__(self, deck: Deck) -> None:
        super().__init__()
        self.deck = deck
        self.offered: Collection[Card] = ()
        self._pointed: Card | None = None
        self.setMouseTracking(True)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def set_pitch(self, pitch: int) -> None:
        self.setFixedSize(KING * pitch, len(Suit) * round(_CELL_ASPECT * pitch))

    def box_of(self, card: Card) -> QRectF:
        width, height = self.width() // KING, self.height() // len(Suit)
        return QRectF((card.rank - 1) * width + 1, card.suit * height + 1, width - 3, height - 3)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if (card := self._card_at(event.position())) != self._pointed:
            self._pointed = card
            self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self._pointed = None
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (
            card := self._card_at(event.position())
        ) and event.button() == Qt.MouseButton.LeftButton:
            self.chosen.emit(card)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for card in DECK:
                box, is_offered = self.box_of(card), card in self.offered
                if is_offered:
                    size, ratio = box.size().toSize(), self.devicePixelRatioF()
                    painter.drawPixmap(
                        box.topLeft(), small_card(card, self.deck, *size.toTuple(), ratio)
                    )
                is_lit = is_offered and card == self._pointed
                painter.setPen(
                    QPen(QColor(GOLD), 3)
                    if is_lit
                    else QPen(QColor(128, 128, 128, 150 if is_offered else 70))
                )
                painter.drawRoundedRect(box, box.width() / 8, box.width() / 8)

    def _card_at(self, point: QPointF) -> Card | None:
        return next(
            (c for c in self.offered if self.box_of(c).adjusted(-1, -1, 2, 2).contains(point)), None
        )


class _Entry(QLineEdit):
    """The field leaves Undo to its window, and while it is empty, the arrows and signs too."""

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent):
            is_undo = event.matches(QKeySequence.StandardKey.Undo)
            is_idle = not self.text() and not event.text().isalnum()
            if is_undo or (is_idle and event.key() not in (Qt.Key.Key_Tab, Qt.Key.Key_Backtab)):
                event.ignore()
                return False
        return super().event(event)


class CardPicker(QWidget):
    """A typed name counts as soon as it is whole. `why_not` words the refusal of one."""

    chosen = Signal(object)  # a Card

    def __init__(self, deck: Deck, why_not: Callable[[Card], str]) -> None:
        super().__init__()
        self._why_not = why_not
        self.prompt, self.entry, self.grid = plain_label(wrap=True), _Entry(), CardGrid(deck)
        self.entry.setPlaceholderText(translate("Picker", "Or type: 7h"))
        self.entry.setFixedWidth(7 * self.fontMetrics().height())
        self.setFocusProxy(self.entry)
        top_row, column = QHBoxLayout(), QVBoxLayout(self)
        top_row.addWidget(self.prompt, 1)
        top_row.addWidget(self.entry)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(top_row)
        column.addWidget(self.grid, alignment=Qt.AlignmentFlag.AlignHCenter)
        self.grid.chosen.connect(self.chosen)
        self.entry.textEdited.connect(self._read)

    def offer(self, cards: Collection[Card], prompt: str) -> None:
        self.grid.offered = cards
        self.grid.update()
        self.entry.clear()
        self.prompt.setText(prompt)
        self.entry.setAccessibleName(prompt)

    def _read(self, text: str) -> None:
        card = typed_card(text)
        if card and card in self.grid.offered:
            self.chosen.emit(card)
        elif not is_start_of_card(text):
            self.entry.clear()
            how = translate("Picker", "Type a rank and a suit, such as 7h, 10s or qd.")
            self.prompt.setText(self._why_not(card) if card else how)
            announce(self, self.prompt.text())
