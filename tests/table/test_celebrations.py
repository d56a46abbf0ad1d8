import gc
import random
import subprocess
import sys
import weakref

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColorSpace, QImage, QPainter, qGray
from PySide6.QtWidgets import QApplication

from kapall_qt.table.celebration import Celebration
from kapall_qt.table.celebration.show import Show
from kapall_qt.ui.pane.commands import Command

every_kind = pytest.mark.parametrize("kind", Celebration, ids=lambda kind: kind.name)
SMALL = (560, 360)
INTERRUPTIONS = {
    "a click": lambda player: player.click(player.felt),
    "a click on the win card": lambda player: player.click(player.table.rect().center()),
    "the middle button": lambda player: player.click(player.felt + QPoint(9, 0), Qt.MiddleButton),
    "a key": lambda player: player.keys("Tab"),
    "a resize": lambda player: player.window.resize(900, 500),
    "a new felt": lambda player: player.parts.preferences.update(felt="ocean"),
    "the other hand": lambda player: player.parts.preferences.update(left_handed=True),
    "motion off": lambda player: player.parts.preferences.update(speed="off"),
    "a new game by key": lambda player: player.keys("Ctrl+N"),
    "a new game from outside": lambda player: player.open_deal(2),
    "another page": lambda player: visit_the_statistics(player),
}


@pytest.fixture(autouse=True)
def seeded():
    random.seed(1)


def visit_the_statistics(player):
    """The command comes without a key or a click, which would end the show by itself."""
    player.command(Command.STATISTICS)
    QApplication.processEvents()
    assert not player.table.isVisible()
    assert player.table.celebration is None
    player.keys("Esc")


def celebrating(player, kind):
    player.win()
    player.table.end_celebration()
    player.table.celebrate(kind)
    return player


def watch(player, seconds, step=0.1):
    for _ in range(round(seconds / step)):
        player.frame_time.seconds += step
        player.scene.ticker.tick()
        QApplication.processEvents()


def seconds_to_end(player):
    start = player.frame_time.seconds
    while player.table.celebration:
        player.frame_time.seconds += 0.1
        player.scene.ticker.tick()
        assert player.frame_time.seconds - start < 30
    return player.frame_time.seconds - start


def look_alike(one, other):
    """Blending in other pieces or in another order rounds a little differently."""
    difference = one.convertToFormat(QImage.Format_RGB32)
    with QPainter(difference) as painter:
        painter.setCompositionMode(QPainter.CompositionMode_Difference)
        painter.drawImage(0, 0, other)
    difference.convertTo(QImage.Format_RGBX8888)
    channels = bytearray(difference.constBits())
    del channels[3::4]
    return max(channels) < 8


def shows_in(player):
    return [item for item in player.scene.items() if isinstance(item, Show)]


@every_kind
@pytest.mark.parametrize("interruption", INTERRUPTIONS)
def test_an_interruption_ends_it_and_leaves_the_table_as_the_model_has_it(
    launch, kind, interruption
):
    player = celebrating(launch(), kind)
    watch(player, 4.5, step=0.5)
    assert player.table.celebration is kind
    INTERRUPTIONS[interruption](player)
    QApplication.processEvents()
    assert player.table.celebration is None
    player.assert_scene_shows_model()
    player.frames()
    assert player.scene.ticker.is_idle


@every_kind
def test_a_key_ends_it_in_any_of_its_first_frames(player, kind):
    player.win()
    for frames in range(4):
        player.table.end_celebration()
        player.table.celebrate(kind)
        player.frames(frames)
        player.keys("Tab")
        assert player.table.celebration is None
        player.assert_scene_shows_model()


@every_kind
def test_it_ends_by_itself_on_the_picture_that_it_began_with(launch, kind):
    player = celebrating(launch(size=SMALL), kind)
    before = player.picture()
    player.frames(2)
    (show,) = shows_in(player)
    watch(player, show.seconds - 0.1)
    assert player.table.celebration is kind
    assert look_alike(player.picture(), before)
    assert seconds_to_end(player) < 0.25
    assert player.scene.ticker.is_idle
    player.assert_scene_shows_model()


