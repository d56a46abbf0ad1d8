"""The scene shows positions and animates between them. It knows no rules and no input."""

import math
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate
from weakref import WeakValueDictionary

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QGraphicsScene

from kapall_qt.game.cards import DECK, Card, Suit
from kapall_qt.game.moves import PILES, STOCK, Area, Pile, cards_in
from kapall_qt.game.position import Position
from kapall_qt.table.art import CardArt
from kapall_qt.table.layout import Box, Layout, Place
from kapall_qt.table.look import Deck, Look
from kapall_qt.table.sprites import HELD_Z, CardSprite, SlotSprite, StockLabels

# These times are in seconds, at the normal speed.
_GLIDE, _GLIDE_PER_ROOT_WIDTH = 0.13, 0.05
_TURN = 0.22
_STEP, _QUICK_STEP = 0.14, 0.055
_DEAL_STAGGER = 0.02
_HEAD_START = 0.008  # so that the very first frame after a click shows movement
_PREPARE_AFTER_MS, _PREPARE_EVERY_MS = 150, 4

Animation = Callable[[float], bool]  # takes the time, and returns whether it goes on

_arts: WeakValueDictionary[tuple[Deck, float, float], CardArt] = WeakValueDictionary()


def _shared_art(deck: Deck, width: float, pixel_ratio: float) -> CardArt:
    """Tables with cards of one size share their art, for as long as any of them holds it."""
    key = (deck, width, pixel_ratio)
    return _arts.get(key) or _arts.setdefault(key, CardArt(*key))


