"""The table that is played on binds the scene to a game, and takes the keys."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from kapall_qt.control.game_controller import Change, Event, GameController
from kapall_qt.control.preferences import Preferences
from kapall_qt.game.moves import Draw, Move
from kapall_qt.table.foot import Foot
from kapall_qt.table.hand import Hand
from kapall_qt.table.keyboard import Keyboard, latin_key
from kapall_qt.table.look import look_of
from kapall_qt.table.marks import Kind, Patch
from kapall_qt.table.play_view import PlayView
from kapall_qt.text.language import translate

if TYPE_CHECKING:
    from kapall_qt.coach.plan_steps import PlanStep
    from kapall_qt.table.celebration import Celebration
    from kapall_qt.table.celebration.runner import Runner
    from kapall_qt.table.spoken import SpokenTable

_Modifier = Qt.KeyboardModifier
_COMMAND_MODIFIERS = _Modifier.ControlModifier | _Modifier.AltModifier | _Modifier.MetaModifier
_PLAN_KINDS = (Kind.PLAN_ARROWS, Kind.PLAN_TAGS, Kind.MISTAKE_TAG)
# A plan that is played through waits so many seconds before each move.
_BEFORE_MOVE, _BEFORE_DRAW = 0.9, 0.45
_LONGEST_PLAN, _MOST_HASTE = 14, 3  # A plan that would take more seconds is played faster.


class PlayTable(QWidget):
    game_over_shown = Signal()  # the last card has landed
    escaped = Signal()  # Esc, with no card to put back
    redrawn = Signal()  # The cards, their size or their marks may have changed.

    def __init__(self, controller: GameController, preferences: Preferences) -> None:
        super().__init__()
        self._controller, self._preferences = controller, preferences
        self.hand = Hand(self, controller, preferences)
        self.view = PlayView(self, self.hand, look_of(preferences.current, preferences.pictures))
        self.scene, self.marks, self.pointer = self.view.table, self.view.marks, self.view.pointer
        self.keyboard = Keyboard(self.scene, self.hand)
        self.spoken: SpokenTable | None = None
        self._said_too_soon: list[str] = []
        self._celebrations: Runner | None = None
        self.hinted_move: Move | None = None
        self.mistaken_move: Move | None = None
        self.plan: tuple[PlanStep, ...] = ()  # the steps that are tagged on the table
        self._line: Change | None = None  # a plan that is being played through
        self._plan_drawn_for: object = None
        self._undrawn_steps: Iterator[tuple[list[Patch], list[Patch]]] = iter(())
        self.foot = Foot(self, self.scene)
        self.foot.resized.connect(self._place_parts)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        controller.changed.connect(self._show_change)
        controller.pause_changed.connect(self._follow_pause)
        preferences.changed.connect(self._follow_settings)
        self.view.pressed.connect(self._take_focus)
        self.view.pressed.connect(self.keyboard.put_aside)
        self.scene.resized.connect(self.pointer.cancel)
        self.scene.rearranged.connect(self._on_rearranged)
        self.scene.stepped.connect(self._follow_line)
        self.hand.selection_changed.connect(self.redraw_marks)
        self.hand.refused.connect(lambda cards, _: self.scene.shake(cards))
        self.keyboard.focus_changed.connect(self.redraw_marks)

    @property
    def is_showing_line(self) -> bool:
        """Whether a plan is being played through, or has stopped short of its last move."""
        return self._line is not None

    def start_speaking(self) -> None:
        """Add what screen readers need. The first frame can do without it."""
        from kapall_qt.table.spoken import SpokenTable

        self.spoken = SpokenTable(self, self.scene, self.hand, self.keyboard)
        self.spoken.lower()
        self.spoken.setGeometry(self.view.geometry())
        self.spoken.show()
        for text in self._said_too_soon:
            self.spoken.announce(text)
        self.redraw_marks()

    def announce(self, text: str) -> None:
        if self.spoken:
            self.spoken.announce(text)
        else:
            self._said_too_soon.append(text)

    def mark(
        self,
        hint: Move | None = None,
        mistake: Move | None = None,
        plan: "tuple[PlanStep, ...]" = (),
    ) -> None:
        """A plan that is being played through keeps its own marks, unless there is a new hint."""
        if hint and self._line:
            self.scene.skip_queued_steps()
        plan = self.plan if self._line else plan
        if (hint, mistake, plan) != (self.hinted_move, self.mistaken_move, self.plan):
            self.hinted_move, self.mistaken_move, self.plan = hint, mistake, plan
            self.redraw_marks()

    def redraw_marks(self) -> None:
        keyboard, marks, position = self.keyboard, self.marks, self._controller.position
        planned = [step.move for step in self.plan if step.move]
        self.hand.advised = [self.hinted_move, *planned] if self.hinted_move else planned
        self.hand.crossed = self.mistaken_move
        if self.spoken:
            self.spoken.follow()
        self.redrawn.emit()
        is_over = position.is_won and not self._line
        if self._controller.is_paused or is_over or self.scene.position != position:
            marks.clear(*set(Kind) - {Kind.DROP})
            self._forget_plan_marks()
            return
        self._draw_plan()
        if self._line:
            marks.clear(Kind.MISTAKE, Kind.SELECTION, Kind.FOCUS)
            left = () if self.scene.steps_to_come else self._line.plan[len(self._line.steps) :]
            marks.show_hint(left[0] if left else None)
            marks.show_numbers(True)
            return
        marks.show_mistake(self.mistaken_move)
        marks.show_hint(self.hinted_move, with_arrow=not self.plan)
        marks.show_selection(self.hand.card)
        marks.show_focus(keyboard.pile if keyboard.is_in_use else None, keyboard.card)
        marks.show_numbers(
            bool(keyboard.is_in_use or self.hinted_move or self._controller.is_locked)
        )

    def let_go(self) -> None:
        """End every gesture, and clear the selection."""
        self.end_celebration()
        self.pointer.end_gesture()
        self.hand.select(None)

    def show_model(self) -> None:
        self.pointer.cancel()
        self.let_go()
        self._line, self.plan = None, ()
        self.scene.lay(self._controller.position)

    # Plans

    def _play_through(self, change: Change) -> None:
        moves = change.plan[: len(change.steps)]
        waits = [_BEFORE_DRAW if isinstance(move, Draw) else _BEFORE_MOVE for move in moves]
        haste = min(max(sum(waits) / _LONGEST_PLAN, 1), _MOST_HASTE)
        waits = [wait / haste for wait in waits]
        # A plan that the player plays is on the table already. Any other is shown first.
        waits[0] = 0 if change.event is Event.PLAYED else _BEFORE_MOVE
        self.scene.move_through([step.position for step in change.steps], waits)
        self._line = change
        self._follow_line()

    def _follow_line(self) -> None:
        """Tag the steps that the scene has yet to show."""
        if line := self._line:
            from kapall_qt.coach.plan_steps import fold

            made = len(line.steps) - self.scene.steps_to_come
            self.plan = fold(self.scene.showing, line.plan, made)
            if not self.plan and line.event is Event.PLAYED:
                self._line = None
            self.redraw_marks()
        else:
            self.redrawn.emit()

    def _draw_plan(self) -> None:
        mistake = self.mistaken_move if self._line else None
        position = self.scene.showing if self._line else self.scene.position
        wanted = (self.plan, mistake, position, self.scene.layout)
        if wanted == self._plan_drawn_for:
            return
        self._forget_plan_marks()
        if self.plan or mistake:
            from kapall_qt.table.plan_marks import PlanMarks

            self._plan_drawn_for, drawing = wanted, PlanMarks(self.scene, position)
            if mistake:
                self.marks.place(Kind.MISTAKE_TAG, drawing.mistake(mistake))
            self._undrawn_steps = drawing.steps(self.plan)
            self.scene.ticker.run(self._draw_next_step)

    def _draw_next_step(self, now: float) -> bool:
        """Draw one step in each frame, since a long arrow takes much of one."""
        step = next(self._undrawn_steps, None)
        for kind, patches in zip(_PLAN_KINDS, step or (), strict=False):
            for patch in patches:
                self.marks.place(kind, patch)
        return step is not None

    def _forget_plan_marks(self) -> None:
        self.marks.clear(*_PLAN_KINDS)
        self._plan_drawn_for, self._undrawn_steps = None, iter(())

    # Input

    def event(self, event: QEvent) -> bool:
        # A waiting move is made before a shortcut is looked up, since it may enable it.
        is_lookup = event.type() == QEvent.Type.ShortcutOverride
        if is_lookup and isinstance(event, QKeyEvent) and event.key() != Qt.Key.Key_Escape:
            self.pointer.make_waiting_move()
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = latin_key(event)
        is_ours = self.keyboard.handles(key) and not event.modifiers() & _COMMAND_MODIFIERS
        if self._controller.is_locked or not (is_ours or key == Qt.Key.Key_Escape):
            event.ignore()
        elif self.scene.is_stepping_slowly:
            self.scene.skip_queued_steps()
        elif key == Qt.Key.Key_Escape:
            self._escape()
        elif self._controller.is_playable:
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
        self._place_parts()

    def _place_parts(self) -> None:
        felt = self.rect().adjusted(0, 0, 0, -self.foot.height)
        if status := self.foot.status:
            status.setGeometry(0, felt.height(), self.width(), self.foot.height)
        self.view.setGeometry(felt)
        if self.spoken:
            self.spoken.setGeometry(felt)

    # Following the game

    def _show_change(self, change: Change) -> None:
        self.end_celebration()
        self.pointer.cancel()
        self.hand.card = self.hinted_move = self.mistaken_move = self._line = None
        position, self.plan = self._controller.position, ()
        if change.renamed:
            self.scene.lay(change.renamed)
        if change.plan:
            self._play_through(change)
        elif change.event is Event.DEALT:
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
        self.scene.hide_cards(self._controller.is_paused)
        self.redraw_marks()

    def _follow_settings(self) -> None:
        self.let_go()
        self.view.set_look(look_of(self._preferences.current, self._preferences.pictures))

    def _await_last_card(self, now: float) -> bool:
        if self.scene.is_settled and self.scene.position.is_won:
            self.game_over_shown.emit()
        return not self.scene.is_settled

    def _on_rearranged(self) -> None:
        self.end_celebration()
        self.marks.clear(*Kind)
        self._forget_plan_marks()
        self.redraw_marks()

    # The celebration

    @property
    def celebration(self) -> "Celebration | None":
        """The kind of celebration that is under way."""
        return self._celebrations.kind if self._celebrations else None

    def celebrate(self, kind: "Celebration | None" = None) -> None:
        """Without a kind, the northern lights come out."""
        from kapall_qt.table.celebration.runner import Runner

        self._celebrations = self._celebrations or Runner(self, self.scene)
        self._celebrations.start(kind)

    def end_celebration(self) -> None:
        if self._celebrations:
            self._celebrations.end()
