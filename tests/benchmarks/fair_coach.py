"""The fair coach's figures: `python -m tests.benchmarks.fair_coach PART`.

Times are CPU time on one core. KAPALL_SOLVER=plain measures plain Python.
"""

import argparse
import math
import statistics
import time
from typing import NamedTuple

from kapall_qt.coach.advice import seen_of
from kapall_qt.coach.hints import advise, follow
from kapall_qt.coach.odds import planner_for
from kapall_qt.engine.loader import is_compiled
from kapall_qt.game.deal import lay_out
from kapall_qt.game.moves import DRAW, ToColumn, ToFoundation, Turn, apply
from kapall_qt.game.position import DRAW_COUNTS, Rules
from kapall_qt.game.session import Game
from kapall_qt.review.analysis import analyse, sides_of
from kapall_qt.review.trial import SIGNIFICANT_LEAD, Trial
from tests.benchmarks.common import report
from tests.solver.casual import casual_game, casual_positions

CHECKING_GAMES = 2000
CHECKING_SEED = 100_000  # far from those that a review uses


class Followed(NamedTuple):
    won: bool
    odds: list  # before each move
    round_trips: int  # cards sent home and fetched down with no new card seen between


def followed(position):
    """Every move is the first of `advise`, and is checked by the rules."""
    odds, sent_home, round_trips = [], set(), 0
    while True:
        seen = seen_of(position, set())
        hints = advise(seen)
        if not hints.suggestions:
            return Followed(position.is_won, odds, round_trips)
        move = hints.suggestions[0].move
        if isinstance(move, Turn) or (move == DRAW and not seen.knows_stock):
            sent_home.clear()
        elif isinstance(move, ToFoundation):
            sent_home.add(move.card)
        elif isinstance(move, ToColumn):
            round_trips += move.card in sent_home
            sent_home.discard(move.card)
        odds.append(hints.odds)
        position = apply(position, move)


def print_rate(name, wins, count):
    error = math.sqrt(wins * (count - wins) / count**3)
    print(f"{name}: won {wins} of {count}, {wins / count:.1%} ± {error:.1%}", flush=True)


def print_calibration(name, forecasts):
    bins = [[] for _ in range(10)]
    for odds, won in forecasts:
        bins[min(int(odds * 10), 9)].append(won - odds)
    errors = [100 * statistics.fmean(misses) for misses in bins if misses]
    print(
        f"  {name}: mean error {statistics.fmean(map(abs, errors)):.1f} points;"
        f" outcome less odds by bin: {' '.join(f'{error:+.1f}' for error in errors)}"
    )


def print_games(name, games):
    wins = [game for game in games if game.won]
    print_rate(name, len(wins), len(games))
    print(f"  median moves of a win: {statistics.median(len(game.odds) for game in wins)}")
    print(f"  round trips a game: {statistics.fmean(game.round_trips for game in games):.3f}")
    print_calibration("odds", [(odds, game.won) for game in games for odds in game.odds])


def games(deals, draw):
    print_games(f"Draw {draw}", [followed(lay_out(deal, Rules(draw))) for deal in deals])


def passes(deals, draw):
    for limit in (3, 1):
        wins = sum(follow(lay_out(deal, Rules(draw, limit)), set())[1] for deal in deals)
        print_rate(f"Draw {draw}, passes {limit}", wins, len(deals))


def tried_again(better, worse):
    trial = Trial(better, worse, CHECKING_SEED)
    trial.play(CHECKING_GAMES)
    return trial.lead


def findings(deals, draw):
    """What reviews find in casual games is tried again, on other and more cards."""
    pairs, doubts = {"mistakes": [], "moments of luck": []}, []
    for deal in deals:
        seens = [seen_of(position, set()) for position in casual_positions(deal, Rules(draw))]
        *_, analysis = analyse(casual_game(deal, Rules(draw)))
        for mistake in analysis.mistakes:
            sides = seens[mistake.move - 1 : mistake.move + 1]
            pairs["mistakes"].append((mistake.cost, tried_again(*sides)))
        for luck in analysis.luck:
            pairs["moments of luck"].append((abs(luck.change), tried_again(*sides_of(luck, seens))))
        doubts += [tried_again(*seens[move - 1 : move + 1]) for move, _ in analysis.doubts]
    print(
        f"Draw {draw}: {sum(cost > 0 for cost in doubts)} of {len(doubts)} doubtful moves cost"
        f" something, {100 * statistics.fmean(doubts):.1f} points on average"
    )
    for name, sizes in pairs.items():
        real = sum(size >= SIGNIFICANT_LEAD for _, size in sizes)
        shown, found = (100 * statistics.fmean(each) for each in zip(*sizes, strict=True))
        print(
            f"Draw {draw}: {real} of {len(sizes)} {name} in {len(deals)} games are real;"
            f" mean size {shown:.1f} points as shown, {found:.1f} when tried again"
        )


def hint_times(deals, draw):
    """Every fifth position of casual games, with nothing remembered and the table not loaded."""
    times = []
    for deal in deals:
        for position in casual_positions(deal, Rules(draw))[::5]:
            planner_for.cache_clear()
            started = time.process_time()
            advise(seen_of(position, set()))
            times.append(1000 * (time.process_time() - started))
    report(f"Draw {draw}: a hint", times)


def review_times(deals, draw):
    """Casual games and the coach's own, turn about."""
    graphs, wholes = [], []
    for deal in deals:
        game = casual_game(deal, Rules(draw))
        if deal % 2:
            game = Game(deal, game.rules, tuple(follow(lay_out(deal, game.rules), set())[0]))
        planner_for.cache_clear()
        started = time.process_time()
        times = [
            1000 * (time.process_time() - started)
            for analysis in analyse(game)
            if len(analysis.odds) > len(game.line)
        ]
        graphs.append(times[0])
        wholes.append(times[-1])
    report(f"Draw {draw}: the graph", graphs)
    report(f"Draw {draw}: the whole analysis", wholes)


PARTS = {
    "games": games,
    "passes": passes,
    "findings": findings,
    "hint-times": hint_times,
    "review-times": review_times,
}


def main():
    parser = argparse.ArgumentParser(description="Measure the fair coach.")
    parser.add_argument("part", choices=PARTS)
    parser.add_argument("--first", type=int, default=1, help="the first deal")
    parser.add_argument("--count", type=int, default=100, help="the number of deals")
    parser.add_argument("--draw", type=int, choices=DRAW_COUNTS, help="default: both")
    options = parser.parse_args()
    print("Compiled" if is_compiled() else "Plain Python")
    for draw in [options.draw] if options.draw else DRAW_COUNTS:
        PARTS[options.part](range(options.first, options.first + options.count), draw)


if __name__ == "__main__":
    main()
