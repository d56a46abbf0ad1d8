"""Every detour is checked again by the rules alone."""

import random
from functools import cache

import pytest

from kapall_qt.coach.plans import follow
from kapall_qt.formats.notation import parse_line
from kapall_qt.game.automatic import Automation
from kapall_qt.game.board import Board, cards_placed
from kapall_qt.game.deal import lay_out
from kapall_qt.game.moves import DRAW, ToColumn, ToFoundation, apply, apply_all, legal_moves
from kapall_qt.game.position import Rules
from kapall_qt.game.seen import seen_of
from kapall_qt.game.session import Game, Session, Setup
from kapall_qt.review.wasted import (
    MOST_DETOURS,
    DetourCause,
    count_moves,
    detour_of,
    find_detours,
    undo_costs,
    wasted_by,
)
from tests.support.careless import careless_game
from tests.support.games import ALL_RULES, card, position_of, won_game

CASES = [(deal, rules) for rules in ALL_RULES for deal in range(1, 5)]


def dawdling_game(deal, rules):
    """The player draws half the time, and otherwise makes any move."""
    chance, position, line = random.Random(deal), lay_out(deal, rules), []
    while len(line) < 160 and (moves := legal_moves(position)):
        line.append(DRAW if DRAW in moves and chance.random() < 0.5 else chance.choice(moves))
        position = apply(position, line[-1])
    return Game(deal, rules, tuple(line))


@cache
def found_in_games():
    games = [dawdling_game(*case) for case in CASES]
    games += [careless_game(deal, draw) for deal in range(1, 5) for draw in (1, 3)]
    games += [won_game(1), won_game(3)]
    for rules in (Rules(1), Rules(3)):
        games.append(Game(3, rules, tuple(follow(lay_out(3, rules), set())[0])))
    return [(game, find_detours(game)) for game in games]


def each_detour():
    return [(game, detour) for game, detours in found_in_games() for detour in detours]


def cards_of(line):
    return [move.card for move in line if isinstance(move, ToColumn | ToFoundation)]


def detours_in(position, line):
    return find_detours(Game(Board(position), position.rules, tuple(parse_line(line))))


def test_a_shorter_line_reaches_the_games_position_with_no_more_passes_and_as_much_seen():
    assert len(each_detour()) > 50
    for game, detour in each_detour():
        before, played = game.line[: detour.move - 1], game.line[: detour.last_move]
        assert (before + detour.played, detour.better != detour.played[0]) == (played, True)
        ours, theirs = game._replace(line=before + detour.line), game._replace(line=played)
        assert ours.position()[:-1] == theirs.position()[:-1]
        assert ours.position().turnovers <= theirs.position().turnovers
        assert ours.seens()[-1].unseen == theirs.seens()[-1].unseen
        assert len(theirs.line) - len(ours.line) == detour.saving > 0


def test_the_savings_of_a_game_add_up():
    for game, detours in found_in_games():
        line, free_until = list(game.line), len(game.line)
        for detour in reversed(detours):
            assert detour.last_move <= free_until
            free_until = detour.move - 1
            line[free_until : detour.last_move] = detour.line
        assert game._replace(line=tuple(line)).position()[:-1] == game.position()[:-1]
        assert len(game.line) - len(line) == sum(detour.saving for detour in detours)
        assert len(detours) <= MOST_DETOURS


def test_a_shorter_line_moves_seen_cards_and_then_only_those_of_the_game_in_its_order():
    for game, detour in each_detour():
        seen = cards_placed(game.seens()[detour.move - 1].position)
        count = len(detour.seen_part)
        assert detour.line[:count] == detour.seen_part != ()
        assert set(cards_of(detour.seen_part)) <= set(seen)
        played = iter(cards_of(detour.played))
        assert all(each in played for each in cards_of(detour.line[count:]))


def test_each_cause_holds():
    causes = set()
    for game, detour in each_detour():
        causes.add(detour.cause)
        positions, numbers = game.positions(), detour.card and detour.moves_of(detour.card)
        if detour.cause is DetourCause.PASSED_CARD:
            between = range(detour.move - 1, numbers[0])
            assert positions[detour.move - 1].waste[-1] == detour.card == detour.better.card
            assert any(positions[at].waste[-1:] != (detour.card,) for at in between)
            assert positions[numbers[0] - 1].waste[-1] == detour.card
        elif detour.cause is DetourCause.MOVED_AGAIN:
            assert numbers[0] == detour.move
            assert len(numbers) > cards_of(detour.line).count(detour.card)
        elif detour.cause is DetourCause.IDLE_DRAWS:
            assert detour.played.count(DRAW) - detour.line.count(DRAW) == detour.saving
    assert causes >= {DetourCause.PASSED_CARD, DetourCause.MOVED_AGAIN, DetourCause.IDLE_DRAWS}


