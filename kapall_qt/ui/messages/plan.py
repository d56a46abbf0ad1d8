"""A plan in words, with its numbers in gold so that none is taken for a card's rank."""

from collections.abc import Sequence
from html import escape

from kapall_qt.coach.plan_steps import PlanStep
from kapall_qt.table.marks import GOLD
from kapall_qt.text.plan import short_steps
from kapall_qt.ui.messages.banners import Button, Message

_NUMBER = f'<span style="background-color: {GOLD}; color: black">&nbsp;{{}}&nbsp;</span>&nbsp;'
_NO_BREAK = "\N{NO-BREAK SPACE}"
_BETWEEN = f"{3 * _NO_BREAK} "


def plan_message(steps: Sequence[PlanStep], play: Button) -> Message:
    """Its lines break only between steps. The plain text is as wide as the markup."""
    plain, markup = [], []
    for number, words in short_steps(steps):
        unbroken = words.replace(" ", _NO_BREAK)
        plain.append(f"{number}.{2 * _NO_BREAK}{unbroken}" if number else unbroken)
        markup.append((_NUMBER.format(number) if number else "") + escape(unbroken))
    return Message(_BETWEEN.join(plain), [play], markup=_BETWEEN.join(markup))
