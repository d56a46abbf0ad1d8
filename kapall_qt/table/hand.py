"""The hand holds the selected card, and makes the moves for mouse, keys and screen readers."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from kapall_qt.control.game_controller import GameController
from kapall_qt.control.preferences import Preferences
from kapall_qt.game.cards import Card
from kapall_qt.game.moves import (
    DRAW,
    STOCK,
    Area,
    Move,
    Pile,
    ToColumn,
    ToFoundation,
    Turn,
    best_moves,
    cards_in,
    fitting_move,
    is_legal,
    move_to,
    run_from,
    source_of,
)
from kapall_qt.game.position import Position
from kapall_qt.game.refusals import Refusal, why_not_draw, why_not_move


class Hand(QObject):
    selection_changed = Signal()
    refused = Signal(object, object)  # the cards that could not move, and a Refusal

    def __init__(
        self, parent: QObject, controller: GameController, preferences: Preferences
    ) -> None:
        super().__init__(parent)
        self.controller, self._preferences = controller, preferences
        self.card: Card | None = None
        # The table marks these moves, and no shortcut goes against them.
        self.advised: Sequence[Move] = ()
        self.crossed: Move | None = None

    @property
    def position(self) -> Position:
        return self.controller.position

    @property
    def source(self) -> Pile | None:
        return source_of(self.position, self.card) if self.card else None

    @property
    def plays_on_one_click(self) -> bool:
        return self._preferences.current.one_click

    def can_pick_up(self, card: Card) -> bool:
        return source_of(self.position, card) is not None

    def can_go_up(self, card: Card) -> bool:
        return is_legal(self.position, ToFoundation(card))

    def fits_on(self, pile: Pile) -> bool:
        """Return whether `pile` takes the selected card."""
        return self.card is not None and move_to(self.position, self.card, pile) is not None

    def select(self, card: Card | None) -> None:
        if card != self.card:
            self.card = card
            self.selection_changed.emit()

    def draw_or_turn(self, pile: Pile) -> bool:
        """Draw from the stock or turn a face-down top card. Return False for any other pile."""
        if pile == STOCK:
            self._attempt(DRAW, why_not_draw(self.position), self.position.waste[-1:])
        elif pile.area is Area.COLUMN and self.position.columns[pile.number].needs_turn:
            self._attempt(Turn(pile.number), None)
        else:
            return False
        return True

    def pick_up(self, pile: Pile, card: Card | None = None) -> None:
        """Select `card`, or else the pile's top card or a column's whole run."""
        if self.draw_or_turn(pile):
            return
        if free := [each for each in cards_in(self.position, pile) if self.can_pick_up(each)]:
            self.select(card if card in free else free[0])
        else:
            self.refuse(Refusal.NO_CARD)

    def put_down(self, pile: Pile, *, whichever_fits: bool = False) -> None:
        """Move the selected card to `pile`, or with `whichever_fits` any card of its run."""
        if self.card is None or pile == self.source:
            self.select(None)
            return
        position, card = self.position, self.card
        move = (fitting_move if whichever_fits else move_to)(position, card, pile)
        run = run_from(position, card)
        meant = run[-1] if whichever_fits and pile.area is Area.FOUNDATION else card
        self._attempt(move, None if move else why_not_move(position, meant, pile), run)

    def use(self, pile: Pile, card: Card | None = None) -> None:
        """Put the selected card down, or pick one up if there is none."""
        if self.card is None or pile == STOCK:
            self.pick_up(pile, card)
        else:
            self.put_down(pile, whichever_fits=True)

    def click_pile(self, pile: Pile) -> None:
        """Answer a click that is on a pile, but on no card that can be picked up."""
        if pile.area in (Area.COLUMN, Area.FOUNDATION):
            self.put_down(pile)
        else:
            self.select(None)

    def drop(self, card: Card, pile: Pile) -> None:
        self._attempt(move_to(self.position, card, pile), why_not_move(self.position, card, pile))

    def send_up_safe_cards(self) -> None:
        self.select(None)
        needed = frozenset(move.card for move in self.advised if isinstance(move, ToColumn))
        self.controller.send_up_safe_cards(but=needed)

    def auto_move(self, card: Card) -> None:
        """Move the card as advised, or else to its foundation, or else to its best column."""
        moves = best_moves(self.position, card)
        advised = (move for move in self.advised if move in moves)
        others = sorted(moves, key=lambda move: move == self.crossed)
        move = next(advised, next(iter(others), None))
        self._attempt(
            move, None if move else Refusal.NO_PLACE, run_from(self.position, card) or (card,)
        )

    def refuse(self, refusal: Refusal, cards: tuple[Card, ...] = ()) -> None:
        self.select(None)
        self.refused.emit(cards, refusal)

    def _attempt(
        self, move: Move | None, refusal: Refusal | None, cards: tuple[Card, ...] = ()
    ) -> None:
        """Make the move, or shake `cards` if it is not allowed."""
        self.select(None)
        if move is None or not self.controller.play(move):
            self.refuse(refusal or Refusal.NOT_ASKED_FOR, cards)
