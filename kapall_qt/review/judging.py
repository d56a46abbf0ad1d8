"""The one pass over a game: which decisions cost something, how much, and by what habit."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from kapall_qt.coach.plans import shows_card
from kapall_qt.coach.reasons import has_card_move
from kapall_qt.formats.board import write_board
from kapall_qt.game.automatic import pending_turn
from kapall_qt.game.moves import DRAW, Move, Turn
from kapall_qt.game.seen import Seen
from kapall_qt.game.session import ActionKind, Game, Session
from kapall_qt.review.cost import LEAST_COST, cost_of, is_coachs_move
from kapall_qt.review.judgement import CostlyDecision, Judgement, PlayedGame, as_played
from kapall_qt.review.mistakes import habit_behind
from kapall_qt.solver.verdict import Budget

MOST_CHOICES = 300  # in a game; few have half as many


class Choice(NamedTuple):
    seen: Seen
    move: Move | None  # None for giving up
    earlier: tuple[Move, ...]  # the line that led to it
    is_decision: bool  # Only a decision tells of the player's skill.


def judge(played: PlayedGame, budget: Budget = Budget()) -> Judgement | None:  # noqa: B008
    """Return None if `budget` runs out."""
    session = Session(played.setup._replace(opening=()))
    replay = choices_in(played, session)
    choices = list(islice(replay, MOST_CHOICES))
    choices += [each for each in replay if each.move is None]
    line = session.as_game().line
    decisions = 0
    costly: list[CostlyDecision] = []
    uncounted: list[CostlyDecision] = []
    for choice in choices:
        if not budget.has_time():
            return None
        # A move that was undone matters only as a decision.
        if not (choice.is_decision or _place_in(line, choice)[1]):
            continue
        cost = cost_of(choice.seen, choice.move)
        if cost.odds < LEAST_COST:  # There is nothing to lose, and so nothing to decide.
            continue
        decisions += choice.is_decision
        if cost.is_costly:
            number, stands = _place_in(line, choice)
            found = CostlyDecision(
                write_board(choice.seen.position),
                choice.move,
                cost.loss,
                habit_behind(choice.seen, choice.move),
                cost.is_clear,
                cost.error,
                cost.odds,
                number,
                not stands,
                shows_card(choice.seen, DRAW) and is_coachs_move(choice.seen, DRAW),
            )
            (costly if choice.is_decision else uncounted).append(found)
    return Judgement(decisions, tuple(costly), tuple(uncounted))


def choices_in(played: PlayedGame, session: Session) -> Iterator[Choice]:
    """Replay the game from its deal in `session`, and yield each choice the first time it is made.

    A decision is the player's first choice in a position. It is none after a hint, with a card
    still to turn, or while an undo hides a card that the player has seen. Leaving the game is one
    once the player has been through the stock.
    """
    setup = played.setup
    opening = as_played(Game(setup.deal, setup.rules, setup.opening)).journal
    tried: dict[Seen, set[Move]] = {}
    fewest = _face_down(session)
    for index, action in enumerate((*opening, *played.journal)):
        if action.kind is ActionKind.PLAY:
            seen, move = session.seen, action.moves[0]
            before = tried.setdefault(seen, set())
            if move not in before and _is_choice(seen, move):
                is_own = index >= len(opening) and not (action.is_hinted or before)
                is_fair = _face_down(session) == fewest and not pending_turn(seen.position)
                yield Choice(seen, move, session.as_game().line, is_own and is_fair)
            before.add(move)
        session.perform(action)
        fewest = list(map(min, fewest, _face_down(session)))
    if played.is_left and not session.is_over and (seen := session.seen).knows_stock:
        yield Choice(seen, None, session.as_game().line, True)


def _face_down(session: Session) -> list[int]:
    return [len(column.down) for column in session.position.columns]


def _is_choice(seen: Seen, move: Move) -> bool:
    return has_card_move(seen.position) if move == DRAW else not isinstance(move, Turn)


def _place_in(line: Sequence[Move], choice: Choice) -> tuple[int, bool]:
    """Return the choice's number in `line` and True, or where its branch left it and False."""
    if choice.move is None:
        return len(line) + 1, True
    for number, move in enumerate((*choice.earlier, choice.move), 1):
        if number > len(line) or line[number - 1] != move:
            return number, False
    return number, True
