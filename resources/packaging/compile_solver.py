"""Compile the solver's engine with mypyc. As a script, build it for this checkout.

The result is one file, `_engine_<hash of the source><extension suffix>`.

- In a checkout and in a wheel it lies in `kapall_qt/engine/`.
- In a frozen bundle it lies in `<sys._MEIPASS>/kapall_qt/engine/`, which PyInstaller does with
  `binaries=[(str(path), "kapall_qt/engine")]`. It is loaded by path: no hidden import is needed.

At run time it needs only the standard library (not mypy_extensions, not librt), and the Python
version that built it. Building needs mypy, setuptools, Python's headers and a C compiler.
This file needs only the standard library and can be loaded by path, with any `sys.path`.
"""

import ast
import graphlib
import os
import re
import runpy
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ENGINE_FOLDER = Path(__file__).resolve().parents[2] / "kapall_qt" / "engine"
ENGINE_PACKAGE = "kapall_qt.engine.core."

_engine_loader = runpy.run_path(str(ENGINE_FOLDER / "loader.py"))


def compile_solver(destination: Path) -> list[Path]:
    """Put the compiled engine in `destination`. Return its files, or [] if it cannot be built."""
    name = _engine_loader["compiled_name"](ENGINE_FOLDER)
    target = destination / (name + _engine_loader["EXTENSION_SUFFIX"])
    if target.is_file():
        return [target]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, f"{name}.py").write_text(engine_as_one_module(), encoding="utf-8")
        build = subprocess.run(
            [sys.executable, "-m", "mypyc", f"{name}.py"],
            cwd=folder,
            env={"MYPYC_OPT_LEVEL": "3", "MYPYC_DEBUG_LEVEL": "0", **os.environ},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
        )
        built = Path(folder, target.name)
        if build.returncode or not built.is_file():
            reason = reason_for_failure(build.stdout)
            print(f"The solver is not compiled and runs as plain Python: {reason}", file=sys.stderr)
            return []
        destination.mkdir(parents=True, exist_ok=True)
        # In two steps, so that a program starting now never loads half a file.
        Path(shutil.copy(built, destination / f"{name}.{os.getpid()}.part")).replace(target)
    _remove_stale_builds(target)
    return [target]


def engine_as_one_module() -> str:
    """Join the engine's files, each after those it imports. Several would need a shared library."""
    bodies: dict[str, list[ast.stmt]] = {}
    needs: dict[str, list[str]] = {}
    for path in _engine_loader["engine_sources"](ENGINE_FOLDER):
        module = ENGINE_PACKAGE + path.stem
        bodies[module], needs[module] = [], []
        for node in ast.parse(path.read_text(encoding="utf-8")).body:
            imported = (node.module or "") if isinstance(node, ast.ImportFrom) else ""
            if imported.startswith(ENGINE_PACKAGE):
                needs[module].append(imported)
            elif imported != "__future__":
                bodies[module].append(node)
    order = graphlib.TopologicalSorter(needs).static_order()
    statements = [ast.unparse(node) for module in order for node in bodies[module]]
    return "\n".join(["from __future__ import annotations", *statements])


def reason_for_failure(output: str) -> str:
    """The first error in a build's output. The last only names the command that failed."""
    lines = output.strip().splitlines() or ["the build said nothing"]
    reason = next((line for line in lines if re.search(r"\berror( \w+)?:", line)), lines[-1])
    return re.sub(r"'?\[('[^']*'), .*'\]'?", r"\1", reason).strip()


def _remove_stale_builds(current: Path) -> None:
    pattern = _engine_loader["COMPILED_PREFIX"] + "*" + _engine_loader["EXTENSION_SUFFIX"]
    for path in current.parent.glob(pattern):
        if path != current:
            try:
                path.unlink()
            except OSError:
                continue  # Windows keeps a loaded file; its name makes it harmless


if __name__ == "__main__":
    compile_solver(ENGINE_FOLDER)
