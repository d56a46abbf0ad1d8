"""The review's analysis."""

from functools import cache
from itertools import count
from typing import NamedTuple

import pytest

from kapall_qt.coach.hints import advise
from kapall_qt.coach.plans import Plan, follow
from kapall_qt.formats.gamefile import load_game
from kapall_qt.formats.notation import parse_line
from kapall_qt.game.deal import lay_out, own_deal
from kapall_qt.game.moves import DRAW, Draw, Turn, apply_all
from kapall_qt.game.position import Rules
from kapall_qt.game.seen import seen_of
from kapall_qt.game.session import DealKind, Game
from kapall_qt.review import analysis as review
from kapall_qt.review.analysis import analyse, biggest_changes, look_back, with_costs
from kapall_qt.review.findings import Hindsight, KeyMoment, Mistake, ReviewedGame
from kapall_qt.review.harm import GamblesOn, TakesPlace, WrongKing
from kapall_qt.solver.solve import solve
from kapall_qt.solver.verdict import Budget, Verdict
from tests.coach.situations import case, hint_in
from tests.coach.table_checks import check_reason
from tests.solver.casual import casual_game
from tests.solver.marks import compiled_only
from tests.support.games import ALL_RULES, DATA, STUCK, card, cards

# Move 39 puts the queen of diamonds on the king that the queen of hearts needed.
BLUNDERED = casual_game(4, Rules(1))
BLUNDER = 39
EVENTFUL = Game(3, Rules(1), casual_game(3, Rules(1)).line[:90])


@cache
def snapshots(game):
    return list(analyse(game))


def mistake_at(analysis, number):
    return next(each for each in analysis.mistakes if each.move == number)


def after(game, moves):
    return game._replace(line=game.line[:moves]).position()


def test_the_odds_come_first_and_only_the_last_snapshot_is_complete():
    *earlier, last = snapshots(BLUNDERED)
    assert last.is_complete
    assert not any(snapshot.is_complete for snapshot in earlier)
    graph = next(snapshot for snapshot in earlier if len(snapshot.odds) > len(BLUNDERED.line))
    assert (graph.mistakes, graph.luck) == ((), ())
    for moves in range(0, len(BLUNDERED.line), 20):
        assert graph.odds[moves] == hint_in(after(BLUNDERED, moves)).odds


def test_the_move_that_lost_the_game_is_proven_and_a_win_from_before_it_is_given():
    hindsight = look_back(BLUNDERED)
    assert hindsight[:3] == (Verdict.WINNABLE, BLUNDER, BLUNDER - 1)
    assert apply_all(after(BLUNDERED, BLUNDER - 1), hindsight.line).is_won
    assert solve(after(BLUNDERED, BLUNDER), 600).verdict is Verdict.UNWINNABLE


def test_a_blunder_is_found_and_the_graph_falls_by_its_cost():
    analysis = snapshots(BLUNDERED)[-1]
    mistake = mistake_at(analysis, BLUNDER)
    assert mistake.is_clear
    assert (mistake.move, str(mistake.played), str(mistake.better)) == (BLUNDER, "QD-1", "QH-1")
    assert mistake.harm == TakesPlace(card("QH"))
    assert mistake.line == hint_in(after(BLUNDERED, BLUNDER - 1)).plan
    assert mistake.cost > 0.15
    assert mistake.cost == pytest.approx(analysis.odds[BLUNDER - 1] - analysis.odds[BLUNDER])


@compiled_only
def test_the_kind_of_deal_changes_the_odds_and_not_the_cost():
    *_, analysis = analyse(BLUNDERED, DealKind.HARD)
    odds, mistake = analysis.odds, mistake_at(analysis, BLUNDER)
    assert analysis.mistakes == snapshots(BLUNDERED)[-1].mistakes
    assert odds[0] == advise(seen_of(after(BLUNDERED, 0), set()), DealKind.HARD).odds
    assert odds[0] < snapshots(BLUNDERED)[-1].odds[0]
    assert mistake.cost == pytest.approx(odds[BLUNDER - 1] - odds[BLUNDER])


