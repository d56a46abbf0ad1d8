"""Deciding a game: the moves worth trying, a depth-first search, and two quicker proofs.

Cards come to the tableau from a foundation or the reserve only when *fetched*: as part of a move
that has no place without them. No shortcut loses a win:

- A state omits which column a run is in. Runs move freely between twins, and columns are alike.
- Cards are turned at once, which takes no move away.
- Drawing is no move. Any card that can come up is played by the fewest draws.
- A state is skipped if it was searched with more draws left. In draw 3 the waste must match too.
- Cards that can go home do not stay loose or go to the tableau, since they can be fetched back.
- A reserve card goes home only when safe, or under another card. It is as useful in the reserve.
- A safe anchor or reserve card is forced home. Whatever could be built on it can go home instead.
- A safe stock card is forced home only from the waste's top, and in draw 3 only if it is the last.
  Elsewhere, taking it changes which cards come up.
- A column is emptied only while a king, not face down, lacks one.

For fetching, follow any winning line beside the search. The search's tableau holds a subset of the
line's cards, and each missing card is in the reserve or on a foundation, under missing cards only.
When a move of the line has no place, counting shows that one of its parents is missing. The line
has places for all missing cards at once, so that parent can be fetched, after the cards on it and
its own parents. Ranks rise at each step, so this ends. The search tries every such way.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from kapall_qt.engine.core.bits import (
    ALL_CARDS,
    FIRST_TWINS,
    KINGS,
    Rng,
    count,
    due_after,
    due_cards,
    index_of,
    lowest_first,
    next_in_suit,
    previous_in_suit,
    safe_cards,
    with_places_on,
    with_twins,
)
from kapall_qt.engine.core.state import (
    OUT_OF_REACH,
    UNLIMITED,
    BitMove,
    State,
    StateSpace,
    cards_with_place,
    settle,
    uncovered_pairs,
)

if TYPE_CHECKING:
    from mypy_extensions import i64


def successors(space: StateSpace, state: State, among: i64 = ALL_CARDS) -> list[State]:
    """Of the unmoved cards, only those `among` these are moved for their own sake."""
    anchors, loose, home = state.anchors, state.loose, state.home
    uncovered = uncovered_pairs(anchors, loose)
    reserve = state.unmoved & space.reserve
    due = due_cards(home)
    safe = safe_cards(home)
    forced = safe & among & (anchors & uncovered | reserve) | due & loose & uncovered
    if forced:
        card = forced & -forced
        return [_successor(space, state, 0, card, card)]

    rising = due_after(home, reserve)  # Reserve cards go home only under another card.
    fitting = cards_with_place(anchors, loose, state.king_columns)
    may_fit = with_places_on(fitting, reserve | home)
    stock = within_reach(space, state, state.unmoved & space.stock & among & (rising | may_fit))
    harmless = _harmless_to_take(space, state, stock & safe)
    if harmless:
        return [_successor(space, state, 0, harmless, harmless)]

    found: list[State] = []
    cards = rising & (anchors & among | loose | stock)
    while cards:
        card = cards & -cards
        cards ^= card
        raised = card
        while not raised & due:
            raised |= previous_in_suit(raised & -raised)
        if card & (stock | uncovered):
            found.append(_successor(space, state, 0, card, raised))
        else:
            for fetched in _ways_to_fetch(space, state, 0, with_twins(card) ^ card):
                found.append(_successor(space, state, fetched, card, raised))

    # A card that can go straight home is never better off on the tableau: it can be fetched.
    cards = may_fit & (anchors & among | stock) & ~(due & (stock | uncovered))
    if cards & space.bottoms:
        kings = KINGS & (loose | anchors | home | state.unmoved & space.stock | reserve)
        if state.king_columns >= count(kings):
            cards &= ~space.bottoms
    while cards:
        card = cards & -cards
        cards ^= card
        if card & fitting:
            found.append(_successor(space, state, 0, card, 0))
        else:
            for fetched in ways_to_place(space, state, 0, card):
                found.append(_successor(space, state, fetched, card, 0))
    return found


def moves_to(last: State) -> list[BitMove]:
    """Return the single moves that lead from the root to `last`."""
    backwards: list[BitMove] = []
    state, before = last, last.previous
    while before is not None:
        cleared = state.home & ~before.home & ~(state.settled | state.card)
        moves = [(card, False) for card in reversed(lowest_first(state.fetched))]
        moves += [(card, True) for card in lowest_first(cleared)]
        moves.append((state.card, state.went_home))
        moves += [(card, True) for card in lowest_first(state.settled)]
        backwards += reversed(moves)
        state, before = before, before.previous
    return backwards[::-1]


def _successor(space: StateSpace, state: State, fetched: i64, card: i64, raised: i64) -> State:
    after = settle(space.moved(state, fetched, card, raised))
    space.renumber(state, after)
    return after


def within_reach(space: StateSpace, state: State, cards: i64) -> i64:
    """Return those of the stock's `cards` that drawing can bring up."""
    if not cards:
        return 0
    size = count(state.unmoved & space.stock)
    reached: i64 = 0
    while cards:
        card = cards & -cards
        cards ^= card
        if space.draws_to(state, space.stock_place(state, card), size) != OUT_OF_REACH:
            reached |= card
    return reached


