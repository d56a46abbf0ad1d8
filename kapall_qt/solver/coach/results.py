"""What the coach and the review answer. Odds and their changes are shares of 1."""

from typing import NamedTuple

from kapall_qt.game.cards import Card
from kapall_qt.game.moves import Move
from kapall_qt.solver.advice import Reason
from kapall_qt.solver.verdict import Verdict


class Suggestion(NamedTuple):
    move: Move
    reason: Reason
    odds: float | None  # of winning after this move, before any card that it shows is seen


class Hints(NamedTuple):
    odds: float | None  # None under rules for which their error is not known
    suggestions: tuple[Suggestion, ...]  # best first; empty when nothing useful is left


class Mistake(NamedTuple):
    move: int  # counted from 1
    played: Move
    better: Move
    cost: float  # the fall in the analysis's odds
    reason: Reason  # for the better move


class Luck(NamedTuple):
    move: int  # the turn or draw that showed the card, counted from 1
    card: Card
    change: float  # in the analysis's odds


class Analysis(NamedTuple):
    odds: tuple[float | None, ...] = ()  # at the deal and after each move, as far as is known
    verdict: Verdict | None = None  # the deal's
    lost_at: int | None = None  # the move that is proven to have made a winnable game lost
    winnable_until: int | None = None  # the most moves after which it is proven winnable
    line: tuple[Move, ...] = ()  # a win from there, unless the game itself was won
    mistakes: tuple[Mistake, ...] = ()  # in the order of the game
    luck: tuple[Luck, ...] = ()  # likewise
    is_complete: bool = False
