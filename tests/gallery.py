"""Make the pictures in docs/gallery from the real program: python -m tests.gallery [FOLDER]"""

import random
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtGui import QPainter
from PySide6.QtTest import QTest

from kapall_qt.game.cards import DECK, KING
from kapall_qt.game.moves import COLUMNS
from kapall_qt.game.position import Rules
from kapall_qt.game.session import Setup
from kapall_qt.storage.settings import installed_backs
from kapall_qt.table.art import CardArt
from kapall_qt.table.celebration import Celebration
from kapall_qt.table.look import Deck, felt_pixmap
from kapall_qt.ui.window.main_window import SMALLEST
from resources.learning.players import NAIVE, simple_game
from tests.support.careless import careless_game
from tests.support.daily_wins import win_days
from tests.support.desktop import application_on_x
from tests.support.games import tallest_column, winning_moves
from tests.support.made_up_history import make_up_history
from tests.support.player import Player, wait_until
from tests.support.store import record
from tests.support.win_card import card_text

REVIEWED_DEAL = 11
NAIVE_DEALS = range(2, 14)
DAYS_WON = (9, 28, 17, 4, 31, 20, 8, 15, 23, 11)  # in each month from January
PLANNED_AFTER = 50  # moves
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
    with window(
        moves=48, draw=3, language="is", theme="dark", felt="ocean", back="aurora"
    ) as player:
        player.keys("H")
        player.await_advice()
        player.settle()
        shoot(player.window, "icelandic-dark")
    with window(moves=PLANNED_AFTER, draw=3) as player:
        player.keys("L")
        player.await_advice()
        player.settle()
        shoot(player.window, "plan")
    with window(
        moves=47, draw=3, face="large", four_colours=True, felt="basalt", left_handed=True
    ) as player:
        player.keys("6")
        shoot(player.window, "large-print")
    with window(moves=6, draw=3) as player:
        player.carry("3C", COLUMNS[2])
        shoot(player.window, "drag")
        player.release(player.felt)
    with window(size=SMALLEST.toTuple(), language="is") as player:
        player.face(tallest_column())
        shoot(player.window, "smallest")
    with window(moves=200) as player:
        player.frames(300)
        wait_until(lambda: "Par" in card_text(player)[2])
        shoot(player.window, "win")


def celebrations():
    """The picture of a win has the northern lights."""
    for kind, name, seconds in (
        (Celebration.BOUNCING_CARDS, "bouncing-cards", 8.5),
        (Celebration.FIREWORKS, "fireworks", 15.7),
    ):
        with window(size=(1360, 860), moves=200) as player:
            wait_until(lambda: "Par" in card_text(player)[2])
            player.table.end_celebration()
            random.seed(1)
            player.table.celebrate(kind)
            player.frames(round(60 * seconds))
            shoot(player.window, name)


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
    with window(language="is", theme="dark") as player:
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
        player.parts.preferences.update(language="is", theme="dark")
        player.keys("Ctrl+L")
        shoot(player.window, "calendar")
    with window() as player:
        chance = random.Random(1)
        for month, won in enumerate(DAYS_WON, 1):
            player.today = player.today.replace(month=month, day=1)
            days = chance.sample(range(1, max(won, 28) + 1), won)
            win_days(player.parts.store, player.today.year, month, days)
        player.controller.new_game()
        player.today = player.today.replace(day=28)
        player.parts.today._timer.timeout.emit()
        player.keys("Ctrl+L")
        player.push(player.page().year_button)
        shoot(player.window, "year")
    with window(theme="dark") as player:
        player.keys("Ctrl+,")
        player.dialog().tabs.setCurrentIndex(1)
        shoot(player.dialog(), "appearance")


if __name__ == "__main__":
    FOLDER.mkdir(parents=True, exist_ok=True)
    with application_on_x("1400x1000"):
        deck("deck", "classic", "is")
        deck("deck-large", "large", "en", four_colours=True)
        tables()
        celebrations()
        review()
        learning()
        setting_up()
        records_and_settings()
