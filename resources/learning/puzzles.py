"""Make the puzzles and the lessons' positions: python -m resources.learning.puzzles

Simulated players play numbered deals. Where the whole stock has been seen, a position becomes a
*choice* if a move that such a player might make is far worse than the coach's, and a *sequence* if
the next card can be turned only by several moves together.
"""

import json
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import count

from tqdm import tqdm

from kapall_qt.coach.plans import best_plan, follow, plan_beginning
from kapall_qt.coach.reasons import Line, card_of, card_under, coming_up
from kapall_qt.commands.batch import on_all_cores, usable_cores
from kapall_qt.formats.notation import format_line
from kapall_qt.game.automatic import pending_turn, safe_move
from kapall_qt.game.moves import (
    DRAW,
    FOUNDATIONS,
    Move,
    ToColumn,
    ToFoundation,
    Turn,
    is_legal,
    legal_moves,
    source_of,
)
from kapall_qt.game.position import DRAW_COUNTS, Rules
from kapall_qt.game.seen import Seen
from kapall_qt.game.session import Game
from kapall_qt.learning.checking import loss_by
from kapall_qt.learning.exercises import Exercise
from kapall_qt.learning.puzzles import PUZZLES, Puzzle
from kapall_qt.learning.tips import Tip, cures_for, tips_for
from kapall_qt.review.habits import habit_of
from kapall_qt.review.trial import Trial
from resources.learning.players import (
    SimplePlayer,
    simple_game,
    tableau_moves,
    uncovering_moves,
    waste_moves,
)

FIRST_DEAL = 600_001
DEALS = {1: 900, 3: 650}
SIMPLE_DEALS = 150
MOST_OF_A_THEME = 40  # in each draw
IN_A_LESSON = 3
LEAST_ODDS = 0.25
LEAST_COST = 0.12  # of a trap, by the odds; rollouts must then prove PROVEN_COST
PROVEN_COST = 0.08
TRIAL_GAMES = 256
SEQUENCE_MOVES = range(3, 9)
MOST_CHOICE_MOVES = 6
MOST_DRAWS = {1: 30, 3: 20}


def puzzles_in(deal: int, draw: int) -> list[Puzzle]:
    """Return at most one of each theme. Simple players get stuck, and so find the sequences."""
    game = Game(deal, Rules(draw))
    has_sequences = deal < FIRST_DEAL + SIMPLE_DEALS
    if has_sequences:
        game = simple_game(deal, game.rules, tips_for(draw)[: deal % len(tips_for(draw))])
    else:  # The coach looks through the stock early, which leaves the most to choose.
        game = game._replace(line=tuple(follow(game.position(), set())[0]))
    found: dict[Tip, Puzzle] = {}
    for seen in dict.fromkeys(game.seens()):
        position = seen.position
        if (
            seen.knows_stock
            and seen.unseen > 1
            and not (pending_turn(position) or safe_move(position))
        ):
            for puzzle in _puzzles_at(seen, found, has_sequences):
                found[puzzle.theme] = puzzle
    return list(found.values())


def _puzzles_at(seen: Seen, found: dict[Tip, Puzzle], has_sequences: bool) -> Iterator[Puzzle]:
    position = seen.position
    tempting = [*uncovering_moves(position), *tableau_moves(position), *waste_moves(position)]
    if not tempting and position.waste:  # The start of a pass stands for all of it.
        return
    plan = best_plan(seen)
    if plan.prospects.odds < LEAST_ODDS or not isinstance(plan.moves[-1], Turn):
        return
    answer = Line(position, plan.moves)
    if answer.moves.count(DRAW) > MOST_DRAWS[seen.rules.draw]:
        return
    if _card_moves(answer) <= MOST_CHOICE_MOVES:
        for trap in (move for move in tempting if move != answer.first):
            left = plan_beginning(seen, trap)
            if plan.prospects.odds - left.prospects.odds >= LEAST_COST:
                habit = habit_of(Line(position, left.moves), answer)
                for theme in cures_for(habit, seen.rules.draw):
                    if theme not in found and _is_proven(seen, answer, trap):
                        yield _puzzle(seen, theme, answer, trap)
                        return
    theme = _theme_of_sequence(answer)
    is_wanted = has_sequences and theme not in found and _card_moves(answer) in SEQUENCE_MOVES
    if is_wanted and not _has_short_way(seen):
        yield _puzzle(seen, theme, answer, None)


