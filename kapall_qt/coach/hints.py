"""The fair coach's hints."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from kapall_qt.coach.advice import CARD_BACK, Hints, Reason, Seen, Suggestion, Why, seen_of
from kapall_qt.coach.odds import corrected, evaluate, has_odds
from kapall_qt.coach.reasons import first_move, reason_for
from kapall_qt.engine.encoding import decode, engine
from kapall_qt.game.automatic import finishing_line, is_safe, safe_move
from kapall_qt.game.cards import KING, Card
from kapall_qt.game.moves import DRAW, Move, ToColumn, ToFoundation, Turn, apply
from kapall_qt.game.position import Position
from kapall_qt.solver.line_builder import CardMove, places
from kapall_qt.solver.verdict import Budget

MOST_SUGGESTIONS = 4
MOVES_AHEAD = 8  # each may need a plan of its own, which is slow in plain Python


class Candidate(NamedTuple):
    move: Move
    plan: tuple[CardMove, ...] = ()  # which the move begins
    chance: int = engine.UNCHANGED


def advise(seen: Seen, budget: Budget = Budget()) -> Hints:  # noqa: B008 (immutable)
    """The same `seen` gets the same hints. The work is fixed, so `budget` can only cancel it."""
    if not budget.has_time():
        return Hints(None, ())
    evaluation = evaluate(seen)
    candidates: dict[Move, Candidate] = {}
    for candidate in candidates_in(seen, evaluation):
        candidates.setdefault(candidate.move, candidate)

    def odds(chance: int) -> float | None:
        if not has_odds(seen.rules):
            return None
        best = evaluation.chance()
        chance = best if chance == engine.UNCHANGED else min(chance, best)
        return corrected(chance, seen.rules, evaluation.is_sampling)

    suggestions = [
        Suggestion(
            each.move,
            reason_of(each, seen, len(candidates) > 1),
            odds(each.chance),
            plan_from(seen, each.move),
        )
        for each in list(candidates.values())[:MOST_SUGGESTIONS]
    ]
    return Hints(odds(engine.UNCHANGED), tuple(suggestions))


def plan_from(seen: Seen, move: Move) -> tuple[Move, ...]:
    """Return `move` and the hints that follow it, up to the first that shows a new card."""
    line = [move]
    while not isinstance(move, Turn):
        seen = Seen(apply(seen.position, move))
        if CARD_BACK in seen.position.waste:
            break
        if (candidate := next(candidates_in(seen, evaluate(seen)), None)) is None:
            break
        line.append(move := candidate.move)
    return tuple(line)


def reason_of(candidate: Candidate, seen: Seen, has_rivals: bool) -> Reason:
    if isinstance(candidate.move, Turn):
        return Reason(Why.TURNS_CARD)
    if candidate.move == DRAW and not seen.knows_stock and has_rivals:
        return Reason(Why.LOOKS_THROUGH_STOCK)
    return reason_for(seen.position, candidate.move, candidate.plan)


def follow(position: Position, seen_in_stock: set[Card]) -> tuple[list[Move], bool]:
    """Take the first hint each time, and return the moves and whether they win."""
    line: list[Move] = []
    drawn = set(seen_in_stock)
    while True:
        seen = seen_of(position, drawn)
        candidate = next(candidates_in(seen, evaluate(seen)), None)
        if candidate is None:
            return line, position.is_won
        line.append(candidate.move)
        position = apply(position, candidate.move)
        drawn.update(position.waste)


def candidates_in(seen: Seen, evaluation: "engine.Evaluation") -> Iterator[Candidate]:
    """Yield the best first. Obvious moves need no search, which helps whoever wants only one."""
    candidates = _planned_candidates(seen, evaluation)
    if best := next(candidates, None):
        yield _without_detour(best, seen)
        yield from candidates


def _without_detour(candidate: Candidate, seen: Seen) -> Candidate:
    """A card that the next hints would fetch back down goes to a column at once."""
    position, move = seen.position, candidate.move
    if not isinstance(move, ToFoundation) or is_safe(position, move.card):
        return candidate
    # Only these cannot be moved back, so that no circle can come of it.
    is_alone = move.card.rank != KING and any(up == (move.card,) for _, up in position.columns)
    if not (is_alone or move.card in position.waste) or not places(position, move.card):
        return candidate
    for later in islice(_card_moves_from(apply(position, move)), MOVES_AHEAD):
        if isinstance(later, ToColumn) and later.card == move.card:
            plan = ((move.card, False),)
            return Candidate(first_move(position, plan, False), plan, candidate.chance)
    return candidate


def _card_moves_from(position: Position) -> Iterator[Move]:
    """Yield the planned moves, but for the draws, until a new card would be seen."""
    while True:
        seen = seen_of(position, set(position.stock))
        candidate = next(_planned_candidates(seen, evaluate(seen)), None)
        if candidate is None or isinstance(candidate.move, Turn):
            return
        if candidate.move != DRAW:
            yield candidate.move
        elif not seen.knows_stock:
            return
        position = apply(position, candidate.move)


def _planned_candidates(seen: Seen, evaluation: "engine.Evaluation") -> Iterator[Candidate]:
    position = seen.position
    if turns := [Turn(i) for i, column in enumerate(position.columns) if column.needs_turn]:
        yield from map(Candidate, turns)
        return
    if safe := safe_move(position):
        yield Candidate(safe)
    if seen.knows_stock and (finish := finishing_line(position)) is not None:
        yield from _finishing_candidates(position, finish)
        return
    for route in evaluation.routes():
        plan = decode(route.moves)
        yield Candidate(first_move(position, plan, route.draws_first), plan, route.chance)


def _finishing_candidates(position: Position, finish: list[Move]) -> Iterator[Candidate]:
    if not finish:
        return
    if finish[0] == DRAW and position.waste and (columns := places(position, position.waste[-1])):
        # A card that waits on the tableau need not be drawn past again and again.
        parking = ToColumn(position.waste[-1], columns[0])
        rest = finishing_line(apply(position, parking))
        if rest is not None and len(rest) + 1 < len(finish):
            yield Candidate(parking)
    card = next(move.card for move in finish if isinstance(move, ToFoundation))
    yield Candidate(finish[0], ((card, True),))
