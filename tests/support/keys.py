from kapall_qt.game.moves import WASTE, Area, Draw, ToFoundation, Turn, source_of


def keys_for(position, move):
    """The keys that make `move`, separated by spaces."""
    if isinstance(move, Draw):
        return "d"
    if isinstance(move, Turn):
        return str(move.column + 1)
    source = source_of(position, move.card)
    target = "f" if isinstance(move, ToFoundation) else move.column + 1
    if source.area is Area.FOUNDATION:
        return "f " * sum(map(bool, position.foundations[: source.number + 1])) + str(target)
    return f"{'w' if source == WASTE else source.number + 1} {target}"
