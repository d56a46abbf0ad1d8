"""The figures of teaching: `python -m tests.benchmarks.learning PART`. The players are simulated.

Each kind of player plays a pool of games, and sets of 20 are then drawn from the pool at random.
"""

import argparse
import random
import statistics
import time
from functools import partial

from kapall_qt.commands.batch import on_all_cores, usable_cores
from kapall_qt.commands.habits import judged
from kapall_qt.formats.notation import parse_line, parse_move
from kapall_qt.game.position import DRAW_COUNTS, Rules
from kapall_qt.game.seen import seen_of
from kapall_qt.learning.profile import LATEST_GAMES, profile_of
from kapall_qt.learning.puzzles import all_puzzles
from kapall_qt.learning.tips import Tip, cures_for
from kapall_qt.learning.trend import has_trend
from kapall_qt.review.comparison import RolloutComparison, least_lead
from kapall_qt.review.habits import Habit
from kapall_qt.review.judgement import accuracy_of, as_played
from resources.learning.players import NAIVE, SENSIBLE, simple_game
from tests.coach.situations import forget
from tests.support.habits import PLANTED, coached_game, half_coached_game

FIRST_DEAL = 700_001  # Nothing was tuned on these.
SETS = 1000
ADVICE_DEALS = 2000
PLAYERS = {
    "naive": partial(simple_game, tips=NAIVE),
    "sensible": partial(simple_game, tips=SENSIBLE),
    "half-coached": half_coached_game,
    "coach": coached_game,
}
# The stock's order matters only in draw 3, and there an idle card is seldom only idle.
DRAW_OF = dict.fromkeys(PLANTED, 3) | dict.fromkeys(
    (Habit.IDLE_CARD, Habit.TOOK_PLACE, Habit.EMPTY_COLUMN, Habit.GAVE_UP), 1
)


def played_and_judged(deal, player, rules, is_timed):
    game = player(deal, rules)
    if is_timed:
        forget()
    started = time.process_time()
    _, judgement = judged(as_played(game))
    return game.position().is_won, judgement, time.process_time() - started


def pool_of(player, draw, count, is_timed=False):
    work = partial(played_and_judged, player=player, rules=Rules(draw), is_timed=is_timed)
    deals = range(FIRST_DEAL, FIRST_DEAL + count)
    return zip(*on_all_cores(work, deals, usable_cores()), strict=True)


def sets_from(judgements, size=LATEST_GAMES):
    chance = random.Random(repr(judgements[0]))
    return [chance.choices(judgements, k=size) for _ in range(SETS)]


def planted(count):
    for habit, draw in DRAW_OF.items():
        _, judgements, _ = pool_of(partial(coached_game, habit=habit), draw, count)
        named = [profile_of(each).worst_habit for each in sets_from(judgements)]
        share = statistics.fmean(each is not None and each.habit is habit for each in named)
        costs = ", ".join(f"{h.habit} {h.cost:.1%}" for h in profile_of(judgements).habits[:3])
        print(f"{habit}, draw {draw}: named first in {share:.0%} of the sets; {costs}", flush=True)


def players(count):
    for draw in DRAW_COUNTS:
        accuracies = []
        for name, player in PLAYERS.items():
            size = LATEST_GAMES if name == "coach" else count
            won, judgements, seconds = pool_of(player, draw, size, is_timed=name != "half-coached")
            profile, sets = profile_of(judgements), sets_from(judgements)
            accuracies.append(list(map(accuracy_of, sets)))
            costs = {each.habit: each.cost for each in profile.habits}
            shares = [each.accuracy for each in judgements if each.decisions]
            other = costs.get(Habit.OTHER, 0) / (sum(costs.values()) or 1)
            trends = statistics.fmean(map(has_trend, sets_from(shares, 100)))
            print(
                f"{name}, draw {draw}: won {statistics.fmean(won):.0%} of {size}, accuracy"
                f" {profile.accuracy:.1%}, other {other:.0%} of the loss; a trend in {trends:.1%};"
                f" CPU {statistics.fmean(seconds):.2f} s, at most {max(seconds):.2f} s"
            )
            print("  " + ", ".join(f"{habit} {cost:.1%}" for habit, cost in costs.items()))
            if name == "naive":
                advice(profile, draw)
        in_order = statistics.fmean(
            list(row) == sorted(row) for row in zip(*accuracies, strict=True)
        )
        print(f"draw {draw}: accuracy puts the four in order in {in_order:.0%}", flush=True)


def wins(deal, rules, tips):
    return simple_game(deal, rules, tips).position().is_won


def advice(profile, draw):
    worst = [each.habit for each in profile.habits if each.habit is not Habit.OTHER][:3]
    cures = {tip for habit in worst for tip in cures_for(habit, draw)}
    deals = range(FIRST_DEAL + 10_000, FIRST_DEAL + 10_000 + ADVICE_DEALS)
    before, after = (
        statistics.fmean(
            on_all_cores(partial(wins, rules=Rules(draw), tips=tips), deals, usable_cores())
        )
        for tips in (NAIVE, cures)
    )
    print(f"  with the cures for {', '.join(worst)}: wins {after:.1%}, from {before:.1%}")


def keeps_answer(puzzle):
    """The answer must clearly beat the trap, or for a sequence leave a chance, on new samples."""
    position, unknown = puzzle.exercise.board()
    seen = seen_of(position, set(position.stock), unknown)
    solved = seen.after(*parse_line(puzzle.answer)[:-1])
    if puzzle.trap and not puzzle.goal.counts_moves:
        comparison = RolloutComparison(
            solved, seen.after(parse_move(puzzle.trap)), least_lead(1), 90_000
        )
        comparison.play(256)
        return comparison.lead >= comparison.least
    comparison = RolloutComparison(seen, solved, least_lead(1), 90_000)
    comparison.play(64)
    return not comparison.is_clear_lead


def puzzles(_):
    kept = list(on_all_cores(keeps_answer, all_puzzles(), usable_cores()))
    for theme in Tip:
        some = [k for k, p in zip(kept, all_puzzles(), strict=True) if p.theme is theme]
        print(f"{theme}: {sum(some)} of {len(some)} keep their answer")


PARTS = {"planted": planted, "players": players, "puzzles": puzzles}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Measure the habits, the advice and the puzzles.")
    parser.add_argument("part", choices=PARTS)
    parser.add_argument("--count", type=int, default=100, help="games in each pool")
    options = parser.parse_args()
    PARTS[options.part](options.count)
