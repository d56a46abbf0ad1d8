"""Searching for a win and for a proof of loss, in turns."""

from collections.abc import Iterator
from typing import NamedTuple

from kapall_qt.game.position import Position, Rules
from kapall_qt.solver.budget import Budget
from kapall_qt.solver.encoding import engine, layout_of, search_layout
from kapall_qt.solver.verdict import Verdict

RUN_STATES = 120  # twice what a direct win takes; a longer search does better to start again


class Decision(NamedTuple):
    verdict: Verdict
    win: "list[engine.Step]"


def decide(position: Position, budget: Budget) -> Decision:
    layout = search_layout(position)
    if engine.is_hopeless(layout):
        return Decision(Verdict.UNWINNABLE, [])
    search = engine.Search(layout)
    easier_games = map(engine.Search, easier_layouts(position))
    easier = None
    spent = 0
    while spent < budget.states and budget.has_time():
        search.run(RUN_STATES)
        spent += RUN_STATES
        if search.win is not None:
            return Decision(Verdict.WINNABLE, search.win)
        if search.exhausted:
            return Decision(Verdict.UNWINNABLE, [])
        if easier is None or easier.win is not None:
            easier = next(easier_games, None)
        if easier is not None:
            easier.run(RUN_STATES)
            spent += RUN_STATES
            if easier.exhausted:
                return Decision(Verdict.UNWINNABLE, [])
    return Decision(Verdict.UNKNOWN, [])


def easier_layouts(position: Position) -> "Iterator[engine.Layout]":
    """Games that allow every move of this one and more, easiest first. A loss in one is a loss."""
    draw, passes = position.rules
    unlimited = position._replace(rules=Rules(draw))
    if draw == 3:
        for ordered in range(0, len(position.stock + position.waste), 3):
            yield layout_of(unlimited, ordered)
    if passes is not None:
        yield search_layout(unlimited)
