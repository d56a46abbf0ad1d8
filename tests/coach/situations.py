"""Positions that the coach's tests share."""

from functools import cache

from kapall_qt.coach import odds, plans
from kapall_qt.coach.hints import advise
from kapall_qt.coach.plan_steps import fold
from kapall_qt.engine.loader import is_compiled
from kapall_qt.formats.gamefile import load_game
from kapall_qt.game.cards import CARDS_BY_NAME
from kapall_qt.game.moves import apply_all
from kapall_qt.game.seen import seen_of
from kapall_qt.review.cost import cost_of
from tests.solver.casual import casual_positions
from tests.solver.positions import written
from tests.support.games import DATA

SCALE = 4 if is_compiled() else 1  # plain Python gets fewer cases of the same tests


def case(name, moves=None):
    """Return a game that once drew false advice, or its first `moves`."""
    game = load_game(DATA / "cases" / f"{name}.kapall")
    return game._replace(line=game.line[:moves])


def hint_in(position):
    return advise(seen_of(position, set()))


def hints_along(game):
    """Yield each position where a player who follows the hints begins a step, and its hint."""
    position = game.position()
    while (hint := hint_in(position)).plan and not hint.standstill:
        yield position, hint
        position = apply_all(position, fold(position, hint.plan)[0].moves)


def forget():
    for remembering in (
        odds.planner_for,
        odds.prospects_before_card,
        plans.searched_move,
        plans.known_win,
        cost_of,
    ):
        remembering.cache_clear()


@cache
def casual_sample(rules):
    """Return positions from all stages of casual games."""
    games = [casual_positions(deal, rules) for deal in range(1, SCALE + 1)]
    return [each for game in games for each in game[:: len(game) // (1 + 3 * (SCALE - 1)) + 1]]


def ending(*columns, home, hidden="", **rest):
    """Cards that are not named lie face down in the last column, under `hidden`."""
    position = written(*columns, home=home, **rest)
    named = {card for down, up in position.columns for card in down + up}
    named |= {*position.stock, *position.waste, CARDS_BY_NAME.get(hidden)}
    left = [
        str(card)
        for card in CARDS_BY_NAME.values()
        if card not in named and card.rank > position.foundations[card.suit]
    ]
    filler = [""] * (6 - len(columns))
    last = f"{' '.join(left)} | {hidden}" if hidden else ""
    assert bool(left) == bool(hidden)
    return written(*columns, *filler, last, home=home, **rest)
