"""The forms that other solvers write: a deck string, a printout of the piles, and JSON."""

import json
import re
from itertools import accumulate

from kapall_qt.formats.board import WrittenColumn, deal_of, read_card
from kapall_qt.formats.errors import Cause, InputError
from kapall_qt.formats.notation import NumberedLine, card_text
from kapall_qt.game.cards import ACE, CARD_BACK, DECK, KING, Card, Suit
from kapall_qt.game.deal import Deal
from kapall_qt.game.position import COLUMN_COUNT, Position, Rules

DEEPEST_JSON = 10

_DECK_DIGITS = 3 * len(DECK)
_DECK_SUITS = {"1": Suit.CLUBS, "2": Suit.DIAMONDS, "3": Suit.HEARTS, "4": Suit.SPADES}
_PRINTED_PILE = re.compile(r"(1[0-2]|[0-9]) ?:(.*)")
_PRINTED_STOCK = COLUMN_COUNT + 1  # The waste is pile 0, and the foundations follow the stock.
_JSON_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"?')
_JSON_KEYS = ("tableau piles", "stock", "waste", "foundations", "foundation")


def read_deck_string(lines: list[NumberedLine], rules: Rules, turnovers: int) -> Deal | None:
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
    return deal_of(Position(rules, tuple(dealt), (), (0,) * len(Suit), (), turnovers), columns)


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


def read_printout(lines: list[NumberedLine], rules: Rules, turnovers: int) -> Deal | None:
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
    home = _heights([pile.cards for number, pile in piles.items() if number > _PRINTED_STOCK])
    columns = [piles[number] for number in sorted(piles) if 0 < number < _PRINTED_STOCK]
    return _deal(Position(rules, tuple(stock), tuple(waste), home, (), turnovers), columns)


def read_json(lines: list[NumberedLine], rules: Rules, turnovers: int) -> Deal | None:
    """Solvitaire and lonelybot write this. A lower-case suit is face down."""
    first = next((i for i, (_, text) in enumerate(lines) if text.startswith(("{", "[["))), None)
    if first is None or (lines[first][1].startswith("[[") and len(lines) - first >= COLUMN_COUNT):
        return None
    piles = _json_object(lines[first:])
    tableau = _lists(piles, "tableau piles")
    columns = [
        WrittenColumn(_cards(words), [w[-1:].islower() for w in map(str, words)])
        for words in tableau
    ]
    stock, waste = (_cards(_list(piles, key)) for key in ("stock", "waste"))
    foundations = [*_lists(piles, "foundations"), *_lists(piles, "foundation")]
    home = _heights([_cards(words) for words in foundations])
    return _deal(Position(rules, tuple(stock[::-1]), tuple(waste), home, (), turnovers), columns)


def _json_object(lines: list[NumberedLine]) -> dict[str, object]:
    text = "\n".join(text for _, text in lines).translate(str.maketrans("“”„", '"""'))
    brackets = re.findall(r"[][{}]", _JSON_STRING.sub("", text))
    if max(accumulate(1 if each in "[{" else -1 for each in brackets)) > DEEPEST_JSON:
        raise InputError(Cause.JSON_TOO_DEEP, number=DEEPEST_JSON)
    try:
        found, end = json.JSONDecoder(object_pairs_hook=_known_keys, parse_int=str).raw_decode(text)
    except json.JSONDecodeError as error:
        raise InputError(Cause.BAD_JSON, line=lines[error.lineno - 1][0]) from None
    if more := text[end:].lower().count('"tableau piles"'):
        raise InputError(Cause.SEVERAL_DEALS, number=more + 1)
    if rest := text[end:].strip():
        raise InputError(Cause.STRAY_LINE, rest.splitlines()[0])
    if not isinstance(found, dict) or "tableau piles" not in found:
        raise InputError(Cause.MISSING_KEY, "tableau piles")
    return found


def _known_keys(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found: dict[str, object] = {}
    for written, value in pairs:
        key = written.strip().lower()
        if key not in _JSON_KEYS or key in found:
            raise InputError(Cause.REPEATED_KEY if key in found else Cause.UNKNOWN_KEY, written)
        found[key] = value
    return found


def _list(piles: dict[str, object], key: str) -> list[object]:
    if not isinstance(value := piles.get(key) or [], list):
        raise InputError(Cause.NOT_A_PILE, key)
    return value


def _lists(piles: dict[str, object], key: str) -> list[list[object]]:
    return [_list({key: each}, key) for each in _list(piles, key)]


def _cards(words: list[object]) -> list[Card]:
    return [read_card(str(word)) for word in words]


def _heights(foundations: list[list[Card]]) -> tuple[int, ...]:
    heights = [0] * len(Suit)
    for cards in filter(None, foundations):
        suit = cards[0].suit
        for rank, card in enumerate(cards, heights[suit] + 1):
            if card != (rank, suit):
                raise InputError(Cause.FOUNDATION_ORDER, card_text(card))
        heights[suit] += len(cards)
    return tuple(heights)


def _deal(piles: Position, columns: list[WrittenColumn]) -> Deal:
    """An unknown card lies face down, with or without a mark."""
    for cards, face_down, _ in columns:
        face_down[:] = [d or card == CARD_BACK for card, d in zip(cards, face_down, strict=True)]
    return deal_of(piles, columns)
