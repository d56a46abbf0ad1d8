"""Games coming in and going out: files and the clipboard."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QApplication, QMessageBox

from kapall_qt.control.parts import Parts
from kapall_qt.formats.board import write_board
from kapall_qt.formats.errors import InputError
from kapall_qt.formats.gamefile import load_game, read_typed
from kapall_qt.game.automatic import finishing_line
from kapall_qt.game.session import Game, Session, Setup
from kapall_qt.text.errors import error_text
from kapall_qt.text.language import translate
from kapall_qt.text.storage import reason_text
from kapall_qt.ui.common.dialogs import (
    ask_to_save_game,
    copied_text,
    copy_game,
    file_name,
    open_modal,
    question_box,
)
from kapall_qt.ui.common.pages import Pages
from kapall_qt.ui.messages.notices import Notices

if TYPE_CHECKING:
    from kapall_qt.ui.transfer import TransferDialogs


class Sharing:
    def __init__(
        self,
        pages: Pages,
        parts: Parts,
        notices: Notices,
        transfer: "Callable[[], TransferDialogs]",
    ) -> None:
        self._transfer = transfer
        self._window, self._parts, self._notices = pages.window(), parts, notices
        self._pages = pages
        self._controller = parts.controller

    def open_game(self, game: Game) -> None:
        if not game.is_decided():
            self._parts.assistance.show_others_game(game, lambda: self._lay(game))
            return
        from kapall_qt.ui.review.page import open_review

        line = (*game.line, *(finishing_line(game.position()) or ()))
        open_review(self._pages, self._parts, Session(Setup(game.deal, game.rules, opening=line)))

    def ask_what_to_open(self) -> None:
        from kapall_qt.ui.opening.window import OpenWindow

        dialog = OpenWindow(self._window, self._parts)
        dialog.chosen.connect(self.open_game)
        open_modal(dialog)

    def load_file(self, name: str) -> None:
        if name.lower().endswith((".zip", ".sqlite3")):
            self._transfer().offer_import(name)
            return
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

    def copy_position(self) -> None:

        QApplication.clipboard().setText(write_board(self._controller.session.seen.position))
        self._notices.show_note(
            lambda: translate("Files", "The position is copied, with ? for each unseen card.")
        )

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

    def _lay(self, game: Game) -> None:
        self._pages.back_to_game()
        self._controller.open_game(game)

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
