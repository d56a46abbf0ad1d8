"""The coach's and the solver's advice, in whole sentences."""

from collections.abc import Iterable, Sequence
from typing import assert_never

from PySide6.QtCore import QLocale

from kapall_qt.coach.advice import Standstill
from kapall_qt.coach.reasons import EndsInTurn, GoesFor, Reason
from kapall_qt.control.advice import Advice, Topic
from kapall_qt.control.work import WorkError
from kapall_qt.game.moves import Draw, Move, Turn
from kapall_qt.game.position import Position
from kapall_qt.game.scoring import vegas_points
from kapall_qt.text.cards import Naming, card_name
from kapall_qt.text.language import translate
from kapall_qt.text.plan import step_text
from kapall_qt.text.reasons import fact_text
from kapall_qt.text.wording import instruction, percent


def advice_text(advice: Advice, position: Position, name: Naming = card_name) -> str:
    rewound = translate("Advice", "Took back %Ln move(s).", "", advice.undos)
    match advice.topic:
        case Topic.THINKING:
            return translate("Advice", "Thinking…")
        case Topic.NO_ANSWER:
            return failure_text(advice.error)
        case Topic.HINT:
            return _hint_text(advice, name)
        case Topic.LOST if position.face_down:
            return translate("Advice", "This game is lost: no face-down card can be freed.")
        case Topic.LOST:
            return translate("Advice", "This game is lost: the cards cannot all go up.")
        case Topic.NO_WAY_FOUND:
            return translate("Advice", "The coach finds no way to win from here.")
        case Topic.NO_MOVES_LEFT:
            return translate("Advice", "No moves left.")
        case Topic.WINNING_MOVE:
            return explained(position, advice.move, advice.reasons, name) if advice.move else ""
        case Topic.WINNABLE:
            return translate("Advice", "This game can still be won.")
        case Topic.UNWINNABLE:
            return translate("Advice", "This game cannot be won from here.")
        case Topic.UNKNOWN:
            return translate("Advice", "Not sure: the solver could not settle it in time.")
        case Topic.REWOUND_TO_LOSING_MOVE:
            blame = translate("Advice", "From here it can be won; the marked move lost it.")
            return f"{rewound} {blame}"
        case Topic.REWOUND_UNSURE:
            doubt = translate(
                "Advice", "From here it can be won; not sure which move lost it, if any."
            )
            return f"{rewound} {doubt}"
        case Topic.LOST_FROM_THE_DEAL:
            return translate("Advice", "This deal could never be won, however it was played.")
        case Topic.NOWHERE_TO_REWIND:
            return translate("Advice", "Not sure: the solver found no earlier way to win.")
        case Topic.CARDS_UNKNOWN:
            return translate(
                "Advice",
                "That needs every hidden card, and some are unknown. A hint needs none of them.",
            )
        case _:
            assert_never(advice.topic)


def beyond_step(reasons: Iterable[Reason]) -> list[Reason]:
    """A step names the card that it draws for, so of that reason only the gain is left to say."""
    return list(filter(None, (r.gain if isinstance(r, GoesFor) else r for r in reasons)))


def _hint_text(advice: Advice, name: Naming) -> str:
    said = beyond_step(advice.reasons)
    if len(said) > 2:  # The goal would be a sentence too many.
        said = [reason for reason in said if not isinstance(reason, EndsInTurn)]
    sentences = [step_text(advice.steps[0], name)]
    if advice.standstill is Standstill.LOST:
        sentences.append(
            translate("Advice", "The game is lost, but cards that go up still earn points.")
        )
    elif advice.standstill:
        sentences.append(
            translate("Advice", "The coach finds no win, but cards that go up still earn points.")
        )
    else:
        sentences += [fact_text(reason, name) for reason in said]
    if advice.odds is not None:
        sentences.append(odds_text(advice.odds))
    if advice.cards_home is not None:
        sentences.append(money_text(advice.cards_home))
    text = " ".join(sentences)
    return translate("Advice", "Next best: {advice}").format(advice=text) if advice.rank else text


def failure_text(error: WorkError | None) -> str:
    if error is WorkError.NOT_STARTED:
        return translate("Advice", "No answer just now: the solver could not be started.")
    return translate("Advice", "No answer just now: the solver stopped before it had finished.")


def step_name(position: Position, moves: Sequence[Move]) -> str:
    """Return the words on a button that makes the `moves` of one step."""
    if isinstance(moves[-1], Turn):
        return translate("Notice", "Turn it")
    if isinstance(moves[-1], Draw):
        is_drawing = position.stock or len(moves) > 1
        return translate("Notice", "Draw") if is_drawing else translate("Notice", "Turn over")
    if len(moves) > 1:
        return translate("Notice", "Draw and play")
    return translate("Notice", "Play it")


def odds_text(odds: float) -> str:
    return translate("Advice", "Chance of winning: {odds}.").format(odds=percent(odds))


def money_text(cards_home: float) -> str:
    points = QLocale().toString(round(vegas_points(cards_home)))
    return translate("Advice", "Score to expect: {points}.").format(points=points)


def explained(
    position: Position, move: Move, reasons: Iterable[Reason], name: Naming = card_name
) -> str:
    return " ".join([instruction(position, move, name), *(fact_text(r, name) for r in reasons)])
