"""The Open window, and setting a position up in it."""

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from kapall_qt.formats.gamefile import load_game
from kapall_qt.game.deal import MAX_DEAL, lay_out
from kapall_qt.game.draft import Draft
from kapall_qt.game.moves import COLUMNS, FOUNDATIONS, WASTE
from kapall_qt.game.position import Rules
from kapall_qt.game.session import Game
from kapall_qt.storage.instance import Launch
from kapall_qt.ui.messages.banners import Notice
from kapall_qt.ui.opening.window import OpenWindow
from tests.support.games import BOARD, DATA, card, cards
from tests.support.kitchen import RealCards
from tests.support.player import wait_until

CASES = DATA / "cases"
FRESH = Game(1).seens()[0]


def open_window(player, keys="Ctrl+O"):
    player.keys(keys)
    return player.dialog(OpenWindow)


def type_text(text):
    QTest.keyClicks(QApplication.focusWidget(), text)


@pytest.fixture
def window(player):
    window = open_window(player)
    player.keys("Alt+S")
    return window


def point_at(window, *things):
    for thing in things:
        if isinstance(thing, str):
            widget = window.setting_up.picker.grid
            point = widget.box_of(card(thing)).center()
        else:
            widget = window.preview.viewport()
            point = QPointF(*window.preview.table.top_box(thing).centre)
        QTest.mouseClick(widget, Qt.LeftButton, pos=point.toPoint())


@pytest.mark.parametrize("keys", ["Ctrl+O", "Ctrl+D"])
def test_a_deal_number_is_refused_by_name_or_opened(player, keys):
    window = open_window(player, keys)
    player.keys("0 Return")
    assert "“0” is not a deal number" in window.status.text()
    player.keys("Backspace")
    type_text(f"{MAX_DEAL:,}")
    wait_until(lambda: window.preview.table.position == lay_out(MAX_DEAL, Rules()))
    player.keys("Return")
    assert player.window.status.deal.text() == f"Deal {MAX_DEAL}"


def test_a_board_is_typed_and_gets_the_chosen_rules(player):
    window = open_window(player)
    for line in BOARD.splitlines():
        type_text(line)
        player.keys("Return")
    window.draw.setFocus()
    player.keys("Down Return")
    assert player.window.status.deal.text() == "Own deal"
    assert (player.position, player.parts.preferences.current.draw) == (lay_out(1, Rules(3)), 1)


def test_a_rule_that_the_text_states_is_shown_and_cannot_be_changed(player):
    window = open_window(player)
    window.entry.setPlainText(f"draw: 3\n{BOARD}")
    wait_until(lambda: window.draw.currentText() == "Draw 3")
    assert (window.draw.isEnabled(), window.passes.isEnabled()) == (False, True)


def choose_file(player, window, path):
    player.push(window.file_button)
    player.choose_file(path)
    player.dialog(OpenWindow)


def test_a_file_is_previewed_or_its_fault_named(player):
    window = open_window(player)
    choose_file(player, window, CASES / "two-decks.txt")
    player.keys("Return")
    assert window.status.text() == "It holds 2 deals, and Kapall opens one at a time."
    choose_file(player, window, CASES / "midgame.json")
    player.keys("Return")
    assert player.position == load_game(CASES / "midgame-board.txt").position()
    assert player.window.status.deal.text() == "Position"


def test_the_preview_keeps_anothers_moves_in_the_deal_under_way_back(player):
    window = open_window(player)
    window.entry.setPlainText("kapall 1\ndeal: 1\nmoves: AS-F turn-7")
    wait_until(lambda: window.status.text() == "Deal 1  ·  2 moves")
    assert window.preview.table.position == lay_out(1, Rules())


@pytest.mark.parametrize("by_mouse", [False, True])
def test_a_fresh_deal_takes_seven_entries(player, window, by_mouse):
    assert window.status.text().endswith("card: 1, 2, 3, 4, 5, 6, and 7.")
    if by_mouse:
        point_at(window, "QH", "TS", "5C", "4C", "3C", "AH", "AS")
    else:
        type_text("qh10s5c4C3cahAS")
    player.keys("Return")
    assert (player.session.seen, len(player.session.unknown)) == (FRESH, 45)


def test_a_mid_game_position_is_set_up_by_keys(player, window):
    type_text("qhts5c4c3c-qd-js")
    player.keys("Right")
    type_text("ahas")
    player.keys("Right")
    type_text("4hac4d")
    player.keys("Return")
    game = load_game(CASES / "midgame-board.txt")
    assert player.position.waste == cards("4H AC 4D")
    assert player.session.seen.position.columns == game.seens()[0].position.columns


def test_a_placed_card_cannot_be_chosen_again_and_a_slip_is_undone(player, window):
    page = window.setting_up
    type_text("qh")
    before = page.draft
    type_text("qh")
    assert page.picker.prompt.text() == "Queen of hearts has been placed already."
    point_at(window, "QH")
    type_text("x")
    assert (page.draft, page.picker.prompt.text()[:11]) == (before, "Type a rank")
    type_text("2d")
    player.keys("Ctrl+Z")
    assert (page.draft, page.pile) == (before, COLUMNS[1])


def set_up(player):
    window = open_window(player)
    player.keys("Alt+S")
    return window


def click_card(window, name):
    box = window.preview.table.box_of(card(name))
    point = QPointF(box.centre[0], box.y + 0.06 * box.height).toPoint()
    QTest.mouseClick(window.preview.viewport(), Qt.LeftButton, pos=point)


