from itertools import islice

import pytest

from kapall_qt.formats.notation import format_line, parse_line
from kapall_qt.game.automatic import (
    Automation,
    automatic_steps,
    can_finish,
    finishing_line,
    is_safe,
)
from kapall_qt.game.finish import short_finish
from kapall_qt.game.moves import IllegalMoveError, apply_all
from kapall_qt.game.session import Session, Setup
from tests.game.endings import finishable_positions
from tests.support.games import ALL_RULES, card, position_of, winning_moves

BOTH = Automation(turn=True, safe=True)


def played(line, automation=BOTH):
    session = Session(Setup(1))
    for move in parse_line(line):
        session.play([move], automation)
    return session


@pytest.mark.parametrize(
    ("foundations", "safe"),
    [((4, 3, 2, 3), True), ((4, 2, 2, 3), False), ((4, 3, 2, 2), False), ((4, 3, 1, 3), False)],
)
def test_when_a_five_is_safe(foundations, safe):
    assert is_safe(position_of(foundations=foundations), card("5S")) == safe


@pytest.mark.parametrize(("draw", "steps"), [(1, "AS-F"), (3, "")])
def test_safe_cards_leave_the_waste_in_draw_one_alone(draw, steps):
    position = position_of("9C/5D", waste="AS", draw=draw)
    assert format_line(automatic_steps(position, BOTH, frozenset())) == steps


def test_automatic_steps_count_as_by_hand_and_one_undo_takes_them_back():
    session = played("AS-F")
    assert format_line(session.as_game().line) == "AS-F turn-7 AH-F turn-6"
    assert session.count == 4
    session.undo()
    assert (session.position, session.count) == (session.start, 5)
    session.redo()
    assert (len(session.steps()), session.count) == (4, 6)


def test_a_card_brought_down_stays_until_the_player_sends_it_up():
    session = Session(Setup(1))
    session.start = position_of("9C/3H", foundations=(2, 0, 0, 0))
    for move in parse_line("2S-1 draw"):
        session.play([move], BOTH)
    assert session.position.columns[0].up[-1] == card("2S")
    session.play(parse_line("2S-F"), BOTH)
    assert not session.brought_down


def test_a_refused_move_counts_nothing_and_keeps_the_redo():
    session = played("draw", Automation())
    session.undo()
    with pytest.raises(IllegalMoveError):
        session.play(parse_line("QH-F"), Automation())
    assert (session.count, session.can_redo) == (2, True)


@pytest.mark.parametrize("draw", [1, 3])
def test_the_automatic_finish_completes_and_the_win_is_final(draw):
    session = Session(Setup(1, position_of(draw=draw).rules))
    for move in winning_moves(draw):
        session.play([move], Automation())
    assert session.counts_as_win
    assert session.count == len(session.steps())
    assert not session.can_undo


@pytest.mark.parametrize(
    ("stock", "draw", "passes", "line"),
    [
        ("KS QS", 1, None, "draw draw QS-F KS-F"),
        ("JS QS KS", 3, None, None),  # the king lies on both for ever
        ("QS KS JS", 1, None, "draw draw draw JS-F draw draw QS-F draw KS-F"),
        ("QS KS JS", 1, 1, None),
    ],
)
def test_finish_is_offered_exactly_when_it_wins(stock, draw, passes, line):
    spades = 13 - len(stock.split())
    position = position_of(stock=stock, foundations=(spades, 13, 13, 13), draw=draw, passes=passes)
    finish = finishing_line(position)
    assert (finish and format_line(finish)) == line
    assert can_finish(position) == (short_finish(position) is not None) == (line is not None)


def test_no_finish_while_a_card_is_face_down():
    position = position_of("KS/", stock="QS", foundations=(11, 13, 13, 13))
    assert not can_finish(position)
    assert short_finish(position) is None


def test_finish_parks_a_card_to_spare_a_pass():
    position = position_of(stock="QS KS JS", foundations=(10, 13, 13, 13))
    assert format_line(short_finish(position)) == "draw draw KS-1 draw JS-F QS-F KS-F"


def test_finish_saves_a_dozen_moves_on_deal_four():
    opening = parse_line(
        """AS-F turn-2 2S-F turn-7 4H-3 turn-7 7S-1 turn-5 QS-2 turn-7 draw draw draw draw 3C-3 draw
        draw draw draw draw draw draw JH-2 TS-2 turn-5 draw draw JC-6 TD-6 8H-4 draw draw KC-1 QH-1
        turn-6 4D-7 turn-6 6D-4 turn-6 AH-F turn-6 3S-F turn-6 5C-4 turn-7 8C-5 turn-7 9S-1 turn-4
        9D-2 turn-5 draw 2D-3 draw draw draw draw JD-6 draw draw 7D-2 6C-2 turn-4 AC-F turn-4 2C-F
        turn-5 draw draw AD-F 2D-F 3C-F 3D-F 4D-F 4S-F 4H-1 5S-F turn-3 KH-5 turn-3 5D-F draw draw
        draw 4C-F draw 5H-2 6S-F turn-7"""
    )
    session = Session(Setup(4, opening=tuple(opening)))
    assert session.count + len(finishing_line(session.position)) == 155
    session.play(short_finish(session.position), Automation())
    assert session.counts_as_win
    assert session.count <= 143


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_finish_always_wins_and_is_never_longer_than_the_simple_way(rules):
    saved = []
    for position in islice(finishable_positions(rules), 15):
        line = short_finish(position)
        assert apply_all(position, line).is_won
        saved.append(len(finishing_line(position)) - len(line))
    assert min(saved) >= 0
    assert max(saved) > 0 or rules.passes == 1  # one pass leaves no draw to save
