"""Advice as a message, for the game's banner and for a page's caption alike."""

from collections.abc import Sequence
from html import escape

from kapall_qt.coach.plan_steps import PlanStep
from kapall_qt.control.advice import Advice
from kapall_qt.table.marks import GOLD
from kapall_qt.text.advice import advice_text
from kapall_qt.text.plan import short_steps
from kapall_qt.ui.messages.banners import Button, Message
from kapall_qt.ui.pane.commands import Command
from kapall_qt.ui.pane.pane import PlayingPane

_NUMBER = f'<span style="background-color: {GOLD}; color: black">&nbsp;{{}}&nbsp;</span>&nbsp;'
_NO_BREAK = "\N{NO-BREAK SPACE}"
_BETWEEN = f"{3 * _NO_BREAK} "


def advice_message(pane: PlayingPane, advice: Advice) -> Message:
    if advice.shows_plan:
        return _plan_message(pane.table.plan, Button.of(pane.commands[Command.PLAY_PLAN]))
    text = advice_text(advice, pane.table.hand.position)
    buttons = [Button.of(pane.commands[Command.SHOW_PLAN])] if advice.offers_plan else []
    return Message(text, buttons)


def _plan_message(steps: Sequence[PlanStep], play: Button) -> Message:
    """The numbers are in gold, so that none is taken for a card's rank.

    Lines break only between steps. The plain text is as wide as the markup.
    """
    plain, markup = [], []
    for number, words in short_steps(steps):
        unbroken = words.replace(" ", _NO_BREAK)
        plain.append(f"{number}.{2 * _NO_BREAK}{unbroken}" if number else unbroken)
        markup.append((_NUMBER.format(number) if number else "") + escape(unbroken))
    return Message(_BETWEEN.join(plain), [play], markup=_BETWEEN.join(markup))
