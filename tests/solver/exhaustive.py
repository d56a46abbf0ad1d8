"""The yardstick: a search of every legal move under the game's own rules, with no pruning."""

from collections.abc import Callable

from kapall_qt.game.cards import KING
from kapall_qt.game.moves import (
    DRAW,
    Move,
    ToColumn,
    ToFoundation,
    Turn,
    apply,
    is_legal,
    movable_cards,
)
from kapall_qt.game.position import Position


def reaches(start: Position, goal: Callable[[Position], bool], limit: int) -> bool | None:
    """Whether any moves lead to `goal`; None if more than `limit` positions must be expanded."""
    seen = {_identity(start)}
    waiting = [start]
    while waiting:
        position = waiting.pop()
        if goal(position):
            return True
        if (limit := limit - 1) < 0:
            return None
        unseen = []
        for move in every_move(position):
            after = apply(position, move)
            if (identity := _identity(after)) not in seen:
                seen.add(identity)
                unseen.append(after)
        waiting += sorted(unseen, key=_progress)
    return False


def can_win(start: Position, limit: int) -> bool | None:
    return reaches(start, lambda position: position.is_won, limit)


def can_progress(start: Position, limit: int) -> bool | None:
    def goal(position: Position) -> bool:
        return position.cards_home > start.cards_home or _face_down(position) < _face_down(start)

    return reaches(start, goal, limit)


def every_move(position: Position) -> list[Move]:
    """The same as `legal_moves`, several times faster."""
    if position.is_won:
        return []
    moves: list[Move] = [DRAW] if is_legal(position, DRAW) else []
    tops = set(position.waste[-1:])
    wanted: dict[int, list[int]] = {}
    for index, (down, up) in enumerate(position.columns):
        tops.update(up[-1:])
        if down and not up:
            moves.append(Turn(index))
        else:
            wanted.setdefault(up[-1].rank - 1 if up else KING, []).append(index)
    for card in movable_cards(position):
        if card in tops and card.rank == position.foundations[card.suit] + 1:
            moves.append(ToFoundation(card))
        for index in wanted.get(card.rank, ()):
            if card.rank == KING or card.goes_on(position.columns[index].up[-1]):
                moves.append(ToColumn(card, index))
    return moves


def _face_down(position: Position) -> int:
    return sum(len(column.down) for column in position.columns)


def _progress(position: Position) -> int:
    """Decides only the order of the search."""
    return position.cards_home - 2 * _face_down(position) - len(position.stock + position.waste)


def _identity(position: Position) -> object:
    """The rules do not tell columns apart, nor count turnovers when there is no limit."""
    turnovers = position.turnovers if position.rules.passes else 0
    return position.stock, position.waste, frozenset(position.columns), turnovers
