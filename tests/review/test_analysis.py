"""The review's analysis."""

from functools import cache
from itertools import accumulate, count

import pytest

from kapall_qt.coach.advice import Reason, Why, seen_of
from kapall_qt.coach.hints import advise, follow
from kapall_qt.coach.odds import corrected
from kapall_qt.engine.encoding import engine
from kapall_qt.formats.gamefile import load_game
from kapall_qt.formats.notation import parse_line
from kapall_qt.game.deal import lay_out, own_deal
from kapall_qt.game.moves import DRAW, Draw, Turn, apply, apply_all, is_legal
from kapall_qt.game.position import Rules
from kapall_qt.game.session import Game
from kapall_qt.review import analysis as review
from kapall_qt.review.analysis import analyse, biggest_changes, look_back
from kapall_qt.review.findings import (
    Analysis,
    Damage,
    Doubt,
    Harm,
    Hindsight,
    Mistake,
    ReviewedGame,
)
from kapall_qt.review.harm import likely_harm
from kapall_qt.solver.line_builder import places
from kapall_qt.solver.solve import solve
from kapall_qt.solver.verdict import Budget, Verdict
from tests.solver.casual import casual_game, casual_positions
from tests.solver.marks import compiled_only
from tests.support.games import DATA, STUCK, card

# Move 39 puts the queen of diamonds on the king that the queen of hearts needed.
BLUNDERED = casual_game(4, Rules(1))
BLUNDER = 39
EVENTFUL = Game(3, Rules(1), casual_game(3, Rules(1)).line[:90])


@pytest.fixture(autouse=True)
def no_hurry(monkeypatch):
    for limit in ("VERDICT_SECONDS", "LINE_SECONDS", "TRIAL_SECONDS"):
        monkeypatch.setattr(review, limit, 600)


@cache
def snapshots(game):
    return list(analyse(game))


def after(game, moves):
    return game._replace(line=game.line[:moves]).position()


def test_the_odds_come_first_and_only_the_last_snapshot_is_complete():
    *earlier, last = snapshots(BLUNDERED)
    assert last.is_complete
    assert not any(snapshot.is_complete for snapshot in earlier)
    graph = next(snapshot for snapshot in earlier if len(snapshot.odds) > len(BLUNDERED.line))
    assert (graph.mistakes, graph.luck) == ((), ())
    for moves in range(0, len(BLUNDERED.line), 20):
        assert graph.odds[moves] == advise(seen_of(after(BLUNDERED, moves), set())).odds


def test_the_move_that_lost_the_game_is_proven_and_a_win_from_before_it_is_given():
    hindsight = look_back(BLUNDERED)
    assert hindsight[:3] == (Verdict.WINNABLE, BLUNDER, BLUNDER - 1)
    assert apply_all(after(BLUNDERED, BLUNDER - 1), hindsight.line).is_won
    assert solve(after(BLUNDERED, BLUNDER), 600).verdict is Verdict.UNWINNABLE


def test_a_blunder_is_found_and_the_graph_falls_by_its_cost():
    analysis = snapshots(BLUNDERED)[-1]
    (mistake,) = analysis.mistakes
    assert (mistake.move, str(mistake.played), str(mistake.better)) == (BLUNDER, "QD-1", "QH-1")
    assert is_legal(after(BLUNDERED, BLUNDER - 1), mistake.better)
    assert mistake.cost > 0.15
    assert mistake.cost == pytest.approx(analysis.odds[BLUNDER - 1] - analysis.odds[BLUNDER])


def test_a_mistake_names_what_it_took_away():
    analysis = snapshots(BLUNDERED)[-1]
    assert analysis.mistakes[0].harm == Harm(Damage.TOOK_PLACE, card("QH"))
    assert not analysis.mistakes[0].was_early


