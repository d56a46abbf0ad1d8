"""Learning the rating's weights from self-play. Only training uses it, but it must be fast."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Final

from kapall_qt.engine.core.bits import ALL_CARDS, KINGS, Dice, count, index_of, lowest_first
from kapall_qt.engine.core.plans import QUICK_BREADTH, QUICK_PATIENCE, quick_chance, rated_plans
from kapall_qt.engine.core.search import successors, take_best
from kapall_qt.engine.core.state import UNLIMITED, Layout, State
from kapall_qt.engine.core.value import (
    CERTAIN,
    ROW_COUNT,
    WEIGHT_UNIT,
    ZERO_WEIGHT,
    Rating,
    chance_of_total,
)
from kapall_qt.engine.core.view import NOT_SEEN, View, settled, shuffled_deck

if TYPE_CHECKING:
    from mypy_extensions import i64

STEADY_VISITS: Final = 1000.0  # a row's steps shrink once it has been seen about this often


class Lesson:
    """A position after a plan, and the rating of the best plan that followed."""

    def __init__(self, rows: list[int]) -> None:
        self.rows = rows
        self.next_chance: i64 = 0
        self.went_on_well = False  # otherwise what happened later says nothing about it


class Learner:
    def __init__(self, draw: int) -> None:
        self._weights = bytearray(ZERO_WEIGHT.to_bytes(2, "big") * ROW_COUNT)
        self.rating = Rating(bytes(self._weights))
        self._visits = [0] * ROW_COUNT
        self._draw = draw

    def play(self, seed: int, pace: float, strays: bool) -> bool:
        """Learn from one shuffle, and say if it was won. A game that `strays` is played badly."""
        view = fresh_view(seed, self._draw)
        state = view.imagine(seed + 1)
        dice = Dice(seed)
        lessons = [Lesson([])]
        while view.face_down(state):
            lesson = lessons[-1]
            plans = rated_plans(view, self.rating, state, QUICK_BREADTH, QUICK_PATIENCE)
            if not plans:
                break
            plan = plans[0]
            for other in plans:
                if other.merit > plan.merit:
                    plan = other
            lesson.next_chance, lesson.went_on_well = plan.merit, True
            if strays and dice.below(4) == 0:
                lesson.went_on_well = False
                if dice.below(2):
                    state = _careless_move(view, state, dice)
                    plans = rated_plans(view, self.rating, state, 1, QUICK_PATIENCE)
                    if not plans:
                        break
                plan = plans[dice.below(len(plans))]
            lessons.append(Lesson(self.rating.rows(view, plan, view.depth[index_of(plan.card)])))
            state = view.dealt(plan)
        is_won = not view.face_down(state) and quick_chance(view, self.rating, state) == CERTAIN
        if is_won:
            lessons[-1].next_chance = CERTAIN

        target: i64 = 0
        for lesson in reversed(lessons):
            later = target if lesson.went_on_well else lesson.next_chance
            target = (lesson.next_chance + later) // 2
            self._correct(lesson.rows, target, pace)
        return is_won

    def adopt_weights(self) -> None:
        """Play by what has been learned so far."""
        self.rating = Rating(bytes(self._weights))

    def _weight(self, row: i64) -> i64:
        high: i64 = self._weights[2 * row]
        low: i64 = self._weights[2 * row + 1]
        return high << 8 | low

    def _correct(self, rows: list[int], target: i64, pace: float) -> None:
        total: i64 = 0
        for row in rows:
            total += self._weight(row) - ZERO_WEIGHT
        error = float(target - chance_of_total(total)) / CERTAIN * pace * WEIGHT_UNIT
        owed = 0.0  # what rounding has cut off goes to the next row
        for row in rows:
            self._visits[row] += 1
            owed += error / math.sqrt(1.0 + self._visits[row] / STEADY_VISITS)
            step: i64 = math.floor(owed + 0.5)
            owed -= float(step)
            weight = self._weight(row) + step
            if 0 <= weight < 2 * ZERO_WEIGHT:
                self._weights[2 * row] = weight >> 8
                self._weights[2 * row + 1] = weight & 255


def fresh_view(seed: int, draw: int) -> View:
    """An opening position, from a shuffle that has nothing to do with any deal number."""
    anchors = [1 << index for index in shuffled_deck(seed)[:7]]
    loose = anchors[0] & KINGS
    anchors[0] ^= loose
    return View(anchors, list(range(7)), loose, 0, [NOT_SEEN] * 24, 0, draw, UNLIMITED)


def _careless_move(view: View, state: State, dice: Dice) -> State:
    """Play up to four cards merely because they can be played, as people do."""
    for _ in range(dice.below(4) + 1):
        options: list[State] = []
        cards = state.unmoved & (view.stock | view.reserve) | state.anchors & view.bottoms
        for card in lowest_first(cards):
            after = view.stepped(state, card, True) or view.stepped(state, card, False)
            if after is not None:
                options.append(after)
        if options:
            state = settled(options[dice.below(len(options))])
    return state


def blind_wins(layout: Layout, games: int, seed: int) -> int:
    dice = Dice(seed)
    return sum([_wins_blind(layout, dice) for _ in range(games)])


def _wins_blind(layout: Layout, dice: Dice) -> bool:
    state = layout.start
    while state.home != ALL_CARDS:
        options = [o for o in successors(layout, state) if o.unmoved != state.unmoved]
        if not options:
            return False
        for option in options:
            option.merit = _appeal(layout, state, option) + dice.below(60)
        state = take_best(options)
    return True


def _appeal(layout: Layout, state: State, option: State) -> i64:
    """Judges the move alone: the state after it knows the card that was turned."""
    appeal = -20 * count(option.fetched) - 4 * layout.draw * option.draws
    if option.card & state.anchors:
        depth: i64 = layout.depth[index_of(option.card)]
        appeal += 40 + 5 * depth
    return appeal + (20 if option.went_home else 0)
