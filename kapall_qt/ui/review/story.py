"""The sentence on top of the review."""

from kapall_qt.game.moves import Draw, Turn
from kapall_qt.solver.verdict import Verdict
from kapall_qt.text.language import translate
from kapall_qt.text.wording import the_card
from kapall_qt.ui.review.reviewed_game import ReviewedGame

_WELL_PLAYED = 0.15  # the most that a game's choices may cost together


def story(game: ReviewedGame) -> str:
    analysis = game.analysis
    if game.solution_from is not None:
        text = translate("Review", "This is how it can be won, from move {move} on.")
        return text.format(move=game.solution_from + 1)
    if analysis.verdict is Verdict.UNWINNABLE:
        return translate("Review", "This deal could not be won.")
    if not analysis.is_complete:
        return translate("Review", "Looking through the game…")
    if worst := game.worst_mistake():
        return _blame(game, worst.move).format(move=worst.move)
    if game.is_won and game.odds(0) is None:
        return translate("Review", "A win.")
    if game.is_won:
        return translate("Review", "A win, and the coach finds no mistake in it.")
    if analysis.winnable_until == game.length:
        return translate("Advice", "This game can still be won.")
    return _bad_luck(game) or _loss_without_blame(game)


def _blame(game: ReviewedGame, number: int) -> str:
    if game.is_won:
        return translate("Review", "A win, though move {move} put it at risk.")
    if game.analysis.winnable_until == game.length:
        return translate("Review", "This game can still be won, though move {move} was a risk.")
    if number == game.analysis.lost_at:
        return translate("Review", "Move {move} was the mistake that lost it.")
    return translate("Review", "Move {move} cost you most.")


def _bad_luck(game: ReviewedGame) -> str | None:
    analysis = game.analysis
    worst = min(analysis.luck, key=lambda luck: luck.change, default=None)
    played_well = not analysis.mistakes and _cost_of_choices(game) <= _WELL_PLAYED
    if not (played_well and worst and worst.change < 0):
        return None
    if isinstance(move := game.move(worst.move), Turn):
        text = translate("Review", "You played it well, but were unlucky to turn up {card}.")
        return text.format(card=the_card(game.positions[worst.move].columns[move.column].up[-1]))
    return translate("Review", "You played it well, but the stock was against you.")


def _loss_without_blame(game: ReviewedGame) -> str:
    lost_at = game.analysis.lost_at
    if lost_at is None:
        return translate("Review", "The solver could not settle whether or where this was lost.")
    if later := max(game.analysis.mistakes, key=lambda each: each.cost, default=None):
        text = translate("Review", "Move {move} lost it, but your worst mistake was move {later}.")
        return text.format(move=lost_at, later=later.move)
    if game.odds(0) is None:
        text = translate("Review", "After move {move}, the game could no longer be won.")
    else:
        text = translate("Review", "Move {move} lost it, though it was no clear mistake.")
    return text.format(move=lost_at)


def _cost_of_choices(game: ReviewedGame) -> float:
    """How far the odds fell at moves that showed no new card."""
    return sum(
        (game.odds(number - 1) or 0) - (game.odds(number) or 0)
        for number in range(1, game.length + 1)
        if not isinstance(game.move(number), Draw | Turn)
    )
