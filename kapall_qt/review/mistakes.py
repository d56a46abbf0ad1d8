"""Finding the moves that cost most, judged by what the player had seen when making them."""

import math
from collections.abc import Iterator, Sequence
from itertools import islice

from kapall_qt.coach.hints import MOST_HINTS
from kapall_qt.coach.plans import plan_beginning, plans_in
from kapall_qt.coach.reasons import Line, reasons_for
from kapall_qt.game.automatic import safe_move
from kapall_qt.game.cards import Card
from kapall_qt.game.moves import Move, ToColumn, is_legal
from kapall_qt.game.seen import Seen
from kapall_qt.review.cost import is_coachs_move
from kapall_qt.review.findings import Doubt, Mistake
from kapall_qt.review.habits import habit_of
from kapall_qt.review.harm import TakesPlace, harm_of, harm_to_plan
from kapall_qt.review.trial import Trial, clearly_leads, least_lead
from kapall_qt.solver.verdict import Budget

SUSPECT_SHARE = 0.7  # of the least cost; the odds are too noisy to prove a mistake
MOST_SUSPECTS = 10
MOST_GAMES = 2880
RIVAL_GAMES = 128
CLOSE_ENOUGH = 0.6  # of the least cost; with this standard error a proven one needs no more games
EFFORT = 2_000_000  # for a whole review, in the engine's units: some two seconds compiled


def find_mistakes(
    line: Sequence[Move], seens: Sequence[Seen], odds: Sequence[float], budget: Budget
) -> Iterator[Mistake | Doubt]:
    """`seens` and `odds` are those at the deal and after each move."""
    trials = {
        Trial(seens[number - 1], seens[number], least_lead(odds[number - 1])): number
        for number in _suspects(line, seens, odds)
    }

    def as_mistake(trial: Trial) -> Mistake:
        # A lead that was picked for being large runs a little high.
        number, cost = trials[trial], trial.lead - trial.error / 2
        return explained(number, seens[number - 1], line[number - 1], cost)

    open_trials = list(trials)
    while open_trials and sum(trial.effort for trial in trials) < EFFORT and budget.has_time():
        trial = max(open_trials, key=_urgency)
        trial.play()
        if _is_settled(trial):
            open_trials.remove(trial)
            if trial.is_proven:
                yield as_mistake(trial)
    yield from (as_mistake(each) for each in open_trials if each.is_proven)
    for trial, number in trials.items():
        if 0 < trial.sure_lead < trial.least and (harm := as_mistake(trial).harm):
            yield Doubt(number, harm)


def _suspects(line: Sequence[Move], seens: Sequence[Seen], odds: Sequence[float]) -> list[int]:
    falls = {
        number: fall
        for number in range(1, len(odds))
        if (fall := odds[number - 1] - odds[number]) >= SUSPECT_SHARE * least_lead(odds[number - 1])
        and seens[number].unseen == seens[number - 1].unseen
        and not is_coachs_move(seens[number - 1], line[number - 1])
    }
    return sorted(falls, key=lambda number: -falls[number])[:MOST_SUSPECTS]


def _urgency(trial: Trial) -> float:
    """Each gets its first games, the biggest falls first. Then the likeliest go on."""
    if not trial.has_enough_games:
        return math.inf
    return 0.0 if trial.is_proven else trial.lead + trial.error


def _is_settled(trial: Trial) -> bool:
    if not trial.has_enough_games:
        return False
    if trial.is_proven and trial.error <= CLOSE_ENOUGH * trial.least:
        return True
    may_be_mistake = trial.lead + trial.error >= 1.2 * trial.least
    may_be_doubt = trial.sure_lead <= 0 and trial.lead + trial.error >= trial.least / 2
    return trial.games >= MOST_GAMES or not (may_be_mistake or may_be_doubt)


def explained(number: int, before: Seen, move: Move, cost: float) -> Mistake:
    """Of several good plans, the one that `move` spoiled has the lesson."""
    left = plan_beginning(before, move)
    played = Line(before.position, left.moves)
    plans = list(islice(plans_in(before), MOST_HINTS))
    good_enough = (plans[0].prospects.odds + left.prospects.odds) / 2

    def lesson(line: Line) -> tuple[bool, bool]:
        return bool(harm_to_plan(played, line)), line.first != safe_move(before.position)

    good = [p for p in plans if p.prospects.odds >= good_enough and p.moves[0] != move]
    better = max((Line(before.position, plan.moves) for plan in good or plans[:1]), key=lesson)
    harm, habit = harm_of(played, better), habit_of(played, better)
    if isinstance(harm, TakesPlace) and isinstance(move, ToColumn):
        better = _rival_line(before, move, harm.card, least_lead(good_enough)) or better
    return Mistake(number, move, better.moves, cost, reasons_for(better), harm, habit)


def _rival_line(before: Seen, move: ToColumn, rival: Card, least: float) -> Line | None:
    """Return the plan in which `rival` takes the place at once, if rollouts bear it out."""
    instead = ToColumn(rival, move.column)
    if is_legal(before.position, instead) and clearly_leads(
        before.after(instead), before.after(move), least, RIVAL_GAMES
    ):
        return Line(before.position, plan_beginning(before, instead).moves)
    return None
