"""A plan in words: short to be read, and in whole sentences to be heard."""

from collections.abc import Sequence

from kapall_qt.coach.plan_steps import STEPS_SHOWN, PlanStep, letter_of
from kapall_qt.game.moves import DRAW, ToColumn, ToFoundation, Turn
from kapall_qt.game.position import Position
from kapall_qt.text.cards import Naming, card_name, short_name
from kapall_qt.text.language import sentence_case, translate
from kapall_qt.text.wording import instruction


def short_steps(steps: Sequence[PlanStep]) -> list[tuple[str, str]]:
    """Return each letter with words such as "Draw twice, 9♦ on 10♣", then how many follow."""
    parts = [(letter_of(step.number), _short_step(step)) for step in steps[:STEPS_SHOWN]]
    if more := len(steps[STEPS_SHOWN:]):
        parts.append(("", translate("Plan", "and %n more step(s)", "", more)))
    return parts


def spoken_plan(steps: Sequence[PlanStep]) -> str:
    text = translate("Plan", "Step {letter}: {step}")
    parts = [
        text.format(letter=letter_of(step.number).upper(), step=step_text(step))
        for step in steps[:STEPS_SHOWN]
    ]
    if more := len(steps[STEPS_SHOWN:]):
        parts.append(translate("Plan", "%n more step(s) follow.", "", more))
    return " ".join(parts)


def step_text(step: PlanStep, name: Naming = card_name) -> str:
    """Return a whole step, such as "Draw 7 times for K♦" and where the king goes."""
    move = [instruction(step.position, step.move, name)] if step.move else []
    if step.card and step.draws_for_card:
        return f"{_draws_for(step.draws).format(card=name(step.card))} {_placing(step, name)}"
    if step.draws == 1 and not step.move:
        return instruction(step.position, DRAW)
    return " ".join([f"{sentence_case(_draws(step))}."] * bool(step.draws) + move)


def _draws_for(draws: int) -> str:
    if draws == 1:
        return translate("Plan", "Draw once for {card:the}.")
    if draws == 2:
        return translate("Plan", "Draw twice for {card:the}.")
    return translate("Plan", "Draw %n time(s) for {card:the}.", "", draws)


def _placing(step: PlanStep, name: Naming) -> str:
    if not isinstance(step.move, ToColumn):
        return translate("Plan", "Move it to its foundation.")
    if up := step.position.columns[step.move.column].up:
        return translate("Plan", "Move it onto {target:the}.").format(target=name(up[-1]))
    return translate("Plan", "Move it to column {column}.").format(column=step.move.column + 1)


def _short_step(step: PlanStep) -> str:
    parts = [_draws(step)] if step.draws else []
    if step.move:
        parts.append(short_move(step.position, step.move))
    return sentence_case(", ".join(parts))


def _draws(step: PlanStep) -> str:
    if step.draws == 1:
        return translate("Plan", "draw")
    if step.draws == 2:
        return translate("Plan", "draw twice")
    return translate("Plan", "draw %n time(s)", "", step.draws)


def short_move(position: Position, move: Turn | ToColumn | ToFoundation) -> str:
    if isinstance(move, Turn):
        return translate("Plan", "turn a card in column {column}").format(column=move.column + 1)
    card = short_name(move.card)
    if isinstance(move, ToFoundation):
        return translate("Review", "{card} up").format(card=card)
    if up := position.columns[move.column].up:
        text = translate("Review", "{card} on {target}")
        return text.format(card=card, target=short_name(up[-1]))
    return translate("Review", "{card} to column {column}").format(
        card=card, column=move.column + 1
    )
