"""What the player has picked up, and the moves that mouse, keys and screen readers share."""

from PySide6.QtCore import QObject, Signal

from kapall_qt.control.controller import Controller
from kapall_qt.game.cards import Card
from kapall_qt.game.choices import best_move, cards_in, fitting_move, move_to, run_from
from kapall_qt.game.moves import DRAW, STOCK, Area, Move, Pile, ToFoundation, Turn, source_of
from kapall_qt.game.position import Position


class Hand(QObject):
    selection_changed = Signal()
    refused = Signal(object)  # the cards that could not move

    def __init__(self, parent: QObject, controller: Controller) -> None:
        super().__init__(parent)
        self.controller = controller
        self.card: Card | None = None

    @property
    def position(self) -> Position:
        return self.controller.position

    @property
    def source(self) -> Pile | None:
        return source_of(self.position, self.card) if self.card else None

    @property
    def plays_on_one_click(self) -> bool:
        return self.controller.preferences.current.one_click

    def select(self, card: Card | None) -> None:
        if card != self.card:
            self.card = card
            self.selection_changed.emit()

    def tap(self, pile: Pile) -> bool:
        """Draw from the stock or turn a face-down top card. False if `pile` offers neither."""
        if pile == STOCK:
            self._attempt(DRAW, self.position.waste[-1:])
        elif pile.area is Area.COLUMN and self.position.columns[pile.number].needs_turn:
            self._attempt(Turn(pile.number), ())
        else:
            return False
        return True

    def pick_up(self, pile: Pile, card: Card | None = None) -> None:
        """Without a card, take the top one, or all that is face up in a column."""
        if self.tap(pile):
            return
        free = [each for each in cards_in(self.position, pile) if run_from(self.position, each)]
        if not free:
            self.refuse(())
        else:
            self.select(card if card in free else free[0])

    def put_down(self, pile: Pile, *, whichever_fits: bool) -> None:
        if self.card is None or pile == self.source:
            self.select(None)
            return
        choose = fitting_move if whichever_fits else move_to
        self._attempt(choose(self.position, self.card, pile), run_from(self.position, self.card))

    def use(self, pile: Pile, card: Card | None = None) -> None:
        """Pick up, or put down if something is held."""
        if self.card is None or pile == STOCK:
            self.pick_up(pile, card)
        else:
            self.put_down(pile, whichever_fits=True)

    def send_off(self, card: Card) -> None:
        """What a double-click does."""
        move = best_move(self.position, card) if self.plays_on_one_click else ToFoundation(card)
        self._attempt(move, run_from(self.position, card) or (card,))

    def refuse(self, cards: tuple[Card, ...]) -> None:
        self.select(None)
        self.refused.emit(cards)

    def _attempt(self, move: Move | None, cards: tuple[Card, ...]) -> None:
        self.select(None)
        if move is None or not self.controller.play(move):
            self.refuse(cards)
