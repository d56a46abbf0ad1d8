"""The fair coach's hints."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from kapall_qt.coach.advice import Hints, Reason, Seen, Suggestion, Why, seen_of
from kapall_qt.coach.odds import corrected, counsel_for, has_odds
from kapall_qt.coach.reasons import CardStep, first_move, places, reason_for
from kapall_qt.engine.encoding import CARDS, engine
from kapall_qt.game.automatic import finishing_line, is_safe, safe_move
from kapall_qt.game.cards import KING, Card
from kapall_qt.game.moves import DRAW, Move, ToColumn, ToFoundation, Turn, apply, is_legal
from kapall_qt.game.position import COLUMN_COUNT, Position
from kapall_qt.solver.verdict import Budget

MOST_SUGGESTIONS = 4
MOVES_AHEAD = 8  # each may need a plan of its own, which is slow in plain Python


class Option(NamedTuple):
    move: Move
    steps: tuple[CardStep, ...] = ()  # those that it begins
    chance: int = engine.UNCHANGED


def advise(seen: Seen, budget: Budget = Budget()) -> Hints:  # noqa: B008 (immutable)
    """The same for the same `seen`. The work is small and fixed, so `budget` can only cancel it."""
    if not budget.has_time():
        return Hints(None, ())
    counsel = counsel_for(seen)
    options: dict[Move, Option] = {}
    for option in options_in(seen, counsel):
        options.setdefault(option.move, option)

    def odds(chance: int) -> float | None:
        if not has_odds(seen.rules):
            return None
        chance = counsel.chance() if chance == engine.UNCHANGED else min(chance, counsel.chance())
        return corrected(chance, seen.rules, counsel.is_guessing)

    suggestions = [
        Suggestion(option.move, reason_of(option, seen, len(options)), odds(option.chance))
        for option in list(options.values())[:MOST_SUGGESTIONS]
    ]
    return Hints(odds(engine.UNCHANGED), tuple(suggestions))


def reason_of(option: Option, seen: Seen, options: int) -> Reason:
    """`options` is how many there are in all."""
    if isinstance(option.move, Turn):
        return Reason(Why.TURNS_CARD)
    if option.move == DRAW and not seen.knows_stock and options > 1:
        return Reason(Why.LOOKS_THROUGH_STOCK)
    return reason_for(seen.position, option.move, option.steps)


def follow(position: Position, seen_in_stock: set[Card]) -> tuple[list[Move], bool]:
    """The moves of always taking the first hint, and whether they win."""
    line: list[Move] = []
    drawn = set(seen_in_stock)
    while True:
        seen = seen_of(position, drawn)
        option = next(options_in(seen, counsel_for(seen)), None)
        if option is None:
            return line, position.is_won
        line.append(option.move)
        position = apply(position, option.move)
        drawn.update(position.waste)


def options_in(seen: Seen, counsel: "engine.Counsel") -> Iterator[Option]:
    """Best first. Obvious moves come before any search, for whoever wants only the first."""
    options = _planned_options(seen, counsel)
    if best := next(options, None):
        yield _without_detour(best, seen)
        yield from options


def _without_detour(option: Option, seen: Seen) -> Option:
    """A card that the next hints would fetch back down goes to a column at once."""
    position, move = seen.position, option.move
    if not isinstance(move, ToFoundation) or is_safe(position, move.card):
        return option
    # Only these cannot be moved back, so that no circle can come of it.
    is_alone = move.card.rank != KING and any(up == (move.card,) for _, up in position.columns)
    if not (is_alone or move.card in position.waste) or not places(position, move.card):
        return option
    for later in islice(_card_moves_from(apply(position, move)), MOVES_AHEAD):
        if isinstance(later, ToColumn) and later.card == move.card:
            steps = ((move.card, False),)
            return Option(first_move(position, steps, False), steps, option.chance)
    return option


def _card_moves_from(position: Position) -> Iterator[Move]:
    """The planned moves, but for the draws, until a new card would be seen."""
    while True:
        seen = seen_of(position, set(position.stock))
        option = next(_planned_options(seen, counsel_for(seen)), None)
        if option is None or isinstance(option.move, Turn):
            return
        if option.move != DRAW:
            yield option.move
        elif not seen.knows_stock:
            return
        position = apply(position, option.move)


def _planned_options(seen: Seen, counsel: "engine.Counsel") -> Iterator[Option]:
    position = seen.position
    if turns := [Turn(i) for i, column in enumerate(position.columns) if column.needs_turn]:
        yield from map(Option, turns)
        return
    if safe := safe_move(position):
        yield Option(safe)
    if seen.knows_stock and (finish := finishing_line(position)) is not None:
        yield from _finishing_options(position, finish)
        return
    for choice in counsel.choices():
        steps = tuple((CARDS[card], home) for card, home in choice.steps)
        move = first_move(position, steps, choice.draws_first)
        yield Option(move, steps, choice.chance)


def _finishing_options(position: Position, finish: list[Move]) -> Iterator[Option]:
    if not finish:
        return
    if finish[0] == DRAW and position.waste:
        # A card that waits on the tableau need not be drawn past again and again.
        moves = (ToColumn(position.waste[-1], column) for column in range(COLUMN_COUNT))
        if move := next((move for move in moves if is_legal(position, move)), None):
            rest = finishing_line(apply(position, move))
            if rest is not None and len(rest) + 1 < len(finish):
                yield Option(move)
    card = next(move.card for move in finish if isinstance(move, ToFoundation))
    yield Option(finish[0], ((card, True),))
