"""A session is one attempt at a deal: its history, move count, clock and outcome."""

import time
from collections.abc import Callable, Sequence
from enum import StrEnum
from itertools import accumulate
from typing import NamedTuple

from kapall_qt.game.automatic import (
    Automation,
    BroughtDown,
    automatic_steps,
    brought_down_after,
    finishes_itself,
)
from kapall_qt.game.board import Board, Unknown, shown_by
from kapall_qt.game.cards import Card
from kapall_qt.game.deal import Deal, lay_out
from kapall_qt.game.moves import Draw, IllegalMoveError, Move, apply, apply_all
from kapall_qt.game.position import Position, Rules
from kapall_qt.game.scoring import Scoring, score, standard_points
from kapall_qt.game.seen import Seen, seen_of

TICK_SECONDS = 1.0
SLEEP_SECONDS = 3.0

TimeSource = Callable[[], float]


class Clock:
    """The clock has a monotonic source, and must be read every tick while it runs.

    Some platforms' monotonic time goes on while the computer sleeps, so a long gap
    between two readings is taken for sleep and left out.
    """

    def __init__(self, source: TimeSource = time.monotonic, milliseconds: int = 0) -> None:
        self._source = source
        self._seconds = milliseconds / 1000
        self._read_at: float | None = None

    @property
    def running(self) -> bool:
        return self._read_at is not None

    def set_running(self, running: bool) -> None:
        self._catch_up()
        self._read_at = self._source() if running else None

    def milliseconds(self) -> int:
        self._catch_up()
        return round(self._seconds * 1000)

    def _catch_up(self) -> None:
        if self._read_at is not None:
            now = self._source()
            if now - self._read_at < SLEEP_SECONDS:
                self._seconds += now - self._read_at
            self._read_at = now


class DealKind(StrEnum):
    RANDOM = "random"
    WINNABLE = "winnable"
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class Game(NamedTuple):
    """A deal, its rules and a line of moves are all that a game file holds.

    In a board, each unknown card that the line shows is the card that it proved to be.
    """

    deal: Deal
    rules: Rules = Rules()
    line: tuple[Move, ...] = ()

    def position(self) -> Position:
        return apply_all(lay_out(self.deal, self.rules), self.line)

    def positions(self) -> list[Position]:
        """Return the position at the deal and after each move."""
        return list(accumulate(self.line, apply, initial=lay_out(self.deal, self.rules)))

    def boards(self) -> list[Board]:
        """Return each of the positions with the cards that are unknown in it."""
        boards = [Board(lay_out(self.deal, self.rules), _unknown_in(self.deal))]
        for move in self.line:
            boards.append(_board_after(boards[-1], move))
        return boards

    def seens(self) -> list[Seen]:
        """Return what is seen at the start and after each move."""
        # A line has no undo, so it shows no other card of the stock without drawing it.
        given = given_in_stock(self.deal)
        return [seen_of(position, given, unknown) for position, unknown in self.boards()]

    @property
    def unknown(self) -> Unknown:
        """Return the cards that are still unknown at the end."""
        return _unknown_in(self.deal) and self.boards()[-1].unknown

    def named_cards(self) -> tuple[Card, ...]:
        """Return the unknown cards that the line shows, in its order."""
        pairs = zip(self.boards(), self.line, strict=False)
        return tuple(card for board, move in pairs for card in board.to_name(move))

    def is_decided(self) -> bool:
        """Whether it is won, or has only the automatic finish left."""
        return finishes_itself(self.position())


class Setup(NamedTuple):
    """A setup is what stays fixed for a whole attempt."""

    deal: Deal
    rules: Rules = Rules()
    scoring: Scoring = Scoring.NONE
    opening: tuple[Move, ...] = ()  # moves already made in the file that it came from
    daily: str | None = None  # the ISO date whose daily deal this is
    kind: DealKind | None = None  # what the dealer was asked for; None if it was not asked
    is_named: bool = False  # the player typed the deal, or opened its file

    @property
    def known_kind(self) -> DealKind:
        """Return the kind of deal that the player was told. No kind holds with limited passes."""
        kind = DealKind.WINNABLE if self.daily else self.kind
        return kind if kind and self.rules.passes is None else DealKind.RANDOM


class ActionKind(StrEnum):
    PLAY = "play"
    UNDO = "undo"
    REDO = "redo"


class Action(NamedTuple):
    """Automatic steps are written out, so an action replays alike under any settings."""

    kind: ActionKind
    moves: tuple[Move, ...] = ()
    named: tuple[Card, ...] = ()  # the unknown cards that its first move shows
    is_hinted: bool = False  # The player had been given advice in the position.


class Step(NamedTuple):
    """A step is a move and the state after it."""

    move: Move
    position: Position
    unknown: Unknown
    points: int
    brought_down: BroughtDown


