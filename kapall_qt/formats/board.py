"""A board as text: a fresh deal, or any position. It is read as people and programs write it."""

import re
from collections import Counter
from collections.abc import Iterable
from enum import Enum
from itertools import pairwise, takewhile
from typing import NamedTuple

from kapall_qt.formats.errors import Cause, InputError
from kapall_qt.formats.notation import UNKNOWN, NumberedLine, card_text, parse_card
from kapall_qt.game.board import Board, cards_left_over, cards_placed
from kapall_qt.game.cards import CARD_BACK, DECK, RANK_LETTERS, Card, Suit
from kapall_qt.game.deal import STOCK_SIZE, Deal, has_too_many_face_down, own_deal
from kapall_qt.game.position import COLUMN_COUNT, Column, Position, Rules

_IN_ANY_LETTERS = re.compile("(10|[2-9AÁBDGJKQRTV])[CDHKLPST♠♥♣♦]")  # a card, in our languages
_COLUMN_LABEL = re.compile(
    r"(?:[^\W\d]+\.? ?)?([0-9]) ?[:.)]|(?:column|pile|dálkur) ?([0-9])\b|:|\[ ?\]", re.IGNORECASE
)
_WORD = re.compile(r"[<>]|[^ ,;<>\[\]()|\"]+")
_NO_CARD = re.compile(r"-+|none|empty", re.IGNORECASE)
# Marks for unknown cards may run together, and into the card on top of them.
_UNKNOWN_RUN = re.compile(
    r"\?+|(?<!\w)x+(?=(?![\w-])|(?:10|[2-9tjqka])[shcd♠♥♣♦]\b)", re.IGNORECASE
)
_UNKNOWN_CARD = re.compile(r"\?+|x+|##", re.IGNORECASE)
_MOVE = re.compile(r"\b(?:10|[2-9tjqka])[shcd♠♥♣♦] ?- ?[1-7f]\b", re.IGNORECASE)
_BRACKETED = re.compile(r"[\[(]([^][()]*)[])]")
_CARDS_FOR_A_BOARD = 3  # With fewer, and no pile's label, the text is something else.
_MOST_FACE_DOWN = sum(range(COLUMN_COUNT))


class _Label(Enum):
    STOCK = re.compile(r"(talon|stock|stokkur)\b ?:?", re.IGNORECASE)
    WASTE = re.compile(r"(waste|úrgangur)\b ?:?", re.IGNORECASE)
    FOUNDATIONS = re.compile(r"(foundations?|founds|grunnar)\b ?:?", re.IGNORECASE)


class _Row(NamedTuple):
    number: int
    label: _Label | None
    text: str  # after the label
    column_label: str = ""
    column: int | None = None  # the number in that label


class WrittenColumn(NamedTuple):
    cards: list[Card]  # from the bottom up
    face_down: list[bool]  # as each is marked
    line: int = 0


def write_board(masked: Position) -> str:
    """`masked` has CARD_BACK for each unknown card."""
    ranks = ["0", *RANK_LETTERS]
    order = (Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS, Suit.SPADES)
    rows = [
        [f"draw: {masked.rules.draw}"],
        [f"passes: {masked.rules.passes_label}"],
        *[[f"pass: {masked.turnovers + 1}"]] * bool(masked.turnovers),
        ["Foundations:", *(f"{suit.letter}-{ranks[masked.foundations[suit]]}" for suit in order)],
        ["Waste:", *map(card_text, masked.waste)],
        ["Talon:", *map(card_text, masked.stock)],
    ]
    for down, up in masked.columns:
        hidden = (UNKNOWN if card == CARD_BACK else f"<{card}>" for card in down)
        rows.append([":", *hidden, *map(str, up)])
    return "".join(" ".join(row) + "\n" for row in rows)


def read_board(lines: list[NumberedLine]) -> Deal | None:
    """Return None if the lines are no board."""
    every_row = [_row(*line) for line in lines]
    rows = _without_remarks(every_row)
    if _card_count(rows) < _CARDS_FOR_A_BOARD and not any(row.label for row in rows):
        _refuse_foreign_cards(every_row)
        return None
    count = sum(row.label is _Label.STOCK for row in rows)
    if count > 1 and _card_count(rows) > len(DECK):
        raise InputError(Cause.SEVERAL_DEALS, number=count)
    piles, column_rows = _sorted_rows(_with_runs_counted(rows))
    stock = [card for row in piles[_Label.STOCK] for card in _cards(row)]
    waste = [card for row in piles[_Label.WASTE] for card in _cards(row)]
    if any("==>" in row.text for row in piles[_Label.STOCK]):
        joined = " ".join(row.text for row in piles[_Label.STOCK])
        drawn = len(_words(joined.partition("==>")[0]))
        stock, waste = stock[drawn:], waste + stock[:drawn][::-1]
    foundations = _foundations(piles[_Label.FOUNDATIONS])
    if _brackets_hide_cards(column_rows, piles[_Label.STOCK]):
        column_rows = [row._replace(text=_BRACKETED.sub(r"<\1>", row.text)) for row in column_rows]
    return deal_of(stock, waste, foundations, _in_their_places(column_rows))


