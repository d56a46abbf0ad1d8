"""Leaving out of the executable what Kapall does not use."""

import re
import subprocess
import sys
from pathlib import Path, PurePath

from kapall_qt.installation import languages
from resources.packaging.checkout.libraries import EVERY_PLATFORM, X11_UTILITIES

Entry = tuple[str, str, str]  # PyInstaller's: a place in the bundle, a source and a kind

UNUSED_MODULES = [
    *("PySide6.QtDBus", "PySide6.QtNetwork", "PySide6.QtOpenGL"),
    # hashlib has its own SHA-256, so OpenSSL can go.
    *("_hashlib", "_ssl", "ssl", "asyncio", "ftplib", "http", "xml", "xmlrpc"),
    *("_bz2", "_lzma", "bz2", "lzma", "readline", "tkinter", "pydoc", "unittest"),
    *("setuptools", "pkg_resources", "mypy_extensions"),
    # What tqdm would use if it were installed.
    *("IPython", "ipywidgets", "matplotlib", "numpy", "pandas", "rich"),
]
# The system's own build of these suits its drivers, fonts and keyboard maps.
LEFT_TO_THE_SYSTEM = {name: p for name, p in EVERY_PLATFORM.items() if name not in X11_UTILITIES}

# Windows 10 has these and never loads another copy; a conda Python brings them for older systems.
_WINDOWS_C_RUNTIME = re.compile(r"api-ms-win-|ucrtbase\.dll", re.IGNORECASE)
_USED_PLUGINS = re.compile(
    r"platforms/(lib)?q(xcb|wayland|offscreen|windows|cocoa)\."
    r"|platforminputcontexts/lib(compose|ibus)"
    r"|platformthemes/libqxdgdesktopportal"
    r"|wayland-shell-integration/libxdg-shell"
    r"|wayland-decoration-client/"
    r"|imageformats/(lib)?q(jpeg|webp)\."
    r"|styles/"
)


def split_start_up_hooks(scripts: list[Entry]) -> tuple[list[Entry], list[Entry]]:
    """The scripts to run at every start, and the hook that `entry` imports when it is needed.

    The hooks import Qt, inspect and multiprocessing, even for `kapall show` and the solver.
    """
    deferred = [(n, source, "PYMODULE") for n, source, _ in scripts if "multiprocessing" in n]
    # Qt finds its plugins unaided on Linux. Elsewhere that has not been tried.
    kept_hooks = () if sys.platform == "linux" else ("pyi_rth_pyside6",)
    return [s for s in scripts if not s[0].startswith("pyi_rth_") or s[0] in kept_hooks], deferred


def needed_files(files: list[Entry]) -> list[Entry]:
    files = [entry for entry in files if not _is_unused_part_of_qt(PurePath(entry[0]))]
    if sys.platform == "linux":
        return _without_unlinked_libraries(files)
    return [entry for entry in files if not _WINDOWS_C_RUNTIME.match(entry[0])]


def stripped(files: list[Entry], folder: Path) -> list[Entry]:
    """Without debugging symbols. Qt's files have none, and are passed on unchanged."""
    if sys.platform != "linux":
        return files
    folder.mkdir(exist_ok=True)
    result = []
    for place, source, kind in files:
        if kind in ("BINARY", "EXTENSION") and not place.startswith(("PySide6", "shiboken6")):
            copy = folder / PurePath(place).name
            subprocess.run(["strip", "--strip-unneeded", "-o", copy, source], check=True)
            source = str(copy)
        result.append((place, source, kind))
    return result


def linked_libraries(binary: str | Path) -> set[str]:
    headers = subprocess.check_output(["objdump", "-p", binary], text=True)
    return set(re.findall(r"^\s*NEEDED\s+(\S+)", headers, re.MULTILINE))


def _is_unused_part_of_qt(place: PurePath) -> bool:
    if place.parts[0] != "PySide6":
        return False
    if "plugins" in place.parts:
        return not _USED_PLUGINS.search(place.as_posix())
    if "translations" in place.parts:
        return place.name not in [f"qtbase_{code}.qm" for code in languages()]
    return place.name in ("opengl32sw.dll", "Qt6Network.dll")


def _without_unlinked_libraries(files: list[Entry]) -> list[Entry]:
    """Keep what Python and Qt load by name, and the libraries that those link to in turn."""
    sources = {PurePath(p).name: source for p, source, kind in files if kind != "SYMLINK"}
    libraries = {
        name
        for place, _, kind in files
        if kind == "BINARY" and "/plugins/" not in place
        if (name := PurePath(place).name).startswith("lib") and not name.startswith("libpython")
    }
    binaries = {PurePath(place).name for place, _, kind in files if kind in ("BINARY", "EXTENSION")}
    unlinked, pending = set(libraries), binaries - libraries
    while pending:
        found = linked_libraries(sources[pending.pop()]) & unlinked - LEFT_TO_THE_SYSTEM.keys()
        unlinked -= found
        pending |= found
    return [entry for entry in files if PurePath(entry[0]).name not in unlinked]
