"""The Learn page, and the tables on which its lessons and puzzles are played."""
