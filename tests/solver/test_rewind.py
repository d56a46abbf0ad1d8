import math
import random

import pytest

from kapall_qt.game.deal import lay_out
from kapall_qt.game.moves import DRAW, apply_all
from kapall_qt.game.position import Position, Rules
from kapall_qt.solver import solve as solving
from kapall_qt.solver.solve import rewind, solve
from kapall_qt.solver.verdict import Budget, RewindPoint, Solution, Verdict
from tests.solver.exhaustive import can_win
from tests.solver.positions import small_position, wander

VERDICTS = {"w": Verdict.WINNABLE, "l": Verdict.UNWINNABLE, "?": Verdict.UNKNOWN}


def test_it_finds_the_move_that_lost_the_game() -> None:
    blamed = 0
    for seed in range(90):
        start = small_position(seed, Rules(3, 1), 12)
        line = wander(start, random.Random(seed), 12)[1]
        kept, next_is_lost = rewind(start, [(m,) for m in line], Budget())
        if kept is None:
            assert next_is_lost
            assert not can_win(start, 100)
            continue
        rewound = apply_all(start, line[:kept])
        assert apply_all(rewound, solve(rewound, math.inf).line).is_won
        assert next_is_lost == (kept < len(line))
        if next_is_lost:
            blamed += can_win(apply_all(start, line[: kept + 1]), 100) is False
    assert blamed > 2


@pytest.mark.parametrize(
    ("verdicts", "kept", "next_is_lost"),
    [
        ("w", 0, False),
        ("l", None, True),
        ("wwwww", 4, False),
        ("wwlll", 1, True),
        ("ww?ll", 1, False),
        ("w???wl", 4, True),
        ("w??w??????l", 3, False),
        ("?lll", None, False),
        ("????", None, False),
    ],
)
def test_it_blames_a_move_only_with_proof(
    monkeypatch: pytest.MonkeyPatch, verdicts: str, kept: int | None, next_is_lost: bool
) -> None:
    def scripted(position: Position, *_: object, **__: object) -> Solution:
        return Solution(VERDICTS[verdicts[len(position.waste)]])

    monkeypatch.setattr(solving, "solve", scripted)
    actions = [(DRAW,)] * (len(verdicts) - 1)
    assert rewind(lay_out(1, Rules()), actions, Budget()) == RewindPoint(kept, next_is_lost)


def test_it_gives_up_when_its_effort_is_spent(monkeypatch: pytest.MonkeyPatch) -> None:
    spent = []

    def undecided(_: Position, seconds: float, budget: Budget, **__: object) -> Solution:
        spent.append(budget.states)
        return Solution(Verdict.UNKNOWN)

    monkeypatch.setattr(solving, "solve", undecided)
    assert rewind(lay_out(1, Rules()), [(DRAW,)] * 9, Budget(), 200_000) == (None, False)
    assert sum(spent[:-1]) < 200_000 <= sum(spent)
