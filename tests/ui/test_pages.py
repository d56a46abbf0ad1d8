"""The review, Learn, the statistics and the calendar are pages of the one window."""

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QDialog,
    QPushButton,
    QTabWidget,
    QToolButton,
)

from kapall_qt.formats.gamefile import write_game
from kapall_qt.game.moves import PILES
from kapall_qt.game.position import Rules
from kapall_qt.game.session import Game
from kapall_qt.installation import languages
from kapall_qt.storage.instance import Launch
from kapall_qt.ui.common.pages import Page
from kapall_qt.ui.learn.first_lesson import FIRST_MOVES
from kapall_qt.ui.messages.banners import Notice
from kapall_qt.ui.pane.commands import PAGES, Command
from tests.support.clipping import SMALLEST, clipped_text, scrolling_sideways
from tests.support.keys import keys_for
from tests.support.made_up_history import make_up_history
from tests.support.player import wait_until

pytestmark = pytest.mark.usefixtures("no_solver")
KEYS = {"Review": "Ctrl+E", "Learn": "Ctrl+J", "Calendar": "Ctrl+L", "Statistics": "Ctrl+I"}


def go(player, keys):
    """Return the window's title afterwards."""
    player.keys(keys)
    return player.window.windowTitle()


def open_puzzle(player):
    go(player, "Ctrl+J")
    player.page().tabs.setCurrentIndex(3)
    player.push(player.page().entries.panels[0].button)
    return player.page()


def every_screen(player, pages=PAGES):
    """Yield each page, once for each of its tabs."""
    for command in (*pages, Command.FIRST_LESSON):
        player.command(command)
        page = player.page()
        tabs = page.findChild(QTabWidget)
        for index in range(tabs.count() if tabs else 1):
            if tabs:
                tabs.setCurrentIndex(index)
            yield page
    yield open_puzzle(player)


@pytest.mark.parametrize("name", KEYS)
@pytest.mark.parametrize("back", ["Esc", "Alt+Left"])
def test_a_page_fills_the_window_and_gives_the_game_back_as_it_was(player, name, back):
    player.keys("D")
    player.wait(5)
    area, layout = player.table.geometry(), player.scene.layout
    assert go(player, KEYS[name]) == f"{name} — Kapall"
    assert (player.page().geometry(), player.table.isVisible()) == (area, False)
    assert player.window.findChildren(QDialog) == []
    player.keys("Ctrl+Z Ctrl+R D P A")
    player.wait(60)
    assert go(player, back) == "Kapall"
    player.wait(2)
    assert (player.line, player.session.clock.milliseconds()) == ("draw", 7000)
    assert (player.table.geometry(), player.scene.layout.card_width) == (area, layout.card_width)
    assert not player.window.commands[Command.REDO].isEnabled()
    player.keys("D D Ctrl+Z")
    assert player.line == "draw draw"
    player.assert_scene_shows_model()


def test_back_retraces_the_way_and_circles_pile_nothing_up(player):
    for _ in range(5):
        go(player, "Ctrl+E Ctrl+J Ctrl+L Ctrl+I Ctrl+I")
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert len(player.window.findChildren(Page)) == len(KEYS)
    titles = [go(player, "Esc").partition(" ")[0] for _ in KEYS]
    assert titles == ["Calendar", "Learn", "Review", "Kapall"]


def test_a_key_pressed_while_a_page_opens_goes_to_the_page(player):
    player.keys("D D")
    player.window.commands[Command.REVIEW].trigger()
    assert player.window.pages.is_opening
    player.keys("End D")
    assert (player.page().review.number, player.line) == (2, "draw draw")


def test_a_double_click_on_back_deals_no_game(player):
    player.keys("D")
    go(player, "Ctrl+I")
    place = player.window.toolbar.buttons[Command.BACK].mapTo(player.window, QPoint(12, 12))
    for after_ms in (2000, 50):
        QTest.mouseClick(player.window.windowHandle(), Qt.LeftButton, pos=place, delay=after_ms)
        QApplication.processEvents()
    assert (player.window.windowTitle(), player.line) == ("Kapall", "draw")
    QTest.mouseClick(player.window.windowHandle(), Qt.LeftButton, pos=place, delay=2000)
    assert player.line == ""