@compiled_only
@pytest.mark.parametrize(
    ("deal", "draw", "number", "harm", "better"),
    [
        (301, 3, 24, Harm(Damage.PUT_OUT_OF_REACH, card("6D")), "draw"),
        (302, 1, 62, Harm(Damage.BURIED, card("3C")), "3C-"),
        (300, 1, 41, Harm(Damage.TOOK_HIDDEN_PLACE, card("3S")), "draw"),
        (305, 1, 53, Harm(Damage.FILLED_COLUMN), "draw"),
        (304, 1, 28, Harm(Damage.TOOK_PLACE, card("TS")), "TS-"),
    ],
)
def test_each_kind_of_harm(deal, draw, number, harm, better):
    game = casual_game(deal, Rules(draw))
    mistake = snapshots(game._replace(line=game.line[:number]))[-1].mistakes[-1]
    assert (mistake.move, mistake.harm) == (number, harm)
    assert str(mistake.better).startswith(better)


@compiled_only
def test_the_better_move_is_the_one_that_was_spoiled_and_not_one_that_could_wait():
    """The coach would first send up an ace, which the player did on the next move."""
    mistakes = snapshots(load_game(DATA / "hasty.kapall"))[-1].mistakes
    assert (mistakes[0].move, str(mistakes[0].played)) == (146, "TC-2")
    assert str(mistakes[0].better) == "TS-2"


@compiled_only
def test_a_move_that_cost_a_little_is_only_doubted():
    analysis = snapshots(casual_game(2, Rules(1)))[-1]
    assert analysis.doubts == (Doubt(48, Harm(Damage.TOOK_HIDDEN_PLACE, card("TD"))),)
    assert [each.move for each in analysis.mistakes] == [80]


@pytest.mark.parametrize("draw", [1, 3])
def test_a_harm_is_always_a_fact(draw):
    checked = set()
    for deal in range(1, 9):
        positions = casual_positions(deal, Rules(draw))
        for before, move in zip(positions, casual_game(deal, Rules(draw)).line, strict=False):
            if harm := likely_harm(seen_of(before, set()).position, move):
                checked.add(harm.damage)
                if harm.damage in (Damage.TOOK_PLACE, Damage.TOOK_HIDDEN_PLACE):
                    assert harm.card.rank == move.card.rank
                    assert not places(apply(before, move), harm.card)
                    assert (harm.damage is Damage.TOOK_PLACE) == was_seen(before, harm.card)
                elif harm.damage is Damage.PUT_OUT_OF_REACH:
                    assert harm.card in drawn_up(before) - drawn_up(apply(before, move))
    assert len(checked) >= 3


def was_seen(position, wanted):
    seen = seen_of(position, set()).position
    return wanted in seen.stock + seen.waste or any(wanted in up for _, up in seen.columns)


def drawn_up(position):
    return {
        each.waste[-1] for each in accumulate([DRAW] * 30, apply, initial=position) if each.waste
    }


@compiled_only
def test_luck_is_a_step_in_the_graph_where_cards_were_first_seen():
    analysis = snapshots(EVENTFUL)[-1]
    assert [each.move for each in analysis.luck] == [85, 90]
    for number, change in analysis.luck:
        assert isinstance(EVENTFUL.line[number - 1], Turn | Draw)
        assert change == pytest.approx(analysis.odds[number] - analysis.odds[number - 1])


@compiled_only
def test_a_step_that_games_played_out_do_not_bear_out_is_no_luck():
    analysis = snapshots(EVENTFUL)[-1]
    seens = [seen_of(after(EVENTFUL, moves), set()) for moves in range(len(EVENTFUL.line) + 1)]
    doubted = set(biggest_changes(analysis, seens)) - set(analysis.luck)
    assert [each.move for each in doubted] == [69]


@compiled_only
def test_the_card_that_ends_the_last_hope_is_always_told():
    line = parse_line(
        "draw " * 8 + "AD-F 2D-F 3D-F JH-5 turn-7 TH-4 turn-2 QD-7 JC-7 turn-4 draw draw draw KH-2"
        " QC-2 turn-5 5C-1 TS-2 turn-4 draw 4H-1 9C-7 8D-7 turn-5"
    )
    analysis = snapshots(Game(64210, Rules(3), tuple(line)))[-1]
    assert (analysis.luck[-1].move, analysis.odds[-1]) == (len(line), 0)