@compiled_only
def test_the_better_move_is_the_one_that_was_spoiled_and_not_one_that_could_wait():
    """The coach would first send up an ace, which the player did on the next move."""
    mistake = mistake_at(snapshots(load_game(DATA / "hasty.kapall"))[-1], 146)
    assert (mistake.move, str(mistake.played), str(mistake.better)) == (146, "TC-2", "TS-2")


@compiled_only
def test_a_move_that_cost_a_little_is_only_doubted():
    analysis = snapshots(casual_game(2, Rules(1)))[-1]
    doubtful = [each for each in analysis.mistakes if not each.is_clear]
    assert GamblesOn(cards("TD")) in [each.harm for each in doubtful]
    assert 80 in [each.move for each in analysis.mistakes if each.is_clear]


@compiled_only
def test_luck_is_a_step_in_the_graph_where_cards_were_first_seen():
    analysis = snapshots(EVENTFUL)[-1]
    assert [each.move for each in analysis.luck] == [49, 58, 85, 90]
    for number, change in analysis.luck:
        assert isinstance(EVENTFUL.line[number - 1], Turn | Draw)
        assert change == pytest.approx(analysis.odds[number] - analysis.odds[number - 1])


@compiled_only
def test_a_step_that_games_played_out_do_not_bear_out_is_no_luck():
    game = Game(7, Rules(1), casual_game(7, Rules(1)).line[:60])
    analysis, seens = snapshots(game)[-1], [seen_of(each, set()) for each in game.positions()]
    doubted = set(biggest_changes(analysis, seens)) - set(analysis.luck)
    assert [each.move for each in doubted] == [39]


@compiled_only
def test_the_card_that_ends_the_last_hope_is_always_told():
    line = parse_line(
        "draw " * 8 + "AD-F 2D-F 3D-F JH-5 turn-7 TH-4 turn-2 QD-7 JC-7 turn-4 draw draw draw KH-2"
        " QC-2 turn-5 5C-1 TS-2 turn-4 draw 4H-1 9C-7 8D-7 turn-5"
    )
    analysis = snapshots(Game(64210, Rules(3), tuple(line)))[-1]
    assert (analysis.luck[-1].move, analysis.odds[-1]) == (len(line), 0)


@compiled_only
def test_a_mistake_is_judged_alike_whatever_came_of_it():
    cut_short = BLUNDERED._replace(line=BLUNDERED.line[:BLUNDER])
    short, whole = (mistake_at(snapshots(each)[-1], BLUNDER) for each in (cut_short, BLUNDERED))
    assert short == whole


@compiled_only
@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_following_the_hints_is_no_mistake_and_the_odds_move_only_at_new_cards(rules):
    game = Game(2, rules, tuple(follow(lay_out(2, rules), set())[0]))
    analysis = snapshots(game)[-1]
    assert analysis.mistakes == ()
    assert analysis.odds[-1] == game.position().is_won
    unseen = [seen_of(position, set()).unseen for position in game.positions()]
    assert len(set(zip(unseen, analysis.odds, strict=True))) == len(set(unseen))


@compiled_only
def test_the_hidden_cards_account_says_when_the_losing_move_was_the_coachs():
    starts = (Game(deal, Rules(3)) for deal in count(1))
    games = (game._replace(line=tuple(follow(game.position(), set())[0])) for game in starts)
    assert next(each for each in map(look_back, games) if each.lost_at).was_coachs
    assert not look_back(BLUNDERED).was_coachs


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
    monkeypatch.setattr(review, "best_plan", lambda seen: Plan((), seen, False))
    assert list(analyse(Game(1, Rules(), moves)))[-1].ends_stuck == is_told


def test_a_long_game_is_rated_only_where_something_changes(monkeypatch):
    rated = []
    monkeypatch.setattr(
        review, "best_plan", lambda seen: rated.append(seen) or Plan((), seen, False)
    )
    line = parse_line("AS-F turn-7" + " draw" * 3000)
    assert len(list(analyse(Game(1, Rules(3), tuple(line))))[-1].odds) == 3003
    assert len(rated) < 25


