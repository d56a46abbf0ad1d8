"""The analysis of a game from the seen cards, and apart from it, what the hidden ones say."""

import math
from collections.abc import Iterator, Sequence

from kapall_qt.coach.odds import informed
from kapall_qt.coach.plans import best_plan
from kapall_qt.formats.gamefile import read_game
from kapall_qt.formats.notation import whole_percent
from kapall_qt.game.seen import Seen
from kapall_qt.game.session import DealKind, Game
from kapall_qt.review.comparison import clearly_leads, least_lead
from kapall_qt.review.cost import LEAST_COST, is_coachs_move
from kapall_qt.review.findings import Analysis, Hindsight, Luck, Mistake, TakenBack
from kapall_qt.review.judgement import CostlyDecision, Judgement, PlayedGame, as_played
from kapall_qt.review.judging import judge
from kapall_qt.review.mistakes import explained
from kapall_qt.solver.solve import is_dead_end, rewind, solve
from kapall_qt.solver.verdict import Budget, Verdict

FIRST_SNAPSHOT = 32  # moves
# Every limit is an effort and none is a time, so that any machine and engine find the same.
HINDSIGHT_STATES = 500_000  # about a second, compiled
LINE_WIDTHS = (48,)
NEARLY_SURE, LEAST_HOPE = 0.999, 0.001
MOST_MOMENTS = 4  # of luck
MOST_ROLLOUTS = 960  # played out for each of those, if they are quick


def analyse(
    game: Game,
    kind: DealKind = DealKind.RANDOM,
    budget: Budget = Budget(),  # noqa: B008 (immutable)
    judged_by: Judgement | PlayedGame | None = None,
) -> Iterator[Analysis]:
    """Yield ever fuller snapshots. The last is complete, unless `budget` runs out.

    `judged_by` is the game's stored judgement, or the game as it was played; a file needs neither.
    """
    seens = game.seens()
    known: dict[Seen, float] = {}  # Long games go round in circles.
    odds: list[float] = []
    for seen in seens:
        if not budget.has_time():
            return
        if seen not in known:
            known[seen] = best_plan(seen).prospects.odds
        odds.append(informed(known[seen], seen, kind))
        # They come ever further apart, since each snapshot is sent whole.
        if len(odds) >= FIRST_SNAPSHOT and len(odds).bit_count() == 1:
            yield Analysis(tuple(odds))
    is_stuck = seens[-1].knows_stock and is_dead_end(game.position())
    yield Analysis(tuple(odds), ends_stuck=is_stuck)

    source = judged_by or as_played(game)
    if not (judgement := source if isinstance(source, Judgement) else judge(source, budget)):
        return
    mistakes, taken_back = _explanations(judgement, len(game.line))
    graph = with_costs(odds, mistakes, seens)
    analysis = Analysis(graph, mistakes, (), taken_back, judgement, is_stuck)
    yield analysis

    # Games are played out on random cards. What is luck there may matter little in an easy deal.
    at_random = Analysis(with_costs([known[seen] for seen in seens], mistakes, seens), mistakes)
    luck = tuple(
        Luck(number, change)
        for number, random_change in find_luck(at_random, seens, budget)
        if (change := round(graph[number] - graph[number - 1], 4)) / random_change >= 0.5
    )
    if budget.has_time():
        yield analysis._replace(luck=luck, is_complete=True)


def seen_at(decision: CostlyDecision) -> Seen:
    game = read_game(decision.text.encode())
    return game.seens()[0]


def _explanations(
    judgement: Judgement, length: int
) -> tuple[tuple[Mistake, ...], tuple[TakenBack, ...]]:
    """Explain the costly moves that stand, in the order of the line, and those that were undone."""
    standing, undone = {}, []
    for each in (*judgement.uncounted, *judgement.costly):
        seen = seen_at(each)
        mistake = explained(each.number, seen, each.played, each.cost)
        mistake = mistake._replace(is_clear=each.is_clear)
        if each.is_undone:
            undone.append(TakenBack(min(each.number, length), seen.position, mistake))
        else:
            standing[each.number] = mistake
    return tuple(standing[number] for number in sorted(standing)), tuple(undone)


