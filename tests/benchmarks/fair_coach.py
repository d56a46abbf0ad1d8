"""The fair coach's figures: `python -m tests.benchmarks.fair_coach PART`.

Times are CPU time on one core. KAPALL_SOLVER=plain measures plain Python.
"""

import argparse
import math
import statistics
import time
from collections import Counter
from typing import NamedTuple

from kapall_qt.coach import odds
from kapall_qt.coach.departures import Departure, passed_over
from kapall_qt.coach.hints import advise
from kapall_qt.coach.plan_steps import fold
from kapall_qt.coach.plans import follow, plans_along
from kapall_qt.coach.reasons import (
    COLUMN_INDEXES,
    Empties,
    EndsInTurn,
    GoesFor,
    IsSafe,
    Line,
    LookIsFree,
    SavesRound,
    Uncovers,
)
from kapall_qt.commands.batch import on_all_cores, usable_cores
from kapall_qt.engine.loader import is_compiled
from kapall_qt.game.moves import ToColumn, ToFoundation, apply_all
from kapall_qt.game.position import DRAW_COUNTS, PASS_LIMITS
from kapall_qt.game.seen import seen_of
from kapall_qt.game.session import DealKind, Game
from kapall_qt.review.analysis import analyse
from kapall_qt.review.wasted import count_moves
from kapall_qt.solver.solve import decide
from kapall_qt.solver.verdict import Verdict
from resources.deals.generate import BUDGET
from resources.deals.grading import grade_of
from tests.benchmarks.common import report
from tests.coach.situations import forget, hints_along
from tests.solver.casual import casual_game
from tests.solver.positions import with_unseen_shuffled
from tests.support.games import ALL_RULES

SAMPLED_MOVES = 6  # The odds are checked before one move in so many.
LEAST_GAMES = 20  # for a bin of odds to count
OTHER_DEALS = 12  # of the unseen cards, on which the coach plays on from each side of a mistake


class Followed(NamedTuple):
    won: bool
    cards_home: int
    moves: int
    round_trips: int  # cards sent home and fetched down within one plan
    kind: DealKind  # as the tables of deals would have it; random if it is not known to be winnable
    forecasts: list  # the odds for a random deal, a winnable one, and one of its kind
    expected_cards: float | None  # at the deal


def followed(game):
    start = game.position()
    along = list(plans_along(start, set()))
    end = apply_all(start, (move for plan in along for move in plan.moves))
    kind = DealKind.RANDOM
    if not game.rules.passes and decide(start, BUDGET).verdict is Verdict.WINNABLE:
        kind = DealKind(grade_of(start, game.deal))
    kinds = (DealKind.RANDOM, kind if kind is DealKind.RANDOM else DealKind.WINNABLE, kind)
    by_move = [plan for plan in along for _ in plan.moves]
    sampled = by_move[game.deal % SAMPLED_MOVES :: SAMPLED_MOVES]
    forecasts = [[odds.informed(p.prospects.odds, p.end, each) for each in kinds] for p in sampled]
    trips = sum(
        isinstance(move, ToColumn) and ToFoundation(move.card) in plan.moves[:index]
        for plan in along
        for index, move in enumerate(plan.moves)
    )
    cards = along[0].prospects.cards_home
    return Followed(end.is_won, end.cards_home, len(by_move), trips, kind, forecasts, cards)


def with_error(values, form):
    error = statistics.stdev(values) / math.sqrt(len(values))
    return f"{statistics.fmean(values):{form}} ± {error:{form}}"


def print_calibration(name, games, column):
    bins = [[] for _ in range(10)]
    for number, game in enumerate(games):
        for forecast in (each[column] for each in game.forecasts):
            bins[min(int(forecast * 10), 9)].append((number, game.won - forecast))
    full = [each for each in bins if len(dict(each)) >= LEAST_GAMES]
    errors = [100 * statistics.fmean(miss for _, miss in each) for each in full]
    sizes = [abs(error) for error in errors]
    print(
        f"  {name}, {len(games)} games: mean error {statistics.fmean(sizes):.1f} points,"
        f" {statistics.fmean(sizes, list(map(len, full))):.1f} weighted by the bins' sizes;"
        f" outcome less odds by bin: {' '.join(f'{error:+.1f}' for error in errors)}"
    )


def on_deals(work, deals, rules):
    return list(on_all_cores(work, (Game(deal, rules) for deal in deals), usable_cores()))


def games(deals, rules):
    """These are the games of `kapall hint --follow`."""
    found = on_deals(followed, deals, rules)
    print(f"{rules}: won {with_error([game.won for game in found], '.2%')}")
    print(f"  cards home: {with_error([game.cards_home for game in found], '.2f')}")
    if rules.passes:
        print(f"  expected at the deal: {statistics.fmean(g.expected_cards for g in found):.2f}")
    print(f"  median moves of a win: {statistics.median([g.moves for g in found if g.won] or [0])}")
    print(f"  round trips a game: {statistics.fmean(game.round_trips for game in found):.3f}")
    sure = [game.won for game in found if any(each[0] == 1 for each in game.forecasts)]
    print(f"  lost after odds of 100 %: {sure.count(False)} of {len(sure)}")
    print_calibration("random", found, 0)
    if winnable := [game for game in found if game.kind is not DealKind.RANDOM]:
        print_calibration("winnable", winnable, 1)
    for kind in sorted({game.kind for game in winnable}):
        print_calibration(kind, [game for game in found if game.kind is kind], 2)


