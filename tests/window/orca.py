"""Debian's screen reader on a test desktop, with its speech read from its log."""

import re
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from zc.lockfile import LockError, SimpleLockFile

from tests.support.desktop import require, wait_for

_SPEECH = re.compile(
    r"SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+)?(?:\{|None|$)", re.DOTALL | re.MULTILINE
)
_QUIET_SECONDS = 0.7
_CUSTOMISATION = """
import orca.debug, orca.settings, orca.speech
orca.debug.debugFile = open({log!r}, "w", buffering=1)
orca.debug.debugLevel = orca.debug.LEVEL_INFO
orca.settings.enableKeyEcho = False
orca.settings.enableBraille = False
orca.speech.init = lambda: None  # no voice, only the log
"""


def start_accessibility_bus(desktop):
    require("dbus-daemon", "/usr/libexec/at-spi-bus-launcher")
    desktop.env |= {"XDG_RUNTIME_DIR": str(desktop.data.parent), "GSETTINGS_BACKEND": "memory"}
    bus = desktop.start("dbus-daemon", "--session", "--print-address", stdout=subprocess.PIPE)
    desktop.env["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().decode().strip()
    desktop.start("/usr/libexec/at-spi-bus-launcher", "--launch-immediately", "--screen-reader=1")
    names = ("--dest=org.freedesktop.DBus", "/", "org.freedesktop.DBus.ListNames")
    wait_for(lambda: "org.a11y.Bus" in desktop.run("dbus-send", "--print-reply", *names).stdout)


def _turn():
    """Orca will not start beside another of the same user's, so parallel tests take turns."""
    with suppress(LockError):
        return SimpleLockFile(Path(tempfile.gettempdir()) / "kapall-tests-orca.lock")


class Orca:
    def __init__(self, desktop):
        require("orca")
        desktop.callback(wait_for(_turn, 300).close)
        self._desktop, self._read = desktop, 0
        folder = desktop.data.parent / "orca"
        folder.mkdir()
        self._log = folder / "log"
        self._log.touch()
        (folder / "orca-customizations.py").write_text(_CUSTOMISATION.format(log=str(self._log)))
        desktop.env |= {"HOME": str(folder), "PATH": "/usr/bin:/bin"}
        start_accessibility_bus(desktop)
        process = desktop.start("orca", "--user-prefs", folder, stderr=subprocess.DEVNULL)
        desktop.callback(process.kill)  # it handles no signal until its next event
        self.hear("Screen reader on")

    def hear(self, wanted=""):
        """All that is said since the last call, once `wanted` has been said and quiet follows."""
        wait_for(lambda: self._said() and wanted in " ".join(self._said()), 40)
        said = None
        while said != (said := self._said()):
            time.sleep(_QUIET_SECONDS)
        self._read += len(said)
        return said

    def press(self, keys, wanted=""):
        self._desktop.xdotool("key", *keys.split())
        return self.hear(wanted)

    def _said(self):
        return _SPEECH.findall(self._log.read_text(errors="replace"))[self._read :]
