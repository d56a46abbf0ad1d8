"""Telling a real change in a row of results from chance."""

import math
from collections.abc import Sequence
from statistics import correlation

# In standard errors. The window tests anew after every game, so this is stricter than is usual.
CLEAR_CHANGE = 2.6


def has_trend(values: Sequence[float]) -> bool:
    """Whether the values, oldest first, rise or fall by more than their order alone would give."""
    if len(set(values)) < 2:
        return False
    # In a random order, the correlation has a variance of 1 / (n - 1), whatever the values are.
    return abs(correlation(range(len(values)), values)) * math.sqrt(len(values) - 1) >= CLEAR_CHANGE
