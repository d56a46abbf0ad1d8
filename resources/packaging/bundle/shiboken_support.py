"""The Python part of Shiboken, compiled when the executable is built.

Shiboken keeps it as zipped source and compiles it at every launch, unless it finds it unpacked.
"""

import os
import py_compile
import shutil
import subprocess
import sys
from pathlib import Path

import shiboken6

from resources.packaging.bundle.trim import Entry

FOLDER = "shiboken6/files.dir"


def compiled_files(scratch: Path) -> list[Entry]:
    # Shiboken unpacks beside itself, so a copy is asked and the environment stays as it is.
    shutil.copytree(Path(shiboken6.__file__).parent, scratch / "shiboken6", dirs_exist_ok=True)
    unpacking = os.environ | {"SBK_EMBED": "0", "PYTHONPATH": str(scratch)}
    subprocess.run([sys.executable, "-c", "import PySide6.QtCore"], env=unpacking, check=True)
    files = []
    for source in sorted((scratch / FOLDER).rglob("*.py")):
        place = source.relative_to(scratch)
        py_compile.compile(str(source), f"{source}c", place.as_posix(), doraise=True)
        files.append((f"{place}c", f"{source}c", "DATA"))
    return files
