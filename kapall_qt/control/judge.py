"""Having the latest games judged in the background, one at a time, and storing the results."""

from PySide6.QtCore import QObject, Signal

from kapall_qt.control.work import Job, Priority, WorkQueue
from kapall_qt.game.position import Rules
from kapall_qt.learning.judgement import Judgement
from kapall_qt.storage.learning import LearningRecords
from kapall_qt.storage.records import Records
from kapall_qt.worker.protocol import JudgeGame


class Judge(QObject):
    judged = Signal()

    def __init__(self, records: Records, learning: LearningRecords, work: WorkQueue) -> None:
        super().__init__(work)
        self._records, self._learning, self._work = records, learning, work
        self._wanted: dict[QObject, tuple[Priority, Rules, int]] = {}
        self._job: Job | None = None
        self._game_id: int | None = None
        self._tried: set[int] = set()  # A game that cannot be judged must not hold up the rest.

    def want(self, asker: QObject, rules: Rules, games: int, priority: Priority) -> None:
        """This replaces what `asker` wanted before, and is dropped when it is destroyed."""
        if asker not in self._wanted:
            asker.destroyed.connect(lambda: self._wanted.pop(asker))
        self._wanted[asker] = priority, rules, games
        self._tried.clear()
        self._go_on()

    def waiting(self, rules: Rules, games: int) -> list[int]:
        """Return those of the latest games that have yet to be judged, the newest first."""
        latest = self._learning.games(rules, games)
        return [each.id for each in latest if not each.judgement and each.id not in self._tried]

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
            return

        def keep(judgement: Judgement) -> None:
            self._learning.add_judgement(game_id, session.count, judgement)
            end()

        def end(*_: object) -> None:
            self._tried.add(game_id)
            self._work.cancel(self._job)
            self._job = None
            self._go_on()
            self.judged.emit()

        question = JudgeGame(session.setup, tuple(session.journal), is_left=True)
        self._job = self._work.submit(Job(question, priority, keep, end))
