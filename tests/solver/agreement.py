"""Checks of the solver's verdicts, shared by the tests and the larger sweeps of the benchmark."""

import csv
import math
import random
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import count, product
from pathlib import Path

from kapall_qt.engine.encoding import CARDS, encode, engine
from kapall_qt.game.deal import lay_out
from kapall_qt.game.moves import apply
from kapall_qt.game.position import Position, Rules
from kapall_qt.solver.solve import decide, relaxations, solve
from kapall_qt.solver.verdict import Budget, Verdict
from tests.solver.exhaustive import can_win
from tests.solver.positions import wander

VERDICTS = Path(__file__).parents[1] / "data" / "verdicts.csv"
RELAXATION_STATES = 300


def known_verdicts() -> dict[tuple[int, int], Verdict]:
    """lonelybot's verdicts with unlimited passes, by deal and draw."""
    with VERDICTS.open(newline="") as file:
        rows = list(csv.DictReader(file))
    return {(int(row["deal"]), int(row["draw"])): Verdict(row["verdict"]) for row in rows}


def verdict_of(position: Position, states: int) -> Verdict:
    return decide(position, Budget(states=states)).verdict


def quick_wins(rules: Rules) -> Iterator[int]:
    """Deals that take little search to win."""
    return (deal for deal in count(1) if verdict_of(lay_out(deal, rules), 120) is Verdict.WINNABLE)


def compare_with_exhaustive(positions: Iterable[Position], limit: int) -> Counter[str]:
    """Count the positions "won", "lost", "too large" for the plain search, and "wrong"."""
    tally: Counter[str] = Counter()
    for position in positions:
        winnable = can_win(position, limit)
        if winnable is None:
            tally["too large"] += 1
            continue
        expected = Verdict.WINNABLE if winnable else Verdict.UNWINNABLE
        agrees = solve(position, math.inf).verdict is expected
        # Small positions are decided before the easier games get their turn.
        if not agrees or (winnable and lost_in_relaxation(position)):
            tally["wrong"] += 1
        else:
            tally["won" if winnable else "lost"] += 1
    return tally


def lost_in_relaxation(position: Position) -> bool:
    for space in relaxations(position):
        search = engine.Search(space)
        search.run(RELAXATION_STATES)
        if search.exhausted:
            return True
    return False


def late_positions(deal: int, rules: Rules, number: int) -> Iterator[Position]:
    """Positions a few careless moves off the second half of a win, or deep into a lost game."""
    rng = random.Random(deal)
    position = lay_out(deal, rules)
    line = solve(position, math.inf, Budget(states=600), shorten=False).line
    on_line = [position := apply(position, move) for move in line]
    for _ in range(number):
        if on_line:
            yield wander(rng.choice(on_line[len(on_line) // 2 :]), rng, rng.randrange(20))[0]
        else:
            yield wander(position, rng, 60)[0]


def turning_point(deal: int, rules: Rules, states: int) -> Position | None:
    """The position where random play first gets a winnable deal called lost.

    An unsound pruning shows most readily there, since so little is missing for a win.
    """
    rng = random.Random(deal)
    played = [lay_out(deal, rules)]
    if verdict_of(played[0], states) is not Verdict.WINNABLE:
        return None
    for move in wander(played[0], rng, 200)[1]:
        played.append(apply(played[-1], move))
    first = bisect_left(played, True, key=lambda p: verdict_of(p, states) is Verdict.UNWINNABLE)
    return played[first] if first < len(played) else None


def wins_step_by_step(position: Position, limit: int) -> bool | None:
    """A second yardstick, fast enough for whole deals: the engine's single steps, none left out."""
    space = encode(position)
    seen: set[tuple[int, ...]] = set()
    waiting = [space.start]
    while waiting and len(seen) < limit:
        state = waiting.pop()
        if not state.unmoved:
            return True
        for card, home in product(CARDS, (False, True)):
            if after := space.after_move(state, card, home):
                identity = (after.unmoved, after.home, after.waste, after.turnovers_left)
                if identity not in seen:
                    seen.add(identity)
                    waiting.append(after)
    return None if waiting else False
