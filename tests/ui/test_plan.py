import pytest

from kapall_qt.formats.notation import parse_line, parse_move
from kapall_qt.game.cards import DECK
from kapall_qt.game.moves import STOCK, apply_all
from kapall_qt.review.findings import Analysis, Mistake
from kapall_qt.table.marks import Kind
from kapall_qt.ui.review.page import ReviewPage
from tests.support.games import cards, position_of
from tests.support.plans import advise, hint_of
from tests.support.player import wait_until

pytestmark = pytest.mark.usefixtures("no_solver")

IN_PLAY = cards("TC KD 8S 7D AS KH 4C 9D 5C")
BURIED = " ".join(str(each) for each in DECK if each not in IN_PLAY)
TABLE = position_of("TC", "KD/8S", "7D", "AS", "", "", f"{BURIED}/KH", stock="4C 9D 5C")
TABLE = TABLE._replace(turnovers=1)  # so that the stock has been seen
PLAN = "draw draw 9D-1 8S-1 turn-2"
WORDS = "a) Draw twice, 9♦ on 10♣ b) 8♠ on 9♦ c) Turn a card in column 2"


def words(text):
    return " ".join(text.split())


def seated(player):
    player.face(TABLE)
    return player


@pytest.fixture
def player(launch):
    return seated(launch())


def test_a_hint_offers_its_plan_only_if_it_has_more_than_the_move(player):
    advise(player, PLAN)
    assert player.buttons() == ["Draw and play", "Show the plan"]
    player.choose("Show the plan")
    assert (words(player.banner()), player.buttons()) == (WORDS, ["Play the plan", "Next step"])
    advise(player, "AS-F", rank=1)
    assert (player.table.hinted_move, player.table.plan) == (parse_move("AS-F"), ())
    player.keys("L")
    assert player.buttons() == ["Play it"]


def test_each_step_is_tagged_where_its_card_lands(player):
    advise(player, PLAN, key="L")
    player.frames(5)
    tags = [item.sceneBoundingRect().center() for item in player.table.marks.items[Kind.PLAN_TAGS]]
    under = [player.scene.layout.hit(player.position, *tag.toTuple()) for tag in tags]
    assert under[0].pile == STOCK
    assert [str(hit.card) for hit in under[1:]] == ["TC", "TC", "8S", "8S"]
    player.assert_scene_shows_model()
    player.keys("Esc")
    assert not player.table.marks.items[Kind.PLAN_TAGS] + player.table.marks.items[Kind.PLAN_ARROWS]


def test_a_long_plan_shows_its_first_steps_and_counts_the_rest(launch, monkeypatch):
    monkeypatch.setattr("kapall_qt.text.plan.STEPS_SHOWN", 5)
    player = seated(launch(language="is"))
    advise(player, "draw " * 6 + "9D-1 AS-F 7D-2 8S-1 KH-4 draw", key="L")
    assert words(player.banner()).startswith("a) Dragðu 6 sinnum, 9♦ á 10♣ b) Á♠ upp")
    assert words(player.banner()).endswith("e) K♥ í dálk 4 og 1 skref í viðbót")


def test_it_is_lettered_anew_while_it_is_followed_and_goes_with_the_new_card(player):
    advise(player, PLAN, key="L")
    player.by_dragging("draw")
    assert words(player.banner()).startswith("a) Draw, 9♦ on 10♣ b)")
    player.by_dragging("draw 9D-1")
    assert words(player.banner()) == "a) 8♠ on 9♦ b) Turn a card in column 2"
    player.by_dragging("8S-1 turn-2")
    assert (player.banner(), player.table.plan, player.parts.work.jobs) == (None, (), [])


@pytest.mark.parametrize("keys", ["4 F", "Ctrl+Z", "P"])
def test_it_goes_when_the_player_leaves_it(player, keys):
    advise(player, PLAN, key="L")
    player.keys(f"D {keys}")
    assert (player.banner(), player.table.plan) == (None, ())


def test_a_hint_in_the_midst_of_a_plan_is_the_best_one(player):
    advise(player, PLAN, key="L")
    player.keys("D")
    player.keys("H")
    assert player.parts.work.jobs[-1].question.rank == 0


def test_automatic_steps_that_keep_to_it_shorten_it(launch):
    player = seated(launch(auto_turn=True, auto_safe=True))
    advise(player, "draw AS-F draw 9D-1 8S-1 turn-2", key="L")
    player.keys("D")
    assert words(player.banner()).startswith("a) Draw, 9♦ on 10♣")
    player.by_dragging("draw 9D-1 8S-1")
    assert (player.banner(), player.parts.work.jobs) == (None, [])


