"""A tab of the Learn page is a column of panels, each with words and at most one button."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from kapall_qt.text.language import translate
from kapall_qt.ui.common.labels import plain_label, scaled_font
from kapall_qt.ui.common.panels import Panel, faded, inks_of, paint_panel
from kapall_qt.ui.messages.banners import BannerButton, Button


class Entry(NamedTuple):
    title: str
    lines: Sequence[str]
    button: Button | None = None
    label: str = ""  # small, above the title
    note: str = ""  # small, under the lines
    is_leading: bool = False
    is_done: bool = False


class EntryPanel(Panel):
    """Tab stops once at a panel, and a screen reader then hears all of it."""

    def __init__(self) -> None:
        super().__init__()
        self.entry = Entry("", [])
        self.label, self.title = plain_label(quiet=True), plain_label(wrap=True)
        self.text, self.note = plain_label(wrap=True), plain_label(quiet=True, wrap=True)
        self.plain = QPushButton()
        self.plain.clicked.connect(self._act)
        self.leading = BannerButton(self, "", self._act, leads=True)
        words, self._row = QVBoxLayout(), QHBoxLayout(self)
        words.setSpacing(3)
        for label in (self.label, self.title, self.text, self.note):
            words.addWidget(label)
        self._row.setSpacing(16)
        self._row.addLayout(words, 1)
        for button in (self.plain, self.leading):
            self._row.addWidget(button)

    @property
    def button(self) -> QPushButton:
        return self.leading if self.entry.is_leading else self.plain

    def present(self, entry: Entry, scale: float) -> None:
        self.entry = entry
        is_large = entry.is_leading or bool(entry.label)
        title = f"✓ {entry.title}" if entry.is_done else entry.title
        texts = (entry.label, title, "\n\n".join(entry.lines), entry.note)
        for label, text in zip((self.label, self.title, self.text, self.note), texts, strict=True):
            label.setText(text)
            label.setVisible(bool(text))
        self.title.setFont(scaled_font(scale * (1.6 if is_large else 1.1), bold=True))
        self.leading.setFont(scaled_font(scale * 1.15, bold=True))
        margins = (20, 16, 20, 18) if is_large else (14, 8, 14, 9)
        self._row.setContentsMargins(*(round(scale * each) for each in margins))
        done = translate("Learn", "Done") * entry.is_done
        parts = filter(None, (entry.label, entry.title, done, *entry.lines, entry.note))
        spoken = " ".join(part if part[-1] in ".…" else f"{part}." for part in parts)
        self.setAccessibleName("" if entry.button else spoken)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus if entry.button else Qt.FocusPolicy.TabFocus)
        for button in (self.plain, self.leading):
            button.setVisible(entry.button is not None and button is self.button)
        if entry.button:
            self.button.setText(entry.button.text)
            self.button.setAccessibleName(f"{spoken} {entry.button.text}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_panel(painter, self)
            if self.entry.is_leading:
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(faded(inks_of(self).green, 36))
                painter.drawRoundedRect(QRectF(self.rect()), 10, 10)

    def _act(self) -> None:
        if self.entry.button:
            self.entry.button.act()


class EntryList(QWidget):
    """The panels are kept from one showing to the next, so that the focus stays where it is."""

    def __init__(self) -> None:
        super().__init__()
        self.panels: list[EntryPanel] = []
        self._column = QVBoxLayout(self)
        self._column.setSpacing(8)
        self._column.addStretch()

    def present(self, entries: Sequence[Entry], scale: float) -> None:
        while len(self.panels) > len(entries):
            self.panels.pop().deleteLater()
        while len(self.panels) < len(entries):
            self._column.insertWidget(len(self.panels), panel := EntryPanel())
            self.panels.append(panel)
        for panel, entry in zip(self.panels, entries, strict=True):
            panel.present(entry, scale)
            panel.show()

    def focus_first(self) -> None:
        first = self.panels[0]
        (first.button if first.entry.button else first).setFocus()
