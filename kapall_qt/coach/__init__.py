"""The fair player: the seen cards in; a plan, its reasons and the odds out."""

# Stored results carry this. Raise it when a hint can change, and they are worked out again.
COACH_VERSION = 4
