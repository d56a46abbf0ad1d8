"""The solver's questions: a verdict, a short win, par, the rewind and a dead end."""

import math
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from kapall_qt.engine.encoding import decode, encode, encode_for_search, encode_parents, engine
from kapall_qt.engine.loader import is_compiled
from kapall_qt.game.automatic import Automation, BroughtDown
from kapall_qt.game.moves import IllegalMoveError, Move, apply_all
from kapall_qt.game.position import Position, Rules
from kapall_qt.solver.line_builder import LineBuilder
from kapall_qt.solver.verdict import Budget, RewindPoint, Solution, Verdict

# This keeps the usual wait for a winning move well under 50 ms.
QUICK_WIDTHS = (48,) if is_compiled() else (4,)
BUILDING_SECONDS = 0.01
SEARCH_SHARE = 0.95  # the rest is for giving a long search's memory back
SHORTENING_SHARE = 0.8  # a wide beam cannot stop while it sorts its states or frees them
ATTEMPTS = 4

RUN_STATES = 120  # twice what a direct win takes; a longer search does better to start again

# The narrow beams give the wide one a line to beat, and `kapall solve` one to fall back on.
PAR_WIDTHS = (48, 1000, 12_000)

FIRST_PROBE_STATES = 10_000
DEAD_END_STATES = 200  # a few milliseconds in plain Python


def solve(
    position: Position,
    seconds: float,
    budget: Budget = Budget(),  # noqa: B008 (immutable)
    automation: Automation | None = None,
    brought_down: BroughtDown = frozenset(),
    *,
    shorten: bool = True,
    widths: Sequence[int] = QUICK_WIDTHS,
) -> Solution:
    """With `automation`, the line leaves out all that the game then does by itself.

    The win is shortened by a beam search of each of `widths` in turn, for as long as time allows.
    """
    budget = budget.at_most(max(seconds - BUILDING_SECONDS, seconds / 2))
    builder = LineBuilder(position, automation, brought_down)
    # Automatic play can upset a line; the search then goes on from where it led.
    for attempt in range(ATTEMPTS):
        verdict, win = decide(builder.position, budget.at_most(budget.seconds_left * SEARCH_SHARE))
        if verdict is not Verdict.WINNABLE:
            return Solution(Verdict.UNKNOWN if attempt else verdict)
        if shorten:
            space, parents = encode(builder.position), encode_parents(builder.position)
            has_time = budget.at_most(budget.seconds_left * SHORTENING_SHARE).has_time
            for width in widths:
                win = engine.shortened(space, parents, win, width, has_time)
        try:
            builder.follow(decode(win))
        except IllegalMoveError:
            continue
        if builder.position.is_won:
            return Solution(Verdict.WINNABLE, tuple(builder.line))
    return Solution(Verdict.UNKNOWN)


class SearchResult(NamedTuple):
    verdict: Verdict
    win: "list[engine.BitMove]"


def decide(position: Position, budget: Budget) -> SearchResult:
    space = encode_for_search(position)
    if engine.is_hopeless(space):
        return SearchResult(Verdict.UNWINNABLE, [])
    search = engine.Search(space)
    relaxed_searches = map(engine.Search, relaxations(position))
    relaxed = None
    spent = 0
    while spent < budget.states and budget.has_time():
        search.run(RUN_STATES)
        spent += RUN_STATES
        if search.win is not None:
            return SearchResult(Verdict.WINNABLE, search.win)
        if search.exhausted:
            return SearchResult(Verdict.UNWINNABLE, [])
        if relaxed is None or relaxed.win is not None:
            relaxed = next(relaxed_searches, None)
        if relaxed is not None:
            relaxed.run(RUN_STATES)
            spent += RUN_STATES
            if relaxed.exhausted:
                return SearchResult(Verdict.UNWINNABLE, [])
    return SearchResult(Verdict.UNKNOWN, [])


def relaxations(position: Position) -> "Iterator[engine.StateSpace]":
    """Yield games that allow every move of this one and more, easiest first.

    A loss in one of them is a loss in this one.
    """
    draw, passes = position.rules
    unlimited = position._replace(rules=Rules(draw))
    if draw == 3:
        for ordered in range(0, len(position.stock + position.waste), 3):
            yield encode(unlimited, ordered)
    if passes is not None:
        yield encode_for_search(unlimited)


def par_line(position: Position, budget: Budget = Budget()) -> Solution:  # noqa: B008 (immutable)
    """The line is the same on every machine. If `budget` cuts it short, the verdict is unknown."""
    # Given a deadline, `solve` would stop a little before it, and the cut would go unnoticed.
    until_cancelled = Budget(states=budget.states, is_cancelled=lambda: not budget.has_time())
    solution = solve(position, math.inf, until_cancelled, widths=PAR_WIDTHS)
    return solution if budget.has_time() else Solution(Verdict.UNKNOWN)


def rewind(
    start: Position, actions: Sequence[Sequence[Move]], budget: Budget, effort: float = math.inf
) -> RewindPoint:
    """Every position before a winnable one is winnable, and every one after a lost one is lost.

    The search is given up once it has spent `effort` states on positions that it cannot decide.
    """
    positions = list(accumulate(actions, apply_all, initial=start))
    won, lost = -1, len(positions)
    states = FIRST_PROBE_STATES
    undecided: set[int] = set()
    while lost - won > 1 and effort > 0 and budget.has_time():
        # Bisect, but when the middle is too hard, try elsewhere before trying harder.
        probes = [won + 1 + (lost - won - 2) * eighth // 8 for eighth in (4, 8, 0, 2, 6, 1, 3)]
        if lost == len(positions):
            probes.insert(0, lost - 1)
        probe = next((index for index in probes if index not in undecided), None)
        if probe is None:
            if states >= budget.states:
                break
            states *= 3
            undecided.clear()
            continue
        allowed = budget._replace(states=min(states, budget.states))
        verdict = solve(positions[probe], math.inf, allowed, shorten=False).verdict
        if verdict is Verdict.WINNABLE:
            won = probe
        elif verdict is Verdict.UNWINNABLE:
            lost = probe
        else:
            undecided.add(probe)
            effort -= allowed.states
    return RewindPoint(None if won < 0 else won, lost == won + 1 < len(positions))


def is_dead_end(position: Position) -> bool:
    """Say whether it is proven that no moves turn a card or put more cards home than now."""
    if position.is_won or any(column.needs_turn for column in position.columns):
        return False
    return engine.is_stuck(encode_for_search(position), DEAD_END_STATES)
