"""Opening the dialogs, and the question before assistance."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication, QCheckBox, QDialog, QWidget

from kapall_qt.control.parts import Parts
from kapall_qt.storage.files import Paths
from kapall_qt.storage.instance import Holder, Instance, Launch
from kapall_qt.storage.settings import load_settings
from kapall_qt.table.look import look_of
from kapall_qt.text.language import Language, translate
from kapall_qt.ui.common.dialogs import open_modal, question_box, show_dialog
from kapall_qt.ui.common.theme import check_box_palette
from kapall_qt.ui.messages.notices import Notices
from kapall_qt.ui.pane.commands import Actions

if TYPE_CHECKING:
    from kapall_qt.control.assistance import Peek


class Dialogs:
    """The main window's dialogs, whose modules are imported when they are first opened."""

    def __init__(self, window: QWidget, parts: Parts, notices: Notices) -> None:
        self._window, self._parts, self._notices = window, parts, notices
        self._help: QDialog | None = None

    def show_settings(self) -> None:
        from kapall_qt.ui.settings.window import SettingsDialog

        preferences = self._parts.preferences
        dialog = SettingsDialog(self._window, preferences.current, preferences.pictures)
        dialog.accepted.connect(lambda: self.change_settings(dialog.changes))
        open_modal(dialog)

    def ask_consent(self, peek: "Peek", go_on: Callable[[], None]) -> None:
        from kapall_qt.control.assistance import Peek

        title = translate("Peeking", "Look at the hidden cards?")
        what = translate("Peeking", "This looks at the hidden cards.")
        if peek is Peek.OTHERS_MOVES:
            title = translate("Peeking", "Look at these moves?")
            what = translate("Peeking", "These are moves in the deal that you are playing.")
        cost = translate(
            "Peeking",
            "You can still win the game, but it will count as assisted and set no record, and so "
            "will any later attempt at this deal.",
        )
        free = translate("Peeking", "Hint is always free: it sees only what you see.")
        parent = QApplication.activeModalWidget() or self._window
        box = question_box(parent, title, f"{what} {cost}\n\n{free}")
        box.setDefaultButton(
            box.addButton(translate("Peeking", "&Look"), box.ButtonRole.AcceptRole)
        )
        if peek is Peek.HIDDEN_CARDS:
            box.setCheckBox(always := QCheckBox(translate("Peeking", "&Do not ask again"), box))
            always.setPalette(check_box_palette(box))
            preferences = self._parts.preferences
            box.accepted.connect(lambda: preferences.update(peeking_explained=always.isChecked()))
        box.accepted.connect(go_on)
        open_modal(box)

    def show_rules(self) -> None:
        from kapall_qt.ui.help import rules_page

        preferences = self._parts.preferences
        self._show_help(
            rules_page(self._window, look_of(preferences.current, preferences.pictures))
        )

    def show_keys(self, actions: Actions) -> None:
        from kapall_qt.ui.help import keys_page

        self._show_help(keys_page(self._window, actions.values()))

    def show_about(self) -> None:
        from kapall_qt.ui.help import about_page

        self._show_help(about_page(self._window, self._parts.paths.data))

    def close_all(self) -> None:
        for dialog in self._window.findChildren(QDialog):
            dialog.close()

    def change_settings(self, values: dict[str, Any]) -> None:
        preferences, controller = self._parts.preferences, self._parts.controller
        before = preferences.current
        preferences.update(**values)
        after = preferences.current
        if before.language != after.language:
            self._close_help()
        if before.deals != after.deals and after.rules.passes is None:
            self._begin_now_or_ask(controller.new_game)
        elif (before.rules, before.scoring) != (after.rules, after.scoring):
            self.offer_new_rules()

    def offer_new_rules(self) -> None:
        controller = self._parts.controller
        session = controller.session
        if controller.follows_settings:
            self._notices.drop_question()
        elif session.count == 0 or session.setup.daily:
            self._begin_now_or_ask(controller.deal_under_new_rules)
        else:
            self._begin_now_or_ask(controller.new_game)

    def _begin_now_or_ask(self, begin: Callable[[], None]) -> None:
        session = self._parts.controller.session
        if session.count == 0:
            begin()
        elif not session.is_over:
            self._notices.ask_when_to_change(begin)

    def _show_help(self, page: QDialog) -> None:
        """Help stays open beside the game, one page at a time."""
        self._close_help()
        self._help = page
        show_dialog(page)

    def _close_help(self) -> None:
        if self._help:
            self._help.close()
            self._help.deleteLater()
            self._help = None


def wait_for_other_version(launch: Launch, paths: Paths, instance: Instance) -> Holder:
    """Keep `launch` until the window of another version has closed, or the player gives up."""

    def look_again() -> None:
        if instance.claim() is not Holder.OTHER_VERSION:
            box.hide()
            QApplication.exit()

    Language(owner := QObject()).switch_to(
        launch.language or load_settings(paths.settings).language
    )
    text = translate(
        "Files",
        "Another version of Kapall is open. Close its window, and this one opens by itself.",
    )
    box = question_box(None, "Kapall", text)
    timer = QTimer(owner)
    timer.timeout.connect(look_again)
    timer.start(200)
    show_dialog(box)
    QApplication.exec()
    timer.stop()
    return instance.claim_or_hand_over(launch)
