"""The player's settings, as one JSON object."""

import json
from pathlib import Path
from typing import Any, NamedTuple

from kapall_qt.game.automatic import Automation
from kapall_qt.game.position import DRAW_COUNTS, PASS_LIMITS, Rules, StatedRules
from kapall_qt.game.scoring import Scoring, vegas_rules
from kapall_qt.game.session import DealKind
from kapall_qt.storage.files import write_atomically

VERSION = 3
SIZE_LIMIT = 64 * 1024


class Settings(NamedTuple):
    draw: int = 1
    passes: int | None = None
    scoring: str = "none"
    deals: str = "random"
    auto_turn: bool = False
    auto_safe: bool = False
    one_click: bool = False
    show_clock: bool = True
    sound: bool = False
    language: str = "system"
    face: str = "classic"
    four_colours: bool = False
    back: str = "rose"
    felt: str = "moss"
    back_picture: str = ""  # a file among the data folder's pictures
    felt_picture: str = ""
    theme: str = "system"
    left_handed: bool = False
    speed: str = "normal"
    show_odds: bool = False
    peeking_explained: bool = False  # the player knows what assistance costs, and is not asked
    automation_offered: bool = False
    lesson_offered: bool = False
    nudge: bool = True
    refusals_shown: str = ""  # a word for each time that a reason was shown
    geometry: str = ""  # Qt's own record of the window's size and place

    @property
    def rules(self) -> Rules:
        if self.scoring == Scoring.VEGAS:
            return vegas_rules(self.draw)
        return Rules(self.draw, self.passes)

    def under(self, stated: StatedRules) -> "Settings":
        """Return these settings with the stated rules. Vegas gives way to other passes."""
        settings = self._replace(**stated)
        is_overruled = settings.rules.under(stated) != settings.rules
        return settings._replace(scoring=Scoring.NONE.value) if is_overruled else settings

    @property
    def automation(self) -> Automation:
        return Automation(self.auto_turn, self.auto_safe)


# Names of art and languages depend on what is installed; their users fall back by themselves.
_CHOICES: dict[str, tuple[object, ...]] = {
    "draw": DRAW_COUNTS,
    "passes": PASS_LIMITS,
    "scoring": tuple(scoring.value for scoring in Scoring),
    "deals": tuple(kind.value for kind in DealKind),
    "theme": ("system", "light", "dark"),
    "speed": ("off", "slow", "normal", "fast"),
}


def load_settings(path: Path) -> Settings:
    """Each missing or bad value falls back to its default alone."""
    try:
        stored = _stored_values(path)
    except OSError:
        stored = {}
    return Settings(
        **{name: _checked(name, stored[name]) for name in Settings._fields if name in stored}
    )


def save_settings(path: Path, settings: Settings) -> None:
    # Keys that a newer version wrote are kept for it, and an unreadable file is not replaced.
    stored = _stored_values(path)
    version = stored.get("version")
    newest = max(version, VERSION) if isinstance(version, int) else VERSION
    values = {"version": newest} | stored | settings._asdict() | {"version": newest}
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, (json.dumps(values, indent=2) + "\n").encode())


def _checked(name: str, value: object) -> Any:
    default = Settings._field_defaults[name]
    choices = (True, False) if isinstance(default, bool) else _CHOICES.get(name)
    if choices:
        # By spelling, so that a typed "3" or "Vegas" counts, and true is not taken for 1.
        spelling = str(value).strip().lower().removesuffix(".0")
        return next((choice for choice in choices if str(choice).lower() == spelling), default)
    return value if isinstance(value, str) and value.isascii() and value.isprintable() else default


def _stored_values(path: Path) -> dict[str, Any]:
    try:
        with path.open("rb") as file:
            data = file.read(SIZE_LIMIT)
    except FileNotFoundError:
        return {}
    try:
        values = json.loads(data)
    except (ValueError, RecursionError):
        return {}
    return values if isinstance(values, dict) else {}
