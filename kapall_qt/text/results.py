"""What a finished game achieved."""

from datetime import date

from kapall_qt.formats.notation import format_time
from kapall_qt.game.session import Session
from kapall_qt.storage.statistics import Bests
from kapall_qt.text.language import translate
from kapall_qt.text.wording import daily_name, deal_name, moves_text, rules_name


def result_line(session: Session, par: int | None) -> str:
    """Return a win in one line, for a chat. Kapall reads it as the file's title."""
    setup = session.setup
    name = daily_name(date.fromisoformat(setup.daily)) if setup.daily else deal_name(setup.deal)
    facts = [name, rules_name(setup.rules), moves_text(session.count)]
    if par:
        facts.append(translate("Victory", "Par {par}").format(par=par))
    facts.append(format_time(session.clock.milliseconds()))
    if session.assisted:
        facts.append(translate("Status", "Assisted"))
    text = translate("Files", "I won at Kapall! {facts}")
    if given := len(setup.opening):
        text = translate(
            "Files", "I finished a Kapall game that came with %Ln move(s) made. {facts}", "", given
        )
    return text.format(facts=" · ".join(facts))


def par_text(moves: int, par: int) -> str:
    if moves < par:
        text = translate(
            "Victory", "Par is {par}, and you beat it by %Ln move(s)!", "", par - moves
        )
    elif moves == par:
        text = translate("Victory", "Par is {par}, and you matched it!")
    else:
        text = translate(
            "Victory", "Par is {par}, and you were %Ln move(s) over it.", "", moves - par
        )
    return text.format(par=par)


def bests_text(bests: Bests, *, with_time: bool = True) -> str:
    moves = moves_text(bests.moves)
    return f"{moves}, {format_time(bests.milliseconds)}" if with_time else moves
