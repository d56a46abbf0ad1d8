from itertools import islice

import pytest

from kapall_qt.formats.notation import format_line, parse_line
from kapall_qt.game.automatic import Automation, finishing_line
from kapall_qt.game.moves import apply_all
from kapall_qt.game.position import Rules
from kapall_qt.game.session import Session, Setup
from kapall_qt.solver.finish import MOST_UNSEEN, finish, is_sure_win
from kapall_qt.solver.solve import decide
from kapall_qt.solver.verdict import Budget, Verdict
from tests.game.endings import face_up_position, finishable_positions
from tests.solver.positions import with_unseen_shuffled
from tests.support.games import ALL_RULES, position_of


def test_no_finish_while_a_card_is_face_down():
    position = position_of("KS/", stock="QS", foundations=(11, 13, 13, 13))
    assert not is_sure_win(position)


def test_finish_parks_a_card_to_spare_a_pass():
    position = position_of(stock="QS KS JS", foundations=(10, 13, 13, 13))
    assert format_line(finish(position)) == "draw draw draw JS-F KS-1 QS-F KS-F"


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
    session.play(finish(session.position), Automation())
    assert session.is_over
    assert session.count <= 143


def test_finish_is_offered_where_only_parking_wins():
    position = position_of(stock="QS KS", foundations=(11, 13, 13, 13), draw=3)
    assert (finishing_line(position), is_sure_win(position)) == (None, True)
    assert format_line(finish(position)) == "draw KS-1 QS-F KS-F"


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_finish_is_offered_just_when_it_can_win_and_is_no_longer_than_the_simple_way(rules):
    for seed in range(15):
        position = face_up_position(seed, rules)
        assert is_sure_win(position) == (decide(position, Budget()).verdict is Verdict.WINNABLE)
    for position in islice(finishable_positions(rules), 10):
        line = finish(position)
        assert apply_all(position, line).is_won
        assert len(line) <= len(finishing_line(position) or line)


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_the_offer_tells_nothing_of_the_unseen_cards(rules):
    offers = set()
    for seed in range(40):
        position = face_up_position(seed, rules)
        unseen = frozenset(position.stock[-(seed % (MOST_UNSEEN + 2)) - 1 :])
        other = with_unseen_shuffled(position, set(position.stock) - unseen, seed)
        offers.add(is_sure_win(position, unseen))
        assert is_sure_win(other, unseen) == is_sure_win(position, unseen)
    assert offers == ({True} if rules == Rules(1) else {True, False})
