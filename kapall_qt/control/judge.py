"""Having the latest games judged in the background, one at a time, and storing the results."""

from collections import Counter

from PySide6.QtCore import QObject, Signal

from kapall_qt.control.work import Job, Priority, WorkQueue
from kapall_qt.game.position import Rules
from kapall_qt.learning.profile import Judgement
from kapall_qt.storage.learning import LearningRecords
from kapall_qt.storage.records import Records
from kapall_qt.worker.protocol import JudgeGame

MOST_TRIES = 2  # for each game, until it is wanted anew


class Judge(QObject):
    judged = Signal()

    def __init__(self, records: Records, learning: LearningRecords, work: WorkQueue) -> None:
        super().__init__(work)
        self._records, self._learning, self._work = records, learning, work
        self._wanted: dict[QObject, tuple[Priority, Rules, int]] = {}
        self._job: Job | None = None
        self._game_id: int | None = None
        self._tries: Counter[int] = Counter()

    def want(self, asker: QObject, rules: Rules, games: int, priority: Priority) -> None:
        """This replaces what `asker` wanted before, and is dropped when it is destroyed."""
        if asker not in self._wanted:
            asker.destroyed.connect(lambda: self._wanted.pop(asker))
        self._wanted[asker] = priority, rules, games
        self._tries.clear()
        self._go_on()

    def waiting(self, rules: Rules, games: int) -> list[int]:
        """Return the latest games that are yet to be judged. One that failed goes to the back."""
        due = [each for each in self._unjudged(rules, games) if self._tries[each] < MOST_TRIES]
        return sorted(due, key=lambda each: self._tries[each])

    def missing(self, rules: Rules, games: int) -> list[int]:
        """Return those of the latest games that were tried in vain."""
        return [each for each in self._unjudged(rules, games) if self._tries[each] >= MOST_TRIES]

    def _unjudged(self, rules: Rules, games: int) -> list[int]:
        return [each.id for each in self._learning.games(rules, games) if not each.judgement]

    def _go_on(self) -> None:
        for priority, rules, games in sorted(self._wanted.values(), key=lambda wish: wish[0]):
            for game_id in self.waiting(rules, games)[:1]:
                self._take_up(game_id, priority)
                return

    def _take_up(self, game_id: int, priority: Priority) -> None:
        if self._job and (game_id, priority) == (self._game_id, self._job.priority):
            return
        self._work.cancel(self._job)
        self._job, self._game_id = None, game_id
        if (session := self._records.session(game_id)) is None:
            self._end_try(game_id)
            return

        def keep(judgement: Judgement) -> None:
            self._learning.add_judgement(game_id, session.count, judgement)
            self._end_try(game_id)

        question = JudgeGame(session.setup, tuple(session.journal), is_left=True)
        self._job = self._work.submit(
            Job(question, priority, keep, lambda _: self._end_try(game_id))
        )

    def _end_try(self, game_id: int) -> None:
        self._tries[game_id] += 1
        self._work.cancel(self._job)
        self._job = None
        self._go_on()
        self.judged.emit()
