"""The one cost of a decision, which the review, the habits and the exercises all read.

A cost depends on the seen position and the move alone. Its limits are efforts and never times, so
every machine and either engine gives the same figure.
"""

import math
from functools import lru_cache
from typing import NamedTuple

from kapall_qt.coach.plans import Plan, best_plan, plan_beginning, shows_card
from kapall_qt.coach.reasons import Line
from kapall_qt.game.automatic import pending_turn, safe_move
from kapall_qt.game.moves import Move, ToColumn
from kapall_qt.game.seen import Seen
from kapall_qt.review.comparison import SURENESS, RolloutComparison, least_lead
from kapall_qt.review.harm import is_fetched_back

LEAST_COST = 0.02
LEAST_FALL = 0.01  # A move that lowers the odds by less is not played out.
DOUBT = 1.5  # standard errors by which a costly decision's loss must clear 0
ODDS_AS_GAMES = 48  # A fall in the odds weighs as much as this many rollouts.
ODDS_ERROR = 0.08  # of a fall, as a share of the spread of one game's outcome
MOST_GAMES = 960
# A decision's rollouts get this effort, in the engine's units, for each win that it seems to lose.
# A game has only so much to lose, which keeps its whole review short.
EFFORT_FOR_A_WIN, LEAST_EFFORT, MOST_EFFORT = 3_500_000, 100_000, 350_000
CLEAR_WAY_ON = 0.15  # Leaving a game with such odds is a clear mistake.
# The coach fetches a card back at no cost, and people seldom do. docs/learning.md has the measure.
FETCHING_COST = 0.1  # of the odds


class Cost(NamedTuple):
    """A cost's three figures are shares of one win, for a deal shuffled at random."""

    odds: float  # before the decision
    loss: float = 0.0  # all of `odds`, or else whole points, so that no two figures round apart
    error: float = 0.0  # the standard error of `loss`
    is_clear: bool = False  # A clear loss is a mistake. Any other costly one is doubtful.

    @property
    def is_costly(self) -> bool:
        return self.is_clear or self.loss >= max(LEAST_COST, DOUBT * self.error)

    @property
    def odds_after(self) -> float:
        return max(round(self.odds - self.loss, 4), 0.0)


@lru_cache(1024)
def cost_of(seen: Seen, move: Move | None) -> Cost:
    """Return what `move` loses against the coach's play. None stands for giving up."""
    odds = best_plan(seen).prospects.odds
    if move is None:
        is_clear = odds >= CLEAR_WAY_ON and not pending_turn(seen.position)
        return Cost(odds, odds, 0.0, is_clear)
    if is_coachs_move(seen, move):
        return Cost(odds)
    left = plan_beginning(seen, move)
    cost = _measured(seen, move, odds, left.prospects.odds)
    if not cost.is_costly and odds < 1 and _must_fetch_back(seen, left):
        return Cost(odds, round(FETCHING_COST * odds, 2), round(FETCHING_COST * odds / 2, 4))
    return cost


def is_coachs_move(seen: Seen, move: Move) -> bool:
    """Whether the coach would make `move`, at once or as soon as the safe cards are up."""
    while (safe := safe_move(seen.position)) and move != safe:
        seen = seen.after(safe)
    return move == safe or best_plan(seen).moves[:1] == (move,)


def _measured(seen: Seen, move: Move, odds: float, odds_after: float) -> Cost:
    """The odds are noisy, so their fall is weighed with rollouts until the verdict is settled."""
    fall, odds_error = odds - odds_after, ODDS_ERROR * math.sqrt(odds * (1 - odds))
    if fall < LEAST_FALL:
        return Cost(odds)
    if not odds_after:  # Odds of 0 are proven.
        return Cost(odds, odds, 0.0, odds >= LEAST_COST)
    if shows_card(seen, move):  # A rollout cannot be made to begin with a draw.
        return _rounded(odds, fall, odds_error)
    comparison = RolloutComparison(seen, seen.after(move), least_lead(odds))
    while True:
        comparison.play()
        weight = ODDS_AS_GAMES / (ODDS_AS_GAMES + comparison.games)
        loss = weight * fall + (1 - weight) * comparison.lead
        fall_error = max(odds_error, abs(fall - comparison.lead))
        error = math.hypot(weight * fall_error, (1 - weight) * comparison.error)
        effort = min(max(loss * EFFORT_FOR_A_WIN, LEAST_EFFORT), MOST_EFFORT)
        is_spent = comparison.effort >= effort or comparison.games >= MOST_GAMES
        if is_spent or (comparison.has_enough_games and _is_settled(loss, error, comparison.least)):
            # A move that leaves some hope cannot have cost it all.
            return _rounded(odds, min(loss, odds - min(odds_after, odds / 10)), error)


def _is_settled(loss: float, error: float, least: float) -> bool:
    """Whether more rollouts are unlikely to change the verdict, or a mistake's figure by much."""
    if loss - SURENESS * error >= least:
        return error <= max(0.6 * least, loss / 8)
    is_doubtful = loss - error >= LEAST_COST and loss + error < least
    return is_doubtful or loss + error / 2 < LEAST_COST


def _rounded(odds: float, loss: float, error: float) -> Cost:
    if loss < LEAST_COST:
        return Cost(odds, 0.0, round(error, 4))
    return Cost(odds, round(loss, 2), round(error, 4), loss - SURENESS * error >= least_lead(odds))


def _must_fetch_back(seen: Seen, left: Plan) -> bool:
    """Whether the move sent a card home too early, where no card had to come down before."""
    position = seen.position
    is_clean = not any(
        isinstance(move, ToColumn) and move.card.rank <= position.foundations[move.card.suit]
        for move in best_plan(seen).moves
    )
    return is_clean and is_fetched_back(Line(position, left.moves))
