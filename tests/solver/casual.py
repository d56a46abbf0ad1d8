"""A casual player, who plays whatever can be played and so makes mistakes."""

import random
from itertools import accumulate

from kapall_qt.game.cards import KING
from kapall_qt.game.deal import lay_out
from kapall_qt.game.moves import DRAW, ToFoundation, Turn, apply, is_legal, legal_moves
from kapall_qt.game.session import Game


def casual_game(deal, rules):
    return Game(deal, rules, casual_line(lay_out(deal, rules), deal))


def casual_positions(deal, rules):
    """At the deal and after each move."""
    return list(accumulate(casual_game(deal, rules).line, apply, initial=lay_out(deal, rules)))


def casual_line(position, seed):
    """It ends in a win, or after a whole pass through the stock with nothing played."""
    rng = random.Random(seed)
    line, idle_draws = [], 0
    while True:
        moves = [move for move in legal_moves(position) if _makes_progress(position, move)]
        if moves:
            turns = [move for move in moves if isinstance(move, Turn)]
            move, idle_draws = rng.choice(turns or moves), 0
        elif is_legal(position, DRAW) and idle_draws < 2 + 48 // position.rules.draw**2:
            move, idle_draws = DRAW, idle_draws + 1
        else:
            return tuple(line)
        line.append(move)
        position = apply(position, move)


def _makes_progress(position, move):
    if move == DRAW:
        return False
    if isinstance(move, Turn | ToFoundation) or move.card in position.waste:
        return True
    return any(
        up[:1] == (move.card,) and (down or move.card.rank != KING) for down, up in position.columns
    )
