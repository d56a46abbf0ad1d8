"""Simulated players who see only what a person sees, and follow some of Kapall's tips.

With no tip, a player is *naive*: it plays whatever can be played, and sometimes gives up.
"""

import random
from collections.abc import Collection, Iterator
from itertools import pairwise

from kapall_qt.coach.reasons import coming_up, is_playable, needs_place, twin_of
from kapall_qt.game.automatic import finishing_line, is_due, is_safe, pending_turn
from kapall_qt.game.cards import DECK, KING, Card, Suit
from kapall_qt.game.deal import lay_out
from kapall_qt.game.moves import DRAW, Move, ToColumn, ToFoundation, apply, is_legal
from kapall_qt.game.position import Position, Rules
from kapall_qt.game.session import Game
from kapall_qt.learning.tips import Tip
from kapall_qt.solver.line_builder import places

IMPATIENCE = 0.3  # the chance of giving up after a pass that turned no card
NAIVE: frozenset[Tip] = frozenset()
ABOUT_THE_STOCK = {Tip.RIGHT_TWIN, Tip.STOCK_FOR_PILES, Tip.STOCK_ORDER, Tip.SAVE_PASSES}
SENSIBLE = frozenset(Tip) - ABOUT_THE_STOCK

Moves = tuple[Move, ...]


def simple_game(deal: int, rules: Rules, tips: Collection[Tip]) -> Game:
    return Game(deal, rules, tuple(SimplePlayer(tips, deal).line(lay_out(deal, rules))))


class SimplePlayer:
    def __init__(self, tips: Collection[Tip], seed: int) -> None:
        self._tips = frozenset(tips)
        self._chance, self._patience = random.Random(seed), random.Random(-seed - 1)
        self._idle_turnovers = 0
        self._has_turned = False  # in this pass

    def line(self, position: Position) -> Iterator[Move]:
        while moves := self.next_moves(position):
            for move in moves:
                yield move
                position = apply(position, move)

    def next_moves(self, position: Position) -> Moves:
        """Return one move, or a few that belong together. It is empty when the player leaves."""
        if turn := pending_turn(position):
            self._has_turned = True
            return (turn,)
        if position.all_face_up and position.rules.draw == 1 and (rest := finishing_line(position)):
            return tuple(rest)
        # After a whole pass with nothing to do, the player holds nothing back.
        is_stuck = self._idle_turnovers >= 2 or not is_legal(position, DRAW)
        if moves := self._card_moves(position, is_stuck):
            self._idle_turnovers = 0
            return moves
        if not is_legal(position, DRAW):
            return ()
        if not position.stock:
            is_bored = not self._has_turned and self._patience.random() < IMPATIENCE
            if self._idle_turnovers >= 2 or (is_bored and Tip.KEEP_GOING not in self._tips):
                return ()
            self._idle_turnovers, self._has_turned = self._idle_turnovers + 1, False
        return (DRAW,)

    def _card_moves(self, position: Position, is_stuck: bool) -> Moves:
        tips = self._tips
        uncovering = uncovering_moves(position)
        if Tip.DEEPEST_FIRST in tips:
            uncovering = uncovering[:1]
        if uncovering and Tip.UNCOVER_FIRST in tips:
            return (self._chance.choice(uncovering),)
        others = [*tableau_moves(position), *waste_moves(position)]
        allowed = [move for move in others if is_stuck or self.allows(position, move)]
        if choices := uncovering + allowed:
            return (self._chance.choice(choices),)
        if Tip.SPLIT_RUN in tips:
            for shift, up in splits(position):
                if is_stuck or self.allows(position, up):
                    return shift, up
        return next(fetches(position), ()) if Tip.BRING_BACK in tips else ()

    def allows(self, position: Position, move: ToColumn | ToFoundation) -> bool:
        """Whether no tip holds the move back."""
        tips, card = self._tips, move.card
        is_from_waste = position.waste[-1:] == (card,)
        if Tip.SAVE_PASSES in tips and is_from_waste and _is_in_no_way(position, move):
            return True
        if Tip.STOCK_ORDER in tips and is_from_waste and not _keeps_order(position, card):
            return False
        if isinstance(move, ToFoundation):
            return Tip.HOLD_BACK not in tips or is_safe(position, card) or _frees(position, card)
        if not is_from_waste:
            return Tip.KING_FIRST not in tips or is_king_waiting(position)
        is_doubtful = Tip.RIGHT_TWIN in tips and _may_rob_twin(position, card)
        return not (is_doubtful or Tip.STOCK_FOR_PILES in tips) or leads_to_pile(position, card)