def test_a_cancelled_review_stops():
    delivered = []
    for snapshot in analyse(BLUNDERED, budget=Budget(is_cancelled=lambda: bool(delivered))):
        delivered.append(snapshot)
    assert len(delivered) == 1
    assert not delivered[0].is_complete


class Unseen(NamedTuple):
    unseen: int


@pytest.mark.parametrize(
    ("odds", "costs", "graph"),
    [
        ((0.5, 0.6, 0.4, 0.4, 0.5), {2: 0.1}, (0.5, 0.6, 0.5, 0.5, 0.5)),
        ((0.5, 0.6, 0.5, 0.5, 0.7), {}, (0.5, 0.6, 0.6, 0.6, 0.7)),
        ((0.5, 0.6, 0.4, 0.7, 0.7), {2: 0.3}, (0.5, 0.6, 0.3, 0.7, 0.7)),
        ((0.5, 0.6, 0.4, 0, 0), {2: 0.3, 3: 0.4}, (0.5, 0.7, 0.4, 0, 0)),
        ((0.5, 0.2, 0.1, 0.1, 0.1), {2: 0.3}, (0.5, 0.301, 0.001, 0.001, 0.1)),
        ((0.5, 0.6, 0.6, 0.6, 0.7), {5: 0.62}, (0.5, 0.6, 0.6, 0.6, 0.62)),
    ],
    ids=["a cost", "no cost", "a rise", "to nothing", "no room", "giving up"],
)
def test_between_new_cards_the_graph_falls_by_the_costs_alone(odds, costs, graph):
    mistakes = [Mistake(number, DRAW, (), cost) for number, cost in costs.items()]
    assert with_costs(odds, mistakes, list(map(Unseen, (9, 8, 8, 8, 7)))) == graph


@compiled_only
def test_a_stored_judgement_is_not_made_again(monkeypatch):
    found = snapshots(BLUNDERED)[-1]
    monkeypatch.delattr(review, "judge")
    assert list(analyse(BLUNDERED, judged_by=found.judgement))[-1] == found


# Games that once drew a false or useless review


def reviewed(name, moves=None):
    game = ReviewedGame(case(name, moves))
    game.analysis, game.hindsight = snapshots(game.game)[-1], look_back(game.game)
    return game


@compiled_only
def test_what_is_said_of_an_ace_that_the_player_did_without_is_true():
    game = reviewed("needless-ace", 21)
    assert game.mistake(21).harm == TakesPlace(card("8H"))
    for mistake in game.analysis.mistakes:
        for reason in mistake.reasons:
            check_reason(reason, game.positions[mistake.move - 1], mistake.line)


@compiled_only
def test_a_move_is_not_marked_for_what_the_hidden_cards_made_of_it():
    game = reviewed("coach-move-crossed", 42)
    assert game.hindsight.lost_at == 41
    assert (41 in game.key_moments(), game.shown_after(41)) == (False, 41)


@compiled_only
def test_the_key_moments_tell_one_story():
    game = reviewed("two-stories")
    assert game.hindsight.lost_at == 7
    assert 48 in game.key_moments()
    assert game.key_moments().get(7) is not KeyMoment.MISTAKE


@compiled_only
def test_a_wrong_king_is_told_by_the_cards_that_it_gambled_on():
    mistake = reviewed("wrong-king", 38).mistake(38)
    assert mistake.harm == WrongKing(card("QH"), cards("KS KC"))


@compiled_only
def test_vegas_has_odds_and_judged_moves_and_luck():
    analysis = reviewed("vegas").analysis
    assert 0 < analysis.odds[0] < 1
    assert analysis.luck
    assert 3 in [each.move for each in analysis.mistakes]


@compiled_only
@pytest.mark.parametrize(
    ("rules", "deal", "number"),
    [(Rules(1, 3), 524, 14), (Rules(3, 3), 522, 49), (Rules(1, 1), 90, 60), (Rules(3, 1), 206, 55)],
    ids=str,
)
def test_limited_passes_have_mistakes(rules, deal, number):
    game = Game(deal, rules, casual_game(deal, rules).line[:number])
    assert mistake_at(snapshots(game)[-1], number).played == game.line[-1]
