"""Yardsticks for the length of a win."""

import csv
from pathlib import Path

from kapall_qt.game.moves import apply
from tests.solver.exhaustive import every_move

SHORTEST = Path(__file__).parents[1] / "data" / "shortest.csv"


def shortest_known(draw):
    """The length of Klondike-Solver's best line with unlimited passes, by deal."""
    with SHORTEST.open(newline="") as file:
        rows = [row for row in csv.DictReader(file) if int(row["draw"]) == draw]
    return {int(row["deal"]): int(row["moves"]) for row in rows}


def fewest_moves(start, most):
    """By a search of every legal move; None if no win takes `most` moves or fewer."""
    positions = [start]
    seen = set()
    for moves in range(most + 1):
        if any(position.is_won for position in positions):
            return moves
        following = [apply(before, move) for before in positions for move in every_move(before)]
        positions = []
        for after in following:
            face_down = sum(len(column.down) for column in after.columns)
            still_needed = 52 - after.cards_home + face_down
            identity = after._replace(columns=frozenset(after.columns))
            if moves + 1 + still_needed <= most and identity not in seen:
                seen.add(identity)
                positions.append(after)
    return None
