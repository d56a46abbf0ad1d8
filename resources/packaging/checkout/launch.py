"""Checking that the checkout is set up, then handing the process over to it."""

import os
import sys

from resources.packaging.checkout import libraries, stamps

INTERRUPTED = 130
# -P keeps the caller's folder, which may hold any Python file, off the module path.
_KAPALL = ["-P", "-m", "kapall_qt"]
_TOOLS = {
    "test": ["-m", "pytest"],
    "check": ["-m", "tests.check"],
    "bundle": ["-m", "resources.packaging.bundle"],
}
_EVERY_CORE = ["--numprocesses=logical", "--dist=worksteal"]
# With several processes, these would lose their output or be refused.
_IN_ONE_PROCESS = {"-s", "--capture=no", "--trace", "no:xdist"}
_ONLY_PRINTING = {"--version", "--help", "-h"}


def main(arguments: list[str]) -> int:
    tool = arguments[0] if arguments and arguments[0] in _TOOLS else None
    try:
        _prepare(tool, arguments)
    except KeyboardInterrupt:
        print("\nrun: interrupted; the next run takes the set-up from here.", file=sys.stderr)
        return INTERRUPTED
    except OSError as error:
        sys.exit(f"run: cannot set up: {error}")
    if tool:
        os.chdir(stamps.ROOT)
        rest = pytest_arguments(arguments[1:]) if tool == "test" else arguments[1:]
        return _become([stamps.PYTHON, *_TOOLS[tool], *rest])
    return _become([stamps.PYTHON, *_KAPALL, *arguments])


def pytest_arguments(given: list[str]) -> list[str]:
    """Use every core, unless a file is named. A given `-n` comes later, and so prevails."""
    names_file = any(
        word.partition("::")[0].endswith(".py") and not word.startswith("-")
        for before, word in zip(["", *given], given, strict=False)
        if before not in ("--ignore", "--deselect")
    )
    return given if names_file or _IN_ONE_PROCESS.intersection(given) else _EVERY_CORE + given


def needed_libraries(tool: str | None, arguments: list[str]) -> dict[str, str]:
    if sys.platform != "linux":
        return {}
    if tool == "bundle":
        return libraries.EVERY_PLATFORM
    if tool == "check":
        return libraries.OFFSCREEN
    if tool == "test":
        # The tests in a real window run wherever there is a virtual screen for them.
        return libraries.OFFSCREEN | (libraries.X11 if stamps.is_on_path("Xvfb") else {})
    without_window = (commands() - {"play"}) | _ONLY_PRINTING
    return libraries.for_this_display() if without_window.isdisjoint(arguments) else {}


def commands() -> set[str]:
    """Read `COMMANDS` in the source: importing it is slow, and needs the installed packages."""
    with open(os.path.join(stamps.ROOT, "kapall_qt", "cli.py"), encoding="utf-8") as file:
        listed = file.read().partition("\nCOMMANDS = (")[2].partition(")")[0]
    return set(listed.split('"')[1::2])


def _prepare(tool: str | None, arguments: list[str]) -> None:
    if missing := libraries.missing(needed_libraries(tool, arguments)):
        from resources.packaging.checkout.system_packages import provide

        provide(missing)
    extra = "dev" if tool else None
    if not stamps.is_ready(extra):
        from resources.packaging.checkout.environment import set_up

        set_up(extra)


def _become(command: list[str]) -> int:
    if sys.platform != "win32":
        os.execv(command[0], command)
    # Windows has no true exec: the prompt would come back while the program still ran.
    import signal
    import subprocess

    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl+C is for the child to handle
    return subprocess.call(command)
