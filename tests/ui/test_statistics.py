import shutil

import pytest
from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog

from kapall_qt.control.work import Priority
from kapall_qt.formats.gamefile import load_game, read_game
from kapall_qt.game.position import Rules
from kapall_qt.game.session import Setup
from kapall_qt.solver.verdict import DealFacts
from kapall_qt.storage.instance import Launch
from kapall_qt.ui.review.page import ReviewPage
from kapall_qt.ui.statistics import history
from kapall_qt.ui.statistics.page import StatisticsPage
from kapall_qt.worker.protocol import FindPar
from tests.support.games import DATA, won_game
from tests.support.player import wait_until
from tests.support.store import record, record_win

MOVES, PAR, LOST_DEAL = len(won_game().line), 122, 12


def open_statistics(player):
    player.keys("Ctrl+I")
    return player.page(StatisticsPage)


@pytest.fixture
def window(player):
    """After a win, a game left by a stray New game, and with a third under way."""
    player.parts.records.add_facts(1, Rules(), DealFacts(par=PAR))
    player.keys("D Ctrl+Z")
    player.wait(70)
    player.win()
    player.open_deal(LOST_DEAL)
    player.keys("D D D Ctrl+Z")
    player.open_deal(3)
    player.keys("D")
    return open_statistics(player)


def column(window, number):
    model = window.history.model
    return [model.index(row, number).data() for row in range(model.rowCount())]


def select(window, deal):
    window.tabs.setCurrentIndex(1)
    view, row = window.history.view, column(window, 1).index(str(deal))
    QTest.mouseClick(
        view.viewport(), Qt.LeftButton, pos=view.visualRect(view.model().index(row, 0)).center()
    )


def test_with_no_games_it_says_what_will_appear(player):
    window = open_statistics(player)
    assert (window.empty.isVisible(), window.tabs.isVisible()) == (True, False)


def test_how_am_i_doing(window):
    page = window.progress
    assert [each.accessibleName() for each in (page.rate, page.streak, page.time, page.moves)] == [
        "Win rate: 50%. 1 won of 2",
        "Winning streak: 0. Longest 1",
        "Best time: 1:10. Average 1:10",
        f"Fewest moves: {MOVES + 2}. Average {MOVES + 2}",
    ]
    assert (page.score.isVisible(), page.balance.isVisible()) == (False, False)


def test_a_best_leads_to_its_game(player, window):
    player.push(window.progress.moves.button)
    assert player.page(ReviewPage).review.played.game == won_game()


def test_am_i_getting_better(player):
    player.parts.records.add_facts(1, Rules(), DealFacts(par=PAR))
    for _ in range(6):
        record(player.parts.store)
    for minutes in (6, 6, 6, 6, 5, 4, 3, 3, 3, 3):
        record_win(player.parts.store, milliseconds=minutes * 60_000)
    player.controller.new_game()
    page = open_statistics(player).progress
    assert [chart.summary for chart in (page.rate_trend, page.time_trend, page.par_trend)] == [
        "From 0% to 100%",
        "From 6:00 to 3:00",
        f"Steady at +{MOVES - PAR}",
    ]
    assert page.time_trend.grab().toImage() != page.par_trend.grab().toImage()


def test_how_good_is_that_is_worked_out_once_and_kept(player, window):
    bars = window.progress.comparison
    wait_until(lambda: bars.total == 2)
    coach_wins = player.parts.records.facts(1, Rules()).coach_won
    counts = bars.counts
    assert counts == (1, coach_wins, 1)
    assert player.parts.records.facts(3, Rules()) == DealFacts()  # nothing on the game under way
    wait_until(lambda: not player.parts.work.jobs)
    player.keys("Esc")
    wait_until(lambda: not player.window.findChild(StatisticsPage))
    again = open_statistics(player)
    assert (again.progress.comparison.counts, player.parts.work.jobs) == (counts, [])
    player.open_deal(LOST_DEAL)
    assert not player.session.assisted


def test_the_games_of_release_1_appear(launch, tmp_path):
    shutil.copytree(DATA / "released-1", tmp_path / "data")
    window = open_statistics(launch(Launch(), language="en", sound=False))
    shown = {}
    for _ in range(window.rules.count()):
        QTest.keyClick(window.rules, Qt.Key_Down if shown else Qt.Key_Home)
        page = window.progress
        figure = page.balance if page.balance.isVisible() else page.time
        shown[window.rules.currentText()] = figure.value.text()
    assert shown == {"Draw 1": "1:35", "Draw 3": "3:01", "Draw 3, 3 passes": "-52"}
    window.tabs.setCurrentIndex(1)
    assert "Daily deal, 25 December" in column(window, 1)


def test_the_history_sorts_by_a_click_on_a_header_and_shows_par_only_for_wins(player, window):
    player.parts.records.add_facts(3, Rules(), DealFacts(par=100))
    window.tabs.setCurrentIndex(1)
    assert (column(window, 3), column(window, 5)) == (
        ["Under way", "Lost", "Won"],
        ["", "", str(PAR)],
    )
    header = window.history.view.header()
    QTest.mouseClick(
        header.viewport(), Qt.LeftButton, pos=QPoint(header.sectionPosition(1) + 15, 8)
    )
    assert column(window, 1) == ["1", "3", "12"]
    assert not window.history.view.horizontalScrollBar().isVisible()


