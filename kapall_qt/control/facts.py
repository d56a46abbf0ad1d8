"""Facts about deals, such as par: worked out in the background once, and stored."""

from collections.abc import Iterable
from functools import partial
from typing import Protocol

from PySide6.QtCore import QObject, Signal

from kapall_qt.control.work import Job, Priority, WorkQueue
from kapall_qt.game.deal import Deal
from kapall_qt.game.position import Rules
from kapall_qt.solver.verdict import DealFacts
from kapall_qt.storage.records import Records
from kapall_qt.worker.protocol import FindPar, TryDeal

FactQuestion = FindPar | TryDeal


class Dealt(Protocol):
    """A game, a game's setup and a row of the history all have a deal and its rules."""

    @property
    def deal(self) -> Deal | None: ...

    @property
    def rules(self) -> Rules: ...


class FactFinder(QObject):
    learned = Signal()

    def __init__(self, records: Records, work: WorkQueue) -> None:
        super().__init__(work)
        self._records, self._work = records, work
        self._wanted: dict[QObject, tuple[Priority, list[FactQuestion]]] = {}
        self._jobs: dict[FactQuestion, Job] = {}

    def want(
        self,
        asker: QObject,
        *,
        coach_won: Iterable[Dealt] = (),
        par: Iterable[Dealt] = (),
        priority: Priority = Priority.SHOWN,
    ) -> None:
        """These replace all that `asker` wanted before, and are dropped when it is destroyed.

        Facts are stored by the deal's number, so a game from a position has none.
        """
        questions = [
            ask(game.deal, game.rules)
            for ask, games in ((TryDeal, coach_won), (FindPar, par))
            for game in games
            if isinstance(game.deal, int)
        ]
        if asker not in self._wanted:
            asker.destroyed.connect(lambda: self._forget(asker))
        self._wanted[asker] = priority, [each for each in questions if not self._is_known(each)]
        self._update_jobs()

    def _forget(self, asker: QObject) -> None:
        del self._wanted[asker]
        self._update_jobs()

    def _is_known(self, question: FactQuestion) -> bool:
        facts = self._records.facts(question.deal, question.rules)
        return (facts.par if isinstance(question, FindPar) else facts.coach_won) is not None

    def _update_jobs(self) -> None:
        priorities: dict[FactQuestion, Priority] = {}
        for priority, questions in sorted(self._wanted.values(), key=lambda wish: wish[0]):
            for question in questions:
                priorities.setdefault(question, priority)
        unwanted = [self._jobs.pop(each) for each in self._jobs.keys() - priorities.keys()]
        for question, job in self._jobs.items():
            job.priority = priorities[question]
        self._work.cancel(*unwanted)
        for question, priority in priorities.items():
            if question not in self._jobs:
                handlers = partial(self._keep, question), partial(self._drop, question)
                self._jobs[question] = self._work.submit(Job(question, priority, *handlers))

    def _keep(self, question: FactQuestion, facts: DealFacts) -> None:
        self._records.add_facts(question.deal, question.rules, facts)
        self._drop(question)
        self.learned.emit()

    def _drop(self, question: FactQuestion, *_: object) -> None:
        for _priority, questions in self._wanted.values():
            questions[:] = [each for each in questions if each != question]
        self._update_jobs()
