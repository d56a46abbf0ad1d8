"""The licences of what the executable includes."""

import importlib.metadata
import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from pathlib import Path

import PySide6
from PySide6.QtCore import qVersion

from resources.packaging.bundle.trim import Entry
from resources.packaging.shipped_resources import ROOT

FOLDER = "licences"
# Qt's wheels come without their licence texts.
_KEPT_HERE = Path(__file__).parent / FOLDER
_BUILD_TOOLS = ("mypy", "pyinstaller")
_ON_WINDOWS = ("colorama",) if sys.platform == "win32" else ()


def licence_files(files: list[Entry], scratch: Path) -> list[Entry]:
    texts = {path.stem: path for path in _KEPT_HERE.iterdir()}
    texts |= {name: _distribution_licence(name) for name in (*_BUILD_TOOLS, *python_libraries())}
    texts["NOTICE"] = _with_versions(texts["NOTICE"], scratch)
    texts["Python"] = _python_licence()
    texts |= _debian_copyrights([source for _, source, kind in files if kind == "BINARY"])
    return [(f"{FOLDER}/{name}.txt", str(path), "DATA") for name, path in sorted(texts.items())]


def python_libraries() -> list[str]:
    """What the program depends on, apart from Qt."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    names = [re.split(r"[^\w.-]", requirement)[0] for requirement in project["dependencies"]]
    return [*(name for name in names if not name.startswith("PySide6")), *_ON_WINDOWS]


def _with_versions(template: Path, folder: Path) -> Path:
    """The LGPL asks for the source of the very version that is given out."""
    qt, text = qVersion(), template.read_text(encoding="utf-8")
    text = text.format(
        qt=qt,
        qt_series=qt.rpartition(".")[0],
        pyside=PySide6.__version__,
        libraries=", ".join(python_libraries()),
    )
    (folder / template.name).write_text(text, encoding="utf-8")
    return folder / template.name


def _distribution_licence(name: str) -> Path:
    files = [
        file
        for file in importlib.metadata.files(name) or ()
        if file.parts[0].endswith(".dist-info") and re.match("LICEN[CS]E|COPYING", file.name)
    ]
    return Path(min(files, key=lambda file: len(file.parts)).locate())


def _python_licence() -> Path:
    folder = sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib")
    return min(Path(folder).glob("LICENSE*.txt"))  # conda's is LICENSE_PYTHON.txt


def _debian_copyrights(libraries: list[str]) -> dict[str, Path]:
    if not shutil.which("dpkg-query"):
        return {}
    # dpkg may know a library by its path under /lib or under /usr/lib.
    paths = [path.removeprefix("/usr") for path in libraries if path.startswith(("/usr/", "/lib"))]
    query = ["dpkg-query", "--search", *paths, *(f"/usr{path}" for path in paths)]
    owners = subprocess.run(query, capture_output=True, text=True, check=False).stdout
    packages = {line.partition(":")[0] for line in owners.splitlines()}
    copyrights = {name: Path("/usr/share/doc", name, "copyright") for name in packages}
    return {name: path for name, path in copyrights.items() if path.is_file()}
