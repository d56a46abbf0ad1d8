"""Made-up advice, for tests that use the `no_solver` fixture."""

from kapall_qt.coach.advice import Hints, Reason, Suggestion, Why
from kapall_qt.formats.notation import parse_line
from tests.support.games import card


def reason_naming(name=None):
    return Reason(Why.REACHES_CARD, card=card(name)) if name else Reason(Why.DRAWS)


def hints_of(*plans, naming=None):
    lines = [tuple(parse_line(plan)) for plan in plans]
    return Hints(
        0.5, tuple(Suggestion(each[0], reason_naming(naming), 0.5, each) for each in lines)
    )


def advise(player, *plans, key="H", naming=None):
    player.keys(key)
    player.answer_for_the_solver(hints_of(*plans, naming=naming))
    player.settle()
