"""The review's heading, the caption under its table, and its row of buttons."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QPushButton, QSizePolicy, QVBoxLayout, QWidget

from kapall_qt.text.advice import failure_text
from kapall_qt.text.language import translate
from kapall_qt.text.results import par_text
from kapall_qt.text.wording import deal_name, moves_text, percent, rules_name
from kapall_qt.ui.common.labels import fitting_font, plain_label, scaled_font
from kapall_qt.ui.common.panels import faded, inks_of
from kapall_qt.ui.common.theme import IconButton
from kapall_qt.ui.pane.commands import Actions, Command, specs
from kapall_qt.ui.review.controller import Review
from kapall_qt.ui.review.wording import hidden_account, story

_STORY_SCALE = 1.9


class Heading(QWidget):
    """The story keeps its height, so that the cards keep their size when it arrives."""

    def __init__(self, review: Review) -> None:
        super().__init__()
        self._review, self._scale = review, 1.0
        self.story, self.facts = plain_label(wrap=True), plain_label(quiet=True, wrap=True)
        self.story.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.story.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(2)
        column.addWidget(self.story)
        self.look = QPushButton(autoDefault=False)
        self.look.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.look.clicked.connect(lambda: review.look_back())
        row = QHBoxLayout()
        row.addWidget(self.facts, 1)
        row.addWidget(self.look)
        column.addLayout(row)
        self.account = HiddenAccount()
        column.addWidget(self.account)

    def set_scale(self, scale: float) -> None:
        self._scale = scale
        self.setFont(scaled_font(scale))
        self.story.setFixedHeight(2 * QFontMetrics(scaled_font(scale)).lineSpacing() + 4)
        self._fit_story()

    def follow(self) -> None:
        review = self._review
        self._offer_hidden_cards()
        text = failure_text(review.error) if review.error else story(review.shown)
        if text != self.story.text():
            self.story.setText(text)
            self._fit_story()
        session, par = review.session, review.par
        facts = [deal_name(session.setup.deal), rules_name(session.setup.rules)]
        facts.append(moves_text(session.count))
        if par:
            has_beaten = session.counts_as_win and session.is_played and session.count <= par
            plain = translate("Victory", "Par {par}").format(par=par)
            facts.append(par_text(session.count, par) if has_beaten else plain)
            self.facts.setToolTip(
                translate("Review", "Par is the shortest win that Kapall can find for this deal.")
            )
        if review.accuracy is not None:
            text = translate("Review", "Accuracy {share}")
            facts.append(text.format(share=percent(review.accuracy)))
        self.facts.setText("  ·  ".join(facts))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_story()

    def _offer_hidden_cards(self) -> None:
        review = self._review
        self.account.tell(hidden_account(review.played), takes_focus=review.has_looked_back)
        self.look.setVisible(review.can_look_back)
        self.look.setEnabled(not review.is_looking_back)
        self.look.setText(
            translate("Review", "Look at the &hidden cards (marks the deal as assisted)")
            if review.looking_back_costs
            else translate("Review", "Look at the &hidden cards")
        )

    def _fit_story(self) -> None:
        room, largest = self.story.contentsRect().size(), _STORY_SCALE * self._scale
        self.story.setFont(fitting_font(self.story.text(), room, largest, bold=True))


class HiddenAccount(QLabel):
    """What the hidden cards say has a strip of its own, apart from the story."""

    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=True, margin=5, indent=6)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.hide()

    def tell(self, text: str, *, takes_focus: bool) -> None:
        """A screen reader hears it as it takes the focus."""
        if text != self.text():
            self.setText(text)
            self.setVisible(bool(text))
            if takes_focus:
                self.setFocus()

    def paintEvent(self, event: QPaintEvent) -> None:
        amber = inks_of(self).amber
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), faded(amber, 40))
            painter.fillRect(0, 0, 4, self.height(), amber)
        super().paintEvent(event)


class Controls(QWidget):
    def __init__(self, review: Review, commands: Actions) -> None:
        super().__init__()
        self._review, self._is_playing = review, False
        self.first = IconButton("first", translate("Review", "To the deal"))
        self.back = IconButton("previous", translate("Review", "Previous move"))
        self.play = IconButton("play", translate("Review", "Play"))
        self.forward = IconButton("next", translate("Review", "Next move"))
        self.last = IconButton("last", translate("Review", "To the end"))
        self._for_browsing = (self.first, self.back, self.play, self.forward, self.last)
        self._for_trying = {
            IconButton(specs()[command].icon or "", commands[command].iconText()): commands[command]
            for command in (Command.UNDO, Command.HINT, Command.FINISH)
        }
        self.solution, self.attempt = QPushButton(), QPushButton()
        self.learn = QPushButton(translate("Review", "&Learn"))
        self.close_button = QPushButton(translate("Banner", "Close"))
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 2, 0, 0)
        for button in (*self._for_browsing, *self._for_trying):
            row.addWidget(button)
        row.addStretch()
        for wide in (self.solution, self.attempt, self.learn, self.close_button):
            row.addWidget(wide)
            wide.setAutoDefault(False)
            wide.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A click leaves the arrows to the moves.
        for button in (self.play, *self._for_trying):
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        for button, action in self._for_trying.items():
            button.clicked.connect(action.trigger)
            action.enabledChanged.connect(button.setEnabled)
        self.first.clicked.connect(lambda: review.go_to(0))
        self.back.clicked.connect(lambda: review.step(-1))
        self.forward.clicked.connect(lambda: review.step(1))
        self.last.clicked.connect(lambda: review.go_to(review.shown.length))
        self.play.clicked.connect(review.play_or_pause)
        self.solution.clicked.connect(review.switch_line)
        self.attempt.clicked.connect(review.start_or_end_try)
        review.playback_changed.connect(self._follow_playback)

    def follow(self) -> None:
        review = self._review
        for button in (*self._for_browsing, *self._for_trying):
            button.setVisible(review.is_trying != (button in self._for_browsing))
        self.attempt.setEnabled(not review.shown.position_at(review.number).is_won)
        self.attempt.setText(
            translate("Review", "&Back to the review")
            if review.is_trying
            else translate("Review", "&Try from here")
        )
        self.solution.setVisible(bool(review.played.hindsight.line))
        self.solution.setText(
            translate("Review", "&Solution")
            if review.shown is review.played
            else translate("Review", "Your &game")
        )

    def _follow_playback(self) -> None:
        if self._is_playing != self._review.is_playing:
            self._is_playing = self._review.is_playing
            if self._is_playing:
                self.play.present("pause", translate("Review", "Pause"))
            else:
                self.play.present("play", translate("Review", "Play"))
