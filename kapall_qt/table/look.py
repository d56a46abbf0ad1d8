"""How the table looks, as chosen in the settings."""

from typing import NamedTuple

from kapall_qt.resource_files import RESOURCES
from kapall_qt.storage.settings import Settings
from kapall_qt.table.felt import FELTS
from kapall_qt.table.layout import CLASSIC_INDEX, LARGE_INDEX, Index
from kapall_qt.text.language import resolve_language

# How long a motion takes, against the normal speed.
_PACES = {"off": 0.0, "slow": 1.7, "normal": 1.0, "fast": 0.55}


class Deck(NamedTuple):
    face: str
    back: str
    four_colours: bool
    language: str


class Look(NamedTuple):
    deck: Deck
    felt: str
    left_handed: bool
    pace: float

    @property
    def index_size(self) -> Index:
        return LARGE_INDEX if self.deck.face == "large" else CLASSIC_INDEX


def installed_faces() -> list[str]:
    return sorted(path.name for path in (RESOURCES / "faces").iterdir() if path.is_dir())


def installed_backs() -> list[str]:
    return sorted(path.stem for path in (RESOURCES / "backs").glob("*.svg"))


def look_of(settings: Settings) -> Look:
    default = Settings()
    deck = Deck(
        settings.face if settings.face in installed_faces() else default.face,
        settings.back if settings.back in installed_backs() else default.back,
        settings.four_colours,
        resolve_language(settings.language),
    )
    felt = settings.felt if settings.felt in FELTS else default.felt
    return Look(deck, felt, settings.left_handed, _PACES[settings.speed])
