"""The statistics window: progress, the history, export and clearing."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QDialogButtonBox, QMenu, QMessageBox, QVBoxLayout, QWidget

from kapall_qt.control.parts import Parts
from kapall_qt.storage.files import reason_of, write_atomically
from kapall_qt.storage.history import as_csv
from kapall_qt.table.spoken import announce
from kapall_qt.text.language import translate
from kapall_qt.text.storage import reason_text
from kapall_qt.text.wording import rules_name
from kapall_qt.ui.common.dialogs import (
    ToolWindow,
    ask_for_file,
    open_modal,
    question_box,
    save_failure,
    scrolling,
)
from kapall_qt.ui.common.labels import plain_label, scaled_font
from kapall_qt.ui.common.panels import Tabs
from kapall_qt.ui.statistics.history import HistoryPage
from kapall_qt.ui.statistics.progress import ProgressPage
from kapall_qt.ui.transfer import TransferDialogs


class StatisticsWindow(ToolWindow):
    def __init__(self, parent: QWidget, parts: Parts, transfer: TransferDialogs) -> None:
        super().__init__(parent)
        self._parts = parts
        self.setWindowTitle(translate("Statistics", "Statistics"))
        self.progress = ProgressPage(parts)
        self.history = HistoryPage(parts)
        self.rules = QComboBox(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.rules.setAccessibleName(translate("History", "Rules"))
        self.tabs = Tabs()
        self.tabs.addTab(scrolling(self.progress), translate("Statistics", "&Progress"))
        self.tabs.addTab(self.history, translate("Statistics", "&History"))
        self.tabs.setCornerWidget(self.rules)
        self.empty = _empty_page()
        self.note = plain_label(wrap=True)
        self.note.hide()
        buttons, role = self.close_button(), QDialogButtonBox.ButtonRole.ResetRole
        self.import_records = buttons.addButton(translate("Action", "&Import records…"), role)
        self.records = buttons.addButton(translate("Statistics", "&Records"), role)
        self.records.setAutoDefault(False)
        self.records.setMenu(menu := QMenu(self))
        menu.addAction(translate("Action", "&Export records…"), transfer.ask_to_export)
        menu.addAction(translate("Action", "&Import records…"), transfer.ask_to_import)
        menu.addAction(translate("Statistics", "Export to &CSV…"), self._ask_to_export)
        menu.addSeparator()
        menu.addAction(translate("Statistics", "C&lear…"), self._ask_to_clear)
        self.learn = buttons.addButton(
            translate("Statistics", "Lear&n"), QDialogButtonBox.ButtonRole.ActionRole
        )
        for button, act in (
            (self.import_records, transfer.ask_to_import),
            (self.learn, self._learn),
        ):
            button.setAutoDefault(False)
            button.clicked.connect(act)
        column = QVBoxLayout(self)
        for widget in (self.tabs, self.empty, self.note, buttons):
            column.addWidget(widget, int(widget in (self.tabs, self.empty)))
        QWidget.setTabOrder(self.tabs, self.rules)
        self.tabs.currentChanged.connect(self._follow_tab)
        self.rules.activated.connect(lambda index: self.progress.show_rules(self._played[index]))
        self.progress.game_chosen.connect(self._review)
        self.history.review_wanted.connect(self._review)
        self.history.game_laid.connect(self.accept)
        self.history.told.connect(self._tell)
        transfer.done.connect(self._follow_transfer)
        transfer.failed.connect(self._follow_transfer)
        line = self.fontMetrics().height()
        self.resize(60 * line, 43 * line)
        self._load()

    def _load(self) -> None:
        self._played = played = self._parts.records.played_rules()
        for widget in (self.tabs, self.records):
            widget.setVisible(bool(played))
        for each in (self.empty, self.import_records):
            each.setVisible(not played)
        self.rules.clear()
        self.rules.addItems(list(map(rules_name, played)))
        if played:
            present = self._parts.controller.session.setup.rules
            self.rules.setCurrentIndex(played.index(present) if present in played else 0)
            self.progress.show_rules(played[self.rules.currentIndex()])
        (self.tabs if played else self.empty).setFocus()

    def _follow_tab(self) -> None:
        self.rules.setVisible(self.tabs.currentWidget() is not self.history)
        self.history.load()

    def _review(self, game_id: int) -> None:
        from kapall_qt.ui.review.page import open_review

        if session := self._parts.records.session(game_id):
            open_review(self, self._parts, session)

    def _learn(self) -> None:
        from kapall_qt.ui.learn.page import LearnWindow

        open_modal(LearnWindow(self, self._parts))

    def _follow_transfer(self, wording: Callable[[], str]) -> None:
        self._load()
        self.history.model.reload()
        self._tell(wording())

    def _tell(self, text: str) -> None:
        self.note.setText(text)
        self.note.show()
        announce(self, text)

    def _ask_to_export(self) -> None:
        title = translate("Files", "Export the history")
        dialog = ask_for_file(self, title, [translate("Files", "CSV files (*.csv)")], "kapall.csv")
        dialog.fileSelected.connect(self._export)
        open_modal(dialog)

    def _export(self, name: str) -> None:
        try:
            write_atomically(Path(name), as_csv(self._parts.records.games()).encode())
        except (OSError, ValueError) as error:
            self._tell(save_failure(name, error))
        else:
            self._tell(translate("Statistics", "Exported to {name}.").format(name=name))

    def _ask_to_clear(self) -> None:
        box = question_box(
            self,
            translate("Statistics", "Clear the statistics"),
            translate("Statistics", "Clear the history and all records? A backup is kept."),
        )
        box.addButton(translate("Statistics", "C&lear"), QMessageBox.ButtonRole.AcceptRole)
        box.setDefaultButton(QMessageBox.StandardButton.Cancel)
        box.accepted.connect(self._clear)
        open_modal(box)

    def _clear(self) -> None:
        try:
            backup = self._parts.controller.clear_history()
        except OSError as error:
            text = translate(
                "Statistics", "Nothing was cleared, as no backup could be made: {cause}."
            )
            self._tell(text.format(cause=reason_text(reason_of(error))))
            return
        self._load()
        self.history.model.reload()
        self._tell(translate("Statistics", "Cleared. The backup is {name}.").format(name=backup))


def _empty_page() -> QWidget:
    text = translate(
        "Statistics",
        "Play a game, and this window will show how you are doing, whether you are getting "
        "better, and how you compare with the coach. Every game is kept here, to review or "
        "to go on with.",
    )
    label = plain_label(text, wrap=True)
    label.setAlignment(Qt.AlignmentFlag.AlignCenter)
    label.setFont(scaled_font(1.35))
    label.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    label.setContentsMargins(90, 0, 90, 0)
    return label
