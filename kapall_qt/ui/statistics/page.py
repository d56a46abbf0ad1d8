"""The statistics page: progress, the history, export and clearing."""

from collections.abc import Iterator
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QComboBox, QMenu, QMessageBox, QPushButton, QVBoxLayout, QWidget

from kapall_qt.control.parts import Parts
from kapall_qt.storage.files import reason_of, write_atomically
from kapall_qt.storage.history import as_csv
from kapall_qt.text.language import translate
from kapall_qt.text.storage import reason_text
from kapall_qt.text.wording import rules_name
from kapall_qt.ui.common.dialogs import (
    ask_for_file,
    open_modal,
    question_box,
    save_failure,
    scrolling,
)
from kapall_qt.ui.common.labels import plain_label, scaled_font, text_scale
from kapall_qt.ui.common.pages import Page, Pages
from kapall_qt.ui.common.panels import PageTabs
from kapall_qt.ui.statistics.history import HistoryTab
from kapall_qt.ui.statistics.progress import ProgressTab
from kapall_qt.ui.transfer import TransferDialogs


class StatisticsPage(Page):
    def __init__(self, pages: Pages, parts: Parts, transfer: TransferDialogs) -> None:
        super().__init__(pages, parts, translate("Statistics", "Statistics"))
        self._transfer, self._scale = transfer, 0.0
        self.progress = ProgressTab(parts)
        self.history = HistoryTab(parts)
        self.rules = QComboBox(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.rules.setAccessibleName(translate("History", "Rules"))
        self.records = QPushButton(translate("Statistics", "R&ecords"))
        self.tabs = PageTabs(self, self.rules, self.records)
        self.tabs.addTab(scrolling(self.progress), translate("Statistics", "&Progress"))
        self.tabs.addTab(scrolling(self.history), translate("Statistics", "Hi&story"))
        self.import_records = QPushButton(translate("Action", "&Import records…"))
        self.import_records.clicked.connect(transfer.ask_to_import)
        self.empty = _empty_page(self.import_records)
        self.records.setMenu(menu := QMenu(self))
        menu.addAction(translate("Action", "&Export records…"), transfer.ask_to_export)
        menu.addAction(translate("Action", "&Import records…"), transfer.ask_to_import)
        menu.addAction(translate("Statistics", "Export to &CSV…"), self._ask_to_export)
        menu.addSeparator()
        menu.addAction(translate("Statistics", "C&lear…"), self._ask_to_clear)
        self.tabs.column.addWidget(self.empty, 2)
        QWidget.setTabOrder(self.tabs, self.rules)
        self.tabs.currentChanged.connect(self._follow_tab)
        self.rules.activated.connect(
            lambda index: list(self.progress.show_rules(self._played[index]))
        )
        self.progress.game_chosen.connect(self._review)
        self.history.review_wanted.connect(self._review)
        self.history.game_laid.connect(pages.back_to_game)
        self.history.told.connect(pages.tell)
        transfer.done.connect(self._reload)

    def prepare(self) -> Iterator[None]:
        self._fit()
        yield
        yield from self._load()
        (self.tabs if self._played else self.empty).setFocus()

    def remade(self) -> "StatisticsPage":
        page = StatisticsPage(self.pages, self.parts, self._transfer)
        page.tabs.setCurrentIndex(self.tabs.currentIndex())
        return page

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """Text and drawings grow with the window."""
        if (scale := text_scale(self.window().size())) != self._scale:
            self._scale = scale
            self.setFont(scaled_font(scale))
            self.empty.setFont(scaled_font(1.2 * scale))
            self.progress.set_scale(scale)
        self.progress.fit(min(self.width(), self.tabs.maximumWidth()))

    def _reload(self) -> None:
        list(self._load())
        self.history.model.reload()

    def _load(self) -> Iterator[None]:
        self._played = played = self.parts.records.played_rules()
        for widget in (self.tabs, self.records):
            widget.setVisible(bool(played))
        self.empty.setVisible(not played)
        self.rules.clear()
        self.rules.addItems(list(map(rules_name, played)))
        if played:
            present = self.parts.controller.session.setup.rules
            self.rules.setCurrentIndex(played.index(present) if present in played else 0)
            yield from self.progress.show_rules(played[self.rules.currentIndex()])

    def _follow_tab(self) -> None:
        self.rules.setVisible(not self.tabs.currentIndex())
        self.history.load()

    def _review(self, game_id: int) -> None:
        from kapall_qt.ui.review.page import open_review

        if session := self.parts.records.session(game_id):
            open_review(self.pages, self.parts, session, game_id)

    def _tell(self, text: str) -> None:
        self.pages.tell(lambda: text)

    def _ask_to_export(self) -> None:
        title = translate("Files", "Export the history")
        dialog = ask_for_file(self, title, [translate("Files", "CSV files (*.csv)")], "kapall.csv")
        dialog.fileSelected.connect(self._export)
        open_modal(dialog)

    def _export(self, name: str) -> None:
        try:
            write_atomically(Path(name), as_csv(self.parts.records.games()).encode())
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
            backup = self.parts.controller.clear_history()
        except OSError as error:
            text = translate(
                "Statistics", "Nothing was cleared, as no backup could be made: {cause}."
            )
            self._tell(text.format(cause=reason_text(reason_of(error))))
            return
        self._reload()
        self._tell(translate("Statistics", "Cleared. The backup is {name}.").format(name=backup))


def _empty_page(button: QPushButton) -> QWidget:
    text = translate(
        "Statistics",
        "Play a game, and this page will show how you are doing, whether you are getting "
        "better, and how you compare with the coach. Every game is kept here, to review or "
        "to go on with.",
    )
    label = plain_label(text, wrap=True)
    label.setAlignment(Qt.AlignmentFlag.AlignCenter)
    label.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    label.setContentsMargins(20, 0, 20, 12)
    page = QWidget()
    page.setFocusProxy(label)
    column = QVBoxLayout(page)
    column.addWidget(label)
    column.addWidget(button, alignment=Qt.AlignmentFlag.AlignCenter)
    column.addStretch()
    return page
