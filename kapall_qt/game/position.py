"""Where every card lies, and the rules that it lies under."""

from typing import NamedTuple, TypedDict

from kapall_qt.game.cards import KING, Card

COLUMN_COUNT = 7
DRAW_COUNTS = (1, 3)
PASS_LIMITS = (None, 3, 1)


class Rules(NamedTuple):
    """Records are kept for each set of rules. `passes` is None when unlimited."""

    draw: int = 1
    passes: int | None = None

    @property
    def passes_label(self) -> int | str:
        """Files and JSON write the passes so."""
        return self.passes or "unlimited"

    def under(self, stated: "StatedRules") -> "Rules":
        """Return these rules with the stated ones in their place."""
        return self._replace(**stated)


class StatedRules(TypedDict, total=False):
    """A file or a command line may name some rules, and leave the others open."""

    draw: int
    passes: int | None


class Column(NamedTuple):
    """A column's face-down and face-up cards each run from bottom to top."""

    down: tuple[Card, ...] = ()
    up: tuple[Card, ...] = ()

    @property
    def needs_turn(self) -> bool:
        return bool(self.down) and not self.up


class Position(NamedTuple):
    rules: Rules
    stock: tuple[Card, ...]  # in drawing order
    waste: tuple[Card, ...]  # bottom to top
    foundations: tuple[int, ...]  # top rank of each suit, indexed by Suit
    columns: tuple[Column, ...]
    turnovers: int = 0  # times the waste has been turned over

    @property
    def cards_home(self) -> int:
        return sum(self.foundations)

    @property
    def is_won(self) -> bool:
        return self.foundations == (KING, KING, KING, KING)

    @property
    def face_down(self) -> int:
        """The number of face-down cards in the columns."""
        return sum(len(column.down) for column in self.columns)

    @property
    def all_face_up(self) -> bool:
        return not any(column.down for column in self.columns)

    @property
    def may_turn_over(self) -> bool:
        """Whether a pass through the stock is left after this one."""
        return self.rules.passes is None or self.turnovers + 1 < self.rules.passes
