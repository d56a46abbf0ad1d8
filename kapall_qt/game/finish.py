"""The short way to a win that Finish plays.

With every card face up, only draws can be saved: *parking* a waste card on the tableau may spare a
pass through the stock. A narrow beam search takes the cards of stock and waste one by one. A
tableau card goes home only when it is needed there or is in the way, since until then a card may
be parked on it.
"""

from collections.abc import Iterator
from typing import NamedTuple

from kapall_qt.game.automatic import finishing_line
from kapall_qt.game.cards import KING, Card, Suit
from kapall_qt.game.moves import DRAW, Move, ToColumn, ToFoundation, apply_all
from kapall_qt.game.position import Position, Rules

BEAM_WIDTH = 24  # the search runs in the window's process, on a click


class _Talon(NamedTuple):
    """The talon is waste and stock together, in the order of drawing."""

    cards: tuple[Card, ...]
    in_waste: int
    turnovers: int


class _Node(NamedTuple):
    talon: _Talon
    columns: tuple[tuple[Card, ...], ...]
    foundations: tuple[int, ...]
    line: tuple[Move, ...]
    extra_moves: int  # all but one move home for each card


class _Parking(NamedTuple):
    column: int
    height: int  # the cards that stay in the column; those above them go home first
    fetched: Card | None = None  # comes down from its foundation, to be parked on


class _Extension(NamedTuple):
    """It takes one more card from the talon. Only the best are worked out as nodes."""

    guessed_extra_moves: float
    node: _Node
    draws: int
    card: Card
    parking: _Parking | None  # None sends the card home
    talon: _Talon


def short_finish(position: Position) -> list[Move] | None:
    """Return a win no longer than the simple way, or None where Finish is not offered."""
    simple = finishing_line(position)
    if simple is None:
        return None
    talon = _Talon(position.waste + position.stock, len(position.waste), position.turnovers)
    columns = tuple(column.up for column in position.columns)
    beam = [_Node(talon, columns, position.foundations, (), 0)]
    for _ in talon.cards:
        beam = _best_nodes(
            [extension for node in beam for extension in _extensions(node, position.rules)]
        )
    if not beam or beam[0].extra_moves >= simple.count(DRAW):
        return simple
    line = beam[0].line
    return [*line, *(finishing_line(apply_all(position, line)) or [])]


def _best_nodes(extensions: list[_Extension]) -> list[_Node]:
    nodes: dict[object, _Node] = {}
    for extension in sorted(extensions, key=lambda extension: extension.guessed_extra_moves):
        node = _node_after(extension)
        nodes.setdefault((node.talon, node.columns), node)
        if len(nodes) == BEAM_WIDTH:
            break
    return list(nodes.values())


def _extensions(node: _Node, rules: Rules) -> Iterator[_Extension]:
    cards = node.talon.cards
    highest = _highest_foundations(node)
    parkings = _parkings(node, highest)
    for place, (draws, turnovers) in _within_reach(node.talon, rules).items():
        card = cards[place]
        places: list[_Parking | None] = [*parkings.get((card.rank, card.is_red), ())]
        if card.rank == highest[card.suit] + 1:
            places.append(None)
        if places:
            talon = _Talon(cards[:place] + cards[place + 1 :], place, turnovers)
            guess = node.extra_moves + draws + _guessed_moves_left(talon, rules)
            for parking in places:
                yield _Extension(guess + _cost(parking), node, draws, card, parking, talon)


def _cost(parking: _Parking | None) -> int:
    return 0 if parking is None else 3 if parking.fetched else 1


def _within_reach(talon: _Talon, rules: Rules) -> dict[int, tuple[int, int]]:
    """Map each place that drawing brings up to the fewest draws and the turnovers by then."""
    cards, in_waste, turnovers = talon
    last_pass = turnovers + (rules.passes is None or turnovers + 1 < rules.passes)
    reached: dict[int, tuple[int, int]] = {}
    draws = 0
    while True:
        if in_waste:
            reached.setdefault(in_waste - 1, (draws, turnovers))
        draws += 1
        if in_waste < len(cards):
            in_waste = min(in_waste + rules.draw, len(cards))
        elif turnovers < last_pass:
            in_waste, turnovers = 0, turnovers + 1
        else:
            return reached


def _highest_foundations(node: _Node) -> list[int]:
    """Return how far the tableau's cards alone can raise the foundations."""
    heights = list(node.foundations)
    columns = [list(column) for column in node.columns]
    rose = True
    while rose:
        rose = False
        for column in columns:
            while column and column[-1].rank == heights[column[-1].suit] + 1:
                heights[column.pop().suit] += 1
                rose = True
    return heights


def _parkings(node: _Node, highest: list[int]) -> dict[tuple[int, bool], list[_Parking]]:
    """Find where a card can be parked, by its rank and whether it is red."""
    found: dict[tuple[int, bool], list[_Parking]] = {}
    for index, column in enumerate(node.columns):
        for height in range(len(column), 0, -1):
            rank, suit = top = column[height - 1]
            found.setdefault((rank - 1, not top.is_red), []).append(_Parking(index, height))
            if rank > highest[suit]:
                break
    if () in node.columns:
        found[KING, False] = found[KING, True] = [_Parking(node.columns.index(()), 0)]
    for suit, rank in zip(Suit, node.foundations, strict=True):
        card = Card(rank, suit)
        for index, column in enumerate(node.columns):
            if rank and column and card.goes_on(column[-1]):
                found.setdefault((rank - 1, not card.is_red), [_Parking(index, len(column), card)])
    return found


def _guessed_moves_left(talon: _Talon, rules: Rules) -> float:
    """A waste card above a lower one of its suit must be parked, or drawn again."""
    lowest = [KING] * 4
    out_of_order = 0
    for rank, suit in talon.cards[: talon.in_waste]:
        if rank > lowest[suit]:
            out_of_order += 1
        else:
            lowest[suit] = rank
    return (len(talon.cards) - talon.in_waste + out_of_order) / rules.draw


def _node_after(extension: _Extension) -> _Node:
    _, node, draws, card, parking, talon = extension
    columns, heights, line = list(node.columns), list(node.foundations), list(node.line)

    def raise_foundation(rank: int, suit: int) -> None:
        while heights[suit] < rank:
            due = (heights[suit] + 1, suit)
            index = next(index for index, column in enumerate(columns) if due in column)
            while columns[index][-1] != due:
                raise_foundation(*columns[index][-1])
            line.append(ToFoundation(columns[index][-1]))
            columns[index] = columns[index][:-1]
            heights[suit] += 1

    line += [DRAW] * draws
    if parking is None:
        raise_foundation(card.rank - 1, card.suit)
        heights[card.suit] += 1
        line.append(ToFoundation(card))
    else:
        while len(columns[parking.column]) > parking.height:
            raise_foundation(*columns[parking.column][-1])
        if parking.fetched:
            heights[parking.fetched.suit] -= 1
            columns[parking.column] += (parking.fetched,)
            line.append(ToColumn(parking.fetched, parking.column))
        columns[parking.column] += (card,)
        line.append(ToColumn(card, parking.column))
    extra_moves = node.extra_moves + draws + _cost(parking)
    return _Node(talon, tuple(columns), tuple(heights), tuple(line), extra_moves)
