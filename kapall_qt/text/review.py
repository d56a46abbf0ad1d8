"""What the review says of a game, and of each move."""

from collections.abc import Iterator

from kapall_qt.game.moves import Draw, ToColumn, ToFoundation, Turn
from kapall_qt.game.session import Session
from kapall_qt.review.findings import Damage, Harm, KeyMoment, Luck, Mistake, ReviewedGame
from kapall_qt.solver.verdict import Verdict
from kapall_qt.text.advice import explained, odds_text
from kapall_qt.text.language import translate
from kapall_qt.text.wording import card_name, percent, report, sentence_case, short_name, the_card

_WELL_PLAYED = 0.15  # the most that a game's choices may cost together

_NOTABLE_FALL = 5  # points


def story(game: ReviewedGame) -> str:
    """Return the sentence on top of the review."""
    if game.solution_from is not None:
        text = translate("Review", "This is how it can be won, from move {move} on.")
        return text.format(move=game.solution_from + 1)
    if game.hindsight.verdict is Verdict.UNWINNABLE:
        return translate("Review", "This deal could not be won.")
    is_unsettled = game.hindsight.winnable_until not in (None, game.length)
    if game.hindsight.verdict is Verdict.UNKNOWN or (is_unsettled and not game.hindsight.lost_at):
        return translate("Review", "The solver could not settle whether or where this was lost.")
    if not game.analysis.is_complete:
        return translate("Review", "Looking through the game…")
    if worst := game.worst_mistake():
        return _blame(game, worst.move).format(move=worst.move)
    if game.is_won and game.odds(0) is None:
        return translate("Review", "A win.")
    if game.is_won:
        return translate("Review", "A win, and the coach finds no mistake in it.")
    if game.hindsight.winnable_until == game.length:
        return translate("Advice", "This game can still be won.")
    return _bad_luck(game) or _story_without_blame(game)


def _blame(game: ReviewedGame, number: int) -> str:
    if game.is_won:
        return translate("Review", "A win, though move {move} put it at risk.")
    if game.hindsight.winnable_until == game.length:
        return translate("Review", "This game can still be won, though move {move} was a risk.")
    if number == game.hindsight.lost_at:
        return translate("Review", "Move {move} was the mistake that lost it.")
    return translate("Review", "Move {move} cost you most.")


def _bad_luck(game: ReviewedGame) -> str | None:
    worst = min(game.all_luck(), key=lambda luck: luck.change, default=None)
    played_well = not game.analysis.mistakes and _cost_of_choices(game) <= _WELL_PLAYED
    is_lost = game.analysis.ends_stuck or game.hindsight.lost_at
    if not (played_well and is_lost and worst and worst.change < 0):
        return None
    if isinstance(move := game.move(worst.move), Turn):
        text = translate("Review", "You played it well, but were unlucky to turn up {card}.")
        return text.format(card=the_card(game.positions[worst.move].columns[move.column].up[-1]))
    return translate("Review", "You played it well, but the stock was against you.")


def _story_without_blame(game: ReviewedGame) -> str:
    lost_at = game.hindsight.lost_at
    if not game.length:
        return translate("Review", "No move has been made.")
    if not lost_at and game.odds(0) is None:
        return translate("Review", "With limited passes, the coach does not judge the moves.")
    if not lost_at:
        return translate("Review", "The coach finds no clear mistake in these moves.")
    if later := max(game.analysis.mistakes, key=lambda each: each.cost, default=None):
        text = translate("Review", "Move {move} lost it, but your worst mistake was move {later}.")
        return text.format(move=lost_at, later=later.move)
    if game.odds(0) is None:
        text = translate("Review", "After move {move}, the game could no longer be won.")
    else:
        text = translate("Review", "Move {move} lost it, though it was no clear mistake.")
    return text.format(move=lost_at)


def _cost_of_choices(game: ReviewedGame) -> float:
    """Return how far the odds fell at moves that showed no new card."""
    return sum(
        (game.odds(number - 1) or 0) - (game.odds(number) or 0)
        for number in range(1, game.length + 1)
        if not isinstance(game.move(number), Draw | Turn)
    )


def caption(game: ReviewedGame, number: int) -> str:
    return " ".join(_sentences(game, number))


def try_caption(session: Session, game: ReviewedGame, odds: float | None) -> str:
    """Return what is said while the player tries `game` again, in `session`."""
    if session.is_over:
        return translate(
            "Review", "You won it this time. It was only a try, so nothing is counted."
        )
    text = translate("Review", "Play on as you like: nothing here is stored or counted.")
    if game.hindsight.is_lost_after(len(session.setup.opening)) and not session.is_played:
        return translate("Advice", "This game cannot be won from here.") + " " + text
    return text if odds is None else f"{text} {odds_text(odds)}"


