import pytest
from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QStyleHints
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialogButtonBox

from kapall_qt.control import dealer
from kapall_qt.game.position import Rules
from kapall_qt.solver import deals
from kapall_qt.storage.instance import Launch
from kapall_qt.storage.settings import Settings, load_settings
from kapall_qt.ui.messages.banners import Notice
from kapall_qt.ui.settings.window import SettingsDialog
from tests.support.games import card
from tests.support.player import TODAY, wait_until

OK, CANCEL = QDialogButtonBox.StandardButton.Ok, QDialogButtonBox.StandardButton.Cancel


def open_settings(player):
    player.keys("Ctrl+,")
    return player.dialog(SettingsDialog)


def pick(dialog, name, text):
    if name in dialog.thumbnails:
        tiles = dialog.thumbnails[name].tiles.values()
        QTest.mouseClick(next(t for t in tiles if t.accessibleName() == text), Qt.LeftButton)
        return
    box = dialog.fields[name]
    assert box.findText(text) >= 0
    QTest.keyClick(box, Qt.Key_Home)
    for _ in range(box.findText(text)):
        QTest.keyClick(box, Qt.Key_Down)


def close(player, dialog, button=OK):
    player.push(dialog.findChild(QDialogButtonBox).button(button))
    player.back_at_table()


def change(player, name, text):
    dialog = open_settings(player)
    pick(dialog, name, text)
    close(player, dialog)


def test_a_fresh_profile_plays_the_plain_game():
    settings = Settings()
    assert (settings.rules, settings.automation, settings.scoring) == (
        Rules(1),
        (False, False),
        "none",
    )
    assert (settings.deals, settings.sound, settings.one_click) == ("winnable", False, False)


def test_with_no_move_made_the_deal_is_laid_out_again_and_the_setting_persists(launch):
    player = launch()
    change(player, "draw", "Draw 3")
    assert player.session.setup[:2] == (1, Rules(3))
    assert player.banner(Notice.QUESTION) is None
    assert launch(Launch(deal=2)).session.setup.rules == Rules(3)


@pytest.mark.parametrize(
    ("choice", "draw"), [("Now, with a new game", 3), ("With the next game", 1)]
)
def test_a_game_under_way_keeps_its_rules_unless_the_player_says(player, choice, draw):
    player.keys("D")
    change(player, "draw", "Draw 3")
    assert (player.line, player.position.rules.draw) == ("draw", 1)
    player.choose(choice, Notice.QUESTION)
    assert (player.position.rules.draw, player.banner(Notice.QUESTION)) == (draw, None)
    player.keys("Ctrl+N")
    assert player.position.rules.draw == 3


def test_the_language_switches_at_once_with_buttons_and_corner_letters(player):
    queen = player.scene.art.face(card("QH")).toImage()
    player.keys("D " * 21)
    change(player, "language", "Íslenska")
    wait_until(lambda: player.window.menus[0].title() == "&Leikur")
    assert player.window.status.moves.text() == "Hreyfingar 21"
    assert player.scene.art.face(card("QH")).toImage() != queen
    buttons = open_settings(player).findChild(QDialogButtonBox)
    assert (buttons.button(OK).text(), buttons.button(CANCEL).text()) == ("Í lagi", "Hætta við")


def test_a_launchs_options_are_not_stored(launch):
    player = launch(Launch(rules={"draw": 3}, language="is"))
    dialog = open_settings(player)
    player.push(dialog.fields["auto_turn"])
    close(player, dialog)
    assert load_settings(player.paths.settings) == Settings(
        automation_offered=True, auto_turn=True, lesson_offered=True
    )
    assert player.position.rules.draw == 3


@pytest.mark.parametrize(
    ("name", "text"), [("face", "Large print"), ("back", "Wool"), ("felt", "Ocean")]
)
def test_the_preview_is_live_and_cancel_changes_nothing(player, name, text):
    table = player.picture()
    dialog = open_settings(player)
    dialog.tabs.setCurrentIndex(1)
    before = dialog.preview.grab().toImage()
    pick(dialog, name, text)
    assert dialog.preview.grab().toImage() != before
    close(player, dialog, CANCEL)
    assert player.picture() == table
    change(player, name, text)
    assert player.picture() != table


def is_dark(widget):
    return widget.palette().window().color().lightness() < 100


