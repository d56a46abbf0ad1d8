"""`kapall play`: open the window, or pass the request to the one that is open."""

import builtins
import gc
import os
import sys
from typing import TYPE_CHECKING

from kapall_qt.commands import CommandError, check_data_folder
from kapall_qt.storage.files import Paths

if TYPE_CHECKING:
    from kapall_qt.storage.instance import Launch

_DISPLAY_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")


def load_qt() -> None:
    """Import Qt without PySide's hook, which reads the source of every module imported after it.

    The hook serves `from __feature__ import`, which Kapall does not use.
    """
    gc.disable()  # A launch makes many objects and little garbage; the first frame turns it on.
    plain_import = builtins.__import__
    import PySide6.QtCore  # noqa: F401

    builtins.__import__ = plain_import


def run(launch: "Launch", paths: Paths) -> int:
    from kapall_qt.storage.instance import Holder, Instance

    check_data_folder(paths)
    instance = Instance(paths)
    try:
        holder = instance.claim_or_hand_over(launch)
    except OSError:
        raise CommandError(f"{paths.data} is in use by a window that does not answer") from None
    if holder is Holder.SAME_VERSION:
        _end_startup_notification()
        return 0
    if holder is Holder.OTHER_VERSION and sys.stderr:
        print("kapall: another version of Kapall is open; close its window", file=sys.stderr)
    if sys.platform == "linux" and not any(map(os.environ.get, _DISPLAY_VARIABLES)):
        raise CommandError("no display to open a window on; the other commands need none")
    from kapall_qt.app import run_window

    return run_window(launch, paths, instance)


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
