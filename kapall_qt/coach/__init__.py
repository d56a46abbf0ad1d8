"""The fair player: the seen cards in; a move, its reason and the odds out."""
