"""What the review says of a game, and of each move."""

from collections.abc import Iterator

from kapall_qt.coach.plan_steps import fold
from kapall_qt.game.moves import Draw, Move, ToColumn, Turn
from kapall_qt.game.position import Position
from kapall_qt.game.session import Session
from kapall_qt.review.findings import KeyMoment, Luck, Mistake, ReviewedGame, TakenBack
from kapall_qt.solver.verdict import Verdict
from kapall_qt.text.advice import beyond_step, odds_text
from kapall_qt.text.cards import card_name, short_name
from kapall_qt.text.language import translate
from kapall_qt.text.plan import short_move, step_text
from kapall_qt.text.reasons import fact_text
from kapall_qt.text.wording import percent, report
from kapall_qt.ui.review.move_count import about_moves_lost, moves_badge

_WELL_PLAYED = 0.1  # the most that a game's doubtful moves may cost together


def story(game: ReviewedGame) -> str:
    """Return the sentence on top of the review. It rests only on what the player could know."""
    if game.solution_from is not None:
        text = translate("Review", "This is how it can be won, from move {move} on.")
        return text.format(move=game.solution_from + 1)
    if not game.analysis.is_complete:
        return translate("Review", "Looking through the game…")
    if (worst := game.worst_mistake()) and game.is_won:
        text = translate("Review", "A win, though move {move} put it at risk.")
        return text.format(move=worst.move)
    if worst and not worst.played:
        text = translate("Review", "You gave up with a {odds} chance still to win.")
        return text.format(odds=percent(worst.cost))
    if worst:
        return translate("Review", "Move {move} cost you most.").format(move=worst.move)
    if game.is_won and (game.analysis.mistakes or game.analysis.taken_back):
        return translate("Review", "A win, and the coach finds no clear mistake in it.")
    if game.is_won:
        return translate("Review", "A win, and the coach finds no mistake in it.")
    if not game.length:
        return translate("Review", "No move has been made.")
    return _bad_luck(game) or translate(
        "Review", "The coach finds no clear mistake in these moves."
    )


def hidden_account(game: ReviewedGame) -> str:
    """Return what the hidden cards say, or nothing while they have not been asked."""
    verdict, lost_at, winnable_until, _, was_coachs = game.hindsight
    if game.unknown:
        return translate(
            "Review", "Some hidden cards are unknown, so Kapall cannot say if this could be won."
        )
    if verdict is Verdict.UNWINNABLE:
        return translate("Review", "As the hidden cards lay, this deal could not be won.")
    if lost_at and was_coachs:
        return translate(
            "Review",
            "As the hidden cards lay, there was no win after move {move}. "
            "The coach, which cannot see them, would have made that move too.",
        ).format(move=lost_at)
    if lost_at:
        text = translate("Review", "As the hidden cards lay, there was no win after move {move}.")
        return text.format(move=lost_at)
    if winnable_until == game.length:
        return translate("Review", "As the hidden cards lie, this game can still be won.")
    if verdict is Verdict.UNKNOWN or winnable_until is not None:
        return translate("Review", "The solver could not settle whether or where this was lost.")
    return ""


def _bad_luck(game: ReviewedGame) -> str | None:
    worst = min(game.analysis.luck, key=lambda luck: luck.change, default=None)
    is_lost = game.odds(game.length) == 0
    played_well = sum(each.cost for each in game.analysis.mistakes) <= _WELL_PLAYED
    if not (is_lost and played_well and worst and worst.change < 0):
        return None
    if isinstance(move := game.move(worst.move), Turn):
        text = translate("Review", "You played it well, but were unlucky to turn up {card:the}.")
        return text.format(card=card_name(game.positions[worst.move].columns[move.column].up[-1]))
    return translate("Review", "You played it well, but the stock was against you.")


def caption(game: ReviewedGame, number: int) -> str:
    return " ".join(_sentences(game, number))


def solved_caption(game: ReviewedGame, number: int, praise: str) -> str:
    """Return what is said once the player has found a better move than the mistake."""
    if not ((mistake := game.mistake(number)) and mistake.harm):
        return praise
    text = translate("Review", "{praise} As for your move in the game: {harm}")
    return text.format(praise=praise, harm=fact_text(mistake.harm))


def try_caption(session: Session, odds: float | None) -> str:
    """Return what is said while the player tries a game again, in `session`."""
    if session.is_over:
        return translate(
            "Review", "You won it this time. It was only a try, so nothing is counted."
        )
    text = translate("Review", "Play on as you like: nothing here is stored or counted.")
    return text if odds is None else f"{text} {odds_text(odds)}"


