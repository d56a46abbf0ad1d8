"""The win card, and the end of a loss."""

import subprocess
import sys

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QApplication

from kapall_qt.control.wins import Exclusion, Feat, headline
from kapall_qt.game.automatic import Automation
from kapall_qt.game.moves import DRAW
from kapall_qt.game.position import Rules
from kapall_qt.game.session import Session, Setup
from kapall_qt.solver.verdict import DealFacts
from kapall_qt.table.celebration import Celebration
from kapall_qt.text.endings import praise, progress_text
from kapall_qt.ui.messages.banners import Notice
from kapall_qt.worker.protocol import FindPar, TryDeal
from tests.control.test_wins import CASES, PLAIN
from tests.support.clipping import SMALLEST, clipped_text
from tests.support.games import STUCK, winning_moves, won_game
from tests.support.player import PAR, TODAY, wait_until
from tests.support.store import record, record_win
from tests.support.win_card import card_of, card_text, press_on_card

pytestmark = pytest.mark.usefixtures("no_solver")

MOVES = len(won_game().line)
A_SECOND = 60  # frames


def win_again(player):
    player.keys("Ctrl+R")
    player.win()


def answer(player, kind, facts):
    job = next(job for job in player.parts.work.jobs if isinstance(job.question, kind))
    job.on_answer(facts)


def middle_of(player, button):
    return button.mapTo(player.table, button.rect().center())


def test_a_new_best_leads_and_is_drawn_against_the_old_one(player):
    player.keys("D Ctrl+Z D Ctrl+Z")
    player.wait(70)
    player.win()
    assert card_of(player).accessibleName() == "You won! Your first win"
    press_on_card(player, "Play again")
    assert (card_of(player), player.session.count, player.session.setup.deal) == (None, 0, 1)
    player.keys("D Ctrl+Z")
    player.wait(75)
    player.win()
    assert card_text(player) == [
        "Your fewest moves yet",
        "You beat your best under these rules by 2 moves.",
        f"This game: {MOVES + 2} moves, 1:15. Previous best: {MOVES + 4} moves, 1:10."
        f" Par: {PAR[1]} moves.",
    ]


def test_bars_are_as_long_as_their_figures(player):
    player.win()
    card = card_of(player)
    card.present(PLAIN._replace(moves=200, par=100, best=None, milliseconds=None), None, None)
    QApplication.processEvents()
    picture = card.comparison.grab().toImage()

    def length(colour):
        rows = (range(picture.width()), range(picture.height()))
        return len({x for x in rows[0] for y in rows[1] if picture.pixelColor(x, y) == colour})

    own, par = (length(row.colour) for row in card.comparison.rows)
    assert own / par == pytest.approx(2, abs=0.05)


def test_rarer_wins_get_rarer_celebrations(player):
    player.win()
    assert player.table.celebration is Celebration.NORTHERN_LIGHTS
    win_again(player)
    assert card_text(player)[:2] == ["You won!", "That makes 2 wins in all."]
    assert player.table.celebration is Celebration.BOUNCING_CARDS
    player.parts.records.add_facts(1, Rules(), DealFacts(par=MOVES))
    win_again(player)
    assert card_text(player)[0] == "You matched par"
    assert player.table.celebration is Celebration.FIREWORKS


def test_the_days_deal_leads_with_its_streak(player):
    store, yesterday = player.parts.store, TODAY.replace(day=TODAY.day - 1)
    player.today = yesterday
    record(store, winning_moves(), Setup(1, daily=yesterday.isoformat()))
    player.today = TODAY
    player.controller.deal_again(won_game()._replace(line=()), TODAY)
    player.win()
    assert card_text(player)[:2] == ["2 days in a row", "Today’s deal is done."]


def test_an_assisted_win_claims_nothing_and_is_not_set_against_the_best(player):
    player.keys("D Ctrl+Z")
    player.win()
    player.keys("Ctrl+R")
    player.parts.records.add_facts(1, Rules(), DealFacts(par=MOVES, coach_won=False))
    player.session.assisted = True
    player.win()
    assert card_text(player) == [
        "You won!",
        "An assisted game sets no record.",
        f"This game: {MOVES} moves, 0:00. Par: {MOVES} moves.",
    ]


