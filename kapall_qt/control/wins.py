"""What is true of a win, the best thing to say of it, and how rare that is."""

from datetime import date
from enum import Enum, IntEnum, auto
from typing import NamedTuple

from kapall_qt.game.position import Rules
from kapall_qt.game.session import Session
from kapall_qt.solver.deals import Grade, table
from kapall_qt.storage.medals import Medal, medal_for
from kapall_qt.storage.records import Records
from kapall_qt.storage.statistics import Bests

SETTLED_WINS = 20  # Before so many wins a new best comes easily.
SHORTEST_STREAK = 3
RECENT_WINS = 10


class Exclusion(Enum):
    """The reason why a finished game sets no record."""

    POSITION = auto()
    OPENING = auto()
    ASSISTED = auto()


class DailyWin(NamedTuple):
    day: date
    is_today: bool
    streak: int  # of days; 0 unless this game has lengthened it
    medal: Medal | None  # the month's, if this game has earned it


class Win(NamedTuple):
    """The facts of a finished game. Counts include it, and bests are those from before it."""

    rules: Rules
    moves: int
    milliseconds: int | None  # None while the clock is hidden
    exclusion: Exclusion | None = None
    best: Bests | None = None  # under these rules
    best_of_deal: Bests | None = None
    recent_moves: int | None = None  # the fewest of the RECENT_WINS before, if there are so many
    wins: int = 0  # under any rules
    streak: int = 0
    daily: DailyWin | None = None
    is_hard: bool = False
    par: int | None = None  # None until it is known, and 0 if there is none
    coach_won: bool | None = None

    def moves_saved(self, best: Bests | None) -> int:
        return max(best.moves - self.moves, 0) if best else 0

    def time_saved(self, best: Bests | None) -> int:
        if best is None or self.milliseconds is None:
            return 0
        return max(best.milliseconds - self.milliseconds, 0)


class Feat(Enum):
    """Of equally rare feats, the earlier one leads."""

    MEDAL = auto()
    UNDER_PAR = auto()
    PAR = auto()
    FIRST_WIN = auto()
    MILESTONE = auto()
    BOTH_BESTS = auto()
    FEWEST_MOVES = auto()
    BEST_TIME = auto()
    DAILY_STREAK = auto()
    FEWEST_MOVES_OF_DEAL = auto()
    BEST_TIME_OF_DEAL = auto()
    DAILY = auto()
    COACH_LOSES = auto()
    HARD_DEAL = auto()
    RECENT_BEST = auto()
    STREAK = auto()
    FIRST_RECORD = auto()
    WIN = auto()


class Rarity(IntEnum):
    ORDINARY = 1
    NOTABLE = 2
    RARE = 3


class Headline(NamedTuple):
    feat: Feat
    rarity: Rarity


def headline(win: Win) -> Headline:
    """Return the rarest feat of the win."""
    found = feats(win)
    best = max((feat for feat in Feat if feat in found), key=found.__getitem__)
    return Headline(best, found[best])


def feats(win: Win) -> dict[Feat, Rarity]:
    """Return all that is true of the win. A game that can set no record is only a win."""
    if win.exclusion:
        return {Feat.WIN: Rarity.ORDINARY}
    ordinary, notable, rare = Rarity
    fewer, faster = win.moves_saved(win.best), win.time_saved(win.best)
    of_best = rare if win.wins > SETTLED_WINS else notable
    days = win.daily.streak if win.daily else 0
    candidates: dict[Feat, tuple[object, Rarity]] = {
        Feat.MEDAL: (win.daily and win.daily.medal, rare),
        Feat.UNDER_PAR: (win.par and win.moves < win.par, rare),
        Feat.PAR: (win.moves == win.par, rare),
        Feat.FIRST_WIN: (win.wins == 1, notable),
        Feat.MILESTONE: (_is_milestone(win.wins), rare if win.wins >= 50 else notable),
        Feat.BOTH_BESTS: (fewer and faster, of_best),
        Feat.FEWEST_MOVES: (fewer, of_best),
        Feat.BEST_TIME: (faster, of_best),
        Feat.DAILY_STREAK: (days > 1, _rarity_of_run(days, notable=7, rare=28)),
        Feat.DAILY: (win.daily, ordinary),
        Feat.COACH_LOSES: (win.coach_won is False, notable),
        Feat.HARD_DEAL: (win.is_hard, notable),
        Feat.RECENT_BEST: (win.recent_moves and win.moves < win.recent_moves, notable),
        Feat.FEWEST_MOVES_OF_DEAL: (win.moves_saved(win.best_of_deal), ordinary),
        Feat.BEST_TIME_OF_DEAL: (win.time_saved(win.best_of_deal), ordinary),
        Feat.STREAK: (
            win.streak >= SHORTEST_STREAK,
            _rarity_of_run(win.streak, notable=5, rare=10),
        ),
        Feat.FIRST_RECORD: (win.wins and not win.best, ordinary),
        Feat.WIN: (True, ordinary),
    }
    return {feat: rarity for feat, (holds, rarity) in candidates.items() if holds}


def win_of(session: Session, *, with_time: bool) -> Win:
    """Return what the game and its deal tell by themselves."""
    deal, rules = session.setup.deal, session.setup.rules
    return Win(
        rules,
        session.count,
        session.clock.milliseconds() if with_time else None,
        _exclusion(session),
        is_hard=rules.passes is None and deal in table(rules.draw, Grade.HARD),
    )


def with_records(win: Win, day: date | None, records: Records, today: date) -> Win:
    """Add the counts from records that hold this win already. `day` is its daily deal's."""
    daily = None
    if day:
        is_first = records.wins_of_day(day) == 1
        days = len(records.days_won_in_month(day))
        medal = medal_for(days, day)
        daily = DailyWin(
            day,
            day == today,
            records.daily_streak(today).current if is_first and day == today else 0,
            medal if is_first and medal != medal_for(days - 1, day) else None,
        )
    recent = records.latest_moves(win.rules, 1 + RECENT_WINS)[1:]
    return win._replace(
        recent_moves=min(recent) if len(recent) == RECENT_WINS else None,
        wins=records.wins(),
        streak=records.streak(win.rules),
        daily=daily,
    )


def _exclusion(session: Session) -> Exclusion | None:
    if not isinstance(session.setup.deal, int):
        return Exclusion.POSITION
    if session.setup.opening:
        return Exclusion.OPENING
    return Exclusion.ASSISTED if session.assisted else None


def _is_milestone(wins: int) -> bool:
    return wins in (10, 25, 50) or (wins > 0 and wins % 100 == 0)


def _rarity_of_run(length: int, *, notable: int, rare: int) -> Rarity:
    """Only a round length stands out, or every win of a long streak would look alike."""
    if length % rare == 0:
        return Rarity.RARE
    return Rarity.ORDINARY if length % notable else Rarity.NOTABLE
