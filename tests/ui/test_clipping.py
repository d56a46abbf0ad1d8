"""The check for clipped text finds each kind, and passes what fits or scrolls."""

import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QLabel,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QTabBar,
    QTableWidget,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from tests.support.clipping import clipped_text, scrolling_sideways

WORDS = "Several words in a row"


def combo_box():
    (box := QComboBox()).addItems(["A", WORDS])
    return box


def tab_bar():
    (bar := QTabBar()).addTab(WORDS)
    return bar


def table():
    (view := QTableWidget(0, 1)).setHorizontalHeaderLabels([WORDS])
    view.horizontalHeader().setStretchLastSection(True)
    return view


KINDS = {
    "label": lambda: QLabel(WORDS),
    "wrapped label": lambda: QLabel(WORDS, wordWrap=True),
    "button": lambda: QPushButton(WORDS),
    "tool button": lambda: QToolButton(text=WORDS),
    "check box": lambda: QCheckBox(WORDS),
    "entry": lambda: QLineEdit(placeholderText=WORDS),
    "combo box": combo_box,
    "tabs": tab_bar,
    "header": table,
}


@pytest.fixture
def window(qtbot):
    qtbot.addWidget(window := QWidget())
    window.setFixedSize(600, 200)
    return window


@pytest.mark.parametrize("kind", KINDS)
def test_text_is_found_when_it_is_squeezed_or_pushed_out(window, kind):
    (widget := KINDS[kind]()).setParent(window)
    widget.setFixedSize(500, 3 * widget.fontMetrics().height())
    window.show()
    assert clipped_text(window) == []
    widget.move(300, 0)
    assert clipped_text(window) == [f"'{WORDS}' reaches out of its QWidget"]
    widget.setFixedWidth(30)
    assert clipped_text(window)[-1].startswith(f"'{WORDS}' needs")


def test_text_that_can_be_scrolled_to_is_whole(window):
    QVBoxLayout(window).addWidget(area := QScrollArea())
    area.setWidget(QLabel(WORDS * 20))
    window.show()
    assert (clipped_text(window), len(scrolling_sideways(window))) == ([], 1)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarAlwaysOff)
    assert (len(clipped_text(window)), scrolling_sideways(window)) == (1, [])


def test_crowded_widgets_and_too_large_a_window_are_found(window):
    column = QVBoxLayout(window)
    for _ in range(2):
        column.addWidget(QLabel(WORDS, minimumHeight=130))
    window.show()
    faults = clipped_text(window, QSize(560, 360))
    assert f"'{WORDS}' overlaps its neighbour" in faults
    assert "QWidget takes (600, 200) of (560, 360)" in faults
