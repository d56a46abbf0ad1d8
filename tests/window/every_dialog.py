"""Opens each dialog on the present screen, and prints what is wrong with it."""

import sys
from collections import Counter
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage, QKeySequence
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QLabel, QTabBar, QWidget

from kapall_qt.app import create_application
from kapall_qt.ui.common.dialogs import open_modal
from kapall_qt.ui.pane.commands import Command
from kapall_qt.ui.settings.crop import CropDialog
from tests.support.clipping import SMALLEST, clipped_text, scrolling_sideways
from tests.support.player import Player

FRAME = QSize(16, 48)


def opened(player, command):
    player.command(command)
    return front(player)


def front(player):
    (dialog,) = (each for each in player.window.findChildren(QDialog) if each.isVisible())
    dialog.activateWindow()
    QApplication.processEvents()
    return dialog


def dialogs(player):
    """Yield each dialog with a name for its state."""
    yield "settings", (settings := opened(player, Command.SETTINGS))
    settings.fields["scoring"].setCurrentText("Vegas")
    yield "settings with a note", settings
    settings.tabs.setCurrentIndex(1)
    yield "appearance", settings
    settings.close()

    (picture := QImage(900, 600, QImage.Format_RGB32)).fill("teal")
    open_modal(crop := CropDialog(player.window, "back", picture))
    yield "crop", crop
    crop.close()

    yield "open", (opening := opened(player, Command.OPEN))
    opening.entry.setPlainText("Talon: 4H 4H\nQH")
    opening.accept()
    yield "open with a mistake", opening
    opening.tabs.setCurrentIndex(1)
    opening.passes.activated.emit(opening.passes.findText("3"))
    yield "set-up", opening
    player.keys("Q H Q H")
    yield "set-up with a refusal", opening
    player.keys("T S 5 C 4 C 3 C A H A S -")
    yield "set-up with too large a stock", opening
    opening.close()

    player.back_at_table()
    player.keys("D")
    for command in (Command.RULES, Command.KEYS, Command.ABOUT, Command.CHECK):
        yield command.name.lower(), (dialog := opened(player, command))
        dialog.close()

    player.window.transfer.offer_import("kapall-2027-03-10 (from the old laptop).zip")
    yield "import", (question := front(player))
    question.close()

    player.command(Command.STATISTICS)
    player.page()._ask_to_clear()
    yield "clear", (question := front(player))
    question.close()

    player.parts.saving.unsaved_game = player.session.as_game
    player.window.close()
    yield "quit", (question := front(player))
    question.close()
    del player.parts.saving.unsaved_game


def clashing_mnemonics(dialog):
    shown = [each for each in dialog.findChildren(QWidget) if each.isVisible()]
    texts = [each.text() for each in shown if isinstance(each, QAbstractButton | QLabel)]
    texts += [b.tabText(n) for b in shown if isinstance(b, QTabBar) for n in range(b.count())]
    keys = {text: QKeySequence.mnemonic(text).toString() for text in texts}
    counts = Counter(keys.values())
    return [
        f"{text!r} shares its mnemonic" for text, key in keys.items() if key and counts[key] > 1
    ]


def main():
    application = create_application()
    folder, language, face = sys.argv[1:]
    player = Player(Path(folder), size=SMALLEST.toTuple(), language=language, face=face)
    for name, dialog in dialogs(player):
        faults = clipped_text(dialog, dialog.screen().size() - FRAME) + scrolling_sideways(dialog)
        for fault in faults + clashing_mnemonics(dialog):
            print(f"{name}: {fault}")
    player.quit()
    application.shutdown()


if __name__ == "__main__":
    main()
