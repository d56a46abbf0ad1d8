"""Random positions in which Finish is offered."""

import random
from itertools import count

from kapall_qt.game.cards import DECK, KING
from kapall_qt.game.position import COLUMN_COUNT, Column, Position
from kapall_qt.solver.finish import is_sure_win


def finishable_positions(rules, first_seed=1):
    return filter(is_sure_win, (face_up_position(seed, rules) for seed in count(first_seed)))


def face_up_position(seed, rules):
    """Runs on the tableau, and from 1 to 24 cards in stock and waste."""
    dice = random.Random(seed)
    while True:
        level = dice.randrange(9)
        heights = tuple(level + dice.randrange(3) for _ in range(4))
        columns, talon = [[] for _ in range(COLUMN_COUNT)], []
        share_on_tableau = dice.uniform(0.5, 1)
        for card in sorted(DECK, reverse=True):
            if card.rank > heights[card.suit]:
                places = [column for column in columns if column and card.goes_on(column[-1])]
                if not places and (card.rank == KING or dice.random() < 0.3):
                    places = [column for column in columns if not column]
                on_tableau = places and dice.random() < share_on_tableau
                (dice.choice(places) if on_tableau else talon).append(card)
        if 1 <= len(talon) <= 24:
            break
    dice.shuffle(talon)
    drawn = dice.randint(0, len(talon))
    tableau = tuple(Column((), tuple(column)) for column in columns)
    return Position(rules, tuple(talon[drawn:]), tuple(talon[:drawn]), heights, tableau)
