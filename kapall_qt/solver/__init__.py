"""The player that sees every card: verdicts, par, the rewind and the tables of deals."""

# Stored results carry this. Raise it when par can change, and they are worked out again.
SOLVER_VERSION = 1
