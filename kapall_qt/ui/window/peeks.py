"""The commands that look at the hidden cards, each after saying what that costs."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from kapall_qt.control.parts import Parts
from kapall_qt.control.peeking import Peeking
from kapall_qt.ui.common.prompts import ask_before_peeking
from kapall_qt.ui.messages.advice_notices import AdviceNotices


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
        from kapall_qt.ui.review.review_window import open_review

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
