"""Teaching: a player's habits, lessons, puzzles, and what to practise next."""