@pytest.mark.parametrize("quits", [False, True])
def test_the_draft_is_kept_until_it_is_opened(launch, quits):
    window = set_up(player := launch())
    type_text("qhts5c")
    window.draw.activated.emit(1)
    if quits:
        player = launch()
    else:
        player.keys("Esc")
        player.back_at_table()
    set_up(player)
    type_text("4c3cahas")
    player.keys("Return")
    player.back_at_table()
    assert player.session.seen == Game(1, Rules(3)).seens()[0]
    assert set_up(player).setting_up.draft == Draft()


def test_starting_afresh_can_be_undone(player, window):
    type_text("qhts")
    before = window.setting_up.draft
    player.push(window.setting_up.afresh_button)
    assert window.setting_up.draft == Draft()
    player.keys("Ctrl+Z")
    assert window.setting_up.draft == before


@pytest.mark.parametrize("content", ["", "[]", '{"columns": [[9, "QH"]]}'])
def test_a_damaged_draft_gives_a_fresh_one(player, content):
    (player.paths.data / "draft.json").write_text(content)
    assert set_up(player).setting_up.draft == Draft()


@pytest.mark.parametrize("by_mouse", [False, True])
def test_one_card_is_changed_or_removed_and_the_later_ones_stay(player, window, by_mouse):
    page = window.setting_up
    type_text("qhts5c4c3cahas")
    player.keys("Right Right")
    type_text("9d2h7c")
    if by_mouse:
        page.cards.showPopup()
        rows = page.cards.view()
        row = rows.visualRect(rows.model().index(1, 0))
        QTest.mouseClick(rows.viewport(), Qt.LeftButton, pos=row.center(), delay=1000)
        assert page.card == card("2H")
        player.push(page.remove_button)
        click_card(window, "TS")
        player.push(page.change_button)
        point_at(window, "QH")
    else:
        player.keys("Up Del" + " Left" * 7 + " F2 Esc F2")
        type_text("qh")
    assert page.draft.waste == cards("9D 7C")
    assert tuple(up[0] for _, up in page.draft.columns) == cards("TS QH 5C 4C 3C AH AS")


def test_a_run_that_a_correction_breaks_is_named_until_it_is_mended(player, window):
    type_text("qhts5c4c3cah9s8h7c")
    player.keys("Up F2")
    type_text("8c")
    assert window.status.text() == "Column 7: eight of clubs does not go on the nine of spades."
    assert window.game is None
    player.keys("F2")
    type_text("8d")
    assert window.game.position().columns[6].up == cards("9S 8D 7C")


def test_the_tables_position_comes_with_its_rules_and_no_unseen_card(launch):
    player = launch(draw=3, passes=3)
    player.keys("7 F 7" + " D" * 10)
    window = set_up(player)
    player.keys("Alt+T")
    wait_until(lambda: window.game)
    assert window.game.seens()[0] == player.session.seen
    assert (window.pass_number.currentIndex(), len(window.game.unknown)) == (1, 20)


def test_a_card_named_wrongly_ten_moves_ago_is_mended_and_the_old_game_kept(launch):
    player = launch(Launch(RealCards(1, Rules()).as_typed()))
    for name in "2d 3d 4d 5d 6d 7d 8d 9d td jd".split():  # noqa: SIM905
        player.keys("D")
        type_text(name)
    before = player.session.as_game()
    player.push(set_up(player).setting_up.table_button)
    player.keys("Left Left Down F2")
    type_text("2h")
    player.keys("Return")
    player.back_at_table()
    assert player.position.waste == cards("2H 3D 4D 5D 6D 7D 8D 9D TD JD")
    player.keys("Ctrl+Z")
    assert player.session.as_game() == before


def test_a_chosen_pile_offers_only_what_it_could_hold(player, window):
    page = window.setting_up
    point_at(window, "QH", "3S", COLUMNS[0])
    assert set(page.picker.grid.offered) == {*cards("JS JC")}
    point_at(window, "JS", "TH", FOUNDATIONS[2])
    assert {each for each in page.picker.grid.offered if each.suit == 0} == {*cards("AS 2S")}
    point_at(window, "2S", WASTE, "KD")
    shown = window.preview.table.position
    assert (shown.columns[0].up, shown.cards_home, shown.waste) == (
        cards("QH JS TH"),
        2,
        cards("KD"),
    )


def test_what_is_still_wrong_is_said_and_keeps_the_window_open(player, window):
    type_text("-qh10s5c4c3cah")
    type_text("as")
    player.push(window.setting_up.fewer)
    player.keys("Return")
    assert window.isVisible()
    assert window.status.text().startswith("That leaves 25 cards for the stock and the waste")


@pytest.mark.parametrize(
    "name", ["midgame-board.txt", "midgame-arrows.txt", "midgame.json", "unknown-cards.txt"]
)
def test_a_position_is_pasted_and_copied_with_the_unseen_cards_unknown(player, name):
    QApplication.clipboard().setText((CASES / name).read_text())
    player.keys("Ctrl+V Ctrl+Shift+C")
    text, seen = QApplication.clipboard().text(), player.session.seen
    assert (text.count("?"), "<" in text) == (seen.unseen, False)
    assert player.banner(Notice.NOTE).startswith("The position is copied")
    player.keys("Ctrl+N Ctrl+V")
    assert player.session.seen == seen
