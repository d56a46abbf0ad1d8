import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QMessageBox

from kapall_qt.game.session import Setup
from kapall_qt.ui.statistics import history_model
from kapall_qt.ui.statistics.replay_window import ReplayWindow
from kapall_qt.ui.statistics.statistics_window import StatisticsWindow
from tests.support.games import won_game
from tests.support.player import wait_until
from tests.support.store import record


@pytest.fixture
def window(player):
    """After a win, a game left by a stray New game, and with a third under way."""
    player.win()
    player.controller.open_deal(2)
    player.keys("D D D Ctrl+Z")
    player.controller.open_deal(3)
    player.keys("D Ctrl+I")
    return player.dialog(StatisticsWindow)


def column(window, number):
    model = window.history.model
    return [model.index(row, number).data() for row in range(model.rowCount())]


def select(window, deal):
    window.tabs.setCurrentIndex(1)
    view, row = window.history.view, column(window, 1).index(str(deal))
    QTest.mouseClick(
        view.viewport(), Qt.LeftButton, pos=view.visualRect(view.model().index(row, 0)).center()
    )


def test_the_summary_and_its_charts(window):
    row, moves = window.summary.table.topLevelItem(0), len(won_game().line)
    assert [row.text(i) for i in range(8)] == [
        "Draw 1",
        "3",
        "1",
        "50%",
        "0",
        "1",
        str(moves),
        "0:00",
    ]
    assert window.summary.moves.values == [moves]
    assert window.summary.moves.grab().toImage() != window.summary.times.grab().toImage()


def test_the_history_sorts_by_a_click_on_a_header(window):
    window.tabs.setCurrentIndex(1)
    assert column(window, 3) == ["Under way", "Lost", "Won"]
    header = window.history.view.header()
    QTest.mouseClick(
        header.viewport(), Qt.LeftButton, pos=QPoint(header.sectionPosition(1) + 15, 8)
    )
    assert column(window, 1) == ["1", "2", "3"]


def test_a_long_history_is_fetched_in_pages(player, monkeypatch):
    monkeypatch.setattr(history_model, "PAGE", 4)
    for deal in range(1, 11):
        record(player.controller.store, setup=Setup(deal))
    model = history_model.HistoryModel(player.window, player.app.database)
    model.sort(1)
    assert model.rowCount() == 4
    while model.canFetchMore(model.index(-1, -1)):
        model.fetchMore(model.index(-1, -1))
    assert [game.deal for game in model.games] == list(range(1, 11))


def test_a_stray_new_game_loses_nothing(player, window):
    select(window, 2)
    player.push(window.history.resume)
    player.back_at_table()
    player.keys("Ctrl+Y")
    assert (player.session.setup.deal, player.line, player.session.count) == (
        2,
        "draw draw draw",
        5,
    )


def test_a_won_game_can_be_dealt_again_but_not_continued(player, window):
    select(window, 1)
    assert not window.history.resume.isEnabled()
    player.push(window.history.again)
    assert (player.session.setup.deal, player.session.count) == (1, 0)


def test_a_game_is_watched_move_by_move(player, window):
    select(window, 1)
    player.push(window.history.watch)
    replay = player.dialog(ReplayWindow)
    for button in (replay.forward, replay.forward, replay.forward, replay.back):
        player.push(button)
    assert replay.view.table.position == won_game()._replace(line=won_game().line[:2]).position()
    player.keys("End")
    player.push(replay.play)
    wait_until(lambda: replay.slider.value() in range(1, 20))
    assert player.line == "draw"


def test_asking_whether_a_lost_deal_could_have_been_won_marks_it(player, window):
    select(window, 2)
    player.push(window.history.judge)
    verdict = window.history.verdict.text
    wait_until(lambda: verdict() == "Yes, this deal can be won.")
    assert not player.session.assisted
    player.push(window.history.resume)
    assert player.session.assisted


def test_export(player, window, tmp_path):
    player.push(window.export)
    player.dialog(QFileDialog).fileSelected.emit(str(tmp_path / "games.csv"))
    assert len((tmp_path / "games.csv").read_text().splitlines()) == 4


@pytest.mark.parametrize(("answer", "played", "backups"), [("Cancel", "3", 0), ("Yes", "1", 1)])
def test_clearing_asks_first_and_keeps_a_backup(player, window, answer, played, backups):
    player.push(window.clear)
    player.push(player.dialog(QMessageBox).button(QMessageBox.StandardButton[answer]))
    assert window.summary.table.topLevelItem(0).text(1) == played
    assert len(list(player.paths.data.glob("games.backup-*"))) == backups
