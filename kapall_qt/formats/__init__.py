"""Game files, boards and notation: text in, a game out."""
