"""The playing pane: a table with its commands, marks and speech."""
