"""When the strip of the stock shows, which cards it picks out, and when it shows a preview."""

from collections.abc import Iterable
from typing import cast

from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QAction, QMouseEvent

from kapall_qt.control.game_controller import Change, Event, GameController
from kapall_qt.game.board import cards_left_over
from kapall_qt.game.cards import Card
from kapall_qt.game.moves import WASTE, Draw, ToColumn, ToFoundation
from kapall_qt.game.reach import is_out_of_sight, talon
from kapall_qt.game.seen import Seen, seen_of
from kapall_qt.table.layout import Hit
from kapall_qt.table.play_table import PlayTable
from kapall_qt.table.stock_strip import Contents, StockStrip
from kapall_qt.text.language import translate
from kapall_qt.text.stock import spoken_shift

_Type = QEvent.Type


class SeenStock(QObject):
    """A strip that the player opened stays open. One that advice opened goes with its reason."""

    def __init__(self, table: PlayTable, controller: GameController, action: QAction) -> None:
        super().__init__(table)
        self._table, self._controller, self._action = table, controller, action
        self._is_kept_open = self._is_needed = False
        self._named: tuple[Card, ...] = ()
        self._pointer: QPointF | None = None
        self.strip = StockStrip(table, self._contents())
        self.strip.hide()
        self.strip.close_button.clicked.connect(action.trigger)
        table.redrawn.connect(self._follow_soon)
        table.scene.rearranged.connect(self._follow)
        table.foot.rose.connect(self._follow)
        table.view.viewport().installEventFilter(self)
        table.installEventFilter(self)
        controller.changed.connect(self._follow_game)
        controller.pause_changed.connect(self._follow)

    @property
    def is_open(self) -> bool:
        return self._is_kept_open or self._is_needed

    def spoken_preview(self) -> str:
        """Say what taking the selected card would change, if the strip shows that."""
        is_previewed = self.is_open and self._table.hand.source == WASTE
        return spoken_shift(self._seen()) if is_previewed else ""

    def keep_open(self, is_open: bool) -> None:
        self._is_kept_open, self._is_needed = is_open, False
        self._follow()

    def open_or_close(self) -> None:
        self.keep_open(not self.is_open)
        if self.is_open:
            self._table.announce(self.strip.accessibleName())
        else:
            self._table.announce(translate("Stock", "The strip is closed."))

    def point_out(self, named: Iterable[Card]) -> None:
        """Pick out the cards that a sentence names, and open if one of them is out of sight."""
        seen = self._seen()
        self._named = tuple(card for card in named if is_out_of_sight(seen, card))
        planned = (step.card for step in self._table.plan if step.card)
        self._is_needed = bool(self._named) or any(is_out_of_sight(seen, c) for c in planned)
        self._follow_soon()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind == _Type.LanguageChange and watched is self._table:
            self._follow()
        elif kind == _Type.Leave:
            self._point_at(None)
        elif kind in (_Type.MouseMove, _Type.MouseButtonPress, _Type.MouseButtonRelease):
            mouse = cast(QMouseEvent, event)
            if not (kind == _Type.MouseMove and mouse.buttons()):  # A drag keeps its preview.
                self._point_at(mouse.position())
        return False

    def _point_at(self, point: QPointF | None) -> None:
        was_on_top, self._pointer = self._is_pointer_on_top(), point
        if self._is_pointer_on_top() != was_on_top:
            self._follow_soon()

    def _is_pointer_on_top(self) -> bool:
        position, point = self._controller.position, self._pointer
        if not (self.is_open and point and position.waste):
            return False
        hit = self._table.scene.layout.hit(position, point.x(), point.y())
        return hit == Hit(WASTE, position.waste[-1])

    def _follow_game(self, change: Change) -> None:
        """A named card stays picked out while the player draws towards it."""
        is_drawing = change.event is Event.PLAYED and isinstance(change.steps[0].move, Draw)
        if not is_drawing or change.plan:
            self._named = ()
        self._named = tuple(card for card in self._named if card in talon(self._seen()))

    def _follow_soon(self) -> None:
        """The strip gets a frame of its own, by when the next advice has replaced the last."""
        if self.is_open or self.strip.isVisible():
            self._table.scene.ticker.run(self._follow)

    def _follow(self, now: float = 0) -> bool:
        table, strip = self._table, self.strip
        self._is_needed &= bool(self._named or table.plan)
        shows = self.is_open and not (self._controller.is_paused or table.scene.showing.is_won)
        self._action.setChecked(self.is_open)
        table.view.viewport().setMouseTracking(shows)
        if shows:
            strip.present(self._contents(), table.foot.strip_room)
        elif strip.hasFocus():
            table.setFocus()
        # Unless it was asked for, it does not come between Tab and a banner's buttons.
        policy = Qt.FocusPolicy
        strip.setFocusPolicy(policy.TabFocus if self._is_kept_open else policy.NoFocus)
        strip.setVisible(shows)
        table.foot.note_strip(shows=shows)
        return False

    def _seen(self) -> Seen:
        session = self._controller.session
        return seen_of(self._table.scene.showing, session.seen_in_stock, session.unknown)

    def _contents(self) -> Contents:
        table, seen = self._table, self._seen()
        picked: dict[Card, int | None] = dict.fromkeys(self._named)
        picked |= {step.card: step.number for step in reversed(table.plan) if step.card}
        moves = (table.hinted_move, table.mistaken_move)
        in_question = [move.card for move in moves if isinstance(move, ToColumn | ToFoundation)]
        top = seen.position.waste[-1] if seen.position.waste else None
        previews = (
            top is not None
            and not table.is_showing_line
            and (top in (table.hand.card, *in_question) or self._is_pointer_on_top())
        )
        revealed: list[Card] = []
        if table.scene.layout.reveals:
            seen, revealed = Seen(table.scene.showing), cards_left_over(seen.position)
        return Contents(seen, table.scene.look.deck, picked, previews, frozenset(revealed))
