"""The player's own picture, on the backs and on the table."""

import errno
import struct
import zlib
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtTest import QTest

from kapall_qt.game.moves import STOCK
from kapall_qt.storage.instance import Launch
from kapall_qt.storage.settings import OWN, load_settings
from kapall_qt.table.art import CardArt
from kapall_qt.table.look import felt_pixmap
from kapall_qt.table.pictures import BRIGHTEST_TABLE, store_picture
from kapall_qt.ui.settings.crop import CropDialog
from kapall_qt.ui.settings.thumbnails import Art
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


def stored(player, width, height):
    return store_picture(halves(width, height), QSize(width, height), player.paths.pictures)


def appearance(player):
    player.keys("Ctrl+,")
    settings = player.dialog(SettingsDialog)
    player.keys("Alt+A")
    return settings


def own_pictures(settings, name):
    return [art.picture for art in settings.thumbnails[name].tiles if art.name == OWN]


def choose(player, name, path):
    settings = appearance(player)
    player.push(settings.thumbnails[name].add_button)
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


def test_a_new_picture_joins_the_earlier_ones(player, photo):
    for size in ((1200, 600), (900, 700)):
        halves(*size).save(str(photo))
        choose(player, "felt", photo)
        confirm(player)
    offered = own_pictures(appearance(player), "felt")
    assert sorted(offered) == sorted(path.name for path in player.paths.pictures.iterdir())
    assert (len(offered), offered[1]) == (2, player.parts.preferences.current.felt_picture)


def test_each_picture_in_the_folder_is_offered_where_its_shape_suits(player):
    tall, wide = stored(player, 200, 300), stored(player, 300, 200)
    (player.paths.pictures / "0123456789abcdef.jpg").write_text("rubbish")
    settings = appearance(player)
    assert [own_pictures(settings, name) for name in ("back", "felt")] == [[tall], [wide]]
    player.push(settings.thumbnails["felt"].tiles[Art(OWN, wide)])
    assert settings.changes == {"felt": OWN, "felt_picture": wide}
    player.keys("Return")
    player.back_at_table()
    assert colour_at(player, player.felt) == "red"


def test_a_picture_that_the_settings_name_by_hand_is_offered_too(launch, tmp_path):
    (folder := tmp_path / "data" / "pictures").mkdir(parents=True)
    halves().save(str(folder / "mine.png"))
    settings = appearance(launch(back=OWN, back_picture="mine.png"))
    assert settings.thumbnails["back"].tiles[Art(OWN, "mine.png")].isChecked()


@pytest.mark.parametrize(("key", "stays"), [("Esc", True), ("Return", False)])
@pytest.mark.parametrize("by_mouse", [False, True])
def test_a_removed_picture_is_deleted_only_by_ok(player, by_mouse, key, stays):
    name, other = stored(player, 200, 300), stored(player, 200, 301)
    player.parts.preferences.update(back=OWN, back_picture=name)
    settings = appearance(player)
    assert settings.focusWidget().art == Art(OWN, name)
    if by_mouse:
        player.push(settings.thumbnails["back"].remove_button)
    else:
        player.keys("Alt+B Del")
    assert own_pictures(settings, "back") == [other]
    assert settings.focusWidget().accessibleName() == "Eight-petal rose"
    player.keys(f"Del {key}")  # One of ours cannot be removed.
    player.back_at_table()
    kept = load_settings(player.paths.settings)
    assert (kept.back, kept.back_picture) == ((OWN, name) if stays else ("rose", ""))
    assert [(player.paths.pictures / each).exists() for each in (name, other)] == [stays, True]


def test_removing_a_spare_picture_changes_no_setting(player):
    stored(player, 300, 200)
    player.parts.preferences.update(felt="ocean")
    settings = appearance(player)
    player.keys("Alt+E End Del")
    assert (own_pictures(settings, "felt"), settings.changes) == ([], {})


def test_a_picture_that_cannot_be_deleted_is_told_of_and_offered_again(player, monkeypatch):
    def refuse(*_, **__):
        raise PermissionError(errno.EACCES, "Permission denied")

    name = stored(player, 300, 200)
    settings = appearance(player)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "unlink", refuse)
        player.keys("Alt+E End Del Return")
    assert settings.isVisible()
    assert settings.problem.text().startswith("Cannot remove the picture: ")
    assert own_pictures(settings, "felt") == [name]


def test_the_arrows_choose_and_tab_stops_once_among_the_thumbnails(player, photo):
    settings = choose(player, "back", photo)
    player.dialog(CropDialog).accept()
    player.dialog(SettingsDialog)
    heard = []
    for key in ("Home", "Right", "End", "Tab", "Tab", "Tab", "Right", "Tab"):
        player.keys(key)
        heard.append(settings.focusWidget().accessibleName() or settings.focusWidget().text())
    assert heard == [
        *("Northern lights", "Knotwork", "Your picture 1", "Remove this picture"),
        *("A picture for the backs", "Moss", "Ocean", "A picture for the table"),
    ]
    player.keys("Tab")
    assert settings.focusWidget() is settings.fields["face"]
    assert (settings.draft.back, settings.draft.felt) == (OWN, "ocean")


def test_only_thumbnails_in_view_are_rendered_and_the_keys_bring_others_into_view(player):
    for more in range(80):
        stored(player, 20, 30 + more)
    settings = appearance(player)
    first, *_, last = settings.thumbnails["back"].tiles.values()
    wait_until(lambda: first.thumbnail, 10)
    QTest.qWait(200)
    assert last.thumbnail is None
    player.keys("Alt+B End")
    wait_until(lambda: last.thumbnail, 10)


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
