"""A new Wine prefix with no Python, on a display of its own, for `.ci/windows check`."""

import json
import os
import shutil
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

from kapall_qt.cli import BAD_INPUT
from resources.packaging.shipped_resources import ROOT
from tests.packaging.programs import output_of
from tests.packaging.screen import Screen
from tests.support.desktop import wait_for

INSTALLER = ROOT / "dist" / "kapall-setup.exe"
# So that the program's folder and the games' both have a space and Icelandic letters.
USER = "Þóra Ýr"
QUIET = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)


class Windows(Screen):
    def __init__(self, prefix):
        self.prefix, self.drive = prefix, prefix / "drive_c"
        self.home = self.drive / "users" / USER
        self.installed = self.home / "AppData/Local/Programs/Kapall"
        super().__init__(self.home / "AppData/Local/kapall")
        passed_on = ("KAPALL_WINE", "LC_ALL", "WINEDEBUG", "WINEDLLOVERRIDES")
        variables = {name: os.environ[name] for name in passed_on}
        variables |= {"PATH": os.defpath, "USER": USER, "WINEPREFIX": str(prefix)}
        variables["HOME"] = str(prefix.parent)
        output_of("bash", ROOT / ".ci/wine/make-prefix", env=variables)
        self.env = variables | {"DISPLAY": self.env["DISPLAY"]}
        self.callback(shutil.rmtree, prefix)
        # Started here, Wine's services hold none of the pipes that we read to their end.
        subprocess.run(["wineserver", "--persistent"], env=self.env, check=True, **QUIET)
        self.callback(subprocess.run, ["wineserver", "--wait"], env=self.env)
        self.callback(subprocess.run, ["wineserver", "--kill"], env=self.env)
        assert self.status_of("wineboot") == 0
        self.files_when_new = self.files()

    def path(self, path):
        """As Windows names it."""
        drive, root = ("C:", self.drive) if path.is_relative_to(self.drive) else ("Z:", "/")
        return "\\".join([drive, *path.relative_to(root).parts])

    def files(self):
        return {path for path in self.drive.rglob("*") if path.is_file()}

    def status_of(self, *command):
        return subprocess.call(["wine", *command], env=self.env, timeout=300, **QUIET)

    def command_line(self, *arguments):
        """Through pipes: Python under Wine cannot start with a file of Linux's for a stream."""
        command = ["wine", self.installed / "kapall-cli.exe", *arguments]
        return subprocess.run(command, env=self.env, input=b"", capture_output=True, timeout=300)

    def ask(self, *arguments):
        """Empty until there is a game to tell of."""
        result = self.command_line(*arguments, "--json")
        assert result.returncode in (0, BAD_INPUT), result.stderr
        return json.loads(result.stdout or "{}")

    def install(self):
        assert self.status_of(INSTALLER, "/S") == 0

    def uninstall(self):
        assert self.status_of(self.installed / "uninstall.exe", "/S") == 0
        wait_for(lambda: not self.processes("_?="))  # the argument of its copy, which does the work

    @contextmanager
    def in_locale(self, name):
        """Wine takes the language of Windows from the locale of each process."""
        folder, before = self.prefix / "locales", self.env
        folder.mkdir(exist_ok=True)
        output_of("localedef", "-i", name, "-f", "UTF-8", folder / f"{name}.UTF-8")
        self.env = before | {"LOCPATH": str(folder), "LC_ALL": f"{name}.UTF-8"}
        try:
            yield
        finally:
            self.env = before

    def processes(self, word):
        """Those of this prefix that have `word` on their command line."""
        found, ours = [], f"WINEPREFIX={self.prefix}".encode()
        for process in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                command = (process / "cmdline").read_bytes()
                if word.encode() in command and ours in (process / "environ").read_bytes():
                    found.append(process)
        return found

    @contextmanager
    def playing(self, *arguments):
        """Only the window's process is killed at the end. The solver must follow by itself."""
        command = ["wine", self.installed / "kapall.exe", *arguments]
        with subprocess.Popen(command, env=self.env, **QUIET) as process:
            try:
                wait_for(lambda: process.poll() is not None or "Kapall" in self.title())
                assert process.returncode is None
                yield process
            finally:
                process.kill()
        wait_for(lambda: not self.processes("kapall.exe"))
        assert not (self.data / "errors.log").exists()
