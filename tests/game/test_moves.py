import random

import pytest

from kapall_qt.formats.gamefile import read_game, write_game
from kapall_qt.formats.notation import parse_line, parse_move
from kapall_qt.game.automatic import Automation
from kapall_qt.game.cards import DECK
from kapall_qt.game.moves import (
    DRAW,
    PILES,
    IllegalMoveError,
    ToColumn,
    ToFoundation,
    Turn,
    apply,
    apply_all,
    best_moves,
    cards_in,
    is_legal,
    legal_moves,
)
from kapall_qt.game.session import Session, Setup
from tests.support.games import ALL_RULES, card, cards, position_of, won_game

EVERY_MOVE = [
    DRAW,
    *map(Turn, range(7)),
    *map(ToFoundation, DECK),
    *(ToColumn(each, column) for each in DECK for column in range(7)),
]


def is_accepted(position, move):
    try:
        apply(position, move)
    except IllegalMoveError:
        return False
    return True


@pytest.mark.parametrize("rules", ALL_RULES)
@pytest.mark.parametrize("seed", range(3))
def test_properties_of_random_play(rules, seed):
    chance = random.Random(seed)
    session = Session(Setup(chance.randint(1, 10**19), rules))
    automation = Automation(turn=seed == 1, safe=seed > 0)
    for _ in range(120):
        before, count, legal = session.position, session.count, legal_moves(session.position)
        assert sorted(each for pile in PILES for each in cards_in(before, pile)) == sorted(DECK)
        assert {move for move in EVERY_MOVE if is_accepted(before, move)} == set(legal)
        if not legal:
            break
        steps = session.play([chance.choice(legal)], automation)
        assert session.count == count + len(steps)
        if session.can_undo and chance.random() < 0.3:
            session.undo()
            assert (session.position, session.count) == (before, count + len(steps) + 1)
            session.redo()
            assert (session.position, session.count) == (steps[-1].position, count + len(steps) + 2)
    read_back = read_game(write_game(session.as_game()).encode())
    assert read_back == session.as_game()
    assert read_back.position() == session.position


@pytest.mark.parametrize(
    ("move", "allowed"),
    [
        ("7H-2", True),  # a run
        ("6S-5", True),  # part of a run
        ("7H-5", False),
        ("7H-6", False),  # the same colour
        ("7H-4", False),  # not a king
        ("KD-4", True),
        ("KD-3", False),  # on a face-down card
        ("turn-3", True),
        ("turn-1", False),
        ("turn-4", False),
        ("6S-F", True),
        ("7H-F", False),  # covered
        ("6H-7", True),  # back from a foundation
        ("5S-F", False),
        ("QC-4", False),  # under the waste's top card
    ],
)
def test_what_a_position_allows(move, allowed):
    columns = ("9C/7H 6S", "8S", "2C/", "", "7D", "8D", "7C")
    position = position_of(*columns, waste="QC KD", foundations=(5, 6, 0, 0))
    assert is_legal(position, parse_move(move)) == allowed


def test_draw_three_takes_what_is_left_and_turns_over_in_order():
    start = position_of(stock="2C 3C 4C 5C", draw=3)
    assert apply(start, DRAW).waste == cards("2C 3C 4C")
    assert apply_all(start, [DRAW] * 2).waste == cards("2C 3C 4C 5C")
    assert apply_all(start, [DRAW] * 3) == start._replace(turnovers=1)
    assert not is_legal(position_of(stock=""), DRAW)


@pytest.mark.parametrize(("passes", "draws"), [(1, 1), (3, 5)])
def test_passes_run_out(passes, draws):
    position = apply_all(position_of(stock="2C", passes=passes), [DRAW] * draws)
    assert not is_legal(position, DRAW)


def test_a_won_game_has_no_moves():
    assert legal_moves(won_game().position()) == []


@pytest.mark.parametrize(
    ("name", "best"), [("AS", "AS-F"), ("7H", "7H-1 7H-5"), ("KS", ""), ("KD", "KD-7")]
)
def test_the_best_place(name, best):
    position = position_of("8S", "2D AS", "7H", "KS", "8C", "2C/KD")
    assert best_moves(position, card(name)) == parse_line(best)


@pytest.mark.parametrize(("home", "best"), [((5, 0, 1, 0), 1), ((1, 0, 5, 0), 0)])
def test_of_two_twins_the_one_that_goes_home_later_is_covered(home, best):
    position = position_of("8S", "8C", "7H", foundations=home)
    assert [move.column for move in best_moves(position, card("7H"))] == [best, 1 - best]
