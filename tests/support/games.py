"""Games and positions that tests share."""

from functools import cache
from pathlib import Path

from kapall_qt.formats.gamefile import load_game
from kapall_qt.game.automatic import finishes_itself
from kapall_qt.game.cards import CARDS_BY_NAME, DECK
from kapall_qt.game.deal import lay_out
from kapall_qt.game.moves import apply
from kapall_qt.game.position import DRAW_COUNTS, PASS_LIMITS, Column, Position, Rules

DATA = Path(__file__).parent.parent / "data"
ALL_RULES = [Rules(draw, passes) for draw in DRAW_COUNTS for passes in PASS_LIMITS]
KING_TO_ACE = "KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS"


class FakeTime:
    def __init__(self):
        self.seconds = 1000.0

    def __call__(self):
        return self.seconds


def card(name):
    return CARDS_BY_NAME[name]


def cards(names):
    return tuple(map(card, names.split()))


@cache
def won_game(draw=1):
    return load_game(DATA / f"won-draw-{draw}.kapall")


def winning_moves(draw=1):
    """What the player does to win deal 1, up to where the game finishes by itself."""
    game = won_game(draw)
    position, moves = lay_out(game.deal, game.rules), []
    while not finishes_itself(position):
        moves.append(game.line[len(moves)])
        position = apply(position, moves[-1])
    return moves


def position_of(*columns, waste="", stock=None, foundations=(0, 0, 0, 0), draw=1, passes=None):
    """A column is "down cards/up cards". Without a stock, it is all the cards left over."""
    parts = [column.rpartition("/") for column in (*columns, *[""] * (7 - len(columns)))]
    tableau = tuple(Column(cards(down), cards(up)) for down, _, up in parts)
    used = {*cards(waste), *(each for down, up in tableau for each in down + up)}
    rest = tuple(c for c in DECK if c not in used and c.rank > foundations[c.suit])
    drawn_from = rest if stock is None else cards(stock)
    return Position(Rules(draw, passes), drawn_from, cards(waste), foundations, tableau)


def tallest_column():
    return position_of("KD", "QC", "", "", "", "", f"2C 3C 4C 5C 6C 7C/{KING_TO_ACE}")


# Deal 1, as PySolFC writes it.
BOARD = """Talon: 4H AC 4D 7S 3S TD 4S TH 8H 2C JH 7D 6D 8S 8D QS 6C 3D 8C TC 6S 9C 2H 6H
QH
<7H> TS
<5D> <9S> 5C
<JC> <KC> <KH> 4C
<9H> <KD> <QC> <KS> 3C
<2D> <5H> <AD> <2S> <QD> AH
<JD> <7C> <5S> <3H> <9D> <JS> AS
"""


STUCK = position_of("AS AH AC AD 2S 2H 2C 2D/5S", "3S 3H 3C 3D 4S 4H 4C 4D/5C", stock="9C", draw=1)
