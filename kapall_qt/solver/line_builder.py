"""Turning the engine's card moves into the game's, by playing them under its own rules."""

from collections.abc import Sequence

from kapall_qt.game.automatic import (
    Automation,
    BroughtDown,
    automatic_steps,
    brought_down_after,
    finishes_itself,
    finishing_line,
    is_safe,
    pending_turn,
)
from kapall_qt.game.cards import KING, Card
from kapall_qt.game.moves import (
    DRAW,
    IllegalMoveError,
    Move,
    ToColumn,
    ToFoundation,
    apply,
    is_legal,
)
from kapall_qt.game.position import Position

CardMove = tuple[Card, bool]  # a card, and whether it goes to its foundation


def places(position: Position, card: Card) -> list[int]:
    """Return the columns that would take `card`, wherever it lies."""
    return [
        index
        for index, (down, up) in enumerate(position.columns)
        if (card.goes_on(up[-1]) if up else not down and card.rank == KING)
    ]


def cover_of(position: Position, card: Card) -> Card | None:
    """Return the card that is built on `card`, and must move to its twin if `card` is to go."""
    return next((up[up.index(card) + 1] for _, up in position.columns if card in up[:-1]), None)


def best_column(position: Position, card: Card, later: Sequence[CardMove]) -> int:
    """Of two twins, cover the first to go home only if `card` will be gone by then."""
    columns = places(position, card)
    if not columns:
        raise IllegalMoveError(str(card))
    if len(columns) == 1 or card.rank == KING:
        return columns[0]
    first, second = (position.columns[index].up[-1] for index in columns)
    leaving = [other for other, home in later if home and other in (card, first, second)]
    if first in leaving or second in leaving:
        return columns[leaving[:1] == [first] or leaving[:2] == [card, second]]
    return columns[position.foundations[first.suit] > position.foundations[second.suit]]


class LineBuilder:
    """The builder collects the player's moves, and with no `automation` the finish too."""

    def __init__(
        self,
        position: Position,
        automation: Automation | None = None,
        brought_down: BroughtDown = frozenset(),
    ) -> None:
        self.position = position
        self.line: list[Move] = []
        self._automation = automation
        self._brought_down = brought_down
        self._visited = {position: brought_down}  # one entry more than the line has moves

    def follow(self, win: Sequence[CardMove]) -> None:
        """Raise IllegalMoveError at a move that cannot be made, and keep the line so far."""
        for done, (card, home) in enumerate(win, 1):
            self._turn_cards()
            self._bring_up(card)
            if finishes_itself(self.position):
                for move in finishing_line(self.position) or []:
                    self._play(move)
            if self.position.is_won:
                return
            if home or self._belongs_home(card):
                self._send_home(card)
            else:
                self._play(ToColumn(card, best_column(self.position, card, win[done:])))

    def _turn_cards(self) -> None:
        while turn := pending_turn(self.position):
            self._play(turn)

    def _bring_up(self, card: Card) -> None:
        turnovers = 0
        while card in self.position.stock or card in self.position.waste[:-1]:
            turnovers += not self.position.stock
            if turnovers == 2:
                raise IllegalMoveError(str(card))
            self._play(DRAW)
        self._turn_cards()

    def _belongs_home(self, card: Card) -> bool:
        """The engine does not foresee automatic play, which may have taken the card's place."""
        return (
            self._automation is not None
            and self._automation.safe
            and is_safe(self.position, card)
            and (self._is_home(card) or is_legal(self.position, ToFoundation(card)))
        )

    def _is_home(self, card: Card) -> bool:
        return self.position.foundations[card.suit] >= card.rank

    def _send_home(self, card: Card) -> None:
        if cover := cover_of(self.position, card):
            self._play(ToColumn(cover, best_column(self.position, cover, ())))
        if not self._is_home(card):
            self._play(ToFoundation(card))

    def _play(self, move: Move) -> None:
        position = apply(self.position, move)
        brought_down = brought_down_after(self._brought_down, self.position, move)
        if self._automation is not None:
            for step in automatic_steps(position, self._automation, brought_down):
                position = apply(position, step)
        self.line.append(move)
        self.position = position
        self._brought_down = self._visited.setdefault(position, brought_down)
        if len(self._visited) == len(self.line):
            # It has been here before: cut the circle out.
            while next(reversed(self._visited)) != position:
                self._visited.popitem()
            del self.line[len(self._visited) - 1 :]
