"""A layout says where everything lies on a table of a given size, in logical pixels."""

from typing import NamedTuple

from kapall_qt.game.cards import KING, Card
from kapall_qt.game.moves import FOUNDATIONS, PILES, Area, Pile, cards_in, face_down_count
from kapall_qt.game.position import COLUMN_COUNT, Position

ASPECT = 1.4
CORNER = 16 / 250  # of the width, as in the art

# These lengths are in card heights.
_TOP, _ROW_GAP, _BOTTOM = 0.09, 0.14, 0.07
_COLUMN_TOP = _TOP + 1 + _ROW_GAP
_DOWN_STEP, _TIGHT_DOWN_STEP = 0.11, 0.025
_UP_STEP = 0.285
_STOCK_LAYER = 0.008
_CARDS_PER_LAYER = 6
# These are in card widths.
_TIGHT_GAP, _WIDE_GAP = 0.13, 0.5


class Index(NamedTuple):
    """This share of a face must show for its rank and suit to be read."""

    width: float
    height: float


CLASSIC_INDEX = Index(68 / 250, 58 / 350)
LARGE_INDEX = Index(97 / 250, 77 / 350)
# The table is this many cards high, unless a column needs more. That holds a run of eight classic
# cards on six face-down ones.
_ROWS = 3.62
_SPARE_CARDS = 3  # how many more a run has room for once the cards have shrunk for it


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def contains(self, x: float, y: float) -> bool:
        return 0 <= x - self.x < self.width and 0 <= y - self.y < self.height

    def overlap(self, other: "Box") -> float:
        across = min(self.x + self.width, other.x + other.width) - max(self.x, other.x)
        down = min(self.y + self.height, other.y + other.height) - max(self.y, other.y)
        return max(across, 0) * max(down, 0)

    def through(self, last: "Box") -> "Box":
        """Return the box from this one's top left to the bottom right of `last`."""
        return Box(self.x, self.y, last.x + last.width - self.x, last.y + last.height - self.y)


class Place(NamedTuple):
    pile: Pile
    depth: int  # 0 at the bottom of the pile
    x: float
    y: float
    face_up: bool


class Hit(NamedTuple):
    pile: Pile
    card: Card | None = None  # None on the pile's bare part


