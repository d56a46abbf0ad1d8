"""A player who takes whatever move comes to hand, for games worth reviewing."""

import random

from kapall_qt.game.deal import lay_out
from kapall_qt.game.moves import DRAW, WASTE, ToColumn, Turn, apply, legal_moves, source_of
from kapall_qt.game.position import Rules
from kapall_qt.game.session import Game

IDLE_DRAWS = 10


def careless_game(deal, draw):
    chance, position, line = random.Random(deal), lay_out(deal, Rules(draw)), []
    while not position.is_won and line[-IDLE_DRAWS:] != [DRAW] * IDLE_DRAWS:
        moves = [move for move in legal_moves(position) if _gets_on(position, move)]
        turns = [move for move in moves if isinstance(move, Turn)]
        if not moves and not (position.stock or position.waste):
            break
        line.append(chance.choice(turns or moves or [DRAW]))
        position = apply(position, line[-1])
    return Game(deal, Rules(draw), tuple(line))


def _gets_on(position, move):
    if isinstance(move, ToColumn):
        uncovers = any(down and up[:1] == (move.card,) for down, up in position.columns)
        return uncovers or source_of(position, move.card) == WASTE
    return move != DRAW