def read_card(word: str, line: int = 0) -> Card:
    """Return CARD_BACK for an unknown card."""
    if (card := _card_or_unknown(word.strip())) is None:
        raise InputError(Cause.NOT_A_CARD, word, line=line)
    return card


def names_cards(text: str) -> bool:
    """Whether the text has more cards than a sentence about the game would."""
    return _card_count([_row(0, text)]) > 1


def is_all_cards(text: str) -> bool:
    """Whether the text has only cards, after any label."""
    row = _row(0, text)
    return _card_count([row]) == len(_words(row.text))


def _card_or_unknown(word: str) -> Card | None:
    return CARD_BACK if _UNKNOWN_CARD.fullmatch(word) else parse_card(word)


# From rows to piles


def _row(number: int, text: str) -> _Row:
    for label in _Label:
        if found := label.value.match(text):
            return _Row(number, label, text[found.end() :])
    if not (found := _COLUMN_LABEL.match(text)):
        return _Row(number, None, text)
    digit = found[1] or found[2]
    return _Row(number, None, text[found.end() :], found[0], int(digit) if digit else None)


def _words_and_marks(text: str) -> list[str]:
    spaced = _UNKNOWN_RUN.sub(r"\g<0> ", text.replace("==>", " ").replace("<==", " "))
    return [word for word in _WORD.findall(spaced) if not _NO_CARD.fullmatch(word)]


def _words(text: str) -> list[str]:
    return [word for word in _words_and_marks(text) if word not in "<>"]


def _card_count(rows: list[_Row]) -> int:
    return sum(_card_or_unknown(word) is not None for row in rows for word in _words(row.text))


def _without_remarks(rows: list[_Row]) -> list[_Row]:
    """Leave out a title above the board, and what a solver or a person says below it."""
    if not (piles := [index for index, row in enumerate(rows) if _holds_pile(row)]):
        return []
    below = rows[piles[-1] + 1 :]
    # Moves are no remark: without them, this would be another position than the one meant.
    if moves := next((row for row in below if _MOVE.search(row.text)), None):
        raise InputError(Cause.STRAY_MOVES, moves.text, line=moves.number)
    return [*rows[piles[0] : piles[-1] + 1], *takewhile(_is_mistyped, below)]


def _holds_pile(row: _Row) -> bool:
    words = _words(row.text)
    if row.label is _Label.FOUNDATIONS or not words:
        return row.label is not None or bool(row.column_label)
    return 2 * _card_count([row]) > len(words)


def _is_mistyped(row: _Row) -> bool:
    """A row of short words, with a figure among them, is meant as cards."""
    words = _words(row.text)
    is_short = len(words) <= COLUMN_COUNT and all(len(word) <= len("10H") for word in words)
    return is_short and bool(row.label or row.column_label or re.search("[0-9]", row.text))


def _refuse_foreign_cards(rows: list[_Row]) -> None:
    """Name the first fault of a board whose cards have the suit first, or other letters."""

    def is_foreign(word: str) -> bool:
        return bool(parse_card(word[1:] + word[0]) or _IN_ANY_LETTERS.fullmatch(word.upper()))

    foreign = [(row, sum(map(is_foreign, _words(row.text)))) for row in rows]
    if sum(count for _, count in foreign) >= len(DECK) // 2:
        for row, count in foreign:
            if 2 * count > len(_words(row.text)):
                _cards(row)


