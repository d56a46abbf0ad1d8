"""What the player is told when storing goes wrong."""

from datetime import date
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple


class Trouble(Enum):
    DISK = auto()  # may pass
    NEWER = auto()
    NOT_UPGRADED = auto()


class Failure(NamedTuple):
    """Why a file is not being written."""

    trouble: Trouble
    reason: str


class Recovery(NamedTuple):
    set_aside: Path | None  # None if the file was missing
    games_from_file: int | None = None  # None if only the game on the table was cut short
    games_from_backup: int = 0
    backup_made_on: date | None = None
