"""The game on the main table: which one it is, and storing each action before it is shown."""

from datetime import date
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import Signal

from kapall_qt.control import dealer
from kapall_qt.control.game_controller import Event, GameController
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


class MainController(GameController):
    game_ended = Signal(object)  # The game was won or left, under these Rules.

    def __init__(self, store: GameStore, records: Records, preferences: Preferences) -> None:
        super().__init__(preferences)
        self._store, self._records = store, records
        self.earlier_bests = EarlierBests()
        self._earlier_balance = 0
        self.offers_going_back = False  # A banner says so, and Undo then takes it.
        self.timekeeper = Timekeeper(self)
        self.timekeeper.ticked.connect(self.status_changed)
        self.timekeeper.save_due.connect(self.save)
        self.pause_changed.connect(self._follow_pause)

    @property
    def can_go_back(self) -> bool:
        """Whether Undo returns to the unfinished game that this one replaced."""
        is_open = self.offers_going_back or not self.session.count
        return is_open and self._store.replaced_id is not None

    @property
    def can_undo(self) -> bool:
        return super().can_undo or (self.is_playable and self.can_go_back)

    @property
    def is_begun(self) -> bool:
        """Whether the game is unfinished, and more to the player than an untouched deal."""
        session = self.session
        return (session.is_played or session.setup.is_named) and not session.is_over

    @property
    def balance(self) -> int | None:
        """The running Vegas balance includes this game."""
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

    def start(self) -> None:
        """Lay the last game if it is unfinished, else a new one."""
        last = self._store.load_last()
        if last and not last.session.is_over:
            self._take_up(last)
            self.set_paused(last.is_paused)
        elif last or self._store.is_unread:
            self.new_game()
        else:
            self._begin(dealer.first_setup(self._settings))

    def open_launch(self, launch: Launch) -> None:
        """Lay the game that a launch asks for, unless it is the one under way."""
        setup = self.session.setup
        has_rules = setup.rules.under(launch.rules) == setup.rules
        if game := launch.game:
            if self.session.is_over or game != (setup.deal, setup.rules, setup.opening):
                self.open_game(game)
        elif launch.deal is not None:
            if self.session.is_over or launch.deal != setup.deal or not has_rules:
                self._begin_named(Game(launch.deal, self._settings.rules))
        elif not has_rules and self.session.count == 0:
            self.deal_under_new_rules()

    def new_game(self) -> None:
        self._begin(dealer.next_setup(self._settings, self._store.is_played))

    def restart(self) -> None:
        setup = self.session.setup
        self._begin(setup._replace(opening=(), is_named=setup.is_named and not self.session.count))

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
            self._begin_named(game)

    def deal_again(self, game: Game, daily: date | None) -> None:
        setup = dealer.file_setup(self._settings, game)
        self._begin(setup._replace(daily=daily.isoformat() if daily else None))

    def continue_game(self, game_id: int) -> None:
        if game_id != self._store.game_id:
            self._resume(game_id, replaced_id=self._game_left_for(None))

    def go_back(self) -> None:
        if self.can_go_back and self._store.replaced_id is not None:
            self._resume(self._store.replaced_id, replaced_id=None)

    def withdraw_going_back(self) -> None:
        """The banner is gone, so Undo takes back moves again, if there are any."""
        self.offers_going_back = False
        self.status_changed.emit()

    def deal_under_new_rules(self) -> None:
        """Lay this deal, or its like, out again as the settings now have it."""
        self._begin(dealer.like(self._settings, self.session.setup))

    # Everything else

    def undo(self) -> None:
        if self.is_playable and self.can_go_back and not self.question:
            self.go_back()
        else:
            super().undo()

    def clear_history(self) -> Path:
        """Return the backup. If none can be made, raise OSError and clear nothing."""
        backup = self._store.clear_history()
        self.offers_going_back = False
        self._look_up_records(self.session)
        self.status_changed.emit()
        return backup

    def save(self) -> None:
        self._store.save(self.session)

    def follow_storage(self) -> None:
        """Stored games have come back, or been joined in. An untouched deal gives way to theirs."""
        store, session = self._store, self.session
        store.find_again(session)
        last = store.load_last()
        other = last if last and last.id != store.game_id and not last.session.is_over else None
        if following := store.continuation or (None if self.is_begun else other):
            self._take_up(following)
            if self.session.is_over:
                self.new_game()
            return
        if other:
            store.replaced_id = store.replaced_id or other.id
        self.save()
        if not session.is_over:
            self._look_up_records(session)
        self.status_changed.emit()

    def _follow_pause(self) -> None:
        self._store.is_paused = self.is_paused
        self.timekeeper.hold(Hold.PAUSED, self.is_paused)  # This has the game saved.

    def _record_action(self) -> None:
        self.offers_going_back = False
        self.timekeeper.follow(self.session)
        if self.session.is_over:
            of_rules = self._records.bests(self.session.setup.rules)
            self.earlier_bests = self.earlier_bests._replace(of_rules=of_rules)
            self.game_ended.emit(self.session.setup.rules)
        self.save()

    def _game_left_for(self, following: Setup | None) -> int | None:
        """Return the game that a slip would cost. An untouched deal only passes its own on."""
        session, setup = self.session, self.session.setup
        is_laid_again = following and (following.deal, following.opening) == (
            setup.deal,
            setup.opening,
        )
        if session.is_played or (setup.is_named and not is_laid_again):
            return None if session.is_over else self._store.game_id
        return self._store.replaced_id

    def _begin_named(self, game: Game) -> None:
        self._begin(dealer.file_setup(self._settings, game)._replace(is_named=True))

    def _begin(self, setup: Setup) -> None:
        session, replaced_id = (
            Session(setup, Clock(self._store.time_source)),
            self._game_left_for(setup),
        )
        if self.session.clock.running:  # All else of the old game is stored already.
            self.save()
        self.offers_going_back = replaced_id is not None
        try:
            self._store.begin(session, replaced_id)
        finally:
            # The store has moved on to this game, even if a fault kept it from being written.
            self._put_on_table(session, Event.RESUMED if setup.opening else Event.DEALT)

    def _resume(self, game_id: int, replaced_id: int | None) -> None:
        self.save()
        if game := self._store.load(game_id):
            self.offers_going_back = replaced_id not in (None, game_id)
            self._take_up(
                game._replace(replaced_id=replaced_id if self.offers_going_back else None)
            )

    def _take_up(self, game: StoredGame) -> None:
        try:
            self._store.take_up(game)
        finally:
            self._put_on_table(game.session, Event.RESUMED)

    def _put_on_table(self, session: Session, event: Event) -> None:
        if self.session.is_played and not self.session.is_over:
            self.game_ended.emit(self.session.setup.rules)
        self.session = session
        self.timekeeper.follow(session)
        self._look_up_records(session)
        was_paused, self.is_paused = self.is_paused, False
        self.lay(session, event)
        if was_paused:
            self.pause_changed.emit()

    def _look_up_records(self, session: Session) -> None:
        setup = session.setup
        of_deal = (
            self._records.bests(setup.rules, setup.deal) if isinstance(setup.deal, int) else None
        )
        self.earlier_bests = EarlierBests(of_deal)
        if setup.scoring is Scoring.VEGAS:
            already_counted = (session.score or 0) if session.is_played else 0
            self._earlier_balance = (self._records.vegas_balance() or 0) - already_counted
