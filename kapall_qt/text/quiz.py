"""What a quiz asks, and how it answers a move."""

from kapall_qt.control.quiz import Quiz, Stage
from kapall_qt.text.advice import failure_text
from kapall_qt.text.language import translate
from kapall_qt.text.reasons import fact_text
from kapall_qt.text.wording import percent

_GAMES_FOR_A_GAIN = 1000


def question_text(quiz: Quiz) -> str:
    if quiz.mistake:
        return translate("Quiz", "You made the move in red here. Can you find a better one?")
    return translate("Quiz", "Find the best way to free a face-down card.")


def answer_text(quiz: Quiz) -> str:
    """Return what the quiz says of the player's latest move, or nothing before there is one."""
    again = translate("Quiz", "Try another.")
    if loss := quiz.loss:
        text = translate("Quiz", "That move cut your chance from {before} to {after}.")
        cost = text.format(before=percent(loss.before), after=percent(loss.after))
        return " ".join([cost, *([fact_text(loss.harm)] if loss.harm else []), again])
    match quiz.stage:
        case Stage.GOING_ON:
            return translate("Quiz", "Nothing lost so far. Go on.")
        case Stage.REPEATED:
            return " ".join(
                [translate("Quiz", "That is the move that you made in the game."), again]
            )
        case Stage.SOLVED if quiz.is_coachs:
            return translate("Quiz", "Right! The coach plays it the same way.")
        case Stage.SOLVED:
            return translate("Quiz", "Right! That is about as good as the coach’s way.")
        case Stage.UNCHECKED:
            return failure_text(quiz.error)
    return ""
