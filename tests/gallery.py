"""Make the pictures in docs/gallery from the real program: python -m tests.gallery [FOLDER]

It needs Xvfb, openbox and ImageMagick. The past games in the pictures are made up.
"""

import random
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from itertools import chain
from pathlib import Path

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QPainter, QPolygon
from PySide6.QtTest import QTest

from kapall_qt.coach.plans import follow
from kapall_qt.game.cards import DECK, KING
from kapall_qt.game.moves import COLUMNS
from kapall_qt.game.position import Rules
from kapall_qt.game.session import Setup
from kapall_qt.storage.settings import installed_backs
from kapall_qt.table.art import CardArt
from kapall_qt.table.celebration import Celebration
from kapall_qt.table.look import Deck, felt_pixmap
from kapall_qt.ui.messages.banners import Notice
from kapall_qt.ui.pane.commands import Command
from resources.learning.players import NAIVE, simple_game
from tests.support.careless import careless_game
from tests.support.desktop import application_on_x
from tests.support.games import winning_moves
from tests.support.made_up_history import make_up_history
from tests.support.player import Player, wait_until
from tests.support.store import record, record_win
from tests.support.win_card import card_text

REVIEWED_DEAL = 11
NAIVE_DEALS = range(2, 14)
PLANNED_AFTER = 50  # moves
FILM_SIZE = (700, 500)
FILM_RATE = 15  # frames a second
REEL = 15  # frames at a time, within the memory that Debian allows ImageMagick
ARROW = ((0, 0), (0, 21), (5, 16), (9, 25), (13, 23), (9, 15), (16, 15))
FOLDER = Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parents[1] / "docs" / "gallery"


def save(picture, name):
    picture.save(str(FOLDER / f"{name}.jpg"), quality=90)


@contextmanager
def window(size=(1120, 820), moves=0, **settings):
    with tempfile.TemporaryDirectory() as folder:
        player = Player(
            Path(folder),
            **{"language": "en", "theme": "light", "automation_offered": True} | settings,
        )
        player.window.resize(*size)
        QTest.qWait(400)
        for move in winning_moves(settings.get("draw", 1))[:moves]:
            player.controller.play(move)
            player.wait(2)
        player.settle()
        yield player
        player.quit()


def shoot(widget, name):
    QTest.qWait(200)
    save(widget.grab(), name)


def deck(name, face, language, four_colours=False):
    arts = [CardArt(Deck(face, back, four_colours, language), 125, 1) for back in installed_backs()]
    width, height = arts[0].back.size().toTuple()
    sheet = felt_pixmap("moss", width * (KING + 1) + 20, height * 4 + 20)
    with QPainter(sheet) as painter:
        for card in DECK:
            x, y = 10 + (card.rank - 1) * width, 10 + card.suit * height
            painter.drawPixmap(x, y, arts[0].face(card))
        for row, art in enumerate(arts):
            painter.drawPixmap(10 + KING * width, 10 + row * height, art.back)
    save(sheet, name)


def tables():
    with window(moves=47, draw=3) as player:
        shoot(player.window, "table")
    with window(moves=48, draw=3, theme="dark", felt="ocean", back="aurora") as player:
        player.keys("H")
        player.await_advice()
        player.settle()
        shoot(player.window, "hint")
    with window(moves=PLANNED_AFTER, draw=3) as player:
        player.keys("S L")
        player.await_advice()
        player.settle()
        shoot(player.window, "plan")
    with window(
        moves=47, draw=3, face="large", four_colours=True, felt="basalt", left_handed=True
    ) as player:
        player.keys("6")
        shoot(player.window, "large-print")


def win():
    with window(size=(1360, 860), moves=200) as player:
        wait_until(lambda: "Par" in card_text(player)[2])
        player.table.end_celebration()
        random.seed(1)
        player.table.celebrate(Celebration.FIREWORKS)
        player.frames(round(60 * 15.7))
        shoot(player.window, "win")


