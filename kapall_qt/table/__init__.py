"""The table: what it looks like, how it moves, and how it is handled."""
