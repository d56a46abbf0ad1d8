"""The moves worth trying. docs/solver.md shows why leaving out the others loses no win.

Loose cards always go home at once. Cards come to the tableau from a foundation or the reserve only
when *fetched*: as part of a move that has no place without them.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from kapall_qt.engine.core.bits import (
    ALL_CARDS,
    FIRST_TWINS,
    KINGS,
    Dice,
    count,
    due_cards,
    index_of,
    lowest_first,
    next_in_suit,
    previous_in_suit,
    safe_cards,
    with_twins,
)
from kapall_qt.engine.core.state import (
    OUT_OF_REACH,
    UNLIMITED,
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


class Search:
    def __init__(self, layout: Layout, seed: int = 0) -> None:
        self.win: list[Step] | None = None
        self.exhausted = False
        self.states = 0
        self._layout = layout
        self._dice = Dice(seed)
        self._seen: dict[int, int] = {}  # for each key, the most slack that it was searched with
        self._taste = [0] * 52  # a liking for each card, new for every run but the first
        self._allowance: i64 = 0

    def run(self, states: int) -> None:
        """Search from the start until there is an answer or `states` more have been expanded."""
        self._allowance = states
        self.exhausted = self._is_lost(self._layout.start)
        self.states += states - self._allowance
        self._taste = [self._dice.below(300) for _ in range(52)]

    def _is_lost(self, state: State) -> bool:
        """False means only that the run is over, by a win or for lack of allowance."""
        if state.home == ALL_CARDS:
            self.win = steps_to(state)
            return False
        key: int = self._layout.key_of(state)
        slack, slack_before = self._layout.slack(state), self._seen.get(key, 0)
        if slack <= slack_before:
            return True
        if self._allowance == 0:
            return False
        self._allowance -= 1
        self._seen[key] = slack
        options = successors(self._layout, state)
        if len(options) > 1:
            for option in options:
                option.merit = self._merit(state, option)
        while options:
            if not self._is_lost(take_best(options)):
                # Only finished states stay closed for the next run.
                self._seen[key] = slack_before
                return False
        return True

    def _merit(self, state: State, option: State) -> i64:
        index = index_of(option.card)
        merit: i64 = self._taste[index]
        if option.card & state.anchors:
            depth: i64 = self._layout.depth[index]
            merit += 60 + 5 * depth if depth else 10
        if option.went_home:
            merit += 30
        if option.fetched:
            merit -= 10 * count(option.fetched)
        if state.turnovers_left != UNLIMITED:
            merit -= (50 if state.turnovers_left == 0 else 25) * self._layout.draw * option.draws
        return merit


def take_best(states: list[State]) -> State:
    best = states.pop()
    for i in range(len(states)):
        if states[i].merit > best.merit:
            best, states[i] = states[i], best
    return best


def is_hopeless(layout: Layout) -> bool:
    """Whether the game is lost even if the whole stock is within reach and places never fill."""
    start = layout.start
    anchors, home = start.anchors, start.home
    shown = anchors | start.loose  # every card that can ever be face up on the tableau
    stock = layout.stock | layout.reserve
    kings_fit: i64 = KINGS if start.king_columns else 0
    while True:
        fitting = with_twins(shown) >> 4 | kings_fit
        arriving = fitting & (stock | home) & ~shown
        rising = due_cards(home) & (shown | stock)
        leaving = anchors & (fitting | rising)
        if not arriving | rising | leaving:
            return home != ALL_CARDS
        shown |= arriving
        home |= rising
        while leaving:
            card = leaving & -leaving
            leaving ^= card
            beneath: i64 = layout.beneath[index_of(card)]
            anchors ^= card | beneath
            shown |= beneath
            if not beneath or beneath & layout.bottoms & KINGS:
                kings_fit = KINGS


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
