"""The player's language, and the game's things worded in it. QtCore only."""
