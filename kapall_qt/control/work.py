"""The window's end of the solver's process."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, QProcess, Qt, Signal

import kapall_qt
from kapall_qt.worker.protocol import Answer, MessageReader, Question, is_final, packed

REAP_MILLISECONDS = 1000  # a killed process is gone long before
_START_WORKER = (
    "import sys; sys.path.append(sys.argv[1]); from kapall_qt.worker.process import main; main()"
)


def worker_command() -> list[str]:
    if getattr(sys, "frozen", False):
        return [sys.executable, "--solver-worker"]
    # Isolated, with no site: it sees the standard library and this very package, nothing else.
    flags = "-ISB" if sys.dont_write_bytecode else "-IS"
    return [sys.executable, flags, "-c", _START_WORKER, str(Path(kapall_qt.__file__).parents[1])]


class _Pending(NamedTuple):
    question: Question
    on_answer: Callable[[Any], object]
    may_retry: bool = True


class SolverProcess(QObject):
    """Answers one question at a time, always from the event loop and never from within `ask`."""

    _lost = Signal(int)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._process: QProcess | None = None
        self._inbox = MessageReader()
        self._number = 0
        self._pending: _Pending | None = None
        self._lost.connect(self._retry, Qt.ConnectionType.QueuedConnection)

    @property
    def pid(self) -> int | None:
        return (self._process.processId() or None) if self._process else None

    def ask(self, question: Question, on_answer: Callable[[Any], object]) -> None:
        """An earlier question is cancelled, and its answer dropped."""
        self._send(_Pending(question, on_answer))

    def cancel(self) -> None:
        if self._pending is not None:
            self._pending = None
            if self._process is not None:
                self._process.write(packed(self._number, None))

    def close(self) -> None:
        self._pending = None
        if process := self._release():
            process.kill()
            process.waitForFinished(REAP_MILLISECONDS)

    def _send(self, pending: _Pending) -> None:
        self._number += 1
        self._pending = pending
        if self._process is None:
            self._start()
        # On Windows, a failure to start is reported before start() returns.
        if self._process is not None:
            self._process.write(packed(self._number, pending.question))

    def _start(self) -> None:
        self._inbox = MessageReader()
        self._process = process = QProcess(self)
        process.setProcessChannelMode(QProcess.ProcessChannelMode.ForwardedErrorChannel)
        process.readyReadStandardOutput.connect(self._read)
        process.finished.connect(self._on_death)
        process.errorOccurred.connect(self._on_error)
        program, *arguments = worker_command()
        process.start(program, arguments)

    def _release(self) -> QProcess | None:
        process, self._process = self._process, None
        if process is not None:
            process.blockSignals(True)
            process.deleteLater()
        return process

    def _read(self) -> None:
        if self._process is None:
            return
        for number, answer in self._inbox.receive(bytes(self._process.readAll().data())):
            if number == self._number:
                self._deliver(answer)

    def _deliver(self, answer: Answer) -> None:
        pending = self._pending
        if is_final(answer):
            self._pending = None
        if pending is not None:
            pending.on_answer(answer)

    def _on_error(self, error: QProcess.ProcessError) -> None:
        # After any other error, `finished` follows.
        if error == QProcess.ProcessError.FailedToStart:
            self._on_death()

    def _on_death(self) -> None:
        self._release()
        self._lost.emit(self._number)

    def _retry(self, number: int) -> None:
        if self._pending is None or number != self._number:
            return
        if self._pending.may_retry:
            self._send(self._pending._replace(may_retry=False))
        else:
            self._deliver(None)
