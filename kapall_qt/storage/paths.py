"""The only source of the paths that Kapall writes to."""

import os
from pathlib import Path
from typing import NamedTuple

APP_FOLDER = "kapall"


class Paths(NamedTuple):
    data: Path
    config: Path

    @property
    def database(self) -> Path:
        return self.data / "games.sqlite3"

    @property
    def settings(self) -> Path:
        return self.config / "settings.json"

    @property
    def log(self) -> Path:
        return self.data / "errors.log"

    @property
    def lock(self) -> Path:
        return self.data / "window.lock"

    @property
    def inbox(self) -> Path:
        return self.data / "inbox"


def find_paths(data_dir: Path | None) -> Paths:
    if data_dir is not None:
        folder = Path(os.path.expanduser(data_dir)).absolute()  # noqa: PTH111 (Path's own can raise)
        return Paths(folder, folder)
    import platformdirs

    return Paths(
        platformdirs.user_data_path(APP_FOLDER, appauthor=False),
        platformdirs.user_config_path(APP_FOLDER, appauthor=False),
    )
