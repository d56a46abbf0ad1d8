"""What each command does once its arguments are read."""

from kapall_qt.game.session import Game
from kapall_qt.storage.files import Paths


class CommandError(Exception):
    """The input is bad, and the message says why in one line for standard error."""


def check_data_folder(paths: Paths) -> None:
    try:
        is_file = paths.data.is_file()
    except OSError:
        return  # whoever opens the folder reports why it cannot be reached
    if is_file:
        raise CommandError(f"{paths.data}: the data folder is a file")


def deal_number(game: Game) -> int | None:
    """A position has none."""
    return game.deal if isinstance(game.deal, int) else None


def title_of(game: Game) -> str:
    name = f"Deal {game.deal}" if deal_number(game) else "Position"
    return f"{name}, draw {game.rules.draw}"
