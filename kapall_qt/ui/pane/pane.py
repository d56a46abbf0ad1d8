"""The playing pane: a table with its commands, the marks of advice, and what is said and heard."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QCoreApplication, QEvent, QObject
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from kapall_qt.control.advice import Advice, Adviser, Topic
from kapall_qt.control.game_controller import Change, Event, GameController
from kapall_qt.control.preferences import Preferences
from kapall_qt.game.automatic import safe_move
from kapall_qt.game.cards import Card
from kapall_qt.game.moves import DRAW, Draw, Turn
from kapall_qt.game.refusals import Refusal
from kapall_qt.table.play_table import PlayTable
from kapall_qt.text.cards import card_name
from kapall_qt.text.language import translate
from kapall_qt.text.wording import deal_name, report
from kapall_qt.ui.pane.commands import Actions, Command, create_actions, trigger_by_place

if TYPE_CHECKING:
    from kapall_qt.table.stock_tab import StockTab
    from kapall_qt.ui.pane.card_question import CardQuestionPanel
    from kapall_qt.ui.pane.remark import Remark
    from kapall_qt.ui.pane.sound import Sounds
    from kapall_qt.ui.pane.stock import SeenStock


Handlers = dict[Command, Callable[[], object]]

_STEPS_SPOKEN = 8


class PlayingPane(QObject):
    """The main window has one, as has each page on which cards are played.

    `table` is the widget to lay out. The commands work while the pane's `owner` shows.
    """

    def __init__(
        self, owner: QWidget, controller: GameController, adviser: Adviser, preferences: Preferences
    ) -> None:
        super().__init__(owner)
        self._owner, self._controller, self._preferences = owner, controller, preferences
        self.adviser = adviser
        self.sounds: Sounds | None = None
        self.remark: Remark | None = None
        self.card_question: CardQuestionPanel | None = None
        self.stock: SeenStock | None = None
        self.stock_tab: StockTab | None = None
        self.commands: Actions = {}
        self._last_spoken: Advice | None = None
        # This comes first, so that whoever hears of a change next finds the commands up to date.
        for signal in (
            controller.changed,
            controller.pause_changed,
            controller.status_changed,
            adviser.advised,
        ):
            signal.connect(self._enable_commands)
        self.table = table = PlayTable(controller, preferences)
        self.add_commands(
            {
                Command.UNDO: controller.undo,
                Command.REDO: controller.redo,
                Command.SEND_UP: table.hand.send_up_safe_cards,
                Command.FINISH: controller.finish,
                Command.HINT: adviser.hint,
                Command.PLAY_STEP: adviser.play_step,
                Command.SHOW_PLAN: adviser.show_plan,
                Command.PLAY_PLAN: adviser.play_plan,
                Command.SEEN_STOCK: lambda: self._seen_stock().open_or_close(),
            }
        )
        controller.changed.connect(self._tell_change)
        controller.changed.connect(adviser.follow_change)
        controller.question_changed.connect(self._follow_question)
        controller.pause_changed.connect(controller.drop_question)
        controller.pause_changed.connect(adviser.start_afresh)
        adviser.advised.connect(self._show_advice)
        adviser.dismissed.connect(lambda: self.point_out(()))
        table.view.first_painted.connect(self._add_stock_tab)
        table.hand.refused.connect(self._tell_refusal)
        table.hand.selection_changed.connect(self._tell_selection)
        table.game_over_shown.connect(self._sound_win)
        for watched in {owner, owner.window()}:
            watched.installEventFilter(self)

    def add_commands(self, handlers: Handlers) -> None:
        """A command first ends whatever the player's hand is in the middle of."""

        def run(act: Callable[[], object]) -> None:
            self.table.let_go()
            act()

        for command, action in create_actions(self._owner, handlers).items():
            self.commands[command] = action
            action.triggered.connect(lambda _=False, act=handlers[command]: run(act))

    def point_out(self, named: Sequence[Card]) -> None:
        """Show in the stock's strip those of a sentence's cards, and of the plan's, that it has."""
        position = self.table.scene.showing
        cards = {*named, *(step.card for step in self.table.plan)}
        if self.stock or cards.intersection(position.stock + position.waste[:-1]):
            self._seen_stock().point_out(named)

    def reveal(self, reveals: bool) -> None:
        """Show the faces of the face-down cards and the stock's order, or stop showing them."""
        self.table.view.reveal(reveals)
        self._seen_stock().keep_open(reveals)

    def close(self) -> None:
        self.table.let_go()
        for watched in {self._owner, self._owner.window()}:
            watched.removeEventFilter(self)
        self.adviser.close()
        if self.sounds:
            self.sounds.close()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.UpdateRequest:
            # Qt would lay out and paint what is new in a second frame, which waits for this one.
            for pending in (QEvent.Type.LayoutRequest, QEvent.Type.UpdateLater):
                QCoreApplication.sendPostedEvents(None, pending)
            self.table.view.note_moved_cards()
        elif kind == QEvent.Type.WindowDeactivate:
            self.table.pointer.end_gesture()
        elif kind == QEvent.Type.KeyPress and watched is self._owner:
            return trigger_by_place(self.commands, cast(QKeyEvent, event))
        return False

    def _seen_stock(self) -> "SeenStock":
        from kapall_qt.ui.pane.stock import SeenStock

        if self.stock is None:
            self.stock = SeenStock(self.table, self._controller, self.commands[Command.SEEN_STOCK])
        return self.stock

    def _follow_question(self) -> None:
        from kapall_qt.ui.pane.card_question import CardQuestionPanel

        if self._controller.question and self.adviser.advice:
            self.adviser.set_aside()
        self.card_question = self.card_question or CardQuestionPanel(self.table, self._controller)
        self.card_question.follow()
        self._enable_commands()

    def _add_stock_tab(self) -> None:
        from kapall_qt.table.stock_tab import StockTab

        self.stock_tab = StockTab(self.table, self.commands[Command.SEEN_STOCK])

    def _enable_commands(self) -> None:
        controller, commands = self._controller, self.commands
        commands[Command.UNDO].setEnabled(controller.can_undo)
        commands[Command.REDO].setEnabled(controller.can_redo)
        commands[Command.SEND_UP].setEnabled(
            controller.is_playable and bool(safe_move(controller.position))
        )
        commands[Command.FINISH].setEnabled(controller.can_finish)
        commands[Command.HINT].setEnabled(controller.is_playable)
        commands[Command.SHOW_PLAN].setEnabled(controller.is_playable)
        advice = self.adviser.advice
        commands[Command.PLAY_STEP].setEnabled(bool(advice and advice.first_step))
        commands[Command.PLAY_PLAN].setEnabled(controller.is_playable)
        commands[Command.SEEN_STOCK].setEnabled(not controller.is_paused)

    def _show_advice(self, advice: Advice | None) -> None:
        if advice is None:
            self.table.mark()
        elif advice.topic is Topic.REWOUND_TO_LOSING_MOVE:
            self.table.mark(mistake=advice.move)
        elif advice.is_listed:
            self.table.mark(hint=advice.move, plan=advice.steps)
        else:  # A ring and an arrow show a single move, and tags show one with draws before it.
            steps = [step._replace(number=0) for step in advice.steps[:1] if len(step.moves) > 1]
            self.table.mark(hint=advice.move, plan=tuple(steps))
        if advice:
            self.table.announce(self._spoken(advice))
            if advice.topic is not Topic.THINKING and not advice.is_mid_step:
                self.point_out(advice.named_cards)

    def _spoken(self, advice: Advice) -> str:
        """What has been read out for a hint is not read again while the player follows it."""
        from kapall_qt.text.advice import advice_text
        from kapall_qt.text.plan import spoken_plan, step_text
        from kapall_qt.text.reasons import fact_text

        last, self._last_spoken = self._last_spoken, advice
        if last and advice.is_continued and last.steps is advice.steps:
            return " ".join(fact_text(r) for r in advice.reasons if r not in last.reasons)
        if advice.is_mid_step or (advice.is_listed and advice.is_continued):
            return step_text(advice.steps[0])
        if advice.is_listed:
            return spoken_plan(advice.steps)
        return advice_text(advice, self._controller.position)

    def _tell_change(self, change: Change) -> None:
        if change.event is Event.BROWSED or not self.table.isVisible():
            return
        # A plan has been read out already, so only its last move is news, as is a step's last draw.
        news = change.steps[max(len(change.plan) - 1, 0) :]
        while len(news) > 1 and news[0].move == news[1].move == DRAW:
            news = news[1:]
        spoken = news[: 1 if self._controller.session.is_over else _STEPS_SPOKEN]
        told = [report(step.move, step.position) for step in spoken]
        sound = "place"
        if change.event in (Event.DEALT, Event.RESUMED):
            told, sound = [f"{deal_name(self._controller.session.setup.deal)}."], "deal"
        elif change.event is Event.UNDONE:
            told = [translate("Spoken", "Undone: {move}").format(move=told[0])]
        elif isinstance(change.steps[0].move, Draw):
            sound = "draw"
        elif isinstance(change.steps[0].move, Turn):
            sound = "turn"
        self.table.announce(" ".join(told))
        self._sound(sound)

    def _tell_refusal(self, _: object, refusal: Refusal) -> None:
        """The reason is always spoken, since a screen reader has no shaking card to go by."""
        from kapall_qt.text.refusals import refusal_text
        from kapall_qt.ui.pane.remark import Remark

        self.table.announce(refusal_text(refusal))
        self._sound("refuse")
        if self._controller.is_lesson or self._preferences.count_refusal(refusal):
            self.remark = self.remark or Remark(self.table)
            self.remark.say(refusal_text(refusal))

    def _tell_selection(self) -> None:
        if card := self.table.hand.card:
            text = translate("Spoken", "{card:name}, picked up").format(card=card_name(card))
            preview = self.stock and self.stock.spoken_preview()
            self.table.announce(f"{text}. {preview}" if preview else text)

    def _sound_win(self) -> None:
        if self._controller.session.is_over:
            self._sound("win")

    def _sound(self, name: str) -> None:
        if self._preferences.current.sound and self.table.isVisible():
            from kapall_qt.ui.pane.sound import Sounds

            self.sounds = self.sounds or Sounds(self)
            self.sounds.play(name)
