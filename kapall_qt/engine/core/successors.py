"""The moves worth trying. docs/solver.md shows why leaving out the others loses no win.

Loose cards always go home at once. Cards come to the tableau from a foundation or the reserve only
when *fetched*: as part of a move that has no place without them.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from kapall_qt.engine.core.bits import (
    FIRST_TWINS,
    KINGS,
    count,
    due_cards,
    lowest_first,
    next_in_suit,
    previous_in_suit,
    safe_cards,
    with_twins,
)
from kapall_qt.engine.core.layout import (
    OUT_OF_REACH,
    Layout,
    State,
    Step,
    cards_with_place,
    uncovered_pairs,
)

if TYPE_CHECKING:
    from mypy_extensions import i64


def successors(layout: Layout, state: State) -> list[State]:
    anchors, loose, home = state.anchors, state.loose, state.home
    uncovered = uncovered_pairs(anchors, loose)
    reserve = state.unmoved & layout.reserve
    due = due_cards(home)
    safe = safe_cards(home)
    forced = safe & (anchors & uncovered | reserve) | due & loose & uncovered
    if forced:
        card = forced & -forced
        return [_successor(layout, state, 0, card, card)]

    # Reserve cards go home only under another card.
    rising = due
    while rising & reserve:
        rising = rising & ~reserve | next_in_suit(rising & reserve)

    fitting = cards_with_place(anchors, loose, state.king_columns)
    may_fit = fitting
    while True:
        wider = may_fit | with_twins(may_fit & (reserve | home)) >> 4
        if wider == may_fit:
            break
        may_fit = wider

    stock = within_reach(layout, state, state.unmoved & layout.stock & (rising | may_fit))
    harmless = _harmless_to_take(layout, state, stock & safe)
    if harmless:
        return [_successor(layout, state, 0, harmless, harmless)]

    found: list[State] = []
    cards = rising & (anchors | loose | stock)
    while cards:
        card = cards & -cards
        cards ^= card
        raised = card
        while not raised & due:
            raised |= previous_in_suit(raised & -raised)
        if card & (stock | uncovered):
            found.append(_successor(layout, state, 0, card, raised))
        else:
            for fetched in _ways_to_fetch(layout, state, 0, with_twins(card) ^ card):
                found.append(_successor(layout, state, fetched, card, raised))

    # A card that can go straight home is never better off on the tableau: it can be fetched.
    cards = may_fit & (anchors | stock) & ~(due & (stock | uncovered))
    if cards & layout.bottoms:
        kings = KINGS & (loose | anchors | home | state.unmoved & layout.stock | reserve)
        if state.king_columns >= count(kings):
            cards &= ~layout.bottoms
    while cards:
        card = cards & -cards
        cards ^= card
        if card & fitting:
            found.append(_successor(layout, state, 0, card, 0))
        else:
            for fetched in ways_to_place(layout, state, 0, card):
                found.append(_successor(layout, state, fetched, card, 0))
    return found


def steps_to(last: State) -> list[Step]:
    """The single steps from the start to `last`."""
    backwards: list[Step] = []
    state, before = last, last.previous
    while before is not None:
        underneath = state.home & before.unmoved & ~(state.settled | state.card)
        steps = [(card, False) for card in reversed(lowest_first(state.fetched))]
        steps += [(card, True) for card in lowest_first(underneath)]
        steps.append((state.card, state.went_home))
        steps += [(card, True) for card in lowest_first(state.settled)]
        backwards += reversed(steps)
        state, before = before, before.previous
    return backwards[::-1]


def _successor(layout: Layout, state: State, fetched: i64, card: i64, raised: i64) -> State:
    after = layout.moved(state, fetched, card, raised)
    while True:
        ready = due_cards(after.home) & after.loose
        if ready:
            ready &= uncovered_pairs(after.anchors, after.loose)
        if not ready:
            break
        ready &= -ready
        after.loose ^= ready
        after.home |= ready
        after.settled |= ready
    layout.renumber(state, after)
    return after


def within_reach(layout: Layout, state: State, cards: i64) -> i64:
    if not cards:
        return 0
    size = count(state.unmoved & layout.stock)
    reached: i64 = 0
    while cards:
        card = cards & -cards
        cards ^= card
        if layout.draws_to(state, layout.stock_place(state, card), size) != OUT_OF_REACH:
            reached |= card
    return reached


def _harmless_to_take(layout: Layout, state: State, cards: i64) -> i64:
    """One of the stock's `cards` that can go without putting another out of reach, or 0."""
    while cards:
        card = cards & -cards
        cards ^= card
        place = layout.stock_place(state, card)
        if place == state.waste and layout.draw == 1:
            return card
        if place == count(state.unmoved & layout.stock) and place == state.waste:
            return card
    return 0


def ways_to_place(layout: Layout, state: State, fetched: i64, card: i64) -> list[int]:
    """Each set of cards, `fetched` included, whose fetching gives `card` a place."""
    if card & cards_with_place(state.anchors, state.loose | fetched, state.king_columns):
        return [fetched]
    if card & KINGS:
        return []
    parents = with_twins(card) << 4
    first = parents & FIRST_TWINS
    ways = _ways_to_fetch(layout, state, fetched, first)
    return ways + _ways_to_fetch(layout, state, fetched, parents ^ first)


def _ways_to_fetch(layout: Layout, state: State, fetched: i64, card: i64) -> list[int]:
    """Each set of cards, `fetched` included, that can come to the tableau with `card` last."""
    if not card & (state.home | state.unmoved & layout.reserve) & ~fetched:
        return []
    on_top = next_in_suit(card) & state.home & ~fetched
    cleared: list[int] = _ways_to_fetch(layout, state, fetched, on_top) if on_top else [fetched]
    return [way | card for so_far in cleared for way in ways_to_place(layout, state, so_far, card)]
