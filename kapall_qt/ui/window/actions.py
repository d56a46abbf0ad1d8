"""Every command of the window, and the menus and toolbar that hold them."""

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow

from kapall_qt.text.language import translate

Standard = QKeySequence.StandardKey


class Command(Enum):
    NEW = auto()
    RESTART = auto()
    DAILY = auto()
    OPEN_DEAL = auto()
    OPEN_FILE = auto()
    SAVE_AS = auto()
    PAUSE = auto()
    STATISTICS = auto()
    SETTINGS = auto()
    FULL_SCREEN = auto()
    QUIT = auto()
    UNDO = auto()
    REDO = auto()
    SEND_UP = auto()
    FINISH = auto()
    HINT = auto()
    SHOW_MOVES = auto()
    CHECK = auto()
    REWIND = auto()
    SOLUTION = auto()
    RULES = auto()
    KEYS = auto()
    ABOUT = auto()


class Spec(NamedTuple):
    text: str
    keys: tuple[Standard | str, ...] = ()  # the platform's own first, then ours where it has none
    icon: str | None = None
    role: QAction.MenuRole = QAction.MenuRole.NoRole


C = Command
# None is a separator.
MENUS = (
    (
        *(C.NEW, C.RESTART, C.DAILY, C.OPEN_DEAL, None, C.OPEN_FILE, C.SAVE_AS, None, C.PAUSE),
        *(C.STATISTICS, C.SETTINGS, C.FULL_SCREEN, None, C.QUIT),
    ),
    (C.UNDO, C.REDO, None, C.SEND_UP, C.FINISH),
    (C.HINT, C.SHOW_MOVES, None, C.CHECK, C.REWIND, C.SOLUTION),
    (C.RULES, C.KEYS, None, C.ABOUT),
)
TOOLBAR = (C.NEW, C.RESTART, None, C.UNDO, C.REDO, None, C.HINT, C.SHOW_MOVES, C.FINISH)
TOOLBAR_END = (C.PAUSE, C.STATISTICS, C.SETTINGS)


def menu_titles() -> tuple[str, ...]:
    return (
        translate("Menu", "&Game"),
        translate("Menu", "&Move"),
        translate("Menu", "&Coach"),
        translate("Menu", "&Help"),
    )


def specs() -> dict[Command, Spec]:
    role = QAction.MenuRole
    return {
        C.NEW: Spec(translate("Action", "&New game"), (Standard.New,), "new"),
        C.RESTART: Spec(translate("Action", "&Restart"), ("Ctrl+R",), "restart"),
        C.DAILY: Spec(translate("Action", "Dai&ly deal"), ("Ctrl+T",)),
        C.OPEN_DEAL: Spec(translate("Action", "Open &deal number…"), ("Ctrl+D",)),
        C.OPEN_FILE: Spec(translate("Action", "&Open file…"), (Standard.Open,)),
        C.SAVE_AS: Spec(
            translate("Action", "Save &as…"), (Standard.SaveAs, "Ctrl+Shift+S", "Ctrl+S")
        ),
        C.PAUSE: Spec(translate("Action", "&Pause"), ("P",), "pause"),
        C.STATISTICS: Spec(translate("Action", "S&tatistics"), ("Ctrl+I",), "statistics"),
        C.SETTINGS: Spec(
            translate("Action", "&Settings…"),
            ("Ctrl+,", Standard.Preferences),
            "settings",
            role.PreferencesRole,
        ),
        C.FULL_SCREEN: Spec(translate("Action", "&Full screen"), (Standard.FullScreen, "F11")),
        C.QUIT: Spec(translate("Action", "&Quit"), ("Ctrl+Q", Standard.Quit), role=role.QuitRole),
        C.UNDO: Spec(translate("Action", "&Undo"), (Standard.Undo,), "undo"),
        C.REDO: Spec(
            translate("Action", "&Redo"), (Standard.Redo, "Ctrl+Shift+Z", "Ctrl+Y"), "redo"
        ),
        C.SEND_UP: Spec(translate("Action", "Send up &safe cards"), ("A",)),
        C.FINISH: Spec(translate("Action", "&Finish"), ("Ctrl+F",), "finish"),
        C.HINT: Spec(translate("Action", "&Hint"), ("H",), "hint"),
        C.SHOW_MOVES: Spec(translate("Action", "Show &moves"), ("M",), "moves"),
        C.CHECK: Spec(translate("Action", "&Can I still win?"), ("Ctrl+K",)),
        C.REWIND: Spec(translate("Action", "&Rewind"), ("Ctrl+B",)),
        C.SOLUTION: Spec(translate("Action", "Show &solution")),
        C.RULES: Spec(translate("Action", "&Rules"), (Standard.HelpContents, "F1")),
        C.KEYS: Spec(translate("Action", "&Keys and mouse"), ("Ctrl+F1",)),
        C.ABOUT: Spec(translate("Action", "&About Kapall"), role=role.AboutRole),
    }


def create_actions(window: QMainWindow) -> dict[Command, QAction]:
    actions = {}
    for command, spec in specs().items():
        action = actions[command] = QAction(window)
        action.setShortcuts(_shortcuts(spec))
        action.setMenuRole(spec.role)
        action.setIconVisibleInMenu(False)
        # A held key may run back through a game, but must not deal twenty new ones.
        action.setAutoRepeat(command in (C.UNDO, C.REDO))
        action.setCheckable(command in (C.PAUSE, C.FULL_SCREEN))
    return actions


def retranslate(actions: dict[Command, QAction]) -> None:
    for command, spec in specs().items():
        action, plain = actions[command], spec.text.replace("&", "").rstrip("…")
        keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        action.setText(spec.text)
        action.setIconText(plain)
        action.setToolTip(f"{plain} ({keys})" if keys else plain)


def _shortcuts(spec: Spec) -> list[QKeySequence]:
    """Each once: a sequence bound twice is ambiguous, and Qt then fires neither."""
    sequences: list[QKeySequence] = []
    for key in spec.keys:
        bound = [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
        sequences += [sequence for sequence in bound if sequence not in sequences]
    return sequences
