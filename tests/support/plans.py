"""Made-up advice, for tests that use the `no_solver` fixture."""

from kapall_qt.coach.advice import Hint
from kapall_qt.coach.reasons import GoesFor
from kapall_qt.formats.notation import parse_line
from tests.support.games import card


def reasons_naming(name=None):
    return (GoesFor(card(name)),) if name else ()


def hint_of(plan, naming=None, rank=0):
    return Hint(tuple(parse_line(plan)), reasons_naming(naming), 0.5, rank=rank)


def advise(player, plan, key="H", naming=None, rank=0):
    player.keys(key)
    player.answer_for_the_solver(hint_of(plan, naming, rank))
    player.settle()
