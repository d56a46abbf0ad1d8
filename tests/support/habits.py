"""The coach's own play, with one habit planted in it or with a sensible player's moves mixed in."""

import random

from kapall_qt.coach.plans import best_plan
from kapall_qt.coach.reasons import card_under, coming_up, twin_of
from kapall_qt.game.automatic import is_due, is_safe, pending_turn
from kapall_qt.game.cards import KING
from kapall_qt.game.deal import lay_out
from kapall_qt.game.moves import (
    DRAW,
    FOUNDATIONS,
    ToColumn,
    ToFoundation,
    apply,
    card_of,
    is_legal,
    source_of,
)
from kapall_qt.game.seen import seen_of
from kapall_qt.game.session import Game
from kapall_qt.review.habits import Habit
from kapall_qt.solver.line_builder import places
from resources.learning.players import (
    SENSIBLE,
    SimplePlayer,
    covering_cards,
    leads_to_pile,
    uncovering_moves,
    waste_moves,
)

LEAVES = "leaves"


def coached_game(deal, rules, habit=None):
    """The coach makes every move but those that the habit makes for it."""
    position, line, slipped = lay_out(deal, rules), [], set()
    while plan := best_plan(seen := seen_of(position, set())).moves:
        slips = [] if pending_turn(position) or not habit else PLANTED[habit](seen, plan)
        if LEAVES in slips:
            break
        # The coach may take a slip back, and the two would then go on for ever.
        slips = [
            moves
            for moves in slips
            if moves[0] != plan[0] and (moves, position.columns) not in slipped
        ]
        slipped.update((moves, position.columns) for moves in slips[:1])
        for move in slips[0] if slips else plan[:1]:
            line.append(move)
            position = apply(position, move)
    return Game(deal, rules, tuple(line))


def half_coached_game(deal, rules):
    """After each card that is turned, chance picks the coach or a sensible player to go on."""
    position, line = lay_out(deal, rules), []
    chance, player, is_coached = random.Random(deal), None, True
    while not position.is_won:
        if pending_turn(position) or not line:
            is_coached, player = chance.random() < 0.5, SimplePlayer(SENSIBLE, deal)
        moves = () if is_coached else player.next_moves(position)
        is_coached = not moves
        if not (moves := moves or best_plan(seen_of(position, set())).moves[:1]):
            break
        for move in moves:
            line.append(move)
            position = apply(position, move)
    return Game(deal, rules, tuple(line))


def _gives_up(seen, plan):
    """It sees no way on that splits a run or brings a card down."""
    position, card = seen.position, card_of(plan[0])
    is_subtle = isinstance(plan[0], ToColumn) and (
        card_under(position, card) or source_of(position, card) in FOUNDATIONS
    )
    return [LEAVES] if seen.knows_stock and is_subtle else []


def _shifts_stock(seen, plan):
    position = seen.position
    later = coming_up(position) & set(map(card_of, plan)) - set(position.waste[-1:])
    return [(move,) for move in waste_moves(position) if later - coming_up(apply(position, move))]


def _plays_idle_cards(seen, plan):
    position = seen.position
    return [
        (move,)
        for move in waste_moves(position)
        if isinstance(move, ToColumn)
        and not is_due(position, move.card)
        and not set(_rivals_of(position, move)) & set(covering_cards(position))
        and not leads_to_pile(position._replace(turnovers=seen.knows_stock), move.card)
    ]


def _rivals_of(position, move):
    if not isinstance(move, ToColumn) or len(places(position, move.card)) != 1:
        return []
    kings = [move.card._replace(suit=type(move.card.suit)(suit)) for suit in range(4)]
    alike = kings if move.card.rank == KING else [twin_of(move.card)]
    return [card for card in alike if card != move.card]


def _draws_to(position, card, column):
    moves = []
    while position.waste[-1:] != (card,):
        moves.append(DRAW)
        position = apply(position, DRAW)
    return (*moves, ToColumn(card, column))


def _picks_other_twin(seen, plan):
    """Where the coach takes a king or a twin from the stock, it takes a nearer one."""
    position = seen.position
    move = next((each for each in plan if each != DRAW), None)
    if not seen.knows_stock or card_of(move) not in position.stock + position.waste:
        return []
    slips = [
        _draws_to(position, rival, move.column)
        if rival in coming_up(position)
        else (ToColumn(rival, move.column),)
        for rival in _rivals_of(position, move)
        if rival in coming_up(position) or rival in covering_cards(position)
    ]
    # Drawing past the coach's card would be another habit.
    return [moves for moves in slips if len(moves) <= plan.index(move) + 1]


def _empties_columns(seen, plan):
    position = seen.position
    bottoms = [up[0] for down, up in position.columns if up and not down and up[0].rank != KING]
    is_idle = all(card.rank != KING for card in (*covering_cards(position), *position.waste[-1:]))
    return [(ToColumn(card, to),) for card in bottoms for to in places(position, card) if is_idle]


def _takes_places(seen, plan):
    """It gives the place that a card on a pile is about to get to the twin in the stock."""
    position, move = seen.position, plan[0]
    if card_of(move) not in covering_cards(position):
        return []
    rivals = [card for card in _rivals_of(position, move) if card in coming_up(position)]
    return [
        _draws_to(position, rival, move.column)
        for rival in rivals
        if seen.knows_stock or rival == position.waste[-1]
    ]


def _uncovers_shallowest(seen, plan):
    moves = uncovering_moves(seen.position)
    return [(moves[-1],)] if len(moves) > 1 else []


def _draws_past(seen, plan):
    """It overlooks the card that comes to the top when the one on it is taken."""
    position = seen.position
    is_wanted = position.waste[-1:] == (card_of(plan[0]),) and is_legal(position, DRAW)
    is_gone = is_wanted and position.waste[-1] not in coming_up(apply(position, DRAW))
    return [(DRAW,)] if is_gone else []


def _sends_home(seen, plan):
    position = seen.position
    tops = [up[-1] for _, up in position.columns if up]
    ready = [card for card in (*tops, *position.waste[-1:]) if is_due(position, card)]
    if (
        position.waste
        and seen.rules.draw > 1
        and ToColumn not in {type(m) for m in plan if card_of(m) == position.waste[-1]}
    ):
        ready = [card for card in ready if card in tops]
    return [(ToFoundation(card),) for card in ready if not is_safe(position, card)]


PLANTED = {
    Habit.GAVE_UP: _gives_up,
    Habit.STOCK_ORDER: _shifts_stock,
    Habit.IDLE_CARD: _plays_idle_cards,
    Habit.WRONG_TWIN: _picks_other_twin,
    Habit.EMPTY_COLUMN: _empties_columns,
    Habit.TOOK_PLACE: _takes_places,
    Habit.SHALLOW_PILE: _uncovers_shallowest,
    Habit.DREW_PAST: _draws_past,
    Habit.HOME_EARLY: _sends_home,
}
