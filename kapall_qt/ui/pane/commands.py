"""Every command, with its words and keys."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QKeyCombination, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from kapall_qt.table.keyboard import latin_key
from kapall_qt.text.language import translate

Standard = QKeySequence.StandardKey


class Command(Enum):
    BACK = auto()  # from a page
    NEW = auto()
    NEXT_GAME = auto()  # a submenu
    RESTART = auto()
    DAILY = auto()
    CALENDAR = auto()
    OPEN = auto()
    SAVE_AS = auto()
    COPY = auto()
    COPY_POSITION = auto()
    PASTE = auto()  # a key, in no menu
    EXPORT = auto()
    IMPORT = auto()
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
    PLAY_STEP = auto()
    SHOW_PLAN = auto()
    PLAY_PLAN = auto()
    SEEN_STOCK = auto()
    REVIEW = auto()
    LEARN = auto()
    PEEKING = auto()  # a heading
    WINNING_MOVE = auto()  # a key, in no menu
    CHECK = auto()
    FIRST_LESSON = auto()
    RULES = auto()
    KEYS = auto()
    ABOUT = auto()


Actions = dict[Command, QAction]


class Spec(NamedTuple):
    text: str
    keys: tuple[Standard | str, ...] = ()  # the platform's own first, then ours where it has none
    icon: str | None = None
    role: QAction.MenuRole = QAction.MenuRole.NoRole


C = Command
# None is a separator.
MENUS = (
    (
        *(C.NEW, C.NEXT_GAME, C.RESTART, None, C.DAILY, C.CALENDAR, None),
        *(C.OPEN, C.SAVE_AS, C.COPY, C.COPY_POSITION, None, C.EXPORT, C.IMPORT, None),
        *(C.STATISTICS, C.SETTINGS, C.FULL_SCREEN, C.QUIT),
    ),
    (C.UNDO, C.REDO, None, C.SEND_UP, C.FINISH, None, C.PAUSE),
    (
        *(C.HINT, C.PLAY_STEP, C.SHOW_PLAN, C.PLAY_PLAN, C.SEEN_STOCK, None),
        *(C.REVIEW, C.LEARN, None, C.PEEKING, C.CHECK),
    ),
    (C.FIRST_LESSON, C.RULES, C.KEYS, None, C.ABOUT),
)
PAGES = (C.REVIEW, C.LEARN, C.CALENDAR, C.STATISTICS)
# These act on the game, and so wait while a page covers it. A page may have its own.
AT_THE_TABLE = (
    *(C.RESTART, C.SAVE_AS, C.COPY, C.COPY_POSITION, C.PAUSE, C.UNDO, C.REDO, C.SEND_UP, C.FINISH),
    *(C.HINT, C.PLAY_STEP, C.SHOW_PLAN, C.PLAY_PLAN, C.SEEN_STOCK, C.WINNING_MOVE, C.CHECK),
)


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
        C.BACK: Spec(translate("Action", "&Back"), ("Alt+Left",), "back"),
        C.NEW: Spec(translate("Action", "&New game"), (Standard.New, "F2"), "new"),
        C.NEXT_GAME: Spec(translate("Action", "Ne&xt game")),
        C.RESTART: Spec(translate("Action", "&Restart"), ("Ctrl+R",)),
        C.DAILY: Spec(translate("Action", "Toda&y’s deal"), ("Ctrl+T",)),
        C.CALENDAR: Spec(translate("Action", "Ca&lendar"), ("Ctrl+L",), "calendar"),
        C.OPEN: Spec(translate("Action", "&Open…"), (Standard.Open, "Ctrl+D")),
        C.SAVE_AS: Spec(
            translate("Action", "Save &as…"), (Standard.SaveAs, "Ctrl+Shift+S", "Ctrl+S")
        ),
        C.COPY: Spec(translate("Action", "&Copy game"), (Standard.Copy,)),
        C.COPY_POSITION: Spec(translate("Action", "Copy &position"), ("Ctrl+Shift+C",)),
        C.PASTE: Spec(translate("Action", "&Paste game"), (Standard.Paste,)),
        C.EXPORT: Spec(translate("Action", "&Export records…")),
        C.IMPORT: Spec(translate("Action", "&Import records…")),
        C.PAUSE: Spec(translate("Action", "&Pause"), ("P",)),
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
        C.REDO: Spec(translate("Action", "&Redo"), (Standard.Redo, "Ctrl+Shift+Z", "Ctrl+Y")),
        C.SEND_UP: Spec(translate("Action", "Send up &safe cards"), ("A",)),
        C.FINISH: Spec(translate("Action", "&Finish"), ("Ctrl+F",), "finish"),
        C.HINT: Spec(translate("Action", "&Hint"), ("H", "M"), "hint"),
        C.PLAY_STEP: Spec(translate("Action", "&Next step"), ("N",)),
        C.SHOW_PLAN: Spec(translate("Action", "Show the p&lan"), ("L",)),
        C.PLAY_PLAN: Spec(translate("Action", "&Play the plan"), ("Shift+L",)),
        C.SEEN_STOCK: Spec(translate("Action", "&Stock as seen"), ("S",)),
        C.REVIEW: Spec(translate("Action", "Re&view"), ("Ctrl+E",), "review"),
        C.LEARN: Spec(translate("Action", "L&earn"), ("Ctrl+J",), "learn"),
        C.PEEKING: Spec(translate("Action", "This marks the deal as assisted")),
        C.WINNING_MOVE: Spec(translate("Action", "&Winning move"), ("Shift+H",)),
        C.CHECK: Spec(translate("Action", "&Can I still win?"), ("Ctrl+K",)),
        C.FIRST_LESSON: Spec(translate("Action", "&First lesson")),
        C.RULES: Spec(translate("Action", "&Rules"), (Standard.HelpContents, "F1")),
        C.KEYS: Spec(translate("Action", "&Keys and mouse"), ("K",)),
        C.ABOUT: Spec(translate("Action", "&About Kapall"), role=role.AboutRole),
    }


def create_actions(window: QWidget, commands: Iterable[Command]) -> Actions:
    actions, every_spec = {}, specs()
    for command in commands:
        action = actions[command] = QAction(window)
        action.setShortcuts(_shortcuts(every_spec[command]))
        action.setMenuRole(every_spec[command].role)
        action.setIconVisibleInMenu(False)
        # A held key may run back through a game, but must not deal twenty new ones.
        action.setAutoRepeat(command in (C.UNDO, C.REDO))
        action.setCheckable(command in (C.PAUSE, C.FULL_SCREEN, C.SEEN_STOCK))
        action.setEnabled(command is not C.PEEKING)
    window.addActions(list(actions.values()))
    return actions


def retranslate(actions: Actions) -> None:
    every_spec = specs()
    for command, action in actions.items():
        text = every_spec[command].text
        plain = text.replace("&", "").rstrip("…")
        keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        action.setText(text)
        action.setIconText(plain)
        action.setToolTip(f"{plain} ({keys})" if keys else plain)


def trigger_by_place(actions: Actions, event: QKeyEvent) -> bool:
    """Qt matches a shortcut by its letter, which a layout such as the Russian one lacks."""
    if (key := latin_key(event)) == event.key():
        return False
    pressed = QKeySequence(QKeyCombination(event.modifiers(), Qt.Key(key)))
    for action in actions.values():
        if pressed in action.shortcuts() and (action.autoRepeat() or not event.isAutoRepeat()):
            action.trigger()
            return True
    return False


def _shortcuts(spec: Spec) -> list[QKeySequence]:
    """Return each once: a sequence bound twice is ambiguous, and Qt then fires neither."""
    sequences: list[QKeySequence] = []
    for key in spec.keys:
        bound = [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
        sequences += [sequence for sequence in bound if sequence not in sequences]
    return sequences
