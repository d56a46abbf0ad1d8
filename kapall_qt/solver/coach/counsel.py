"""Putting what the player has seen before the engine."""

from kapall_qt.game.cards import DECK, KING
from kapall_qt.solver.coach.seen import Seen
from kapall_qt.solver.coach.tables import planner_for
from kapall_qt.solver.encoding import BITS, engine


def counsel_for(seen: Seen) -> "engine.Counsel":
    rules, stock, waste, foundations, columns, turnovers = seen.position
    anchors = [BITS[up[0]] if up and (down or up[0].rank != KING) else 0 for down, up in columns]
    view = engine.View(
        anchors,
        [len(column.down) for column in columns],
        sum(BITS[card] for column in columns for card in column.up) - sum(anchors),
        sum(BITS[card] for card in DECK if card.rank <= foundations[card.suit]),
        [BITS.get(card, engine.NOT_SEEN) for card in waste + stock],
        len(waste),
        rules.draw,
        -1 if rules.passes is None else rules.passes - 1 - turnovers,
    )
    return engine.Counsel(planner_for(rules.draw), view)
