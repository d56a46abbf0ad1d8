"""What a review finds in a game. Odds and their changes are shares of 1."""

from enum import Enum, auto
from typing import NamedTuple

from kapall_qt.coach.advice import Reason
from kapall_qt.formats.notation import whole_percent
from kapall_qt.game.cards import Card
from kapall_qt.game.moves import Move
from kapall_qt.game.position import Position
from kapall_qt.game.session import Game
from kapall_qt.solver.verdict import Verdict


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
    line: tuple[Move, ...] = ()  # the plan that `better` begins


class Doubt(NamedTuple):
    """The move surely cost something, but not surely enough for a mistake."""

    move: int
    harm: Harm


class Luck(NamedTuple):
    move: int  # the turn or draw that showed new cards, counted from 1
    change: float  # in the analysis's odds


class Analysis(NamedTuple):
    """All of this rests only on cards that the player had seen."""

    odds: tuple[float | None, ...] = ()  # at the deal and after each move, as far as is known
    mistakes: tuple[Mistake, ...] = ()  # in the order of the game
    luck: tuple[Luck, ...] = ()  # likewise
    doubts: tuple[Doubt, ...] = ()
    ends_stuck: bool = False  # with no move that gets any further
    is_complete: bool = False


class Hindsight(NamedTuple):
    """This is what the hidden cards say of a game."""

    verdict: Verdict | None = None  # the deal's
    lost_at: int | None = None  # the move that is proven to have made a winnable game lost
    winnable_until: int | None = None  # the most moves after which it is proven winnable
    line: tuple[Move, ...] = ()  # a win from there, unless the game itself was won
    harm: Harm | None = None  # what the move `lost_at` did to `line`

    def is_lost_after(self, moves: int) -> bool:
        """Whether the game is proven lost after that many moves."""
        is_past_loss = self.lost_at is not None and moves >= self.lost_at
        return is_past_loss or self.verdict is Verdict.UNWINNABLE


class KeyMoment(Enum):
    MISTAKE = auto()
    LOSING_MOVE = auto()  # proven so, but not held against the player
    GOOD_LUCK = auto()
    BAD_LUCK = auto()


class ReviewedGame:
    """A game with what has been found in it so far. Moves count from 1, and 0 is the deal."""

    def __init__(self, game: Game, solution_from: int | None = None) -> None:
        self.game = game
        self.solution_from = solution_from  # The moves after this one are the solver's.
        self.positions = game.positions()
        self.analysis, self.hindsight = Analysis(), Hindsight()

    @property
    def length(self) -> int:
        return len(self.game.line)

    @property
    def is_won(self) -> bool:
        return self.positions[-1].is_won

    def move(self, number: int) -> Move:
        return self.game.line[number - 1]

    def odds(self, number: int) -> float | None:
        odds = self.analysis.odds
        return odds[number] if number < len(odds) else None

    def points(self, number: int) -> int:
        """Return what the move did to the odds, as the difference of the two figures shown."""
        before, after = self.odds(number - 1), self.odds(number)
        if before is None or after is None:
            return 0
        return whole_percent(after) - whole_percent(before)

    def mistake(self, number: int) -> Mistake | None:
        return next((each for each in self.analysis.mistakes if each.move == number), None)

    def worst_mistake(self) -> Mistake | None:
        """Return the one that lost the game, else the costliest while it could still be won."""
        last = self.hindsight.lost_at or self.length
        in_time = (each for each in self.analysis.mistakes if each.move <= last)
        losing = self.mistake(last) if self.hindsight.lost_at else None
        return losing or max(in_time, key=lambda each: each.cost, default=None)

    def all_luck(self) -> list[Luck]:
        """In a game that is known to be lost no card is lucky, and only a bad one shows why."""
        shows_why = not self.mistake(self.hindsight.lost_at or 0)
        return [
            luck
            for luck in self.analysis.luck
            if not self.hindsight.is_lost_after(luck.move) or (luck.change < 0 and shows_why)
        ]

    def luck(self, number: int) -> Luck | None:
        return next((each for each in self.all_luck() if each.move == number), None)

    def doubt(self, number: int) -> Doubt | None:
        return next((each for each in self.analysis.doubts if each.move == number), None)

    def is_solvers(self, number: int) -> bool:
        return self.solution_from is not None and number > self.solution_from

    def shown_after(self, number: int) -> int:
        """Return the moves made on the table at `number`. A bad move shows before it is made."""
        return number - 1 if self.mistake(number) or number == self.hindsight.lost_at else number

    def position_at(self, number: int) -> Position:
        return self.positions[self.shown_after(number)]

    def key_moments(self) -> dict[int, KeyMoment]:
        """They come in the order of the game."""
        found = {
            each.move: KeyMoment.GOOD_LUCK if each.change > 0 else KeyMoment.BAD_LUCK
            for each in self.all_luck()
        }
        if self.hindsight.lost_at:
            found[self.hindsight.lost_at] = KeyMoment.LOSING_MOVE
        found |= {each.move: KeyMoment.MISTAKE for each in self.analysis.mistakes}
        return dict(sorted(found.items()))

    def solution(self) -> "ReviewedGame | None":
        """Return the game as far as it could be won, and the solver's win from there."""
        kept, line = self.hindsight.winnable_until, self.hindsight.line
        if kept is None or not line:
            return None
        solved = ReviewedGame(self.game._replace(line=self.game.line[:kept] + line), kept)
        solved.analysis = Analysis(self.analysis.odds[: kept + 1], is_complete=True)
        return solved
