import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest

from kapall_qt.coach.hints import advise
from kapall_qt.coach.reasons import Uncovers
from kapall_qt.control import work
from kapall_qt.formats.notation import parse_line, parse_move
from kapall_qt.game.moves import COLUMNS
from kapall_qt.game.position import Rules
from kapall_qt.game.seen import seen_of
from kapall_qt.game.session import Game
from kapall_qt.learning.exercises import Feedback, Loss
from kapall_qt.review.findings import Analysis, Hindsight, Luck, Mistake, ReviewedGame, TakenBack
from kapall_qt.review.harm import GamblesOn, SendsPlaceUp
from kapall_qt.review.judgement import Judgement
from kapall_qt.solver.verdict import DealFacts, Verdict
from kapall_qt.storage.instance import Launch
from kapall_qt.table import scene
from kapall_qt.table.art import CardArt
from kapall_qt.table.marks import Kind
from kapall_qt.ui.review import controller as review_control
from kapall_qt.ui.review.page import ReviewPage
from kapall_qt.ui.review.wording import badge_text, caption, hidden_account, story
from kapall_qt.worker.protocol import Analyse, JudgeGame
from tests.support.games import card, winning_moves, won_game
from tests.support.player import wait_until
from tests.support.win_card import card_of, press_on_card

OPENING = "AS-F turn-7 AH-F turn-6 draw JS-1 turn-7 draw"
MISTAKE = Mistake(5, parse_move("draw"), tuple(parse_line("JS-1 turn-7")), 0.3, (Uncovers(6),))
FOUND = Analysis(
    (0.7, 0.7, 0.8, 0.8, 0.6, 0.3, 0.3, 0.3, 0.3),
    mistakes=(MISTAKE,),
    luck=(Luck(2, 0.1), Luck(4, -0.2)),
    is_complete=True,
)
LOST = (*FOUND.odds[:-1], 0.0)
HIDDEN = Hindsight(Verdict.WINNABLE, lost_at=6, winnable_until=5)


def reviewed(**changes):
    game = ReviewedGame(Game(1, Rules(), tuple(parse_line(OPENING))))
    game.analysis, game.answered = FOUND._replace(**changes), {MISTAKE.move}
    return game


def turn_wheel(widget, eighths):
    point = widget.mapTo(widget.window(), widget.rect().center())
    QTest.wheelEvent(widget.window().windowHandle(), point, QPoint(0, eighths))


def sit_in_review(player):
    window = player.page(ReviewPage)
    player.sit_at(window.table)
    return window


@pytest.fixture
def player(launch):
    player = launch(peeking_explained=True)
    player.parts.records.add_facts(1, Rules(), DealFacts(par=122, coach_won=True))
    return player


@pytest.fixture
def free_review(player, no_solver):
    """It is of a short game, and its analysis is made up, so that it has one of everything."""
    player.by_dragging(OPENING)
    player.keys("Ctrl+E")
    player.answer_for_the_solver(FOUND)
    window = sit_in_review(player)
    wait_until(lambda: window.is_complete)
    return window


@pytest.fixture
def review(player, free_review):
    player.push(free_review.controls.look)
    player.answer_for_the_solver(HIDDEN)
    wait_until(lambda: free_review.is_complete)
    player.keys("Left")
    return free_review


def after(count):
    return Game(1, Rules(), tuple(parse_line(OPENING))[:count]).position()


def assert_all_in_step(player, review, number):
    assert (
        review.review.number == review.graph.number == review.moves.currentIndex().row() == number
    )
    assert player.position == after(number - (number == MISTAKE.move))
    player.assert_scene_shows_model()


def check(player, **feedback):
    player.answer_for_the_solver(Feedback(**feedback))


def test_a_mistake_asks_before_it_tells(player, free_review):
    assert free_review.caption.text().endswith("from 60% to 30%. Can you find a better move?")
    assert (player.table.hinted_move, player.table.mistaken_move) == (None, MISTAKE.played)
    player.keys("D")
    assert free_review.caption.text().startswith("That is the move that you made in the game.")
    assert player.position == after(4)


