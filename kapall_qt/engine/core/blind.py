"""A player that cannot see the face-down cards and takes nothing back, for grading deals."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kapall_qt.engine.core.bits import ALL_CARDS, count, index_of
from kapall_qt.engine.core.dice import Dice
from kapall_qt.engine.core.layout import Layout, State
from kapall_qt.engine.core.search import take_best
from kapall_qt.engine.core.successors import successors

if TYPE_CHECKING:
    from mypy_extensions import i64


def blind_wins(layout: Layout, games: int, seed: int) -> int:
    dice = Dice(seed)
    return sum([_wins_blind(layout, dice) for _ in range(games)])


def _wins_blind(layout: Layout, dice: Dice) -> bool:
    state = layout.start
    while state.home != ALL_CARDS:
        options = [o for o in successors(layout, state) if o.unmoved != state.unmoved]
        if not options:
            return False
        for option in options:
            option.merit = _appeal(layout, state, option) + dice.below(60)
        state = take_best(options)
    return True


def _appeal(layout: Layout, state: State, option: State) -> i64:
    """Judges the move alone: the state after it knows the card that was turned."""
    appeal = -20 * count(option.fetched) - 4 * layout.draw * option.draws
    if option.card & state.anchors:
        depth: i64 = layout.depth[index_of(option.card)]
        appeal += 40 + 5 * depth
    return appeal + (20 if option.went_home else 0)
