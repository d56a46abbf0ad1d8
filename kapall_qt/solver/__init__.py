"""The player that sees every card: verdicts, par, the rewind and the tables of deals."""
