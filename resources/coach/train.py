"""Train the fair coach's tables by self-play: python -m resources.coach.train [TABLE ...]

A table is named as its file is, such as draw3-passes3. The games are seeded shuffles that have
nothing to do with deal numbers. It needs the compiled engine to finish in reasonable time.
"""

import struct
import sys
import time
import zlib
from typing import NamedTuple

from kapall_qt.coach.tables import table_path
from kapall_qt.engine.encoding import engine
from kapall_qt.game.position import Rules


class Course(NamedTuple):
    games: int
    first_rate: float = 0.006  # of learning
    replays: bool = False  # Each game is followed by one from a promising position.


COURSES = {
    Rules(1): Course(2_000_000, 0.01),
    Rules(3): Course(800_000, 0.01),
    Rules(1, 3): Course(120_000),
    Rules(3, 3): Course(200_000, replays=True),
    Rules(1, 1): Course(300_000, replays=True),
    Rules(3, 1): Course(80_000, replays=True),
}
ROUNDS = 40
AVERAGED_ROUNDS = 10  # the mean of the last rounds' weights has less noise than any one of them
LAST_RATE = 0.001
EXPLORING = 4  # one game in this many is played badly, so that people's positions are learned too
SEARCHING = 3  # Only the other games teach what a draw of known cards is worth.
GRAIN = 32  # weights are rounded to this, which costs nothing and makes the file smaller
FIRST_SEED = 1_000_000  # above the seeds that hints and reviews sample cards with


def train(rules: Rules) -> None:
    learner = engine.Learner(rules.draw, rules.passes or engine.UNLIMITED)
    course = COURSES[rules]
    games = course.games // ROUNDS
    snapshots: list[bytes] = []
    for done in range(ROUNDS):
        learning_rate = course.first_rate + (LAST_RATE - course.first_rate) * done / ROUNDS
        wins = 0
        for game in range(done * games, (done + 1) * games):
            seed = FIRST_SEED + 4 * game
            explores, searches = game % EXPLORING == 0, game % SEARCHING == 0
            outcome = learner.play(seed, learning_rate, explores, searches)
            wins += outcome.chance == engine.CERTAIN and not explores
            if course.replays:
                learner.replay(seed + 2, learning_rate, searches)
        snapshots.append(bytes(learner.weights))
        rate = wins / (games - games // EXPLORING)
        name, seconds = table_path(rules).stem, time.process_time()
        print(f"{name}, round {done + 1}: won {rate:.1%}, {seconds:.0f} s", flush=True)
    table_path(rules).write_bytes(zlib.compress(averaged(snapshots[-AVERAGED_ROUNDS:]), 9))


def averaged(snapshots: list[bytes]) -> bytes:
    form = f">{len(snapshots[0]) // 2}H"
    rows = zip(*(struct.unpack(form, weights) for weights in snapshots), strict=True)
    highest = 0xFFFF // GRAIN
    grains = (min(round(sum(row) / len(row) / GRAIN), highest) for row in rows)
    return struct.pack(form, *(each * GRAIN for each in grains))


if __name__ == "__main__":
    by_name = {table_path(rules).stem: rules for rules in COURSES}
    for name in sys.argv[1:] or by_name:
        train(by_name[name])
