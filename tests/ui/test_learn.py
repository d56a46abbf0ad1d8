import shutil
import sys
from datetime import timedelta

import pytest

from kapall_qt.control import parts as parts_module
from kapall_qt.control import work
from kapall_qt.formats.notation import parse_line, parse_move
from kapall_qt.game.moves import DRAW, apply_all
from kapall_qt.game.position import Rules
from kapall_qt.game.session import Setup
from kapall_qt.learning.progress import SKIPPED
from kapall_qt.learning.puzzles import all_puzzles
from kapall_qt.learning.tips import Tip
from kapall_qt.review.habits import Habit
from kapall_qt.review.judgement import CostlyDecision, Judgement
from kapall_qt.storage.instance import Launch
from kapall_qt.storage.learning import MOST_MOVES
from kapall_qt.table.marks import Kind
from kapall_qt.text.cards import card_name
from kapall_qt.ui.learn.page import LearnPage
from kapall_qt.ui.learn.practice import PracticePage
from tests.support.games import DATA
from tests.support.keys import keys_for
from tests.support.player import wait_until
from tests.support.store import record

BY_TEXT = {each.text: each for each in all_puzzles()}
CHOICE = next(
    p for p in all_puzzles() if p.is_in_lesson and p.theme is Tip.UNCOVER_FIRST and p.trap
)
TRAP = parse_move(CHOICE.trap)
CHOICES = [p for p in all_puzzles() if p.trap and p.theme is Tip.RIGHT_TWIN]
MISTAKE = CostlyDecision(CHOICE.text, TRAP, 0.12, Habit.TOOK_PLACE, True)


def add_games(player, count, habit=Habit.TOOK_PLACE):
    add_judged(player, [[MISTAKE._replace(habit=habit)] if habit else []] * count)


def add_judged(player, games):
    """Store a judged game for each list of costly decisions."""
    for deal, costly in enumerate(games, 2):
        session = record(player.parts.store, setup=Setup(deal))
        judgement = Judgement(10, tuple(costly))
        player.parts.learning.add_judgement(player.parts.store.game_id, session.count, judgement)
    player.controller.new_game()


def open_learn(player, keys="Ctrl+J"):
    player.keys(keys)
    return player.page(LearnPage)


def titles(learn):
    return [panel.entry.title for panel in learn.entries.panels]


def start(player, learn, row=0):
    player.push(learn.entries.panels[row].button)
    window = player.page(PracticePage)
    player.sit_at(window.table)
    return window


def answer_of(window):
    return parse_line(BY_TEXT[window.practice.task.exercise.text].answer)[:-1]


def solve(player, window, by_keys=False):
    for move in answer_of(window):
        player.keys(keys_for(player.position, move)) if by_keys else player.by_dragging([move])
    wait_until(lambda: window.caption.text().startswith("Right!"))


def results(player):
    attempts = player.parts.learning.attempts()
    return [each.is_right for each in attempts if not each.key.startswith(SKIPPED)]


def test_a_newcomer_is_sent_to_the_first_lesson_and_told_that_there_are_too_few_games(player):
    learn = open_learn(player)
    assert titles(learn) == ["First lesson", "Too few games to tell"]
    assert "Finish 10 more games" in learn.entries.panels[1].accessibleName()
    assert learn.focusWidget() is learn.entries.panels[0].button


def test_the_worst_habit_has_its_price_its_cure_its_examples_and_its_lesson(player):
    add_games(player, 12)
    learn = open_learn(player)
    assert titles(learn)[:2] == ["Uncover first", "Giving a stock card another card’s place"]
    assert learn.entries.panels[1].entry.lines == [
        "It costs you about 12 wins in 100 games. You did it 12 times in your latest 12 games. "
        "→ No clear change so far.",
        "The cure: Free a face-down card first, unless that spoils a better plan.",
        "Your accuracy: 90% of your decisions cost little or nothing.",
    ]
    example = f"You moved {card_name(TRAP.card):the}. It cost 12% of a win."
    assert learn.entries.panels[2].entry.note == example
    start(player, learn, 2)
    assert player.table.mistaken_move == TRAP