@pytest.mark.usefixtures("no_solver")
def test_the_history_filters_by_outcome_and_rules(player):
    record_win(player.parts.store)
    record(player.parts.store, setup=Setup(7, Rules(3)))
    record_win(player.parts.store, draw=3)
    player.controller.new_game()
    window = open_statistics(player)
    window.tabs.setCurrentIndex(1)
    QTest.keyClick(window.history.rules, Qt.Key_End)
    assert column(window, 3) == ["Won", "Lost"]
    QTest.keyClick(window.history.outcome, Qt.Key_Down)
    assert (column(window, 2), column(window, 3)) == (["Draw 3"], ["Won"])
    (job,) = [job for job in player.parts.work.jobs if job.priority is Priority.SHOWN]
    assert job.question == FindPar(1, Rules(3))
    job.on_answer(DealFacts(par=112))
    assert column(window, 5) == ["112"]


def test_a_long_history_is_fetched_in_pages(player, monkeypatch):
    monkeypatch.setattr(history, "PAGE", 4)
    for deal in range(1, 11):
        record(player.parts.store, setup=Setup(deal))
    model = history.HistoryModel(player.window, player.parts.records)
    model.sort(1)
    assert model.rowCount() == 4
    while model.canFetchMore(model.index(-1, -1)):
        model.fetchMore(model.index(-1, -1))
    assert [game.deal for game in model.games] == list(range(1, 11))


def test_a_stray_new_game_loses_nothing(player, window):
    select(window, LOST_DEAL)
    player.push(window.history.resume)
    player.back_at_table()
    player.keys("Ctrl+Y")
    assert (player.session.setup.deal, player.line, player.session.count) == (
        LOST_DEAL,
        "draw draw draw",
        5,
    )


def test_a_won_game_can_be_dealt_again_but_not_continued(player, window):
    select(window, 1)
    assert not window.history.resume.isEnabled()
    player.push(window.history.again)
    assert (player.session.setup.deal, player.session.count) == (1, 0)


def test_a_game_is_copied_and_saved(player, window, tmp_path):
    select(window, 1)
    player.push(window.history.copy)
    text = QApplication.clipboard().text()
    assert text.startswith(
        f"I won at Kapall! Deal 1 · Draw 1 · {MOVES + 2} moves · Par {PAR} · 1:10\n"
    )
    player.push(window.history.save)
    player.dialog(QFileDialog).fileSelected.emit(str(tmp_path / "one.kapall"))
    assert read_game(text.encode()) == load_game(tmp_path / "one.kapall") == won_game()


def test_the_review_of_a_lost_game_tells_its_verdict_and_marks_nothing(player, window):
    select(window, LOST_DEAL)
    player.push(window.history.review)
    review = player.page(ReviewPage)
    wait_until(lambda: review.heading.account.text().endswith("this deal could not be won."))
    player.keys("Esc")
    player.push(window.history.resume)
    assert (player.session.setup.deal, player.session.assisted) == (LOST_DEAL, False)


@pytest.mark.parametrize("key", ["Return", "Enter"])
def test_enter_on_a_row_opens_its_review_and_closes_nothing(player, window, key):
    select(window, 3)
    player.keys(key)
    review = player.page(ReviewPage)
    player.keys(key)
    assert player.window.pages.trail == [window, review]
    assert (review.review.played.game.deal, player.session.assisted) == (3, False)


def test_enter_presses_the_button_that_has_the_focus(player, window):
    select(window, 1)
    window.history.copy.setFocus()
    player.keys("Return")
    assert player.page_note().startswith("The game is copied.")


def choose_from_records(player, window, letter):
    menu = window.records.menu()
    QTimer.singleShot(0, lambda: QTest.keyClick(menu, letter))
    player.push(window.records)


def test_export(player, window, tmp_path):
    choose_from_records(player, window, "c")
    player.dialog(QFileDialog).fileSelected.emit(str(tmp_path / "games.csv"))
    assert len((tmp_path / "games.csv").read_text().splitlines()) == 4


@pytest.mark.parametrize(("answer", "left", "backups"), [("Cancel", 3, 0), ("Clear", 1, 1)])
def test_clearing_asks_first_and_keeps_a_backup(player, window, answer, left, backups):
    choose_from_records(player, window, "l")
    player.answer(answer)
    assert len(player.history) == left
    assert window.progress.rate.value.text() == ("–" if backups else "50%")
    assert len(list(player.paths.data.glob("games.backup-*"))) == backups


def test_tab_reaches_everything_in_the_history(player, window):
    player.keys("Alt+S")
    wait_until(window.history.isVisible)
    reached = set()
    for _ in range(14):
        player.keys("Tab")
        reached.add(QApplication.focusWidget())
    page = window.history
    assert reached >= {page.outcome, page.rules, page.view, page.review, page.save, window.records}