@pytest.mark.parametrize("by_keys", [False, True])
def test_a_worse_try_is_answered_with_its_cost_and_a_good_one_accepted(
    player, free_review, by_keys
):
    def move(name, keys):
        player.keys(keys) if by_keys else player.by_dragging(name)

    move("JS-6", "7 6")
    worse = parse_move("JS-6")
    check(player, good_moves=0, loss=Loss(worse, 0.6, 0.4, SendsPlaceUp(card("2S")), (worse,)))
    assert player.position.columns[6].needs_turn
    player.push(free_review.caption.button)
    player.settle()
    assert free_review.caption.text() == (
        "That move cut your chance from 60% to 40%. "
        "It was needed as a place for the two of spades. Try another."
    )
    assert (player.position, str(player.table.mistaken_move)) == (after(4), "JS-6")
    move("JS-1", "7 1")
    player.click(COLUMNS[6])
    check(player, good_moves=1, is_solved=True, is_coachs=False)
    assert free_review.caption.text() == "Right! That is about as good as the coach’s way."
    assert player.position.columns[6].needs_turn
    player.keys("Right Left")
    assert "Better: Move the jack of spades" in free_review.caption.text()


def test_it_opens_at_the_worst_mistake_and_shows_the_better_move_on_request(player, free_review):
    review = free_review
    player.push(review.caption.button)
    player.keys("B")
    assert review.heading.story.text() == "Move 5 cost you most."
    assert review.heading.facts.text() == "Deal 1  ·  Draw 1  ·  8 moves"
    assert_all_in_step(player, review, 5)
    assert review.caption.text() == (
        "5. Drew the four of hearts. A mistake: it cut your chance from 60% to 30%. "
        "Better: Move the jack of spades onto the queen of hearts. "
        "That frees a face-down card in column 7."
    )
    marks = player.table.marks.items
    assert marks[Kind.HINT][0].sceneBoundingRect().contains(player.point("JS"))
    assert marks[Kind.MISTAKE]
    assert review.moments.numbers == [2, 4, 5]


def test_the_game_under_way_is_reviewed_freely_until_the_player_asks(player, free_review):
    window, look = free_review, free_review.controls.look
    assert (player.window.windowTitle(), player.controller.session.assisted) == (
        "Review — Kapall",
        False,
    )
    assert player.parts.work.jobs == []
    assert not window.controls.solution.isVisible()
    assert not window.heading.account.isVisible()
    assert window.controls.cost.isVisible()
    player.push(look)
    player.answer_for_the_solver(HIDDEN._replace(line=(parse_move("draw"),)))
    wait_until(lambda: window.is_complete)
    assert (player.controller.session.assisted, window.controls.cost.isVisible()) == (True, False)
    assert (window.moments.numbers, window.controls.solution.isVisible()) == ([2, 4, 5], True)
    assert window.heading.story.text() == "Move 5 cost you most."
    account = window.heading.account
    assert account.text() == "As the hidden cards lay, there was no win after move 6."
    assert (account.isVisible(), window.focusWidget()) == (True, account)
    assert player.table.mistaken_move is None
    assert window.heading.facts.text().endswith("Par 122")
    assert_all_in_step(player, window, 6)


def test_a_look_that_settles_nothing_gives_no_verdict_and_no_par(player, free_review):
    player.push(free_review.controls.look)
    player.answer_for_the_solver(Hindsight(Verdict.UNKNOWN))
    wait_until(lambda: free_review.is_complete)
    assert free_review.heading.account.text().startswith("The solver could not settle")
    assert "Par" not in free_review.heading.facts.text()


def test_a_stored_verdict_on_the_deal_under_way_is_not_told(player):
    player.parts.records.add_facts(1, Rules(), DealFacts(Verdict.UNWINNABLE))
    player.keys("Ctrl+E")
    window = sit_in_review(player)
    wait_until(lambda: window.is_complete)
    assert (window.heading.story.text(), window.heading.account.text()) == (
        "No move has been made.",
        "",
    )


def test_the_wheel_steps_through_the_moves(player, review):
    turn_wheel(review.table, -120)
    assert_all_in_step(player, review, 6)
    turn_wheel(review.graph, 360)
    assert_all_in_step(player, review, 3)
    for _ in range(5):
        turn_wheel(review.moves, -30)
    assert_all_in_step(player, review, 4)
    player.push(review.controls.attempt)
    turn_wheel(review.table, 120)
    assert review.review.is_trying


@pytest.mark.parametrize(
    ("keys", "number"),
    [
        *(("Home", 0), ("End", 8), ("Right", 6), ("Left Left", 3), ("Up", 4), ("Down Down", 7)),
        *(("Home PgDown PgDown", 4), ("End PgUp", 5), ("End Right", 8), ("Home Left", 0)),
    ],
)
def test_keys_move_table_list_and_graph_in_step(player, review, keys, number):
    player.keys(keys)
    assert_all_in_step(player, review, number)