def _with_runs_counted(rows: list[_Row]) -> list[_Row]:
    """A run such as "???" is one unknown card or three, whichever makes the deck whole."""
    piles = [row for row in rows if row.label is not _Label.FOUNDATIONS]
    runs = [run for row in piles for run in _UNKNOWN_RUN.finditer(row.text)]
    # Other programs write "??" for one card. If all runs are so, a short deck is a slip.
    if all(len(run[0]) == 2 and not run.string[run.end() :][:1].isalnum() for run in runs):
        return rows
    home = sum(_foundations([row for row in rows if row.label is _Label.FOUNDATIONS]))
    short = len(DECK) - home - _card_count(piles)
    if 2 * short <= sum(len(run[0]) - 1 for run in runs):
        return rows

    def spread(text: str) -> str:
        return _UNKNOWN_RUN.sub(lambda run: f" {UNKNOWN} " * len(run[0]), text)

    return [row._replace(text=spread(row.text)) for row in rows]


def _sorted_rows(rows: list[_Row]) -> tuple[dict[_Label, list[_Row]], list[_Row]]:
    """Return each labelled pile's rows, and the columns. A pile may go on over several rows."""
    piles: dict[_Label, list[_Row]] = {label: [] for label in _Label}
    rows = [row for row in rows if row.label or row.column_label or _words(row.text)]
    spare = sum(row.label is None for row in rows) - COLUMN_COUNT
    columns: list[_Row] = []
    current = None
    for row in rows:
        if row.label:
            if piles[row.label]:
                raise InputError(Cause.REPEATED_KEY, row.label.name.lower(), line=row.number)
            current = row.label
        elif len(_words(row.text)) == STOCK_SIZE and not piles[_Label.STOCK]:
            current, spare = _Label.STOCK, spare - 1  # Its length tells what it is.
        elif current and spare > 0 and not row.column_label and not _is_full(piles[current]):
            spare -= 1
        else:
            current = None
        (piles[current] if current else columns).append(row)
    return piles, columns


def _is_full(pile: list[_Row]) -> bool:
    return sum(len(_words(row.text)) for row in pile) >= STOCK_SIZE


def _cards(row: _Row) -> list[Card]:
    return [read_card(word, row.number) for word in _words(row.text)]


def _brackets_hide_cards(columns: list[_Row], stock: list[_Row]) -> bool:
    """Brackets are around face-down cards, as in "[7H] TS", unless each pile is a list."""
    if any(_words(_BRACKETED.sub("", row.text)) for row in columns):
        return True
    # `kapall show` may print columns that are all waiting to be turned.
    is_shown = all(row.column_label.startswith("Column") for row in columns)
    has_lists = any(re.search(r'[,"]|\[\]', row.text) for row in columns) or any(
        "[" in row.text for row in stock
    )
    return is_shown and not has_lists and _card_count(columns) <= _MOST_FACE_DOWN


def _in_their_places(rows: list[_Row]) -> list[WrittenColumn]:
    """A column goes where its number says, or else after the one above it."""
    numbers = {row.column for row in rows}
    if numbers <= {None} or (None in numbers and len(rows) != COLUMN_COUNT):
        return [_column(row) for row in rows]
    first = 0 if 0 in numbers and COLUMN_COUNT not in numbers else 1
    places: dict[int, WrittenColumn] = {}
    number = first - 1
    for row in rows:
        number = number + 1 if row.column is None else row.column
        if not 0 <= number - first < COLUMN_COUNT:
            raise InputError(Cause.NO_SUCH_COLUMN, number=number, line=row.number)
        if number in places:
            raise InputError(Cause.REPEATED_COLUMN, number=number, line=row.number)
        places[number] = _column(row)
    return [places.get(first + index, WrittenColumn([], [])) for index in range(COLUMN_COUNT)]


def _column(row: _Row) -> WrittenColumn:
    cards, is_bracketed = _cards(row), False
    marks: list[bool] = []
    for word in _words_and_marks(row.text):
        if word in "<>":
            is_bracketed = word == "<"
        else:
            marks.append(is_bracketed)
    return WrittenColumn(cards, marks, row.number)


def _foundations(rows: list[_Row]) -> tuple[int, ...]:
    """A foundation is written "H-5" or "H-0", or as its cards, of which the top one will do."""
    heights = [0] * len(Suit)
    for row in rows:
        for word in _words(re.sub(r"(?<=\b[^\W\d]) ?- ?(?=\w)", "-", row.text)):
            suit, dash, rank = word.partition("-")
            rank = "A" if rank in ("0", "1") else rank
            if (card := parse_card(rank + suit if dash else word)) is None:
                raise InputError(Cause.NOT_A_CARD, word, line=row.number)
            if not word.endswith("-0"):
                heights[card.suit] = max(heights[card.suit], card.rank)
    return tuple(heights)


# From piles to a deal


