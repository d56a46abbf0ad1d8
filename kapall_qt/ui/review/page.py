"""The review's page: a game's table, with its story, its moves and the graph of its odds."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QKeyEvent, QKeySequence, QShortcut, QWheelEvent

from kapall_qt.control.game_controller import Event
from kapall_qt.control.parts import Parts
from kapall_qt.control.quiz import Stage
from kapall_qt.game.session import Session
from kapall_qt.table.keyboard import latin_key
from kapall_qt.table.spoken import announce
from kapall_qt.text.language import translate
from kapall_qt.text.plan import spoken_plan
from kapall_qt.text.quiz import answer_text
from kapall_qt.ui.common.labels import scaled_font
from kapall_qt.ui.common.pages import Pages
from kapall_qt.ui.common.panels import inks_of
from kapall_qt.ui.common.wheel import WheelNotches
from kapall_qt.ui.messages.advice import advice_message
from kapall_qt.ui.messages.banners import Button, Message
from kapall_qt.ui.pane.commands import Command
from kapall_qt.ui.review.bars import Controls, Heading
from kapall_qt.ui.review.controller import Mode, Review
from kapall_qt.ui.review.move_count import shorter_caption
from kapall_qt.ui.review.move_list import MovesPanel
from kapall_qt.ui.review.odds_graph import OddsGraph, moment_ink
from kapall_qt.ui.review.wording import caption, solved_caption, try_caption
from kapall_qt.ui.table_page import TablePage

Key = Qt.Key


def open_review(
    pages: Pages,
    parts: Parts,
    session: Session,
    game_id: int | None = None,
    *,
    at_solution: bool = False,
) -> None:
    """`game_id` is None for a game that is not stored."""

    def show() -> None:
        review = Review(parts, session, game_id)  # Its work starts while the page is laid out.
        if at_solution:
            review.look_back(at_solution=True)
        pages.open(ReviewPage(pages, parts, review))

    parts.assistance.show_stored_game(session, show)


class ReviewPage(TablePage):
    def __init__(self, pages: Pages, parts: Parts, review: Review) -> None:
        super().__init__(pages, parts, translate("Review", "Review"), review.quiz)
        self.review = review
        review.setParent(self)
        self.heading, self.controls = Heading(review), Controls(review)
        self._lists, self.graph = MovesPanel(review.shown), OddsGraph(review.shown)
        self.moments, self.moves = self._lists.moments, self._lists.moves
        self._updates: list[Callable[[], None]] = []
        self._notches = WheelNotches()
        for part in (self.heading, self._lists, self.graph, self.controls.steps, self.controls):
            self.side.addWidget(part, int(part is self._lists))
        self._connect()
        self._show_line()
        self._tell_story()
        review.show(0, Event.RESUMED)
        self.moves.setFocus()

    @property
    def is_complete(self) -> bool:
        """Whether the whole analysis has come, and shows."""
        return self.review.played.analysis.is_complete and not self._updates

    def remade(self) -> "ReviewPage":
        review = Review(self.parts, self.review.session, self.review.game_id)
        page = ReviewPage(self.pages, self.parts, review)
        page.review.go_to(self.review.number)
        if self.review.reveals:
            review.reveal_or_hide()
        return page

    def leave(self) -> None:
        super().leave()
        self._updates.clear()
        self.review.close()

    def set_scale(self, scale: float, *, is_roomy: bool) -> None:
        self.heading.story.setFont(scaled_font(scale * (1.45 if is_roomy else 1), bold=True))
        self.graph.setFixedHeight(max(self.height() // 7, 5 * self.graph.fontMetrics().height()))
        # A side that scrolls begins with the steps, so that they and the caption show together.
        self.side.removeWidget(self.controls.steps)
        self.side.insertWidget(self.side.indexOf(self.controls) * is_roomy, self.controls.steps)

    def hideEvent(self, event: QHideEvent) -> None:
        self.review.pause()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        review = self.review
        keys: dict[int, Callable[[], None]] = {
            **dict.fromkeys((Key.Key_Left, Key.Key_Up), lambda: review.step(-1)),
            **dict.fromkeys((Key.Key_Right, Key.Key_Down), lambda: review.step(1)),
            Key.Key_Home: lambda: review.go_to(0),
            Key.Key_End: lambda: review.go_to(review.shown.last),
            Key.Key_PageUp: lambda: review.go_to_key_moment(later=False),
            Key.Key_PageDown: lambda: review.go_to_key_moment(later=True),
            Key.Key_Space: review.play_or_pause,
        }
        if event.key() in keys and not review.is_trying:
            keys[event.key()]()
        elif review.is_asking and self.table.keyboard.plays_by(latin_key(event)):
            self.table.keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if not self.review.is_trying and (moves := self._notches.completed_by(event)):
            self.review.step(moves)

    def _connect(self) -> None:
        review = self.review
        for source in (self.moments, self.moves, self.graph):
            source.chosen.connect(review.go_to)
        review.found.connect(self._show_findings)
        review.line_changed.connect(self._show_line)
        review.moved.connect(self._show_move)
        review.controller.changed.connect(self._follow_try)
        review.adviser.advised.connect(self._follow_advice)
        review.adviser.odds_changed.connect(self._follow_advice)
        self.table.escaped.connect(self._escape)
        QShortcut(QKeySequence("B"), self, self._show_better, autoRepeat=False)
        self.table.view.pressed.connect(self._place_focus)

    def _show_findings(self) -> None:
        """Together these take two or three frames, so each gets one of its own."""
        updates = [self._reveal, self._plot, self._list, self._tell_story]
        updates += [self.review.follow_findings, self._read_out]
        self._updates += [update for update in updates if update not in self._updates]
        self.table.scene.ticker.run(self._make_update)

    def _make_update(self, now: float) -> bool:
        if self._updates:
            self._updates.pop(0)()
        return bool(self._updates)

    def _show_line(self) -> None:
        self._plot()
        self._list()

    def _tell_story(self) -> None:
        self.heading.follow()
        self.controls.offer_hidden_cards()

    def _reveal(self) -> None:
        if self.review.reveals != self.table.scene.layout.reveals:
            self.pane.reveal(self.review.reveals)

    def _plot(self) -> None:
        self.graph.plot(self.review.shown)

    def _list(self) -> None:
        self._lists.list_game(self.review.shown)

    def _read_out(self) -> None:
        """A screen reader hears nothing else while a list has the focus."""
        if self.review.played.analysis.is_complete and self.review.mode is Mode.OPENING:
            self.heading.story.setAccessibleDescription(self.caption.text())
            self.heading.story.setFocus()

    def _show_move(self) -> None:
        review, game, number = self.review, self.review.shown, self.review.number
        self.controls.follow()
        self._place_focus()
        if review.is_trying:
            self._follow_advice()
            self.graph.point_at(game.shown_after(number))
            self.table.announce(self.caption.text())
            return
        if review.quiz.stage is Stage.CLOSED:
            self.table.let_go()
            self.table.keyboard.put_aside()
            shows_line = review.mode in (Mode.BETTER, Mode.SHORTER)
            if mistake := game.mistake(number):
                self.table.mark(None if shows_line else mistake.better, mistake.played)
            elif (detour := game.detour(number)) and not shows_line:
                self.table.mark(detour.better, detour.played[0])
        said = self.caption.text()
        self._show_caption()
        if self._updates:
            self._updates.insert(0, self._point)
        else:
            self._point()
        is_in_list = self.moves.hasFocus() or self.moments.hasFocus()
        if review.mode is Mode.BETTER:
            announce(self, spoken_plan(self.table.plan))
        elif review.mode is Mode.SHORTER:
            announce(self, f"{self.caption.text()} {spoken_plan(self.table.plan)}")
        elif answer_text(review.quiz):
            if said != self.caption.text():
                self.table.announce(self.caption.text())
        elif review.mode is Mode.BROWSING and not (is_in_list or review.controller.session.journal):
            announce(self, self.caption.text())

    def _show_caption(self) -> None:
        review, game, number = self.review, self.review.shown, self.review.number
        if advice := review.is_asking and review.adviser.advice:
            self.caption.say(advice_message(self.pane, advice))
            return
        moment, inks = game.key_moments().get(number), inks_of(self)
        accent, text = moment and moment_ink(moment, inks), answer_text(review.quiz)
        if review.quiz.stage is Stage.SOLVED:
            accent, text = inks.green, solved_caption(game, number, text)
        if review.mode is Mode.SHORTER and (detour := game.detour(number)):
            text = shorter_caption(detour)
        if review.quiz.stage is not Stage.CLOSED:
            self.table.mark(mistake=review.quiz.crossed_move)
        self.caption.say(Message(text or caption(game, number), self._mistake_buttons()), accent)
        self.pane.point_out(review.named_cards)

    def _mistake_buttons(self) -> list[Button]:
        if self.quiz.stage is Stage.REFUTED:
            return [Button(translate("Notice", "Try again"), self.quiz.try_again)]
        if self.review.is_asking:
            return [Button(translate("Review", "Show me"), self._show_better)]
        if self.review.next_line is Mode.BETTER:
            return [Button(translate("Review", "Better"), self._show_better)]
        if self.review.next_line is Mode.SHORTER:
            return [Button(translate("Review", "Shorter way"), self._show_better)]
        if self.review.mode in (Mode.BETTER, Mode.SHORTER):
            return [Button(translate("Review", "As played"), self._show_better)]
        return []

    def _escape(self) -> None:
        self.review.step(0)
        self.moves.setFocus()

    def _show_better(self) -> None:
        game, number = self.review.shown, self.review.number
        if (game.mistake(number) or game.detour(number)) and not self.review.is_trying:
            self.review.show_better_or_game()

    def _point(self) -> None:
        for follower in (self.moments, self.moves, self.graph):
            follower.point_at(self.review.number)

    def _place_focus(self) -> None:
        """The arrows are the move list's, unless the player tries the game or tabs to the table."""
        review, focused = self.review, self.focusWidget()
        is_on_table = focused is self.table or (focused and self.table.isAncestorOf(focused))
        is_played_on = review.is_trying or review.quiz.stage is not Stage.CLOSED
        policy = Qt.FocusPolicy
        self.table.setFocusPolicy(policy.StrongFocus if is_played_on else policy.NoFocus)
        if review.is_trying and not is_on_table:
            self.table.setFocus()
        elif is_on_table and not (review.is_trying or review.is_asking):
            self.moves.setFocus()

    def _follow_advice(self) -> None:
        review = self.review
        if review.is_asking:
            self._show_caption()
        elif review.is_trying and (advice := review.adviser.advice):
            self.caption.say(advice_message(self.pane, advice))
        elif review.is_trying:
            finish = [Button.of(self.pane.commands[Command.FINISH])] * review.controller.can_finish
            self.caption.say(
                Message(try_caption(review.controller.session, review.adviser.odds), finish)
            )

    def _follow_try(self) -> None:
        if not self.review.is_trying:
            return
        self._follow_advice()
        if self.review.controller.session.is_over:
            self.table.announce(self.caption.text())
