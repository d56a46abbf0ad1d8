import shutil
import time
from datetime import date, timedelta

import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QTableView

from kapall_qt.game.position import Rules
from kapall_qt.solver import deals
from kapall_qt.solver.deals import daily_deal
from kapall_qt.solver.verdict import DealFacts
from kapall_qt.storage.files import local_date
from kapall_qt.storage.instance import Launch
from kapall_qt.ui.calendar.page import CalendarPage, DayState
from kapall_qt.ui.pane.commands import Command
from tests.support.games import DATA
from tests.support.player import TODAY, wait_until
from tests.support.system import needs_posix

DAY = timedelta(days=1)


@pytest.fixture
def player(launch, monkeypatch):
    """Every day's deal is deal 1, whose win is known."""
    monkeypatch.setattr(deals, "daily_deal", lambda day, draw: 1)
    player = launch(Launch(deal=2))
    for draw in (1, 3):
        player.parts.records.add_facts(1, Rules(draw), DealFacts(par=122))
    return player


def open_calendar(player):
    player.push(player.window.toolbar.buttons[Command.CALENDAR])
    return player.page(CalendarPage)


def win_today(player):
    player.keys("Ctrl+T")
    player.win()


def streaks(player):
    window = open_calendar(player)
    shown = window.streak.value.text(), window.streak.detail.text().partition(".")[0]
    player.keys("Esc")
    return int(shown[0]), int(shown[1].split()[1])


def test_the_button_is_marked_until_today_is_won_and_again_after_midnight(player):
    toolbar = player.window.toolbar
    marked = toolbar.grab().toImage()
    assert toolbar.marks_calendar
    win_today(player)
    player.keys("Ctrl+N")
    assert not toolbar.marks_calendar
    assert toolbar.grab().toImage() != marked
    player.today += DAY
    player.parts.today._timer.timeout.emit()
    assert toolbar.marks_calendar


def test_a_month_shows_days_won_begun_and_missed(player):
    win_today(player)
    player.today += DAY
    player.keys("Ctrl+T D")
    player.today += 2 * DAY
    window = open_calendar(player)
    states = [window.month.state_of(TODAY + days * DAY) for days in range(5)]
    assert states == list(DayState)
    player.keys("Left Left Left")
    assert (window.day_title.text(), window.results[1].text()) == (
        "10 March",
        "Won, 137 moves · Par 122",
    )


def test_days_before_the_first_game_are_plain_and_its_month_is_the_first(player):
    player.keys("D")
    player.today += 30 * DAY
    window = open_calendar(player)
    player.push(window.earlier)
    player.keys("PgUp PgUp Up Up Up")
    assert (window.month_title.text(), window.earlier.isEnabled()) == ("March 2027", False)
    assert [window.month.state_of(day) for day in (TODAY - DAY, TODAY)] == [
        DayState.PLAIN,
        DayState.MISSED,
    ]


def test_a_day_with_two_attempts_says_what_continue_resumes(player):
    win_today(player)
    player.keys("Ctrl+R D D")
    window = open_calendar(player)
    assert (window.results[1].text(), window.buttons[1].text()) == (
        "Won, 137 moves · Par 122.\nContinue resumes another attempt, 2 moves",
        "Continue",
    )


@pytest.mark.parametrize(("region", "first"), [("de_DE", Qt.Monday), ("en_US", Qt.Sunday)])
def test_the_region_starts_the_week_and_the_language_names_it(launch, monkeypatch, region, first):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(region))
    for language, title in (("en", "March 2027"), ("is", "Mars 2027")):
        window = open_calendar(launch(language=language))
        assert (window.month.firstDayOfWeek(), window.month_title.text()) == (first, title)


def test_today_does_not_break_the_streak_but_a_missed_day_does(player):
    for _ in range(3):
        win_today(player)
        player.today += DAY
    assert streaks(player) == (3, 3)
    player.today += DAY
    assert streaks(player) == (0, 3)
    win_today(player)
    assert streaks(player) == (1, 3)


def test_a_past_day_won_later_is_won_but_mends_no_streak(player):
    win_today(player)
    player.today += 2 * DAY
    win_today(player)
    open_calendar(player)
    player.keys("Left Return")
    player.back_at_table()
    assert "Daily deal, 11 March" in player.window.status.notes.text()
    player.win()
    assert streaks(player) == (1, 1)
    assert open_calendar(player).month.state_of(TODAY + DAY) is DayState.WON


@pytest.mark.parametrize("keys", ["Ctrl+T D Ctrl+Z", "Ctrl+T"], ids=["begun", "only opened"])
def test_a_game_dealt_before_midnight_counts_for_its_day(player, keys):
    player.keys(keys)
    player.today += DAY
    player.win()
    assert streaks(player) == (1, 1)
    assert player.window.toolbar.marks_calendar


def test_a_journey_west_into_yesterday_loses_nothing(player):
    win_today(player)
    player.today += DAY
    win_today(player)
    player.today -= DAY
    assert streaks(player) == (2, 2)


def test_an_open_calendar_follows_midnight(player):
    window = open_calendar(player)
    player.keys("Right")
    assert window.month.day == TODAY
    player.today += DAY
    player.parts.today._timer.timeout.emit()
    player.keys("Right")
    assert (window.month.day, window.month.state_of(TODAY)) == (TODAY + DAY, DayState.MISSED)


@needs_posix("TZ variable that is read anew")
def test_the_date_follows_a_change_of_time_zone(monkeypatch):
    days = []
    with monkeypatch.context() as patch:
        for zone in ("WEST+12", "EAST-13"):
            patch.setenv("TZ", zone)
            days.append(local_date())
    time.tzset()
    assert days[1] > days[0]


@pytest.mark.parametrize("by", ["key", "calendar"])
def test_a_days_game_is_resumed_not_restarted(player, by):
    player.keys("Ctrl+T D D Ctrl+N D Ctrl+N D")
    if by == "key":
        player.keys("Ctrl+T")
    else:
        window = open_calendar(player)
        assert [button.text() for button in window.buttons.values()] == ["Continue", "Play"]
        player.push(window.buttons[1])
    assert (player.session.setup.daily, player.line) == (str(TODAY), "draw draw")


def test_a_day_is_won_by_either_draw(player):
    player.push(open_calendar(player).buttons[3])
    player.back_at_table()
    player.win(draw=3)
    assert streaks(player) == (1, 1)


def test_a_click_chooses_a_day_with_its_released_deal(launch):
    player = launch()
    window = open_calendar(player)
    view = window.month.findChild(QTableView)
    cells = (view.model().index(row, column) for row in range(1, 7) for column in range(7))
    cell = next(each for each in cells if each.data() in (3, "3"))
    QTest.mouseClick(view.viewport(), Qt.LeftButton, pos=view.visualRect(cell).center())
    player.push(window.buttons[1])
    assert player.session.setup.deal == daily_deal(date(2027, 3, 3), 1)


def test_the_daily_games_of_release_1_appear(launch, tmp_path):
    shutil.copytree(DATA / "released-1", tmp_path / "data")
    player = launch(Launch(), sound=False)
    window = open_calendar(player)
    for _ in range(3):
        player.push(window.earlier)
    wait_until(lambda: window.month.state_of(date(2026, 12, 25)) is DayState.BEGUN)
