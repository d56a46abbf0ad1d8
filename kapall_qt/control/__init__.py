"""The player's intents in, signals out. QtCore only."""
