"""Switching the language of the running program."""

from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QObject, QTranslator

from kapall_qt.installation import RESOURCES, languages

SOURCE_LANGUAGE = "en"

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
            (self._ours, RESOURCES / "translations" / f"kapall_{code}.qm"),
        ):
            QCoreApplication.removeTranslator(translator)
            if translator.load(str(path)):
                QCoreApplication.installTranslator(translator)
