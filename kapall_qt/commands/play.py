"""`kapall play`: open the window, or pass the request to the one that is open."""

import builtins
import gc
import os
import sys

from kapall_qt.commands import CommandError, check_data_folder
from kapall_qt.storage.files import Paths
from kapall_qt.storage.instance import Instance, Launch, WindowNotAnsweringError

_DISPLAY_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")


def run(launch: Launch, paths: Paths) -> int:
    check_data_folder(paths)
    instance = Instance(paths)
    try:
        if not instance.claim() and instance.hand_over(launch):
            _end_startup_notification()
            return 0
    except (WindowNotAnsweringError, OSError):
        raise CommandError(f"{paths.data} is in use by a window that does not answer") from None
    if sys.platform == "linux" and not any(map(os.environ.get, _DISPLAY_VARIABLES)):
        raise CommandError("no display to open a window on; the other commands need none")

    gc.disable()  # a launch makes many objects and little garbage; the first frame turns it on
    _load_qt()
    from kapall_qt.app import run_window

    return run_window(launch, paths, instance)


def _load_qt() -> None:
    """Without PySide's hook, which reads the source of every module imported after it.

    The hook serves `from __feature__ import`, which Kapall does not use.
    """
    plain_import = builtins.__import__
    import PySide6.QtCore  # noqa: F401

    builtins.__import__ = plain_import


def _end_startup_notification() -> None:
    """An X11 desktop shows a busy pointer until this launch has shown a window of its own."""
    has = os.environ.get
    if has("DESKTOP_STARTUP_ID") and has("DISPLAY") and not has("WAYLAND_DISPLAY"):
        from PySide6.QtCore import Qt
        from PySide6.QtGui import QGuiApplication, QWindow

        application, window = QGuiApplication(sys.argv[:1]), QWindow()
        window.setFlags(Qt.WindowType.BypassWindowManagerHint)
        window.setGeometry(-10, -10, 1, 1)
        window.show()
        application.sync()