def test_clicks_and_a_drag_move_them_too(player, review):
    for moves, row, number in ((review.moves, 7, 7), (review.moments, 1, 4)):
        cell = moves.visualRect(moves.model().index(row, 0))
        QTest.mouseClick(moves.viewport(), Qt.LeftButton, pos=cell.center())
        assert_all_in_step(player, review, number)
    assert "Bad luck: your chance fell from 80% to 60%." in review.caption.text()
    graph = review.graph
    QTest.mousePress(graph, Qt.LeftButton, pos=graph.place_of(1).toPoint())
    assert_all_in_step(player, review, 1)
    QTest.mouseMove(graph, graph.place_of(6).toPoint() + QPoint(9, 9))
    QTest.mouseRelease(graph, Qt.LeftButton)
    assert_all_in_step(player, review, 6)
    player.push(review.controls.back)
    assert_all_in_step(player, review, 5)


def test_the_table_cannot_be_played_while_it_only_shows(player, review):
    player.keys("Home")
    player.double_click("AS")
    player.keys("D Right")
    assert_all_in_step(player, review, 1)


def test_play_becomes_pause_and_stops_at_the_end(player, review, monkeypatch):
    play = review.controls.play
    player.push(play)
    assert play.text() == "Pause"
    player.push(play)
    assert (play.text(), review.review.is_playing) == ("Play", False)
    monkeypatch.setattr(review_control, "STEP_MS", 0)
    monkeypatch.setattr(review_control, "KEY_MOMENT_MS", 0)
    review.moves.setFocus()
    player.keys("Space")
    wait_until(lambda: play.text() == "Play")
    assert_all_in_step(player, review, 8)


def test_a_try_has_hints_and_is_neither_stored_nor_counted(player, review):
    stored, real = player.history, player.controller.position
    player.keys("Home")
    player.push(review.controls.attempt)
    player.keys("H")
    player.answer_for_the_solver(advise(seen_of(player.position, set())))
    assert player.table.hinted_move
    assert "to its foundation" in review.caption.text()
    player.keys("D Ctrl+Z")
    player.by_dragging(winning_moves())
    assert review.caption.text().startswith("You won it this time.")
    player.push(review.controls.attempt)
    assert_all_in_step(player, review, 0)
    assert (player.history, player.controller.position) == (stored, real)


def test_a_try_at_a_mistake_starts_before_it(player, review):
    player.push(review.controls.attempt)
    player.by_dragging("JS-1")
    assert player.line == "AS-F turn-7 AH-F turn-6 JS-1"


@pytest.mark.usefixtures("no_solver")
def test_the_cards_are_drawn_once_at_the_size_that_they_keep(player, monkeypatch):
    widths = []
    monkeypatch.setattr(scene, "_arts", {})
    monkeypatch.setattr(scene, "CardArt", lambda *key: widths.append(key[1]) or CardArt(*key))
    player.keys("D Ctrl+E")
    player.answer_for_the_solver(FOUND._replace(mistakes=(), luck=()))
    review = sit_in_review(player)
    wait_until(lambda: review.is_complete)
    player.assert_nothing_stale()
    assert widths[1:] == [player.scene.layout.card_width]  # the first is for no size yet


def test_the_cards_keep_their_size_through_a_game_with_a_tall_column(player):
    player.win()
    player.keys("Ctrl+E")
    window = sit_in_review(player)
    player.window.resize(1100, 600)
    wait_until(lambda: window.table.width() > 700)
    review, widths = window.review, set()
    for number in range(0, review.played.length, 10):
        review.go_to(number)
        widths.add(player.scene.layout.card_width)
    assert len(widths) == 1


def test_each_move_is_a_sentence_to_a_screen_reader(review):
    rows = QAccessible.queryAccessibleInterface(review.moves)
    assert rows.child(5).text(QAccessible.Text.Name) == review.caption.text()