@pytest.mark.parametrize("way", ["Ctrl+N", "Ctrl+T", "launch", "file"])
def test_asking_for_a_game_leaves_the_pages(player, tmp_path, way):
    go(player, "Ctrl+I Ctrl+E")
    if way == "launch":
        player.app._receive(Launch(deal=7))
    elif way == "file":
        (tmp_path / "7.kapall").write_text(write_game(Game(7, Rules())))
        player.window.sharing.load_file(str(tmp_path / "7.kapall"))
    else:
        player.keys(way)
    assert (player.table.isVisible(), player.window.pages.trail) == (True, [])
    assert player.session.setup.deal != 1


def test_a_plain_second_launch_leaves_the_page_as_it_is(player):
    go(player, "Ctrl+I")
    player.app._receive(Launch())
    assert player.window.windowTitle() == "Statistics — Kapall"


def test_the_menus_and_the_toolbar_act_on_a_pages_own_table(player):
    player.keys("D")
    page = open_puzzle(player)
    hint = page.pane.commands[Command.HINT]
    assert hint in player.window.menus[2].actions()
    player.push(player.window.toolbar.buttons[Command.HINT])
    assert (len(player.parts.work.jobs), player.parts.adviser.advice) == (1, None)
    go(player, "Esc Esc")
    assert player.window.commands[Command.HINT] in player.window.menus[2].actions()


def test_trouble_shows_on_the_page_and_only_lasting_trouble_waits_at_the_table(player, tmp_path):
    go(player, "Ctrl+J")
    player.window.sharing.load_file(str(tmp_path / "none.kapall"))
    assert player.page_note().startswith("Cannot open none.kapall.")
    player.app.faults.occurred.emit("KeyError")
    assert "Something went wrong" in player.page_note()
    assert (go(player, "Esc"), player.page_note()) == ("Learn — Kapall", None)
    assert (go(player, "Esc"), player.window.notices.banners.bar) == ("Kapall", Notice.FAULT)


def test_every_page_of_the_trail_follows_a_change_of_language(launch):
    player = launch(language="en")
    go(player, "D D Ctrl+E End")
    task = open_puzzle(player).practice.task
    player.parts.preferences.update(language="is")
    wait_until(lambda: player.window.windowTitle() == "Þrautir — Kapall")
    assert player.page().practice.task == task
    assert [go(player, "Esc"), go(player, "Esc")] == ["Læra — Kapall", "Yfirferð — Kapall"]
    player.keys("Left")
    assert player.page().review.number == 1


def test_quitting_on_a_page_keeps_the_game(launch):
    go(launch(), "D Ctrl+E Ctrl+J")
    player = launch(Launch())
    assert (player.window.windowTitle(), player.line) == ("Kapall", "draw")


@pytest.mark.parametrize("size", [SMALLEST.toTuple(), (1000, 760), (1920, 1080)])
def test_the_first_lesson_has_the_games_places_and_leads_into_a_game(launch, size):
    def slots(table):
        corner = table.mapTo(player.window, QPoint())
        return corner, [table.scene.layout.slot(pile) for pile in PILES]

    player = launch(size=size)
    player.win()
    places = slots(player.table)
    player.command(Command.FIRST_LESSON)
    page = player.page()
    player.sit_at(page.table)
    assert slots(page.table) == places
    for move in FIRST_MOVES:
        player.keys(keys_for(player.position, move))
    player.keys("Return")
    player.settle()
    player.keys("Return")
    player.sit_at(player.window.table)
    player.keys("D")
    assert (player.table.isVisible(), player.line) == (True, "draw")


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("has_games", [False, True])
def test_in_large_print_and_the_smallest_window_no_text_is_clipped(launch, language, has_games):
    player = launch(size=SMALLEST.toTuple(), language=language, face="large")
    if has_games:
        make_up_history(player)
        player.keys("D")
    faults = []
    for page in every_screen(player, (Command.REVIEW, Command.LEARN, Command.STATISTICS)):
        QTest.qWait(20)
        found = clipped_text(player.window, SMALLEST) + scrolling_sideways(page)
        faults += [(page.name, fault) for fault in found]
    assert faults == []


