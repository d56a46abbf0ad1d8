"""A win: what is worked out as it draws near, and the card and celebration when it has come.

The card's modules are imported while the table rests, so that no frame waits for them.
"""

from datetime import date
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer

from kapall_qt.control.parts import Parts
from kapall_qt.game.session import Setup
from kapall_qt.table.celebration import Celebration
from kapall_qt.ui.pane.pane import PlayingPane

if TYPE_CHECKING:
    from kapall_qt.control.wins import Win
    from kapall_qt.ui.messages.win_card import WinCard

REST_MS = 150


class Victory(QObject):
    def __init__(self, parts: Parts, pane: PlayingPane) -> None:
        super().__init__(pane)
        self._parts, self._controller = parts, parts.controller
        self._table, self._commands = pane.table, pane.commands
        self._asked_about: Setup | None = None
        self._win: Win | None = None
        self._rest = QTimer(self, singleShot=True, interval=REST_MS)
        self._rest.timeout.connect(self._prepare)
        pane.table.game_over_shown.connect(self._show)

    @cached_property
    def card(self) -> "WinCard":
        from kapall_qt.ui.messages.win_card import WinCard

        return WinCard(self._table, self._commands)

    def expect(self) -> None:
        """The game is won or nearly so. Par and the coach's result take a second or two to find."""
        session = self._controller.session
        if session.is_over:
            self._ask_for_facts()
            self._table.scene.ticker.run(self._look_up_ahead)
        elif session.is_played:
            self._rest.start()

    def put_away(self) -> None:
        self._rest.stop()
        self._win = None
        if "card" in vars(self):
            self.card.put_away()

    def _prepare(self) -> None:
        """Take one step each time that the table has rested."""
        session = self._controller.session
        if not self._table.scene.is_settled or self._table.pointer.is_holding_a_card:
            self._rest.start()
        elif session.may_set_best and self._asked_about != session.setup:
            self._ask_for_facts()  # No other game's headline needs them.
            self._rest.start()
        elif "card" not in vars(self):
            self._load_card()

    def _load_card(self) -> None:
        """Draw the card once out of sight, which loads its fonts."""
        from kapall_qt.control.wins import win_of

        import_module("kapall_qt.table.celebration.runner")
        self.card.present(win_of(self._controller.session, with_time=True), None, None)
        self.card.grab()

    def _ask_for_facts(self) -> None:
        self._rest.stop()
        self._asked_about = setup = self._controller.session.setup
        self._parts.facts.learned.connect(self._add_par, Qt.ConnectionType.UniqueConnection)
        self._parts.facts.want(self, coach_won=[setup], par=[setup])

    def _look_up_ahead(self, now: float) -> bool:
        """The records are read while the last cards fly, to spare the frame of the card."""
        if self._controller.session.is_over:
            self._look_up()
        return False

    def _look_up(self) -> "Win":
        from kapall_qt.control.wins import win_of, with_records

        if self._win is None:
            parts, session = self._parts, self._controller.session
            of_deal, of_rules = self._controller.earlier_bests
            win = win_of(session, with_time=parts.preferences.current.show_clock)
            self._win = win._replace(best=of_rules, best_of_deal=of_deal)
            if not parts.saving.failure:  # Otherwise the records lack this win, and maybe more.
                day = date.fromisoformat(session.setup.daily) if session.setup.daily else None
                self._win = with_records(self._win, day, parts.records, parts.today.date())
        return self._win

    def _show(self) -> None:
        session = self._controller.session
        facts = self._parts.records.facts(session.setup.deal, session.setup.rules)
        win = self._look_up()._replace(par=facts.par, coach_won=facts.coach_won)
        self.card.present(win, session.score, self._controller.balance)
        if session.is_over:
            self._table.celebrate(Celebration(self.card.rarity))
        self.card.open()

    def _add_par(self) -> None:
        from kapall_qt.text.results import par_text

        session = self._controller.session
        if session.is_over:
            par = self._parts.records.facts(session.setup.deal, session.setup.rules).par
            if self.card.add_par(par) and par and self.card.isVisible():
                self._table.announce(par_text(session.count, par))
