"""The review's heading, the caption under its table, and its row of buttons."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QHBoxLayout,
    QLabel,
    QPushButton,
    QSizePolicy,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from kapall_qt.control.facts import Survey
from kapall_qt.game.session import Session
from kapall_qt.review.findings import ReviewedGame
from kapall_qt.solver.verdict import Verdict
from kapall_qt.storage.records import Records
from kapall_qt.text.language import translate
from kapall_qt.text.results import par_text
from kapall_qt.text.wording import deal_name, moves_text, rules_name
from kapall_qt.ui.common.labels import fitting_font, plain_label, scaled_font
from kapall_qt.ui.common.theme import icon_button, line_icon
from kapall_qt.ui.messages.banners import INK, Slot
from kapall_qt.ui.pane.commands import Actions, Command, specs

_STORY_SCALE = 1.9

_FLAGS = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap


class Heading(QWidget):
    """The story keeps its height, so that the cards keep their size when it arrives."""

    def __init__(self, records: Records, session: Session, game: ReviewedGame) -> None:
        super().__init__()
        self._records, self._session, self._game = records, session, game
        self._scale = 1.0
        self.survey = Survey(self, records)
        self.survey.learned.connect(self._show_facts)
        self.story, self.facts = plain_label(wrap=True), plain_label(quiet=True, wrap=True)
        self.story.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.story.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(2)
        column.addWidget(self.story)
        column.addWidget(self.facts)

    def set_scale(self, scale: float) -> None:
        self._scale = scale
        self.facts.setFont(scaled_font(scale))
        self.story.setFixedHeight(2 * QFontMetrics(scaled_font(scale)).lineSpacing() + 4)
        self._fit_story()

    def tell(self, text: str) -> None:
        if text != self.story.text():
            self.story.setText(text)
            self._fit_story()
        self._show_facts()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_story()

    def _fit_story(self) -> None:
        room, largest = self.story.contentsRect().size(), _STORY_SCALE * self._scale
        self.story.setFont(fitting_font(self.story.text(), room, largest, bold=True))

    def _show_facts(self) -> None:
        (deal, rules, _), analysis = self._game.game, self._game.analysis
        session = self._session
        facts = [deal_name(deal), rules_name(rules), moves_text(session.count)]
        can_be_won = self._game.is_won or analysis.verdict is Verdict.WINNABLE
        par = self._records.facts(deal, rules).par
        # One search at a time, which leaves a core to the window.
        if can_be_won and analysis.is_complete:
            par = self.survey.par(deal, rules)
        if can_be_won and par:
            has_beaten = session.counts_as_win and session.is_played and session.count <= par
            plain = translate("Victory", "Par {par}").format(par=par)
            facts.append(par_text(session.count, par) if has_beaten else plain)
            self.facts.setToolTip(
                translate("Review", "Par is the shortest win that Kapall can find for this deal.")
            )
        self.facts.setText("  ·  ".join(facts))


class Caption(QLabel):
    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self._scale = 1.0
        self._accent: QColor | None = None
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def set_scale(self, scale: float) -> None:
        self._scale = scale
        self.setFixedHeight(round(3.7 * QFontMetrics(scaled_font(scale)).lineSpacing()))

    def say(self, text: str, accent: QColor | None = None) -> None:
        self._accent = accent
        self.setText(text)

    def paintEvent(self, event: QPaintEvent) -> None:
        edge = self.height() // 10
        room = self.rect().adjusted(3 * edge, 2, -2 * edge, -2)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(Slot.ADVICE.value))
            if self._accent:
                painter.fillRect(0, 0, edge, self.height(), self._accent)
            painter.setFont(fitting_font(self.text(), room.size(), self._scale))
            painter.setPen(INK)
            painter.drawText(room, _FLAGS, self.text())


class Controls(QWidget):
    def __init__(self, window: QWidget, commands: Actions) -> None:
        super().__init__(window)
        self.first = icon_button(self, "first", translate("Review", "To the deal"))
        self.back = icon_button(self, "previous", translate("Review", "Previous move"))
        self.play = icon_button(self, "play", translate("Review", "Play"))
        self.forward = icon_button(self, "next", translate("Review", "Next move"))
        self.last = icon_button(self, "last", translate("Review", "To the end"))
        self.play.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self._is_playing = False
        self._for_browsing = (self.first, self.back, self.play, self.forward, self.last)
        self.for_trying = {
            command: self._command_button(commands, command)
            for command in (Command.UNDO, Command.HINT, Command.FINISH)
        }
        self.solution, self.attempt = QPushButton(autoDefault=False), QPushButton(autoDefault=False)
        self.close_button = QPushButton(translate("Banner", "Close"), autoDefault=False)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 2, 0, 0)
        for button in (*self._for_browsing, *self.for_trying.values()):
            row.addWidget(button)
        row.addStretch()
        for wide in (self.solution, self.attempt, self.close_button):
            row.addWidget(wide)
            wide.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the arrows to the moves

    def show_playing(self, is_playing: bool) -> None:
        if is_playing != self._is_playing:
            self._is_playing = is_playing
            text = translate("Review", "Pause") if is_playing else translate("Review", "Play")
            self.play.setIcon(line_icon("pause" if is_playing else "play", self))
            self.play.setText(text)
            self.play.setToolTip(text)

    def show_trying(self, is_trying: bool, *, can_try: bool = True) -> None:
        for button in (*self._for_browsing, *self.for_trying.values()):
            button.setVisible(is_trying != (button in self._for_browsing))
        self.attempt.setEnabled(can_try)
        if is_trying:
            self.attempt.setText(translate("Review", "&Back to the review"))
        else:
            self.attempt.setText(translate("Review", "&Try from here"))

    def offer_solution(self, is_offered: bool, *, is_shown: bool) -> None:
        self.solution.setVisible(is_offered)
        if is_shown:
            self.solution.setText(translate("Review", "Your &game"))
        else:
            self.solution.setText(translate("Review", "&Solution"))

    def _command_button(self, commands: Actions, command: Command) -> QToolButton:
        commands[command].setIcon(line_icon(specs()[command].icon or "", self))
        button = QToolButton(self, autoRaise=True)
        button.setIconSize(self.play.iconSize())
        button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        button.setDefaultAction(commands[command])
        return button
