"""The coach's plan: its real moves from a position, as far as the next new card.

The next move depends on the seen cards alone, and a plan is nothing but those moves in turn. So the
hints keep to it, and a position gets the same plan however it came about. Once every card is known,
the plan is the solver's short line, and a later position may have a shorter one.
"""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from kapall_qt.coach.odds import Prospects, evaluate, prospects_at_end, prospects_before_card
from kapall_qt.engine.encoding import decode, engine
from kapall_qt.game.automatic import pending_turn, safe_move
from kapall_qt.game.board import Board, Unknown
from kapall_qt.game.cards import CARD_BACK, Card
from kapall_qt.game.moves import DRAW, Move, ToColumn, ToFoundation, Turn, apply, apply_all
from kapall_qt.game.position import Position
from kapall_qt.game.seen import Seen, seen_of
from kapall_qt.solver.line_builder import best_column, cover_of
from kapall_qt.solver.solve import solve
from kapall_qt.solver.verdict import Budget

_EFFORT, _WIDTHS = Budget(states=5000), (48,)  # for the win once every card is known
REMEMBERED = 4096  # positions; more than a game and its plans have


class Plan(NamedTuple):
    moves: tuple[Move, ...]  # The last shows a new card, unless the game is won or gets no further.
    end: Seen  # before that card is shown
    shows_card: bool

    @property
    def prospects(self) -> Prospects:
        """Return the prospects at the plan's end, which stay level while it is followed."""
        return prospects_before_card(self.end) if self.shows_card else prospects_at_end(self.end)


def best_plan(seen: Seen) -> Plan:
    moves: list[Move] = []
    while line := known_win(seen) or tuple(filter(None, [searched_move(seen)])):
        for move in line:
            moves.append(move)
            if shows_card(seen, move):
                return Plan(tuple(moves), seen, True)
            seen = seen.after(move)
    return Plan(tuple(moves), seen, False)


def plan_beginning(seen: Seen, move: Move) -> Plan:
    """Return `move`, and the coach's plan after it."""
    if shows_card(seen, move):
        return Plan((move,), seen, True)
    rest = best_plan(seen.after(move))
    return rest._replace(moves=(move, *rest.moves))


def plans_in(seen: Seen) -> Iterator[Plan]:
    """Yield the best plan, and then others that begin differently and are not taken back."""
    best = best_plan(seen)
    if best.moves:
        yield best
    tried = set(best.moves[:1])
    for move in () if known_win(seen) else _moves_in(seen):
        if move not in tried:
            tried.add(move)
            plan = plan_beginning(seen, move)
            if not _comes_back(seen.position, plan):
                yield plan


def plans_along(
    position: Position, seen_in_stock: set[Card], unknown: Unknown = frozenset()
) -> Iterator[Plan]:
    """Yield the plans of a game in which every hint is taken, until one shows an unknown card."""
    drawn = set(seen_in_stock)
    while (plan := best_plan(seen_of(position, drawn, unknown))).moves:
        yield plan
        before = apply_all(position, plan.moves[:-1])
        if Board(before, unknown).to_name(plan.moves[-1]):
            return
        position = apply(before, plan.moves[-1])
        drawn.update(position.waste)


def follow(
    position: Position, seen_in_stock: set[Card], unknown: Unknown = frozenset()
) -> tuple[list[Move], bool]:
    """Take the first hint each time, and return the moves and whether they win."""
    line = [move for plan in plans_along(position, seen_in_stock, unknown) for move in plan.moves]
    return line, apply_all(position, line).is_won


def shows_card(seen: Seen, move: Move) -> bool:
    stock, draw = seen.position.stock, seen.rules.draw
    return isinstance(move, Turn) or (move == DRAW and CARD_BACK in stock[:draw])


@lru_cache(REMEMBERED)
def searched_move(seen: Seen) -> Move | None:
    """Return the best move of a position in which no win is known."""
    return next(_moves_in(seen), None)


def _moves_in(seen: Seen) -> Iterator[Move]:
    """Yield the best first. Obvious moves need no search, which helps whoever wants only one."""
    position = seen.position
    if pending_turn(position):
        yield from (Turn(i) for i, column in enumerate(position.columns) if column.needs_turn)
        return
    if safe := safe_move(position):
        yield safe
    for route in evaluate(seen).routes():
        yield _first_move(position, route)


def _first_move(position: Position, route: "engine.Route") -> Move:
    if route.draws_first:
        return DRAW
    (card, home), *later = decode(route.moves)
    if cover := home and cover_of(position, card):
        return ToColumn(cover, best_column(position, cover, ()))
    return ToFoundation(card) if home else ToColumn(card, best_column(position, card, later))


@lru_cache(64)
def known_win(seen: Seen) -> tuple[Move, ...]:
    """Return the solver's short win once every card is known. The last one needs no look."""
    if seen.unseen > 1:
        return ()
    return solve(Board.of(seen.position).position, math.inf, _EFFORT, widths=_WIDTHS).line


def _comes_back(position: Position, plan: Plan) -> bool:
    first, *later = plan.moves
    if not isinstance(first, ToColumn | ToFoundation) or first.card in position.waste:
        return False
    return any(isinstance(move, ToColumn) and move.card == first.card for move in later) or (
        isinstance(first, ToColumn) and later[:1] == [ToFoundation(first.card)]
    )
