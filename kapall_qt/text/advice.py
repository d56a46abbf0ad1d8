"""The coach's and the solver's advice, in whole sentences."""

from collections.abc import Iterable
from typing import assert_never

from PySide6.QtCore import QLocale

from kapall_qt.coach.reasons import Reason
from kapall_qt.control.advice import Advice, Topic
from kapall_qt.control.work import WorkError
from kapall_qt.game.moves import Draw, Move, Turn
from kapall_qt.game.position import Position
from kapall_qt.game.scoring import vegas_points
from kapall_qt.text.language import translate
from kapall_qt.text.reasons import fact_text
from kapall_qt.text.wording import instruction, percent


def advice_text(advice: Advice, position: Position) -> str:
    move = explained(position, advice.move, advice.reasons) if advice.move else ""
    rewound = translate("Advice", "Took back %Ln move(s).", "", advice.undos)
    match advice.topic:
        case Topic.THINKING:
            return translate("Advice", "Thinking…")
        case Topic.NO_ANSWER:
            return failure_text(advice.error)
        case Topic.HINT:
            if advice.rank:
                move = translate("Advice", "Next best: {advice}").format(advice=move)
            odds = [] if advice.odds is None else [odds_text(advice.odds)]
            money = [] if advice.cards_home is None else [money_text(advice.cards_home)]
            return " ".join([move, *odds, *money])
        case Topic.NO_USEFUL_MOVE:
            return translate("Advice", "The coach sees no useful move.")
        case Topic.NO_MOVES_LEFT:
            return translate("Advice", "No moves left.")
        case Topic.WINNING_MOVE:
            return move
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


def failure_text(error: WorkError | None) -> str:
    if error is WorkError.NOT_STARTED:
        return translate("Advice", "No answer just now: the solver could not be started.")
    return translate("Advice", "No answer just now: the solver stopped before it had finished.")


def action_name(position: Position, move: Move) -> str:
    """Return the words on a button that makes `move`."""
    if isinstance(move, Turn):
        return translate("Notice", "Turn it")
    if isinstance(move, Draw):
        return translate("Notice", "Draw") if position.stock else translate("Notice", "Turn over")
    return translate("Notice", "Play it")


def odds_text(odds: float) -> str:
    return translate("Advice", "Chance of winning: {odds}.").format(odds=percent(odds))


def money_text(cards_home: float) -> str:
    points = QLocale().toString(round(vegas_points(cards_home)))
    return translate("Advice", "Score to expect: {points}.").format(points=points)


def explained(position: Position, move: Move, reasons: Iterable[Reason]) -> str:
    return " ".join([instruction(position, move), *map(fact_text, reasons)])
