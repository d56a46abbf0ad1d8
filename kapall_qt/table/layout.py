"""A layout says where everything lies on a table of a given size, in logical pixels.

Only the table's size and the settings decide the cards' size and the piles' places. There is room
for every index of the tallest column, whose last card then runs off the table.
"""

from typing import NamedTuple

from kapall_qt.game.cards import KING, Card
from kapall_qt.game.moves import FOUNDATIONS, PILES, Area, Pile, cards_in, face_down_count
from kapall_qt.game.position import COLUMN_COUNT, Position

ASPECT = 1.4
CORNER = 16 / 250  # of the width, as in the art

# These lengths are in card heights.
_TOP, _ROW_GAP, _BOTTOM = 0.09, 0.14, 0.07
_COLUMN_TOP = _TOP + 1 + _ROW_GAP
_DOWN_STEP, _COUNTABLE_DOWN_STEP, _TIGHT_DOWN_STEP = 0.11, 0.04, 0.018
_UP_STEP = 0.285
_STOCK_LAYER = 0.008
_CARDS_PER_LAYER = 6
_LOW_STRIP, _HIGH_STRIP = 0.4, 0.52
# These are in card widths.
_TIGHT_GAP, _WIDE_GAP = 0.13, 0.5
_NARROW_STRIP, _WIDE_STRIP = 0.8, 1.2
_ACROSS = COLUMN_COUNT + (COLUMN_COUNT + 1) * _TIGHT_GAP
# The strip needs so many pixels for its cards to be read.
_LEAST_STRIP_HEIGHT, _LEAST_STRIP_WIDTH = 54, 70
_WIDTH_FOR_WORDS = 150  # pixels, which the strip takes if the felt can spare them


class Index(NamedTuple):
    """The index is the share of a face that must show for its rank and suit to be read."""

    width: float
    height: float


CLASSIC_INDEX = Index(68 / 250, 58 / 350)
LARGE_INDEX = Index(97 / 250, 77 / 350)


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
    is_revealed: bool = False  # The card lies face down, and its face shows through.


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
        *,
        has_strip: bool = True,
        reveals: bool = False,
    ) -> None:
        self.reveals = reveals  # The columns' face-down cards are spread out to be read.
        self.width, self.height, self.pixel_ratio = width, height, pixel_ratio
        self._index, self._left_handed = index, left_handed
        self._placed: tuple[Position, dict[Card, Place]] | None = None
        rows = self._last_top(COLUMN_COUNT - 1, KING) + index.height

        def card_within(across: float, down: float) -> float:
            return min(across / _ACROSS, int(down * pixel_ratio / rows) / pixel_ratio / ASPECT)

        # The stock's strip lies beside the cards or below them, whichever leaves them larger.
        narrow = max(width / (_ACROSS / _NARROW_STRIP + 2), min(_LEAST_STRIP_WIDTH, width / 7))
        low = max(height / (rows / _LOW_STRIP + 1), min(_LEAST_STRIP_HEIGHT, height / 4))
        beside, below = card_within(width - 2 * narrow, height), card_within(width, height - low)
        pixels = (max(beside, below) if has_strip else card_within(width, height)) * pixel_ratio
        self.card_width = card = max(int(pixels), 8) / pixel_ratio
        self.card_height = self._snap(card * ASPECT)
        self.strip, side = Box(0, height, width, 0), 0
        if has_strip and beside > below:
            widest = max(_WIDE_STRIP * card, min(_WIDTH_FOR_WORDS, height / 4), narrow)
            side = int(min((width - _ACROSS * card) / 2, widest))
            self.strip = Box(width - side if left_handed else 0, 0, side, height)
        elif has_strip:
            highest = max(_HIGH_STRIP * self.card_height, low)
            high = int(min(height - rows * self.card_height, highest))
            self.strip = Box(0, height - high, width, high)
        self.floor = self.strip.y or height  # Every index lies above it.
        spare = (width - 2 * side - COLUMN_COUNT * card) / (COLUMN_COUNT + 1)
        self._pitch = card + min(spare, _WIDE_GAP * card)
        self._left = (width - (COLUMN_COUNT - 1) * self._pitch - card) / 2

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
                is_revealed = self.reveals and depth < face_down and pile.area is Area.COLUMN
                places[card] = Place(pile, depth, x, y, depth >= face_down, is_revealed)
        self._placed = position, places  # one gesture asks several times
        return places

    def hit(self, position: Position, x: float, y: float) -> Hit | None:
        for card, place in reversed(self.places(position).items()):
            if self.card_box(place.x, place.y).contains(x, y):
                return Hit(place.pile, card)
        return next((Hit(pile) for pile in PILES if self.zone(pile).contains(x, y)), None)

    def indices(self, position: Position) -> list[Box]:
        """Return the top of each face that shows, which is needed for the card to be read."""
        height = self._index.height * self.card_height
        faces = (at for at in self.places(position).values() if at.face_up or at.is_revealed)
        return [Box(each.x, each.y, self.card_width, height) for each in faces]

    def on_table(self, box: Box) -> Box:
        """Return `box` without the part that runs off the table, or that the strip may cover."""
        return box._replace(height=min(box.height, self.floor - box.y))

    def _offsets(self, position: Position, pile: Pile) -> list[tuple[float, float]]:
        """Return how far each card lies from the pile's slot."""
        count = len(cards_in(position, pile))
        if pile.area is Area.COLUMN:
            down = face_down_count(position, pile)
            back, face = self._column_steps(down, count - down)
            if self.reveals and down:
                back = face = self._revealed_step(count)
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

    def _last_top(self, face_down: int, face_up: int) -> float:
        """Return where the last card of such a column begins at its tightest, in card heights."""
        return _COLUMN_TOP + face_down * _TIGHT_DOWN_STEP + max(face_up - 1, 0) * self._index.height

    def _column_steps(self, face_down: int, face_up: int) -> tuple[float, float]:
        """Tighten both steps to keep the last card whole, but never so far as to cut an index."""
        down_slack, up_slack = _DOWN_STEP - _TIGHT_DOWN_STEP, _UP_STEP - self._index.height
        slack = face_down * down_slack + max(face_up - 1, 0) * up_slack
        last_top = self._last_top(face_down, face_up)
        below_index = self.floor / self.card_height - last_top - self._index.height
        spare = min(self.height / self.card_height - last_top - 1 - _BOTTOM, below_index)
        share = min(max(spare / slack, 0), 1) if slack else 1
        down, up = _TIGHT_DOWN_STEP + share * down_slack, self._index.height + share * up_slack
        # Face-down cards stay easy to count for as long as the last index has room.
        countable = _TIGHT_DOWN_STEP + (below_index - self._index.height) / max(face_down, 1)
        down = max(down, min(countable, _COUNTABLE_DOWN_STEP))
        return down * self.card_height, up * self.card_height

    def _revealed_step(self, count: int) -> float:
        """No room is kept for face-down cards' indices, so the tallest columns trim them all."""
        room = self.floor - (_COLUMN_TOP + self._index.height) * self.card_height
        return min(self._column_steps(0, count)[1], room / max(count - 1, 1))

    def _snap(self, length: float) -> float:
        """Round to whole device pixels, where a pixmap is drawn without blur."""
        return round(length * self.pixel_ratio) / self.pixel_ratio
