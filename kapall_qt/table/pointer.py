"""The mouse. It aims at where cards are bound for, so no click waits on an animation."""

from typing import NamedTuple

from PySide6.QtCore import QObject, QPointF, Qt, QTimer
from PySide6.QtWidgets import QApplication

from kapall_qt.game.cards import Card
from kapall_qt.game.choices import cards_in, move_to, run_from
from kapall_qt.game.moves import FOUNDATIONS, STOCK, Area, Pile
from kapall_qt.table.card_item import HELD_Z, CardItem
from kapall_qt.table.drag import Drag
from kapall_qt.table.hand import Hand
from kapall_qt.table.layout import Hit
from kapall_qt.table.marks import Marks
from kapall_qt.table.scene import TableScene


class Press(NamedTuple):
    point: QPointF
    hit: Hit | None
    run: tuple[Card, ...]  # what a drag from here would lift
    is_second: bool  # of a double-click


class Pointer(QObject):
    def __init__(self, scene: TableScene, marks: Marks, hand: Hand) -> None:
        super().__init__(scene)
        self._scene, self._marks, self._hand = scene, marks, hand
        self.drag: Drag | None = None
        self._press: Press | None = None
        self._peeked: CardItem | None = None
        self._clicked: Card | None = None  # by a click that a double-click may complete
        self._waiting_target: Pile | None = None
        self._wait = QTimer(self, singleShot=True)
        self._wait.timeout.connect(self.settle_waiting_click)

    def press(self, point: QPointF, button: Qt.MouseButton, *, is_second: bool) -> None:
        if self.drag or self._peeked:
            self.cancel()
            return
        if not is_second:
            self.settle_waiting_click()
        clicked = self._clicked
        self.cancel()
        hit = self._scene.layout.hit(self._hand.position, point.x(), point.y())
        if button == Qt.MouseButton.RightButton:
            self._press_right(hit)
        elif button == Qt.MouseButton.LeftButton:
            self._press_left(point, hit, is_second, clicked)

    def move(self, point: QPointF) -> None:
        press = self._press
        if press and press.run and not self.drag:
            if (point - press.point).manhattanLength() < QApplication.startDragDistance():
                return
            self._hand.select(None)
            self.drag = Drag(self._scene, self._marks, press.run, press.point)
        if self.drag:
            self.drag.move(point)

    def release(self, point: QPointF, button: Qt.MouseButton) -> None:
        if button != Qt.MouseButton.LeftButton:
            self.cancel()
            return
        self.move(point)
        press, drag = self._press, self.drag
        was_aimed = drag is not None and drag.is_over_another_pile
        self.cancel()
        if drag and press:
            self._drop(drag, press, point, was_aimed)
        elif press and not press.is_second:
            self._click(press)
        elif press and press.run and not self._hand.plays_on_one_click:
            self._hand.select(None)

    def cancel(self) -> None:
        """End any gesture and put its cards back."""
        self._wait.stop()
        self._press = self._clicked = self._waiting_target = None
        if drag := self.drag:
            self.drag = None
            drag.end()
        if peeked := self._peeked:
            self._peeked = None
            peeked.setZValue(peeked.place.depth)

    def settle_waiting_click(self) -> None:
        if target := self._waiting_target:
            self.cancel()
            self._hand.put_down(target, whichever_fits=False)

    def _press_right(self, hit: Hit | None) -> None:
        if hit is None or hit.card is None:
            self._hand.select(None)
            self._hand.controller.send_up_safe_cards()
        elif (item := self._scene.cards[hit.card]).place.face_up:
            item.jump_to(item.place)
            item.setZValue(HELD_Z)
            self._peeked = item
            self._scene.refresh()

    def _press_left(
        self, point: QPointF, hit: Hit | None, is_second: bool, clicked: Card | None
    ) -> None:
        hand, card = self._hand, hit.card if hit else None
        if hit and hit.pile == STOCK:
            hand.tap(STOCK)
        elif is_second and card and card == clicked:
            hand.send_off(card)
            if run := run_from(hand.position, card) if self._stayed(hit) else ():
                self._press = Press(point, hit, run, is_second)  # a click, then a quick drag
        elif is_second or not (hit and self._is_on_top(hit) and hand.tap(hit.pile)):
            # After a first click that did something, the second may only start a drag.
            self._press = Press(
                point, hit, run_from(hand.position, card) if card else (), is_second
            )

    def _stayed(self, hit: Hit | None) -> bool:
        return hit is not None and hit.card in cards_in(self._hand.position, hit.pile)

    def _is_on_top(self, hit: Hit) -> bool:
        return cards_in(self._hand.position, hit.pile)[-1:] == (hit.card,)

    def _drop(self, drag: Drag, press: Press, point: QPointF, was_aimed: bool) -> None:
        hand = self._hand
        is_slip = (point - press.point).manhattanLength() < 2 * QApplication.startDragDistance()
        if drag.target and (move := move_to(hand.position, drag.card, drag.target)):
            hand.controller.play(move)
        elif was_aimed:
            hand.refuse(())
        elif is_slip and not press.is_second:
            self._click(press)  # a hand that slips a little while clicking still means the click

    def _click(self, press: Press) -> None:
        hand, hit = self._hand, press.hit
        card = press.run[0] if press.run else None
        if hit and hand.card and move_to(hand.position, hand.card, hit.pile):
            self._place_on(hit.pile, card)
        elif card and hand.plays_on_one_click:
            hand.send_off(card)
        elif card:
            hand.select(None if card == hand.card else card)
            self._clicked = card
        elif hit and hand.card and hit.pile.area in (Area.COLUMN, Area.FOUNDATION):
            hand.put_down(hit.pile, whichever_fits=False)
        else:
            hand.select(None)

    def _place_on(self, pile: Pile, card: Card | None) -> None:
        if card and move_to(self._hand.position, card, FOUNDATIONS[card.suit]):
            # This may be the start of a double-click that sends `card` up: wait and see.
            self._clicked, self._waiting_target = card, pile
            self._wait.start(QApplication.doubleClickInterval())
        else:
            self._hand.put_down(pile, whichever_fits=False)
