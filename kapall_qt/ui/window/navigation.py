"""Opening the pages.

A page's modules are imported when it is first opened. That takes several frames, so the slowest
are imported ahead of the page itself, one in each step.
"""

# ruff: noqa: F401

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from kapall_qt.control.parts import Parts
from kapall_qt.ui.common.pages import Pages

if TYPE_CHECKING:
    from kapall_qt.ui.transfer import TransferDialogs


class Navigation:
    def __init__(
        self, pages: Pages, parts: Parts, transfer: "Callable[[], TransferDialogs]"
    ) -> None:
        self._pages, self._parts, self._transfer = pages, parts, transfer

    def show_statistics(self) -> None:
        self._pages.take_steps(self._open_statistics())

    def show_calendar(self) -> None:
        self._pages.take_steps(self._open_calendar())

    def show_review(self, *, at_solution: bool = False) -> None:
        self._pages.take_steps(self._open_review(at_solution=at_solution))

    def show_learning(self) -> None:
        self._pages.take_steps(self._open_learning())

    def show_first_lesson(self) -> None:
        self._pages.take_steps(self._open_first_lesson())

    def _open_statistics(self) -> Iterator[None]:
        yield from _import_common_parts()
        transfer = self._transfer()
        yield
        from kapall_qt.ui.statistics.page import StatisticsPage

        yield
        if not isinstance(self._pages.current, StatisticsPage):
            self._pages.open(StatisticsPage(self._pages, self._parts, transfer))

    def _open_calendar(self) -> Iterator[None]:
        yield from _import_common_parts()
        from kapall_qt.ui.calendar.page import CalendarPage

        yield
        if not isinstance(self._pages.current, CalendarPage):
            self._pages.open(CalendarPage(self._pages, self._parts))

    def _open_review(self, *, at_solution: bool) -> Iterator[None]:
        yield from _import_common_parts()
        from kapall_qt.ui.review import bars

        yield
        from kapall_qt.ui.review import move_list

        yield
        from kapall_qt.ui.review.page import ReviewPage, open_review

        yield
        if not isinstance(self._pages.current, ReviewPage):
            session, game_id = self._parts.controller.session, self._parts.store.game_id
            open_review(self._pages, self._parts, session, game_id, at_solution=at_solution)

    def _open_learning(self) -> Iterator[None]:
        yield from _import_common_parts()
        from kapall_qt.ui.learn import practice

        yield
        from kapall_qt.ui.learn.page import LearnPage

        yield
        if not isinstance(self._pages.current, LearnPage):
            self._pages.open(LearnPage(self._pages, self._parts))

    def _open_first_lesson(self) -> Iterator[None]:
        from kapall_qt.ui.learn.first_lesson import FirstLessonPage

        yield
        self._pages.open(FirstLessonPage(self._pages, self._parts))


def _import_common_parts() -> Iterator[None]:
    from kapall_qt.ui.common import dialogs

    yield
    from kapall_qt.ui.common import panels

    yield