def test_the_theme_is_previewed_in_the_dialog_and_then_taken(player):
    dialog = open_settings(player)
    pick(dialog, "theme", "Dark")
    assert (is_dark(dialog), is_dark(player.window)) == (True, False)
    close(player, dialog)
    wait_until(lambda: is_dark(player.window))


def test_the_theme_follows_the_system(player, monkeypatch):
    for scheme in (Qt.ColorScheme.Dark, Qt.ColorScheme.Light):
        monkeypatch.setattr(QStyleHints, "colorScheme", lambda _, scheme=scheme: scheme)
        QApplication.styleHints().colorSchemeChanged.emit(scheme)
        wait_until(lambda s=scheme: is_dark(player.window) == (s is Qt.ColorScheme.Dark))


def test_unknown_art_and_languages_fall_back(launch):
    look = launch(face="../x", back="none", felt="tartan", language="xx").scene.look
    assert (look.deck, look.felt) == (("classic", "rose", False, "en", ""), "moss")


def test_winnable_deals_are_for_unlimited_passes(player, monkeypatch):
    asked = []
    monkeypatch.setattr(deals, "winnable_deal", lambda *both: asked.append(both) or 7)
    change(player, "deals", "Winnable, hard")
    player.keys("Ctrl+N")
    dealer.next_setup(Settings(deals="hard", passes=1), lambda _: False)
    assert (player.session.setup.deal, asked) == (7, [(1, "hard")] * 2)
    dialog = open_settings(player)
    pick(dialog, "scoring", "Vegas")
    assert not dialog.fields["deals"].isEnabled()
    assert [dialog.fields[name].currentText() for name in ("passes", "deals")] == ["1", "Random"]
    pick(dialog, "scoring", "None")
    assert dialog.changes == {}
    assert dialog.fields["deals"].currentText() == "Winnable, hard"


def choose_next_game(player, text):
    """By the arrow on the New game button, whose menu holds the click until it closes."""
    menu, button = player.window.next_game, player.window.toolbar.new_game

    def choose():
        action = next(each for each in menu.actions() if each.text() == text)
        QTest.mouseClick(menu, Qt.LeftButton, pos=menu.actionGeometry(action).center())

    QTimer.singleShot(0, lambda: (wait_until(menu.isVisible), choose()))
    QTest.mouseClick(button, Qt.LeftButton, pos=QPoint(button.width() - 4, button.height() // 2))
    wait_until(lambda: not menu.isVisible())
    player.back_at_table()


def test_the_first_deal_is_easy_under_the_plain_rules_and_the_next_is_winnable(launch):
    player = launch(Launch())
    assert player.session.setup.deal in deals.table(1, "easy")
    assert player.window.status.notes.text() == "Draw 1  ·  Easy"
    player.keys("D Ctrl+N")
    assert player.window.status.notes.text() == "Draw 1  ·  Winnable"


def test_the_new_game_button_chooses_the_draw_and_the_kind(player):
    choose_next_game(player, "Hard")
    assert player.session.setup.deal in deals.table(1, "hard")
    choose_next_game(player, "Draw 3")
    assert player.session.setup.deal in deals.table(3, "hard")
    assert player.window.status.notes.text() == "Draw 3  ·  Hard"
    player.keys("D")
    choose_next_game(player, "Easy")
    assert player.line == "draw"
    player.choose("Now, with a new game", Notice.QUESTION)
    assert player.session.setup.deal in deals.table(3, "easy")
    assert open_settings(player).fields["deals"].currentText() == "Winnable, easy"


def test_a_winnable_deal_gives_way_to_one_for_the_new_draw_but_not_for_new_scoring(launch):
    player = launch(Launch(), deals="winnable")
    change(player, "draw", "Draw 3")
    deal = player.session.setup.deal
    assert any(deal in deals.table(3, grade) for grade in deals.Grade)
    change(player, "scoring", "Standard")
    assert player.session.setup[:3] == (deal, Rules(3), "standard")


def test_the_daily_deal_stays_the_daily_under_new_settings(player):
    player.keys("Ctrl+T")
    daily = player.session.setup
    change(player, "scoring", "Standard")
    assert player.session.setup == daily._replace(scoring="standard")
    change(player, "draw", "Draw 3")
    assert (player.session.setup.deal, player.session.setup.daily) == (
        deals.daily_deal(TODAY, 3),
        daily.daily,
    )
    player.keys("D")
    change(player, "passes", "1")
    assert (player.line, player.banner(Notice.QUESTION)) == ("draw", None)
