"""How hard a winnable deal is: how often a player that cannot see hidden cards wins it."""

from kapall_qt.engine.encoding import encode, engine
from kapall_qt.game.cards import DECK
from kapall_qt.game.position import Position
from kapall_qt.solver.deals import Grade

GAMES = 40
EASY_RATE = 0.6
HARD_RATE = 0.1


def blind_win_rate(position: Position, seed: int, games: int = GAMES) -> float:
    space, rng = encode(position), engine.Rng(seed)
    return sum(_wins_blind(space, rng) for _ in range(games)) / games


def _wins_blind(space: "engine.StateSpace", rng: "engine.Rng") -> bool:
    """Play without looking at a face-down card, and take nothing back."""
    state = space.start
    while int(state.home).bit_count() < len(DECK):
        children = [
            each for each in engine.successors(space, state) if each.unmoved != state.unmoved
        ]
        if not children:
            return False
        for child in children:
            child.priority = _priority(space, state, child) + rng.below(60)
        state = engine.take_best(children)
    return True


def _priority(space: "engine.StateSpace", state: "engine.State", child: "engine.State") -> int:
    """Only the move is judged, since the state after it knows the card that was turned."""
    priority = -20 * int(child.fetched).bit_count() - 4 * space.draw * child.draws
    if child.card & state.anchors:
        priority += 40 + 5 * space.depth[int(child.card).bit_length() - 1]
    return priority + (20 if child.went_home else 0)


def grade_of(position: Position, seed: int) -> Grade:
    rate = blind_win_rate(position, seed)
    return Grade.EASY if rate >= EASY_RATE else Grade.MEDIUM if rate >= HARD_RATE else Grade.HARD
