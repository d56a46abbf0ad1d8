"""Moves as text: `draw`, `turn-4`, `7H-3`, `AS-F`."""

from collections.abc import Iterable
from functools import cache

from kapall_qt.game.cards import CARDS_BY_NAME, Card
from kapall_qt.game.errors import Cause, InputError
from kapall_qt.game.moves import DRAW, Move, ToColumn, ToFoundation, Turn
from kapall_qt.game.position import COLUMN_COUNT

_COLUMNS = {str(index + 1): index for index in range(COLUMN_COUNT)}
_SUIT_LETTERS = str.maketrans("♠♤♥♡❤♣♧♦♢", "SSHHHCCDD")


def format_line(line: Iterable[Move]) -> str:
    return " ".join(map(str, line))


def parse_line(text: str) -> list[Move]:
    return [parse_move(word) for word in text.split()]


def parse_card(text: str) -> Card | None:
    return CARDS_BY_NAME.get(text.upper().translate(_SUIT_LETTERS).replace("10", "T"))


def parse_move(text: str) -> Move:
    try:
        return _known_move(text.upper())
    except InputError as error:
        raise InputError(error.cause, text) from None


@cache  # bounded, since only the few hundred valid spellings return
def _known_move(word: str) -> Move:
    if word == "DRAW":
        return DRAW
    what, _, where = word.partition("-")
    if what == "TURN" and where in _COLUMNS:
        return Turn(_COLUMNS[where])
    if what == "TURN" or (where != "F" and where not in _COLUMNS):
        raise InputError(Cause.MALFORMED_MOVE)
    card = parse_card(what)
    if card is None:
        raise InputError(Cause.UNKNOWN_CARD)
    return ToFoundation(card) if where == "F" else ToColumn(card, _COLUMNS[where])