def test_a_card_that_is_fetched_a_round_later_costs_the_round():
    position = position_of("TC", waste="9D", stock="2S 3S 4S 5S")
    (detour,) = detours_in(position, "draw " * 6 + "9D-1")
    assert (detour.move, str(detour.better), detour.saving) == (1, "9D-1", 6)
    assert (detour.cause, detour.card) == (DetourCause.PASSED_CARD, card("9D"))


def test_a_round_for_nothing_is_a_detour_but_a_first_look_through_the_stock_is_none():
    look, play = [DRAW] * 25, won_game().line[:1]
    assert find_detours(Game(1, Rules(), (*look, *play))) == ()
    (detour,) = find_detours(Game(1, Rules(), (*look, *look, *play)))
    assert (detour.saving, detour.cause) == (25, DetourCause.IDLE_DRAWS)


def test_a_card_that_goes_there_and_back_costs_two_moves():
    (detour,) = detours_in(position_of("TC 9D", "TS", "AH"), "9D-2 9D-1 AH-F")
    assert (detour.move, str(detour.better), detour.saving) == (1, "AH-F", 2)
    assert (detour.cause, detour.moves_of(detour.card)) == (DetourCause.MOVED_AGAIN, [1, 2])


@pytest.mark.parametrize("draw", [1, 3])
def test_drawing_past_the_card_that_the_coach_needs_wastes_a_round(draw):
    position = position_of("KS/8C", "TC", waste="2S 3S 9D", stock="4S 5S 6S", draw=draw)
    seen = seen_of(position, set(position.stock))
    line = [DRAW] * (6 // draw + 1) + list(parse_line("9D-2 8C-2"))
    detour = detour_of(seen, line)
    assert (str(detour.better), detour.saving) == ("9D-2", 6 // draw + 1)
    assert apply_all(position, detour.line)[:-1] == apply_all(position, detour.played)[:-1]


def test_one_move_wastes_what_the_coachs_plan_after_it_goes_round_for():
    seens = (seen for seen in won_game(1).seens() if seen.knows_stock and seen.position.waste)
    found = [(seen, detour) for seen in seens if (detour := wasted_by(seen, DRAW))]
    assert found
    for seen, detour in found:
        assert detour.played[0] == DRAW != detour.better
        assert (
            apply_all(seen.position, detour.line)[:-1]
            == (apply_all(seen.position, detour.played)[:-1])
        )


def test_the_coachs_count_is_that_of_its_own_win_and_only_a_won_game_has_detours():
    for game, detours in found_in_games()[-3:]:
        line, is_won = follow(lay_out(game.deal, game.rules), set())
        coach_moves, counted = count_moves(game)
        assert coach_moves == (len(line) if is_won else None)
        assert [each[:-1] for each in counted] == [d[:-1] for d in detours * game.position().is_won]
    unwinnable = dawdling_game(7, Rules(3))
    assert find_detours(unwinnable)
    assert count_moves(unwinnable) == (None, ())


@pytest.mark.parametrize("seed", range(10))
def test_the_costs_of_undoing_are_all_that_the_count_has_beyond_the_line(seed):
    chance, session = random.Random(seed), Session(Setup(1, opening=(DRAW,) * (seed % 3)))
    for _ in range(60):
        event = chance.random()
        if event < 0.3 and session.can_undo:
            session.undo()
        elif event < 0.5 and session.can_redo:
            session.redo()
        else:
            session.play([chance.choice(legal_moves(session.position))], Automation(True, True))
    costs, length = undo_costs(session), len(session.steps())
    assert sum(costs.values()) == session.count - length
    assert all(0 < number <= length + 1 and cost >= 2 for number, cost in costs.items())


def test_undos_in_a_row_are_charged_to_the_move_that_came_next():
    session = Session(Setup(1))
    for act in ["play", "play", "play", "undo", "undo", "play", "play", "undo", "redo"]:
        session.play([DRAW], Automation()) if act == "play" else getattr(session, act)()
    assert undo_costs(session) == {2: 4, 3: 2}


def test_a_detour_says_whether_the_coach_would_have_begun_it():
    line = won_game().line
    at = line.index(*parse_line("6H-F"))
    (detour,) = count_moves(Game(1, Rules(), (*line[:at], DRAW, DRAW, *line[at:]))).detours
    assert not detour.was_coachs
    lines = ((deal, follow(lay_out(deal, Rules(3)), set())[0]) for deal in range(1, 40))
    counts = (count_moves(Game(deal, Rules(3), tuple(line))) for deal, line in lines)
    assert next(each for count in counts for each in count.detours).was_coachs
