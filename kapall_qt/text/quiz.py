"""What a quiz asks, and how it answers a move."""

from kapall_qt.control.quiz import Quiz, Stage
from kapall_qt.game.moves import Draw, Move
from kapall_qt.game.position import Position
from kapall_qt.learning.exercises import Loss
from kapall_qt.review.harm import MustComeBack
from kapall_qt.text.advice import failure_text
from kapall_qt.text.cards import card_name
from kapall_qt.text.language import sentence_case, translate
from kapall_qt.text.plan import short_move
from kapall_qt.text.reasons import fact_text
from kapall_qt.text.wording import percent


def question_text(quiz: Quiz) -> str:
    if quiz.goal.mistake:
        return translate("Quiz", "You made the move in red here. Can you find a better way?")
    if quiz.goal.counts_moves:
        return translate("Quiz", "Free a face-down card, and draw no more than you must.")
    return translate("Quiz", "Find the best way to free a face-down card.")


def answer_text(quiz: Quiz) -> str:
    """Return what the quiz says of the player's latest move, or nothing before there is one."""
    again = translate("Quiz", "Try another.")
    if quiz.loss:
        shown = translate("Quiz", "The table shows the best that is left.")
        is_played_out = quiz.stage is Stage.REFUTED
        ending = [shown] * (len(quiz.loss.refutation) > 1) if is_played_out else [again]
        return " ".join([*_loss_sentences(quiz.start, quiz.loss), *ending])
    match quiz.stage:
        case Stage.GOING_ON:
            return translate("Quiz", "Nothing lost so far. Go on.")
        case Stage.DREW_TOO_SOON:
            return translate("Quiz", "A draw only puts it off. There is a card to move first.")
        case Stage.REPEATED:
            return " ".join(
                [translate("Quiz", "That is the move that you made in the game."), again]
            )
        case Stage.SOLVED if quiz.solution.is_coachs:
            return translate("Quiz", "Right! The coach plays it the same way.")
        case Stage.SOLVED:
            return translate("Quiz", "Right! That is about as good as the coach’s way.")
        case Stage.UNCHECKED:
            return failure_text(quiz.error)
    return ""


def explanation(quiz: Quiz) -> list[str]:
    """Say why a solution works: what its moves made possible, and what it kept clear of."""
    solution, goal = quiz.solution, quiz.goal
    lines = [
        f"{sentence_case(_move_name(position, move))}. {fact_text(reason)}"
        for position, move, reason in solution.key_moves
    ]
    if goal.counts_moves and solution.saved:
        text = translate(
            "Quiz", "Drawing past {card:the} would have cost %n more move(s).", "", solution.saved
        )
        lines.append(text.format(card=card_name(quiz.start.waste[-1])))
    elif solution.avoided and (wrong := goal.mistake or goal.trap):
        own = translate("Quiz", "Your move in the game: {move}. {harm}")
        text = own if goal.mistake else translate("Quiz", "The trap: {move}. {harm}")
        name = _move_name(quiz.start, wrong)
        lines.append(text.format(move=name, harm=fact_text(solution.avoided)))
    return lines


def _loss_sentences(start: Position, loss: Loss) -> list[str]:
    if loss.wasted:
        return [translate("Quiz", "That way takes %n more move(s).", "", loss.wasted)]
    if isinstance(loss.harm, MustComeBack) and not loss.is_clear:
        # The cost of this harm is a flat charge, and no fall in the odds.
        return [f"{_move_name(start, loss.move)}.", fact_text(loss.harm)]
    text = translate("Quiz", "That move cut your chance from {before} to {after}.")
    cost = text.format(before=percent(loss.before), after=percent(loss.after))
    return [cost, fact_text(loss.harm)] if loss.harm else [cost]


def _move_name(position: Position, move: Move) -> str:
    return translate("Plan", "draw") if isinstance(move, Draw) else short_move(position, move)
