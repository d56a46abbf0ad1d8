"""The settings choose the table's look: its deck, its felt and the pace of its motion."""

import math
import random
from functools import cache
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPixmap, QRadialGradient, qRgba

from kapall_qt.storage.settings import OWN, Settings, installed_backs, installed_faces
from kapall_qt.table.layout import CLASSIC_INDEX, LARGE_INDEX, Index
from kapall_qt.table.pictures import covering, darkened, stored_picture
from kapall_qt.text.language import resolve_language

# A pace multiplies the time that a motion takes.
_PACES = {"off": 0.0, "slow": 1.7, "normal": 1.0, "fast": 0.55}

# A felt has one colour in the middle and another in the corners.
FELTS = {
    "moss": ("#2b8055", "#124530"),
    "ocean": ("#286c94", "#102f4c"),
    "heather": ("#83394e", "#3d1626"),
    "basalt": ("#4b535c", "#1c2026"),
}
_GRAIN_SIZE = 192


class Deck(NamedTuple):
    face: str
    back: str
    four_colours: bool
    language: str
    picture: str = ""  # the path of the player's own, which then stands for `back`


class Look(NamedTuple):
    deck: Deck
    felt: str
    left_handed: bool
    pace: float
    felt_picture: str = ""

    @property
    def index_size(self) -> Index:
        return LARGE_INDEX if self.deck.face == "large" else CLASSIC_INDEX


def look_of(settings: Settings, pictures: Path) -> Look:
    """Whatever is not there falls back to the default."""
    default = Settings()
    deck = Deck(
        settings.face if settings.face in installed_faces() else default.face,
        settings.back if settings.back in installed_backs() else default.back,
        settings.four_colours,
        resolve_language(settings.language),
        stored_picture(pictures, settings.back_picture) if settings.back == OWN else "",
    )
    felt = settings.felt if settings.felt in FELTS else default.felt
    picture = stored_picture(pictures, settings.felt_picture) if settings.felt == OWN else ""
    return Look(deck, felt, settings.left_handed, _PACES[settings.speed], picture)


def felt_pixmap(name: str, width: int, height: int, picture: str = "") -> QPixmap:
    if picture:
        return QPixmap.fromImage(darkened(covering(picture, QSize(width, height))))
    lit, shaded = FELTS[name]
    light = QRadialGradient(QPointF(width / 2, height * 0.3), math.hypot(width / 2, height * 0.75))
    light.setColorAt(0.08, QColor(lit))
    light.setColorAt(1, QColor(shaded))
    image = QImage(width, height, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        painter.fillRect(image.rect(), light)
        painter.fillRect(image.rect(), QBrush(_grain()))
    return QPixmap.fromImage(image)


@cache
def _grain() -> QImage:
    """Return a tile of faint fibres, which also hide the gradient's bands."""
    noise = random.Random(0).randbytes(_GRAIN_SIZE**2)
    image = QImage(noise, _GRAIN_SIZE, _GRAIN_SIZE, QImage.Format.Format_Indexed8)
    image.setColorTable([qRgba(v, v, v, alpha) for v in (0, 255) for alpha in range(8)] * 16)
    return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
