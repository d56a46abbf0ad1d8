"""The main window's status bar: the deal, its rules, the score, the moves and the time."""

from datetime import date

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QStatusBar

from kapall_qt.control.parts import Parts
from kapall_qt.formats.notation import format_time
from kapall_qt.text.language import translate
from kapall_qt.text.results import bests_text
from kapall_qt.text.wording import daily_name, deal_name, kind_name, number, percent, rules_name
from kapall_qt.ui.common.labels import plain_label, scaled_font


class StatusBar(QStatusBar):
    def __init__(self, parts: Parts) -> None:
        super().__init__()
        controller, preferences = parts.controller, parts.preferences
        self._controller, self._preferences, self._adviser = controller, preferences, parts.adviser
        self.setSizeGripEnabled(False)
        self.deal, self.notes, self.odds = plain_label(), plain_label(quiet=True), plain_label()
        self.score, self.moves, self.time = plain_label(), plain_label(), plain_label()
        self._labels = (self.deal, self.notes, self.odds, self.score, self.moves, self.time)
        self.notes.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        for label in self._labels:
            label.setContentsMargins(6, 1, 6, 1)
            # All are permanent, since a menu's empty status tip would hide the others.
            self.addPermanentWidget(label, int(label is self.notes))
        for signal in (controller.changed, controller.status_changed, preferences.changed):
            signal.connect(self.refresh)
        parts.adviser.odds_changed.connect(self._refresh_odds)

    def set_scale(self, scale: float) -> None:
        for label in self._labels:
            label.setFont(scaled_font(scale))
        self.refresh()

    def refresh(self) -> None:
        controller, session = self._controller, self._controller.session
        _set_text(self.deal, deal_name(session.setup.deal))
        _set_text(
            self.moves, translate("Status", "Moves {count}").format(count=number(session.count))
        )
        time = format_time(session.clock.milliseconds())
        _set_text(self.time, translate("Status", "Time {time}").format(time=time))
        self.time.setVisible(self._preferences.current.show_clock)
        score = translate("Status", "Score {score}")
        if controller.balance is not None:
            score = translate("Status", "Score {score}, balance {balance}")
        balance = number(controller.balance or 0)
        _set_text(self.score, score.format(score=number(session.score or 0), balance=balance))
        self.score.setVisible(session.score is not None)
        self._refresh_odds()
        self._refresh_notes()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._refresh_notes()

    def _refresh_odds(self) -> None:
        odds = self._adviser.odds if self._preferences.current.show_odds else None
        if odds is not None:
            _set_text(self.odds, translate("Status", "Chance {odds}").format(odds=percent(odds)))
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


def _set_text(label: QLabel, text: str) -> None:
    """Unless a label's size is fixed, each new text has the whole bar laid out and painted."""
    label.setText(text)
    label.setFixedSize(label.fontMetrics().size(0, text).grownBy(label.contentsMargins()))
