"""Make the puzzles and the lessons' positions: python -m resources.learning.puzzles

The present ones are tried first, since players' progress is stored by position. Simulated players
then play numbered deals, with the whole stock shown, until every theme is full. A position becomes
a *choice* if a move that such a player might make is far worse than the coach's, or far longer, and
a *sequence* if the next card can be turned only by several moves together.
"""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tqdm import tqdm

from kapall_qt.coach.plans import best_plan, plan_beginning
from kapall_qt.coach.reasons import Line, card_under, coming_up
from kapall_qt.formats.notation import format_line
from kapall_qt.game.automatic import is_safe, pending_turn, safe_move
from kapall_qt.game.cards import KING
from kapall_qt.game.moves import (
    DRAW,
    Move,
    ToColumn,
    ToFoundation,
    Turn,
    card_of,
    is_legal,
    legal_moves,
)
from kapall_qt.game.position import DRAW_COUNTS, Position, Rules
from kapall_qt.game.seen import Seen, seen_of
from kapall_qt.game.session import Game
from kapall_qt.learning.checking import harm_by, waste_by
from kapall_qt.learning.exercises import Exercise
from kapall_qt.learning.puzzles import PUZZLES, Puzzle, all_puzzles
from kapall_qt.learning.tips import Tip, cures_for, tips_for
from kapall_qt.review.cost import cost_of
from kapall_qt.review.habits import habit_of
from kapall_qt.review.harm import GamblesOn, TakesPlace
from resources.learning.players import (
    SimplePlayer,
    fetches,
    simple_game,
    splits,
    tableau_moves,
    uncovering_moves,
    waste_moves,
)
from resources.learning.tricks import (
    TWINS,
    Kind,
    Trick,
    answer_of,
    kinds_in,
    moves_a_card_twice,
    needed_line,
    trick_of,
)

DEALS = range(600_001, 601_001)
IN_A_LESSON = 3
# These count a theme's positions in one draw.
ENOUGH, ENOUGH_EASY, MOST_OF_A_THEME = 22, 4, 40
MOST_OF_A_TRICK, MOST_TWINS = 11, 5
LEAST_ODDS = 0.25
LEAST_FALL = 0.1  # in the odds, for a trap to be judged at all
LEAST_COST = 0.08  # of a trap
LEAST_SAVING = 4  # moves
MOST_NEEDED, MOST_IN_PASSING = 7, 3  # card moves of an answer
MOST_DRAWS = {1: 30, 3: 16}


class Candidate(NamedTuple):
    puzzle: Puzzle  # in a lesson if it is fit for one
    trick: Trick


class Collection:
    """The positions of one draw that have been found so far."""

    def __init__(self, draw: int) -> None:
        self.draw = draw
        self.themes: dict[Tip, list[Candidate]] = {tip: [] for tip in tips_for(draw)}

    def lacking(self) -> set[Tip]:
        return {tip for tip, found in self.themes.items() if any(_lacks(found))}

    def wants(self, candidate: Candidate) -> bool:
        puzzle, trick = candidate
        if any(_is_alike(each.puzzle, puzzle) for some in self.themes.values() for each in some):
            return False
        found = self.themes[puzzle.theme]
        alike = [each.puzzle for each in found if each.trick == trick]
        _, lacks_easy, lacks_lesson = _lacks(found)
        if lacks_lesson and puzzle.is_in_lesson and not any(each.is_in_lesson for each in alike):
            return True
        if lacks_easy and puzzle.difficulty == 1:
            return sum(each.difficulty == 1 for each in alike) <= ENOUGH_EASY
        has_room = len(alike) < (MOST_TWINS if trick == TWINS else MOST_OF_A_TRICK)
        return has_room and len(found) < MOST_OF_A_THEME

    def try_position(self, seen: Seen, traps: Iterable[Move], themes: set[Tip]) -> Tip | None:
        """Add the position if it makes a puzzle that is wanted. The costly proof comes last."""
        for candidate in _candidates(seen, traps):
            theme = candidate.puzzle.theme
            if theme in themes and self.wants(candidate) and _holds(seen, candidate.puzzle):
                self.themes[theme].append(candidate)
                return theme
        return None

    def try_again(self, puzzle: Puzzle) -> None:
        seen, trap = Seen(puzzle.exercise.board().masked()), puzzle.goal.trap
        if not self.try_position(seen, [trap] if trap else [], {puzzle.theme}):
            self.try_position(seen, _tempting_moves(seen.position), self.lacking())

    def try_deal(self, deal: int) -> None:
        """A deal gives a theme one puzzle at most, and none gives two before the same card."""
        tips = tips_for(self.draw)
        game = simple_game(deal, Rules(self.draw), tips[: deal % len(tips)])
        themes, face_down = self.lacking(), None
        for seen in dict.fromkeys(_positions_about(game)):
            position = seen.position
            is_plain = pending_turn(position) or safe_move(position) or seen.unseen <= 2
            if is_plain or position.face_down == face_down:
                continue
            tempting = _tempting_moves(position)
            traps = [move for move, taught in tempting.items() if taught & themes]
            if (traps or _sequence_themes(position) & themes) and (
                theme := self.try_position(seen, traps, themes)
            ):
                themes, face_down = themes - {theme}, position.face_down

    def chosen(self) -> Iterator[Puzzle]:
        for found in self.themes.values():
            yield from (each.puzzle for each in _lesson(found))
            yield from (each.puzzle._replace(is_in_lesson=False) for each in _puzzles(found))


