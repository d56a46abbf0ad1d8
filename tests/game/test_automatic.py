import pytest

from kapall_qt.formats.notation import format_line, parse_line
from kapall_qt.game.automatic import Automation, automatic_steps, finishing_line, is_safe
from kapall_qt.game.moves import IllegalMoveError
from kapall_qt.game.session import Session, Setup
from tests.support.games import card, position_of, winning_moves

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
    assert session.is_over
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
def test_sending_up_or_drawing_wins_only_some_endings(stock, draw, passes, line):
    spades = 13 - len(stock.split())
    position = position_of(stock=stock, foundations=(spades, 13, 13, 13), draw=draw, passes=passes)
    finish = finishing_line(position)
    assert (finish and format_line(finish)) == line
