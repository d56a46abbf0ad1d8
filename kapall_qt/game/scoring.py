"""Points, as a function of the line of moves and the time."""

from enum import StrEnum

from kapall_qt.game.moves import WASTE, Area, Draw, Move, ToFoundation, Turn, source_of
from kapall_qt.game.position import Position, Rules


class Scoring(StrEnum):
    NONE = "none"
    STANDARD = "standard"
    TIMED = "timed"  # Standard, with the clock counted in
    VEGAS = "vegas"


def vegas_rules(draw: int) -> Rules:
    return Rules(draw, passes=draw)


def vegas_points(cards_home: float) -> float:
    return -52 + 5 * cards_home


def standard_points(points: int, before: Position, move: Move) -> int:
    """Return the Standard points after `move`, given those before it."""
    return max(0, points + _standard_gain(before, move))


def score(scoring: Scoring, points: int, position: Position, seconds: int) -> int | None:
    """Return what the player is shown, given the Standard `points` of the line so far."""
    match scoring:
        case Scoring.NONE:
            return None
        case Scoring.STANDARD:
            return points
        case Scoring.TIMED:
            bonus = 700_000 // seconds if position.is_won and seconds >= 30 else 0
            return max(0, points - 2 * (seconds // 10)) + bonus
        case Scoring.VEGAS:
            return round(vegas_points(position.cards_home))


def _standard_gain(before: Position, move: Move) -> int:
    if isinstance(move, Draw):
        if before.stock:
            return 0
        if before.rules.draw == 1:
            return -100
        return -20 if before.turnovers >= 3 else 0
    if isinstance(move, Turn):
        return 5
    if isinstance(move, ToFoundation):
        return 10
    source = source_of(before, move.card)
    if source is not None and source.area is Area.FOUNDATION:
        return -15
    return 5 if source == WASTE else 0
