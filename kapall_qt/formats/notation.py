"""Cards, moves, deal numbers and figures as text, such as `7H-3`, `1.000.000` and `2:05`."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache

from kapall_qt.formats.errors import Cause, InputError
from kapall_qt.game.cards import CARD_BACK, CARDS_BY_NAME, Card
from kapall_qt.game.deal import MAX_DEAL, OWN_DEALS
from kapall_qt.game.moves import DRAW, Move, ToColumn, ToFoundation, Turn
from kapall_qt.game.position import COLUMN_COUNT

_COLUMNS = {str(index + 1): index for index in range(COLUMN_COUNT)}
_SUIT_LETTERS = str.maketrans("♠♤♥♡❤♣♧♦♢", "SSHHHCCDD")
_PLAIN_OR_GROUPED = re.compile(r"[0-9]+|[0-9]{1,3}([., '’_])[0-9]{3}(?:\1[0-9]{3})*")

UNKNOWN = "?"  # stands for a card

NumberedLine = tuple[int, str]  # its number in the file, and its text


def format_line(line: Iterable[Move]) -> str:
    return " ".join(map(str, line))


def parse_line(text: str) -> list[Move]:
    return [parse_move(word) for word in text.split()]


def card_text(card: Card) -> str:
    return UNKNOWN if card == CARD_BACK else str(card)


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


def parse_deal(text: str) -> int:
    """Read a deal number: plain, grouped in thousands, or after a number sign."""
    typed = " ".join(unicodedata.normalize("NFKC", text).split())
    if _PLAIN_OR_GROUPED.fullmatch(typed.removeprefix("#").lstrip()):
        digits = re.sub(r"\D", "", typed).lstrip("0")
        if 0 < len(digits) <= len(str(OWN_DEALS.start)):
            deal = int(digits)
            if deal <= MAX_DEAL or deal in OWN_DEALS:
                return deal
    raise InputError(Cause.BAD_DEAL, typed)


def format_time(milliseconds: int) -> str:
    minutes, seconds = divmod(milliseconds // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def whole_percent(share: float) -> int:
    """Round a share of 1 for any reader. What is not certain never becomes 0 or 100."""
    whole = round(100 * share)
    return min(max(whole, 1), 99) if 0 < share < 1 else whole
