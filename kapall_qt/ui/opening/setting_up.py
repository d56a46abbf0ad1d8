"""The page on which a position is set up, one card at a time."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QPushButton, QToolButton, QWidget

from kapall_qt.game.cards import Card
from kapall_qt.game.draft import PILES_IN_TURN, Draft, Fault
from kapall_qt.game.moves import COLUMNS, FOUNDATIONS, WASTE, Area, Pile
from kapall_qt.table.look import Deck
from kapall_qt.table.spoken import announce
from kapall_qt.text.language import language_locale, translate
from kapall_qt.text.wording import card_name, sentence_case, the_card
from kapall_qt.ui.common.card_picker import CardPicker
from kapall_qt.ui.common.labels import plain_label

Key = Qt.Key
_PILE_STEPS: dict[int, int] = {Key.Key_Left: -1, Key.Key_Right: 1}
_DEPTH_STEPS: dict[int, int] = {Key.Key_Minus: -1, Key.Key_Up: -1, Key.Key_Plus: 1, Key.Key_Down: 1}


class SettingUpPage(QWidget):
    """Each card goes to the next column that has none, until the player chooses a pile."""

    changed = Signal()

    def __init__(self, deck: Deck) -> None:
        super().__init__()
        self.draft, self.pile = Draft(), COLUMNS[0]
        self._advances = True
        self._earlier: list[tuple[Draft, Pile, bool]] = []
        self.picker = CardPicker(deck, self._why_not)
        self.fewer, self.more = QToolButton(), QToolButton()
        self.fewer.setText("−")
        self.more.setText("+")
        self.fewer.setAccessibleName(translate("SetUp", "One card fewer face down"))
        self.more.setAccessibleName(translate("SetUp", "One card more face down"))
        self.face_down = plain_label()
        self.undo_button = QPushButton(translate("Action", "&Undo"), autoDefault=False)
        how = translate(
            "SetUp",
            "Point at a card or type it. Choose another pile on the table, or with ← and →; "
            "− and + change its face-down cards.",
        )
        self.how = plain_label(how, wrap=True, quiet=True)
        self.picker.entry.setAccessibleDescription(how)
        depths, grid = QHBoxLayout(), QGridLayout(self)
        for widget in (self.face_down, self.fewer, self.more):
            depths.addWidget(widget, int(widget is self.face_down))
        grid.addWidget(self.picker, 0, 0, 4, 1)
        grid.addWidget(self.how, 0, 1)
        grid.addLayout(depths, 2, 1)
        grid.addWidget(self.undo_button, 3, 1)
        grid.setRowStretch(1, 1)
        grid.setColumnStretch(1, 1)
        grid.setHorizontalSpacing(18)
        for button in (self.fewer, self.more, self.undo_button):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A click leaves the keys to the entry.
        self.setFocusProxy(self.picker)
        self.picker.chosen.connect(self._place)
        self.fewer.clicked.connect(lambda: self._change_depth(-1))
        self.more.clicked.connect(lambda: self._change_depth(1))
        self.undo_button.clicked.connect(self._undo)
        self._show()

    def fault_text(self) -> str:
        draft = self.draft
        match draft.fault():
            case Fault.NO_TOP_CARD:
                numbers = [str(pile.number + 1) for pile in draft.unfinished_columns()]
                text = translate("SetUp", "Columns still without a face-up card: {columns}.")
                return text.format(columns=language_locale().createSeparatedList(numbers))
            case Fault.STOCK_TOO_LARGE:
                return translate(
                    "SetUp",
                    "That leaves {count} cards for the stock and the waste, which hold at most 24. "
                    "Some are missing from the columns or the foundations.",
                ).format(count=draft.talon_size)
            case Fault.TOO_MANY_FACE_DOWN:
                return translate(
                    "Error", "At most 6 cards lie face down in a column, and 21 in all."
                )
        return ""

    def choose(self, pile: Pile) -> None:
        self.pile = FOUNDATIONS[0] if pile.area is Area.FOUNDATION else pile
        self._advances = False
        self._show(speaks=True)
        self.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if event.matches(QKeySequence.StandardKey.Undo) or key == Key.Key_Backspace:
            self._undo()
        elif key in _PILE_STEPS:
            index = PILES_IN_TURN.index(self.pile) + _PILE_STEPS[key]
            self.choose(PILES_IN_TURN[index % len(PILES_IN_TURN)])
        elif key in _DEPTH_STEPS:
            self._change_depth(_DEPTH_STEPS[key])
        else:
            event.ignore()

    def _place(self, card: Card) -> None:
        self._adopt(self.draft.placed(card, self.pile))
        if self._advances:
            self.pile = next(iter(self.draft.unfinished_columns()), self.pile)
        self._show(speaks=True, news=f"{sentence_case(card_name(card))}. ")

    def _change_depth(self, change: int) -> None:
        if draft := self.draft.with_face_down(self.pile, change):
            self._adopt(draft)
            self._show()
            announce(self, self.face_down.text())

    def _adopt(self, draft: Draft) -> None:
        self._earlier.append((self.draft, self.pile, self._advances))
        self.draft = draft

    def _undo(self) -> None:
        if self._earlier:
            self.draft, self.pile, self._advances = self._earlier.pop()
            self._show(speaks=True)

    def _show(self, *, speaks: bool = False, news: str = "") -> None:
        draft, pile = self.draft, self.pile
        self.picker.offer(draft.cards_for(pile), self._prompt())
        count = len(draft.columns[pile.number].down) if pile.area is Area.COLUMN else 0
        self.face_down.setText(translate("Spoken", "%n card(s) face down", "", count))
        self.face_down.setEnabled(pile.area is Area.COLUMN)
        self.fewer.setEnabled(draft.with_face_down(pile, -1) is not None)
        self.more.setEnabled(draft.with_face_down(pile, 1) is not None)
        self.undo_button.setEnabled(bool(self._earlier))
        self.changed.emit()
        if speaks:
            announce(self, news + self.picker.prompt.text())

    def _prompt(self) -> str:
        pile = self.pile
        if pile.area is Area.FOUNDATION:
            return translate("SetUp", "Foundations: name the top card of each.")
        if pile == WASTE:
            return translate("SetUp", "Waste: name its cards from the bottom up.")
        if pile.area is Area.STOCK:
            return translate("SetUp", "Stock: name the cards that you know, in drawing order.")
        if up := self.draft.columns[pile.number].up:
            text = translate("SetUp", "Column {column}: is there a card that covers {card}?")
            return text.format(column=pile.number + 1, card=the_card(up[-1]))
        text = translate("SetUp", "Column {column}: which is its first face-up card?")
        return text.format(column=pile.number + 1)

    def _why_not(self, card: Card) -> str:
        if card not in self.draft.unplaced():
            text = translate("SetUp", "{card} has been placed already.")
        elif not self.draft.placed(card, self.pile).is_possible:
            text = translate("SetUp", "{card} is one too many: take a face-down card away first.")
        elif self.pile.area is Area.FOUNDATION:
            text = translate("SetUp", "{card} cannot be there, since a lower one lies elsewhere.")
        else:
            text = translate("SetUp", "{card} does not go on this column’s last card.")
        return text.format(card=sentence_case(card_name(card)))
