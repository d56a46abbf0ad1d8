"""The coach's and the solver's advice, in whole sentences."""

from typing import assert_never

from kapall_qt.coach.advice import Reason, Why
from kapall_qt.control.advice import Advice, Topic
from kapall_qt.control.work import WorkError
from kapall_qt.game.moves import Draw, Move, Turn
from kapall_qt.game.position import Position
from kapall_qt.text.language import translate
from kapall_qt.text.wording import instruction, percent, the_card


def advice_text(advice: Advice, position: Position) -> str:
    move = explained(position, advice.move, advice.reason) if advice.move else ""
    rewound = translate("Advice", "Took back %Ln move(s).", "", advice.undos)
    match advice.topic:
        case Topic.THINKING:
            return translate("Advice", "Thinking…")
        case Topic.NO_ANSWER:
            return failure_text(advice.error)
        case Topic.HINT:
            if advice.rank:
                move = translate("Advice", "Next best: {advice}").format(advice=move)
            return move if advice.odds is None else f"{move} {odds_text(advice.odds)}"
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


def explained(position: Position, move: Move, reason: Reason | None) -> str:
    text = instruction(position, move)
    return f"{text} {_reason_text(reason)}" if reason else text


def _reason_text(reason: Reason) -> str:
    sentence = {
        Why.TURNS_CARD: translate("Reason", "That brings a new card into play."),
        Why.FREES_HIDDEN: translate("Reason", "That frees a face-down card in column {column}."),
        Why.EMPTIES_COLUMN: translate("Reason", "That empties column {column}."),
        Why.FREES_FOR_FOUNDATION: translate("Reason", "That frees {card} for its foundation."),
        Why.BUILDS_FOUNDATION: translate("Reason", "That builds the foundation up."),
        Why.MAKES_PLACE: translate("Reason", "That makes a place for {card}."),
        Why.TAKES_FROM_WASTE: translate("Reason", "That brings it out of the waste and into play."),
        Why.FILLS_EMPTY_COLUMN: translate("Reason", "That starts a run in the empty column."),
        Why.REACHES_CARD: translate("Reason", "You need to reach {card}."),
        Why.DRAWS: translate("Reason", "There is nothing better to do on the table."),
        Why.PREPARES: translate("Reason", "That prepares a later move."),
        Why.LOOKS_THROUGH_STOCK: translate("Reason", "See what it holds before you choose a move."),
        Why.REACHES_FOR_HIDDEN: translate(
            "Reason", "You need {card}, to free a face-down card in column {column}."
        ),
        Why.IS_SAFE: translate("Reason", "No card needs it to build on."),
        Why.LETS_CARD_FOLLOW: translate("Reason", "That opens the way up for {card}."),
        Why.OPENS_STOCK: translate("Reason", "That brings {card} in the stock within reach."),
        Why.LEADS_TO_HIDDEN: translate(
            "Reason", "That is a step towards a face-down card in column {column}."
        ),
    }[reason.why]
    card = the_card(reason.card) if reason.card else ""
    return sentence.format(card=card, column=(reason.column or 0) + 1)
