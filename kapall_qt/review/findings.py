"""What a review finds in a game. Odds and their changes are shares of 1."""

from enum import Enum, auto
from heapq import nlargest
from typing import NamedTuple

from kapall_qt.coach.reasons import Reason
from kapall_qt.formats.notation import whole_percent
from kapall_qt.game.board import Board, Unknown, cards_left_over
from kapall_qt.game.moves import Move
from kapall_qt.game.position import Position
from kapall_qt.game.seen import seen_of
from kapall_qt.game.session import Game, given_in_stock
from kapall_qt.review.habits import Habit
from kapall_qt.review.harm import Harm, MustComeBack
from kapall_qt.review.judgement import Judgement
from kapall_qt.review.wasted import Detour, MoveCount
from kapall_qt.solver.verdict import Verdict

MOST_UNDO_MOMENTS = 3


class Mistake(NamedTuple):
    """A costly move of the game's line, explained."""

    move: int  # counted from 1
    played: Move | None  # None for giving up, which has the number after the last move
    line: tuple[Move, ...]  # the better plan
    cost: float
    reasons: tuple[Reason, ...] = ()  # for the better plan
    harm: Harm | None = None
    habit: Habit = Habit.OTHER
    is_clear: bool = True  # or else only doubtful

    @property
    def better(self) -> Move:
        return self.line[0]

    @property
    def lowers_odds(self) -> bool:
        """A card that can be fetched back is charged, but leaves the coach's odds as they were."""
        return self.is_clear or not isinstance(self.harm, MustComeBack)


class TakenBack(NamedTuple):
    """A costly decision that was undone."""

    move: int  # of the line: the one that was made instead, or else the last
    position: Position  # in which it was made
    mistake: Mistake


class Luck(NamedTuple):
    move: int  # the turn or draw that showed new cards, counted from 1
    change: float  # in the analysis's odds


class Analysis(NamedTuple):
    """An analysis rests only on cards that the player had seen."""

    odds: tuple[float, ...] = ()  # at the deal and after each move, as far as is known
    mistakes: tuple[Mistake, ...] = ()  # in the order of the game
    luck: tuple[Luck, ...] = ()  # likewise
    taken_back: tuple[TakenBack, ...] = ()
    judgement: Judgement | None = None
    ends_stuck: bool = False  # with no move that gets any further
    is_complete: bool = False


class Hindsight(NamedTuple):
    """Hindsight is what the hidden cards say of a game."""

    verdict: Verdict | None = None  # the deal's
    lost_at: int | None = None  # the move that is proven to have made a winnable game lost
    winnable_until: int | None = None  # the most moves after which it is proven winnable
    line: tuple[Move, ...] = ()  # a win from there, unless the game itself was won
    was_coachs: bool = False  # The coach would have made the move `lost_at` too.


class KeyMoment(Enum):
    MISTAKE = auto()
    DOUBTFUL = auto()
    TAKEN_BACK = auto()
    MOVES_LOST = auto()  # by a detour, or by undoing
    GOOD_LUCK = auto()
    BAD_LUCK = auto()