def test_a_hidden_clock_stays_hidden(launch):
    player = launch(show_clock=False)
    record_win(player.parts.store, milliseconds=90_000)
    win_again(player)
    assert card_text(player)[::2] == [
        "You won!",
        f"This game: {MOVES} moves. Your best: {MOVES} moves. Par: {PAR[1]} moves.",
    ]


def test_the_card_keeps_the_score_and_the_balance(launch):
    player = launch(scoring="standard")
    player.win()
    card = card_of(player)
    assert card.score.text() == f"Your score is {player.session.score}."
    card.present(PLAIN, 208, -40)
    assert card_text(player)[-1] == "Your score is 208, and your balance -40."


def test_late_facts_move_nothing_and_leave_the_headline(player):
    record_win(player.parts.store, milliseconds=0)
    player.keys("Ctrl+R")
    player.win(knowing_par=False)
    QApplication.processEvents()
    card = card_of(player)

    def state():
        return card.headline.text(), card.geometry(), [b.geometry() for b in card.buttons]

    before = state()
    answer(player, TryDeal, DealFacts(coach_won=False))
    answer(player, FindPar, DealFacts(par=MOVES))
    QApplication.processEvents()
    assert card.comparison.text().endswith(f"Par: {MOVES} moves.")
    assert state() == before


def test_facts_are_found_as_the_win_draws_near_and_told_only_after_it(player):
    record_win(player.parts.store, milliseconds=0)
    player.keys("Ctrl+R")
    moves = iter(winning_moves())
    while player.position.face_down > 1:
        assert player.position.face_down < 6 or "facts" not in vars(player.parts)
        player.controller.play(next(moves))
    player.settle()
    wait_until(lambda: any(isinstance(job.question, TryDeal) for job in player.parts.work.jobs))
    answer(player, TryDeal, DealFacts(coach_won=False))
    answer(player, FindPar, DealFacts(par=PAR[1]))
    assert (card_of(player), player.history[-1].par) == (None, None)
    for move in moves:
        player.controller.play(move)
    player.settle()
    assert card_text(player)[:2] == ["You beat the coach", "The coach loses this deal."]


@pytest.mark.parametrize("key", ["Return", "Enter", "Space"])
def test_the_key_that_skips_the_celebration_does_not_take_the_next_step(player, key):
    player.win()
    player.frames(A_SECOND)
    player.keys(key)
    assert (player.table.celebration, player.session.is_over) == (None, True)
    player.keys(key)
    assert (card_of(player), player.session.count) == (None, 0)
    player.keys("D")
    assert player.line == "draw"


def test_a_key_meant_for_the_last_card_does_not_take_the_next_step(launch):
    player = launch(speed="off")
    player.win()
    player.keys("Return")
    assert card_of(player)
    player.frames(A_SECOND)
    player.keys("Return")
    assert not card_of(player)


def test_enter_takes_the_next_step_after_a_click_on_the_felt(player):
    player.win()
    player.frames(A_SECOND)
    player.click(player.felt)
    player.keys("Return")
    assert player.session.count == 0


def test_a_card_that_comes_behind_a_page_leaves_it_the_keys(player):
    for move in winning_moves():
        player.controller.play(move)
    player.keys("Ctrl+L")
    focused = player.window.focusWidget()
    player.settle()
    assert (card_of(player), player.window.focusWidget()) == (None, focused)
    player.keys("Esc")
    assert card_text(player)[0] == "Your first win"


def test_tab_reaches_the_quiet_steps(player):
    player.win()
    player.frames(A_SECOND)
    player.keys("Tab Tab Return")
    assert (player.session.count, player.session.setup.deal) == (0, 1)


def test_a_button_under_a_resting_pointer_is_not_pressed_by_the_click_that_skips(player):
    player.win()
    QApplication.processEvents()
    place = middle_of(player, card_of(player).buttons[0])
    win_again(player)
    player.keys("Ctrl+R")
    QCursor.setPos(player.table.mapToGlobal(place))
    player.win()
    QApplication.processEvents()
    button = card_of(player).buttons[0]
    assert button.rect().contains(button.mapFrom(player.table, place))
    player.frames(A_SECOND)
    player.double_click(place)
    assert (player.table.celebration, player.session.is_over) == (None, True)
    player.frames(A_SECOND)
    player.click(place)
    assert player.session.count == 0


def test_a_click_that_is_aimed_at_the_next_step_takes_it_at_once(player):
    QCursor.setPos(player.table.mapToGlobal(QPoint(5, 5)))
    player.win()
    QApplication.processEvents()
    player.frames(A_SECOND)
    player.click(middle_of(player, card_of(player).buttons[0]))
    assert player.session.count == 0


