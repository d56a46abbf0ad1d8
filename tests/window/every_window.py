"""Opens each window on the present display, and prints those that overhang its screen."""

import sys
from pathlib import Path

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog, QMessageBox

from kapall_qt.app import create_application
from kapall_qt.ui.pane.commands import Command
from tests.support.player import Player

PANEL = 40  # device pixels that a desktop keeps for itself
OPENERS = (
    *(Command.SETTINGS, Command.STATISTICS, Command.CALENDAR, Command.REVIEW, Command.OPEN),
    *(
        Command.LEARN,
        Command.FIRST_LESSON,
        Command.SAVE_AS,
        Command.RULES,
        Command.KEYS,
        Command.ABOUT,
    ),
)


def check(name, window):
    QTest.qWait(60)
    frame, screen = window.frameGeometry(), window.screen().geometry()
    room = screen.height() - PANEL / window.devicePixelRatioF()
    if frame.width() > screen.width() or frame.height() > room:
        print(f"{name}: {frame.size().toTuple()} on {screen.size().toTuple()}")


def main():
    application = create_application()
    player = Player(Path(sys.argv[1]), size=None, language=sys.argv[2])
    check("main window", player.window)
    player.win()
    for command in OPENERS:
        player.command(command)
        if player.window.pages.current:
            check(command.name, player.window)
            player.command(Command.BACK)
            continue
        (dialog,) = (each for each in player.window.findChildren(QDialog) if each.isVisible())
        check(command.name, dialog)
        dialog.close()
    player.command(Command.NEW)
    player.command(Command.CHECK)
    check("question", player.dialog(QMessageBox))
    for menu in player.window.menus:
        if menu.sizeHint().width() > menu.screen().geometry().width():
            print(menu.title())
    player.quit()
    application.shutdown()


if __name__ == "__main__":
    main()
