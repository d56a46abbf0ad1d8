"""The table that is played on: it binds the scene to the controller, and takes the input."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from kapall_qt.control.controller import Change, Controller, Event
from kapall_qt.game.moves import Move
from kapall_qt.table.hand import Hand
from kapall_qt.table.keyboard import Keyboard
from kapall_qt.table.look import look_of
from kapall_qt.table.marks import Kind, Marks
from kapall_qt.table.pointer import Pointer
from kapall_qt.table.view import TableView

if TYPE_CHECKING:
    from kapall_qt.table.celebration import Celebration
    from kapall_qt.table.spoken import SpokenTable

_Modifier = Qt.KeyboardModifier
_COMMAND_MODIFIERS = _Modifier.ControlModifier | _Modifier.AltModifier | _Modifier.MetaModifier


class PlayTable(QWidget):
    game_over_shown = Signal()  # the last card has landed
    escaped = Signal()

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self.view = TableView(self, controller.position, look_of(controller.preferences.current))
        self.scene = self.view.table
        self.marks = Marks(self.scene)
        self.hand = Hand(self, controller)
        self.pointer = Pointer(self.scene, self.marks, self.hand)
        self.keyboard = Keyboard(self.scene, self.hand)
        self.spoken: SpokenTable | None = None
        self.celebration: Celebration | None = None
        self.marked_moves: Sequence[Move] = ()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        controller.changed.connect(self._show_change)
        controller.pause_changed.connect(self._follow_pause)
        controller.preferences.changed.connect(self._follow_settings)
        self.scene.rearranged.connect(self._on_rearranged)
        self.hand.selection_changed.connect(self.redraw_marks)
        self.hand.refused.connect(self.scene.shake)
        self.keyboard.focus_changed.connect(self.redraw_marks)

    def start_speaking(self) -> None:
        """Add what screen readers need. The first frame can do without it."""
        from kapall_qt.table.spoken import SpokenTable

        self.spoken = SpokenTable(self, self.scene, self.hand, self.keyboard)
        self.spoken.lower()
        self.spoken.setGeometry(self.rect())
        self.spoken.show()
        self.redraw_marks()

    def announce(self, text: str) -> None:
        if self.spoken:
            self.spoken.announce(text)

    def mark_moves(self, moves: Sequence[Move]) -> None:
        if moves or self.marked_moves:
            self.marked_moves = moves
            self.redraw_marks()

    def celebrate(self) -> None:
        from kapall_qt.table.celebration import Celebration

        if self.scene.look.pace and not self.celebration:
            self.celebration = Celebration(self.scene)
            self.scene.addItem(self.celebration)
            self.scene.hide_cards(True)
            self.scene.ticker.run(self._advance_celebration)
            self.window().windowHandle().installEventFilter(self)

    def end_celebration(self) -> None:
        if celebration := self.celebration:
            self.celebration = None
            self.window().windowHandle().removeEventFilter(self)
            self.scene.removeItem(celebration)
            self.scene.felt_is_covered = False
            self.scene.hide_cards(False)

    def let_go(self) -> None:
        """End every gesture, and drop what is picked up."""
        self.end_celebration()
        self.pointer.cancel()
        self.hand.select(None)

    def show_model(self) -> None:
        self.let_go()
        self.scene.lay(self._controller.position)

    # Input

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Watches the whole window, and only during a celebration."""
        if event.type() in (QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress, QEvent.Type.Wheel):
            self.end_celebration()
        return False

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.setFocus()
        self.keyboard.put_aside()
        if self._controller.is_paused:
            self._controller.set_paused(False)
        elif self._controller.is_playable:
            self.scene.skip_queued_steps()
            is_second = event.type() == QEvent.Type.MouseButtonDblClick
            self.pointer.press(event.position(), event.button(), is_second=is_second)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.pointer.move(event.position())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.pointer.release(event.position(), event.button())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.let_go()
            self.escaped.emit()
        elif event.modifiers() & _COMMAND_MODIFIERS or not self.keyboard.handles(event.key()):
            event.ignore()
        elif self._controller.is_playable:
            self.pointer.settle_waiting_click()
            self.pointer.cancel()
            self.scene.skip_queued_steps()
            self.keyboard.press(event.key(), is_repeat=event.isAutoRepeat())

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.pointer.cancel()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.pointer.cancel()
        self.view.setGeometry(self.rect())
        if self.spoken:
            self.spoken.setGeometry(self.rect())

    # Following the game

    def _show_change(self, change: Change) -> None:
        self.end_celebration()
        self.pointer.cancel()
        self.hand.card, self.marked_moves = None, ()
        position = self._controller.position
        if change.event is Event.DEALT:
            self.scene.deal(position)
        elif change.event is Event.RESUMED:
            self.scene.lay(position)
        elif change.event is Event.UNDONE:
            self.scene.move_through([position])
        else:
            self.scene.move_through([step.position for step in change.steps])
        self.redraw_marks()
        if position.is_won:
            self.scene.ticker.run(self._await_last_card)

    def _follow_pause(self) -> None:
        self.let_go()
        self.scene.hide_cards(self._controller.is_paused)
        self.redraw_marks()

    def _follow_settings(self) -> None:
        self.let_go()
        self.view.set_look(look_of(self._controller.preferences.current))

    def _await_last_card(self, now: float) -> bool:
        if self.scene.is_settled and self.scene.position.is_won:
            self.game_over_shown.emit()
        return not self.scene.is_settled

    def _on_rearranged(self) -> None:
        self.end_celebration()
        self.pointer.cancel()
        self.redraw_marks()

    def _advance_celebration(self, now: float) -> bool:
        if self.celebration and not self.celebration.advance_to(now):
            self.end_celebration()
        return self.celebration is not None

    def redraw_marks(self) -> None:
        keyboard = self.keyboard
        self.marks.clear(Kind.HINT, Kind.SELECTION, Kind.FOCUS, Kind.NUMBERS)
        if self.spoken:
            self.spoken.follow()
        if not self._controller.is_playable or self.scene.position != self._controller.position:
            return
        self.marks.show_moves(self.marked_moves)
        if self.hand.card:
            self.marks.show_selection(self.hand.card)
        if keyboard.is_in_use:
            self.marks.show_focus(keyboard.pile, keyboard.card)
        if keyboard.is_in_use or self.marked_moves:
            self.marks.show_column_numbers()
