"""What the coach and the review answer. Odds and their changes are shares of 1."""

from enum import Enum, auto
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


class Damage(Enum):
    TOOK_PLACE = auto()  # the only one that `card` had
    TOOK_HIDDEN_PLACE = auto()  # likewise, while `card` was not in sight
    SENT_PLACE_UP = auto()  # to a foundation, the only card that `card` could go on
    FILLED_COLUMN = auto()  # the only empty one, while other kings were still to come
    COVERED = auto()  # `card`, which was to go to its foundation
    BURIED = auto()  # `card` on its foundation, when it was to come back down
    PUT_OUT_OF_REACH = auto()  # `card`, in the stock or the waste
    SHIFTED_STOCK = auto()  # so that other cards come up


class Harm(NamedTuple):
    damage: Damage
    card: Card | None = None


class Mistake(NamedTuple):
    move: int  # counted from 1
    played: Move
    better: Move
    cost: float  # the fall in the analysis's odds
    reason: Reason  # for the better move
    harm: Harm | None = None
    was_early: bool = False  # the better move could still be made after it


class Doubt(NamedTuple):
    """A move that surely cost something, but not surely enough for a mistake."""

    move: int
    harm: Harm


class Luck(NamedTuple):
    move: int  # the turn or draw that showed new cards, counted from 1
    change: float  # in the analysis's odds


class Analysis(NamedTuple):
    odds: tuple[float | None, ...] = ()  # at the deal and after each move, as far as is known
    verdict: Verdict | None = None  # the deal's
    lost_at: int | None = None  # the move that is proven to have made a winnable game lost
    winnable_until: int | None = None  # the most moves after which it is proven winnable
    line: tuple[Move, ...] = ()  # a win from there, unless the game itself was won
    mistakes: tuple[Mistake, ...] = ()  # in the order of the game
    luck: tuple[Luck, ...] = ()  # likewise
    doubts: tuple[Doubt, ...] = ()
    losing_harm: Harm | None = None  # what the move `lost_at` did to `line`
    ends_stuck: bool = False  # with no move that gets any further
    is_complete: bool = False

    def is_lost_after(self, moves: int) -> bool:
        """Whether that is proven."""
        is_past_loss = self.lost_at is not None and moves >= self.lost_at
        return is_past_loss or self.verdict is Verdict.UNWINNABLE
