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
    NO_HEADER = "not a Kapall game: the line 'kapall 1' is missing"
    UNKNOWN_VERSION = "format version {text} is not one that this Kapall reads; it reads version 1"
    UNKNOWN_KEY = "unknown key '{text}'"
    REPEATED_KEY = "the key '{text}' is given twice"
    STRAY_LINE = "expected 'key: value', not '{text}'"
    NO_DEAL = "the key 'deal' is missing"
    EMPTY = "the file is empty"
    BINARY = "a binary file, not a Kapall game"
    TOO_LARGE = "the file is larger than the limit of 1 MB"
    FOLDER = "a folder, not a file"
    MISSING = "no such file"
    UNREADABLE = "cannot be read: {text}"
    OTHER_DRAW = "the game in the file is draw {number}, but --draw {text} was given"


QUOTE_LIMIT = 40


class InputError(Exception):
    def __init__(self, cause: Cause, text: str = "", *, number: int = 0, line: int = 0) -> None:
        super().__init__(cause)
        self.cause = cause
        # The quote goes to terminals and labels: keep it short and free of control codes.
        shown = "".join(c if c.isprintable() else "?" for c in text[:QUOTE_LIMIT])
        self.text = shown + "…" * (len(text) > QUOTE_LIMIT)
        self.number = number
        self.line = line

    def __str__(self) -> str:
        sentence = self.cause.value.format(text=self.text, number=self.number)
        return f"line {self.line}: {sentence}" if self.line else sentence
