"""Choosing between the compiled engine and its plain source."""

import hashlib
import importlib
import importlib.machinery
import importlib.util
import os
from functools import cache
from pathlib import Path
from types import ModuleType

ENGINE_FOLDER = Path(__file__).parent
COMPILED_PREFIX = "_engine_"
EXTENSION_SUFFIX = importlib.machinery.EXTENSION_SUFFIXES[0]


def engine_sources(folder: Path = ENGINE_FOLDER) -> list[Path]:
    return sorted((folder / "core").glob("*.py"))


def compiled_name(folder: Path = ENGINE_FOLDER) -> str:
    """The name holds the hash of the source, so that a stale build is never found."""
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in engine_sources(folder)))
    return COMPILED_PREFIX + digest.hexdigest()[:16]


def compiled_file(folder: Path = ENGINE_FOLDER) -> Path | None:
    # A frozen bundle has no source, and only the build that was made with it.
    name = compiled_name(folder) if engine_sources(folder) else COMPILED_PREFIX + "*"
    return next(folder.glob(name + EXTENSION_SUFFIX), None)


def is_compiled() -> bool:
    return load_engine().__name__.startswith(COMPILED_PREFIX)


@cache
def load_engine() -> ModuleType:
    path = None if os.environ.get("KAPALL_SOLVER") == "plain" else compiled_file()
    spec = path and importlib.util.spec_from_file_location(path.name.partition(".")[0], path)
    if spec and spec.loader:
        try:
            module = importlib.util.module_from_spec(spec)
            spec.loader.exec_module(module)
        except ImportError:
            pass  # damaged, or built for another system
        else:
            return module
    from kapall_qt.engine import core

    return core
