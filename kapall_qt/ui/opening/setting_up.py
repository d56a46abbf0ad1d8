"""The page on which a position is set up, one card at a time."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QComboBox, QGridLayout, QHBoxLayout, QPushButton, QToolButton, QWidget

from kapall_qt.game.cards import Card
from kapall_qt.game.draft import PILES_IN_TURN, Draft, Fault
from kapall_qt.game.moves import COLUMNS, FOUNDATIONS, WASTE, Area, Pile
from kapall_qt.game.position import Position
from kapall_qt.table.look import Deck
from kapall_qt.table.spoken import announce
from kapall_qt.text.cards import card_name, short_name
from kapall_qt.text.language import language_locale, sentence_case, translate
from kapall_qt.ui.common.card_picker import CardPicker
from kapall_qt.ui.common.labels import plain_label

Key = Qt.Key
_PILE_STEPS: dict[int, int] = {Key.Key_Left: -1, Key.Key_Right: 1}
_DEPTH_STEPS: dict[int, int] = {Key.Key_Minus: -1, Key.Key_Plus: 1}
_CARD_STEPS: dict[int, int] = {Key.Key_Up: -1, Key.Key_Down: 1}


class SettingUpPage(QWidget):
    """The page puts each card in the next empty column, until the player chooses a pile."""

    changed = Signal()

    def __init__(self, deck: Deck, draft: Draft, on_table: Position) -> None:
        """`on_table` has only the cards that the player has seen."""
        super().__init__()
        self.draft, self.pile = draft, next(iter(draft.unfinished_columns()), COLUMNS[0])
        self.card: Card | None = None  # what Change and Remove act on
        self._on_table = Draft.of(on_table)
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
        self.cards = QComboBox()
        self.cards.setAccessibleName(translate("SetUp", "The card to change or remove"))
        self.cards.setMinimumContentsLength(3)
        self.change_button = QPushButton(translate("SetUp", "&Change"))
        self.change_button.setCheckable(True)
        self.remove_button = QPushButton(translate("SetUp", "&Remove"))
        self.table_button = QPushButton(translate("SetUp", "From the &table"))
        self.table_button.setToolTip(translate("SetUp", "Edit the position that you are playing"))
        self.afresh_button = QPushButton(translate("SetUp", "Start &afresh"))
        how = translate(
            "SetUp",
            "Point at a card or type it. Choose another pile on the table, or with ← and →; "
            "− and + change its face-down cards. "
            "To mend a card, choose it on the table, or with ↑ and ↓.",
        )
        self.how = plain_label(how, wrap=True, quiet=True)
        self.picker.entry.setAccessibleDescription(how)
        self._lay_out()
        self.setFocusProxy(self.picker)
        self.picker.chosen.connect(self._take)
        self.fewer.clicked.connect(lambda: self._change_depth(-1))
        self.more.clicked.connect(lambda: self._change_depth(1))
        self.cards.activated.connect(self._select)
        self.change_button.clicked.connect(self._ask_for_correction)
        self.remove_button.clicked.connect(self._remove)
        self.undo_button.clicked.connect(self._undo)
        self.table_button.clicked.connect(lambda: self._begin(self._on_table))
        self.afresh_button.clicked.connect(lambda: self._begin(Draft()))
        self._show()

    def _lay_out(self) -> None:
        rows: list[tuple[QWidget, ...]] = [
            (self.face_down, self.fewer, self.more),
            (self.cards, self.change_button, self.remove_button),
            (self.table_button, self.afresh_button),
        ]
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 8, 0, 2)
        grid.addWidget(self.picker, 0, 0, 3 + len(rows), 1)
        # Beside the prompt, the entry would leave it no room in a small window.
        grid.addLayout(top := QHBoxLayout(), 0, 1)
        top.addWidget(self.picker.entry)
        top.addStretch()
        top.addWidget(self.undo_button)
        self.undo_button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        grid.addWidget(self.how, 1, 1)
        for number, widgets in enumerate(rows, 3):
            grid.addLayout(row := QHBoxLayout(), number, 1)
            for widget in widgets:
                row.addWidget(widget, int(not isinstance(widget, QToolButton)))
                if widget is not self.face_down:  # A click leaves the keys to the entry.
                    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
                if isinstance(widget, QPushButton):
                    widget.setAutoDefault(False)
        grid.setRowStretch(2, 1)
        grid.setColumnStretch(1, 1)
        grid.setHorizontalSpacing(12)

    def fault_text(self) -> str:
        draft = self.draft
        match draft.fault():
            case Fault.BROKEN_RUN:
                pile, card, under = draft.misfits()[0]
                text = translate(
                    "SetUp", "Column {column}: {card:name} does not go on {under:the}."
                )
                return text.format(
                    column=pile.number + 1, card=card_name(card), under=card_name(under)
                )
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

    def choose(self, pile: Pile, card: Card | None = None) -> None:
        self.pile = FOUNDATIONS[0] if pile.area is Area.FOUNDATION else pile
        self._advances = False
        self._show(card, speaks=True)
        self.setFocus()

    def revise(self, draft: Draft) -> None:
        """Adopt a draft that has other rules, or is in another pass."""
        self._adopt(draft)
        self._show(self.card)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if event.matches(QKeySequence.StandardKey.Undo) or key == Key.Key_Backspace:
            self._undo()
        elif key in _PILE_STEPS:
            index = PILES_IN_TURN.index(self.pile) + _PILE_STEPS[key]
            self.choose(PILES_IN_TURN[index % len(PILES_IN_TURN)])
        elif key in _DEPTH_STEPS:
            self._change_depth(_DEPTH_STEPS[key])
        elif key in _CARD_STEPS and self.card:
            self._select((self.cards.currentIndex() + _CARD_STEPS[key]) % self.cards.count())
        elif key == Key.Key_Delete:
            self._remove()
        elif key == Key.Key_F2 or (key == Key.Key_Escape and self._card_to_correct):
            self.change_button.click()
        else:
            event.ignore()

    @property
    def _card_to_correct(self) -> Card | None:
        return self.card if self.change_button.isChecked() else None

    def _take(self, card: Card) -> None:
        if wrong := self._card_to_correct:
            self._adopt(self.draft.corrected(wrong, self.pile, card))
            self._advances = True  # The first cards go on from where they were left.
        else:
            self._adopt(self.draft.placed(card, self.pile))
        if self._advances:
            self.pile = next(iter(self.draft.unfinished_columns()), self.pile)
        self._show(card, speaks=True, news=f"{sentence_case(card_name(card))}. ")

    def _select(self, index: int) -> None:
        card = self.draft.named_in(self.pile)[index]
        self._show(card)
        announce(self, sentence_case(card_name(card)))

    def _ask_for_correction(self) -> None:
        self._offer()
        self.setFocus()
        announce(self, self.picker.prompt.text())

    def _remove(self) -> None:
        if card := self.card:
            self._adopt(self.draft.removed(card, self.pile))
            news = translate("SetUp", "Removed: {card:name}.").format(card=card_name(card))
            self.setFocus()
            self._show(speaks=True, news=f"{news} ")

    def _begin(self, draft: Draft) -> None:
        self._adopt(draft)
        self.pile, self._advances = next(iter(draft.unfinished_columns()), COLUMNS[0]), True
        self.setFocus()
        self._show(speaks=True)

    def _change_depth(self, change: int) -> None:
        if draft := self.draft.with_face_down(self.pile, change):
            self._adopt(draft)
            self._show(self.card)
            announce(self, self.face_down.text())

    def _adopt(self, draft: Draft) -> None:
        self._earlier.append((self.draft, self.pile, self._advances))
        self.draft = draft

    def _undo(self) -> None:
        if self._earlier:
            self.draft, self.pile, self._advances = self._earlier.pop()
            self._show(speaks=True)

    def _show(self, card: Card | None = None, *, speaks: bool = False, news: str = "") -> None:
        """Select `card` if the chosen pile has it, and else the pile's last."""
        draft, pile = self.draft, self.pile
        named = draft.named_in(pile)
        self.card = card if card in named else next(reversed(named), None)
        self.cards.clear()
        for index, each in enumerate(named):
            self.cards.addItem(short_name(each))
            self.cards.setItemData(index, card_name(each), Qt.ItemDataRole.AccessibleTextRole)
        if self.card:
            self.cards.setCurrentIndex(named.index(self.card))
        for widget in (self.cards, self.change_button, self.remove_button):
            widget.setEnabled(bool(named))
        self.change_button.setChecked(False)
        self._offer()
        count = len(draft.columns[pile.number].down) if pile.area is Area.COLUMN else 0
        self.face_down.setText(translate("Spoken", "%n card(s) face down", "", count))
        self.face_down.setEnabled(pile.area is Area.COLUMN)
        self.fewer.setEnabled(draft.with_face_down(pile, -1) is not None)
        self.more.setEnabled(draft.with_face_down(pile, 1) is not None)
        self.undo_button.setEnabled(bool(self._earlier))
        self.table_button.setEnabled(draft != self._on_table)
        self.afresh_button.setEnabled(draft != Draft())
        self.changed.emit()
        if speaks:
            announce(self, news + self.picker.prompt.text())

    def _offer(self) -> None:
        if wrong := self._card_to_correct:
            text = translate("SetUp", "{card:Name}: which card should it be?")
            prompt = text.format(card=card_name(wrong))
            self.picker.offer(self.draft.corrections_for(wrong, self.pile), prompt)
        else:
            self.picker.offer(self.draft.cards_for(self.pile), self._prompt())

    def _prompt(self) -> str:
        pile = self.pile
        if pile.area is Area.FOUNDATION:
            return translate("SetUp", "Foundations: name the top card of each.")
        if pile == WASTE:
            return translate("SetUp", "Waste: name its cards from the bottom up.")
        if pile.area is Area.STOCK:
            return translate("SetUp", "Stock: name the cards that you know, in drawing order.")
        if up := self.draft.columns[pile.number].up:
            text = translate("SetUp", "Column {column}: is there a card that covers {card:the}?")
            return text.format(column=pile.number + 1, card=card_name(up[-1]))
        text = translate("SetUp", "Column {column}: which is its first face-up card?")
        return text.format(column=pile.number + 1)

    def _why_not(self, card: Card) -> str:
        if card not in self.draft.unplaced():
            text = translate("SetUp", "{card:Name} has been placed already.")
        elif not self.draft.placed(card, self.pile).is_possible:
            text = translate(
                "SetUp", "{card:Name} is one too many: take a face-down card away first."
            )
        elif self.pile.area is Area.FOUNDATION:
            text = translate(
                "SetUp", "{card:Name} cannot be there, since a lower one lies elsewhere."
            )
        else:
            text = translate("SetUp", "{card:Name} does not go on this column’s last card.")
        return text.format(card=card_name(card))
