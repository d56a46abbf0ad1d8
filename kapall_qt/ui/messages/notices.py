"""Which banner shows when: trouble, advice, a slip, the finish and the pause."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from kapall_qt.control.advice import Advice, Topic
from kapall_qt.control.parts import Parts
from kapall_qt.storage.files import Recovery
from kapall_qt.storage.settings import SettingsFault
from kapall_qt.text.language import translate
from kapall_qt.text.settings import settings_fault_text
from kapall_qt.text.storage import recovery_text, saving_failure_text
from kapall_qt.ui.messages.banners import Banners, Button, Message, Notice
from kapall_qt.ui.messages.offers import Offers
from kapall_qt.ui.pane.commands import Command
from kapall_qt.ui.pane.pane import PlayingPane

if TYPE_CHECKING:
    from kapall_qt.ui.messages.victory import Victory

NEAR_WIN = 4  # face-down cards
_LOSSES = (Topic.NO_MOVES_LEFT, Topic.LOST, Topic.NO_WAY_FOUND)


class Notices(QObject):
    told = Signal(object, object)  # a Notice and its Message, which must be seen on a page too

    def __init__(self, parts: Parts, pane: PlayingPane, show_solution: Callable[[], None]) -> None:
        super().__init__(pane)
        self._parts, self._show_solution = parts, show_solution
        self._controller, self._preferences = parts.controller, parts.preferences
        self._pane, self._commands = pane, pane.commands
        self.banners = Banners(pane.table)
        self._could_finish = False
        self._victory: Victory | None = None
        self._offers = Offers(parts.controller, parts.preferences, self.banners)
        parts.controller.changed.connect(self._on_change)
        parts.controller.status_changed.connect(self._drop_void_slip)
        parts.controller.pause_changed.connect(self._follow_pause)
        parts.adviser.advised.connect(self._show_advice)
        parts.nudge.given.connect(lambda: self.banners.show(Notice.NUDGE, self._nudge_message))
        parts.nudge.withdrawn.connect(lambda: self.banners.hide(Notice.NUDGE))
        parts.saving.failure_changed.connect(self._follow_saving)
        parts.saving.recovered.connect(self._show_recovery)
        parts.preferences.file_kept_aside.connect(self._show_settings_fault)
        self.banners.hidden.connect(self._on_hidden)

    def dismiss(self) -> bool:
        """Take down the bar that shows. Return False if there is none."""
        if bar := self.banners.bar:
            self.banners.hide(bar)
        return bar is not None

    def show_note(self, wording: Callable[[], str]) -> None:
        self._tell(Notice.NOTE, lambda: Message(wording()))

    def show_problem(self, wording: Callable[[], str]) -> None:
        self._tell(Notice.PROBLEM, lambda: Message(wording()))

    def show_fault(self, summary: str, log: Path) -> None:
        def message() -> Message:
            text = translate(
                "Notice", "Something went wrong ({summary}), but your game is safe. See {log}."
            )
            return Message(text.format(summary=summary, log=log))

        self._tell(Notice.FAULT, message)

    def ask_when_to_change(self, begin_now: Callable[[], None]) -> None:
        """A game under way keeps its rules, so the player chooses when the new ones begin."""
        self.banners.show(
            Notice.QUESTION,
            lambda: Message(
                translate("Notice", "When should the change begin?"),
                [
                    Button(translate("Notice", "Now, with a new game"), begin_now),
                    Button(translate("Notice", "With the next game"), self.drop_question),
                ],
                closable=False,
            ),
        )

    def offer_first_lesson(self) -> None:
        """The offer is made once, and goes with the first move."""

        def message() -> Message:
            text = translate("Notice", "New to Klondike? A first lesson takes a few minutes.")
            teach = self._button(Command.FIRST_LESSON, translate("Notice", "Teach me"))
            bring = self._button(Command.IMPORT, translate("Notice", "Import my records…"))
            return Message(text, [teach, bring])

        self._preferences.update(lesson_offered=True)
        for command in (Command.FIRST_LESSON, Command.LEARN, Command.IMPORT):
            self._commands[command].triggered.connect(lambda: self.banners.hide(Notice.WELCOME))
        self.banners.show(Notice.WELCOME, message)

    def drop_question(self) -> None:
        self.banners.hide(Notice.QUESTION)

    def _tell(self, kind: Notice, wording: Callable[[], Message]) -> None:
        self.banners.show(kind, wording)
        self.told.emit(kind, wording())

    def _button(self, command: Command, text: str = "") -> Button:
        return Button.of(self._commands[command], text)

    def _on_hidden(self, kind: Notice) -> None:
        if kind is Notice.SLIP:
            self._controller.withdraw_going_back()
        elif kind is Notice.ADVICE and self._parts.adviser.is_speaking:
            self._parts.adviser.stop()

    # The course of the game

    def _on_change(self) -> None:
        self.banners.hide(
            Notice.CENTRE, Notice.QUESTION, Notice.NOTE, Notice.PROBLEM, Notice.WELCOME
        )
        if self._controller.offers_going_back:
            self.banners.show(Notice.SLIP, self._slip_message)
        self._drop_void_slip()
        self._offer_finish()
        self._follow_win()

    def _follow_win(self) -> None:
        if self._victory:
            self._victory.put_away()
        if self._controller.position.face_down <= NEAR_WIN:
            from kapall_qt.ui.messages.victory import Victory

            self._victory = self._victory or Victory(self._parts, self._pane)
            self._victory.expect()

    def _drop_void_slip(self) -> None:
        if not self._controller.offers_going_back:
            self.banners.hide(Notice.SLIP)

    def _slip_message(self) -> Message:
        back = Button(translate("Notice", "Go back to it"), self._controller.go_back)
        return Message(translate("Notice", "Your last game was not finished."), [back])

    def _offer_finish(self) -> None:
        can_finish = self._controller.can_finish
        if can_finish and not self._could_finish:
            self.banners.show(Notice.FINISH, self._finish_message)
        elif not can_finish:
            self.banners.hide(Notice.FINISH)
        self._could_finish = can_finish

    def _finish_message(self) -> Message:
        text = translate("Notice", "Every card is face up, and the rest can play itself.")
        return Message(text, [self._button(Command.FINISH)])

    def _follow_pause(self) -> None:
        self._offer_finish()
        self.banners.hide(Notice.CENTRE)
        if self._controller.is_paused:
            self.banners.show(Notice.CENTRE, self._pause_message)

    def _pause_message(self) -> Message:
        go_on = Button(translate("Notice", "Continue"), lambda: self._controller.set_paused(False))
        text = translate("Notice", "The clock waits for you.")
        return Message(text, [go_on], translate("Notice", "Paused"))

    # Advice

    def _show_advice(self, advice: Advice | None) -> None:
        if advice is None:
            self.banners.hide(Notice.ADVICE)
            return
        self.banners.show(Notice.ADVICE, lambda: self._advice_message(advice))
        if advice.topic in _LOSSES and (progress := self._progress()):
            self._pane.table.announce(progress)
        if advice.topic is not Topic.NO_MOVES_LEFT:  # The player has asked, and so moved on.
            self.banners.hide(
                Notice.PROBLEM, Notice.QUESTION, Notice.NOTE, Notice.SLIP, Notice.NUDGE
            )

    def _nudge_message(self) -> Message:
        def switch_off() -> None:
            self.banners.hide(Notice.NUDGE)
            self._preferences.update(nudge=False)

        return Message(
            translate("Notice", "There is still a way on, with the cards that you have seen."),
            [
                self._button(Command.SHOW_PLAN, translate("Notice", "Show me")),
                Button(translate("Notice", "Never tell me"), switch_off),
            ],
        )

    def _advice_message(self, advice: Advice) -> Message:
        from kapall_qt.ui.messages.advice import advice_message

        message = advice_message(self._pane, advice)
        if advice.first_step:
            return message
        if advice.topic is Topic.THINKING:
            stop = Button(translate("Notice", "Stop"), self._parts.adviser.stop)
            return message._replace(buttons=[stop], closable=False)
        if advice.topic in _LOSSES:
            first, *others = self._ways_on(advice.topic)
            quiet = [button._replace(is_quiet=True) for button in others]
            return Message(f"{message.text} {self._progress()}".strip(), [first, *quiet])
        return message._replace(buttons=self._ways_on(advice.topic))

    def _progress(self) -> str:
        from kapall_qt.text.endings import progress_text

        return progress_text(self._controller.session)

    def _ways_on(self, topic: Topic) -> list[Button]:
        review, new = self._button(Command.REVIEW), self._button(Command.NEW)
        again = self._button(Command.RESTART, translate("Notice", "Try again"))
        rewind = Button(translate("Notice", "Rewind"), lambda: self._parts.assistance.rewind())
        solution = Button(translate("Notice", "Solution"), self._show_solution)
        match topic:
            case Topic.NO_MOVES_LEFT | Topic.LOST | Topic.NO_WAY_FOUND:
                # A daily deal can be won, and no other deal wins its day.
                is_daily = self._controller.session.setup.daily
                return [again, new, review] if is_daily else [new, again, review]
            case Topic.UNWINNABLE if self._controller.session.can_undo:
                return [rewind, review, again, new]
            case Topic.UNWINNABLE | Topic.LOST_FROM_THE_DEAL:
                return [review, new]
            case Topic.WINNABLE | Topic.REWOUND_TO_LOSING_MOVE | Topic.REWOUND_UNSURE:
                return [self._button(Command.WINNING_MOVE), solution]
        return []

    # The data folder

    def _show_settings_fault(self, fault: SettingsFault) -> None:
        self._tell(Notice.SETTINGS, lambda: Message(settings_fault_text(fault)))

    def _follow_saving(self) -> None:
        if failure := self._parts.saving.failure:
            self._tell(Notice.SAVING, lambda: Message(saving_failure_text(failure)))
        else:
            self.banners.hide(Notice.SAVING)

    def _show_recovery(self, recovery: Recovery) -> None:
        self._tell(Notice.DAMAGE, lambda: Message(recovery_text(recovery)))
