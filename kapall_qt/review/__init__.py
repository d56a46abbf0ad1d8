"""A game's odds, mistakes and luck, and on request what the hidden cards say of it."""
