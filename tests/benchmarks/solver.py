"""The solver's figures: `python -m tests.benchmarks.solver [PART ...]`.

Times are CPU time on one core. KAPALL_SOLVER=plain measures plain Python. The exit status is 1 if
any verdict is wrong or any line does not win.
"""

import argparse
import random
import statistics
import sys
import time
from collections import Counter
from collections.abc import Callable
from itertools import chain, islice, product
from typing import TypeVar

from kapall_qt.commands.solve import BUDGET
from kapall_qt.engine.loader import is_compiled
from kapall_qt.game.automatic import Automation, finishing_line
from kapall_qt.game.deal import lay_out
from kapall_qt.game.moves import apply_all
from kapall_qt.game.position import DRAW_COUNTS, Rules
from kapall_qt.game.session import Session, Setup
from kapall_qt.solver.deals import Grade, table
from kapall_qt.solver.finish import finish as short_finish
from kapall_qt.solver.solve import is_dead_end, par_line, solve
from kapall_qt.solver.verdict import Verdict
from resources.deals.grading import blind_win_rate
from tests.game.endings import finishable_positions
from tests.solver import agreement
from tests.solver.casual import casual_positions
from tests.solver.positions import small_position
from tests.solver.shortest import shortest_known
from tests.support.games import ALL_RULES

T = TypeVar("T")


def timed(function: Callable[..., T], *arguments: object) -> tuple[T, float]:
    started = time.process_time()
    return function(*arguments), time.process_time() - started


def decide_deals(deals: range, rules: Rules) -> int:
    known = agreement.known_verdicts() if rules.passes is None else {}
    results = {deal: timed(solve, lay_out(deal, rules), 1, BUDGET) for deal in deals}
    verdicts = {deal: solution.verdict for deal, (solution, _) in results.items()}
    decided = {deal: verdict for deal, verdict in verdicts.items() if verdict != Verdict.UNKNOWN}
    compared = [known[d, rules.draw] == v for d, v in decided.items() if (d, rules.draw) in known]
    lengths = [len(solution.line) for solution, _ in results.values() if solution.line] or [0]
    times = [1000 * seconds for _, seconds in results.values()]
    print(
        f"{rules}: decided in 1 s {len(decided) / len(deals):.1%}, "
        f"wrong {compared.count(False)} of {len(compared)} compared, "
        f"median line {statistics.median(lengths):g}, "
        f"median {statistics.median(times):.0f} ms, longest {max(times):.0f} ms"
    )
    return compared.count(False)


def unlimited_passes(deals: range) -> int:
    return sum(decide_deals(deals, Rules(draw)) for draw in DRAW_COUNTS)


def limited_passes(deals: range) -> int:
    return sum(decide_deals(deals[:200], rules) for rules in ALL_RULES if rules.passes)


def par(deals: range) -> int:
    """Par, and the quick line of Winning move, beside the shortest lines known."""
    failed = 0
    for draw in DRAW_COUNTS:
        known = {deal: moves for deal, moves in shortest_known(draw).items() if deal in deals}
        excess, quick_excess, times = [], [], []
        for deal, moves in known.items():
            position = lay_out(deal, Rules(draw))
            (_, line), seconds = timed(par_line, position)
            failed += not apply_all(position, line).is_won
            excess.append(len(line) / moves - 1)
            quick_excess.append(len(solve(position, 5).line) / moves - 1)
            times.append(seconds)
        print(
            f"Draw {draw}, {len(known)} deals: par {statistics.mean(excess):+.2%}, "
            f"worst {max(excess):+.1%}, shorter on {sum(e < 0 for e in excess)}, "
            f"longer on {sum(e > 0 for e in excess)}, mean {statistics.mean(times):.2f} s, "
            f"longest {max(times):.2f} s; quick line {statistics.mean(quick_excess):+.1%}"
        )
    return failed


