"""Three weeks of games by a player who is getting better, for pictures."""

import random
from datetime import timedelta

from kapall_qt.game.automatic import Automation
from kapall_qt.game.deal import lay_out
from kapall_qt.game.moves import DRAW
from kapall_qt.game.position import Rules
from kapall_qt.game.session import Setup
from kapall_qt.review.habits import Habit
from kapall_qt.review.judgement import CostlyDecision, Judgement
from kapall_qt.solver.deals import daily_deal
from kapall_qt.solver.solve import solve
from kapall_qt.solver.verdict import DealFacts
from tests.support.store import record

GAMES, GAMES_A_DAY = 66, 3
SLIP = CostlyDecision("", DRAW, 0.03, Habit.OTHER, False)


def make_up_history(player):
    chance, first_day = random.Random(5), player.today.replace(day=1)
    for game in range(GAMES):
        player.today = first_day + timedelta(days=game // GAMES_A_DAY)
        is_daily = game % GAMES_A_DAY == 0 and chance.random() < 0.88
        deal = daily_deal(player.today, 1) if is_daily else game + 1
        verdict, line = solve(lay_out(deal, Rules()), 1)
        setup = Setup(deal, daily=str(player.today) if is_daily else None)
        session = record(
            player.parts.store, [], setup, chance.randint(200 - game, 420 - 3 * game) * 1000
        )
        for _ in range(chance.randrange(30 - game // 3)):
            session.play([DRAW], Automation())
            session.undo()
        wins = line and chance.random() < 0.25 + game / 150 + 0.4 * is_daily
        for move in line if wins else [DRAW] * 9:
            if not session.is_over:
                session.play([move], Automation())
        player.parts.store.save(session)
        facts = DealFacts(verdict, len(line), bool(line) and chance.random() < 0.84)
        player.parts.records.add_facts(deal, Rules(), facts)
        costly = (SLIP,) * chance.randint(5 - game // 16, 10 - game // 12)
        game_id = player.parts.store.game_id
        player.parts.learning.add_judgement(game_id, session.count, Judgement(40, costly))
    player.controller.new_game()