def look_back(game: Game, budget: Budget = Budget()) -> Hindsight:  # noqa: B008
    """Find out, with every card in sight, how long the game could be won."""
    positions = game.positions()
    if positions[-1].is_won:
        return Hindsight(Verdict.WINNABLE, winnable_until=len(game.line))
    actions = [(move,) for move in game.line]
    kept, next_is_lost = rewind(positions[0], actions, budget, HINDSIGHT_STATES)
    if kept is None:
        return Hindsight(Verdict.UNWINNABLE if next_is_lost else Verdict.UNKNOWN)
    line = solve(positions[kept], math.inf, budget, widths=LINE_WIDTHS).line
    if not next_is_lost:
        return Hindsight(Verdict.WINNABLE, None, kept, line)
    was_coachs = is_coachs_move(game.seens()[kept], game.line[kept])
    return Hindsight(Verdict.WINNABLE, kept + 1, kept, line, was_coachs)


def with_costs(
    odds: Sequence[float], mistakes: Sequence[Mistake], seens: Sequence[Seen]
) -> tuple[float, ...]:
    """Return the graph. Between new cards it falls by each decision's cost, and by nothing else.

    A cost has been played out, and so is surer than the odds. Where they have no room for it, they
    are moved, back to the last new card. Odds of 0 and 1 are proven, and stay.
    """
    costs = {each.move: each.cost for each in mistakes if each.lowers_odds}
    graph, last_card = [odds[0]], 0

    def end_at(level: float) -> None:
        shift = level - graph[-1]
        graph[last_card:] = [
            each if each in (0, 1) else round(min(max(each + shift, LEAST_HOPE), NEARLY_SURE), 4)
            for each in graph[last_card:]
        ]

    for number, estimate in enumerate(odds[1:], 1):
        is_new_card = seens[number].unseen < seens[number - 1].unseen
        if cost := costs.get(number):
            if not estimate or graph[-1] < cost + LEAST_HOPE:
                end_at(cost + LEAST_HOPE * bool(estimate))
            estimate = estimate and max(round(graph[-1] - cost, 4), LEAST_HOPE)
        elif not is_new_card and not {estimate, graph[-1]} & {0, 1}:
            has_risen = estimate - odds[number - 1] >= LEAST_COST
            estimate = max(graph[-1], estimate * has_risen)
        graph.append(estimate)
        if is_new_card:
            last_card = number
    if (given_up := costs.get(len(odds))) and whole_percent(given_up) != whole_percent(graph[-1]):
        end_at(given_up)
    return tuple(graph)


def find_luck(analysis: Analysis, seens: Sequence[Seen], budget: Budget) -> tuple[Luck, ...]:
    """`seens` are those at the deal and after each move."""

    def is_real(luck: Luck) -> bool:
        if not analysis.odds[luck.move]:
            return True  # it ended the last hope, however small that was
        least = least_lead(max(analysis.odds[luck.move - 1 : luck.move + 1]))
        return budget.has_time() and clearly_leads(*sides_of(luck, seens), least, MOST_ROLLOUTS)

    return tuple(sorted(filter(is_real, biggest_changes(analysis, seens))))


def biggest_changes(analysis: Analysis, seens: Sequence[Seen]) -> list[Luck]:
    """Return the new cards that moved the odds most. The end of the last hope comes first."""
    odds, costly = analysis.odds, {each.move for each in analysis.mistakes}
    found = [
        Luck(number, round(odds[number] - odds[number - 1], 4))
        for number in range(1, len(seens))
        if seens[number].unseen < seens[number - 1].unseen and number not in costly
    ]
    large = [
        each
        for each in found
        if abs(each.change) >= 2 * least_lead(max(odds[each.move - 1 : each.move + 1]))
    ]
    return sorted(large, key=lambda each: (odds[each.move] > 0, -abs(each.change)))[:MOST_MOMENTS]


def sides_of(luck: Luck, seens: Sequence[Seen]) -> tuple[Seen, Seen]:
    """Return the better position and the worse."""
    before, after = seens[luck.move - 1 : luck.move + 1]
    return (after, before) if luck.change > 0 else (before, after)
