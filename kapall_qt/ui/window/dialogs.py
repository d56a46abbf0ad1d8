"""Opening each dialog and acting on its answer. None runs an event loop of its own."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QDialog, QWidget

from kapall_qt.control.coach import Coach
from kapall_qt.control.controller import Controller
from kapall_qt.game.errors import InputError
from kapall_qt.game.gamefile import SUFFIX, load_game, write_game
from kapall_qt.storage.files import write_atomically
from kapall_qt.storage.settings import Settings
from kapall_qt.table.look import look_of
from kapall_qt.text.errors import error_text
from kapall_qt.text.language import translate
from kapall_qt.ui.common.prompts import ask_for_file, open_modal, save_failure, show_dialog
from kapall_qt.ui.help.help_pages import about_box, keys_page, rules_page
from kapall_qt.ui.messages.notices import Notices
from kapall_qt.ui.settings.settings_dialog import SettingsDialog
from kapall_qt.ui.statistics.statistics_window import StatisticsWindow
from kapall_qt.ui.window.actions import Command
from kapall_qt.ui.window.deal_dialog import DealDialog


class Dialogs:
    def __init__(
        self, window: QWidget, controller: Controller, coach: Coach, notices: Notices
    ) -> None:
        self._window, self._controller = window, controller
        self._coach, self._notices = coach, notices
        self._page: QDialog | None = None

    def ask_deal(self) -> None:
        dialog = DealDialog(self._window, self._controller.session.setup.deal)
        dialog.chosen.connect(self._controller.open_deal)
        self._open(dialog)

    def ask_file_to_open(self) -> None:
        self._ask_file(translate("Files", "Open a game"), None, self.load_file)

    def ask_file_to_save(self) -> None:
        name = f"{self._controller.session.setup.deal}{SUFFIX}"
        self._ask_file(translate("Files", "Save the game"), name, self._save_file)

    def load_file(self, name: str) -> None:
        try:
            game = load_game(Path(name))
        except InputError as caught:
            error = caught
            self._notices.show_problem(
                lambda: translate("Files", "Cannot open {name}. {cause}").format(
                    name=Path(name).name, cause=error_text(error)
                )
            )
        else:
            self._controller.open_game(game)

    def show_settings(self) -> None:
        dialog = SettingsDialog(self._window, self._controller.preferences.current)
        dialog.accepted.connect(lambda: self._adopt_settings(dialog.original, dialog.draft))
        self._open(dialog)

    def show_statistics(self) -> None:
        self._open(StatisticsWindow(self._window, self._controller, self._coach))

    def show_rules(self) -> None:
        self._show_page(rules_page(self._window, look_of(self._controller.preferences.current)))

    def show_keys(self, commands: dict[Command, QAction]) -> None:
        self._show_page(keys_page(self._window, commands.values()))

    def show_about(self) -> None:
        self._open(about_box(self._window, self._controller.store.database.path.parent))

    def close_all(self) -> None:
        for dialog in self._window.findChildren(QDialog):
            dialog.close()

    def _open(self, dialog: QDialog) -> None:
        self._coach.reset()  # no solution plays on behind a dialog
        open_modal(dialog)

    def _show_page(self, page: QDialog) -> None:
        """Help stays open beside the game, one page at a time."""
        self._close_page()
        self._page = page
        show_dialog(page)

    def _close_page(self) -> None:
        if self._page:
            self._page.close()
            self._page.deleteLater()
            self._page = None

    def _ask_file(self, title: str, new_name: str | None, use: Callable[[str], None]) -> None:
        kinds = [translate("Files", "Kapall games (*.kapall)"), translate("Files", "All files (*)")]
        dialog = ask_for_file(self._window, title, kinds, new_name)
        dialog.fileSelected.connect(use)
        self._open(dialog)

    def _save_file(self, name: str) -> None:
        try:
            write_atomically(Path(name), write_game(self._controller.session.game_file()).encode())
        except OSError as caught:
            error = caught
            self._notices.show_problem(lambda: save_failure(name, error))

    def _adopt_settings(self, before: Settings, after: Settings) -> None:
        # Only what the player changed, so that a launch's --draw and --lang are not stored.
        changed = {
            name: new
            for name, old, new in zip(Settings._fields, before, after, strict=True)
            if old != new
        }
        self._controller.preferences.update(**changed)
        if "language" in changed:
            self._close_page()
        if (before.rules, before.scoring) != (after.rules, after.scoring):
            self._controller.adopt_rules()
            self._notices.offer_new_rules()
        self._notices.follow_storage()
