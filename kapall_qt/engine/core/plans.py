"""What can be done with the cards in sight. A *plan* ends by uncovering a face-down card."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from kapall_qt.engine.core.bits import ALL_CARDS, count, due_cards
from kapall_qt.engine.core.layout import State
from kapall_qt.engine.core.successors import successors
from kapall_qt.engine.core.view import View

if TYPE_CHECKING:
    from mypy_extensions import i64


def find_plans(view: View, start: State, breadth: i64, patience: i64) -> list[State]:
    """Search `breadth` states, or up to `patience` while no plan is found. Shortest first."""
    covering = start.anchors & ~view.bottoms
    plans: list[State] = []
    queue = [start]
    seen = {_seen_key(view, start)}
    done: i64 = 0
    while done < len(queue) and done < (breadth if plans else patience):
        for option in _unseen_successors(view, queue[done], seen):
            if option.card & covering:
                option.king_columns -= 1  # the view took its column for empty
                plans.append(option)
            else:
                queue.append(option)
        done += 1
    view.effort += done + 4 * len(plans)  # rating a plan costs more than finding it
    return plans


def find_finish(view: View, start: State, patience: i64) -> State | None:
    """The end of a win from a position with no card face down."""
    waiting = [start]
    seen = {_seen_key(view, start)}
    while waiting and patience:
        patience -= 1
        view.effort += 1
        state = waiting.pop()
        if state.home == ALL_CARDS:
            return state
        waiting += reversed(_unseen_successors(view, state, seen))
    return None


def find_plain_finish(view: View, start: State, patience: i64) -> State | None:
    """The end of the win that soonest comes down to sending cards home, one after another."""
    for state in _nearest_first(view, start, patience):
        end = _sent_home(view, state)
        if end.home == ALL_CARDS:
            return end
    return None


def find_gain(view: View, start: State, patience: i64) -> State | None:
    """The nearest state with more cards home, which is all that a lost game has to offer."""
    for state in _nearest_first(view, start, patience):
        if count(state.home) > count(start.home):
            return state
        ready = due_cards(state.home) & state.unmoved & view.reserve
        if ready and count(state.home) == count(start.home):
            return view.moved(state, 0, ready & -ready, ready & -ready)
    return None


def _nearest_first(view: View, start: State, limit: int) -> Iterator[State]:
    queue = [start]
    seen = {_seen_key(view, start)}
    done = 0
    while done < len(queue) and done < limit:
        yield queue[done]
        queue += _unseen_successors(view, queue[done], seen)
        done += 1


def _sent_home(view: View, state: State) -> State:
    while True:
        rising = [o for o in successors(view, state) if o.went_home and not o.fetched]
        if not rising:
            return state
        state = rising[0]


def _unseen_successors(view: View, state: State, seen: set[int]) -> list[State]:
    unseen: list[State] = []
    for option in successors(view, state):
        key = _seen_key(view, option)
        if key not in seen:
            seen.add(key)
            unseen.append(option)
    return unseen


def _seen_key(view: View, state: State) -> int:
    return view.key_of(state) * 4 + state.turnovers_left
