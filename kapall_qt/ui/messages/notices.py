"""Which banner shows when: advice, pause, the win, and trouble with storage."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction

from kapall_qt.control.advice import Advice, Topic
from kapall_qt.control.coach import Coach
from kapall_qt.control.controller import Change, Controller, Event
from kapall_qt.table.play_table import PlayTable
from kapall_qt.text.errors import reason_text
from kapall_qt.text.language import translate
from kapall_qt.ui.messages.banners import Banners, Choice, Message, Slot
from kapall_qt.ui.messages.victory_text import victory_text
from kapall_qt.ui.window.actions import Command

_WAYS_ON = {
    Topic.NO_MOVES_LEFT: (Command.UNDO, Command.REWIND, Command.RESTART, Command.NEW),
    Topic.UNWINNABLE: (Command.REWIND, Command.RESTART, Command.NEW),
    Topic.LOST_FROM_THE_DEAL: (Command.NEW,),
    Topic.WINNABLE: (Command.HINT,),
    Topic.REWOUND_TO_MISTAKE: (Command.HINT,),
    Topic.REWOUND_UNSURE: (Command.HINT,),
}


class Notices(QObject):
    def __init__(
        self,
        controller: Controller,
        coach: Coach,
        table: PlayTable,
        actions: dict[Command, QAction],
    ) -> None:
        super().__init__(table)
        self._controller, self._coach, self._table = controller, coach, table
        self._actions = actions
        self.banners = Banners(table, table.announce)
        self._could_finish = False
        self._was_failing = False
        self._damage_told = 0
        controller.changed.connect(self._on_change)
        controller.pause_changed.connect(self._follow_pause)
        coach.advised.connect(self._show_advice)
        table.game_over_shown.connect(self._show_victory)
        table.escaped.connect(self._dismiss)

    def show_problem(self, wording: Callable[[], str]) -> None:
        self.banners.show(Slot.PROBLEM, lambda: Message(wording()))

    def show_fault(self, summary: str, log: Path) -> None:
        self.show_problem(
            lambda: translate(
                "Notice", "Something went wrong ({summary}), but your game is safe. See {log}."
            ).format(summary=summary, log=log)
        )

    def offer_new_rules(self) -> None:
        """A game under way keeps its rules, so the player chooses when the new ones begin."""
        controller = self._controller
        if controller.follows_settings or controller.session.is_over:
            self.banners.hide(Slot.QUESTION)
            return
        self.banners.show(
            Slot.QUESTION,
            lambda: Message(
                translate("Notice", "When should the new rules begin?"),
                [
                    Choice(translate("Notice", "Now, with a new game"), controller.new_game),
                    Choice(translate("Notice", "With the next game"), self._dismiss),
                ],
                closable=False,
            ),
        )

    def follow_storage(self) -> None:
        database = self._controller.store.database
        if len(database.set_aside) > self._damage_told:
            self._damage_told = len(database.set_aside)
            self.banners.show(Slot.DAMAGE, self._damage_message)
        failure = database.failure or self._controller.preferences.failure
        if failure and not self._was_failing:
            self.banners.show(Slot.SAVING, lambda: self._saving_message(failure))
        elif not failure:
            self.banners.hide(Slot.SAVING)
        self._was_failing = bool(failure)

    def _damage_message(self) -> Message:
        text = translate(
            "Notice",
            "The saved games were damaged, so what could be read was recovered "
            "and the old file is kept as {name}.",
        )
        return Message(text.format(name=self._controller.store.database.set_aside[-1].name))

    def _saving_message(self, failure: str) -> Message:
        if self._controller.store.database.is_newer:
            text = translate(
                "Notice",
                "The saved games are from a newer Kapall and are left untouched, "
                "so nothing that you play now is saved.",
            )
        else:
            text = translate(
                "Notice", "Cannot save just now ({reason}). Play on: saving catches up once it can."
            )
        return Message(text.format(reason=reason_text(failure)))

    def _on_change(self, change: Change) -> None:
        self.banners.hide(Slot.CENTRE, Slot.QUESTION)
        if change.event in (Event.DEALT, Event.RESUMED):
            self.banners.hide(Slot.PROBLEM)
        self._offer_finish()
        self.follow_storage()

    def _offer_finish(self) -> None:
        can_finish = self._actions[Command.FINISH].isEnabled()
        if can_finish and not self._could_finish:
            self.banners.show(Slot.FINISH, self._finish_message)
        elif not can_finish:
            self.banners.hide(Slot.FINISH)
        self._could_finish = can_finish

    def _finish_message(self) -> Message:
        text = translate("Notice", "Every card is face up, and the rest can play itself.")
        return Message(text, self._choices(Command.FINISH))

    def _dismiss(self) -> None:
        self._coach.stop()
        self.banners.hide(Slot.QUESTION, Slot.PROBLEM, Slot.DAMAGE)

    def _choices(self, *commands: Command) -> list[Choice]:
        actions = (self._actions[command] for command in commands)
        return [Choice(each.iconText(), each.trigger) for each in actions if each.isEnabled()]

    def _follow_pause(self) -> None:
        self._coach.reset()
        self._offer_finish()
        self.banners.hide(Slot.CENTRE)
        if self._controller.is_paused:
            self.banners.show(Slot.CENTRE, self._pause_message)

    def _pause_message(self) -> Message:
        go_on = Choice(translate("Notice", "Continue"), lambda: self._controller.set_paused(False))
        text = translate("Notice", "The clock stands until you go on.")
        return Message(text, [go_on], translate("Notice", "Paused"))

    def _show_advice(self, advice: Advice | None) -> None:
        self._table.mark_moves(advice.moves if advice else ())
        if advice is None:
            self.banners.hide(Slot.ADVICE)
        else:
            self.banners.show(Slot.ADVICE, lambda: self._advice_message(advice))

    def _advice_message(self, advice: Advice) -> Message:
        from kapall_qt.ui.messages.advice_text import advice_text

        choices = self._choices(*_WAYS_ON.get(advice.topic, ()))
        is_at_work = advice.topic in (Topic.THINKING, Topic.SHOWING_SOLUTION)
        if is_at_work:
            choices = [Choice(translate("Notice", "Stop"), self._coach.stop)]
        elif advice.topic in (Topic.HINT, Topic.GUESS):
            move = advice.moves[0]
            choices = [Choice(translate("Notice", "Play it"), lambda: self._controller.play(move))]
        text = advice_text(advice, self._controller.position)
        return Message(text, choices, closable=not is_at_work)

    def _show_victory(self) -> None:
        self.banners.show(Slot.CENTRE, self._victory_message)
        if self._controller.session.counts_as_win:
            self._table.celebrate()

    def _victory_message(self) -> Message:
        session = self._controller.session
        title = (
            translate("Victory", "You won!")
            if session.counts_as_win
            else translate("Victory", "Solved")
        )
        choices = self._choices(Command.NEW, Command.RESTART, Command.STATISTICS)
        return Message(victory_text(session, self._controller.records), choices, title)
