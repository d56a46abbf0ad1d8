"""What dialogs have in common."""

from pathlib import Path

from PySide6.QtCore import QDir, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFileDialog, QWidget

from kapall_qt.storage.files import reason_of
from kapall_qt.text.errors import reason_text
from kapall_qt.text.language import translate


def show_dialog(dialog: QDialog) -> None:
    # Qt's stock icons for OK and Cancel belong to no desktop of today.
    for box in dialog.findChildren(QDialogButtonBox):
        for button in box.buttons():
            button.setIcon(QIcon())
    dialog.show()


def open_modal(dialog: QDialog) -> None:
    dialog.finished.connect(dialog.deleteLater)
    dialog.setWindowModality(Qt.WindowModality.WindowModal)
    show_dialog(dialog)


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


def ask_for_file(
    parent: QWidget, title: str, kinds: list[str], new_name: str | None
) -> QFileDialog:
    """A dialog to save under `new_name`, or without one to open a file."""
    dialog = QFileDialog(parent, title)
    dialog.setNameFilters(kinds)
    if dialog.directory() == QDir.root():  # where a desktop's launcher may start us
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
