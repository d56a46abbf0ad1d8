"""What dialogs have in common, and a game put on the clipboard or into a file."""

import sys
from collections.abc import Callable
from datetime import date
from pathlib import Path

from PySide6.QtCore import QDir, QSize, Qt, QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QFrame,
    QMessageBox,
    QScrollArea,
    QWidget,
)
from shiboken6 import Shiboken

from kapall_qt.formats.gamefile import SUFFIX, write_game
from kapall_qt.formats.notation import format_time
from kapall_qt.game.deal import OWN_DEALS
from kapall_qt.game.session import Game, Session
from kapall_qt.storage.files import reason_of, write_atomically
from kapall_qt.storage.records import Records
from kapall_qt.text.errors import reason_text
from kapall_qt.text.language import translate
from kapall_qt.text.wording import daily_name, deal_name, moves_text, rules_name

_FRAME = QSize(16, 48)  # room for the title bar and the borders


def show_dialog(dialog: QDialog) -> None:
    # Qt's stock icons for OK and Cancel belong to no desktop of today.
    for box in dialog.findChildren(QDialogButtonBox):
        for button in box.buttons():
            button.setIcon(QIcon())
    dialog.ensurePolished()
    if not dialog.testAttribute(Qt.WidgetAttribute.WA_Resized):
        dialog.adjustSize()
    dialog.resize(dialog.size().boundedTo(dialog.screen().availableSize() - _FRAME))
    dialog.show()


def open_modal(dialog: QDialog) -> None:
    if isinstance(dialog, QFileDialog) and sys.platform != "linux":
        dialog.finished.connect(lambda: QTimer.singleShot(0, dialog, lambda: _abandon(dialog)))
    else:
        dialog.finished.connect(dialog.deleteLater)
    dialog.setWindowModality(Qt.WindowModality.WindowModal)
    show_dialog(dialog)


def _abandon(dialog: QFileDialog) -> None:
    """Destroyed, it would write to the registry or a property list, outside the data folder.

    Only on Linux can Qt be told another place. The system's own dialog leaves little behind.
    """
    dialog.setParent(None)
    Shiboken.invalidate(dialog)


def ok_and_cancel(dialog: QDialog) -> QDialogButtonBox:
    standard = QDialogButtonBox.StandardButton
    buttons = QDialogButtonBox(standard.Ok | standard.Cancel)
    buttons.accepted.connect(dialog.accept)
    buttons.rejected.connect(dialog.reject)
    return buttons


def close_button(dialog: QDialog) -> QDialogButtonBox:
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
    buttons.rejected.connect(dialog.reject)
    return buttons


def scrolling(page: QWidget) -> QScrollArea:
    """So that a window can be smaller than its page, on a small screen."""
    area = QScrollArea(widgetResizable=True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(page)
    return area


def question_box(parent: QWidget, title: str, text: str) -> QMessageBox:
    box = QMessageBox(
        QMessageBox.Icon.NoIcon, title, text, QMessageBox.StandardButton.Cancel, parent
    )
    box.setTextFormat(Qt.TextFormat.PlainText)
    return box


def ask_before_peeking(parent: QWidget, peek: Callable[[], None]) -> None:
    text = translate(
        "Peeking",
        "This looks at the hidden cards. You can still win the game, but it will count as "
        "assisted and set no record, and so will any later attempt at this deal.\n\n"
        "Hint is always free: it sees only what you see.",
    )
    box = question_box(parent, translate("Peeking", "Look at the hidden cards?"), text)
    look = box.addButton(translate("Peeking", "&Look"), QMessageBox.ButtonRole.AcceptRole)
    box.setDefaultButton(look)
    box.accepted.connect(peek)
    open_modal(box)


def ask_for_file(
    parent: QWidget, title: str, kinds: list[str], new_name: str | None
) -> QFileDialog:
    """A dialog to save under `new_name`, or without one to open a file."""
    dialog = QFileDialog(parent, title)
    dialog.setNameFilters(kinds)
    # A launcher starts us at the root, and Windows in the program's own folder.
    if dialog.directory() in (QDir.root(), QDir(Path(sys.executable).parent)):
        dialog.setDirectory(QDir.home())
    if new_name:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(Path(new_name).suffix)
        dialog.selectFile(new_name)
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    return dialog


def save_failure(name: str, error: Exception) -> str:
    cause = reason_text(reason_of(error))
    return translate("Files", "Cannot save {name}: {cause}.").format(
        name=Path(name).name, cause=cause
    )


def copy_game(session: Session, records: Records) -> None:
    text = write_game(session.as_game())
    if session.counts_as_win:
        text = f"{_result_line(session, records)}\n{text}"
    QApplication.clipboard().setText(text)


def copied_text() -> str:
    return translate("Files", "The game is copied. A friend can paste it into Kapall.")


def game_file_kinds() -> list[str]:
    return [translate("Files", "Kapall games (*.kapall)"), translate("Files", "All files (*)")]


def ask_to_save_game(
    parent: QWidget,
    game: Game,
    tell_failure: Callable[[Callable[[], str]], None],
    then: Callable[[], None] = lambda: None,
) -> None:
    def save(name: str) -> None:
        try:
            write_atomically(Path(name), write_game(game).encode())
        except OSError as caught:
            error = caught
            tell_failure(lambda: save_failure(name, error))
        else:
            then()

    stem = deal_name(game.deal) if game.deal in OWN_DEALS else game.deal
    title = translate("Files", "Save the game")
    dialog = ask_for_file(parent, title, game_file_kinds(), f"{stem}{SUFFIX}")
    dialog.fileSelected.connect(save)
    open_modal(dialog)


def _result_line(session: Session, records: Records) -> str:
    """For a chat. Kapall reads it as the file's title."""
    setup = session.setup
    name = daily_name(date.fromisoformat(setup.daily)) if setup.daily else deal_name(setup.deal)
    facts = [name, rules_name(setup.rules), moves_text(session.count)]
    if par := records.facts(setup.deal, setup.rules).par:
        facts.append(translate("Victory", "Par {par}").format(par=par))
    facts.append(format_time(session.clock.milliseconds()))
    if session.assisted:
        facts.append(translate("Status", "Assisted"))
    return translate("Files", "I won at Kapall! {facts}").format(facts=" · ".join(facts))
