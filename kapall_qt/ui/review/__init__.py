"""The review of a game: its table, moves and odds, all in step."""