def uncovering_moves(position: Position) -> list[ToColumn | ToFoundation]:
    """The deepest pile's move comes first."""
    moves: list[ToColumn | ToFoundation] = []
    for down, up in sorted(position.columns, key=lambda column: -len(column.down)):
        if down and len(up) == 1 and is_due(position, up[0]):
            moves.append(ToFoundation(up[0]))
        elif down and up:
            moves += [ToColumn(up[0], column) for column in places(position, up[0])[:1]]
    return moves


def waste_moves(position: Position) -> list[ToColumn | ToFoundation]:
    moves: list[ToColumn | ToFoundation] = []
    for card in position.waste[-1:]:
        moves += [ToFoundation(card)] * is_due(position, card)
        moves += [ToColumn(card, column) for column in places(position, card)[:1]]
    return moves


def covering_cards(position: Position) -> list[Card]:
    return [up[0] for down, up in position.columns if down and up]


def seen_talon(position: Position) -> tuple[Card, ...]:
    return position.waste + position.stock * bool(position.turnovers)


def is_king_waiting(position: Position) -> bool:
    return any(card.rank == KING for card in (*covering_cards(position), *seen_talon(position)))


def leads_to_pile(position: Position, card: Card) -> bool:
    """Whether a card on a pile could go on `card`, at once or on seen stock cards built on it."""
    if any(each.goes_on(card) for each in covering_cards(position)):
        return True
    below = (each for each in seen_talon(position) if each.goes_on(card))
    return any(leads_to_pile(position, each) for each in below)


def tableau_moves(position: Position) -> Iterator[ToColumn | ToFoundation]:
    """Find the moves that uncover nothing: they send a card home, or empty a column."""
    for down, up in position.columns:
        if up and is_due(position, up[-1]) and not (down and len(up) == 1):
            yield ToFoundation(up[-1])
        elif up and not down and up[0].rank != KING:
            yield from (ToColumn(up[0], column) for column in places(position, up[0])[:1])


def splits(position: Position) -> Iterator[tuple[ToColumn, ToFoundation]]:
    for _, up in position.columns:
        for under, card in pairwise(up):
            if is_due(position, under):
                for column in places(position, card):
                    yield ToColumn(card, column), ToFoundation(under)


def fetches(position: Position) -> Iterator[Moves]:
    for waiting in covering_cards(position):
        for suit, rank in zip(Suit, position.foundations, strict=True):
            if waiting.goes_on(card := Card(rank, suit)):
                for column in places(position, card):
                    yield ToColumn(card, column), ToColumn(waiting, column)


def _frees(position: Position, card: Card) -> bool:
    """Whether sending `card` home lets a card on a pile follow it."""
    return card._replace(rank=card.rank + 1) in covering_cards(position)


def _may_rob_twin(position: Position, card: Card) -> bool:
    """Whether `card` would take the last place of a twin that is unseen, or any king's column."""
    is_last = len(places(position, card)) == 1
    twin = twin_of(card)
    is_out = twin not in seen_talon(position) and needs_place(position, twin)
    return card.rank == KING or (is_last and is_out and not is_due(position, twin))


def _keeps_order(position: Position, card: Card) -> bool:
    """A pile needs `card`, or the stock has been seen and taking it loses no playable card."""
    makes_place = any(each.goes_on(card) for each in covering_cards(position))
    if (makes_place and places(position, card)) or (
        is_due(position, card) and _frees(position, card)
    ):
        return True
    if not position.turnovers:
        return False
    return not _playable_cards_lost(position)


def _is_in_no_way(position: Position, move: ToColumn | ToFoundation) -> bool:
    """Whether the waste's top card takes no card's place, and hides none that is soon needed."""
    lost = _playable_cards_lost(position)
    if any(is_due(position, each) or leads_to_pile(position, each) for each in lost):
        return False
    card = move.card
    if isinstance(move, ToFoundation):
        return is_safe(position, card)
    under = position.columns[move.column].up[-1:]
    if any(each.rank <= position.foundations[each.suit] + 2 for each in under):
        return False
    alike = [each for each in DECK if each.rank == KING] if card.rank == KING else [twin_of(card)]
    waiting = (each for each in alike if needs_place(position, each) and not is_due(position, each))
    return len(places(position, card)) > len(set(waiting) - set(seen_talon(position)))


def _playable_cards_lost(position: Position) -> list[Card]:
    """Return the playable seen cards that taking the waste's top card puts out of reach."""
    *under, top = position.waste
    lost = coming_up(position) - coming_up(position._replace(waste=tuple(under))) - {top}
    return [each for each in lost if is_playable(position, each)]
