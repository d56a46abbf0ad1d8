import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QWidget

from kapall_qt.game.moves import COLUMNS, FOUNDATIONS, STOCK, Draw, Turn
from kapall_qt.table.marks import Kind
from kapall_qt.ui.pane.commands import Command
from tests.support.games import card, cards, position_of, winning_moves, won_game
from tests.support.player import RIGHT, target_of, wait_until
from tests.support.win_card import card_of, card_text, press_on_card

TWO_EIGHTS = position_of("8S", "8C", "9C/7H 6S", "2H", "AS")
SMALL = (700, 520)  # quicker to paint


def win_by_a_last_drag(player):
    *moves, last = winning_moves()
    for move in moves:
        assert player.controller.play(move)
    player.by_dragging([last])


@pytest.mark.parametrize("draw", [1, 3])
def test_a_whole_game_is_won_by_mouse_without_waiting_for_any_card(launch, draw):
    player = launch(size=SMALL, draw=draw)
    player.by_dragging(winning_moves(draw))
    assert player.session.is_over
    player.assert_scene_shows_model()
    assert f"{len(won_game(draw).line)} moves" in card_text(player)[2]
    press_on_card(player, "New game")
    assert (player.session.count, card_of(player)) == (0, None)


def test_a_whole_game_is_won_by_clicks_alone(launch):
    player = launch(size=SMALL)
    for move in winning_moves():
        if not isinstance(move, Draw | Turn):
            player.click(str(move.card))
        player.click(target_of(move))
        player.keys("Shift")  # which makes a waiting move at once
    assert player.session.is_over


def test_no_click_on_the_stock_is_lost(player):
    for _ in range(5):
        player.click(STOCK)
        player.frames()
    player.double_click(STOCK)
    assert len(player.position.waste) == 7


@pytest.mark.parametrize("one_click", [False, True])
def test_a_double_click_on_a_face_down_card_only_turns_it(launch, one_click):
    player = launch(one_click=one_click)
    player.face(position_of("AS/"))
    player.double_click(COLUMNS[0])
    assert (player.line, player.table.hand.card) == ("turn-1", None)


@pytest.mark.parametrize("one_click", [False, True])
def test_a_double_click_plays_one_card_alone(launch, one_click):
    player = launch(one_click=one_click)
    player.face(position_of(waste="AH AS"))
    player.double_click("AS")
    assert player.line == "AS-F"


def test_a_double_click_shakes_a_run_that_has_no_place(player):
    player.face(position_of("7H 6S", "9C/"))
    player.double_click("7H")
    player.frames(2)
    assert player.scene.cards[card("6S")].x() != player.scene.box_of(card("6S")).x
    assert (player.line, player.table.hand.card) == ("", None)
    player.assert_scene_shows_model()


def test_a_double_click_sends_its_card_up_though_a_selected_one_would_fit_on_it(player):
    player.face(position_of("2H", "AS", "9C/", foundations=(0, 1, 0, 0)))
    player.click("AS")
    player.double_click("2H")
    assert player.line == "2H-F"


def test_one_click_plays_to_the_best_place(launch):
    player = launch(one_click=True)
    player.face(TWO_EIGHTS)
    for name in ("AS", "7H", "7H", "2H"):
        player.click(name)
    assert player.line == "AS-F 7H-2 7H-1"  # With its ace up, the spade is nearer home.


@pytest.mark.parametrize("grip", [0.05, 0.95])
@pytest.mark.parametrize(("share", "column"), [(0.4, 1), (0.6, 2)])
def test_a_drop_goes_to_the_legal_pile_overlapped_most_far_down_too(player, grip, share, column):
    player.face(TWO_EIGHTS)
    first, second, held = (player.scene.box_of(card(name)) for name in ("8S", "8C", "7H"))
    start = QPoint(round(held.x + grip * held.width), round(held.y + 4))
    x = first.x + share * (second.x - first.x) + grip * held.width
    player.drag(start, QPoint(round(x), player.table.height() - 5))
    assert player.line == f"7H-{column}"


def test_a_small_overlap_with_a_legal_pile_beats_a_large_one_with_an_illegal_pile(player):
    player.face(TWO_EIGHTS)
    slot = player.scene.layout.slot(COLUMNS[3])
    player.drag("AS", QPoint(round(slot.x - 0.6 * slot.width), round(slot.y + 60)))
    assert player.line == "AS-4"


def test_half_a_card_width_is_a_drop_towards_a_legal_pile_and_otherwise_a_click(player):
    player.face(TWO_EIGHTS)
    start, half = player.point("7H"), QPoint(round(0.45 * player.scene.layout.card_width), 0)
    player.drag(start, start + half)
    assert (player.line, player.table.hand.card) == ("", card("7H"))
    player.drag(start, start - half)
    assert player.line == "7H-2"


def test_a_drop_is_refused_on_a_wrong_pile_but_not_on_the_felt(player):
    refusals, gap = [], player.scene.layout.slot(COLUMNS[2])
    player.table.hand.refused.connect(lambda *refused: refusals.append(refused))
    player.drag("AS", QPoint(round(gap.x + 0.12 * gap.width), 20))
    assert not refusals
    player.drag("AS", COLUMNS[0])
    assert (len(refusals), player.line) == (1, "")


