"""The forms that other solvers write: a deck string, and a printout of the piles."""

import re

from kapall_qt.formats.board import WrittenColumn, deal_of, read_card
from kapall_qt.formats.errors import Cause, InputError
from kapall_qt.formats.notation import NumberedLine, card_text
from kapall_qt.game.cards import ACE, DECK, KING, Card, Suit
from kapall_qt.game.deal import Deal
from kapall_qt.game.position import COLUMN_COUNT

_DECK_DIGITS = 3 * len(DECK)
_DECK_SUITS = {"1": Suit.CLUBS, "2": Suit.DIAMONDS, "3": Suit.HEARTS, "4": Suit.SPADES}
_PRINTED_PILE = re.compile(r"(1[0-2]|[0-9]) ?:(.*)")
_PRINTED_STOCK = COLUMN_COUNT + 1  # The waste is pile 0, and the foundations follow the stock.


def read_deck_string(lines: list[NumberedLine]) -> Deal | None:
    """Return None if the lines hold none."""
    if not (digits := _deck_digits(lines)):
        return None
    if len(digits) > _DECK_DIGITS and not len(digits) % _DECK_DIGITS:
        raise InputError(Cause.SEVERAL_DEALS, number=len(digits) // _DECK_DIGITS)
    if len(digits) % 3:
        raise InputError(Cause.DECK_LENGTH, number=len(digits))
    cards = []
    for start in range(0, len(digits), 3):
        rank, suit = int(digits[start : start + 2]), _DECK_SUITS.get(digits[start + 2])
        if suit is None or not ACE <= rank <= KING:
            raise InputError(Cause.NOT_A_CARD, digits[start : start + 3])
        cards.append(Card(rank, suit))
    columns = [WrittenColumn([], [False] * size) for size in range(1, COLUMN_COUNT + 1)]
    dealt = iter(cards)
    places = (column for row in range(COLUMN_COUNT) for column in columns[row:])
    for column, card in zip(places, dealt, strict=False):
        column.cards.append(card)
    return deal_of(list(dealt), [], (0,) * len(Suit), columns)


def _deck_digits(lines: list[NumberedLine]) -> str:
    """Return the string's digits, however they are spaced or wrapped."""
    digits = ""
    for _, text in lines:
        label, _, rest = text.rpartition(":")
        bare = re.sub(r"[ ,;\"']", "", rest)
        # A short number after a label, as in "Moves: 102", is no part of the string.
        is_part = len(bare) > 20 or (not label and (digits or len(bare) % 3 == 0))
        if bare.isascii() and bare.isdigit() and is_part:
            digits += bare
        elif len(digits) < _DECK_DIGITS // 2:
            digits = ""
    return digits if len(digits) >= _DECK_DIGITS // 2 else ""


def read_printout(lines: list[NumberedLine]) -> Deal | None:
    """Klondike-Solver prints the piles by number, top first, with "-" before a face-down card."""
    rows = [(int(m[1]), m[2], line) for line, text in lines if (m := _PRINTED_PILE.fullmatch(text))]
    numbers = [number for number, *_ in rows]
    if not {0, _PRINTED_STOCK} <= set(numbers):
        return None
    if len(set(numbers)) < len(numbers):
        raise InputError(Cause.SEVERAL_DEALS, number=max(map(numbers.count, set(numbers))))
    piles = {}
    for number, text, line in rows:
        words = re.findall(r"(-? ?)([^ -]+)", text)[::-1]
        cards = [read_card(word, line) for _, word in words]
        piles[number] = WrittenColumn(cards, ["-" in mark for mark, _ in words], line)
    stock, waste = piles[_PRINTED_STOCK].cards[::-1], piles[0].cards
    home = heights_of([pile.cards for number, pile in piles.items() if number > _PRINTED_STOCK])
    columns = [piles[number] for number in sorted(piles) if 0 < number < _PRINTED_STOCK]
    return deal_of(stock, waste, home, columns)


def heights_of(foundations: list[list[Card]]) -> tuple[int, ...]:
    """Return the heights of foundations that are given whole, from the ace up."""
    heights = [0] * len(Suit)
    for cards in filter(None, foundations):
        suit = cards[0].suit
        for rank, card in enumerate(cards, heights[suit] + 1):
            if card != (rank, suit):
                raise InputError(Cause.FOUNDATION_ORDER, card_text(card))
        heights[suit] += len(cards)
    return tuple(heights)