def costs_in(game):
    """Return each mistake's cost as shown, and what the coach loses by it on other deals."""
    game = casual_game(game.deal, game.rules)
    *_, analysis = analyse(game)
    positions, costs = game.positions(), []
    for mistake in (each for each in analysis.mistakes if each.is_clear and each.played):
        before, losses = positions[mistake.move - 1], []
        drawn = set(before.waste + before.stock * bool(before.turnovers))
        for seed in range(OTHER_DEALS):
            other = with_unseen_shuffled(before, drawn, seed)
            losses.append(
                follow(other, set())[1] - follow(apply_all(other, [mistake.played]), set())[1]
            )
        costs.append((mistake.cost, statistics.fmean(losses)))
    return costs


def mistakes(deals, rules):
    """The games are those of a simulated player who plays whatever can be played."""
    shown, lost = zip(
        *(each for game in on_deals(costs_in, deals, rules) for each in game), strict=True
    )
    print(f"{rules}: {len(shown)} mistakes, shown {statistics.fmean(shown):.1%},", end=" ")
    errors = [each - truth for each, truth in zip(shown, lost, strict=True)]
    print(f"lost {statistics.fmean(lost):.1%}, difference {with_error(errors, '.1%')}")


def mixed_game(deal, rules):
    """Casual games and the coach's own come turn about."""
    game = casual_game(deal, rules)
    return game._replace(line=tuple(follow(game.positions()[0], set())[0])) if deal % 2 else game


def hint_times(deals, rules):
    """Every fifth position is asked with nothing remembered."""
    times = []
    for deal in deals:
        for position in mixed_game(deal, rules).positions()[::5]:
            forget()
            odds.planner_for(rules)
            started = time.process_time()
            advise(seen_of(position, set()))
            times.append(1000 * (time.process_time() - started))
    report(f"{rules}: a hint", times)


def review_times(deals, rules):
    graphs, wholes, counts = [], [], []
    for deal in deals:
        game = mixed_game(deal, rules)
        forget()
        started = time.process_time()
        times = [
            1000 * (time.process_time() - started)
            for analysis in analyse(game)
            if len(analysis.odds) > len(game.line)
        ]
        graphs.append(times[0])
        wholes.append(times[-1])
        coachs = game._replace(line=tuple(follow(game.positions()[0], set())[0]))
        forget()
        started = time.process_time()
        count_moves(coachs)
        counts.append(1000 * (time.process_time() - started))
    report(f"{rules}: the graph", graphs)
    report(f"{rules}: the whole analysis", wholes)
    report(f"{rules}: the coach's count and the detours", counts)


def breaks_other_lesson(position, hint):
    """Say whether the step sends an unsafe card up, empties a column or plays a stock card."""
    step = fold(position, hint.plan)[0]
    if not step.card or hint.odds == 1:
        return False
    line = Line(step.position, [step.move])
    if any(Uncovers(column).holds(line) for column in COLUMN_INDEXES) or IsSafe().holds(line):
        return False
    is_emptying = any(Empties(column).holds(line) for column in COLUMN_INDEXES)
    is_from_stock = step.position.waste[-1:] == (step.card,)
    return isinstance(step.move, ToFoundation) or is_emptying or is_from_stock


def reasons_in(game):
    counts = Counter()
    for position, hint in hints_along(game):
        said = [each.gain if isinstance(each, GoesFor) else each for each in hint.reasons]
        counts.update(hints=1, silent=not said)
        if passed_over(Line(seen_of(position, set()).position, hint.plan)):
            cost = next((type(r).__name__ for r in said if isinstance(r, Departure)), "nothing")
            if cost == "CanWait" and isinstance(said[0], LookIsFree | SavesRound):
                cost = type(said[0]).__name__
            counts.update(["passed", cost])
        if breaks_other_lesson(position, hint):
            gains = [r for r in said if r and not isinstance(r, Departure | EndsInTurn | Empties)]
            counts.update(others=1, gainless=not gains)
    return counts


def reasons(deals, rules):
    """Count the hints that give no reason, and the departures from a lesson that state no gain."""
    counts = sum(on_deals(reasons_in, deals, rules), Counter())
    keys = ("hints", "silent", "passed", "others", "gainless")
    hints, silent, passed, others, gainless = (counts.pop(key, 0) for key in keys)
    print(f"{rules}: {silent} of {hints} hints have no reason or goal ({silent / hints:.2%})")
    print(f"  uncover first, deepest first: {counts['nothing'] + counts['CanWait']}", end=" ")
    print(f"of {passed} departures state no gain; all say {dict(counts.most_common())}")
    print(
        f"  hold back, kings, the stock: {gainless} of {others} state no gain, short of a sure win"
    )


PARTS = {
    "games": games,
    "mistakes": mistakes,
    "reasons": reasons,
    "hint-times": hint_times,
    "review-times": review_times,
}


def main():
    limits = {str(passes or "unlimited"): passes for passes in PASS_LIMITS}
    parser = argparse.ArgumentParser(description="Measure the fair coach.")
    parser.add_argument("part", choices=PARTS)
    parser.add_argument("--first", type=int, default=1, help="the first deal")
    parser.add_argument("--count", type=int, default=100, help="the number of deals")
    parser.add_argument("--draw", type=int, choices=DRAW_COUNTS, help="default: both")
    parser.add_argument("--passes", choices=limits, help="default: all")
    options = parser.parse_args()
    print("Compiled" if is_compiled() else "Plain Python")
    for rules in ALL_RULES:
        if (
            options.draw in (None, rules.draw)
            and limits.get(options.passes, rules.passes) == rules.passes
        ):
            PARTS[options.part](range(options.first, options.first + options.count), rules)


if __name__ == "__main__":
    main()