@pytest.mark.parametrize("language", ["en", "is"])
@pytest.mark.parametrize("face", ["classic", "large"])
def test_every_headline_fits_the_smallest_window(launch, language, face):
    player = launch(size=SMALLEST.toTuple(), language=language, face=face)
    player.win()
    card = card_of(player)
    wins = [PLAIN._replace(**facts) for facts, _, _ in CASES]
    for win in (*wins, *(PLAIN._replace(exclusion=each) for each in Exclusion)):
        card.present(win, 208, -1040)
        QApplication.processEvents()
        assert clipped_text(card) == []
        assert player.table.rect().contains(card.geometry())


def test_the_card_follows_the_window_and_the_language(player):
    player.win()
    card = card_of(player)
    small = card.width()
    player.window.resize(2240, 1520)
    wait_until(lambda: card.width() > 1.7 * small)
    assert card.width() * card.height() < player.table.width() * player.table.height() / 4
    player.parts.preferences.update(language="is")
    wait_until(lambda: card.headline.text() == "Fyrsti sigurinn þinn")


def test_each_feat_has_words_of_its_own(player):
    wins = (PLAIN._replace(**facts) for facts, _, _ in CASES)
    titles = {headline(win).feat: praise(win, headline(win).feat).title for win in wins}
    assert len(set(titles.values())) == len(Feat)
    assert titles[Feat.UNDER_PAR] == "1 move under par"
    assert praise(PLAIN._replace(wins=10), Feat.MILESTONE).detail.startswith("That is 520 cards")
    assert titles[Feat.MEDAL] == "A bronze medal"


def test_nothing_for_the_end_of_a_game_is_imported_at_launch():
    code = "import sys, kapall_qt.app; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "kapall_qt.ui.messages.notices" in modules
    assert not [m for m in modules if m.endswith(("victory", "win_card", ".wins", "endings"))]


# A loss


def test_how_far_a_game_got_is_what_the_table_shows(player):
    session, said = Session(Setup(1)), set()
    assert progress_text(session) == ""
    for move in winning_moves()[:-1]:
        session.play([move], Automation())
        down, home = session.position.face_down, session.position.cards_home
        true = [
            f"You got {home} card{'s' * (home != 1)} onto the foundations.",
            f"You turned up {21 - down} face-down card{'s' * (down != 20)}.",
            f"You turned up all but {down} card{'s' * (down != 1)}.",
            None if down else "You turned up every card in the columns.",
        ]
        said.add(true.index(progress_text(session)))
    assert said == {0, 1, 2, 3}


def test_a_files_moves_are_not_the_players_progress():
    session = Session(Setup(1, opening=tuple(winning_moves()[:4])))
    session.play([DRAW], Automation())
    assert progress_text(session) == ""


def test_a_loss_ends_with_how_far_it_got_and_one_step_and_can_be_undone(player):
    turned, *others = STUCK.columns
    covered = turned._replace(down=turned.down + turned.up, up=())
    player.face(STUCK._replace(columns=(covered, *others)))
    player.keys("1 D")
    assert player.banner() == "No moves left. You turned up 1 face-down card."
    assert player.buttons() == ["New game", "Try again", "Review"]
    buttons = player.window.notices.banners.shown[Notice.ADVICE].buttons
    assert [button.is_quiet for button in buttons[:3]] == [False, True, True]
    player.keys("Ctrl+Z Ctrl+Z")
    assert (player.banner(), player.position.columns[0]) == (None, covered)


def test_a_lost_daily_deal_leads_to_another_try(player):
    player.keys("Ctrl+T")
    player.face(STUCK)
    player.keys("D")
    assert player.buttons() == ["Try again", "New game", "Review"]


@pytest.mark.parametrize(("keys", "times"), [("", 1), ("Ctrl+I", 0)])
def test_a_late_par_is_spoken_unless_a_page_hides_the_card(player, monkeypatch, keys, times):
    player.win(knowing_par=False)
    player.keys(keys)
    wait_until(lambda: (card_of(player) is None) == bool(keys))
    monkeypatch.setattr(player.table, "announce", (said := []).append)
    answer(player, FindPar, DealFacts(par=122))
    assert said == ["Par is 122, and you were 15 moves over it."] * times
