"""Bad input, in the player's language."""

from kapall_qt.formats.errors import Cause, InputError
from kapall_qt.text.language import translate
from kapall_qt.text.storage import reason_text


def error_text(error: InputError) -> str:
    text = reason_text(error.text) if error.cause is Cause.UNREADABLE else error.text
    sentence = {
        Cause.BAD_DEAL: translate(
            "Error", "“{text}” is not a deal number: a whole number from 1, of at most 20 digits."
        ),
        Cause.BAD_DRAW: translate("Error", "The draw must be 1 or 3, not “{text}”."),
        Cause.BAD_PASSES: translate("Error", "The passes must be 1, 3 or unlimited, not “{text}”."),
        Cause.UNKNOWN_CARD: translate("Error", "Move {number}, “{text}”, has an unknown card."),
        Cause.MALFORMED_MOVE: translate("Error", "Move {number}, “{text}”, is not a move."),
        Cause.ILLEGAL_MOVE: translate("Error", "Move {number}, “{text}”, is illegal there."),
        Cause.NO_HEADER: translate(
            "Error",
            "It is neither a board nor a Kapall game, which begins with the line “kapall 1”.",
        ),
        Cause.UNKNOWN_VERSION: translate("Error", "This Kapall cannot read format version {text}."),
        Cause.UNKNOWN_KEY: translate("Error", "The key “{text}” is unknown."),
        Cause.REPEATED_KEY: translate("Error", "The key “{text}” is given twice."),
        Cause.STRAY_LINE: translate("Error", "Expected “key: value”, not “{text}”."),
        Cause.MISSING_KEY: translate("Error", "The key “{text}” is missing."),
        Cause.NO_BOARD: translate("Error", "The position is missing."),
        Cause.BAD_PASS: translate(
            "Error", "The pass must be a number from 1 up to the limit on passes, not “{text}”."
        ),
        Cause.UNNAMED_CARD: translate(
            "Error", "Move {number}, “{text}”, shows an unknown card, which “shown” must name next."
        ),
        Cause.NEVER_SHOWN: translate("Error", "No move shows {text}."),
        Cause.NOT_A_CARD: translate("Error", "“{text}” is not a card."),
        Cause.MISSING_CARD: translate("Error", "Missing from the deal: {text}."),
        Cause.DOUBLED_CARD: translate("Error", "More than once in the deal: {text}."),
        Cause.DOUBLED_AND_MISSING: translate(
            "Error", "More than once in the deal: {text}. Missing: {other}."
        ),
        Cause.CARD_COUNT: translate(
            "Error", "A position has 52 cards, known and unknown, not {number}."
        ),
        Cause.SEVERAL_DEALS: translate(
            "Error", "It holds {number} deals, and Kapall opens one at a time."
        ),
        Cause.STOCK_SIZE: translate(
            "Error", "The stock and the waste hold at most 24 cards, not {number}."
        ),
        Cause.UNKNOWN_IN_WASTE: translate(
            "Error", "The waste is face up, so none of its cards can be unknown."
        ),
        Cause.TOO_MANY_FACE_DOWN: translate(
            "Error", "At most 6 cards lie face down in a column, and 21 in all."
        ),
        Cause.RUN_ORDER: translate(
            "Error", "{text} cannot lie on {other}. A face-down card is written <{other}>."
        ),
        Cause.FOUNDATION_ORDER: translate("Error", "{text} is out of order on its foundation."),
        Cause.COLUMN_COUNT: translate(
            "Error", "A board has 7 columns, not {number}. An empty one is written “:”."
        ),
        Cause.COLUMN_SIZE: translate(
            "Error", "Column {number} needs a line of its own, with as many cards as its number."
        ),
        Cause.COLUMN_ORDER: translate("Error", "Column {number} must end with its face-up card."),
        Cause.DECK_LENGTH: translate("Error", "A deck string has 156 digits, not {number}."),
        Cause.BAD_JSON: translate("Error", "The JSON is not well formed."),
        Cause.JSON_TOO_DEEP: translate(
            "Error", "The JSON is nested more than {number} levels deep."
        ),
        Cause.NOT_A_PILE: translate("Error", "The key “{text}” must hold lists of cards."),
        Cause.EMPTY: translate("Error", "The file is empty."),
        Cause.BINARY: translate("Error", "It is a binary file, not a Kapall game."),
        Cause.TOO_LARGE: translate("Error", "The file is larger than the limit of 1 MB."),
        Cause.LONG_BOARD: translate(
            "Error", "It is too long for one deal or position: the limit is {number} characters."
        ),
        Cause.FOLDER: translate("Error", "It is a folder, not a file."),
        Cause.MISSING: translate("Error", "There is no such file."),
        Cause.UNREADABLE: translate("Error", "The file cannot be read: {text}."),
        Cause.BAD_NAME: translate("Error", "No file can have that name."),
        Cause.OTHER_DRAW: translate("Error", "The game in the file is draw {other}, not {text}."),
        Cause.OTHER_PASSES: translate("Error", "The game in the file has other passes."),
    }[error.cause].format(text=text, other=error.other, number=error.number)
    if error.line:
        return translate("Error", "Line {line}: {sentence}").format(
            line=error.line, sentence=sentence
        )
    return sentence
