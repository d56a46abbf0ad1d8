"""What the next game is, given the settings."""

from datetime import date

from kapall_qt.game.deal import random_deal
from kapall_qt.game.gamefile import GameFile
from kapall_qt.game.position import Rules
from kapall_qt.game.scoring import Scoring, vegas_rules
from kapall_qt.game.session import Setup
from kapall_qt.storage.settings import Settings


def next_setup(settings: Settings) -> Setup:
    # The table of winnable deals holds for unlimited passes alone.
    if settings.deals == "random" or settings.rules.passes is not None:
        return numbered_setup(settings, random_deal())
    from kapall_qt.solver.deals import Grade, winnable_deal

    grade = None if settings.deals == "winnable" else Grade(settings.deals)
    return numbered_setup(settings, winnable_deal(settings.draw, grade))


def numbered_setup(settings: Settings, deal: int) -> Setup:
    return file_setup(settings, GameFile(deal, settings.rules))


def daily_setup(settings: Settings, day: date) -> Setup:
    from kapall_qt.solver.deals import daily_deal

    game = GameFile(daily_deal(day, settings.draw), Rules(settings.draw))
    return file_setup(settings, game)._replace(daily=day.isoformat())


def file_setup(settings: Settings, game: GameFile) -> Setup:
    scoring = Scoring(settings.scoring)
    # Only a game played from the start under Vegas's own limits may touch the balance.
    if scoring is Scoring.VEGAS and (game.line or game.rules != vegas_rules(game.rules.draw)):
        scoring = Scoring.NONE
    return Setup(game.deal, game.rules, scoring, game.line)
