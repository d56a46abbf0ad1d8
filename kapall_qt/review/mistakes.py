"""Finding the moves that cost most, judged by what the player had seen when making them."""

import math
from collections.abc import Iterator, Sequence

from kapall_qt.coach.advice import Seen, Why
from kapall_qt.coach.hints import candidates_in, plan_from, reason_of
from kapall_qt.coach.odds import evaluate
from kapall_qt.coach.reasons import explain
from kapall_qt.game.moves import DRAW, Move, ToColumn, apply, is_legal
from kapall_qt.review.findings import Doubt, Mistake
from kapall_qt.review.harm import harm_to_plan, likely_harm
from kapall_qt.review.trial import SIGNIFICANT_LEAD, Trial, clearly_leads
from kapall_qt.solver.verdict import Budget

SUSPECT_FALL = 0.035  # in the odds; the value function is too noisy to prove a mistake
MOST_SUSPECTS = 10
MOST_GAMES = 960
CLOSE_ENOUGH = 0.03  # the standard error at which a proven cost is not worth more games
EFFORT = 2_000_000  # for a whole review, in the engine's units: some two seconds compiled

RIVAL_GAMES = 128


def find_mistakes(
    line: Sequence[Move], seens: Sequence[Seen], odds: Sequence[float], budget: Budget
) -> Iterator[Mistake | Doubt]:
    """`seens` and `odds` are those at the deal and after each move."""
    trials = {
        Trial(seens[number - 1], seens[number]): suspect
        for number in _suspects(seens, odds)
        if (suspect := as_mistake(number, line[number - 1], seens[number - 1], seens[number]))
    }
    for trial, each in trials.items():
        trials[trial] = each._replace(line=plan_from(seens[each.move - 1], each.better))
    open_trials = list(trials)
    while open_trials and sum(trial.effort for trial in trials) < EFFORT and budget.has_time():
        trial = max(open_trials, key=_urgency)
        trial.play()
        if _is_settled(trial):
            open_trials.remove(trial)
            if trial.is_proven:
                yield trials[trial]._replace(cost=trial.lead)
    yield from (trials[each]._replace(cost=each.lead) for each in open_trials if each.is_proven)
    for trial, suspect in trials.items():
        if suspect.harm and 0 < trial.sure_lead < SIGNIFICANT_LEAD:
            yield Doubt(suspect.move, suspect.harm)


def _suspects(seens: Sequence[Seen], odds: Sequence[float]) -> list[int]:
    falls = {
        number: odds[number - 1] - odds[number]
        for number in range(1, len(odds))
        if odds[number - 1] - odds[number] >= SUSPECT_FALL
        and seens[number].unseen == seens[number - 1].unseen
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
    if trial.is_proven and trial.error <= CLOSE_ENOUGH:
        return True
    may_be_mistake = trial.lead + trial.error >= SIGNIFICANT_LEAD + 0.01
    may_be_doubt = trial.sure_lead <= 0 and trial.lead + trial.error >= SIGNIFICANT_LEAD / 2
    return trial.games >= MOST_GAMES or not (may_be_mistake or may_be_doubt)


def as_mistake(number: int, played: Move, before: Seen, after: Seen) -> Mistake | None:
    """Work out all but the cost, or return None if the coach would have played it too."""
    evaluation, position = evaluate(before), before.position
    candidates = list(candidates_in(before, evaluation))
    reasoned = [(each, reason_of(each, before, len(candidates) > 1)) for each in candidates]
    # A safe card would have been no different a choice.
    instructive = [pair for pair in reasoned if pair[1].why is not Why.IS_SAFE] or reasoned
    if not candidates or played in (candidates[0].move, instructive[0][0].move):
        return None
    # Of several good moves, the one that `played` spoiled has the lesson.
    good_enough = (evaluation.chance() + evaluate(after).chance()) // 2
    for candidate, reason in instructive:
        is_better = candidate.chance >= good_enough and candidate.move != played
        if is_better and (harm := harm_to_plan(position, played, candidate.plan)):
            return Mistake(number, played, candidate.move, 0.0, reason, harm)
    harm = likely_harm(position, played)
    if harm and harm.card and isinstance(played, ToColumn):
        rival = ToColumn(harm.card, played.column)
        if is_legal(position, rival) and clearly_leads(
            Seen(apply(position, rival)), after, RIVAL_GAMES
        ):
            return Mistake(number, played, rival, 0.0, explain(position, rival), harm)
    best, reason = instructive[0]
    was_early = played != DRAW and is_legal(after.position, best.move)
    return Mistake(number, played, best.move, 0.0, reason, harm, was_early)
