"""The deal and its kind, the figures to beat, the odds, the score, the moves and the time."""

from datetime import date

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QStatusBar

from kapall_qt.control.coach import Coach
from kapall_qt.control.controller import Controller
from kapall_qt.control.preferences import Preferences
from kapall_qt.game.clock import format_time
from kapall_qt.text.language import translate
from kapall_qt.text.wording import daily_name, deal_name, kind_name, percent, rules_name
from kapall_qt.ui.common.labels import number, plain_label, scaled_font
from kapall_qt.ui.messages.victory_text import bests_text


class StatusBar(QStatusBar):
    def __init__(self, controller: Controller, preferences: Preferences, coach: Coach) -> None:
        super().__init__()
        self._controller, self._preferences, self._coach = controller, preferences, coach
        self._scale = 1.0
        self.setSizeGripEnabled(False)
        self.deal, self.notes, self.odds = plain_label(), plain_label(quiet=True), plain_label()
        self.score, self.moves, self.time = plain_label(), plain_label(), plain_label()
        self._labels = (self.deal, self.notes, self.odds, self.score, self.moves, self.time)
        self.notes.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        for label in self._labels:
            label.setContentsMargins(6, 1, 6, 1)
            # All permanent: a menu's empty status tip would hide the others.
            self.addPermanentWidget(label, int(label is self.notes))
        for signal in (controller.changed, controller.status_changed, preferences.changed):
            signal.connect(self.refresh)
        coach.odds_changed.connect(self._refresh_odds)

    def set_scale(self, scale: float) -> None:
        if scale != self._scale:
            self._scale = scale
            for label in self._labels:
                label.setFont(scaled_font(scale))
            self._refresh_notes()

    def refresh(self) -> None:
        controller, session = self._controller, self._controller.session
        self.deal.setText(deal_name(session.setup.deal))
        self.moves.setText(translate("Status", "Moves {count}").format(count=session.count))
        time = format_time(session.clock.milliseconds())
        self.time.setText(translate("Status", "Time {time}").format(time=time))
        self.time.setVisible(self._preferences.current.show_clock)
        score = translate("Status", "Score {score}")
        if controller.balance is not None:
            score = translate("Status", "Score {score}, balance {balance}")
        balance = number(controller.balance or 0)
        self.score.setText(score.format(score=number(session.score or 0), balance=balance))
        self.score.setVisible(session.score is not None)
        self._refresh_odds()
        self._refresh_notes()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._refresh_notes()

    def _refresh_odds(self) -> None:
        odds = self._coach.odds if self._preferences.current.show_odds else None
        if odds is not None:
            self.odds.setText(translate("Status", "Chance {odds}").format(odds=percent(odds)))
        self.odds.setVisible(odds is not None)

    def _refresh_notes(self) -> None:
        session = self._controller.session
        setup = session.setup
        notes = [rules_name(setup.rules)]
        if setup.daily:
            notes.append(daily_name(date.fromisoformat(setup.daily)))
        elif setup.kind:
            notes.append(kind_name(setup.kind))
        if session.assisted:
            notes.append(translate("Status", "Assisted"))
        bests = self._controller.earlier_bests.of_deal
        if bests and session.may_set_best and not session.is_over:
            figures = bests_text(bests, with_time=self._preferences.current.show_clock)
            notes.append(translate("Status", "To beat: {bests}").format(bests=figures))
        text, room = "  ·  ".join(notes), self.notes.contentsRect().width()
        metrics = self.notes.fontMetrics()
        self.notes.setText(metrics.elidedText(text, Qt.TextElideMode.ElideLeft, room))
        self.notes.setToolTip(text)
