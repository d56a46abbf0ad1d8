"""Bad input, as a cause and its particulars, so that each front end can word it."""

from enum import Enum


class Cause(Enum):
    """The values are the command line's sentences. The window translates its own."""

    BAD_DEAL = "'{text}' is not a deal number from 1 to 99999999999999999999"
    BAD_DRAW = "draw must be 1 or 3, not '{text}'"
    BAD_PASSES = "passes must be 1, 3 or unlimited, not '{text}'"
    UNKNOWN_CARD = "move {number}: unknown card in '{text}'"
    MALFORMED_MOVE = "move {number}: '{text}' is not a move"
    ILLEGAL_MOVE = "move {number}: '{text}' is illegal in that position"
    NO_HEADER = "not a Kapall game, board or deck string: the line 'kapall 1' is missing"
    UNKNOWN_VERSION = "format version {text} is not one that this Kapall reads; it reads 1 and 3"
    UNKNOWN_KEY = "unknown key '{text}'"
    REPEATED_KEY = "the key '{text}' is given twice"
    STRAY_LINE = "expected 'key: value', not '{text}'"
    MISSING_KEY = "the key '{text}' is missing"
    NO_BOARD = "the position is missing"
    BAD_PASS = "pass must be a number from 1 up to the limit on passes, not '{text}'"
    UNNAMED_CARD = "move {number}: '{text}' shows an unknown card, which 'shown' must name next"
    NEVER_SHOWN = "no move shows {text}"
    NOT_A_CARD = "'{text}' is not a card"
    MISSING_CARD = "missing from the deal: {text}"
    DOUBLED_CARD = "more than once in the deal: {text}"
    DOUBLED_AND_MISSING = "more than once in the deal: {text}; missing: {other}"
    CARD_COUNT = "a position has 52 cards, known and unknown, not {number}"
    SEVERAL_DEALS = "the file holds {number} deals; Kapall opens one at a time"
    STOCK_SIZE = "the stock and the waste hold at most 24 cards, not {number}"
    UNKNOWN_IN_WASTE = "the waste is face up, so none of its cards can be unknown"
    TOO_MANY_FACE_DOWN = "at most 6 cards lie face down in a column, and 21 in all"
    RUN_ORDER = "{text} cannot lie on {other}; a face-down card is written <{other}>"
    FOUNDATION_ORDER = "{text} is out of order on its foundation"
    COLUMN_COUNT = "a board has 7 columns, not {number}; an empty one is written ':'"
    COLUMN_SIZE = "column {number} must have a line of its own, with as many cards as its number"
    COLUMN_ORDER = "column {number} must end with its face-up card"
    DECK_LENGTH = "a deck string has 156 digits, not {number}"
    BAD_JSON = "not well-formed JSON"
    JSON_TOO_DEEP = "the JSON is nested more than {number} levels deep"
    NOT_A_PILE = "the key '{text}' must hold lists of cards"
    EMPTY = "the file is empty"
    BINARY = "a binary file, not a Kapall game"
    TOO_LARGE = "the file is larger than the limit of 1 MB"
    LONG_BOARD = "too long for one deal or position: the limit is {number} characters"
    FOLDER = "a folder, not a file"
    MISSING = "no such file"
    UNREADABLE = "cannot be read: {text}"
    BAD_NAME = "not a name that a file can have"
    OTHER_PASSES = "the game in the file has passes {other}, but --passes {text} was given"
    OTHER_DRAW = "the game in the file is draw {other}, but --draw {text} was given"


QUOTE_LIMIT = 40


class InputError(Exception):
    def __init__(
        self, cause: Cause, text: str = "", *, other: str = "", number: int = 0, line: int = 0
    ) -> None:
        super().__init__(cause)
        self.cause = cause
        self.text, self.other = quote(text), quote(other)
        self.number = number
        self.line = line

    def __str__(self) -> str:
        sentence = self.cause.value.format(text=self.text, other=self.other, number=self.number)
        return f"line {self.line}: {sentence}" if self.line else sentence


def quote(text: str, limit: int = QUOTE_LIMIT) -> str:
    """Make `text` fit for a terminal or a label: short, and free of control codes."""
    shown = "".join(c if c.isprintable() else "?" for c in text[:limit])
    return shown + "…" * (len(text) > limit)