def _is_alike(one: Puzzle, other: Puzzle) -> bool:
    """Two positions with the same moves for an answer come from one moment of one game."""
    moves = (each.answer.replace("draw ", "") for each in (one, other))
    return one.text == other.text or len(set(moves)) == 1


def _positions_about(game: Game) -> Iterator[Seen]:
    """Yield the game's positions, and those after a card that it held back is sent home."""
    for position in game.positions():
        yield (seen := seen_of(position, set(position.stock)))
        if not position.waste:
            homing = (move for move in tableau_moves(position) if isinstance(move, ToFoundation))
            yield from map(seen.after, homing)


def _tempting_moves(position: Position) -> dict[Move, set[Tip]]:
    """Map each move that a simple player might make to the themes that it could be a trap of."""
    found: dict[Move, set[Tip]] = {}
    deepest = max(len(down) for down, _ in position.columns)
    for move in uncovering_moves(position):
        is_shallow = _depth_under(position, move) < deepest
        found[move] = {Tip.RIGHT_TWIN, *[Tip.DEEPEST_FIRST] * is_shallow}
    for move in tableau_moves(position):
        found[move] = {Tip.KING_FIRST if isinstance(move, ToColumn) else Tip.HOLD_BACK}
    for move in waste_moves(position):
        found[DRAW] = {Tip.SAVE_PASSES}
        found[move] = {Tip.STOCK_FOR_PILES, Tip.STOCK_ORDER}
        if isinstance(move, ToColumn):
            found[move] |= {Tip.UNCOVER_FIRST, Tip.RIGHT_TWIN}
        elif not is_safe(position, move.card):
            found[move].add(Tip.HOLD_BACK)
    return found


def _sequence_themes(position: Position) -> set[Tip]:
    """Return the themes of which the position may hold a sequence, without asking the coach."""
    if uncovering_moves(position):
        return set()
    themes = {Tip.BRING_BACK} if any(fetches(position)) else set()
    if not position.waste:  # The start of a pass stands for all of it.
        themes |= {Tip.KEEP_GOING, Tip.KING_FIRST, *[Tip.SPLIT_RUN] * any(splits(position))}
    return themes


def _depth_under(position: Position, move: Move) -> int:
    return sum(len(down) for down, up in position.columns if up[:1] == (card_of(move),))