def test_any_foundation_stands_for_the_cards_own_and_is_marked(player):
    end = player.carry("AS", FOUNDATIONS[3])
    (halo, _) = player.table.marks.items[Kind.DROP]
    assert halo.sceneBoundingRect().contains(player.point(FOUNDATIONS[0]))
    player.release(end)
    assert player.position.foundations == (1, 0, 0, 0)


def test_a_card_that_misses_glides_back(player):
    player.drag("AS", COLUMNS[0])
    home = player.scene.box_of(card("AS")).x
    player.frames(2)
    assert player.scene.box_of(card("QH")).x < player.scene.cards[card("AS")].x() < home
    assert player.session.count == 0
    player.assert_scene_shows_model()


def test_a_dragged_run_trails_and_catches_up(player):
    player.face(TWO_EIGHTS)
    end = player.carry("7H", COLUMNS[6])
    lead, last = (player.scene.cards[each] for each in cards("7H 6S"))
    assert last.x() < lead.x()
    player.frames(60)
    assert last.x() == lead.x()
    player.release(end)


def lose_focus(player):
    other = QWidget()
    other.show()
    other.activateWindow()
    wait_until(other.isActiveWindow)
    other.close()


INTERRUPTIONS = {
    "new game": lambda player: player.keys("Ctrl+N"),
    "undo": lambda player: player.keys("Ctrl+Z"),
    "draw": lambda player: player.keys("D"),
    "escape": lambda player: player.keys("Esc"),
    "pause": lambda player: player.keys("P P"),
    "second button": lambda player: player.click(FOUNDATIONS[0], RIGHT),
    "lost focus": lose_focus,
    "resize": lambda player: player.window.resize(800, 600),
}


@pytest.mark.parametrize("interruption", INTERRUPTIONS)
def test_an_interruption_ends_a_drag_cleanly(player, interruption):
    player.click(STOCK)
    end = player.carry("AS", FOUNDATIONS[0])
    INTERRUPTIONS[interruption](player)
    player.move(end + QPoint(2, 2))
    player.release(end)
    assert player.position.cards_home == 0
    player.assert_scene_shows_model()


def test_input_during_the_deal_plays_the_new_deal(player):
    player.keys("Ctrl+R")
    player.frames(3)
    assert not player.scene.is_settled
    player.by_dragging("AS-F turn-7 JS-1")
    assert player.line == "AS-F turn-7 JS-1"
    player.assert_scene_shows_model()


def test_the_automatic_finish_completes_whatever_is_done_meanwhile(player):
    win_by_a_last_drag(player)
    count = player.session.count
    for act in sorted(INTERRUPTIONS.keys() - {"new game", "lost focus"}):
        player.frames(2)
        INTERRUPTIONS[act](player)
        player.drag(COLUMNS[0], COLUMNS[1])
    player.assert_scene_shows_model()
    assert (player.session.is_over, player.session.count) == (True, count)
    assert card_of(player)


def test_undo_restores_everything_that_shows(launch):
    player = launch(draw=3, scoring="standard")
    player.by_dragging("draw")
    player.settle()
    picture, score = player.picture(), player.window.status.score.text()
    player.by_dragging("4D-3")
    player.settle()
    assert player.window.status.score.text() != score
    player.push(player.window.toolbar.buttons[Command.UNDO])
    player.settle()
    assert (player.picture(), player.window.status.score.text()) == (picture, score)
    assert player.window.status.moves.text() == "Moves 3"
    player.keys("Ctrl+Z")
    enabled = [player.window.commands[c].isEnabled() for c in (Command.UNDO, Command.REDO)]
    assert enabled == [False, True]


def test_right_click_on_the_felt_sends_up_all_safe_cards_as_one_action(player):
    player.click(player.felt, RIGHT)
    assert player.line == "AS-F AH-F"
    player.keys("Ctrl+Z")
    assert player.line == ""


def test_holding_the_right_button_shows_a_covered_card_but_no_face_down_one(player):
    player.face(TWO_EIGHTS)
    before = player.picture()
    player.press("7H", RIGHT)
    assert player.scene.cards[card("7H")].zValue() > player.scene.cards[card("6S")].zValue()
    player.release("7H", RIGHT)
    player.press("9C", RIGHT)
    assert player.picture() == before
    player.release("9C", RIGHT)


def test_any_input_ends_the_celebration_and_so_does_time(player):
    player.win()
    for end in (
        lambda: player.click(player.felt),
        lambda: player.keys("Tab"),
        lambda: player.click(player.table.rect().center() - QPoint(0, 40)),
        lambda: player.click(player.felt, Qt.MiddleButton),
        lambda: player.frames(15 * 60),
    ):
        player.frames(100)
        dancing = player.picture()
        assert player.table.celebration
        end()
        assert player.table.celebration is None
        assert player.picture() != dancing
        player.frames()
        assert player.scene.ticker.is_idle
        player.table.celebrate()


def test_with_motion_off_nothing_moves(launch):
    player = launch(speed="off")
    player.keys("Ctrl+R")
    player.drag("AS", COLUMNS[0])
    win_by_a_last_drag(player)
    assert player.scene.is_settled
    player.frames()
    assert player.scene.ticker.is_idle
    assert card_of(player)


def test_a_drag_goes_on_while_the_cards_are_sharpened_after_a_resize(player):
    player.window.resize(900, 700)
    end = player.carry("AS", FOUNDATIONS[0])
    player.table.view.sharpen()
    player.release(end)
    assert player.line == "AS-F"
