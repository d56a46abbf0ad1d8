def follow_hints(player):
    """Make each hinted move with the mouse. Return the last advice, or None after a win."""
    seen = set()
    while not player.session.is_over:
        assert player.position not in seen, "the hints went round in a circle"
        seen.add(player.position)
        player.keys("H")
        advice = player.await_advice()
        if not player.table.marked_moves:
            return advice
        player.by_dragging(player.table.marked_moves)
    return None
