"""The commands that every table has, be it the main one or a review's."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from kapall_qt.control.advice import Coach
from kapall_qt.control.play import Change, Event, Play
from kapall_qt.control.preferences import Preferences
from kapall_qt.game.automatic import safe_move
from kapall_qt.game.moves import Draw, Turn
from kapall_qt.table.play_table import PlayTable
from kapall_qt.text.language import translate
from kapall_qt.text.wording import card_name, deal_name, report
from kapall_qt.ui.pane.commands import Actions, Command

if TYPE_CHECKING:
    from kapall_qt.ui.pane.sound import Sounds


Handlers = dict[Command, Callable[[], object]]

_STEPS_SPOKEN = 8


def play_handlers(play: Play, coach: Coach) -> Handlers:
    return {
        Command.UNDO: play.undo,
        Command.REDO: play.redo,
        Command.SEND_UP: play.send_up_safe_cards,
        Command.FINISH: play.finish,
        Command.HINT: coach.hint,
    }


def enable_play_commands(actions: Actions, play: Play) -> None:
    actions[Command.UNDO].setEnabled(play.can_undo)
    actions[Command.REDO].setEnabled(play.can_redo)
    actions[Command.SEND_UP].setEnabled(play.is_playable and safe_move(play.position) is not None)
    actions[Command.FINISH].setEnabled(play.can_finish)
    actions[Command.HINT].setEnabled(play.is_playable)


def connect_commands(actions: Actions, handlers: Handlers, table: PlayTable) -> None:
    """A command first ends whatever the player's hand is in the middle of."""

    def run(act: Callable[[], object]) -> None:
        table.let_go()
        act()

    for command, act in handlers.items():
        actions[command].triggered.connect(lambda _=False, act=act: run(act))


class Commentary(QObject):
    def __init__(self, play: Play, preferences: Preferences, table: PlayTable) -> None:
        super().__init__(table)
        self._play, self._preferences, self._table = play, preferences, table
        self.sounds: Sounds | None = None
        play.changed.connect(self._tell_change)
        table.hand.refused.connect(self._tell_refusal)
        table.hand.selection_changed.connect(self._tell_selection)
        table.game_over_shown.connect(self._sound_win)

    def close(self) -> None:
        if self.sounds:
            self.sounds.close()

    def _tell_change(self, change: Change) -> None:
        if change.event is Event.BROWSED or not self._table.isVisible():
            return
        spoken = change.steps[: 1 if self._play.session.is_over else _STEPS_SPOKEN]
        told = [report(step.move, step.position) for step in spoken]
        sound = "place"
        if change.event in (Event.DEALT, Event.RESUMED):
            told, sound = [f"{deal_name(self._play.session.setup.deal)}."], "deal"
        elif change.event is Event.UNDONE:
            told = [translate("Spoken", "Undone: {move}").format(move=told[0])]
        elif isinstance(change.steps[0].move, Draw):
            sound = "draw"
        elif isinstance(change.steps[0].move, Turn):
            sound = "turn"
        self._table.announce(" ".join(told))
        self._sound(sound)

    def _tell_refusal(self) -> None:
        self._table.announce(translate("Spoken", "That move is not allowed."))
        self._sound("refuse")

    def _tell_selection(self) -> None:
        if card := self._table.hand.card:
            text = translate("Spoken", "{card}, picked up")
            self._table.announce(text.format(card=card_name(card)))

    def _sound_win(self) -> None:
        if self._play.session.counts_as_win:
            self._sound("win")

    def _sound(self, name: str) -> None:
        if self._preferences.current.sound and self._table.isVisible():
            from kapall_qt.ui.pane.sound import Sounds

            self.sounds = self.sounds or Sounds(self)
            self.sounds.play(name)
