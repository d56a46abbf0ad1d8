"""How often each headline and celebration comes in a season: python -m tests.benchmarks.season

A simulated player plays the day's deal and four winnable deals on each of 120 days. Its moves
take 1.5 to 3 seconds each, at a pace that is drawn for each game. Par is left out, as the solver
takes a second a deal and this player stays far from it.
"""

import random
import tempfile
from collections import Counter
from datetime import date, timedelta
from pathlib import Path

from kapall_qt.coach.plans import follow
from kapall_qt.control.wins import headline, win_of, with_records
from kapall_qt.game.deal import lay_out
from kapall_qt.game.position import DRAW_COUNTS, Rules
from kapall_qt.game.session import Setup
from kapall_qt.solver.deals import daily_deal, winnable_deal
from kapall_qt.storage.database import Database
from kapall_qt.storage.games import GameStore
from kapall_qt.storage.records import Records
from resources.learning.players import SENSIBLE, simple_game
from tests.support.games import FakeTime
from tests.support.store import record

DAYS, OTHER_DEALS, FIRST_DAY = 120, 4, date(2027, 1, 1)


def play_day(database, rules, day):
    """Yield the headline of each win."""
    store, records = GameStore(database, FakeTime(), lambda: day), Records(database)
    setups = [Setup(daily_deal(day, rules.draw), rules, daily=day.isoformat())]
    setups += [Setup(winnable_deal(rules.draw, None), rules) for _ in range(OTHER_DEALS)]
    for setup in setups:
        line, best = simple_game(setup.deal, rules, SENSIBLE).line, records.bests(rules)
        session = record(store, line, setup, round(len(line) * random.uniform(1500, 3000)))
        if session.is_over:
            _, coach_won = follow(lay_out(setup.deal, rules), set())
            win = win_of(session, with_time=True)._replace(best=best, coach_won=coach_won)
            yield headline(with_records(win, day if setup.daily else None, records, day))


def shares(names):
    counts = Counter(names)
    return ", ".join(f"{n.lower()} {c / counts.total():.0%}" for n, c in counts.most_common())


def main():
    for draw in DRAW_COUNTS:
        random.seed(draw)
        with tempfile.TemporaryDirectory() as folder:
            database = Database(Path(folder) / "games.sqlite3")
            days = (FIRST_DAY + timedelta(days=n) for n in range(DAYS))
            wins = [each for day in days for each in play_day(database, Rules(draw), day)]
            database.close()
        print(f"Draw {draw}: {len(wins)} wins in {DAYS * (1 + OTHER_DEALS)} games")
        print("  celebrations:", shares(win.rarity.name for win in wins))
        print("  headlines:", shares(win.feat.name for win in wins), flush=True)


if __name__ == "__main__":
    main()
