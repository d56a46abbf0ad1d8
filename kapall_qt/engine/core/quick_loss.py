"""A proof of loss that needs no search."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kapall_qt.engine.core.bits import ALL_CARDS, KINGS, due_cards, index_of, with_twins
from kapall_qt.engine.core.layout import Layout

if TYPE_CHECKING:
    from mypy_extensions import i64


def is_hopeless(layout: Layout) -> bool:
    """Whether the game is lost even if the whole stock is within reach and places never fill."""
    start = layout.start
    anchors, home = start.anchors, start.home
    shown = anchors | start.loose  # every card that can ever be face up on the tableau
    stock = layout.stock | layout.reserve
    kings_fit: i64 = KINGS if start.king_columns else 0
    while True:
        fitting = with_twins(shown) >> 4 | kings_fit
        arriving = fitting & (stock | home) & ~shown
        rising = due_cards(home) & (shown | stock)
        leaving = anchors & (fitting | rising)
        if not arriving | rising | leaving:
            return home != ALL_CARDS
        shown |= arriving
        home |= rising
        while leaving:
            card = leaving & -leaving
            leaving ^= card
            beneath: i64 = layout.beneath[index_of(card)]
            anchors ^= card | beneath
            shown |= beneath
            if not beneath or beneath & layout.bottoms & KINGS:
                kings_fit = KINGS
