"""Making .venv, installing into it and compiling the solver: whichever of them is due."""

import importlib
import importlib.util
import shutil
import subprocess
import sys
import time
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from resources.packaging.checkout import stamps
from resources.packaging.checkout.system_packages import apt_commands, offer, say

_LOCK = "set-up.lock"
# Shiboken compiles its Python part at every launch, unless it finds it unpacked beside itself.
_UNPACK_SHIBOKEN = """
import os, sys
os.environ["SBK_EMBED"], sys.dont_write_bytecode = "0", False
import PySide6.QtCore
"""


def set_up(extra: str | None) -> None:
    with _only_one_at_a_time():
        if not stamps.environment().is_current():
            _make_environment()
        if not stamps.packages(extra).is_current():
            _install(extra)
        if not stamps.solver().is_current():
            say("Compiling the solver.")
            _python(stamps.PYTHON, "-m", "resources.packaging.compile_solver")
            stamps.solver().write()


def _make_environment() -> None:
    _require_ensurepip()
    say(f"Making {stamps.VENV}. Only the first run takes this long.")
    # Stamps go first, so that an interruption leaves none that vouches for what is gone.
    for path in sorted(Path(stamps.VENV).iterdir(), key=lambda path: path.suffix != ".stamp"):
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        elif path.name != _LOCK:
            path.unlink()
    # sys.executable may be the one that was in .venv until a moment ago.
    base_python = getattr(sys, "_base_executable", sys.executable)
    if not _python(base_python, "-m", "venv", stamps.VENV):
        sys.exit("run: Python could not make the virtual environment; its reason is above.")
    stamps.environment().write()


def _require_ensurepip() -> None:
    if importlib.util.find_spec("ensurepip"):
        return
    package = f"python3.{sys.version_info.minor}-venv"
    say(f"This Python cannot make virtual environments: it lacks python3-venv ({package}).")
    offer(apt_commands(package))
    importlib.invalidate_caches()
    if not importlib.util.find_spec("ensurepip"):
        sys.exit(f"run: install {package}, then run this again.")


def _install(extra: str | None) -> None:
    say("Installing the tools for tests and builds." if extra else "Installing Qt and Kapall.")
    done = [stamps.packages(None), stamps.packages(extra)]
    project = tomllib.loads(Path(stamps.PYPROJECT).read_text(encoding="utf-8"))
    # The build's tools stay in .venv, where they compile the solver again after a change.
    # Hatchling asks for `editables` only of an installer that isolates the build.
    build_tools = [*project["build-system"]["requires"], "editables~=0.3"]
    target = f".[{extra}]" if extra else "."
    # A pip that is killed may leave half a package, and then the next run must start afresh.
    stamps.environment().erase()
    is_installed = _pip(*build_tools) and _pip("--no-build-isolation", "--editable", target)
    stamps.environment().write()
    if not is_installed:
        sys.exit(
            "run: pip could not install what Kapall needs; its reason is above."
            " docs/installing.md lists the systems that have Qt."
        )
    # pip does this for installed packages; it spares the first launch, and every one where
    # Python is told to write no bytecode.
    _python(stamps.PYTHON, "-m", "compileall", "-q", "kapall_qt")
    _python(stamps.PYTHON, "-c", _UNPACK_SHIBOKEN)
    for stamp in done:
        stamp.write()


def _pip(*arguments: str) -> bool:
    options = ("--quiet", "--disable-pip-version-check", "--no-user")
    return _python(stamps.PYTHON, "-m", "pip", "install", *options, *arguments)


def _python(*command: str) -> bool:
    # The child inherits the lock, and holds it should it outlive us.
    status = subprocess.call(
        command, cwd=stamps.ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr, close_fds=False
    )
    if status < 0:
        sys.exit(f"run: the set-up was ended by signal {-status}; run this again.")
    return status == 0


@contextmanager
def _only_one_at_a_time() -> Iterator[None]:
    Path(stamps.VENV).mkdir(exist_ok=True)
    with Path(stamps.VENV, _LOCK).open("ab") as file:
        if not _try_lock(file.fileno()):
            say("Waiting for another run to finish setting up.")
            while not _try_lock(file.fileno()):
                time.sleep(0.2)
        yield


def _try_lock(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl
            import os

            os.set_inheritable(descriptor, True)
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True
