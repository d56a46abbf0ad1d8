"""What the review says: the story of the game, and a word on each move."""

from kapall_qt.game.moves import Draw, ToFoundation, Turn
from kapall_qt.solver.verdict import Verdict
from kapall_qt.text.language import translate
from kapall_qt.text.wording import percent, report, short_name, the_card
from kapall_qt.ui.messages.advice_text import explained, odds_text
from kapall_qt.ui.review.reviewed_game import Note, ReviewedGame

_WELL_PLAYED = 0.15  # the most that a game's choices may cost together
_NOTABLE_LUCK = -0.1


def story(game: ReviewedGame) -> str:
    analysis = game.analysis
    if analysis.verdict is Verdict.UNWINNABLE:
        return translate("Review", "This deal could not be won.")
    if not analysis.is_complete:
        return translate("Review", "Looking through the game…")
    worst = game.worst_mistake()
    if game.is_won:
        if worst:
            return translate("Review", "A win, though move {move} put it at risk.").format(
                move=worst.move
            )
        if game.odds(0) is None:
            return translate("Review", "A win.")
        return translate("Review", "A win, and the coach finds no mistake in it.")
    if analysis.winnable_until == game.length:
        if worst:
            text = translate("Review", "This game can still be won, though move {move} was a risk.")
            return text.format(move=worst.move)
        return translate("Advice", "This game can still be won.")
    if worst and worst.move == analysis.lost_at:
        return translate("Review", "Move {move} was the mistake that lost it.").format(
            move=worst.move
        )
    if worst:
        return translate("Review", "Move {move} cost you most.").format(move=worst.move)
    return _story_without_blame(game)


def _story_without_blame(game: ReviewedGame) -> str:
    analysis = game.analysis
    unlucky = min(analysis.luck, key=lambda luck: luck.change, default=None)
    played_well = not analysis.mistakes and _cost_of_choices(game) <= _WELL_PLAYED
    if played_well and unlucky and unlucky.change <= _NOTABLE_LUCK:
        text = translate("Review", "You played it well, but were unlucky to get {card}.")
        return text.format(card=the_card(unlucky.card))
    if analysis.lost_at is None:
        return translate("Review", "The solver could not settle whether or where this was lost.")
    if game.odds(0) is None:
        text = translate("Review", "After move {move}, the game could no longer be won.")
    else:
        text = translate("Review", "Move {move} lost it, though it was no clear mistake.")
    return text.format(move=analysis.lost_at)


def _cost_of_choices(game: ReviewedGame) -> float:
    """How far the odds fell at moves that showed no new card."""
    return sum(
        (game.odds(number - 1) or 0) - (game.odds(number) or 0)
        for number in range(1, game.length + 1)
        if not isinstance(game.move(number), Draw | Turn)
    )


def caption(game: ReviewedGame, number: int) -> str:
    if not number:
        sentences = [translate("Review", "The deal.")]
    else:
        sentences = [f"{number}. {report(game.move(number), game.positions[number])}"]
    odds, mistake = game.odds(number), game.mistake(number)
    if mistake:
        text = translate(
            "Review", "A mistake: it cost about {cost} points of your chance of winning."
        )
        sentences.append(text.format(cost=points(mistake.cost)))
    elif (luck := game.luck(number)) and odds is not None:
        text = translate("Review", "Bad luck: the chance of winning fell from {before} to {after}.")
        if luck.change > 0:
            text = translate(
                "Review", "Good luck: the chance of winning rose from {before} to {after}."
            )
        sentences.append(text.format(before=percent(odds - luck.change), after=percent(odds)))
    elif odds is not None and not game.positions[number].is_won:
        sentences.append(odds_text(odds))
    if number == game.analysis.lost_at:
        sentences.append(translate("Review", "After this move, the game could no longer be won."))
    if mistake:
        better = explained(game.positions[number - 1], mistake.better, mistake.reason)
        sentences.append(translate("Review", "Better: {advice}").format(advice=better))
    if number == game.solution_from:
        sentences.append(translate("Review", "The solver’s win starts here."))
    return " ".join(sentences)


def short_move(game: ReviewedGame, number: int) -> str:
    if not number:
        return translate("Review", "The deal")
    move, before, after = game.move(number), *game.positions[number - 1 : number + 1]
    if isinstance(move, Draw):
        if not after.waste:
            return translate("Review", "Turn the waste")
        return translate("Review", "Draw {card}").format(card=short_name(after.waste[-1]))
    if isinstance(move, Turn):
        card = short_name(after.columns[move.column].up[-1])
        return translate("Review", "Turn {card}").format(card=card)
    if isinstance(move, ToFoundation):
        return translate("Review", "{card} up").format(card=short_name(move.card))
    if up := before.columns[move.column].up:
        text = translate("Review", "{card} on {target}")
        return text.format(card=short_name(move.card), target=short_name(up[-1]))
    text = translate("Review", "{card} to column {column}")
    return text.format(card=short_name(move.card), column=move.column + 1)


def note_name(note: Note) -> str:
    return {
        Note.MISTAKE: translate("Review", "Mistake"),
        Note.LOSING_MOVE: translate("Review", "Lost here"),
        Note.GOOD_LUCK: translate("Review", "Luck"),
        Note.BAD_LUCK: translate("Review", "Bad luck"),
    }[note]


def points(share: float) -> int:
    return round(100 * abs(share))
