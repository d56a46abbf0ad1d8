"""The card that shows when a game is won."""

from PySide6.QtCore import QObject, Qt

from kapall_qt.control.parts import Parts
from kapall_qt.text.language import translate
from kapall_qt.text.results import par_text, victory_text
from kapall_qt.ui.messages.banners import Banners, Button, Message, Notice
from kapall_qt.ui.pane.commands import Command
from kapall_qt.ui.pane.pane import PlayingPane


class Victory(QObject):
    def __init__(self, parts: Parts, pane: PlayingPane, banners: Banners) -> None:
        super().__init__(pane)
        self._parts, self._controller, self._banners = parts, parts.controller, banners
        self._table, self._commands = pane.table, pane.commands
        parts.controller.changed.connect(self._ask_for_par)
        pane.table.game_over_shown.connect(self._show_victory)

    def _ask_for_par(self) -> None:
        if not self._controller.session.counts_as_win:
            return
        self._parts.facts.learned.connect(self._add_par, Qt.ConnectionType.UniqueConnection)
        self._parts.facts.want(self, par=[self._controller.session.setup])

    def _par(self) -> int | None:
        session = self._controller.session
        return self._parts.records.facts(*session.setup[:2]).par if session.counts_as_win else None

    def _show_victory(self) -> None:
        self._banners.show(Notice.CENTRE, self._victory_message)
        if self._controller.session.counts_as_win:
            self._table.celebrate()

    def _add_par(self) -> None:
        card, par = self._banners.shown.get(Notice.CENTRE), self._par()
        if card and par and card.message.text != self._victory_message().text:
            self._banners.reword(Notice.CENTRE)
            self._table.announce(par_text(self._controller.session.count, par))

    def _victory_message(self) -> Message:
        session = self._controller.session
        is_win = session.counts_as_win
        title = translate("Victory", "You won!") if is_win else translate("Victory", "Solved")
        text = victory_text(session, self._controller.earlier_bests, self._par())
        commands = (Command.NEW, Command.REVIEW, Command.RESTART, Command.COPY)
        return Message(text, [Button.of(self._commands[command]) for command in commands], title)
