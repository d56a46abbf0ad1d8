"""What the player has seen, which is all that the coach is given."""

from typing import NamedTuple

from kapall_qt.game.board import Unknown
from kapall_qt.game.cards import CARD_BACK, Card
from kapall_qt.game.moves import Move, apply_all
from kapall_qt.game.position import Column, Position, Rules


class Seen(NamedTuple):
    position: Position  # with CARD_BACK for each face-down card and each card not yet drawn

    @property
    def rules(self) -> Rules:
        return self.position.rules

    @property
    def knows_stock(self) -> bool:
        return CARD_BACK not in self.position.stock

    def after(self, *moves: Move) -> "Seen":
        """None of `moves` may show a new card."""
        return _seen(apply_all(self.position, moves))

    @property
    def unseen(self) -> int:
        """Count the cards that have not been seen."""
        return self.position.face_down + self.position.stock.count(CARD_BACK)


def seen_of(position: Position, seen_in_stock: set[Card], unknown: Unknown = frozenset()) -> Seen:
    """Blank every card that the player has not seen. `Board.of` is the way back."""
    # Once the waste has been turned over, every card in the stock has been drawn before.
    stock = tuple(
        card if (position.turnovers or card in seen_in_stock) and card not in unknown else CARD_BACK
        for card in position.stock
    )
    columns = tuple(Column((CARD_BACK,) * len(down), up) for down, up in position.columns)
    return _seen(position._replace(stock=stock, columns=columns))


def _seen(position: Position) -> Seen:
    """With no limit on passes, it makes no difference which pass it is."""
    return Seen(position if position.rules.passes else position._replace(turnovers=0))
