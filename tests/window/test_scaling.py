import json
import os
import subprocess
import sys

import pytest

from kapall_qt.installation import languages
from tests.support.desktop import ROOT, Desktop, require

# The scale is fixed when Qt starts, so each needs a process of its own.
COMPARE_WINDOW_WITH_ART = """
import sys
from pathlib import Path
from PySide6.QtCore import QPoint
from PySide6.QtGui import QImage
from kapall_qt.app import create_application
from tests.support.games import card
from tests.support.player import Player, wait_until

application = create_application()
player = Player(Path(sys.argv[1]))
wait_until(lambda: player.scene.art.width == player.scene.layout.card_width)
art, box, ratio = player.scene.art, player.scene.box_of(card("QH")), float(sys.argv[2])
assert art.pixel_ratio == ratio
top = player.table.mapTo(player.window, QPoint()).y()
window, face = (
    each.toImage().convertToFormat(QImage.Format_RGB32)
    for each in (player.window.grab(), art.face(card("QH")))
)
inner = face.rect().adjusted(20, 20, -20, -20)
corner = QPoint(round((box.x - art.margin) * ratio), round((box.y + top - art.margin) * ratio))
nearby = [inner.translated(corner + QPoint(0, dy)) for dy in (-1, 0, 1)]
assert face.copy(inner) in [window.copy(area) for area in nearby]
player.quit()
"""


@pytest.mark.parametrize("scale", ["1", "1.5", "2"])
def test_the_window_shows_a_card_pixel_for_pixel(tmp_path, scale):
    command = [sys.executable, "-c", COMPARE_WINDOW_WITH_ART, tmp_path, scale]
    subprocess.run(command, env=os.environ | {"QT_SCALE_FACTOR": scale}, check=True)


@pytest.mark.parametrize(("scale", "language"), [("1.5", "en"), ("1.75", "is")])
def test_every_window_fits_a_small_screen(tmp_path, scale, language):
    require("Xvfb", "openbox")
    with Desktop(tmp_path, "1366x768") as desktop:
        desktop.env["QT_SCALE_FACTOR"] = scale
        result = desktop.run(sys.executable, "-m", "tests.window.every_window", tmp_path, language)
    assert (result.returncode, result.stdout) == (0, ""), result.stderr


@pytest.mark.parametrize(
    ("language", "face", "width", "height"),
    # The smallest screen is 560x360 and a window's frame. On a wider one, Qt wraps differently.
    [*((code, "large", 576, 408) for code in languages()), ("en", "classic", 1920, 1080)],
)
def test_all_text_fits_or_scrolls_in_every_dialog(tmp_path, language, face, width, height):
    screen = {"name": "screen", "width": width, "height": height}
    (tmp_path / "screen.json").write_text(json.dumps({"screens": [screen]}))
    env = {"QT_QPA_PLATFORM": "offscreen:configfile=screen.json", "PYTHONPATH": str(ROOT)}
    command = [sys.executable, "-m", "tests.window.every_dialog", tmp_path / "data", language, face]
    result = subprocess.run(command, env=os.environ | env, cwd=tmp_path, capture_output=True)
    assert (result.returncode, result.stdout) == (0, b""), result.stderr
