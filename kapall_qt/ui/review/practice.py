"""The review's own table. It shows a position, or lets the player try a game on from there."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from kapall_qt.control.advice import Advice, Topic
from kapall_qt.control.coach import Coach
from kapall_qt.control.play import Change, Event, Play
from kapall_qt.control.preferences import Preferences
from kapall_qt.game.automatic import finishes_itself
from kapall_qt.game.session import Session, Setup
from kapall_qt.table.play_table import PlayTable
from kapall_qt.text.language import translate
from kapall_qt.ui.messages.advice_text import advice_text, odds_text
from kapall_qt.ui.review.reviewed_game import ReviewedGame
from kapall_qt.ui.window import actions
from kapall_qt.ui.window.commentary import Commentary
from kapall_qt.ui.window.play_commands import connect_commands, enable_play_commands, play_handlers


class Practice(QObject):
    said = Signal(str)

    def __init__(self, window: QWidget, preferences: Preferences) -> None:
        super().__init__(window)
        self.play = play = Play(preferences)
        play.setParent(self)
        play.is_locked = True
        self.table = PlayTable(play, preferences)
        self.coach = Coach(play)
        self._commentary = Commentary(play, preferences, self.table)
        self._advice: Advice | None = None
        self._starts_lost = False
        handlers = play_handlers(play, self.coach)
        self.commands = actions.create_actions(window, handlers)
        actions.retranslate(self.commands)
        connect_commands(self.commands, handlers, self.table)
        play.changed.connect(self._follow)
        self.coach.advised.connect(self._show_advice)
        self.coach.odds_changed.connect(self._say)

    @property
    def is_trying(self) -> bool:
        return not self.play.is_locked

    def show(self, game: ReviewedGame, number: int, event: Event = Event.BROWSED) -> None:
        self.play.is_locked = True
        self.coach.keep_odds(False)
        self.table.let_go()
        self.table.keyboard.put_aside()
        self.play.lay(Session(Setup(*game.game[:2]), start=game.position_at(number)), event)
        if mistake := game.mistake(number):
            self.table.mark(mistake.better, mistake.played)
        elif number == game.analysis.lost_at:
            self.table.mark(mistake=game.move(number))

    def try_from(self, game: ReviewedGame, number: int) -> None:
        deal, rules, line = game.game
        self.play.is_locked = False
        self._starts_lost = game.analysis.is_lost_after(game.shown_after(number))
        self.play.lay(
            Session(Setup(deal, rules, opening=line[: game.shown_after(number)])), Event.BROWSED
        )
        self.coach.keep_odds(True)
        self.table.setFocus()
        if finishes_itself(self.play.position):
            self.play.finish()

    def close(self) -> None:
        self.coach.close()
        self._commentary.close()

    def _follow(self, change: Change) -> None:
        enable_play_commands(self.commands, self.play)
        self.coach.follow_game()
        if self.is_trying and self.play.session.is_over:
            self.table.announce(self._text())

    def _show_advice(self, advice: Advice | None) -> None:
        self._advice = advice
        if self.is_trying:
            self.table.mark(advice.move if advice else None)
            self._say()
            if advice:
                self.table.announce(self._text())

    def _say(self) -> None:
        if self.is_trying:
            self.said.emit(self._text())

    def _text(self) -> str:
        if self._advice:
            return advice_text(self._advice, self.play.position)
        if self.play.session.is_over:
            return translate(
                "Review", "You won it this time. It was only a try, so nothing is counted."
            )
        text = translate("Review", "Play on as you like: nothing here is stored or counted.")
        if self._starts_lost and not self.play.session.is_played:
            return advice_text(Advice(Topic.UNWINNABLE), self.play.position) + " " + text
        return text if self.coach.odds is None else f"{text} {odds_text(self.coach.odds)}"
