"""The planner's judgement of what the player has seen, as odds of winning."""

import math
import zlib
from functools import cache
from pathlib import Path

from kapall_qt.coach.advice import Seen
from kapall_qt.engine.encoding import encode_view, engine
from kapall_qt.game.position import Rules
from kapall_qt.installation import RESOURCES

# The tables learn the chances of quick play, and the coach does better than that. These are the
# slope and the shift of the log-odds, by rules and by whether the chance is a mean over samples.
CORRECTIONS = {
    (Rules(1), False): (1.0, 0.04),
    (Rules(1), True): (1.0, 0.11),
    (Rules(3), False): (1.03, 0.21),
    (Rules(3), True): (1.1, 0.49),
}
_LEAST = 0.0001  # 0 and 1 are kept for what is certain


def table_path(draw: int) -> Path:
    return RESOURCES / "coach" / f"draw{draw}.weights"


@cache
def planner_for(draw: int) -> "engine.Planner":
    return engine.Planner(engine.ValueFunction(zlib.decompress(table_path(draw).read_bytes())))


def evaluate(seen: Seen) -> "engine.Evaluation":
    return engine.Evaluation(planner_for(seen.rules.draw), encode_view(seen.position))


def has_odds(rules: Rules) -> bool:
    return (rules, False) in CORRECTIONS


def odds_of(seen: Seen) -> float | None:
    if not has_odds(seen.rules):
        return None
    evaluation = evaluate(seen)
    return corrected(evaluation.chance(), seen.rules, evaluation.is_sampling)


def corrected(chance: int, rules: Rules, is_sampling: bool) -> float:
    if chance in (0, engine.CERTAIN):
        return chance / engine.CERTAIN
    slope, shift = CORRECTIONS[rules, is_sampling]
    log_odds = slope * math.log(chance / (engine.CERTAIN - chance)) + shift
    return min(max(round(1 / (1 + math.exp(-log_odds)), 4), _LEAST), 1 - _LEAST)