def test_after_automatic_steps_that_leave_it_the_coach_plans_anew(launch):
    player = seated(launch(auto_safe=True))
    advise(player, PLAN, key="L")
    player.keys("D")
    assert (player.line, player.table.plan) == ("draw AS-F", ())
    player.answer_for_the_solver(hint_of("draw 9D-1 8S-1"))
    assert words(player.banner()) == "a) Draw, 9♦ on 10♣ b) 8♠ on 9♦"


@pytest.mark.parametrize("speed", ["normal", "off"])
def test_it_is_played_step_by_step_and_one_undo_takes_it_back(launch, speed):
    player = seated(launch(auto_turn=True, auto_safe=True, speed=speed))
    start, shown = player.position, {}
    advise(player, PLAN, key="L")
    player.choose("Play the plan")
    assert player.line == f"{PLAN} AS-F"
    while player.table.plan:
        shown[player.scene.showing] = [step.number for step in player.table.plan]
        player.frames(6)
    assert list(shown) == [apply_all(start, parse_line(PLAN)[:made]) for made in (1, 2, 3, 4)]
    assert list(shown.values()) == [[1, 2, 3], [1, 2, 3], [2, 3], [3]]
    player.assert_scene_shows_model()
    player.keys("Ctrl+Z")
    assert player.position == start


@pytest.mark.parametrize("speed", ["normal", "off"])
@pytest.mark.parametrize("press", [lambda p: p.click(STOCK), lambda p: p.keys("D")])
def test_a_press_while_it_plays_only_skips_to_the_end(launch, press, speed):
    player = seated(launch(speed=speed))
    advise(player, PLAN, key="L")
    player.keys("Shift+L")
    press(player)
    assert (player.line, player.scene.showing, player.table.plan) == (PLAN, player.position, ())
    player.assert_scene_shows_model()


def test_a_plan_that_is_not_legal_is_not_begun(player):
    assert not player.controller.play_plan(tuple(parse_line("draw 9D-1")))
    assert player.line == ""


def reviewing(player, line):
    """The fifth move, a draw of the four of hearts, is the mistake."""
    player.by_dragging("AS-F turn-7 AH-F turn-6 draw draw")
    player.keys("Ctrl+E")
    line = tuple(parse_line(line))
    mistake = Mistake(5, parse_move("draw"), line, 0.3)
    player.answer_for_the_solver(Analysis((0.6,) * 5 + (0.3,) * 2, (mistake,), is_complete=True))
    window = player.page(ReviewPage)
    player.sit_at(window.table)
    wait_until(lambda: window.is_complete)
    return window


@pytest.mark.parametrize("last", ["turn-7", "draw"])
def test_better_plays_the_line_beside_the_mistake_and_shows_no_new_card(launch, last):
    player = launch()
    window = reviewing(player, f"JS-1 {last}")
    before = player.position
    player.push(window.caption.button)
    assert (player.scene.showing, len(player.table.plan)) == (before, 2)
    player.assert_scene_shows_model()
    assert player.position == apply_all(before, parse_line("JS-1"))
    marks = player.table.marks.items
    assert all(marks[kind] for kind in (Kind.MISTAKE_TAG, Kind.HINT, Kind.PLAN_TAGS))
    assert window.caption.text().endswith("Move the jack of spades onto the queen of hearts.")
    assert window.caption.button.text() == "As played"
    player.keys("B")
    assert (player.position, player.table.plan, marks[Kind.MISTAKE_TAG]) == (before, (), [])
    player.keys("B Right")
    assert (player.position, player.table.plan) == (window.review.played.positions[6], ())
    assert not window.caption.button.isVisible()


def test_better_is_not_offered_if_its_first_move_would_show_a_card(launch):
    player = launch()
    window = reviewing(player, "draw")
    player.keys("B")
    assert (window.caption.button.isVisible(), window.review.mode.name) == (False, "BROWSING")


def test_a_try_has_plans_too(launch):
    player = launch()
    window = reviewing(player, "JS-1 turn-7")
    player.keys("B")
    player.push(window.controls.attempt)
    advise(player, "JS-1 turn-7")
    assert window.caption.button.text() == "Play it"
    player.keys("L")
    assert words(window.caption.text()) == "a) J♠ on Q♥ b) Turn a card in column 7"
    player.push(window.caption.button)
    assert player.line == "AS-F turn-7 AH-F turn-6 JS-1 turn-7"
    player.assert_scene_shows_model()
