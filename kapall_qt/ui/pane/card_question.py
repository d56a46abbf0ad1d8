"""Asking which card came up, when a turn or a draw reaches an unknown one."""

from PySide6.QtCore import QEvent, QObject, QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QVBoxLayout, QWidget

from kapall_qt.control.play import CardQuestion, Play
from kapall_qt.game.cards import KING, Card
from kapall_qt.game.moves import Turn
from kapall_qt.table.play_table import PlayTable
from kapall_qt.table.spoken import announce
from kapall_qt.text.language import translate
from kapall_qt.text.wording import card_name, sentence_case
from kapall_qt.ui.common.card_picker import CardPicker
from kapall_qt.ui.common.labels import scaled_font, text_scale

_GROUND, _INK = QColor("#161b21"), QColor("#f4f6f8")
_LEAST_PITCH = 20  # pixels


class CardQuestionPanel(QWidget):
    """It lies over the foot of the table, so that no card moves for it."""

    def __init__(self, table: PlayTable, play: Play) -> None:
        super().__init__(table)
        self._table, self._play = table, play
        self.picker = CardPicker(table.scene.look.deck, _why_not)
        palette = self.picker.prompt.palette()
        palette.setColor(QPalette.ColorRole.WindowText, _INK)
        self.picker.prompt.setPalette(palette)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        QVBoxLayout(self).addWidget(self.picker)
        self.picker.chosen.connect(play.name)
        table.view.pressed.connect(play.drop_question)
        table.installEventFilter(self)

    def follow(self) -> None:
        if not (question := self._play.question):
            # Orca would take a later clearing for the focus's arrival, and not read the question.
            self.picker.entry.clear()
            if self.picker.entry.hasFocus():
                self._table.setFocus()
            self.hide()
            self._table.mark()
            return
        is_open = self.picker.entry.hasFocus()
        self.picker.grid.deck = self._table.scene.look.deck
        self.picker.offer(self._play.possible_cards, _prompt(question))
        self._table.mark(hint=question.move)
        self._place()
        self.show()
        self.raise_()
        self.picker.setFocus()
        if is_open:
            announce(self, self.picker.prompt.text())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place()
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """No other key reaches the table, so a typed name can never be taken for a move."""
        if event.key() == Qt.Key.Key_Escape:
            self._play.drop_question()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(255, 255, 255, 46))
            painter.setBrush(_GROUND)
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 10, 10)

    def _place(self) -> None:
        table = self._table
        self.setFont(scaled_font(1.1 * text_scale(table.window().size())))
        pitch = min(table.width() // (KING + 1), table.height() // 17)
        self.picker.grid.set_pitch(max(pitch, _LEAST_PITCH))
        width = self.picker.grid.width() + 24
        self.resize(width, self.heightForWidth(width))
        self.move((table.width() - width) // 2, max(table.height() - self.height() - 8, 0))


def _prompt(question: CardQuestion) -> str:
    move, wanted, named = question
    if isinstance(move, Turn):
        text = translate("Picker", "Which card came up in column {column}?")
        return text.format(column=move.column + 1)
    if wanted == 1:
        return translate("Picker", "Which card did you draw?")
    if len(named) == wanted - 1:
        return translate("Picker", "And which card lies on top?")
    if named:
        return translate("Picker", "Which card lies on that one?")
    return translate("Picker", "Which of the cards that you drew lies lowest?")


def _why_not(card: Card) -> str:
    text = translate("Picker", "{card} has been seen already. Which card is it?")
    return text.format(card=sentence_case(card_name(card)))
