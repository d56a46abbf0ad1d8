"""Asking which card came up, when a turn or a draw reaches an unknown one."""

import math
from collections.abc import Iterator
from itertools import product

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QVBoxLayout, QWidget

from kapall_qt.control.game_controller import CardQuestion, GameController
from kapall_qt.game.cards import DECK, KING, Card
from kapall_qt.game.moves import COLUMNS, STOCK, Turn
from kapall_qt.table.foot import GROUND, LIGHT
from kapall_qt.table.layout import Box
from kapall_qt.table.play_table import PlayTable
from kapall_qt.table.spoken import announce
from kapall_qt.text.cards import card_name
from kapall_qt.text.language import translate
from kapall_qt.ui.common.card_picker import CardPicker
from kapall_qt.ui.common.labels import scaled_font, text_scale

_GROUND, _INK = QColor(GROUND), QColor(LIGHT)
_LEAST_PITCH, _MARGIN = 20, 4  # pixels
_SHARES = (1, 0.8, 0.6, 0.4)  # of the largest pitch


class CardQuestionPanel(QWidget):
    """The panel lies over the table where it hides no index, so that no card moves for it."""

    def __init__(self, table: PlayTable, controller: GameController) -> None:
        super().__init__(table)
        self._table, self._controller = table, controller
        self.picker = CardPicker(table.scene.look.deck, _why_not)
        palette = self.picker.prompt.palette()
        palette.setColor(QPalette.ColorRole.WindowText, _INK)
        self.picker.prompt.setPalette(palette)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        QVBoxLayout(self).addWidget(self.picker)
        self.picker.chosen.connect(controller.name)
        table.view.pressed.connect(controller.drop_question)
        table.scene.rearranged.connect(self._place)

    def follow(self) -> None:
        if not (question := self._controller.question):
            # Orca would take a later clearing for the focus's arrival, and not read the question.
            self.picker.entry.clear()
            if self.picker.entry.hasFocus():
                self._table.setFocus()
            self.hide()
            self._table.mark()
            return
        is_open = self.picker.entry.hasFocus()
        self.picker.grid.deck = self._table.scene.look.deck
        self.picker.offer(self._controller.possible_cards, _prompt(question))
        self._table.mark(hint=question.move)
        self._place()
        self.show()
        self.raise_()
        self.picker.setFocus()
        if is_open:
            announce(self, self.picker.prompt.text())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """No other key reaches the table, so a typed name can never be taken for a move."""
        if event.key() == Qt.Key.Key_Escape:
            self._controller.drop_question()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(255, 255, 255, 46))
            painter.setBrush(_GROUND)
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 10, 10)

    def _place(self) -> None:
        """Take the first place that hides nothing needed, or else the one that hides least."""
        self.setFont(scaled_font(1.1 * text_scale(self._table.window().size())))
        needed = self._needed()
        best: tuple[float, int, Box] | None = None
        for pitch, box in self._places():
            hidden = sum(weight * box.overlap(each) for each, weight in needed)
            if best is None or hidden < best[0]:
                best = hidden, pitch, box
            if not hidden:
                break
        assert best
        self.picker.grid.set_pitch(best[1])
        self.setGeometry(QRectF(*best[2]).toRect())

    def _needed(self) -> list[tuple[Box, int]]:
        """Return what should show, with its weight: the indices, and the card in question."""
        scene, question = self._table.scene, self._controller.question
        needed = [(box, 1) for box in scene.layout.indices(scene.position)]
        if question:
            move = question.move
            box = scene.top_box(COLUMNS[move.column] if isinstance(move, Turn) else STOCK)
            needed.append((box._replace(height=box.height / 3), len(DECK)))
        return needed

    def _places(self) -> Iterator[tuple[int, Box]]:
        """Yield each pitch of the grid with each place: on the foot, over it, or on the top row."""
        table, layout = self._table, self._table.scene.layout
        largest = min(table.width() // (KING + 1), table.height() // 17)
        pitches = dict.fromkeys(max(round(largest * share), _LEAST_PITCH) for share in _SHARES)
        index_foot = layout.slot(STOCK).y + table.scene.look.index_size.height * layout.card_height
        prompt, entry = self.picker.prompt, self.picker.entry
        one_line = prompt.fontMetrics().horizontalAdvance(prompt.text()) + entry.width() + 12
        for floor, pitch in product((table.view.height(), table.height(), None), pitches):
            self.picker.grid.set_pitch(pitch)
            width = min(max(self.picker.grid.width(), one_line) + 24, table.width() - 2 * _MARGIN)
            height = self.heightForWidth(width)
            lowest = max((floor or table.height()) - height - _MARGIN, 0)
            top, spare = (
                lowest if floor else min(math.ceil(index_foot), lowest),
                table.width() - width,
            )
            for left in (spare // 2, _MARGIN, spare - _MARGIN):
                yield pitch, Box(left, top, width, height)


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
    text = translate("Picker", "{card:Name} has been seen already. Which card is it?")
    return text.format(card=card_name(card))
