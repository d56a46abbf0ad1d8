"""The foot of the main table: the deal and its rules, then the score, the moves and the time.

Banners show over its left part, so it is always two lines high.
"""

from datetime import date

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QLabel, QSizePolicy, QStatusBar, QVBoxLayout, QWidget

from kapall_qt.control.parts import Parts
from kapall_qt.formats.notation import format_time
from kapall_qt.table.play_table import PlayTable
from kapall_qt.text.language import translate
from kapall_qt.text.results import bests_text
from kapall_qt.text.wording import daily_name, deal_name, kind_name, number, percent, rules_name
from kapall_qt.ui.common.labels import plain_label, scaled_font
from kapall_qt.ui.messages.banners import INK, Banners, paint_foot

_QUIET = QColor("#aab3bd")
_LINES = 2.75


class StatusBar(QStatusBar):
    def __init__(self, parts: Parts, table: PlayTable, banners: Banners) -> None:
        super().__init__(sizeGripEnabled=False)
        controller, preferences = parts.controller, parts.preferences
        self._controller, self._preferences, self._adviser = controller, preferences, parts.adviser
        self._foot = table.foot
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        palette = self.palette()
        palette.setColor(QPalette.ColorRole.WindowText, INK)
        palette.setColor(QPalette.ColorRole.PlaceholderText, _QUIET)
        self.setPalette(palette)
        self.deal, self.notes, self.odds = plain_label(), plain_label(quiet=True), plain_label()
        self.score, self.moves, self.time = plain_label(), plain_label(), plain_label()
        self._labels = (self.deal, self.notes, self.odds, self.score, self.moves, self.time)
        self.notes.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.notes.installEventFilter(self)
        self.addPermanentWidget(_stacked(self.deal, self.notes), 1)
        self._points = _stacked(self.score, self.odds)
        self._counts = _stacked(self.moves, self.time)
        self.addPermanentWidget(self._points)
        self.addPermanentWidget(self._counts)
        table.foot.hold(self)
        banners.leave_showing(self._points, self._counts)
        for signal in (controller.changed, controller.status_changed, preferences.changed):
            signal.connect(self.refresh)
        parts.adviser.odds_changed.connect(self._refresh_odds)

    def set_scale(self, scale: float) -> None:
        for label in self._labels:
            label.setFont(scaled_font(scale))
            label.setContentsMargins(round(9 * scale), 0, round(9 * scale), 0)
        metrics, margins = self.moves.fontMetrics(), self.moves.contentsMargins()
        self._foot.set_height(round(_LINES * metrics.height()))
        # The figures stay in place as they grow through an ordinary game.
        widest = metrics.size(0, f"{_moves_text(888)}\n{_time_text(59 * 60_000)}")
        self._counts.setMinimumWidth(widest.grownBy(margins).width())
        self.refresh()

    def refresh(self) -> None:
        controller, session = self._controller, self._controller.session
        _set_text(self.deal, deal_name(session.setup.deal))
        _set_text(self.moves, _moves_text(session.count))
        _set_text(self.time, _time_text(session.clock.milliseconds()))
        self.time.setVisible(self._preferences.current.show_clock)
        score = translate("Status", "Score {score}")
        if controller.balance is not None:
            score = translate("Status", "Score {score}, balance {balance}")
        balance = number(controller.balance or 0)
        _set_text(self.score, score.format(score=number(session.score or 0), balance=balance))
        self.score.setVisible(session.score is not None)
        self._refresh_odds()
        self._refresh_notes()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._refresh_notes()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_foot(painter, self.rect(), self._foot.ground)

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


def _stacked(*labels: QLabel) -> QWidget:
    holder = QWidget()
    column = QVBoxLayout(holder)
    column.setSpacing(0)
    column.setContentsMargins(0, 0, 0, 0)
    column.addStretch()
    for label in labels:
        column.addWidget(label)
    column.addStretch()
    return holder


def _moves_text(count: int) -> str:
    return translate("Status", "Moves {count}").format(count=number(count))


def _time_text(milliseconds: int) -> str:
    return translate("Status", "Time {time}").format(time=format_time(milliseconds))


def _set_text(label: QLabel, text: str) -> None:
    """Unless a label's size is fixed, each new text has the whole bar laid out and painted."""
    label.setText(text)
    label.setFixedSize(label.fontMetrics().size(0, text).grownBy(label.contentsMargins()))
