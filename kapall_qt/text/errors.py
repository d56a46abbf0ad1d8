"""Bad input, in the player's language."""

from PySide6.QtCore import QCoreApplication

from kapall_qt.formats.errors import Cause, InputError
from kapall_qt.text.language import translate
from kapall_qt.text.storage import reason_text


def error_text(error: InputError) -> str:
    text = reason_text(error.text) if error.cause is Cause.UNREADABLE else error.text
    words = QCoreApplication.translate("Error", error.cause.value)
    sentence = words.format(text=text, other=error.other, number=error.number)
    if error.line:
        return translate("Error", "Line {line}: {sentence}").format(
            line=error.line, sentence=sentence
        )
    return sentence
