"""The fair coach, which sees only what the player has seen, and the review of a game."""
