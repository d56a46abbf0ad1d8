"""The review's heading, and its buttons for stepping through the game."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QPushButton, QVBoxLayout, QWidget

from kapall_qt.text.advice import failure_text
from kapall_qt.text.language import translate
from kapall_qt.text.results import par_text
from kapall_qt.text.wording import deal_name, moves_text, percent, rules_name
from kapall_qt.ui.common.labels import plain_label
from kapall_qt.ui.common.panels import faded, inks_of
from kapall_qt.ui.common.theme import IconButton
from kapall_qt.ui.review.controller import Review
from kapall_qt.ui.review.move_count import MoveCounts
from kapall_qt.ui.review.wording import hidden_account, story


class Heading(QWidget):
    def __init__(self, review: Review) -> None:
        super().__init__()
        self._review = review
        self.story, self.facts = plain_label(wrap=True), plain_label(quiet=True, wrap=True)
        self.story.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.account, self.counts = HiddenAccount(), MoveCounts()
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(2)
        for label in (self.story, self.facts, self.account, self.counts):
            column.addWidget(label)
        self.counts.setVisible(review.played.is_won)

    def follow(self) -> None:
        review = self._review
        self.account.tell(hidden_account(review.played), takes_focus=review.has_looked_back)
        self.story.setText(failure_text(review.error) if review.error else story(review.shown))
        session, par = review.session, review.par
        facts = [deal_name(session.setup.deal), rules_name(session.setup.rules)]
        if review.played.is_won:
            self.counts.present(review.played, session.count, par)
            if par and session.is_over and session.is_played and session.count <= par:
                facts.append(par_text(session.count, par))
        else:
            facts.append(moves_text(session.count))
        if par and not review.played.is_won:
            facts.append(translate("Victory", "Par {par}").format(par=par))
            self.facts.setToolTip(
                translate("Review", "Par is the shortest win that Kapall can find for this deal.")
            )
        if review.played.accuracy is not None:
            text = translate("Review", "Accuracy {share}")
            facts.append(text.format(share=percent(review.played.accuracy)))
        self.facts.setText("  ·  ".join(facts))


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
    def __init__(self, review: Review) -> None:
        super().__init__()
        self._review, self._is_playing = review, False
        self.first = IconButton("first", translate("Review", "To the deal"))
        self.back = IconButton("previous", translate("Review", "Previous move"))
        self.play = IconButton("play", translate("Review", "Play"))
        self.forward = IconButton("next", translate("Review", "Next move"))
        self.last = IconButton("last", translate("Review", "To the end"))
        self._for_browsing = (self.first, self.back, self.play, self.forward, self.last)
        self.attempt, self.solution, self.look = QPushButton(), QPushButton(), QPushButton()
        self.cost = plain_label(
            translate("Action", "This marks the deal as assisted"), wrap=True, quiet=True
        )
        self.cost.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.steps = QWidget()  # The page places this row apart from the rest.
        row, column = QHBoxLayout(self.steps), QVBoxLayout(self)
        for layout in (row, column):
            layout.setContentsMargins(0, 0, 0, 0)
        for button in self._for_browsing:
            row.addWidget(button)
        for wide in (self.attempt, self.solution, self.look):
            column.addWidget(wide)
            wide.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A click leaves the arrows to the moves.
        column.addWidget(self.cost)
        self.look.clicked.connect(review.reveal_or_hide)
        self.first.clicked.connect(lambda: review.go_to(0))
        self.back.clicked.connect(lambda: review.step(-1))
        self.forward.clicked.connect(lambda: review.step(1))
        self.last.clicked.connect(lambda: review.go_to(review.shown.last))
        self.play.clicked.connect(review.play_or_pause)
        self.solution.clicked.connect(review.switch_line)
        self.attempt.clicked.connect(review.start_or_end_try)
        review.playback_changed.connect(self._follow_playback)

    def follow(self) -> None:
        review = self._review
        for button in self._for_browsing:
            button.setEnabled(not review.is_trying)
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
            else translate("Review", "&Your game")
        )

    def offer_hidden_cards(self) -> None:
        review = self._review
        costs = review.can_look_back and review.looking_back_costs
        self.look.setVisible(review.can_look_back)
        self.look.setText(
            translate("Review", "H&ide the cards again")
            if review.reveals
            else translate("Review", "Look at the h&idden cards")
        )
        self.look.setAccessibleDescription(self.cost.text() if costs else "")
        self.cost.setVisible(costs)

    def _follow_playback(self) -> None:
        if self._is_playing != self._review.is_playing:
            self._is_playing = self._review.is_playing
            if self._is_playing:
                self.play.present("pause", translate("Review", "Pause"))
            else:
                self.play.present("play", translate("Review", "Play"))
