"""Finding the moves that cost most, judged by what the player had seen when making them."""

import math
from collections.abc import Iterator, Sequence

from kapall_qt.game.moves import Move
from kapall_qt.solver.budget import Budget
from kapall_qt.solver.coach.better_move import as_mistake
from kapall_qt.solver.coach.results import Doubt, Mistake
from kapall_qt.solver.coach.seen import Seen
from kapall_qt.solver.coach.trial import TELLING, Trial

SUSPECT_FALL = 0.035  # in the odds; the ratings are too noisy to convict by themselves
MOST_SUSPECTS = 10
MOST_GAMES = 960
CLOSE_ENOUGH = 0.03  # the standard error at which a proven cost is not worth more games
EFFORT = 2_000_000  # for a whole review, in the engine's units: some two seconds compiled


def find_mistakes(
    line: Sequence[Move], seens: Sequence[Seen], odds: Sequence[float], budget: Budget
) -> Iterator[Mistake | Doubt]:
    """`seens` and `odds` are those at the deal and after each move."""
    trials = {
        Trial(seens[number - 1], seens[number]): suspect
        for number in _suspects(seens, odds)
        if (suspect := as_mistake(number, line[number - 1], seens[number - 1], seens[number]))
    }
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
        if suspect.harm and 0 < trial.sure_lead < TELLING:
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
    """All get a first hearing, the biggest falls first. Then the likeliest go on."""
    if not trial.is_heard:
        return math.inf
    return 0.0 if trial.is_proven else trial.lead + trial.error


def _is_settled(trial: Trial) -> bool:
    if not trial.is_heard:
        return False
    if trial.is_proven and trial.error <= CLOSE_ENOUGH:
        return True
    may_be_mistake = trial.lead + trial.error >= TELLING + 0.01
    may_be_doubt = trial.sure_lead <= 0 and trial.lead + trial.error >= TELLING / 2
    return trial.games >= MOST_GAMES or not (may_be_mistake or may_be_doubt)
