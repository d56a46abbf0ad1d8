"""What can be done and undone: loose cards going home, and cards coming back down."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kapall_qt.engine.core.bits import count, due_cards, previous_in_suit, safe_cards
from kapall_qt.engine.core.layout import Layout, State, cards_with_place, uncovered_pairs
from kapall_qt.engine.core.view import restarted

if TYPE_CHECKING:
    from mypy_extensions import i64


def rearrangements(layout: Layout, start: State, limit: i64 = 14**4) -> list[State]:
    """Nearest first, each with its number of steps as its `cost`. Safe cards stay home."""
    staying: i64 = 0
    while safe_cards(staying) & start.home:
        staying |= safe_cards(staying) & start.home
    states = [restarted(start)]
    seen = {start.home}
    done: i64 = 0
    while done < len(states) < limit:
        state = states[done]
        done += 1
        home = state.home
        rising = due_cards(home) & state.loose & uncovered_pairs(state.anchors, state.loose)
        tops = home & ~staying & ~previous_in_suit(home)
        cards = rising | tops & cards_with_place(state.anchors, state.loose, state.king_columns)
        while cards:
            card = cards & -cards
            cards ^= card
            if home ^ card not in seen:
                seen.add(home ^ card)
                after = layout.moved(state, 0, card, card & rising)
                after.cost = state.cost + 1
                states.append(after)
    return states


def fullest(states: list[State]) -> State:
    """The same state from whichever of them one starts, so a plan made from it holds for all."""
    best = states[0]
    for state in states:
        more = count(state.home) - count(best.home)
        if more > 0 or (more == 0 and state.home > best.home):
            best = state
    return restarted(best)
