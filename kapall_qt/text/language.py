"""Switching the language of the running program."""

from PySide6.QtCore import QCoreApplication, QLocale, QObject, QTranslator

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


class Language:
    def __init__(self, parent: QObject) -> None:
        self.code = ""
        self._translator = QTranslator(parent)

    def switch_to(self, setting: str) -> None:
        code = resolve_language(setting)
        if code == self.code:
            return
        self.code = code
        # The region decides the form of numbers and the week. The "C" locale has no region.
        system = QLocale.system()
        has_region = system.language() != QLocale.Language.C
        QLocale.setDefault(system if has_region else QLocale(code))
        QCoreApplication.removeTranslator(self._translator)
        # English has a catalogue too, for its plural forms.
        self._translator.load(str(RESOURCES / "translations" / f"kapall_{code}.qm"))
        QCoreApplication.installTranslator(self._translator)
