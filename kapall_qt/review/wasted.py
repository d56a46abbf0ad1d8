"""Where a game's moves went: stretches of it that a shorter line could have replaced.

The search follows the game's own card moves in their order, and draws only to reach the next. On
the way it may take a card in passing, or leave out a move of a card that is moved again. It does so
only while every card that it has moved had been seen where it left the game. A line counts once it
is back in the game's position. So a saving rests on the rules alone, and a game's savings add up.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from itertools import accumulate, chain, takewhile
from typing import NamedTuple

from kapall_qt.game.automatic import is_due
from kapall_qt.game.board import Board, shown_by
from kapall_qt.game.cards import Card
from kapall_qt.game.deal import lay_out
from kapall_qt.game.moves import DRAW, Draw, Move, ToColumn, ToFoundation, apply, card_of, is_legal
from kapall_qt.game.position import Position
from kapall_qt.game.seen import Seen
from kapall_qt.game.session import ActionKind, Game, Session, given_in_stock
from kapall_qt.solver.line_builder import places

MOST_DETOURS = 5
LEAST_SAVING = 2  # moves
LONGEST_DETOUR = 70  # moves, which is room for two rounds of the stock
BEAM_WIDTH = 64


class DetourCause(Enum):
    PASSED_CARD = auto()  # The waste's top card could be played, and was drawn past.
    MOVED_AGAIN = auto()  # The first card played was moved more often than it needed.
    IDLE_DRAWS = auto()  # The same card moves needed fewer draws.
    OTHER = auto()


class Detour(NamedTuple):
    """From `position`, the moves `played` lead where the fewer in `line` do."""

    move: int  # the number of the first of those played, counted from 1
    position: Position
    played: tuple[Move, ...]
    line: tuple[Move, ...]
    seen_part: tuple[Move, ...]  # of `line`, whose later card moves are the game's own, in order
    was_coachs: bool = False  # The coach would have begun the detour too.

    @property
    def last_move(self) -> int:
        return self.move + len(self.played) - 1

    @property
    def better(self) -> Move:
        return self.line[0]

    @property
    def saving(self) -> int:
        return len(self.played) - len(self.line)

    @property
    def cause(self) -> DetourCause:
        played, line, top = _cards_moved(self.played), _cards_moved(self.line), self._taken_card
        if top and DRAW in self.played[: self.moves_of(top)[0] - self.move]:
            return DetourCause.PASSED_CARD
        if _cards_moved(self.played[:1]) and played.count(played[0]) > line.count(played[0]):
            return DetourCause.MOVED_AGAIN
        is_alike = [m for m in self.played if m != DRAW] == [m for m in self.line if m != DRAW]
        return DetourCause.IDLE_DRAWS if is_alike else DetourCause.OTHER

    @property
    def card(self) -> Card | None:
        """Return the card that was passed, or moved again."""
        if self.cause is DetourCause.MOVED_AGAIN:
            return _cards_moved(self.played)[0]
        return self._taken_card if self.cause is DetourCause.PASSED_CARD else None

    def moves_of(self, card: Card) -> list[int]:
        """Return the numbers of the moves played that moved `card`."""
        numbered = enumerate(self.played, self.move)
        return [number for number, move in numbered if card in _cards_moved([move])]

    @property
    def _taken_card(self) -> Card | None:
        return next((c for c in _cards_moved([self.better]) if c in self.position.waste), None)


class MoveCount(NamedTuple):
    coach_moves: int | None  # in the coach's own win of the deal, if it wins
    detours: tuple[Detour, ...]  # of a won game


def count_moves(game: Game) -> MoveCount:
    from kapall_qt.coach.plans import best_plan, follow  # The window must not load the engine.

    line, is_won = follow(lay_out(game.deal, game.rules), given_in_stock(game.deal), game.unknown)
    seens = game.seens()
    detours = tuple(
        each._replace(was_coachs=best_plan(seens[each.move - 1]).moves[:1] == each.played[:1])
        for each in (find_detours(game) if game.position().is_won else ())
    )
    return MoveCount(len(line) if is_won else None, detours)


def undo_costs(session: Session) -> dict[int, int]:
    """Return what undo and redo added to the count, by the number of the move that came next."""
    replay, costs = Session(session.setup), Counter[int]()
    length = place = len(session.setup.opening)
    for action in session.journal:
        steps = len(replay.perform(action))
        length += -steps if action.kind is ActionKind.UNDO else steps
        if action.kind is ActionKind.UNDO:
            place = length + 1
            costs[place] += 1 + steps + sum(costs.pop(at) for at in list(costs) if at > place)
        elif action.kind is ActionKind.REDO:
            costs[place] += 1 - steps
    return dict(costs)


def find_detours(game: Game) -> tuple[Detour, ...]:
    """Return the few that wasted most, in the order of the game. None overlaps another."""
    start = lay_out(game.deal, game.rules)
    hidden = {*start.stock, *(card for column in start.columns for card in column.down)}
    board = Board(start, frozenset(hidden - given_in_stock(game.deal)))
    found = [each for each in _Search(board, game.line).detours() if each.saving >= LEAST_SAVING]
    most = sorted(found, key=lambda each: -each.saving)[:MOST_DETOURS]
    return tuple(sorted(most, key=lambda each: each.move))


def wasted_by(seen: Seen, move: Move) -> Detour | None:
    """Return the detour that `move` begins if the coach's plan follows it, or None."""
    from kapall_qt.coach.plans import plan_beginning  # The window must not load the engine.

    return detour_of(seen, plan_beginning(seen, move).moves)