class Film:
    """Frames of the window, with the mouse pointer drawn in, since a grab leaves it out."""

    def __init__(self, player, folder):
        self.player, self.folder, self.last = player, folder, None
        self.ticks = []  # for how many each frame stands
        self.pointer = QPoint(player.table.width() // 2, player.table.height() - 110)

    def roll(self, seconds, step=1):
        """Each frame stands for `step` ticks."""
        for _ in range(round(seconds * FILM_RATE / step)):
            self.player.frames(step * 60 // FILM_RATE)
            QTest.qWait(1)
            frame = self._grab()
            if frame != self.last:
                frame.save(str(self.folder / f"{len(self.ticks):04}.ppm"))
                self.ticks.append(0)
                self.last = frame
            self.ticks[-1] += step
            if sum(self.ticks) % FILM_RATE < step:
                self.player.wait(1)

    def _grab(self):
        window = self.player.window
        frame = window.grab().toImage()
        with QPainter(frame) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(self.player.table.mapTo(window, self.pointer))
            painter.setPen(Qt.GlobalColor.white)
            painter.setBrush(Qt.GlobalColor.black)
            painter.drawPolygon(QPolygon([QPoint(*corner) for corner in ARROW]))
        return frame

    def glide(self, where, seconds=0.35):
        start, end = self.pointer, self.player.point(where)
        steps = round(seconds * FILM_RATE)
        for step in range(1, steps + 1):
            part = step / steps
            self.pointer = start + (end - start) * (part * part * (3 - 2 * part))
            self.player.move(self.pointer)
            self.roll(1 / FILM_RATE)

    def click(self, where, double=False):
        if self.pointer != self.player.point(where):
            self.glide(where)
        (self.player.double_click if double else self.player.click)(self.pointer)
        self.roll(0.35)

    def drag(self, source, target):
        self.glide(source)
        self.player.press(self.pointer)
        self.glide(self.player.point(target) + QPoint(0, 12), 0.7)
        self.roll(0.15)
        self.player.release(self.pointer)
        self.roll(0.3)

    def push(self, button):
        middle = button.mapToGlobal(button.rect().center())
        self.glide(self.player.table.mapFromGlobal(middle), 0.45)
        self.player.push(button)

    def save(self, name):
        """One palette and no dithering, so that only what moves is stored again."""
        frames, palette = sorted(self.folder.glob("*.ppm")), self.folder / "palette.png"
        sample = [*frames[::8], frames[-1], "-append", "-sample", "50%"]
        convert(*sample, "+dither", "-colors", "63", "-unique-colors", palette)
        timed = [
            ("-delay", f"{ticks}x{FILM_RATE}", frame)
            for ticks, frame in zip(self.ticks, frames, strict=True)
        ]
        reels = []
        for start in range(0, len(frames), REEL):
            reels.append(self.folder / f"{start}.gif")
            reel = chain(*timed[max(start - 1, 0) : start + REEL])
            layers = ["-layers", "OptimizeFrame", "-layers", "OptimizeTransparency"]
            overlap = ["-delete", "0"] if start else []
            convert(*reel, "+dither", "-remap", palette, *layers, *overlap, reels[-1])
        convert(*reels, "-loop", "0", FOLDER / f"{name}.gif")


def convert(*arguments):
    subprocess.run(["convert", "-limit", "thread", "1", *arguments], check=True)


def animation(folder):
    """The start of deal 1, and then its end. Two earlier wins make this one an ordinary win."""
    with window(size=FILM_SIZE, safe_offered=True) as player:
        for _ in range(2):
            record_win(player.parts.store, milliseconds=110_000)
        player.controller.new_game()
        player.settle()
        player.open_deal(1)
        player.window.notices.banners.hide(Notice.SLIP)
        film = Film(player, folder)
        film.roll(1.4)
        for column in (6, 5):
            film.click(COLUMNS[column], double=True)
            film.click(COLUMNS[column])
        for column in (5, 1):
            film.drag(COLUMNS[6], COLUMNS[column])
            film.click(COLUMNS[6])
        film.push(player.window.toolbar.buttons[Command.HINT])
        player.await_advice()
        film.roll(2.5)
        film.push(player.window.notices.banners.shown[Notice.ADVICE].buttons[0])
        film.roll(0.8)
        for move in follow(player.position, set())[0]:
            if player.window.commands[Command.FINISH].isEnabled():
                break
            player.controller.play(move)
            player.wait(1)
        player.settle()
        wait_until(lambda: player.parts.records.facts(1, Rules(1)).par)
        film.roll(0.5)
        random.seed(1)
        film.push(player.window.notices.banners.shown[Notice.FINISH].buttons[0])
        film.roll(0.8)
        film.roll(2.4, step=2)
        player.frames(15 * 60)  # to the finished sweater
        film.roll(2.4, step=36)
        film.save("game")


def review():
    with window(draw=3) as player:
        player.open_deal(REVIEWED_DEAL)
        for move in careless_game(REVIEWED_DEAL, draw=3).line:
            player.controller.play(move)
        player.keys("Ctrl+E")
        page = player.page()
        player.sit_at(page.table)
        wait_until(lambda: page.is_complete and page.review.played.accuracy)
        player.settle()
        shoot(player.window, "review")


def learning():
    with window(draw=3) as player:
        for deal in NAIVE_DEALS:
            record(
                player.parts.store, simple_game(deal, Rules(3), NAIVE).line, Setup(deal, Rules(3))
            )
        player.controller.new_game()
        player.keys("Ctrl+J")
        wait_until(lambda: not player.parts.judge.waiting(Rules(3), len(NAIVE_DEALS)), 200)
        shoot(player.window, "learn")


def setting_up():
    with window() as player:
        player.keys("Ctrl+O")
        dialog = player.dialog()
        dialog.tabs.setCurrentWidget(dialog.setting_up)
        QTest.keyClicks(dialog.focusWidget(), "qh10s5c4c")
        shoot(dialog, "set-up")


def records_and_settings():
    with window() as player:
        make_up_history(player)
        player.keys("Ctrl+I")
        shoot(player.window, "statistics")
        player.keys("Esc")
        player.parts.preferences.update(theme="dark")
        player.keys("Ctrl+L")
        shoot(player.window, "calendar")
    with window(theme="dark") as player:
        player.keys("Ctrl+,")
        player.dialog().tabs.setCurrentIndex(1)
        shoot(player.dialog(), "appearance")


if __name__ == "__main__":
    FOLDER.mkdir(parents=True, exist_ok=True)
    with application_on_x("1400x1000") as scratch:
        animation(scratch)
        deck("deck", "classic", "is")
        deck("deck-large", "large", "en", four_colours=True)
        tables()
        win()
        review()
        learning()
        setting_up()
        records_and_settings()
