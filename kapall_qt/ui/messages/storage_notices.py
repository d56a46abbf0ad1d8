"""Telling the player when saving fails, and what a recovery brought back."""

from PySide6.QtCore import QObject

from kapall_qt.control.saving import Saving
from kapall_qt.storage.trouble import Failure, Recovery, Trouble
from kapall_qt.text.errors import reason_text
from kapall_qt.text.language import translate
from kapall_qt.text.wording import day_name
from kapall_qt.ui.messages.banners import Banners, Message, Slot


class StorageNotices(QObject):
    def __init__(self, saving: Saving, banners: Banners) -> None:
        super().__init__(banners)
        self._saving, self._banners = saving, banners
        saving.failure_changed.connect(self._follow_failure)
        saving.recovered.connect(self._show_recovery)

    def _follow_failure(self) -> None:
        if failure := self._saving.failure:
            self._banners.show(Slot.SAVING, lambda: Message(_failure_text(failure)))
        else:
            self._banners.hide(Slot.SAVING)

    def _show_recovery(self, recovery: Recovery) -> None:
        self._banners.show(Slot.DAMAGE, lambda: Message(_recovery_text(recovery)))


def _failure_text(failure: Failure) -> str:
    return {
        Trouble.DISK: translate(
            "Notice", "Cannot save just now ({reason}). Play on: saving catches up once it can."
        ),
        Trouble.NEWER: translate(
            "Notice",
            "Your saved games are from a newer Kapall and are left untouched, "
            "so nothing that you play now is saved.",
        ),
        Trouble.NOT_UPGRADED: translate(
            "Notice",
            "Your saved games could not be upgraded ({reason}) and are left untouched, "
            "so nothing that you play now is saved.",
        ),
    }[failure.trouble].format(reason=reason_text(failure.reason))


def _recovery_text(recovery: Recovery) -> str:
    aside, from_file, from_backup, backup_day = recovery
    if aside is None:
        sentences = [translate("Notice", "The file of saved games was missing.")]
    else:
        text = translate("Notice", "The file of saved games was damaged, and is kept as {name}.")
        sentences = [text.format(name=aside.name)]
    if from_file is None:
        sentences.append(translate("Notice", "This game goes on from its last readable move."))
    elif from_file or not from_backup:
        sentences.append(translate("Notice", "%n game(s) could be read from it.", "", from_file))
    if from_backup and backup_day:
        text = translate(
            "Notice", "%n game(s) came back from the backup of {day}.", "", from_backup
        )
        sentences.append(text.format(day=day_name(backup_day)))
    return " ".join(sentences)
