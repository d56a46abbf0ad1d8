"""The engine's arithmetic: sets of cards as 52 bits, and random numbers.

Each rank has four bits, aces lowest, as two pairs of twins (same rank, same colour). The colours
change places from rank to rank, so the pair that a card can be built on is always four bits up.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from mypy_extensions import i64

IS_MACHINE_CODE: Final = "." not in __name__  # the compiled module is in no package

ALL_CARDS: Final = 0xFFFFFFFFFFFFF
ACES: Final = 0xF
KINGS: Final = 0xF000000000000
FIRST_TWINS: Final = 0x5555555555555
LOW_PAIRS: Final = 0x3333333333333
HIGH_PAIRS: Final = 0xCCCCCCCCCCCCC


def index_of(card: i64) -> i64:
    return int(card).bit_length() - 1


def suit_at(index: i64) -> i64:
    """Return a number from 0 to 3 that the cards of one suit share."""
    return (index ^ index >> 1 & 2) & 3


def count(cards: i64) -> i64:
    if not IS_MACHINE_CODE:
        return int(cards).bit_count()
    # Compiled, that call would box the integer and halve the speed of the search.
    pairs = pair_counts(cards)
    ranks = (pairs & LOW_PAIRS) + (pairs >> 2 & LOW_PAIRS)
    return (ranks + (ranks >> 4) & 0xF0F0F0F0F0F0F) % 255


def with_twins(cards: i64) -> i64:
    return ((cards | cards >> 1) & FIRST_TWINS) * 3


def pair_counts(cards: i64) -> i64:
    """Count the cards of each pair that are in `cards`, as a number in the pair's own two bits."""
    return cards - (cards >> 1 & FIRST_TWINS)


def next_in_suit(cards: i64) -> i64:
    return ((cards & LOW_PAIRS) << 6 | (cards & HIGH_PAIRS) << 2) & ALL_CARDS


def previous_in_suit(cards: i64) -> i64:
    return (cards & LOW_PAIRS) >> 2 | (cards & HIGH_PAIRS) >> 6


def due_cards(home: i64) -> i64:
    """Return the card that each foundation takes next."""
    return (next_in_suit(home) | ACES) & ~home


def due_after(home: i64, cards: i64) -> i64:
    """Return the card that each foundation takes next, once it has taken all it can of `cards`."""
    due = due_cards(home)
    while due & cards:
        due = due & ~cards | next_in_suit(due & cards)
    return due


def with_places_on(fitting: i64, cards: i64) -> i64:
    """Add to `fitting` all that has a place once some of `cards` are put on the tableau."""
    while True:
        wider = fitting | with_twins(fitting & cards) >> 4
        if wider == fitting:
            return fitting
        fitting = wider


def safe_cards(home: i64) -> i64:
    """Return the due cards that nothing can need to build on."""
    complete_pairs = (home & home >> 1 & FIRST_TWINS) * 3
    # Its own colour must be home up to three ranks below it, and the other colour up to two.
    own_colour = next_in_suit(complete_pairs) << 8 | 0xFFF
    other_colour = next_in_suit(complete_pairs) << 4 | 0xFF
    return due_cards(home) & own_colour & other_colour


def lowest_first(cards: i64) -> list[int]:
    singles: list[int] = []
    while cards:
        card = cards & -cards
        singles.append(card)
        cards ^= card
    return singles


class Rng:
    """The generator gives the same numbers in every build and on every platform."""

    def __init__(self, seed: int) -> None:
        self._state: i64 = seed % 0x7FFFFFFE + 1

    def below(self, limit: i64) -> i64:
        self._state = self._state * 48271 % 0x7FFFFFFF
        return self._state % limit
