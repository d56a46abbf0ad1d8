"""The review: the story of a game over its table, its moves and the graph of its odds."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QDialog, QGridLayout, QVBoxLayout, QWidget

from kapall_qt.control.advice import Advice, Coach, Topic
from kapall_qt.control.parts import Parts
from kapall_qt.control.play import Change, Event, Play
from kapall_qt.control.preferences import Preferences
from kapall_qt.control.work import SolverProcess
from kapall_qt.game.automatic import finishes_itself
from kapall_qt.game.session import Session, Setup
from kapall_qt.review.findings import Analysis, ReviewedGame
from kapall_qt.solver.verdict import Verdict
from kapall_qt.table.play_table import PlayTable
from kapall_qt.table.scene import Ticker
from kapall_qt.table.spoken import announce
from kapall_qt.text.advice import advice_text, odds_text
from kapall_qt.text.language import translate
from kapall_qt.text.review import caption, story
from kapall_qt.ui.common.dialogs import ask_before_peeking, open_modal
from kapall_qt.ui.common.labels import scaled_font, text_scale
from kapall_qt.ui.common.panels import inks_of
from kapall_qt.ui.pane import commands as actions
from kapall_qt.ui.pane.commands import trigger_by_place
from kapall_qt.ui.pane.pane import Commentary, connect_commands, enable_play_commands, play_handlers
from kapall_qt.ui.review.bars import Caption, Controls, Heading
from kapall_qt.ui.review.move_list import SidePanel
from kapall_qt.ui.review.odds_graph import OddsGraph, note_ink
from kapall_qt.worker.protocol import Review

Key = Qt.Key
STEP_MS, KEY_MOMENT_MS = 550, 2200
_SIZE = QSize(1180, 860)
_ROOMY = QSize(800, 560)

Piece = Callable[[], None]


def open_review(
    parent: QWidget,
    parts: Parts,
    session: Session,
    *,
    cost_is_told: bool = False,
    at_solution: bool = False,
) -> None:
    """Asks first where the review would mark the game under way as assisted."""

    def show() -> None:
        open_modal(ReviewWindow(parent, parts, session, at_solution=at_solution))

    on_table = parts.controller.session
    is_at_stake = on_table.setup.deal == session.setup.deal and not on_table.is_over
    if is_at_stake and not (session.counts_as_win or on_table.assisted or cost_is_told):
        ask_before_peeking(parent, show)
    else:
        show()


class ReviewWindow(QDialog):
    def __init__(
        self, parent: QWidget, parts: Parts, session: Session, *, at_solution: bool
    ) -> None:
        super().__init__(
            parent,
            Qt.WindowType.Dialog
            | Qt.WindowType.WindowMaximizeButtonHint
            | Qt.WindowType.WindowCloseButtonHint,
        )
        self._parts, self._wants_solution = parts, at_solution
        self.played = self.game = ReviewedGame(session.as_game())  # `game` may be its solution
        self.number = 0
        self._is_touched = False  # until then, the review may go to what it finds
        self._is_marked = session.counts_as_win
        self.setWindowTitle(translate("Review", "Review"))
        self.solver = SolverProcess(self)
        self.solver.ask(Review(self.played.game), self.take_findings)  # it starts as we lay out
        self.heading = Heading(parts.records, session, self.played)
        self.caption = Caption()
        self.practice = Practice(self, parts.preferences)
        self.table = self.practice.table
        self._side = SidePanel(self.game)
        self.moments, self.moves = self._side.moments, self._side.moves
        self.graph = OddsGraph(self.game)
        self.controls = Controls(self, self.practice.commands)
        self._timer = QTimer(self, singleShot=True)
        self._instalments = Instalments(self.table.scene.ticker)
        self._lay_out()
        self._connect()
        self.resize(_SIZE.expandedTo(parent.window().size() * 0.94))
        self._show_analysis()
        self._show_move(self.game.length if at_solution else 0, Event.RESUMED)
        self.table.start_speaking()
        self.moves.setFocus()

    @property
    def is_complete(self) -> bool:
        """Whether the whole analysis has come, and shows."""
        return self.played.analysis.is_complete and self._instalments.is_done

    def take_findings(self, analysis: Analysis | None) -> None:
        if analysis is None:
            self._instalments.cancel()
            text = translate("Review", "No analysis just now: the solver could not be started.")
            self.heading.tell(text)
            return
        if analysis.verdict not in (None, Verdict.UNKNOWN) and not self._is_marked:
            self._is_marked = True
            self._parts.controller.mark_assisted(self.played.game.deal)
        self.played.analysis = analysis
        self._instalments.add(self._plot, self._list, self._tell_story, self._follow_findings)

    def go_to(self, number: int) -> None:
        self._is_touched = True
        self._pause()
        self._show_move(min(max(number, 0), self.game.length))

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.UpdateRequest:
            self.table.view.note_moved_cards()
        return super().event(event)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.table.scene.art.prepare_all()  # one jump can show forty faces for the first time

    def resizeEvent(self, event: QResizeEvent) -> None:
        scale = text_scale(self.size(), self._parts.preferences.current)
        self.heading.set_scale(scale)
        for part in (self.graph, self.controls):
            part.setFont(scaled_font(scale))
        self._grid.setContentsMargins(*[round(11 * scale)] * 4)
        self._side.set_scale(scale)
        self.caption.set_scale(scale * (1.15 if self.height() >= _ROOMY.height() else 1))
        self._place_caption()
        self.graph.setFixedHeight(max(self.height() // 6, 4 * self.graph.fontMetrics().height()))
        self._grid.activate()  # now, or the cards would be drawn at one size and then another

    def keyPressEvent(self, event: QKeyEvent) -> None:
        moments = list(self.game.notes())
        keys: dict[int, Callable[[], None]] = {
            Key.Key_Left: lambda: self.go_to(self.number - 1),
            Key.Key_Up: lambda: self.go_to(self.number - 1),
            Key.Key_Right: lambda: self.go_to(self.number + 1),
            Key.Key_Down: lambda: self.go_to(self.number + 1),
            Key.Key_Home: lambda: self.go_to(0),
            Key.Key_End: lambda: self.go_to(self.game.length),
            Key.Key_PageUp: lambda: self.go_to(max([0, *(n for n in moments if n < self.number)])),
            Key.Key_PageDown: lambda: self.go_to(
                min([self.game.length, *(n for n in moments if n > self.number)])
            ),
            Key.Key_Space: self._play_or_pause,
        }
        if event.key() in keys and not self.practice.is_trying:
            keys[event.key()]()
        elif not trigger_by_place(self.practice.commands, event):
            super().keyPressEvent(event)

    def _lay_out(self) -> None:
        self.table.setMinimumSize(240, 130)
        self._table_column = table = QVBoxLayout()
        table.setSpacing(0)
        table.addWidget(self.table, 1)
        table.addWidget(self.caption)
        self._grid = grid = QGridLayout(self)
        grid.setHorizontalSpacing(10)
        grid.setVerticalSpacing(7)
        grid.addWidget(self.heading, 0, 0, 1, 2)
        grid.addLayout(table, 1, 0)
        grid.addWidget(self._side, 1, 1)
        grid.addWidget(self.graph, 3, 0, 1, 2)
        grid.addWidget(self.controls, 4, 0, 1, 2)
        grid.setRowStretch(1, 1)
        grid.setColumnStretch(0, 1)

    def _place_caption(self) -> None:
        """Under a narrow table its text would have to shrink, so there it spans the window."""
        for layout in (self._table_column, self._grid):
            layout.removeWidget(self.caption)
        if self.width() < _ROOMY.width():
            self._grid.addWidget(self.caption, 2, 0, 1, 2)
        else:
            self._table_column.addWidget(self.caption)

    def _connect(self) -> None:
        for source in (self.moments, self.moves, self.graph):
            source.chosen.connect(self.go_to)
        controls = self.controls
        controls.first.clicked.connect(lambda: self.go_to(0))
        controls.back.clicked.connect(lambda: self.go_to(self.number - 1))
        controls.forward.clicked.connect(lambda: self.go_to(self.number + 1))
        controls.last.clicked.connect(lambda: self.go_to(self.game.length))
        controls.play.clicked.connect(self._play_or_pause)
        controls.solution.clicked.connect(self._switch_line)
        controls.attempt.clicked.connect(self._start_or_end_try)
        controls.close_button.clicked.connect(self.reject)
        self.practice.said.connect(self.caption.say)
        self.table.escaped.connect(lambda: self.go_to(self.number))
        self.table.view.pressed.connect(self._keep_focus)
        self._timer.timeout.connect(self._play_next)
        self.finished.connect(self._stop_all_work)

    def _stop_all_work(self) -> None:
        self._timer.stop()
        self._instalments.cancel()
        for worker in (self.solver, self.heading.survey, self.practice):
            worker.close()

    # The analysis

    def _show_analysis(self) -> None:
        self._plot()
        self._list()
        self._tell_story()

    def _plot(self) -> None:
        self.graph.plot(self.game)
        self.controls.offer_solution(
            bool(self.played.analysis.line), is_shown=self.game is not self.played
        )

    def _list(self) -> None:
        self._side.list_game(self.game)

    def _tell_story(self) -> None:
        self.heading.tell(story(self.game))

    def _follow_findings(self) -> None:
        if self._wants_solution and self.played.analysis.line and not self._is_touched:
            self._switch_line()
        elif self.game is self.played and not self.practice.is_trying:
            self._lay(self.number if self._is_touched else self._turning_point())
            self._instalments.add(self._point)
        if self.played.analysis.is_complete and not self._is_touched:
            # For a screen reader, which hears nothing else while a list has the focus.
            self.heading.story.setAccessibleDescription(self.caption.text())
            self.heading.story.setFocus()

    def _turning_point(self) -> int:
        analysis = self.played.analysis
        if not analysis.is_complete:
            return self.number
        worst = self.played.worst_mistake()
        return worst.move if worst else analysis.lost_at or self.number

    # Moving through the game

    def _show_move(self, number: int, event: Event = Event.BROWSED) -> None:
        self._lay(number, event)
        self._point()

    def _lay(self, number: int, event: Event = Event.BROWSED) -> None:
        self.number = number
        self.practice.show(self.game, number, event)
        note = self.game.notes().get(number)
        self.caption.say(caption(self.game, number), note and note_ink(note, inks_of(self)))
        self.controls.show_trying(False, can_try=not self.game.position_at(number).is_won)
        self.table.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._keep_focus()
        if self._is_touched and not self.moves.hasFocus() and not self.moments.hasFocus():
            announce(self, self.caption.text())

    def _point(self) -> None:
        for follower in (self.moments, self.moves, self.graph):
            follower.point_at(self.number)

    def _keep_focus(self) -> None:
        """While the table only shows, the keys are the move list's."""
        focused = self.focusWidget()
        is_on_table = focused is self.table or (focused and self.table.isAncestorOf(focused))
        if is_on_table and not self.practice.is_trying:
            self.moves.setFocus()

    def _play_or_pause(self) -> None:
        was_playing = self._timer.isActive()
        self.go_to(0 if self.number == self.game.length else self.number)
        if not was_playing:
            self.controls.show_playing(True)
            self._timer.start(STEP_MS // 2)

    def _play_next(self) -> None:
        self._show_move(min(self.number + 1, self.game.length))
        if self.number == self.game.length:
            self._pause()
        else:
            self._timer.start(KEY_MOMENT_MS if self.number in self.game.notes() else STEP_MS)

    def _pause(self) -> None:
        self._timer.stop()
        self.controls.show_playing(False)

    def _switch_line(self) -> None:
        solution = self.played.solution() if self.game is self.played else None
        self.game = solution or self.played
        self.moves.setFocus()
        self._show_analysis()
        self.go_to(solution.solution_from or 0 if solution else self._turning_point())

    def _start_or_end_try(self) -> None:
        was_trying = self.practice.is_trying
        self.go_to(self.number)
        if was_trying:
            self.moves.setFocus()
        else:
            self.table.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            self.controls.show_trying(True)
            self.practice.try_from(self.game, self.number)
            self.graph.point_at(self.game.shown_after(self.number))
            self.table.announce(self.caption.text())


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


class Instalments:
    def __init__(self, ticker: Ticker) -> None:
        self._ticker = ticker
        self._waiting: list[Piece] = []

    @property
    def is_done(self) -> bool:
        return not self._waiting

    def add(self, *pieces: Piece) -> None:
        """A piece that is waiting already keeps its turn, and is done once."""
        self._waiting += [piece for piece in pieces if piece not in self._waiting]
        self._ticker.run(self._do_one)

    def cancel(self) -> None:
        self._waiting.clear()

    def _do_one(self, now: float) -> bool:
        if self._waiting:
            self._waiting.pop(0)()
        return not self.is_done
