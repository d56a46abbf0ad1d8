"""The review of a won game says where its moves went."""

import pytest

from kapall_qt.formats.notation import parse_line
from kapall_qt.game.moves import DRAW, apply_all
from kapall_qt.game.position import Rules
from kapall_qt.game.session import Game
from kapall_qt.review.findings import Analysis, Mistake
from kapall_qt.review.wasted import MoveCount, find_detours
from kapall_qt.solver.verdict import DealFacts, Verdict
from kapall_qt.storage.instance import Launch
from kapall_qt.ui.review.page import ReviewPage
from kapall_qt.worker.protocol import Analyse, CountMoves
from tests.support.games import won_game
from tests.support.player import wait_until

LINE = won_game().line
AT = LINE.index(*parse_line("6H-F"))  # The last card of the waste is drawn past once more.
ROUNDABOUT = Game(1, Rules(), (*LINE[:AT], *[DRAW] * 4, *LINE[AT:]))
(DETOUR,) = find_detours(ROUNDABOUT)


def answer(player, kind, answer):
    (job,) = (job for job in player.parts.work.jobs if isinstance(job.question, kind))
    player.parts.work.cancel(job)
    job.on_answer(answer)


def found(player, count, **findings):
    page = player.page(ReviewPage)
    player.sit_at(page.table)
    player.parts.records.add_facts(1, Rules(), DealFacts(Verdict.WINNABLE, 122))
    player.parts.facts.learned.emit()
    odds = (0.9,) * (page.review.played.length + 1)
    answer(player, Analyse, Analysis(odds, is_complete=True, **findings))
    answer(player, CountMoves, count)
    wait_until(lambda: page.is_complete)
    return page


@pytest.fixture
def player(launch, no_solver):
    return launch(Launch(ROUNDABOUT))


def test_the_count_stands_beside_the_coachs_and_par(player):
    counts = found(player, MoveCount(150, (DETOUR,))).heading.counts
    assert counts.isVisible()
    assert counts.bars.text() == (
        f"This game: {len(LINE) + 4} moves. The coach: 150 moves. Par: 122 moves."
    )
    assert counts.account.text() == "Detours cost 4 moves."


def test_it_opens_at_the_worst_detour_and_plays_the_shorter_way(player):
    page, before = found(player, MoveCount(150, (DETOUR,))), ROUNDABOUT.positions()[AT]
    assert (page.moments.numbers, player.position) == ([AT + 1], before)
    assert (str(player.table.hinted_move), player.table.mistaken_move) == ("6H-F", DRAW)
    assert page.caption.text().endswith(
        f"A detour: it cost 4 moves. "
        f"The six of hearts could have been played, but waited until move {AT + 5}."
    )
    player.push(page.caption.button)
    assert page.caption.text() == (
        f"This way reaches the position after move {AT + 5} in 1 move instead of 5."
    )
    assert player.position == apply_all(before, DETOUR.line)
    player.assert_scene_shows_model()
    player.keys("B")
    assert (player.position, page.caption.button.text()) == (before, "Shorter way")
    player.keys("Home PgDown")
    assert page.review.number == AT + 1
    assert not player.parts.assistance.is_marked(1)


def test_a_mistake_that_is_also_a_detour_shows_both_lines_in_turn(player):
    mistake = Mistake(AT + 1, DRAW, tuple(parse_line("6H-F 7H-F")), 0.2)
    page, labels = found(player, MoveCount(150, (DETOUR,)), mistakes=(mistake,)), []
    assert "detour" not in page.caption.text()
    for _ in range(4):
        labels.append((page.caption.button.text(), len(player.session.steps())))
        player.keys("B")
    assert labels == [("Show me", 0), ("Shorter way", 2), ("As played", 1), ("Better", 0)]


@pytest.mark.usefixtures("no_solver")
def test_undos_are_counted_and_placed(launch):
    player = launch()
    player.keys("D D Ctrl+Z Ctrl+Z")
    player.win()
    player.keys("Ctrl+E")
    page = found(player, MoveCount(None, ()))
    assert page.heading.counts.bars.text().startswith(f"This game: {len(LINE) + 4} moves. Par")
    assert page.heading.counts.account.text() == (
        "The coach does not win this deal. Kapall finds no detour. Undoing cost 4 moves."
    )
    player.keys("PgDown")
    assert page.caption.text().endswith("Just before this, undoing cost 4 moves.")


def test_the_worker_counts_a_won_game_and_no_other(launch):
    player = launch(Launch(ROUNDABOUT))
    page = player.page(ReviewPage)
    wait_until(lambda: page.review.played.detours == (DETOUR,))
    player.keys("Esc D Ctrl+E")
    assert not player.page(ReviewPage).heading.counts.isVisible()
    assert CountMoves not in {type(job.question) for job in player.parts.work.jobs}
