import math
import os
import signal
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import pytest
from pytestqt.qtbot import QtBot

from kapall_qt.control import work
from kapall_qt.control.work import SolverProcess, worker_command
from kapall_qt.game.automatic import Automation
from kapall_qt.game.deal import lay_out
from kapall_qt.game.moves import DRAW
from kapall_qt.game.position import Rules
from kapall_qt.solver.verdict import RewindPoint, Solution, Verdict
from kapall_qt.worker.protocol import Answer, Plan, Question, Rewind, packed
from tests.solver.processes import is_running, linux_only

PATIENCE = 60_000
EASY = Plan(lay_out(3, Rules()), Automation(), frozenset(), math.inf)
HARD = EASY._replace(position=lay_out(817, Rules(3)))
REWIND = Rewind(EASY.position, [(DRAW,)], math.inf)


@pytest.fixture
def solver(qtbot: QtBot) -> Iterator[SolverProcess]:
    process = SolverProcess()
    yield process
    process.close()


def answer_to(question: Question, solver: SolverProcess, qtbot: QtBot) -> Answer:
    answers: list[Answer] = []
    solver.ask(question, answers.append)
    assert not answers
    qtbot.waitUntil(lambda: bool(answers), timeout=PATIENCE)
    return answers[0]


def is_win(answer: Answer) -> bool:
    return isinstance(answer, Solution) and answer.verdict is Verdict.WINNABLE


def test_one_process_starts_on_first_use_and_answers_all(
    solver: SolverProcess, qtbot: QtBot
) -> None:
    before = solver.pid
    assert is_win(answer_to(EASY, solver, qtbot))
    first = solver.pid
    assert answer_to(REWIND, solver, qtbot)[:2] == (1, False)
    assert before is None
    assert first is not None
    assert solver.pid == first


@pytest.mark.parametrize("earlier", [EASY, HARD], ids=["easy", "hard"])
@pytest.mark.parametrize("cancel", [False, True])
def test_an_earlier_question_is_never_answered(
    solver: SolverProcess, qtbot: QtBot, earlier: Plan, cancel: bool
) -> None:
    stale: list[Solution] = []
    solver.ask(earlier, stale.append)
    if cancel:
        solver.cancel()
    assert isinstance(answer_to(REWIND, solver, qtbot), RewindPoint)
    assert not stale


def test_a_killed_worker_is_replaced_and_asked_again(solver: SolverProcess, qtbot: QtBot) -> None:
    answers: list[Solution] = []
    solver.ask(EASY, answers.append)
    killed = solver.pid
    assert killed
    os.kill(killed, signal.SIGTERM)
    qtbot.waitUntil(lambda: bool(answers), timeout=PATIENCE)
    assert is_win(answers[0])
    assert solver.pid not in (None, killed)


@pytest.mark.parametrize("command", [[sys.executable, "-c", "pass"], ["no-such-kapall-worker"]])
def test_a_worker_that_keeps_failing_gives_no_answer(
    solver: SolverProcess, qtbot: QtBot, monkeypatch: pytest.MonkeyPatch, command: list[str]
) -> None:
    with monkeypatch.context() as patch:
        patch.setattr(work, "worker_command", lambda: command)
        assert answer_to(EASY, solver, qtbot) is None
        assert answer_to(REWIND, solver, qtbot) is None
    assert is_win(answer_to(EASY, solver, qtbot))


def test_nothing_is_imported_from_the_current_directory(
    solver: SolverProcess, qtbot: QtBot, monkeypatch: pytest.MonkeyPatch, tmp_path: Path
) -> None:
    for name in ("kapall_qt", "queue", "pickle"):
        (tmp_path / f"{name}.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", ".")
    assert is_win(answer_to(EASY, solver, qtbot))


def test_a_frozen_program_starts_itself(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    assert worker_command() == [sys.executable, "--solver-worker"]


@linux_only
def test_the_worker_has_no_qt_a_memory_limit_and_ends_on_close(
    solver: SolverProcess, qtbot: QtBot
) -> None:
    answer_to(EASY, solver, qtbot)
    pid = solver.pid
    assert pid
    assert "libQt6" not in Path(f"/proc/{pid}/maps").read_text()
    limit = Path(f"/proc/{pid}/limits").read_text().partition("Max data size")[2].split()[0]
    assert int(limit) <= 300 * 2**20
    solver.close()
    assert not is_running(pid)


def test_the_worker_ends_in_mid_search_when_its_input_closes() -> None:
    """That is all it learns of a window that was killed."""
    pipe = subprocess.PIPE
    with subprocess.Popen(worker_command(), stdin=pipe, stdout=pipe, bufsize=0) as worker:
        assert worker.stdin
        assert worker.stdout
        worker.stdin.write(packed(1, EASY))
        assert worker.stdout.read(65536)
        unanswered, _ = worker.communicate(packed(2, HARD), timeout=PATIENCE / 1000)
    assert (unanswered, worker.returncode) == (b"", 0)
