"""Bad input, as a cause and its particulars, with the one sentence that explains each cause."""

from enum import Enum

QUOTE_LIMIT = 40

_PLAIN_QUOTES = str.maketrans("“”", "''")


def QT_TRANSLATE_NOOP(context: str, sentence: str) -> str:
    """Mark a sentence for the catalogues, as Qt's function of this name does, without Qt."""
    return sentence


class Cause(Enum):
    """The window translates these sentences, and the command line prints them in English."""

    BAD_DEAL = QT_TRANSLATE_NOOP(
        "Error", "“{text}” is not a deal number: a whole number from 1, of at most 20 digits."
    )
    BAD_DRAW = QT_TRANSLATE_NOOP("Error", "The draw must be 1 or 3, not “{text}”.")
    BAD_PASSES = QT_TRANSLATE_NOOP("Error", "The passes must be 1, 3 or unlimited, not “{text}”.")
    BAD_REDEALS = QT_TRANSLATE_NOOP("Error", "The redeals must be 0, 2 or unlimited, not “{text}”.")
    UNCLEAR_DRAW = QT_TRANSLATE_NOOP(
        "Error", "The draw in “{text}” is not clear. Write “draw: 1” or “draw: 3”."
    )
    UNCLEAR_PASSES = QT_TRANSLATE_NOOP(
        "Error",
        "The passes in “{text}” are not clear. Write, for example, “passes: 3” or “pass 2 of 3”.",
    )
    RULES_DISAGREE = QT_TRANSLATE_NOOP("Error", "“{text}” disagrees with line {number}, “{other}”.")
    PASS_OF_DEAL = QT_TRANSLATE_NOOP(
        "Error", "A numbered deal starts in the first pass, not in pass {text}."
    )
    UNKNOWN_CARD = QT_TRANSLATE_NOOP("Error", "Move {number}, “{text}”, has an unknown card.")
    MALFORMED_MOVE = QT_TRANSLATE_NOOP("Error", "Move {number}, “{text}”, is not a move.")
    ILLEGAL_MOVE = QT_TRANSLATE_NOOP("Error", "Move {number}, “{text}”, is illegal there.")
    NO_HEADER = QT_TRANSLATE_NOOP(
        "Error", "It is neither a board nor a Kapall game, which begins with the line “kapall 1”."
    )
    UNKNOWN_VERSION = QT_TRANSLATE_NOOP(
        "Error", "Format version {text} is not one that this Kapall reads; it reads 1 and 3."
    )
    UNKNOWN_KEY = QT_TRANSLATE_NOOP("Error", "The key “{text}” is unknown.")
    REPEATED_KEY = QT_TRANSLATE_NOOP("Error", "The key “{text}” is given twice.")
    STRAY_LINE = QT_TRANSLATE_NOOP("Error", "Expected “key: value”, not “{text}”.")
    MISSING_KEY = QT_TRANSLATE_NOOP("Error", "The key “{text}” is missing.")
    NO_BOARD = QT_TRANSLATE_NOOP("Error", "The position is missing.")
    BAD_PASS = QT_TRANSLATE_NOOP(
        "Error", "The pass must be a number from 1 up to the limit on passes, not “{text}”."
    )
    UNNAMED_CARD = QT_TRANSLATE_NOOP(
        "Error", "Move {number}, “{text}”, shows an unknown card, which “shown” must name next."
    )
    STRAY_MOVES = QT_TRANSLATE_NOOP(
        "Error", "Moves such as “{text}” belong after “moves:”, in a file that begins “kapall 3”."
    )
    NEVER_SHOWN = QT_TRANSLATE_NOOP("Error", "No move shows {text}.")
    NOT_A_CARD = QT_TRANSLATE_NOOP("Error", "“{text}” is not a card.")
    MISSING_CARD = QT_TRANSLATE_NOOP("Error", "Missing from the deal: {text}.")
    DOUBLED_CARD = QT_TRANSLATE_NOOP("Error", "More than once in the deal: {text}.")
    DOUBLED_AND_MISSING = QT_TRANSLATE_NOOP(
        "Error", "More than once in the deal: {text}. Missing: {other}."
    )
    CARD_COUNT = QT_TRANSLATE_NOOP(
        "Error", "A position has 52 cards, known and unknown, not {number}."
    )
    SEVERAL_DEALS = QT_TRANSLATE_NOOP(
        "Error", "It holds {number} deals, and Kapall opens one at a time."
    )
    STOCK_SIZE = QT_TRANSLATE_NOOP(
        "Error", "The stock and the waste hold at most 24 cards, not {number}."
    )
    UNKNOWN_IN_WASTE = QT_TRANSLATE_NOOP(
        "Error", "The waste is face up, so none of its cards can be unknown."
    )
    TOO_MANY_FACE_DOWN = QT_TRANSLATE_NOOP(
        "Error", "At most 6 cards lie face down in a column, and 21 in all."
    )
    RUN_ORDER = QT_TRANSLATE_NOOP(
        "Error", "{text} cannot lie on {other}. A face-down card is written <{other}>."
    )
    FOUNDATION_ORDER = QT_TRANSLATE_NOOP("Error", "{text} is out of order on its foundation.")
    COLUMN_COUNT = QT_TRANSLATE_NOOP(
        "Error", "A board has 7 columns, not {number}. An empty one is written “:”."
    )
    REPEATED_COLUMN = QT_TRANSLATE_NOOP("Error", "Column {number} is given twice.")
    NO_SUCH_COLUMN = QT_TRANSLATE_NOOP(
        "Error", "The columns are numbered from 1 to 7, so there is no column {number}."
    )
    COLUMN_SIZE = QT_TRANSLATE_NOOP(
        "Error", "Column {number} needs a line of its own, with as many cards as its number."
    )
    COLUMN_ORDER = QT_TRANSLATE_NOOP("Error", "Column {number} must end with its face-up card.")
    DECK_LENGTH = QT_TRANSLATE_NOOP("Error", "A deck string has 156 digits, not {number}.")
    BAD_JSON = QT_TRANSLATE_NOOP("Error", "The JSON is not well formed.")
    JSON_TOO_DEEP = QT_TRANSLATE_NOOP("Error", "The JSON is nested more than {number} levels deep.")
    NOT_A_PILE = QT_TRANSLATE_NOOP("Error", "The key “{text}” must hold lists of cards.")
    EMPTY = QT_TRANSLATE_NOOP("Error", "The file is empty.")
    BINARY = QT_TRANSLATE_NOOP("Error", "It is a binary file, not a Kapall game.")
    TOO_LARGE = QT_TRANSLATE_NOOP("Error", "The file is larger than the limit of 1 MB.")
    LONG_BOARD = QT_TRANSLATE_NOOP(
        "Error", "It is too long for one deal or position: the limit is {number} characters."
    )
    FOLDER = QT_TRANSLATE_NOOP("Error", "It is a folder, not a file.")
    MISSING = QT_TRANSLATE_NOOP("Error", "There is no such file.")
    UNREADABLE = QT_TRANSLATE_NOOP("Error", "The file cannot be read: {text}.")
    BAD_NAME = QT_TRANSLATE_NOOP("Error", "No file can have that name.")
    NOT_RECORDS = QT_TRANSLATE_NOOP("Error", "It is not an export or a database of Kapall’s.")
    NO_RECORDS_IN_FOLDER = QT_TRANSLATE_NOOP("Error", "The folder holds no games.sqlite3.")
    CUT_RECORDS = QT_TRANSLATE_NOOP("Error", "The file is cut short or damaged; copy it again.")
    DAMAGED_RECORDS = QT_TRANSLATE_NOOP(
        "Error", "The database of games is damaged; Kapall’s window recovers a damaged one."
    )
    NEWER_RECORDS = QT_TRANSLATE_NOOP("Error", "It is from a newer Kapall; upgrade this one first.")
    RECORDS_TOO_LARGE = QT_TRANSLATE_NOOP(
        "Error", "It is too large: the limit is 4 GB when unpacked, and 1,000 files."
    )
    ALREADY_IMPORTING = QT_TRANSLATE_NOOP("Error", "Another import is under way.")
    NOT_FOR_AN_EXPORT = QT_TRANSLATE_NOOP("Error", "An export cannot take the place of that file.")
    OTHER_DRAW = QT_TRANSLATE_NOOP(
        "Error", "The game in the file is draw {other}, but --draw {text} was given."
    )
    OTHER_PASSES = QT_TRANSLATE_NOOP(
        "Error", "The game in the file has passes {other}, but --passes {text} was given."
    )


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
        """A terminal's message has plain quotes, and neither a capital nor a full stop."""
        words = self.cause.value.translate(_PLAIN_QUOTES).removesuffix(".")
        sentence = (words[0].lower() + words[1:]).format(
            text=self.text, other=self.other, number=self.number
        )
        return f"line {self.line}: {sentence}" if self.line else sentence


def unreadable(error: OSError | ValueError) -> InputError:
    """Say why a file could not be opened."""
    if isinstance(error, FileNotFoundError):
        return InputError(Cause.MISSING)
    if isinstance(error, OSError):
        return InputError(Cause.UNREADABLE, error.strerror or str(error))
    return InputError(Cause.BAD_NAME)


def quote(text: str, limit: int = QUOTE_LIMIT) -> str:
    """Make `text` fit for a terminal or a label: short, and free of control codes."""
    shown = "".join(c if c.isprintable() else "?" for c in text[:limit])
    return shown + "…" * (len(text) > limit)
