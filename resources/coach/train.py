"""Train the fair coach's tables by self-play: python -m resources.coach.train [DRAW ...]

The games are seeded shuffles that have nothing to do with deal numbers. It needs the compiled
engine to finish in reasonable time.
"""

import struct
import sys
import time
import zlib

from kapall_qt.coach.odds import table_path
from kapall_qt.engine.encoding import engine
from kapall_qt.game.position import DRAW_COUNTS

GAMES = {1: 400_000, 3: 800_000}
ROUNDS = 40
AVERAGED_ROUNDS = 10  # the mean of the last rounds' weights has less noise than any one of them
FIRST_RATE, LAST_RATE = 0.01, 0.004
EXPLORING = 4  # one game in this many is played badly, so that people's positions are learned too
GAMES_PER_ADOPTION = 8
GRAIN = 32  # weights are rounded to this, which costs nothing and makes the file smaller
FIRST_SEED = 1_000_000  # above the seeds that hints and reviews sample cards with


def train(draw: int) -> None:
    learner = engine.Learner(draw)
    games = GAMES[draw] // ROUNDS
    snapshots: list[bytes] = []
    for done in range(ROUNDS):
        learning_rate = FIRST_RATE + (LAST_RATE - FIRST_RATE) * done / ROUNDS
        wins = 0
        for game in range(done * games, (done + 1) * games):
            explores = game % EXPLORING == 0
            wins += learner.play(FIRST_SEED + 2 * game, learning_rate, explores) and not explores
            if (game + 1) % GAMES_PER_ADOPTION == 0:
                learner.adopt_weights()
        snapshots.append(learner.value_function.weights)
        table_path(draw).write_bytes(zlib.compress(averaged(snapshots[-AVERAGED_ROUNDS:]), 9))
        rate = wins / (games - games // EXPLORING)
        print(f"draw {draw}, round {done + 1}: won {rate:.1%}, {time.process_time():.0f} s")


def averaged(snapshots: list[bytes]) -> bytes:
    form = f">{len(snapshots[0]) // 2}H"
    rows = zip(*(struct.unpack(form, weights) for weights in snapshots), strict=True)
    return struct.pack(form, *(round(sum(row) / len(row) / GRAIN) * GRAIN for row in rows))


if __name__ == "__main__":
    for count in map(int, sys.argv[1:] or DRAW_COUNTS):
        train(count)