class Ticker(QObject):
    """The ticker drives every animation with one timer, which stands still when there is none."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.now: Callable[[], float] = time.perf_counter  # monotonic has 16 ms steps on Windows
        self._animations: list[Animation] = []
        self._timer = QTimer(self, timerType=Qt.TimerType.PreciseTimer, interval=16)
        self._timer.timeout.connect(self.tick)

    @property
    def is_idle(self) -> bool:
        return not self._animations

    def match_screen(self, refresh_rate: float) -> None:
        self._timer.setInterval(int(1000 / min(max(refresh_rate, 60), 125)))

    def run(self, animation: Animation) -> None:
        if animation not in self._animations:
            self._animations.append(animation)
        if not self._timer.isActive():
            self._timer.start()

    def tick(self) -> None:
        now = self.now()
        # Each is taken off the list first, so that one that raises is not called for ever.
        for animation in list(self._animations):
            self._animations.remove(animation)
            if animation(now):
                self.run(animation)
        if not self._animations:
            self._timer.stop()


class TableScene(QGraphicsScene):
    rearranged = Signal()  # the cards changed size or look
    resized = Signal()  # before `rearranged`, if they changed size
    stepped = Signal()  # `showing` is the next of the positions that are moved through
    card_type, slot_type = CardSprite, SlotSprite  # a scene that is played on has its own

    def __init__(self, parent: QObject, position: Position, look: Look) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.position = position  # where the cards are bound for, once all steps are shown
        self.look = look
        self.layout = Layout(1, 1)
        self.art = CardArt(look.deck, self.layout.card_width, 1)
        self.ticker = Ticker(self)
        self.cards = {card: self.card_type(card, self.art) for card in DECK}
        self.slots = {pile: self.slot_type(pile) for pile in PILES}
        for item in (*self.slots.values(), *self.cards.values()):
            item.setZValue(-1)
            self.addItem(item)
        self.stock_labels = StockLabels(self)
        self.felt_is_covered = False
        self._kept_visible: CardSprite | SlotSprite | None = None
        self.showing = position  # where they are bound for now
        self._upcoming: deque[tuple[float, Position]] = deque()
        self._is_deal_due = False
        self._quick_steps = 0  # the last of the upcoming ones, which have no waits
        self._stack = list(self.cards.values())  # pile by pile, bottom to top
        self._cards_hidden = False
        self._is_arranged = False  # until then there is no size to draw anything at
        self._preparer = QTimer(self, singleShot=True)
        self._preparer.timeout.connect(self._prepare_faces)

    @property
    def is_settled(self) -> bool:
        is_waiting = self._upcoming or self._is_deal_due
        return not (is_waiting or any(item.is_moving for item in self._stack))

    @property
    def steps_to_come(self) -> int:
        return len(self._upcoming)

    @property
    def is_stepping_slowly(self) -> bool:
        """Whether a step is waiting, in which case a press only skips to the end."""
        return len(self._upcoming) > self._quick_steps

    def box_of(self, card: Card) -> Box:
        """Return where `card` lies once things have settled."""
        return self.layout.box_of(self.position, card)

    def top_box(self, pile: Pile) -> Box:
        cards = cards_in(self.position, pile)
        return self.box_of(cards[-1]) if cards else self.layout.slot(pile)

    # Layout

    def arrange(self, layout: Layout, look: Look, *, sharp: bool) -> None:
        """Adopt a layout. Unless `sharp`, the old pixmaps are stretched, which is quicker."""
        is_resized = layout.card_width != self.layout.card_width
        self.layout, self.look, self._is_arranged = layout, look, True
        self.setSceneRect(0, 0, layout.width, layout.height)
        if sharp:
            self._fit_art()
        for pile, slot in self.slots.items():
            slot.fit(self.art, layout.card_width)
            slot.setPos(*layout.slot(pile)[:2])
        for card, place in self._restack(self.showing).items():
            self.cards[card].fit(self.art, layout.card_width)
            self.cards[card].follow_resize(place)
        self.refresh()
        if is_resized:
            self.resized.emit()
        self.rearranged.emit()

    def prepare(self, layout: Layout) -> Iterator[None]:
        """Render what will show once `layout` is adopted, and yield after each pixmap."""
        self.art = art = _shared_art(self.look.deck, layout.card_width, layout.pixel_ratio)
        _ = art.back
        yield
        for symbol in {_slot_symbol(pile, self.position) for pile in PILES}:
            art.slot(symbol)
            yield
        places = layout.places(self.position).items()
        for card in {(at.x, at.y): card for card, at in places if at.face_up}.values():
            art.face(card)
            yield

    def _fit_art(self) -> None:
        wanted = (self.look.deck, self.layout.card_width, self.layout.pixel_ratio)
        if wanted != (self.art.deck, self.art.width, self.art.pixel_ratio):
            self.art = _shared_art(*wanted)
        self._preparer.start(_PREPARE_AFTER_MS)

    def _prepare_faces(self) -> None:
        """Render one face ahead of need, as soon as nothing moves."""
        if not self.ticker.is_idle:
            self._preparer.start(_PREPARE_AFTER_MS)
        elif self.art.prepare_one():
            self._preparer.start(_PREPARE_EVERY_MS)

    # Motion

    def lay(self, position: Position) -> None:
        """Show `position` at once, or as soon as the scene has a size."""
        if not self._is_arranged:
            self.position = self.showing = position
            return
        for card, place in self._cut_to(position).items():
            self.cards[card].jump_to(place)
        self._start_moving()

    def deal(self, position: Position) -> None:
        """Deal from the next frame on, as storing a game and clearing the table each fill one."""
        if not (self._is_arranged and self.look.pace):
            self.lay(position)
            return
        self.position, self._is_deal_due = position, True
        self._upcoming.clear()
        self.ticker.run(self._advance)

    def move_through(self, positions: Sequence[Position], waits: Sequence[float] = ()) -> None:
        """Show each position in turn, from wherever the cards are now.

        The first ones come after their `waits`, in seconds, even with the animations off.
        """
        if not ((self.look.pace or waits) and self._is_arranged):
            self.lay(positions[-1])
            return
        self._begin_deal_if_due()
        self.position = positions[-1]
        step = (_STEP if len(positions) < 8 else _QUICK_STEP) * self.look.pace
        gaps = [*(waits or [0]), *[step] * len(positions)]
        now = self.ticker.now()
        times = (now + seconds for seconds in accumulate(gaps))
        self._quick_steps = len(positions) - len(waits)
        self._upcoming = deque(zip(times, positions, strict=False))
        self._start_moving()

    def skip_queued_steps(self) -> None:
        """Skip the steps not yet shown, so that the player handles the real position."""
        if self._is_deal_due:
            self._start_moving()
        if self._upcoming:
            self.move_through([self.position])
            self.stepped.emit()  # With the animations off, the position is only laid.

    def put_back(self, items: Iterable[CardSprite]) -> None:
        for item in items:
            item.is_held = False
            self._glide(item, item.place, self.ticker.now())
        self._start_moving()

    def shake(self, cards: Iterable[Card]) -> None:
        if self.look.pace:
            for card in cards:
                self.cards[card].shake(self.ticker.now())
            self._start_moving()

    def _begin_deal_if_due(self) -> None:
        if not self._is_deal_due:
            return
        slot, now = self.layout.slot(STOCK), self.ticker.now()
        undealt = Place(STOCK, -1, slot.x, slot.y, face_up=False)
        places = self._cut_to(self.position)
        dealt = [card for card, place in places.items() if place.pile != STOCK]
        dealt.sort(key=lambda card: (places[card].depth, places[card].pile.number))
        for card, place in places.items():
            self.cards[card].jump_to(place if place.pile == STOCK else undealt)
        for order, card in enumerate(dealt):
            start = now + order * _DEAL_STAGGER * self.look.pace
            self._glide(self.cards[card], places[card], start)
        self.stepped.emit()

    def _cut_to(self, position: Position) -> dict[Card, Place]:
        self.position, self._is_deal_due = position, False
        self._upcoming.clear()
        return self._restack(position)

    def _send_to_places(self, position: Position, now: float) -> None:
        for card, place in self._restack(position).items():
            if self.cards[card].is_held:
                self.cards[card].place = place
            elif place != self.cards[card].place:
                self._glide(self.cards[card], place, now)

    def _restack(self, position: Position) -> dict[Card, Place]:
        self.showing = position
        places = self.layout.places(position)
        self._stack = [self.cards[card] for card in places]
        for pile, slot in self.slots.items():
            slot.set_picture(self.art.slot(_slot_symbol(pile, position)))
        self.stock_labels.show(position, self.art, self.layout.slot(STOCK))
        return places

    def _glide(self, item: CardSprite, place: Place, start: float) -> None:
        if not self.look.pace:
            item.jump_to(place)
            return
        widths = math.dist((item.x(), item.y()), (place.x, place.y)) / self.layout.card_width
        seconds = _GLIDE + _GLIDE_PER_ROOT_WIDTH * math.sqrt(widths)
        if item.facing != place.face_up:
            seconds = max(seconds, _TURN)
        item.glide_to(place, start - _HEAD_START, seconds * self.look.pace)

    def _start_moving(self) -> None:
        if self._advance(self.ticker.now()):
            self.ticker.run(self._advance)

    def _advance(self, now: float) -> bool:
        self._begin_deal_if_due()
        while self._upcoming and self._upcoming[0][0] <= now:
            self._send_to_places(self._upcoming.popleft()[1], now)
            self.stepped.emit()
        for item in self._stack:
            item.advance_to(now)
        self.refresh()
        return not self.is_settled

    # Visibility

    def hide_cards(self, hidden: bool) -> None:
        if hidden != self._cards_hidden:
            self._cards_hidden = hidden
            self.refresh()

    def keep_visible(self, sprite: CardSprite | SlotSprite | None) -> None:
        """Keep one sprite visible even if it is covered, since Qt ignores a hidden one."""
        self._kept_visible = sprite
        # The last one is hidden again now, unless the next frame will do that.
        is_stale = not sprite.isVisible() if sprite else self.is_settled
        if is_stale:
            self.refresh()

    def refresh(self) -> None:
        """Hide whatever lies exactly under a card, so that shadows do not pile up."""
        bottom_cards: dict[Pile, CardSprite] = {}
        shown, above = self._is_arranged and not self._cards_hidden, None
        covered_pile = None
        for item in reversed(self._stack):
            pose, pile, is_at_rest = (item.pos(), item.facing), item.place.pile, item.is_at_rest
            is_covered = is_at_rest and pile == covered_pile and item.zValue() < HELD_Z
            item.set_shown(
                shown and (pose != above or item is self._kept_visible), is_covered=is_covered
            )
            covered_pile = pile if is_at_rest and pile.area is Area.COLUMN else None
            above = None if item.is_held else pose
            if item.place.depth == 0:
                bottom_cards[item.place.pile] = item
        for pile, slot in self.slots.items():
            bottom = bottom_cards.get(pile)
            # Cards are dealt onto bare felt, or seven slots would flash by.
            is_hidden = shown and bottom and (bottom.is_being_dealt or bottom.rests_at(slot.pos()))
            slot.setVisible(not is_hidden or slot is self._kept_visible)
        self.stock_labels.set_visible(shown)


def _slot_symbol(pile: Pile, position: Position) -> str | None:
    match pile.area:
        case Area.STOCK:
            can_return = position.may_turn_over and (position.stock or position.waste)
            return "recycle" if can_return else "exhausted"
        case Area.WASTE:
            return None
        case Area.FOUNDATION:
            return Suit(pile.number).letter
        case Area.COLUMN:
            return "king"