def detour_of(seen: Seen, line: Sequence[Move]) -> Detour | None:
    """Return the detour that begins with the first move of `line`, or None."""
    detours = _Search(Board.of(seen.position), line).detours()
    return detours[0] if detours and detours[0].move == 1 else None


class _Way(NamedTuple):
    """A way is the game as far as `start`, with its detours cut short, and then a line."""

    position: Position
    undrawn: int  # cards at the end of the stock that have not been seen
    length: int  # in moves from the deal
    start: int
    line: tuple[Move, ...] = ()
    detours: tuple[Detour, ...] = ()

    def after(self, move: Move) -> "_Way":
        position = apply(self.position, move)
        undrawn, line = min(self.undrawn, len(position.stock)), (*self.line, move)
        return _Way(position, undrawn, self.length + 1, self.start, line, self.detours)

    @property
    def state(self) -> tuple[object, ...]:
        _, stock, waste, _, columns, _ = self.position
        return stock, waste, columns, self.undrawn

    @property
    def rank(self) -> tuple[int, int]:
        """The least is best. A card left in the stock or the waste costs a draw and a move."""
        return self.length + 2 * (len(self.position.stock) + len(self.position.waste)), -self.start


class _Search:
    """A beam search that takes one step for each card move of the game. Indices count from 0."""

    def __init__(self, board: Board, line: Sequence[Move]) -> None:
        self._line = tuple(line)
        self._positions = list(accumulate(line, apply, initial=board.position))
        self._seen_from = dict.fromkeys(board.unknown, len(line) + 1)
        self._indices_of: dict[Card, list[int]] = {}
        for index, (position, move) in enumerate(zip(self._positions, line, strict=False)):
            for card in board.unknown.intersection(shown_by(position, move)):
                self._seen_from[card] = min(self._seen_from[card], index + 1)
            if moved := card_of(move):
                self._indices_of.setdefault(moved, []).append(index)

    def detours(self) -> tuple[Detour, ...]:
        best, others = self._way_from(0, 0, ()), list[_Way]()
        for index, move in enumerate(self._line):
            if isinstance(move, Draw):
                continue
            leaving = [
                self._way_from(start, best.length + start - best.start, best.detours)
                for start in range(best.start, index + 1)
            ]
            others = [way for way in (*others, *leaving) if index - way.start < LONGEST_DETOUR]
            arrived = list(self._follow(others, index))
            best = self._way_from(index + 1, leaving[-1].length + 1, best.detours)
            back = [way for way in arrived if _is_no_worse(way, best)]
            # A way that has only left moves out goes on, until it has a better move to show.
            back = [way for way in back if way.length >= best.length or self._has_own_move(way)]
            shortest = min(back, key=lambda way: way.rank, default=best)
            if shortest.length < best.length:
                detours = (*shortest.detours, self._detour(shortest, index + 1))
                best = best._replace(length=shortest.length, detours=detours)
            others = _beam(way for way in arrived if way not in back)
        return best.detours

    def _has_own_move(self, way: _Way) -> bool:
        return way.line != self._line[way.start : way.start + len(way.line)]

    def _detour(self, way: _Way, end: int) -> Detour:
        """A detour begins with the first move in which `way` and the game differ."""
        start, line = way.start, way.line
        while line[0] == self._line[start]:
            start, line = start + 1, line[1:]
        seen_part = takewhile(lambda move: self._are_seen(_cards_moved([move]), start), line)
        played = self._line[start:end]
        return Detour(start + 1, self._positions[start], played, line, tuple(seen_part))

    def _way_from(self, start: int, length: int, detours: tuple[Detour, ...]) -> _Way:
        position = self._positions[start]
        unseen = (at for at, card in enumerate(position.stock) if not self._are_seen([card], start))
        undrawn = len(position.stock) - next(unseen, len(position.stock))
        return _Way(position, undrawn, length, start, (), detours)

    def _are_seen(self, cards: Iterable[Card], index: int) -> bool:
        return all(self._seen_from.get(card, 0) <= index for card in cards)

    def _follow(self, ways: list[_Way], index: int) -> Iterator[_Way]:
        """Yield what becomes of `ways` once the game's move at `index` is made or left out."""
        card = card_of(self._line[index])
        yield from (way for way in ways if card and self._may_depart(way, card, index))
        earlier: set[tuple[object, ...]] = set()
        while ways:
            drawn = []
            for way in chain.from_iterable(self._takes(each, index) for each in ways):
                position = way.position
                if card not in position.stock and card not in position.waste[:-1]:
                    yield from self._make(way, index)
                elif is_legal(position, DRAW) and (state := (way.state, way.start)) not in earlier:
                    earlier.add(state)
                    drawn.append(way.after(DRAW))
            ways = _beam(drawn)

    def _may_depart(self, way: _Way, card: Card, index: int) -> bool:
        """Say whether `way` may treat `card` otherwise than the game, which moves it later."""
        later = range(index + 1, way.start + LONGEST_DETOUR)
        is_moved_later = any(at in later for at in self._indices_of.get(card, ()))
        return is_moved_later and self._are_seen((card, *_cards_moved(way.line)), way.start)

    def _takes(self, way: _Way, index: int) -> Iterator[_Way]:
        """Yield `way`, and the ways that take cards from the top of its waste before the game."""
        yield way
        for card in way.position.waste[-1:]:
            for move in _moves_of(way.position, card):
                if self._may_depart(way, card, index):
                    yield from self._takes(way.after(move), index)

    def _make(self, way: _Way, index: int) -> Iterator[_Way]:
        """Yield `way` with the game's move made, which puts its card on the same card."""
        move, position = self._line[index], way.position
        if isinstance(move, ToFoundation):
            if position.foundations[move.card.suit] >= move.card.rank:
                yield way
        elif isinstance(move, ToColumn):
            target = self._positions[index].columns[move.column].up[-1:]
            columns = (at for at, (_, up) in enumerate(position.columns) if set(target) & set(up))
            move = ToColumn(move.card, next(columns, move.column))
            if move.card in position.columns[move.column].up:
                yield way
        if is_legal(position, move):
            yield way.after(move)


def _cards_moved(line: Iterable[Move]) -> list[Card]:
    return list(filter(None, map(card_of, line)))


def _moves_of(position: Position, card: Card) -> Iterator[Move]:
    if is_due(position, card):
        yield ToFoundation(card)
    yield from (ToColumn(card, column) for column in places(position, card))


def _is_no_worse(way: _Way, game: _Way) -> bool:
    """A look through the stock is no detour, so a way must have seen as much of it."""
    return way.state == game.state and way.position.turnovers <= game.position.turnovers


def _beam(ways: Iterable[_Way]) -> list[_Way]:
    best: dict[tuple[object, ...], _Way] = {}
    for way in sorted(ways, key=lambda way: way.rank):
        best.setdefault(way.state, way)
        if len(best) == BEAM_WIDTH:
            break
    return list(best.values())
