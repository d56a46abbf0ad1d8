"""The settings in force: those stored, and over them those of this launch alone."""

import os
from typing import Any

from PySide6.QtCore import QObject, Signal

from kapall_qt.game.position import StatedRules
from kapall_qt.game.refusals import Refusal
from kapall_qt.storage.files import Paths, reason_of
from kapall_qt.storage.settings import (
    Settings,
    SettingsFile,
    load_settings,
    read_settings_file,
    save_settings,
)

MOST_SHOWINGS = 3  # of the reason for one kind of refusal


class Preferences(QObject):
    changed = Signal()
    saved = Signal()  # or tried to be
    file_kept_aside = Signal(object)  # a SettingsFault

    def __init__(self, paths: Paths) -> None:
        super().__init__()
        self._path, self.pictures = paths.settings, paths.pictures
        self.failure: str | None = None  # why the file is behind
        try:
            file = read_settings_file(self._path)
        except OSError as error:
            file, self.failure = SettingsFile({}), reason_of(error)
        self._stored = self.current = file.over(Settings())
        self._has_fault = file.fault is not None
        self._unsaved: dict[str, Any] = {}

    def override(self, rules: StatedRules, language: str | None) -> None:
        """Hold what a launch asks for, until the window closes or the player changes it."""
        self._adopt(self.current.under(rules)._replace(language=language or self.current.language))

    def update(self, **values: Any) -> None:
        self._stored = self._stored._replace(**values)
        self._unsaved |= values
        self._save()
        self._adopt(self.current._replace(**values))

    def reload(self) -> None:
        """Take up the settings that an import has written."""
        self._stored = load_settings(self._path)
        self._adopt(self._stored)

    def count_refusal(self, refusal: Refusal) -> bool:
        """Return whether its reason is still worth showing."""
        shown = self.current.refusals_shown.split()
        if shown.count(refusal) >= MOST_SHOWINGS:
            return False
        self.update(refusals_shown=" ".join(sorted([*shown, refusal])))
        return True

    def catch_up(self) -> None:
        is_deleted = self._stored != Settings() and not os.path.exists(self._path)  # noqa: PTH110 (Path's own can raise)
        if self.failure or self._has_fault or is_deleted:
            self._save()

    def _adopt(self, settings: Settings) -> None:
        if settings != self.current:
            self.current = settings
            self.changed.emit()

    def _save(self) -> None:
        """Only this window's changes are laid over the file, which may have been edited since."""
        try:
            merged = read_settings_file(self._path).over(self._stored)._replace(**self._unsaved)
            fault = save_settings(self._path, merged)
        except OSError as error:
            self.failure = reason_of(error)
        else:
            before, self._stored = self._stored._asdict(), merged
            self.failure, self._has_fault, self._unsaved = None, False, {}
            edited = {k: v for k, v in merged._asdict().items() if v != before[k]}
            self._adopt(self.current._replace(**edited))
            if fault:
                self.file_kept_aside.emit(fault)
        self.saved.emit()