def _candidates(seen: Seen, traps: Iterable[Move]) -> Iterator[Candidate]:
    position, plan = seen.position, best_plan(seen)
    odds = plan.prospects.odds
    if odds < LEAST_ODDS or not (plan.moves and isinstance(plan.moves[-1], Turn)):
        return
    answer = Line(position, plan.moves)
    if answer.moves.count(DRAW) > MOST_DRAWS[seen.rules.draw] or moves_a_card_twice(answer):
        return
    needed = needed_line(answer)
    size = len(needed.cards())
    if size > MOST_NEEDED or len(answer.cards()) - size > MOST_IN_PASSING:
        return
    for trap in (move for move in traps if move != answer.first):
        if trap == DRAW:
            # The card on the waste is needed, but frees nothing at once.
            if (
                answer.first == needed.first
                and needed.cards()[0] in position.waste[-1:]
                and size > 2
            ):
                yield _candidate(Tip.SAVE_PASSES, answer, needed, trap)
        elif _is_built_on(trap, needed):
            yield _candidate(Tip.HOLD_BACK, answer, needed, trap)
        elif odds - (left := plan_beginning(seen, trap)).prospects.odds >= LEAST_FALL:
            for theme in _choice_themes(Line(position, left.moves), answer, needed):
                yield _candidate(theme, answer, needed, trap)
    theme = _sequence_theme(needed)
    if size >= (2 if theme is Tip.BRING_BACK else 3):
        yield _candidate(theme, answer, needed, None)


def _is_built_on(trap: Move, needed: Line) -> bool:
    """Whether the trap sends home a card that the answer needs as a place."""
    if not isinstance(trap, ToFoundation):
        return False
    return any(card_under(needed.end, card) == trap.card for card in needed.cards())


def _choice_themes(played: Line, answer: Line, needed: Line) -> Iterator[Tip]:
    position = answer.before
    if 0 < _depth_under(position, played.first) < _depth_under(position, needed.moves[-1]):
        yield Tip.DEEPEST_FIRST
    is_from_waste = position.waste[-1:] == (card_of(played.first),)
    if is_from_waste and isinstance(played.first, ToColumn) and not needed.stock_cards():
        yield Tip.UNCOVER_FIRST
    for theme in cures_for(habit_of(played, answer), position.rules.draw):
        # One plain uncovering would solve the puzzle with no thought of the stock.
        if len(needed.moves) > 1 or theme not in (Tip.STOCK_FOR_PILES, Tip.STOCK_ORDER):
            yield theme


def _sequence_theme(needed: Line) -> Tip:
    kinds = kinds_in(needed)
    if Kind.FETCH in kinds:
        return Tip.BRING_BACK
    if Kind.SPLIT in kinds:
        return Tip.SPLIT_RUN
    moves_king = any(isinstance(move, ToColumn) and move.card.rank == KING for move in needed.moves)
    return Tip.KING_FIRST if Kind.EMPTY in kinds and moves_king else Tip.KEEP_GOING


def _candidate(theme: Tip, answer: Line, needed: Line, trap: Move | None) -> Candidate:
    """A puzzle is harder for each move, and for a card that drawing alone does not bring up."""
    position = answer.before
    hidden = set(needed.stock_cards()) - coming_up(position)
    size = len(needed.cards()) + len(hidden) * (trap != DRAW)
    has_lure = trap not in (None, DRAW)
    difficulty = 1 + (size > 3 - has_lure) + (size > 5 - has_lure)
    puzzle = Puzzle(
        Exercise.of(Seen(position)).text,
        position.rules.draw,
        theme,
        difficulty,
        format_line(answer.moves),
        str(trap) if trap else None,
        difficulty < 3 and _teaches(theme, needed, trap),
    )
    return Candidate(puzzle, trick_of(needed, trap))


def _teaches(tip: Tip, needed: Line, trap: Move | None) -> bool:
    """Whether the tip rules the trap out, so that the position is fit for its lesson."""
    if tip in (Tip.UNCOVER_FIRST, Tip.DEEPEST_FIRST):
        return not needed.stock_cards() or tip is Tip.DEEPEST_FIRST
    if not isinstance(trap, ToColumn | ToFoundation):
        return tip is not Tip.KEEP_GOING or DRAW in needed.moves
    if tip in (Tip.STOCK_FOR_PILES, Tip.STOCK_ORDER) and not needed.stock_cards():
        return False
    return not SimplePlayer([tip], 0).allows(needed.before._replace(turnovers=1), trap)


