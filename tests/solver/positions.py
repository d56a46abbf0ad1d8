"""Positions for tests: written by hand, or made at random and small enough to search in full."""

import random

from kapall_qt.game.cards import DECK, KING, Card
from kapall_qt.game.deal import lay_out
from kapall_qt.game.moves import Move, apply, legal_moves
from kapall_qt.game.position import COLUMN_COUNT, Column, Position, Rules
from tests.support.games import cards, position_of


def written(
    *columns: str,
    stock: str = "",
    waste: str = "",
    home: str = "",
    rules: Rules = Rules(),  # noqa: B008 (immutable)
) -> Position:
    """A column is "face down | face up". Cards that are not named are not in the game."""
    heights = {card.suit.value: card.rank for card in cards(home)}
    foundations = tuple(heights.get(suit, 0) for suit in range(4))
    slashed = (text.replace("|", "/") for text in columns)
    return position_of(
        *slashed, stock=stock, waste=waste, foundations=foundations, **rules._asdict()
    )


def small_position(seed: int, rules: Rules, size: int = 14) -> Position:
    """`size` cards off uneven foundations, piled so that a good share of positions are lost."""
    rng = random.Random(f"{seed} {rules}")
    heights = [KING] * 4
    weights = [rng.random() + 0.3 for _ in heights]
    while 4 * KING - sum(heights) < size:
        suit = rng.choices(range(4), weights)[0]
        heights[suit] = max(0, heights[suit] - 1)
    pack = [card for card in DECK if card.rank > heights[card.suit]]
    # Low cards tend to come first, where they get buried.
    pack.sort(key=lambda card: card.rank - heights[card.suit] + rng.gauss(0, 2.5))
    talon = [pack.pop(rng.randrange(len(pack))) for _ in range(rng.randint(0, size // 2))]
    piles: list[list[Card]] = [[] for _ in range(COLUMN_COUNT)]
    used = rng.choice([2, 3, 4, 7, 7, 7])
    for index in range(min(len(pack), used) if used == COLUMN_COUNT else 0):
        piles[index].append(pack.pop(rng.randrange(len(pack))))
    for card in pack:
        piles[rng.randrange(min(used, 3))].append(card)
    columns = tuple(Column(tuple(pile[:-1]), tuple(pile[-1:])) for pile in piles)
    drawn = rng.randint(0, len(talon))
    turnovers = rng.randrange(rules.passes or 3)
    stock, waste = tuple(talon[drawn:]), tuple(talon[:drawn])
    position = Position(rules, stock, waste, tuple(heights), columns, turnovers)
    return wander(position, rng, rng.randrange(4))[0]


def wander(position: Position, rng: random.Random, length: int) -> tuple[Position, list[Move]]:
    line: list[Move] = []
    while len(line) < length and (moves := legal_moves(position)):
        line.append(rng.choice(moves))
        position = apply(position, line[-1])
    return position, line


def mid_game(deal: int, rules: Rules) -> Position:
    rng = random.Random(deal)
    return wander(lay_out(deal, rules), rng, rng.randrange(150))[0]


def with_unseen_shuffled(position: Position, seen_in_stock: set[Card], seed: int) -> Position:
    """A position that looks the same to the player."""
    unseen = [card for column in position.columns for card in column.down]
    unseen += [card for card in position.stock if card not in seen_in_stock]
    swap = dict(zip(unseen, random.Random(seed).sample(unseen, len(unseen)), strict=True))
    return position._replace(
        stock=tuple(swap.get(card, card) for card in position.stock),
        columns=tuple(
            Column(tuple(map(swap.__getitem__, down)), up) for down, up in position.columns
        ),
    )
