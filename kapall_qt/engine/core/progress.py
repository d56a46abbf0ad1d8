"""Whether a position can still get any further."""

from __future__ import annotations

from kapall_qt.engine.core.bits import count, due_cards
from kapall_qt.engine.core.layout import Layout
from kapall_qt.engine.core.successors import successors


def is_stuck(layout: Layout, states: int) -> bool:
    """True if `states` suffice to prove that no card is ever turned and no more get home."""
    covering = layout.start.anchors & ~layout.bottoms
    cards_home = count(layout.start.home)
    seen = {(layout.key_of(layout.start), layout.slack(layout.start))}
    waiting = [layout.start]
    while waiting and len(seen) <= states:
        state = waiting.pop()
        home = state.home
        while due_cards(home) & state.unmoved & layout.reserve:
            home |= due_cards(home) & state.unmoved & layout.reserve
        if count(home) > cards_home:
            return False
        for option in successors(layout, state):
            if option.card & covering or count(option.home) > cards_home:
                return False
            key = (layout.key_of(option), layout.slack(option))
            if key not in seen:
                seen.add(key)
                waiting.append(option)
    return not waiting
