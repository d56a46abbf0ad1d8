"""Opening the pages."""

from collections.abc import Callable

from kapall_qt.control.parts import Parts
from kapall_qt.ui.common.pages import Pages
from kapall_qt.ui.transfer import TransferDialogs


class Navigation:
    """Each page's modules are imported when it is first opened."""

    def __init__(self, pages: Pages, parts: Parts, transfer: Callable[[], TransferDialogs]) -> None:
        self._pages, self._parts, self._transfer = pages, parts, transfer

    def show_statistics(self) -> None:
        from kapall_qt.ui.statistics.page import StatisticsPage

        if not isinstance(self._pages.current, StatisticsPage):
            self._pages.open(StatisticsPage(self._pages, self._parts, self._transfer()))

    def show_calendar(self) -> None:
        from kapall_qt.ui.calendar.page import CalendarPage

        if not isinstance(self._pages.current, CalendarPage):
            self._pages.open(CalendarPage(self._pages, self._parts))

    def show_review(self, *, at_solution: bool = False) -> None:
        from kapall_qt.ui.review.page import ReviewPage, open_review

        if not isinstance(self._pages.current, ReviewPage):
            session, game_id = self._parts.controller.session, self._parts.store.game_id
            open_review(self._pages, self._parts, session, game_id, at_solution=at_solution)

    def show_learning(self) -> None:
        from kapall_qt.ui.learn.page import LearnPage

        if not isinstance(self._pages.current, LearnPage):
            self._pages.open(LearnPage(self._pages, self._parts))

    def show_first_lesson(self) -> None:
        from kapall_qt.ui.learn.first_lesson import FirstLessonPage

        self._pages.open(FirstLessonPage(self._pages, self._parts))