def test_the_solution_is_stepped_through_and_the_real_game_can_still_be_won(player):
    player.by_dragging("AS-F turn-7")
    player.keys("Ctrl+K")
    player.await_advice()
    player.choose("Solution")
    review = sit_in_review(player)
    wait_until(lambda: review.review.shown.solution_from == 2 and review.is_complete)
    assert "The solver’s win starts here." in review.caption.text()
    assert review.heading.story.text() == "This is how it can be won, from move 3 on."
    player.keys("End")
    assert player.position.is_won
    assert review.caption.text().endswith("The game is won.")
    player.push(review.controls.solution)
    player.keys("Left")
    assert (review.review.shown.length, review.review.number) == (2, 1)
    player.keys("Esc")
    player.sit_at(player.window.table)
    player.back_at_table()
    assert (player.line, player.session.assisted) == ("AS-F turn-7", True)
    player.keys("Ctrl+Z Ctrl+Z")
    player.win()
    assert player.history[-1].outcome == "won"


def test_a_win_is_reviewed_in_one_click_and_marks_nothing(player):
    player.win()
    press_on_card(player, "Review")
    review = sit_in_review(player)
    assert review.moves.model().rowCount() == len(won_game().line) + 1
    wait_until(lambda: review.is_complete)
    assert review.heading.story.text().startswith("A win")
    assert (len(review.graph.values), review.graph.values[-1]) == (len(won_game().line) + 1, 1)
    player.controller.restart()
    assert not player.controller.session.assisted


@pytest.mark.usefixtures("no_solver")
def test_closing_cancels_the_work(player):
    player.win()
    player.keys("Ctrl+E")
    review = sit_in_review(player)
    assert player.parts.work.jobs
    player.push(review.controls.play)
    player.keys("Esc")
    assert player.parts.work.jobs == []


@pytest.mark.parametrize(
    "game", [won_game(), Game(1, Rules(), tuple(winning_moves()))], ids=["won", "all but"]
)
def test_a_won_file_opens_in_the_review_and_is_not_recorded(launch, game):
    launch(Launch(deal=2)).keys("D")
    player = launch(Launch(game))
    assert player.page(ReviewPage).review.played.is_won
    assert (card_of(player), player.session.setup.deal) == (None, 2)
    assert [each.outcome for each in player.history] == ["under way"]


def test_with_limited_passes_there_are_odds_and_on_request_the_losing_move(launch):
    player = launch(passes=1)  # deal 1 is lost once its fourth card is drawn
    player.keys("D D D D D Ctrl+E")
    review = sit_in_review(player)
    wait_until(lambda: review.is_complete)
    assert [0 < odds < 1 for odds in review.graph.values] == [True] * 6
    player.keys("Alt+I")
    wait_until(lambda: review.review.has_looked_back and review.is_complete)
    assert "there was no win after move 4." in review.heading.account.text()
    assert review.review.number == 4


def test_without_the_solver_the_moves_still_show_and_nothing_is_marked(player, monkeypatch):
    monkeypatch.setattr(work, "worker_command", lambda: ["no-such-kapall-worker"])
    player.keys("D Ctrl+E")
    review = sit_in_review(player)
    wait_until(lambda: "could not be started" in review.heading.story.text())
    player.keys("End")
    assert (len(player.position.waste), player.controller.session.assisted) == (1, False)


@pytest.mark.parametrize(
    ("changes", "sentence"),
    [
        ({"is_complete": False}, "Looking through the game…"),
        ({}, "Move 5 cost you most."),
        ({"mistakes": ()}, "The coach finds no clear mistake in these moves."),
        (
            {"mistakes": (), "odds": LOST, "luck": (Luck(5, -0.3),)},
            "You played it well, but the stock was against you.",
        ),
        (
            {"mistakes": (), "odds": LOST},
            "You played it well, but were unlucky to turn up the queen of diamonds.",
        ),
        (
            {"mistakes": (MISTAKE._replace(is_clear=False),), "odds": LOST},
            "The coach finds no clear mistake in these moves.",
        ),
    ],
    ids=range(6),
)
def test_the_story(qapp, changes, sentence):
    assert story(reviewed(**changes)) == sentence


@pytest.mark.parametrize(
    ("hindsight", "words"),
    [
        (HIDDEN, "there was no win after move 6."),
        (HIDDEN._replace(was_coachs=True), "would have made that move too."),
        (Hindsight(Verdict.UNWINNABLE), "this deal could not be won."),
        (Hindsight(Verdict.WINNABLE, winnable_until=8), "this game can still be won."),
        (Hindsight(Verdict.WINNABLE, winnable_until=3), "whether or where this was lost."),
    ],
    ids=range(5),
)
def test_the_hidden_cards_have_their_own_account_and_change_no_other(qapp, hindsight, words):
    def all_said(game):
        return story(game), game.key_moments(), [caption(game, n) for n in range(game.length + 1)]

    fair, told = reviewed(), reviewed()
    fair.hindsight, told.hindsight = Hindsight(), hindsight
    assert (hidden_account(fair), all_said(fair)) == ("", all_said(told))
    assert hidden_account(told).endswith(words)


