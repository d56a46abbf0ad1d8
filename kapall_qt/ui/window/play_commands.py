"""The commands that every table has, be it the main one or a review's."""

from collections.abc import Callable

from kapall_qt.control.coach import Coach
from kapall_qt.control.play import Play
from kapall_qt.game.automatic import safe_move
from kapall_qt.table.play_table import PlayTable
from kapall_qt.ui.window.actions import Actions, Command

Handlers = dict[Command, Callable[[], object]]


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