def test_a_faultless_player_has_no_habit(player):
    add_games(player, 10, habit=None)
    assert titles(open_learn(player)) == ["Split a run", "None worth naming"]


@pytest.mark.parametrize("by_keys", [False, True])
def test_a_lesson_is_played_through_and_changes_no_game(launch, by_keys):
    player = launch(auto_turn=True, auto_safe=True)
    player.keys("D")
    game, history = player.session.as_game(), player.history
    learn = open_learn(player)
    player.keys("Alt+L")
    window = start(player, learn, titles(learn).index("Split a run"))
    for _ in range(3):
        assert "a simulated player won" in window.text.text()
        solve(player, window, by_keys)
        assert "That frees a face-down card in column" in window.text.text()
        assert any(column.needs_turn for column in player.position.columns)
        player.keys("Return") if by_keys else player.push(window.caption.button)
    assert player.page(LearnPage).entries.panels[1].entry.is_done
    assert (player.controller.session.as_game(), player.history) == (game, history)
    assert results(launch()) == [True] * 3


def test_a_worse_move_is_played_out_with_its_cost_and_the_solution_names_the_trap(player):
    learn = open_learn(player)
    player.keys("Alt+L")
    window = start(player, learn, titles(learn).index("Uncover first"))
    before = player.position
    player.by_dragging([TRAP])
    wait_until(lambda: "That move cut your chance from" in window.caption.text())
    assert player.position == apply_all(before, window.quiz.loss.refutation) != before
    player.keys("Return")
    player.settle()
    assert (player.position, player.table.mistaken_move) == (before, TRAP)
    assert player.table.marks.items[Kind.MISTAKE]
    solve(player, window)
    assert "The trap: " in window.text.text()
    assert results(player) == [False]


def test_the_lesson_on_saving_passes_refuses_the_long_way_round(player):
    learn = open_learn(player)
    player.keys("Alt+L")
    window = start(player, learn, titles(learn).index("Save a pass"))
    assert "typical win took" in window.text.text()
    player.keys("D")
    wait_until(lambda: window.caption.text().startswith("That way takes"))
    player.push(window.caption.button)
    solve(player, window)
    assert "Drawing past the" in window.text.text()


def test_a_lesson_quotes_no_figure_that_is_too_small_to_persuade(player):
    learn = open_learn(player)
    player.keys("Alt+L")
    notes = {panel.entry.title: panel.entry.note for panel in learn.entries.panels}
    assert notes["Do not give up early"] == ""
    assert notes["Split a run"].endswith("a simulated player won 30% more games.")


def test_every_habit_is_listed_with_its_trend_and_its_lesson(player):
    early, idle = (
        MISTAKE._replace(habit=h, cost=0.03) for h in (Habit.HOME_EARLY, Habit.IDLE_CARD)
    )
    add_judged(player, [[MISTAKE, early]] * 7 + [[MISTAKE, idle]] * 5)
    learn = open_learn(player)
    assert titles(learn)[-2:] == [
        "Sending cards up too early",
        "Playing stock cards that help nothing",
    ]
    fading, growing = (panel.entry.note for panel in learn.entries.panels[-2:])
    assert fading.endswith("7 times in your latest 12 games. ↘ You do it less often than you did.")
    assert growing.endswith("↗ You do it more often than you did.")
    assert start(player, learn, -2).practice.task.theme is Tip.HOLD_BACK