def _harmless_to_take(space: StateSpace, state: State, cards: i64) -> i64:
    """Return one of the stock's `cards` that can go without putting another out of reach, or 0."""
    while cards:
        card = cards & -cards
        cards ^= card
        place = space.stock_place(state, card)
        if place == state.waste and space.draw == 1:
            return card
        if place == count(state.unmoved & space.stock) + space.undrawn and place == state.waste:
            return card
    return 0


def ways_to_place(space: StateSpace, state: State, fetched: i64, card: i64) -> list[int]:
    """Return each set of cards, `fetched` included, whose fetching gives `card` a place."""
    if card & cards_with_place(state.anchors, state.loose | fetched, state.king_columns):
        return [fetched]
    if card & KINGS:
        return []
    parents = with_twins(card) << 4
    first = parents & FIRST_TWINS
    ways = _ways_to_fetch(space, state, fetched, first)
    return ways + _ways_to_fetch(space, state, fetched, parents ^ first)


def _ways_to_fetch(space: StateSpace, state: State, fetched: i64, card: i64) -> list[int]:
    """Return each set of cards, `fetched` included, that can come down with `card` last."""
    if not card & (state.home | state.unmoved & space.reserve) & ~fetched:
        return []
    on_top = next_in_suit(card) & state.home & ~fetched
    cleared: list[int] = _ways_to_fetch(space, state, fetched, on_top) if on_top else [fetched]
    return [way | card for so_far in cleared for way in ways_to_place(space, state, so_far, card)]


class Search:
    """The search goes depth first in short runs, and each run orders the moves differently."""

    def __init__(self, space: StateSpace, start: State | None = None) -> None:
        self.won: State | None = None  # the end of a win
        self.nodes: i64 = 0  # expanded in all runs
        self._start = space.start if start is None else start
        self.exhausted = False
        self._space = space
        self._rng = Rng(0)
        self._seen: dict[int, int] = {}  # for each key, the most slack that it was searched with
        self._noise = [0] * 52  # added to each card's priority, in every run but the first
        self._node_limit: i64 = 0

    @property
    def win(self) -> list[BitMove] | None:
        return None if self.won is None else moves_to(self.won)

    def run(self, node_limit: int) -> None:
        """Search from the start until there is an answer or `node_limit` nodes are expanded."""
        if self._node_limit:
            self._noise = [self._rng.below(300) for _ in range(52)]
        self._node_limit = self.nodes + node_limit
        self.exhausted = self._is_lost(self._start)

    def _is_lost(self, state: State) -> bool:
        """False means only that the run is over, by a win or for lack of nodes."""
        if state.home == ALL_CARDS:
            self.won = state
            return False
        key: int = self._space.key_of(state)
        slack, slack_before = self._space.slack(state), self._seen.get(key, 0)
        if slack <= slack_before:
            return True
        if self.nodes == self._node_limit:
            return False
        self.nodes += 1
        self._seen[key] = slack
        children = successors(self._space, state)
        if len(children) > 1:
            for child in children:
                child.priority = self._priority(state, child)
        while children:
            if not self._is_lost(take_best(children)):
                # Only finished states stay closed for the next run.
                self._seen[key] = slack_before
                return False
        return True

    def _priority(self, state: State, child: State) -> i64:
        index = index_of(child.card)
        priority: i64 = self._noise[index]
        if child.card & state.anchors:
            depth: i64 = self._space.depth[index]
            priority += 60 + 5 * depth if depth else 10
        if child.went_home:
            priority += 30
        if child.fetched:
            priority -= 10 * count(child.fetched)
        if state.turnovers_left != UNLIMITED:
            priority -= (50 if state.turnovers_left == 0 else 25) * self._space.draw * child.draws
        return priority


def take_best(states: list[State]) -> State:
    best = states.pop()
    for i in range(len(states)):
        if states[i].priority > best.priority:
            best, states[i] = states[i], best
    return best


def is_hopeless(space: StateSpace) -> bool:
    """Say whether the game is lost even with the whole stock in reach and places never filling."""
    start = space.start
    anchors, home = start.anchors, start.home
    shown = anchors | start.loose  # every card that can ever be face up on the tableau
    stock = space.stock | space.reserve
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
            beneath: i64 = space.beneath[index_of(card)]
            anchors ^= card | beneath
            shown |= beneath
            if not beneath or beneath & space.bottoms & KINGS:
                kings_fit = KINGS


def is_stuck(space: StateSpace, node_limit: int) -> bool:
    """Say whether `node_limit` nodes prove that no card is ever turned and no more get home."""
    covering = space.start.anchors & ~space.bottoms
    cards_home = count(space.start.home)
    seen = {(space.key_of(space.start), space.slack(space.start))}
    waiting = [space.start]
    while waiting and len(seen) <= node_limit:
        state = waiting.pop()
        home = state.home
        while due_cards(home) & state.unmoved & space.reserve:
            home |= due_cards(home) & state.unmoved & space.reserve
        if count(home) > cards_home:
            return False
        for child in successors(space, state):
            if child.card & covering or count(child.home) > cards_home:
                return False
            key = (space.key_of(child), space.slack(child))
            if key not in seen:
                seen.add(key)
                waiting.append(child)
    return not waiting
