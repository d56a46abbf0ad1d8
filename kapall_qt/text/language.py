"""Switching the language of the running program."""

from pathlib import Path
from unicodedata import normalize

from PySide6.QtCore import (
    QT_TRANSLATE_NOOP,
    QCoreApplication,
    QLibraryInfo,
    QLocale,
    QObject,
    QTranslator,
)

from kapall_qt.installation import RESOURCES, languages

SOURCE_LANGUAGE = "en"

#: The name of this language, in itself.
_OWN_NAME = str(QT_TRANSLATE_NOOP("Language", "English"))

translate = QCoreApplication.translate


def resolve_language(setting: str) -> str:
    """Return the setting if it has a catalogue, else the first system language that has one."""
    available = languages()
    if setting in available:
        return setting
    wanted = (tag.partition("-")[0] for tag in QLocale.system().uiLanguages())
    return next((code for code in wanted if code in available), SOURCE_LANGUAGE)


def language_locale() -> QLocale:
    """Return the locale for words, such as a month's name. Figures follow `QLocale()`."""
    return QLocale(translate("Language", "en", "the code of this language"))


def language_names() -> dict[str, str]:
    """Return each language's name for itself, by its code, in the order of the names."""
    names = {}
    for code in languages():
        catalogue = QTranslator()
        catalogue.load(str(our_catalogue(code)))
        names[code] = catalogue.translate("Language", _OWN_NAME) or _OWN_NAME
    return dict(sorted(names.items(), key=lambda item: normalize("NFD", item[1])))


def our_catalogue(code: str) -> Path:
    return RESOURCES / "translations" / f"kapall_{code}.qm"


def qts_catalogue(code: str) -> Path:
    """Return where Qt keeps the words of its own dialogs. It has none in Icelandic."""
    return Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath), f"qtbase_{code}.qm")


def sentence_case(text: str) -> str:
    return text[:1].upper() + text[1:]


class Language:
    def __init__(self, parent: QObject) -> None:
        self.code = ""
        self._qts, self._ours = QTranslator(parent), QTranslator(parent)

    def switch_to(self, setting: str) -> None:
        code = resolve_language(setting)
        if code == self.code:
            return
        self.code = code
        # The region decides the form of numbers and the week. The "C" locale has no region.
        system = QLocale.system()
        has_region = system.language() != QLocale.Language.C
        QLocale.setDefault(system if has_region else QLocale(code))
        # English has a catalogue too, for its plural forms.
        for translator, path in (
            (self._qts, qts_catalogue(code)),
            (self._ours, our_catalogue(code)),
        ):
            QCoreApplication.removeTranslator(translator)
            if translator.load(str(path)):
                QCoreApplication.installTranslator(translator)
