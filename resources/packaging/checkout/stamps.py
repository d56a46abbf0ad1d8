"""What each finished step of the set-up was done for. A step is due when that has changed."""

import os
import sys

ROOT = os.path.abspath(os.path.join(__file__, *[os.pardir] * 4))
VENV = os.path.join(ROOT, ".venv")
PYTHON = os.path.join(VENV, "Scripts\\python.exe" if sys.platform == "win32" else "bin/python")
PYPROJECT = os.path.join(ROOT, "pyproject.toml")
_ENGINE = os.path.join(ROOT, "kapall_qt", "engine")
_COMPILERS = ("cl.exe",) if sys.platform == "win32" else ("cc", "gcc", "clang")
# macOS always has a `cc`, which only offers to install one of these.
_APPLE_TOOLS = (
    "/Library/Developer/CommandLineTools/usr/bin/clang",
    "/Applications/Xcode.app",
    "/var/db/xcode_select_link",
)


class Stamp:
    def __init__(self, name: str, *facts: object) -> None:
        self._path = os.path.join(VENV, f"{name}.stamp")
        self._content = ascii(facts).encode()

    def is_current(self) -> bool:
        try:
            return _read(self._path) == self._content
        except OSError:
            return False

    def write(self) -> None:
        with open(self._path, "wb") as file:
            file.write(self._content)

    def erase(self) -> None:
        os.remove(self._path)


def environment() -> Stamp:
    """A virtual environment works only where it was made, and with the Python that made it."""
    python = os.path.realpath(sys.base_prefix), sys.version_info[:2]
    return Stamp("environment", ROOT, python, os.path.exists(PYTHON))


def packages(extra: str | None) -> Stamp:
    return Stamp(extra or "packages", _read(PYPROJECT))


def solver() -> Stamp:
    """Written after a failed build too, which is tried again only when one of these changes."""
    engine = os.path.join(_ENGINE, "core")
    names = sorted(name for name in os.listdir(engine) if name.endswith(".py"))
    sources = [(name, os.stat(os.path.join(engine, name)).st_mtime_ns) for name in names]
    builds = sorted(name for name in os.listdir(_ENGINE) if name.endswith((".so", ".pyd")))
    return Stamp("solver", sources, builds, os.environ.get("CC"), _build_tools())


def is_ready(extra: str | None) -> bool:
    return all(stamp.is_current() for stamp in (environment(), packages(extra), solver()))


def is_on_path(program: str) -> bool:
    return any(os.path.exists(os.path.join(folder, program)) for folder in os.get_exec_path())


def _build_tools() -> list[object]:
    """Files that appear or change when a C compiler or Python's headers are installed."""
    version = "python{}.{}".format(*sys.version_info)
    paths = [os.path.join(sys.base_prefix, "include", version, "Python.h")]
    if sys.platform == "darwin":
        paths += _APPLE_TOOLS
    if sys.platform == "win32":
        paths += _visual_studio_states()
    found = [(path, os.stat(path).st_mtime_ns) for path in paths if os.path.exists(path)]
    return [*filter(is_on_path, _COMPILERS), *found]


def _visual_studio_states() -> list[str]:
    """Microsoft's compiler is not on the path. Its installer keeps a file for each installation."""
    data = os.environ.get("PROGRAMDATA", "")
    folder = os.path.join(data, "Microsoft", "VisualStudio", "Packages", "_Instances")
    names = sorted(os.listdir(folder)) if os.path.isdir(folder) else []
    return [os.path.join(folder, name, "state.json") for name in names]


def _read(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read()
