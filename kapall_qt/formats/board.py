"""Own deals as other programs write them and people type them: a board, or a deck string."""

import re
from collections import Counter

from kapall_qt.formats.errors import Cause, InputError
from kapall_qt.formats.notation import NumberedLine, parse_card
from kapall_qt.game.cards import DECK, KING, Card, Suit
from kapall_qt.game.deal import STOCK_SIZE, own_deal
from kapall_qt.game.position import COLUMN_COUNT

_DECK_DIGITS = 3 * len(DECK)
_DECK_SUITS = {"1": Suit.CLUBS, "2": Suit.DIAMONDS, "3": Suit.HEARTS, "4": Suit.SPADES}
_STOCK_LABEL = re.compile(r"(talon|stock|stokkur)\b ?:?", re.IGNORECASE)
_COLUMN_LABEL = re.compile(r"(\w+ )?[1-7] ?[:.)]|:")
_CARDS_FOR_A_BOARD = 20  # with fewer, the text is something else


def read_own_deal(lines: list[NumberedLine]) -> int | None:
    """Return the deal's number, or None if the lines are neither form."""
    if digits := _deck_digits(lines):
        return _read_deck_string(digits)
    rows = [(number, text, _words(text)) for number, text in lines]
    if (
        sum(parse_card(word) is not None for *_, words in rows for word in words)
        < _CARDS_FOR_A_BOARD
    ):
        return None
    first = next((i for i, (_, text, words) in enumerate(rows) if _is_row(text, words)), None)
    return None if first is None else _read_board(lines[first:])  # above it is a title


def _deck_digits(lines: list[NumberedLine]) -> str:
    """Return the string's digits, however they are spaced or wrapped."""
    digits = ""
    for _, text in lines:
        bare = re.sub(r"[ ,;\"']", "", text.rpartition(":")[2])
        if bare.isascii() and bare.isdigit() and (digits or len(bare) % 3 == 0 or len(bare) > 20):
            digits += bare
        elif len(digits) < _DECK_DIGITS // 2:
            digits = ""
    return digits if len(digits) >= _DECK_DIGITS // 2 else ""


def _read_deck_string(digits: str) -> int:
    if len(digits) % 3:
        raise InputError(Cause.DECK_LENGTH, number=len(digits))
    cards = []
    for start in range(0, len(digits), 3):
        rank, suit = int(digits[start : start + 2]), _DECK_SUITS.get(digits[start + 2])
        if suit is None or not 1 <= rank <= KING:
            raise InputError(Cause.NOT_A_CARD, digits[start : start + 3])
        cards.append(Card(rank, suit))
    _check_whole_deck(cards)
    dealt = iter(cards)
    columns: list[list[Card]] = [[] for _ in range(COLUMN_COUNT)]
    for row in range(COLUMN_COUNT):
        for column in columns[row:]:
            column.append(next(dealt))
    return own_deal([*dealt, *(card for column in columns for card in column)])


def _words(text: str) -> list[str]:
    label = _STOCK_LABEL.match(text) or _COLUMN_LABEL.match(text)
    return re.findall(r"[^ ,;<>\[\]()|\"]+", text[label.end() if label else 0 :])


def _is_row(text: str, words: list[str]) -> bool:
    cards = sum(parse_card(word) is not None for word in words)
    return _STOCK_LABEL.fullmatch(text) is not None or 2 * cards > len(words)


def _read_board(lines: list[NumberedLine]) -> int:
    rows = [(number, text, _cards(number, text)) for number, text in lines]
    _check_whole_deck([card for *_, cards in rows for card in cards])
    stock: list[Card] = []
    columns: list[list[Card]] = []
    in_stock = False
    for number, text, cards in rows:
        # The stock may go on over several lines, and needs no label where its length tells.
        in_stock |= _STOCK_LABEL.match(text) is not None or len(cards) == STOCK_SIZE
        if in_stock:
            stock += cards
            if len(stock) > STOCK_SIZE:
                raise InputError(Cause.STOCK_SIZE, line=number)
            in_stock = len(stock) < STOCK_SIZE
        elif cards:
            _check_column(number, text, len(cards), len(columns) + 1)
            columns.append(cards)
    if len(stock) != STOCK_SIZE:
        raise InputError(Cause.STOCK_SIZE)
    return own_deal([*stock, *(card for column in columns for card in column)])


def _cards(number: int, text: str) -> list[Card]:
    cards = []
    for word in _words(text):
        if (card := parse_card(word)) is None:
            raise InputError(Cause.NOT_A_CARD, word, line=number)
        cards.append(card)
    return cards


def _check_column(line: int, text: str, size: int, column: int) -> None:
    if column > COLUMN_COUNT:
        raise InputError(Cause.STOCK_SIZE, line=line)
    if size != column:
        raise InputError(Cause.COLUMN_SIZE, number=column, line=line)
    # A face-down card last means that the column was typed from the top.
    if text.rstrip(",; ").endswith(">"):
        raise InputError(Cause.COLUMN_ORDER, number=column, line=line)


def _check_whole_deck(cards: list[Card]) -> None:
    counts = Counter(cards)
    missing = " ".join(str(card) for card in DECK if not counts[card])
    if doubled := " ".join(str(card) for card in DECK if counts[card] > 1):
        cause = Cause.DOUBLED_AND_MISSING if missing else Cause.DOUBLED_CARD
        raise InputError(cause, doubled, other=missing)
    if missing:
        raise InputError(Cause.MISSING_CARD, missing)