def test_only_clear_mistakes_with_something_to_find_are_offered_and_each_position_once(player):
    other, third = CHOICES[:2]
    doubtful = CostlyDecision(other.text, other.goal.trap, 0.3, Habit.IDLE_CARD, False)
    costliest = CostlyDecision(third.text, third.goal.trap, 0.4, Habit.WRONG_TWIN, True)
    bare = MISTAKE._replace(text=CHOICES[2].text, cost=0.5, wanted_a_draw=True)
    add_judged(player, [[MISTAKE, doubtful], [MISTAKE, bare, costliest]])
    learn = open_learn(player)
    player.keys("Alt+Y")
    assert titles(learn) == [
        "2 mistakes to play right",
        "Choosing the wrong king or twin",
        "Giving a stock card another card’s place",
    ]
    task = start(player, learn).practice.task
    assert (task.exercise.text, task.place) == (third.text, (1, 2))


def test_a_sitting_has_five_mistakes_and_the_list_twelve(player):
    add_judged(player, [[MISTAKE._replace(text=p.text, played=p.goal.trap) for p in CHOICES[:13]]])
    learn = open_learn(player)
    player.keys("Alt+Y")
    assert (titles(learn)[0], len(titles(learn))) == ("13 mistakes to play right", 1 + 12)
    assert start(player, learn).practice.task.place == (1, 5)


def test_the_words_grow_with_the_window(player):
    learn = open_learn(player)
    panel = learn.entries.panels[0]
    before = [each.font().pointSizeF() for each in (panel.title, panel.text, panel.button)]
    player.window.resize(2240, 1520)
    wait_until(lambda: panel.width() > 1500)
    after = [each.font().pointSizeF() for each in (panel.title, panel.text, panel.button)]
    assert after == pytest.approx([2 * size for size in before], rel=0.05)


def test_a_skipped_puzzle_is_not_the_first_next_time(launch):
    def first_puzzle(player):
        learn = open_learn(player)
        player.keys("Alt+P")
        return start(player, learn).practice.task

    skipped = first_puzzle(player := launch())
    player.push(player.page(PracticePage).skip)
    following = player.page(PracticePage).practice.task
    assert first_puzzle(launch()) == following != skipped


def test_a_puzzle_can_be_shown_or_skipped_and_names_its_theme_only_when_solved(player):
    learn = open_learn(player)
    player.keys("Alt+P")
    window = start(player, learn)
    first = window.practice.task
    player.push(window.skip)
    assert (window.practice.task != first, results(player)) == (True, [])
    assert window.heading.text() == "Puzzle, easy"
    player.push(window.reveal)
    wait_until(lambda: player.table.plan)
    player.keys("Shift+L")
    wait_until(lambda: window.caption.text().startswith("Right!"))
    assert (window.heading.text(), results(player)) == (
        "Puzzle, easy: Split a run",
        [False],
    )


def test_an_own_mistake_comes_back_until_it_is_played_right(player):
    add_games(player, 1)
    for days, is_right in ((0, False), (1, True), (3, True), (7, True)):
        player.today += timedelta(days)
        learn = open_learn(player)
        player.keys("Alt+Y")
        assert titles(learn)[0] == "1 mistake to play right"
        window = start(player, learn)
        if not is_right:
            player.by_dragging([TRAP])
            assert window.caption.text().startswith("That is the move that you made in the game.")
        solve(player, window)
        player.keys("Return")
        assert titles(player.page(LearnPage))[0] == "No mistake is waiting today"
        player.keys("Esc")
        player.back_at_table()
    player.today += timedelta(100)
    learn = open_learn(player)
    player.keys("Alt+Y")
    assert titles(learn) == ["No mistake is waiting today"]


@pytest.mark.parametrize("release", ["released-1", "released-2"])
def test_games_of_earlier_releases_are_judged_in_the_background(launch, tmp_path, release):
    shutil.copytree(DATA / release, tmp_path / "data")
    player = launch(Launch(), language="en", sound=False, show_odds=False)
    learn = open_learn(player)
    learn.rules.setCurrentIndex(0)
    learn.rules.activated.emit(0)
    wait_until(lambda: titles(learn)[1] == "Too few games to tell")
    assert player.parts.learning.judgements(Rules(), 20)


