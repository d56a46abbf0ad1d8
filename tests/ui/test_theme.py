"""Every open window follows the theme and large print."""

from statistics import median

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessibilityHints, QPalette
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QToolButton

pytestmark = pytest.mark.usefixtures("no_solver")
WINDOWS = {"main": "", "review": "Ctrl+E", "calendar": "Ctrl+L", "statistics": "Ctrl+I"}


def open_window(player, name):
    player.keys(f"D {WINDOWS[name]}")
    window = (player.window.pages.current or player.dialog()) if WINDOWS[name] else player.window
    player.settle()
    return window


def icon_lightness(button):
    """It looks at the left half, which has no dot."""
    image = button.icon().pixmap(22).toImage()
    pixels = [
        image.pixelColor(x, y) for x in range(image.width() // 2) for y in range(image.height())
    ]
    return median(pixel.lightness() for pixel in pixels if pixel.alpha() > 200)


@pytest.mark.parametrize("name", WINDOWS)
def test_icons_follow_a_change_of_theme(launch, name):
    player = launch(theme="light")
    window = open_window(player, name)
    ours = [
        each
        for each in window.findChildren(QToolButton)
        if each.text() and not each.icon().isNull()
    ]
    buttons = [each for each in ours if not each.objectName().startswith(("Scroll", "qt_"))]
    assert buttons
    for theme, is_light in (("dark", True), ("light", False)):
        player.parts.preferences.update(theme=theme)
        QApplication.processEvents()
        assert [each.text() for each in buttons if (icon_lightness(each) > 128) != is_light] == []


@pytest.mark.parametrize(("name", "part"), [("review", "graph"), ("calendar", "month")])
def test_what_a_window_paints_follows_a_change_of_theme(launch, name, part):
    pictures = []
    for theme in ("light", "dark"):
        player = launch(theme=theme)
        player.keys("Ctrl+R")
        widget = getattr(open_window(player, name), part)
        widget.grab()
        player.parts.preferences.update(theme="dark")
        QApplication.processEvents()
        pictures.append(widget.grab().toImage())
    assert pictures[0] == pictures[1]


@pytest.mark.parametrize("name", WINDOWS)
def test_large_print_reaches_every_word_of_a_window(launch, name):
    sizes = []
    for face in ("classic", "large"):
        player = launch(size=(700, 500), face="classic")
        player.parts.preferences.update(face=face)
        window = open_window(player, name)
        QApplication.processEvents()
        widgets = [each for kind in (QLabel, QAbstractButton) for each in window.findChildren(kind)]
        worded = [each for each in widgets if each.isVisible() and each.text()]
        sizes.append(min(each.font().pointSizeF() for each in worded))
    assert sizes[1] >= 1.25 * sizes[0]


def test_high_contrast_keeps_the_systems_own_colours(launch, monkeypatch):
    launch(theme="system")
    ours = QApplication.palette().color(QPalette.Highlight)
    high = Qt.ContrastPreference.HighContrast
    monkeypatch.setattr(QAccessibilityHints, "contrastPreference", lambda _: high)
    QApplication.styleHints().accessibility().contrastPreferenceChanged.emit(high)
    assert QApplication.palette().color(QPalette.Highlight) != ours
    launch(theme="light")
    assert QApplication.palette().color(QPalette.Highlight) == ours
