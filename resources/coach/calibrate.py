"""Fit the corrections of the coach's odds: python -m resources.coach.calibrate [TABLE ...]

The value function learns a weaker player's chances on random deals. So the coach plays whole games,
and a logistic regression of their outcomes on its estimates gives each correction. Run this after
training, or after any change in how the coach plays.
"""

import json
import sys
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple

from tqdm import tqdm

from kapall_qt.coach import odds
from kapall_qt.coach.plans import plans_along
from kapall_qt.coach.tables import CORRECTIONS, table_path
from kapall_qt.commands.batch import on_all_cores, usable_cores
from kapall_qt.engine.encoding import engine
from kapall_qt.game.cards import DECK
from kapall_qt.game.moves import apply_all
from kapall_qt.game.position import DRAW_COUNTS, PASS_LIMITS, Rules
from kapall_qt.game.session import DealKind, Game
from kapall_qt.solver.deals import Grade, table

RANDOM_DEALS = range(100_001, 102_001)
GRADED_DEALS = 1200  # of each grade
# These rules need more deals. In draw 3, the luck of 2,000 can put the odds three points off.
MORE_DEALS = {Rules(3): range(210_001, 216_001), Rules(3, 1): range(100_001, 110_001)}
SAMPLED_MOVES = 6  # One position in so many is rated.
UNCHANGED = (1.0, 0.0, 0.0, 0.0, 0.0)
CAUTION = 10.0  # This holds a weight near UNCHANGED where the games say little.
NEWTON_STEPS = 12


class Forecast(NamedTuple):
    correction: str  # the name of the one that applies
    odds: float
    is_exact: bool
    unseen: int
    more_cards: float  # expected to get home
    won: bool
    more_cards_got: int
    weight: float  # the number of sampled positions that have this forecast


def forecasts_in(deal: int, rules: Rules) -> list[Forecast]:
    game = Game(deal, rules)
    plans = list(plans_along(game.position(), set()))
    end = apply_all(game.position(), (move for plan in plans for move in plan.moves))
    sampled = [plan for plan in plans for _ in plan.moves][deal % SAMPLED_MOVES :: SAMPLED_MOVES]
    found = []
    for plan in dict.fromkeys(each for each in sampled if each.shows_card):
        outlook, home = odds.evaluate(plan.end).outlook(), plan.end.position.cards_home
        chance, cards = outlook.chance / engine.CERTAIN, outlook.cards / engine.CERTAIN
        estimate = chance, outlook.is_exact, plan.end.unseen, cards * len(DECK) - home
        outcome = end.is_won, end.cards_home - home, sampled.count(plan)
        found.append(Forecast(odds.odds_correction(plan.end), *estimate, *outcome))
    return found


def played(deals: Sequence[int], rules: Rules) -> list[Forecast]:
    games = on_all_cores(partial(forecasts_in, rules=rules), deals, usable_cores())
    return [each for game in tqdm(games, total=len(deals), disable=None) for each in game]


def fitted(forecasts: Iterable[Forecast]) -> list[float]:
    """Find the likeliest weights by Newton's method."""
    rows = [(each, odds.terms(each.odds, each.unseen)) for each in forecasts if 0 < each.odds < 1]
    weights, indices = list(UNCHANGED), range(len(UNCHANGED))
    for _ in range(NEWTON_STEPS):
        # Each equation has the second derivatives by one weight, and then the first.
        system = [[CAUTION * (i == j) for j in indices] for i in indices]
        for i in indices:
            system[i].append(CAUTION * (UNCHANGED[i] - weights[i]))
        for each, terms in rows:
            chance = odds.corrected(each.odds, each.unseen, weights)
            row = [*(chance * (1 - chance) * term for term in terms), each.won - chance]
            for i, term in enumerate(terms):
                system[i] = [
                    a + each.weight * term * b for a, b in zip(system[i], row, strict=True)
                ]
        step = solved(system)
        length = max(1.0, *map(abs, step))  # A long step would overshoot.
        weights = [weight + change / length for weight, change in zip(weights, step, strict=True)]
    return [round(weight, 3) for weight in weights]


def solved(system: list[list[float]]) -> list[float]:
    for i, pivot in enumerate(system):
        for other in (each for each in system if each is not pivot):
            ratio = other[i] / pivot[i]
            other[:] = [a - ratio * b for a, b in zip(other, pivot, strict=True)]
    return [row[-1] / row[i] for i, row in enumerate(system)]


def corrections_for(rules: Rules) -> dict[str, list[float]]:
    forecasts = played(MORE_DEALS.get(rules, RANDOM_DEALS), rules)
    groups: dict[str, list[Forecast]] = defaultdict(list)
    for each in forecasts:
        groups[each.correction] += [each] * (not each.is_exact)
    found = {name: fitted(group) for name, group in groups.items()}
    if rules.passes:
        got = sum(each.weight * each.more_cards_got for each in forecasts)
        expected = sum(each.weight * each.more_cards for each in forecasts)
        return found | {odds.cards_correction(rules): [round(got / expected, 3)]}

    def as_shown(each: Forecast) -> Forecast:
        chance = odds.corrected(each.odds, each.unseen, found[each.correction])
        return each if each.is_exact else each._replace(odds=chance)

    winnable = []
    for grade in Grade:
        deals = table(rules.draw, grade)
        graded = list(map(as_shown, played(deals[:GRADED_DEALS], rules)))
        found[odds.kind_correction(rules, DealKind(grade))] = fitted(graded)
        share = len(deals) / GRADED_DEALS
        winnable += [each._replace(weight=each.weight * share) for each in graded]
    return found | {odds.kind_correction(rules, DealKind.WINNABLE): fitted(winnable)}


def main() -> None:
    every = [Rules(draw, passes) for draw in DRAW_COUNTS for passes in PASS_LIMITS]
    by_name = {table_path(rules).stem: rules for rules in every}
    for name in sys.argv[1:] or by_name:
        found = corrections_for(by_name[name])
        kept = sorted((json.loads(CORRECTIONS.read_bytes()) | found).items())
        lines = ",\n".join(f"  {json.dumps(key)}: {json.dumps(weights)}" for key, weights in kept)
        CORRECTIONS.write_text(f"{{\n{lines}\n}}\n", encoding="ascii", newline="\n")


if __name__ == "__main__":
    main()
