"""A hint names a whole step, stays while it is followed, and knows when to stop."""

import pytest

from kapall_qt.coach.departures import RatesLower
from kapall_qt.formats.notation import parse_line
from kapall_qt.game.board import Board
from kapall_qt.game.moves import STOCK
from kapall_qt.game.position import Rules
from kapall_qt.game.scoring import Scoring
from kapall_qt.game.session import Session, Setup
from kapall_qt.table.marks import Kind
from tests.coach.situations import case
from tests.solver.positions import written
from tests.support.games import card
from tests.support.kitchen import RealCards
from tests.support.plans import advise, hint_of
from tests.ui.test_plan import PLAN, seated

made_up = pytest.mark.usefixtures("no_solver")


def hinted(player):
    return [action.is_hinted for action in player.session.journal]


def at_case(launch, name, scoring=Scoring.NONE):
    player, game = launch(), case(name)
    player.controller.lay(Session(Setup(game.deal, game.rules, scoring, game.line)))
    player.settle()
    return player


@made_up
def test_it_counts_down_and_goes_on_to_the_turn_and_all_its_moves_are_hinted(launch):
    player = seated(launch())
    advise(player, PLAN)
    assert player.banner().startswith("Draw twice for 9♦. Move it onto 10♣.")
    player.click(STOCK)
    assert player.banner().startswith(
        "Draw once for 9♦. Move it onto 10♣. That makes a place for 8♠."
    )
    player.keys("D")
    assert player.banner().startswith("Move 9♦ onto 10♣.")
    player.by_dragging("9D-1 8S-1")
    assert player.banner().startswith("Turn the top card of column 2.")
    player.by_dragging("turn-2 draw")
    assert (player.banner(), hinted(player)) == (None, [True] * 5 + [False])


@made_up
def test_the_draws_are_counted_on_the_stock_and_the_card_is_tagged_where_it_lands(launch):
    player = seated(launch())
    advise(player, PLAN)
    player.frames(5)
    tags = [item.sceneBoundingRect().center() for item in player.table.marks.items[Kind.PLAN_TAGS]]
    first, second = (player.scene.layout.hit(player.position, *tag.toTuple()) for tag in tags)
    assert (first.pile, second.card) == (STOCK, card("TC"))


@made_up
@pytest.mark.parametrize("press", [lambda p: p.choose("Draw and play"), lambda p: p.keys("N")])
def test_one_press_makes_the_step_and_one_undo_takes_it_back(launch, press):
    player = seated(launch())
    advise(player, PLAN)
    press(player)
    assert (player.line, hinted(player)) == ("draw draw 9D-1", [True])
    assert player.banner().startswith("Move 8♠ onto 9♦.")
    player.assert_scene_shows_model()
    player.keys("Ctrl+Z N")
    assert (player.line, player.banner()) == ("", None)


@made_up
@pytest.mark.parametrize("keys", ["4 F", "Esc", "Esc D"])
def test_it_goes_when_the_player_leaves_it(launch, keys):
    player = seated(launch())
    advise(player, PLAN)
    player.keys(keys)
    assert (player.banner(), player.table.hinted_move) == (None, None)


@made_up
def test_it_stays_through_a_look_at_the_stock_however_fast_the_player_draws(player):
    advise(player, "draw")
    player.keys("D D")
    assert player.banner().startswith("Draw from the stock.")
    player.answer_for_the_solver(hint_of("AS-F turn-7"))
    assert (player.banner()[:7], hinted(player)) == ("Move A♠", [True, True])


@made_up
def test_a_hint_that_is_closed_while_it_is_renewed_does_not_return(player):
    advise(player, "draw")
    player.keys("D Esc")
    assert (player.banner(), player.parts.work.jobs) == (None, [])


@made_up
@pytest.mark.parametrize("is_shown", [False, True])
def test_the_plan_is_played_without_being_listed(launch, is_shown):
    player = seated(launch())
    if is_shown:
        advise(player, PLAN)
        player.keys("Shift+L")
    else:
        advise(player, PLAN, key="Shift+L")
    assert (player.line, hinted(player), player.banner()) == (PLAN, [True], None)


@made_up
def test_a_departure_later_in_the_plan_is_weighed_by_the_coach(launch):
    player = seated(launch())
    advise(player, "draw draw 9D-1 draw draw")
    player.keys("N")
    weighed = hint_of("draw draw")._replace(reasons=(RatesLower(card("KH"), 0.01),))
    player.answer_for_the_solver(weighed)
    assert "The coach rates moving K♥ first a little lower." in player.banner()
    player.keys("D")
    assert "The coach rates moving K♥ first a little lower." in player.banner()


@made_up
def test_it_returns_once_an_unknown_card_has_been_named(launch):
    player, game = launch(), RealCards(1, Rules()).as_typed()
    player.controller.lay(Session(Setup(game.deal)))
    advise(player, "draw")
    player.keys("N")
    assert player.banner() is None
    player.keys("4 H")
    player.answer_for_the_solver(hint_of("AS-F turn-7"))
    assert (player.line, player.banner()[:7]) == ("draw", "Move A♠")


@pytest.mark.parametrize("keys", ["H", "L", "Shift+L"])
def test_a_lost_game_gets_no_errand(launch, keys):
    player = at_case(launch, "busywork")
    before = player.position
    player.keys(keys)
    assert player.await_advice().startswith("This game is lost: no face-down card can be freed.")
    assert (player.buttons(), player.position) == (["New game", "Try again", "Review"], before)


def test_the_errand_is_given_where_it_earns_points_and_says_so(launch):
    player = at_case(launch, "busywork", Scoring.STANDARD)
    player.keys("H")
    assert player.await_advice().endswith(
        "The game is lost, but cards that go up still earn points."
    )
    before = player.session.score
    player.keys("Shift+L")
    assert player.session.score > before


@pytest.mark.parametrize(
    ("scoring", "paying"), [(Scoring.NONE, 0), (Scoring.STANDARD, 1), (Scoring.VEGAS, 4)]
)
def test_an_errand_ends_where_turning_the_waste_would_cost_more_than_it_earns(scoring, paying):
    position = written("AS", waste="AH 9C")
    errand = tuple(parse_line("AS-F draw draw AH-F draw"))
    session = Session(Setup(Board(position), scoring=scoring))
    assert session.while_it_pays(errand) == errand[:paying]
