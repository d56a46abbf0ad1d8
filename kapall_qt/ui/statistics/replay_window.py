"""Watching a stored game, move by move."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QDialog, QHBoxLayout, QSlider, QToolButton, QVBoxLayout, QWidget

from kapall_qt.game.session import Session
from kapall_qt.table.look import Look
from kapall_qt.table.view import TableView
from kapall_qt.text.language import translate
from kapall_qt.text.wording import report
from kapall_qt.ui.common.icons import line_icon
from kapall_qt.ui.common.labels import plain_label
from kapall_qt.ui.common.prompts import close_button

STEP_MS = 600


class ReplayWindow(QDialog):
    def __init__(self, parent: QWidget, session: Session, look: Look) -> None:
        super().__init__(parent)
        self.setWindowTitle(translate("Status", "Deal {deal}").format(deal=session.setup.deal))
        self._start, self._steps = session.start, session.steps()
        self.view = TableView(self, session.start, look)
        self.view.setMinimumSize(560, 340)
        self.caption = plain_label()
        self.slider = slider = QSlider(Qt.Orientation.Horizontal)
        slider.setMaximum(len(self._steps))
        slider.setAccessibleName(translate("History", "Moves"))
        slider.valueChanged.connect(self._show_step)
        self._timer = QTimer(self, interval=STEP_MS)
        self._timer.timeout.connect(lambda: slider.setValue(slider.value() + 1))
        self.play = self._button("play", translate("Replay", "Play"), self._follow_play_button)
        self.play.setCheckable(True)
        self.back = self._button(
            "previous", translate("Replay", "Previous move"), lambda: self._go(-1)
        )
        self.forward = self._button("next", translate("Replay", "Next move"), lambda: self._go(1))
        whole = len(self._steps)
        first = self._button("first", translate("Replay", "To the deal"), lambda: self._go(-whole))
        last = self._button("last", translate("Replay", "To the end"), lambda: self._go(whole))
        row, column = QHBoxLayout(), QVBoxLayout(self)
        for widget in (first, self.back, self.play, self.forward, last, slider):
            row.addWidget(widget, int(widget is slider))
        row.addWidget(close_button(self))
        column.addWidget(self.view, 1)
        column.addWidget(self.caption)
        column.addLayout(row)
        self.resize(parent.screen().availableSize().boundedTo(self.view.minimumSize() * 1.7))
        self._show_step(0)
        slider.setFocus()

    def _button(self, icon: str, text: str, act: Callable[[], None]) -> QToolButton:
        button = QToolButton(autoRaise=True)
        button.setIcon(line_icon(icon, self))
        button.setToolTip(text)
        button.setAccessibleName(text)
        button.clicked.connect(lambda: act())
        return button

    def _go(self, steps: int) -> None:
        self._stop()
        self.slider.setValue(self.slider.value() + steps)

    def _follow_play_button(self) -> None:
        if not self.play.isChecked():
            self._stop()
            return
        if self.slider.value() == self.slider.maximum():
            self.slider.setValue(0)
        self._timer.start()

    def _stop(self) -> None:
        self.play.setChecked(False)
        self._timer.stop()

    def _show_step(self, number: int) -> None:
        step = self._steps[number - 1] if number else None
        self.view.table.move_through([step.position if step else self._start])
        told = report(step.move, step.position) if step else ""
        self.caption.setText(f"{number} / {len(self._steps)}   {told}")
        self.slider.setAccessibleDescription(told)
        if number == len(self._steps):
            self._stop()
