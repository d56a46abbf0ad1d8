"""Asking for a deal number."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialog, QFormLayout, QLineEdit, QWidget

from kapall_qt.game.deal import parse_deal
from kapall_qt.game.errors import InputError
from kapall_qt.text.errors import error_text
from kapall_qt.text.language import translate
from kapall_qt.ui.common.labels import plain_label
from kapall_qt.ui.common.prompts import ok_and_cancel


class DealDialog(QDialog):
    chosen = Signal(object)  # deal numbers overflow Signal(int)

    def __init__(self, parent: QWidget, deal: int) -> None:
        super().__init__(parent)
        self.setWindowTitle(translate("DealDialog", "Open deal number"))
        self.setMinimumWidth(380)
        self.entry = QLineEdit(str(deal))
        self.entry.selectAll()
        self.note = plain_label(
            translate("DealDialog", "A number gives the same cards to everyone, for ever."),
            wrap=True,
        )
        self.note.setMinimumHeight(3 * self.fontMetrics().lineSpacing())
        form = QFormLayout(self)
        form.addRow(translate("DealDialog", "&Deal number:"), self.entry)
        form.addRow(self.note)
        form.addRow(ok_and_cancel(self))

    def accept(self) -> None:
        try:
            deal = parse_deal(self.entry.text())
        except InputError as error:
            self.note.setText(error_text(error))
            self.entry.setAccessibleDescription(self.note.text())
            self.entry.selectAll()
            return
        super().accept()
        self.chosen.emit(deal)
