"""The game on the table: each intent is made, stored and only then signalled."""

from collections.abc import Callable, Sequence
from datetime import date
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from kapall_qt.control import dealer
from kapall_qt.control.preferences import Preferences
from kapall_qt.control.timekeeper import Hold, Timekeeper
from kapall_qt.game.automatic import all_safe_moves, finishes_itself, finishing_line
from kapall_qt.game.clock import Clock
from kapall_qt.game.gamefile import GameFile
from kapall_qt.game.moves import Move, is_legal
from kapall_qt.game.position import Position
from kapall_qt.game.scoring import Scoring
from kapall_qt.game.session import Session, Setup, Step
from kapall_qt.storage.games import GameStore, StoredGame
from kapall_qt.storage.instance import Launch
from kapall_qt.storage.statistics import Bests, bests, vegas_balance


class Event(Enum):
    DEALT = auto()
    RESUMED = auto()
    PLAYED = auto()
    UNDONE = auto()
    REDONE = auto()


class Change(NamedTuple):
    event: Event
    steps: tuple[Step, ...] = ()


class Records(NamedTuple):
    """The figures to beat, as they stood before this game."""

    of_deal: Bests | None = None
    of_rules: Bests | None = None  # looked up when the game is won


class Controller(QObject):
    changed = Signal(object)  # a Change
    status_changed = Signal()  # the clock, the pause or a mark, with no card moved
    pause_changed = Signal()

    def __init__(self, store: GameStore, preferences: Preferences) -> None:
        super().__init__()
        self.store = store
        self.preferences = preferences
        self.session = Session(Setup(deal=1))  # until start() lays the first real game
        self.records = Records()
        self._earlier_balance = 0
        self.timekeeper = Timekeeper(self)
        self.timekeeper.ticked.connect(self.status_changed)
        self.timekeeper.save_due.connect(self.save)

    @property
    def position(self) -> Position:
        return self.session.position

    @property
    def is_paused(self) -> bool:
        return Hold.PAUSED in self.timekeeper.holds

    @property
    def is_playable(self) -> bool:
        return not self.is_paused and not self.session.is_over

    @property
    def can_finish(self) -> bool:
        return self.is_playable and finishing_line(self.position) is not None

    @property
    def balance(self) -> int | None:
        """The running Vegas balance, this game included."""
        if self.session.setup.scoring is not Scoring.VEGAS:
            return None
        return self._earlier_balance + (self.session.score or 0)

    @property
    def follows_settings(self) -> bool:
        """Whether the game has the rules that the next one would get."""
        settings, setup = self.preferences.current, self.session.setup
        return (setup.rules, setup.scoring) == (settings.rules, settings.scoring)

    # Which game is on the table

    def start(self, launch: Launch) -> None:
        """Lay the first game: the one asked for, else the last if unfinished, else a new one."""
        last = self.store.load_last()
        if last and not last.session.is_over:
            self._take_up(last)
        elif launch.game:
            self._begin(dealer.file_setup(self.preferences.current, launch.game))
            return
        else:
            self.new_game()
        self.open_launch(launch)

    def open_launch(self, launch: Launch) -> None:
        setup = self.session.setup
        if game := launch.game:
            if self.session.is_over or game != (setup.deal, setup.rules, setup.opening):
                self.open_game(game)
        elif launch.deal is not None:
            same = launch.deal == setup.deal and launch.draw in (None, setup.rules.draw)
            if self.session.is_over or not same:
                self.open_deal(launch.deal)
        elif launch.draw not in (None, setup.rules.draw):
            self.adopt_rules()

    def new_game(self) -> None:
        self._begin(dealer.next_setup(self.preferences.current))

    def restart(self) -> None:
        self._begin(self.session.setup._replace(opening=()))

    def open_deal(self, deal: int) -> None:
        self._begin(dealer.numbered_setup(self.preferences.current, deal))

    def open_daily(self, day: date) -> None:
        setup = dealer.daily_setup(self.preferences.current, day)
        if self.session.is_over or setup != self.session.setup:
            self._begin(setup)

    def open_game(self, game: GameFile) -> None:
        if self.session.is_over or game != self.session.game_file():
            self._begin(dealer.file_setup(self.preferences.current, game))

    def deal_again(self, game: GameFile, daily: str | None) -> None:
        self._begin(dealer.file_setup(self.preferences.current, game)._replace(daily=daily))

    def continue_game(self, game_id: int) -> None:
        self.save()
        if game := self.store.load(game_id):
            self._take_up(game)

    def adopt_rules(self) -> None:
        """Lay the same deal out under changed settings, unless a move has been made."""
        if self.session.count == 0 and not self.follows_settings:
            self.open_deal(self.session.setup.deal)

    # Moves

    def play(self, move: Move, *, by_solution: bool = False) -> bool:
        if not self.is_playable or not is_legal(self.position, move):
            return False
        self.session.solution_shown |= by_solution
        return self._play_all([move])

    def send_up_safe_cards(self) -> bool:
        return self._play_all(all_safe_moves(self.position, self.preferences.current.automation))

    def finish(self) -> bool:
        return self._play_all(finishing_line(self.position) or [])

    def undo(self, times: int = 1) -> None:
        if self.is_playable and self.session.can_undo:
            self._act(Event.UNDONE, lambda: [self.session.undo() for _ in range(times)][-1])

    def redo(self) -> None:
        if self.is_playable and self.session.can_redo:
            self._act(Event.REDONE, self.session.redo)

    # Everything else

    def set_paused(self, paused: bool) -> None:
        paused = paused and not self.session.is_over
        if paused != self.is_paused:
            self.timekeeper.hold(Hold.PAUSED, paused)
            self.pause_changed.emit()

    def mark_assisted(self, deal: int) -> None:
        self.store.mark_assisted(deal)
        if deal == self.session.setup.deal and not self.session.is_over:
            self.session.assisted = True
            self.save()
            self.status_changed.emit()

    def clear_history(self) -> Path:
        """Return the backup. Raises OSError or sqlite3.Error, and clears nothing, without one."""
        backup = self.store.clear_history()
        self._look_up_records()
        self.status_changed.emit()
        return backup

    def save(self) -> None:
        self.store.save(self.session)

    def _play_all(self, moves: Sequence[Move]) -> bool:
        if not moves or not self.is_playable:
            return False
        automation = self.preferences.current.automation
        self._act(Event.PLAYED, lambda: self.session.play(moves, automation))
        return True

    def _act(self, event: Event, action: Callable[[], tuple[Step, ...]]) -> None:
        steps = action()
        try:
            self.timekeeper.follow(self.session)
            if self.session.counts_as_win:
                rules = self.session.setup.rules
                of_rules = self.store.database.read(lambda c: bests(c, rules))
                self.records = self.records._replace(of_rules=of_rules)
            self.save()
        finally:
            # Even after a fault in storing, the table must show the game as it is.
            self.changed.emit(Change(event, steps))

    def _begin(self, setup: Setup) -> None:
        session = Session(setup, Clock(self.store.time_source))
        if self.session.clock.running:  # all else of the old game is stored already
            self.save()
        if session.is_over:
            self.store.leave()
        else:
            self.store.begin(session)
        self._put_on_table(session, Event.RESUMED if setup.opening else Event.DEALT)

    def _take_up(self, game: StoredGame) -> None:
        self.store.take_up(game)
        self._put_on_table(game.session, Event.RESUMED)

    def _put_on_table(self, session: Session, event: Event) -> None:
        self.session = session
        self._look_up_records()
        was_paused = self.is_paused
        self.timekeeper.holds.discard(Hold.PAUSED)
        self.timekeeper.follow(session)
        self.changed.emit(Change(event))
        if was_paused:
            self.pause_changed.emit()
        if finishes_itself(session.position):
            self.finish()

    def _look_up_records(self) -> None:
        read, session = self.store.database.read, self.session
        self.records = Records(read(lambda c: bests(c, session.setup.rules, session.setup.deal)))
        if session.setup.scoring is Scoring.VEGAS:
            already_counted = (session.score or 0) if session.count else 0
            self._earlier_balance = read(vegas_balance) - already_counted
