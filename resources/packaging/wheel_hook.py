"""Hatchling's hook: adds the resources to a wheel, and the compiled solver if it can be built."""

import runpy
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class WheelHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._scratch = tempfile.TemporaryDirectory()
        if version == "editable":
            return  # it reads both from the checkout
        files = self._load("shipped_resources")()
        if engine := self._load("compile_solver")(Path(self._scratch.name)):
            files |= {path: Path("kapall_qt", "engine", path.name) for path in engine}
            build_data.update(pure_python=False, infer_tag=True)
        build_data["force_include"] |= {str(path): str(place) for path, place in files.items()}

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()

    def _load(self, name: str) -> Any:
        """The function of that name in the file of that name: a build has no path to import by."""
        return runpy.run_path(str(Path(self.root, "resources", "packaging", f"{name}.py")))[name]