@every_kind
@pytest.mark.parametrize("seconds", [0.1, 6])
def test_its_pictures_are_freed_at_once(player, kind, seconds):
    celebrating(player, kind)
    watch(player, seconds, step=seconds / 4)
    show = weakref.ref(shows_in(player)[0])
    gc.disable()
    try:
        player.keys("Tab")
        assert show() is None
    finally:
        gc.enable()


@every_kind
def test_it_follows_the_setting_for_motion(launch, kind):
    player = celebrating(launch(size=SMALL), kind)
    player.keys("Tab")
    seconds = {}
    for speed in ("off", "fast", "normal", "slow"):
        player.parts.preferences.update(speed=speed)
        player.table.celebrate(kind)
        seconds[speed] = seconds_to_end(player)
    assert 0 == seconds["off"] < seconds["fast"] < seconds["normal"] - 2 < seconds["slow"] - 4


@every_kind
def test_it_differs_each_time(launch, kind):
    player, pictures = celebrating(launch(size=SMALL), kind), []
    for _ in range(2):
        watch(player, 5, step=0.25)
        pictures.append(player.picture())
        player.keys("Tab")
        player.table.celebrate(kind)
    assert pictures[0] != pictures[1]


@every_kind
def test_it_leaves_nothing_stale_while_it_runs(launch, kind, monkeypatch):
    # A card that is being scaled is sampled differently in each piece that is painted.
    monkeypatch.setattr("kapall_qt.table.celebration.bouncing_cards._SHRINK_SECONDS", 1e-6)
    player = celebrating(launch(), kind)
    window = player.window
    area = player.table.rect().translated(player.table.mapTo(window, QPoint()))
    while player.table.celebration:
        watch(player, 0.9, step=0.15)
        QApplication.processEvents()
        QApplication.processEvents()
        shown = window.screen().grabWindow(window.winId(), *area.getRect())
        assert look_alike(shown.toImage(), window.grab(area).toImage())


def flashes_thrice_in_a_second(brightnesses, rate):
    """A flash is a rise and a fall by a tenth of full brightness, as WCAG counts them."""
    swings, low, high, was_rising = [], brightnesses[0], brightnesses[0], None
    for frame, brightness in enumerate(brightnesses):
        low, high = min(low, brightness), max(high, brightness)
        rose, fell = brightness - low >= 25, high - brightness >= 25
        if rose or fell:
            if rose != was_rising:
                swings.append(frame)
            low, high, was_rising = brightness, brightness, rose
    return any(last - first < rate for first, last in zip(swings, swings[5:], strict=False))


def test_flashes_are_counted():
    assert flashes_thrice_in_a_second(([0] * 5 + [40] * 5) * 9, rate=30)
    assert not flashes_thrice_in_a_second(([0] * 7 + [40] * 7) * 9, rate=30)
    assert not flashes_thrice_in_a_second([0, 20] * 60, rate=30)


@every_kind
def test_no_ninth_of_the_table_flashes_at_the_fast_pace(launch, kind):
    player, rate, frames = celebrating(launch(size=SMALL, speed="fast"), kind), 30, []
    while player.table.celebration:
        player.frames(60 // rate)
        picture = player.picture()
        picture.setColorSpace(QColorSpace.SRgb)
        picture.convertToColorSpace(QColorSpace.SRgbLinear)
        ninths = picture.scaled(3, 3, mode=Qt.SmoothTransformation)
        frames.append([qGray(ninths.pixel(x, y)) for x in range(3) for y in range(3)])
    assert not any(flashes_thrice_in_a_second(each, rate) for each in zip(*frames, strict=True))


def test_the_table_loads_no_celebration_and_the_kinds_load_no_drawing():
    code = """
import sys
def loaded(): return [name for name in sys.modules if "celebration" in name]
import kapall_qt.table.play_table
assert loaded() == []
import kapall_qt.table.celebration
assert loaded() == ["kapall_qt.table.celebration"]
"""
    subprocess.run([sys.executable, "-c", code], check=True)
