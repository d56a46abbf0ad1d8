import re

import pytest
from PySide6.QtWidgets import QAbstractButton, QLabel

from kapall_qt.installation import languages
from kapall_qt.ui.pane.commands import Command


@pytest.mark.parametrize(
    "command",
    [
        Command.SETTINGS,
        Command.STATISTICS,
        Command.CALENDAR,
        Command.OPEN,
        Command.SAVE_AS,
        Command.LEARN,
    ],
)
def test_dialogs_share_no_text_between_the_languages(launch, command):
    texts = []
    for language in ("en", "is"):
        player = launch(language=language)
        player.keys("D")
        player.command(command)
        shown = player.window.pages.current or player.dialog()
        widgets = [w for kind in (QLabel, QAbstractButton) for w in shown.findChildren(kind)]
        texts.append({text for w in widgets for text in (w.text(), w.toolTip()) if text})
    assert len(texts[0]) > 5
    assert not {text for text in texts[0] & texts[1] if re.search("[a-z]", text)}


@pytest.mark.parametrize("language", languages())
def test_mnemonics_and_shortcuts_are_unique(launch, language):
    window = launch(language=language).window
    for group in (window.menuBar(), *window.menus):
        letters = [
            a.text().partition("&")[2][0].lower()
            for a in group.actions()
            if a.isEnabled() or "&" in a.text()
            if a.text()
        ]
        assert len(letters) == len(set(letters))
    keys = [key.toString() for action in window.commands.values() for key in action.shortcuts()]
    assert len(keys) == len(set(keys))
