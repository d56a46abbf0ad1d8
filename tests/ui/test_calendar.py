import shutil
import time
from datetime import date, timedelta
from itertools import combinations

import pytest
from PySide6.QtCore import QEvent, QLocale, QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QMouseEvent, QPainter, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from kapall_qt.game.position import Rules
from kapall_qt.installation import languages
from kapall_qt.solver import deals
from kapall_qt.solver.deals import daily_deal
from kapall_qt.solver.verdict import DealFacts
from kapall_qt.storage.files import local_date
from kapall_qt.storage.instance import Launch
from kapall_qt.storage.medals import Medal
from kapall_qt.ui.calendar.medals import paint_medal
from kapall_qt.ui.calendar.month import DayState
from kapall_qt.ui.calendar.page import CalendarPage
from kapall_qt.ui.pane.commands import Command
from tests.support.clipping import clipped_text, scrolling_sideways
from tests.support.daily_wins import win_days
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
    assert (window.heading.text(), window.earlier.isEnabled()) == ("March 2027", False)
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


@pytest.mark.parametrize(("region", "first"), [("de_DE", 1), ("en_US", 7)])
def test_the_region_starts_the_week_and_the_language_names_it(launch, monkeypatch, region, first):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(region))
    for language, title in (("en", "March 2027"), ("is", "Mars 2027")):
        window = open_calendar(launch(language=language))
        cells = window.month.cells()
        leftmost = min(cells, key=lambda day: cells[day].left())
        assert (leftmost.isoweekday(), window.heading.text()) == (first, title)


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
    for day in (date(2027, 3, 3), TODAY + DAY):  # A day still to come cannot be chosen.
        cell = window.month.cells()[day]
        QTest.mouseClick(window.month, Qt.LeftButton, pos=cell.center().toPoint())
    player.push(window.buttons[1])
    assert player.session.setup.deal == daily_deal(date(2027, 3, 3), 1)


def test_the_daily_games_of_release_1_appear(launch, tmp_path):
    shutil.copytree(DATA / "released-1", tmp_path / "data")
    player = launch(Launch(), sound=False)
    window = open_calendar(player)
    for _ in range(3):
        player.push(window.earlier)
    wait_until(lambda: window.month.state_of(date(2026, 12, 25)) is DayState.BEGUN)


def test_a_double_click_plays_a_day(player):
    month = open_calendar(player).month
    middle = month.cells()[TODAY - DAY].center().toPoint()
    QTest.mouseDClick(
        player.window.windowHandle(), Qt.LeftButton, pos=month.mapTo(player.window, middle)
    )
    assert (player.window.pages.current, player.session.setup.daily) == (None, str(TODAY - DAY))


@pytest.fixture
def veteran(player):
    """December has bronze, January silver and February gold, and March lacks a day for bronze."""
    for year, month, days in ((2026, 12, 7), (2027, 1, 15), (2027, 2, 28), (2027, 3, 6)):
        win_days(player.parts.store, year, month, range(1, days + 1))
    player.controller.new_game()
    return player


def test_a_month_tells_its_medal_and_the_days_to_the_next(veteran):
    page, told = open_calendar(veteran), []
    for _ in range(4):
        told.append((page.medal_icon.medal, page.medals.accessibleName()))
        veteran.keys("PgUp")
    assert told == [
        (None, "The month’s medals. Days won: 6 of 31. 1 more day for bronze."),
        (Medal.GOLD, "Gold medal. Days won: 28 of 28. Every day is won."),
        (Medal.SILVER, "Silver medal. Days won: 15 of 31. 16 more days for gold."),
        (Medal.BRONZE, "Bronze medal. Days won: 7 of 31. 8 more days for silver."),
    ]


def test_the_year_is_reached_and_walked_by_keys_and_opens_a_month(veteran):
    page, heard = open_calendar(veteran), []
    veteran.keys("Shift+Tab Space")
    assert page.totals.accessibleName() == "Days won: 49. Bronze medals: 0. Silver: 1. Gold: 1."
    for key in ("Right", "Left", "Home", "PgUp", "PgUp"):
        veteran.keys(key)
        heard.append(page.focusWidget().accessibleName())
    assert heard == [
        "March 2027. Days won: 6 of 31.",
        "February 2027. Days won: 28 of 28. Gold medal.",
        "January 2027. Days won: 15 of 31. Silver medal.",
        *["December 2026. Days won: 7 of 31. Bronze medal."] * 2,
    ]
    assert (page.heading.text(), page.earlier.isEnabled()) == ("2026", False)
    veteran.keys("Return")
    assert (page.heading.text(), page.month.hasFocus()) == ("December 2026", True)


def test_the_mouse_opens_a_month_of_the_year_and_the_wheel_turns_it(veteran):
    page = open_calendar(veteran)
    veteran.push(page.year_button)
    assert [card.isEnabled() for card in page.year.cards] == [True] * 3 + [False] * 9
    veteran.push(page.year.cards[1])
    assert (page.heading.text(), page.year.isVisible()) == ("February 2027", False)
    for _ in range(4):  # as a touchpad sends one notch
        spot, plain = QPointF(50, 50), (Qt.NoButton, Qt.NoModifier, Qt.NoScrollPhase, False)
        QApplication.sendEvent(page.month, QWheelEvent(spot, spot, QPoint(), QPoint(0, 30), *plain))
    assert page.heading.text() == "January 2027"


def test_a_double_click_on_a_month_of_the_year_plays_nothing(veteran):
    page = open_calendar(veteran)
    veteran.push(page.year_button)
    veteran.push(page.year.cards[1])
    spot = page.month.cells()[page.month.day].center()  # where the second click may land
    buttons = (Qt.LeftButton, Qt.LeftButton, Qt.NoModifier)
    QApplication.sendEvent(
        page.month, QMouseEvent(QEvent.MouseButtonDblClick, spot, spot, *buttons)
    )
    assert veteran.window.pages.current is page


def test_a_change_of_language_keeps_the_view_and_the_day(veteran):
    page = open_calendar(veteran)
    veteran.keys("PgUp")
    veteran.push(page.year_button)
    veteran.parts.preferences.update(language="is")
    wait_until(lambda: veteran.page() is not page)
    assert veteran.page().focusWidget().accessibleName().startswith("Febrúar 2027. Unnir dagar")


def test_the_medals_differ_in_shape(qapp):
    def shape(medal):
        (image := QImage(40, 52, QImage.Format_ARGB32)).fill(0)
        with QPainter(image) as painter:
            paint_medal(painter, QRectF(image.rect()), medal)
        return {
            (x, y) for x in range(40) for y in range(52) if image.pixelColor(x, y).alpha() > 127
        }

    assert min(len(one ^ other) for one, other in combinations(map(shape, Medal), 2)) > 50


@pytest.mark.parametrize("language", languages())
def test_large_print_fits_both_views_at_every_size(launch, language):
    player = launch(language=language, face="large")
    player.today = date(2027, 9, 30)
    player.parts.records.add_facts(1, Rules(), DealFacts(par=122))
    win_days(player.parts.store, 2027, 9, [30])
    player.keys("Ctrl+L")
    page = player.page()
    for size in (
        (560, 360),
        (690, 500),
        (560, 900),
        (1400, 400),
        (1920, 1080),
        (3840, 2160),
        (560, 360),
    ):
        player.window.resize(*size)
        for button in (page.year_button, page.month_button):
            button.click()
            assert clipped_text(page) + scrolling_sideways(page) == [], size
        assert page.month.cells()[player.today].height() >= page.fontMetrics().height()
