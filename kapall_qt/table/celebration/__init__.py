"""A win is celebrated on the table. Importing the kinds loads none of the drawing."""

from enum import IntEnum


class Celebration(IntEnum):
    """The kinds of celebration, in order of rarity."""

    BOUNCING_CARDS = 1  # for an ordinary win
    NORTHERN_LIGHTS = 2  # for a notable one
    FIREWORKS = 3  # for a rare one
