"""Advice on the main table: its marks, its banner, and the ways on from it."""

from PySide6.QtCore import QObject

from kapall_qt.control.advice import Advice, Topic
from kapall_qt.control.coach import Coach
from kapall_qt.control.controller import Controller
from kapall_qt.game.moves import DRAW
from kapall_qt.table.play_table import PlayTable
from kapall_qt.text.language import translate
from kapall_qt.ui.messages.banners import Banners, Choice, Message, Slot
from kapall_qt.ui.window.actions import Actions, Command, choices_of

_WAYS_ON = {
    Topic.NO_MOVES_LEFT: (Command.REVIEW, Command.NEW, Command.UNDO),
    Topic.NO_USEFUL_MOVE: (Command.REVIEW, Command.NEW, Command.UNDO),
    Topic.UNWINNABLE: (Command.REVIEW, Command.NEW, Command.REWIND),
    Topic.LOST_FROM_THE_DEAL: (Command.REVIEW, Command.NEW),
    Topic.WINNABLE: (Command.WINNING_MOVE,),
    Topic.REWOUND_TO_LOSING_MOVE: (Command.WINNING_MOVE,),
    Topic.REWOUND_UNSURE: (Command.WINNING_MOVE,),
}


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
        from kapall_qt.ui.messages.advice_text import advice_text

        text, commands = (
            advice_text(advice, self._controller.position),
            _WAYS_ON.get(advice.topic, ()),
        )
        if advice.topic is Topic.THINKING:
            return Message(
                text, [Choice(translate("Notice", "Stop"), self._coach.stop)], closable=False
            )
        if advice.reason and (move := advice.move):
            name = translate("Notice", "Draw") if move == DRAW else translate("Notice", "Play it")
            return Message(text, [Choice(name, lambda: self._controller.play(move))])
        if Command.REVIEW in commands and not self._controller.session.assisted:
            cost = translate(
                "Notice", "If you review it, a later win of this deal will set no record."
            )
            text = f"{text} {cost}"
        return Message(text, choices_of(self._actions, *commands))
