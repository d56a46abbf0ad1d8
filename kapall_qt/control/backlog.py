"""Results that are worked out once in the background, and stored: deals' facts and judgements."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from functools import partial
from itertools import islice
from typing import Generic, Protocol, TypeVar

from PySide6.QtCore import QObject, Signal

from kapall_qt.control.work import Job, Priority, WorkQueue
from kapall_qt.game.deal import Deal
from kapall_qt.game.position import Rules
from kapall_qt.review.judgement import Judgement, PlayedGame
from kapall_qt.solver.verdict import DealFacts
from kapall_qt.storage.learning import LearningRecords
from kapall_qt.storage.records import Records
from kapall_qt.worker.protocol import FindPar, JudgeGame, TryDeal

MOST_TRIES = 2  # for each result, until something is wanted anew

Key = TypeVar("Key", bound=Hashable)
FactQuestion = FindPar | TryDeal


class Backlog(QObject, Generic[Key]):
    """A backlog keeps a job in the queue for each result that is wanted and not yet stored."""

    learned = Signal()  # A result has been stored, or a try at one has failed.

    def __init__(self, work: WorkQueue, most_jobs: int | None = None) -> None:
        super().__init__(work)
        self._work, self._most_jobs = work, most_jobs
        self._wishes: dict[QObject, tuple[Priority, Callable[[], Iterable[Key]]]] = {}
        self._jobs: dict[Key, Job] = {}
        self._tries: Counter[Key] = Counter()

    def _job_for(self, key: Key, priority: Priority) -> Job | None:
        """Return a job that stores its answer and then calls `_end_try`, or None if none can."""
        raise NotImplementedError

    def _wish(
        self, asker: QObject, priority: Priority, lacking: Callable[[], Iterable[Key]]
    ) -> None:
        """A wish replaces the one that `asker` had, and is dropped when `asker` is destroyed."""
        if asker not in self._wishes:
            asker.destroyed.connect(lambda: self._forget(asker))
        self._wishes[asker] = priority, lacking
        self._tries.clear()
        self._update_jobs()

    def _forget(self, asker: QObject) -> None:
        del self._wishes[asker]
        self._update_jobs()

    def _due(self, keys: Iterable[Key]) -> list[Key]:
        """Return those that have a try left. One that failed goes to the back."""
        due = (key for key in keys if self._tries[key] < MOST_TRIES)
        return sorted(due, key=lambda key: self._tries[key])

    def _update_jobs(self) -> None:
        wanted: dict[Key, Priority] = {}
        for priority, lacking in sorted(self._wishes.values(), key=lambda wish: wish[0]):
            for key in self._due(lacking()):
                wanted.setdefault(key, priority)
        wanted = dict(islice(wanted.items(), self._most_jobs))
        unwanted = [self._jobs.pop(key) for key in self._jobs.keys() - wanted.keys()]
        for key, running in self._jobs.items():
            running.priority = wanted[key]
        self._work.cancel(*unwanted)
        for key in [key for key in wanted if key not in self._jobs]:
            if not (job := self._job_for(key, wanted[key])):
                return self._end_try(key)
            job.on_error = partial(self._end_try, key)
            self._jobs[key] = self._work.submit(job)
        return None

    def _end_try(self, key: Key, *_: object) -> None:
        self._tries[key] += 1
        self._work.cancel(self._jobs.pop(key, None))
        self._update_jobs()
        self.learned.emit()


class Dealt(Protocol):
    """A game, a game's setup and a row of the history all have a deal and its rules."""

    @property
    def deal(self) -> Deal | None: ...

    @property
    def rules(self) -> Rules: ...


class FactFinder(Backlog[FactQuestion]):
    def __init__(self, records: Records, work: WorkQueue) -> None:
        super().__init__(work)
        self._records = records
        self._unknown: set[FactQuestion] = set()

    def want(
        self,
        asker: QObject,
        *,
        coach_won: Iterable[Dealt] = (),
        par: Iterable[Dealt] = (),
        priority: Priority = Priority.SHOWN,
    ) -> None:
        """Facts are stored by the deal's number, so a game from a position has none."""
        asked = (
            ask(game.deal, game.rules)
            for ask, games in ((TryDeal, coach_won), (FindPar, par))
            for game in games
            if isinstance(game.deal, int)
        )
        questions = [each for each in asked if not self._is_known(each)]
        self._unknown.update(questions)
        self._wish(asker, priority, lambda: filter(self._unknown.__contains__, questions))

    def _is_known(self, question: FactQuestion) -> bool:
        facts = self._records.facts(question.deal, question.rules)
        return (facts.par if isinstance(question, FindPar) else facts.coach_won) is not None

    def _job_for(self, key: FactQuestion, priority: Priority) -> Job:
        def keep(facts: DealFacts) -> None:
            self._records.add_facts(key.deal, key.rules, facts)
            self._unknown.discard(key)
            self._end_try(key)

        return Job(key, priority, keep)


class Judge(Backlog[int]):
    """The judge takes stored games one at a time, since each must be read whole for its job."""

    def __init__(self, records: Records, learning: LearningRecords, work: WorkQueue) -> None:
        super().__init__(work, most_jobs=1)
        self._records, self._learning = records, learning

    def want(self, asker: QObject, rules: Rules, games: int, priority: Priority) -> None:
        """Have the latest `games` judged."""
        self._wish(asker, priority, partial(self._unjudged, rules, games))

    def keep(self, game_id: int, moves: int, judgement: Judgement) -> None:
        self._learning.add_judgement(game_id, moves, judgement)
        self._end_try(game_id)

    def waiting(self, rules: Rules, games: int) -> list[int]:
        """Return those of the latest games that are yet to be judged."""
        return self._due(self._unjudged(rules, games))

    def missing(self, rules: Rules, games: int) -> list[int]:
        """Return those of the latest games that were tried in vain."""
        return [each for each in self._unjudged(rules, games) if self._tries[each] >= MOST_TRIES]

    def _unjudged(self, rules: Rules, games: int) -> list[int]:
        return [each.id for each in self._learning.games(rules, games) if not each.judgement]

    def _job_for(self, key: int, priority: Priority) -> Job | None:
        if (session := self._records.session(key)) is None:
            return None
        question = JudgeGame(PlayedGame(session.setup, tuple(session.journal)))
        return Job(question, priority, partial(self.keep, key, session.count))
