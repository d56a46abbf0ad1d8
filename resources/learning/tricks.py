"""What a puzzle's answer comes down to, by the rules alone: its needed moves and its trick."""

from collections.abc import Sequence
from enum import StrEnum
from itertools import groupby

from kapall_qt.coach.reasons import Line, card_under, coming_up, twin_of
from kapall_qt.formats.notation import parse_line
from kapall_qt.game.automatic import pending_turn
from kapall_qt.game.cards import KING
from kapall_qt.game.moves import (
    DRAW,
    FOUNDATIONS,
    Move,
    ToColumn,
    apply,
    card_of,
    is_legal,
    source_of,
)
from kapall_qt.game.position import Position
from kapall_qt.learning.puzzles import Puzzle


class Kind(StrEnum):
    """What one move does."""

    FROM_STOCK = "stock"
    FETCH = "fetch"
    SPLIT = "split"
    EMPTY = "empty"
    HOME = "home"
    UNCOVER = "uncover"


Trick = tuple[str, ...]
TWINS: Trick = ("twins",)


def needed_line(answer: Line) -> Line:
    """Leave out the turn, and each card that is played only in passing."""
    moves = [move for move in answer.moves if card_of(move)]
    line = Line(answer.before, answer.moves[:-1])
    for index in reversed(range(len(moves) - 1)):
        fewer = moves[:index] + moves[index + 1 :]
        if shorter := _with_draws(answer.before, fewer):
            moves, line = fewer, shorter
    return line


def _with_draws(start: Position, moves: Sequence[Move]) -> Line | None:
    """Return the moves with the draws that they need, if they still free a card."""
    position, line = start, list[Move]()
    for move in moves:
        while not is_legal(position, move):
            card = card_of(move)
            if card not in coming_up(position) or position.waste[-1:] == (card,):
                return None
            position = apply(position, DRAW)
            line.append(DRAW)
        position = apply(position, move)
        line.append(move)
    return Line(start, line) if pending_turn(position) else None


def kinds_in(line: Line) -> list[Kind]:
    pairs = zip(line.positions, line.moves, strict=False)
    return [_kind(position, move) for position, move in pairs if card_of(move)]


def _kind(position: Position, move: Move) -> Kind:
    card = card_of(move)
    if not card or position.waste[-1:] == (card,):
        return Kind.FROM_STOCK
    if source_of(position, card) in FOUNDATIONS:
        return Kind.FETCH
    if card_under(position, card):
        return Kind.SPLIT if isinstance(move, ToColumn) else Kind.HOME
    return Kind.UNCOVER if pending_turn(apply(position, move)) else Kind.EMPTY


def trick_of(needed: Line, trap: Move | None) -> Trick:
    """A trick is the kinds of the needed moves in turn, or one choice between twins or kings."""
    kinds, card = kinds_in(needed), needed.cards()[0]
    rival = card_of(trap) if trap else None
    if len(kinds) == 1 and rival and (rival == twin_of(card) or rival.rank == card.rank == KING):
        return TWINS
    return tuple(kind for kind, _ in groupby(kinds))


def answer_of(puzzle: Puzzle) -> Line:
    return Line(puzzle.exercise.board().masked(), parse_line(puzzle.answer))


def trick_in(puzzle: Puzzle) -> Trick:
    return trick_of(needed_line(answer_of(puzzle)), puzzle.goal.trap)


def moves_a_card_twice(line: Line) -> bool:
    return len(line.cards()) < sum(card_of(move) is not None for move in line.moves)
