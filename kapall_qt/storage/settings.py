"""The player's settings, as one JSON object."""

import json
import shutil
from enum import Enum, auto
from pathlib import Path
from typing import Any, NamedTuple

from kapall_qt.game.automatic import Automation
from kapall_qt.game.position import DRAW_COUNTS, PASS_LIMITS, Rules, StatedRules
from kapall_qt.game.scoring import Scoring, vegas_rules
from kapall_qt.game.session import DealKind
from kapall_qt.installation import RESOURCES, languages
from kapall_qt.storage.files import dated_sibling, write_atomically

VERSION = 4
SIZE_LIMIT = 64 * 1024
OWN = "own"  # in place of a back's or a felt's name


class Settings(NamedTuple):
    draw: int = 1
    passes: int | None = None
    scoring: str = "none"
    deals: str = "winnable"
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
    automation_offered: bool = False  # The offer to turn cards has been answered.
    safe_offered: bool = False  # So has the offer to send safe cards up.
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


class Flaw(Enum):
    SYNTAX = auto()
    TOO_LARGE = auto()
    NO_OBJECT = auto()
    VALUES = auto()  # The rest of the file is used.


class SettingsFault(NamedTuple):
    flaw: Flaw
    line: int = 0
    keys: tuple[str, ...] = ()  # whose values are not understood
    kept_as: Path | None = None


class SettingsFile(NamedTuple):
    values: dict[str, Any]  # those understood, and those of keys that Kapall does not know
    fault: SettingsFault | None = None

    def over(self, settings: Settings) -> Settings:
        return settings._replace(**{k: v for k, v in self.values.items() if k in Settings._fields})


_CHOICES: dict[str, tuple[object, ...]] = {
    "draw": DRAW_COUNTS,
    "passes": PASS_LIMITS,
    "scoring": tuple(scoring.value for scoring in Scoring),
    "deals": tuple(kind.value for kind in DealKind),
    "felt": ("moss", "ocean", "heather", "basalt", OWN),
    "theme": ("system", "light", "dark"),
    "speed": ("off", "slow", "normal", "fast"),
}
_SYNONYMS = {
    "true": ("yes", "on", "1"),
    "false": ("no", "off", "0"),
    "none": ("null", "unlimited", "0"),
}


def installed_faces() -> list[str]:
    return sorted(path.name for path in (RESOURCES / "faces").iterdir() if path.is_dir())


def installed_backs() -> list[str]:
    return sorted(path.stem for path in (RESOURCES / "backs").glob("*.svg"))


def load_settings(path: Path) -> Settings:
    """Read the settings, with the default for each missing or bad value. Write nothing."""
    try:
        return read_settings_file(path).over(Settings())
    except OSError:
        return Settings()


def save_settings(path: Path, settings: Settings) -> SettingsFault | None:
    """Write the settings. A file with a fault is first kept aside, and the fault returned."""
    stored, fault = read_settings_file(path)
    version = stored.get("version")
    newest = max(version, VERSION) if isinstance(version, int) else VERSION
    # Keys that a newer version wrote are kept for it.
    values = {"version": newest} | stored | settings._asdict() | {"version": newest}
    content = (json.dumps(values, indent=2) + "\n").encode()
    path.parent.mkdir(parents=True, exist_ok=True)
    if fault is None:
        write_atomically(path, content)
        return None
    kept = dated_sibling(path, "damaged")
    try:
        shutil.copyfile(path, kept)
        write_atomically(path, content)
    except OSError:
        kept.unlink(missing_ok=True)  # The original is in place, and each retry would add a copy.
        raise
    return fault._replace(kept_as=kept)


def read_settings_file(path: Path) -> SettingsFile:
    try:
        with path.open("rb") as file:
            data = file.read(SIZE_LIMIT + 1)
    except FileNotFoundError:
        return SettingsFile({})
    if len(data) > SIZE_LIMIT:
        return SettingsFile({}, SettingsFault(Flaw.TOO_LARGE))
    text = data.decode(json.detect_encoding(data), errors="replace")
    try:
        stored = json.loads(text.rstrip() or "null")
    except json.JSONDecodeError as error:
        return SettingsFile({}, SettingsFault(Flaw.SYNTAX, _line_of(error)))
    except (ValueError, RecursionError):
        stored = None
    if not isinstance(stored, dict):
        return SettingsFile({}, SettingsFault(Flaw.NO_OBJECT))
    values, refused = {}, []
    for key, value in stored.items():
        name = "_".join(key.lower().replace("-", " ").split())
        if name not in Settings._fields:
            values[key] = value
        elif meanings := _meanings(name, value):
            values[name] = meanings[0]
        else:
            refused.append(name)
    return SettingsFile(
        _upgraded(values), SettingsFault(Flaw.VALUES, keys=tuple(refused)) if refused else None
    )


def _upgraded(values: dict[str, Any]) -> dict[str, Any]:
    """Before format 4, deals were random by default, and one offer stood for both."""
    if values.get("version") not in range(1, VERSION):
        return values
    return {"deals": "random", "safe_offered": values.get("automation_offered", False)} | values


def _line_of(error: json.JSONDecodeError) -> int:
    """A comma that is stray or missing is only noticed at what follows it, a line later."""
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    is_stray = before.endswith(",") and rest.startswith(("}", "]"))
    return before.count("\n") + 1 if is_stray or "','" in error.msg else error.lineno


def _meanings(name: str, value: object) -> list[object]:
    """Match by spelling, so that a typed "3" or "Vegas" counts, and true is not taken for 1."""
    if not (choices := _choices(name)):
        is_text = isinstance(value, str) and value.isascii() and value.isprintable()
        return [str(value).strip()] if is_text else []
    spelling = str(value).strip().lower().removesuffix(".0")
    return [
        choice
        for choice in choices
        if spelling in (word := str(choice).lower(), *_SYNONYMS.get(word, ()))
    ]


def _choices(name: str) -> tuple[object, ...]:
    """Return the values that a setting can have, or none if it is free text."""
    match name:
        case "face":
            return tuple(installed_faces())
        case "back":
            return (*installed_backs(), OWN)
        case "language":
            return ("system", *languages())
    is_switch = isinstance(Settings._field_defaults[name], bool)
    return (True, False) if is_switch else _CHOICES.get(name, ())
