"""Judging a game: which of the player's decisions cost something, how much, and by what habit."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from kapall_qt.coach.plans import best_plan, plan_beginning, shows_card
from kapall_qt.coach.reasons import Line, has_card_move
from kapall_qt.game.automatic import is_safe, pending_turn
from kapall_qt.game.cards import Card
from kapall_qt.game.moves import DRAW, Move, ToColumn, ToFoundation
from kapall_qt.game.seen import Seen
from kapall_qt.game.session import Action, ActionKind, Session, Setup
from kapall_qt.learning.exercises import Exercise
from kapall_qt.learning.profile import CostlyDecision, Judgement
from kapall_qt.review.habits import Habit, habit_of
from kapall_qt.review.cost import is_coachs_move
from kapall_qt.review.trial import Trial, least_lead
from kapall_qt.solver.verdict import Budget

MOST_DECISIONS = 300  # in a game; few have half as many
LEAST_ODDS = 0.02  # With less there is nothing to lose, and so nothing to decide.
LEAST_COST = 0.02
CLEAR_WAY_ON = 0.15  # Leaving a game with such odds is worth practising.
ODDS_AS_GAMES = 48  # A fall in the odds weighs as much as this many rollouts.
MOST_GAMES = 640  # for one decision
EFFORT = 500_000  # for all of a game's rollouts, in the engine's units
# The coach fetches a card back at no cost, and people seldom do. docs/learning.md has the measure.
FETCHING_COST = 0.1  # of the odds


class Decision(NamedTuple):
    seen: Seen
    move: Move

    @property
    def odds(self) -> float:
        return best_plan(self.seen).prospects.odds


def judge(
    setup: Setup,
    journal: Sequence[Action],
    is_left: bool,
    budget: Budget = Budget(),  # noqa: B008 (immutable)
) -> Judgement | None:
    """`is_left` unless the game is still under way. Return None if `budget` runs out."""
    session = Session(setup)
    decisions, falls = [], {}
    for each in islice(decisions_in(session, journal), MOST_DECISIONS):
        if not budget.has_time():
            return None
        if (odds := each.odds) >= LEAST_ODDS:
            decisions.append(each)
            if not is_coachs_move(*each):
                falls[each] = odds - plan_beginning(*each).prospects.odds
    trials = _trials({each: fall for each, fall in falls.items() if fall >= LEAST_COST / 2}, budget)
    costly: list[CostlyDecision] = []
    for index, each in enumerate(decisions):
        if each in falls:
            found = _if_costly(each, falls[each], trials.get(each))
            costly += filter(None, [found or _if_needed_back(each, decisions[index + 1 :])])
    is_whole = len(session.journal) == len(journal)
    leaving = [_leaving(session.seen)] if is_left and is_whole else []
    costly += filter(None, leaving)
    count = len(decisions) + any(leaving)
    return Judgement(count, tuple(costly)) if budget.has_time() else None


def decisions_in(session: Session, journal: Sequence[Action]) -> Iterator[Decision]:
    """Replay `journal` in `session`, and yield the player's first choice in each position.

    A move is no decision after a hint, or while an undo hides a card that the player has seen.
    """
    met: set[Seen] = set()
    fewest = _face_down(session)
    for action in journal:
        if action.kind is ActionKind.PLAY and (seen := session.seen) not in met:
            met.add(seen)
            is_own = _face_down(session) == fewest and not action.is_hinted
            if is_own and _is_choice(seen, action.moves[0]):
                yield Decision(seen, action.moves[0])
        session.perform(action)
        fewest = list(map(min, fewest, _face_down(session)))


def _face_down(session: Session) -> list[int]:
    return [len(column.down) for column in session.position.columns]


def _is_choice(seen: Seen, move: Move) -> bool:
    return not pending_turn(seen.position) and (move != DRAW or has_card_move(seen.position))


def _trials(falls: dict[Decision, float], budget: Budget) -> dict[Decision, Trial]:
    """The odds are noisy, so the falls are played out, the biggest and least sure first."""
    trials = {
        each: Trial(each.seen, each.seen.after(each.move), least_lead(each.odds))
        for each in falls
        if not shows_card(*each)
    }

    def doubt(each: Decision) -> float:
        return max(falls[each], trials[each].lead) / (trials[each].games + ODDS_AS_GAMES)

    while sum(trial.effort for trial in trials.values()) < EFFORT and budget.has_time():
        if not (unsure := [each for each in trials if trials[each].games < MOST_GAMES]):
            break
        trials[max(unsure, key=doubt)].play()
    return trials


def _if_costly(decision: Decision, fall: float, trial: Trial | None) -> CostlyDecision | None:
    seen, move = decision
    games, lead = (trial.games, trial.lead) if trial else (0, 0.0)
    cost = (fall * ODDS_AS_GAMES + lead * games) / (ODDS_AS_GAMES + games)
    if cost < LEAST_COST:
        return None
    played = Line(seen.position, plan_beginning(seen, move).moves)
    habit = habit_of(played, Line(seen.position, best_plan(seen).moves))
    is_clear = trial is not None and trial.is_proven
    return CostlyDecision(Exercise.of(seen, move), round(cost, 4), habit, is_clear)


def _if_needed_back(decision: Decision, later: Sequence[Decision]) -> CostlyDecision | None:
    """A card went home early, and a later plan of the coach's brings it down again."""
    seen, move = decision
    if not isinstance(move, ToFoundation) or is_safe(seen.position, move.card):
        return None
    if not any(_is_fetched(each.seen, move.card) for each in later):
        return None
    cost = round(FETCHING_COST * decision.odds, 4)
    return CostlyDecision(Exercise.of(seen, move), cost, Habit.HOME_EARLY, False)


def _is_fetched(seen: Seen, card: Card) -> bool:
    is_home = seen.position.foundations[card.suit] >= card.rank
    return is_home and any(
        isinstance(move, ToColumn) and move.card == card for move in best_plan(seen).moves
    )


def _leaving(seen: Seen) -> CostlyDecision | None:
    """Leaving costs the chance that was left, once the player has been through the stock."""
    if seen.position.is_won or not seen.knows_stock:
        return None
    if (odds := best_plan(seen).prospects.odds) < LEAST_ODDS:
        return None
    is_clear = odds >= CLEAR_WAY_ON and not pending_turn(seen.position)
    return CostlyDecision(Exercise.of(seen), odds, Habit.GAVE_UP, is_clear)
