"""The coach's advice, in whole sentences."""

from typing import assert_never

from kapall_qt.control.advice import Advice, Topic
from kapall_qt.game.position import Position
from kapall_qt.solver.advice import Reason, Why
from kapall_qt.text.language import translate
from kapall_qt.text.wording import instruction, the_card


def advice_text(advice: Advice, position: Position) -> str:
    move = instruction(position, advice.moves[0]) if advice.moves else ""
    rewound = translate("Advice", "Took back %n move(s).", "", advice.undos)
    match advice.topic:
        case Topic.THINKING:
            return translate("Advice", "Thinking…")
        case Topic.HINT:
            return f"{move} {_reason_text(advice.reason)}" if advice.reason else move
        case Topic.GUESS:
            caveat = translate("Advice", "This is only a guess: no sure win was found.")
            return f"{move} {caveat}"
        case Topic.USEFUL_MOVES if advice.moves:
            count = translate("Advice", "%n useful move(s), best first.", "", len(advice.moves))
            return f"{count} {move}"
        case Topic.USEFUL_MOVES:
            return translate("Advice", "No useful move is in sight.")
        case Topic.WINNABLE:
            return translate("Advice", "This game can still be won.")
        case Topic.UNWINNABLE:
            return translate("Advice", "This game cannot be won from here.")
        case Topic.UNKNOWN:
            return translate("Advice", "Not sure: the search found neither a win nor a proof.")
        case Topic.REWOUND_TO_MISTAKE:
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
            return translate("Advice", "Not sure: no earlier position was proven winnable.")
        case Topic.SHOWING_SOLUTION:
            return translate("Advice", "Showing the solution. The game will not count as won.")
        case Topic.NO_MOVES_LEFT:
            return translate("Advice", "No moves left.")
        case _:
            assert_never(advice.topic)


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
        Why.DRAWS: translate("Reason", "The way to a win goes on through the stock."),
        Why.PREPARES: translate("Reason", "That prepares a later move."),
    }[reason.why]
    card = the_card(reason.card) if reason.card else ""
    return sentence.format(card=card, column=(reason.column or 0) + 1)
