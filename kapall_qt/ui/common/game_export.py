"""A game put on the clipboard or into a file."""

from collections.abc import Callable
from datetime import date
from pathlib import Path

from PySide6.QtWidgets import QApplication, QWidget

from kapall_qt.game.clock import format_time
from kapall_qt.game.deal import OWN_DEALS
from kapall_qt.game.gamefile import SUFFIX, GameFile, write_game
from kapall_qt.game.session import Session
from kapall_qt.storage.files import write_atomically
from kapall_qt.storage.records import Records
from kapall_qt.text.language import translate
from kapall_qt.text.wording import daily_name, deal_name, moves_text, rules_name
from kapall_qt.ui.common.prompts import ask_for_file, open_modal, save_failure


def copy_game(session: Session, records: Records) -> None:
    text = write_game(session.game_file())
    if session.counts_as_win:
        text = f"{_result_line(session, records)}\n{text}"
    QApplication.clipboard().setText(text)


def copied_text() -> str:
    return translate("Files", "The game is copied. A friend can paste it into Kapall.")


def game_file_kinds() -> list[str]:
    return [translate("Files", "Kapall games (*.kapall)"), translate("Files", "All files (*)")]


def ask_to_save_game(
    parent: QWidget,
    game: GameFile,
    tell_failure: Callable[[Callable[[], str]], None],
    then: Callable[[], None] = lambda: None,
) -> None:
    def save(name: str) -> None:
        try:
            write_atomically(Path(name), write_game(game).encode())
        except OSError as caught:
            error = caught
            tell_failure(lambda: save_failure(name, error))
        else:
            then()

    stem = deal_name(game.deal) if game.deal in OWN_DEALS else game.deal
    title = translate("Files", "Save the game")
    dialog = ask_for_file(parent, title, game_file_kinds(), f"{stem}{SUFFIX}")
    dialog.fileSelected.connect(save)
    open_modal(dialog)


def _result_line(session: Session, records: Records) -> str:
    """For a chat. Kapall reads it as the file's title."""
    setup = session.setup
    name = daily_name(date.fromisoformat(setup.daily)) if setup.daily else deal_name(setup.deal)
    facts = [name, rules_name(setup.rules), moves_text(session.count)]
    if par := records.facts(setup.deal, setup.rules).par:
        facts.append(translate("Victory", "Par {par}").format(par=par))
    facts.append(format_time(session.clock.milliseconds()))
    if session.assisted:
        facts.append(translate("Status", "Assisted"))
    return translate("Files", "I won at Kapall! {facts}").format(facts=" · ".join(facts))
