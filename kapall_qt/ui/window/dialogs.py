"""Opening the settings, statistics, calendar and help. None runs an event loop of its own."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QDialog, QWidget

from kapall_qt.control.assistance import Peeking
from kapall_qt.control.parts import Parts
from kapall_qt.table.look import look_of
from kapall_qt.ui.common.dialogs import ask_before_peeking, open_modal, show_dialog
from kapall_qt.ui.messages.notices import AdviceNotices, Notices
from kapall_qt.ui.pane.commands import Actions


class Dialogs:
    """Each window's modules are imported when it is first opened."""

    def __init__(self, window: QWidget, parts: Parts, notices: Notices) -> None:
        self._window, self._parts, self._notices = window, parts, notices
        self._page: QDialog | None = None

    def show_settings(self) -> None:
        from kapall_qt.ui.settings import SettingsDialog

        dialog = SettingsDialog(self._window, self._parts.preferences.current)
        dialog.accepted.connect(lambda: self.change_settings(dialog.changes))
        open_modal(dialog)

    def show_statistics(self) -> None:
        from kapall_qt.ui.statistics.window import StatisticsWindow

        open_modal(StatisticsWindow(self._window, self._parts))

    def show_calendar(self) -> None:
        from kapall_qt.ui.calendar import CalendarWindow

        open_modal(CalendarWindow(self._window, self._parts))

    def show_rules(self) -> None:
        from kapall_qt.ui.help import rules_page

        self._show_page(rules_page(self._window, look_of(self._parts.preferences.current)))

    def show_keys(self, actions: Actions) -> None:
        from kapall_qt.ui.help import keys_page

        self._show_page(keys_page(self._window, actions.values()))

    def show_about(self) -> None:
        from kapall_qt.ui.help import about_box

        open_modal(about_box(self._window, self._parts.paths.data))

    def close_all(self) -> None:
        for dialog in self._window.findChildren(QDialog):
            dialog.close()

    def change_settings(self, values: dict[str, Any]) -> None:
        preferences, controller = self._parts.preferences, self._parts.controller
        before = preferences.current
        preferences.update(**values)
        after = preferences.current
        if before.language != after.language:
            self._close_page()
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


class Peeks:
    def __init__(self, window: QWidget, parts: Parts, advice: AdviceNotices) -> None:
        self._window, self._parts, self._advice = window, parts, advice
        self.peeking = Peeking(parts.controller, parts.preferences, parts.coach)

    def show_winning_move(self) -> None:
        self._explain_once(self.peeking.show_winning_move)

    def check(self) -> None:
        self._explain_once(self.peeking.check)

    def rewind(self) -> None:
        self._explain_once(self.peeking.rewind)

    def show_solution(self) -> None:
        self._explain_once(lambda: self._open_review(cost_is_told=True, at_solution=True))

    def review(self) -> None:
        self._open_review(cost_is_told=self._advice.tells_cost_of_review)

    def _open_review(self, *, cost_is_told: bool, at_solution: bool = False) -> None:
        from kapall_qt.ui.review.window import open_review

        session = self._parts.controller.session
        open_review(
            self._window, self._parts, session, cost_is_told=cost_is_told, at_solution=at_solution
        )

    def _explain_once(self, peek: Callable[[], None]) -> None:
        preferences = self._parts.preferences

        def go_on() -> None:
            preferences.update(peeking_explained=True)
            peek()

        if preferences.current.peeking_explained or self._parts.controller.session.assisted:
            peek()
        else:
            ask_before_peeking(self._window, go_on)