def finish(deals: range) -> int:
    failed = 0
    for rules in ALL_RULES:
        saved, times = [], []
        for position in islice(finishable_positions(rules, deals.start), 200):
            line, seconds = timed(short_finish, position)
            failed += not apply_all(position, line).is_won
            saved.append(len(finishing_line(position) or line) - len(line))
            times.append(1000 * seconds)
        print(
            f"{rules}: {statistics.mean(saved):.1f} moves saved, at most {max(saved)}, "
            f"median {statistics.median(times):.0f} ms, longest {max(times):.0f} ms"
        )
    return failed


def exhaustive_agreement(deals: range) -> int:
    total: Counter[str] = Counter()
    for rules in ALL_RULES:
        small = (small_position(seed, rules, 10 + seed % 13) for seed in deals)
        late = (p for deal in deals[:100] for p in agreement.late_positions(deal, rules, 3))
        tally = agreement.compare_with_exhaustive(chain(small, late), limit=1000)
        print(f"{rules}: {dict(tally)}")
        total += tally
    print(f"In all: {dict(total)}")
    return total["wrong"]


def turning_points(deals: range) -> int:
    tally: Counter[bool | None] = Counter()
    for rules, deal in product(ALL_RULES, deals[:300]):
        if position := agreement.turning_point(deal, rules, states=1000):
            tally[agreement.wins_step_by_step(position, limit=20_000)] += 1
    print(f"Losses confirmed {tally[False]}, too large {tally[None]}, wrong {tally[True]}")
    return tally[True]


def winning_moves(deals: range) -> int:
    """Follow the plan for 50 deals of the tables under each setting of automatic play."""
    failed = 0
    for draw in DRAW_COUNTS:
        times = []
        sample = random.Random(deals.start).sample(sum((table(draw, g) for g in Grade), ()), 50)
        for deal, turn, safe in product(sample, (False, True), (False, True)):
            session, automation = Session(Setup(deal, Rules(draw))), Automation(turn, safe)
            started = time.process_time()
            line = solve(session.position, 1, automation=automation).line
            times.append(1000 * (time.process_time() - started))
            for move in line:
                session.play([move], automation)
            failed += not session.is_over
        print(f"Draw {draw}: median {statistics.median(times):.0f} ms for a plan")
    print(f"Plans that did not win: {failed}")
    return failed


def dead_ends(deals: range) -> int:
    times = []
    for draw, deal in product(DRAW_COUNTS, deals[:100]):
        for position in casual_positions(deal, Rules(draw)):
            if position.turnovers or not position.stock:
                started = time.process_time()
                is_dead_end(position)
                times.append(1000 * (time.process_time() - started))
    print(f"Median {statistics.median(times):.2f} ms, longest {max(times):.1f} ms")
    return 0


def grades(deals: range) -> int:
    """With other dice than those that graded the deals."""
    for draw, grade in product(DRAW_COUNTS, Grade):
        graded = table(draw, grade)
        rates = [
            blind_win_rate(lay_out(d, Rules(draw)), seed=deals.start + i)
            for i, d in enumerate(graded[:500])
        ]
        print(f"Draw {draw}, {grade}: {len(graded)} deals, {statistics.mean(rates):.1%} won blind")
    return 0


PARTS: dict[str, Callable[[range], int]] = {
    "deals": unlimited_passes,
    "passes": limited_passes,
    "par": par,
    "finish": finish,
    "exhaustive": exhaustive_agreement,
    "losses": turning_points,
    "winning-move": winning_moves,
    "dead-ends": dead_ends,
    "grades": grades,
}


def main() -> int:
    parser = argparse.ArgumentParser(description="Measure the solver.")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)}")
    parser.add_argument("--first", type=int, default=1, help="the first deal or seed")
    parser.add_argument("--count", type=int, default=1000, help="the number of deals or seeds")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    print("Compiled" if is_compiled() else "Plain Python")
    deals = range(options.first, options.first + options.count)
    return int(sum(PARTS[part](deals) for part in options.parts or ["deals"]) > 0)


if __name__ == "__main__":
    sys.exit(main())
