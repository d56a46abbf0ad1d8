"""What the next game is, given the settings."""

from collections.abc import Callable
from datetime import date

from kapall_qt.game.board import Board
from kapall_qt.game.deal import random_deal
from kapall_qt.game.position import Rules
from kapall_qt.game.scoring import Scoring, vegas_rules
from kapall_qt.game.session import DealKind, Game, Setup
from kapall_qt.storage.settings import Settings

_TRIES_FOR_A_NEW_DEAL = 20


def first_setup(settings: Settings) -> Setup:
    """A newcomer's first game is an easy one, unless they have asked for another kind."""
    kind = DealKind(settings.deals)
    return _setup_of_kind(settings, DealKind.EASY if kind is DealKind.WINNABLE else kind)


def next_setup(settings: Settings, is_played: Callable[[int], bool]) -> Setup:
    """The tables of deals are short enough for chance to repeat one within months."""
    for _ in range(_TRIES_FOR_A_NEW_DEAL):
        setup = _setup_of_kind(settings, DealKind(settings.deals))
        if not (isinstance(setup.deal, int) and is_played(setup.deal)):
            break
    return setup


def numbered_setup(settings: Settings, deal: int) -> Setup:
    return file_setup(settings, Game(deal, settings.rules))


def daily_setup(settings: Settings, day: date, draw: int) -> Setup:
    from kapall_qt.solver.deals import daily_deal

    game = Game(daily_deal(day, draw), Rules(draw))
    return file_setup(settings, game)._replace(daily=day.isoformat())


def file_setup(settings: Settings, game: Game) -> Setup:
    scoring = Scoring(settings.scoring)
    # Only a game played from the start under Vegas's own limits may touch the balance.
    is_begun = game.line or isinstance(game.deal, Board)
    if scoring is Scoring.VEGAS and (is_begun or game.rules != vegas_rules(game.rules.draw)):
        scoring = Scoring.NONE
    return Setup(game.deal, game.rules, scoring, game.line)


def fits(settings: Settings, setup: Setup) -> bool:
    if isinstance(setup.deal, Board):  # Its rules are part of it.
        return True
    rules = Rules(settings.draw) if setup.daily else settings.rules
    wanted = file_setup(settings, Game(setup.deal, rules))
    return (setup.rules, setup.scoring) == (wanted.rules, wanted.scoring)


def like(settings: Settings, setup: Setup) -> Setup:
    """Return the same deal under `settings`, or another of its kind if it might not be winnable."""
    if isinstance(setup.deal, Board):
        return setup
    if setup.daily:
        return daily_setup(settings, date.fromisoformat(setup.daily), settings.draw)
    if setup.kind and setup.rules != settings.rules:
        kind = DealKind(settings.deals) if setup.kind is DealKind.RANDOM else setup.kind
        if kind is not DealKind.RANDOM:
            return _setup_of_kind(settings, kind)
    return numbered_setup(settings, setup.deal)._replace(kind=setup.kind, is_named=setup.is_named)


def _setup_of_kind(settings: Settings, kind: DealKind) -> Setup:
    # The tables of winnable deals hold for unlimited passes alone.
    if kind is DealKind.RANDOM or settings.rules.passes is not None:
        return numbered_setup(settings, random_deal())._replace(kind=DealKind.RANDOM)
    from kapall_qt.solver.deals import Grade, winnable_deal

    grade = None if kind is DealKind.WINNABLE else Grade(kind)
    return numbered_setup(settings, winnable_deal(settings.draw, grade))._replace(kind=kind)
