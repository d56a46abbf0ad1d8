"""The table as a screen reader meets it: a group for each pile, with buttons for it and its cards.

They are real widgets, unseen beneath the view, so Qt itself serves their names, extents,
focus and actions on every platform. A button stands for a place, not a card, so following
one gives no face-down card away.
"""

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QKeyEvent
from PySide6.QtWidgets import QLabel, QToolButton, QWidget

from kapall_qt.game.cards import Card
from kapall_qt.game.choices import cards_in, face_down_count
from kapall_qt.game.moves import PILES, STOCK, Area, Pile
from kapall_qt.game.position import Position
from kapall_qt.table.hand import Hand
from kapall_qt.table.keyboard import Keyboard
from kapall_qt.table.layout import Box
from kapall_qt.table.scene import TableScene
from kapall_qt.text.language import translate
from kapall_qt.text.wording import card_name, pass_name, pile_name

UNHEARD_DELAY_MS = 500


class _Button(QToolButton):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)  # focusable, but no stop for Tab

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # the keys are the table's

    def present(self, name: str, box: Box, origin: Box) -> None:
        self.setAccessibleName(name)
        self.setGeometry(QRectF(*box).translated(-origin.x, -origin.y).toRect())
        self.show()


class SpokenTable(QWidget):
    def __init__(self, parent: QWidget, scene: TableScene, hand: Hand, keyboard: Keyboard) -> None:
        super().__init__(parent)
        self._scene, self._hand, self._keyboard = scene, hand, keyboard
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setUpdatesEnabled(False)  # or Qt paints them, and then the cards over them again
        self._groups = {pile: QWidget(self) for pile in PILES}
        self.piles = {pile: self._new_button(pile, None) for pile in PILES}
        self.cards: dict[Pile, list[_Button]] = {pile: [] for pile in PILES}
        self.last_said = QLabel(self, textFormat=Qt.TextFormat.PlainText)
        self._described: QWidget = self
        self._later = QTimer(self, singleShot=True, interval=UNHEARD_DELAY_MS)
        self._later.timeout.connect(self._refresh)

    def follow(self) -> None:
        """At once for a screen reader. With none listening, not at the cost of a frame."""
        if QAccessible.isActive():
            self._refresh()
        else:
            self._later.start()

    def _refresh(self) -> None:
        position, layout = self._hand.position, self._scene.layout
        places, is_paused = layout.places(position), self._hand.play.is_paused
        self.setAccessibleName(translate("Spoken", "Piles"))
        for pile, button in self.piles.items():
            cards = () if is_paused else self._visible_cards(position, pile)
            boxes = [layout.box_of(position, card) for card in cards]
            whole = boxes[0].through(boxes[-1]) if boxes else layout.slot(pile)
            name = pile_name(pile) if is_paused else _describe_pile(position, pile)
            self._groups[pile].setAccessibleName(pile_name(pile))
            self._groups[pile].setGeometry(QRectF(*whole).toRect())
            button.present(name, whole, whole)
            buttons = self.cards[pile]
            while len(buttons) < len(cards):
                buttons.append(self._new_button(pile, len(buttons)))
            for card, box, each in zip(cards, boxes, buttons, strict=False):
                each.present(self._name_of(card, places[card].face_up), box, whole)
            for spare in buttons[len(cards) :]:
                if spare.hasFocus():
                    button.setFocus()
                spare.hide()
                spare.setAccessibleName("")
        if self._keyboard.is_in_use and not is_paused and not position.is_won:
            self._focus_on(self._keyboard.pile, self._keyboard.card)

    def _focus_on(self, pile: Pile, card: Card | None) -> None:
        """The pile's name says its top card, so a card's own button is for those beneath."""
        cards = self._visible_cards(self._hand.position, pile)
        is_beneath = card in cards[:-1]
        target = self.cards[pile][cards.index(card)] if card and is_beneath else self.piles[pile]
        target.setFocus()

    def announce(self, text: str) -> None:
        self.last_said.setText(text)
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, text))
        # Older screen readers ignore announcements, but read a change on the focused widget.
        self._described.setAccessibleDescription("")
        focused = self.window().focusWidget()
        self._described = focused if focused and self.isAncestorOf(focused) else self.window()
        self._described.setAccessibleDescription(text)

    def _new_button(self, pile: Pile, depth: int | None) -> _Button:
        button = _Button(self._groups[pile])
        button.clicked.connect(lambda: self._use(pile, depth))
        return button

    def _use(self, pile: Pile, depth: int | None) -> None:
        if self._hand.play.is_playable:
            cards = self._visible_cards(self._hand.position, pile)
            self._hand.use(pile, None if depth is None or depth >= len(cards) else cards[depth])

    def _name_of(self, card: Card, face_up: bool) -> str:
        if not face_up:
            return translate("Spoken", "face-down card")
        if card == self._hand.card:
            return translate("Spoken", "{card}, picked up").format(card=card_name(card))
        return card_name(card)

    @staticmethod
    def _visible_cards(position: Position, pile: Pile) -> tuple[Card, ...]:
        cards = cards_in(position, pile)
        if pile.area is Area.COLUMN:
            return cards
        return cards[-position.rules.draw :] if pile.area is Area.WASTE else cards[-1:]


def _describe_pile(position: Position, pile: Pile) -> str:
    cards, hidden = cards_in(position, pile), face_down_count(position, pile)
    parts = [card_name(cards[-1])] if len(cards) > hidden else []
    if pile.area is Area.COLUMN and len(cards) > hidden + 1:
        parts.append(translate("Spoken", "run from {card}").format(card=card_name(cards[hidden])))
    if hidden:
        parts.append(translate("Spoken", "%n card(s) face down", "", hidden))
    if not cards:
        parts.append(translate("Spoken", "empty"))
        if pile == STOCK and position.waste and not position.may_turn_over:
            parts.append(translate("Spoken", "no passes left"))
    if pile == STOCK and position.rules.passes:
        parts.append(pass_name(position))
    return f"{pile_name(pile)}: {', '.join(parts)}"
