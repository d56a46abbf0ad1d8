"""A private X display with a window manager, and the real program on it."""

import io
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager, redirect_stdout
from pathlib import Path

import pytest

from kapall_qt import cli
from kapall_qt.app import create_application

ROOT = Path(__file__).parents[2]
KAPALL = (sys.executable, "-m", "kapall_qt")
SYSTEM_PYTHON = "/usr/bin/python3"


def require(*tools):
    if missing := [tool for tool in tools if not shutil.which(tool)]:
        _do_without(missing)


def require_in_system_python(module):
    require(SYSTEM_PYTHON)
    if subprocess.run([SYSTEM_PYTHON, "-c", f"import {module}"], capture_output=True).returncode:
        _do_without(f"{module} in {SYSTEM_PYTHON}")


def _do_without(missing):
    """Skip, except in CI, where nothing may be left out."""
    is_ci = os.environ.get("CI") and sys.platform == "linux"
    (pytest.fail if is_ci else pytest.skip)(f"needs {missing}")


def wait_for(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.03)
    return result


class Desktop(ExitStack):
    def __init__(self, data, size="1400x1000"):
        super().__init__()
        self.data, self.program = data, KAPALL
        self.env = os.environ | {"QT_QPA_PLATFORM": "xcb", "LANGUAGE": "en"}
        server = self.start(
            "Xvfb",
            "-displayfd",
            "1",
            "-noreset",
            "-screen",
            "0",
            f"{size}x24",
            stdout=subprocess.PIPE,
        )
        self.env["DISPLAY"] = f":{int(server.stdout.readline())}"
        manager = self.start(
            "openbox",
            "--config-file",
            ROOT / "tests/data/openbox.xml",
            "--startup",
            "echo ready",
            stdout=subprocess.PIPE,
        )
        while manager.stdout.readline() not in (b"ready\n", b""):
            pass

    def start(self, *command, **options):
        process = self.enter_context(subprocess.Popen(command, env=self.env, cwd=ROOT, **options))
        self.callback(process.terminate)
        return process

    def run(self, *command):
        words = list(map(str, command))
        return subprocess.run(
            words, env=self.env, cwd=ROOT, capture_output=True, text=True, timeout=120
        )

    def xdotool(self, *arguments):
        return self.run("xdotool", *arguments).stdout.strip()

    def open_kapall(self, *arguments):
        self.process = self.start(*self.program, *arguments, "--data-dir", self.data)
        wait_for(lambda: self.xdotool("getwindowfocus", "getwindowname") == "Kapall")
        self.window = self.xdotool("getwindowfocus")

    def ask(self, command):
        """In this process, since tests ask again and again until the answer comes."""
        with redirect_stdout(io.StringIO()) as output:
            assert cli.main([command, "--json", "--data-dir", str(self.data)]) == 0
        return json.loads(output.getvalue())


@contextmanager
def application_on_x(size):
    """A QApplication on a display of its own. Yields an empty folder."""
    with tempfile.TemporaryDirectory() as folder, Desktop(Path(folder), size) as desktop:
        os.environ.update(desktop.env)
        application = create_application()
        yield Path(folder)
        application.shutdown()
