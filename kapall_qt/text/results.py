"""What a finished game achieved."""

from datetime import date

from kapall_qt.control.controller import EarlierBests
from kapall_qt.formats.notation import format_time
from kapall_qt.game.board import Board
from kapall_qt.game.session import Session
from kapall_qt.storage.statistics import Bests
from kapall_qt.text.language import translate
from kapall_qt.text.wording import daily_name, deal_name, moves_text, number, rules_name


def victory_text(session: Session, records: EarlierBests, par: int | None) -> str:
    result = Bests(session.count, session.clock.milliseconds())
    figures = [moves_text(result.moves), format_time(result.milliseconds)]
    if session.score is not None:
        figures.append(translate("Victory", "score {score}").format(score=number(session.score)))
    against_par = [par_text(result.moves, par)] if par else []
    return "\n".join(
        ["  ·  ".join(figures), *against_par, *_record_lines(session, result, records)]
    )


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


def _record_lines(session: Session, result: Bests, records: EarlierBests) -> list[str]:
    if session.solution_shown:
        return [translate("Victory", "The solution was shown, so this is not a win.")]
    if isinstance(session.setup.deal, Board):
        return [translate("Victory", "A game from a position is not in your statistics.")]
    if session.setup.opening:
        return [translate("Victory", "A game opened with moves already made sets no record.")]
    if session.assisted:
        return [translate("Victory", "An assisted game sets no record.")]
    if records.of_rules is None:
        return [translate("Victory", "Your first record under these rules. Now beat it!")]
    lines = _beaten(
        result,
        records.of_rules,
        translate("Victory", "Fewest moves under these rules, by {margin}!"),
        translate("Victory", "Best time under these rules, by {margin}!"),
    )
    if records.of_deal:
        lines += _beaten(
            result,
            records.of_deal,
            translate("Victory", "Fewest moves on this deal, by {margin}!"),
            translate("Victory", "Best time on this deal, by {margin}!"),
        )
    standing = translate("Victory", "Your records under these rules: {bests}")
    return lines or [standing.format(bests=bests_text(records.of_rules))]


def bests_text(bests: Bests, *, with_time: bool = True) -> str:
    moves = moves_text(bests.moves)
    return f"{moves}, {format_time(bests.milliseconds)}" if with_time else moves


def _beaten(result: Bests, best: Bests, fewer_moves: str, less_time: str) -> list[str]:
    lines = []
    if result.moves < best.moves:
        lines.append(fewer_moves.format(margin=number(best.moves - result.moves)))
    if result.milliseconds < best.milliseconds:
        margin = best.milliseconds - result.milliseconds
        shown = format_time(margin) if margin >= 1000 else translate("Victory", "under a second")
        lines.append(less_time.format(margin=shown))
    return lines