def deal_of(
    stock: list[Card], waste: list[Card], foundations: tuple[int, ...], written: list[WrittenColumn]
) -> Deal:
    """Check the cards, and return the number of a whole fresh deal, or else a board.

    The board has the plain rules, and is in its first pass.
    """
    piles = Position(Rules(), tuple(stock), tuple(waste), foundations, ())
    columns = [_with_unknown_face_down(column) for column in written]
    _check_deck(piles._replace(columns=tuple(Column((), tuple(c.cards)) for c in columns)))
    if len(columns) != COLUMN_COUNT:
        raise InputError(Cause.COLUMN_COUNT, number=len(columns))
    is_undrawn = len(piles.stock) == STOCK_SIZE and not (piles.waste or piles.cards_home)
    marks = [column.face_down for column in columns]
    if is_undrawn and _has_fresh_sizes(columns):
        if not _is_in_order(columns) or not any(map(any, marks)):
            columns = [_as_dealt(column, number) for number, column in enumerate(columns, 1)]
    elif is_undrawn and not _is_in_order(columns):
        _check_sizes(columns)
    position = piles._replace(columns=tuple(map(_checked_column, columns, range(1, 8))))
    _check_limits(position)
    order = [*position.stock, *(card for column in columns for card in column.cards)]
    is_dealt = [len(down) for down, _ in position.columns] == list(range(COLUMN_COUNT))
    is_fresh = is_undrawn and is_dealt and _has_fresh_sizes(columns)
    return own_deal(order) if is_fresh and CARD_BACK not in order else Board.of(position)


def _with_unknown_face_down(column: WrittenColumn) -> WrittenColumn:
    """An unknown card lies face down, with or without a mark."""
    pairs = zip(column.cards, column.face_down, strict=True)
    return column._replace(face_down=[is_down or card == CARD_BACK for card, is_down in pairs])


def _has_fresh_sizes(columns: list[WrittenColumn]) -> bool:
    return all(len(column.cards) == number for number, column in enumerate(columns, 1))


def _is_in_order(columns: list[WrittenColumn]) -> bool:
    try:
        for column in columns:
            _checked_column(column, 0)
    except InputError:
        return False
    return True


def _as_dealt(column: WrittenColumn, number: int) -> WrittenColumn:
    """In a fresh deal, the face-down cards need no marks."""
    if column.face_down[-1]:  # It was typed from the top.
        raise InputError(Cause.COLUMN_ORDER, number=number, line=column.line)
    return column._replace(face_down=[True] * (number - 1) + [False])


def _check_sizes(columns: list[WrittenColumn]) -> None:
    """Refuse piles that do not have the sizes of a fresh deal."""
    for number, column in enumerate(columns, 1):
        if len(column.cards) != number:
            raise InputError(Cause.COLUMN_SIZE, number=number, line=column.line)


def _checked_column(column: WrittenColumn, number: int) -> Column:
    hidden = sum(column.face_down)
    if any(column.face_down[hidden:]):
        raise InputError(Cause.COLUMN_ORDER, number=number, line=column.line)
    down, up = tuple(column.cards[:hidden]), tuple(column.cards[hidden:])
    for under, card in pairwise(up):
        if not card.goes_on(under):
            raise InputError(Cause.RUN_ORDER, str(card), other=str(under), line=column.line)
    return Column(down, up)


def _check_deck(position: Position) -> None:
    counts = Counter(cards_placed(position))
    loose = (*position.stock, *position.waste, *(c for _, up in position.columns for c in up))
    unknown = loose.count(CARD_BACK)
    missing = "" if unknown else _listed(cards_left_over(position))
    if doubled := _listed(card for card in DECK if counts[card] > 1):
        cause = Cause.DOUBLED_AND_MISSING if missing else Cause.DOUBLED_CARD
        raise InputError(cause, doubled, other=missing)
    if missing:
        raise InputError(Cause.MISSING_CARD, missing)
    if len(counts) + unknown != len(DECK):
        raise InputError(Cause.CARD_COUNT, number=len(counts) + unknown)


def _check_limits(position: Position) -> None:
    """No game can have more of these than it was dealt."""
    if CARD_BACK in position.waste:
        raise InputError(Cause.UNKNOWN_IN_WASTE)
    if (size := len(position.stock + position.waste)) > STOCK_SIZE:
        raise InputError(Cause.STOCK_SIZE, number=size)
    if has_too_many_face_down(position):
        raise InputError(Cause.TOO_MANY_FACE_DOWN)


def _listed(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))
