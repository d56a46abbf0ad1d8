"""What the player has seen of a position. The coach is given nothing else."""

from typing import NamedTuple

from kapall_qt.game.cards import ACE, Card, Suit
from kapall_qt.game.position import Column, Position, Rules

CARD_BACK = Card(ACE - 1, Suit.SPADES)  # stands for every card that has not been seen


class Seen(NamedTuple):
    position: Position  # with CARD_BACK for each face-down card and each card not yet drawn

    @property
    def rules(self) -> Rules:
        return self.position.rules

    @property
    def knows_stock(self) -> bool:
        return CARD_BACK not in self.position.stock

    @property
    def unseen(self) -> int:
        """The number of cards."""
        face_down = sum(len(column.down) for column in self.position.columns)
        return face_down + self.position.stock.count(CARD_BACK)


def seen_of(position: Position, seen_in_stock: set[Card]) -> Seen:
    # Once the waste has been turned over, every card in the stock has been drawn before.
    stock = tuple(
        card if position.turnovers or card in seen_in_stock else CARD_BACK
        for card in position.stock
    )
    columns = tuple(Column((CARD_BACK,) * len(down), up) for down, up in position.columns)
    turnovers = 0 if position.rules.passes is None else position.turnovers
    return Seen(position._replace(stock=stock, columns=columns, turnovers=turnovers))
