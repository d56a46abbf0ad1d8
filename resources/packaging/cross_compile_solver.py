"""Compile the solver's engine on Linux for the Windows Python in a given folder, with mingw-w64.

Microsoft's compiler cannot be had under Wine. The result lies where `compile_solver` looks first.
"""

import contextlib
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from kapall_qt.engine.loader import COMPILED_PREFIX, ENGINE_FOLDER, compiled_name
from resources.packaging.compile_solver import engine_as_one_module

# mypyc writes its C for the Python that runs it.
_VERSION = "{}{}".format(*sys.version_info)
_SUFFIX = f".cp{_VERSION}-win_amd64.pyd"
_COMPILER = ("x86_64-w64-mingw32-gcc", "-shared", "-static-libgcc", "-O3", "-s", "-w")
_AS_PYTHON_WAS_BUILT = ("-DMS_WIN64", "-DNDEBUG", "-fwrapv")


def cross_compile_solver(windows_python: Path) -> None:
    name = compiled_name()
    target = ENGINE_FOLDER / (name + _SUFFIX)
    if target.is_file():
        return
    library = windows_python / f"python{_VERSION}.dll"
    if not library.is_file():
        sys.exit(f"The two Pythons must be of one version, and there is no {library}.")
    from mypyc.build import mypycify

    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        Path(f"{name}.py").write_text(engine_as_one_module(), encoding="utf-8")
        (extension,) = mypycify([f"{name}.py"])
        headers = [f"-I{path}" for path in (windows_python / "include", *extension.include_dirs)]
        inputs = [*headers, *extension.sources, library]
        subprocess.run([*_COMPILER, *_AS_PYTHON_WAS_BUILT, "-o", target.name, *inputs], check=True)
        for stale in ENGINE_FOLDER.glob(f"{COMPILED_PREFIX}*{_SUFFIX}"):
            stale.unlink()
        shutil.move(target.name, target)


if __name__ == "__main__":
    cross_compile_solver(Path(sys.argv[1]).absolute())
