"""From the engine's chances to the odds of winning with the coach's play."""

import math

from kapall_qt.game.position import Rules
from kapall_qt.solver.coach.counsel import counsel_for
from kapall_qt.solver.coach.seen import Seen
from kapall_qt.solver.encoding import engine

# The tables learn the chances of quick play, and the coach does better than that. These are the
# slope and the shift of the log-odds, by rules and by whether the chance is a mean over guesses.
CORRECTIONS = {
    (Rules(1), False): (1.0, 0.04),
    (Rules(1), True): (1.0, 0.11),
    (Rules(3), False): (1.03, 0.21),
    (Rules(3), True): (1.1, 0.49),
}
_LEAST = 0.0001  # 0 and 1 are kept for what is certain


def has_odds(rules: Rules) -> bool:
    return (rules, False) in CORRECTIONS


def odds_of(seen: Seen) -> float | None:
    if not has_odds(seen.rules):
        return None
    counsel = counsel_for(seen)
    return corrected(counsel.chance(), seen.rules, counsel.is_guessing)


def corrected(chance: int, rules: Rules, is_guessing: bool) -> float:
    if chance in (0, engine.CERTAIN):
        return chance / engine.CERTAIN
    slope, shift = CORRECTIONS[rules, is_guessing]
    log_odds = slope * math.log(chance / (engine.CERTAIN - chance)) + shift
    return min(max(round(1 / (1 + math.exp(-log_odds)), 4), _LEAST), 1 - _LEAST)
