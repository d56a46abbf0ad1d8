"""A plan in words: short to be read, and in whole sentences to be heard."""

from collections.abc import Sequence

from kapall_qt.coach.plan_steps import STEPS_SHOWN, PlanStep
from kapall_qt.game.moves import ToColumn, ToFoundation, Turn
from kapall_qt.game.position import Position
from kapall_qt.text.language import translate
from kapall_qt.text.wording import instruction, sentence_case, short_name


def short_steps(steps: Sequence[PlanStep]) -> list[tuple[int | None, str]]:
    """Return each number with words such as "Draw twice, 9♦ on 10♣", then how many follow."""
    parts: list[tuple[int | None, str]] = [(s.number, _short_step(s)) for s in steps[:STEPS_SHOWN]]
    if more := len(steps[STEPS_SHOWN:]):
        parts.append((None, translate("Plan", "and %n more step(s)", "", more)))
    return parts


def spoken_plan(steps: Sequence[PlanStep]) -> str:
    parts = [f"{step.number}. {spoken_step(step)}" for step in steps[:STEPS_SHOWN]]
    if more := len(steps[STEPS_SHOWN:]):
        parts.append(translate("Plan", "%n more step(s) follow.", "", more))
    return " ".join(parts)


def spoken_step(step: PlanStep) -> str:
    sentences = [f"{sentence_case(_draws(step))}."] if step.draws else []
    if step.move:
        sentences.append(instruction(step.position, step.move))
    return " ".join(sentences)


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
