"""Games coming in and going out: files, the clipboard, and typed deals."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QMessageBox,
    QPlainTextEdit,
    QVBoxLayout,
    QWidget,
)

from kapall_qt.control.parts import Parts
from kapall_qt.formats.errors import InputError
from kapall_qt.formats.gamefile import load_game, read_typed
from kapall_qt.game.automatic import finishing_line
from kapall_qt.game.deal import Deal
from kapall_qt.game.position import Rules
from kapall_qt.game.session import Game, Session, Setup
from kapall_qt.text.errors import error_text, reason_text
from kapall_qt.text.language import translate
from kapall_qt.ui.common.dialogs import (
    ask_for_file,
    ask_to_save_game,
    copied_text,
    copy_game,
    file_name,
    game_file_kinds,
    ok_and_cancel,
    open_modal,
    question_box,
)
from kapall_qt.ui.common.labels import plain_label
from kapall_qt.ui.messages.notices import Notices


class Sharing:
    def __init__(self, window: QWidget, parts: Parts, notices: Notices) -> None:
        self._window, self._parts, self._notices = window, parts, notices
        self._controller = parts.controller

    def open_game(self, game: Game) -> None:
        if not game.is_decided():
            self._parts.assistance.show_others_game(game, lambda: self._controller.open_game(game))
            return
        from kapall_qt.ui.review.window import open_review

        line = (*game.line, *(finishing_line(game.position()) or ()))
        open_review(self._window, self._parts, Session(Setup(game.deal, game.rules, opening=line)))

    def ask_deal(self) -> None:
        rules = self._parts.preferences.current.rules
        dialog = DealDialog(self._window, self._controller.session.setup.deal, rules)
        dialog.chosen.connect(self.open_game)
        open_modal(dialog)

    def ask_file_to_open(self) -> None:
        title = translate("Files", "Open a game")
        dialog = ask_for_file(self._window, title, game_file_kinds(), None)
        dialog.fileSelected.connect(self.load_file)
        open_modal(dialog)

    def load_file(self, name: str) -> None:
        try:
            game = load_game(Path(name), self._parts.preferences.current.rules)
        except InputError as caught:
            error = caught
            self._notices.show_problem(
                lambda: translate("Files", "Cannot open {name}. {cause}").format(
                    name=file_name(name), cause=error_text(error)
                )
            )
        else:
            self.open_game(game)

    def ask_file_to_save(self) -> None:
        game = self._controller.session.as_game()
        ask_to_save_game(self._window, game, self._notices.show_problem)

    def copy(self) -> None:
        copy_game(self._controller.session, self._parts.records)
        self._notices.show_note(copied_text)

    def paste(self) -> None:
        copied = QApplication.clipboard().mimeData()
        files = [url.toLocalFile() for url in copied.urls() if url.isLocalFile()] if copied else []
        text = QApplication.clipboard().text()
        if files:
            self.load_file(files[0])
        elif text.strip():
            self._open_text(text)
        else:
            self._notices.show_problem(
                lambda: translate("Files", "Copy a game, a deal number or a board first.")
            )

    def ask_about_unsaved(self, close: Callable[[], None]) -> bool:
        """Return False, with no question, if closing would lose nothing."""
        game = self._parts.saving.unsaved_game()
        if game is None:
            return False
        failure = self._parts.saving.failure
        cause = reason_text(failure.reason) if failure else translate("Error", "a fault in Kapall")
        text = translate(
            "Files",
            "Your latest moves could not be saved ({reason}). If you quit now, they are lost.",
        )
        box = question_box(
            self._window, translate("Files", "Quit Kapall?"), text.format(reason=cause)
        )
        roles = QMessageBox.ButtonRole
        save = box.addButton(translate("Files", "&Save the game as a file…"), roles.AcceptRole)
        leave = box.addButton(translate("Files", "&Quit anyway"), roles.DestructiveRole)
        box.setDefaultButton(save)

        def act() -> None:
            if box.clickedButton() is save:
                ask_to_save_game(self._window, game, self._notices.show_problem, then=close)
            elif box.clickedButton() is leave:
                close()

        box.finished.connect(act)
        open_modal(box)
        return True

    def _open_text(self, text: str) -> None:
        try:
            game = read_typed(text, self._parts.preferences.current.rules)
        except InputError as caught:
            error = caught
            self._notices.show_problem(
                lambda: translate("Files", "Cannot paste that. {cause}").format(
                    cause=error_text(error)
                )
            )
        else:
            self.open_game(game)


class DealDialog(QDialog):
    chosen = Signal(object)  # a Game

    def __init__(self, parent: QWidget, deal: Deal, rules: Rules) -> None:
        super().__init__(parent)
        self._rules = rules
        self.setWindowTitle(translate("DealDialog", "Open deal"))
        self.entry = QPlainTextEdit(str(deal) * isinstance(deal, int), tabChangesFocus=True)
        self.entry.selectAll()
        self.entry.installEventFilter(self)
        prompt = plain_label(translate("DealDialog", "A &deal number, or your own cards:"))
        prompt.setBuddy(self.entry)
        how = translate(
            "DealDialog",
            "For your own deal, type “Stock:” and its 24 cards as they are drawn, such as "
            "4H AC 10D. Then type the seven columns, a line each, with the face-up card last. "
            "A deck string of 156 digits will do too.",
        )
        self.problem = plain_label(wrap=True)
        self.problem.setStyleSheet("font-weight: bold")
        self.problem.hide()
        column = QVBoxLayout(self)
        for widget in (prompt, self.entry, self.problem, plain_label(how, wrap=True, quiet=True)):
            column.addWidget(widget)
        column.addWidget(ok_and_cancel(self))
        self.resize(600, 330)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Enter opens a number, and in a board starts the next line."""
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        is_number = not any(map(str.isalpha, self.entry.toPlainText()))
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if is_enter and (is_number or event.modifiers() & Qt.KeyboardModifier.ControlModifier):
            self.accept()
            return True
        return False

    def accept(self) -> None:
        try:
            game = read_typed(self.entry.toPlainText(), self._rules)
        except InputError as error:
            self.problem.setText(error_text(error))
            self.problem.show()
            self.entry.setAccessibleDescription(self.problem.text())
            return
        super().accept()
        self.chosen.emit(game)
