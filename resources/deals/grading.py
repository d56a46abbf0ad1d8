"""How hard a winnable deal is: how often a player that cannot see hidden cards wins it."""

from kapall_qt.engine.encoding import encode, engine
from kapall_qt.game.position import Position
from kapall_qt.solver.deals import Grade

GAMES = 40
EASY_RATE = 0.6
HARD_RATE = 0.1


def blind_win_rate(position: Position, seed: int, games: int = GAMES) -> float:
    return engine.blind_wins(encode(position), games, seed) / games


def grade_of(position: Position, seed: int) -> Grade:
    rate = blind_win_rate(position, seed)
    return Grade.EASY if rate >= EASY_RATE else Grade.MEDIUM if rate >= HARD_RATE else Grade.HARD
