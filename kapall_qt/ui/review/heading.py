"""The top of the review: the story of the game in a sentence, over its deal, rules and par."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QVBoxLayout, QWidget

from kapall_qt.control.survey import Survey
from kapall_qt.game.session import Session
from kapall_qt.solver.verdict import Verdict
from kapall_qt.storage.records import Records
from kapall_qt.text.language import translate
from kapall_qt.text.wording import deal_name, moves_text, rules_name
from kapall_qt.ui.common.labels import fitting_font, plain_label, scaled_font
from kapall_qt.ui.messages.victory_text import par_text
from kapall_qt.ui.review.reviewed_game import ReviewedGame

_STORY_SCALE = 1.9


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
