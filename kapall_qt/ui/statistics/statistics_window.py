"""The statistics window: the summary, the history, export and clearing."""

import io
import sqlite3
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QMessageBox,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from kapall_qt.control.coach import Coach
from kapall_qt.control.controller import Controller
from kapall_qt.storage.files import write_atomically
from kapall_qt.storage.history import entries, write_csv
from kapall_qt.text.language import translate
from kapall_qt.ui.common.labels import plain_label
from kapall_qt.ui.common.prompts import ask_for_file, close_button, open_modal, save_failure
from kapall_qt.ui.statistics.history_page import HistoryPage
from kapall_qt.ui.statistics.summary_page import SummaryPage


class StatisticsWindow(QDialog):
    def __init__(self, parent: QWidget, controller: Controller, coach: Coach) -> None:
        super().__init__(parent)
        self._controller = controller
        self.setWindowTitle(translate("Statistics", "Statistics"))
        self.summary = SummaryPage(controller.store.database, controller.session.setup.rules)
        self.history = HistoryPage(controller, coach)
        self.history.game_chosen.connect(self.accept)
        self.tabs = QTabWidget()
        self.tabs.addTab(self.summary, translate("Statistics", "&Summary"))
        self.tabs.addTab(self.history, translate("Statistics", "&History"))
        self.tabs.currentChanged.connect(self.history.load)
        self.note = plain_label(wrap=True)
        self.note.hide()
        buttons, role = close_button(self), QDialogButtonBox.ButtonRole.ResetRole
        self.export = buttons.addButton(translate("Statistics", "&Export to CSV…"), role)
        self.clear = buttons.addButton(translate("Statistics", "C&lear…"), role)
        self.export.clicked.connect(self._ask_to_export)
        self.clear.clicked.connect(self._ask_to_clear)
        for button in (self.export, self.clear):
            button.setAutoDefault(False)
        column = QVBoxLayout(self)
        for widget in (self.tabs, self.note, buttons):
            column.addWidget(widget)
        self.finished.connect(coach.reset)
        self.resize(QSize(820, 520).boundedTo(parent.screen().availableSize()))

    def _tell(self, text: str) -> None:
        self.note.setText(text)
        self.note.show()

    def _ask_to_export(self) -> None:
        title, kinds = (
            translate("Files", "Export the history"),
            translate("Files", "CSV files (*.csv)"),
        )
        dialog = ask_for_file(self, title, [kinds], "kapall.csv")
        dialog.fileSelected.connect(self._export)
        open_modal(dialog)

    def _export(self, name: str) -> None:
        text = io.StringIO()
        write_csv(self._controller.store.database.read(lambda c: list(entries(c))), text)
        try:
            write_atomically(Path(name), text.getvalue().encode())
        except OSError as error:
            self._tell(save_failure(name, error))
        else:
            self._tell(translate("Statistics", "Exported to {name}.").format(name=name))

    def _ask_to_clear(self) -> None:
        standard = QMessageBox.StandardButton
        box = QMessageBox(
            QMessageBox.Icon.Warning,
            translate("Statistics", "Clear the statistics"),
            translate("Statistics", "Clear the history and all records? A backup is kept."),
            standard.Yes | standard.Cancel,
            self,
        )
        box.setDefaultButton(standard.Cancel)
        box.button(standard.Yes).clicked.connect(self._clear)
        open_modal(box)

    def _clear(self) -> None:
        try:
            backup = self._controller.clear_history()
        except (OSError, sqlite3.Error) as error:
            text = translate(
                "Statistics", "Nothing was cleared, as no backup could be made: {cause}."
            )
            self._tell(text.format(cause=error))
            return
        self.summary.reload()
        self.history.model.reload()
        self._tell(translate("Statistics", "Cleared. The backup is {name}.").format(name=backup))