def _sentences(game: ReviewedGame, number: int) -> Iterator[str]:
    analysis, hindsight, odds = game.analysis, game.hindsight, game.odds(number)
    yield (
        f"{number}. {_what_happened(game, number)}" if number else translate("Review", "The deal.")
    )
    if mistake := game.mistake(number):
        yield from _about_mistake(game, mistake)
    elif number == hindsight.lost_at:
        yield from _about_losing_move(game, number)
    elif hindsight.is_lost_after(number):
        if luck := game.luck(number):
            yield _about_luck(game, luck)
        elif odds:
            yield _apparent_odds(odds)
        if not (analysis.ends_stuck and number == game.length):
            yield _already_lost(game)
    elif game.positions[number].is_won:
        yield translate("Review", "The game is won.")
    elif luck := game.luck(number):
        yield _about_luck(game, luck)
    elif doubt := game.doubt(number):
        yield translate("Review", "A doubtful move, though no clear mistake.")
        yield _harm_text(doubt.harm)
    elif _is_unexplained_fall(game, number):
        text = translate(
            "Review", "The estimate fell from {before} to {after}, but it was no clear mistake."
        )
        yield _with_odds(text, game, number)
    elif odds is not None:
        yield odds_text(odds)
    if analysis.ends_stuck and number == game.length:
        yield translate("Advice", "No moves left.")
    if number == game.solution_from:
        yield translate("Review", "The solver’s win starts here.")


def _what_happened(game: ReviewedGame, number: int) -> str:
    move = game.move(number)
    if isinstance(move, ToColumn) and (up := game.positions[number - 1].columns[move.column].up):
        text = translate("Review", "{card} onto {target}.")
        return text.format(card=sentence_case(card_name(move.card)), target=the_card(up[-1]))
    return report(move, game.positions[number])


def _about_mistake(game: ReviewedGame, mistake: Mistake) -> Iterator[str]:
    number, hindsight = mistake.move, game.hindsight
    is_losing, was_lost = number == hindsight.lost_at, hindsight.is_lost_after(number - 1)
    if is_losing:
        text = translate(
            "Review", "This mistake lost the game; it cut your chance from {before} to {after}."
        )
    elif was_lost:
        text = translate(
            "Review",
            "A mistake, though in a lost game: what looked like a chance of {before} "
            "fell to {after}.",
        )
    else:
        text = translate("Review", "A mistake: it cut your chance from {before} to {after}.")
    yield _with_odds(text, game, number)
    if harm := mistake.harm or (is_losing and hindsight.harm):
        yield _harm_text(harm)
    text = translate("Review", "Better: {advice}")
    if mistake.was_early:
        text = translate("Review", "That card should have waited. Better: {advice}")
    yield text.format(advice=explained(game.positions[number - 1], mistake.better, mistake.reason))


def _about_losing_move(game: ReviewedGame, number: int) -> Iterator[str]:
    yield translate("Review", "As the hidden cards lay, this move lost the game.")
    if harm := game.hindsight.harm:
        yield _harm_text(harm)
    if odds := game.odds(number):
        yield _apparent_odds(odds)


def _about_luck(game: ReviewedGame, luck: Luck) -> str:
    """Of three cards drawn together, none can be singled out."""
    if game.hindsight.is_lost_after(luck.move):
        text = translate(
            "Review", "Bad news: what looked like a chance of {before} fell to {after}."
        )
        return _with_odds(text, game, luck.move)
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


def _is_unexplained_fall(game: ReviewedGame, number: int) -> bool:
    is_choice = number > 0 and not isinstance(game.move(number), Draw | Turn)
    return is_choice and game.analysis.is_complete and game.points(number) <= -_NOTABLE_FALL


def _apparent_odds(odds: float) -> str:
    text = translate("Review", "From the cards seen, your chance looked like {odds}.")
    return text.format(odds=percent(odds))


def _already_lost(game: ReviewedGame) -> str:
    if game.hindsight.verdict is Verdict.UNWINNABLE:
        return translate("Review", "As the hidden cards lay, there was no way to win.")
    text = translate("Review", "The game had been lost since move {move}.")
    return text.format(move=game.hindsight.lost_at)


def _with_odds(text: str, game: ReviewedGame, number: int) -> str:
    before, after = (percent(game.odds(each) or 0) for each in (number - 1, number))
    return text.format(before=before, after=after)


def _harm_text(harm: Harm) -> str:
    return {
        Damage.TOOK_PLACE: translate("Review", "It took the only place for {card}."),
        Damage.TOOK_HIDDEN_PLACE: translate(
            "Review", "It took the only place for {card}, which had yet to turn up."
        ),
        Damage.SENT_PLACE_UP: translate("Review", "It was needed as a place for {card}."),
        Damage.FILLED_COLUMN: translate(
            "Review", "It filled the only empty column, which another king might need."
        ),
        Damage.COVERED: translate("Review", "It covered {card}, which could have gone up first."),
        Damage.BURIED: translate("Review", "It covered {card}, which was needed back in a column."),
        Damage.PUT_OUT_OF_REACH: translate("Review", "It put {card} in the stock out of reach."),
        Damage.SHIFTED_STOCK: translate("Review", "It changed which cards of the stock come up."),
    }[harm.damage].format(card=the_card(harm.card) if harm.card else "")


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


def moment_name(moment: KeyMoment) -> str:
    return {
        KeyMoment.MISTAKE: translate("Review", "Mistake"),
        KeyMoment.LOSING_MOVE: translate("Review", "Lost here"),
        KeyMoment.GOOD_LUCK: translate("Review", "Luck"),
        KeyMoment.BAD_LUCK: translate("Review", "Bad luck"),
    }[moment]
