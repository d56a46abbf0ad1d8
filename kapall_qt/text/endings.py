"""What is said at the end of a game: the win card's words, and how far a lost game got."""

from typing import NamedTuple, assert_never

from kapall_qt.control.wins import RECENT_WINS, DailyWin, Exclusion, Feat, Win
from kapall_qt.formats.notation import format_time
from kapall_qt.game.cards import DECK
from kapall_qt.game.moves import apply_all
from kapall_qt.game.session import Session
from kapall_qt.storage.medals import Medal
from kapall_qt.text.language import translate
from kapall_qt.text.wording import day_name, number

_FEW_FACE_DOWN, _MANY_HOME = 5, 13


class Praise(NamedTuple):
    title: str
    detail: str


def win_title() -> str:
    return translate("Victory", "You won!")


def praise(win: Win, feat: Feat) -> Praise:
    """Word one of the win's feats."""
    match feat:
        case Feat.MEDAL | Feat.DAILY_STREAK | Feat.DAILY:
            assert win.daily
            return _daily_praise(win.daily, feat)
        case Feat.UNDER_PAR:
            return Praise(
                translate("Victory", "%Ln move(s) under par", "", (win.par or 0) - win.moves),
                translate("Victory", "You beat the solver, which sees every card."),
            )
        case Feat.PAR:
            return Praise(
                translate("Victory", "You matched par"),
                translate("Victory", "The solver sees every card, and found no shorter win."),
            )
        case Feat.FIRST_WIN:
            return Praise(translate("Victory", "Your first win"), _first_record_text())
        case Feat.MILESTONE:
            cards = len(DECK) * win.wins
            return Praise(
                translate("Victory", "Win number {number}").format(number=number(win.wins)),
                translate("Victory", "That is %Ln card(s) brought home.", "", cards),
            )
        case Feat.BOTH_BESTS:
            return Praise(
                translate("Victory", "Two new bests"),
                translate("Victory", "Your fewest moves and your best time under these rules."),
            )
        case Feat.FEWEST_MOVES:
            return Praise(translate("Victory", "Your fewest moves yet"), _fewer(win))
        case Feat.BEST_TIME:
            return Praise(translate("Victory", "Your fastest win yet"), _faster(win))
        case Feat.COACH_LOSES:
            return Praise(
                translate("Victory", "You beat the coach"),
                translate("Victory", "The coach loses this deal."),
            )
        case Feat.HARD_DEAL:
            return Praise(
                translate("Victory", "A hard deal, won"),
                translate("Victory", "A simulated player seldom wins this deal."),
            )
        case Feat.RECENT_BEST:
            return Praise(
                translate("Victory", "Your best in a while"),
                translate(
                    "Victory",
                    "Fewer moves than in your last %Ln unassisted win(s) under these rules.",
                    "",
                    RECENT_WINS,
                ),
            )
        case Feat.FEWEST_MOVES_OF_DEAL:
            title = translate("Victory", "Your best on this deal")
            saved = win.moves_saved(win.best_of_deal)
            return Praise(title, translate("Victory", "%Ln move(s) fewer than before.", "", saved))
        case Feat.BEST_TIME_OF_DEAL:
            return Praise(
                translate("Victory", "Your fastest on this deal"),
                translate("Victory", "You beat your own time for it."),
            )
        case Feat.STREAK:
            return Praise(translate("Victory", "%Ln win(s) in a row", "", win.streak), _count(win))
        case Feat.FIRST_RECORD:
            return Praise(translate("Victory", "A first record"), _first_record_text())
        case Feat.WIN:
            detail = _exclusion_text(win.exclusion) if win.exclusion else _count(win)
            return Praise(win_title(), detail)
        case _:
            assert_never(feat)


def score_text(score: int | None, balance: int | None) -> str:
    if score is None:
        return ""
    text = translate("Victory", "Your score is {score}.")
    if balance is not None:
        text = translate("Victory", "Your score is {score}, and your balance {balance}.")
    return text.format(score=number(score), balance=number(balance or 0))


def progress_text(session: Session) -> str:
    """Say how far the player got, by what shows on the table. With no progress, say nothing."""
    start, now = apply_all(session.start, session.setup.opening), session.position
    turned, home = start.face_down - now.face_down, now.cards_home - start.cards_home
    if turned > 0 and not now.face_down:
        return translate("Loss", "You turned up every card in the columns.")
    if turned > 0 and now.face_down <= _FEW_FACE_DOWN:
        return translate("Loss", "You turned up all but %Ln card(s).", "", now.face_down)
    if home > 0 and (home >= _MANY_HOME or home > turned):
        return translate("Loss", "You got %Ln card(s) onto the foundations.", "", home)
    if turned > 0:
        return translate("Loss", "You turned up %Ln face-down card(s).", "", turned)
    return ""


def _daily_praise(daily: DailyWin, feat: Feat) -> Praise:
    if feat is Feat.MEDAL and daily.medal:
        title = {
            Medal.BRONZE: translate("Victory", "A bronze medal"),
            Medal.SILVER: translate("Victory", "A silver medal"),
            Medal.GOLD: translate("Victory", "A gold medal"),
        }[daily.medal]
        days = daily.medal.days_needed(daily.day)
        return Praise(title, translate("Victory", "%Ln daily deal(s) won in one month.", "", days))
    if feat is Feat.DAILY_STREAK:
        return Praise(
            translate("Victory", "%Ln day(s) in a row", "", daily.streak),
            translate("Victory", "Today’s deal is done."),
        )
    if daily.is_today:
        return Praise(
            translate("Victory", "Today’s deal is done"),
            translate("Victory", "It is marked in your calendar."),
        )
    return Praise(
        translate("Victory", "The deal of {day}").format(day=day_name(daily.day)),
        translate("Victory", "It is marked in your calendar."),
    )


def _fewer(win: Win) -> str:
    saved = win.moves_saved(win.best)
    return translate("Victory", "You beat your best under these rules by %Ln move(s).", "", saved)


def _faster(win: Win) -> str:
    assert win.best
    assert win.milliseconds is not None
    # The margin is that of the whole seconds which the card shows.
    if seconds := win.best.milliseconds // 1000 - win.milliseconds // 1000:
        text = translate("Victory", "You beat your best under these rules by {time}.")
        return text.format(time=format_time(1000 * seconds))
    return translate("Victory", "You beat your best under these rules by less than a second.")


def _count(win: Win) -> str:
    return translate("Victory", "That makes %Ln win(s) in all.", "", win.wins) if win.wins else ""


def _first_record_text() -> str:
    return translate("Victory", "Now you have a best to beat under these rules.")


def _exclusion_text(exclusion: Exclusion) -> str:
    match exclusion:
        case Exclusion.POSITION:
            return translate("Victory", "A game from a position is not in your statistics.")
        case Exclusion.OPENING:
            return translate("Victory", "A game opened with moves already made sets no record.")
        case Exclusion.ASSISTED:
            return translate("Victory", "An assisted game sets no record.")
