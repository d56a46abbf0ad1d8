"""The table that is played on binds the scene to a game, and takes the keys."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from kapall_qt.control.play import Change, Event, Play
from kapall_qt.control.preferences import Preferences
from kapall_qt.game.moves import Move
from kapall_qt.table.hand import Hand
from kapall_qt.table.keyboard import Keyboard, latin_key
from kapall_qt.table.look import look_of
from kapall_qt.table.marks import Kind
from kapall_qt.table.play_view import PlayView
from kapall_qt.text.language import translate

if TYPE_CHECKING:
    from kapall_qt.table.celebration import Celebration
    from kapall_qt.table.spoken import SpokenTable

_Modifier = Qt.KeyboardModifier
_COMMAND_MODIFIERS = _Modifier.ControlModifier | _Modifier.AltModifier | _Modifier.MetaModifier


class PlayTable(QWidget):
    game_over_shown = Signal()  # the last card has landed
    escaped = Signal()  # Esc, with no card to put back

    def __init__(self, play: Play, preferences: Preferences) -> None:
        super().__init__()
        self._play, self._preferences = play, preferences
        self.hand = Hand(self, play, preferences)
        self.view = PlayView(self, self.hand, look_of(preferences.current))
        self.scene, self.marks, self.pointer = self.view.table, self.view.marks, self.view.pointer
        self.keyboard = Keyboard(self.scene, self.hand)
        self.spoken: SpokenTable | None = None
        self._said_too_soon: list[str] = []
        self.celebration: Celebration | None = None
        self.hinted_move: Move | None = None
        self.mistaken_move: Move | None = None
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        play.changed.connect(self._show_change)
        play.pause_changed.connect(self._follow_pause)
        preferences.changed.connect(self._follow_settings)
        self.view.pressed.connect(self._take_focus)
        self.view.pressed.connect(self.keyboard.put_aside)
        self.scene.rearranged.connect(self._on_rearranged)
        self.scene.squeezed.connect(self.redraw_marks)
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
        for text in self._said_too_soon:
            self.spoken.announce(text)
        self.redraw_marks()

    def announce(self, text: str) -> None:
        if self.spoken:
            self.spoken.announce(text)
        else:
            self._said_too_soon.append(text)

    def mark(self, hint: Move | None = None, mistake: Move | None = None) -> None:
        if (hint, mistake) != (self.hinted_move, self.mistaken_move):
            self.hinted_move, self.mistaken_move = hint, mistake
            self.redraw_marks()

    def redraw_marks(self) -> None:
        keyboard, marks, position = self.keyboard, self.marks, self._play.position
        if self.spoken:
            self.spoken.follow()
        if self._play.is_paused or position.is_won or self.scene.position != position:
            marks.clear(*set(Kind) - {Kind.DROP})
            return
        marks.show_mistake(self.mistaken_move)
        marks.show_hint(self.hinted_move)
        marks.show_selection(self.hand.card)
        marks.show_focus(keyboard.pile if keyboard.is_in_use else None, keyboard.card)
        marks.show_numbers(bool(keyboard.is_in_use or self.hinted_move or self._play.is_locked))

    def let_go(self) -> None:
        """End every gesture, and clear the selection."""
        self.end_celebration()
        self.pointer.end_gesture()
        self.hand.select(None)

    def show_model(self) -> None:
        self.pointer.cancel()
        self.let_go()
        self.scene.lay(self._play.position)

    # Input

    def event(self, event: QEvent) -> bool:
        # A waiting move is made before a shortcut is looked up, since it may enable it.
        is_lookup = event.type() == QEvent.Type.ShortcutOverride
        if is_lookup and isinstance(event, QKeyEvent) and event.key() != Qt.Key.Key_Escape:
            self.pointer.make_waiting_move()
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = latin_key(event)
        if key == Qt.Key.Key_Escape:
            self._escape()
        elif event.modifiers() & _COMMAND_MODIFIERS or not self.keyboard.handles(key):
            event.ignore()
        elif self._play.is_playable:
            self.pointer.end_gesture()
            self.scene.skip_queued_steps()
            self.keyboard.press(key, is_repeat=event.isAutoRepeat())

    def _escape(self) -> None:
        has_card = self.hand.card or self.pointer.is_holding_a_card
        self.pointer.cancel()
        self.let_go()
        if has_card:
            self.announce(translate("Spoken", "Put back."))
        else:
            self.escaped.emit()

    def _take_focus(self) -> None:
        focused = self.window().focusWidget()
        if not (self.spoken and focused and self.spoken.isAncestorOf(focused)):
            self.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.pointer.end_gesture()
        self.view.setGeometry(self.rect())
        if self.spoken:
            self.spoken.setGeometry(self.rect())

    # Following the game

    def _show_change(self, change: Change) -> None:
        self.end_celebration()
        self.pointer.cancel()
        self.hand.card = self.hinted_move = self.mistaken_move = None
        position = self._play.position
        if change.event is Event.DEALT:
            self.scene.deal(position)
        elif change.event is Event.RESUMED:
            self.scene.lay(position)
        elif not change.steps or change.event is Event.UNDONE:
            self.scene.move_through([position])
        else:
            self.scene.move_through([step.position for step in change.steps])
        self.redraw_marks()
        if position.is_won:
            self.scene.ticker.run(self._await_last_card)

    def _follow_pause(self) -> None:
        self.let_go()
        self.scene.hide_cards(self._play.is_paused)
        self.redraw_marks()

    def _follow_settings(self) -> None:
        self.let_go()
        self.view.set_look(look_of(self._preferences.current))

    def _await_last_card(self, now: float) -> bool:
        if self.scene.is_settled and self.scene.position.is_won:
            self.game_over_shown.emit()
        return not self.scene.is_settled

    def _on_rearranged(self) -> None:
        self.end_celebration()
        self.pointer.cancel()
        self.marks.clear(*Kind)
        self.redraw_marks()

    # The celebration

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

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Any input ends a celebration, during which this watches the whole window."""
        if event.type() in (QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress, QEvent.Type.Wheel):
            self.end_celebration()
        return False

    def _advance_celebration(self, now: float) -> bool:
        if self.celebration and not self.celebration.advance_to(now):
            self.end_celebration()
        return self.celebration is not None
