"""The deal, the figures to beat, the score, the moves and the time."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QStatusBar

from kapall_qt.control.controller import Controller
from kapall_qt.game.clock import format_time
from kapall_qt.text.language import translate
from kapall_qt.text.wording import rules_name
from kapall_qt.ui.common.labels import number, plain_label
from kapall_qt.ui.messages.victory_text import bests_text


class StatusBar(QStatusBar):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self.setSizeGripEnabled(False)
        self.deal, self.notes = plain_label(), plain_label(quiet=True)
        self.score, self.moves, self.time = plain_label(), plain_label(), plain_label()
        self.notes.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        for label in (self.deal, self.notes, self.score, self.moves, self.time):
            label.setContentsMargins(6, 0, 6, 0)
            # All permanent: a menu's empty status tip would hide the others.
            self.addPermanentWidget(label, int(label is self.notes))
        controller.changed.connect(self.refresh)
        controller.status_changed.connect(self.refresh)

    def refresh(self) -> None:
        controller, session = self._controller, self._controller.session
        self.deal.setText(translate("Status", "Deal {deal}").format(deal=session.setup.deal))
        self.moves.setText(translate("Status", "Moves {count}").format(count=session.count))
        time = format_time(session.clock.milliseconds())
        self.time.setText(translate("Status", "Time {time}").format(time=time))
        self.time.setVisible(controller.preferences.current.show_clock)
        score = translate("Status", "Score {score}")
        if controller.balance is not None:
            score = translate("Status", "Score {score}, balance {balance}")
        balance = number(controller.balance or 0)
        self.score.setText(score.format(score=number(session.score or 0), balance=balance))
        self.score.setVisible(session.score is not None)
        self._refresh_notes()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._refresh_notes()

    def _refresh_notes(self) -> None:
        controller, session = self._controller, self._controller.session
        notes = [rules_name(session.setup.rules)]
        if session.setup.daily:
            notes.append(translate("Status", "Daily deal"))
        if session.assisted:
            notes.append(translate("Status", "Assisted"))
        if (bests := controller.records.of_deal) and not session.is_over:
            figures = bests_text(bests, with_time=controller.preferences.current.show_clock)
            notes.append(translate("Status", "To beat: {bests}").format(bests=figures))
        text, room = "  ·  ".join(notes), self.notes.contentsRect().width()
        self.notes.setText(self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideLeft, room))
        self.notes.setToolTip(text)