@pytest.mark.parametrize(
    ("hindsight", "mistaken", "moves"),
    [
        (Hindsight(), [], [1, 2, 3, 4]),
        (Hindsight(lost_at=3), [], [1, 2, 4]),
        (Hindsight(lost_at=3), [3], [1, 2]),
        (Hindsight(Verdict.UNWINNABLE), [], [2, 4]),
    ],
    ids=["open", "lost", "lost by a mistake", "unwinnable"],
)
def test_luck_gets_no_credit_in_a_lost_game_nor_blame_for_a_mistake(hindsight, mistaken, moves):
    game = ReviewedGame(Game(1, Rules(1), (DRAW,) * 4))
    odds, seens = (0.5, 0.7, 0.4, 0.6, 0.1), [seen_of(each, set()) for each in game.positions]
    mistakes = [Mistake(number, DRAW, DRAW, 0.1, Reason(Why.DRAWS)) for number in mistaken]
    game.analysis = Analysis(odds, mistakes, biggest_changes(Analysis(odds), seens))
    game.hindsight = hindsight
    assert sorted(each.move for each in game.all_luck()) == moves


def test_odds_are_never_rounded_to_a_certainty():
    assert 0 < corrected(1, Rules(3), False) < corrected(engine.CERTAIN - 1, Rules(3), False) < 1


@compiled_only
def test_a_mistake_is_judged_alike_whatever_came_of_it():
    cut_short = BLUNDERED._replace(line=BLUNDERED.line[:BLUNDER])
    assert snapshots(cut_short)[-1].mistakes == snapshots(BLUNDERED)[-1].mistakes


@compiled_only
@pytest.mark.parametrize("draw", [1, 3])
def test_following_the_hints_is_never_a_mistake_even_when_it_loses(draw):
    for game in (Game(deal, Rules(draw)) for deal in count(1)):
        line, won = follow(game.position(), set())
        analysis = snapshots(game._replace(line=tuple(line)))[-1]
        assert (analysis.mistakes, analysis.doubts) == ((), ())
        assert analysis.odds[-1] == won
        if look_back(game._replace(line=tuple(line))).lost_at:
            break


@compiled_only
def test_a_won_game_needs_no_line():
    game = load_game(DATA / "won-draw-1.kapall")
    assert look_back(game) == Hindsight(Verdict.WINNABLE, winnable_until=len(game.line))
    assert snapshots(game)[-1].odds[-1] == 1


def test_a_deal_that_cannot_be_won_is_lost_at_no_move():
    assert look_back(Game(7, Rules(3), (DRAW,))) == Hindsight(Verdict.UNWINNABLE)


def test_the_analysis_is_the_same_however_the_unseen_cards_lie():
    position = lay_out(3, Rules(3))
    order = [*position.stock, *(each for down, up in position.columns for each in down + up)]
    order[-2], order[20] = order[20], order[-2]
    game = Game(3, Rules(3), (DRAW,) * 5)
    assert snapshots(game)[-1] == snapshots(game._replace(deal=own_deal(order)))[-1]


@pytest.mark.parametrize(("moves", "is_told"), [((), False), ((DRAW,), True)])
def test_no_moves_left_is_said_only_once_the_stock_has_been_seen(monkeypatch, moves, is_told):
    monkeypatch.setattr("kapall_qt.game.session.lay_out", lambda *_: STUCK)
    monkeypatch.setattr(review, "has_odds", lambda _: False)
    assert list(analyse(Game(1, Rules(), moves)))[-1].ends_stuck == is_told


def test_limited_passes_get_verdicts_but_no_odds():
    game = Game(1, Rules(1, 1), (DRAW,) * 24)
    analysis = snapshots(game)[-1]
    assert analysis.odds == (None,) * 25
    assert look_back(game).lost_at == 4
    assert (analysis.mistakes, analysis.luck, analysis.is_complete) == ((), (), True)


def test_a_long_game_is_rated_only_where_something_changes(monkeypatch):
    rated = []
    monkeypatch.setattr(review, "odds_of", lambda seen: rated.append(seen) or 0.5)
    line = parse_line("AS-F turn-7" + " draw" * 3000)
    assert len(list(analyse(Game(1, Rules(3), tuple(line))))[-1].odds) == 3003
    assert len(rated) < 25


def test_a_cancelled_review_stops():
    delivered = []
    for snapshot in analyse(BLUNDERED, Budget(is_cancelled=lambda: bool(delivered))):
        delivered.append(snapshot)
    assert len(delivered) == 1
    assert not delivered[0].is_complete
