"""The review's controller: what has been found, which move shows, and trying again from there."""

from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from kapall_qt.control.game_controller import Change, Event
from kapall_qt.control.parts import Parts
from kapall_qt.control.quiz import Quiz, Stage
from kapall_qt.control.work import Job, Priority, WorkError
from kapall_qt.game.automatic import finishes_itself
from kapall_qt.game.cards import Card
from kapall_qt.game.moves import Move, card_of
from kapall_qt.game.session import Action, ActionKind, Session, Setup
from kapall_qt.learning.exercises import Goal
from kapall_qt.review.findings import Analysis, Hindsight, ReviewedGame
from kapall_qt.review.judgement import Judgement, PlayedGame, as_played
from kapall_qt.review.wasted import MoveCount, undo_costs
from kapall_qt.solver.verdict import Verdict
from kapall_qt.worker.protocol import Analyse, CountMoves

STEP_MS, KEY_MOMENT_MS = 550, 2200


class Mode(Enum):
    OPENING = auto()  # The player has chosen no move yet, so the review goes to what it finds.
    BROWSING = auto()
    BETTER = auto()  # The better line shows in place of a mistake.
    SHORTER = auto()  # The shorter way shows in place of a detour.
    TRYING = auto()


class Review(QObject):
    """A review is free until the hidden cards are asked for. Nothing played in it is stored."""

    found = Signal()  # The findings or the facts have changed.
    line_changed = Signal()  # The solution shows in place of the game, or the reverse.
    moved = Signal()  # Another move shows, or a try or the better line has begun.
    playback_changed = Signal()

    def __init__(self, parts: Parts, session: Session, game_id: int | None = None) -> None:
        super().__init__()
        self._parts, self.session, self.game_id = parts, session, game_id
        self.played = self.shown = ReviewedGame(session.as_game())  # `shown` may be its solution.
        self.number, self.mode = 0, Mode.OPENING
        self.par: int | None = None
        self.error: WorkError | None = None
        self.has_looked_back = self.reveals = False  # It reveals the hidden cards on the table.
        self._look: Job | None = None
        self._count: Job | None = None
        self.quiz = Quiz(self, parts)
        self.controller, self.adviser = self.quiz.controller, self.quiz.adviser
        self.controller.set_locked(True)
        self.quiz.changed.connect(self._follow_quiz)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._play_next)
        self._judged_by = self._judgement_or_game()
        question = Analyse(self.played.game, session.setup.known_kind, self._judged_by)
        self._job = parts.work.submit(
            Job(question, Priority.REVIEW, self.take_analysis, self._fail)
        )
        if self.played.is_won:
            self.played.undo_costs = undo_costs(session)
            counting = Job(CountMoves(self.played.game), Priority.SHOWN, self._take_move_count)
            self._count = parts.work.submit(counting)
        parts.facts.learned.connect(self._take_facts)
        self._take_facts()

    @property
    def is_trying(self) -> bool:
        return self.mode is Mode.TRYING

    @property
    def is_looking_back(self) -> bool:
        return self._look is not None

    @property
    def is_asking(self) -> bool:
        """Whether the player is to find a better move than the mistake that shows."""
        return self.quiz.is_open

    @property
    def is_playing(self) -> bool:
        return self._timer.isActive()

    @property
    def can_look_back(self) -> bool:
        """Whether the hidden cards are known to Kapall, and the game has not shown them all."""
        return not (self.played.is_won or self.played.unknown)

    @property
    def looking_back_costs(self) -> bool:
        return not self._parts.assistance.is_marked(self.played.game.deal)

    @property
    def named_cards(self) -> tuple[Card, ...]:
        """Return the cards that the caption names as the reasons against the move that shows."""
        mistake, loss = self.shown.mistake(self.number), self.quiz.loss
        facts = (mistake.harm, *mistake.reasons) if mistake else ()
        if self.is_asking:
            facts = (loss and loss.harm,)
        return tuple(card for fact in facts if fact for card in fact.cards)

    @property
    def better_moves(self) -> tuple[Move, ...]:
        """Return as much of the better line as shows no card that the player had not seen."""
        if not (mistake := self.shown.mistake(self.number)):
            return ()
        # A plan that ends in a turn or a draw ends by showing a new card.
        return mistake.line if card_of(mistake.line[-1]) else mistake.line[:-1]

    @property
    def next_line(self) -> Mode:
        """Return what follows when the player asks for another line than the one that shows."""
        if self.mode not in (Mode.BETTER, Mode.SHORTER) and self.better_moves:
            return Mode.BETTER
        if self.mode is not Mode.SHORTER and self.shown.detour(self.number):
            return Mode.SHORTER
        return Mode.BROWSING

    def close(self) -> None:
        self._timer.stop()
        self._parts.work.cancel(self._job, self._count, self._look)
        self._parts.facts.learned.disconnect(self._take_facts)
        self._parts.facts.want(self)

    # Findings

    @property
    def _is_under_way(self) -> bool:
        return self.game_id == self._parts.store.game_id and not self.session.is_over

    def _judgement_or_game(self) -> Judgement | PlayedGame:
        """Return the stored judgement, or else the game to be judged. A file was not given up."""
        session = self.session
        if self.game_id is None or not session.is_played:
            return as_played(self.played.game)._replace(is_left=False)
        played = PlayedGame(session.setup, tuple(session.journal), not self._is_under_way)
        stored = played.is_left and self._parts.learning.judgement(self.game_id, session.count)
        return stored or played

    def take_analysis(self, analysis: Analysis) -> None:
        is_new = isinstance(self._judged_by, PlayedGame) and self._judged_by.is_left
        if analysis.judgement and is_new and self.game_id is not None:
            self._judged_by = analysis.judgement
            self._parts.judge.keep(self.game_id, self.session.count, analysis.judgement)
        self.played.analysis = analysis
        self.found.emit()

    def _take_move_count(self, move_count: MoveCount) -> None:
        self.played.move_count = move_count
        self.found.emit()

    def take_hindsight(self, hindsight: Hindsight, *, at_solution: bool = False) -> None:
        self.played.hindsight, self._look = hindsight, None
        self.has_looked_back = hindsight.verdict is not Verdict.UNKNOWN
        self._take_facts()
        if at_solution and hindsight.line:
            self.switch_line()
        elif hindsight.lost_at and not self.is_trying:
            self.go_to(hindsight.lost_at)

    def look_back(self, *, at_solution: bool = False) -> None:
        """Ask what the hidden cards say, which marks the deal as assisted."""
        use, self.error = partial(self.take_hindsight, at_solution=at_solution), None
        self._look = self._parts.assistance.look_back(self.played.game, use, self._fail)
        self.found.emit()

    def reveal_or_hide(self) -> None:
        """Show the hidden cards on the table, which marks the deal, or turn them away again."""
        self.reveals = not self.reveals
        if self.reveals:
            self._parts.assistance.mark_for_hidden_cards(self.played.game.deal)
            is_told = self.has_looked_back or self.played.hindsight.verdict is Verdict.UNWINNABLE
            if not (is_told or self.is_looking_back):
                self.look_back()
        self.found.emit()

    def _take_facts(self) -> None:
        game = self.played.game
        if self.has_looked_back or self._parts.assistance.may_tell_facts(self.session):
            self._parts.facts.want(self, par=[game])
            facts = self._parts.records.facts(game.deal, game.rules)
            self.par = facts.par
            if facts.verdict is not Verdict.UNKNOWN and not self.played.hindsight.verdict:
                self.played.hindsight = Hindsight(facts.verdict)
        self.found.emit()

    def _fail(self, error: WorkError) -> None:
        self._parts.work.cancel(self._look)
        self.error, self._look = error, None
        self.found.emit()

    # Moving through the game

    def go_to(self, number: int) -> None:
        self.mode = Mode.BROWSING
        self.pause()
        self.show(min(max(number, 0), self.shown.last))

    def step(self, moves: int) -> None:
        self.go_to(self.number + moves)

    def go_to_key_moment(self, *, later: bool) -> None:
        moments = self.shown.key_moments()
        if later:
            self.go_to(min([self.shown.last, *(n for n in moments if n > self.number)]))
        else:
            self.go_to(max([0, *(n for n in moments if n < self.number)]))

    def follow_findings(self) -> None:
        """Show the move anew, or, if the player has chosen none, the one that mattered most."""
        if self.mode in (Mode.OPENING, Mode.BROWSING) and not self._has_answered:
            self.show(self._turning_point() if self.mode is Mode.OPENING else self.number)

    def show(self, number: int, event: Event = Event.BROWSED) -> None:
        """A mistake is put as a question, until the player has answered it or asked to be shown."""
        game, self.number = self.shown, number
        self.controller.set_locked(True)
        self.quiz.close()
        self.adviser.keep_odds(False)
        board, mistake = game.as_seen(game.shown_after(number)), game.mistake(number)
        if mistake and game.is_question(number):
            self.quiz.ask(board, Goal(mistake.played), event)
        else:
            self.controller.lay(Session(Setup(board, game.game.rules)), event)
            self.moved.emit()

    def play_or_pause(self) -> None:
        was_playing = self.is_playing
        self.go_to(0 if self.number == self.shown.last and not was_playing else self.number)
        if not was_playing:
            self._timer.start(STEP_MS // 2)
            self.playback_changed.emit()

    def switch_line(self) -> None:
        """Show the solver's win in place of the game, or the game again."""
        solution = self.played.solution() if self.shown is self.played else None
        self.shown = solution or self.played
        self.number = min(self.number, self.shown.last)
        self.line_changed.emit()
        self.found.emit()
        self.go_to(solution.solution_from or 0 if solution else self._turning_point())

    def show_better_or_game(self) -> None:
        """Play through a mistake's better line or a detour's shorter way, or show the game."""
        game, number, mode = self.shown, self.number, self.next_line
        game.answered.add(number)
        self.go_to(number)
        if mode is Mode.BETTER and (mistake := game.mistake(number)):
            self._play_through(mode, self.better_moves, mistake.line)
        elif mode is Mode.SHORTER and (detour := game.detour(number)):
            self._play_through(mode, detour.seen_part, detour.seen_part)

    def _play_through(self, mode: Mode, moves: tuple[Move, ...], plan: tuple[Move, ...]) -> None:
        self.mode = mode
        steps = self.controller.session.perform(Action(ActionKind.PLAY, moves))
        self.controller.changed.emit(Change(Event.BROWSED, steps, plan))
        self.moved.emit()

    def start_or_end_try(self) -> None:
        was_trying = self.is_trying
        self.go_to(self.number)
        if not was_trying:
            deal, rules, line = self.shown.game
            opening = line[: self.shown.shown_after(self.number)]
            self.quiz.close()
            self.mode = Mode.TRYING
            self.controller.set_locked(False)
            setup = Setup(deal, rules, opening=opening, kind=self.session.setup.known_kind)
            self.controller.lay(Session(setup), Event.BROWSED)
            self.adviser.keep_odds(True)
            self.moved.emit()
            if finishes_itself(self.controller.position):
                self.controller.finish()

    @property
    def _has_answered(self) -> bool:
        """Whether the table holds the player's own try at the mistake."""
        has_moved = bool(self.controller.session.journal or self.adviser.advice)
        return self.quiz.stage not in (Stage.CLOSED, Stage.ASKING) or (self.is_asking and has_moved)

    def _follow_quiz(self) -> None:
        if self._has_answered:
            self.mode = Mode.BROWSING
            self.pause()
        if self.quiz.stage is Stage.SOLVED:
            self.shown.answered.add(self.number)
        self.moved.emit()

    def _turning_point(self) -> int:
        if not self.played.analysis.is_complete:
            return self.number
        longest = max(self.played.detours, key=lambda each: each.saving, default=None)
        worst = self.played.worst_mistake() or longest
        return worst.move if worst else self.number

    def _play_next(self) -> None:
        self.show(min(self.number + 1, self.shown.last))
        if self.number == self.shown.last:
            self.pause()
        else:
            self._timer.start(KEY_MOMENT_MS if self.number in self.shown.key_moments() else STEP_MS)

    def pause(self) -> None:
        self._timer.stop()
        self.playback_changed.emit()
