"""The settings in force: those stored, and over them those of this launch alone."""

import os
from typing import Any

from PySide6.QtCore import QObject, Signal

from kapall_qt.game.position import StatedRules
from kapall_qt.game.refusals import Refusal
from kapall_qt.storage.files import Paths, reason_of
from kapall_qt.storage.settings import Settings, load_settings, save_settings

MOST_SHOWINGS = 3  # of the reason for one kind of refusal


class Preferences(QObject):
    changed = Signal()
    saved = Signal()  # or tried to be

    def __init__(self, paths: Paths) -> None:
        super().__init__()
        self._path, self.pictures = paths.settings, paths.pictures
        self._stored = self.current = load_settings(self._path)
        self.failure: str | None = None  # why the file is behind

    def override(self, rules: StatedRules, language: str | None) -> None:
        """Hold what a launch asks for, until the window closes or the player changes it."""
        self._adopt(self.current.under(rules)._replace(language=language or self.current.language))

    def update(self, **values: Any) -> None:
        self._stored = self._stored._replace(**values)
        self._save()
        self._adopt(self.current._replace(**values))

    def count_refusal(self, refusal: Refusal) -> bool:
        """Return whether its reason is still worth showing."""
        shown = self.current.refusals_shown.split()
        if shown.count(refusal) >= MOST_SHOWINGS:
            return False
        self.update(refusals_shown=" ".join(sorted([*shown, refusal])))
        return True

    def catch_up(self) -> None:
        if self.failure or (self._stored != Settings() and not os.path.exists(self._path)):  # noqa: PTH110 (Path's own can raise)
            self._save()

    def _adopt(self, settings: Settings) -> None:
        if settings != self.current:
            self.current = settings
            self.changed.emit()

    def _save(self) -> None:
        try:
            save_settings(self._path, self._stored)
        except OSError as error:
            self.failure = reason_of(error)
        else:
            self.failure = None
        self.saved.emit()