def _holds(seen: Seen, puzzle: Puzzle) -> bool:
    """The check must refuse the trap, and have a reason against it and any refused uncovering."""
    if not (trap := puzzle.goal.trap):
        return not _has_short_way(seen, 1 if puzzle.theme is Tip.BRING_BACK else 2)
    uncovering = uncovering_moves(seen.position)
    if puzzle.goal.counts_moves:
        waste = None if uncovering else waste_by(seen, trap)
        is_long = waste is not None and waste.wasted >= LEAST_SAVING
        return is_long and not cost_of(seen, trap).is_costly
    cost = cost_of(seen, trap)
    is_grave = cost.is_clear and cost.loss >= LEAST_COST
    # A card that went home too early can often be fetched back, so that trap costs less.
    if not (cost.is_costly if puzzle.theme is Tip.HOLD_BACK else is_grave):
        return False
    refused = (move for move in (trap, *uncovering) if cost_of(seen, move).is_costly)
    return all(harm_by(seen, move) for move in refused) and not _does_the_same_harm(seen, puzzle)


def _does_the_same_harm(seen: Seen, puzzle: Puzzle) -> bool:
    """Whether the trap is blamed for taking a place that the answer takes from that card too."""
    answer, trap = answer_of(puzzle), puzzle.goal.trap
    if not isinstance(trap, ToColumn):
        return False
    harm, filled = harm_by(seen, trap), {m.column for m in answer.moves if isinstance(m, ToColumn)}
    is_robbed = isinstance(harm, TakesPlace | GamblesOn) and set(harm.cards).isdisjoint(
        answer.cards()
    )
    return is_robbed and trap.column in filled


def _has_short_way(seen: Seen, moves: int) -> bool:
    """Whether so many moves can uncover a card. Drawing is free."""
    level = {seen}
    for _ in range(moves - 1):
        level = {after for each in level for after in _after_one_move(each)}
    return any(uncovering_moves(each.position) for each in {seen, *level})


def _after_one_move(seen: Seen) -> Iterator[Seen]:
    yield from (seen.after(move) for move in legal_moves(seen.position) if move != DRAW)
    drawn = set()
    while seen not in drawn and is_legal(seen.position, DRAW):
        drawn.add(seen)
        seen = seen.after(DRAW)
        yield from map(seen.after, waste_moves(seen.position))


def _lesson(found: list[Candidate]) -> list[Candidate]:
    """A lesson gets the shortest position of each of a few tricks."""
    by_trick: dict[Trick, Candidate] = {}
    for each in sorted(found, key=lambda each: (each.puzzle.difficulty, len(each.puzzle.answer))):
        if each.puzzle.is_in_lesson:
            by_trick.setdefault(each.trick, each)
    return list(by_trick.values())[:IN_A_LESSON] if len(by_trick) > 1 else []


def _puzzles(found: list[Candidate]) -> list[Candidate]:
    """Leave out the lesson, and the hardest of a trick while that makes up more than half."""
    lesson = _lesson(found)
    rest = [each for each in found if each not in lesson]
    for trick, count in Counter(each.trick for each in rest).most_common(1):
        alike = [each for each in rest if each.trick == trick]
        spare = sorted(alike, key=lambda each: each.puzzle.difficulty)[len(rest) - count :]
        return [each for each in rest if each not in spare]
    return []


def _lacks(found: list[Candidate]) -> tuple[bool, bool, bool]:
    """Say whether a theme has too few puzzles, too few easy ones, and too few for its lesson."""
    puzzles = _puzzles(found)
    easy = sum(each.puzzle.difficulty == 1 for each in puzzles)
    return len(puzzles) < ENOUGH, easy < ENOUGH_EASY, len(_lesson(found)) < IN_A_LESSON


def write(collections: Iterable[Collection]) -> None:
    lines = [f"{json.dumps(each._asdict())}\n" for some in collections for each in some.chosen()]
    PUZZLES.write_text("".join(lines), encoding="ascii", newline="\n")


def main() -> None:
    collections = {draw: Collection(draw) for draw in DRAW_COUNTS}
    for puzzle in tqdm(all_puzzles(), disable=None):
        collections[puzzle.draw].try_again(puzzle)
    for deal in tqdm(DEALS, disable=None):
        for collection in collections.values():
            if collection.lacking():
                collection.try_deal(deal)
    write(collections.values())


if __name__ == "__main__":
    main()
