"""A position in JSON: that of `kapall show`, and that of Solvitaire and lonelybot."""

import json
import re
from itertools import accumulate

from kapall_qt.formats.board import WrittenColumn, deal_of, read_card
from kapall_qt.formats.errors import Cause, InputError
from kapall_qt.formats.notation import NumberedLine
from kapall_qt.formats.solver_forms import heights_of
from kapall_qt.formats.stated_rules import speaks_of_rules
from kapall_qt.game.cards import KING, RANK_LETTERS, Card, Suit
from kapall_qt.game.deal import STOCK_SIZE, Deal
from kapall_qt.game.position import COLUMN_COUNT

DEEPEST_JSON = 10

_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"?')
_TRAILING_COMMA = re.compile(r",(?=\s*[]}])")
_OWN_COLUMNS, _SOLVERS_COLUMNS = "tableau", "tableau piles"
_PILE_KEYS = (_OWN_COLUMNS, _SOLVERS_COLUMNS, "stock", "waste", "foundations", "foundation")
_OTHER_KEYS = ("deal", "moves", "won")  # `kapall show` prints these, and the cards need none.
_NUMBERED_RANK = re.compile(r"1[1-3]?(?=\D$)")
_HEIGHTS = [str(height) for height in range(KING + 1)]

Object = dict[str, object]


def read_json(lines: list[NumberedLine]) -> tuple[Deal, list[NumberedLine]] | None:
    """Return the cards, and what else is said: in a title, in other keys, or after the JSON."""
    first = next((i for i, (_, text) in enumerate(lines) if text.startswith(("{", "[["))), None)
    if first is None or (lines[first][1].startswith("[[") and len(lines) - first >= COLUMN_COUNT):
        return None
    piles, below = _decoded(lines[first:])
    remarks = [*lines[:first], *below]
    for key in [key for key in piles if key not in (*_PILE_KEYS, *_OTHER_KEYS)]:
        number = next((n for n, text in lines[first:] if f'"{key}"' in text.lower()), 0)
        remark = f"{key}: {json.dumps(piles[key], ensure_ascii=False)}".replace('"', "")
        if not speaks_of_rules(remark):
            raise InputError(Cause.UNKNOWN_KEY, key, line=number)
        remarks.append((number, remark))
    return (_own_form if _OWN_COLUMNS in piles else _solvers_form)(piles), remarks


def _own_form(piles: Object) -> Deal:
    columns = []
    for column in _list(piles[_OWN_COLUMNS], _OWN_COLUMNS):
        if not isinstance(column, dict) or not set(column) <= {"down", "up"}:
            raise InputError(Cause.NOT_A_PILE, _OWN_COLUMNS)
        down, up = _pile(column, "down"), _pile(column, "up")
        columns.append(WrittenColumn(down + up, [True] * len(down) + [False] * len(up)))
    return deal_of(_pile(piles, "stock"), _pile(piles, "waste"), _foundations(piles), columns)


def _solvers_form(piles: Object) -> Deal:
    """A lower-case suit is face down, and the stock is drawn from its end."""
    columns = []
    for column in _list(piles[_SOLVERS_COLUMNS], _SOLVERS_COLUMNS):
        words = _list(column, _SOLVERS_COLUMNS)
        columns.append(WrittenColumn(_cards(words), [str(w).strip()[-1:].islower() for w in words]))
    stock, waste = _pile(piles, "stock")[::-1], _pile(piles, "waste")
    # Solvitaire prints a deal with its longest column first.
    sizes = [len(column.cards) for column in columns]
    if sizes == list(range(COLUMN_COUNT, 0, -1)) and len(stock + waste) == STOCK_SIZE:
        columns.reverse()
    return deal_of(stock, waste, _foundations(piles), columns)


def _foundations(piles: Object) -> tuple[int, ...]:
    """Read each suit's height, a list for each suit, or one list of all the cards or top cards."""
    if "foundations" in piles and "foundation" in piles:
        raise InputError(Cause.REPEATED_KEY, "foundations")
    key = "foundation" if "foundation" in piles else "foundations"
    if isinstance(heights := piles.get(key), dict):
        return _tops(
            [_top_card(suit, str(height)) for suit, height in heights.items() if height != "0"]
        )
    entries = [entry for entry in _list(piles.get(key), key) if entry]
    if any(isinstance(entry, list) for entry in entries):
        return heights_of([_cards(_list(entry, key)) for entry in entries])
    cards = sorted(_cards(entries))
    suits = [[card for card in cards if card.suit is suit] for suit in Suit]
    return _tops(cards) if max(map(len, suits)) == 1 else heights_of(suits)


def _top_card(suit: str, height: str) -> Card:
    rank = RANK_LETTERS[int(height) - 1] if height in _HEIGHTS else height
    return read_card(rank + suit.upper())


def _tops(cards: list[Card]) -> tuple[int, ...]:
    return tuple(max((c.rank for c in cards if c.suit is suit), default=0) for suit in Suit)


def _pile(piles: Object, key: str) -> list[Card]:
    return _cards(_list(piles.get(key), key))


def _list(value: object, key: str) -> list[object]:
    """Solvitaire writes an empty list as an empty string."""
    if value and not isinstance(value, list):
        raise InputError(Cause.NOT_A_PILE, key)
    return value if isinstance(value, list) else []


def _cards(words: list[object]) -> list[Card]:
    """Solvitaire also takes 1, 11, 12 and 13 for the ace and the court cards."""

    def lettered(word: str) -> str:
        rank = _NUMBERED_RANK.match(word)
        return RANK_LETTERS[int(rank[0]) - 1] + word[-1] if rank else word

    return [read_card(lettered(str(word).strip())) for word in words]


def _decoded(lines: list[NumberedLine]) -> tuple[Object, list[NumberedLine]]:
    """Return the object with which the lines begin, and the lines after it."""
    text = "\n".join(text for _, text in lines).translate(str.maketrans("“”„", '"""'))
    text = _TRAILING_COMMA.sub("", text)
    brackets = re.findall(r"[][{}]", _STRING.sub("", text))
    if max(accumulate(1 if each in "[{" else -1 for each in brackets)) > DEEPEST_JSON:
        raise InputError(Cause.JSON_TOO_DEEP, number=DEEPEST_JSON)
    decoder = json.JSONDecoder(
        object_pairs_hook=_object, parse_int=str, parse_float=lambda text: text.removesuffix(".0")
    )
    try:
        found, end = decoder.raw_decode(text)
    except json.JSONDecodeError as error:
        raise InputError(Cause.BAD_JSON, line=lines[error.lineno - 1][0]) from None
    if more := text[end:].lower().count(f'"{_OWN_COLUMNS}'):
        raise InputError(Cause.SEVERAL_DEALS, number=more + 1)
    if not isinstance(found, dict) or not {_OWN_COLUMNS, _SOLVERS_COLUMNS} & set(found):
        raise InputError(Cause.MISSING_KEY, _SOLVERS_COLUMNS)
    if _OWN_COLUMNS in found and _SOLVERS_COLUMNS in found:
        raise InputError(Cause.REPEATED_KEY, _OWN_COLUMNS)
    numbers = [number for number, _ in lines[text.count("\n", 0, end) :]]
    return found, list(zip(numbers, text[end:].split("\n"), strict=True))


def _object(pairs: list[tuple[str, object]]) -> Object:
    found: Object = {}
    for written, value in pairs:
        if (key := written.strip().lower()) in found:
            raise InputError(Cause.REPEATED_KEY, written)
        found[key] = value
    return found
