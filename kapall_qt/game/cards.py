"""The 52 cards."""

from enum import IntEnum
from typing import NamedTuple

ACE = 1
KING = 13
RANK_LETTERS = "A23456789TJQK"


class Suit(IntEnum):
    """The suits are in the order of the foundations, so the red ones have the odd values."""

    SPADES = 0
    HEARTS = 1
    CLUBS = 2
    DIAMONDS = 3

    @property
    def letter(self) -> str:
        return "SHCD"[self]


class Card(NamedTuple):
    rank: int
    suit: Suit

    @property
    def is_red(self) -> bool:
        return self.suit & 1 == 1

    def goes_on(self, other: "Card") -> bool:
        """Whether this card may be built on `other` in a column."""
        return self.rank + 1 == other.rank and (self.suit ^ other.suit) & 1 == 1

    def __str__(self) -> str:
        return RANK_LETTERS[self.rank - 1] + self.suit.letter

    def __repr__(self) -> str:
        return str(self)


DECK = tuple(Card(rank, suit) for suit in Suit for rank in range(ACE, KING + 1))
CARDS_BY_NAME = {str(card): card for card in DECK}
CARD_BACK = Card(ACE - 1, Suit.SPADES)  # stands for a card that has not been seen