def _sentences(game: ReviewedGame, number: int) -> Iterator[str]:
    analysis, odds = game.analysis, game.odds(number)
    if not number:
        yield translate("Review", "The deal.")
    elif number <= game.length:
        yield f"{number}. {_what_happened(game, number)}"
    if mistake := game.mistake(number):
        yield from _about_mistake(game, mistake)
    elif game.positions[number].is_won:
        yield translate("Review", "The game is won.")
    elif luck := game.luck(number):
        yield _about_luck(game, luck)
    elif odds is not None and not game.detour(number):
        yield odds_text(odds)
    if not game.is_question(number):
        yield from (_about_taken_back(each) for each in game.taken_back(number))
        yield from about_moves_lost(game, number)
    if analysis.ends_stuck and number == game.length:
        yield translate("Advice", "No moves left.")
    if number == game.solution_from:
        yield translate("Review", "The solver’s win starts here.")


def _what_happened(game: ReviewedGame, number: int) -> str:
    move = game.move(number)
    if isinstance(move, ToColumn) and (up := game.positions[number - 1].columns[move.column].up):
        text = translate("Review", "{card:Name} onto {target:the}.")
        return text.format(card=card_name(move.card), target=card_name(up[-1]))
    return report(move, game.positions[number])


def _about_mistake(game: ReviewedGame, mistake: Mistake) -> Iterator[str]:
    if not mistake.played:
        text = translate("Review", "You gave up here, with a {before} chance still to win.")
        question = translate("Review", "Can you find the way on?")
    elif mistake.is_clear:
        text = translate("Review", "A mistake: it cut your chance from {before} to {after}.")
        question = translate("Review", "Can you find a better move?")
    elif not mistake.lowers_odds:
        text = translate("Review", "A doubtful move.")
    else:
        text = translate("Review", "Doubtful: it cut your chance from {before} to about {after}.")
    yield _with_odds(text, game, mistake.move)
    if game.is_question(mistake.move):
        yield question
        return
    if mistake.harm:
        yield fact_text(mistake.harm)
    step, *_ = fold(game.positions[mistake.move - 1], mistake.line)
    yield translate("Review", "Better: {advice}").format(advice=step_text(step))
    yield from map(fact_text, beyond_step(mistake.reasons))


def _about_taken_back(undone: TakenBack) -> str:
    """The table shows another position, so the moves are named by their cards."""
    mistake = undone.mistake
    text = translate(
        "Review",
        "You took back a move here, “{played}”, that would have cost {share} of a win. "
        "“{better}” was better.",
    )
    played, better = (_in_short(undone.position, each) for each in (mistake.played, mistake.better))
    return text.format(played=played, share=percent(mistake.cost), better=better)


def _in_short(position: Position, move: Move | None) -> str:
    if move is None or isinstance(move, Draw):
        return translate("Notice", "Draw")
    return short_move(position, move)


def _about_luck(game: ReviewedGame, luck: Luck) -> str:
    """Of three cards drawn together, none can be singled out."""
    text = {
        (True, False): translate("Review", "Good luck: your chance rose from {before} to {after}."),
        (False, False): translate("Review", "Bad luck: your chance fell from {before} to {after}."),
        (True, True): translate(
            "Review", "Good luck in the stock: your chance rose from {before} to {after}."
        ),
        (False, True): translate(
            "Review", "Bad luck in the stock: your chance fell from {before} to {after}."
        ),
    }[luck.change > 0, isinstance(game.move(luck.move), Draw)]
    return _with_odds(text, game, luck.move)


def _with_odds(text: str, game: ReviewedGame, number: int) -> str:
    before, after = (percent(game.odds(each) or 0) for each in (number - 1, number))
    return text.format(before=before, after=after)


def move_entry(game: ReviewedGame, number: int) -> str:
    if not number:
        return translate("Review", "The deal")
    if number > game.length:
        return translate("Review", "Gave up")
    move, before, after = game.move(number), *game.positions[number - 1 : number + 1]
    if isinstance(move, Draw):
        if not after.waste:
            return translate("Review", "Turn the waste")
        return translate("Review", "Draw {card}").format(card=short_name(after.waste[-1]))
    if isinstance(move, Turn):
        card = short_name(after.columns[move.column].up[-1])
        return translate("Review", "Turn {card}").format(card=card)
    return short_move(before, move)


def badge_text(game: ReviewedGame, number: int, moment: KeyMoment) -> str:
    if moment is KeyMoment.MOVES_LOST:
        return moves_badge(game.moves_lost(number))
    if moment is KeyMoment.TAKEN_BACK:  # A cost here would be read as that of the row's own move.
        return translate("Review", "Second try")
    name = {
        KeyMoment.MISTAKE: translate("Review", "Mistake"),
        KeyMoment.DOUBTFUL: translate("Review", "Doubtful"),
        KeyMoment.GOOD_LUCK: translate("Review", "Luck"),
        KeyMoment.BAD_LUCK: translate("Review", "Bad luck"),
    }[moment]
    return f"{name} {game.points(number):+}".replace("-", "−")
