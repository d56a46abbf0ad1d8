"""Trouble with the data folder, in the player's language."""

from kapall_qt.storage.files import Failure, Incident, Recovery, Trouble
from kapall_qt.text.language import translate
from kapall_qt.text.wording import day_name


def reason_text(reason: str) -> str:
    """Put the commonest refusals of the system and of SQLite in plain words."""
    plain_words = {
        ("disk is full", "no space", "quota"): translate("Error", "the disk is full"),
        ("readonly", "read-only"): translate("Error", "the folder is read-only"),
        ("permission denied", "access is denied"): translate("Error", "permission is denied"),
        ("unable to open",): translate("Error", "the file cannot be opened"),
        ("i/o error",): translate("Error", "the disk reports an error"),
        ("is locked",): translate("Error", "another program holds the file"),
    }
    known = (
        words for signs, words in plain_words.items() if any(s in reason.lower() for s in signs)
    )
    return next(known, reason)


def saving_failure_text(failure: Failure) -> str:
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


def recovery_text(recovery: Recovery) -> str:
    incident, aside, from_file, from_backup, backup_day = recovery
    if incident is Incident.REPLACED:
        return translate(
            "Notice",
            "Another file had taken the place of your saved games. "
            "Kapall has joined in %Ln game(s) from its backup, so you have the games of both.",
            "",
            from_backup,
        )
    if incident is Incident.RESTORED and aside:
        text = translate(
            "Notice", "You have gone back to a backup. What you had before is kept as {name}."
        )
        return text.format(name=aside.name)
    if aside is None:
        sentences = [translate("Notice", "The file of saved games was missing.")]
    else:
        text = translate("Notice", "The file of saved games was damaged, and is kept as {name}.")
        sentences = [text.format(name=aside.name)]
    if from_file is None:
        sentences.append(translate("Notice", "This game goes on from its last readable move."))
    elif from_file or not from_backup:
        sentences.append(translate("Notice", "%Ln game(s) could be read from it.", "", from_file))
    if from_backup and backup_day:
        text = translate(
            "Notice", "%Ln game(s) came back from the backup of {day}.", "", from_backup
        )
        sentences.append(text.format(day=day_name(backup_day)))
    return " ".join(sentences)
