"""The habit behind a costly move. Each name rests on a fact about the table and the two plans."""

from collections.abc import Callable
from enum import StrEnum

from kapall_qt.coach.reasons import Line, coming_up, is_playable, needs_place
from kapall_qt.game.automatic import is_safe
from kapall_qt.game.cards import CARD_BACK, DECK, KING
from kapall_qt.game.moves import DRAW, ToColumn, ToFoundation, card_of, legal_moves
from kapall_qt.game.position import Position
from kapall_qt.review.harm import covering, is_idle, rivals


class Habit(StrEnum):
    GAVE_UP = "gave-up"
    STOCK_ORDER = "stock-order"
    IDLE_CARD = "idle-card"
    WRONG_TWIN = "wrong-twin"
    EMPTY_COLUMN = "empty-column"
    TOOK_PLACE = "took-place"
    SHALLOW_PILE = "shallow-pile"
    DREW_PAST = "drew-past"
    HOME_EARLY = "home-early"
    OTHER = "other"


def habit_of(played: Line, better: Line) -> Habit:
    """`played` is the move and the coach's plan after it. The plainest fact that holds names it."""
    return next((habit for habit, holds in _FACTS if holds(played, better)), Habit.OTHER)


def _drew_past(played: Line, better: Line) -> bool:
    """The better plan takes the card that the draw covered."""
    return played.first == DRAW and bool(set(played.before.waste[-1:]) & set(better.cards()))


def _took_place(played: Line, better: Line) -> bool:
    """A waste card took the only place of one that lies on a pile."""
    return _is_from_waste(played) and bool(set(rivals(played)) & set(covering(played)))


def _left_deeper_pile(played: Line, better: Line) -> bool:
    """The move uncovered a card, though one in a deeper pile could have been uncovered."""
    movable = set(map(card_of, legal_moves(played.before)))
    depths = {up[0]: len(down) for down, up in played.before.columns if down and up}
    own = depths.get(card_of(played.first) or CARD_BACK)
    return own is not None and any(depth > own for card, depth in depths.items() if card in movable)


def _took_from_better_twin(played: Line, better: Line) -> bool:
    """The better plan gives the place to the card's twin, or to another king."""
    return any(isinstance(better.move_of(card), ToColumn) for card in rivals(played))


def _emptied_for_nothing(played: Line, better: Line) -> bool:
    """A run left its column empty, and no king lay on a pile or on top of the waste."""
    in_sight = {*covering(played), *played.before.waste[-1:]}
    is_emptied = _empty_columns(played.after) > _empty_columns(played.before)
    is_run = isinstance(played.first, ToColumn)
    return is_run and is_emptied and not any(card.rank == KING for card in in_sight)


def _lost_needed_card(played: Line, better: Line) -> bool:
    """Taking a waste card left out of reach one that the better plan takes, or that could move."""
    if not (_is_from_waste(played) and played.before.rules.draw > 1):
        return False
    gone = set(played.after.waste + played.after.stock) - coming_up(played.after)
    playable = {card for card in coming_up(played.before) if is_playable(played.before, card)}
    return bool((gone - set(played.cards())) & {*better.stock_cards(), *playable})


def _went_home_needed(played: Line, better: Line) -> bool:
    """A card went home, though one that could be built on it still needs a place."""
    move, before = played.first, played.before
    if not isinstance(move, ToFoundation) or is_safe(before, move.card):
        return False
    return any(card.goes_on(move.card) and needs_place(before, card) for card in DECK)


def _sent_place_home(played: Line, better: Line) -> bool:
    """A card went home, and the better plan has it in a column."""
    card = card_of(played.first)
    is_kept = any(card in up for _, up in better.end.columns)
    return is_kept and _went_home_needed(played, better)


def _helped_nothing(played: Line, better: Line) -> bool:
    return is_idle(played)


def _shifted_stock(played: Line, better: Line) -> bool:
    """Taking a waste card changed which of the cards come up, seen or not."""
    before = played.before
    is_shifted = coming_up(before) - coming_up(played.after) - set(before.waste[-1:])
    return (
        _is_from_waste(played)
        and before.rules.draw > 1
        and (bool(is_shifted) or CARD_BACK in before.stock)
    )


def _took_from_any_twin(played: Line, better: Line) -> bool:
    """The card took the only place of its twin or of another king, seen or not."""
    return bool(rivals(played))


def _is_from_waste(played: Line) -> bool:
    return played.before.waste[-1:] == (card_of(played.first),)


def _empty_columns(position: Position) -> int:
    return sum(not any(column) for column in position.columns)


_FACTS: tuple[tuple[Habit, Callable[[Line, Line], bool]], ...] = (
    (Habit.DREW_PAST, _drew_past),
    (Habit.TOOK_PLACE, _took_place),
    (Habit.SHALLOW_PILE, _left_deeper_pile),
    (Habit.EMPTY_COLUMN, _emptied_for_nothing),
    (Habit.WRONG_TWIN, _took_from_better_twin),
    (Habit.HOME_EARLY, _sent_place_home),
    (Habit.STOCK_ORDER, _lost_needed_card),
    (Habit.IDLE_CARD, _helped_nothing),
    (Habit.HOME_EARLY, _went_home_needed),
    (Habit.STOCK_ORDER, _shifted_stock),
    (Habit.WRONG_TWIN, _took_from_any_twin),
)
