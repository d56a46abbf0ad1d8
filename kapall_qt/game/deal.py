"""Numbered deals, which must never change.

Deal N is PySolFC's Klondike game N. Any other order of the cards is an own deal: 10^68 plus the
order's place among all 52! orders, sorted as DECK has the cards. An order lists the stock as it is
drawn, and then the columns from the left, each from its bottom card.
"""

import math
import random
from collections.abc import Iterator, Sequence

from kapall_qt.game.board import Board
from kapall_qt.game.cards import ACE, DECK, KING, Card, Suit
from kapall_qt.game.position import COLUMN_COUNT, Column, Position, Rules

MAX_DEAL = 10**20 - 1
OWN_DEALS = range(10**68, 10**68 + math.factorial(len(DECK)))
STOCK_SIZE = 24
MOST_FACE_DOWN = COLUMN_COUNT - 1  # in a column
FIRST_TWISTER_DEAL = 32000
RANDOM_DEALS = 999_999_999  # short enough to read out to a friend

_RANKS = range(ACE, KING + 1)

Deal = int | Board  # what a game starts from


def random_deal() -> int:
    return random.randint(1, RANDOM_DEALS)


def is_numbered(deal: Deal | None) -> bool:
    """Whether it has a number that is short enough to be its name."""
    return isinstance(deal, int) and deal not in OWN_DEALS


def has_too_many_face_down(position: Position) -> bool:
    """No game can have more than were dealt, in a column or in all."""
    depths = [len(column.down) for column in position.columns]
    return max(depths) > MOST_FACE_DOWN or sum(depths) > sum(range(COLUMN_COUNT))


def own_deal(order: Sequence[Card]) -> int:
    left, place = list(DECK), 0
    for card in order:
        place = place * len(left) + left.index(card)
        left.remove(card)
    return OWN_DEALS.start + place


def lay_out(deal: Deal, rules: Rules) -> Position:
    if isinstance(deal, Board):
        return deal.position._replace(rules=rules)
    if deal in OWN_DEALS:
        return _lay_out_own(deal, rules)
    deck = _shuffled(deal)
    down: list[list[Card]] = [[] for _ in range(COLUMN_COUNT)]
    for leftmost in range(1, COLUMN_COUNT):
        for column in reversed(range(leftmost, COLUMN_COUNT)):
            down[column].append(deck.pop())
    right_to_left = [Column(tuple(cards), (deck.pop(),)) for cards in reversed(down)]
    return Position(rules, tuple(reversed(deck)), (), (0,) * 4, tuple(reversed(right_to_left)))


def _lay_out_own(deal: int, rules: Rules) -> Position:
    left, place = list(DECK), deal - OWN_DEALS.start

    def take(count: int) -> tuple[Card, ...]:
        nonlocal place
        cards = []
        for _ in range(count):
            index, place = divmod(place, math.factorial(len(left) - 1))
            cards.append(left.pop(index))
        return tuple(cards)

    stock = take(STOCK_SIZE)
    columns = tuple(Column(take(hidden), take(1)) for hidden in range(COLUMN_COUNT))
    return Position(rules, stock, (), (0,) * 4, columns)


def _shuffled(deal: int) -> list[Card]:
    if not 1 <= deal <= MAX_DEAL:
        raise ValueError(f"no deal has the number {deal}")
    if deal < FIRST_TWISTER_DEAL:
        suits = (Suit.CLUBS, Suit.DIAMONDS, Suit.HEARTS, Suit.SPADES)
        deck = [Card(rank, suit) for rank in _RANKS for suit in suits]
        swaps = _congruential_swaps(deal)
    else:
        suits = (Suit.CLUBS, Suit.SPADES, Suit.HEARTS, Suit.DIAMONDS)
        deck = [Card(rank, suit) for suit in suits for rank in _RANKS]
        swaps = _twister_swaps(deal)
    for i, j in swaps:
        deck[i], deck[j] = deck[j], deck[i]
    return deck


def _congruential_swaps(state: int) -> Iterator[tuple[int, int]]:
    for i in range(51, 0, -1):
        state = (214013 * state + 2531011) % 2**31
        yield i, (state >> 16) % (i + 1)


def _twister_swaps(seed: int) -> Iterator[tuple[int, int]]:
    # Only random() is promised to stay the same between Python versions.
    generator = random.Random(seed)
    for i in range(51, 0, -1):
        yield i, int(generator.random() * (i + 1))
