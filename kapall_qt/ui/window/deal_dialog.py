"""Asking for a deal: its number, or its cards."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QPlainTextEdit, QVBoxLayout, QWidget

from kapall_qt.game.errors import InputError
from kapall_qt.game.gamefile import read_typed
from kapall_qt.game.position import Rules
from kapall_qt.text.errors import error_text
from kapall_qt.text.language import translate
from kapall_qt.ui.common.labels import plain_label
from kapall_qt.ui.common.prompts import ok_and_cancel


class DealDialog(QDialog):
    chosen = Signal(object)  # a GameFile

    def __init__(self, parent: QWidget, deal: int, rules: Rules) -> None:
        super().__init__(parent)
        self._rules = rules
        self.setWindowTitle(translate("DealDialog", "Open deal"))
        self.entry = QPlainTextEdit(str(deal), tabChangesFocus=True)
        self.entry.selectAll()
        self.entry.installEventFilter(self)
        prompt = plain_label(translate("DealDialog", "A &deal number, or your own cards:"))
        prompt.setBuddy(self.entry)
        how = translate(
            "DealDialog",
            "For your own deal, type “Stock:” and its 24 cards as they are drawn, such as "
            "4H AC 10D. Then type the seven columns, a line each, with the face-up card last. "
            "A deck string of 156 digits will do too.",
        )
        self.problem = plain_label(wrap=True)
        self.problem.setStyleSheet("font-weight: bold")
        self.problem.hide()
        column = QVBoxLayout(self)
        for widget in (prompt, self.entry, self.problem, plain_label(how, wrap=True, quiet=True)):
            column.addWidget(widget)
        column.addWidget(ok_and_cancel(self))
        self.resize(600, 330)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Enter opens a number, and in a board starts the next line."""
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        is_number = not any(map(str.isalpha, self.entry.toPlainText()))
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if is_enter and (is_number or event.modifiers() & Qt.KeyboardModifier.ControlModifier):
            self.accept()
            return True
        return False

    def accept(self) -> None:
        try:
            game = read_typed(self.entry.toPlainText(), self._rules)
        except InputError as error:
            self.problem.setText(error_text(error))
            self.problem.show()
            self.entry.setAccessibleDescription(self.problem.text())
            return
        super().accept()
        self.chosen.emit(game)
