"""A screen reader finds a group for each pile, with buttons for the pile and its cards.

They are real widgets, unseen beneath the view, so Qt itself serves their names, extents,
focus and actions on every platform. A button stands for a place, not a card, so following
one gives no face-down card away.
"""

import sys

from PySide6.QtCore import QEvent, QObject, QRectF, Qt, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QToolButton, QWidget

from kapall_qt.game.cards import Card
from kapall_qt.game.moves import PILES, STOCK, Area, Pile, cards_in, face_down_count
from kapall_qt.game.position import Position
from kapall_qt.table.hand import Hand
from kapall_qt.table.keyboard import Keyboard
from kapall_qt.table.layout import Box, Place
from kapall_qt.table.scene import TableScene
from kapall_qt.text.cards import card_name
from kapall_qt.text.language import translate
from kapall_qt.text.wording import pass_name, pile_name

IDLE_REFRESH_MS = 500


class _Button(QToolButton):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)  # focusable, but no stop for Tab

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # the keys are the table's

    def present(self, name: str, box: Box, origin: Box) -> None:
        _rename(self, name)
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
        self._voices = [QWidget(self), QWidget(self)]  # plain, so that no role is read out
        self._unsaid: list[str] = []
        self._keys_have_moved = False
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._speak)
        self._later = QTimer(self, singleShot=True, interval=IDLE_REFRESH_MS)
        self._later.timeout.connect(self._refresh)
        keyboard.focus_changed.connect(self._follow_keys)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()  # making the buttons later would cost a frame

    def follow(self) -> None:
        """Catch up with the game: at once for a screen reader, and otherwise when idle."""
        (self._soon if QAccessible.isActive() else self._later).start()

    def announce(self, text: str) -> None:
        """Say `text` soon, together with all else that the same action brings about."""
        self._unsaid.append(text)
        self._soon.start()

    def _follow_keys(self) -> None:
        self._keys_have_moved = self._keyboard.is_in_use
        self._soon.start()

    def _speak(self) -> None:
        """The focus leaves a pile before the pile's name changes, or both would be read."""
        text, self._unsaid = " ".join(self._unsaid), []
        goes_to_pile, self._keys_have_moved = self._keys_have_moved and not text, False
        if text:
            self._say(text)
        if goes_to_pile or QAccessible.isActive():
            self._refresh()
        if (
            goes_to_pile
            and self._hand.controller.is_playable
            and not self._hand.controller.question
        ):
            self._focus_on(self._keyboard.pile, self._keyboard.card)

    def _say(self, text: str) -> None:
        """Say `text` as the name of a widget that takes the focus.

        Two widgets take turns, so that the same words can be read twice running. VoiceOver
        ignores plain widgets, so macOS gets an announcement instead.
        """
        focused = self.window().focusWidget()
        is_on_table = focused is self.parent() or (focused and self.isAncestorOf(focused))
        if is_on_table and sys.platform != "darwin":
            self._voices.reverse()
            self._voices[0].setAccessibleName(text)
            self._voices[0].setFocus()
            self._voices[1].setAccessibleName("")
        else:
            announce(self, text)

    def _refresh(self) -> None:
        position, layout = self._hand.position, self._scene.layout
        places, is_paused = layout.places(position), self._hand.controller.is_paused
        _rename(self, translate("Spoken", "Piles"))
        for pile, button in self.piles.items():
            cards = () if is_paused else _visible_cards(position, pile)
            boxes = [layout.box_of(position, card) for card in cards]
            whole = boxes[0].through(boxes[-1]) if boxes else layout.slot(pile)
            name = pile_name(pile) if is_paused else _describe_pile(position, pile)
            _rename(self._groups[pile], pile_name(pile))
            self._groups[pile].setGeometry(QRectF(*whole).toRect())
            button.present(name, whole, whole)
            buttons = self.cards[pile]
            while len(buttons) < len(cards):
                buttons.append(self._new_button(pile, len(buttons)))
            for card, box, each in zip(cards, boxes, buttons, strict=False):
                each.present(self._name_of(card, places[card]), box, whole)
            for spare in buttons[len(cards) :]:
                if spare.hasFocus():
                    button.setFocus()
                spare.hide()
                _rename(spare, "")

    def _focus_on(self, pile: Pile, card: Card | None) -> None:
        """The pile's name says its top card, so a card's own button is for those beneath."""
        cards = _visible_cards(self._hand.position, pile)
        is_beneath = card in cards[:-1]
        target = self.cards[pile][cards.index(card)] if card and is_beneath else self.piles[pile]
        target.setFocus()

    def _new_button(self, pile: Pile, depth: int | None) -> _Button:
        button = _Button(self._groups[pile])
        button.clicked.connect(lambda: self._use(pile, depth))
        return button

    def _use(self, pile: Pile, depth: int | None) -> None:
        if self._hand.controller.is_playable:
            cards = _visible_cards(self._hand.position, pile)
            self._hand.use(pile, None if depth is None or depth >= len(cards) else cards[depth])

    def _name_of(self, card: Card, place: Place) -> str:
        if place.is_revealed:
            return translate("Spoken", "{card:name}, face down").format(card=card_name(card))
        if not place.face_up:
            return translate("Spoken", "face-down card")
        if card == self._hand.card:
            return translate("Spoken", "{card:name}, picked up").format(card=card_name(card))
        return card_name(card)


def _visible_cards(position: Position, pile: Pile) -> tuple[Card, ...]:
    cards = cards_in(position, pile)
    if pile.area is Area.COLUMN:
        return cards
    return cards[-position.rules.draw :] if pile.area is Area.WASTE else cards[-1:]


def _rename(widget: QWidget, name: str) -> None:
    """Qt reports even a name that has not changed, and a hundred a move swamp a screen reader."""
    if widget.accessibleName() != name:
        widget.setAccessibleName(name)


def _describe_pile(position: Position, pile: Pile) -> str:
    cards, face_down = cards_in(position, pile), face_down_count(position, pile)
    parts: list[str] = [card_name(cards[-1])] if len(cards) > face_down else []
    if pile.area is Area.COLUMN and len(cards) > face_down + 1:
        first = card_name(cards[face_down])
        parts.append(translate("Spoken", "run from {card:name}").format(card=first))
    if face_down:
        parts.append(translate("Spoken", "%n card(s) face down", "", face_down))
    if not cards:
        parts.append(translate("Spoken", "empty"))
        if pile == STOCK and position.waste and not position.may_turn_over:
            parts.append(translate("Spoken", "no passes left"))
    if pile == STOCK and position.rules.passes:
        parts.append(pass_name(position))
    return f"{pile_name(pile)}: {', '.join(parts)}"


def announce(widget: QWidget, text: str) -> None:
    """Have a screen reader say `text`, without moving the focus."""
    if sys.platform != "linux":
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))
        return
    # Only the newest Orca hears announcements, but all read a new description of the focus.
    focused = widget.window().focusWidget() or widget
    focused.setAccessibleDescription(text)
    if not focused.findChild(_Eraser):
        focused.installEventFilter(_Eraser(focused))


class _Eraser(QObject):
    """The eraser clears a description, which would be read again whenever the focus came back."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut and isinstance(watched, QWidget):
            watched.setAccessibleDescription("")
        return False
