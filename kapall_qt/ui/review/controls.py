"""The row of buttons under the review."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QToolButton, QWidget

from kapall_qt.text.language import translate
from kapall_qt.ui.common.icons import icon_button, line_icon
from kapall_qt.ui.window.actions import Actions, Command, specs


class Controls(QWidget):
    def __init__(self, window: QWidget, commands: Actions) -> None:
        super().__init__(window)
        self.first = icon_button(self, "first", translate("Review", "To the deal"))
        self.back = icon_button(self, "previous", translate("Review", "Previous move"))
        self.play = icon_button(self, "play", translate("Review", "Play"))
        self.forward = icon_button(self, "next", translate("Review", "Next move"))
        self.last = icon_button(self, "last", translate("Review", "To the end"))
        self.play.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self._is_playing = False
        self._for_browsing = (self.first, self.back, self.play, self.forward, self.last)
        self.for_trying = {
            command: self._command_button(commands, command)
            for command in (Command.UNDO, Command.HINT, Command.FINISH)
        }
        self.solution, self.attempt = QPushButton(autoDefault=False), QPushButton(autoDefault=False)
        self.close_button = QPushButton(translate("Banner", "Close"), autoDefault=False)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 2, 0, 0)
        for button in (*self._for_browsing, *self.for_trying.values()):
            row.addWidget(button)
        row.addStretch()
        for wide in (self.solution, self.attempt, self.close_button):
            row.addWidget(wide)
            wide.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the arrows to the moves

    def show_playing(self, is_playing: bool) -> None:
        if is_playing != self._is_playing:
            self._is_playing = is_playing
            text = translate("Review", "Pause") if is_playing else translate("Review", "Play")
            self.play.setIcon(line_icon("pause" if is_playing else "play", self))
            self.play.setText(text)
            self.play.setToolTip(text)

    def show_trying(self, is_trying: bool, *, can_try: bool = True) -> None:
        for button in (*self._for_browsing, *self.for_trying.values()):
            button.setVisible(is_trying != (button in self._for_browsing))
        self.attempt.setEnabled(can_try)
        if is_trying:
            self.attempt.setText(translate("Review", "&Back to the review"))
        else:
            self.attempt.setText(translate("Review", "&Try from here"))

    def offer_solution(self, is_offered: bool, *, is_shown: bool) -> None:
        self.solution.setVisible(is_offered)
        if is_shown:
            self.solution.setText(translate("Review", "Your &game"))
        else:
            self.solution.setText(translate("Review", "&Solution"))

    def _command_button(self, commands: Actions, command: Command) -> QToolButton:
        commands[command].setIcon(line_icon(specs()[command].icon or "", self))
        button = QToolButton(self, autoRaise=True)
        button.setIconSize(self.play.iconSize())
        button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        button.setDefaultAction(commands[command])
        return button