@pytest.mark.parametrize(
    ("changes", "number", "words"),
    [
        (
            {"mistakes": (MISTAKE._replace(harm=GamblesOn((card("KS"), card("KC")))),)},
            5,
            "It took the only place for the king of spades and the king of clubs, which were still",
        ),
        ({"ends_stuck": True}, 8, "No moves left."),
        ({"mistakes": (), "luck": (Luck(5, -0.3),)}, 5, "Bad luck in the stock"),
        ({"odds": (0.7, 0.62, *FOUND.odds[2:])}, 1, "foundation. Chance of winning: 62%."),
        (
            {"mistakes": (MISTAKE._replace(harm=SendsPlaceUp(card("2S")), is_clear=False),)},
            5,
            "Doubtful: it cut your chance from 60% to about 30%. It was needed as a place for the "
            "two of spades. Better: ",
        ),
    ],
    ids=range(5),
)
def test_a_caption(qapp, changes, number, words):
    assert words in caption(reviewed(**changes), number)


def review_first_stored_game(player):
    player.keys("Ctrl+I")
    player.page().progress.game_chosen.emit(player.history[0].id)
    return sit_in_review(player)


def test_a_stored_game_is_judged_once(player, no_solver):
    def judged_by():
        (question,) = (j.question for j in player.parts.work.jobs if type(j.question) is Analyse)
        return question.judged_by

    player.by_dragging(OPENING)
    player.keys("Ctrl+N")
    review = review_first_stored_game(player).review
    assert judged_by().is_left
    review.take_analysis(FOUND._replace(judgement=Judgement(7)))
    assert player.parts.learning.judgements(Rules(), 9) == [Judgement(7)]
    assert JudgeGame not in [type(job.question) for job in player.parts.work.jobs]
    player.keys("Esc")
    player.page().progress.game_chosen.emit(player.history[0].id)
    sit_in_review(player)
    assert judged_by() == Judgement(7)


def test_the_game_under_way_is_not_given_up_and_its_judgement_not_stored(player, no_solver):
    player.keys("D Ctrl+E")
    (job,) = player.parts.work.jobs
    assert not job.question.judged_by.is_left
    player.answer_for_the_solver(Analysis((0.7, 0.7), judgement=Judgement(7), is_complete=True))
    assert player.parts.learning.judgement(player.parts.store.game_id, 1) is None


def test_giving_up_is_the_last_row_and_asks_for_the_way_on(player, no_solver):
    player.by_dragging("AS-F turn-7")
    player.keys("Ctrl+E")
    leaving = Mistake(3, None, tuple(parse_line("AH-F turn-6")), 0.6, (Uncovers(5),))
    player.answer_for_the_solver(Analysis((0.7, 0.7, 0.6), (leaving,), is_complete=True))
    review = sit_in_review(player)
    wait_until(lambda: review.is_complete)
    assert review.heading.story.text() == "You gave up with a 60% chance still to win."
    assert (review.moves.currentIndex().data(), review.graph.values[-1]) == ("Gave up", 0)
    assert review.caption.text().endswith("60% chance still to win. Can you find the way on?")
    player.keys("B")
    assert "Better: " in review.caption.text()
    assert player.position == after(3)
    player.keys("Home End")
    assert (review.review.number, player.position) == (3, after(2))


def test_a_move_that_was_undone_is_marked_where_it_was_tried(qapp):
    undone = Mistake(6, parse_move("JS-6"), (parse_move("JS-1"),), 0.12)
    game = reviewed(taken_back=(TakenBack(6, after(5), undone),))
    assert badge_text(game, 6, game.key_moments()[6]) == "Second try"
    assert caption(game, 6).endswith(
        "“J♠ on Q♦”, that would have cost 12% of a win. “J♠ on Q♥” was better."
    )


def test_the_caption_lies_below_the_table_only_where_that_costs_the_cards_nothing(player, review):
    for size, is_below in (((1000, 800), True), ((1600, 700), False), ((1000, 800), True)):
        player.window.resize(*size)
        wait_until(lambda size=size: review.width() == size[0])
        assert (review.table.height() < review.height(), review.caption.isVisible()) == (
            is_below,
            True,
        )
