"""The licences of what the executable includes."""

import importlib.metadata
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

from resources.packaging.bundle.trim import Entry

FOLDER = "licences"
# Qt's wheels come without their licence texts.
_KEPT_HERE = Path(__file__).parent / FOLDER
_DISTRIBUTIONS = ("mypy", "platformdirs", "pyinstaller", "tqdm")


def licence_files(files: list[Entry]) -> list[Entry]:
    texts = {path.stem: path for path in _KEPT_HERE.iterdir()}
    texts |= {name: _distribution_licence(name) for name in _DISTRIBUTIONS}
    texts["Python"] = _python_licence()
    texts |= _debian_copyrights([source for _, source, kind in files if kind == "BINARY"])
    return [(f"{FOLDER}/{name}.txt", str(path), "DATA") for name, path in sorted(texts.items())]


def _distribution_licence(name: str) -> Path:
    files = [file for file in importlib.metadata.files(name) or () if "licenses" in file.parts]
    return Path(min(files, key=lambda file: len(file.parts)).locate())


def _python_licence() -> Path:
    folder = sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib")
    return Path(folder, "LICENSE.txt")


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
