"""Games put straight into a store."""

from kapall_qt.game.automatic import Automation
from kapall_qt.game.moves import DRAW
from kapall_qt.game.position import Rules
from kapall_qt.game.session import Clock, Session, Setup
from kapall_qt.storage.history import entries
from tests.support.games import winning_moves


def record(store, moves=(DRAW,), setup=Setup(2), milliseconds=0):  # noqa: B008
    session = Session(setup, Clock(milliseconds=milliseconds))
    store.begin(session)
    for move in moves:
        if not session.is_over:  # It may have finished by itself.
            session.play([move], Automation())
    store.save(session)
    return session


def record_win(store, draw=1, milliseconds=60_000):
    return record(store, winning_moves(draw), Setup(1, Rules(draw)), milliseconds)


def history(store):
    return store.database.read(entries)
