"""The player's own picture, on the backs and on the table."""

import struct
import zlib

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtTest import QTest

from kapall_qt.game.moves import STOCK
from kapall_qt.storage.instance import Launch
from kapall_qt.table.art import CardArt
from kapall_qt.table.look import felt_pixmap
from kapall_qt.table.pictures import BRIGHTEST_TABLE
from kapall_qt.ui.settings.crop import CropDialog
from kapall_qt.ui.settings.window import SettingsDialog
from tests.support.player import wait_until


def halves(width=1200, height=600):
    """The left half is red, and the right half blue."""
    image = QImage(width, height, QImage.Format_RGB32)
    image.fill(QColor("blue"))
    with QPainter(image) as painter:
        painter.fillRect(0, 0, width // 2, height, QColor("red"))
    return image


@pytest.fixture
def photo(qapp, tmp_path):
    halves().save(str(tmp_path / "photo.png"))
    return tmp_path / "photo.png"


def choose(player, name, path):
    player.keys("Ctrl+,")
    settings = player.dialog(SettingsDialog)
    player.keys("Alt+A")
    player.push(settings.picture_buttons[name])
    player.choose_file(path)
    return settings


def confirm(player):
    for kind in (CropDialog, SettingsDialog):
        player.dialog(kind).accept()
    player.back_at_table()


def colour_at(player, where):
    colour = player.picture().pixelColor(player.point(where))
    return max(("red", "green", "blue"), key=lambda part: getattr(colour, part)())


@pytest.mark.parametrize("by_mouse", [False, True])
def test_a_back_is_cropped_copied_and_kept_when_the_original_is_gone(launch, photo, by_mouse):
    player = launch()
    choose(player, "back", photo)
    frame = player.dialog(CropDialog).frame
    if by_mouse:
        QTest.mousePress(frame, Qt.LeftButton, pos=frame.rect().center())
        QTest.mouseMove(frame, frame.rect().center() + QPoint(frame.width(), 0))
        QTest.mouseRelease(frame, Qt.LeftButton)
    else:
        player.keys("Right " * 30)
    confirm(player)
    photo.unlink()
    assert colour_at(player, STOCK) == colour_at(launch(Launch()), STOCK) == "blue"


def test_a_missing_or_damaged_picture_falls_back_to_ours(launch, photo):
    player = launch()
    ours = player.picture()
    for name in ("back", "felt"):
        choose(player, name, photo)
        confirm(player)
    assert colour_at(player, player.felt) == "red"
    first, second = player.paths.pictures.iterdir()
    first.unlink()
    second.write_text("rubbish")
    assert launch().picture() == ours


def test_a_picture_that_is_cancelled_leaves_no_copy(player, photo):
    choose(player, "felt", photo)
    player.dialog(CropDialog).accept()
    player.dialog(SettingsDialog).reject()
    assert (list(player.paths.pictures.iterdir()), player.parts.preferences.current.felt) == (
        [],
        "moss",
    )


@pytest.mark.parametrize("key", ["Esc", "Return"])
def test_a_picture_that_the_settings_do_not_name_stays(launch, photo, key):
    player = launch()
    choose(player, "felt", photo)
    confirm(player)
    (picture,) = player.paths.pictures.iterdir()
    player.quit()
    player.paths.settings.unlink()
    player = launch()
    player.keys("Ctrl+,")
    player.dialog(SettingsDialog)
    player.keys(key)
    player.back_at_table()
    choose(player, "felt", photo)  # The same picture again, and then Cancel.
    player.dialog(CropDialog).accept()
    player.dialog(SettingsDialog).reject()
    assert picture.exists()


def test_only_the_picture_that_is_replaced_goes(player, photo):
    choose(player, "felt", photo)
    confirm(player)
    (other := player.paths.pictures / "0123456789abcdef.jpg").write_bytes(b"imported")
    halves(900, 700).save(str(photo))
    choose(player, "felt", photo)
    confirm(player)
    new = player.paths.pictures / player.parts.preferences.current.felt_picture
    assert set(player.paths.pictures.iterdir()) == {other, new}


def huge_header(photo):
    """This PNG claims 400 megapixels, and is refused before any is read."""
    header = b"IHDR" + struct.pack(">II", 20_000, 20_000) + photo.read_bytes()[24:29]
    data = photo.read_bytes()
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (lambda _: b"<b>text</b>", "photo.png is not a JPEG, PNG or WebP picture."),
        (lambda photo: photo.read_bytes()[:200], "photo.png is cut short or damaged."),
        (huge_header, "photo.png is past the limit of 50 MB or 60 megapixels."),
    ],
    ids=["text", "cut short", "huge"],
)
def test_an_unfit_file_is_refused_by_name(player, photo, content, cause):
    photo.write_bytes(content(photo))
    settings = choose(player, "back", photo)
    wait_until(settings.problem.isVisible)
    assert settings.problem.text() == cause
    assert settings.changes == {}


def test_no_picture_makes_the_table_too_bright_for_its_marks(qapp, tmp_path):
    image = halves()
    with QPainter(image) as painter:
        painter.fillRect(0, 0, 1200, 600, QColor("black"))
        painter.fillRect(598, 298, 6, 6, QColor("white"))
    for each in (image, image.copy(598, 298, 6, 6)):
        each.save(str(tmp_path / "table.png"))
        felt = felt_pixmap("moss", 1200, 600, str(tmp_path / "table.png")).toImage()
        assert felt.pixelColor(600, 300).value() == BRIGHTEST_TABLE


@pytest.mark.parametrize("ratio", [1, 1.5, 2])
def test_a_back_is_sharp_at_every_scale(player, tmp_path, ratio):
    halves(960, 1360).save(str(tmp_path / "back.png"))
    deck = player.scene.look.deck._replace(picture=str(tmp_path / "back.png"))
    back = CardArt(deck, 300, ratio).back.toImage()
    row = [back.pixelColor(x, back.height() // 2) for x in range(40, back.width() - 40)]
    assert sum(20 < each.red() < 235 for each in row) <= 1
