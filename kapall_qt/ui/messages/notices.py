"""Which banner shows when: advice, a slip, the finish, the pause, the win and trouble."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from kapall_qt.control.advice import Advice, Coach, Topic
from kapall_qt.control.controller import Controller
from kapall_qt.control.play import Change, Event
from kapall_qt.control.preferences import Preferences
from kapall_qt.control.saving import Saving
from kapall_qt.game.moves import DRAW, Turn
from kapall_qt.storage.files import Failure, Recovery, Trouble
from kapall_qt.storage.records import Records
from kapall_qt.table.play_table import PlayTable
from kapall_qt.text.errors import reason_text
from kapall_qt.text.language import translate
from kapall_qt.text.results import par_text, victory_text
from kapall_qt.text.wording import day_name
from kapall_qt.ui.messages.banners import Banners, Button, Message, Slot
from kapall_qt.ui.pane.commands import Actions, Command

if TYPE_CHECKING:
    from kapall_qt.control.facts import Survey


TURNS_BEFORE_OFFER = 4
TURNS_OF_OFFER = 4  # a player who turns this many more has answered
_PASSING = (Slot.SLIP, Slot.OFFER, Slot.QUESTION, Slot.NOTE, Slot.PROBLEM, Slot.DAMAGE)

_WAYS_ON = {
    Topic.NO_MOVES_LEFT: (Command.REVIEW, Command.NEW, Command.UNDO),
    Topic.NO_USEFUL_MOVE: (Command.REVIEW, Command.NEW, Command.UNDO),
    Topic.UNWINNABLE: (Command.REVIEW, Command.NEW, Command.REWIND),
    Topic.LOST_FROM_THE_DEAL: (Command.REVIEW, Command.NEW),
    Topic.WINNABLE: (Command.WINNING_MOVE,),
    Topic.REWOUND_TO_LOSING_MOVE: (Command.WINNING_MOVE,),
    Topic.REWOUND_UNSURE: (Command.WINNING_MOVE,),
}


class Notices(QObject):
    def __init__(
        self,
        controller: Controller,
        preferences: Preferences,
        records: Records,
        table: PlayTable,
        actions: Actions,
    ) -> None:
        super().__init__(table)
        self._controller, self._preferences, self._records = controller, preferences, records
        self._table, self._actions = table, actions
        self.banners = Banners(table)
        self._could_finish = False
        self._turns_by_hand = 0
        controller.changed.connect(self._on_change)
        controller.status_changed.connect(self._drop_void_slip)
        controller.pause_changed.connect(self._follow_pause)
        table.game_over_shown.connect(self._show_victory)

    @cached_property
    def survey(self) -> "Survey":
        from kapall_qt.control.facts import Survey

        survey = Survey(self, self._records)
        survey.learned.connect(self._add_par)
        return survey

    def close(self) -> None:
        if "survey" in vars(self):
            self.survey.close()

    def dismiss(self) -> bool:
        """Take down the banners that can wait. False if there were none."""
        had_any = any(slot in self.banners.shown for slot in (Slot.ADVICE, *_PASSING))
        self.banners.hide(*_PASSING)
        return had_any

    def show_note(self, wording: Callable[[], str]) -> None:
        self.banners.show(Slot.NOTE, lambda: Message(wording()))

    def show_problem(self, wording: Callable[[], str]) -> None:
        self.banners.show(Slot.PROBLEM, lambda: Message(wording()))

    def show_fault(self, summary: str, log: Path) -> None:
        self.show_problem(
            lambda: translate(
                "Notice", "Something went wrong ({summary}), but your game is safe. See {log}."
            ).format(summary=summary, log=log)
        )

    def ask_when_to_change(self, begin_now: Callable[[], None]) -> None:
        """A game under way keeps its rules, so the player chooses when the new ones begin."""
        self.banners.show(
            Slot.QUESTION,
            lambda: Message(
                translate("Notice", "When should the change begin?"),
                [
                    Button(translate("Notice", "Now, with a new game"), begin_now),
                    Button(translate("Notice", "With the next game"), self.drop_question),
                ],
                closable=False,
            ),
        )

    def drop_question(self) -> None:
        self.banners.hide(Slot.QUESTION)

    def _on_change(self, change: Change) -> None:
        self.banners.hide(Slot.CENTRE, Slot.QUESTION, Slot.NOTE)
        if change.event in (Event.DEALT, Event.RESUMED):
            self.banners.hide(Slot.PROBLEM, Slot.OFFER)
        # Not at the launch, when the slip was made long ago.
        if self._controller.can_go_back and self._table.isVisible():
            self.banners.show(Slot.SLIP, self._slip_message)
        self._drop_void_slip()
        if change.event is Event.PLAYED and isinstance(change.steps[0].move, Turn):
            self._count_turn()
        if self._controller.session.counts_as_win:
            self.banners.hide(Slot.OFFER)
            self._par()  # so that it is ready when the last card lands
        self._offer_finish()

    def _drop_void_slip(self) -> None:
        if not self._controller.can_go_back:
            self.banners.hide(Slot.SLIP)

    def _slip_message(self) -> Message:
        back = Button(translate("Notice", "Go back to it"), self._controller.go_back)
        return Message(translate("Notice", "Your last game was not finished."), [back])

    def _count_turn(self) -> None:
        self._turns_by_hand += 1
        settings = self._preferences.current
        is_due = self._turns_by_hand >= TURNS_BEFORE_OFFER
        if self._turns_by_hand >= TURNS_BEFORE_OFFER + TURNS_OF_OFFER:
            self.banners.hide(Slot.OFFER)
        if is_due and not settings.automation_offered and not settings.auto_turn:
            self._preferences.update(automation_offered=True)
            self.banners.show(Slot.OFFER, self._offer_message)

    def _offer_message(self) -> Message:
        def answer(**settings: bool) -> None:
            self.banners.hide(Slot.OFFER)
            self._preferences.update(**settings)

        return Message(
            translate("Notice", "Shall Kapall turn cards for you, and send the safe ones up?"),
            [
                Button(
                    translate("Notice", "Yes, please"),
                    lambda: answer(auto_turn=True, auto_safe=True),
                ),
                Button(translate("Notice", "No, thanks"), answer),
            ],
            closable=False,
        )

    def _offer_finish(self) -> None:
        can_finish = self._controller.can_finish
        if can_finish and not self._could_finish:
            self.banners.show(Slot.FINISH, self._finish_message)
        elif not can_finish:
            self.banners.hide(Slot.FINISH)
        self._could_finish = can_finish

    def _finish_message(self) -> Message:
        text = translate("Notice", "Every card is face up, and the rest can play itself.")
        return Message(text, buttons_for(self._actions, Command.FINISH))

    def _follow_pause(self) -> None:
        self._offer_finish()
        self.banners.hide(Slot.CENTRE)
        if self._controller.is_paused:
            self.banners.show(Slot.CENTRE, self._pause_message)

    def _pause_message(self) -> Message:
        go_on = Button(translate("Notice", "Continue"), lambda: self._controller.set_paused(False))
        text = translate("Notice", "The clock waits for you.")
        return Message(text, [go_on], translate("Notice", "Paused"))

    def _par(self) -> int | None:
        setup = self._controller.session.setup
        return self.survey.par(setup.deal, setup.rules)

    def _show_victory(self) -> None:
        self.banners.show(Slot.CENTRE, self._victory_message)
        if self._controller.session.counts_as_win:
            self._table.celebrate()

    def _add_par(self) -> None:
        session, card = self._controller.session, self.banners.shown.get(Slot.CENTRE)
        if card and session.counts_as_win and card.message.text != self._victory_message().text:
            self.banners.reword(Slot.CENTRE)
            if par := self._par():
                self._table.announce(par_text(session.count, par))

    def _victory_message(self) -> Message:
        session = self._controller.session
        is_win = session.counts_as_win
        title = translate("Victory", "You won!") if is_win else translate("Victory", "Solved")
        text = victory_text(
            session, self._controller.earlier_bests, self._par() if is_win else None
        )
        commands = (Command.NEW, Command.REVIEW, Command.RESTART, Command.COPY)
        return Message(text, buttons_for(self._actions, *commands), title)


class AdviceNotices(QObject):
    def __init__(
        self,
        controller: Controller,
        coach: Coach,
        table: PlayTable,
        banners: Banners,
        actions: Actions,
    ) -> None:
        super().__init__(table)
        self._controller, self._coach, self._table = controller, coach, table
        self._banners, self._actions = banners, actions
        self._advice: Advice | None = None
        coach.advised.connect(self._show)

    @property
    def tells_cost_of_review(self) -> bool:
        """Whether the banner now says it, so that no question need."""
        topic = self._advice and self._advice.topic
        offers_review = topic is not None and Command.REVIEW in _WAYS_ON.get(topic, ())
        return offers_review and Slot.ADVICE in self._banners.shown

    def _show(self, advice: Advice | None) -> None:
        self._advice = advice
        if advice is None:
            self._table.mark()
            self._banners.hide(Slot.ADVICE)
            return
        self._banners.show(Slot.ADVICE, lambda: self._message(advice))
        if advice.topic is Topic.REWOUND_TO_LOSING_MOVE:
            self._table.mark(mistake=advice.move)
        else:
            self._table.mark(hint=advice.move)

    def _message(self, advice: Advice) -> Message:
        from kapall_qt.text.advice import advice_text

        text, commands = (
            advice_text(advice, self._controller.position),
            _WAYS_ON.get(advice.topic, ()),
        )
        if advice.topic is Topic.THINKING:
            return Message(
                text, [Button(translate("Notice", "Stop"), self._coach.stop)], closable=False
            )
        if advice.reason and (move := advice.move):
            name = translate("Notice", "Draw") if move == DRAW else translate("Notice", "Play it")
            return Message(text, [Button(name, lambda: self._controller.play(move))])
        if Command.REVIEW in commands and not self._controller.session.assisted:
            cost = translate(
                "Notice", "If you review it, a later win of this deal will set no record."
            )
            text = f"{text} {cost}"
        return Message(text, buttons_for(self._actions, *commands))


class StorageNotices(QObject):
    def __init__(self, saving: Saving, banners: Banners) -> None:
        super().__init__(banners)
        self._saving, self._banners = saving, banners
        saving.failure_changed.connect(self._follow_failure)
        saving.recovered.connect(self._show_recovery)

    def _follow_failure(self) -> None:
        if failure := self._saving.failure:
            self._banners.show(Slot.SAVING, lambda: Message(_failure_text(failure)))
        else:
            self._banners.hide(Slot.SAVING)

    def _show_recovery(self, recovery: Recovery) -> None:
        self._banners.show(Slot.DAMAGE, lambda: Message(_recovery_text(recovery)))


def _failure_text(failure: Failure) -> str:
    return {
        Trouble.DISK: translate(
            "Notice", "Cannot save just now ({reason}). Play on: saving catches up once it can."
        ),
        Trouble.NEWER: translate(
            "Notice",
            "Your saved games are from a newer Kapall and are left untouched, "
            "so nothing that you play now is saved.",
        ),
        Trouble.NOT_UPGRADED: translate(
            "Notice",
            "Your saved games could not be upgraded ({reason}) and are left untouched, "
            "so nothing that you play now is saved.",
        ),
    }[failure.trouble].format(reason=reason_text(failure.reason))


def _recovery_text(recovery: Recovery) -> str:
    aside, from_file, from_backup, backup_day = recovery
    if aside is None:
        sentences = [translate("Notice", "The file of saved games was missing.")]
    else:
        text = translate("Notice", "The file of saved games was damaged, and is kept as {name}.")
        sentences = [text.format(name=aside.name)]
    if from_file is None:
        sentences.append(translate("Notice", "This game goes on from its last readable move."))
    elif from_file or not from_backup:
        sentences.append(translate("Notice", "%n game(s) could be read from it.", "", from_file))
    if from_backup and backup_day:
        text = translate(
            "Notice", "%n game(s) came back from the backup of {day}.", "", from_backup
        )
        sentences.append(text.format(day=day_name(backup_day)))
    return " ".join(sentences)


def buttons_for(actions: Actions, *commands: Command) -> list[Button]:
    """Buttons for a banner, of those commands that are enabled."""
    chosen = (actions[command] for command in commands)
    return [Button(each.iconText(), each.trigger) for each in chosen if each.isEnabled()]
