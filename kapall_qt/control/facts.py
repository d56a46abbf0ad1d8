"""Working out facts about deals in the background, and storing them."""

from collections.abc import Iterable

from PySide6.QtCore import QObject, Signal

from kapall_qt.control.work import SolverProcess
from kapall_qt.game.position import Rules
from kapall_qt.solver.verdict import DealFacts
from kapall_qt.storage.records import Records
from kapall_qt.worker.protocol import FindPar, TryDeal


class Survey(QObject):
    """One deal at a time, in a process that lives only while there is work."""

    learned = Signal()

    def __init__(self, parent: QObject, records: Records) -> None:
        super().__init__(parent)
        self._records = records
        self._solver = SolverProcess(self)
        self._waiting: list[FindPar | TryDeal] = []
        self._asked: FindPar | TryDeal | None = None

    @property
    def is_at_work(self) -> bool:
        return self._asked is not None

    def par(self, deal: int, rules: Rules) -> int | None:
        """If it is known. If not, it is looked for before anything else."""
        par = self._records.facts(deal, rules).par
        if par is None:
            self.want([FindPar(deal, rules)])
        return par or None

    def want(self, questions: Iterable[FindPar | TryDeal]) -> None:
        """These go ahead of all that wait."""
        self._waiting = list(dict.fromkeys([*questions, *self._waiting]))
        if not self._asked:
            self._ask_next()

    def close(self) -> None:
        self._waiting, self._asked = [], None
        self._solver.close()

    def _ask_next(self) -> None:
        while self._waiting:
            self._asked = question = self._waiting.pop(0)
            if not question.is_answered_by(self._records.facts(question.deal, question.rules)):
                self._solver.ask(question, self._keep)
                return
        self.close()

    def _keep(self, facts: DealFacts | None) -> None:
        if facts is None or self._asked is None:
            self.close()
            return
        self._records.add_facts(self._asked.deal, self._asked.rules, facts)
        self._ask_next()
        self.learned.emit()
