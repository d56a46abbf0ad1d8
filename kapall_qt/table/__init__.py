"""The table draws the cards, moves them, and takes the mouse, fingers and keys."""
