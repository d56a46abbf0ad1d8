"""A month's medal, which is earned by winning its daily deals."""

from datetime import date, timedelta
from enum import Enum, auto


class Medal(Enum):
    BRONZE = auto()
    SILVER = auto()
    GOLD = auto()

    def days_needed(self, month: date) -> int:
        """Return how many days must be won in the month that `month` lies in."""
        return {Medal.BRONZE: 7, Medal.SILVER: 15, Medal.GOLD: last_of_month(month).day}[self]


def medal_for(days_won: int, month: date) -> Medal | None:
    """Return the best medal that this many days earn."""
    return next((medal for medal in reversed(Medal) if days_won >= medal.days_needed(month)), None)


def next_medal(days_won: int, month: date) -> Medal | None:
    """Return the nearest medal that is still to be earned."""
    return next((medal for medal in Medal if days_won < medal.days_needed(month)), None)


def last_of_month(day: date) -> date:
    in_next_month = day.replace(day=28) + timedelta(days=4)
    return in_next_month - timedelta(days=in_next_month.day)
