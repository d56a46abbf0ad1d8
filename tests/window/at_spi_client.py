"""Plays the moves on its command line, finding every card and pile by its spoken name alone.

It runs under the system's Python, which has pyatspi.
"""

import sys
import time

import pyatspi
from gi.repository import GLib

RANK_NAMES = "ace two three four five six seven eight nine ten jack queen king"
RANKS = dict(zip("A23456789TJQK", RANK_NAMES.split(), strict=True))
SUITS = {"S": "spades", "H": "hearts", "C": "clubs", "D": "diamonds"}
seen = {}  # Where each name was last found. A walk takes hundreds of calls over the bus.


def walk(node):
    node.clearCache()
    yield node
    for child in node:
        if child is not None:
            yield from walk(child)


def find(root, wanted):
    deadline = time.monotonic() + 30
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        for node in walk(root):
            if wanted(node):
                return node
    sys.exit("nothing of that name on the table")


def press(table, wanted):
    def is_the_button(node):
        seen[node.name] = node
        return wanted(node.name) and node.getRoleName().endswith("button")

    def is_still_the_button(node):
        node.clearCache()
        return is_the_button(node) and node.getIndexInParent() >= 0

    remembered = filter(is_still_the_button, [seen[name] for name in seen if wanted(name)])
    button = next(remembered, None)
    (find(table, is_the_button) if button is None else button).queryAction().doAction(0)


def play(table, move):
    what, _, where = move.partition("-")
    pile = "Stock:" if what == "draw" else f"Column {where}:"
    if what not in ("draw", "turn"):
        press(table, lambda name: name == f"{RANKS[what[0]]} of {SUITS[what[1]]}")
        if where == "F":
            pile = f"{SUITS[what[1]].title()} foundation:"
    press(table, lambda name: name.startswith(pile))


def main():
    pyatspi.Registry.registerEventListener(
        lambda event: print("heard:", event.source.name),
        "object:state-changed:focused",
    )
    desktop = pyatspi.Registry.getDesktop(0)
    table = find(desktop, lambda node: node.name == "Piles")
    for move in sys.argv[1:]:
        play(table, move)
    print("read:", find(desktop, lambda node: node.name.startswith("You won!")).name)


if __name__ == "__main__":
    main()
