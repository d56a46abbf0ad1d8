"""The stock as it was seen, in words."""

from collections.abc import Iterable
from itertools import groupby

from kapall_qt.game.cards import CARD_BACK, Card
from kapall_qt.game.position import Position
from kapall_qt.game.reach import reach, shift, talon
from kapall_qt.game.seen import Seen
from kapall_qt.text.cards import card_name, short_name
from kapall_qt.text.language import translate


def spoken_stock(seen: Seen) -> str:
    """Read the strip out: what comes to the top in draw 3, and then every card in order."""
    position, cards, reached = seen.position, talon(seen), reach(seen)
    if not cards:
        return translate("Stock", "The stock and the waste are empty.")
    parts = [
        (translate("Stock", "Stock, in drawing order: {cards}."), position.stock),
        (translate("Stock", "Waste, from the bottom up: {cards}."), position.waste),
    ]
    if position.rules.draw > 1:
        now, later = _at(seen, reached.this_pass), _at(seen, reached.later_passes)
        parts[:0] = [
            (translate("Stock", "On top in this pass: {cards}."), now),
            (translate("Stock", "On top in the next pass: {cards}."), later),
        ]
    return " ".join(text.format(cards=_listed(each)) for text, each in parts if each)


def spoken_revealed(position: Position, revealed: frozenset[Card]) -> str:
    """Say how many of the stock's cards had not been seen, and name each column's hidden ones."""
    undrawn = len(revealed.intersection(position.stock))
    parts = [translate("Stock", "Not yet drawn: %n card(s).", "", undrawn)] * bool(undrawn)
    text = translate("Stock", "Face down in column {column}, from the top: {cards}.")
    for number, (down, _) in enumerate(position.columns, 1):
        if down:
            parts.append(text.format(column=number, cards=_listed(reversed(down))))
    return " ".join(parts)


def spoken_shift(seen: Seen) -> str:
    """Say what taking the waste's top card would change. In draw 1 there is nothing to say."""
    if seen.rules.draw == 1:
        return ""
    _, gained, lost = shift(seen)
    parts = (
        (translate("Stock", "If it is taken, these come within reach: {cards}."), gained),
        (translate("Stock", "These go out of reach: {cards}."), lost),
    )
    said = [text.format(cards=_listed(_at(seen, at))) for text, at in parts if at]
    return " ".join(said) or translate("Stock", "If it is taken, the same cards come up.")


def shift_heading(seen: Seen) -> str:
    text = translate("Stock", "If {card} is taken:")
    return text.format(card=short_name(seen.position.waste[-1]))


def _at(seen: Seen, places: Iterable[int]) -> tuple[Card, ...]:
    return tuple(talon(seen)[place] for place in sorted(places))


def _listed(cards: Iterable[Card]) -> str:
    return ", ".join(
        translate("Stock", "%n unseen card(s)", "", len(list(alike)))
        if card == CARD_BACK
        else card_name(card)
        for card, alike in groupby(cards)
    )