class Layout:
    def __init__(
        self,
        width: float,
        height: float,
        pixel_ratio: float = 1,
        index: Index = CLASSIC_INDEX,
        left_handed: bool = False,
        foot: float = 0,
        strip: float = 0,
        rows: float = _ROWS,
    ) -> None:
        """Columns keep clear of the `foot`, which holds the banners and the stock's `strip`."""
        self.foot, self.strip, self._rows = foot, strip, rows
        self.width, self.height, self.pixel_ratio = width, height, pixel_ratio
        self._index, self._left_handed = index, left_handed
        self._placed: tuple[Position, dict[Card, Place]] | None = None
        across = COLUMN_COUNT + (COLUMN_COUNT + 1) * _TIGHT_GAP
        pixels = min(width * pixel_ratio / across, int(height * pixel_ratio / rows) / ASPECT)
        self.card_width = max(int(pixels), 8) / pixel_ratio
        self.card_height = self._snap(self.card_width * ASPECT)
        spare = (width - COLUMN_COUNT * self.card_width) / (COLUMN_COUNT + 1)
        self._pitch = self.card_width + min(spare, _WIDE_GAP * self.card_width)
        self._left = (width - (COLUMN_COUNT - 1) * self._pitch - self.card_width) / 2

    def above(self, foot: float, strip: float) -> "Layout":
        size = (self.width, self.height, self.pixel_ratio)
        return Layout(*size, self._index, self._left_handed, foot, strip, self._rows)

    def at_full_size(self) -> "Layout":
        return self if self._rows == _ROWS else self._with(_ROWS)

    def with_room_for(self, position: Position) -> "Layout":
        """Return a layout in which every column shows each index and its whole last card.

        If the cards must shrink for that, they leave room to spare, so that it seldom happens.
        """
        sizes = [(len(down), len(up)) for down, up in position.columns]
        free = max(self.height - self.foot, self.height / 2)
        rows = max(self._rows_for(*size) for size in sizes)
        # In an ordinary position, a banner may cover half a card instead. The strip covers none.
        covered = 0.5 * self.card_height if rows <= _ROWS else 0
        if self.strip:
            covered = min(covered, self.foot - self.strip + _BOTTOM * self.card_height)
        if rows * self.card_height - covered <= free or free <= 1:
            return self
        rows = max(self._rows_for(down, min(up + _SPARE_CARDS, KING)) for down, up in sizes)
        return self._with(rows * self.height / free)

    def slot(self, pile: Pile) -> Box:
        """Return the box of the pile's first card."""
        row = _TOP
        match pile.area:
            case Area.STOCK:
                lane = 6 if self._left_handed else 0
            case Area.WASTE:
                lane = 5 if self._left_handed else 1
            case Area.FOUNDATION:
                lane = pile.number + (0 if self._left_handed else 3)
            case Area.COLUMN:
                lane, row = pile.number, _COLUMN_TOP
        x, y = self._left + lane * self._pitch, row * self.card_height
        return self.card_box(self._snap(x), self._snap(y))

    def card_box(self, x: float, y: float) -> Box:
        return Box(x, y, self.card_width, self.card_height)

    def box_of(self, position: Position, card: Card) -> Box:
        place = self.places(position)[card]
        return self.card_box(place.x, place.y)

    def zone(self, pile: Pile) -> Box:
        """Return the area in which a drop or a click counts as on the pile."""
        slot = self.slot(pile)
        if pile.area is Area.COLUMN:
            # It reaches past the edge, since a card can be dragged below the window.
            return slot._replace(height=2 * self.height)
        if pile.area is Area.FOUNDATION:
            return self.slot(FOUNDATIONS[0]).through(self.slot(FOUNDATIONS[-1]))
        return slot

    def places(self, position: Position) -> dict[Card, Place]:
        """Return every card's place, pile by pile and from the bottom up."""
        if self._placed and self._placed[0] is position:
            return self._placed[1]
        places = {}
        for pile in PILES:
            slot, face_down = self.slot(pile), face_down_count(position, pile)
            cards, offsets = cards_in(position, pile), self._offsets(position, pile)
            for depth, (card, (dx, dy)) in enumerate(zip(cards, offsets, strict=True)):
                x, y = slot.x + self._snap(dx), slot.y + self._snap(dy)
                places[card] = Place(pile, depth, x, y, depth >= face_down)
        self._placed = position, places  # one gesture asks several times
        return places

    def hit(self, position: Position, x: float, y: float) -> Hit | None:
        for card, place in reversed(self.places(position).items()):
            if self.card_box(place.x, place.y).contains(x, y):
                return Hit(place.pile, card)
        return next((Hit(pile) for pile in PILES if self.zone(pile).contains(x, y)), None)

    def _with(self, rows: float) -> "Layout":
        size = (self.width, self.height, self.pixel_ratio)
        return Layout(*size, self._index, self._left_handed, self.foot, self.strip, rows)

    def _offsets(self, position: Position, pile: Pile) -> list[tuple[float, float]]:
        """Return how far each card lies from the pile's slot."""
        count = len(cards_in(position, pile))
        if pile.area is Area.COLUMN:
            down = face_down_count(position, pile)
            back, face = self._column_steps(down, count - down)
            return [(0, min(i, down) * back + max(i - down, 0) * face) for i in range(count)]
        if pile.area is Area.STOCK:
            layer = _STOCK_LAYER * self.card_height
            rises = (-layer * (i // _CARDS_PER_LAYER) for i in range(count))
            return [(rise, rise) for rise in rises]
        if pile.area is Area.WASTE:
            step, fanned = self._index.width * self.card_width, min(position.rules.draw, count)
            # Faces are read from their left edge, so a left-handed fan starts further left.
            start = -step * (fanned - 1) if self._left_handed else 0
            return [(start + step * max(i - (count - fanned), 0), 0) for i in range(count)]
        return [(0, 0)] * count

    def _rows_for(self, face_down: int, face_up: int) -> float:
        """Return the least height of a table that holds such a column, in card heights."""
        steps = face_down * _TIGHT_DOWN_STEP + max(face_up - 1, 0) * self._index.height
        return _COLUMN_TOP + steps + 1 + _BOTTOM

    def _column_steps(self, face_down: int, face_up: int) -> tuple[float, float]:
        """Squeeze both steps alike, but never so far that an index is cut."""
        down_slack, up_slack = _DOWN_STEP - _TIGHT_DOWN_STEP, _UP_STEP - self._index.height
        slack = face_down * down_slack + max(face_up - 1, 0) * up_slack
        spare = (self.height - self.foot) / self.card_height - self._rows_for(face_down, face_up)
        share = min(max(spare / slack, 0), 1) if slack else 1
        down, up = _TIGHT_DOWN_STEP + share * down_slack, self._index.height + share * up_slack
        return down * self.card_height, up * self.card_height

    def _snap(self, length: float) -> float:
        """Round to whole device pixels, where a pixmap is drawn without blur."""
        return round(length * self.pixel_ratio) / self.pixel_ratio