def let_workers_die(player, monkeypatch, count):
    assert not any(worker.pid for worker in player.parts.work.workers)
    deaths, real = (
        [[sys.executable, "-IS", "-c", "raise SystemExit(9)"]] * count,
        work.worker_command,
    )
    monkeypatch.setattr(work, "worker_command", lambda: deaths.pop() if deaths else real())


def test_a_game_whose_worker_dies_is_tried_again(player, monkeypatch):
    player.keys("7 F Ctrl+N")
    let_workers_die(player, monkeypatch, 3)
    learn = open_learn(player)
    wait_until(lambda: titles(learn)[1:] == ["Too few games to tell"])
    assert len(player.parts.learning.judgements(Rules(), 20)) == 1


def test_a_game_that_cannot_be_judged_is_said_to_be_missing(player, monkeypatch):
    player.keys("7 F Ctrl+N")
    let_workers_die(player, monkeypatch, 4)
    learn = open_learn(player)
    wait_until(lambda: titles(learn)[2:] == ["1 game could not be judged"])
    wait_until(learn.entries.panels[2].button.isVisible)
    player.push(learn.entries.panels[2].button)
    wait_until(lambda: titles(learn)[1:] == ["Too few games to tell"])
    assert len(player.parts.learning.judgements(Rules(), 20)) == 1


def test_a_game_is_judged_unasked_once_it_is_left_and_again_if_it_was_continued(
    player, monkeypatch
):
    monkeypatch.setattr(parts_module, "JUDGE_AFTER_MS", 0)

    def decisions():
        return [each.decisions for each in player.parts.learning.judgements(Rules(), 20)]

    player.keys("7 F Ctrl+N")
    wait_until(lambda: decisions() == [1])
    player.keys("Ctrl+Z 7 6 F")
    assert decisions() == []
    player.keys("Ctrl+N")
    wait_until(lambda: decisions() == [2])


def test_a_hinted_move_an_assisted_game_and_a_second_attempt_are_not_judged(launch):
    player = launch()
    player.keys("H")
    player.await_advice()
    player.keys("7 F 7 6 F")
    assert [action.is_hinted for action in launch().session.journal] == [True, True, False]
    player = launch()
    player.keys("Ctrl+R D")
    player.parts.store.mark_assisted(2)
    player.open_deal(2)
    player.keys("D Ctrl+N")
    assert [each.id for each in player.parts.learning.games(Rules(), 20)] == [player.history[0].id]


def test_a_very_long_game_is_not_judged(player):
    for deal, moves in ((2, MOST_MOVES), (3, MOST_MOVES + 1)):
        record(player.parts.store, [DRAW] * moves, Setup(deal))
    player.controller.new_game()
    assert [each.id for each in player.parts.learning.games(Rules(), 20)] == [player.history[0].id]


def test_the_review_and_the_statistics_show_accuracy(player):
    add_games(player, 6)
    player.keys("D Ctrl+I")
    assert player.page().progress.accuracy_trend.summary == "Steady at 90%"
    player.keys("Esc")
    player.back_at_table()
    player.open_deal(1)
    player.keys("7 F Ctrl+E")
    review = player.page()
    wait_until(lambda: review.heading.facts.text().endswith("Accuracy 100%"))


def test_progress_survives_damage_and_clearing_the_history(launch):
    player = launch()
    learn = open_learn(player)
    player.keys("Alt+P")
    solve(player, start(player, learn))
    player.controller.clear_history()
    player.quit()
    player.paths.database.write_text("rubbish" * 999)
    assert results(launch()) == [True]


def test_a_theme_can_be_chosen(player):
    learn = open_learn(player)
    player.keys("Alt+P")
    window = start(player, learn, titles(learn).index("Kings and twins"))
    player.keys("Alt+K")
    assert window.practice.task.theme is Tip.RIGHT_TWIN
