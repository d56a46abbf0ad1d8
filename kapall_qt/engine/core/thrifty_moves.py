"""The moves worth trying when every move counts. Each moves exactly one unmoved card.

A loose card goes home only when it is safe or in the way: until then it may be built on, and
fetching it back would cost two moves.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from kapall_qt.engine.core.bits import (
    KINGS,
    count,
    due_cards,
    lowest_first,
    previous_in_suit,
    safe_cards,
    with_twins,
)
from kapall_qt.engine.core.counted import CountedState
from kapall_qt.engine.core.layout import OUT_OF_REACH, Layout, cards_with_place, uncovered_pairs
from kapall_qt.engine.core.successors import ways_to_place, within_reach

if TYPE_CHECKING:
    from mypy_extensions import i64


def thrifty_successors(layout: Layout, state: CountedState) -> list[CountedState]:
    anchors, loose, home = state.anchors, state.loose, state.home
    safe = safe_cards(home)
    forced = _lowest_bare(state, safe & anchors)
    if forced:
        return [_after_going_home(layout, state, forced, 0)]

    may_rise: i64 = 0  # the loose cards with nothing unmoved before them in their suit
    while due_cards(home | may_rise) & loose:
        may_rise |= due_cards(home | may_rise) & loose
    rising = due_cards(home | may_rise)
    # A card with no place may get one: its twin goes home, or a parent comes back from there.
    fitting = cards_with_place(anchors, loose, state.king_columns)
    may_fit = fitting | with_twins(may_rise) & ~KINGS
    while with_twins(may_fit & home) >> 4 & ~may_fit:
        may_fit |= with_twins(may_fit & home) >> 4
    stock = _worth_drawing(layout, state, state.unmoved & layout.stock & (rising | may_fit), safe)

    found: list[CountedState] = []
    cards = rising & (anchors | stock)
    while cards:
        card = cards & -cards
        cards ^= card
        raised = _way_home(state, card, 0)
        if raised:
            found.append(_after_going_home(layout, state, card, raised ^ card))

    cards = may_fit & (anchors | stock & ~safe)
    if state.king_columns >= count(KINGS & (loose | anchors | state.unmoved & layout.stock)):
        cards &= ~layout.bottoms  # no king is waiting for the column
    while cards:
        card = cards & -cards
        cards ^= card
        if card & fitting:
            found.append(_after_building(layout, state, card, 0, 0))
            continue
        twin = with_twins(card) & may_rise & ~KINGS
        cleared = _way_home(state, twin, 0) if twin else 0
        if cleared:
            found.append(_after_building(layout, state, card, cleared, 0))
        elif with_twins(card) << 4 & home:
            for fetched in ways_to_place(layout, state, 0, card):
                found.append(_after_building(layout, state, card, 0, fetched))
    return found


def _lowest_bare(state: CountedState, cards: i64) -> i64:
    """The lowest of the face-up `cards` that can leave without a run being moved off it, or 0."""
    if cards:
        cards &= uncovered_pairs(state.anchors, state.loose)
    while cards and state.known_cover(cards & -cards):
        cards &= cards - 1
    return cards & -cards


def _worth_drawing(layout: Layout, state: CountedState, cards: i64, safe: i64) -> i64:
    """Those of the stock's `cards` that come up, in draw 1 without passing a safe card."""
    if layout.draw > 1 or not cards & safe:
        return within_reach(layout, state, cards)
    size = count(state.unmoved & layout.stock)
    most: i64 = size + 1
    rest = cards & safe
    while rest:
        draws = layout.draws_to(state, layout.stock_place(state, rest & -rest), size)
        rest &= rest - 1
        if draws != OUT_OF_REACH and draws < most:
            most = draws
    rest = cards
    while rest:
        card = rest & -rest
        rest ^= card
        draws = layout.draws_to(state, layout.stock_place(state, card), size)
        if draws == OUT_OF_REACH or draws > most:
            cards ^= card
    return cards


def _way_home(state: CountedState, card: i64, gone: i64) -> i64:
    """`gone`, `card` and the loose cards that must go home before it; 0 if they cannot."""
    before = previous_in_suit(card) & ~(state.home | gone)
    if before:
        gone = _way_home(state, before, gone) if before & state.loose else 0
        if not gone:
            return 0
    loose = state.loose & ~gone
    covers = with_twins(card) >> 4 & loose
    if not covers or not card & (state.anchors | loose):
        return gone | card
    known = state.known_cover(card) & loose
    twin_has_room = card & uncovered_pairs(state.anchors, loose)
    if twin_has_room and not known:
        return gone | card
    cover = known if known else covers & -covers
    way = _way_home(state, cover, gone)
    if not way and covers != cover:
        way = _way_home(state, covers ^ cover, gone)
    if way:
        return way | card
    return gone | card if twin_has_room else 0


def _after_going_home(layout: Layout, state: CountedState, card: i64, cleared: i64) -> CountedState:
    after = state.continued(card, True)
    _clear_way(layout, after, cleared)
    after.send_home(layout, card)
    _settle_safe_cards(layout, after)
    return after


def _after_building(
    layout: Layout, state: CountedState, card: i64, cleared: i64, fetched: i64
) -> CountedState:
    after = state.continued(card, False)
    _clear_way(layout, after, cleared)
    if fetched:
        after.fetched = fetched
        for parent in reversed(lowest_first(fetched)):
            after.build(layout, parent)
    after.build(layout, card)
    _settle_safe_cards(layout, after)
    return after


def _clear_way(layout: Layout, state: CountedState, cards: i64) -> None:
    state.cleared = cards
    while cards:
        state.send_home(layout, cards & -cards)
        cards &= cards - 1


def _settle_safe_cards(layout: Layout, state: CountedState) -> None:
    while due_cards(state.home) & state.loose:
        card = _lowest_bare(state, safe_cards(state.home) & state.loose)
        if not card:
            return
        state.send_home(layout, card)
        state.settled |= card
