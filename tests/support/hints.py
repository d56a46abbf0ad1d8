from tests.support.player import wait_until


def follow_hints(player, key="H"):
    """Make each hinted move with the mouse. Return the last advice, or None after a win."""
    seen, adviser = set(), player.parts.adviser
    while not player.session.is_over:
        situation = (player.position, len(player.session.seen_in_stock))
        assert situation not in seen, "the hints went round in a circle"
        seen.add(situation)
        wait_until(lambda: adviser.advice or not adviser.is_speaking)
        if not player.table.hinted_move:
            player.keys(key)
        advice = player.await_advice()
        if not player.table.hinted_move:
            return advice
        move, count = player.table.hinted_move, player.session.count
        player.by_dragging([move])
        assert player.session.count > count, f"the gesture for {move} was lost"
    return None
