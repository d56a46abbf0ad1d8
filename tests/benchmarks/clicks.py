"""The mouse's work in 50 of the coach's wins: python -m tests.benchmarks.clicks"""

import os
import tempfile
from collections import Counter
from itertools import count, islice
from pathlib import Path

from kapall_qt.app import create_application
from kapall_qt.coach.plans import best_plan, follow
from kapall_qt.game.deal import lay_out
from kapall_qt.game.moves import Draw, Turn
from kapall_qt.game.position import Rules
from kapall_qt.ui.pane.commands import Command
from tests.support.player import Player, target_of

WINS_EACH = 25
LONGEST_GAME = 500


def won_deals(rules):
    deals = (deal for deal in count(1) if follow(lay_out(deal, rules), set())[1])
    return list(islice(deals, WINS_EACH))


def replay(player):
    """Take Finish once it is offered, and drag only where a double-click does something else."""
    handling = Counter()
    while not player.session.is_over:
        assert handling.total() < LONGEST_GAME
        made = len(player.session.steps())
        move = best_plan(player.session.seen).moves[0]
        if player.window.commands[Command.FINISH].isEnabled():
            player.command(Command.FINISH)
            handling["clicks"] += 1
        elif isinstance(move, Draw | Turn):
            player.click(target_of(move))
            handling["clicks"] += 1
        else:
            player.double_click(str(move.card))
            did = [step.move for step in player.session.steps()[made : made + 1]]
            if did != [move]:
                player.keys("Ctrl+Z" * len(did))
                player.drag(str(move.card), target_of(move))
            handling["double-clicks" if did == [move] else "drags"] += 1
    return handling


def main():
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    create_application()
    for draw in (1, 3):
        deals = won_deals(Rules(draw))
        for name, is_on in (("a fresh profile", False), ("the offers accepted", True)):
            with tempfile.TemporaryDirectory() as folder:
                settings = {"draw": draw, "auto_turn": is_on, "auto_safe": is_on, "speed": "off"}
                player, total = Player(Path(folder), **settings), Counter()
                for deal in deals:
                    player.open_deal(deal)
                    total += replay(player)
                player.quit()
            means = ", ".join(f"{total[each] / WINS_EACH:.1f} {each}" for each in sorted(total))
            print(
                f"draw {draw}, {name}: {total.total() / WINS_EACH:.1f} a game ({means})", flush=True
            )


if __name__ == "__main__":
    main()
