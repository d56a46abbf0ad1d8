"""What dialogs have in common."""

import sys
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QDir, QSize, Qt, QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QFrame,
    QMessageBox,
    QScrollArea,
    QWidget,
)
from shiboken6 import Shiboken

from kapall_qt.storage.files import reason_of
from kapall_qt.text.errors import reason_text
from kapall_qt.text.language import translate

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