class ReviewedGame:
    """A game with what has been found in it so far. Moves count from 1, and 0 is the deal.

    Only `solution` reads the hindsight, so that the hidden cards' account stays apart.
    """

    def __init__(self, game: Game, solution_from: int | None = None) -> None:
        self.game = game
        self.solution_from = solution_from  # The moves after this one are the solver's.
        self.boards = game.boards()
        self.positions = [board.position for board in self.boards]
        self.analysis, self.hindsight = Analysis(), Hindsight()
        self.move_count: MoveCount | None = None
        self.undo_costs: dict[int, int] = {}  # of a won game, by the move that came next
        self.answered: set[int] = set()  # the mistakes whose better move may be told

    @property
    def length(self) -> int:
        return len(self.game.line)

    @property
    def last(self) -> int:
        """Return the last number that can show. Giving up comes after the last move."""
        return self.length + bool(self.mistake(self.length + 1))

    @property
    def is_won(self) -> bool:
        return self.positions[-1].is_won

    @property
    def accuracy(self) -> float | None:
        return self.analysis.judgement.accuracy if self.analysis.judgement else None

    @property
    def unknown(self) -> Unknown:
        return self.boards[-1].unknown

    def move(self, number: int) -> Move:
        return self.game.line[number - 1]

    def odds(self, number: int) -> float | None:
        odds = self.analysis.odds
        return odds[number] if number < len(odds) else None

    def points(self, number: int) -> int:
        """Return what the move did to the odds, as the difference of the two figures shown."""
        if mistake := self.mistake(number):
            return -whole_percent(mistake.cost)
        before, after = self.odds(number - 1), self.odds(number)
        if before is None or after is None:
            return 0
        return whole_percent(after) - whole_percent(before)

    def mistake(self, number: int) -> Mistake | None:
        return next((each for each in self.analysis.mistakes if each.move == number), None)

    def worst_mistake(self) -> Mistake | None:
        """Return the costliest of the clear ones."""
        clear = (each for each in self.analysis.mistakes if each.is_clear)
        return max(clear, key=lambda each: each.cost, default=None)

    def is_question(self, number: int) -> bool:
        """Whether the player is still to find a better move. A doubtful one is told at once."""
        mistake = self.mistake(number)
        return mistake is not None and mistake.is_clear and number not in self.answered

    def luck(self, number: int) -> Luck | None:
        return next((each for each in self.analysis.luck if each.move == number), None)

    def taken_back(self, number: int) -> list[TakenBack]:
        return [each for each in self.analysis.taken_back if each.move == number]

    @property
    def coach_moves(self) -> int | None:
        return self.move_count.coach_moves if self.move_count else None

    @property
    def detours(self) -> tuple[Detour, ...]:
        return self.move_count.detours if self.move_count else ()

    def detour(self, number: int) -> Detour | None:
        return next((each for each in self.detours if each.move == number), None)

    def moves_lost(self, number: int) -> int:
        detour = self.detour(number)
        return (detour.saving if detour else 0) + self.undo_costs.get(number, 0)

    def is_solvers(self, number: int) -> bool:
        return self.solution_from is not None and number > self.solution_from

    def shown_after(self, number: int) -> int:
        """Return the moves made at `number`. A mistake or a detour shows before it is made."""
        return number - 1 if self.mistake(number) or self.detour(number) else number

    def position_at(self, number: int) -> Position:
        return self.positions[self.shown_after(number)]

    def as_seen(self, moves: int) -> Board:
        """Return the position after so many moves, with every unseen card as unknown."""
        position, unknown = self.boards[moves]
        seen = seen_of(position, given_in_stock(self.game.deal), unknown)
        return Board(position, frozenset(cards_left_over(seen.position)))

    def key_moments(self) -> dict[int, KeyMoment]:
        """Return the moments by their moves, in the order of the game."""
        found = {
            each.move: KeyMoment.GOOD_LUCK if each.change > 0 else KeyMoment.BAD_LUCK
            for each in self.analysis.luck
        }
        undone = nlargest(MOST_UNDO_MOMENTS, self.undo_costs, key=self.undo_costs.__getitem__)
        found |= dict.fromkeys(undone, KeyMoment.MOVES_LOST)
        found |= {each.move: KeyMoment.TAKEN_BACK for each in self.analysis.taken_back}
        found |= {each.move: KeyMoment.MOVES_LOST for each in self.detours}
        for each in self.analysis.mistakes:
            found[each.move] = KeyMoment.MISTAKE if each.is_clear else KeyMoment.DOUBTFUL
        return dict(sorted(found.items()))

    def solution(self) -> "ReviewedGame | None":
        """Return the game as far as it could be won, and the solver's win from there."""
        kept, line = self.hindsight.winnable_until, self.hindsight.line
        if kept is None or not line:
            return None
        solved = ReviewedGame(self.game._replace(line=self.game.line[:kept] + line), kept)
        solved.analysis = Analysis(self.analysis.odds[: kept + 1], is_complete=True)
        return solved
