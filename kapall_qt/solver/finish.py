"""Finish: whether the seen cards prove a win, and the short way to it."""

import math
from functools import lru_cache
from itertools import permutations

from kapall_qt.engine.loader import is_compiled
from kapall_qt.game.cards import Card
from kapall_qt.game.moves import Move
from kapall_qt.game.position import Position, Rules
from kapall_qt.solver.solve import decide, solve
from kapall_qt.solver.verdict import Budget, Verdict

# These searches run in the window's process, between two frames.
_EFFORT = Budget(states=1200)
_WIDTHS = (128,) if is_compiled() else (24,)
MOST_UNSEEN = 4  # Each of their orders is tried.


@lru_cache(maxsize=4)  # The commands and the banner each ask.
def is_sure_win(position: Position, unseen: frozenset[Card] = frozenset()) -> bool:
    """Say whether every card is face up, and a win is proven however the `unseen` ones lie."""
    if not position.all_face_up:
        return False
    # In draw 1, the lowest card is on top of its column, or within reach.
    if position.rules == Rules(1, None):
        return True
    if len(unseen) > MOST_UNSEEN:
        return False
    places = [card for card in position.stock if card in unseen]
    orders = (dict(zip(places, order, strict=True)) for order in permutations(places))
    stocks = (tuple(order.get(card, card) for card in position.stock) for order in orders)
    return all(_is_winnable(position._replace(stock=stock)) for stock in stocks)


def finish(position: Position) -> tuple[Move, ...]:
    return solve(position, math.inf, _EFFORT, widths=_WIDTHS).line


def _is_winnable(position: Position) -> bool:
    return decide(position, _EFFORT).verdict is Verdict.WINNABLE