class Session:
    def __init__(self, setup: Setup, clock: Clock | None = None) -> None:
        self.setup = setup
        self.clock = clock or Clock()
        self.count = 0
        self.assisted = False
        self.journal: list[Action] = []
        self.start = lay_out(setup.deal, setup.rules)
        self.seen_in_stock = given_in_stock(setup.deal)
        self._done: list[tuple[Step, ...]] = []  # one entry for each action that stands
        self._undone: list[tuple[Step, ...]] = []
        for move in setup.opening:
            self._push(self._steps([move]))

    @property
    def position(self) -> Position:
        return self._done[-1][-1].position if self._done else self.start

    @property
    def unknown(self) -> Unknown:
        return self._done[-1][-1].unknown if self._done else _unknown_in(self.setup.deal)

    @property
    def board(self) -> Board:
        return Board(self.position, self.unknown)

    @property
    def seen(self) -> Seen:
        return seen_of(self.position, self.seen_in_stock, self.unknown)

    @property
    def brought_down(self) -> BroughtDown:
        return self._done[-1][-1].brought_down if self._done else frozenset()

    @property
    def score(self) -> int | None:
        seconds = self.clock.milliseconds() // 1000
        return score(self.setup.scoring, self._points, self.position, seconds)

    def while_it_pays(self, moves: Sequence[Move]) -> tuple[Move, ...]:
        """Return the shortest beginning of `moves` that leaves the score highest."""
        states = [(self._points, self.position)]
        states += [(step.points, step.position) for step in self._steps(moves)]
        scores = [score(self.setup.scoring, *state, seconds=0) or 0 for state in states]
        return tuple(moves[: scores.index(max(scores))])

    @property
    def is_played(self) -> bool:
        """Whether the player has made a move. A file's moves are not the player's."""
        return bool(self.journal)

    @property
    def is_over(self) -> bool:
        return self.position.is_won

    @property
    def may_set_best(self) -> bool:
        return not self.assisted and not self.setup.opening and isinstance(self.setup.deal, int)

    @property
    def can_undo(self) -> bool:
        return bool(self._done) and not self.is_over

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    @property
    def stock_is_known(self) -> bool:
        return (self.seen_in_stock - self.unknown).issuperset(self.position.stock)

    def steps(self) -> list[Step]:
        return [step for action in self._done for step in action]

    def last_moves(self, count: int) -> list[Move]:
        return [step.move for action in self._done[-count:] for step in action][-count:]

    def standing_actions(self) -> list[tuple[Move, ...]]:
        """Return the line, grouped as undo would take it back."""
        return [tuple(step.move for step in action) for action in self._done]

    def as_game(self) -> Game:
        deal, line = self.setup.deal, tuple(step.move for step in self.steps())
        if isinstance(deal, Board):
            deal = deal._replace(position=self.start)
        return Game(deal, self.setup.rules, line)

    def play(
        self,
        moves: Sequence[Move],
        automation: Automation,
        named: Sequence[Card] = (),
        *,
        is_hinted: bool = False,
    ) -> tuple[Step, ...]:
        """Make `moves` and whatever follows by itself, as one action.

        Only the first move may show unknown cards, which are then the `named` ones.
        """
        action = Action(ActionKind.PLAY, tuple(moves), tuple(named), is_hinted)
        last = self._steps(moves, self.board.exchange_for(moves[0], named))[-1]
        if last.unknown:  # A turn may need an answer.
            automation = automation._replace(turn=False)
        automatic = automatic_steps(last.position, automation, last.brought_down)
        return self.perform(action._replace(moves=(*moves, *automatic)))

    def undo(self) -> tuple[Step, ...]:
        return self.perform(Action(ActionKind.UNDO))

    def redo(self) -> tuple[Step, ...]:
        return self.perform(Action(ActionKind.REDO))

    def perform(self, action: Action) -> tuple[Step, ...]:
        """Return the steps made or taken back. A refused action changes nothing."""
        if action.kind is ActionKind.PLAY and action.moves:
            exchange = self.board.exchange_for(action.moves[0], action.named)
            steps = self._steps(action.moves, exchange)
            self._undone.clear()
            self._rename(exchange)
            self._push(steps)
        elif action.kind is ActionKind.UNDO and self.can_undo:
            steps = self._done.pop()
            self._undone.append(steps)
            self.count += 1
        elif action.kind is ActionKind.REDO and self.can_redo:
            steps = self._undone.pop()
            self._done.append(steps)
            self.count += 1
        else:
            raise IllegalMoveError(action.kind)
        self.journal.append(action)
        return steps

    @property
    def _points(self) -> int:
        return self._done[-1][-1].points if self._done else 0

    def _rename(self, exchange: dict[Card, Card]) -> None:
        """The exchange goes back to the start, so that no undo moves a card that lies face down."""

        def renamed(step: Step) -> Step:
            return step._replace(position=Board(step.position).renamed(exchange).position)

        if exchange:
            self.start = Board(self.start).renamed(exchange).position
            self._done = [tuple(map(renamed, steps)) for steps in self._done]

    def _steps(
        self, moves: Sequence[Move], exchange: dict[Card, Card] | None = None
    ) -> tuple[Step, ...]:
        board = self.board.renamed(exchange) if exchange else self.board
        points, brought_down = self._points, self.brought_down
        steps = []
        for move in moves:
            before, board = board.position, _board_after(board, move)
            points = standard_points(points, before, move)
            brought_down = brought_down_after(brought_down, before, move)
            steps.append(Step(move, *board, points, brought_down))
        return tuple(steps)

    def _push(self, steps: tuple[Step, ...]) -> None:
        self._done.append(steps)
        self.count += len(steps)
        for step in steps:
            if isinstance(step.move, Draw):
                self.seen_in_stock.update(step.position.waste[-self.setup.rules.draw :])


def given_in_stock(deal: Deal) -> set[Card]:
    """A stock card that a board names counts as seen."""
    return set(deal.position.stock) - deal.unknown if isinstance(deal, Board) else set()


def _unknown_in(deal: Deal) -> Unknown:
    return deal.unknown if isinstance(deal, Board) else frozenset()


def _board_after(board: Board, move: Move) -> Board:
    position, unknown = board
    return Board(apply(position, move), unknown and unknown.difference(shown_by(position, move)))