def test_the_statistics_grow_with_the_window_and_the_history_regains_its_columns(launch):
    player = launch(size=SMALLEST.toTuple())
    make_up_history(player)
    go(player, "Ctrl+I")
    page, seen = player.page(), []
    page.tabs.setCurrentIndex(1)
    for size in (SMALLEST.toTuple(), (1120, 760), (2240, 1520)):
        player.window.resize(*size)
        assert clipped_text(player.window) + scrolling_sideways(page) == []
        texts = (page.history.view, page.progress.rate.value)
        hidden = page.history.view.header().hiddenSectionCount()
        seen.append((hidden, [text.font().pointSizeF() for text in texts]))
    (hidden, small), plain, large = seen
    assert hidden > 0
    assert (plain, large) == ((0, small), (0, [2 * points for points in small]))


@pytest.mark.parametrize("command", [*PAGES, Command.FIRST_LESSON])
def test_the_undo_button_is_still_grey_after_a_page(player, command):
    player.window.commands[command].trigger()
    go(player, "Alt+Left")
    undo = player.window.toolbar.buttons[Command.UNDO]
    assert (undo.isVisible(), undo.isEnabled()) == (True, False)


@pytest.mark.parametrize("language", languages())
def test_no_mnemonic_of_a_page_is_another_or_a_menus(launch, language):
    player = launch(language=language)
    make_up_history(player)
    for page in every_screen(player):
        texts = [each.title() for each in player.window.menus]
        texts += [b.text() for b in page.findChildren(QAbstractButton) if b.isVisible()]
        for tabs in page.findChildren(QTabWidget):
            texts += map(tabs.tabText, range(tabs.count()))
        letters = [text.partition("&")[2][0].lower() for text in texts if "&" in text]
        assert len(letters) == len(set(letters)), texts


@pytest.mark.parametrize("size", [SMALLEST.toTuple(), (1000, 760)])
def test_tab_reaches_every_button_of_a_page_and_stays_on_it(launch, size):
    player = launch(size=size)
    player.keys("D")
    for page in every_screen(player, (Command.REVIEW, Command.LEARN, Command.STATISTICS)):
        reached = set()
        for _ in range(30):
            player.keys("Tab")
            reached.add(QApplication.focusWidget())
        buttons = [b for b in page.findChildren(QPushButton) if b.isVisible() and b.isEnabled()]
        assert [each.text() for each in buttons if each not in reached] == []
        assert all(map(page.isAncestorOf, reached)), page.name


def test_the_toolbar_has_the_pages_and_what_every_game_uses(player):
    buttons = player.window.toolbar.findChildren(QToolButton)
    assert [each.text() for each in buttons if each.isVisible()] == [
        *("New game", "Undo", "Hint", "Review", "Learn", "Calendar", "Statistics", "Settings")
    ]


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("face", ["classic", "large"])
def test_a_narrowing_toolbar_keeps_every_button_and_the_words_for_play_longest(
    launch, language, face
):
    player = launch(language=language, face=face)
    buttons, stages = player.window.toolbar.buttons, []
    for width in range(1600, 559, -40):
        player.window.resize(width, 600)
        assert clipped_text(player.window.toolbar) == []
        assert buttons[Command.SETTINGS].isVisible()
        pair = (buttons[Command.HINT], buttons[Command.LEARN])
        stages.append(tuple(each.width() > 1.5 * each.height() for each in pair))
    assert list(dict.fromkeys(stages))[:2] == [(True, True), (True, False)]
