"""The cards that moved the odds most by turning up."""

from collections.abc import Iterator, Sequence

from kapall_qt.game.cards import Card
from kapall_qt.game.moves import Move, Turn
from kapall_qt.solver.coach.odds import odds_of
from kapall_qt.solver.coach.results import Luck
from kapall_qt.solver.coach.seen import CARD_BACK, Seen

LEAST_CHANGE = 0.1
MOST_CARDS = 4


def find_luck(
    line: Sequence[Move], seens: Sequence[Seen], odds: Sequence[float]
) -> tuple[Luck, ...]:
    """`seens` and `odds` are those at the deal and after each move."""
    biggest = sorted(_luck(line, seens, odds), key=lambda luck: -abs(luck.change))
    return tuple(sorted(biggest[:MOST_CARDS]))


def _luck(line: Sequence[Move], seens: Sequence[Seen], odds: Sequence[float]) -> Iterator[Luck]:
    for number in range(1, len(odds)):
        move, before, after = line[number - 1], seens[number - 1], seens[number]
        change = round(odds[number] - odds[number - 1], 4)
        if abs(change) < LEAST_CHANGE:
            continue
        if isinstance(move, Turn):
            yield Luck(number, after.position.columns[move.column].up[0], change)
        elif after.unseen < before.unseen:
            yield Luck(number, _most_telling(before, after, change), change)


def _most_telling(before: Seen, after: Seen, change: float) -> Card:
    """Of the cards drawn together, the one that alone moves the odds furthest that way."""
    drawn = after.position.waste[len(before.position.waste) :]

    def effect(card: Card) -> float:
        alone = tuple(other if other == card else CARD_BACK for other in drawn)
        odds = odds_of(Seen(before.position._replace(stock=alone + after.position.stock)))
        return change * (odds or 0.0)

    return max(drawn, key=effect) if len(drawn) > 1 else drawn[0]
