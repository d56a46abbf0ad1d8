"""The planner's judgement of what the player has seen, as odds of winning."""

import json
import math
import zlib
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from kapall_qt.coach.tables import CORRECTIONS, table_path
from kapall_qt.engine.encoding import encode_parents, encode_view, engine
from kapall_qt.game.cards import DECK
from kapall_qt.game.position import Rules
from kapall_qt.game.seen import Seen
from kapall_qt.game.session import DealKind

UNSEEN_AT_DEAL = 45
_LEAST = 0.0001  # 0 and 1 are kept for what is certain


class Prospects(NamedTuple):
    """Prospects hold for a deal shuffled at random, with the coach's play from here."""

    odds: float
    cards_home: float | None  # at the end of the game, on average; only with limited passes


@cache
def planner_for(rules: Rules) -> "engine.Planner":
    weights = zlib.decompress(table_path(rules).read_bytes())
    return engine.Planner(engine.ValueFunction(weights, rules.passes or engine.UNLIMITED))


def evaluate(seen: Seen) -> "engine.Evaluation":
    position = seen.position
    return engine.Evaluation(
        planner_for(seen.rules), encode_view(position), encode_parents(position)
    )


def prospects_at_end(seen: Seen) -> Prospects:
    position = seen.position
    return Prospects(float(position.is_won), position.cards_home if seen.rules.passes else None)


@lru_cache(1024)
def prospects_before_card(seen: Seen) -> Prospects:
    """The value function learns a weaker player's chances, so its estimate is corrected."""
    outlook = evaluate(seen).outlook()
    odds, cards = outlook.chance / engine.CERTAIN, outlook.cards * len(DECK) / engine.CERTAIN
    if not outlook.is_exact:
        odds = corrected(odds, seen.unseen, corrections()[odds_correction(seen)])
    if not seen.rules.passes:
        return Prospects(_rounded(odds), None)
    home = seen.position.cards_home
    (gain,) = corrections()[cards_correction(seen.rules)]
    return Prospects(_rounded(odds), round(min(home + gain * (cards - home), len(DECK)), 2))


def informed(odds: float, seen: Seen, kind: DealKind) -> float:
    """Return the odds for a player who knows the kind of deal, from those for a random one."""
    if kind is DealKind.RANDOM or odds in (0, 1):
        return odds
    return _rounded(corrected(odds, seen.unseen, corrections()[kind_correction(seen.rules, kind)]))


# Corrections, which resources/coach/calibrate.py fits


@cache
def corrections() -> dict[str, list[float]]:
    found: dict[str, list[float]] = json.loads(CORRECTIONS.read_bytes())
    return found


def odds_correction(seen: Seen) -> str:
    return f"{table_path(seen.rules).stem} {'known' if seen.knows_stock else 'unseen'} stock"


def cards_correction(rules: Rules) -> str:
    return f"{table_path(rules).stem} cards"


def kind_correction(rules: Rules, kind: DealKind) -> str:
    return f"{table_path(rules).stem} {kind}"


def terms(odds: float, unseen: int) -> Sequence[float]:
    """Corrected log-odds are a weighted sum of these. The last gives poor odds their own slope."""
    odds = _uncertain(odds)
    log_odds, share = math.log(odds / (1 - odds)), unseen / UNSEEN_AT_DEAL
    return log_odds, 1.0, log_odds * share, share, min(log_odds, 0)


def corrected(odds: float, unseen: int, weights: Sequence[float]) -> float:
    pairs = zip(weights, terms(odds, unseen), strict=True)
    return _uncertain(1 / (1 + math.exp(-sum(weight * term for weight, term in pairs))))


def _uncertain(odds: float) -> float:
    return min(max(odds, _LEAST), 1 - _LEAST)


def _rounded(odds: float) -> float:
    return odds if odds in (0, 1) else _uncertain(round(odds, 4))
