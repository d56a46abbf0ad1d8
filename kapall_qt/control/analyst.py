"""The analysis of one game, as it arrives from a solver's process of its own."""

from PySide6.QtCore import QObject, QTimer, Signal

from kapall_qt.control.solver_process import SolverProcess
from kapall_qt.game.gamefile import GameFile
from kapall_qt.solver.coach.results import Analysis
from kapall_qt.solver.questions import Review

BATCH_MS = 80  # findings come in bursts, and to show each would drop frames


class Analyst(QObject):
    found = Signal(object)  # an Analysis
    failed = Signal()

    def __init__(self, parent: QObject, game: GameFile) -> None:
        super().__init__(parent)
        self._latest = Analysis()
        self._batch = QTimer(self, singleShot=True, interval=BATCH_MS)
        self._batch.timeout.connect(self._pass_on)
        self.solver = SolverProcess(self)
        self.solver.ask(Review(game), self._take)

    def close(self) -> None:
        self._batch.stop()
        self.solver.close()

    def _take(self, analysis: Analysis | None) -> None:
        if analysis is None:
            self._batch.stop()
            self.failed.emit()
            return
        self._latest = analysis
        if analysis.is_complete:
            self._pass_on()
        elif not self._batch.isActive():
            self._batch.start()

    def _pass_on(self) -> None:
        self._batch.stop()
        self.found.emit(self._latest)