def _is_proven(seen: Seen, answer: Line, trap: Move) -> bool:
    """The check that a player gets must refuse the trap too."""
    trial = Trial(seen.after(*answer.moves[:-1]), seen.after(trap), PROVEN_COST, first_seed=5000)
    while trial.games < TRIAL_GAMES and not trial.is_proven:
        trial.play(64)
        if trial.lead < PROVEN_COST:
            return False
    return trial.is_proven and loss_by(seen, trap) is not None


def _card_moves(line: Line) -> int:
    return sum(card_of(move) is not None for move in line.moves)


def _theme_of_sequence(answer: Line) -> Tip:
    for position, move in zip(answer.positions, answer.moves, strict=False):
        if isinstance(move, ToColumn) and source_of(position, move.card) in FOUNDATIONS:
            return Tip.BRING_BACK
    for position, move in zip(answer.positions, answer.moves, strict=False):
        if isinstance(move, ToColumn) and card_under(position, move.card):
            return Tip.SPLIT_RUN
    return Tip.KEEP_GOING


def _has_short_way(seen: Seen) -> bool:
    """Whether fewer moves than make a sequence can uncover a card. Drawing is free."""
    level = {seen}
    for _ in range(1, SEQUENCE_MOVES.start):
        level = {after for each in level for after in _after_one_move(each)}
        if any(pending_turn(each.position) for each in level):
            return True
    return False


def _after_one_move(seen: Seen) -> Iterator[Seen]:
    yield from (seen.after(move) for move in legal_moves(seen.position) if move != DRAW)
    drawn = set()
    while seen not in drawn and is_legal(seen.position, DRAW):
        drawn.add(seen)
        seen = seen.after(DRAW)
        yield from map(seen.after, waste_moves(seen.position))


def _puzzle(seen: Seen, theme: Tip, answer: Line, trap: Move | None) -> Puzzle:
    """It is harder for each move, and for a card that drawing alone does not bring up."""
    hidden = set(answer.stock_cards()) - coming_up(seen.position)
    size = _card_moves(answer) + len(hidden)
    difficulty = 1 if size <= (2 if trap else 3) else 2 if size <= (4 if trap else 5) else 3
    fits = _teaches(theme, answer, trap)
    text = Exercise.of(seen).text
    return Puzzle(
        text,
        seen.rules.draw,
        theme,
        difficulty,
        format_line(answer.moves),
        str(trap) if trap else None,
        fits,
    )


def _teaches(tip: Tip, answer: Line, trap: Move | None) -> bool:
    """Whether the tip rules the trap out, so that the position is fit for its lesson."""
    if tip in (Tip.UNCOVER_FIRST, Tip.DEEPEST_FIRST):
        return _card_moves(answer) == 1
    if not isinstance(trap, ToColumn | ToFoundation):
        return True
    if tip in (Tip.STOCK_FOR_PILES, Tip.STOCK_ORDER) and not answer.stock_cards():
        return False
    return not SimplePlayer([tip], 0).allows(answer.before._replace(turnovers=1), trap)


def chosen(candidates: list[Puzzle]) -> Iterator[Puzzle]:
    """A lesson gets the shortest that fit it. The puzzles are spread over the difficulties."""
    by_theme: dict[Tip, list[Puzzle]] = defaultdict(list)
    for each in candidates:
        by_theme[each.theme].append(each)
    for theme in Tip:
        fitting = [each for each in by_theme[theme] if each.is_in_lesson]
        lesson = sorted(fitting, key=lambda each: (each.difficulty, len(each.answer)))[:IN_A_LESSON]
        lesson *= len(lesson) >= IN_A_LESSON - 1
        yield from lesson
        places: dict[int, Iterator[int]] = defaultdict(count)
        rest = [
            (next(places[each.difficulty]), each) for each in by_theme[theme] if each not in lesson
        ]
        for _, each in sorted(rest, key=lambda pair: pair[0])[:MOST_OF_A_THEME]:
            yield each._replace(is_in_lesson=False)


def main() -> None:
    lines = []
    for draw in DRAW_COUNTS:
        deals = range(FIRST_DEAL, FIRST_DEAL + DEALS[draw])
        games = on_all_cores(partial(puzzles_in, draw=draw), deals, usable_cores())
        candidates = [each for game in tqdm(games, total=len(deals), disable=None) for each in game]
        lines += [f"{json.dumps(each._asdict())}\n" for each in chosen(candidates)]
    PUZZLES.write_text("".join(lines), encoding="ascii", newline="\n")


if __name__ == "__main__":
    main()
