"""The game on the main table: which one it is, and storing each action before it is shown."""

from datetime import date
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import Signal

from kapall_qt.control import dealer
from kapall_qt.control.play import Event, Play
from kapall_qt.control.preferences import Preferences
from kapall_qt.control.timing import Hold, Timekeeper
from kapall_qt.game.scoring import Scoring
from kapall_qt.game.session import Clock, Game, Session, Setup
from kapall_qt.storage.games import GameStore, StoredGame
from kapall_qt.storage.instance import Launch
from kapall_qt.storage.records import Records
from kapall_qt.storage.settings import Settings
from kapall_qt.storage.statistics import Bests


class EarlierBests(NamedTuple):
    """The figures to beat, as they stood before this game."""

    of_deal: Bests | None = None
    of_rules: Bests | None = None  # looked up when the game is won


class Controller(Play):
    status_changed = Signal()  # the clock, the pause or a mark, with no card moved

    def __init__(self, store: GameStore, records: Records, preferences: Preferences) -> None:
        super().__init__(preferences)
        self._store, self._records = store, records
        self.earlier_bests = EarlierBests()
        self._earlier_balance = 0
        self._replaced_game: int | None = None
        self._awaits_stored_game = False
        self.timekeeper = Timekeeper(self)
        self.timekeeper.ticked.connect(self.status_changed)
        self.timekeeper.save_due.connect(self.save)
        self.pause_changed.connect(lambda: self.timekeeper.hold(Hold.PAUSED, self.is_paused))

    @property
    def can_go_back(self) -> bool:
        """Whether this game has no move yet, and replaced one that was unfinished."""
        return self._replaced_game is not None and not self.session.is_played

    @property
    def can_undo(self) -> bool:
        return super().can_undo or (self.is_playable and self.can_go_back)

    @property
    def balance(self) -> int | None:
        """The running Vegas balance, this game included."""
        if self.session.setup.scoring is not Scoring.VEGAS:
            return None
        return self._earlier_balance + (self.session.score or 0)

    @property
    def follows_settings(self) -> bool:
        """Whether the settings would give this deal the rules and scoring that it has."""
        return dealer.fits(self._settings, self.session.setup)

    @property
    def _settings(self) -> Settings:
        return self._preferences.current

    # Which game is on the table

    def start(self, launch: Launch) -> None:
        """Lay the first game: the one asked for, else the last if unfinished, else a new one."""
        last = self._store.load_last()
        if last and not last.session.is_over:
            self._take_up(last)
        elif last or self._store.is_unread:
            self.new_game()
        else:
            self._begin(dealer.first_setup(self._settings))
        self.open_launch(launch)
        self._awaits_stored_game = self._store.is_unread and not (launch.game or launch.deal)

    def open_launch(self, launch: Launch) -> None:
        setup = self.session.setup
        if game := launch.game:
            if self.session.is_over or game != (setup.deal, setup.rules, setup.opening):
                self.open_game(game)
        elif launch.deal is not None:
            same = launch.deal == setup.deal and launch.draw in (None, setup.rules.draw)
            if self.session.is_over or not same:
                self.open_deal(launch.deal)
        elif launch.draw not in (None, setup.rules.draw) and self.session.count == 0:
            self.deal_under_new_rules()

    def new_game(self) -> None:
        self._begin(dealer.next_setup(self._settings))

    def restart(self) -> None:
        self._begin(self.session.setup._replace(opening=()))

    def open_deal(self, deal: int) -> None:
        self._begin(dealer.numbered_setup(self._settings, deal))

    def open_daily(self, day: date, draw: int | None = None) -> None:
        """Resume the day's game if it is unfinished."""
        setup = dealer.daily_setup(self._settings, day, draw or self._settings.draw)
        here = self.session.setup
        is_here = (here.daily, here.rules) == (setup.daily, setup.rules)
        if is_here and self.session.is_played and not self.session.is_over:
            return
        if (begun := self._store.daily_game(day, setup.rules.draw)) is not None:
            self.continue_game(begun)
        elif self.session.is_over or not is_here:
            self._begin(setup)

    def open_game(self, game: Game) -> None:
        """A game that is won already is for the review, and leaves the table as it is."""
        if not game.is_decided() and (self.session.is_over or game != self.session.as_game()):
            self._begin(dealer.file_setup(self._settings, game))

    def deal_again(self, game: Game, daily: date | None) -> None:
        setup = dealer.file_setup(self._settings, game)
        self._begin(setup._replace(daily=daily.isoformat() if daily else None))

    def continue_game(self, game_id: int) -> None:
        self.save()
        if game := self._store.load(game_id):
            self._take_up(game)

    def go_back(self) -> None:
        if self.can_go_back and self._replaced_game is not None:
            self.continue_game(self._replaced_game)

    def deal_under_new_rules(self) -> None:
        """Lay this deal, or its like, out again as the settings now have it."""
        self._begin(dealer.like(self._settings, self.session.setup))

    # Everything else

    def undo(self, times: int = 1) -> None:
        if self.session.can_undo:
            super().undo(times)
        elif self.can_undo:
            self.go_back()

    def mark_assisted(self, deal: int) -> None:
        self._store.mark_assisted(deal)
        if deal == self.session.setup.deal and not self.session.is_over:
            self.session.assisted = True
            self.save()
            self.status_changed.emit()

    def clear_history(self) -> Path:
        """Return the backup. Raises OSError, and clears nothing, without one."""
        backup = self._store.clear_history()
        self._look_up_records(self.session)
        self.status_changed.emit()
        return backup

    def save(self) -> None:
        self._store.save(self.session)

    def follow_storage(self) -> None:
        """The database is back. A game dealt only because it could not be read gives way."""
        is_wanted = self._awaits_stored_game and not self.session.is_played
        self._awaits_stored_game = False
        if is_wanted and (last := self._store.load_last()) and not last.session.is_over:
            self._take_up(last)
        else:
            self.save()
            self._replaced_game = self._store.replaced_game()
            self.status_changed.emit()

    def _record_action(self) -> None:
        self._awaits_stored_game = False
        self.timekeeper.follow(self.session)
        if self.session.counts_as_win:
            of_rules = self._records.bests(self.session.setup.rules)
            self.earlier_bests = self.earlier_bests._replace(of_rules=of_rules)
        self.save()

    def _begin(self, setup: Setup) -> None:
        session = Session(setup, Clock(self._store.time_source))
        if self.session.clock.running:  # all else of the old game is stored already
            self.save()
        try:
            self._store.begin(session)
        finally:
            # The store has moved on to this game, even if a fault kept it from being written.
            self._put_on_table(session, Event.RESUMED if setup.opening else Event.DEALT)

    def _take_up(self, game: StoredGame) -> None:
        try:
            self._store.take_up(game)
        finally:
            self._put_on_table(game.session, Event.RESUMED)

    def _put_on_table(self, session: Session, event: Event) -> None:
        self.session = session
        self.timekeeper.follow(session)
        self._look_up_records(session)
        was_paused, self.is_paused = self.is_paused, False
        self.lay(session, event)
        if was_paused:
            self.pause_changed.emit()

    def _look_up_records(self, session: Session) -> None:
        setup = session.setup
        self.earlier_bests = EarlierBests(self._records.bests(setup.rules, setup.deal))
        self._replaced_game = self._store.replaced_game()
        if setup.scoring is Scoring.VEGAS:
            already_counted = (session.score or 0) if session.is_played else 0
            self._earlier_balance = (self._records.vegas_balance() or 0) - already_counted
