"""Real cards on a table that Kapall cannot see."""

from kapall_qt.game.board import Board, shown_by
from kapall_qt.game.deal import lay_out
from kapall_qt.game.moves import apply
from kapall_qt.game.seen import seen_of
from kapall_qt.game.session import Game


class RealCards:
    def __init__(self, deal, rules):
        self.position = lay_out(deal, rules)

    def as_typed(self):
        """Return the game that a player would set up from these cards."""
        return Game(Board.of(seen_of(self.position, set()).position), self.position.rules)

    def make(self, move):
        """Return the cards that the move shows."""
        shown, self.position = shown_by(self.position, move), apply(self.position, move)
        return shown
