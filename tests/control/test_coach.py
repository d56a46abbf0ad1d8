import pytest
from PySide6.QtWidgets import QApplication

from kapall_qt.control import coach
from kapall_qt.game.moves import COLUMNS, DRAW
from kapall_qt.game.notation import parse_line
from kapall_qt.solver.questions import RewindPoint
from kapall_qt.solver.verdict import Solution, Verdict
from kapall_qt.storage.instance import Launch
from kapall_qt.table.marks import Kind
from kapall_qt.ui.messages.banners import Slot
from tests.support.games import position_of
from tests.support.hints import follow_hints
from tests.support.player import wait_until
from tests.support.store import history

LOST_DEAL = 12  # in draw 1
STUCK = position_of("AS AH AC AD 2S 2H 2C 2D/5S", "3S 3H 3C 3D 4S 4H 4C 4D/5C", stock="9C", draw=1)


@pytest.fixture(autouse=True)
def unhurried(monkeypatch):
    """Verdicts must not depend on the speed of the machine."""
    monkeypatch.setattr(coach, "HINT_SECONDS", 20.0)
    monkeypatch.setattr(coach, "VERDICT_SECONDS", 20.0)


def answer_with(player, monkeypatch, answer):
    monkeypatch.setattr(player.app.coach.solver, "ask", lambda _, deliver: deliver(answer))


@pytest.mark.parametrize(("draw", "automatic"), [(1, True), (3, False), (3, True)])
def test_following_hints_wins_and_sets_no_best(launch, draw, automatic):
    player = launch(Launch(deal=2), draw=draw, auto_turn=automatic, auto_safe=automatic)
    assert follow_hints(player) is None
    player.settle()
    assert "assisted game sets no best" in player.banner(Slot.CENTRE)


def test_a_lost_position_is_called_so_plainly(player):
    player.face(STUCK)
    assert follow_hints(player) == "This game cannot be won from here."


def test_a_hint_marks_source_and_target_and_opens_no_dialog(launch):
    player = launch(language="is")
    player.face(position_of("KS/2D", "3S", stock="", foundations=(2, 13, 13, 1)))
    player.app.coach._remember(tuple(parse_line("2D-2")))
    player.keys("H")
    assert (
        player.banner() == "Færðu tígultvistinn á spaðaþristinn. Það losar spil á grúfu í dálki 1."
    )
    source, target, _arrow = player.table.marks.items[Kind.HINT]
    assert source.sceneBoundingRect().contains(player.point(COLUMNS[0]))
    assert target.sceneBoundingRect().contains(player.point(COLUMNS[1]))
    assert QApplication.activeModalWidget() is None
    player.choose("Gera það")
    assert (player.line, player.banner(), player.table.marks.items[Kind.HINT]) == ("2D-2", None, [])


def test_assistance_marks_later_attempts_at_the_deal_even_after_a_relaunch(launch):
    player = launch()
    player.keys("Ctrl+K")
    assert player.await_advice() == "This game can still be won."
    assert not launch(Launch(deal=2)).session.assisted
    assert "Assisted" in launch(Launch(deal=1)).window.status.notes.text()


def test_without_an_answer_a_hint_says_that_it_is_a_guess(player, monkeypatch):
    answer_with(player, monkeypatch, Solution(Verdict.UNKNOWN, ()))
    player.keys("H")
    assert "only a guess" in player.banner()
    assert len(player.table.marked_moves) == 1


def test_an_answer_about_an_older_position_is_dropped(player):
    player.keys("H D")
    answers = []
    player.app.coach.advised.connect(answers.append)
    assert not player.session.assisted
    player.keys("Ctrl+K")
    player.await_advice()
    assert not any(advice.moves for advice in answers if advice)


def test_show_moves_is_no_assistance_and_starts_no_solver(player):
    player.keys("M")
    assert set(parse_line("AS-F AH-F")) <= set(player.table.marked_moves)
    assert not player.session.assisted
    assert player.app.coach.solver.pid is None


def test_no_moves_left_waits_until_the_whole_stock_was_seen(player):
    player.face(STUCK)
    assert player.banner() is None
    player.keys("D")
    assert player.banner() == "No moves left."
    buttons = player.window.notices.banners.shown[Slot.ADVICE].buttons
    assert [button.text() for button in buttons[:4]] == ["Undo", "Rewind", "Restart", "New game"]
    assert not player.session.assisted


def test_nothing_is_said_unasked_about_a_lost_deal_with_moves_in_it(launch):
    player = launch(Launch(deal=LOST_DEAL))
    player.keys("D " * 30)
    assert player.banner() is None


def test_rewind_goes_back_to_the_last_winnable_position(launch):
    player = launch(passes=1)  # deal 1 is lost once its fourth card is drawn
    player.keys("D D D D D Ctrl+B")
    blame = "Took back 2 moves. From here it can be won; the marked move lost it."
    assert player.await_advice() == blame
    assert (player.line, player.session.count) == ("draw draw draw", 7)
    assert player.table.marked_moves == (DRAW,)
    assert player.session.assisted


def test_rewind_blames_no_move_without_proof(player, monkeypatch):
    player.keys("D D")
    answer_with(player, monkeypatch, RewindPoint(1, next_is_lost=False))
    player.keys("Ctrl+B")
    assert "not sure" in player.banner()
    assert (player.line, player.table.marked_moves) == ("draw", ())


@pytest.mark.parametrize("ending", ["solution", "player"])
def test_a_game_in_which_the_solution_moved_is_never_won(launch, monkeypatch, ending):
    monkeypatch.setattr(coach, "SOLUTION_LEAD_MS", 0)
    monkeypatch.setattr(coach, "SOLUTION_STEP_MS", 0 if ending == "solution" else 60_000)
    player = launch()
    player.app.coach.show_solution()
    wait_until(lambda: player.session.count > 0)
    if ending == "player":
        player.choose("Stop")
        player.keys("Ctrl+Z")
        player = launch(Launch())
        player.win()
    wait_until(lambda: player.session.is_over)
    player.settle()
    assert "not a win" in player.banner(Slot.CENTRE)
    player.keys("Ctrl+N")
    assert [game.outcome for game in history(player.controller.store)] == ["lost"]
