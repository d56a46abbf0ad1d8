"""Advice as a message, for the game's banner and for a page's caption alike."""

from collections.abc import Sequence
from html import escape

from kapall_qt.coach.plan_steps import PlanStep
from kapall_qt.control.advice import Advice
from kapall_qt.table.marks import GOLD
from kapall_qt.text.advice import advice_text, step_name
from kapall_qt.text.cards import short_name
from kapall_qt.text.plan import short_steps
from kapall_qt.ui.messages.banners import Button, Message
from kapall_qt.ui.pane.commands import Command
from kapall_qt.ui.pane.pane import PlayingPane

_LETTER = f'<span style="background-color: {GOLD}; color: black">&nbsp;{{}}&nbsp;</span>&nbsp;'
_NO_BREAK = "\N{NO-BREAK SPACE}"
_BETWEEN = f"{3 * _NO_BREAK} "


def advice_message(pane: PlayingPane, advice: Advice) -> Message:
    """A caption has room for the first button alone."""
    commands, position = pane.commands, pane.table.hand.position
    if advice.is_listed:
        step = Button.of(commands[Command.PLAY_STEP], is_quiet=True)
        return _plan_message(advice.steps, [Button.of(commands[Command.PLAY_PLAN]), step])
    buttons = []
    if moves := advice.first_step:
        buttons.append(Button.of(commands[Command.PLAY_STEP], step_name(position, moves)))
    if any(step.card for step in advice.steps[1:]):
        buttons.append(Button.of(commands[Command.SHOW_PLAN], is_quiet=True))
    return Message(advice_text(advice, position, short_name), buttons)


def _plan_message(steps: Sequence[PlanStep], buttons: Sequence[Button]) -> Message:
    """The letters are in gold, as on the table.

    Lines break only between steps. The plain text is as wide as the markup.
    """
    plain, markup = [], []
    for letter, words in short_steps(steps):
        unbroken = words.replace(" ", _NO_BREAK)
        plain.append(f"{letter}){2 * _NO_BREAK}{unbroken}" if letter else unbroken)
        markup.append((_LETTER.format(letter) if letter else "") + escape(unbroken))
    return Message(_BETWEEN.join(plain), buttons, markup=_BETWEEN.join(markup))
