"""What dialogs have in common, and a game put on the clipboard or into a file."""

import sys
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QDir, QSize, Qt, QTimer
from PySide6.QtGui import QIcon, QKeyEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QFrame,
    QGridLayout,
    QMessageBox,
    QScrollArea,
    QSizePolicy,
    QSpacerItem,
    QWidget,
)
from shiboken6 import Shiboken

from kapall_qt.formats.errors import quote
from kapall_qt.formats.gamefile import SUFFIX, write_game
from kapall_qt.game.deal import is_numbered
from kapall_qt.game.session import Game, Session
from kapall_qt.storage.files import reason_of, write_atomically
from kapall_qt.storage.records import Records
from kapall_qt.text.language import translate
from kapall_qt.text.results import result_line
from kapall_qt.text.storage import reason_text
from kapall_qt.text.wording import deal_name

_FRAME = QSize(16, 48)  # room for the title bar and the borders


def show_dialog(dialog: QDialog) -> None:
    # Qt's stock icons for OK and Cancel belong to no desktop of today.
    for box in dialog.findChildren(QDialogButtonBox):
        for button in box.buttons():
            button.setIcon(QIcon())
    dialog.ensurePolished()
    if isinstance(dialog, QMessageBox):
        _widen(dialog)
    if not dialog.testAttribute(Qt.WidgetAttribute.WA_Resized):
        dialog.adjustSize()
    dialog.resize(dialog.size().boundedTo(dialog.screen().availableSize() - _FRAME))
    dialog.show()


def _widen(box: QMessageBox) -> None:
    """Qt wraps the text at half the screen's width, and a small screen then lacks the height."""
    metrics, room = box.fontMetrics(), box.screen().availableSize().width()
    width = min(metrics.size(0, box.text()).width(), 24 * metrics.height(), room * 3 // 4)
    # A least width on the label itself would keep Qt from wrapping it.
    if isinstance(grid := box.layout(), QGridLayout):
        strut = QSpacerItem(width, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)
        grid.addItem(strut, 0, grid.columnCount() - 1)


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


class ToolWindow(QDialog):
    """A tool window has no default button: Enter presses only the button that has the focus."""

    def close_button(self) -> QDialogButtonBox:
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.button(QDialogButtonBox.StandardButton.Close).setAutoDefault(False)
        buttons.rejected.connect(self.reject)
        return buttons

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif isinstance(focused := self.focusWidget(), QAbstractButton):
            focused.click()


class _FocusFollower(QScrollArea):
    """Qt's own area follows the focus only while Tab moves it within the area."""

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        if isinstance(application := QApplication.instance(), QApplication):
            application.focusChanged.connect(self._follow)

    def _follow(self, _: QWidget | None, focused: QWidget | None) -> None:
        if focused and not QApplication.mouseButtons():  # A pressed button must not slide away.
            self.ensureWidgetVisible(focused, 0, 0)


def scrolling(page: QWidget) -> QScrollArea:
    """Wrap `page`, so that a window can be smaller than its page, on a small screen."""
    area = _FocusFollower()
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(page)
    return area


def question_box(parent: QWidget | None, title: str, text: str) -> QMessageBox:
    box = QMessageBox(
        QMessageBox.Icon.NoIcon, title, text, QMessageBox.StandardButton.Cancel, parent
    )
    box.setTextFormat(Qt.TextFormat.PlainText)
    return box


def ask_for_file(
    parent: QWidget, title: str, kinds: list[str], new_name: str | None
) -> QFileDialog:
    """Return a dialog to save under `new_name`, or without one to open a file."""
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


def file_name(path: str) -> str:
    return quote(Path(path).name, limit=120)


def save_failure(name: str, error: Exception) -> str:
    cause = reason_text(reason_of(error))
    return translate("Files", "Cannot save {name}: {cause}.").format(
        name=file_name(name), cause=cause
    )


def copy_game(session: Session, records: Records) -> None:
    text = write_game(session.as_game())
    if session.is_over:
        par = records.facts(session.setup.deal, session.setup.rules).par
        text = f"{result_line(session, par)}\n{text}"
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
        except (OSError, ValueError) as caught:
            error = caught
            tell_failure(lambda: save_failure(name, error))
        else:
            then()

    stem = game.deal if is_numbered(game.deal) else deal_name(game.deal)
    title = translate("Files", "Save the game")
    dialog = ask_for_file(parent, title, game_file_kinds(), f"{stem}{SUFFIX}")
    dialog.fileSelected.connect(save)
    open_modal(dialog)
