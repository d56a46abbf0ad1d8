"""What each command does once its arguments are read."""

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
