"""Finds text that a window cuts off: `assert clipped_text(window) == []`.

Only what shows is checked, so turn to each tab or page first. Text that can be scrolled to counts
as whole. Text that a widget paints for itself is not seen.
"""

from itertools import combinations

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QApplication,
    QCheckBox,
    QComboBox,
    QHeaderView,
    QLabel,
    QLayout,
    QLineEdit,
    QPushButton,
    QRadioButton,
    QStyle,
    QStyleOptionButton,
    QStyleOptionComboBox,
    QTabBar,
    QToolButton,
    QWidget,
)

SMALLEST = QSize(560, 360)
_NEVER = Qt.ScrollBarPolicy.ScrollBarAlwaysOff
_CONTENTS = {
    QPushButton: QStyle.SubElement.SE_PushButtonContents,
    QCheckBox: QStyle.SubElement.SE_CheckBoxContents,
    QRadioButton: QStyle.SubElement.SE_RadioButtonContents,
}


def clipped_text(root, room=None):
    """Return a line for each text that is cut off, and one if `root` is larger than `room`."""
    widgets = _shown_in(root)
    faults = [
        f"{text!r} needs {needed.toTuple()} and has {given.toTuple()}"
        for widget in widgets
        for text, needed, given in _texts_of(widget)
        if text and not _fits(needed, given)
    ]
    for widget in widgets:
        if (text := _words_of(widget)) and (holder := _cut_by(widget, root)):
            faults.append(f"{text!r} reaches out of its {type(holder).__name__}")
        faults += _overlaps_in(widget)
    if room and not _fits(root.size(), room):
        faults.append(f"{type(root).__name__} takes {root.size().toTuple()} of {room.toTuple()}")
    return faults


def scrolling_sideways(root):
    """Return the areas that scroll sideways, which lines of text should not need."""
    areas = (each for each in _shown_in(root) if isinstance(each, QAbstractScrollArea))
    return [
        f"{type(area).__name__} scrolls {area.horizontalScrollBar().maximum()} sideways"
        for area in areas
        if area.horizontalScrollBar().isVisible()
    ]


def _shown_in(root):
    assert root.isVisible()
    for _ in range(4):  # A change of layout reaches one more level of parents in each round.
        QApplication.processEvents()
    children = root.findChildren(QWidget)
    return [root, *(w for w in children if w.isVisible() and w.window() is root.window())]


def _fits(needed, given):
    return needed.width() <= given.width() and needed.height() <= given.height()


def _texts_of(widget):
    """Yield each text of `widget`, with the size that it needs and the size that it has."""

    def size(text):
        return widget.fontMetrics().size(Qt.TextFlag.TextShowMnemonic, text)

    style = widget.style()
    match widget:
        case QLabel() if widget.wordWrap():
            needed = QSize(widget.minimumSizeHint().width(), widget.heightForWidth(widget.width()))
            yield widget.text(), needed, widget.size()
        case QLabel():
            yield widget.text(), widget.sizeHint(), widget.size()
        case QPushButton() | QCheckBox() | QRadioButton():
            (option := QStyleOptionButton()).initFrom(widget)
            element = next(part for kind, part in _CONTENTS.items() if isinstance(widget, kind))
            icon = QSize(0 if widget.icon().isNull() else widget.iconSize().width(), 0)
            contents = style.subElementRect(element, option, widget)
            yield widget.text(), size(widget.text()) + icon, contents.size()
        case QToolButton() if type(widget).paintEvent is not QToolButton.paintEvent:
            pass  # The button paints itself, and its text may be for screen readers alone.
        case QToolButton() if widget.icon().isNull():
            yield widget.text(), size(widget.text()), widget.size()
        case QToolButton() if widget.toolButtonStyle() != Qt.ToolButtonStyle.ToolButtonIconOnly:
            needed = QSize(widget.sizeHint().width(), size(widget.text()).height())
            yield widget.text(), needed, widget.size()
        case QComboBox():
            (option := QStyleOptionComboBox()).initFrom(widget)
            parts = QStyle.ComplexControl.CC_ComboBox, QStyle.SubControl.SC_ComboBoxEditField
            field = style.subControlRect(parts[0], option, parts[1], widget)
            for text in map(widget.itemText, range(widget.count())):
                yield text, size(text), QSize(field.width(), widget.height())
        case QTabBar():
            for index in filter(widget.isTabVisible, range(widget.count())):
                text, tab = widget.tabText(index), widget.tabRect(index)
                yield text, tab.size().expandedTo(size(text)), (tab & widget.rect()).size()
        case QHeaderView() if widget.orientation() is Qt.Orientation.Horizontal:
            for index in (n for n in range(widget.count()) if not widget.isSectionHidden(n)):
                text = widget.model().headerData(index, widget.orientation())
                needed = QSize(widget.sectionSizeHint(index), widget.fontMetrics().height())
                yield text, needed, QSize(widget.sectionSize(index), widget.height())
        case QLineEdit():
            yield widget.placeholderText(), size(widget.placeholderText()), widget.size()


def _words_of(widget):
    return max((text or "" for text, _, _ in _texts_of(widget)), key=len, default="")


def _cut_by(widget, root):
    """Return the first parent whose edge cuts `widget` where no scrolling would show the rest."""
    box = widget.rect()
    while widget is not root:
        box, widget = box.translated(widget.pos()), widget.parentWidget()
        area = widget.parentWidget()
        if isinstance(area, QAbstractScrollArea) and widget is area.viewport():
            if area.horizontalScrollBarPolicy() is not _NEVER:
                box = QRect(0, box.y(), 1, box.height())
            if area.verticalScrollBarPolicy() is not _NEVER:
                box = QRect(box.x(), 0, box.width(), 1)
        if not widget.rect().contains(box):
            return widget
    return None


def _overlaps_in(widget):
    """A layout with too little room lays its widgets over each other."""
    placed = [each for each in _placed_by(widget.layout()) if each.isVisible()]
    return [
        f"{text!r} overlaps its neighbour"
        for one, other in combinations(placed, 2)
        if one.geometry().intersects(other.geometry())
        if (text := _words_of(one) or _words_of(other))
    ]


def _placed_by(layout):
    """PySide keeps an item of `itemAt` after Qt frees it, and crashes when its memory is reused."""
    if layout is None:
        return []
    layouts = [layout, *layout.findChildren(QLayout)]
    widgets = (each for each in layout.parentWidget().children() if isinstance(each, QWidget))
    return [each for each in widgets if any(part.indexOf(each) >= 0 for part in layouts)]
